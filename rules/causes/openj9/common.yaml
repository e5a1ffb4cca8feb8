# What the rules for IBM J9 and OpenJ9 share.

- define: j9-failed
  when: {jvm.family: openj9, kind: [signal, internal-error, stack, crash, debugger-stop]}

# One of the VM's assertions, as against the JIT's.
- define: j9-asserted
  when: {any: [{openj9.trace_point: {exists: true}}, {openj9.source: {exists: true}}]}

- define: j9-in-compiler
  when:
    any:
      - compile.compiler: JIT
      - thread.kind: compiler
      - {frames: {symbol: {glob: '*ompilationThreadProc*'}}, openj9.vm_state: {exists: false}}
      - {frames: {symbol: {glob: 'TR_*'}, within: 6}, openj9.vm_state: {exists: false}, thread.name: {exists: false}}
      # Compilation threads start in the JIT's library.
      - {frames: {module: {glob: '*j9jit*'}, next: {module: {glob: '*j9thr*'}}}, openj9.vm_state: {exists: false}, thread.name: {exists: false}}
      # With nothing else to go on, most faults in this library come while it compiles.
      - frame: {module: {glob: '*j9jit*'}, symbol: {exists: false}}
        frames.count: 1
        not: [{openj9.vm_state: {exists: true}}, {thread.name: {exists: true}}]
      - frames:
          type: V
          symbol: {regex: '^(?:TR::CompilationInfoPerThread|(?:OMR|J9)::(?:Compilation|Optimizer|CodeGenPhase)::|TR_Debug::)'}

- define: j9-in-gc
  when:
    any:
      - openj9.trace_point: {glob: [j9mm.*, omrmm.*]}
      - openj9.source: {regex: '(?:^|[/\\])gc(?:_\w+)?[/\\]'}
      # Older builds print no folder, and a paste may lack the trace point.
      - openj9.source:
          regex: >-
            (?x) ^(?: mgcalloc | (?:Scavenger|Memory(?:Pool|SubSpace)|Marking|(?:Parallel)?Sweep|Compact|CopyForward|HeapRegion
            |Concurrent(?:GC|Card|Sweep)|LargeObject|TLH|WorkPacket|RootScanner|ParallelGlobalGC|CardTable|Realtime|Metronome
            |\w*AccessBarrier|\w*RememberedSet|\w*ObjectBuffer|\w*VLHGC)\w* ) \.[ch]pp
      - all:
          - j9-asserted: false
          - any:
              - j9-component: gc
              - thread.kind: gc
              - thread.name: {glob: [GC Worker*, GC Slave*]}
              - frames: {module: {exists: false}, symbol: {regex: '(?:^|\d)MM_[A-Z]'}, within: 3}
              - frames: {module: {glob: '*j9gc*'}, within: 12}
              - openj9.complaints: {regex: '^(?:Corruption|Invalid class|Misaligned|Object n|.gc check|J9_INVALID)'}

# The fault is in code outside the VM, or in the C runtime that such code called.
- define: j9-in-library
  when:
    library: {module: {exists: true}}
    suspect: {type: C, module: {exists: true}}
    j9-asserted: false

- define: j9-fault
  value:
    - when: {kind: internal-error}
      value: failed an assertion[[ at {error.file}:{error.line}]]
    - when: {signal: SIGTRAP, siginfo.code: SI_TKILL, compile.compiler: JIT}
      value: failed an assertion
    - crashed

- define: j9-function
  value:
    - when: {suspect: {type: [V, C]}}
      value: '{suspect.symbol|suspect.module}'

- define: j9-running
  value: ['OpenJ9 {openj9.release}', 'IBM SDK {openj9.ibm_release}', 'a build of {openj9.build_date}']

- advice: j9-update
  remedies:
    - use: update-for-bug
    - kind: fix
      when: {bug.id: {exists: false}}
      text: >-
        Update the JVM[[; this is {j9-running}]]. If the newest release fails too, report it to
        OpenJ9 or IBM with the javacore, the core file and any jitdump file.

- advice: j9-read-javacore
  remedies:
    - kind: investigate
      when: {format: openj9-console}
      text:
        - Run jcoroner on {report.file}, which has the Java stack, the options and the release.
        - Run jcoroner on the javacore*.txt file, which has the Java stack, the options and the release.

- advice: j9-without-natives
  remedies:
    - kind: investigate
      text: >-
        Leave out, in turn, the agents and the libraries that use JNI, and update the one at fault; many are tried on
        HotSpot only. This option stops at the first misuse of JNI.
      flags: ['-Xcheck:jni']

- advice: j9-agent-beside-the-crash
  place: second
  when: {cause.rule: [j9-vm, j9-near-vm, j9-gc, j9-jit-runtime, j9-compiled-code, j9-unknown], agent-at-work: {exists: false}}
  remedies: [{use: hs-without-unseen-agents}]

- advice: j9-rule-out-jit
  remedies:
    - kind: investigate
      text: Run once without compiled code, which is many times slower. If that cures it, the JIT is at fault.
      flags: [-Xint]

