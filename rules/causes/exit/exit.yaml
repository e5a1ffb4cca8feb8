# Deaths of which only the status is known.

- define: exit-signal-name
  value:
    - key: '{exit_status:number}'
      map: {'129': SIGHUP, '131': SIGQUIT, '132': SIGILL, '133': SIGTRAP, '134': SIGABRT,
            '135': SIGBUS, '136': SIGFPE, '137': SIGKILL, '138': SIGUSR1, '139': SIGSEGV,
            '140': SIGUSR2, '142': SIGALRM, '143': SIGTERM, '152': SIGXCPU, '153': SIGXFSZ, '159': SIGSYS}
    - {when: {exit-unexplained: true, messages: {glob: exit-*}}, value: '{signal}'}
    - {when: {exit-unexplained: true, messages: exit-mpi-killed}, value: SIGKILL}

- define: exit-windows-name
  value:
    - key: '{windows_status}'
      map: {'-1073741819': STATUS_ACCESS_VIOLATION, '3221225477': STATUS_ACCESS_VIOLATION, '0xc0000005': STATUS_ACCESS_VIOLATION,
            '-1073741571': STATUS_STACK_OVERFLOW, '3221225725': STATUS_STACK_OVERFLOW, '0xc00000fd': STATUS_STACK_OVERFLOW,
            '-1073740940': STATUS_HEAP_CORRUPTION, '3221226356': STATUS_HEAP_CORRUPTION, '0xc0000374': STATUS_HEAP_CORRUPTION,
            '-1073740791': STATUS_STACK_BUFFER_OVERRUN, '3221226505': STATUS_STACK_BUFFER_OVERRUN, '0xc0000409': STATUS_STACK_BUFFER_OVERRUN,
            '-1073741515': STATUS_DLL_NOT_FOUND, '3221225781': STATUS_DLL_NOT_FOUND, '0xc0000135': STATUS_DLL_NOT_FOUND,
            '-1073741511': STATUS_ENTRYPOINT_NOT_FOUND, '3221225785': STATUS_ENTRYPOINT_NOT_FOUND, '0xc0000139': STATUS_ENTRYPOINT_NOT_FOUND,
            '-1073741701': STATUS_INVALID_IMAGE_FORMAT, '3221225595': STATUS_INVALID_IMAGE_FORMAT, '0xc000007b': STATUS_INVALID_IMAGE_FORMAT,
            '-1073741510': STATUS_CONTROL_C_EXIT, '3221225786': STATUS_CONTROL_C_EXIT, '0xc000013a': STATUS_CONTROL_C_EXIT,
            '-1073741795': STATUS_ILLEGAL_INSTRUCTION, '3221225501': STATUS_ILLEGAL_INSTRUCTION, '0xc000001d': STATUS_ILLEGAL_INSTRUCTION}

# Nothing before the status explains it: a program goes on after a warning or a caught error.
- define: exit-unexplained
  when: {format: [console, backtrace], kind: [exit, warning, link-error, stray-signal, panic]}

- advice: exit-find-report
  remedies:
    - kind: investigate
      text:
        - Run jcoroner on {report.file}.
        - when: {messages: {glob: exit-surefire*}}
          value: >-
            Run jcoroner on the module's folder: look for hs_err_pid*.log there, and for
            *.dumpstream in target/surefire-reports.
        - >-
          Run jcoroner on the hs_err_pid*.log file, if there is one in the JVM's working folder or
          in the temporary folder. Keep such files among the job's artifacts.

