# Notes on what else was in the process or under it, where that can bear on the crash.

# The JVM failed in its own code or data, which anything in the process may have damaged.
- define: note_cause_is_open
  when:
    hs_in_jvm: true
    siginfo.sent: false
    cause.category: [jit-compiler, jit-code, gc, vm-runtime]
    not: [{error.message: {contains: OutOfMemory}}, {jvm.starting: true}, {mapped-page-lost: true}, {unsafe-call: true}]

- id: emulation
  level: note
  when: {hs_emulator: {exists: true}, hs_emulator_is_suspect: false}
  title: The JVM ran under {hs_emulator} emulation; try a JDK for the host's own processor
  explanation: Emulation is slow, and can cause crashes of its own.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x000000010f8d5113, pid=3924, tid=4012
        Host: "MacBookAir10,1" x86_64 (EMULATED) 2400 MHz, 8 cores, 16G, Darwin 22.5.0, macOS 13.4 (22F66)
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x000000010f8d5113, pid=3924, tid=4012
        Host: "MacBookAir10,1" arm64, 8 cores, 16G, Darwin 22.5.0, macOS 13.4 (22F66)
        Dynamic libraries:
        0x00000001d9000000 	/usr/lib/libRosetta.dylib

- id: unstable-processor
  level: note
  when:
    hs_raptor_lake: true
    signal: {exists: true}
    not: {hs_in_jvm: true, host.cpu: {regex: 'i[79]-\d+K'}}
  title: This generation of Intel Core is known to degrade; suspect it if the crashes vary
  explanation: Desktop processors of the 13th and 14th generations can become unstable with use.
  references:
    - url: https://github.com/runelite/runelite/issues/20052
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007fffa88b283d, pid=736, tid=112
        Host: 13th Gen Intel(R) Core(TM) i5-13600K, 20 cores, 31G,  Windows 11 , 64 bit Build 22621
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007fffa88b283d, pid=736, tid=112
        Host: 12th Gen Intel(R) Core(TM) i5-12600K, 16 cores, 31G,  Windows 11 , 64 bit Build 22621

- id: bad-memory-pages
  level: note
  when: {host.memory_corrupted: {gt: 0}}
  title: The kernel has found {host.memory_corrupted} of faulty RAM on this host; read its log and test the memory
  explanation: /proc/meminfo counts pages that the hardware reported as corrupt.
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        ---------------  S Y S T E M  ---------------
        /proc/meminfo:
        HardwareCorrupted:     8 kB
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        ---------------  S Y S T E M  ---------------
        /proc/meminfo:
        HardwareCorrupted:     0 kB

- id: heap-over-container
  level: note
  when: {heap.max: {ge: '{container.limit}'}}
  title: >-
    The heap may grow to {heap.max}, but the container allows {container.limit} in all; lower -Xmx
  explanation: >-
    The JVM needs memory beyond its heap, so the kernel will kill it before the heap is full. Three
    quarters of the limit is a common size.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f927e8d5113, pid=3924, tid=4012
        Heap address: 0x0000000700000000, size: 4096 MB, Compressed Oops mode: Zero based
        ---------------  S Y S T E M  ---------------
        container (cgroup) information:
        memory_limit_in_bytes: 2097152 k
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f927e8d5113, pid=3924, tid=4012
        Heap address: 0x00000000c0000000, size: 1024 MB, Compressed Oops mode: 32-bit
        ---------------  S Y S T E M  ---------------
        container (cgroup) information:
        memory_limit_in_bytes: 2097152 k

- id: earlier-stack-overflows
  level: note
  when: {thrown.stack: {gt: 0}, note_cause_is_open: true}
  title: A stack had already overflowed (StackOverflowError, {thrown.stack} in all); cure that first
  explanation: Such an error can strike anywhere, and leave a library half-way through a change.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f927e8d5113, pid=3924, tid=4012
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        ---------------  P R O C E S S  ---------------
        VM state: not at safepoint (normal execution)
        StackOverflowErrors=5

        Heap:
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f927e8d5113, pid=3924, tid=4012
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        ---------------  P R O C E S S  ---------------
        VM state: not at safepoint (normal execution)
        LinkageErrors=48

        Heap:

