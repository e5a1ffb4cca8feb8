# The narrowest switch for the part of HotSpot that failed, whichever rule gives the diagnosis.
- advice: hs-subsystem-off
  place: second
  when: {hs_fault: true, cause-is-in-jvm: true, frames: {type: V, symbol: {exists: true}, within: 10}}
  remedies:
    - kind: workaround
      when:
        frames: {symbol: {regex: '::(?:deallocate_contents|free_deallocate_list|purge_previous_version)|^MetadataOnStackMark::'}, within: 10}
        frames.count: {gt: 1}
      text: Update or leave out the agents and mocking tools that redefine classes. The JVM was freeing the old version of one.
    - kind: workaround
      when: {frames: {symbol: {glob: ['ClassListParser::*', 'ArchiveBuilder::*', 'DynamicArchive*', 'VM_PopulateD*']}, within: 10}}
      text: >-
        The JVM was writing a class archive (CDS). Leave out -Xshare:dump or -XX:ArchiveClassesAtExit, or
        make the class list again with this very JDK.
    - kind: workaround
      when:
        frames: {symbol: {glob: ['MetaspaceShared::*', 'FileMapInfo::*', 'SystemDictionaryShared::*', 'HeapShared::*', 'ArchiveHeap*', 'CppVtables::*']}, within: 10}
        not: [{options: {glob: '-XX:AOT*'}}, {frames: {symbol: {glob: ['ClassListParser::*', 'ArchiveBuilder::*', 'DynamicArchive*']}}}]
      text: Do without the class archive (CDS), where it failed, or create it again. Start-up gets slower.
      flags: ['-Xshare:off']
    - kind: workaround
      when: {options: {glob: -XX:AOTCache=*}, frames: {symbol: {regex: '^(?:AOT[A-Z]|MetaspaceShared|FileMapInfo|HeapShared|\w*TrainingData)'}, within: 10}}
      text: Do without the AOT cache, where it failed, or create it again. Start-up gets slower.
      flags: ['-XX:AOTMode=off']
    - kind: workaround
      when: {frames: {symbol: {glob: ['ObjectSampl*', 'LeakProfiler::*', 'EdgeStore::*', '?FSClosure::*']}, within: 10}}
      text: Disable the flight recorder's jdk.OldObjectSample event, whose code failed, and dump without path-to-gc-roots.
    - kind: workaround
      when: {frames: {symbol: {glob: 'Jfr*::*'}, within: 10}, not: {cause.rule: jfr-sampler}}
      text: Run without the flight recorder (JFR), where it failed. Profilers of monitoring agents start it too.
    - kind: workaround
      when: {frames: {symbol: {glob: ['HeapDumper::*', 'VM_HeapDumper::*', 'DumperSupport::*', 'HeapInspection::*']}, within: 10}}
      text: The JVM was making a heap dump or a class histogram. Do without -XX:+HeapDumpOnOutOfMemoryError or the tool that asked for one.
    - kind: fix
      when: {frames: {symbol: {glob: 'ClassFileParser::*'}, within: 3}, kind: signal, jvm.starting: false}
      text: The JVM was reading a class. Update or leave out the agent, obfuscator or library that generated or changed it.
    - kind: workaround
      when: {frames: {symbol: {glob: [StringDedup*, G1StringDedup*]}, within: 10}}
      text: Turn off string deduplication, where it failed. Equal strings then take more heap.
      flags: ['-XX:-UseStringDeduplication']
    - kind: workaround
      when: {frames: {symbol: {glob: ['BiasedLocking::*', '*RevokeBias::*', revoke_bias]}, within: 10}}
      text: Turn off biased locking, where it failed. Later JDKs do without it.
      flags: ['-XX:-UseBiasedLocking']
    - kind: workaround
      when: {frames: {symbol: {glob: ['Cgroup*::*', 'OSContainer::*']}, within: 10}}
      text: Keep the JVM from reading its container's limits, where it failed. Set -Xmx yourself then.
      flags: ['-XX:-UseContainerSupport']
    - kind: workaround
      when: {frames: {symbol: {glob: ['G1NUMA::*', 'MutableNUMASpace::*', 'ZNUMA::*']}, within: 10}}
      text: Turn off NUMA-aware allocation, where it failed.
      flags: ['-XX:-UseNUMA']
    - kind: workaround
      when: {frames: {symbol: {glob: ['VirtualMemoryTracker::*', 'MallocSiteTable::*', 'NativeCallStack::*']}, within: 10}}
      text: Turn off native memory tracking, where it failed.
      flags: ['-XX:NativeMemoryTracking=off']
    - kind: fix
      when: {frames: {symbol: {glob: ['ClassVerifier::*', 'StackMap*::*']}, within: 6}}
      text: >-
        The verifier failed on an unusual class. Update the compiler, obfuscator or agent that wrote it;
        -Xlog:class+init names the last class verified.
    - kind: workaround
      when:
        jvm.gc: g1
        frames: {symbol: {glob: ['ClassLoaderDataGraph::do_unloading', '*KlassCleaningTask::*', '*CodeCacheUnloadingTask::*']}, within: 10}
      text: Unload classes only in full collections; it failed while unloading them. Metaspace may grow.
      flags: ['-XX:-ClassUnloadingWithConcurrentMark']

