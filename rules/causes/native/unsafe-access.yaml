# Java code that reads or writes raw memory. No JIT flag helps here, even in a compiled frame.

- define: unsafe-call
  when:
    library: {exists: false}
    any:
      - entry.symbol:
          regex: '^(?:sun|jdk\.internal)\.misc\.Unsafe\.(?:get|put|copy|set|compareAnd|freeMemory|reallocate)(?!Load)'
      - frames:
          symbol: {regex: '^Unsafe_(?:Get|Put|Set|Copy|CompareAnd|FreeMemory|Reallocate)(?!Load)'}
          within: 5

# Classes whose methods are little more than an Unsafe access.
- define: unsafe-accessor
  when:
    entry.class:
      regex:
        - '^(?:java\.nio\.(?:Direct\w+Buffer\w*|MappedByteBuffer|Bits)|jdk\.internal\.misc\.ScopedMemoryAccess|java\.lang\.invoke\.VarHandleSegment\w+|jdk\.internal\.foreign\.\w*Segment\w+)$'
        - '[Uu]nsafe|[Oo]ff[Hh]eap|M[Mm]ap|Mapped(?:Byte|File|Buf|Mem)|Direct(?:Byte)?Buf|DirectMemory|Native(?:Bytes|Memory)|Memory(?:Util|Segment)'
        - '(?:^|\.)(?:lucene\.store\.ByteBuffer(?:IndexInput|Guard)|netty\.util\.internal\.PlatformDependent|openhft\.chronicle\.(?:bytes|hash|map)\.|kafka\.(?:storage\.internals\.)?log\.(?:Abstract|Offset|Time)Index|arrow\.memory\.ArrowBuf|questdb\.cairo\.vm\.|cassandra\.io\.util\.(?:Safe)?Memory)'
        - '\.(?:netty\.buffer\.\w*ByteBuf|arrow\.vector\.\w*(?:Vector|Helper)$|flink\.table\.data(?:format|\.binary)\.Binary|pinot\..*\.memory\.|ignite\.internal\.pagemem\.|airlift\.slice\.Slice$|datasketches\.memory\.|hbase\.(?:nio\.|util\.ByteBufferUtils)|lwjgl\.system\.Struct|agrona\.concurrent\.status\.|aeron\.(?:Image$|\w*Publication$|logbuffer\.))'

- define: unsafe-copy-stub
  when:
    frame: {type: v, symbol: {regex: '(?:j(?:byte|short|int|long)_\w*arraycopy|[Uu]nsafe_|updateBytesCRC32|updateBytesAdler32)'}}

- define: unsafe-user
  value: '{caller.symbol|entry.symbol}'

- define: unsafe-own-code
  when: {application-is-host: false}
  value: '{application.symbol}'

# macOS gives this code for forbidden memory too.
- define: access-misaligned
  when: {siginfo.code: BUS_ADRALN, not: {os: macos}}

# Only 64-bit SPARC puts a thread's stack in the last 4 GiB of the address space.
- define: alignment-is-strict
  when: {any: [{arch: [sparc, arm]}, {arch: {exists: false}, stack.high: {regex: '^0xffffffff[0-9a-f]{8}$'}}]}

- define: access-maybe-misaligned
  when:
    any:
      - access-misaligned: true
      - siginfo.code: {exists: false}
        siginfo.sent: false
        any:
          - {alignment-is-strict: true, signal: SIGBUS}
          - {alignment-is-strict: true, signal: {exists: false}, unsafe-method: {regex: '(?:[Gg]et|[PpS][ue]t)(?:Native)?(?:Short|Char|Int|Long|Float|Double)'}}
          # AArch64 demands alignment of atomic and ordered accesses alone.
          - {arch: aarch64, os: linux, signal: SIGBUS, blamed-code: {regex: 'Ordered|Volatile|[cC]ompareAnd|[gG]etAnd(?:Add|Set)'}}

- advice: unsafe-lifetime
  remedies:
    - kind: fix
      when: {access-maybe-misaligned: true}
      text: >-
        Align the accesses that {unsafe-user|"the caller of Unsafe"} makes, or have its library do without Unsafe
        or keep to strict alignment. This processor refuses an address that is not a multiple of the value's size.
    - kind: fix
      when: {not: {access-misaligned: true, alignment-is-strict: true}}
      text:
        - when: {caller.product: {exists: true}, unsafe-own-code: {exists: false}}
          value: Free, unmap or close the memory that {caller.product} uses only after every thread has finished with it.
        - >-
          Free, unmap or close the memory only after every thread has finished with it, and check the
          address and length[[ that {unsafe-own-code|unsafe-user} uses]].
    - product: '{caller.product}'
    - {kind: fix, text: '{caller.advice}'}
    - kind: fix
      text:
        - Update {caller.product}, in case the mistake is its own.
        - when: {access-maybe-misaligned: true}
          value: If that code is not yours, update the library that has it, or run on x86_64, which allows such accesses.
        - when: {application: {exists: false}}
          value: If the program does not do this itself, update the libraries that keep data off the heap or map files.
    - kind: investigate
      when: {caller.product: Netty}
      text: Have Netty do without Unsafe, so that a bad access throws an exception. It costs some speed.
      flags: [-Dio.netty.noUnsafe=true]

