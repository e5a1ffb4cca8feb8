# Native code, JNI and Unsafe on OpenJ9.

- define: j9-java-call
  value:
    - '{openj9.native_method}'
    - when: {frames: {symbol: {regex: '^(?<function>_?Java_\w+)'}}}
      value: '{function}'

- define: j9-library
  value:
    - when: {library: {product: {exists: true}}}
      value: '{library.module} ({library.product})'
    - '{library.module}'

- id: j9-native-library
  category: native-library
  level: general
  refines: native-library
  confidence:
    - {when: {openj9.event: abort, frame: {role: {exists: false}}}, value: medium}
    - high
  when:
    jvm.family: openj9
    kind: signal
    j9-in-library: true
    not: [{library: {origin: jdk}}]
  title: >-
    {j9-library} crashed[[ in {library.symbol}]][[, called from {openj9.native_method}]]
  culprit: '{j9-library}'
  group: '{library.product|library.module}[[ {library.symbol}]]'
  explanation:
    - when: {openj9.event: abort}
      value: >-
        Code in {library.module} aborted the process, itself or through a check in the C library.
        Look for its message just before the dump messages.
    - >-
      The fault is in {library.module} or in a system function that it called, outside the JVM.[[ It
      touched address {siginfo.address}.]] The bug is in that library or in how it is used.
  evidence: [signal, siginfo.address, frame, library]
  remedies:
    - use: native-function-reading
    - product: '{library.product}'
    - kind: fix
      text: '{library.advice}'
    - kind: fix
      text: >-
        Update {library.module}, or report the crash to its authors[[ with the call to
        {j9-java-call}]].
    - use: check-jni
    - use: resolve-suspect
    - kind: investigate
      when: {siginfo.address: {gt: '0xffff'}, openj9.stack_distance: {lt: 1m}}
      text: The fault is near the stack, which is smaller than on HotSpot. Try a larger one.
      flags: [-Xmso2m]
  examples:
    match:
      - |
        Type=Segmentation error vmState=0x00040000
        Module=/opt/app/libledger.so
      - |
        Type=Segmentation error vmState=0x00040000
        memcpy+0x10 (0x00007F0000001010 [libc.so.6+0x1010])
        append+0x20 (0x00007F0000102020 [libledger.so+0x2020])
    reject:
      - |
        Type=Segmentation error vmState=0x00000000
        memcpy+0x10 (0x00007F0000001010 [libc.so.6+0x1010])
        (0x00007F0000203030 [libj9vm29.so+0x3030])
        main+0x20 (0x00007F0000102020 [libhost.so+0x2020])

- id: j9-jdk-library
  category: jdk-library
  level: general
  refines: jdk-library
  confidence: high
  when: {jvm.family: openj9, kind: signal, j9-in-library: true, library: {origin: jdk}}
  title: >-
    The JDK's {j9-library} crashed[[ in {library.symbol}]][[, called from {openj9.native_method}]]
  culprit: '{j9-library}'
  group: '{library.module}[[ {library.symbol}]]'
  explanation: >-
    The fault is in one of the JDK's own native libraries or in a system function that it called,
    not in the VM.
  evidence: [signal, frame, library]
  remedies:
    - kind: fix
      text: '{library.advice}'
    - kind: workaround
      when: {library: {module: {glob: '*jncrypto*'}}}
      text: Use the Java implementation of cryptography in place of OpenSSL. It is slower.
      flags: [-Djdk.nativeCrypto=false]
    - kind: fix
      when: {library.product: JDK zip}
      text: >-
        Do not write over a jar that the JVM has open, and do not use an Inflater, Deflater or zip stream on two threads or
        after close(). Those cause most crashes in this library.
    - use: j9-update
    - use: resolve-suspect
    - product: '{library.product}'
  examples:
    match:
      - |
        Type=Segmentation error vmState=0x00040000
        Module=/opt/jdk/lib/libjncrypto.so
    reject:
      - |
        Type=Segmentation error vmState=0x00040000
        Module=/opt/app/libappcrypto.so

