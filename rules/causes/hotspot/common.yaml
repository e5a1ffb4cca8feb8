# Where in HotSpot a crash happened, and the texts and remedies that its rules share.
# The thread is read before the frame: it is known even when the JVM has no symbols.

- define: hs_fault
  when:
    format: [hotspot, backtrace]
    not: [{kind: out-of-memory}, {jvm.family: openj9}]

# The innermost frame that counts lies in another library. Symbols are often missing from the
# JVM's own frames, but never the module.
- define: hs_in_library
  when:
    any:
      - suspect: {type: C, module: {exists: true}, not: {module: {glob: '*jvmcicompiler*'}}}
      - native-under-jvm-loader: true

# The JVM function that failed. A large offset means that the symbol is only the nearest export.
- define: hs_function
  value:
    - when:
        frame:
          type: V
          role: {exists: false}
          not: {symbol_offset: {gt: 0x8000}}
          symbol: {regex: '^(?<function>.{1,100}$|[^<]+)'}
      value: '{function}'
    - when:
        suspect:
          type: V
          not: {symbol_offset: {gt: 0x8000}}
          symbol: {regex: '^(?<function>.{1,100}$|[^<]+)'}
      value: '{function}'

- define: hs_compiler
  when: {hs_fault: true}
  value:
    - '{compile.compiler}'
    - when: {thread.kind: compiler, thread.name: {regex: '^(?<compiler>C1|C2|JVMCI)'}}
      value: '{compiler}'
    - when: {thread.kind: {exists: true}, not: {thread.kind: compiler}}
      value: none
    - when:
        any:
          - frames:
              type: V
              within: 24
              symbol:
                regex: >-
                  (?x) ^(?: (?!Edge|Path|Block|Free|Buffer|Linked|VirtualSpace|QNode|\w*RBNode|Mem(?:ory|Recorder))\w*Node::
                  | Node(?:_\w+|Hash)?:: | Unique_Node_List:: | Phase[A-Z]\w*:: | IdealLoopTree::
                  | (?:C2Compiler|Compile|Matcher|Parse|GraphKit|LibraryCallKit|IdealKit|InlineTree
                  |ConnectionGraph|SuperWord|SWPointer|VPointer|VTransform\w*|IndexSet\w*|RegMask
                  |LiveRangeMap|Scheduling|OopFlow|JVMState|CFGLoop|Block|Block_\w+|State|StringConcat
                  |\w*CallGenerator|ParseGenerator|LibraryIntrinsic|LRG|MachOper|ConstantTable|ReplacedNodes
                  |UnionFind|PackSet|VLoop\w*|MemPointer\w*|MergePrimitiveStores|\w*AssertionPredicate\w*
                  |\w*BarrierSetC2|C2_MacroAssembler|NTarjan|Tarjan
                  |Type(?:Int\w*|Long|Ptr|\w+Ptr|Ary|Tuple|Func|Vect|Narrow\w+|Interfaces)?)::
                  | unnecessary_(?:acquire|release|volatile) )
          - error.file:
              regex: >-
                (?x) ^(?: loop(?:node|opts|Transform|Predicate|Unswitch) | phaseX | chaitin | matcher
                | superword | escape | (?:mem|cfg|call|sub|if|cast)?node | compile | type | gcm | lcm
                | graphKit | library_call | parse\d | macro | split_if | reg_split | coalesce
                | buildOopMap | output | block | doCall | domgraph | postaloc | stringopts | callGenerator
                | (?:add|arraycopy|con|convert|mach|move|mul|subtype|vector)node | macroArrayCopy
                | vectorIntrinsics | vtransform | mempointer )\.[ch]pp$
      value: C2
    - when:
        any:
          - frames:
              type: V
              within: 24
              symbol:
                regex: >-
                  (?x) ^(?: LIR\w* | LinearScan\w* | GraphBuilder | Canonicalizer | Compilation
                  | Compiler | BlockBegin | BlockList\w* | ComputeLinearScanOrder | Interval\w*
                  | ValueStack | ValueMap | GlobalValueNumbering | NullCheckEliminator | IR | IRScope
                  | CE_Eliminator | ControlFlowOptimizer | EdgeMoveOptimizer | FrameMap | CodeEmitInfo
                  | PhiResolver | PhiSimplifier | SubstitutionResolver | NullCheckVisitor | XHandlers
                  | RangeCheckEliminator | MoveResolver | C1_MacroAssembler | \w*BarrierSetC1 )::
          - error.file: {regex: '^c1_(?!Runtime)'}
      value: C1
    - when: {any: [{frames: {module: {glob: '*jvmcicompiler*'}, within: 8}}, {error.message: {contains: [Fatal exception in JVMCI, JVMCI shared library]}}]}
      value: JVMCI
    - when:
        any:
          - thread.kind: compiler
          - report.replay_file: {exists: true}
          - hs_field_too_big: true
          - frames: {type: V, symbol: {regex: '^(?:(?:ci[A-Z]\w+|BCEscapeAnalyzer|MethodLiveness|VectorSet)::|CompileBroker::(?:invoke_c|compiler_t))'}}
          - {thread.kind: {exists: false}, error.file: {regex: '^(?:ci[A-Z]\w+|bcEscapeAnalyzer|methodLiveness)\.'}}
      value: The JIT compiler