- id: unsafe-bad-address
  category: unsafe-access
  # Atomic and reference accesses are mostly to heap objects, which something else may have damaged.
  confidence:
    - {when: {unsafe-method: {regex: 'Object|Reference|And[A-Z]'}}, value: medium}
    - high
  when:
    native-fault: true
    unsafe-call: true
    not: {java_frames: {class: {glob: '*.Unsafe'}, within: 3, next: {class: {glob: java.util.concurrent.*}}}}
  title:
    - {when: {access-misaligned: true}, value: 'Unsafe was given a misaligned address[[ by {caller.symbol}]][[ ({unsafe-method})]]'}
    - 'Unsafe was given a bad address[[ by {caller.symbol}]][[ ({unsafe-method})]]'
  culprit: '{unsafe-user|"Unsafe"}[[ ({caller.product})]]'
  group: '{unsafe-user|"Unsafe"}'
  explanation:
    - when: {access-misaligned: true}
      value: The address is not aligned for its size, which this CPU requires. This is not a JVM bug.
    - when: {access-maybe-misaligned: true}
      value: The address is probably not aligned for its size, which this CPU requires. Unsafe checks nothing, so this is not a JVM bug.
    - >-
      Unsafe checks nothing, so the JVM only made the access that it was asked for.[[
      {native-address}]]
  evidence: [frame, siginfo.address]
  remedies: [{use: unsafe-lifetime}]
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.misc.Unsafe.putLong()V+0
        j  com.example.Journal.append()V+7
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, solaris-sparc)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  Unsafe_SetShort+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.misc.Unsafe.getObjectVolatile()V+0
        j  java.util.concurrent.ConcurrentHashMap.tabAt()V+7
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  Unsafe_Park+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.misc.Unsafe.park()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  Unsafe_DefineAnonymousClass+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.misc.Unsafe.defineAnonymousClass()V+0

- define: unsafe-method
  value:
    - {when: {entry.class: {glob: '*.Unsafe'}}, value: '{entry.symbol}'}
    - {when: {suspect.symbol: {glob: Unsafe_*}}, value: '{suspect.symbol}'}

- id: unsafe-freed-buffer
  category: unsafe-access
  confidence: [{when: {entry.origin: jdk}, value: high}, medium]
  when:
    frame.type: [J, j, v]
    signal: [SIGSEGV, SIGBUS, EXCEPTION_ACCESS_VIOLATION]
    unsafe-call: false
    any: [{unsafe-accessor: true}, {unsafe-copy-stub: true, caller.product: iText}]
    not: {fault.kind: stack-guard}
  title:
    - {when: {access-maybe-misaligned: true}, value: '{entry.symbol} probably made a misaligned access to raw memory'}
    - {when: {entry.origin: jdk}, value: '{entry.symbol} used off-heap memory that is not there'}
    - '{entry.symbol} probably used off-heap memory that is not there'
  culprit: '{unsafe-user}[[ ({caller.product})]]'
  group: '{caller.class|entry.class}'
  explanation:
    - when: {access-maybe-misaligned: true}
      value: This method works on raw memory, and its accesses are compiled inline, so the Java frame is no sign of a JIT bug.
    - >-
      This method works on raw memory, and its accesses are compiled inline, so the Java frame is no
      sign of a JIT bug. Most likely the buffer was freed or unmapped while still in use, or an offset
      is wrong.
  evidence: [frame, siginfo.address]
  remedies: [{use: unsafe-lifetime}]
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # J 12 c2 io.netty.buffer.AbstractByteBuf.getLong(I)J (20 bytes) @ 0x00007f0000001000 [0x00007f0000000f00+0x100]
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # J 812 c2 java.nio.DirectByteBuffer.getLong()V (40 bytes)
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # J 812 c2 org.agrona.concurrent.UnsafeBuffer.getInt()V (40 bytes)
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # J 812 c2 java.nio.HeapByteBuffer.getLong()V (40 bytes)
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # J 812 c2 java.util.HashMap.get()V (40 bytes)

