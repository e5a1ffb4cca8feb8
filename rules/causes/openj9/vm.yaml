# The collector, the shared class cache and the rest of the VM.

- id: j9-gc
  category: gc
  confidence:
    - when: {openj9.complaints: {exists: true}}
      value: medium
    - when: {openj9.vm_state: ['0x20019', '0x2001a']}
      value: medium
    - when: {any: [{bug.status: affected}, {j9-asserted: true}]}
      value: high
    - medium
  when:
    jvm.family: openj9
    j9-failed: true
    j9-in-gc: true
    not:
      - {compile.compiler: JIT, j9-asserted: false}
      # The collector calls agents, to tell them of allocations and collections.
      - {j9-in-library: true, frame.module: '{library.module}', not: {library.origin: jdk}}
  title:
    - when: {kind: internal-error, error.file: {exists: true}}
      value: The garbage collector {j9-fault}
    - when: {kind: internal-error}
      value: The garbage collector found a bad object or reference
    - The garbage collector crashed[[ in {j9-function}]][[ during {j9-gc-phase}]]
  culprit: '{error.file|j9-function}'
  group: '{error.file|suspect.symbol|j9-gc-phase|"collector"}'
  explanation: >-
    A collector that fails has usually only found damage that was done earlier:
    by miscompiled code, by native code or Unsafe, or by a bug in the VM.
  evidence: [signal, error.file, openj9.vm_state, thread.name, suspect]
  remedies:
    - kind: workaround
      when: {error.file: MemoryPoolLargeObjects.cpp}
      text: If you set -Xgc:concurrentScavenge with -Xmr or -Xmrx, remove those options.
    - kind: workaround
      when:
        error.file: {glob: MemorySubSpace*}
        options: {glob: '-XX:+IdleTuning*'}
        jvm.gc: {regex: '^(?!gencon)'}
      text: Use the only policy that supports idle tuning, or turn idle tuning off.
      flags: ['-Xgcpolicy:gencon']
    - use: j9-update
    - use: j9-rule-out-jit
    - use: j9-without-natives
    - kind: investigate
      text: Verify the heap around each collection, to catch the damage sooner. This is very slow.
      flags: ['-Xcheck:gc']
  examples:
    match:
      - |
        #0  0x00007f0000001000 in pthread_kill () from /lib64/libc.so.6
        #1  0x00007f0000002000 in omrdump_create () from /opt/jdk/lib/default/libj9prt29.so
        #2  0x00007f0000003000 in raiseAssertion () from /opt/jdk/lib/default/libj9trc29.so
        #3  0x00007f0000004000 in javaTrace () from /opt/jdk/lib/default/libj9trc29.so
        #4  0x00007f0000005000 in MM_Scavenger::copy () from /opt/jdk/lib/default/libj9gc29.so
      - |
        ** ASSERTION FAILED ** at HeapRegionManager.cpp:40: ((false))
      - Type=Segmentation error vmState=0x0002000f
      - '<gc check (1): after global GC: HEAP: Object slot 1c50(1c58) -> 82bf: class pointer not in a class segment>'
      - |
        JVMDUMP051I JIT dump occurred in 'GC Worker' thread 0x0000000000210000
        JVMDUMP013I Processed dump event "gpf", detail "".
      - |
        0000000001A8B000: Invalid class pointer in thread main
        10:00:00.100 0x1a8b00    j9mm.479    *   ** ASSERTION FAILED ** at ScavengerRootScanner.hpp:109: ((false))
    reject:
      - Type=Segmentation error vmState=0x00200001
      - '*** java.lang.instrument ASSERTION FAILED ***: "!errorOutstanding" at JPLISAgent.c line: 873'

- define: j9-in-cache
  when:
    any:
      - j9-component: shared-cache
      - openj9.trace_point: {glob: j9shr.*}
      - suspect: {module: {glob: '*j9shr*'}}
      - openj9.event: corruptcache

- advice: j9-skip-cache
  remedies:
    - kind: workaround
      text: Run without the shared class cache. Start-up gets slower.
      flags: ['-Xshareclasses:none']

