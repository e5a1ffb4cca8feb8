# The JIT compiler and the code that it generates.

- advice: j9-exclude-running-method
  remedies:
    - kind: workaround
      text: Keep this one method interpreted.
      flags: ['-Xjit:exclude={{{openj9.compiled_method:openj9}}}']

- id: j9-jit-compiler
  category: jit-compiler
  confidence:
    - when: {any: [{j9-component: jit}, {thread.kind: compiler}, {compile.method: {exists: true}}]}
      value: high
    - medium
  when: {jvm.family: openj9, j9-failed: true, j9-in-compiler: true}
  title:
    - The JIT {j9-fault} while compiling {compile.method}
    - The JIT compiler {j9-fault}[[ in {j9-function}]][[ during {j9-jit-phase}]]
  culprit: '{compile.method|j9-function|error.file}'
  group: '{error.file|suspect.symbol|j9-jit-phase|compile.method|"compiler"}'
  explanation: >-
    A compilation thread failed[[ during {j9-jit-phase}]]. This is a
    bug in the JVM, not in the method that it was compiling.
  evidence: [signal, error.file, openj9.vm_state, compile.method, thread.name, suspect]
  remedies:
    - kind: workaround
      text: Keep this one method away from the compiler.
      flags: ['-Xjit:exclude={{{compile.method:openj9}}}']
    - kind: workaround
      when: {frames: {symbol: {glob: 'TR_PartialRedundancy::*'}}, not: {j9-pass-switch: disablePRE}}
      text: Turn off partial redundancy elimination, at a small cost in speed.
      flags: ['-Xjit:disablePRE']
    - kind: workaround
      when: {not: {j9-pass-switch: disableLoadExtensions, any: [{openj9.release: {lt: '0.21'}}, {openj9.release: {exists: false}}]}}
      text: Turn off the {j9-pass} pass for all methods, at some cost in speed.
      flags: ['-Xjit:{j9-pass-switch}']
    - kind: workaround
      when: {openj9.vm_state: '0x5ffff'}
      text: If it recurs at each start, stop loading AOT code from the shared cache. Start-up gets slower.
      flags: [-Xnoaot]
    - kind: workaround
      when: {compile.method: {exists: false}}
      text: >-
        Keep the method away from the compiler. Its name follows "Method_being_compiled=" on the
        console and "Compiling method:" in the javacore.
      flags: ['-Xjit:exclude={{pkg/Class.method(*}}']
      complete: false
    - use: j9-update
    - kind: workaround
      text: As a last resort, turn the JIT off. Java code runs many times slower.
      flags: [-Xnojit, -Xnoaot]
  examples:
    match:
      - |
        (0x00007F0000201000 [libj9jit29.so+0x201000])
        (0x00007F0000202000 [libj9jit29.so+0x202000])
        (0x00007F0001003000 [libj9thr29.so+0x3000])
        JVMDUMP039I Processing dump event "gpf", detail "" at 2024/01/02 03:04:05 - please wait.
      - |
        Type=Segmentation error vmState=0x000514ff
        Method_being_compiled=com/example/Cart.total([I)J
      - |
        Assertion failed at /src/openj9/runtime/compiler/optimizer/Inliner.cpp:88: site
        VMState: 0x000501ff
        compiling com/example/Cart.total()J at level: hot
      - |
        Type=Unhandled trap vmState=0x0005ff04
        J9Generic_Signal_Number=00000108 Signal_Number=00000005 Error_Value=00000000 Signal_Code=fffffffa
    reject:
      - |
        Type=Segmentation error vmState=0x00050000
        Method_being_compiled=<unknown>
      - 'Assertion failed at /src/engine/mixer.cpp:88: channels > 0'

- id: j9-jit-disk-full
  category: mapped-file
  level: decisive
  confidence:
    - {when: {openj9.release: {exists: true}}, value: high}
    - medium
  when:
    jvm.family: openj9
    signal: SIGBUS
    j9-in-compiler: true
    not:
      - os: [windows, macos, aix, zos]
      - siginfo.code: [BUS_ADRALN, SI_KERNEL]
      - openj9.release: {lt: '0.46'}
      - openj9.release: {ge: '0.48'}
      - openj9.build_date: {lt: 20240501}
      - openj9.build_date: {gt: 20241231}
      - openj9.generation: {lt: 29}
  title: The disk behind the JIT's file-backed memory is full
  group: jit data file
  explanation: >-
    OpenJ9 0.46 and 0.47 keep JIT data in a temporary file in the working directory. When that file
    system is full, touching a new page raises SIGBUS. The method being compiled is a bystander.
  evidence: [signal, openj9.release]
  remedies:
    - kind: fix
      text: Free disk space in the working directory's file system, or start from one that has room.
    - use: update-for-bug
  examples:
    match:
      - |
        Eclipse OpenJ9 VM 21.0.4.0 (build openj9-0.46.0, JRE 21 Linux amd64-64-Bit 20240716_258
        Type=Bus error vmState=0x000501ff
    reject:
      - |
        Eclipse OpenJ9 VM 21.0.5.0 (build openj9-0.48.0, JRE 21 Linux amd64-64-Bit 20241015_307
        Type=Bus error vmState=0x000501ff

- id: j9-gpu-libraries
  category: missing-library
  level: exact
  confidence:
    - when:
        any:
          - options: {glob: '-Xjit*enableGPU*'}
          - section.context: {glob: '*enableGPU*'}
      value: high
    - medium
  when:
    jvm.family: openj9
    frame: {address: '0x0'}
    frames: {at: 1, module: {glob: '*j9jit*'}}
    any:
      - frames: {symbol: J9VMDllMain, module: {glob: '*j9jit*'}}
      - options: {glob: '-Xjit*enableGPU*'}
  title: The JIT's start-up called into a CUDA library that was not loaded
  culprit: libcuda.so, libcudart.so or libnvvm.so
  explanation: >-
    The JIT jumped to address 0 while the JVM was starting. That is what -Xjit:enableGPU does in IBM
    Java 8 before SR2 when libcuda.so, libcudart.so or libnvvm.so cannot be found: it calls their
    functions without checking that they loaded.
  remedies:
    - kind: fix
      text: >-
        Put the folders that hold libcuda.so, libcudart.so and libnvvm.so on LD_LIBRARY_PATH: the
        folders, not the files. The libraries must have exactly these names, with no version suffix.
      env: {LD_LIBRARY_PATH: '/path/to/cuda/lib64:/path/to/cuda/nvvm/lib64'}
      complete: false
    - kind: fix
      text: >-
        Update to IBM Java 8 SR2 (8.0.2.0) or later, which falls back on the CPU (APAR IV77911). Or
        drop -Xjit:enableGPU.
    - kind: investigate
      text: Once updated, have the JVM print "Dynamic linking error" when a library is missing.
      flags: ['-Xjit:enableGPU={{verbose}}']
  needs_bug: true
  examples:
    match:
      - |
        Type=Segmentation error vmState=0x00000000
        (0x0000000000000000 [<unknown>+0x0])
        (0x00003FFF80001100 [libj9jit28.so+0x1100])
        J9VMDllMain+0xfdc (0x00003FFF80002200 [libj9jit28.so+0x2200])
    reject:
      - |
        Type=Segmentation error vmState=0x00000000
        (0x0000000000000000 [<unknown>+0x0])
        (0x00003FFF80001100 [libagent.so+0x1100])
        J9VMDllMain+0xfdc (0x00003FFF80002200 [libj9jvmti28.so+0x2200])
      - |
        java version "1.8.0"
        Java(TM) SE Runtime Environment (build pxl6480sr3-20160428_01(SR3))
        IBM J9 VM (build 2.8, JRE 1.8.0 Linux ppc64le-64 Compressed References 20160427_301573
        Type=Segmentation error vmState=0x00000000
        (0x0000000000000000 [<unknown>+0x0])
        (0x00003FFF80001100 [libj9jit28.so+0x1100])
        J9VMDllMain+0xfdc (0x00003FFF80002200 [libj9jit28.so+0x2200])

- id: j9-compiled-code
  category: jit-code
  confidence:
    - {when: {any: [{hs_method_reads_raw_memory: true}, {hs_illegal_instruction: true}]}, value: medium}
    - {when: {openj9.compiled_method: {exists: true}}, value: high}
    - medium
  when: {jvm.family: openj9, openj9.in_code_cache: true, j9-asserted: false}
  title:
    - Compiled code of {openj9.compiled_method} crashed
    - Code that the JIT generated crashed, outside any method
  culprit: '{openj9.compiled_method}'
  group: '{frame.symbol|"code cache"}'
  explanation: >-
    The failing instruction is in the JIT's output, for this method or one inlined into it. Java code
    cannot fault by itself, so the JIT miscompiled it, or native code or Unsafe damaged what it read.
  evidence: [signal, openj9.in_code_cache]
  remedies:
    - use: hs-mend-raw-access
    - use: j9-exclude-running-method
    - kind: fix
      when: {hs_illegal_instruction: true, arch: [x86, x86_64, aarch64]}
      text: >-
        If the crash then moves to another method, the processor lacks an instruction that it claims. In a virtual machine, pass
        the host's processor model through.
    - kind: workaround
      when: {signal: SIGTRAP, arch: [ppc64, ppc]}
      text: Compile null and bounds checks without trap instructions.
      flags: ['-Xjit:noResumableTrapHandler']
    - kind: workaround
      when: {os: zos, signal: [SIGFPE, SIGABND]}
      text: Compile without trap instructions, whose signal may not be reaching the JVM.
      flags: ['-Xjit:disableTraps']
    - use: j9-update
    - use: j9-rule-out-jit
    - {use: j9-without-natives, when: {signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]}}
  examples:
    match:
      - |
        Type=Illegal instruction vmState=0x00040000
        Compiled_method=com/example/Cart.total()J
      - '1XHEXCPMODULE  Inside compiled method: com/example/Cart.total()J'
    reject:
      - |
        Type=Segmentation error vmState=0x0005ff04
        Method_being_compiled=com/example/Cart.total()J

- id: j9-missing-stack-map
  category: jit-code
  level: exact
  confidence: high
  when: {jvm.family: openj9, openj9.complaints: {glob: JVMCDRT00*}}
  title: The compiled code[[ of {openj9.compiled_method}]] has no stack map where it stopped
  culprit: '{openj9.compiled_method}'
  group: '{openj9.compiled_method|"stack map"}'
  explanation: >-
    The VM needs a map of each compiled frame to find the references in it, and the JIT left one
    out. Several separate JIT bugs end this way.
  evidence: [error.file]
  remedies:
    - use: j9-exclude-running-method
    - use: j9-update
  references:
    - {id: 'openj9#24376', url: 'https://github.com/eclipse-openj9/openj9/issues/24376'}
    - {id: 'openj9#24569', url: 'https://github.com/eclipse-openj9/openj9/issues/24569'}
    - {id: 'openj9#21665', url: 'https://github.com/eclipse-openj9/openj9/issues/21665'}
  examples:
    match:
      - |
        JVMCDRT000E Unable to locate JIT stack map - aborting VM
        JVMCDRT001E Method: com/example/Cart.total()J (00007F0010002000)
    reject:
      - '*** Invalid JIT return address 00007F0010002000 in 00007F0020003000'

- id: j9-jit-runtime
  category: jit-code
  when:
    jvm.family: openj9
    j9-failed: true
    any:
      - openj9.complaints: {contains: Invalid JIT return address}
      - openj9.trace_point: {glob: [j9codertvm.*, j9vm.249]}
      - openj9.source: {contains: codert_vm}
      - all:
          - j9-in-gc: false
          - j9-in-library: false
          - not: {frames: {symbol: J9VMDllMain}}
          - any:
              - openj9.vm_state: '0x50000'
              - suspect: {module: {glob: '*j9jit*'}}
    j9-in-compiler: false
    openj9.in_code_cache: false
  title:
    - when: {any: [{openj9.complaints: {contains: Invalid JIT}}, {openj9.trace_point: j9vm.249}]}
      value: The stack walker found no compiled method for a JIT return address[[ ({error.file})]]
    - The JIT's run-time support {j9-fault}[[ in {j9-function}]][[, under {entry.symbol}]]
  culprit: '{error.file|j9-function}'
  group: '{error.file|suspect.symbol|"run time"}'
  explanation: >-
    No compilation failed: the VM was serving or inspecting compiled code. Most often the JIT's code
    or its metadata is wrong; native code that damages a stack can look the same.
  evidence: [signal, openj9.vm_state, error.file, suspect]
  remedies:
    - kind: workaround
      when: {error.file: swalk.c, os: linux, openj9.release: {ge: '0.46', lt: '0.54'}}
      text: If the working directory is on NFS, keep JIT data out of files there.
      flags: ['-Xjit:disableDataCacheDisclaiming,disableIprofilerDataDisclaiming']
    - kind: workaround
      when: {entry: {type: J}}
      text: Keep the innermost compiled method interpreted.
      flags: ['-Xjit:exclude={{{entry.symbol:openj9}}}']
    - use: j9-update
    - use: j9-rule-out-jit
    - use: j9-read-javacore
  examples:
    match:
      - |
        *** Invalid JIT return address 00007F0010002000 in 00007F0020003000
        10:00:00.100 0x1a8b00    j9vm.249    *   ** ASSERTION FAILED ** at swalk.c:1600: ((0 ))
      - Type=Segmentation error vmState=0x00050000
    reject:
      - |
        Type=Segmentation error vmState=0x000501ff
        Module=/opt/jdk/lib/default/libj9jit29.so
