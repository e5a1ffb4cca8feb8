# Emulators, C libraries and operating system releases that do not fit the JVM.

# A header alone can give an emulator away. QEMU's user mode places an x86-64 guest from
# 0x4000000000, and Rosetta for Linux loads libraries into the top 128 MiB of the address space,
# which a kernel keeps free for the stack. The libraries are searched only if the stack lies oddly.
- define: hs_emulator
  value:
    - when:
        os: linux
        any: [{stack.low: {lt: 0x700000000000}}, {arch: x86_64, stack.low: {ge: 0x7ffff8000000}}]
        libraries: {regex: '/(?<program>qemu(?=-\w+(?:-static)?$)|rosetta$)'}
      key: '{program}'
      map: {qemu: QEMU, rosetta: Rosetta}
    - when:
        os: linux
        arch: [x86_64, ppc64, s390x, riscv64]
        any:
          - pc: {ge: 0x4000000000, lt: 0x4200000000}
          - stack.low: {ge: 0x4000000000, lt: 0x4200000000}
          - tid: {ge: 0x4000000000, lt: 0x4200000000}
      value: QEMU
    - when: {arch: aarch64, os: linux, pc: {ge: 0x5500000000, lt: 0x5555000000}, hs_pc_is_code: true}
      value: QEMU
    # Only an ARM host has addresses of 48 bits here.
    - when: {arch: x86_64, os: linux, pc: {ge: 0xff0000000000, lt: 0x1000000000000}, hs_pc_is_code: true}
      value: QEMU
    - {when: {messages: exit-qemu}, value: QEMU}
    - when: {host.cpu: {contains: QEMU TCG}}
      value: QEMU
    - when: {host.cpu: {regex: 'VirtualApple|EMULATED'}}
      value: Rosetta
    - when:
        arch: x86_64
        os: linux
        host.cpu: {exists: false}
        any:
          - {pc: {ge: 0x7ffff8000000, lt: 0x800000000000}, frame: {module: {glob: lib*}}}
          - tid: {ge: 0x7ffff8000000, lt: 0x800000000000}
          - {hs_code_lies_high: true, pid: {lt: 500}}
      value: Rosetta
    # Docker's warning about an image for another processor.
    - when: {section.context: {contains: does not match the detected host platform}}
      value: QEMU or Rosetta

- define: hs_pc_is_code
  when: {frame: {any: [{module: {exists: true}}, {type: [J, j, v]}]}}

# A kernel that lays addresses out at random leaves the top 16 GiB to the stack. A debugger turns that off,
# but seldom in a container, which a low pid shows.
- define: hs_code_lies_high
  when: {frame.type: [J, j, v], pc: {ge: 0x7fff00000000, lt: 0x800000000000}}

# Rosetta on macOS itself is seldom at fault.
- define: hs_emulator_is_suspect
  when:
    hs_emulator: {exists: true}
    hs_fault: true
    not: {os: macos}
    any: [{hs_in_library: false}, {suspect.origin: [jdk, os]}]

