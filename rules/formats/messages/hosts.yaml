# Scripts, bindings and native launchers that find no JVM, or cannot start the one that they found.

# A script may only be asking whether there is a java.
- message: host-finds-no-java
  anchor: ['java: command not found', "'java' is not recognized", 'java: not found', 'java: No such file or', 'java: no such file or',
           No Java runtime present]
  regex: |-
    (?x) (?:^|(?:sh|env|exec|sudo|\d):\ |^exec\ ) (?<text> (?:/\S*/bin/)?java:\ (?:command\ not\ found|[Nn]o\ such\ file\ or\ directory)$ | java:\ not\ found$
      | 'java'\ is\ not\ recognized | No\ Java\ runtime\ present )
  set: {kind: start-failure, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ['./run.sh: line 3: java: command not found', 'exec /opt/jdk/bin/java: no such file or directory']

# Gradle, Maven, Tomcat and Eclipse; then JPype, PyJNIus and rJava.
- message: host-finds-no-jvm
  anchor: [JAVA_HOME is set to an invalid, JAVA_HOME is not set and no, environment variable is not defined correctly,
           JRE_HOME environment variable is defined, No Java virtual machine was found, 'No JVM shared library file (',
           Sorry no JVM could be found, 'JVM DLL not found: ', 'JVM mismatch, python is ', 'Unable to create jni env, no ',
           JAVA_HOME cannot be determined from, JVM could not be found]
  regex: |-
    (?x) ^(?!.*(?:\b(?:echo|die)\ |\$JAVA_HOME)) .*?
    (?:^|:\ +|[Ee]rror\ |\]\ |\.\ (?=No\ Java)) (?<text> JAVA_HOME\ is\ (?:set\ to\ an\ invalid\ directory.*|not\ set\ and\ no\ 'java'\ command\ could\ be\ found)
      | The\ J(?:AVA|RE)_HOME\ environment\ variable\ is\ not\ defined\ correctly
      | Neither\ the\ JAVA_HOME\ nor\ the\ JRE_HOME\ environment\ variable\ is\ defined | No\ Java\ virtual\ machine\ was\ found
      | No\ JVM\ shared\ library\ file\ \([\w.]+\)\ found | Sorry\ no\ JVM\ could\ be\ found | JVM\ DLL\ not\ found:\ .+
      | JVM\ mismatch,\ python\ is\ \d\d\ bit\ and\ JVM\ is\ \d\d\ bit | Unable\ to\ create\ jni\ env,\ no\ .+
      | JAVA_HOME\ cannot\ be\ determined\ from\ the\ Registry | (?<=error:\ )JVM\ could\ not\ be\ found$ )
  set: {kind: start-failure, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples:
    - 'ERROR: JAVA_HOME is set to an invalid directory: /opt/jdk8'
    - 'OSError: [Errno 0] JVM DLL not found: /opt/jdk/lib/libjli.dylib'
    - 'error: JAVA_HOME cannot be determined from the Registry'

# macOS's /usr/bin/java only looks for a JDK.
- message: stub-finds-no-jvm
  anchor: Unable to locate a Java Runtime
  regex: '^The operation couldn.{1,3}t be completed\. (?<text>Unable to locate a Java Runtime)'
  set: {kind: start-failure, fatal: 'yes', os: macos, error.message: '{text}', messages: host-finds-no-jvm}
  examples: ["The operation couldn't be completed. Unable to locate a Java Runtime."]

- message: launcher-not-permitted
  anchor: ['java: Permission denied', 'java: permission denied', 'java: Operation not permitted', 'java: operation not permitted']
  regex: '(?:^|(?:sh|env|exec|sudo|\d): |^exec )(?<text>\S*/bin/java: (?:[Pp]ermission denied|[Oo]peration not permitted))$'
  set: {kind: start-failure, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ['bash: /opt/jdk/bin/java: Permission denied']

# The hosts from here on do not know the reason. Where the JVM's own words are above, those count.
- message: host-jpackage-failed
  role: exit
  anchor: Failed to launch JVM
  regex: '^Failed to launch JVM$'
  set: {kind: start-failure, fatal: 'yes'}
  examples: [Failed to launch JVM]

- message: host-pyspark-failed
  role: exit
  anchor: Java gateway process exited before
  regex: '(?:^|(?:Exception|Error): (?:\[JAVA_GATEWAY_EXITED\] )?)Java gateway process exited before sending (?:the driver )?its port number\.?$'
  set: {kind: start-failure, fatal: 'yes', message.repeats: always}
  examples: ['RuntimeError: Java gateway process exited before sending its port number']

- message: host-service-failed
  role: exit
  anchor: ['] Failed creating java', '] Failed creating Java']
  regex: '(?:^|\] )Failed creating [Jj]ava(?: \S.*jvm\.dll)?$'
  set: {kind: start-failure, fatal: 'yes', os: windows}
  examples: ['[ 4120] Failed creating java C:\Java\bin\server\jvm.dll']

# Eclipse, JPype, PyJNIus and rJava, when JNI_CreateJavaVM fails.
- message: host-creation-failed
  role: exit
  anchor: [Failed to create the Java Virtual, 'Error: Unable to start JVM', 'Error: JVM failed to start', Cannot create Java virtual machine]
  regex: |-
    (?x) ^Failed\ to\ create\ the\ Java\ Virtual\ Machine\.?$ | ^RuntimeError:\ Unable\ to\ start\ JVM | ^SystemError:\ JVM\ failed\ to\ start
      | (?:^|:\ )Cannot\ create\ Java\ virtual\ machine\ \(
  set: {kind: start-failure, fatal: 'yes'}
  examples: ['RuntimeError: Unable to start JVM', 'Error in .jinit() : Cannot create Java virtual machine (-1)']

# Paketo's memory calculator, which runs before the JVM.
- message: buildpack-memory-refused
  anchor: memory regions require
  regex: '(?:^|: )(?<text>(?:fixed|non-heap|all) memory regions require \w+ which is greater than \w+ available)'
  set: {kind: start-failure, fatal: 'yes', error.message: '{text}'}
  examples: ['fixed memory regions require 610000K which is greater than 512M available for allocation: -Xss1M * 250 threads']

# Cloud Foundry's agent, which speaks before the JVM can throw its error.
- message: jvmkill-heap
  anchor: was unable to allocate memory from the heap
  regex: '(?<!["''`])Resource exhaustion event: the JVM was unable to allocate memory from the heap'
  set: {kind: out-of-memory, fatal: unknown, error.message: Java heap space}
  examples: ['Resource exhaustion event: the JVM was unable to allocate memory from the heap.']

- message: jvmkill-threads
  anchor: the JVM was unable to create a thread
  regex: '(?<!["''`])Resource exhaustion event: the JVM was unable to create a thread'
  set: {kind: out-of-memory, fatal: unknown, error.message: unable to create native thread}
  examples: ['Resource exhaustion event: the JVM was unable to create a thread.']

- message: service-finds-no-java
  anchor: 'Failed at step EXEC spawning '
  regex: 'Failed at step EXEC spawning (?<text>/\S*/bin/java: No such file or directory)'
  set: {kind: start-failure, fatal: 'yes', os: linux, error.message: '{text}', messages: host-finds-no-java}
  examples: ['ledger.service: Failed at step EXEC spawning /opt/jdk/bin/java: No such file or directory']

- message: host-lacks-support-jar
  anchor: org.jpype.jar support library
  regex: '(?:^|Error: )(?<text>(?:Can''t|Unable to) find org\.jpype\.jar support library)'
  set: {kind: start-failure, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ["RuntimeError: Can't find org.jpype.jar support library"]