- id: exit-segv
  category: signal-conflict
  level: general
  confidence: low
  when: {exit-unexplained: true, exit-signal-name: [SIGSEGV, SIGFPE]}
  title: The process died of a {exit-signal-name} that the JVM's handler did not see[[, in the test {running-test}]]; this log does not say why
  group: '{exit-signal-name}'
  explanation: >-
    A JVM that handles a crash writes an hs_err file and ends with status 134. So a native library
    replaced its handler, native code ran past the end of a stack, or the JDK does not fit this system. A
    container's first process also ends this way after a crash that it did report.
  remedies:
    - kind: fix
      when: {section.context: {contains: JavaCall}}
      text: Run Julia's tasks on the thread's own stack, which is the only one that the JVM knows.
      env: {JULIA_COPY_STACKS: 'yes'}
    - kind: investigate
      when: {not: {section.context: {regex: '(?i)jpype|jnius|python|rJava|JavaCall|mpi|ucx|JNI_CreateJavaVM'}}}
      text: >-
        Look for an hs_err_pid*.log file, and run `java -version` alone. If that dies too, use a JDK that is built
        for this processor and C library, with no emulator between, or another release.
    - kind: investigate
      when: {section.console: {regex: 'segmentation fault +(?:\(core dumped\) +)?\./(?!gradlew|mvnw)[\w-]+$'}}
      text: If that program is a GraalVM native image, it has no JVM, and the rest does not apply. Build it with the latest GraalVM.
    - use: preload-libjsig
    - kind: investigate
      text: Have the JVM name the library that replaces its handlers.
      flags: ['-Xcheck:jni']
    - kind: workaround
      text: If libjsig changes nothing, give native code more stack. Each thread reserves this much.
      flags: [-Xss16m]
    - kind: investigate
      when: {not: {os: [windows, macos]}}
      text: A core tells which it was. Allow one with ulimit -c unlimited, and give it to jcoroner.
  examples:
    match:
      - 'Java Result: 139'
      - Segmentation fault (core dumped)
      - 'jcoroner: the command died of signal 11'
      - 'zsh: segmentation fault  java -jar app.jar'
      - 'run.sh: line 9: 812 Speicherzugriffsfehler  java -jar app.jar'
      - "subprocess.CalledProcessError: Command '['java', 'App']' died with <Signals.SIGSEGV: 11>."
    reject: ['the test expects exit code 139', 'Segmentation fault handling: ok', 'Java Result: 1390', Memory fault injection is off]

# R installs a package by loading it once, and one that uses rJava starts its JVM then.
- id: r-package-segv
  category: unknown
  level: general
  refines: exit-segv
  confidence: low
  when:
    exit-unexplained: true
    exit-signal-name: SIGSEGV
    section.context: {regex: '^\s*(?:\*\* testing if installed package can be loaded|> *(?:library\(\W?rJava|(?:rJava::)?\.jinit\())'}
  title: R died of SIGSEGV while loading a package or starting Java; this log does not say why
  group: R
  explanation: >-
    If the package uses rJava, it starts a JVM on R's own thread. That has failed like this over the guard pages
    that the JVM puts into the thread's stack. Any other native code of the package can crash here too.
  remedies:
    - kind: workaround
      text: If the package uses rJava, give the JVM a larger stack, in JAVA_TOOL_OPTIONS before R starts.
      flags: [-Xss8m]
    - {kind: fix, text: 'Run R CMD javareconf, and install the latest rJava from source, so that it fits this R and JDK.'}
    - {kind: fix, text: 'On Linux, update the kernel if it dates from mid-2017. Its stack guard then broke embedded JVMs.'}
    - {kind: investigate, text: 'Allow core dumps (ulimit -c unlimited), and give the core to jcoroner.'}
  references:
    - url: https://github.com/s-u/rJava/issues/110
  examples:
    match:
      - |
        ** testing if installed package can be loaded
        Segmentation fault (core dumped)
    reject:
      - |
        $ java -jar app.jar
        Segmentation fault (core dumped)

- id: exit-abort
  category: unknown
  level: general
  confidence: low
  when: {exit-unexplained: true, exit-signal-name: [SIGABRT, SIGTRAP]}
  title: 'The process aborted[[ with status {exit_status}]][[ in the test {running-test}]]; the cause is not in this log'
  culprit: [{when: {running-test: {exists: false}}, value: '{note_java_agents}'}]
  group: abort
  explanation:
    - when: {exit-signal-name: SIGTRAP}
      value: Native code stopped itself with a trap. On macOS, system frameworks do so when called off the main thread.
    - >-
      The JVM ends this way after any crash that it reports, even a SIGSEGV, and writes an hs_err
      file. With no such file, native code called abort and usually said why on standard error.
  remedies:
    - kind: investigate
      when: {exit-signal-name: SIGTRAP, not: {os: [linux, windows]}}
      text: On macOS, run jcoroner on the java-*.ips report in ~/Library/Logs/DiagnosticReports.
    - use: exit-find-report
    - kind: investigate
      text: With no hs_err file, allow core dumps (ulimit -c unlimited) and give jcoroner the core.
  examples:
    match: ["> Process 'Gradle Test Executor 1' finished with non-zero exit value 134", 'zsh: abort      java App']
    reject: ["> Process 'Gradle Test Executor 1' finished with non-zero exit value 1", Aborted by user]

