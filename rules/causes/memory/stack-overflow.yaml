# A thread's stack, on HotSpot. OpenJ9 keeps Java and native frames on separate stacks.

# The innermost repeating function that is not the JDK's, or else the innermost one.
- define: stack-recursing
  value:
    - when: {stack.cycle: {regex: '^(?!(?:javax?|jdk|sun|com\.sun)\.)(?<own>.+)'}}
      value: '{own}'
    - when: {stack.cycle: {regex: '(?<first>.+)'}}
      value: '{first}'

- define: stack-library
  value:
    - '{library.module}'
    - {when: {frame: {type: C}}, value: '{frame.module}'}

- define: stack-in-regex
  when: {any: [{stack.cycle: {glob: 'java.util.regex.*'}}, {stack.cycle: {exists: false}, java_frames: {within: 6, symbol: {regex: '^java\.util\.regex\.Pattern\$(?:Loop|Group|Branch)'}}}]}

# Log4j's API called SLF4J, which called Log4j.
- define: stack-in-log-bridge
  when:
    java_frames:
      within: 24
      symbol: {regex: 'slf4j\..*Log4jLoggerFactory\.'}
      later: {symbol: {regex: '^org\.apache\.log4j\.|SLF4JLoggerContext\.'}}

- define: stack-in-foreign-code
  when: {any: [{library.origin: [jdk, driver]}, {library.module: {exists: false}, frame: {type: C, origin: [jdk, driver]}}]}