# The flag that replaces a generated stub by the Java code that it stands for.
- define: hs_stub_switch
  value:
    - when:
        frame:
          type: v
          symbol:
            regex: >-
              (?x) (?<stub> sha(?:1|256|512|3)_impl | md5_impl | aescrypt_ | Chaining_ | CodeBook_ | galoisCounter | ghash_
              | chacha20 | poly1305 | multiplyToLen | squareToLen | mulAdd | montgomery(?:Multiply|Square)
              | (?:en|de)codeBlock | vectorizedMismatch | libm(?=[A-Z]) )
      key: '{stub}'
      map: {sha1_impl: UseSHA1Intrinsics, sha256_impl: UseSHA256Intrinsics, sha512_impl: UseSHA512Intrinsics,
            sha3_impl: UseSHA3Intrinsics, md5_impl: UseMD5Intrinsics, aescrypt_: UseAESIntrinsics,
            Chaining_: UseAESIntrinsics, CodeBook_: UseAESIntrinsics, galoisCounter: UseGHASHIntrinsics,
            ghash_: UseGHASHIntrinsics, chacha20: UseChaCha20Intrinsics, poly1305: UsePoly1305Intrinsics,
            multiplyToLen: UseMultiplyToLenIntrinsic, squareToLen: UseSquareToLenIntrinsic, mulAdd: UseMulAddIntrinsic,
            montgomeryMultiply: UseMontgomeryMultiplyIntrinsic, montgomerySquare: UseMontgomerySquareIntrinsic,
            encodeBlock: UseBASE64Intrinsics, decodeBlock: UseBASE64Intrinsics,
            vectorizedMismatch: UseVectorizedMismatchIntrinsic, libm: UseLibmIntrinsic}
    # A fault in this stub is rather that of a direct buffer.
    - {when: {hs_illegal_instruction: true, frame.symbol: {glob: '*::updateBytesCRC32'}}, value: UseCRC32Intrinsics}

- id: intrinsic-crash
  category: jit-code
  when:
    hs_in_generated_code: true
    hs_stub_switch: {exists: true}
    mapped-page-lost: false
    any: [{hs_illegal_instruction: false}, {section.instructions: {exists: false}, jvm.starting: false}]
  title: The JVM's intrinsic {frame.symbol} crashed[[ under {caller.symbol}]]
  culprit: '{frame.symbol}'
  explanation:
    - when: {hs_illegal_instruction: true}
      value: The JVM's own machine code for this method used an instruction that the processor, or its hypervisor, lacks.
    - >-
      The JVM replaces this Java method by machine code of its own, which checks no bounds. Either that code
      has a bug, or two threads shared one cipher, digest or buffer.[[ {hs_address_reading}]]
  evidence: [siginfo.address]
  remedies:
    - kind: fix
      when: {hs_stub_switch: UseVectorizedMismatchIntrinsic, hs_illegal_instruction: false, bug.id: {exists: false}}
      text: This stub also compares direct buffers and memory segments. See that none is freed or unmapped while in use.
    - use: hs-update
    - kind: workaround
      text: Turn this one intrinsic off. The method gets slower.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:-{hs_stub_switch}']
    - kind: fix
      when: {frame.symbol: {regex: 'sha|md5|AES|aes|ghash|galois|chacha|poly'}, hs_illegal_instruction: false}
      text: Give each thread its own MessageDigest, Mac or Cipher[[; start at {caller.symbol}]].
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # v  ~StubRoutines::chacha20Block
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # v  ~StubRoutines::sha256_implCompressMB
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # v  ~StubRoutines::call_stub

# The JVM generates adapters for the processor that it runs on, so these came from another.
- id: aot-code-from-other-processor
  category: platform
  level: decisive
  confidence: [{when: {options: {glob: -XX:AOTCache=*}}, value: high}, medium]
  when:
    hs_illegal_instruction: true
    frame: {type: v, symbol: {glob: [AdapterBlob*, '*I2C/C2I adapters*']}}
    not: {jvm.major: {lt: 25}}
    any: [{options: {glob: -XX:AOTCache=*}}, {options.count: 0}]
  title: Code from an AOT cache ({frame.symbol}) uses an instruction that this processor lacks
  culprit: AOT cache
  explanation: From JDK 25 an AOT cache holds machine code, made for the processor on which it was trained.
  evidence: [frame]
  remedies:
    - kind: workaround
      text: Keep adapters out of the AOT cache, both when making and when using it.
      flags: ['-XX:-AOTAdapterCaching']
    - {kind: fix, text: 'Create the AOT cache on the machine that uses it, or on the oldest processor that must run it.'}
    - use: hs-update
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # v  ~AdapterBlob 0x00007f0000001000
    reject:
      - |
        #  SIGILL (0x4) at pc=0x00007f0000001000, pid=7, tid=8
        # JRE version: OpenJDK Runtime Environment (17.0.9+9) (build 17.0.9+9)
        # Problematic frame:
        # v  ~AdapterBlob 0x00007f0000001000

# A sampling profiler interrupts threads inside the JVM's handler, and calls it from its own.
- id: signal-handler-crash
  category: native-library
  when:
    format: hotspot
    kind: signal
    frame.symbol: {glob: JVM_handle_*_signal}
    any: [{agent-at-work: {exists: true}}, {attached-agents: {regex: '(?i)profil'}}]
  title: The JVM's signal handler crashed while {agent-at-work|attached-agents} was sampling
  culprit: '{agent-at-work|attached-agents}'
  explanation: The handler was given a fault that the profiler caused while it walked a stack, and failed on it.
  evidence: [frame, context.mention]
  remedies:
    - product: '{agent-at-work|attached-agents}'
    - {kind: fix, text: 'Update the profiler to a release that supports this JDK, or run without it.'}
  examples:
    match:
      - |
        [WARN] Install JVM debug symbols to improve profile accuracy
        #
        # A fatal error has been detected by the Java Runtime Environment:
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0xe62aed]  JVM_handle_linux_signal+0x14d
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0xe62aed]  JVM_handle_linux_signal+0x14d
