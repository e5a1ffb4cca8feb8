# Crashes in native libraries, by the way in which they failed.

- id: native-library
  category: native-library
  level: general
  confidence:
    - {when: {signal: [SIGILL, EXCEPTION_ILLEGAL_INSTRUCTION], not: {os: macos}}, value: medium}
    - {when: {native-loading: true}, value: medium}
    - {when: {any: [{library: {exists: true}}, {caller: {exists: true}}]}, value: high}
    - {when: {any: [{suspect.module: {exists: true}}, {thread.kind: native}]}, value: medium}
    - low
  when: {native-crash: true, native-by-jdk: false}
  title: '{native-title}'
  culprit: '{native-culprit}'
  group: '{native-group}'
  explanation:
    - when: {thread.name: AppKit Thread, library: {exists: false}, entry: {exists: false}}
      value: >-
        The fault is in the event loop of macOS, most often on an object that AWT or another window
        toolkit had freed too early. The stack no longer shows which.[[ {native-address}]]
    - when: {library: {exists: false}, entry: {exists: false}, context.method: {exists: true}}
      value: >-
        The input has no stack, but a register pointed into {context.method.symbol}, which is most often the
        caller.[[ {native-address}]]
    - when: {frame: {exists: false}, entry: {exists: false}}
      value: The thread was in native code, but the input lacks the frames that name the library.[[ {native-address}]]
    - when: {library: {exists: false}, entry: {exists: false}, frame.module: {exists: false}}
      value: >-
        The failing address is in no library. Native code that was unloaded or called through a bad pointer
        does that, and more rarely the JVM's own compiled code. The input does not tell which.
    - when: {library: {exists: false}, entry: {exists: false}, hs-banner-not-in-native: true}
      value: >-
        The fault is in a system library, and the banner does not say that a native method was running. Its caller
        was probably a thread that a native library or agent started, or the JVM itself, which may have met earlier damage.[[ {native-address}]]
    - when: {library: {exists: false}, entry: {exists: false}}
      value: >-
        The fault is in a system library, which nearly always means that its caller passed it
        something bad, but the log does not show that caller.[[ {native-address}]]
    - when: {native-unpacked-by-jna: true}
      value: JNA unpacks the program's own libraries under such names too, and {frame.symbol} is not JNA's code.
    - when: {native-product: [JNA, JNR]}
      value: >-
        {native-product} checks no pointer or declaration, so the fault more likely comes from the code that uses it,
        or from the library that it calls.[[ {native-address}]]
    - when: {frame: {any: [{role: {exists: true}}, {origin: os}]}}
      value: >-
        {frame.module} only did what its caller asked; the fault comes from {native-owner}, not from
        the JVM.[[ {native-address}]]
    - The fault is in native code outside the JVM.[[ {native-address}]]
  evidence: [frame, siginfo.address]
  remedies:
    - kind: fix
      when:
        library: {exists: false}
        caller: {exists: false}
        any:
          - thread.name: AppKit Thread
          - {thread.name: {exists: false}, frame.product: [AppKit, macOS frameworks]}
          - {thread.name: {exists: false}, frame.module: {glob: libobjc*}}
        not: {frame: {module: libGL.dylib, symbol: {glob: gl*}, symbol_offset: {lt: 0x40}}}
      text: >-
        Update the JDK[[ (you run {jvm.version})]] and any window toolkit, such as JavaFX, SWT or LWJGL.
        They make most such calls, and must be about as recent as macOS.
    - kind: investigate
      when: {caller-unknown: true, error.message: {exists: false}}
      text:
        - when: {frame.symbol: abort}
          value: Native code called abort, which ends like this in a container's first process. Read its reason on standard error, above the banner.
        - when: {frame.symbol: {contains: _crashOnException}}
          value: AppKit stopped on an Objective-C exception that nothing caught. Its reason is on standard error, or in the crash report of macOS.
    - kind: fix
      when: {caller-unknown: true, frame.symbol: {glob: [_dispatch_assert_queue_fail, 'dispatch_assert_queue*']}}
      text: macOS stopped a call that was made off its main thread. Update the library or toolkit that handles windows or the keyboard.
    # Hooks lie in memory that belongs to no DLL. https://github.com/k-pet-group/BlueJ-Greenfoot/issues/1286
    - kind: workaround
      when: {signal: EXCEPTION_ACCESS_VIOLATION, caller-unknown: true, frame: {module: {exists: false}, address: {ge: 0x7f0000000000}}}
      text: >-
        Run once without antivirus and other software that hooks into programs. The address lies among the
        DLLs but in none, so the code is a hook or was unloaded.
    - use: native-next-steps
    - {use: check-jni, when: {entry: {exists: true}, library.product: {exists: false}, native-plug-in: {exists: false}}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libledger.so+0x12a0]  journal_append+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.append()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.append()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libzip.so.4+0x12a0]  zip_fread+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  memcpy+0x20
        Current thread (0x7f3a54009800):  VMThread "VM Thread" [id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]  memcpy+0x20
        V  [libjvm.so+0x12a0]  SymbolTable::unlink+0x20
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]
        C  [libnet.so+0x12a0]  Java_java_net_Inet6AddressImpl_lookupAllHostAddr+0x20

