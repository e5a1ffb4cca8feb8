# Crashes in code that the JVM generated: compiled methods and stubs.

- define: hs_in_c2_code
  when: {frame.type: J, not: {frame.compiler: [C1, JVMCI]}}

# C1 hardly optimises, and every JVM compiles these classes all day, so such code mostly meets damage first.
- define: hs_miscompile_is_unlikely
  when:
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    any:
      - frame.compiler: C1
      - frame.class: {regex: '^java\.(?:lang\.(?:String\w*|AbstractStringBuilder|ThreadLocal\b.*)|util\.(?:concurrent\.)?\w*(?:Map|List|Set|Queue|Deque)\b.*)$'}

# Unsafe is inlined, so only the method's arguments or its library show that it may be in use.
- define: hs_method_reads_raw_memory
  when:
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    frame:
      type: J
      not: {class: {regex: '^(?:javax?|jdk|sun)\.(?!nio\.\w*Buffer$|nio\.cs\.)'}}
      any:
        - signature: {regex: '(?:(?:Native|Direct|Unsafe|Mapped|OffHeap)\w*Buf(?:fer)?|[/$]Memory(?:Segment|Block|Stack)?|/Pointer|/Unsafe);|\(Ljava/lang/Object;J'}
        - class: {regex: '\.(?:fastjson2|airlift\.compress|ning\.compress|iq80\.snappy|f[ou]ry\.(?:memory|serializer)|mods\.sodium)\.|ByteBuffer|^java\.nio\.'}
        - {class: {contains: [.joml., Vertex]}, signature: {regex: '\(J|Ljava/nio/'}}
        # A charset takes this path for a buffer without an array.
        - symbol: {glob: 'sun.nio.cs.*codeBufferLoop'}
        - class: {glob: org.apache.spark.sql.catalyst.expressions.GeneratedClass*}
        # Minecraft's off-heap images and vertices, also by the names that they have under Fabric.
        - class: [com.mojang.blaze3d.platform.NativeImage, com.mojang.blaze3d.vertex.BufferBuilder, net.minecraft.class_1011, net.minecraft.class_287]

- advice: hs-mend-raw-access
  when: {hs_method_reads_raw_memory: true, bug.id: {exists: false}}
  remedies:
    - kind: fix
      text:
        - when: {frame.class: {glob: [com.mojang.*, net.minecraft.*]}}
          value: >-
            Update the mods that draw or load textures, to versions that fit each other, or leave them out in turn. One of them
            probably used this buffer after it was freed, or wrote past its end.
        - when: {frame.product: Spark}
          value: >-
            Use connectors and plugins that are built for this very Spark, and update it. Its generated code reads rows
            without checks, so a wrong schema or a batch that was closed leads to a wild address.
        - when: {frame.class: {glob: [java.nio.*, sun.nio.*]}}
          value: See that no code frees or unmaps a direct buffer while it is in use, and update the libraries that do so, such as Netty.
        - >-
          Update the library or mod that has {frame.class}, to a version that fits those it works with. In code of your own,
          check the offsets, and that the memory is not freed while in use.

- advice: hs-exclude-running-method
  remedies:
    - kind: workaround
      when: {frame.type: J}
      text:
        - when:
            any:
              - frame.class: {regex: '^(?:javax?|jdk|sun|net\.minecraft|com\.mojang)\.'}
              - hs_illegal_instruction: true
              - hs_method_reads_raw_memory: true
          value: Keep this one method away from the compiler.
        - >-
          Keep this one method away from the compiler. If the crash then moves to an Unsafe or buffer
          call, update the library or mod that has {frame.class}.
        - Keep this one method away from the compiler.
      flags: ['-XX:CompileCommand=exclude,{frame.symbol:hotspot}']

