# A processor that lacks an instruction, or is faulty.

- define: hs_extension
  when: {hs_illegal_instruction: true}
  value:
    - key: '{fault.instruction}'
      map: {avx: AVX, avx2: AVX2, avx512: AVX-512, fma: FMA, bmi: BMI, sse3: SSE3, ssse3: SSSE3,
            sse4: SSE4, sse4a: SSE4a, popcnt: POPCNT, aes: AES, clmul: CLMUL, sha: SHA, adx: ADX,
            amx: AMX, avx-vnni: AVX-VNNI, avx-ifma: AVX-IFMA, f16c: F16C, gfni: GFNI, vaes: VAES,
            vpclmul: VPCLMULQDQ, fma4: FMA4, xop: XOP, tbm: TBM, rtm: RTM, movbe: MOVBE,
            movdir: MOVDIR, rdrand: RDRAND, rdseed: RDSEED, rdtscp: RDTSCP, rdpid: RDPID,
            clflushopt: CLFLUSHOPT, clwb: CLWB, serialize: SERIALIZE, waitpkg: WAITPKG, pku: PKU,
            xsave: XSAVE, 3dnow: 3DNow!, sve: SVE, sme: SME, lse: LSE, rcpc: RCPC}

# Processors have some parts of these extensions without the others.
- define: hs_extension_part
  when: {hs_extension: {exists: true}}
  value:
    - key: '{fault.feature}'
      map: {sse4.1: SSE4.1, sse4.2: SSE4.2, bmi1: BMI1, bmi2: BMI2, avx512vl: AVX-512 VL,
            avx512bw: AVX-512 BW, avx512cd: AVX-512 CD, avx512dq: AVX-512 DQ, avx512er: AVX-512 ER,
            avx512pf: AVX-512 PF, avx512_bf16: AVX-512 BF16, avx512_bitalg: AVX-512 BITALG,
            avx512_fp16: AVX-512 FP16, avx512_ifma: AVX-512 IFMA, avx512_vbmi: AVX-512 VBMI,
            avx512_vbmi2: AVX-512 VBMI2, avx512_vnni: AVX-512 VNNI, gfni: GFNI,
            avx512_vp2intersect: AVX-512 VP2INTERSECT, avx512_vpopcntdq: AVX-512 VPOPCNTDQ,
            avx512_4fmaps: AVX-512 4FMAPS, avx512_4vnniw: AVX-512 4VNNIW, avx512_vaes: VAES,
            avx512_vpclmulqdq: VPCLMULQDQ}
    - '{hs_extension}'

- define: hs_extension_remark
  value:
    - when: {hs_extension: AMX}
      value: >-
        Even where the processor has AMX, Linux refuses its tile instructions until the process has
        asked for them with arch_prctl.
    - when: {fault.instruction_listed: true}
      value: >-
        The processor listed {hs_extension_part} when the JVM started, so the operating system or
        hypervisor has not enabled it, or the process has since moved to another host.
    - when: {fault.instruction_listed: {exists: true}}
      value: The processor[[ ({host.cpu})]], or the virtual machine, does not offer {hs_extension_part}.

- id: instruction-not-decoded
  level: note
  when:
    hs_illegal_instruction: true
    arch: [x86, x86_64]
    instruction_bytes: {regex: '^.{30}'}
    fault.instruction: {exists: false}
    fault.mnemonic: {exists: false}
  title:
    - when: {fault.decoder_error: {regex: '^(?<need>[^)]*\))'}}
      value: 'The extension is not known: {need}'
    - The bytes at pc are no instruction that Zydis knows, so they are data or of a very new extension
  evidence: [instruction_bytes]
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x00007f6a474be100, pid=7703, tid=7704
        # Java VM: OpenJDK 64-Bit Server VM (17.0.8+7, mixed mode, tiered, g1 gc, linux-amd64)
        Instructions: (pc=0x00007f6a474be100)
        0x00007f6a474be100:   ff ff ff ff 10 07 62 f1 7c 48 59 06 c5 f8 77 c3
    reject:
      - |
        #  SIGILL (0x4) at pc=0x00007f6a474be100, pid=7703, tid=7704
        # Java VM: OpenJDK 64-Bit Server VM (17.0.8+7, mixed mode, tiered, g1 gc, linux-amd64)
        Instructions: (pc=0x00007f6a474be100)
        0x00007f6a474be100:   0f 0b 66 2e 0f 1f 84 00 00 00 00 00 0f 1f 40 00