# After a call to nowhere, the top of the stack is the return address.
- define: native-jumper
  value:
    - '{library.module}'
    - when: {section.registers: {regex: '^stack at sp \+ 0 slots: .* in (?<returns_to>\S.*\.(?:so|dylib)[.\d]*) at 0x'}}
      value: '{returns_to:file}'

- define: native-unlisted-code-ran
  when: {pc: {gt: 0xfffff}, any: [{siginfo.address: {gt: '{pc}'}}, {siginfo.address: {lt: '{pc}'}}]}

- id: native-bad-jump
  category: native-library
  confidence:
    - {when: {any: [{library: {exists: true}}, {caller: {exists: true}}]}, value: high}
    - medium
  when:
    all:
      - any: [{native-null-call: true}, {frame: {type: C, module: {exists: false}, symbol: {exists: false}}}]
    native-crash: true
    native-by-jdk: false
    native-loading: false
    any:
      - thread.state: _thread_in_native
      - thread.kind: native
      - library: {exists: true}
      - {native-null-call: true, section.header: {contains: outside the Java Virtual Machine in native code}}
      # OpenJ9 is in state 0 while it runs Java code, and has another for JNI.
      - {native-null-call: true, jvm.family: openj9, not: {openj9.vm_state: '0x0', j9-place-lost: true}}
    # A tiny address that is not zero is an unresolved symbol, as on musl.
    # Above the JVM's signal handler, the address is a second fault.
    not: [{frame.address: {gt: 0, lt: 0x100000}}, {frames: {role: reporter, at: 1}}, {library.origin: driver}]
  title:
    - when: {native-null-call: true}
      value: '{native-jumper|"Native code"} called a null function pointer[[{native-under}]]'
    - '{library.module|"Native code"} crashed at an address in no known library[[{native-under}]]'
  culprit:
    - {when: {native-null-call: true, library: {exists: false}}, value: '{native-jumper}'}
    - '{native-culprit}'
  group: '{native-call|library.module|"unknown"}'
  explanation:
    - when: {native-null-call: true}
      value: >-
        The code jumped to address 0. Usually a function that is looked up at run time (with dlsym,
        GetProcAddress or an OpenGL loader) was not found, or a callback was never set.
    - when: {native-unlisted-code-ran: true}
      value: >-
        There is code at {frame.address}, and it failed on other memory. Numerical libraries, graphics drivers and
        script engines generate such code, and older JDKs cannot name the system's libraries on recent macOS.
    - >-
      The log lists no library at {frame.address}. The code there was unloaded while in use, or a
      function pointer or return address was overwritten, or the JVM could not list the libraries.
  remedies:
    - kind: fix
      when: {native-null-call: true, native-gl-call: true}
      text: >-
        Check that the driver's version of OpenGL, OpenCL or Vulkan has the function behind {native-call}, and update
        the driver if not.
    - kind: fix
      when: {native-null-call: true, native-in-destructor: false}
      text: >-
        Initialise the library and set its callbacks before [[{native-call} or ]]any other call, and
        check that the libraries which it opens at run time are installed and on the library path.
    - kind: fix
      when: {any: [{caller.product: Netty}, {caller-unknown: true, siginfo.address: '{pc}', thread.name: {regex: '(?i)event-?loop|-ELG-|^reactor-'}}]}
      text: Keep all Netty modules at one version; a mismatched native module is unloaded again.
    - {use: native-usual-suspects, when: {caller-unknown: true, native-null-call: false, not: {siginfo.address: '{pc}'}}}
    - kind: fix
      when: {native-null-call: false, native-unlisted-code-ran: false}
      text: Keep the library and its callbacks loaded and referenced for as long as they can be called.
    - use: native-next-steps
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # Problematic frame:
        # C  0x0000000000000000
        #
        # The crash happened outside the Java Virtual Machine in native code.
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  0x0000000000000000
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Device.open()V+0
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x0000000000000000, pid=7, tid=9
        # Java VM: OpenJDK 64-Bit Server VM (21.0.7+6-LTS, mixed mode, tiered, g1 gc, windows-amd64)
        # Problematic frame:
        # C  [atio6axx.dll+0x1000]
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  0x0000000000000000
        Current thread (0x7f3a54009800):  JavaThread "C2 CompilerThread0" [_thread_in_native, id=42]
      - |
        #  SIGSEGV (0xb) at pc=0x00000000000204b6, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  0x00000000000204b6
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Device.open()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  0x00007f3a5c0412a0
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_Java, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Device.open()V+0