- id: native-stack-overflow
  category: stack-overflow
  level: decisive
  confidence:
    - when: {any: [{signal: EXCEPTION_STACK_OVERFLOW}, {messages: stack-overflow-irrecoverable}, {stack.free: {le: 128k}}]}
      value: high
    - {when: {stack.below_fault: {le: 256k}}, value: high}
    - medium
  when:
    kind: [signal, stack-overflow]
    any:
      - fault.kind: stack-guard
      - signal: EXCEPTION_STACK_OVERFLOW
      - messages: stack-overflow-irrecoverable
      - {signal: [SIGSEGV, SIGBUS], siginfo.address: {exists: false}, siginfo.sent: false, stack.free: {le: 20k}}
    not:
      - jvm.family: openj9
      # The kernel's wider guard gap, which is the platform's doing.
      - {jvm.starting: true, signal: SIGBUS, os: linux}
  title:
    - The thread's stack overflowed in {stack-library}[[ ({library.symbol})]][[, called from {entry.symbol}]]
    - The thread's stack overflowed[[ in {stack-recursing|frame.name}]]
  culprit: '{stack-library|stack-recursing|caller.symbol}'
  explanation:
    - when: {stack.below_fault: {gt: 1m}}
      value: >-
        The fault is inside the stack, just below the stack pointer, where the JVM believed {stack.free}
        was still free. The system gave this thread less than the {stack.size} that the JVM assumes.
    - >-
      {stack-recursing} recursed until the[[ {stack.size}]] stack was used up, in code where the JVM
      cannot throw StackOverflowError.
    - >-
      Deep recursion or one very large frame used up the[[ {stack.size}]] stack, in code where the JVM
      cannot throw StackOverflowError.
  evidence: [signal, siginfo.address, stack.size, frame]
  remedies:
    - kind: workaround
      when: {thread.kind: compiler}
      text: Give the compiler's threads larger stacks; -Xss does not reach them.
      flags: ['-XX:CompilerThreadStackSize=16384']
    - kind: workaround
      when: {thread.kind: [vm, gc]}
      text: Give the JVM's own threads larger stacks; -Xss does not reach them.
      flags: ['-XX:VMThreadStackSize=16384']
    - kind: fix
      when: {thread.kind: native}
      text: Native code created this thread, so -Xss does not reach it. Enlarge its stack there, or with ulimit -s.
    - kind: fix
      when: {stack.below_fault: {gt: 1m}}
      text: >-
        Move the deep work to a thread that Java creates, or cut the recursion. -Xss does not enlarge a
        process's first thread; ulimit -s does.
    - kind: workaround
      when: {not: [{thread.kind: [compiler, vm, gc, native]}, {stack.below_fault: {gt: 1m}}]}
      text: Give threads larger stacks. Each thread reserves this much address space.
      flags:
        - - '-Xss{proposed.stack:option}'
          - {when: {jvm.bits: 32}, value: -Xss1m}
          - -Xss16m
    - kind: fix
      text:
        - when: {stack-in-foreign-code: true, any: [{library.origin: driver}, {frame.origin: driver}]}
          value: If it overflows at any size, update the driver, or go back to the one that worked.
        - when: {stack-in-foreign-code: true, jvm.bits: 32}
          value: Move to the latest update of a 64-bit JDK, whose threads have larger stacks.
        - when: {stack-in-foreign-code: true}
          value: If it overflows at any size, look for endless recursion in the Java frames, and update the JDK.
        - >-
          If it overflows at any size, the recursion is endless. Otherwise[[ have {stack-library}]] keep
          large buffers off the stack.
    - {product: '{library.product}', when: {library.origin: [library, agent]}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f5a282f118a, pid=7, tid=8
        # Problematic frame:
        # C  [libscan.so+0x118a]  scan+0x1a
        Stack: [0x00007f5a29100000,0x00007f5a29200000],  sp=0x00007f5a29100ff0,  free space=3k
        siginfo: si_signo: 11 (SIGSEGV), si_code: 2 (SEGV_ACCERR), si_addr: 0x00007f5a29100ff0
      - |
        #  EXCEPTION_STACK_OVERFLOW (0xc00000fd) at pc=0x569c1119, pid=21, tid=22
        # The crash happened outside the Java Virtual Machine in native code.
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f5a282f118a, pid=7, tid=8
        Stack: [0x00007f5a29100000,0x00007f5a29200000],  sp=0x00007f5a291fe000,  free space=1016k
        siginfo: si_signo: 11 (SIGSEGV), si_code: 2 (SEGV_ACCERR), si_addr: 0x00007f5a29200000
      - |
        #  SIGSEGV (0xb) at pc=0x00007f5a291fd000, pid=7, tid=8
        Stack: [0x00007f5a29100000,0x00007f5a29200000],  sp=0x00007f5a291fe000,  free space=1016k
        siginfo: si_signo: 11 (SIGSEGV), si_code: 2 (SEGV_ACCERR), si_addr: 0x00007f5a291fd000

- id: java-stack-overflow
  category: stack-overflow
  confidence: high
  when: {kind: stack-overflow, messages: [stack-overflow-fatal, stack-overflow-logged]}
  title:
    - 'StackOverflowError: {stack-recursing} recursed too deeply'
    - StackOverflowError[[ in {caller.symbol|entry.symbol}]]
  culprit: '{stack-recursing|caller.symbol}'
  explanation:
    - when: {thread.name: {glob: process reaper*}}
      value: The JDK gives this thread a tiny stack, from which glibc also takes the thread-local storage of native libraries.
    - when: {stack-in-regex: true}
      value: >-
        A regular expression that repeats a group, such as (a|b)*, recurses once for each repetition, so
        a long input uses up the thread's stack.
    - >-
      The calls went deeper than the thread's stack allows. This is a Java exception; the JVM itself did
      not crash.
  evidence: [section.console]
  remedies:
    - kind: fix
      when: {thread.name: {glob: process reaper*}}
      text: Give that thread a stack of the usual size.
      flags: [-Djdk.lang.processReaperUseDefaultStackSize=true]
    - kind: fix
      when: {not: {thread.name: {glob: process reaper*}}}
      text:
        - when: {stack-in-regex: true}
          value: Repeat a character class instead of a group, or make the repetition possessive (*+).
        - when: {stack.cycle: {glob: com.sun.tools.javac.*}}
          value: The compiler met a very long expression or chain of calls, often in generated code. Split it up.
        - when: {java_frames: {within: 12, symbol: {regex: '^(?:scala\.tools\.nsc|dotty\.tools)\.'}}}
          value: Scala's compiler recurses deeply on large case classes, long expressions and derived implicits. Raise its -Xss, or split those up.
        - when: {java_frames: {within: 12, symbol: {glob: org.apache.spark.sql.catalyst.*}}}
          value: The query's plan is too deep, as after withColumn or union in a loop. Use one select, or cut the plan with checkpoint().
        - when: {stack-in-log-bridge: true}
          value: >-
            Two logging bridges hand each call to each other, as log4j-over-slf4j and slf4j-log4j12 do. Keep only one of them on the
            class path.
        - when: {java_frames: {within: 24, symbol: {glob: com.fasterxml.jackson.databind.ser.*}}}
          value: Jackson met objects that refer to each other. Mark one side with @JsonIgnore or @JsonBackReference, or serialise a copy without it.
        - when: {java_frames: {within: 24, symbol: {glob: com.google.gson.internal.*}}}
          value: >-
            Gson met objects or types that refer to each other, often inside a field of the JDK's or a framework's class. Make that
            field transient or give it a TypeAdapter, and update Gson.
        - when: {java_frames: {within: 12, symbol: {regex: '^(?!java\.).*\.(?:hashCode|toString)$'}, later: {symbol: {regex: '^(?!java\.).*\.(?:hashCode|toString)$'}}}}
          value: Objects that refer to each other call each other's hashCode or toString. Leave the back reference out of it, also where Lombok generates it.
        - >-
          Check the recursion[[ through {stack-recursing}]] for a missing end condition or a cycle in the
          data.
    - kind: workaround
      when: {stack-in-log-bridge: false, not: {thread.name: {glob: process reaper*}}}
      text: If the recursion is deep but finite, give threads larger stacks.
      flags: [-Xss32m]
  examples:
    match:
      - {start: "Exception in thread \"main\" java.lang.StackOverflowError\n", repeat: "  at a.Tree.depth(Tree.java:4)\n", times: 5}
      - 'Caused by: java.lang.StackOverflowError: null'
    reject:
      - 'ParserTest > deepInputThrows java.lang.StackOverflowError PASSED'
      - '@Test(expected = java.lang.StackOverflowError.class)'

- id: stack-size-refused
  category: vm-runtime
  level: exact
  confidence: high
  when: {kind: start-failure, section.console: {regex: 'stack size specified is too small.* least (?<least>\d+k)'}}
  title: The JVM could not start, as the stack size (-Xss) is below its minimum of {least}
  group: stack option
  explanation: The minimum depends on the JVM's release and on the processor's page size.
  remedies:
    - kind: fix
      text: Remove the -Xss option, or raise it.
      flags: [-Xss2m]
  examples:
    match:
      - 'The Java thread stack size specified is too small. Specify at least 136k'
    reject:
      - 'Invalid thread stack size: -Xss1mb'