# A header alone does not give the instruction; most such crashes are of this kind.
- id: library-needs-newer-cpu
  category: platform
  level: exact
  confidence:
    - {when: {hs_extension: {exists: true}}, value: high}
    - {when: {os: macos}, value: low}
    - medium
  when:
    hs_illegal_instruction: true
    frame: {type: C, module: {exists: true}}
    any:
      - hs_extension: {exists: true}
      - fault.decoder_error: {exists: true}
      - fault.instruction: {exists: false}
        fault.mnemonic: {exists: false}
        frame.symbol: {regex: '(?i)avx|sse[34]|_fma|bmi2|haswell|skylake|_sve'}
      - fault.instruction: {exists: false}
        instruction_bytes: {exists: false}
        # Apple's processors differ little, so there it is nearly always a trap.
        not: {os: macos, arch: aarch64}
        frame:
          role: {exists: false}
          not: [{origin: [os, jdk]}, {symbol: {regex: '(?i)crash|abort|panic|fatal|assert|error|throw|terminate|unreachable|\.cold'}}]
      # The JDK's own libraries hold no traps that a start-up reaches.
      - {frame.origin: jdk, jvm.starting: true, instruction_bytes: {exists: false}, not: {os: macos}}
      # Boards with 32-bit ARM differ so widely that even a system library may not fit.
      - {arch: arm, fault.instruction: {exists: false}, frame.module: {glob: 'libstdc++*'}}
  title:
    - >-
      {frame.module} uses an {hs_extension_part} instruction[[ ({fault.mnemonic})]] that this processor
      lacks[[, in {frame.symbol}]]
    - '{frame.module} probably uses an instruction that this processor lacks[[, in {frame.symbol}]]'
  culprit: '{frame.module}'
  explanation:
    - >-
      The library[[, called from {entry.symbol},]] was built for a newer processor. {hs_extension_remark}
    - when: {hs_extension: {exists: true}}
      value: The library[[, called from {entry.symbol},]] was built for a newer processor.
    - when: {fault.decoder_error: {exists: true}}
      value: The library was most likely built for a newer processor.
    - >-
      The library was most likely built for a newer processor. A deliberate trap raises the same signal;
      the "Instructions" of the whole hs_err file would tell.
  evidence: [signal, frame, host.cpu_features]
  remedies:
    - kind: fix
      when: {os: macos, arch: x86_64, host.cpu: {exists: false}, not: {jvm.version: {lt: 8u200}}}
      text: If this Mac has Apple silicon, use a JDK and a library for AArch64. Rosetta lacks some of Intel's extensions.
    - product: '{frame.product}'
    - kind: fix
      text:
        - {when: {frame.origin: jdk}, value: Use a JDK that is built for this processor.}
        - when: {arch: arm}
          value: >-
            Use a build of {frame.module} for this processor. Most builds for 32-bit ARM need ARMv7, and
            the first Raspberry Pi and the Zero have ARMv6.
        - when: {options: {glob: '-XX:UseAVX=*'}}
          value: >-
            Use a build of {frame.module} for older processors, or rebuild it without -march=native. The
            JVM's UseAVX option does not reach native libraries.
        - Use a build of {frame.module} for older processors, or rebuild it without -march=native, which allows every instruction of the build machine.
    - kind: workaround
      text: >-
        Run on a processor with {hs_extension_part|"the newer extensions"}. In a virtual machine, pass the
        host's processor model through.
    - kind: fix
      when:
        hs_extension: {exists: false}
        fault.decoder_error: {exists: false}
        not: [{arch: arm}, {frame.module: {regex: '(?i)avx|sse4|simd'}}, {frame.symbol: {regex: '(?i)avx|sse4|simd|gemm'}}]
      text: If it fails on new processors too, the library stopped itself with a trap. Update it, and check what it is given.
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x00007f1122334455, pid=4007, tid=4008
        # JRE version:  (17.0.9+9) (build )
        # Problematic frame:
        # C  [libjava.so+0x4455]
      - |
        #  SIGILL (0x4) at pc=0x00007f6a474be109, pid=7703, tid=7704
        # Problematic frame:
        # C  [libkernels.so+0x1109]  dot_avx512+0x9
      - |
        #  SIGILL (0x4) at pc=0x00007f6a474be100, pid=7703, tid=7704
        # Java VM: OpenJDK 64-Bit Server VM (17.0.8+7, mixed mode, tiered, g1 gc, linux-amd64)
        # Problematic frame:
        # C  [libkernels.so+0x1100]  dot+0x9
        Instructions: (pc=0x00007f6a474be100)
        0x00007f6a474be100:   62 f1 7c 48 10 07 62 f1 7c 48 59 06 c5 f8 77 c3
    reject:
      - |
        #  SIGILL (0x4) at pc=0x0000000104a01234, pid=4007, tid=259
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, bsd-aarch64)
        # Problematic frame:
        # C  [libtiles.dylib+0x1234]
      - |
        #  SIGILL (0x4) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [libledger.so+0x12a0]  ledger_panic+0x22
      - |
        #  SIGILL (0x4) at pc=0x00007f6a474be100, pid=7703, tid=7704
        # Java VM: OpenJDK 64-Bit Server VM (17.0.8+7, mixed mode, tiered, g1 gc, linux-amd64)
        # Problematic frame:
        # C  [libkernels.so+0x1100]  dot_avx512+0x9
        Instructions: (pc=0x00007f6a474be100)
        0x00007f6a474be100:   0f 0b 66 2e 0f 1f 84 00 00 00 00 00 0f 1f 40 00
      - |
        #  SIGSEGV (0xb) at pc=0x00007f6a474be109, pid=7703, tid=7704
        # Problematic frame:
        # C  [libkernels.so+0x1109]  dot_avx512+0x9

