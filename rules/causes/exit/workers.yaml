# Early ends for which the program that started the JVM is the best clue.

- id: eclipse-did-not-start
  category: missing-library
  confidence: low
  when: {messages: exit-eclipse, kind: exit, exit_status: 13}
  title: Eclipse's launcher started a JVM that could not run it (exit code 13)
  culprit: the JDK that the launcher chose
  explanation: >-
    The launcher gives this code for any exception as Eclipse starts. Most often the JVM is 32-bit and
    Eclipse 64-bit, or the reverse, or the JVM is too old.
  remedies:
    - kind: fix
      text: Name a JDK of Eclipse's architecture and of the release that it needs, with -vm in the .ini file, above -vmargs.
    - {kind: investigate, text: 'If the JDK fits, read the exception in .metadata/.log of the workspace, or in the configuration folder.'}
  examples:
    match:
      - |
        Java was started but returned exit code=13
    reject:
      - |
        Java was started but returned exit code=1

- id: closed-when-not-responding
  category: hang
  confidence: medium
  when: {messages: exit-not-responding, kind: exit}
  title: The program stopped responding, and Windows closed it (0xcfffffff)
  explanation: The JVM did not crash. A heap that is nearly full, a deadlock, or long work on the window's thread does this.
  remedies:
    - kind: investigate
      text: When it next freezes, see where, before closing it.
      command: jcoroner --pid PID
    - {kind: workaround, text: 'If it grew slow before it froze, give it a larger -Xmx.'}
  examples:
    match:
      - |
        Process crashed with exit code -805306369
    reject:
      - |
        Process crashed with exit code -1073741819

- id: wrapper-gave-up
  category: external-signal
  confidence: medium
  when: {messages: wrapper-timeout-kill, kind: exit}
  title: The service wrapper ended the JVM, which had stopped answering it
  culprit: wrapper.ping.timeout
  explanation: The JVM did not crash. Long collections on a full heap, swapping or a starved processor kept it from answering.
  remedies:
    - {kind: fix, text: 'Look in the GC log for long pauses. Enlarge the heap if it is full, or shrink it if the machine swaps.'}
    - {kind: workaround, text: Raise wrapper.ping.timeout in wrapper.conf.}
  examples:
    match:
      - |
        JVM appears hung: Timed out waiting for signal from JVM.
    reject:
      - |
        JVM received a signal SIGKILL (9).

- id: kotlin-daemon-lost
  category: external-signal
  confidence: low
  when: {messages: exit-kotlin-daemon, kind: exit, exit-signal-name: {exists: false}}
  title: The Kotlin daemon vanished, most often killed for using too much memory
  culprit: Kotlin daemon
  explanation: It is a second JVM beside Gradle's, and takes the same -Xmx unless told otherwise. A crash would have left an hs_err file.
  remedies:
    - kind: fix
      text: >-
        Make both daemons fit in memory together: lower -Xmx in kotlin.daemon.jvmargs and org.gradle.jvmargs,
        or raise the memory limit.
    - use: exit-find-report
  examples:
    match:
      - |
        Connection to the Kotlin daemon has been unexpectedly lost.
    reject:
      - |
        Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)

- advice: worker-says-why
  place: first
  when: {cause.rule: exit-without-signal}
  remedies:
    - kind: investigate
      when: {messages: exit-gradle-tests, not: {messages: exit-gradle-worker}}
      text: >-
        Rerun with --info and read the test JVM's own last lines. Either it could not start, over its jvmArgs, an
        agent such as JaCoCo or its class path, or a test called System.exit.
    - kind: investigate
      when: {messages: exit-executor-early}
      text:
        - when: {exit_status: 56}
          value: The executor could not send heartbeats. Look for long pauses or a full heap in the driver, and check the network.
        - {when: {exit_status: 53}, value: 'The executor could not create its local folder. Check spark.local.dir, and the disk.'}
        - The reason, most often an uncaught exception, is in the container's own stderr (yarn logs -applicationId). Run jcoroner on that.
    - kind: investigate
      when: {messages: exit-yarn-master}
      text:
        - when: {exit_status: 13}
          value: >-
            In Spark, the driver never made its SparkContext. Remove any master("local") from the code; otherwise the exception is in
            the container's own log (yarn logs -applicationId).
        - when: {exit_status: 11}
          value: In Spark, too many executors failed. Run jcoroner on their logs (yarn logs -applicationId); the usual reason is memory.
        - The application master threw an exception, which is in its container's own log (yarn logs -applicationId).
    - kind: investigate
      when: {messages: exit-language-server}
      text: >-
        Run "Java: Open All Log Files" in the editor, and give those to jcoroner. Check the JDK that it uses and any -javaagent in
        java.jdt.ls.vmargs, and clean the language server's workspace.
    - kind: fix
      when: {messages: exit-eclipse}
      text: >-
        In the .ini file, name a JDK with -vm, and remove the -vmargs that it refuses or lower -Xmx. Run the
        command that the dialog shows in a terminal to see the JVM's reason.