- id: emulated-jvm
  category: platform
  level: specific
  when: {hs_emulator_is_suspect: true}
  title: >-
    The[[ {arch}]] JVM crashed under {hs_emulator} emulation[[, while compiling {compile.method}]][[, in
    {hs_site|frame}]]
  culprit: '{hs_emulator}'
  explanation: >-
    The log's addresses or messages are those of an emulated JVM, such as an amd64 container on Apple
    silicon. Emulators often break a JVM's generated code, signals and memory ordering, so the frame is
    probably a bystander.
  evidence: [frame, error.message]
  remedies:
    - kind: fix
      text:
        - when: {arch: [aarch64, ppc64, s390x, riscv64]}
          value: Run this on {arch} hardware. In a build for several platforms, run Java in a stage with --platform=$BUILDPLATFORM.
        - >-
          Use an image and a JDK for the host's own processor, such as --platform linux/arm64, or run on
          {arch|"its own kind of"} hardware.
    - kind: workaround
      text: >-
        Update Docker Desktop or the emulator, or switch between QEMU and Rosetta in its settings.
    - kind: workaround
      text: Run without compiled code, which emulators handle worst. This is many times slower.
      flags: [-Xint]
      complete: false
  references:
    - url: https://github.com/docker/for-mac/issues/7006
      when: {hs_emulator: Rosetta}
    - url: https://github.com/docker/for-mac/issues/7172
      when: {hs_emulator: QEMU}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x0000004002101000, pid=7, tid=8
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, linux-s390x)
        # Problematic frame:
        # V  [libjvm.so+0x101000]
      - |
        #  SIGSEGV (0xb) at pc=0x0000005502101000, pid=7, tid=8
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, linux-aarch64)
        # Problematic frame:
        # V  [libjvm.so+0x101000]
      - |
        #  SIGSEGV (0xb) at pc=0x0000ffff9a101000, pid=7, tid=8
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x101000]
      - |
        #  SIGSEGV (0xb) at pc=0x00007fffe1000010, pid=7, tid=8
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, linux-amd64)
        # Problematic frame:
        # J 10 c1 a.B.c()I (8 bytes) @ 0x00007fffe1000010 [0x00007fffe1000000+0x0000000000000010]
      - |
        #  SIGSEGV (0xb) at pc=0x00000040026e1a2c, pid=1, tid=21
        # Java VM: OpenJDK 64-Bit Server VM (11.0.16+8, mixed mode, tiered, g1 gc, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x7290db]  G1ParScanThreadState::trim_queue()+0x2b
      - |
        #  SIGSEGV (0xb) at pc=0x00007ffffe9290db, pid=1, tid=21
        # Java VM: OpenJDK 64-Bit Server VM (11.0.16+8, mixed mode, tiered, g1 gc, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x7290db]  G1ParScanThreadState::trim_queue()+0x2b
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x0000ffff9a101000, pid=7, tid=8
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, linux-aarch64)
        # Problematic frame:
        # V  [libjvm.so+0x101000]
      - |
        #  SIGSEGV (0xb) at pc=0x00007ffff69290db, pid=1, tid=21
        # Java VM: OpenJDK 64-Bit Server VM (11.0.16+8, mixed mode, tiered, g1 gc, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x7290db]  G1ParScanThreadState::trim_queue()+0x2b
      - |
        #  SIGSEGV (0xb) at pc=0x00007f40026e1a2c, pid=1, tid=21
        # Java VM: OpenJDK 64-Bit Server VM (11.0.16+8, mixed mode, tiered, g1 gc, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x7290db]  G1ParScanThreadState::trim_queue()+0x2b
        Host: QEMU Virtual CPU version 2.5+, 4 cores, 7G, Debian GNU/Linux 11 (bullseye)

- id: rosetta-division
  category: platform
  level: exact
  when:
    signal: SIGFPE
    os: macos
    arch: x86_64
    frame.type: [j, J]
  needs_bug: true
  title: Under Rosetta 2, a division by zero in {frame.symbol} crashed the JVM instead of throwing
  culprit: Rosetta 2
  explanation: >-
    The JVM turns the trap of an integer division by zero into an ArithmeticException. Rosetta, which
    runs this Intel JDK on Apple silicon, reports that trap with a code that older JVMs do not expect.
  evidence: [siginfo.code]
  remedies:
    - kind: fix
      text: Use a JDK for Apple silicon (AArch64).
    - use: update-for-bug
    - kind: workaround
      text: Test the divisor in {frame.symbol} before dividing.
  examples:
    match:
      - |
        #  SIGFPE (0x8) at pc=0x0000000112000a10, pid=3311, tid=9987
        # JRE version: OpenJDK Runtime Environment (11.0.10+9) (build 11.0.10+9)
        # Java VM: OpenJDK 64-Bit Server VM (11.0.10+9, mixed mode, tiered, g1 gc, bsd-amd64)
        # Problematic frame:
        # j  org.example.Ratio.of(II)I+2
    reject:
      - |
        #  SIGFPE (0x8) at pc=0x0000000112000a10, pid=3311, tid=9987
        # JRE version: OpenJDK Runtime Environment (11.0.12+7) (build 11.0.12+7)
        # Java VM: OpenJDK 64-Bit Server VM (11.0.12+7, mixed mode, tiered, g1 gc, bsd-amd64)
        # Problematic frame:
        # j  org.example.Ratio.of(II)I+2