- id: j9-shared-cache
  category: vm-runtime
  confidence:
    - {when: {kind: internal-error}, value: high}
    - medium
  when:
    jvm.family: openj9
    any: [{j9-failed: true}, {openj9.event: corruptcache}]
    j9-in-cache: true
    not: {signal: [SIGBUS, EXCEPTION_IN_PAGE_ERROR]}
  title:
    - {when: {openj9.event: corruptcache}, value: The shared class cache is corrupt}
    - The shared class cache code {j9-fault}[[ in {j9-function}]]
  culprit: '{error.file|j9-function}'
  group: '{error.file|suspect.symbol|"cache"}'
  explanation: >-
    The VM failed while {j9-activity|"using the shared cache"}. The cache outlives each JVM, so
    damage to it can break every later start.
  evidence: [signal, error.file, openj9.vm_state, openj9.event, suspect]
  remedies:
    - use: j9-skip-cache
    - kind: workaround
      text: Add "reset" to your -Xshareclasses option for one start, to build the cache anew.
    - use: j9-update
  examples:
    match:
      - Type=Segmentation error vmState=0x00080002
      - '10:00:00.100 0x1a8b00   j9shr.1009   *   ** ASSERTION FAILED ** at ClasspathItem.cpp:210: ((0))'
    reject:
      - Type=Bus error vmState=0x00080002

- id: j9-shared-cache-disk
  category: mapped-file
  level: decisive
  confidence: high
  when: {jvm.family: openj9, signal: [SIGBUS, EXCEPTION_IN_PAGE_ERROR], j9-in-cache: true}
  title: The shared class cache has no disk space behind it
  culprit: shared class cache
  explanation: >-
    The cache is a mapped file. Touching a page that the file system cannot back, because it is full
    or the file was cut short, raises {signal}.
  evidence: [openj9.vm_state]
  remedies:
    - kind: fix
      text: Free disk space where the cache lives, or move it with -Xshareclasses:cacheDir=FOLDER.
    - use: j9-skip-cache
  references:
    - {id: 'openj9#11878', url: 'https://github.com/eclipse-openj9/openj9/issues/11878'}
  examples:
    match:
      - Type=Bus error vmState=0x00080002
    reject:
      - Type=Segmentation error vmState=0x00080002

# No Module= line placed the fault, so these are the frames that print the trace.
- define: j9-only-port-library
  when:
    kind: signal
    format: openj9-console
    suspect: {module: {glob: '*j9prt*'}, symbol: {exists: false}}
    pc: {exists: false}
    openj9.vm_state: {exists: false}

# OpenJ9 makes its core file from a child of its handler, so a debugger shows these frames first.
- define: j9-only-dump-code
  when: {suspect.symbol: {regex: '^(?:omr|j9)dump_create$'}}

