# Mistakes at the border between Java and native code: JNI, FFM and JNA.

- define: native-jni-fault
  when:
    any: [{native-fault: true}, {kind: internal-error}]
    jni_function: {exists: true}
    not:
      - error.message: {contains: OutOfMemory}
      - {library: {exists: false}, frames: {product: Java launcher, within: 9, not: {earlier: {type: [j, J]}}}}

- advice: native-jni-misuse
  remedies:
    - kind: fix
      when: {native-last-exception: {regex: '^NoSuch(?<what>Method|Field)Error''[^:]*: (?!.*java.lang.invoke)(?<name>[^>]+)'}}
      text: >-
        Correct the name and signature of "{name}" in the Get{what}ID call: the JVM had just thrown
        NoSuch{what}Error for it, and the code went on with a null id.
    - kind: fix
      when: {native-last-exception: {regex: '^NoClassDefFoundError''[^:]*: (?<name>[^>]+)'}}
      text: >-
        Correct the name {name} in FindClass, or the class path: the JVM had just thrown
        NoClassDefFoundError for it, and the code went on with a null class.
    - kind: fix
      text:
        - when: {frame.type: C, jni_function.symbol: {regex: '^jni_(?:NewString|[GS]et\w+Region)'}}
          value: >-
            In {library.symbol|native-call|"the native code"}, check the C string or buffer that is passed, and its
            length. It must not be null, freed or too short.
        - when: {jni_function.symbol: {regex: '^jni_(?:GetArrayLength|GetString|GetObjectClass|Get\w+Array(?:Elements|Critical))'}}
          value: >-
            In {library.symbol|native-call|"the native code"}, test the object for null before the call, keep
            references between calls only as global ones, and use a JNIEnv only on its own thread.
        - >-
          In {library.symbol|native-call|"the native code"}, test the result of each FindClass and
          Get*ID call, keep references between calls only as global ones, and use a JNIEnv only on its
          own thread.
      when: {library.product: {exists: false}}
    - kind: fix
      when: {library.product: {exists: false}}
      text: >-
        If that code is not yours, update it, load the native library of the very version that its jar has, and keep
        shrinkers and shading off its classes.
    - {use: native-product-advice, when: {library.product: {exists: true}}}
    - {use: native-update, when: {library.product: {exists: true}}}
    - use: check-jni

- define: native-last-exception
  collect: section.events
  regex: 'Exception <a ''(?:\w+/)*(.+)'
  last: true

- define: native-jni-wrapper
  when:
    frame:
      type: C
      symbol:
        regex: >-
          (?x) Env_?:: (?<function> FindClass | Get(?:Static)?(?:Method|Field)ID | GetObjectClass | GetArrayLength | GetString\w+
          | Call\w+Method[AV]? | New(?:Object|String|Global|Local|\w+Array)\w* | Delete(?:Local|Global)Ref | Exception(?:Check|Occurred) | PushLocalFrame ) \b
  value: '{function}'

- id: jni-thread-not-attached
  category: native-library
  level: exact
  confidence: [{when: {thread.kind: native, format: hotspot}, value: high}, medium]
  when:
    any:
      - {thread.kind: native, native-jni-fault: true, native-by-jdk: false, jvm.starting: false, native-exiting: false}
      # A wrapper of a JNI function reads the table of functions from its JNIEnv.
      - {thread.kind: native, fault.kind: 'null', native-jni-wrapper: {exists: true}, native-exiting: false}
      - {native-fault: true, section.context: {regex: 'AttachCurrentThread\w* (?:failed|returned)'}}
  title: '{native-name|"Native code"} called {jni_function.symbol|native-jni-wrapper|"JNI"} on a thread that is not attached to the JVM'
  culprit: '{native-name|native-function|"an unattached thread"}'
  group: '{library.product|library.module|"unattached"}'
  explanation: A JNIEnv belongs to one attached thread. This one had none, so it used another's or a null one.
  evidence: [thread.kind, frame]
  remedies:
    - kind: fix
      text:
        - when: {section.context: {contains: AttachCurrentThread}}
          value: >-
            Stop when AttachCurrentThread fails. It fails during shutdown, and on a coroutine's or fiber's
            stack; make such calls from a real thread (pthread).
        - when: {library.product: JPype}
          value: Update JPype, which now attaches Python's threads by itself, or call jpype.attachThreadToJVM() first on each thread.
        - Keep the JavaVM, not the JNIEnv. Call AttachCurrentThread on each native thread, and DetachCurrentThread before it ends.
    - {use: native-update, when: {native-product: {exists: true}}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        Current thread is native thread
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x981df0]  jni_CallStaticVoidMethod+0x110
        C  [libledger.so+0x1418]  on_timer+0x48
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        Current thread is native thread
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libledger.so+0x1418]  on_timer+0x48

