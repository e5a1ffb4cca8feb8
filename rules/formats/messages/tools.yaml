# Build tools, schedulers and platforms that start a JVM, and say more than its status.
- message: exit-quoted-status
  role: exit
  anchor: ["exited with code '13", 'Exit code 13']
  regex: '^(?:##\[error\])?(?:(?:Bash|PowerShell|Cmd\.exe) exited with code ''|Exit code )(?<status>13[2-79])(?:''\.$| returned from process)'
  set: {kind: exit, fatal: 'yes', exit_status: '{status}'}
  examples: ["##[error]Bash exited with code '137'."]

# A worker reports failed tests to Gradle and ends with 0, so another status is an early end. With 1, an
# exception above says why.
- message: exit-gradle-worker
  role: exit
  anchor: "' finished with non-zero exit value "
  regex: '(?<!["`])Gradle (?:Test Executor|Worker Daemon) \d+'' finished with non-zero exit value (?<status>[2-9]|\d\d|1[01]\d|12[0-7]|143|25\d)(?:\.?$| \(this value)'
  set: {kind: exit, fatal: 'yes', exit_status: '{status}'}
  examples: ["Process 'Gradle Test Executor 3' finished with non-zero exit value 10"]

- message: gradle-daemon-stopped-for-classes
  anchor: thrashing and after running out of JVM Metaspace
  regex: '(?:has been stopped:|immediately) since the JVM garbage collector is thrashing and after running out of JVM Metaspace'
  set: {kind: out-of-memory, fatal: unknown, error.message: 'Gradle daemon: Metaspace', messages: gradle-daemon-memory}
  examples: ['Gradle build daemon has been stopped: since the JVM garbage collector is thrashing and after running out of JVM Metaspace']

- message: gradle-daemon-thrashing
  anchor: [garbage collector is thrashing, garbage collector thrashing, will expire after the build after, 'will expire immediately since']
  regex: '(?:has been stopped: (?:since the )?|will expire immediately since the |is stopping immediately )JVM garbage collector (?:is )?thrashing(?!.*Metaspace)|^The Daemon will expire after the build after running out of JVM heap'
  set: {kind: out-of-memory, fatal: unknown, error.message: 'Gradle daemon: heap space', messages: gradle-daemon-memory}
  examples: ['Gradle build daemon has been stopped: since the JVM garbage collector is thrashing']

- message: surefire-fork-agent
  role: detail
  anchor: 'Command was '
  regex: '^Command was.*?[ ''"](?<agent>-javaagent:[^ ''"=]+)'
  set: {options: '{agent}'}
  examples: ['Command was /bin/sh -c cd /src && java -javaagent:/m2/org.jacoco.agent-0.8.2-runtime.jar=destfile=j.exec -jar surefirebooter1.jar']

- message: surefire-crashed-tests
  role: detail
  anchor: 'Crashed tests:'
  regex: '^Crashed tests:$'
  examples: ['Crashed tests:']

- message: exit-ant-fork
  role: exit
  anchor: Forked Java VM exited abnormally
  regex: '(?<!["''`])Forked Java VM exited abnormally\. Please note'
  set: {kind: exit, fatal: 'yes', message.repeats: always}
  examples: ['Forked Java VM exited abnormally. Please note the time in the report does not reflect the time until the VM exit.']

# Spark's executors end with 52 after an OutOfMemoryError.
- message: spark-executor-heap
  anchor: ['exited with exit code 52', 'Exit status: 52.', 'exited with code 52']
  regex: '(?i:executor|container).*(?:exited with (?:exit )?code|Exit status:) 52\b'
  set: {kind: out-of-memory, fatal: 'yes', exit_status: '52', message.repeats: always}
  examples: ['ExecutorLostFailure (executor 3 exited caused by one of the running tasks) Reason: The executor with id 3 exited with exit code 52(JVM OOM).']

- message: scheduler-oom-kill
  anchor: ['Exceeded job memory limit', 'Exceeded step memory limit', ': Out Of Memory', 'TERM_MEMLIMIT: ', 'job killed: mem ', 'job killed: vmem ']
  regex: 'slurmstepd\S*: (?:error: )?Exceeded (?:job|step) memory limit|srun: error: \S+ tasks? [\d,-]+: Out Of Memory|^TERM_MEMLIMIT: job killed|PBS: job killed: v?mem \S+ exceeded limit'
  set: {kind: out-of-memory, fatal: 'yes', error.message: Killed by the batch system, message.repeats: always, messages: service-oom-kill}
  examples: ['slurmstepd: error: Exceeded job memory limit', 'srun: error: node7: task 0: Out Of Memory']