- id: aes-ctr-intrinsic
  category: jit-code
  level: exact
  confidence: high
  when: {frame: {type: v, symbol: {contains: counterMode_AESCrypt}}}
  title: The JVM's AES-CTR intrinsic crashed ({frame.symbol})
  culprit: '{frame.symbol}'
  explanation: >-
    The JVM replaces AES in counter mode with machine code of its own. The AVX-512 version has had
    bugs that read past the array or damage the cipher's state.
  remedies:
    - use: hs-update-for-candidate
    - kind: workaround
      text: Turn this one intrinsic off. AES-CTR gets slower.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:-UseAESCTRIntrinsics']
    - kind: workaround
      text: Keep the JVM from using AVX-512.
      flags: ['-XX:UseAVX=2']
  examples:
    match:
      - |
        # Problematic frame:
        # v  ~StubRoutines::counterMode_AESCrypt
    reject:
      - |
        # Problematic frame:
        # v  ~StubRoutines::updateBytesCRC32

- id: avx512-miscompiled
  category: jit-code
  level: exact
  when:
    jvm.major: 10
    frame: {type: J, symbol: {regex: 'lucene\.util\.MergedIterator\.pu(ll|sh)Top$'}}
  title: C2 generated bad AVX-512 code for {frame.symbol}
  culprit: '{frame.symbol}'
  explanation: JDK 10 is known to miscompile this Lucene method on processors with AVX-512.
  remedies:
    - kind: workaround
      text: Keep the JVM from using AVX-512.
      flags: ['-XX:UseAVX=2']
    - use: hs-update
  references:
    - url: https://github.com/elastic/elasticsearch/issues/31425
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f916ce3a3f3, pid=9, tid=17
        # JRE version: OpenJDK Runtime Environment (10.0.1+10) (build 10.0.1+10)
        # Problematic frame:
        # J 15 c2 org.apache.lucene.util.MergedIterator.pullTop()V (99 bytes) @ 0x00007f916ce3a3f3 [0x00007f916ce3a300+0xf3]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f916ce3a3f3, pid=9, tid=17
        # JRE version: OpenJDK Runtime Environment (21.0.1+12) (build 21.0.1+12)
        # Problematic frame:
        # J 15 c2 org.apache.lucene.util.MergedIterator.pullTop()V (99 bytes) @ 0x00007f916ce3a3f3 [0x00007f916ce3a300+0xf3]

- id: jdk7-loop-predicate
  category: jit-code
  level: exact
  confidence: high
  when:
    jvm.version: {ge: '7', lt: 7u60}
    frame: {type: J, symbol: {regex: '^org\.apache\.http\..*Cookie'}}
  title: JDK 7 miscompiled a loop in {frame.symbol}
  culprit: '{frame.symbol}'
  explanation: >-
    Early updates of JDK 7 are known to crash in HttpClient's cookie code, which is plain Java. The
    crash is reported gone in 7u60 and 8.
  remedies:
    - kind: fix
      text: Update to 7u60 or a later JDK; you run {jvm.version}.
    - use: hs-exclude-running-method
    - kind: workaround
      text: Turn off loop predication. Loops over arrays get a little slower.
      flags: ['-XX:-UseLoopPredicate']
  references:
    - url: https://kwonnam.pe.kr/wiki/_export/raw/java/crash
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00002b9000000a10, pid=282, tid=479
        # JRE version: 7.0_21-b11
        # Problematic frame:
        # J  org.apache.http.impl.cookie.BestMatchSpec.formatCookies(Ljava/util/List;)Ljava/util/List;
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00002b9000000a10, pid=282, tid=479
        # JRE version: Java(TM) SE Runtime Environment (7.0_80-b15) (build 1.7.0_80-b15)
        # Problematic frame:
        # J  org.apache.http.impl.cookie.BestMatchSpec.formatCookies(Ljava/util/List;)Ljava/util/List;

# Some builds for it print no processor after "linux-".
- define: hs_32_bit_arm
  when: {any: [{arch: arm}, {arch: {exists: false}, section.header: {regex: '^# Java VM: .*linux-\)'}}]}