- define: hs_compiling
  when:
    hs_compiler: {exists: true}
    not: [{hs_compiler: none}, {hs_in_library: true}]

- define: hs_in_collector_code
  when:
    hs_function:
      regex: >-
        (?x) ^(?! \w*Barrier(?:Set|Runtime) )
        (?: G1\w | PS[A-Z] | Par(?:New|Scan|Compact|Mark|allelCompact|allelScavenge) | CMS\w
        | Shenandoah | [XZ][A-Z][a-z] | Epsilon | Serial(?:Full|Heap) | DefNew | Tenured
        | Concurrent(?:Mark|G1) | CM(?:Task|Oop|Bit|Concurrent) | (?:Gen)?MarkSweep | MarkAndPush
        | HeapRegion | OtherRegionsTable | PerRegionTable | SparsePRT | CardTableExtension
        | CompactibleFreeListSpace | (?:Compactible|Contiguous)Space | GenCollectedHeap
        | OopOopIterate | ReferenceProcessor | \w+(?:Scan|Evacuate\w*|Marking\w*)Closure
        | (?:Steal|StealMarking|ScavengeRoots|ThreadRoots|OldToYoungRoots)Task | SpinPause
        | oopDesc::size | \w*TaskQueue(?:Set)?\b | WeakProcessor | CardTable(?:RS)?:: | BlockOffsetArray
        | ObjectStartArray | PreservedMarks | PromotionInfo | RSHashTable | DirtyCardQueue | CMMarkStack
        | (?:AdjustPointer|FollowRoot|FollowStack|MoveAndUpdate|Sweep|PushAndMark|MarkingOop)Closure
        | \w+Klass::oop_(?:follow|push|oop_iterate|adjust|update|ps_|pc_|ms_) )

- define: hs_collecting
  when:
    hs_fault: true
    any:
      - thread.kind: gc
      - thread.kind: vm
        vm_operation: {regex: 'GC|Collect(?!Thread)|^G1|^CMS|^Shenandoah|^[XZ][A-Z][a-z]'}
      - hs_in_collector_code: true
      - kind: internal-error
        thread.kind: {exists: false}
        jvm.starting: false
        error.file:
          regex: >-
            (?x) ^(?! \w*(?:Barrier|Arguments|Support) )
            (?: (?:g1|ps|[xz])[A-Z] | shenandoah | cms | par(?:New|allelScavenge) | concurrentMark | heapRegion
            | compactibleFreeListSpace | defNewGeneration | tenuredGeneration | genCollectedHeap | cardTableRS
            | blockOffsetTable | referenceProcessor | promotionInfo | sparsePRT )
      - not: {thread.kind: [java, compiler, native]}
        frames:
          type: V
          symbol:
            regex: >-
              (?x) ^(?: GCTaskThread::run | ConcurrentGCThread::run | GangWorker::loop
              | VM_(?:G1|GenCollect|ParallelGC|Serial|CGC_|CMS_|CollectFor) | G1ParScanThreadState::
              | G1CMTask:: | PSPromotionManager:: )
    not: [{hs_compiling: true}, {hs_in_library: true}]