- id: unsafe-copy
  category: unsafe-access
  when:
    unsafe-copy-stub: true
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    unsafe-call: false
    unsafe-accessor: false
    any:
      - thread.state: _thread_in_vm
      - unsafe-raw-address: true
      # The heap stays reserved, so a hole among the mappings was native memory.
      - {siginfo.code: SEGV_MAPERR, siginfo.address: {ge: 0x7e0000000000, lt: 0x800000000000}}
      - java_frames: {class: {glob: [java.nio.*Buffer, '*Unsafe*']}, within: 3}
  title: 'A bulk copy of off-heap memory crashed in {frame.symbol}[[, under {unsafe-user}]]'
  culprit: '{unsafe-user|"Unsafe.copyMemory"}'
  group: '{unsafe-user|"copy"}'
  explanation: >-
    Copies between Java arrays are checked, but Unsafe.copyMemory and direct buffers use this stub
    unchecked. Most likely the memory was freed or unmapped, or the length is wrong.
  remedies: [{use: unsafe-lifetime}]
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f2200001000, pid=4007, tid=4008
        # Problematic frame:
        # v  ~StubRoutines::updateBytesAdler32
        Current thread (0x00007f2300001000):  JavaThread "reader" [_thread_in_Java, id=4008]
        siginfo: si_signo: 11 (SIGSEGV), si_code: 1 (SEGV_MAPERR), si_addr: 0x00007f1100002000
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # v  ~StubRoutines::jbyte_disjoint_arraycopy
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_vm, id=42]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # v  ~StubRoutines::oop_disjoint_arraycopy
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_Java, id=42]

# An excerpt often lacks the thread's state, which would tell a checked copy from an unchecked one.
- id: unsafe-copy-likely
  category: unsafe-access
  confidence: low
  when:
    unsafe-copy-stub: true
    any: [{signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION], unsafe-accessor: false}, {signal: {exists: false}}]
    thread.state: {exists: false}
    unsafe-call: false
    not: [{entry.origin: jdk}, {frame.symbol: {contains: arrayof}}]
  title: 'A bulk copy crashed in {frame.symbol}[[, under {unsafe-user}]], probably on off-heap or mapped memory'
  culprit: '{unsafe-user|frame.symbol}'
  group: '{unsafe-user|"copy"}'
  explanation: >-
    Copies between Java arrays are checked, but Unsafe.copyMemory and direct buffers use this stub
    unchecked. A JIT bug is the rarer cause; the whole log would tell.
  remedies:
    - kind: fix
      when: {signal: {exists: false}}
      text: If the signal was SIGBUS, a mapped file shrank or its disk is full. Free space there.
    - use: unsafe-lifetime
    - kind: investigate
      text: Rerun without C2. If the crash stays, the compiler is not the cause.
      flags: ['-XX:TieredStopAtLevel=1']
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # v  ~StubRoutines::jlong_disjoint_arraycopy
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # v  ~StubRoutines::jlong_disjoint_arraycopy
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_Java, id=42]

# With compressed references, even a wild one decodes to far below where malloc and mmap work.
- define: unsafe-raw-address
  when:
    siginfo.address: {ge: 0x10000000000, lt: 0x1000000000000}
    not: [{siginfo.code: [SEGV_ACCERR, SI_KERNEL]}, {fault.kind: [stack-guard, mapped]}, {heap.max: {gt: 26g}}]
    section.header: {contains: compressed oops}

- id: unsafe-inlined
  category: unsafe-access
  when:
    frame.type: J
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    unsafe-raw-address: true
    unsafe-accessor: false
    not: {frame.origin: jdk}
  title: '{frame.symbol} used unmapped memory outside the Java heap'
  culprit: '{frame.symbol}[[ ({frame.product})]]'
  group: '{frame.class}'
  explanation: >-
    {siginfo.address} lies where native memory is allocated, out of reach of any Java reference. That
    points to an inlined Unsafe or direct-buffer access after the memory was freed, rather than to a
    JIT bug.
  remedies:
    - use: unsafe-lifetime
    - kind: investigate
      text: >-
        To be sure, run once with -Xint. An Unsafe access still crashes, and the log then shows its
        callers; a JIT bug goes away.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # J 812 c2 com.example.Segment.write()V (40 bytes)
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_Java, id=42]
        siginfo: si_signo: 11 (SIGSEGV), si_code: 1 (SEGV_MAPERR), si_addr: 0x00007f3f707ff010
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # J 812 c2 com.example.Segment.write()V (40 bytes)
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_Java, id=42]
        siginfo: si_signo: 11 (SIGSEGV), si_code: 1 (SEGV_MAPERR), si_addr: 0x000000007e3a91d0
