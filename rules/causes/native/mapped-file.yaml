# A mapped file that shrank, changed or ran out of disk.

# x86 also raises SIGBUS for a wild pointer in the frame register, and these functions read no mapped file.
- define: bus-error-on-widget
  when: {siginfo.code: {exists: false}, frame.symbol: {regex: '^(?:gtk_(?:widget|container|window)|gdk_window|g_(?:type|object|signal))_'}}

# On macOS, SIGBUS is usually a wild pointer, and some CPUs raise it for a misaligned access.
- define: mapped-page-lost
  when:
    any:
      - signal: EXCEPTION_IN_PAGE_ERROR
      - signal: SIGBUS
        not: [{fault.kind: stack-guard}, {siginfo.sent: true}, {frame.symbol: java.lang.Object.<clinit>}, {bus-error-on-widget: true}]
        any:
          - {siginfo.code: [BUS_ADRERR, BUS_OBJERR], not: {os: macos}}
          - {siginfo.code: [BUS_ADRERR, BUS_OBJERR], any: [{unsafe-copy-stub: true}, {unsafe-accessor: true}]}
          - {siginfo.code: {exists: false}, os: linux, arch: [x86_64, x86]}
          # These copies are chosen to suit the alignment.
          - {siginfo.code: {exists: false}, os: linux, frame.symbol: {regex: 'Copy_(?:arrayof_)?conjoint_j\w+_atomic'}}
          - {siginfo.code: {exists: false}, arch: [x86_64, aarch64], unsafe-copy-stub: true}
          # Only Linux gives the signal this number.
          - {siginfo.code: {exists: false}, arch: {exists: false}, section.header: {contains: SIGBUS (0x7)}}

# With no address, the lost page may as well be one of the library's own code.
- define: mapped-library-in-doubt
  when: {siginfo.address: {exists: false}, library: {module: '{frame.module}', not: {origin: jdk}}}

