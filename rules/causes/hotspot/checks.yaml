# Failed checks whose text says what went wrong, and that it is no ordinary JVM bug.
- id: malloc-block-damaged
  category: unsafe-access
  level: exact
  confidence: [{when: {unsafe-call: true}, value: high}, medium]
  when:
    kind: internal-error
    error.message: {regex: 'NMT (?:has detected a memory )?corruption|canary broken|Not a valid malloc pointer|^Block at 0x'}
  title:
    - when: {error.message: {contains: footer}}
      value: 'A block of native memory was overrun, as found when {caller.symbol|"the JVM"} freed it'
    - 'A block of native memory was freed twice or damaged, as found under {caller.symbol|"the JVM"}'
  culprit: '{caller.symbol}[[ ({caller.product})]]'
  explanation: >-
    Native memory tracking (NMT) guards each block, and checks the guards when it is freed. The JVM only
    reports the damage; turning NMT off would hide it.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: Check the offsets and lengths with which[[ {caller.class}, or]] whoever uses the block writes through Unsafe or JNI, and free it once only.
    - product: '{caller.product}'
  examples:
    match:
      - |
        #  Internal Error (mallocHeader.inline.hpp:107), pid=7, tid=8
        #  fatal error: NMT has detected a memory corruption bug. Block at 0x00007f0000001000: footer canary broken at 0x00007f0000001010 (buffer overflow?)
    reject:
      - |
        #  Internal Error (mallocTracker.cpp:122), pid=7, tid=8
        #  fatal error: MallocLimit: reached global limit

- id: malloc-limit-reached
  category: native-memory
  level: decisive
  confidence: high
  when: {kind: internal-error, error.message: {regex: '^MallocLimit: reached'}}
  title: The JVM stopped itself at the limit that -XX:MallocLimit set[[, under {caller.symbol}]]
  culprit: -XX:MallocLimit
  explanation: This diagnostic option caps the JVM's use of malloc. The system still had memory.
  evidence: [error.message]
  remedies:
    - {kind: fix, text: 'Raise or remove -XX:MallocLimit. If it was set to catch a leak, the report''s NMT section shows what grew.'}
  examples:
    match:
      - |
        #  Internal Error (mallocTracker.cpp:122), pid=7, tid=8
        #  fatal error: MallocLimit: reached global limit (triggering allocation size: 1024K, allocated so far: 101757K, limit: 100M)
    reject:
      - |
        #  Internal Error (mallocLimit.cpp:200), pid=7, tid=8
        #  fatal error: Failed to parse MallocLimit

- id: mark-stack-exhausted
  category: gc
  level: decisive
  confidence: high
  when: {kind: internal-error, error.message: {regex: '^(?:Overflow during reference processing|Mark stack space exhausted)'}}
  title: "{hs_collector}'s marking stack is full"
  culprit: [{when: {error.message: {glob: Mark*}}, value: ZMarkStackSpaceLimit}, MarkStackSizeMax]
  explanation: The heap's object graph is deeper or wider than the limit allows for. No memory was damaged.
  evidence: [error.message]
  remedies:
    - kind: fix
      text:
        - {when: {error.message: {glob: Mark*}}, value: 'Raise -XX:ZMarkStackSpaceLimit, as the message says.'}
        - Raise -XX:MarkStackSizeMax, as the message says.
    - {kind: fix, text: '{hs_update_text}'}
  examples:
    match:
      - |
        #  Internal Error (g1ConcurrentMark.cpp:1580), pid=7, tid=8
        #  fatal error: Overflow during reference processing, can not continue. Please increase MarkStackSizeMax (current value: 16777216) and restart.
    reject:
      - |
        #  Internal Error (task.cpp:104), pid=7, tid=8
        #  fatal error: Overflow in PeriodicTask table

- id: code-cache-too-small
  category: resource-limit
  level: exact
  confidence: high
  when: {kind: internal-error, error.message: {contains: Initial size of CodeCache is too small}}
  title: The code cache had no room for one of the JVM's own stubs
  culprit: code cache
  explanation: The JVM can do without compiled methods, but not without these.
  remedies:
    - {kind: fix, text: Enlarge the code cache., flags: ['-XX:ReservedCodeCacheSize=512m']}
  examples:
    match:
      - |
        #  Internal Error (codeBlob.cpp:413), pid=7, tid=8
        #  fatal error: Initial size of CodeCache is too small
    reject:
      - |
        #  Internal Error (nmethod.cpp:2400), pid=7, tid=8
        #  fatal error: nmethod at 0x00007f0000001000 not in zone

