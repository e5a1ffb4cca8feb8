# Deaths for which the kernel, a supervisor or a build tool gives the reason.
- id: killed-at-timeout
  category: external-signal
  confidence: [{when: {messages: scheduler-time-kill}, value: high}, medium]
  when:
    kind: exit
    any:
      - messages: [scheduler-time-kill, service-timeout-kill, service-start-timeout, dyno-did-not-bind]
      - {messages: liveness-probe-failed, exit-signal-name: [SIGKILL, SIGTERM]}
  title:
    - {when: {messages: scheduler-time-kill}, value: The batch system ended the job at its time limit}
    - {when: {messages: liveness-probe-failed}, value: Kubernetes ended the container because its liveness probe failed}
    - {when: {messages: dyno-did-not-bind}, value: Heroku ended the process because it did not listen on $PORT in time}
    - {when: {messages: service-start-timeout}, value: systemd ended the JVM because it did not start in time}
    - {when: {signal: SIGABRT}, value: "systemd's watchdog ended the JVM"}
    - systemd killed the JVM because it did not start or stop in time
  group: timeout
  explanation: The JVM did not crash, and memory is not the reason given. It was too slow, or hung.
  evidence: [messages]
  remedies:
    - kind: fix
      text:
        - {when: {messages: scheduler-time-kill}, value: 'Ask for more time, as with --time in Slurm.'}
        - when: {messages: liveness-probe-failed}
          value: Add a startupProbe, raise the probe's timeoutSeconds and failureThreshold, or give the container more CPU.
        - when: {messages: dyno-did-not-bind}
          value: Listen on the port in $PORT, as with -Dserver.port=$PORT. A program that serves nothing belongs in a worker process.
        - when: {messages: service-start-timeout}
          value: >-
            Raise TimeoutStartSec in the unit. If the program was up by then, correct the unit's Type and PIDFile; one that
            stays in the foreground is not Type=forking.
        - {when: {signal: SIGABRT}, value: 'Raise WatchdogSec in the unit, or remove it if the program sends no keep-alives.'}
        - Raise TimeoutStopSec or TimeoutStartSec in the unit.
    - kind: investigate
      when: {not: {messages: dyno-did-not-bind}}
      text: If it hangs, see where while it still runs.
      command: jcoroner --pid PID
  examples:
    match: ['shop.service: Killing process 4711 (java) with signal SIGKILL.']
    reject: ['Process Exit Code: 137']

- id: evicted-for-disk
  category: resource-limit
  confidence: high
  when: {kind: exit, messages: pod-evicted-for-disk}
  title: Kubernetes evicted the pod for lack of disk space (ephemeral storage)
  group: evicted
  explanation: The JVM did not crash, and memory is not the reason. Logs, temporary files, heap dumps and emptyDir volumes all count.
  evidence: [messages]
  remedies:
    - {kind: fix, text: "Write less to the container's own disk, or mount a volume there; or raise its ephemeral-storage request and limit."}
  examples:
    match: ["Message:      The node was low on resource: ephemeral-storage.\nExit Code:    137"]
    reject: ["Message:      The node was low on resource: memory.\nExit Code:    137"]

- id: syscall-forbidden
  category: resource-limit
  confidence: high
  when: {kind: syscall-forbidden}
  title: 'A seccomp filter killed the JVM for the system call {syscall-name|syscall.number}'
  culprit: '{syscall-name|syscall.number} (seccomp)'
  explanation: A newer JDK or C library often uses a call that an older list of allowed calls lacks.
  evidence: [messages]
  remedies:
    - kind: fix
      text: >-
        Allow {syscall-name|"that call"} in the container's seccomp profile or the unit's SystemCallFilter, or
        have the filter return ENOSYS (SystemCallErrorNumber), on which most callers fall back.
  examples:
    match: ['audit: type=1326 audit(1700000000.1:7): pid=7 comm="java" exe="/opt/jdk/bin/java" sig=31 arch=c000003e syscall=324 compat=0']
    reject: ['audit: type=1326 audit(1700000000.1:7): pid=7 comm="java" exe="/opt/jdk/bin/java" sig=0 arch=c000003e syscall=324 compat=0']

- id: killed-by-bad-memory
  category: platform
  confidence: high
  when: {kind: hardware-fault}
  title: The kernel killed the JVM because a page of its RAM failed
  culprit: the host's RAM
  explanation: The hardware reported an error that it could not correct. Neither the JVM nor the program is at fault.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Move the work to another host, and replace the memory module that the machine-check log names.'}
  examples:
    match: ['MCE: Killing java:4711 due to hardware memory corruption fault at 7f0000001000']
    reject: ['MCE: Killing postgres:4711 due to hardware memory corruption fault at 7f0000001000']