# The footer goes by the thread's state, so this is the JVM's code, run on behalf of native code.
- id: native-call-into-jvm
  category: native-library
  confidence: low
  when:
    frame: {type: V, role: {exists: false}, not: {symbol: {glob: [Unsafe_*, 'Copy::*', _Copy_*, jni_*]}}}
    frames.count: 1
    entry: {exists: false}
    thread.kind: {exists: false}
    kind: signal
    section.header: {contains: happened outside the Java Virtual Machine}
    hs_compiler: {exists: false}
  title: A profiler, agent or JNI library called into the JVM, which crashed[[ in {hs_function}]]
  culprit: '{context.mention.product|"a profiler, agent or JNI library"}'
  group: '{hs_function|"unnamed"}'
  explanation: >-
    The frame is the JVM's, but the thread counted as being in native code. Profilers call the JVM's
    internals that way, and so does JNI with another thread's JNIEnv. The report's stack names the caller.
  evidence: [frame]
  remedies:
    - product: '{context.mention.product}'
    - {kind: workaround, text: 'Run without profilers and other agents, or update them to releases made for this JDK.'}
    - use: check-jni
    - use: hs-update
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x10a29a0]  ZPageAllocator::used() const+0x0
        # The crash happened outside the Java Virtual Machine in native code.
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x10a29a0]  ZPageAllocator::used() const+0x0

- id: jni-bad-argument
  category: native-library
  confidence: [{when: {library: {exists: true}}, value: high}, medium]
  when: {jni_function: {exists: true}, native-jni-fault: true, native-by-jdk: false}
  title: '{native-jni-title}'
  culprit:
    - {when: {any: [{library: {exists: true}}, {caller: {exists: true}}]}, value: '{native-culprit}'}
    - the caller of {jni_function.symbol}
  group: '{native-group}'
  explanation:
    - '{native-jni-stop}'
    - >-
      The JVM's code faulted, but on behalf of native code: JNI functions do not check their
      arguments. The usual causes are a null class, object or method id, a stale reference, and a call
      from the wrong thread.
  evidence: [frame]
  remedies: [{use: native-jni-misuse}]
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  get_method_id+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x12a0]  get_method_id+0x20
        V  [libjvm.so+0x12a0]  jni_GetMethodID+0x20
        C  [libledger.so+0x12a0]  Java_Ledger_open+0x20
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  jni_GetObjectClass+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  JavaCalls::call_helper+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x12a0]  JavaCalls::call_helper+0x20
        V  [libjvm.so+0x12a0]  jni_CallStaticVoidMethod+0x20
        C  [libjli.so+0x12a0]  JavaMain+0x20
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  Threads::create_vm+0x20
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x12a0]  Threads::create_vm+0x20
        V  [libjvm.so+0x12a0]  JNI_CreateJavaVM+0x20
        C  [libhost.so+0x12a0]  start+0x20

- define: native-calls-unnamed-jvm-code
  when:
    library: {exists: true}
    suspect: {type: V, symbol: {exists: false}}
    frames: {type: V, within: 5, next: {module: '{library.module}'}}
    native-fault: true
    not: [{jvm.starting: true}, {thread.kind: [compiler, gc, vm, service]}]