# Code that the JVM generated. Stubs that serve a native caller do not count.
# For a Java thread in native code, a sentence that says so follows the address for bug reports.
- define: hs-banner-not-in-native
  when:
    thread.kind: {exists: false}
    section.header: {contains: If you would like to submit a bug report}
    not: {section.header: {contains: outside the Java Virtual Machine}}

- define: hs_in_generated_code
  when:
    hs_fault: true
    any:
      - frame.type: J
      - frame: {type: v, not: {symbol: {regex: 'jni_fast_Get|SafeFetch'}}}
      - {thread.state: _thread_in_Java, frame: {type: C, module: {exists: false}}}
      - {thread.state: _thread_in_Java, frame: {exists: false}, kind: signal}
      - {hs-banner-not-in-native: true, frame: {type: C, module: {exists: false}}}
    not: {thread.state: _thread_in_native}

- define: hs_in_jvm
  when:
    hs_fault: true
    any:
      - hs_compiling: true
      - hs_collecting: true
      - hs_in_generated_code: true
      - thread.kind: [vm, service]
      - thread.state: {regex: '^_thread_(?!in_native)'}
      - frame.type: [V, j]
      - suspect.type: V
      - {kind: internal-error, any: [{error.file: {exists: true}}, {messages: vm-check-alone}]}
    not: {hs_in_library: true}

- define: hs_illegal_instruction
  when:
    signal: [SIGILL, EXCEPTION_ILLEGAL_INSTRUCTION]
    siginfo.sent: false

- define: hs_address_reading
  value:
    # These signals always give the instruction's own address.
    - when: {siginfo.address: '{pc}', not: {signal: [SIGILL, SIGFPE, SIGTRAP]}}
      value: The thread jumped to {pc}, where there is no code.
    - when: {fault.kind: poisoned}
      value: The address {siginfo.address} is a fill pattern of freed or unset memory.
    - when: {fault.kind: non-canonical}
      value: The pointer was garbage, outside the range of valid addresses; it was not null.
    - when: {siginfo.code: BUS_ADRALN}
      value: The pointer, {siginfo.address}, was misaligned or led to forbidden memory.
    - when: {fault.kind: ['null', near-null]}
      value: The address, {siginfo.address}, is that of a null pointer or of a field behind one.
    - when: {fault.kind: wild}
      value: The address, {siginfo.address}, lies in no mapping.

- define: hs_failed_check
  when: {kind: internal-error}
  value:
    - when: {error.message: {regex: 'failed: (?!invariant|sanity)(?<reason>.{8,90}$)'}}
      value: '{reason}'
    - when: {error.message: {regex: '^(?<start>.{100}).'}}
      value: '{start}...'
    - '{error.message}'

- define: hs_site
  value:
    - '{hs_function}'
    - '{error.file}[[:{error.line}]]'
    - when: {frame.type: [J, j, v]}
      value: '{frame.symbol}'

# An address alone names no place.
- define: hs_place
  value:
    - '{hs_site}'
    - {when: {frame.symbol_offset: {gt: 0x8000}}, value: '{frame.module}+{frame.offset}'}
    - {when: {frame.module: {exists: true}}, value: '{frame}'}

- define: hs_compile_title
  value:
    - '{hs_compiler} crashed while compiling {compile.method}[[, in {hs_site}]]'
    - '{hs_compiler} crashed[[ in {hs_site}]] while compiling a method[[: {hs_failed_check}]]'

