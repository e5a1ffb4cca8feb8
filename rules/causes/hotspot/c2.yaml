# Crashes inside C2, the optimising compiler.

- define: hs_c2
  when: {hs_compiling: true, hs_compiler: C2}

- define: hs_osr_remark
  when: {compile.osr: true}
  value: >-
    The % marks on-stack replacement (OSR): a compile that enters a running loop, so calling the
    method in a test may not repeat it.

- advice: hs-c2-phase-off
  remedies:
    - kind: workaround
      when: {frames: {symbol: {regex: '^(SuperWord|SWPointer|VPointer|VTransform)'}, within: 12}}
      text: Turn off the vectoriser, where it failed. Loops over arrays get slower.
      flags: ['-XX:-UseSuperWord']
    - kind: workaround
      when: {frames: {symbol: {glob: 'PhaseStringOpts::*'}, within: 12}}
      text: Turn off the optimisation of string concatenation, where it failed.
      flags: ['-XX:-OptimizeStringConcat']
    - kind: workaround
      when: {hs_merges_allocations: true}
      text: Turn off the reduction of allocation merges. A few more objects get allocated.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:-ReduceAllocationMerges']
    - kind: workaround
      when:
        hs_merges_allocations: false
        frames: {symbol: {glob: 'ConnectionGraph::*'}, within: 12}
      text: Turn off escape analysis, where it failed. More objects get allocated.
      flags: ['-XX:-DoEscapeAnalysis']
    - kind: workaround
      when: {frames: {symbol: {regex: '^PhaseIdealLoop::(split_if|do_split_if|identical_back)'}}}
      text: Turn off the split-if optimisation, where it failed.
      flags: ['-XX:-SplitIfBlocks']

- define: hs_merges_allocations
  when:
    any:
      - frames:
          symbol: {regex: '^ConnectionGraph::(specialize_c|reduce_phi|can_reduce_)'}
          within: 12
      # Microsoft's builds have had it since their update of October 2022.
      - {jvm.major: 17, jvm.version: {ge: 17.0.5, le: 17.0.8.1}, jvm.name: {contains: Microsoft}}

- id: c2-loop-opts
  category: jit-compiler
  level: exact
  confidence: [{when: {any: [{hs_compiler_is_certain: true}, {bug.status: affected}]}, value: high}, medium]
  when:
    hs_c2: true
    frames: {symbol: {glob: 'PhaseIdealLoop::build_loop_late*'}, within: 6}
  title: '{hs_compile_title}'
  culprit: '{compile.method|hs_function}'
  explanation: >-
    The loop optimiser found its graph broken by an earlier step. That is a JVM bug, not a bug in
    the method, and many unrelated bugs end in this frame.[[ {hs_osr_remark}]]
  remedies:
    - use: hs-update-for-candidate
    - use: hs-exclude-compiled-method
    - {use: hs-without-c2, when: {compile.method: {exists: false}}}
    - use: hs-replay
    - kind: workaround
      when: {compile.osr: true}
      text: Turn off on-stack replacement. A long loop then stays interpreted until its next call.
      flags: ['-XX:-UseOnStackReplacement']
    - {use: hs-without-c2, when: {compile.method: {exists: true}}}
    - kind: investigate
      text: >-
        To reproduce it, see whether a run that survives compiles the method in the same way (% for
        OSR) and with the same inlining. Both depend on the profile.
      flags: ['-XX:+PrintCompilation', '-XX:+UnlockDiagnosticVMOptions', '-XX:+PrintInlining']
  references:
    - url: https://github.com/openjdk/jdk/pull/16375
      summary: from 21.0.2, one common path gives up the compilation instead (JDK-8318889)
  examples:
    match:
      - |
        Current CompileTask:
        C2:687410906   66 %           org.example.Paths::canonical @ 26 (633 bytes)

        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x6835b4]  PhaseIdealLoop::build_loop_late_post(Node*)+0x154
      - |
        # Problematic frame:
        # V  [libjvm.so+0xad5113]  PhaseIdealLoop::build_loop_late_post_work(Node*, bool)+0xe3
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0xad1020]  PhaseIdealLoop::build_loop_early(VectorSet&, Node_List&)+0x90