- id: jni-call-without-symbols
  category: native-library
  confidence: [{when: {library.symbol: {glob: Java_*}}, value: high}, medium]
  when:
    library: {not: {origin: [jdk, agent]}}
    native-calls-unnamed-jvm-code: true
  title: '{native-name} made a JNI call that crashed the JVM[[{native-under}]]'
  culprit: '{native-name}'
  group: '{library.product|library.module} {library.symbol|native-call|""}'
  explanation: >-
    The JVM's frames have no names, but {library.module} called them directly, so they are a JNI
    function. The usual causes are a null class, object or method id, a stale reference, and a call
    from the wrong thread.
  remedies: [{use: native-jni-misuse}]
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [jvm.dll+0x12a0]
        V  [jvm.dll+0x12a0]
        C  [ledger.dll+0x12a0]
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "JDWP Transport Listener: dt_socket" [_thread_in_vm, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [jvm.dll+0x12a0]
        C  [jdwp.dll+0x12a0]

- id: jni-call-under-native-method
  category: native-library
  when:
    any:
      # With another thread's JNIEnv, the fault comes before this thread's state changes.
      - {thread.state: _thread_in_native, suspect.type: V, jni_function: {exists: false}}
      - {thread.state: _thread_in_vm, suspect: {type: V, symbol: {exists: false}}}
      - {thread.state: _thread_in_vm, frame.role: system, suspect.type: [j, J]}
      # These load and store the references behind JNI's handles.
      - {frames.count: 1, any: [{hs_in_jni_helper: true}, {frame.symbol: {glob: 'AccessInternal::*'}}]}
    library: {exists: false}
    native-fault: true
    entry:
      not: [{origin: jdk}]
      any: [{type: j, symbol_offset: 0}, {type: J, compiler: {exists: false}}]
    # An interpreted method at its first bytecode calls the JVM directly.
    not: {frames: {type: V, next: {type: j}, within: 12, not: {earlier: {type: [j, J]}}}}
  title: The JVM crashed under the native method {entry.symbol}, probably in a bad JNI call
  culprit: '{native-culprit}'
  group: '{native-call}'
  explanation: >-
    The stack does not name a JNI function, but the thread had left Java through what looks
    like a native method and then entered the JVM, which is what a JNI call does.
  remedies: [{use: native-jni-misuse}]
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x5e0100]  JNIHandles::destroy_global(_jobject*)+0x20
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Tiles.release0(J)V+0
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.open()V+0
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        J 77  com.example.Ledger.open()V (0 bytes)
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "Finalizer" daemon [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.delete(J)V+0
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.open()V+31
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  java.lang.ClassLoader.defineClass1()V+0

- id: jni-thread-not-detached
  category: native-library
  when:
    frame.symbol: {glob: '*pthread_getcpuclockid'}
  title: A native thread ended without detaching from the JVM
  culprit: a JNI library that omits DetachCurrentThread
  explanation: >-
    The JVM asked for the CPU time of a thread that no longer exists, as it does in a thread dump.
    That happens when native code attaches a thread and lets it end while still attached.
  remedies:
    - kind: fix
      text: Have the library call DetachCurrentThread before each thread that it attached ends.
    - kind: workaround
      text: Until then, take no thread dumps and stop monitors that poll the CPU time of threads.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libpthread.so.0+0x12a0]  pthread_getcpuclockid+0x20
        Current thread (0x7f3a54009800):  VMThread "VM Thread" [id=42]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libpthread.so.0+0x12a0]  pthread_mutex_lock+0x20
        Current thread (0x7f3a54009800):  VMThread "VM Thread" [id=42]

- id: ffm-downcall
  category: native-library
  confidence: high
  when:
    entry.role: bridge
    java_frames: {symbol: {glob: [jdk.internal.foreign.abi.*, 'RuntimeStub::nep_invoker_blob*']}, within: 8}
    native-fault: true
    frame.type: C
  title: 'A foreign function call[[ from {caller.symbol}]] crashed[[ in {library.module|frame.module}]]'
  culprit: '{native-culprit}'
  group: '{library.module|"libc"} {caller.symbol|""}'
  explanation: >-
    Java called a C function through the Foreign Function API, which cannot check that the call is
    right.[[ {native-address}]]
  evidence: [frame, siginfo.address]
  remedies:
    - kind: fix
      when: {native-raised-by-call: true}
      text: The function that was called raises {signal} or aborts, which ends a JVM. Remove that call[[ from {caller.symbol}]].
    - kind: fix
      when: {native-raised-by-call: false}
      text: >-
        [[In {caller.symbol}, ]]compare the FunctionDescriptor with the C declaration, and pass no
        segment that is NULL, too short, or from an arena that closes while C still uses it.
    - use: native-product-advice
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (21.0.2+13) (build 21.0.2+13)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  java.lang.invoke.LambdaForm$MH+0x4d047000.invoke()V+0
        j  jdk.internal.foreign.abi.DowncallStub+0x4d048000.invoke()V+7
        j  com.example.Labels.print()V+7
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (21.0.2+13) (build 21.0.2+13)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Labels.print()V+0
        j  java.lang.invoke.LambdaForm$MH+0x4d047000.invoke()V+7

- define: native-raised-by-call
  when: {frames: {symbol: [raise, gsignal, abort, kill], within: 4, next: {type: v}}}