- id: macos-code-cache-refused
  category: platform
  level: exact
  when:
    os: macos
    hs_function: 'CodeHeap::allocate'
    not: [{arch: x86_64}, {signal: SIGSEGV}]
    any: [{jvm.starting: true}, {thread.kind: {exists: false}}]
  title: macOS did not let the starting JVM write to its code cache (CodeHeap::allocate)
  culprit: macOS code protection
  explanation: >-
    On Apple silicon a JVM needs the system's leave to write the code that it generates, and its first
    write faulted. This is reported on Macs that run with System Integrity Protection off.
  evidence: [frame, siginfo.address]
  remedies:
    - kind: fix
      text: If System Integrity Protection is off, turn it on again (csrutil enable, in Recovery).
      command: csrutil status
    - use: hs-update
  references:
    - url: https://github.com/corretto/corretto-11/issues/385
  examples:
    match:
      - |
        #  SIGBUS (0xa) at pc=0x0000000105c41200, pid=41, tid=42
        # JRE version:  (21.0.2+13) (build )
        # Java VM: OpenJDK 64-Bit Server VM (21.0.2+13, mixed mode, g1 gc, bsd-aarch64)
        # Problematic frame:
        # V  [libjvm.dylib+0x441200]  CodeHeap::allocate(unsigned long)+0x1a0
    reject:
      - |
        #  SIGBUS (0xa) at pc=0x0000000105c41200, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (21.0.2+13) (build 21.0.2+13)
        # Java VM: OpenJDK 64-Bit Server VM (21.0.2+13, mixed mode, g1 gc, bsd-aarch64)
        # Problematic frame:
        # V  [libjvm.dylib+0x441200]  CodeHeap::allocate(unsigned long)+0x1a0
        Current thread (0x7f3a54009800):  JavaThread "C1 CompilerThread0" daemon [_thread_in_vm, id=42]

- id: macos-14-4
  category: platform
  level: exact
  when:
    reporter: macos
    any:
      - host.os: {contains: 23E214}
      - section.context: {regex: '^OS Version: .*23E214'}
    not: [{arch: x86_64}, {signal: [SIGABRT, SIGTRAP, SIGILL]}, {hs_in_library: true}]
  title: macOS 14.4 killed the JVM on Apple silicon
  culprit: macOS 14.4
  explanation: >-
    A JVM touches protected memory on purpose and handles the signal. This one release of macOS sends
    SIGKILL instead while the thread is writing generated code, so there is no hs_err file.
  remedies:
    - kind: fix
      text: Install macOS 14.4.1 or later. No JVM option avoids it.
  references:
    - url: https://github.com/NationalSecurityAgency/ghidra/issues/6687
  examples:
    match:
      - |
        Process:               java [2193]
        Path:                  /Library/Java/JavaVirtualMachines/jdk-21.jdk/Contents/Home/bin/java
        Identifier:            java
        Code Type:             ARM-64 (Native)
        OS Version:            macOS 14.4 (23E214)
        Exception Type:        EXC_BAD_ACCESS (SIGKILL)
    reject:
      - |
        Process:               java [2193]
        Path:                  /Library/Java/JavaVirtualMachines/jdk-21.jdk/Contents/Home/bin/java
        Identifier:            java
        Code Type:             ARM-64 (Native)
        OS Version:            macOS 14.4.1 (23E224)
        Exception Type:        EXC_BAD_ACCESS (SIGKILL)