- id: j9-jni-misuse
  category: native-library
  refines: jni-call-without-symbols
  when:
    jvm.family: openj9
    kind: [signal, internal-error]
    suspect: {type: V}
    library: {module: {exists: true}, not: {origin: jdk}}
    frames: {type: C, role: {exists: false}, module: {exists: true}, within: 7}
    not:
      - j9-in-compiler: true
      - j9-component: gc
      - frames: {symbol: {glob: '*CreateJavaVM'}}
  title: '{j9-library} called the VM, which {j9-fault}[[ in {j9-function}]]'
  culprit: '{j9-library}'
  group: '{library.product|library.module}[[ {library.symbol}]]'
  explanation: >-
    The VM failed a few frames below a call from {library.module}[[ ({library.symbol})]]. JNI checks
    nothing, so a stale reference, a wrong method id or another thread's JNIEnv faults inside the VM.
  evidence: [signal, suspect, library]
  remedies:
    - product: '{library.product}'
    - use: check-jni
    - kind: fix
      text: Update {library.module}, or report the misuse to its authors.
  examples:
    match:
      - |
        Type=Segmentation error vmState=0x00000000
        getObjectClass+0x10 (0x00007F0000203030 [libj9vm29.so+0x3030])
        Java_com_example_Ledger_open+0x20 (0x00007F0000102020 [libledger.so+0x2020])
    reject:
      - |
        Type=Segmentation error vmState=0x00000000
        (0x00007F0000203030 [libj9vm29.so+0x3030])
        JNI_CreateJavaVM+0x10 (0x00007F0000304040 [libjvm.so+0x4040])
        start+0x20 (0x00007F0000102020 [libhost.so+0x2020])

# The state stays that of JNI while the VM serves a JNI function.
- define: j9-serving-jni
  when: {j9-component: jni, openj9.vm_distance: {lt: 2m}, not: {frames: {module: {exists: true}}}}

- id: j9-native-call
  category: native-library
  when:
    jvm.family: openj9
    kind: signal
    any:
      - j9-component: jni
      - thread.kind: native
      - openj9.native_method: {regex: '^(?!java/|jdk/|sun/|openj9/|com/ibm/(?:oti|jvm|jit)/)'}
      - {frame: {role: [system, allocator, abort]}, suspect: {exists: false}}
    not:
      - j9-in-library: true
      - j9-in-gc: true
      - j9-in-compiler: true
      - openj9.in_code_cache: true
      - {frame: {module: {glob: ['*j9*', '*jcl*']}}, openj9.native_method: {exists: false}}
      - openj9.native_method: {regex: '^(?:java|jdk|sun|openj9)/'}
  title:
    - when: {frame: {address: '0x0'}}
      value: Native code[[ under {j9-java-call}]] called a null function pointer
    - when: {frame: {type: C}}
      value: Native code crashed[[ in {frame.symbol|frame.module}]][[ under {j9-java-call}]]
    - when: {j9-serving-jni: true}
      value: OpenJ9 crashed, probably in its own code, on a call from native code[[ under {j9-java-call}]]
    - Native code crashed[[ under {j9-java-call}]]
  culprit: '{entry.symbol|j9-java-call|frame.module}'
  group: '{j9-java-call|frame.module|"native code"}'
  explanation:
    - when: {frame: {address: '0x0'}}
      value: >-
        The thread jumped to address 0, as happens when a symbol was not resolved or a callback was
        not set. AIX reports that as an illegal instruction; the processor is not at fault.
    - when: {j9-serving-jni: true}
      value: >-
        The thread was in a native method, and the failing instruction lies close to the VM's signal handler. Either the
        method gave a JNI function a bad argument, or the VM has a bug. The lines that name the method are missing.
    - >-
      The thread was running native code, not Java or the VM's own work, but the log does not name
      the library that it belongs to.
  evidence: [signal, openj9.vm_state, frame, entry]
  remedies:
    - use: native-function-reading
    - kind: fix
      text:
        - Update or debug the library that implements {openj9.native_method}.
        - Update the agents and the dependencies that bring native code, or go back on the one that changed last.
    - product: '{frame.product}'
    - {use: j9-update, when: {openj9.native_method: {exists: false}}}
    - use: check-jni
    - use: j9-read-javacore
  examples:
    match:
      - |
        Type=Segmentation error vmState=0x00040000
        Handler1=00007F0010200000 Handler2=00007F0010100000 InaccessibleAddress=0000000000000008
        RIP=00007F0010210000 GS=0000 FS=0000 RSP=00007F0020000000
      - Type=Illegal instruction vmState=0x00040000
      - |
        1TISIGINFO     Dump Event "gpf" (00002000) received
        1XMCURTHDINFO  Current thread
        3XMTHREADINFO      "main" J9VMThread:0x0000000000021F00, state:R, prio=5
        4XESTACKTRACE                at com/example/Ledger.open(Native Method)
    reject:
      - |
        Type=Illegal instruction vmState=0x00040000
        Compiled_method=com/example/Cart.total()J

