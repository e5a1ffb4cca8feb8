# Failures that the JVM, or a runtime around it, tells in a line or two.

- define: jni-misuse-remedy
  value:
    - when: {section.console: {regex: 'native method: .*(?:RegisterNatives|FindClass|Get\w*(?:Method|Field)ID|(?i:(?:unable to|could not|can.?t|cannot|failed to) (?:find|register)))'}}
      value: >-
        The native library looked for a Java class or member that is not there. Use the version of the library
        that matches its jar, and keep shrinkers and shading from renaming those classes.
    - when: {section.console: {regex: 'Thread\[(?:#\d+,)?(?<worker>[^],]*(?i:worker|executor|pool)[^],]*),.*No context is current'}}
      value: >-
        Call OpenGL only on the thread that has the context, and not on "{worker}". Fix, update or remove the mod or library
        that makes the call there.
    - when: {section.console: {contains: No context is current}}
      value: >-
        Make the OpenGL context current and call GL.createCapabilities() on this thread first, and call only
        functions that the context's version has.
    - when: {section.console: {contains: JNIEnv}}
      value: A JNIEnv belongs to one thread. Keep the JavaVM instead, and call AttachCurrentThread on each native thread.
    - when: {section.console: {regex: '(?i)\bref\b|reference|null (?:object|class)|class argument'}}
      value: >-
        Check each result of FindClass and its kin for null, and use NewGlobalRef for a reference
        that outlives the call.
    - when: {section.console: {contains: exception}}
      value: Call ExceptionCheck after each JNI call that can throw, and return if it did.
    - when: {section.console: {contains: local refs}}
      value: Call DeleteLocalRef in loops, or EnsureLocalCapacity first.
    - Remove the condition that the message names, or update the library that makes the call.

- id: jni-fatal-error
  category: native-library
  confidence: high
  when: {format: console, messages: jni-fatal, not: {section.console: {regex: 'native method: (?:processing of -javaagent failed|JDWP )'}}}
  title:
    - when: {native-loading: true, section.console: {regex: 'FATAL ERROR in native method: (?<reason>.+)'}}
      value: 'A native library stopped the JVM while it was being loaded[[ by {caller}]]: {reason}'
    - when: {section.console: {regex: 'FATAL ERROR in native method: (?<reason>.+)'}}
      value: 'Native code[[ under {entry}]] was stopped by the JVM: {reason}'
    - 'Native code[[ under {entry}]] was stopped by the JVM: {error.message}'
  culprit: [{when: {native-loading: true}, value: '{caller}'}, '{entry}']
  group: '{entry|error.message|"jni"}'
  explanation:
    - {when: {section.console: {contains: No context is current}}, value: LWJGL stops the JVM when an OpenGL function is not there to call.}
    - >-
      Either -Xcheck:jni caught a misuse of JNI, which unchecked would crash later or damage the
      heap, or the code called FatalError itself.
  remedies:
    - {kind: fix, text: '{jni-misuse-remedy}'}
  examples:
    match:
      - |
        FATAL ERROR in native method: Bad global or local ref passed to JNI
            at db.Session.connect(Native Method)
    reject: ['expects FATAL ERROR in native method: Bad global or local ref']

- id: agent-failed
  category: jdk-library
  level: exact
  confidence: medium
  when:
    messages: jni-fatal
    section.console: {regex: 'native method: (?<reason>(?:processing of -javaagent failed|JDWP ).*)'}
  title:
    - when: {section.context: {regex: '(?<thrown>(?:Bind|FileNotFound|NoSuchFile)Exception: .+)'}}
      value: 'An agent stopped the JVM: {reason} ({thrown})'
    - 'An agent stopped the JVM: {reason}'
  culprit:
    - {when: {reason: {glob: JDWP*}}, value: jdwp}
    - -javaagent ({agent-at-work})
    - -javaagent
  explanation:
    - when: {section.context: {regex: '(?:Bind|FileNotFound|NoSuchFile)Exception'}}
      value: The program itself did not run. Despite the words "native method", no native code is at fault.
    - The lines before this message give the agent's reason.
  remedies:
    - product: '{agent-at-work|attached-agents}'
    - kind: fix
      text:
        - when: {reason: {contains: TRANSPORT_LOAD}}
          value: >-
            The agent cannot load its transport library. Write transport=dt_socket, use a whole JDK, and take other JDKs off PATH
            and the library path.
        - {when: {reason: {regex: '^JDWP.*(?i:transport)'}}, value: 'Free or change the debugger''s port, or remove -agentlib:jdwp.'}
        - when: {reason: {glob: JDWP*}}
          value: Update the JDK, or run without the debugger (-agentlib:jdwp). Only its agent failed, not the program.
        - when: {section.context: {regex: 'BindException|Address already in use'}}
          value: >-
            The agent's port is taken. Choose another port, and keep tools and stop scripts from inheriting the
            server's -javaagent option.
        - when: {section.context: {regex: '(?:FileNotFound|NoSuchFile)Exception: (?<file>\S+)'}}
          value: The agent cannot open {file}. Correct that path in its arguments, or the file's permissions.
        - when: {section.context: {contains: jdk.internal.platform.}}
          value: The JDK failed to read the container's limits for the agent. Update the JDK, or run with -XX:-UseContainerSupport.
        - when: {section.context: {contains: find class on InstrumentationImpl}}
          value: >-
            This JVM runs without the java.instrument module, as the JDK's tools and many jlink images do. Add
            it with --add-modules java.instrument, or keep the agent away from this program.
        - Update the agent to a release that supports this JDK, or remove its -javaagent option.
  examples:
    match: ['FATAL ERROR in native method: processing of -javaagent failed, processJavaStart failed']
    reject: ['FATAL ERROR in native method: Using JNIEnv in the wrong thread']