- define: hs_alpine
  when:
    any:
      - host.os: {contains: Alpine}
      - host.libc: {contains: musl}
      - frames: {module: {glob: ld-musl-*}}

# What a banner shows of its C library: the distribution's own JDK, or a stack that ends on a page boundary.
- define: hs_looks_like_glibc
  when:
    os: linux
    hs_alpine: false
    any:
      - jvm.version: {regex: '(?i)ubuntu|debian|deb\d'}
      - section.header: {contains: [Red_Hat, bugzilla.redhat.com, access.redhat.com, bugs.launchpad.net, bugs.debian.org, opensuse.org]}
      # JDK 8 prints the address of the thread's descriptor, which glibc aligns to 64 bytes.
      - section.header: {regex: 'tid=0x0000[7f]\w{8}[67][04c]0$'}
      - stack.high: {regex: '000$'}

# A fault inside dlopen names no library, so those from outside the system and the JDK stand in.
- define: hs_glibc_library
  value:
    - {when: {not: {library.origin: jdk}}, value: '{library.module}'}
    - '{note_libraries}'

# musl's loader leaves a missing glibc function unresolved, so a call lands on its small offset.
- id: glibc-library-on-musl
  category: platform
  level: exact
  confidence:
    - {when: {hs_alpine: true}, value: high}
    - {when: {runs-on-musl: true}, value: medium}
    # glibc ends a thread's stack on a page boundary; musl does not.
    - {when: {stack.high: {regex: '(?<!000)$'}}, value: medium}
    - low
  when:
    all:
      - any:
          - frame: {type: C, module: {exists: false}, address: {ge: 0x400, lt: 0x400000}}
          # An older launcher has its own code and heap up there.
          - {frame: {type: C, module: {exists: false}, address: {ge: 0x400000, lt: 0x4000000}}, jvm.major: {ge: 11}}
          - {signal: SIGSEGV, frame: {exists: false}, pc: {ge: 0x400, lt: 0x400000}, format: hotspot}
    any:
      - hs_alpine: true
      - host.os: {exists: false}
        libraries.count: 0
        any: [{os: linux}, {library.module: {glob: '*.so'}}, {os: {exists: false}, pc: {exists: true}}]
        not: [{arch: [x86, arm]}, {hs_looks_like_glibc: true}]
      - libraries: {contains: ld-musl}
  title:
    - when: {hs_alpine: true}
      value: '{hs_glibc_library|"A native library"} was built for glibc, but runs on musl (Alpine)'
    - when: {runs-on-musl: true}
      value: '{hs_glibc_library|"A native library"} called an unresolved function, as one built for glibc does on musl (Alpine)'
    - >-
      {hs_glibc_library|"A native library"} called an unresolved function: it was built for glibc and runs on
      musl (Alpine), or its file was overwritten
  culprit: '{hs_glibc_library|"musl"}'
  group: musl
  explanation: >-
    The thread jumped to {frame.address|pc}, a library offset that was never relocated. That happens when a library
    calls a glibc function that musl lacks, and on any system when a loaded library is written over.
  evidence: [frame, host.os]
  remedies:
    - kind: fix
      text:
        - when: {runs-on-musl: true}
          value: Use a base image with glibc (Debian, Ubuntu, UBI), or a build of the library for musl.
        - If this is Alpine, use a base image with glibc (Debian, Ubuntu, UBI), or a build of the library for musl.
    - kind: fix
      when: {runs-on-musl: false, libraries.count: 0}
      text: >-
        If this system has glibc already, a loaded library was probably written over. Give each JVM its
        own folder to unpack libraries into.
    - kind: workaround
      when: {hs_glibc_library: {contains: netty}}
      text: Have Netty, and the copy inside gRPC, use plain Java instead of their native libraries.
      flags:
        - -Dio.netty.transport.noNative=true
        - -Dio.netty.handler.ssl.noOpenSsl=true
        - -Dio.grpc.netty.shaded.io.netty.transport.noNative=true
        - -Dio.grpc.netty.shaded.io.netty.handler.ssl.noOpenSsl=true
    - kind: workaround
      text: Install gcompat and preload /lib/libgcompat.so.0. It supplies only part of glibc.
      command: apk add gcompat
    - use: product-builds
    - {product: '{library.product}', when: {not: {hs_glibc_library: {contains: netty}}}}
  examples:
    match:
      - |
        # A fatal error has been detected by the Java Runtime Environment:
        #  SIGSEGV (0xb) at pc=0x0000000000004a16, pid=1, tid=7
        # Java VM: OpenJDK 64-Bit Server VM (17.0.8+7, mixed mode, linux-amd64)
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000003efe, pid=123, tid=124
        Host: AMD EPYC, 2 cores, 1G, Alpine Linux v3.16
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  0x0000000000003efe
        C  [libcodec.so+0xb487]  JNI_OnLoad+0x67
      - 'SIGSEGV (0xb) at pc=0x0000000000004a16, pid=1, tid=7'
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000004a16, pid=1, tid=7
        # Java VM: OpenJDK 64-Bit Server VM (17.0.8+7-Debian-1deb12u1, mixed mode, linux-amd64)
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=123, tid=124
        Host: AMD EPYC, 2 cores, 1G, Alpine Linux v3.16
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  0x0000000000000000
        C  [libcodec.so+0xb487]  JNI_OnLoad+0x67