- advice: exit-own-gradle-daemon
  when: {messages: exit-gradle-daemon}
  remedies:
    - kind: workaround
      text: >-
        On a CI machine, build with --no-daemon (org.gradle.daemon=false). Idle daemons hold memory, and a job's
        clean-up kills one that another job is using.

- id: exit-gradle-daemon-stopped
  category: external-signal
  confidence: medium
  when: {exit-unexplained: true, messages: exit-gradle-daemon, section.context: {contains: Daemon vm is shutting down}}
  title: The Gradle daemon was told to stop in the middle of the build
  group: Gradle daemon stopped
  explanation: >-
    Its shutdown hook ran, so it neither crashed nor met the OOM killer. It got SIGTERM or SIGINT, or a
    plugin or task called System.exit.
  remedies:
    - use: exit-own-gradle-daemon
    - {kind: investigate, text: 'If it always stops in one task, look there for a tool that calls System.exit, and run that in a JVM of its own.'}
  examples:
    match:
      - |
        Daemon vm is shutting down... The daemon has exited normally or was terminated in response to a user interrupt.
        ----- End of the daemon log -----

        FAILURE: Build failed with an exception.

        * What went wrong:
        Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)
    reject: ['Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)']

# macOS words a kill this way, and also kills for a bad signature.
- define: exit-killed-on-mac
  when: {any: [{os: macos}, {section.console: {regex: 'Killed: 9\b'}}]}

- define: exit-probe-failed
  when: {section.context: {regex: '(?:Liveness|Startup) probe failed|failed (?:liveness|startup) probe'}}

# Docker kills what outlasts its stop, and a debugger what it is told to stop.
- define: exit-was-stopping
  when: {section.context: {regex: '^Gracefully stopping|^Container \S+ +Stopping$|^Stopping \S+ +\.\.\.|^Disconnected from the target VM'}}

- define: exit-killed-at-once
  when: {exit-signal-name: SIGKILL, section.console: {regex: '(?i)killed.* \S*java --?version'}}