- message: platform-oom-kill
  anchor: ['Container killed due to memory', 'Error R15 (Memory', 'status 137 (out of memory)', 'was low on resource: memory', 'Memory limit of ']
  regex: |-
    (?x) OutOfMemoryError:\ Container\ killed\ due\ to\ memory\ usage | Error\ R15\ \(Memory\ quota\ vastly\ exceeded\)
      | Exited\ with\ status\ 137\ \(out\ of\ memory\) | (?:^|Message:\ +|Evicted\ .*)The\ node\ was\ low\ on\ resource:\ memory
      | ^Memory\ limit\ of\ \d+\ ?Mi?B?\ exceeded\ with\ \d+
  set: {kind: out-of-memory, fatal: 'yes', error.message: Killed at the platform's memory limit, messages: container-oom-kill}
  examples: ['Message:      The node was low on resource: memory. Container shop was using 3145728Ki.']

- message: scheduler-time-kill
  role: exit
  anchor: [' DUE TO TIME LIMIT ', 'TERM_RUNLIMIT: ']
  regex: '\*\*\* (?:JOB|STEP)(?= \S+ ON \S+ CANCELLED AT \S+ DUE TO TIME LIMIT \*\*\*)|^TERM_RUNLIMIT: job killed'
  set: {kind: exit, fatal: 'yes', message.repeats: always}
  examples: ['slurmstepd: error: *** JOB 7 ON node7 CANCELLED AT 2027-01-02T10:00:00 DUE TO TIME LIMIT ***']

- message: liveness-probe-failed
  role: detail
  anchor: failed liveness probe
  regex: 'Container \S+ failed liveness probe'
  examples: ['Normal  Killing  2m  kubelet  Container shop failed liveness probe, will be restarted']

# The JVM's own reason follows, some lines further down.
- message: gradle-daemon-not-started
  role: prelude
  anchor: Unable to start the daemon process
  regex: '(?:^|: ?)Unable to start the daemon process\.$'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', message.repeats: always}
  examples: ['Unable to start the daemon process.']

- message: exit-surefire-timeout
  role: exit
  anchor: There was a timeout in the fork
  regex: '(?:^|: )There was a timeout in the fork(?:$| ->)'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: ['There was a timeout in the fork']

- message: link-spawn-helper
  anchor: Failed to exec spawn helper
  regex: 'IOException: .*(?<text>Failed to exec spawn helper.*)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.repeats: always}
  examples: ['java.io.IOException: Cannot run program "ls": error=0, Failed to exec spawn helper: pid: 72, exit value: 1']

- message: gradle-daemon-expiring
  anchor: ['Expiring Daemon due to JVM ']
  regex: 'Expiring Daemon due to JVM (?<text>heap space|Metaspace|memory)'
  set: {kind: out-of-memory, fatal: 'no', error.message: 'Gradle daemon: {text}', messages: gradle-daemon-memory}
  examples: [Expiring Daemon due to JVM Metaspace space being exhausted]

# The pod's status goes on to give 137, which would be taken for a lack of memory.
- message: pod-evicted-for-disk
  role: prelude
  anchor: ['low on resource: ephemeral-storage', ephemeral local storage usage exceeds]
  regex: '(?:^|[Mm]essage: +|Evicted .*)(?:The node was low on resource: ephemeral-storage|Pod ephemeral local storage usage exceeds)'
  set: {kind: exit, fatal: 'yes', message.repeats: always}
  examples: ['Message:      The node was low on resource: ephemeral-storage. Container shop was using 9437184Ki.']

- message: dyno-did-not-bind
  role: prelude
  anchor: Error R10 (Boot timeout)
  regex: '(?:^|\]: )Error R10 \(Boot timeout\) -> Web process failed to bind'
  set: {kind: exit, fatal: 'yes'}
  examples: ['Error R10 (Boot timeout) -> Web process failed to bind to $PORT within 90 seconds of launch']

# Nothing but its name says that a unit is a JVM.
- message: service-start-timeout
  role: prelude
  anchor: tart operation timed out
  regex: '\b(?:elasticsearch|opensearch|wazuh-indexer|tomcat|jenkins|kafka|zookeeper|cassandra|solr|wildfly)[\w@-]*\.service:? [Ss]tart operation timed out\. Terminating'
  set: {kind: exit, fatal: 'yes', os: linux}
  examples: ['elasticsearch.service: start operation timed out. Terminating.']