- define: note_injected
  collect: products
  regex: '^(?:overlay|security): (.+)'

- id: injected-software
  level: note
  when:
    os: windows
    signal: {exists: true}
    note_injected: {exists: true}
    not: {suspect.origin: [overlay, security]}
  title: Other software was injected into the process ({note_injected}); try once without it
  explanation: Overlays and security tools hook graphics and system calls, and can crash their host.
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007fffa88b283d, pid=736, tid=112
        Dynamic libraries:
        0x0000000180000000 - 0x0000000180200000 	C:\Program Files (x86)\RivaTuner Statistics Server\RTSSHooks64.dll
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007fffa88b283d, pid=736, tid=112
        Dynamic libraries:
        0x00007ffc1a000000 - 0x00007ffc1a200000 	C:\Windows\SYSTEM32\ntdll.dll

# IntelliJ's idea_rt.jar only relays signals to the program, and changes no class.
- define: note_java_agents
  collect: options
  regex: '^-javaagent:(?!.*idea_rt\.jar)(?:[^=]*[/\\])?([^/\\=]+)'

- define: note_native_agents
  collect: options
  regex: '^-(?:agentlib:|agentpath:(?:[^=]*[/\\])?|Xrun)([^/\\=:]+)'

- define: note_agents
  value:
    - '{note_native_agents}, {note_java_agents}'
    - '{note_native_agents|note_java_agents}'

- id: agents-attached
  level: note
  when: {note_cause_is_open: true, note_agents: {exists: true}}
  title: Agents were attached ({note_agents}); try once without them
  explanation: Agents rewrite classes and call deep into the JVM, so they set off crashes in its code.
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        VM Arguments:
        jvm_args: -javaagent:/opt/apm/agent.jar=port=1
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        VM Arguments:
        jvm_args: -javaagent:/opt/idea/lib/idea_rt.jar=4711:/opt/idea/bin

# Neither the system's nor the JDK's. Products would not do: macOS loads SQLite, BLAS and more
# into every process.
- define: note_libraries
  collect: process.library_paths
  regex: >-
    (?xi) ^(?! /usr/(?!local/) | /lib | /System/ | /Library/(?!Java/Ext) | .:\\Win | .*\\microsoft\ shared\\
    | .*?(?=[jzgtcr])(?:jre|jdk|jbr|jvm|java|zulu|graalvm|temurin|corretto|runtime).*[/\\](?:lib|bin)[/\\] )
    .*[/\\]([^/\\]+\.(?:so|dll|dylib|jnilib))$

- id: native-libraries-loaded
  level: note
  when: {note_cause_is_open: true, hs_compiling: false, hs_collecting: false, note_libraries: {exists: true}}
  title: Native code that could have damaged the JVM's memory was loaded ({note_libraries})
  explanation: Being loaded proves nothing, but these are the first to rule out.
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        Dynamic libraries:
        7f9000015000-7f9000019000 r-xp 00000000 08:01 2369040                    /tmp/libledger.so
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        Dynamic libraries:
        7f9000015000-7f9000019000 r-xp 00000000 08:01 2369040                    /usr/lib/jvm/java-17/lib/libnet.so
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        Dynamic libraries:
        7f9000015000-7f9000019000 r-xp 00000000 08:01 2369040                    /opt/shop/rt/lib/libnet.so
        7f9000115000-7f9000919000 r-xp 00000000 08:01 2369041                    /opt/shop/rt/lib/server/libjvm.so

