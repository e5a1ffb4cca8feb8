# Crashes in the rest of the JVM: start-up, class handling, threads, safepoints.

- define: hs_boot_jar
  collect: options
  regex: '^-Xbootclasspath(?:/p)?:.*?([^/\\:;]*android[^/\\:;]*\.jar)'

- id: boot-class-path
  category: vm-runtime
  level: exact
  confidence:
    - {when: {hs_boot_jar: {exists: true}}, value: high}
    - {when: {error.message: {contains: Invalid layout}}, value: high}
    - medium
  when:
    hs_fault: true
    any:
      - error.message: {regex: 'Invalid layout of (preloaded|well-known|java\.)'}
      - all:
          - any: [{jvm.starting: true}, {error.file: [classFileParser.cpp, javaClasses.cpp]}]
          - any:
              - hs_boot_jar: {exists: true}
              - {kind: internal-error, options: {regex: '^-Xbootclasspath(/p)?:'}}
      - error.file: classFileParser.cpp
        error.message: {contains: ShouldNotReachHere}
        jvm.major: {le: 6}
        any: [{jvm.starting: true}, {thread.name: {exists: false}}]
        options.count: 0
  title:
    - The JVM cannot start with {hs_boot_jar} on its boot class path
    - The JVM cannot start with core classes that are not its own, such as those of android.jar
  culprit: '{hs_boot_jar|"boot class path"}'
  group: boot class path
  explanation: >-
    The JVM knows the exact layout of java.lang.String and a few other classes, and found foreign
    versions of them. The usual cause is an IDE that runs a main method or JUnit test of an Android
    project as a desktop program.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: >-
        Take {hs_boot_jar|"the foreign classes"} off -Xbootclasspath. In Eclipse: Run Configurations,
        Classpath, Bootstrap Entries; replace the Android entry with the JRE System Library.
    - kind: fix
      text: Run Android code on a device or an emulator, and keep plain Java in a project of its own.
  examples:
    match:
      - |
        #  Internal Error (javaClasses.cpp:129), pid=1490, tid=5891
        #  fatal error: Invalid layout of preloaded class
      - |
        #  Internal Error (classFileParser.cpp:3174), pid=58, tid=46
        #  Error: ShouldNotReachHere()
        VM Arguments:
        jvm_args: -Xbootclasspath:C:\sdk\platforms\android-8\android.jar
    reject:
      - |
        #  Internal Error (classFileParser.cpp:3494), pid=58, tid=46
        #  Error: ShouldNotReachHere()
        VM Arguments:
        jvm_args: -Xbootclasspath/a:/opt/agent/boot.jar

- id: safepoint-timeout
  category: vm-runtime
  level: decisive
  confidence: high
  when:
    format: hotspot
    any:
      - error.message: {regex: 'Safepoint sync time longer than|Handshake (operation )?timed? ?out'}
      - section.header: {contains: [sent by safepoint timeout, sent by handshake timeout]}
      - signal: SIGILL
        any: [{siginfo.sent: true}, {siginfo.code: SI_TKILL}]
        all:
          - any:
              - options: {regex: '^-XX:(\+AbortVMOnSafepointTimeout|HandshakeTimeout=)'}
              - section.events: {contains: because blocking a safepoint}
              - section.context: {contains: ['SafepointSynchronize::begin: ', 'Handshake timeout: ']}
        not: {siginfo.code: SI_USER}
  title: A safepoint timed out[[ waiting for {entry.symbol}]], and the JVM was set to abort on that
  culprit: '{entry.symbol|"safepoint timeout"}'
  explanation: >-
    A thread[[ ("{thread.name}")]] did not stop in time for a pause. The JVM killed itself on purpose,
    to show where that thread was; no instruction was illegal. Long counted loops, big array copies
    and a starved or swapping host are the usual causes.
  remedies:
    - kind: fix
      when:
        not: {frame.type: [C, V, v, j]}
        any: [{not: {jvm.gc: [g1, z, shenandoah]}}, {options: '-XX:-UseCountedLoopSafepoints'}]
      text: Have C2 poll for safepoints inside counted loops too. Tight loops get a little slower.
      flags: ['-XX:+UseCountedLoopSafepoints']
    - kind: workaround
      text: Only log the delay, or raise -XX:SafepointTimeoutDelay.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:-AbortVMOnSafepointTimeout']
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x00007f0000001000 (sent by safepoint timeout handler), pid=7, tid=8
        # Problematic frame:
        # J 20% c2 com.example.Cart.spin(I)I (26 bytes) @ 0x00007f0000001000 [0x00007f0000000f00+0x0000000000000100]
      - |
        #  SIGILL (0x4) at pc=0x00007f06900cba5f (sent by kill), pid=9973, tid=9985
        siginfo: si_signo: 4 (SIGILL), si_code: -6 (SI_TKILL), si_pid: 9973 (current process), si_uid: 0
        VM Arguments:
        jvm_args: -XX:+SafepointTimeout -XX:+AbortVMOnSafepointTimeout
    reject:
      - |
        #  SIGILL (0x4) at pc=0x00007f06900cba5f, pid=9973, tid=9985
        siginfo: si_signo: 4 (SIGILL), si_code: 2 (ILL_ILLOPN), si_addr: 0x00007f06900cba5f
        VM Arguments:
        jvm_args: -XX:+SafepointTimeout -XX:+AbortVMOnSafepointTimeout