- id: diagnostic-abort
  category: vm-runtime
  level: exact
  confidence: high
  when: {kind: internal-error, error.message: {regex: '^(?:Synchronizing on object|Crashing with number|Force crash with)'}}
  title: 'The JVM aborted because a diagnostic option told it to: {hs_failed_check}'
  culprit: [{when: {error.message: {glob: Sync*}}, value: DiagnoseSyncOnValueBasedClasses}, ErrorHandlerTest]
  explanation: Without that option the program would have gone on.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {glob: Sync*}}
          value: Lock on a plain Object[[ in {entry.symbol}]], or set -XX:DiagnoseSyncOnValueBasedClasses=2, which only logs.
        - Remove -XX:ErrorHandlerTest.
  examples:
    match:
      - |
        #  Internal Error (synchronizer.cpp:397), pid=7, tid=8
        #  fatal error: Synchronizing on object 0x00000007ffc00000 of klass java.lang.Integer at Shop.main(Shop.java:5)
    reject:
      - |
        #  Internal Error (symbol.cpp:297), pid=7, tid=8
        #  fatal error: refcount has gone to zero

- id: jni-rule-broken
  category: native-library
  level: exact
  confidence: medium
  when:
    kind: internal-error
    error.message: {regex: '^(?:Object has been unlocked by JNI|Possible deadlock due to allocating while in jni critical)'}
  title: '{native-name|"Native code"} broke a rule of JNI: {hs_failed_check}'
  culprit: '{native-culprit}'
  explanation: The JVM checks little about JNI calls, but cannot go on after this.
  remedies:
    - kind: fix
      text:
        - {when: {error.message: {contains: unlocked}}, value: Call MonitorExit only for a lock that MonitorEnter took.}
        - Make no other JNI call between Get*Critical and Release*Critical.
    - use: check-jni
    - product: '{native-product}'
  examples:
    match:
      - |
        #  Internal Error (sharedRuntime.cpp:2113), pid=7, tid=8
        #  fatal error: Object has been unlocked by JNI
    reject:
      - |
        #  Internal Error (jvmciRuntime.cpp:1200), pid=7, tid=8
        #  fatal error: JNI exception during init

# A thread changes its own state as it enters and leaves the JVM, and JNI finds that thread by the JNIEnv.
# SafepointSynchronize::block fails only over that state.
- id: thread-state-wrong
  category: native-library
  level: general
  refines: [vm-crash, trace-in-jvm]
  confidence: [{when: {library: {exists: true}}, value: medium}, low]
  when:
    hs_fault: true
    any:
      - error.message: {contains: Illegal threadstate}
      - {error.message: {exists: false}, frames: {symbol: report_fatal, next: {symbol: 'SafepointSynchronize::block'}}}
    not: [{thread.kind: [compiler, gc, vm, service]}, {library.origin: jdk}]
  title: 'The JVM found a thread in the wrong state, probably after a bad JNI call[[ from {library.module}]]'
  culprit: '{native-name|caller.symbol|"a JNI library or agent"}'
  group: '{library.module|"thread state"}'
  explanation: >-
    That happens when native code uses the JNIEnv of another thread, or when an agent enters the JVM from a signal
    handler. The thread that failed may be the victim. A JVM bug is the rarer cause.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: >-
        Update {library.product|library.module|"the libraries that use JNI"}. In native code of your own, get the JNIEnv anew
        on each thread (GetEnv or AttachCurrentThread), in callbacks and in destructors that a finalizer runs too.
    - kind: fix
      when: {library: {exists: false}, any: [{os: macos}, {frame.module: {glob: '*.dylib'}}]}
      text: If the program uses JavaFX, update that to 17.0.2 or later. Older ones make such a call from macOS 12 on (JDK-8275723).
    - {kind: workaround, text: Update or remove any profiler or native agent.}
    - use: check-jni
    - use: hs-update
  examples:
    match:
      - |
        #  Internal Error (safepoint.cpp:900), pid=71, tid=72
        #  fatal error: Illegal threadstate encountered: 6
      - |
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x5012a0]  report_fatal(char const*, int, char const*, ...)+0x50
        V  [libjvm.so+0x9412a0]  SafepointSynchronize::block(JavaThread*)+0x20
    reject:
      - |
        #  Internal Error (safepoint.cpp:900), pid=71, tid=72
        #  fatal error: Illegal threadstate encountered: 6
        Current thread (0x00007f0000002000):  JavaThread "C2 CompilerThread0" daemon [_thread_in_vm, id=72]
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=71, tid=72
        # Problematic frame:
        # V  [libjvm.so+0x9412a0]  SafepointSynchronize::block(JavaThread*)+0x20