- id: c2-known-bug
  category: jit-compiler
  level: exact
  confidence: [{when: {any: [{hs_compiler_is_certain: true}, {bug.status: affected}]}, value: high}, medium]
  when: {hs_c2: true}
  needs_bug: true
  title: '{hs_compile_title}'
  culprit: '{compile.method|hs_site}'
  explanation: >-
    This is a JVM bug, not a bug in the method. The signature fits {bug.id}[[: {bug.summary}]].
  evidence: [frame, error.message]
  remedies:
    - use: update-for-bug
    - {use: hs-c2-phase-off, when: {compile.method: {exists: false}}}
    - use: hs-exclude-compiled-method
    - use: hs-c2-phase-off
    - use: hs-without-c2
    - use: hs-replay
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=9, tid=17
        # JRE version: OpenJDK Runtime Environment (17.0.7+7) (build 17.0.7+7)
        # Problematic frame:
        # C  0x0000000000000000
        Current thread (0x00007f3ec015cbd0):  JavaThread "C2 CompilerThread0" daemon [_thread_in_native, id=17, stack(0x00007f3ea96d2000,0x00007f3ea97d2000)]
      - |
        # Problematic frame:
        # V  [libjvm.so+0xb1c2f0]  MinINode::Ideal(PhaseGVN*, bool)+0x10
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f927e8d5113, pid=9, tid=17
        # JRE version: OpenJDK Runtime Environment (17.0.9+9) (build 17.0.9+9)
        # Problematic frame:
        # V  [libjvm.so+0xdf1878]  SubTypeCheckNode::sub(Type const*, Type const*) const+0x2c8

- define: hs_c2_fault_unplaced
  when: {kind: signal, compile.method: {exists: false}, hs_untiered: false}

- id: c2-crash
  category: jit-compiler
  level: general
  confidence:
    - {when: {hs_compiler_is_certain: true}, value: high}
    - medium
  when: {hs_c2: true}
  title: '{hs_compile_title}'
  culprit: '{compile.method|hs_site}'
  explanation: >-
    The optimising compiler failed[[ a check ("{hs_failed_check}")]] on its own thread; the method
    was not running. If it is always this method, that is a JVM bug; if the place changes from crash
    to crash, suspect bad RAM or a native library.[[ {hs_osr_remark}]]
  evidence: [frame, error.message]
  remedies:
    - use: hs-update-or-go-back
    - {use: hs-c2-phase-off, when: {compile.method: {exists: false}}}
    - use: hs-exclude-compiled-method
    - use: hs-c2-phase-off
    - kind: workaround
      when: {hs_c2_fault_unplaced: true}
      text: >-
        Turn C2 off, which may halve the speed of hot code. If the crash then moves elsewhere, a native library is
        overwriting memory: update each, or switch it to its plain Java version.
      flags: ['-XX:TieredStopAtLevel=1']
    - {use: hs-without-c2, when: {hs_c2_fault_unplaced: false}}
    - {use: hs-compiler-as-victim, when: {hs_c2_fault_unplaced: false}}
    - use: hs-replay
    - use: hs-test-hardware
    - use: resolve-suspect
  references:
    - url: https://github.com/adoptium/adoptium-support/issues/516
      summary: the same register allocator crash; several methods needed excluding
      when: {hs_function: 'PhaseAggressiveCoalesce::coalesce'}
    - url: https://github.com/elastic/elasticsearch/issues/154766
      summary: the same crash in escape analysis
      when: {hs_function: {glob: 'ConnectionGraph::specialize_*'}}
    - url: https://github.com/microsoft/openjdk/issues/635
      summary: Microsoft's build of 17 has an early copy of the reduction of allocation merges
      when: {hs_merges_allocations: true, jvm.major: 17}
    - url: https://access.redhat.com/solutions/7144319
      when: {hs_function: 'ArrayCopyNode::finish_transform'}
    - url: https://access.redhat.com/solutions/6792621
      when: {frames: {symbol: 'IdealLoopTree::beautify_loops', within: 10}}
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x858325]  LoadNode::Value(PhaseGVN*) const+0x45
      - |
        # Problematic frame:
        # V  [jvm.dll+0x4b2e10]
        Current thread (0x0000000015a10000):  JavaThread "C2 CompilerThread1" daemon [_thread_in_native, id=52, stack(0x0000000017000000,0x0000000017100000)]
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x858325]  OptoRuntime::new_array_C(Klass*, int, JavaThread*)+0x45
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 1048576 bytes for Chunk::new
        Current thread (0x0000000015a10000):  JavaThread "C2 CompilerThread1" daemon [_thread_in_native, id=52, stack(0x0000000017000000,0x0000000017100000)]