- id: j9-jni-check
  category: native-library
  level: exact
  confidence: high
  when: {jvm.family: openj9, messages: j9-jni-error}
  title:
    - 'JNI_OnLoad of {j9-loading-library} failed a check: {error.message}'
    - '{openj9.native_method|"Native code"} failed a check: {error.message}'
  culprit: '{j9-loading-library|openj9.native_method}'
  group: '{openj9.native_method|error.message}'
  explanation: >-
    -Xcheck:jni caught a call that breaks the JNI rules. Without the check, the same call may crash
    the VM or damage its memory.
  remedies:
    - kind: fix
      text: >-
        Correct that JNI call in the native code[[ of {j9-loading-library|openj9.native_method}]], or update the library
        that holds it.
    - kind: workaround
      text: Have the checker report errors and go on. This does not make the call safe.
      flags: ['-Xcheck:jni:nonfatal']
    - use: update-for-bug
  examples:
    match:
      - |
        JVMJNCK028E JNI error in FindClass: This function cannot be called when an exception is pending
        JVMJNCK077E Error detected in com/example/Ledger.open()V
    reject:
      - JVMJNCK001I JNI check utility installed. Use -Xcheck:jni:help for usage

- define: j9-loading-library
  when: {section.console: {regex: 'JVMJNCK083E .* (?<name>\S+)$'}}
  value: '{name:file}'

- id: j9-jni-check-in-jdk
  category: jdk-library
  level: exact
  refines: j9-jni-check
  confidence: high
  when:
    jvm.family: openj9
    messages: j9-jni-error
    openj9.native_method: {regex: '^(?:sun|java|jdk)[/.](?!.*(?:NativeLibrar|ClassLoader|reflect))'}
  title: 'The JDK''s own {openj9.native_method} failed a check: {error.message}'
  culprit: '{openj9.native_method}'
  explanation: -Xcheck:jni stopped on a call in the JDK's native code, not in yours.
  remedies:
    - kind: workaround
      text: Have the checker report errors and go on.
      flags: ['-Xcheck:jni:nonfatal']
    - use: j9-update
  examples:
    match:
      - |
        JVMJNCK046E JNI error in CallVoidMethod/CallVoidMethodV: Method has wrong return type ('Z')
        JVMJNCK077E Error detected in sun/security/pkcs11/Secmod.nssGetModuleList(J)Ljava/lang/Object;
    reject:
      - |
        JVMJNCK028E JNI error in FindClass: This function cannot be called when an exception is pending
        JVMJNCK077E Error detected in jdk/internal/loader/NativeLibraries.load(Ljava/lang/String;)Z