- id: sve-not-usable
  category: platform
  level: exact
  confidence: [{when: {frame: {exists: true}}, value: high}, medium]
  when:
    signal: SIGILL
    not: [{arch: [x86, x86_64, arm, ppc64]}, {os: macos}, {siginfo.sent: true}]
    any:
      - {frame.symbol: java.lang.System.registerNatives}
      - {arch: aarch64, jvm.starting: true, jvm.major: {ge: 17}, frame.type: [j, J, v]}
      - {arch: aarch64, os: linux, jvm.starting: true, jvm.major: {ge: 17}, frame: {exists: false}}
      - {hs_extension: [SVE, SME], frame.type: [j, J, v]}
  title: The JVM used SVE instructions that this machine offers but cannot run, as on Apple M4
  culprit: SVE
  explanation: >-
    A Linux guest on an Apple M4 under macOS 15.2, such as a Docker container, is told that it has SVE.
    The JVM dies on its first use, before any of the program runs. A sandbox that forbids prctl has the
    same effect.
  evidence: [frame]
  remedies:
    - kind: workaround
      text: Keep the JVM from using SVE. In a Dockerfile, set JAVA_TOOL_OPTIONS in every stage.
      flags: ['-XX:UseSVE=0']
    - use: hs-update
  references:
    - id: JDK-8345296
      url: https://github.com/corretto/corretto-21/issues/85
      summary: the JVM trusts an SVE vector length that it could not read
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x0000ffff80001000, pid=1, tid=7
        # JRE version:  (21.0.4+7) (build )
        # Java VM: OpenJDK 64-Bit Server VM (21.0.4+7, mixed mode, linux-aarch64)
      - |
        #  SIGILL (0x4) at pc=0x0000ffff8e33fc5c, pid=1, tid=10
        # Java VM: OpenJDK 64-Bit Server VM (23.0.1+11, mixed mode, tiered, g1 gc, linux-aarch64)
        # Problematic frame:
        # j  java.lang.System.registerNatives()V+0 java.base
    reject:
      - |
        #  SIGILL (0x4) at pc=0x0000ffff8e33fc5c, pid=1, tid=10
        # JRE version: OpenJDK Runtime Environment (23.0.1+11) (build 23.0.1+11)
        # Java VM: OpenJDK 64-Bit Server VM (23.0.1+11, mixed mode, tiered, g1 gc, linux-aarch64)
        # Problematic frame:
        # J 812 c2 org.example.Text.escape(I)I (315 bytes) @ 0x0000ffff8e33fc5c [0x0000ffff8e33fc00+0x5c]