- id: killed-for-signature
  category: platform
  level: decisive
  confidence: high
  when: {reporter: macos, error.message: {contains: [Code Signature Invalid, CODESIGNING]}}
  title: macOS killed the process over an invalid code signature
  culprit: code signing
  explanation: >-
    A signed program may run only signed code, unless it is entitled to more. A file that was changed
    after signing, or copied over while in use, fails the same way.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: >-
        Sign the launcher, the JDK and every native library, those inside jars too, with the entitlements
        com.apple.security.cs.allow-jit, allow-unsigned-executable-memory and disable-library-validation.
    - {kind: fix, text: 'If the JDK or a library was replaced in place, delete it and install it afresh.'}
  examples:
    match: ['Exception Type:        EXC_BAD_ACCESS (SIGKILL (Code Signature Invalid))']
    reject: ['Exception Type:        EXC_BAD_ACCESS (SIGSEGV)']

- define: start-glibc-too-new
  when: {any: [{messages: system-too-old}, {reporter: glibc, error.message: {glob: CPU does not support*}}]}

- id: java-not-executable
  category: platform
  level: exact
  confidence: [{when: {error.message: {glob: '*: not found'}}, value: medium}, high]
  when: {any: [{kind: not-executable}, {start-glibc-too-new: true}]}
  title: 'The system cannot run this java: {error.message}'
  culprit:
    - {when: {start-glibc-too-new: true}, value: glibc}
    - {when: {error.message: {regex: 'not found|interpreter|Could not open'}}, value: the JDK's loader (glibc)}
    - the JDK's architecture
  group: java
  explanation:
    - when: {start-glibc-too-new: true}
      value: The C library of this image is built for a newer processor or kernel than the host has.
    - when: {error.message: {regex: 'not found|interpreter|Could not open'}}
      value: If that file exists, it is its loader that is absent, because the JDK was built for another C library or processor.
    - The JDK was built for another processor or operating system.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {contains: CPU}}
          value: Pass the host's CPU type to the virtual machine, or use a base image of an older distribution.
        - {when: {start-glibc-too-new: true}, value: 'Update the host''s kernel, or use a base image of an older distribution.'}
        - when: {error.message: {regex: 'not found|interpreter'}}
          value: 'Check the path. If it is right, use a JDK for this system: a musl build on Alpine, or else a glibc image, and the same width.'
        - Use a JDK and an image for this machine's architecture (arm64 or x86_64); uname -m gives it.
  examples:
    match: ['Fatal glibc error: CPU does not support x86-64-v2', 'bash: /opt/jdk/bin/java: cannot execute binary file: Exec format error']
    reject: ['bash: /opt/app/bin/tool: cannot execute binary file: Exec format error']

- id: start-dll-refused
  category: missing-library
  when: {kind: [start-failure, start-up], windows-load-error: {exists: true}, not: {windows-load-code: ['8', '14', '1455']}}
  title: 'The JVM could not load one of its own DLLs: {windows-load-error}'
  culprit: the JDK's installation
  explanation: Windows refused it with error {windows-load-code}.
  remedies:
    - {kind: fix, text: 'Reinstall the JDK and the Visual C++ Redistributable, and exclude the JDK''s folder from antivirus scans.'}
  examples:
    match: ["jvm.dll preloadLibrary: LoadLibrary(C:\\jdk\\bin\\default\\j9thr29.dll) error: 7e\nError: Could not create the Java Virtual Machine."]
    reject: ["jvm.dll preloadLibrary: LoadLibrary(C:\\jdk\\bin\\default\\j9thr29.dll) error: 5af\nError: Could not create the Java Virtual Machine."]

- id: windows-load-without-memory
  category: native-memory
  level: exact
  confidence: high
  when:
    kind: [start-failure, start-up, link-error]
    any: [{windows-load-code: ['8', '14', '1455']}, {section.console: {regex: '(?:\.dll|Unable to load j9\w+): The paging file is too small'}}]
  title: Windows had no memory left to load a DLL[[, as {windows-load-error}]]
  group: commit
  explanation: All processes together had been promised as much as RAM and the page file hold.
  remedies:
    - {kind: fix, text: 'Enlarge the page file (paging file), or close other programs and JVMs that were left running.'}
  examples:
    match: ["jvm.dll preloadLibrary: LoadLibrary(C:\\jdk\\bin\\default\\j9thr29.dll) error: 5af\nError: Could not create the Java Virtual Machine."]
    reject: ["jvm.dll preloadLibrary: LoadLibrary(C:\\jdk\\bin\\default\\j9thr29.dll) error: 7e\nError: Could not create the Java Virtual Machine."]

# An agent that cannot start aborts the JVM before any test runs, and Surefire hides its words.
- advice: fork-had-agent
  place: first
  when:
    cause.rule: [exit-abort, exit-without-signal]
    options: {regex: '^-javaagent:(?:.*[/\\])?(?<jar>[^/\\]+)$'}
    test.name: {exists: false}
  remedies:
    - kind: fix
      text: If no test ran, update the agent {jar} to a release that supports the fork's JDK, or run without it.