- id: j9-vm
  category: vm-runtime
  level: general
  confidence:
    - when: {any: [{j9-only-port-library: true}, {j9-only-dump-code: true}]}
      value: low
    - when: {error.file: {glob: ['VMAccess.*', 'jni*']}}
      value: medium
    # The compiler and the collector call the VM too, and a line alone does not show the thread.
    - when: {j9-asserted: true, any: [{thread.name: {exists: true}}, {frames: {exists: true}}]}
      value: high
    - when: {j9-component: [verifier, stack-growth, checkpoint, restore]}
      value: high
    - medium
  when:
    jvm.family: openj9
    kind: [signal, internal-error, crash, debugger-stop]
    any:
      - kind: internal-error
      - suspect: {type: V}
      - j9-activity: {exists: true}
      - section.context: {contains: isSafeForJNICalls}
  title:
    - {when: {kind: internal-error}, value: 'The VM {j9-fault}'}
    - {when: {j9-only-port-library: true}, value: 'OpenJ9 crashed, and the backtrace shows only its own signal handler ({suspect.module})'}
    - {when: {j9-only-dump-code: true}, value: 'OpenJ9 was writing a core file, and this stack stops before the reason'}
    - The VM crashed[[ in {j9-function}]][[ while {j9-activity}]]
  culprit:
    - '{error.file}'
    - when: {suspect: {type: V}, j9-only-dump-code: false}
      value: '{suspect.module}[[ ({suspect.symbol})]]'
  group: '{error.file|suspect.symbol|j9-activity|suspect.name|"vm"}'
  explanation:
    - when: {kind: internal-error}
      value: >-
        One of the VM's own checks[[ ({openj9.trace_point})]] failed[[ under {entry.symbol}]], and it
        stopped. That is a bug in the VM, unless native code misused JNI or damaged its memory.
    - when: {any: [{j9-only-port-library: true}, {j9-only-dump-code: true}]}
      value: Every backtrace starts with these frames. The fault lies further down, in the VM, an agent or a native library.
    - >-
      The fault is in the VM's own code[[, under {entry.symbol}]]. That is a bug in the VM, or the
      result of a bad reference or method id that native code passed through JNI.
  evidence: [signal, error.file, openj9.vm_state, suspect]
  remedies:
    - kind: workaround
      when: {frames: {symbol: {glob: '*ExtendedNPEMessage*'}}}
      text: Do without the detailed NullPointerException messages that the VM was building.
      flags: [-XX:-ShowCodeDetailsInExceptionMessages]
    - kind: fix
      when: {options: ['-Xverify:none', -noverify]}
      text: Remove -Xverify:none or -noverify. The VM assumes verified bytecode and crashes on any other.
    - kind: workaround
      when: {frame.module: {glob: '*j9jvmti*'}}
      text: Update the agent or debugger, or run without it. The library that failed serves only them.
    - kind: investigate
      when: {signal: SIGBUS, not: {os: macos}}
      text: Look for a full disk or /tmp, and for a JDK or jar that was replaced while in use. Most bus errors come of a mapped file.
    - {kind: investigate, when: {j9-only-dump-code: true}, text: 'Run jcoroner on the whole backtrace, or on the javacore*.txt file.'}
    - {use: j9-read-javacore, when: {j9-only-port-library: true}}
    # The state stays that of JNI while the VM serves a JNI function.
    - {use: j9-without-natives, when: {kind: signal, j9-component: jni, j9-only-port-library: false, bug.id: {exists: false}}}
    - use: j9-update
    - kind: investigate
      when: {error.file: {glob: ['VMAccess*', 'jni*']}}
      text: >-
        Run without native agents and JNI libraries. This check also fails when one of them uses another thread's
        JNIEnv, or calls the VM from a signal handler.
    - kind: investigate
      when: {options.count: 0, kind: signal, jvm.starting: false}
      text: If a profiler or another agent is attached, run once without it. Many support HotSpot only.
    - use: check-jni
    - use: j9-read-javacore
    - use: j9-rule-out-jit
  examples:
    match:
      - |
        #0  0x00007f0000001000 in pthread_kill () from /lib64/libc.so.6
        #1  0x00007f0000002000 in omrdump_create () from /opt/jdk/lib/default/libj9prt29.so
        #2  0x00007f0000003000 in doSystemDump () from /opt/jdk/lib/default/libj9dmp29.so
      - |
        Type=Segmentation error vmState=0x00000000
        Module=/opt/jdk/lib/default/libj9vm29.so
      - '10:00:00.100 0x1a8b00j9bcu(j9vm).128  *   ** ASSERTION FAILED ** at C:\src\dynload.c:398: ((0 ))'
    reject:
      - |
        Type=Segmentation error vmState=0x00040000
        Module=/opt/app/libledger.so

- id: j9-control-flow-guard
  level: note
  when:
    jvm.family: openj9
    os: windows
    kind: signal
    openj9.release: {lt: '0.57'}
    host.os: {glob: ['Windows 11*', 'Windows Server 2022*']}
    j9-in-library: false
    j9-in-compiler: false
  title: OpenJ9 before 0.57 may crash at random on {host.os}
  explanation: >-
    Control Flow Guard is suspected of clashing with the JIT's null checks. 0.57 avoids that, and
    0.59 fixes it.
  references:
    - url: https://github.com/eclipse-openj9/openj9/blob/master/doc/release-notes/0.59/0.59.md
  examples:
    match:
      - |
        2XHOSLEVEL     OS Level         : Windows Server 2022 10.0 build 20348
        1XHFLAGS       VM flags:0000000000000000
        1CIJ9VMTAG     openj9-0.53.0
    reject:
      - |
        2XHOSLEVEL     OS Level         : Windows Server 2022 10.0 build 20348
        1XHFLAGS       VM flags:0000000000000000
        1CIJ9VMTAG     openj9-0.57.0

- id: j9-profiler-loaded
  level: note
  when:
    jvm.family: openj9
    kind: signal
    suspect: {module: {glob: '*j9jit*'}}
    options: {glob: ['-Ddd.profiling.*enabled=true', '-agentpath:*asyncProfiler*']}
  title: A sampling profiler was on
  explanation: Such profilers walk compiled frames from a signal handler. Try a run without it.
  references:
    - {id: 'openj9#15442', url: 'https://github.com/eclipse-openj9/openj9/issues/15442'}
  examples:
    match:
      - |
        1XHEXCPMODULE  Module: /opt/jdk/lib/default/libj9jit29.so
        2CIUSERARG     -Ddd.profiling.async.enabled=true
    reject:
      - |
        1XHEXCPMODULE  Module: /opt/jdk/lib/default/libj9jit29.so
        2CIUSERARG     -Ddd.profiling.async.enabled=false
