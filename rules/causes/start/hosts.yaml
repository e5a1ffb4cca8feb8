# A script, binding or native launcher that could not get a JVM.

- id: java-not-found
  category: missing-library
  confidence: [{when: {messages: host-finds-no-jvm}, value: high}, medium]
  when: {kind: start-failure, messages: [host-finds-no-java, host-finds-no-jvm]}
  title: 'No usable Java was found: {error.message}'
  culprit:
    - {when: {error.message: {regex: '(?<file>(?:libjli|(?:lib)?jvm)\.(?:so|dll|dylib))'}}, value: '{file}'}
    - {when: {error.message: {regex: '^(?<path>/\S+):'}}, value: '{path}'}
    - JAVA_HOME
  group: no java
  explanation: No JVM ran. Services, IDEs, notebooks and sudo do not see the variables of a login shell.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {regex: '^JVM mismatch|^JVM DLL not found'}}
          value: Point JAVA_HOME at a JDK of Python's own architecture (32-bit or 64-bit; on a Mac, arm64 or x86_64).
        - when: {error.message: {glob: Unable to locate a Java*}}
          value: Install a JDK. If one is there, as from Homebrew, set JAVA_HOME to it or link it into /Library/Java/JavaVirtualMachines.
        - when: {error.message: {contains: Registry}}
          value: Install a JDK of R's own architecture (64-bit for a 64-bit R), or name one with Sys.setenv(JAVA_HOME = ...).
        - when: {error.message: {glob: No Java virtual*}}
          value: Install a JDK, and name it with -vm in the .ini file beside the program, above -vmargs.
        - when: {error.message: {regex: 'invalid directory|not defined correctly'}}
          value: Set JAVA_HOME to the folder of an installed JDK that holds bin/java, with no /bin, quotes or semicolon at its end.
        - when: {error.message: {glob: /*}}
          value: >-
            Correct JAVA_HOME or that path; an update may have moved the JDK. If the file is there, its loader is not:
            use a musl build on Alpine, or else a glibc image, for this processor.
        - Install a JDK, set JAVA_HOME to it and put its bin folder on PATH, where this program is started.
  examples:
    match:
      - 'sh: 1: java: not found'
      - 'jpype._jvmfinder.JVMNotFoundException: No JVM shared library file (jvm.dll) found. Try setting up JAVA_HOME.'
      - |
        /opt/spark/bin/spark-class: line 71: /opt/jdk8/bin/java: No such file or directory
        RuntimeError: Java gateway process exited before sending its port number
    reject: ['cat: src/Main.java: No such file or directory', 'ls: /srv/src/main/java: No such file or directory']

- id: java-not-permitted
  category: platform
  when: {messages: launcher-not-permitted}
  title: 'The system would not run java: {error.message}'
  culprit: the java binary's permissions
  explanation: No JVM ran.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {contains: not permitted}}
          value: If java was given capabilities (getcap shows them), grant those to the container or service, or remove them with setcap -r.
        - Make it executable (chmod +x), let this user enter its folders, and keep the JDK off a file system that is mounted noexec.
  examples:
    match: ['exec /usr/bin/java: operation not permitted']
    reject: ['exec /usr/bin/java: exec format error']

- id: host-could-not-start-jvm
  category: unknown
  confidence: low
  when:
    kind: start-failure
    messages: [host-jpackage-failed, host-pyspark-failed, host-service-failed, host-creation-failed]
    start-reason: {exists: false}
  title:
    - {when: {messages: host-jpackage-failed}, value: "A packaged program's launcher (jpackage) failed, and does not say why"}
    - {when: {messages: host-pyspark-failed}, value: PySpark's JVM did not start; this log does not say why}
    - {when: {messages: host-service-failed}, value: The Windows service (procrun) could not load or start its JVM}
    - The program that hosts the JVM could not create it; this log does not say why
  explanation:
    - when: {messages: host-jpackage-failed}
      value: It says this whenever the program ends with an error, most often an exception in its main method.
    - The JVM prints its reason on the host's standard output or error.
  evidence: [messages]
  remedies:
    - kind: investigate
      when: {messages: host-jpackage-failed}
      text: Start it from a terminal to see the exception. On Windows, package it with --win-console, or run its jar with java.
    - kind: fix
      text:
        - when: {messages: host-jpackage-failed}
          value: If a class of the JDK is missing, add its module to the bundled runtime with --add-modules.
        - when: {messages: host-pyspark-failed}
          value: >-
            Install a JDK that this Spark supports, and set JAVA_HOME to it where Python starts, on Windows by a path without
            blanks. Unset PYSPARK_SUBMIT_ARGS, or end it with pyspark-shell.
        - when: {messages: host-service-failed}
          value: >-
            In the service's Java tab, name the jvm.dll of an installed JDK, 64-bit for a 64-bit service, and put that JDK's bin
            folder on PATH.
        - Remove any option that this JDK refuses, lower -Xmx, and point the host at a JDK of its own architecture.
    - kind: investigate
      when: {messages: [host-pyspark-failed, host-creation-failed]}
      text: Start it from a terminal, where the JVM's reason shows.
  examples:
    match:
      - Failed to launch JVM
      - 'Exception: Java gateway process exited before sending the driver its port number'
    reject:
      - |
        Unrecognized VM option 'UseConcMarkSweepGC'
        RuntimeError: Unable to start JVM
      - |
        java.lang.UnsupportedClassVersionError: org/acme/Main has been compiled by a more recent version of the Java Runtime (class file version 61.0)
        RuntimeError: Java gateway process exited before sending its port number

- id: buildpack-memory-refused
  category: native-memory
  level: exact
  confidence: high
  when: {messages: buildpack-memory-refused}
  title: 'The buildpack would not start the JVM: {error.message}'
  culprit: the buildpack's memory calculator
  group: buildpack
  explanation: It sets aside the code cache, Metaspace and the threads' stacks first, and gives the heap what is left of the container's limit.
  remedies:
    - {kind: fix, text: "Raise the container's memory limit, or remove an -Xmx that does not fit in it."}
    - kind: workaround
      text: Set less aside, with a lower BPL_JVM_THREAD_COUNT, and a smaller -Xss and -XX:ReservedCodeCacheSize in JAVA_TOOL_OPTIONS.
  examples:
    match: ['fixed memory regions require 610000K which is greater than 512M available for allocation']
    reject: ['Calculated JVM Memory Configuration: -Xmx400M']

- id: jpype-without-its-jar
  category: missing-library
  confidence: high
  when: {messages: host-lacks-support-jar}
  title: JPype cannot find its own org.jpype.jar
  culprit: org.jpype.jar
  explanation: The jar belongs beside the jpype folder, and not in it, so tools that pack or copy a Python program tend to leave it out.
  evidence: [messages]
  remedies:
    - kind: fix
      text: In a packed program, add org.jpype.jar to the top folder (PyInstaller's --add-data). Otherwise install JPype1 again.
    - {kind: fix, text: 'If the jar is there, move Python''s environment to a path of ASCII characters, or update JPype1.'}
  examples:
    match: ['RuntimeError: Unable to find org.jpype.jar support library at /srv/env/org.jpype.jar']
    reject: ['    f"Unable to find org.jpype.jar support library at {path}")']