- id: jni-warning
  category: native-library
  level: general
  confidence: medium
  when:
    kind: warning
    fatal: 'no'
    section.console: {regex: '^WARNING(?: in native method)?: (?<reason>.+)'}
  title: '-Xcheck:jni warned about native code[[ under {entry}]]: {reason}'
  culprit: '{entry}'
  explanation: The JVM went on. Such code is careless with JNI, and may crash when a call fails.
  remedies:
    - {kind: fix, text: '{jni-misuse-remedy}'}
  examples:
    match: ['WARNING in native method: JNI call made with exception pending']
    reject: ['WARNING: A restricted method in java.lang.System has been called']

# A library's own wrapper of Unsafe is on top, and nothing in the stack speaks of a file.
- define: unsafe-fault-without-file
  when:
    caller.symbol: {regex: '(?:Unsafe|Platform)\w*\.(?:get|put)(?:Short|Char|Int|Long|Float|Double)'}
    not: {java_frames: {symbol: {regex: '(?i)mmap|mapped|file|chronicle|segment'}}}

- id: mapped-file-internal-error
  category: mapped-file
  confidence: [{when: {unsafe-fault-without-file: true}, value: medium}, high]
  when: {format: console, messages: unsafe-fault}
  title:
    - {when: {unsafe-fault-without-file: true}, value: 'An Unsafe access near {caller} faulted, on a mapped file or a misaligned address'}
    - 'A mapped file could not be read or written[[, near {caller}]]'
  culprit: '{caller}'
  explanation: >-
    The JVM turned a SIGBUS into this InternalError: the file shrank, its file system is full, or
    the disk failed. The error is thrown late, so the frames may be innocent.
  remedies:
    - kind: fix
      when: {unsafe-fault-without-file: true}
      text: >-
        On a processor that needs aligned addresses (SPARC, Itanium, 32-bit ARM), update or correct the library,
        whose access was not aligned. Elsewhere a mapped file is the cause.
    - kind: fix
      text: Free or enlarge the disk space under the mapped files, /dev/shm and Docker's disk included.
      command: df -h
    - kind: fix
      text: Do not truncate or rewrite a file while it is mapped; write a new one and rename it.
    - kind: investigate
      text: Look for I/O errors in the kernel's log.
      command: dmesg -T
  examples:
    match: ['java.lang.InternalError: a fault occurred in a recent unsafe memory access operation in compiled Java code']
    reject: ['java.lang.InternalError: Malformed class name']

- id: filler-object-exposed
  category: gc
  confidence: high
  when: {format: console, messages: filler-object}
  title: Java code met the collector's FillerArray where a live object should be
  culprit: G1 (jdk.internal.vm.FillerArray)
  explanation: >-
    The collector freed an object that was still in use. G1 does so under memory pressure in JDK 22
    and 22.0.1. The code in the stack trace is not at fault.
  remedies:
    - {kind: fix, text: 'Update to JDK 22.0.2 or later, which fixes JDK-8329528.'}
    - kind: workaround
      text: On JDK 22 and 22.0.1, keep G1 away from the faulty path.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:G1NumCollectionsKeepPinned=10000000']
  examples:
    match: ['java.lang.ClassCastException: class Ljdk.internal.vm.FillerArray; cannot be cast to class java.lang.String']
    reject: ['   7:  1204  9437184  Ljdk.internal.vm.FillerArray; (java.base@22)']