- id: vm-operation-timeout
  category: vm-runtime
  level: exact
  confidence: high
  when: {error.message: {regex: 'VM operation took too long'}}
  title: A pause of the JVM took too long, and AbortVMOnVMOperationTimeout stopped it
  culprit: AbortVMOnVMOperationTimeout
  explanation: The JVM aborted on purpose, because a diagnostic option limits how long a pause may be.
  remedies:
    - kind: workaround
      text: Let long pauses finish, or raise -XX:AbortVMOnVMOperationTimeoutDelay.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:-AbortVMOnVMOperationTimeout']
    - kind: investigate
      text: Log the pauses to see which one is slow.
      flags: ['-Xlog:safepoint']
  examples:
    match:
      - |
        #  Internal Error (vmThread.cpp:65), pid=71, tid=80
        #  fatal error: VM operation took too long: 1012 ms (timeout: 1000 ms)
    reject:
      - |
        #  Internal Error (vmThread.cpp:565), pid=71, tid=80
        #  fatal error: Nested VM operation Verify requested by operation Exit

- id: abort-on-exception
  category: vm-runtime
  level: exact
  confidence: high
  when: {error.message: {regex: 'Saw (?<exception>[\w.$/]+)(?:: .*)?, aborting'}}
  title: The JVM aborted on {exception}, as AbortVMOnException told it to
  culprit: '{exception}'
  explanation: >-
    A diagnostic option turns this exception into a crash, even where the program would catch it.[[
    It was thrown under {entry.symbol}.]]
  remedies:
    - kind: fix
      text: Remove -XX:AbortVMOnException, or fix what throws {exception}.
  examples:
    match:
      - |
        #  Internal Error (exceptions.cpp:574), pid=7, tid=8
        #  fatal error: Saw java.lang.IllegalStateException: closed, aborting
      - |
        #  Internal Error (exceptions.cpp:541), pid=71, tid=72
        #  fatal error: Saw java.lang.NullPointerException, aborting
    reject:
      - |
        #  Internal Error (exceptions.cpp:480), pid=71, tid=72
        #  fatal error: ExceptionMark destructor expects no pending exceptions

- define: hs_bug_is_a_guess
  when: {kind: signal, bug.status: unknown}

- id: vm-known-bug
  category: vm-runtime
  level: exact
  when: {hs_in_jvm: true}
  needs_bug: true
  title: 'The JVM crashed[[ in {hs_site}]][[: {hs_failed_check}]]'
  culprit: '{hs_site}'
  group: '{bug.id}'
  explanation:
    - when: {hs_bug_is_a_guess: true}
      value: 'The place fits {bug.id}: {bug.summary}. The version does not confirm it, and earlier damage can end here too.'
    - 'The crash fits {bug.id}: {bug.summary}.'
  evidence: [frame, error.message]
  remedies:
    - use: update-for-bug
    - {use: hs-likely-trigger, when: {hs_bug_is_a_guess: true}}
    - use: hs-without-unseen-agents
    - {use: hs-find-damager, when: {hs_bug_is_a_guess: true, jvm.starting: false}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007fb83ec2bfe3, pid=547, tid=555
        # JRE version: OpenJDK Runtime Environment (11.0.9+11) (build 11.0.9+11)
        # Problematic frame:
        # V  [libjvm.so+0xc45fe3]  PackageEntry::purge_qualified_exports()+0x163
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007fb83ec2bfe3, pid=547, tid=555
        # JRE version: OpenJDK Runtime Environment (11.0.13+8) (build 11.0.13+8)
        # Problematic frame:
        # V  [libjvm.so+0xc45fe3]  PackageEntry::purge_qualified_exports()+0x163

- id: npe-message
  category: vm-runtime
  level: exact
  confidence: high
  when:
    hs_in_jvm: true
    frames: {symbol: {regex: '^(ExceptionMessageBuilder::|BytecodeUtils::get_NPE)'}, within: 6}
  title: The JVM crashed[[ in {hs_function}]] while wording a NullPointerException
  culprit: '{hs_function}'
  group: detailed message
  explanation: >-
    The JVM analyses the bytecode to say which value was null, and that analysis failed. The
    exception itself is an ordinary one.
  remedies:
    - kind: workaround
      text: Turn the detailed messages off.
      flags: ['-XX:-ShowCodeDetailsInExceptionMessages']
    - use: hs-update
  references:
    - url: https://github.com/corretto/corretto-21/issues/45
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x51c2b8]  ExceptionMessageBuilder::print_NPE_cause0(outputStream*, int, int, int, bool, char const*)+0x58
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x71c2b8]  Exceptions::new_exception(JavaThread*, Symbol*)+0x58