- id: jna-call
  category: native-library
  level: general
  refines: native-library
  confidence: [{when: {any: [{library: {role: {exists: false}}}, {caller: {exists: true}}]}, value: high}, medium]
  when:
    entry.product: [JNA, JNR]
    entry.role: bridge
    native-crash: true
    not: [{frame.symbol: ffi_prep_closure_loc}, {library.origin: jdk}]
  title: >-
    A {entry.product} call[[ to {native-mapped-function}]][[ from {caller.symbol}]] crashed[[ in {native-site}]]
  culprit:
    - {when: {library.role: {exists: false}}, value: '{native-name}'}
    - '{caller.symbol} ({entry.product})'
    - '{entry.product}'
  group: '{native-group}'
  explanation: >-
    {entry.product} only passes the call on, and cannot check it against the C function.[[
    {native-address}]]
  evidence: [frame, siginfo.address]
  remedies:
    - {use: native-product-advice, when: {any: [{native-pointer-cut: true}, {native-exiting: true}, {library: {origin: library, role: {exists: false}}}]}}
    - kind: fix
      text: >-
        Compare the Java mapping[[ used by {caller.symbol}]] with the C declaration: argument types,
        structure layout and calling convention. Keep buffers and callbacks referenced while C has them.
    - {use: native-product-advice, when: {not: {library.product: [JNA, JNR]}}}
    - {use: native-update, when: {library: {role: {exists: false}}}}
    - product: '{entry.product}'
    - kind: fix
      when: {not: {library: {role: {exists: false}}}}
      text: >-
        If the mapping is not yours, update {entry.product} and the library that calls through it, and run once without profilers
        and other agents.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libscale.so+0x12a0]  weigh+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libscale.so+0x12a0]  weigh+0x20
        C  [jna8213.tmp+0x12a0]  ffi_call+0x20
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.sun.jna.Native.invokeInt()V+0
        j  com.example.Scale.read()V+7
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libscale.so+0x12a0]  weigh+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Scale.read()V+0

# JNA's proxy has a method for each C function.
- define: native-mapped-function
  when: {java_frames: {symbol: {regex: '\$Proxy\d+\.(?<function>\w+)$'}, within: 8}, entry.role: bridge}
  value: '{function}'

- define: native-site
  value:
    - {when: {suspect.type: C}, value: '{suspect.module}[[ ({native-function})]]'}
    - '{frame.module}'

# The JNI function left no frame of its own, as after a tail call.
- id: jni-helper-under-library
  category: native-library
  refines: [jni-helper-on-top]
  confidence: medium
  when:
    native-fault: true
    hs_in_jni_helper: true
    jni_function: {exists: false}
    library: {not: {origin: [jdk, agent]}}
    frames: {at: 0, next: {module: '{library.module}'}}
    not: [{thread.kind: native}, {frame.symbol: {glob: '*tach*current*thread*'}}]
  title: '{native-name} made a bad JNI call[[{native-under}]]'
  culprit: '{native-culprit}'
  group: '{native-group}'
  explanation: The JVM failed on a reference or string that the library had just passed to it, most often a null or stale one.
  evidence: [frame, library]
  remedies:
    - {kind: fix, text: 'Check that no array, string or object that is passed to {native-call} is null.'}
    - use: native-jni-misuse
  examples:
    match:
      - |
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x12a0]  java_lang_String::utf8_length(oopDesc*)+0x1
        C  [libledger.so+0x7a4]  Java_com_example_Ledger_open+0x51
    reject:
      - |
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x12a0]  java_lang_String::utf8_length(oopDesc*)+0x1
        V  [libjvm.so+0x22a0]  JVM_InternString+0x51

# Only a native method has native code behind it. Under any other, the JVM has called out, as it does to an agent.
- id: jump-under-java-method
  category: native-library
  confidence: [{when: {thread.owner.origin: agent}, value: medium}, low]
  when:
    native-crash: true
    frame: {type: C, module: {exists: false}}
    library: {exists: false}
    thread.state: _thread_in_native
    entry: {any: [{type: J, compiler: [C1, C2]}, {type: j, symbol_offset: {gt: 0}}]}
    any:
      - thread.owner.origin: agent
      - java_frames: {at: 0, type: v, symbol: {regex: '_new_(?:instance|array)|new_(?:type|object)_array'}}
  title:
    - {when: {thread.owner.origin: agent}, value: 'Native code jumped to a bad address on a thread of {thread.owner.product}'}
    - Native code jumped to a bad address as an object was allocated, probably in a profiler's callback
  culprit: [{when: {thread.owner.origin: agent}, value: '{thread.owner.product}'}, '{attached-agents|"a profiler or other agent"}']
  group: '{thread.owner.product|"agent"}'
  explanation: '{entry.symbol} is no native method, and only happened to be running. The JVM calls agents from such places.'
  evidence: [frame, thread.name]
  remedies:
    - product: '{thread.owner.product|attached-agents}'
    - kind: fix
      text: Update {thread.owner.product|attached-agents|"the profiler or agent"}, go back to the last version that worked, or run without it.[[ {thread.owner.advice}]]
    - use: hs-update
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # Problematic frame:
        # C  0x0000000000000000
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        v  ~RuntimeStub::_new_instance_Java
        J 92 c2 java.util.HashMap.resize()[Ljava/util/HashMap$Node; java.base@17.0.8 (356 bytes) @ 0x00007f0b28de4b6c [0x00007f0b28de3a00+0x000000000000116c]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=41, tid=42
        # Problematic frame:
        # C  0x0000000000000000
        Current thread (0x7f3a54009800):  JavaThread "dd-profiler-1" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  com.example.Ledger.open()V+0
