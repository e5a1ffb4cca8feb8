# JVMs that another program started, and lost: compile daemons, executors, IDEs and services.

# Where YARN's diagnostics follow, they give the status again, and count in place of this line.
- message: exit-executor
  role: exit
  anchor: ['Exit status: 13', 'Command exited with code 13', 'starting up, with exit code 13']
  regex: |-
    (?x) (?<!["`]) (?: Container\ (?:from\ a\ bad\ node|marked\ as\ failed):\ .{0,200}?Exit\ status:[ ]
      | :\ Command\ exited\ with\ code[ ] | died\ while\ starting\ up,\ with\ exit\ code[ ] ) (?<status>13[2-79]) \.?$
  set: {kind: exit, fatal: 'yes', exit_status: '{status}', message.repeats: always}
  examples:
    - 'Reason: Container from a bad node: container_1_0001_01_000002 on host: n1. Exit status: 134.'
    - 'ExecutorLostFailure (executor 3 exited caused by one of the running tasks) Reason: Command exited with code 137'

- message: exit-function
  role: exit
  anchor: 'Runtime exited with error: signal: '
  regex: '(?:^|Error: )Runtime exited with error: signal: killed$'
  set: {kind: exit, fatal: 'yes', signal: SIGKILL}
  examples: ['RequestId: 7 Error: Runtime exited with error: signal: killed']

- message: exit-function-fault
  role: exit
  anchor: 'Runtime exited with error: signal: '
  regex: '(?:^|Error: )Runtime exited with error: signal: (?<how>segmentation fault|aborted)(?: \(core dumped\))?$'
  set: {kind: exit, fatal: 'yes', signal: '{how}'}
  examples: ['RequestId: 7 Error: Runtime exited with error: signal: aborted (core dumped)']

# Launchers of games and containers give the status on a line of its own.
- message: exit-windows-bare
  role: exit
  anchor: '-107374'
  regex: '^Exit [Cc]ode: (?<code>-107374\d{4})$'
  set: {kind: exit, fatal: 'yes', os: windows, windows_status: '{code}'}
  examples: ['Exit Code: -1073741819']

# 0xcfffffff is what Windows leaves when a window that has stopped responding is closed.
- message: exit-not-responding
  role: exit
  anchor: '-805306369'
  regex: '(?<!["`])(?:(?:Process|Game|Minecraft) \w+ with|but returned|^JVM terminated\.) [Ee]xit ?code[ :=]+-805306369\b'
  set: {kind: exit, fatal: 'yes', os: windows}
  examples: ['Process finished with exit code -805306369 (0xCFFFFFFF)']

- message: exit-eclipse
  role: exit
  anchor: [Java was started but returned, 'terminated. Exit code=']
  regex: '^(?:Java was started but returned exit|JVM terminated\. Exit) code=(?<status>-?\d{1,2})$'
  set: {kind: exit, fatal: 'yes', exit_status: '{status}'}
  examples: ['Java was started but returned exit code=13', 'JVM terminated. Exit code=1']

- message: exit-kotlin-daemon
  role: exit
  anchor: Kotlin daemon has been unexpectedly
  regex: '(?:^|: )Connection to the Kotlin daemon has been unexpectedly lost(?:\.|$)'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: ['e: Daemon compilation failed: Connection to the Kotlin daemon has been unexpectedly lost.']

- message: kotlin-daemon-memory
  anchor: Not enough memory to run compilation
  regex: '(?:^|[>:] )Not enough memory to run compilation\. Try to increase it'
  set: {kind: out-of-memory, fatal: unknown, error.message: 'Kotlin daemon: heap space', message.repeats: always}
  examples: ["Not enough memory to run compilation. Try to increase it via 'gradle.properties':"]

# Gradle adds this to any early end of a test JVM. Status 1 alone is too common to count.
- message: exit-gradle-tests
  role: exit
  anchor: incorrect test process configuration
  regex: '^This problem might be caused by incorrect test process configuration\.$'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: ['This problem might be caused by incorrect test process configuration.']

- message: exit-surefire-old
  role: exit
  anchor: without saying properly goodbye
  regex: '(?<!["''`])The forked VM terminated without saying properly goodbye\. VM crash or System\.exit'
  set: {kind: exit, fatal: 'yes', message.repeats: always, messages: exit-surefire}
  examples: ['The forked VM terminated without saying properly goodbye. VM crash or System.exit called ?']

- message: wrapper-timeout-kill
  role: exit
  anchor: 'JVM appears hung: '
  regex: '(?:^|\| )JVM appears hung: Timed out waiting for signal from JVM'
  set: {kind: exit, fatal: 'yes'}
  examples: ['ERROR  | wrapper  | JVM appears hung: Timed out waiting for signal from JVM.']

- message: exit-workflow-task
  role: exit
  anchor: 'with an error exit status (13'
  regex: '^Process `.+` terminated with an error exit status \((?<status>13[2-79])\)$'
  set: {kind: exit, fatal: 'yes', exit_status: '{status}', message.repeats: always}
  examples: ['Process `align (7)` terminated with an error exit status (137)']

# YARN also stops finished tasks with SIGTERM, so only Spark's word that the container failed counts.
- message: exit-executor-stopped
  role: exit
  anchor: 'Exit status: 143'
  regex: '(?<!["`])Container (?:from a bad node|marked as failed): .{0,200}?Exit status: 143\b'
  set: {kind: exit, fatal: unknown, exit_status: '143', message.repeats: always}
  examples: ['Container marked as failed: container_7_01_02 on host: n4. Exit status: 143. Diagnostics: Container killed on request.']

- message: exit-executor-lost
  role: exit
  anchor: [Executor heartbeat timed out after, Remote RPC client disassociated]
  regex: '(?:Lost executor \d+ on \S+|ExecutorLostFailure .*Reason:) (?:Executor heartbeat timed out after|Remote RPC client disassociated)'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: ['Lost executor 3 on n4: Executor heartbeat timed out after 150000 ms']

# The client says this first, then prints the daemon's log and its better-known verdict.
- message: exit-gradle-daemon-silent
  role: prelude
  anchor: indicates that the daemon has disappeared
  regex: '^The message received from the daemon indicates that the daemon has disappeared\.$'
  set: {kind: exit, fatal: 'yes', messages: exit-gradle-daemon}
  examples: [The message received from the daemon indicates that the daemon has disappeared.]

- message: exit-language-server
  role: exit
  anchor: ' server crashed 5 times'
  regex: '(?:^|\] )The Language Support for Java (?:\(Syntax Server\) )?server crashed 5 times'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: [The Language Support for Java server crashed 5 times in the last 3 minutes.]

# YARN's own statuses for a container that passed its virtual or its physical memory.
- message: yarn-oom-status
  anchor: ['code:-103', 'code:-104', 'Code: -103', 'Code: -104', 'Status=-103', 'Status=-104', 'status: -103', 'status: -104']
  regex: '(?:^Exit code:|exited with +exitCode: |exitStatus=|on host: \S+ Exit status: )-10[34]\b'
  set: {kind: out-of-memory, fatal: 'yes', error.message: Killed by YARN, message.repeats: always, messages: yarn-oom-kill}
  examples: ['Exit code:-103.', 'Application application_7_01 failed 2 times due to AM Container for appattempt_7 exited with  exitCode: -104']

# Spark's executors end with 50 to 56 for reasons of their own, and the JVM with 1 if it cannot start.
- message: exit-executor-early
  role: exit
  anchor: ['Exit status: 1. Diag', 'Exit status: 5']
  regex: '(?<!["`])Container (?:from a bad node|marked as failed): .{0,200}?Exit status: (?<status>1|5[013-6])\. '
  set: {kind: exit, fatal: unknown, exit_status: '{status}', message.repeats: always}
  examples: ['Container marked as failed: container_7_01_02 on host: n4. Exit status: 50. Diagnostics: Exception from container-launch.']

- message: yarn-node-lost
  role: exit
  anchor: released on a *lost* node
  regex: 'Diagnostics: Container released on a \*lost\* node'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: ['Container marked as failed: container_7_01_02 on host: n4. Exit status: -100. Diagnostics: Container released on a *lost* node']

# Spark's application master has these statuses for a driver that failed, and YARN hides the exception.
- message: exit-yarn-master
  role: prelude
  anchor: 'due to AM Container for '
  regex: 'due to AM Container for \S+ exited with +exitCode: (?<status>1[0135])\b'
  set: {kind: exit, fatal: 'yes', exit_status: '{status}', message.repeats: always}
  examples: ['Application application_7_01 failed 2 times due to AM Container for appattempt_7 exited with  exitCode: 13']