# Packagers build under accounts of their own, which the version shows.
- define: hs_self_built
  when:
    any:
      - jvm.vm: {regex: '(slow|fast)debug'}
      - jvm.version: {regex: 'internal.*adhoc\.(?!conda|rattler|root|mockbuild|build)'}

- define: hs_update_text
  value:
    - when: {jvm.major: {lt: 8}}
      value: Upgrade to a newer, maintained JDK[[; you run {jvm.version}]].
    - when: {jvm.major: [9, 10, 12, 13, 14, 15, 16, 18, 19, 20, 22, 23, 24]}
      value: Upgrade to a newer JDK[[; you run {jvm.version}]], a release without long-term support.
    - Update to the latest release of your JDK[[; you run {jvm.version}]].

- advice: hs-update
  remedies:
    - use: update-for-bug
    - {kind: fix, when: {bug.id: {exists: false}}, text: '{hs_update_text}'}

# From 11 on, fixes to the compilers are backported all the time, and some bring a new crash.
- advice: hs-update-or-go-back
  remedies:
    - kind: fix
      when: {bug.id: {exists: false}, jvm.major: {ge: 11}}
      text: '{hs_update_text} If the crashes began with an update, go back one.'
    - {use: hs-update, when: {not: {bug.id: {exists: false}, jvm.major: {ge: 11}}}}

- advice: hs-update-for-candidate
  remedies:
    - kind: fix
      text:
        - when: {bug.status: affected}
          value: 'Update the JDK. One candidate is {bug.id}: fixed in {bug.fix}, you run {bug.running}.'
        - Update the JDK[[; you run {jvm.version}]]. One candidate is {bug.id}.
    - use: hs-update
      when: {bug.id: {exists: false}}

- advice: hs-exclude-compiled-method
  remedies:
    - kind: workaround
      text: Keep this one method away from the compiler. It then runs in the interpreter.
      flags: ['-XX:CompileCommand=exclude,{compile.method:hotspot}']
    - kind: workaround
      when: {compile.method: {exists: false}}
      text: >-
        Exclude the method that {report.file|"the hs_err file"} names under "Current CompileTask".
      flags: ['-XX:CompileCommand=exclude,CLASS::METHOD']
      complete: false

# Without tiers, a limit on the tier is ignored.
- define: hs_untiered
  when: {any: [{jvm.major: {lt: 8}}, {options: '-XX:-TieredCompilation'}]}

- advice: hs-without-c1
  remedies:
    - kind: workaround
      when: {not: [{options: '-XX:TieredStopAtLevel=1'}, {jvm.vm: {contains: Client VM}}]}
      text: >-
        Turn C1 off and compile with C2 alone; warming up takes longer. Stopping at tier 1 would not
        help, since that tier is C1.
      flags: ['-XX:-TieredCompilation']
    - kind: workaround
      when: {options: '-XX:TieredStopAtLevel=1'}
      text: This run was limited to C1. Compile with C2 alone instead; warming up takes longer.
      flags: ['-XX:TieredStopAtLevel=4', '-XX:-TieredCompilation']

- advice: hs-without-c2
  remedies:
    - kind: workaround
      when: {hs_untiered: false}
      text:
        - when: {frame.compiler: JVMCI}
          value: Turn Graal off and compile with C1 alone. Hot code may run at half the speed or less.
        - Turn C2 off and compile with C1 alone. Hot code may run at half the speed or less.
      flags: ['-XX:TieredStopAtLevel=1']
    - kind: workaround
      when: {hs_untiered: true, not: {jvm.major: {lt: 7}}}
      text: Compile with C1 instead of C2. Hot code may run at half the speed or less.
      flags: ['-XX:+TieredCompilation', '-XX:TieredStopAtLevel=1']

