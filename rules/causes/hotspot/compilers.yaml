# Crashes inside C1 and JVMCI compilers, and compilations that an option made fatal.

# An allocator that fails on a compiler thread may only have found another's damage. So may a function in a
# banner, which shows neither the method nor the stack.
- define: hs_compiler_is_certain
  when:
    not: {frame.role: allocator}
    any: [{thread.kind: compiler}, {compile.method: {exists: true}}, {hs_function: {exists: true}, frames.count: {gt: 1}}]

# The compilers keep their graphs in malloc's heap, beside the buffers of every native library.
- advice: hs-compiler-as-victim
  when: {kind: signal, not: [{bug.status: affected}, {libraries: {exists: true}, note_libraries: {exists: false}}]}
  remedies:
    - kind: investigate
      text: >-
        If the crash then moves elsewhere, a native library[[ ({note_libraries})]] is overwriting the compiler's memory.
        Update each, or switch it to its plain Java version.

- define: hs_field_too_big
  when: {error.message: {contains: Field too big for insn}}

- id: compilation-made-fatal
  category: jit-compiler
  level: exact
  confidence: high
  when:
    kind: internal-error
    error.message: {regex: 'Not compilable at tier|Hit MemLimit|COMPILE SKIPPED'}
  title:
    - when: {error.message: {contains: MemLimit}}
      value: 'Compiling {compile.method|"a method"} went over its MemLimit, which was set to crash'
    - >-
      {compile.compiler|"The compiler"} gave up on {compile.method|"a method"}, and
      AbortVMOnCompilationFailure stopped the JVM
  culprit: '{compile.method}'
  explanation: >-
    The JVM normally drops such a compilation and carries on. It aborted only because a diagnostic
    option told it to.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {contains: MemLimit}}
          value: Raise the limit in -XX:CompileCommand=MemLimit, or take "~crash" off it.
        - Remove -XX:+AbortVMOnCompilationFailure, unless you are testing the compiler.
    - use: hs-exclude-compiled-method
    - {use: hs-without-c2, when: {hs_compiler: C2}}
  examples:
    match:
      - |
        #  Internal Error (compileBroker.cpp:2177), pid=519, tid=532
        #  fatal error: Not compilable at tier 4: out of nodes parsing method
    reject:
      - |
        #  Internal Error (loopnode.hpp:834), pid=519, tid=532
        #  guarantee(n != NULL) failed: No Node

- id: c1-crash
  category: jit-compiler
  level: general
  confidence:
    - {when: {hs_compiler_is_certain: true}, value: high}
    - medium
  when: {hs_compiling: true, hs_compiler: C1}
  title: '{hs_compile_title}'
  culprit: '{compile.method|hs_site}'
  explanation:
    - when: {hs_field_too_big: true}
      value: >-
        C1 produced an offset that does not fit its AArch64 instruction ("Field too big for insn").
        Very large methods set this JVM bug off.
    - >-
      The quick compiler failed[[ a check ("{hs_failed_check}")]] on its own thread; the method was
      not running. If it is always this method, that is a JVM bug; if the place changes from crash to
      crash, suspect bad RAM or a native library.
  evidence: [frame, error.message]
  remedies:
    # These steps read the bytecode, and trust it.
    - {use: hs-verify-bytecode, when: {hs_function: {regex: '^(GraphBuilder|BlockListBuilder|ValueStack)::'}}}
    - use: hs-update-or-go-back
    - use: hs-exclude-compiled-method
    - use: hs-without-c1
    - use: hs-compiler-as-victim
    - kind: fix
      when: {hs_field_too_big: true}
      text: Split {compile.method|"the method"} into smaller methods.
    - use: hs-replay
    - use: hs-test-hardware
    - use: resolve-suspect
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x53a6e1]  LinearScan::resolve_exception_edge(XHandler*, int, MoveResolver&)+0x2a1
      - |
        #  Internal Error (assembler_aarch64.hpp:267), pid=12, tid=25
        #  guarantee(val < (1ULL << nbits)) failed: Field too big for insn
        Current thread (0x0000ffff801f7df0):  JavaThread "C1 CompilerThread0" daemon [_thread_in_native, id=25, stack(0x0000ffff846b7000,0x0000ffff848b5000)]
    reject:
      - |
        # Problematic frame:
        # J 2352 c1 org.example.Text.escape(I)I (315 bytes) @ 0x00007916ce3a3f34 [0x00007916ce3a3ce0+0x254]
      - |
        # Problematic frame:
        # V  [libjvm.so+0x56b010]  Runtime1::monitorenter(JavaThread*, oopDesc*, BasicObjectLock*)+0x30