- id: surefire-timeout
  category: external-signal
  when: {kind: exit, messages: exit-surefire-timeout}
  title: Surefire stopped its forked JVM at the time limit[[, in the test {running-test}]]
  group: Surefire timeout
  explanation: The JVM did not crash. A test hung, or the tests take longer than forkedProcessTimeoutInSeconds.
  remedies:
    - {kind: investigate, text: 'Run jcoroner on the *.dump files in target/surefire-reports, or on a thread dump taken while it hangs.'}
    - {kind: fix, text: 'If the tests are only slow, raise forkedProcessTimeoutInSeconds.'}
  examples:
    match: ['[ERROR] There was a timeout in the fork']
    reject: ['[ERROR] There was an error in the forked process']

- id: spark-executor-lost
  category: external-signal
  confidence: low
  when:
    kind: exit
    any: [{messages: exit-executor-stopped}, {messages: exit-executor-lost, exit-signal-name: {exists: false}}]
  title:
    - {when: {messages: exit-executor-stopped}, value: 'A Spark executor was stopped with SIGTERM, most often after its heap ran out'}
    - Spark lost an executor, most often for lack of memory; this log does not say why
  culprit: Spark executor
  explanation:
    - when: {messages: exit-executor-stopped}
      value: On YARN, an executor sends itself this signal at an OutOfMemoryError. The loss of its node looks the same.
    - A full heap keeps it from sending heartbeats, and a kill at its container's limit or a crash drops the connection.
  evidence: [messages]
  remedies:
    - kind: fix
      text: Raise spark.executor.memory and spark.executor.memoryOverhead, or make tasks smaller, with more partitions or fewer cores to an executor.
    - {kind: investigate, text: "Run jcoroner on that executor's own stdout and stderr, which hold its last words."}
  examples:
    match:
      - 'Container marked as failed: container_7_01_02 on host: n4. Exit status: 143. Diagnostics: Container killed on request.'
      - 'ExecutorLostFailure (executor 3 exited caused by one of the running tasks) Reason: Remote RPC client disassociated.'
    reject:
      - |
        Container killed by the ApplicationMaster.
        Container exited with a non-zero exit code 143

- id: yarn-node-lost
  category: external-signal
  refines: spark-executor-lost
  when: {kind: exit, messages: yarn-node-lost}
  title: YARN lost the node on which the container ran
  group: node lost
  explanation: The JVM need not have failed. The node was taken away, stopped answering, or was marked unhealthy.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'If its disk filled with shuffle files or logs, give the nodes more disk, or use more nodes.'}
    - {kind: fix, text: 'If it was a spot instance or the cluster was scaling down, use nodes that stay.'}
    - {kind: investigate, text: "The ResourceManager's list of lost and unhealthy nodes says which. A node that ran out of memory also stops answering."}
  examples:
    match: ['Container marked as failed: container_7_01_02 on host: n4. Exit status: -100. Diagnostics: Container released on a *lost* node']
    reject: ['Container marked as failed: container_7_01_02 on host: n4. Exit status: 143. Diagnostics: Container killed on request.']

- id: gradle-worker-silent
  category: unknown
  confidence: low
  when: {kind: exit, messages: exit-gradle-worker-silent, exit_status: {exists: false}}
  title: A JVM that Gradle started never connected to it, most often on an overloaded machine
  group: Gradle worker silent
  explanation: It was too slow to start, died as it started, or could not reach Gradle over the loopback interface.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Run fewer JVMs at once (--max-workers, maxParallelForks), or give the machine more memory.'}
    - {kind: investigate, text: "If the machine is idle, rerun with --info for the worker's own words, and check that no firewall or VPN blocks localhost."}
  examples:
    match: ["Unable to connect to the child process 'Gradle Worker Daemon 1'."]
    reject: ["Unable to connect to the child process 'indexer'."]

- id: surefire-exit-stalled
  category: hang
  when: {kind: exit, messages: exit-surefire-self-kill, error.message: {glob: The exit has elapsed*}}
  title: Surefire halted its forked JVM, which did not end after the tests
  group: Surefire exit
  explanation: The tests had finished. System.exit waits for every shutdown hook, and one of them was slow or stuck.
  evidence: [messages]
  remedies:
    - kind: fix
      text: Close what the tests leave open, such as contexts, pools and servers. The *.dump file in target/surefire-reports shows the hook's thread.
    - {kind: workaround, text: 'If the hooks are only slow, raise forkedProcessExitTimeoutInSeconds.'}
  examples:
    match: ['[ERROR] Surefire is going to kill self fork JVM. The exit has elapsed 30 seconds after System.exit(0).']
    reject: ['[ERROR] Surefire is going to kill self fork JVM. Maven process died.']

- id: surefire-lost-maven
  category: external-signal
  when: {kind: exit, messages: exit-surefire-self-kill, error.message: [Maven process died, Received SHUTDOWN]}
  title: "Surefire's forked JVM ended itself, as Maven had stopped or seemed to"
  group: Surefire lost Maven
  explanation: The fork did not crash. It follows Maven when that is cancelled or killed.
  evidence: [messages]
  remedies:
    - {kind: investigate, text: "Find what stopped Maven: a cancelled job, a time limit, or the OOM killer."}
    - kind: fix
      when: {error.message: Maven process died}
      text: If Maven was alive, the fork's check with ps failed. Install procps in the image, or remove enableProcessChecker.
  examples:
    match: ['[ERROR] Surefire is going to kill self fork JVM. Maven process died.']
    reject: ['[ERROR] Surefire is going to kill self fork JVM. The exit has elapsed 30 seconds after System.exit(0).']