# A banner says that the crash was in native code only of a Java thread, and not of one that a library started.
- id: null-call-without-stack
  category: native-library
  level: general
  refines: [generated-code-crash, native-library]
  confidence: low
  when:
    format: hotspot
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    native-null-call: true
    frame: {type: C, module: {exists: false}}
    frames.count: {le: 1}
    thread.kind: {exists: false}
    caller-unknown: true
    hs_compiling: false
    jvm.starting: false
  title: A thread called a null function pointer, probably in a native library or agent
  group: null call
  explanation: >-
    The thread jumped to address 0, and the input shows neither the thread nor its stack. Mostly a library called
    a function that it had not found, or a callback or JNIEnv that was gone. The JVM's own code does so more rarely.
  evidence: [frame]
  remedies:
    - kind: fix
      text: >-
        Update the libraries that use native code, or go back on the one that changed last, and run once without
        profilers and other agents.
    - kind: investigate
      text: >-
        Run jcoroner on {report.file|"the whole hs_err_pid*.log file"}. The thread and the top of its stack
        there usually name the caller.
    - kind: fix
      text: >-
        If the native code is yours, test what dlsym or GetProcAddress returns, and use no callback after its owner is
        freed and no JNIEnv after its thread is detached.
    - use: hs-update
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # Problematic frame:
        # C  0x0000000000000000
        #
        # If you would like to submit a bug report, please visit:
        #   https://bugreport.java.com/bugreport/crash.jsp
        #
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # Problematic frame:
        # C  0x0000000000000000
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # Problematic frame:
        # C  0x0000000000000000
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_Java, id=42]
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # Problematic frame:
        # C  0x0000000000000000
        # Compiler replay data is saved as:
        # /work/replay_pid41.log