- id: glibc-jdk-on-alpine
  category: platform
  level: exact
  when:
    not: [{kind: out-of-memory}, {os: [windows, macos]}, {hs_in_library: true}]
    any:
      - frames: {module: {regex: '^lib(c\.so\.6|pthread\.so\.0|c-2\.)'}}
        any: [{hs_alpine: true}, {libraries: {regex: '^/usr/glibc(-compat)?/'}}]
      - hs_alpine: true
        any:
          - hs_function: 'Thread::SpinAcquire'
          - libraries: {regex: '^/usr/glibc(-compat)?/|/libgcompat'}
      - {hs_function: 'Thread::SpinAcquire', jvm.starting: true}
  title:
    - when: {any: [{hs_alpine: true}, {libraries: {regex: '^/usr/glibc(-compat)?/'}}]}
      value: A JDK built for glibc crashed on Alpine, with glibc added beside musl
    - The JVM crashed while starting, probably as a JDK built for glibc on Alpine (musl)
  culprit: glibc on Alpine (musl)
  explanation: >-
    Alpine's own libraries use musl. With glibc or a stand-in added for this JDK, the process mixes two
    C libraries, and fails in their allocators and thread code.
  evidence: [frame]
  remedies:
    - kind: fix
      text: Use a JDK built for musl, such as Alpine's openjdk packages, or a base image with glibc.
  references:
    - url: https://github.com/sgerrand/alpine-pkg-glibc/issues/75
    - url: https://github.com/gliderlabs/docker-alpine/issues/11
  examples:
    match:
      - |
        # Problematic frame:
        # C  [libc.so.6+0x7198e]
        Host: AMD EPYC, 2 cores, 1G, Alpine Linux v3.8
    reject:
      - |
        # Problematic frame:
        # C  [ld-musl-x86_64.so.1+0x7198e]
        Host: AMD EPYC, 2 cores, 1G, Alpine Linux v3.8