- define: hs_lacks_ssse3
  when:
    arch: [x86, x86_64]
    host.cpu_features: {contains: sse2}
    not: {host.cpu_features: {contains: ssse3}}

- id: jvm-misjudged-cpu
  category: platform
  level: specific
  confidence:
    - {when: {hs_extension: {exists: true}, jvm.starting: true}, value: high}
    - medium
  when:
    hs_illegal_instruction: true
    hs_in_library: false
    any:
      - hs_extension: {exists: true}
      - {hs_lacks_ssse3: true, frame.compiler: C2}
      - jvm.starting: true
      - hs_function: {glob: 'VM_Version::*'}
      - frame.symbol: {contains: get_cpu_info_stub}
    not:
      - fault.instruction: [ud2, breakpoint, zeros]
      - {hs_emulator_is_suspect: true, arch: [ppc64, s390x, riscv64]}
  title: >-
    The JVM used an[[ {hs_extension_part}]] instruction[[ ({fault.mnemonic})]] that this machine cannot
    run[[, in {hs_site}]]
  culprit: '{hs_extension|"processor features"}'
  explanation: >-
    The JVM picks its instructions by what the processor claims to offer. Old systems, hypervisors
    that hide some features, and moves between hosts can make that claim false.[[ {hs_extension_remark}]]
  evidence: [frame, host.cpu_features]
  remedies:
    - kind: workaround
      when: {hs_extension: [AVX-512, GFNI, VAES, VPCLMULQDQ]}
      text: Keep the JVM from using AVX-512.
      flags: ['-XX:UseAVX=2']
    - kind: workaround
      when: {hs_extension: [AVX2, AVX-IFMA]}
      text: Keep the JVM from using AVX2 and what builds on it.
      flags: ['-XX:UseAVX=1']
    - kind: workaround
      when: {hs_lacks_ssse3: true, frame.compiler: C2, jvm.major: {ge: 11, le: 13}}
      text: Keep C2 from vectorising loops.
      flags: ['-XX:-UseSuperWord']
    - kind: workaround
      when: {hs_extension: SSE4}
      text: Keep the JVM from using SSE4 and AVX.
      flags: ['-XX:UseAVX=0', '-XX:UseSSE=3']
    - kind: workaround
      when: {any: [{hs_extension: [SSE3, SSSE3]}, {hs_lacks_ssse3: true, hs_extension: {exists: false}}]}
      text: Keep the JVM to SSE2.
      flags: ['-XX:UseAVX=0', '-XX:UseSSE=2']
    - kind: workaround
      when: {hs_extension: FMA}
      text: Keep the JVM from using FMA. Math.fma gets much slower.
      flags: ['-XX:-UseFMA']
    - kind: workaround
      when: {hs_extension: BMI}
      text: Keep the compilers from using BMI for arithmetic. Shifts and some stubs may still use it.
      flags: ['-XX:-UseBMI1Instructions', '-XX:-UseBMI2Instructions']
    - kind: workaround
      when: {hs_extension: POPCNT}
      text: Keep the JVM from using POPCNT.
      flags: ['-XX:-UsePopCountInstruction']
    - kind: workaround
      when: {hs_extension: AES}
      text: Keep the JVM from using AES instructions. Encryption gets slower.
      flags: ['-XX:-UseAES']
    - kind: workaround
      when: {hs_extension: CLMUL}
      text: Keep the JVM from using CLMUL. Checksums and AES-GCM get slower.
      flags: ['-XX:-UseCLMUL']
    - kind: workaround
      when: {hs_extension: SHA}
      text: Keep the JVM from using SHA instructions. Digests get slower.
      flags: ['-XX:-UseSHA']
    - kind: workaround
      when: {hs_extension: ADX}
      text: Turn off BigInteger's intrinsics, which use ADX.
      flags: ['-XX:DisableIntrinsic=_multiplyToLen,_squareToLen,_mulAdd']
    - kind: workaround
      when: {hs_extension: LSE}
      text: Keep the JVM from using LSE atomics.
      flags: ['-XX:-UseLSE']
    - kind: workaround
      when: {any: [{hs_extension: [AVX, F16C]}, {hs_extension: {exists: false}, hs_lacks_ssse3: false}]}
      text: Keep the JVM from using AVX. Loops over arrays get slower.
      flags: ['-XX:UseAVX=0']
    - use: hs-update-for-candidate
    - kind: fix
      text: >-
        Use a JDK built for this processor. In a virtual machine, pass the host's processor model
        through; in Hyper-V, turn off processor compatibility mode.
  examples:
    match:
      - |
        #  EXCEPTION_ILLEGAL_INSTRUCTION (0xc000001d) at pc=0x00000000020a0596, pid=3860, tid=3828
        # JRE version:  (11.0.6+10) (build )
        # Problematic frame:
        # v  ~BufferBlob::get_cpu_info_stub
    reject:
      - |
        #  EXCEPTION_ILLEGAL_INSTRUCTION (0xc000001d) at pc=0x00000000020a0596, pid=3860, tid=3828
        # JRE version: OpenJDK Runtime Environment (11.0.6+10) (build 11.0.6+10)
        # Problematic frame:
        # J 812 c1 org.example.Text.escape(I)I (315 bytes) @ 0x00000000020a0596 [0x00000000020a0500+0x96]