- id: risky-option
  level: note
  when:
    note_cause_is_open: true
    options:
      regex: >-
        (?x) ^(?<option> -Xverify:none | -noverify | -Xcomp | -Xnoclassgc
        | -XX:\+(?:UnsyncloadClass|AggressiveOpts|AllowUserSignalHandlers|Stress\w+)
        | -XX:-(?:ClassUnloading|BytecodeVerificationRemote) )$
  title:
    - key: '{option}'
      map:
        -Xcomp: -Xcomp compiles every method unprofiled, which finds rare compiler bugs; try without it
        -XX:+UnsyncloadClass: -XX:+UnsyncloadClass loads classes without locking, which is unsafe; remove it
        -XX:+AllowUserSignalHandlers: -XX:+AllowUserSignalHandlers lets a library keep signals that the JVM needs; remove it
    - when: {option: {regex: '[Vv]erif'}}
      value: '{option} lets broken bytecode crash the JVM; try without it'
    - when: {option: ['-XX:-ClassUnloading', -Xnoclassgc], jvm.version: {ge: '17', lt: 17.0.20}}
      value: '{option} is reported to damage memory on this JDK (JDK-8377678); try without it'
    - '{option} takes the JVM down little-tested paths; try without it'
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]
        VM Arguments:
        jvm_args: -Xverify:none
    reject:
      - |
        # Problematic frame:
        # C  [libledger.so+0x7a4]  journal_append+0x18
        VM Arguments:
        jvm_args: -Xverify:none

- define: note_short_of_memory
  when: {any: [{kind: out-of-memory}, {error.message: {contains: OutOfMemory}}]}

- id: release-wastes-memory
  level: note
  needs_bug: true
  when: {note_short_of_memory: true, not: {error.message: {contains: Java heap}}}
  title: 'This release can waste native memory ({bug.id}): fixed in {bug.fix}, you run {bug.running}'
  explanation: 'The bug: {bug.summary}.'
  examples:
    match:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 1048576 bytes for Chunk::new
        # JRE version: OpenJDK Runtime Environment (17.0.4+8) (build 17.0.4+8)
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 1048576 bytes for Chunk::new
        # JRE version: OpenJDK Runtime Environment (17.0.4.1+1) (build 17.0.4.1+1)

- id: option-wastes-memory
  level: note
  when:
    note_short_of_memory: true
    options:
      regex: >-
        (?x) ^(?<option> -XX:-UseContainerSupport | -XX:\+UseCGroupMemoryLimitForHeap
        | -XX:\+DisableExplicitGC | -XX:MaxRAMPercentage=(?:9[5-9]|1\d\d)(?:\.\d*)? | -XX:MaxRAMFraction=1 )$
  title:
    - key: '{option}'
      map:
        -XX:-UseContainerSupport: -XX:-UseContainerSupport sizes the JVM for the host, not for its container; remove it
        -XX:+UseCGroupMemoryLimitForHeap: -XX:+UseCGroupMemoryLimitForHeap is obsolete; use -XX:MaxRAMPercentage
        -XX:+DisableExplicitGC: -XX:+DisableExplicitGC keeps the JVM from freeing direct buffers in time; try without it
    - '{option} leaves no room beside the heap; 75% is a common share'
  examples:
    match:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 1048576 bytes for Chunk::new
        VM Arguments:
        jvm_args: -XX:MaxRAMPercentage=100.0
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 1048576 bytes for Chunk::new
        VM Arguments:
        jvm_args: -XX:MaxRAMPercentage=75.0

- define: note_heap_sizes
  collect: options
  regex: '^-Xmx\d.*'

- id: contradictory-heap-sizes
  level: note
  when: {note_short_of_memory: true, note_heap_sizes: {contains: ', '}}
  title: The heap size is given more than once ({note_heap_sizes}); only the last counts
  explanation: JAVA_TOOL_OPTIONS comes before the command line, and _JAVA_OPTIONS after it.
  examples:
    match:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 1048576 bytes for Chunk::new
        VM Arguments:
        jvm_args: -Xmx1g -Xmx8g
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 1048576 bytes for Chunk::new
        VM Arguments:
        jvm_args: -Xms1g -Xmx8g