- id: exit-killed
  category: external-signal
  level: general
  refines: exit-without-signal
  confidence: [{when: {exit-daemon-only-vanished: true}, value: low}, medium]
  when:
    exit-unexplained: true
    any:
      - exit-signal-name: SIGKILL
      - messages: [exit-gradle-daemon, exit-bazel-server]
        exit-signal-name: {exists: false}
        report.file: {exists: false}
        exit-crash-beside: false
  title:
    - {when: {exit-daemon-only-vanished: true}, value: 'The Gradle daemon vanished; this log does not say whether it was killed or crashed'}
    - {when: {messages: exit-gradle-daemon}, value: 'The Gradle daemon vanished, probably killed for using too much memory'}
    - {when: {messages: exit-bazel-server}, value: 'The Bazel server vanished: it was killed, most often over memory, or it crashed'}
    - when: {any: [{exit-killed-on-mac: true}, {exit-killed-at-once: true}]}
      value: The process was killed with SIGKILL, over its code signature, a security policy or memory
    - {when: {exit-probe-failed: true}, value: 'The process was killed with SIGKILL, probably because its health probe failed'}
    - {when: {exit-was-stopping: true}, value: 'The process was killed with SIGKILL, by a request to stop it or for using too much memory'}
    - The process was killed with SIGKILL, probably for using too much memory
  group: SIGKILL
  explanation:
    - when: {exit-daemon-only-vanished: true}
      value: Gradle only lost its connection, which shows neither a kill nor a lack of memory. A crash leaves an hs_err file; a kill leaves nothing.
    - >-
      No process can catch SIGKILL, so the JVM leaves no report. The usual sender is the kernel's OOM
      killer, at the limit of the container or machine; a timeout is the other. This is not a full
      Java heap, and a larger -Xmx makes it worse.
  remedies:
    - kind: investigate
      when: {exit-daemon-only-vanished: true}
      text: >-
        Run jcoroner on the daemon's log, ~/.gradle/daemon/VERSION/daemon-PID.out.log, and on any hs_err_pid*.log beside it or in the
        project's folder. If this began with an update of Gradle, a plugin or the JDK, try another version.
    - kind: fix
      when: {any: [{exit-killed-on-mac: true}, {exit-killed-at-once: true}]}
      text: >-
        On macOS, a kill as it starts or loads a library means a refused signature. Delete that JDK or library and install it afresh, or
        sign it again (codesign -f -s -). A report in ~/Library/Logs/DiagnosticReports would confirm it.
    - kind: fix
      when: {exit-probe-failed: true}
      text: Give the probe more time (a startupProbe, timeoutSeconds, failureThreshold), or the pod more CPU. If the JVM hangs, take a thread dump.
    - kind: fix
      when: {exit-was-stopping: true}
      text:
        - {when: {section.context: {contains: target VM}}, value: 'If you pressed Stop in the debugger, this is its normal end.'}
        - If it was being stopped, start java with exec in the entry script, so that it gets SIGTERM, or raise stop_grace_period.
    - kind: investigate
      when: {messages: exit-bazel-server}
      text: Run jcoroner on the jvm.out that the message names. A crash leaves its banner there; if it is empty, the server was killed.
    - kind: fix
      text:
        - when: {exit-daemon-only-vanished: true}
          value: >-
            If they show no crash, it was most likely killed over memory. Lower -Xmx in org.gradle.jvmargs and the test
            tasks' maxHeapSize, lower org.gradle.workers.max, or raise the memory limit.
        - when: {section.console: {contains: Gradle}}
          value: >-
            Make all the JVMs fit in memory together: lower -Xmx in org.gradle.jvmargs and the test
            tasks' maxHeapSize, lower org.gradle.workers.max, or raise the memory limit.
        - when: {messages: {glob: exit-surefire*}}
          value: >-
            Make Maven and its forks fit in memory together: lower -Xmx in argLine and MAVEN_OPTS,
            lower forkCount, or raise the memory limit.
        - when: {any: [{messages: [exit-yarn, exit-executor]}, {section.console: {contains: executor with id}}]}
          value: >-
            Leave more room beside the heap (in Spark, spark.executor.memoryOverhead), run fewer or smaller tasks at once, and
            check that the node has the memory that it hands out.
        - when: {messages: exit-workflow-task}
          value: Raise that process's memory directive, and keep its -Xmx about a quarter below it.
        - when: {any: [{messages: exit-of-build-step}, {section.console: {regex: '^[\w.-]+ exited with code 137|Exited \(137\)'}}]}
          value: >-
            Raise the memory limit of the container, or of the virtual machine of Docker Desktop; or lower -Xmx to leave a quarter
            of it for what is not heap.
        - >-
          Lower -Xmx or -XX:MaxRAMPercentage to leave a quarter of the memory limit for what is not
          heap, run fewer JVMs at once, or raise the limit.
    - use: exit-own-gradle-daemon
    - kind: investigate
      when: {exit-killed-on-mac: false, not: {os: windows}}
      text: >-
        Ask the kernel whether it was the sender; in Kubernetes, look for OOMKilled in the pod's status. If it was not, look for a
        timeout, a failed liveness probe or a stop that took too long.
      command: dmesg -T | grep -i 'killed process'
    - {when: {messages: exit-gradle-daemon, exit-daemon-only-vanished: false}, use: exit-find-report}
  examples:
    match:
      - '[ERROR] Process Exit Code: 137'
      - The executor with id 4 exited with exit code 137.
      - 'STATUS | wrapper  | JVM received a signal SIGKILL (9).'
      - 'worker 3: JVM terminated unexpectedly with exit code 137'
      - "Server terminated abruptly (error code: 14, error message: '', log file: 'jvm.out')"
      - command terminated with exit code 137
      - search exited with code 137
      - "The command '/bin/sh -c ./gradlew build' returned a non-zero code: 137"
      - 'running java: signal: killed'
      - Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)
    reject: [Killed 3 of 4 mutants, Restart the JVM if it exited with code 137, gzip failed with code 137, gzip was killed by signal 9,
             'grep Shop.java: signal: killed', If java was killed by SIGKILL (9) then restart it]