- id: thread-stack-unknown
  category: platform
  level: exact
  when: {kind: internal-error, error.message: {regex: '^(?:pthread_getattr_np failed|Can ?not locate current stack attributes)'}}
  title: 'The C library could not tell the JVM where its stack is: {hs_failed_check}'
  culprit: pthread_getattr_np
  explanation: It reads /proc/self/maps and calls sched_getaffinity, which a chroot, sandbox or emulator may refuse.
  remedies:
    - {kind: fix, text: 'Mount /proc, and let the sandbox or seccomp profile allow sched_getaffinity.'}
  examples:
    match:
      - |
        #  Internal Error (os_linux_x86.cpp:720), pid=7, tid=8
        #  fatal error: pthread_getattr_np failed with errno = 2
    reject:
      - |
        #  Internal Error (os_posix.cpp:1300), pid=7, tid=8
        #  fatal error: pthread_condattr_init: Invalid argument

- id: compiled-code-halted
  category: jit-code
  level: exact
  confidence: high
  when: {kind: internal-error, error.message: {regex: '^DEBUG MESSAGE: (?<halt>.*(?:predicate|never reach|should not reach|unreachable|Halt|dead path).*)'}}
  title: 'Code that C2 compiled[[ for {entry.symbol}]] reached a path that it had proved impossible: {halt}'
  culprit: '{entry.symbol|"C2"}'
  group: '{halt}'
  explanation: C2 puts a halt where its analysis says that no run can go. Reaching one is a bug in C2, not in the program.
  remedies:
    - use: hs-update
    - kind: workaround
      when: {halt: {contains: predicate}}
      text: Turn off loop predication. Loops over arrays get a little slower.
      flags: ['-XX:-UseLoopPredicate']
    - use: hs-without-c2
  examples:
    match:
      - |
        #  Internal Error (macroAssembler_x86.cpp:864), pid=7, tid=8
        #  fatal error: DEBUG MESSAGE: duplicated predicate failed which is impossible
    reject:
      - |
        #  Internal Error (macroAssembler_x86.cpp:864), pid=7, tid=8
        #  fatal error: DEBUG MESSAGE: broken oop in decode_heap_oop

- id: code-cache-sweeper
  category: vm-runtime
  level: exact
  when:
    hs_fault: true
    compile.method: {exists: false}
    frames: {symbol: {glob: 'NMethodSweeper::*'}, within: 8}
  title: The JVM crashed[[ in {hs_function}]] while sweeping its code cache
  culprit: '{hs_function|"code cache sweeper"}'
  group: sweeper
  explanation: The thread was freeing old compiled code, not compiling, so excluding a method does not help.
  remedies:
    - use: hs-update
    - kind: workaround
      text: Keep all compiled code, in a cache with room for it.
      flags: ['-XX:-UseCodeCacheFlushing', '-XX:ReservedCodeCacheSize=512m']
    - use: hs-test-hardware
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # V  [libjvm.so+0x45c366]  CodeCache::next_nmethod(CodeBlob*)+0x76
        Current thread (0x00007f0000002000):  JavaThread "C1 CompilerThread1" daemon [_thread_in_vm, id=8, stack(0x00007f0000100000,0x00007f0000200000)]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x45c366]  CodeCache::next_nmethod(CodeBlob*)+0x76
        V  [libjvm.so+0xa3d1d9]  NMethodSweeper::sweep_code_cache()+0x199
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x45c366]  CodeCache::next_nmethod(CodeBlob*)+0x76

