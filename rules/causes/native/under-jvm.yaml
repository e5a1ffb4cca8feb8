# Faults in the system's code that the JVM merely called, with nothing of its own to get wrong.

# A block that the JVM frees may be its own mistake; a size that it asks for cannot be.
- id: heap-damaged-under-jvm
  category: native-library
  level: specific
  confidence: low
  when:
    suspect: {type: V, symbol: {regex: '^(?:os::malloc|ChunkPool::allocate|Chunk::operator new|AllocateHeap)\b'}}
    frame: {type: C, not: {symbol: abort}}
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    not: {stack.free: {lt: 64k}}
  title: The C heap was found damaged when the JVM asked for memory
  culprit: C heap
  explanation: >-
    The allocator failed on its own lists, so something had overrun a block or freed one twice. The log
    does not show what. Most often it is a JNI library or Unsafe, and more rarely the JVM.
  evidence: [frame]
  remedies:
    - kind: fix
      text: >-
        Update or leave out, in turn, the agents and the libraries that use native code or Unsafe, and any
        allocator that LD_PRELOAD names.
    - use: hs-update
    - use: check-jni
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  malloc+0x20
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]  malloc+0x20
        V  [libjvm.so+0x9412a0]  os::malloc(unsigned long, MEMFLAGS)+0x20
        V  [libjvm.so+0x9412a0]  PhaseChaitin::Split(unsigned int)+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  free+0x20
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]  free+0x20
        V  [libjvm.so+0x9412a0]  os::free(void*)+0x20

# Compilers allocate and free more than most threads do, so they often meet damage to the C heap first.
- id: heap-damaged-under-compiler
  category: native-library
  level: general
  refines: [c1-crash, c2-crash, compiler-crash, jvmci-crash, native-library]
  confidence: low
  when:
    hs_compiling: true
    signal: [SIGSEGV, SIGABRT, EXCEPTION_ACCESS_VIOLATION, EXCEPTION_HEAP_CORRUPTION]
    frame.type: C
    any:
      - frames: {role: allocator, within: 4}
      - suspect: {type: V, symbol: {regex: '^(?:os::(?:free|realloc)|Chunk::(?:next_)?chop|ChunkPool::|Arena::(?:grow|destruct_contents|~Arena))'}}
    not: {stack.free: {lt: 64k}}
  title: 'The C heap was found damaged on a compiler thread[[, in {native-blamed-function}]]'
  culprit: C heap
  explanation: >-
    The allocator failed on a block that had been overrun or freed twice. Any native code in the process may have
    done that earlier. The compiler itself is likely only if every crash comes while it compiles the same method.
  evidence: [frame]
  remedies:
    - kind: fix
      text: >-
        Update or leave out, in turn, the agents and the libraries that use native code[[ ({note_libraries})]] or
        Unsafe, and any allocator that LD_PRELOAD names.
    - use: hs-update
    - kind: workaround
      text: If every crash names this method, keep it away from the compiler. It then runs in the interpreter.
      flags: ['-XX:CompileCommand=exclude,{compile.method:hotspot}']
    - use: check-jni
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  cfree+0x20
        Current thread (0x00007f0000002000):  JavaThread "C1 CompilerThread0" daemon [_thread_in_native, id=8]
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
        Current thread (0x00007f0000002000):  JavaThread "C2 CompilerThread0" daemon [_thread_in_native, id=8]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]
        V  [libjvm.so+0x3412a0]  Chunk::next_chop()+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  memset+0x20
        Current thread (0x00007f0000002000):  JavaThread "C2 CompilerThread0" daemon [_thread_in_native, id=8]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]  memset+0x20
        V  [libjvm.so+0x9412a0]  PhaseChaitin::Split(unsigned int)+0x20

- id: loader-under-jvm
  category: native-library
  level: specific
  confidence: medium
  when:
    suspect: {type: V, symbol: {regex: '^(?:os::dll_(?:un)?load|os::Linux::dlopen_helper|JVM_UnloadLibrary)\b'}}
    frame.type: C
    native-loading: false
    mapped-page-lost: false
  title:
    - {when: {suspect.symbol: {regex: '(?i)unload'}}, value: A native library crashed while it was being unloaded}
    - A native library or agent crashed while the JVM was loading it
  culprit: '{frame.module|"dynamic loader"}'
  explanation: The fault is in the system's loader, or in the code that a library runs as it comes or goes.
  evidence: [frame]
  remedies:
    - kind: fix
      text:
        - when: {suspect.symbol: {regex: '(?i)unload'}}
          value: Keep a reference to the class loader that loaded the library, so that it stays, or update the library.
        - Run without each -agentpath and -agentlib option in turn, and use a build of that agent for this system.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [ld-linux-x86-64.so.2+0x12a0]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [ld-linux-x86-64.so.2+0x12a0]
        V  [libjvm.so+0x9412a0]  os::dll_unload(void*)+0x20
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # C  [ld-linux-x86-64.so.2+0x12a0]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [ld-linux-x86-64.so.2+0x12a0]
        V  [libjvm.so+0x9412a0]  os::dll_load(char const*, char*, int)+0x20
        V  [libjvm.so+0x9412a0]  Threads::create_vm_init_agents()+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x9412a0]  os::dll_load(char const*, char*, int)+0x20
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x9412a0]  os::dll_load(char const*, char*, int)+0x20

- id: system-library-at-start
  category: platform
  level: general
  refines: native-library
  confidence: low
  when:
    format: hotspot
    native-crash: true
    jvm.starting: true
    caller-unknown: true
    frame.product: [C library, dynamic loader, Windows, Visual C++ runtime, macOS runtime]
  title: The JVM crashed in {frame.module} while starting, before any of the program ran
  culprit: '{frame.module}'
  explanation: >-
    Either this JDK does not fit the system, or code that was there before the program failed: an agent, a
    preloaded library, security software, or a native program that embeds the JVM.
  evidence: [frame]
  remedies:
    - kind: investigate
      text: Start the JVM with no options or agents, and without JAVA_TOOL_OPTIONS. If that works, add them back one by one.
      command: java -version
    - kind: fix
      text:
        - when: {os: windows}
          value: Turn off antivirus and other software that hooks into programs, take other JDKs off PATH, and reinstall this one.
        - when: {os: macos}
          value: Use the latest JDK for this Mac's processor, and unset the DYLD_ variables.
        - >-
          Use a JDK that is built for this system (on Alpine, one for musl), and unset LD_PRELOAD and
          LD_LIBRARY_PATH.
    - use: hs-update
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f1122334455, pid=4007, tid=4008
        # JRE version:  (17.0.9+9) (build )
        # Problematic frame:
        # C  [libc.so.6+0x34455]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f1122334455, pid=4007, tid=4008
        # JRE version: OpenJDK Runtime Environment (17.0.9+9) (build 17.0.9+9)
        # Problematic frame:
        # C  [libc.so.6+0x34455]