- id: jvmci-crash
  category: jit-compiler
  level: general
  confidence: medium
  when: {hs_compiling: true, hs_compiler: JVMCI}
  title: The Graal (JVMCI) compiler failed[[ while compiling {compile.method}]][[, in {hs_site}]]
  culprit: '{compile.method|hs_site}'
  explanation: >-
    The failure[[ ("{hs_failed_check}")]] is on a JVMCI compiler thread. This compiler calls into
    Java code, so a full heap can stop it as well as a bug can.
  evidence: [frame, error.message]
  remedies:
    - use: hs-update
    - {use: hs-exclude-compiled-method, when: {not: {error.message: {contains: [in JVMCI, JVMCI shared library]}}}}
    - kind: workaround
      text: Compile with C2 instead of Graal. Truffle languages get much slower.
      flags: ['-XX:+UnlockExperimentalVMOptions', '-XX:-UseJVMCICompiler']
  examples:
    match:
      - |
        #  Internal Error (jvmciRuntime.cpp:1609), pid=29, tid=44
        #  fatal error: Fatal exception in JVMCI: Exception during JVMCI compiler initialization
        Current thread (0x00007f5000000a10):  JavaThread "JVMCI-native CompilerThread0" daemon [_thread_in_vm, id=44, stack(0x00007f5100000000,0x00007f5100200000)]
    reject:
      - |
        # Problematic frame:
        # J 812 jvmci org.example.Text.escape(I)I (315 bytes) @ 0x00007916ce3a3f34 [0x00007916ce3a3ce0+0x254]

- id: compiler-crash
  category: jit-compiler
  level: general
  confidence:
    - {when: {thread.kind: compiler, hs_compiler_is_certain: true}, value: high}
    - medium
  when: {hs_compiling: true, hs_compiler: The JIT compiler}
  title: '{hs_compile_title}'
  culprit: '{compile.method|hs_site}'
  explanation: >-
    The JVM failed[[ a check ("{hs_failed_check}")]] while compiling; the input does not say with
    which compiler. If it is always the same method, that is a JVM bug.
  evidence: [frame, error.message]
  remedies:
    - use: hs-update-for-candidate
    - use: hs-exclude-compiled-method
    - kind: workaround
      when: {hs_field_too_big: true}
      text: If the compiler is C1, which very large methods trip, compile with C2 alone.
      flags: ['-XX:-TieredCompilation']
      complete: false
    - kind: workaround
      text: If the compiler is C2, compile with C1 alone. Hot code may run at half the speed or less.
      flags: ['-XX:TieredStopAtLevel=1']
      complete: false
    - use: hs-compiler-as-victim
    - use: hs-test-hardware
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x3a1b20]  ciObjectFactory::get_metadata(Metadata*)+0x50
      - |
        # Problematic frame:
        # V  [jvm.dll+0x4b2e10]
        # Compiler replay data is saved as:
        # C:\work\replay_pid3720.log
    reject:
      - |
        # Problematic frame:
        # V  [jvm.dll+0x4b2e10]

- advice: jvmci-library-not-loaded
  place: first
  when:
    any:
      - error.message: {contains: Unable to load JVMCI shared library}
      - {kind: start-failure, start-reason: {contains: Unable to load JVMCI shared library}}
  remedies:
    - kind: fix
      text: >-
        Use a GraalVM whose libgraal (the library jvmcicompiler) is present and fits this system, or remove
        -XX:+UseJVMCINativeLibrary and -XX:+UseJVMCICompiler.