- id: exit-sent-signal
  category: external-signal
  level: general
  confidence: medium
  when:
    exit-unexplained: true
    exit-signal-name: {regex: '^SIG(?:TERM|HUP|QUIT|USR[12]|(?:VT)?ALRM|PROF|IO|PWR|STKFLT|\d+)$'}
  title: The process was stopped by {exit-signal-name}
  group: '{exit-signal-name}'
  explanation: >-
    The JVM did not crash. Something sent it the signal: a timeout, a cancelled job, a closed
    session, or a test that kills processes.
  remedies:
    - kind: investigate
      text: Find the sender; check the job's timeouts, and any code or script that kills processes.
    - kind: workaround
      when: {messages: exit-surefire}
      text: If one fork's tests kill another's processes, run with -DforkCount=1.
  examples:
    match:
      - |
        [ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?
        [ERROR] Process Exit Code: 143
    reject: ['jcoroner: the command exited with status 143']

- id: exit-limit
  category: resource-limit
  level: general
  confidence: medium
  when: {exit-unexplained: true, exit-signal-name: [SIGSYS, SIGXCPU, SIGXFSZ]}
  title: The kernel ended the process with {exit-signal-name}
  group: '{exit-signal-name}'
  explanation:
    - key: '{exit-signal-name}'
      map: {SIGSYS: A seccomp filter forbade a system call., SIGXCPU: It used up its CPU time.,
            SIGXFSZ: It wrote a file larger than it may.}
  remedies:
    - kind: fix
      text:
        - key: '{exit-signal-name}'
          map: {SIGSYS: Allow the call in the container's or service's seccomp profile; the audit log names it.,
                SIGXCPU: Raise ulimit -t., SIGXFSZ: Raise ulimit -f.}
  examples:
    match:
      - 'jcoroner: the command exited with status 159'
      - 'mpirun noticed that process rank 0 with PID 812 on node n1 exited on signal 24 (CPU time limit exceeded).'
      - './run.sh: line 3:   812 File size limit exceeded(core dumped) java -jar app.jar'
      - CPU time limit exceeded (core dumped)
    reject: ['jcoroner: the command exited with status 141', 'upload failed: File size limit exceeded']

# SIGBUS has this number on macOS and the BSDs.
- define: exit-bus-on-mac
  when: {section.console: {regex: 'Bus error: 10|signal 10: ?SIGBUS'}}

- id: exit-bus
  category: mapped-file
  level: general
  confidence: low
  when: {exit-unexplained: true, exit-signal-name: SIGBUS}
  title:
    - {when: {exit-bus-on-mac: true}, value: 'The process died of SIGBUS, which on macOS is any access to protected memory'}
    - The process died of SIGBUS, probably on a mapped file
  explanation:
    - {when: {exit-bus-on-mac: true}, value: 'Native code used a bad pointer or overran its stack, or a mapped file shrank.'}
    - A mapped file, jar or library shrank, was overwritten, or lay on a full file system.
  remedies:
    - kind: investigate
      when: {exit-bus-on-mac: true}
      text: Run jcoroner on the java-*.ips report in ~/Library/Logs/DiagnosticReports.
    - kind: fix
      when: {exit-bus-on-mac: true}
      text: Update the JDK and the native libraries to builds for this release of macOS and this processor.
    - kind: investigate
      when: {exit-bus-on-mac: false}
      text: Check for a full /tmp or /dev/shm, and for files replaced while the JVM ran.
      command: df -h /tmp /dev/shm .
    - use: exit-find-report
    - kind: workaround
      when: {exit-bus-on-mac: false}
      text: Containers that share /tmp truncate each other's hsperfdata file. Keep the JVM's counters in ordinary memory.
      flags: ['-XX:+PerfDisableSharedMem']
  examples:
    match: ['Bus error (core dumped)']
    reject: ['Bus error count: 0']

- id: exit-illegal-instruction
  category: platform
  level: general
  confidence: medium
  when:
    exit-unexplained: true
    any: [{exit-signal-name: SIGILL}, {exit-windows-name: STATUS_ILLEGAL_INSTRUCTION}]
  title: The process died of an illegal instruction
  explanation: >-
    The JVM or a native library was probably built for a newer processor than this one, or runs
    under an emulator that lacks the instruction.
  remedies:
    - kind: fix
      text: Use builds of the JDK and of the native libraries that fit this processor.
    - kind: fix
      when: {section.console: {regex: 'Illegal instruction: 4|illegal hardware instruction'}}
      text: On macOS, a framework that stops itself ends this way too. Run jcoroner on the java-*.ips report in ~/Library/Logs/DiagnosticReports.
    - use: exit-find-report
  examples:
    match: ['./run.sh: line 3:   812 Illegal instruction     (core dumped) java -jar app.jar']
    reject: [Illegal instruction in opcode table]

- id: exit-qemu
  category: platform
  confidence:
    - {when: {signal: SIGABRT}, value: low}
    - medium
  when: {format: console, messages: exit-qemu}
  title: The JVM died of {signal} under QEMU's emulation
  culprit: qemu
  explanation: >-
    The program is built for another kind of processor, as with an amd64 image on Apple silicon.
    QEMU often breaks JVMs, which generate code and handle their own faults.
  remedies:
    - kind: fix
      text: Use an image and a JDK for the host's processor, such as with docker run --platform linux/arm64.
    - kind: workaround
      text: Change the emulator. In Docker Desktop, turn on Rosetta or use a release other than 4.27.1.
  references:
    - url: https://github.com/docker/for-mac/issues/7172
  examples:
    match: ['qemu: uncaught target signal 11 (Segmentation fault) - core dumped']
    reject: ['qemu: uncaught target signal 15 (Terminated)']

- id: exit-windows-fault
  category: native-library
  level: general
  confidence: low
  when:
    exit-unexplained: true
    windows_status: {exists: true}
    not:
      exit-windows-name: [STATUS_STACK_OVERFLOW, STATUS_DLL_NOT_FOUND, STATUS_ENTRYPOINT_NOT_FOUND,
                          STATUS_INVALID_IMAGE_FORMAT, STATUS_ILLEGAL_INSTRUCTION, STATUS_CONTROL_C_EXIT]
  title: 'Windows ended the process with {windows_status}[[ ({exit-windows-name})]]'
  group: '{exit-windows-name|windows_status}'
  explanation: >-
    The fault bypassed the JVM's handler. That usually means native code: a JNI library, a graphics
    driver, or a DLL that security software or an overlay injected.
  remedies:
    - kind: investigate
      text: Event Viewer names the faulting module, under Windows Logs, Application. Update or remove it.
    - kind: fix
      text: If the program has a window, update the graphics driver or go back to the last that worked, and turn off overlays.
    - use: exit-find-report
  examples:
    match: ['Process finished with exit code -1073741819 (0xC0000005)']
    reject: ['Process finished with exit code -1073741515 (0xC0000135)']

- id: exit-windows-console-closed
  category: external-signal
  level: general
  confidence: medium
  when: {exit-unexplained: true, exit-windows-name: STATUS_CONTROL_C_EXIT}
  title: The process was stopped from its console (STATUS_CONTROL_C_EXIT)
  explanation: The JVM did not crash. Ctrl+C was pressed, the console's window was closed, or its user logged off.
  remedies:
    - {kind: fix, text: 'Find what stops it, such as a cancelled job or a session that ends. To outlive a session, run it as a service.'}
  examples:
    match: ['Process finished with exit code -1073741510 (0xC000013A)']
    reject: ['Process finished with exit code -1073741819 (0xC0000005)']

- id: exit-windows-stack
  category: stack-overflow
  level: general
  confidence: high
  when: {exit-unexplained: true, exit-windows-name: STATUS_STACK_OVERFLOW}
  title: Native code overflowed a thread's stack (STATUS_STACK_OVERFLOW)
  explanation: The JVM can turn an overflow into a StackOverflowError only in Java code.
  remedies:
    - kind: workaround
      text: Give threads more stack. If it still overflows, look for endless recursion.
      flags: [-Xss16m]
  examples:
    match: ['Process finished with exit code -1073741571 (0xC00000FD)']
    reject: ['Process finished with exit code -1073741819 (0xC0000005)']

- id: exit-windows-dll
  category: missing-library
  level: general
  confidence: high
  when:
    exit-unexplained: true
    exit-windows-name: [STATUS_DLL_NOT_FOUND, STATUS_ENTRYPOINT_NOT_FOUND, STATUS_INVALID_IMAGE_FORMAT]
  title: A DLL that the program needs is absent or does not fit ({exit-windows-name})
  group: '{exit-windows-name}'
  explanation: Windows does not name the DLL in the status.
  remedies:
    - kind: fix
      text: Install the Visual C++ Redistributable, and check PATH for DLLs of another version or width.
  examples:
    match: ['[ERROR] Process Exit Code: -1073741515']
    reject: ['[ERROR] Process Exit Code: -1073741819']

- id: exit-without-signal
  category: unknown
  level: general
  confidence: low
  when:
    kind: exit
    exit-signal-name: {exists: false}
    windows_status: {exists: false}
  title:
    - when: {messages: exit-surefire}
      value: 'Surefire''s forked JVM ended early[[ with status {exit_status}]][[ in the test {running-test}]]; this log does not say why'
    - when: {messages: exit-gradle-worker}
      value: 'Gradle''s worker JVM ended early with status {exit_status}; this log does not say why'
    - 'The process ended abruptly[[ with status {exit_status}]]; this log does not say why'
  group: exit
  explanation:
    - {when: {exit_status: 0}, value: It did not crash.}
    - when: {exit_status: {le: 128}}
      value: >-
        No signal ended it. Code called System.exit, the JVM could not start, or, on Windows, it
        crashed and wrote an hs_err file.
    - The log gives no signal that would tell a crash from a kill or a call to System.exit.
  evidence: [messages]
  remedies:
    - kind: fix
      text:
        - when: {exit_status: 3}
          value: Under -XX:+ExitOnOutOfMemoryError, status 3 means an OutOfMemoryError. If that option is set, raise -Xmx.
        - when: {exit_status: [126, 127], messages: exit-surefire}
          value: The shell could not find or run the fork's java. Run the line after "Command was" by hand, and check JAVA_HOME and the quotes in argLine.
        - when: {messages: exit-surefire, exit_status: {gt: 0}}
          value: See whether {running-test}, or the code that it tests, calls System.exit({exit_status}).
    - kind: fix
      when: {messages: [exit-gradle-worker, exit-ant-fork]}
      text: Find the call to System.exit[[({exit_status})]] in the tests or the code under test, and keep tests from reaching it.
    - kind: fix
      when: {messages: exit-surefire, exit_status: 0}
      text: >-
        Update maven-surefire-plugin to 3.0.0 or later; older ones can miss the goodbye of a fork that ended well. If it stays,
        a test calls System.exit(0).
    - {use: exit-find-report, when: {not: [{exit_status: 0}, {messages: exit-yarn-master}]}}
    - kind: investigate
      when: {messages: exit-surefire, not: [{running-test: {exists: true}}, {exit_status: 0}, {exit_status: {gt: 1}}, {message.earlier: {exists: true}}]}
      text: If no test ran, the fork did not start. Run the line after "Command was" by hand, and check argLine.
    - kind: fix
      when: {messages: exit-surefire, not: {exit_status: [0, 126, 127]}}
      text:
        - when: {running-test: {exists: true}, exit_status: {exists: true}, not: {exit_status: 3}}
          value: Update maven-surefire-plugin to 3.0.0 or later, which fixed a race with this message.
        - >-
          With no such file, look for System.exit in the tests, and update maven-surefire-plugin to
          3.0.0 or later, which fixed a race with this message.
  examples:
    match: ['[ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?']
    reject:
      - |
        Killed
        [ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?

- define: exit-daemon-only-vanished
  when: {messages: exit-gradle-daemon, exit-signal-name: {exists: false}}

- define: exit-crash-beside
  when: {section.context: {regex: 'Problematic frame|A fatal error has been detected|\b(?:SIGSEGV|SIGBUS|SIGILL|EXCEPTION_ACCESS_VIOLATION)\b|Internal Error \('}}

- id: exit-beside-crash
  category: unknown
  level: general
  refines: exit-without-signal
  confidence: medium
  when: {kind: exit, messages: exit-gradle-daemon, exit-signal-name: {exists: false}, exit-crash-beside: true}
  title: The Gradle daemon crashed, and was not killed
  group: exit
  explanation: The lines beside Gradle's message are from the JVM's own report of the crash.
  evidence: [messages]
  remedies:
    - {kind: investigate, text: 'Follow the diagnosis of that crash. If there is none, run jcoroner on the daemon''s hs_err_pid*.log file.'}
  examples:
    match: ["Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)\n\nIts log says SIGSEGV.\n"]
    reject: ['Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)']