- id: kernel-stack-gap
  category: platform
  level: decisive
  when:
    signal: [SIGBUS, SIGSEGV]
    any:
      - {frame.symbol: 'java.lang.Object.<clinit>', not: {os: [windows, macos]}}
      - hs_function: _expand_stack_to
  title: The kernel's stack guard gap left the embedded JVM no stack, at {frame.symbol}
  culprit: stack guard gap
  explanation: >-
    The JVM died on its very first bytecode. Kernels patched in June 2017 against Stack Clash keep 1 MB
    free below the main thread's stack, which collides with the guard pages of a JVM that another
    program (jsvc, a database, a logger) starts on that thread.
  evidence: [frame, host.kernel]
  remedies:
    - kind: workaround
      text: Give the JVM's threads a stack larger than the gap.
      flags: [-Xss2m]
    - kind: fix
      text: Update the kernel[[ (you run {host.kernel})]]; later releases corrected the change.
  references:
    - url: https://github.com/syslog-ng/syslog-ng/issues/1562
    - url: https://github.com/tada/pljava/issues/128
  examples:
    match:
      - |
        #  SIGBUS (0x7) at pc=0x00007fc72d012c26, pid=359, tid=359
        # Problematic frame:
        # j  java.lang.Object.<clinit>()V+0
        # An error report file with more information is saved as:
        # /tmp/hsperfdata_root/hs_err_pid359.log
    reject:
      - |
        #  SIGBUS (0x7) at pc=0x00007fc72d012c26, pid=359, tid=359
        # Problematic frame:
        # j  org.example.Index.<clinit>()V+12

- id: huge-page-detection
  category: platform
  level: exact
  when:
    hs_fault: true
    any:
      - frames:
          symbol: {regex: 'HugePage|THPSupport::|large_page_init|scan_(default_)?(huge|large_)page'}
          within: 6
      - signal: SIGFPE
        jvm.starting: true
        os: linux
        frame.type: V
        not: [{jvm.major: {lt: 17}}, {hs_function: {regex: '^(?:VM_Version|Cgroup|OSContainer|G1|Arguments)'}}]
  title: The JVM crashed[[ in {hs_function}]] while reading this kernel's huge page settings
  culprit: huge page detection
  explanation: >-
    The JVM failed at start-up on a kernel[[ ({host.kernel})]] that is older than 4.10, or was built
    without huge pages.
  remedies:
    - use: hs-update
    - kind: workaround
      when: {signal: SIGFPE}
      text: Do not ask for transparent huge pages.
      flags: ['-XX:-UseTransparentHugePages']
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007fc72d012c26, pid=359, tid=360
        # Problematic frame:
        # V  [libjvm.so+0x8a1c20]  StaticHugePageSupport::scan_os()+0x60
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007fc72d012c26, pid=359, tid=360
        # Problematic frame:
        # V  [libjvm.so+0x8a1c20]  os::pretouch_memory(void*, void*, unsigned long)+0x60
      - |
        #  SIGFPE (0x8) at pc=0x00007fc72d012c26, pid=359, tid=360
        # JRE version:  (21.0.2+13) (build )
        # Java VM: OpenJDK 64-Bit Server VM (21.0.2+13, mixed mode, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x8a1c20]  VM_Version::get_processor_features()+0x60

- id: maybe-rosetta
  level: note
  when:
    os: linux
    arch: x86_64
    host.cpu: {exists: false}
    hs_emulator: {exists: false}
    hs_code_lies_high: true
  title: Addresses this high are usual under Rosetta; if this is an amd64 container on a Mac, first try an arm64 image
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007fffe1000010, pid=7007, tid=7008
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, linux-amd64)
        # Problematic frame:
        # J 10 c2 a.B.c()I (8 bytes) @ 0x00007fffe1000010 [0x00007fffe1000000+0x0000000000000010]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f11e1000010, pid=7, tid=8
        # Java VM: OpenJDK 64-Bit Server VM (17.0.9+9, mixed mode, linux-amd64)
        # Problematic frame:
        # J 10 c2 a.B.c()I (8 bytes) @ 0x00007f11e1000010 [0x00007f11e1000000+0x0000000000000010]