- id: recording-disk-full
  category: resource-limit
  level: exact
  confidence: medium
  when: {kind: internal-error, error.message: {regex: 'num_written > 0|jfr stream because no space left'}}
  title: The flight recorder (JFR) could not write its recording, probably as the disk is full
  culprit: JFR repository
  explanation: The JVM ends when such a write fails. The repository is in the temporary folder by default.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: >-
        Free space on the disk that holds the flight recorder's repository, or move it with
        -XX:FlightRecorderOptions=repository=FOLDER.
    - {kind: workaround, text: 'Give the recording a maxsize, or stop it. Profilers of monitoring agents start one too.'}
    - use: update-for-bug
  examples:
    match:
      - |
        #  Internal Error (jfrStreamWriterHost.inline.hpp:79), pid=7, tid=8
        #  fatal error: Failed to write to jfr stream because no space left on device
    reject:
      - |
        #  Internal Error (jfrStorage.cpp:79), pid=7, tid=8
        #  guarantee(buffer != nullptr) failed: invariant

# The polling page is armed a second time only when the count of waits for the threads wraps round.
- id: safepoint-never-reached
  category: vm-runtime
  level: exact
  when: {kind: internal-error, error.message: {contains: guarantee(PageArmed == 0)}, hs_emulator_is_suspect: false}
  title: The JVM waited without end for a thread to reach a safepoint
  culprit: safepoint.cpp (PageArmed)
  group: PageArmed
  explanation: >-
    It had hung for a long time before this check failed. Either a thread is in an endless compiled loop, or the system
    did not wake or stop it, as happened on early WSL.
  evidence: [error.message]
  remedies:
    - use: hs-update
    - {kind: fix, text: 'On WSL 1, an emulator or an old kernel, update that first; on Windows, move to WSL 2.'}
    - kind: investigate
      text: Have the JVM name the thread that does not stop.
      flags: ['-XX:+SafepointTimeout']
  references:
    - url: https://github.com/microsoft/WSL/issues/1003
  examples:
    match:
      - |
        #  Internal Error (safepoint.cpp:100), pid=7, tid=8
        #  guarantee(PageArmed == 0) failed: invariant
    reject:
      - |
        #  Internal Error (safepoint.cpp:100), pid=7, tid=8
        #  guarantee(active == 0) failed: invariant

# The JVM reports every Windows exception but a breakpoint, which it passes on until a Java frame is reached.
- id: breakpoint-reached-java
  category: native-library
  confidence: low
  when:
    kind: internal-error
    error.message: {contains: Unexpected result from topLevelExceptionFilter}
    thread.state: {exists: false}
  title: Native code probably stopped itself with a breakpoint, after a failed check of its own
  culprit: '{native-product|"a native library"}'
  group: breakpoint
  explanation: >-
    Chromium (JCEF, WebView), drivers and debug builds of libraries stop in this way, and the JVM only reports that nothing
    handled it. More rarely, compiled Java code ran into a halt. The Java frames in the hs_err file name the caller.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: >-
        Update {native-owner|"the native library that was in use, such as an embedded browser or the graphics driver"}, and
        look above the banner and in its own log for the check that failed.
    - use: hs-update
    - kind: investigate
      text: If the hs_err file says _thread_in_Java, rerun without C2.
      flags: ['-XX:TieredStopAtLevel=1']
      complete: false
  examples:
    match:
      - |
        #  Internal Error (os_windows_x86.cpp:144), pid=7, tid=8
        #  guarantee(result == EXCEPTION_CONTINUE_EXECUTION) failed: Unexpected result from topLevelExceptionFilter
    reject:
      - |
        #  Internal Error (os_windows_x86.cpp:144), pid=7, tid=8
        #  guarantee(result == EXCEPTION_CONTINUE_EXECUTION) failed: Unexpected result from topLevelExceptionFilter
        Current thread (0x0000000001a0c400):  JavaThread "main" [_thread_in_Java, id=8]

- id: upcall-in-wrong-state
  category: native-library
  level: exact
  when: {kind: internal-error, error.message: {contains: wrong thread state for upcall}}
  title: Native code called back into Java while its thread had not left Java
  culprit: '{caller.symbol|"an upcall"}'
  explanation: A downcall that is linked as critical skips the change of state that an upcall needs. A signal handler has none either.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: Link a function that calls back without Linker.Option.critical (isTrivial in 21), and use no upcall stub as a signal handler.
  examples:
    match:
      - |
        #  Internal Error (upcallLinker.cpp:77), pid=7, tid=8
        #  guarantee(thread->thread_state() == _thread_in_native) failed: wrong thread state for upcall
    reject:
      - |
        #  Internal Error (upcallLinker.cpp:137), pid=7, tid=8
        #  fatal error: Unrecoverable uncaught exception encountered. The VM will now exit