- define: j9-in-unsafe
  when:
    any:
      - entry: {symbol: {regex: '\.(?:Unsafe\.(?:get|put|copy|set|free|compareAnd)|unsafe\.Platform\.(?:get|put|copy)|ScopedMemoryAccess\.|Direct\w+Buffer\w*\.(?:get|put))'}}
      - {unsafe-accessor: true, openj9.in_code_cache: true, signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]}
      - frames: {symbol: {regex: '(?i)Unsafe_(?:get|put|copy|set|free)|^unsafe(?:Get|Put)\d|UnsafeAPI::'}, within: 4}

- id: j9-unsafe
  category: unsafe-access
  level: exact
  when:
    jvm.family: openj9
    kind: [signal, crash]
    j9-in-unsafe: true
    not: [{signal: SIGBUS}, {j9-in-compiler: true}, {j9-in-gc: true}]
  title:
    - when: {openj9.in_code_cache: true, caller.symbol: '{entry.symbol}'}
      value: An Unsafe access probably hit bad memory in {entry.symbol}
    - An Unsafe access hit bad memory[[ in {entry.symbol}]][[, called from {caller.symbol}]]
  culprit: '{caller.symbol|entry.symbol|j9-function}'
  explanation: >-
    Unsafe checks nothing, so a freed buffer or a wrong address or offset kills the process. Odd
    field offsets, which work on HotSpot, fault here too.
  evidence: [signal, siginfo.address, entry, caller]
  remedies:
    - kind: fix
      text: >-
        Find where[[ {caller.symbol} or]] its library uses memory after freeing or unmapping it, or
        works out an offset by hand. Update that library.
    - {use: j9-exclude-running-method, when: {openj9.in_code_cache: true, caller.symbol: '{entry.symbol}'}}
    - use: j9-read-javacore
    - product: '{caller.product}'
  references:
    - {id: 'openj9#4153', url: 'https://github.com/eclipse-openj9/openj9/issues/4153', summary: Odd field offsets}
  examples:
    match:
      - |
        Unhandled exception
        Type=Segmentation error vmState=0x00000000
        Compiled_method=org/apache/spark/unsafe/Platform.getLong(Ljava/lang/Object;J)J
      - |
        1XHFLAGS       VM flags:0000000000000000
        1XMCURTHDINFO  Current thread
        3XMTHREADINFO      "main" J9VMThread:0x0000000000021F00, state:R, prio=5
        4XESTACKTRACE                at sun/misc/Unsafe.putLong(Native Method)
        4XESTACKTRACE                at com/example/Ring.write(Ring.java:40)
    reject:
      - |
        1XHFLAGS       VM flags:0000000000000000
        1XMCURTHDINFO  Current thread
        3XMTHREADINFO      "main" J9VMThread:0x0000000000021F00, state:R, prio=5
        4XESTACKTRACE                at sun/misc/Unsafe.park(Native Method)

- id: j9-bus-error-not-thrown
  level: note
  needs_bug: true
  when: {jvm.family: openj9, signal: SIGBUS, os: linux, arch: aarch64, j9-in-unsafe: true}
  title: Before 0.20, OpenJ9 on AArch64 dies of a lost mapping where it should throw an InternalError
  remedies:
    - use: update-for-bug
  examples:
    match:
      - |
        Type=Bus error vmState=0x00000000
        Target=2_90_20200210_12 (Linux 4.15.0)
        CPU=aarch64 (4 logical CPUs) (0x1f0000000 RAM)
        unsafeGet8+0x0 (0x0000FFFF80001000 [libj9vm29.so+0x1000])
    reject:
      - |
        Type=Bus error vmState=0x00000000
        Target=2_90_20230210_12 (Linux 4.15.0)
        CPU=aarch64 (4 logical CPUs) (0x1f0000000 RAM)
        unsafeGet8+0x0 (0x0000FFFF80001000 [libj9vm29.so+0x1000])