- id: interpreter-crash
  category: vm-runtime
  level: general
  confidence: low
  when: {hs_in_jvm: true, frame.type: j, not: {thread.state: _thread_in_native}}
  title: The interpreter crashed[[ with {signal}]] in {frame.symbol}
  culprit: '{frame.symbol}'
  group: damaged reference
  explanation: >-
    The method was not compiled, and bytecode cannot fault by itself, so it most likely met a damaged
    reference.[[ {hs_address_reading}]] The log does not show who damaged it: native code, Unsafe,
    unverified bytecode, bad RAM or a JVM bug.
  evidence: [siginfo.address]
  remedies:
    - use: hs-verify-bytecode
    - use: hs-start-bare
    - {use: hs-find-fpu-changer, when: {signal: SIGFPE, not: {os: macos}}}
    - {use: hs-find-damager, when: {note_libraries: {exists: true}}}
    - use: hs-update
    - use: hs-without-unseen-agents
    - use: hs-find-damager
    - use: hs-test-hardware
    - use: hs-verify-heap
  examples:
    match:
      - |
        # Problematic frame:
        # j  org.example.Text.escape(I)I+4
    reject:
      - |
        # Problematic frame:
        # J 2352 c1 org.example.Text.escape(I)I (315 bytes) @ 0x00007916ce3a3f34 [0x00007916ce3a3ce0+0x254]

- define: hs_vm_activity
  value:
    - when: {jvm.starting: true}
      value: while starting
    - when: {thread.kind: vm, vm_operation: [Exit, Halt]}
      value: while exiting
    - when: {thread.kind: vm}
      value: during {vm_operation}
    - under {entry.symbol}
    - on the thread "{thread.name}"

- define: hs_caller_unseen
  when:
    kind: signal
    thread.state: _thread_in_vm
    jvm.starting: false
    hs_function: {exists: false}
    entry: {exists: false}

# Every JNI function lies in the JVM's library, so an offset alone does not set them apart from the rest.
- define: hs_bare_frame
  when:
    kind: signal
    frame.type: V
    hs_function: {exists: false}
    entry: {exists: false}
    libraries: {exists: false}
    jvm.starting: false
    not: {thread.kind: [vm, service]}

- define: hs_native_call_is_likely
  when:
    hs_bare_frame: true
    frame.role: {exists: false}
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    not:
      - hs_self_built: true
      - hs_threads_failed_together: true
      - agent-at-work: {exists: true}
      - thread.name: {glob: ['JFR *', Attach Listener, Signal Dispatcher, Service Thread, Sweeper thread]}
      - options: ['-Xverify:none', -noverify]
      - section.context: {contains: -noverify were deprecated}
      - section.context: {regex: '-(?:javaagent|agentpath):(?!.*idea_rt)|^(?:Connected to the target VM|Listening for transport dt_)'}

- advice: hs-update-native-callers
  remedies:
    - kind: fix
      text: >-
        Update the libraries that use JNI or Unsafe, or go back on the one that changed last, and run once without
        profilers and other agents. Their bad calls fault inside the JVM; this option stops at the first misuse of JNI.
      flags: ['-Xcheck:jni']

# The parts of the JVM that serve compiled code, and trust what the compiler recorded.
- define: hs_serves_compiled_code
  when:
    jvm.starting: false
    any:
      - hs_function: {regex: '^(?:Deoptimization|OptoRuntime|vframeArray\w*|compiledVFrame|StackValue|CompiledIC)::|^SharedRuntime::(?:handle_|resolve_|find_callee|continuation_for_impl|compute_compiled_exc)'}
      - error.file: {glob: [deoptimization.*, vframeArray.*]}
      - error.message: {contains: [implicit exception, exception happened outside interpreter, missing exception handler, result from topLevelExceptionFilter]}