# A bug that is fixed needs no second report.
- advice: hs-replay
  when: {not: {bug.status: affected}}
  remedies:
    - kind: investigate
      when: {not: {jvm.major: {lt: 8}}}
      text: >-
        Replay the compilation on a fastdebug build of the same JDK, with the same class path. Its
        assertions stop nearer to the cause. Attach the replay file to a bug report.
      command: >-
        java -XX:+UnlockDiagnosticVMOptions -XX:+ReplayCompiles
        -XX:ReplayDataFile={report.replay_file|"replay_pidPID.log"} -cp CLASSPATH
    - kind: investigate
      when: {jvm.major: {lt: 8}}
      text: >-
        Rerun on a fastdebug build, whose assertions stop nearer to the cause. From JDK 8 on, such a
        crash also leaves a replay file that repeats the compilation.

# A Mac's memory cannot be overclocked, and a crash in a test or in a program's first seconds is seldom random.
- advice: hs-test-hardware
  when:
    not:
      - bug.status: affected
      - os: macos
      - uptime: {lt: 5}
      - {kind: internal-error, hs_on_desktop_pc: false}
      - {hs_caller_unseen: true, hs_on_desktop_pc: false}
      - {hs_under_test: true, hs_on_desktop_pc: false}
  remedies:
    - kind: investigate
      text:
        - when: {hs_on_desktop_pc: true}
          value: >-
            If the crashes come in changing places, suspect this PC's hardware: turn off XMP, EXPO and overclocking,
            test the RAM (memtest86+), and with a 13th or 14th generation Intel Core update the BIOS.
        - >-
          Compare several crashes. If they happen in changing places, or on one machine only, test the RAM
          (memtest86+) and undo any overclocking; if always in one place, report a JVM bug.
      command: jcoroner triage FOLDER

- define: hs_under_test
  when: {any: [{running-test: {exists: true}}, {section.context: {regex: '\bTestsuite: |Gradle Test Executor|\bsurefire'}}]}

- define: hs_on_desktop_pc
  when: {any: [{section.header: {contains: client versions of Windows}}, {os: windows, program.name: Minecraft}]}

# Such machines seldom have ECC memory, and often run it overclocked.
- advice: hs-desktop-hardware
  place: second
  when:
    hs_on_desktop_pc: true
    jvm.starting: false
    not: [{jvm.major: {lt: 17}}, {kind: internal-error}, {cause.rule: compiled-code-crash, hs_method_reads_raw_memory: true}]
    any:
      - cause.rule: [gc-crash, interpreter-crash]
      - {cause.rule: vm-crash, kind: signal, entry: {exists: false}, any: [{hs_bare_frame: false}, {program.name: Minecraft}]}
      - {cause.rule: compiled-code-crash, hs_miscompile_is_unlikely: true}
      - {cause.rule: [compiled-code-crash, generated-code-crash, c1-crash, c2-crash], program.name: Minecraft}
  remedies: [{use: hs-test-hardware}]

- advice: hs-start-bare
  remedies:
    - kind: investigate
      when: {jvm.starting: true}
      text: >-
        Start the JVM with no options, JAVA_TOOL_OPTIONS included. If that fails too, install one that is built
        for this system; if not, add the options back one by one.
      command: java -Xshare:off -version

- advice: hs-find-damager
  remedies:
    - kind: investigate
      text:
        - when: {options.count: 0}
          value: >-
            Leave out, in turn, any profiler, monitoring agent or debugger and the libraries that use native code or
            Unsafe, and update the one at fault. This option stops at the first misuse of JNI.
        - >-
          Leave out, in turn, the agents and the libraries that use native code[[ ({note_libraries})]] or Unsafe, and
          update the one at fault. This option stops at the first misuse of JNI.
      flags: ['-Xcheck:jni']

- advice: hs-verify-heap
  remedies:
    - kind: investigate
      text: >-
        Verify the heap around each collection: damage found before one comes from the program,
        after one from the collector. Pauses get much longer.
      flags: ['-XX:+VerifyBeforeGC', '-XX:+VerifyAfterGC']