- id: native-cxx-exception
  category: native-library
  confidence: [{when: {native-by-jdk: true}, value: medium}, high]
  when:
    any:
      - signal: EXCEPTION_UNCAUGHT_CXX_EXCEPTION
      - windows-exception: ['0xe06d7363', '0x20474343'] # Visual C++ and MinGW
      - kind: [signal, crash, debugger-stop]
        frames: {symbol: [__cxa_throw, __cxa_rethrow, __cxa_call_terminate, '__gnu_cxx::__verbose_terminate_handler'], within: 12}
        frame.role: [abort, system]
    not: {library.origin: jdk}
  title: 'A C++ exception[[ from {library.module|native-function}]] was not caught[[{native-under}]]'
  culprit: '{native-culprit}'
  group: '{library.product|library.module|"native"} {native-call|""}'
  explanation:
    - when: {any: [{signal: EXCEPTION_UNCAUGHT_CXX_EXCEPTION}, {error.code: '0xe06d7363'}]}
      value: >-
        Code 0xe06d7363 is a C++ throw, not a failed check in the JVM, and {frame.module|"Windows"} only
        delivers it. Java cannot catch it. Libraries throw on bad input, missing files and lack of memory.
    - The C++ runtime ends the process when no handler takes an exception, or when one leaves a destructor.
  remedies:
    - {use: native-product-advice, when: {native-product: {exists: true}}}
    - kind: fix
      text: >-
        Update {native-owner|"the native library"}, and check the files and arguments that it is given. If it is
        yours, catch C++ exceptions in the native function[[ behind {native-call}]], and throw a Java one.
    - use: native-product-advice
    - use: native-check-call
    - use: native-find-caller
  examples:
    match:
      - |
        #  Internal Error (0xe06d7363), pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [KERNELBASE.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [KERNELBASE.dll+0x12a0]
        C  [VCRUNTIME140.dll+0x12a0]
        C  [scanner.dll+0x12a0]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Scanner.read()V+0
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [KERNELBASE.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [KERNELBASE.dll+0x12a0]
        C  [scanner.dll+0x12a0]

# A free may be given a bad pointer by its caller; a request for memory fails only on earlier damage.
- define: native-allocating
  when: {frame.role: allocator, frames: {symbol: {regex: '^(?:_int_|__libc_|__GI___libc_)?[mc]alloc$|^RtlAllocateHeap'}, within: 4}}

- id: native-heap-corruption
  category: native-library
  confidence: [{when: {native-allocating: false, any: [{library: {not: {role: allocator}}}, {caller: {exists: true}}]}, value: high}, medium]
  when:
    format: hotspot
    any:
      - {frames: {role: allocator, within: 4}, native-crash: true}
      - signal: EXCEPTION_HEAP_CORRUPTION
      - error.code: '0xc0000374'
    not: [{native-by-jdk: true}, {suspect.type: V}]
  title:
    - when: {library.role: allocator}
      value: 'The allocator {library.module} found the C heap damaged[[{native-under}]][[, from {native-freer}]]'
    - 'The C heap was found damaged[[ in a call from {library.module}]][[{native-under}]][[, from {native-freer}]]'
  culprit: '{native-culprit}'
  group: '{library.product|library.module|caller.class|"unknown"}'
  explanation: >-
    The allocator met a double free, a bad pointer or an overrun block. Its caller is the first
    suspect, but any native code in the process may have done the damage earlier.
  remedies:
    - kind: fix
      text: >-
        In {native-freer}, free only memory that this allocator gave out, and only once; a slice, a stack
        buffer or another allocator's block cannot be freed.
    - kind: fix
      when: {entry: {exists: false}, context.method.symbol: {regex: '(?i)\.\w*free\w*$'}}
      text: >-
        The thread was probably in {context.method.symbol}. Look for a native buffer that is freed twice, or
        written past its end.
    - use: native-product-advice
    - use: native-update
    - kind: fix
      when: {any: [{library.role: allocator, caller: {exists: false}}, {native-allocating: true}]}
      text: Update the libraries, mods and agents that bring native code, and look for a native buffer that is freed twice or overrun.
    - kind: investigate
      text:
        - when: {os: windows}
          value: Turn on the page heap (gflags /p /enable java.exe /full) to stop at the bad access.
        - Run the native code under Valgrind or AddressSanitizer to stop at the bad access.
    - use: check-jni
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  cfree+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]  cfree+0x20
        C  [libledger.so+0x12a0]  journal_close+0x20
      - |
        #  Internal Error (0xc0000374), pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [ntdll.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.close()V+0
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  cfree+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]  cfree+0x20
        V  [libjvm.so+0x12a0]  os::free+0x20

- define: native-freer
  when: {java_frames: {symbol: {regex: '(?i)\.\w*free\w*$'}, within: 5}, not: {application.symbol: '{native-call}'}}
  value: '{application.symbol}'

- id: native-crash-at-exit
  category: native-library
  level: exact
  confidence: [{when: {library: {exists: true}}, value: high}, medium]
  when:
    all:
      - any: [{vm_operation: Exit}, {frames: {symbol: {regex: '^(?:vm_direct_exit|VM_Exit::doit)\b'}, within: 24}}]
    any:
      - {frame.type: C, frames: {type: C, symbol: [exit, __run_exit_handlers, __cxa_finalize, __cxa_finalize_ranges], within: 12}}
      - suspect: {type: C, module: {exists: true}}
      - {frame.type: C, suspect: {exists: false}, os: windows} # unloading DLLs, with the stack lost
    not: {library.origin: jdk}
  title:
    - '{native-name} crashed while the JVM was exiting'
    - A native library crashed[[ in a call into {frame.module}]] while the JVM was exiting
  culprit: '{native-name|frame.module}'
  group: '{library.product|library.module|suspect.module|"unknown"}'
  explanation: >-
    The program had called System.exit, and the fault is in clean-up code that the library runs as
    the process ends. The JVM's thread only runs that code.
  remedies:
    - kind: fix
      text: >-
        Close the windows, devices and other resources of {native-owner|"each native library"} before
        System.exit.
    - use: native-update
    - use: native-find-caller
    - product: '{library.product}'
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]
        C  [libc.so.6+0x12a0]  exit+0x20
        V  [libjvm.so+0x9412a0]  vm_direct_exit(int)+0x20
      - |
        #  Internal Error (0xc000000d), pid=41, tid=42
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [ntdll.dll+0x12a0]
        Current thread (0x7f3a54009800):  VMThread "VM Thread" [id=42]
        VM_Operation (0x000000a02cfe6b0): Exit, mode: safepoint, requested by thread 0x2af370c9c50
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [scanner.dll+0x12a0]
        Current thread (0x7f3a54009800):  VMThread "VM Thread" [id=42]
        VM_Operation (0x000000a02cfe6b0): Exit, mode: safepoint, requested by thread 0x2af370c9c50
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  VMThread "VM Thread" [id=42]
        VM_Operation (0x000000a02cfe6b0): Exit, mode: safepoint, requested by thread 0x2af370c9c50