- id: r-stack-limit
  category: stack-overflow
  confidence: medium
  when: {format: console, messages: r-stack-limit}
  title: R ran out of C stack, which a JVM started by rJava shrinks
  culprit: rJava
  explanation: >-
    On Linux the JVM puts guard pages into the stack of the thread that starts it. Without rJava,
    this message means deep recursion in R.
  remedies:
    - {kind: fix, text: 'Update rJava, which now keeps the JVM from shrinking the stack.'}
    - {kind: workaround, text: 'Before loading rJava, set options(java.parameters = "-Xss8m").'}
  references:
    - url: https://github.com/s-u/rJava/pull/102
  examples:
    match: ['Error: C stack usage  7970068 is too close to the limit', 'Error: segfault from C stack overflow']
    reject: ['Disk usage is too close to the limit']

- id: ucx-decimal-comma
  category: native-library
  level: exact
  confidence: medium
  when: {messages: ucx-bad-number}
  title: UCX cannot read its own settings in a locale with a decimal comma
  culprit: libucs (UCX)
  explanation: The JVM adopts the user's locale, in which UCX then fails to parse numbers such as 0.06.
  remedies:
    - {kind: fix, text: Use the C locale for numbers., env: {LC_NUMERIC: C}}
  references:
    - url: https://github.com/openucx/ucx/issues/6406
  examples:
    match: ["[1614.1] [n:7:0] parser.c:1039 UCX  ERROR Invalid value for MEM_REG_GROWTH: '0.06ns'. Expected: time value"]
    reject: ["[1614.1] [n:7:0] parser.c:1039 UCX  ERROR Invalid value for TLS: 'fast'."]

- id: descriptor-table-too-large
  category: resource-limit
  confidence: high
  when: {messages: start-descriptor-table}
  title: The limit on open files is too high for this JDK, which allocates a table of that size
  explanation: >-
    Some Docker and systemd set-ups allow about a billion open files, and older JDKs allocate an
    entry for each. The machine is not short of memory.
  remedies:
    - kind: fix
      text: Lower the hard limit, with ulimit -n 65536 or docker run --ulimit nofile=65536:65536.
    - {kind: fix, text: Update the JDK.}
  references:
    - url: https://github.com/oracle/docker-images/issues/2486
  examples:
    match: ['library initialization failed - unable to allocate file descriptor table - out of memoryAborted (core dumped)']
    reject: ['fixes "library initialization failed - unable to allocate file descriptor table"']

- id: descriptor-limit-unread
  category: platform
  when: {messages: start-descriptor-limit-unread}
  title: The system would not tell the JDK its limit on open files
  explanation: The call, getrlimit, fails only where the kernel or a sandbox lacks or forbids the form that this C library uses.
  remedies:
    - {kind: fix, text: 'Use a JDK and glibc that are built for this kernel, or update the kernel. In a sandbox, allow prlimit64.'}
  examples:
    match: ['library initialization failed - unable to get max # of allocated fds']
    reject: ['library initialization failed - unable to allocate file descriptor table - out of memory']

- id: library-needs-cpu-feature
  category: platform
  level: exact
  confidence: high
  when:
    messages: cpu-feature-absent
    section.console: {regex: 'The (?<name>\w+) library was compiled to use (?<feature>\S+)'}
  title: '{name} is built for {feature}, which this processor lacks'
  culprit: '{name}'
  explanation: The library checked the processor and aborted. A virtual machine or an emulator may hide the feature.
  remedies:
    - {kind: fix, text: 'Use a build of {name} without {feature}, or a machine that has it.'}
  examples:
    match: ["F cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine."]
    reject: ["W cpu_feature_guard.cc:45] The TensorFlow library wasn't compiled to use AVX instructions, but these are available on your machine"]

- id: rosetta-failed
  category: platform
  level: exact
  confidence: medium
  when: {messages: rosetta-failed}
  title: 'Rosetta, which emulates x86_64 on Apple silicon, failed[[: {error.message}]]'
  culprit: Rosetta
  group: rosetta
  explanation: The message is the emulator's own, and not the JVM's.
  remedies:
    - {kind: fix, text: 'Use a JDK and an image for arm64, such as with docker run --platform linux/arm64.'}
    - {kind: workaround, text: 'Update macOS and Docker Desktop, or turn off Rosetta in its settings.'}
  examples:
    match: ['assertion failed [result.value != EEXIST]: VmTracker attempted to allocate existing mapping']
    reject: ['assertion failed [3 of 4 checks]']
