# What build tools and bindings say of a JVM without quoting it.

- message: gradle-needs-newer-jvm
  anchor: ' or later to run. Your build'
  regex: '^(?<text>Gradle requires JVM \d+ or later to run)\. Your build is currently configured to use JVM \d+'
  set: {kind: start-failure, fatal: 'yes', error.message: '{text}'}
  examples: ['Gradle requires JVM 17 or later to run. Your build is currently configured to use JVM 8.']

- message: gradle-class-space
  anchor: [Metaspace, Compressed class space]
  regex: '^(?:> )*(?<text>Metaspace|Compressed class space)$'
  below: ['What went wrong:', Execution failed for task, A failure occurred while executing]
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['Metaspace', '> Compressed class space']

- message: surefire-unresolved-property
  role: detail
  anchor: 'Command was '
  regex: '^Command was.*java(?:\.exe)?[''"]?(?: .*)? [''"]?[@$]\{[\w.-]+\}'
  examples: ["Command was /bin/sh -c cd '/src' && '/opt/jdk/bin/java' '@{argLine}' '-jar' 'surefirebooter1.jar'"]

- message: exit-py4j
  role: exit
  anchor: Answer from Java side is empty
  regex: '^(?:py4j\.protocol\.)?Py4JNetworkError: Answer from Java side is empty$'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: ['py4j.protocol.Py4JNetworkError: Answer from Java side is empty']

# Gradle and Surefire print an OutOfMemoryError's text without its class.
- message: build-thread-refused
  anchor: [nable to create native thread, nable to create new native thread]
  regex: '^(?:> )*(?<text>[Uu]nable to create (?:new )?native thread(?:: possibly.*)?)$'
  below: ['What went wrong:', Execution failed for task, A failure occurred while executing, error in the forked process]
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['> unable to create new native thread']

- message: exit-gradle-worker-silent
  role: exit
  anchor: "connect to the child process 'Gradle"
  regex: '(?:^|[>:] )Unable to connect to the child process ''Gradle [\w ]+''\.$'
  set: {kind: exit, fatal: unknown, message.repeats: always}
  examples: ["> Unable to connect to the child process 'Gradle Test Executor 2'."]

- message: exit-surefire-self-kill
  role: exit
  anchor: going to kill self fork JVM
  regex: '(?:^|\] )Surefire is going to kill self fork JVM\. (?<text>The exit has elapsed \d+ seconds|Maven process died|Received SHUTDOWN)'
  set: {kind: exit, fatal: unknown, error.message: '{text}', message.repeats: always}
  examples: ['Surefire is going to kill self fork JVM. Maven process died.']