- id: native-crash-on-load
  category: native-library
  level: general
  refines: native-library
  confidence: [{when: {library.module: '{suspect.module}'}, value: high}, medium]
  when:
    native-loading: true
    native-crash: true
    not: {library.origin: jdk}
  title: '{native-being-loaded|"A native library"} crashed while it was being loaded[[ by {caller.symbol}]]'
  culprit:
    - {when: {library: {exists: false}}, value: '{native-being-loaded}'}
    - {when: {any: [{library: {exists: true}}, {caller: {exists: true}}]}, value: '{native-culprit}'}
    - the library that was being loaded
  group: '{library.product|library.module|caller.class}'
  explanation: >-
    The fault came during System.load, in the loader or the library's start-up code. That usually
    means a damaged file, or a build that does not fit this system or the libraries it depends on.
  remedies:
    - kind: fix
      text: >-
        Use a build of {native-being-loaded|native-owner|"the library"} made for this OS, C library and
        hardware. Delete any unpacked copy, and do not let two processes unpack to one path.
    - use: native-product-advice
    - {use: resolve-suspect, when: {suspect.origin: {exists: false}}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [ld-linux-x86-64.so.2+0x12a0]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [ld-linux-x86-64.so.2+0x12a0]
        V  [libjvm.so+0x9412a0]  JVM_LoadLibrary+0xb0
        j  jdk.internal.loader.NativeLibraries.load()V+0
        j  com.example.Ledger.<clinit>()V+7
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libledger.so+0x12a0]  JNI_OnLoad+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  jdk.internal.loader.NativeLibraries.load()V+0
        j  com.example.Ledger.<clinit>()V+7
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libledger.so+0x12a0]  journal_load+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.load()V+0

# The JVM logs an attempt before it opens a library, and the outcome afterwards.
- define: native-last-load
  collect: section.events
  regex: '((?:Attempting to load|Loaded|Loading) shared library .+)'
  last: true

- define: native-being-loaded
  value:
    - '{library.module}'
    - {when: {native-last-load: {regex: '^Attempting to load shared library (?<path>.+)'}}, value: '{path:file}'}

- id: native-method-on-top
  category: native-library
  level: general
  refines: interpreter-crash
  confidence: low
  when: {native-method-alone: true}
  title: The crash probably came in the native code behind {entry.symbol}
  culprit: '{native-culprit}'
  group: '{native-call}'
  explanation: >-
    The input holds only the Java frames, and the first looks like a native method. The head of the
    log would name the library and the signal.
  remedies: [{use: native-next-steps}]
  examples:
    match:
      - |
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.next0(J)V+0
        j  com.example.Ledger.next()V+12
    reject:
      - |
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.next()V+12

- id: jdk-method-on-top
  category: jdk-library
  level: general
  refines: interpreter-crash
  confidence: low
  when: {java-frames-alone: true, native-loading: false, entry: {origin: jdk, type: j, symbol_offset: 0, role: {exists: false}}}
  title: The crash probably came in the JDK's native code behind {entry.symbol}
  culprit: '{entry.symbol}'
  group: '{entry.symbol}'
  explanation: The input holds the Java frames alone. The lines above them say what failed, and in which library.
  evidence: [entry]
  remedies:
    - product: '{entry.product}'
    - use: jdk-library-update
    - {kind: investigate, text: Run jcoroner on the whole hs_err_pid*.log file.}
  examples:
    match:
      - |
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  java.net.NetworkInterface.getAll()[Ljava/net/NetworkInterface;+0
        j  com.example.Node.address()V+9
    reject:
      - |
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  java.util.ArrayList.grow(I)V+12
        j  com.example.Node.address()V+9