# A block that is cut before Module= still has the instruction's address.
- define: j9-place-lost
  when:
    jvm.family: openj9
    kind: signal
    any: [{openj9.vm_state: '0x0'}, {openj9.vm_state: {exists: false}}]
    all: [{any: [{pc: {ge: 0x10000}}, {pc: 0, openj9.vm_state: '0x0'}]}]
    not: [{frames: {module: {exists: true}}}, {frames: {symbol: {exists: true}}}, {openj9.in_code_cache: true}]

- id: j9-near-vm
  category: vm-runtime
  level: general
  confidence: low
  when: {j9-place-lost: true, openj9.vm_distance: {lt: 16m}}
  title: OpenJ9 crashed with {signal}, probably in its own code
  group: near vm
  explanation: >-
    The lines that name the place, Module= and the backtrace, are missing. The failing instruction
    lies close to the VM's signal handler, so it is probably in one of the VM's libraries, or
    in a system library that they called.
  evidence: [signal, openj9.vm_distance]
  remedies:
    - use: j9-update
    - use: j9-without-natives
    - use: j9-read-javacore
    - use: j9-rule-out-jit
  examples:
    match:
      - |
        Type=Segmentation error vmState=0x00000000
        Handler1=00007F0010200000 Handler2=00007F0010100000 InaccessibleAddress=0000000000000008
        RIP=00007F0010250000 GS=0000 FS=0000 RSP=00007F0020000000
    reject:
      - |
        Type=Segmentation error vmState=0x00000000
        Handler1=00007F0010200000 Handler2=00007F0010100000 InaccessibleAddress=0000000000000008
        RIP=00007EFF80250000 GS=0000 FS=0000 RSP=00007F0020000000

- id: j9-far-from-vm
  category: jit-code
  level: general
  confidence: low
  when:
    j9-place-lost: true
    openj9.vm_state: '0x0'
    any: [{openj9.vm_distance: {ge: 16m}}, {pc: 0}, {signal: SIGILL, os: [aix, zos]}]
  title: OpenJ9 crashed with {signal}, probably in compiled code
  group: far from vm
  explanation: >-
    The lines that name the place, Compiled_method= or Module=, are missing. The thread was running
    Java code, and the failing instruction does not seem to be the interpreter's.
  evidence: [signal, openj9.vm_state, pc]
  remedies:
    - use: j9-read-javacore
    - kind: workaround
      text: Keep the method that follows "Compiled_method=" interpreted.
      flags: ['-Xjit:exclude={{pkg/Class.method(*}}']
      complete: false
    - use: j9-update
    - use: j9-rule-out-jit
  examples:
    match:
      - |
        Type=Illegal instruction vmState=0x00000000
        Handler1=7C110000 Handler2=7C350000
        psw=F9AD0000 mask=070DD000 fpc=00080000 bea=77C90000
    reject:
      - |
        Type=Illegal instruction vmState=0x00000000
        Handler1=7C110000 Handler2=7C350000
        psw=FC120000 mask=070DD000 fpc=00080000 bea=77C90000

- id: j9-abort
  category: native-library
  level: fallback
  refines: j9-unknown
  confidence: low
  when: {jvm.family: openj9, openj9.event: abort, kind: signal, format: [openj9-console, openj9-javacore], signal: SIGABRT}
  title: 'OpenJ9 received SIGABRT[[ in thread "{thread.name}"]], probably from native code'
  culprit: '{agent-at-work}'
  group: abort
  explanation: >-
    Native code called abort(), the C library found its heap damaged, or another process sent the
    signal. Any line printed just before the dump messages tells which.
  evidence: [openj9.event, thread.name]
  remedies:
    - use: j9-read-javacore
    - use: j9-without-natives
    - use: j9-update
  examples:
    match:
      - |
        JVMDUMP039I Processing dump event "abort", detail "" at 2024/01/02 03:04:05 - please wait.
        JVMDUMP051I JIT dump occurred in 'Async-profiler Sampler' thread 0x0000000000A01000
      - JVMDUMP039I Processing dump event "abort", detail "" at 2024/01/02 03:04:05 - please wait.
    reject:
      - JVMDUMP039I Processing dump event "gpf", detail "" at 2024/01/02 03:04:05 - please wait.

- id: j9-unknown
  category: unknown
  level: fallback
  refines: unknown
  confidence: low
  when: {jvm.family: openj9, format: [openj9-console, openj9-javacore], kind: [signal, internal-error, stack]}
  title:
    - when: {kind: stack}
      value: The log shows a stack of OpenJ9[[ in {entry.symbol}]], but no failure
    - OpenJ9 {j9-fault}[[ with {signal}]], and the log does not show where
  explanation:
    - when: {openj9.vm_state: '0x0'}
      value: >-
        A vmState of 0 covers the interpreter, compiled code and most of the VM. The lines that tell
        them apart, Module= or Compiled_method= and the backtrace, are missing.
    - The input lacks the vmState, the module and the backtrace.
  evidence: [signal, openj9.event, openj9.vm_state, frame]
  remedies:
    - use: j9-read-javacore
    - {use: j9-update, when: {not: {kind: stack}}}
    - use: j9-rule-out-jit
    - use: j9-without-natives
  examples:
    match:
      - Type=Segmentation error vmState=0x00000000
    reject:
      - Type=Segmentation error vmState=0x00020002