- id: compiled-code-crash
  category: jit-code
  level: general
  when: {hs_in_generated_code: true, frame.type: J}
  title:
    - when: {hs_method_reads_raw_memory: true}
      value: '{frame.symbol} crashed[[ with {signal}]], on a bad access to raw memory or by a fault of the compiler'
    - 'Code that {frame.compiler} compiled for {frame.symbol} crashed[[ with {signal}]]'
    - 'The compiled code of {frame.symbol} crashed[[ with {signal}]]'
  culprit: '{frame.symbol}'
  explanation:
    - when: {hs_illegal_instruction: true}
      value: >-
        The processor refused an instruction. Either a hypervisor or emulator lacks one that it claims to offer, or
        the compiler generated a bad jump, or bad RAM or a native library damaged the code.
    - when: {signal: [SIGFPE, EXCEPTION_INT_DIVIDE_BY_ZERO]}
      value: >-
        A division trapped where the JVM did not expect it, as when the compiler moves it above its
        test for zero.
    - when: {hs_method_reads_raw_memory: true}
      value: >-
        This method seems to work on raw memory. Such accesses are compiled inline and not checked, so a wrong offset or a
        freed buffer faults here. A miscompilation is the rarer cause.[[ {hs_address_reading}]]
    - when: {hs_miscompile_is_unlikely: true}
      value: >-
        Plain Java cannot fault like this, and such code is seldom miscompiled. More likely it met memory that native
        code, Unsafe, an agent, bad RAM or another JVM bug had damaged.[[ {hs_address_reading}]]
    - >-
      Plain Java cannot fault like this, so either the method was miscompiled, or it met damaged
      memory, or an Unsafe access was inlined into it. One log does not tell which; crashes in
      changing places point to the RAM or the processor.[[ {hs_address_reading}]]
  evidence: [siginfo.address]
  remedies:
    - use: hs-mend-raw-access
    - use: hs-update-for-candidate
    - kind: workaround
      when: {hs_illegal_instruction: true, frame.compiler: C2, hs_32_bit_arm: true}
      text: On 32-bit ARM, run the Client VM (-client) if this JDK has one. C2 assumes more of the processor than many boards offer.
    - kind: fix
      when:
        hs_method_reads_raw_memory: false
        signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
        frame.product: [Lucene, Spark, Iceberg, Flink, Cassandra, Kafka, Hazelcast, Ignite, Pinot, Druid, QuestDB, MapDB, Chronicle, Aeron, Agrona, Arrow, Netty, LWJGL, LMDB]
      text: >-
        {frame.product} also reads off-heap or mapped memory, and crashes like this when that is freed or closed
        while in use. Update it, and stop its users before closing it.
    - {kind: fix, when: {frame.product: Kryo, hs_illegal_instruction: false}, text: '{frame.advice}'}
    - {product: '{frame.product}', when: {frame.product: [Spark, Iceberg], hs_method_reads_raw_memory: false}}
    - kind: fix
      when:
        signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
        hs_method_reads_raw_memory: false
        frame: {signature: {regex: 'Ljava/nio/\w+Buffer;'}, product: {exists: false}}
      text: >-
        The method works on a buffer. If that is direct or mapped, see that no code frees or unmaps it while
        it is in use.
    - use: hs-without-unseen-agents
    - {use: hs-find-damager, when: {hs_miscompile_is_unlikely: true}}
    # An instruction that the processor lacks would turn up in the next method.
    - {use: hs-exclude-running-method, when: {hs_32_bit_arm: false}}
    - {use: hs-exclude-running-method, when: {hs_illegal_instruction: false}}
    - kind: workaround
      when: {signal: SIGFPE, hs_in_c2_code: true}
      text: Turn off loop predication, which hoists such divisions.
      flags: ['-XX:-UseLoopPredicate']
    - kind: workaround
      when:
        frame.symbol: {regex: '^java\.lang\.String\w*\.compareTo'}
        any: [{host.cpu_features: {contains: avx2}}, {host.cpu_features: {exists: false}, arch: x86_64}]
      text: Keep the JVM from using AVX, under which some faulty processors fail in this method.
      flags: ['-XX:UseAVX=0']
    - {use: hs-without-c2, when: {not: {frame.compiler: C1}}}
    - {use: hs-without-c1, when: {frame.compiler: C1}}
    - use: hs-verify-bytecode
    - kind: investigate
      when: {frame.class: {glob: java.util.HashMap*}}
      text: Check whether threads share this map without a lock.
    - use: hs-find-damager
    - use: hs-test-hardware
  references:
    - url: https://bugs.openjdk.org/browse/JDK-8240913
      summary: a hardware fault under AVX2
      when: {frame.symbol: {regex: '^java\.lang\.String\w*\.compareTo'}}
    - url: https://access.redhat.com/solutions/7015004
      summary: a regression in this very update
      when:
        frame.symbol: java.util.GregorianCalendar.computeTime
        jvm.version: [8u372, 11.0.19, 17.0.7]
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001010, pid=7, tid=8
        # Problematic frame:
        # J 812 JVMCI-native org.example.Text.escape(I)I (68 bytes) @ 0x00007f0000001010 [0x00007f0000001000+0x10]
      - |
        # Problematic frame:
        # J 2352 c2 org.example.Text.escape(I)I (315 bytes) @ 0x00007916ce3a3f34 [0x00007916ce3a3ce0+0x254]
    reject:
      - |
        # Problematic frame:
        # j  org.example.Text.escape(I)I+4
      - |
        #  SIGSEGV (0xb) at pc=0x00007916ce3a3f34 (sent by kill), pid=9550, tid=9551
        # Problematic frame:
        # J 2352 c2 org.example.Text.escape(I)I (315 bytes) @ 0x00007916ce3a3f34 [0x00007916ce3a3ce0+0x254]
        siginfo: si_signo: 11 (SIGSEGV), si_code: 0 (SI_USER), si_pid: 9569, si_uid: 0