- id: mapped-file-lost
  category: mapped-file
  level: exact
  confidence:
    - {when: {any: [{os: macos}, {fault.file: {regex: 'hugepage|memfd:|^/dev/(?!shm)'}}]}, value: medium}
    - {when: {any: [{fault.file: {exists: true}}, {signal: EXCEPTION_IN_PAGE_ERROR}]}, value: high}
    - when: {siginfo.code: BUS_ADRERR, any: [{frame: {exists: true}}, {entry: {exists: true}}], not: [{fault.kind: mapped}, {thread.kind: gc}]}
      value: high
    - {when: {siginfo.code: {exists: false}, frame: {exists: false}}, value: low}
    - medium
  when:
    mapped-page-lost: true
    not: [{mapped-jar: true}, {mapped-perf-data: true}, {mapped-no-file: true}]
  title:
    - 'The mapped file {fault.file:file} shrank or lost its storage[[ while {mapped-reader} used it]]'
    - when: {signal: EXCEPTION_IN_PAGE_ERROR}
      value: 'Windows could not read a mapped file from its disk or share[[, as found in {mapped-reader|frame.module|frame.symbol}]]'
    - when: {siginfo.address: '{pc}'}
      value: 'The file of a loaded library[[, {frame.module},]] was overwritten or lost its storage'
    - when: {signal: SIGBUS, siginfo.code: {exists: false}, frame: {exists: false}, entry: {exists: false}}
      value: The JVM died of SIGBUS, most often from a mapped file that shrank or a full disk; the input lacks the frame
    - when: {signal: SIGBUS, siginfo.code: {exists: false}}
      value: 'A mapped file probably shrank or its disk is full[[, as found in {mapped-reader|frame.module|frame.symbol}]]'
    - 'A mapped file shrank or its disk is full[[, as found in {mapped-reader|frame.module|frame.symbol}]]'
  culprit: '{fault.file|mapped-reader|"a mapped file"}'
  group: '{fault.file:folder|mapped-reader|"unknown"}'
  explanation:
    - when: {signal: SIGBUS, siginfo.code: {exists: false}}
      value: >-
        This signal mostly means that a memory-mapped file was truncated or rewritten, or that its file system is full
        or failing. If the hs_err file says SI_KERNEL in place of BUS_ADRERR, it was a garbage pointer instead.
    - >-
      The system could not supply a page of a memory-mapped file. The file was truncated or rewritten,
      or its file system is full, failing or disconnected. The code that touched the page is not at
      fault.
  evidence: [signal, siginfo.code, frame]
  remedies:
    # Windows refuses to truncate a mapped file.
    - kind: fix
      when: {signal: EXCEPTION_IN_PAGE_ERROR}
      text: >-
        Keep the JDK, the program and its mapped files on a local disk, not on a share or a removable drive. If they are
        on one, check it for errors and room.
    - kind: fix
      when: {fault.file: {glob: /dev/shm/*}}
      text: Free or enlarge /dev/shm (in Docker, with --shm-size).
    - kind: fix
      when: {fault.file: {exists: false}, any: [{frame.product: dynamic loader}, {native-loading: true}]}
      text: >-
        A library was being loaded, and its file is cut short. Free space in the temporary folder, delete
        unpacked copies, and give each JVM its own folder to unpack into.
    - kind: fix
      when: {frame.module: {glob: libfontconfig*}}
      text: >-
        fontconfig maps its cache, which jobs on other hosts rewrite when they share a home folder. Give each job a
        local one with XDG_CACHE_HOME, or build it once beforehand with fc-cache.
    - kind: fix
      when: {fault.file: {exists: false}, frame.product: JDK module image}
      text: Restart Java programs after each JDK update, and never copy a JDK over one that is in use.
    - kind: investigate
      when: {fault.file: {exists: false}, hs_collecting: true}
      text: >-
        The collector works on the heap, which is seldom a file. Look for memory, swap and disk errors in the
        kernel's log, and run without large pages.
      command: journalctl -k -p err
    - kind: fix
      when: {fault.file: {exists: false}, not: [{siginfo.address: '{pc}'}, {os: windows}]}
      text: Check for a full disk, /tmp or /dev/shm, which is the commonest cause, and free space there.
      command: df -h . /tmp /dev/shm
    - kind: workaround
      when: {fault.file: {exists: false}, mapped-by-jvm: true}
      text: >-
        The JVM itself maps its counters from /tmp/hsperfdata_USER, which fails if /tmp is full or shared
        between containers. Keep them in ordinary memory; jps and jstat then do not see this JVM.
      flags: ['-XX:+PerfDisableSharedMem']
    - kind: fix
      text:
        - when:
            any:
              - fault.file: {regex: '\.(?:so[.\d]*|jsa|jar)(?: \(deleted\))?$|/lib/modules'}
              - siginfo.address: '{pc}'
          value: >-
            Do not copy over {fault.file|"a library"} while it is in use: write a new file and rename
            it, then restart the JVM.
        - when: {mapped-library-in-doubt: true}
          value: >-
            Do not truncate or rewrite a file while it is mapped, and keep such files off network storage. That goes for
            {library.module} itself: give each JVM its own folder to unpack it into.
        - >-
          Do not truncate or rewrite {fault.file|"a file"} while it is mapped: write a new file and
          rename it.
    - kind: fix
      when: {os: macos, unsafe-copy-stub: true, siginfo.code: {exists: false}}
      text: On macOS, memory that was given back can raise this signal too. Check that no buffer is unmapped or freed while a thread uses it.
    - kind: fix
      when: {mapped-library-in-doubt: true, siginfo.code: {exists: false}}
      text: If no file changed and no disk is full, the cause was a garbage pointer. Update {library.product|library.module}.
    - kind: fix
      text:
        - >-
          Check that the disk that holds {fault.file:folder} is not full, look for I/O errors in the
          system log, and keep mapped files off network storage.
        - Look for I/O errors in the system log, and keep mapped files off network storage and full disks.
    - product: '{caller.product|library.product}'
  examples:
    match:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # v  ~StubRoutines::jlong_disjoint_arraycopy
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a10002000
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [liblz4-java.so+0x12a0]  LZ4_decompress_fast+0x20
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a10002000
      - |
        #  EXCEPTION_IN_PAGE_ERROR (0xc0000006) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # v  ~StubRoutines::jint_disjoint_arraycopy
    reject:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [libledger.dylib+0x12a0]  journal_append+0x20
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x0000000110002000
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  Unsafe_PutShort+0x20
        siginfo: si_signo: 7 (SIGBUS), si_code: 1 (BUS_ADRALN), si_addr: 0x00007f3a10002001
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libledger.so+0x12a0]  journal_append+0x20
        siginfo: si_signo: 11 (SIGSEGV), si_code: 1 (SI_KERNEL), si_addr: 0x0000000000000000

- define: mapped-by-jvm
  when:
    library: {exists: false}
    hs_collecting: false
    unsafe-call: false
    not: {frame.symbol: {contains: Copy_}}
    any: [{frame.type: V}, {frame.symbol: {contains: memset}, entry: {exists: false}}]

- define: mapped-no-file
  when: {fault.kind: mapped, fault.file: {exists: false}, fault.permissions: {glob: '*p'}}

- id: memory-page-lost
  category: platform
  level: exact
  when: {mapped-page-lost: true, mapped-no-file: true}
  title: The system could not supply a page of ordinary memory[[ to {frame.module}]]
  culprit: the host's memory or swap
  explanation: >-
    The address, {siginfo.address}, is in memory that no file backs, so the page was lost below the JVM:
    in swap that could not be read, in bad RAM, or in a hypervisor. The code that touched it is not at
    fault.
  evidence: [signal, siginfo.code]
  remedies:
    - kind: investigate
      text: Look for swap, disk and memory errors in the kernel's log, then test the disk and the RAM.
      command: journalctl -k -p err
  examples:
    match:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a10002000

        Dynamic libraries:
        7f3a10000000-7f3a10400000 rw-p 00000000 00:00 0
        7f3a5c000000-7f3a5d000000 r-xp 00000000 08:01 4411  /usr/lib/jvm/lib/server/libjvm.so
    reject:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a10002000

        Dynamic libraries:
        7f3a10000000-7f3a10400000 rw-s 00000000 08:01 4410  /var/queue/0001.dat
        7f3a5c000000-7f3a5d000000 r-xp 00000000 08:01 4411  /usr/lib/jvm/lib/server/libjvm.so

- define: mapped-reader
  value: '{library.module|caller.symbol|entry.symbol}'

# Only JDK 8 and older map a jar's directory, and not on Windows.
- define: mapped-jar
  when:
    any: [{library.product: JDK zip}, {library: {exists: false}, entry.class: java.util.zip.ZipFile}]
    not: [{jvm.major: {gt: 8}}, {entry.symbol: {glob: [java.util.zip.*flater.*, java.util.zip.CRC32.*, java.util.zip.Adler32.*]}}]
    all:
      - any: [{signal: [SIGBUS, SIGSEGV]}, {signal: {exists: false}, format: hotspot, kind: crash, entry.symbol: java.util.zip.ZipFile.getEntry}]
      - any:
          - signal: SIGBUS
          - entry.class: java.util.zip.ZipFile
          # Stripped builds of the distributions.
          - {frame: {product: JDK zip, symbol: {exists: false}}, entry: {exists: false}, jvm.major: {le: 8}}
          - frames: {symbol: {glob: [newEntry*, readCEN*, ZIP_Get*, ZIP_Find*, Java_java_util_zip_ZipFile_*]}, within: 4}

- define: mapped-jar-is-a-guess
  when: {signal: SIGSEGV, frame.symbol: {exists: false}, entry: {exists: false}}

- id: jar-overwritten
  category: mapped-file
  level: exact
  confidence:
    - {when: {mapped-jar-is-a-guess: true}, value: low}
    - {when: {signal: {exists: true}}, value: high}
    - medium
  when: {mapped-jar: true}
  title:
    - {when: {mapped-jar-is-a-guess: true}, value: '{library.module|"libzip"} crashed, most often because a jar was rewritten while it was mapped'}
    - '{fault.file:file|"A jar or zip file"} was rewritten while {library.module|"libzip"} had it mapped'
  culprit: '{fault.file|library.module|"libzip"}'
  group: jar
  explanation: >-
    JDK 8 and older map the directory of each open jar into memory. A build, deployment or update
    then wrote over the file. This is not a bug in libzip.
  evidence: [signal, frame]
  remedies:
    - kind: fix
      text: >-
        Do not write over {fault.file|"a jar"} while a JVM has it open: stop the JVM first, or write a
        new file and rename it.
    - kind: workaround
      text: Stop mapping jars. The JVM survives, but may then fail to load classes from the changed jar.
      flags: [-Dsun.zip.disableMemoryMapping=true]
    - kind: fix
      when: {mapped-jar-is-a-guess: true}
      text: If no jar changed, look for an Inflater, Deflater or zip stream that is used by two threads or after close().
    - kind: fix
      text: Move to JDK 11 or later, which reads jars without mapping them.
  references:
    - url: https://ibm.com/support/pages/jvm-crashes-due-corrupted-jar-file
  examples:
    match:
      - |
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  java.util.zip.ZipFile.getEntry(J[BZ)J+0
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [libzip.dylib+0x12a0]  newEntry+0x20
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  memcpy+0x20
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libc.so.6+0x12a0]  memcpy+0x20
        C  [libzip.so+0x12a0]  ZIP_GetEntry+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libzip.so+0x12a0]  inflate+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  java.util.zip.Inflater.inflateBytes()V+0

# A starting JVM clears its new counters file with memset, which a stripped libc does not name.
- define: perf-data-is-a-guess
  when:
    jvm.starting: true
    mapped-page-lost: true
    frames.count: 1
    frame.module: {glob: [libc.so*, libc-2*]}
    fault.file: {exists: false}
    any: [{frame.symbol: {exists: false}}, {frame.symbol: {contains: memset}}]

- define: mapped-perf-data
  when:
    signal: SIGBUS
    any:
      - fault.file: {contains: /hsperfdata_}
      - frames: {symbol: {regex: '^(?:Perf(?:Memory|Data|Long|String|ByteArray)|StatSampler::|\w+Counters::update|mmap_create_shared)'}, within: 4}
      - perf-data-is-a-guess: true

- id: perf-data-file-lost
  category: mapped-file
  level: exact
  confidence: [{when: {perf-data-is-a-guess: true}, value: medium}, high]
  when: {mapped-perf-data: true}
  title:
    - {when: {perf-data-is-a-guess: true}, value: 'A mapped file failed the starting JVM, most often its hsperfdata file in a full or shared /tmp'}
    - The JVM's hsperfdata file was truncated or ran out of disk
  culprit: '{fault.file|"hsperfdata"}'
  group: hsperfdata
  explanation:
    - when: {pid: {lt: 100}}
      value: >-
        The JVM maps its counters from /tmp/hsperfdata_USER/PID. With a pid as low as {pid}, it
        probably runs in a sandbox that shares /tmp with another JVM of the same pid.
    - >-
      The JVM maps its counters from /tmp/hsperfdata_USER/PID. Either /tmp is full, or something
      truncated the file.
  evidence: [signal, frame]
  remedies:
    - kind: workaround
      text: Keep the counters in ordinary memory. jps and jstat will no longer see this JVM.
      flags: ['-XX:+PerfDisableSharedMem']
    - kind: fix
      text:
        - when: {any: [{pid: {lt: 100}}, {section.context: {regex: '(?i)bazel'}}, {section.header: {contains: [bazel, execroot]}}]}
          value: Free space in /tmp, and give each container or sandbox its own (in Bazel, --sandbox_tmpfs_path=/tmp).
        - Free space in /tmp, and give each container or sandbox its own.
    - use: update-for-bug
  examples:
    match:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.15+10) (build 11.0.15+10)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  PerfMemory::alloc+0x20
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version:  (17.0.8+7) (build )
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
    reject:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  PerfMemory::alloc+0x20

# Rewriting a library's file drops the pages that the loader had relocated, so its pointers turn back
# into small offsets.
- id: library-overwritten
  category: mapped-file
  level: exact
  when:
    signal: SIGSEGV
    pc: {ge: 0x400, lt: 0x400000}
    hs_alpine: false
    not: [{thread.state: _thread_in_Java}, {arch: [x86, arm]}, {siginfo.address: {lt: '{pc}'}}, {siginfo.address: {gt: '{pc}'}}]
    any:
      - libraries: {glob: ['*/ld-linux*', '*/ld-2.*']}
        any: [{library: {exists: true}}, {note_libraries: {exists: true}}]
      - {hs_looks_like_glibc: true, libraries.count: 0, host.os: {exists: false}, not: {frame.module: {exists: true}}}
  confidence: [{when: {libraries.count: 0}, value: low}, medium]
  title: The file of a loaded library was probably overwritten[[ ({library.module|note_libraries})]]
  culprit: '{library.module|note_libraries}'
  group: overwritten library
  explanation: >-
    The thread jumped to {pc}, an offset that the loader should have turned into an address. That is what
    is left after a library is copied over, or unpacked again to the same path, while in use.
  evidence: [siginfo.address]
  remedies:
    - kind: fix
      text: >-
        Do not write over a library that is loaded: write a new file and rename it, and give each JVM its
        own folder to unpack into.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000001036, pid=4007, tid=0x00007f11223ff700
        # Java VM: OpenJDK 64-Bit Server VM (25.392-b08 mixed mode linux-amd64 compressed oops)
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000001b26, pid=7, tid=8
        Dynamic libraries:
        7f0000100000-7f0000101000 r-xp 00000000 08:01 11 /tmp/app/libledger.so
        7f0000200000-7f0000201000 r-xp 00000000 08:01 12 /usr/lib64/ld-linux-x86-64.so.2
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000001036, pid=7, tid=8
        # Java VM: OpenJDK 64-Bit Server VM (17.0.15+6-Debian-1deb12u1, mixed mode, linux-amd64)
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000001b26, pid=7, tid=8
        Dynamic libraries:
        7f0000100000-7f0000101000 r-xp 00000000 08:01 11 /tmp/app/libledger.so
        7f0000200000-7f0000201000 r-xp 00000000 08:01 12 /lib/ld-musl-x86_64.so.1

# These write to new parts of the code cache, the heap or the collector's tables, none of which is a file.
- define: huge-page-first-touched
  when:
    fault.file: {exists: false}
    frames:
      within: 2
      symbol:
        regex: >-
          (?x) ^(?: CodeHeap:: | CodeCache::allocate | BufferBlob:: | CodeBlob::CodeBlob | os::(?:pd_)?pretouch_memory | \w*Pre[Tt]ouchTask::
          | MemAllocator:: | Obj(?:Array)?Allocator:: | ThreadLocalAllocBuffer:: | CollectedHeap::(?:fill_with|allocate_from_tlab)
          | G1\w*MappingChangedListener:: | CardTable\w*::(?:initialize|resize_covered_region) )

# The kernel grants a mapping of huge pages, and checks a cgroup's quota only at the first touch of each.
- id: huge-page-refused
  category: resource-limit
  level: decisive
  confidence: [{when: {fault.file: {exists: true}}, value: high}, {when: {huge-page-first-touched: true}, value: medium}, low]
  when:
    signal: SIGBUS
    mapped-page-lost: true
    any:
      - {huge-page-first-touched: true, not: {siginfo.address: '{pc}'}}
      - fault.file: {contains: anon_hugepage}
      - {fault.file: {exists: false}, siginfo.address: {regex: '[08]000000$'}, unsafe-copy-stub: false, unsafe-accessor: false}
      # The start of a 2 MiB page, where nothing in view reads a file.
      - fault.file: {exists: false}
        siginfo.address: {regex: '[02468ace]00000$'}
        mapped-reader: {exists: false}
        unsafe-copy-stub: false
        mapped-perf-data: false
        not: {frame.product: dynamic loader}
  title:
    - {when: {fault.file: {exists: true}}, value: The system could not supply a huge page}
    - The system could not supply a page, probably a huge one
  culprit: huge pages
  group: huge pages
  explanation: >-
    The fault is[[ at {siginfo.address},]] the first touch of a large mapping. A container may see the host's
    huge pages and have no quota for them; the kernel then answers with SIGBUS.
  evidence: [signal, siginfo.address]
  remedies:
    - kind: fix
      text: >-
        Give the container a huge page quota (hugepages-2Mi or hugepages-1Gi in Kubernetes), or run
        without large pages.
    - kind: workaround
      when: {huge-page-first-touched: true}
      text: Have the JVM use ordinary pages. Some start scripts ask for large ones by themselves.
      flags: ['-XX:-UseLargePages']
    - kind: investigate
      when: {fault.file: {exists: false}}
      text: If the host has no huge pages, check that no mapped file was truncated and that no disk is full.
      command: grep Huge /proc/meminfo
  examples:
    match:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # V  [libjvm.so+0x12a0]
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a40000000
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a40600000
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  os::pretouch_memory(void*, void*, unsigned long)+0x20
    reject:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # V  [libjvm.so+0x12a0]
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a40003000