- id: vm-crash
  category: vm-runtime
  level: general
  confidence:
    - {when: {thread.kind: {exists: false}, hs_site: {exists: false}}, value: low}
    - {when: {any: [{frame.type: C}, {thread.kind: native}, {thread.state: _thread_in_native}]}, value: low}
    - {when: {frame.role: bridge}, value: low}
    - medium
  when:
    hs_in_jvm: true
    not:
      - hs_compiling: true
      - hs_collecting: true
      - hs_in_generated_code: true
      - frame.type: j
      - hs_function: {glob: Unsafe_*}
      - error.message: {contains: OutOfMemory encountered}
  title:
    - 'The JVM failed a check[[ in {hs_site}]]: {hs_failed_check}'
    - when: {hs_native_call_is_likely: true}
      value: 'The JVM crashed[[ in {hs_place}]][[ {hs_vm_activity}]], on a bad JNI or Unsafe call or by a bug of its own'
    - 'The JVM crashed[[ in {hs_place}]][[ {hs_vm_activity}]]'
  culprit: '{hs_site|suspect.module}'
  group: ['{hs_function}', '{error.file}', '{entry.symbol}', '{vm_operation}', '{frame}']
  explanation:
    - when: {hs_self_built: true}
      value: >-
        The failure is in the JVM's own code, and this JVM ({jvm.version}) looks built from source.
        Suspect changes made to it first.
    - when: {jvm.starting: true}
      value: >-
        The JVM failed before it ran any of the program. Suspect its options, agents, installation and
        host, not the application.
    - when: {thread.kind: {exists: false}, hs_site: {exists: false}}
      value: >-
        The input names neither a function nor a thread. The cause may be a JVM bug, a bad call or earlier
        damage by native code, Unsafe or an agent, or more rarely faulty hardware. The whole hs_err file narrows it down.
    - when: {hs_caller_unseen: true}
      value: >-
        A Java thread had called into the JVM, and the input does not show how. A bad JNI or Unsafe call ends like
        this, and so does a JVM bug.[[ {hs_address_reading}]]
    - when: {error.message: {contains: caught unhandled signal}}
      value: The Zero interpreter reports every fault in these words, so it may lie in the JVM or in a native library.
    - when: {error.message: {contains: exception happened outside interpreter}}
      value: >-
        One of the JVM's generated stubs used a null pointer. It was given a damaged reference or a bad
        Unsafe address, or its caller was miscompiled; the log does not tell which.
    - >-
      The failure is in the JVM's own code: a JVM bug, unless native code, Unsafe, an agent or bad RAM
      damaged its data earlier.[[ {hs_address_reading}]]
  evidence: [frame, error.file, siginfo.address]
  remedies:
    - kind: fix
      when: {signal: [SIGFPE, EXCEPTION_INT_DIVIDE_BY_ZERO], hs_function: {glob: 'VM_Version::*'}}
      text: >-
        In a virtual machine, pass the host's processor model through, or change its cores and threads per socket. The JVM
        divided by a count that the processor gave as 0.
    - use: hs-start-bare
    - kind: investigate
      when: {arch: aarch64, options.count: 0, hs_function: {glob: 'Dictionary::find*'}}
      text: If Datadog's agent is attached, turn off its native profiler, which is known to cause this.
      env: {DD_PROFILING_DDPROF_ENABLED: 'false'}
    - use: hs-likely-trigger
    # The JVM's own code is the same on every run, so this instruction was changed in memory or on disk.
    - kind: investigate
      when: {hs_illegal_instruction: true, frame.type: V, os: linux, jvm.starting: false, fault.instruction: {exists: false}}
      text: If this JDK has run here before, its code was damaged. Reinstall it, and test the RAM (memtest86+).
    - use: hs-verify-bytecode
    # A JVM bug seldom strikes in a program's first moments.
    - {use: hs-find-damager, when: {hs_caller_unseen: true, uptime: {lt: 2}}}
    - {use: hs-update-native-callers, when: {hs_native_call_is_likely: true, not: {hs_caller_unseen: true, uptime: {lt: 2}}}}
    - use: hs-update
    - use: hs-without-unseen-agents
    - {use: hs-without-c2, when: {hs_serves_compiled_code: true}}
    - {use: hs-update-native-callers, when: {hs_bare_frame: true, not: {hs_caller_unseen: true, uptime: {lt: 2}}}}
    - use: hs-find-damager
      when:
        jvm.starting: false
        hs_bare_frame: false
        hs_system_refusal: {exists: false}
        any: [{libraries: {exists: false}}, {note_libraries: {exists: true}}]
    - use: resolve-suspect
    - {use: hs-test-hardware, when: {jvm.starting: false}}
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x910a10]  SymbolTable::lookup_shared(char const*, int, unsigned int)+0x44
      - |
        #  Internal Error (synchronizer.cpp:1429), pid=71, tid=72
        #  guarantee(mid->header()->is_neutral()) failed: invariant
    reject:
      - |
        # Problematic frame:
        # C  [libledger.so+0x7a4]  journal_append+0x18
      - |
        #  Internal Error (debug.cpp:368), pid=71, tid=72
        #  fatal error: OutOfMemory encountered: Java heap space
      - |
        # Problematic frame:
        # V  [libjvm.so+0xe8a0f4]  Unsafe_GetLong+0x74