- id: stub-buffer-overflow
  category: platform
  level: exact
  when:
    kind: internal-error
    error.message: {regex: 'sect->end\(\) <= (sect->limit|tend)'}
    not: {thread.kind: compiler}
  title: The JVM's start-up stubs overflowed their buffer on this processor's mix of features
  culprit: AVX-512 stubs
  explanation: >-
    The JVM generates longer stubs for AVX-512, and some virtual machines offer a mix of features for
    which it leaves too little room.
  remedies:
    - kind: workaround
      text: Keep the JVM from using AVX-512.
      flags: ['-XX:UseAVX=2']
    - use: hs-update-for-candidate
  examples:
    match:
      - |
        #  Internal Error (codeBuffer.cpp:972), pid=71, tid=72
        #  guarantee(sect->end() <= sect->limit()) failed: sanity
    reject:
      - |
        #  Internal Error (codeBuffer.cpp:972), pid=71, tid=72
        #  guarantee(sect->end() <= sect->limit()) failed: sanity
        Current thread (0x0000000015a10000):  JavaThread "C1 CompilerThread0" daemon [_thread_in_native, id=72, stack(0x0000000018810000,0x0000000018910000)]

# The unlocked Core i7 and i9 desktop models fail most; other desktop models only get a note.
- define: hs_raptor_lake
  when: {host.cpu: {regex: '\bi[579]-1[34][679]00(?:K[FS]?|F)?\b'}}

- id: degraded-intel-cpu
  category: platform
  level: specific
  when:
    hs_raptor_lake: true
    host.cpu: {regex: '(?<model>i[79]-1[34][79]00K[FS]?)'}
    hs_in_jvm: true
    not: [{jni_function: {exists: true}}, {hs_function: {glob: Unsafe_*}}, {frame.type: v}]
  title: >-
    The JVM crashed on an Intel Core {model}, a processor known to degrade[[, while compiling
    {compile.method}]][[, in {hs_site}]]
  culprit: Intel Core {model}
  group: processor
  explanation: >-
    Many 13th and 14th generation desktop processors become unstable with use, and a busy JVM is often
    the first to show it. One log cannot prove that; crashes in changing frames and threads do.
  evidence: [frame, host.cpu]
  remedies:
    - kind: investigate
      text: >-
        Compare several crashes, or run the same work on another machine. Always the same frame means a
        JVM bug instead.
      command: jcoroner triage FOLDER
    - kind: fix
      text: >-
        Update the BIOS and load Intel's default power settings. That only prevents further damage: a
        processor that still fails must be replaced.
    - {use: hs-exclude-compiled-method, when: {compile.method: {exists: true}}}
    - use: hs-update
  references:
    - url: https://github.com/runelite/runelite/issues/20052
  examples:
    match:
      - |
        # Problematic frame:
        # V  [jvm.dll+0x4b2e10]
        Host: 13th Gen Intel(R) Core(TM) i9-13900K, 32 cores, 63G,  Windows 11 , 64 bit Build 22621
    reject:
      - |
        # Problematic frame:
        # V  [jvm.dll+0x4b2e10]
        Host: 13th Gen Intel(R) Core(TM) i9-13900H, 20 cores, 31G,  Windows 11 , 64 bit Build 22621