- id: generated-code-crash
  category: jit-code
  level: general
  refines: native-library
  confidence: low
  when: {hs_in_generated_code: true, not: {frame.type: J}}
  title:
    - when: {frame.type: v}
      value: The JVM's generated stub {frame.symbol} crashed[[ under {entry.symbol}]]
    - when: {frame.type: C, hs-banner-not-in-native: true}
      value: A thread jumped to a bad address ({frame.address}), and not from within a native method
    - Java code jumped to a bad address[[ ({frame.address})]][[ under {entry.symbol}]]
  culprit: '{frame.symbol|entry.symbol}'
  explanation:
    - when: {frame.type: C, hs-banner-not-in-native: true}
      value: >-
        The banner would say so if a Java thread had been in native code. That leaves compiled code, the JVM
        itself, and a thread that a native library started; the whole hs_err file tells which.
    - >-
      The thread was in code that the JVM generated, which trusts the objects and addresses that it is
      given. A miscompiled caller, an Unsafe access or damaged memory can each cause this; the log does
      not tell which.[[ {hs_address_reading}]]
  evidence: [frame, siginfo.address]
  remedies:
    - kind: fix
      when: {signal: SIGBUS, frame.symbol: {contains: arraycopy}}
      text: A copy to or from a mapped file fails like this if the disk is full or the file shrank. Check both.
    - kind: fix
      when: {frame.symbol: {regex: 'j(?:byte|short|int|long)_(?:disjoint_)?arraycopy'}, entry: {exists: false}}
      text: >-
        Unsafe.copyMemory and direct buffers copy through this stub. Check that no off-heap or mapped memory is
        freed or closed while a thread still uses it.
    - use: hs-start-bare
    - use: hs-update
    - use: hs-without-unseen-agents
    - {use: hs-find-damager, when: {frame.type: C, hs-banner-not-in-native: true, jvm.starting: false}}
    - kind: investigate
      when: {jvm.starting: false}
      text: Rerun without C2. If the crash stays, the compiler is not the cause.
      flags: ['-XX:TieredStopAtLevel=1']
    - use: hs-find-damager
    - use: hs-test-hardware
  references:
    - url: https://access.redhat.com/solutions/5658041
      when: {frame.symbol: {contains: flush_icache_stub}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  0x00007f3a5c0412a0
        #
        # If you would like to submit a bug report, please visit:
        #   https://bugreport.java.com/bugreport/crash.jsp
        #
      - |
        # Problematic frame:
        # v  ~BufferBlob::vtable chunks
      - |
        #  EXCEPTION_PRIV_INSTRUCTION (0xc0000096) at pc=0x02a41c55, pid=41, tid=42
        Current thread (0x01adb000):  JavaThread "main" [_thread_in_Java, id=42]
    reject:
      - |
        # Problematic frame:
        # v  ~BufferBlob::jni_fast_GetLongField
