# Memory outside the Java heap. The thread that asked last is a bystander, so the frames do not count.

# Every failure of kind out-of-memory has one of these causes, and each cause has one rule, here or
# in java-heap.yaml or resource-limit.yaml.
- define: memory-cause
  value:
    - when: {messages: [kernel-oom-kill, kernel-oom-choice, container-oom-kill, yarn-oom-kill, service-oom-kill]}
      value: killed
    - {when: {messages: kernel-oom-invoked}, value: killer-ran}
    - {when: {jvm.family: openj9}, value: openj9}
    - {when: {request.call: mmap, error.message: [Operation not permitted, Permission denied]}, value: forbidden}
    - {when: {error.message: {regex: 'Failed to (?:create a|fork OS) thread'}}, value: openj9}
    - {when: {memory.shortage: mappings}, value: mappings}
    - {when: {messages: [heap-not-reserved, vm-area-not-reserved]}, value: reserve}
    - {when: {request.purpose: {regex: '^CodeCache: |^(?:Cannot|Unable to) (?:allocate|create) .*(?:stub|blob)'}}, value: code-cache}
    - {when: {memory-thread-failure: true, memory-thread-starved: false}, value: thread}
    # The JVM died of its own request, whatever errors the program threw before.
    - when:
        format: hotspot
        request.call: [malloc, mmap]
        error.message: {regex: '^(?:Java heap space|GC overhead|Requested array size|Direct buffer memory|Cannot reserve \d+ bytes of direct)'}
      value: native
    - {when: {error.message: {regex: '(?i)direct (?:buffer )?memory'}}, value: direct}
    - {when: {error.message: {regex: 'Metaspace|PermGen|[Cc]lass space|Class Metadata'}, request.size: {exists: false}}, value: metaspace}
    - when: {error.message: {regex: 'Requested array size|Required (?:array )?(?:length|size)|String size is|implementation limit'}}
      value: array
    - {when: {error.message: {regex: 'heap space|GC overhead|^Gradle daemon'}}, value: heap}
    - {when: {error.message: {regex: '^Map failed'}}, value: mappings}
    # Guarding a stack needs no memory, only one more mapping.
    - {when: {request.call: mprotect, memory.shortage: {exists: false}, process.mappings: {exists: false}, not: {os: windows}}, value: mappings}
    - when:
        os: linux
        request.call: mmap
        request.size: {le: 256k}
        host.memory_free: {exists: true}
        memory.shortage: {exists: false}
        not: {process.mappings: {lt: 30000}}
      value: mappings
    - when:
        any:
          - format: hotspot
          - memory-thread-failure: true
          - messages: [commit-failed, stack-guard-failed, spawn-failed]
          - error.message: {regex: '(?i)unable to allocate|native|maxPhysicalBytes|swap space|C heap|malloc|allocation fail|Cannot allocate'}
          - java_frames: {at: 0, symbol: {regex: 'Unsafe\.(?:re)?allocateMemory|^java\.util\.zip\.\w+\.(?:init|open|inflateB\w+)$|^java\.io\.\w*File\w*\.(?:read|write)Bytes0?$|MemoryUtil\.nmem\w+Checked$'}}
      value: native
    - {when: {java_frames: {at: 0, symbol: {regex: 'huge(?:Capacity|Length)$'}}}, value: array}
    - heap

# An excerpt seldom names its system, but its paths and error numbers show which advice cannot apply.
- define: memory-system
  value:
    - {when: {any: [{os: windows}, {section.console: {contains: [_beginthreadex, DOS error]}}, {section.system: {contains: AvailPageFile}}, {section.header: {contains: AvailPageFile}}]}, value: windows}
    - {when: {any: [{os: {exists: true}}, {report.file: {glob: /*}}, {section.console: {contains: [errno=12, error=12, pthread_create]}}]}, value: unix}
    - {when: {section.context: {regex: '\b[A-Z]:\\|\.(?:exe|bat)\b|^Press any key|AvailPageFile'}}, value: windows}
    - {when: {any: [{memory-batch-job: true}, {section.context: {regex: '(?:^|[ =:])/(?:usr|opt|home|var|tmp|Users)/|^\S+@\S+[$#] '}}]}, value: unix}

- define: memory-batch-job
  when: {section.context: {regex: '\b(?:SGE_|SLURM_|PBS_|LSB_|h_vmem|qsub|sbatch|bsub|slurm)'}}

# No machine has so much, so the size itself is wrong.
- define: memory-absurd-request
  when: {any: [{request.call: malloc, request.size: {ge: 4096g}}, {error.message: {regex: '^Unable to allocate \d{14,} bytes'}}]}

# The limit is a library's own, or the GPU's.
- define: memory-not-the-hosts
  when: {any: [{memory-absurd-request: true}, {error.message: {regex: 'physicalBytes|totalBytes|CUDA|cudaError|RMM'}}]}

- define: memory-few-pages
  when: {memory-short-of: unknown, request.call: mmap, request.size: {le: 16k}, not: [{os: macos}, {memory-system: windows}]}

- define: memory-thread-failure
  when:
    any:
      - error.message: {regex: '(?i)native thread|Cannot create [\w ]*thread|(?:pthread_create|_beginthreadex) failed|error=11,'}
      - messages: thread-start-failed
        error.message: {exists: false}

# The thread failed for want of memory, not because of a limit on threads.
- define: memory-thread-starved
  when:
    thread.shortage: {exists: false}
    not: {section.console: {contains: (EPERM)}}
    any:
      - memory.shortage: [address-limit, data-limit, physical, commit, overcommit]
      - section.console: {regex: '\(ENOMEM\)|_beginthreadex|os::commit_memory'}
      # EAGAIN also means no room for a stack, and a limit on threads does not make malloc fail.
      - {format: hotspot, request.call: malloc, request.size: {gt: 0}, request.purpose: {regex: '^(?!.*(?i:thread))'}}

- define: memory-short-of
  value:
    - '{memory.shortage}'
    - {when: {section.console: {regex: 'errno=1455|paging file is too small'}}, value: commit}
    - {when: {jvm.bits: 32}, value: address-space}
    - unknown

- define: memory-request
  value:
    - when: {request.purpose: {regex: '^Failed to commit area from|^committing reserved'}}
      value: The JVM asked for {request.size} more
    - The JVM asked for {request.size}[[ ({request.purpose})]]
    - {when: {memory-thread-failure: true}, value: The JVM asked for a new thread's stack}
    - The JVM asked for memory

- define: memory-swap
  value:
    - {when: {host.swap: 0}, value: no swap}
    - {when: {host.swap_free: 0}, value: 'all {host.swap} of swap in use'}
    - '{host.swap_free} of {host.swap} swap'

- define: memory-holder
  value:
    - when: {jvm.starting: true, memory.share: {ge: 50}}
      value: The initial heap is too large for this machine.
    - when: {memory.share: {ge: 50}, process.resident: {exists: false}, not: {os: windows}}
      value: This process had mapped much of that for writing, so it is probably a main consumer.
    - when: {memory.share: {ge: 50}}
      value: This process held {memory.held}, so it is a main consumer.
    - when: {any: [{process.resident: {exists: true}}, {process.committed: {exists: true}}]}
      value: This process held only {memory.held}; the rest was in use elsewhere.
    - Its heap held only {memory.held}; other processes or native allocations took the rest.

- define: memory-heap-in-use
  when: {heap.used: {gt: 0}}
  value: it had {heap.used} in use

# What is left says nothing about the heap that a bystander needs.
- define: memory-bystander
  when: {memory.shortage: [physical, commit], memory.share: {lt: 33}}

# So many threads of one kind hold much of the memory, whichever thread asked last.
- define: memory-thread-crowd
  when:
    any: [{thread.count: {ge: 400}}, {section.threads.count: {ge: 400}}]
    threads: {family_size: {ge: 400}}
  value: 'the threads named {root.family}'

- advice: memory-smaller-heap
  remedies:
    - kind: workaround
      when: {memory-bystander: false}
      text: >-
        Cap the heap at a size that fits, if the program can live with it[[ ({memory-heap-in-use})]].
        A larger -Xmx makes this worse.
      flags: ['-Xmx{proposed.smaller_heap:option}']
    - kind: workaround
      when: {any: [{proposed.smaller_heap: {exists: false}, memory.heap_is_minor: false}, {memory-bystander: true}]}
      text: >-
        Lower -Xmx and -Xms[[ (the heap may now grow to {heap.max})]], here or in the other JVMs on
        this machine. A larger -Xmx makes this worse.

- advice: memory-track-native
  when: {jvm.starting: false}
  remedies:
    - kind: investigate
      text: >-
        If the process keeps growing, compare `jcmd PID VM.native_memory summary` over time. Growth
        that it does not show is in a native library.
      flags: ['-XX:NativeMemoryTracking=summary']

- id: native-memory-exhausted
  category: native-memory
  level: decisive
  confidence:
    - {when: {memory-absurd-request: true}, value: medium}
    - {when: {memory-thread-failure: true}, value: medium}
    - {when: {memory.shortage: {exists: true}}, value: high}
    - {when: {memory-short-of: commit}, value: high}
    # A few pages fail when the mappings run out, too.
    - {when: {request.size: {le: 256k}, request.call: [mmap, mprotect], not: {os: windows}}, value: medium}
    # Without the host's figures, a small request does not show that memory was what ran out.
    - {when: {request.size: {ge: 1m}}, value: high}
    - medium
  when: {kind: out-of-memory, memory-cause: native}
  title:
    - {when: {memory-absurd-request: true}, value: 'The JVM was asked for an impossible amount of native memory[[, {request.size}]]'}
    - key: '{memory-short-of}'
      map:
        physical: 'Native memory ran out: RAM and swap were used up'
        commit: 'Native memory ran out: Windows reached its commit limit (RAM plus page file)'
        address-limit: 'Native memory ran out: the process reached its address-space limit (ulimit -v)'
        data-limit: 'Native memory ran out: the process reached its data limit (ulimit -d)'
        address-space: 'Native memory ran out: the 32-bit JVM used up its address space'
        overcommit: 'Native memory ran out: Linux reached its CommitLimit'
        container: 'Native memory ran out: the container reached its memory limit'
    - 'Native memory ran out[[: the system refused {request.size}]]'
  culprit: '{memory-thread-crowd}'
  group: '{memory-short-of}'
  explanation:
    - {when: {memory-absurd-request: true}, value: A size was negative or damaged. More memory does not help.}
    - when: {memory.shortage: physical}
      value: >-
        {memory-request} with {host.memory_free} of {host.memory} RAM left[[ and {memory-swap}]].[[
        {memory-holder}]]
    - when: {memory.shortage: commit}
      value: >-
        {memory-request} with {memory.left} of the {host.swap} commit limit left[[; free RAM
        ({host.memory_free}) does not count towards it]].[[ {memory-holder}]]
    - when: {memory-short-of: commit}
      value: >-
        {memory-request}, but all processes together had been promised as much as RAM and the page
        file hold. Windows refuses then, even with RAM free.
    - when: {memory.shortage: address-limit}
      value: >-
        {memory-request} with[[ {process.virtual} mapped under]] a limit of {limit.address_space}.
        Reserved space counts too[[: {heap.max} for the heap]].
    - when: {memory.shortage: data-limit}
      value: '{memory-request} with[[ {process.committed} of private memory under]] a limit of {limit.data}.'
    - when: {memory-short-of: address-space}
      value: >-
        {memory-request}. A 32-bit process has 2 to 4 GiB of addresses for the heap[[ ({heap.max})]],
        thread stacks, code and native memory together, however much RAM is free.
    - when: {memory.shortage: overcommit}
      value: >-
        {memory-request} with {host.committed} of the {host.commit_limit} CommitLimit promised. That
        limit binds when vm.overcommit_memory is 2, though {host.memory_free} of RAM was free.
    - when: {memory.shortage: container}
      value: '{memory-request} with {container.used} of the container''s {container.limit} in use.'
    - >-
      {memory-request} and was refused, although the host showed {host.memory_free} of RAM free just
      afterwards[[, and {memory-swap}]]. Either a peak had passed, or a limit that the log
      does not show applies.
    - >-
      {memory-request} and was refused. The system was short of memory; the Java heap was not full. The input lacks the
      host's figures[[; {report.file} should have them]].
  evidence: [request.size, error.message, memory.shortage]
  remedies:
    - {use: update-for-bug, when: {bug.status: affected}}
    - kind: fix
      when: {memory-absurd-request: true}
      text:
        - {when: {format: console}, value: 'Check the length that {caller.symbol|"the caller"} passes, and the data from which it comes.'}
        - Update the JDK, and check the sizes in its options. If native code or an agent is on the failing stack, check the lengths that it passes.
    - kind: fix
      when: {java_frames: {at: 0, symbol: {regex: '^java\.io\.\w+\.(?:read|write)Bytes'}}}
      text: Read or write in smaller pieces. The JDK copies the whole array into native memory for each call.
    - kind: fix
      when: {format: console, java_frames: {at: 0, symbol: {regex: '^java\.util\.zip\.(?:In|De)flater\.'}}}
      text: Close each zip or gzip stream, and call end() on each Inflater and Deflater. They hold native memory until then.
    - kind: fix
      when: {memory-short-of: unknown, request.purpose: {glob: '*Failed to reserve memory*'}, not: {memory-system: windows}}
      text: Only addresses were asked for, and no RAM. Raise or remove ulimit -v, or the batch job's limit on virtual memory.
    - kind: fix
      when: {error.message: {regex: 'physicalBytes|totalBytes'}}
      text: >-
        This is JavaCPP's count. Close each Pointer, Mat or tensor when done with it, or raise
        -Dorg.bytedeco.javacpp.maxBytes and maxPhysicalBytes, which follow -Xmx by default.
    - kind: fix
      when: {command: {glob: '*catalina*Bootstrap'}, jvm.starting: true}
      text: >-
        If this is Tomcat's stop command, it inherited the server's heap: move -Xms and -Xmx from
        JAVA_OPTS to CATALINA_OPTS.
    - kind: fix
      when: {memory-short-of: commit}
      text:
        - when: {memory.swap_share: {ge: 300}, memory.share: {lt: 50}}
          value: >-
            Close or restart the programs that hold the memory (Task Manager, Details, Commit size). The page
            file is already at least twice the RAM.
        - >-
          Enlarge the page file (paging file) or let Windows manage it, on a disk with room; or close
          other programs and idle JVMs.
    - kind: fix
      when: {memory.shortage: physical, memory.share: {lt: 50}}
      text: Run fewer processes or JVMs at once on this machine, or add RAM or swap.
    - kind: fix
      when: {memory.shortage: address-limit}
      text: Raise or remove ulimit -v (LimitAS in systemd). A JVM reserves far more than it uses.
    - kind: fix
      when: {memory.shortage: data-limit}
      text: Raise or remove ulimit -d (LimitDATA in systemd).
    - kind: fix
      when: {memory-short-of: address-space}
      text: Use a 64-bit JVM.
    - kind: fix
      when: {memory.shortage: overcommit}
      text: If vm.overcommit_memory is 2, set it to 0, or add swap or raise vm.overcommit_ratio.
      command: sysctl vm.overcommit_memory vm.overcommit_ratio
    - kind: fix
      when: {memory.shortage: container}
      text: Raise the container's memory limit above {container.limit}.
    - kind: fix
      when: {thread.count: {ge: 1000}}
      text: Bound the thread pools. The process had {thread.count} threads, each with a stack.
    - kind: fix
      when: {memory-thread-failure: true, thread.count: {exists: false}, limit-own-thread: false}
      text: It was a new thread's stack that did not fit. If the number of threads only grows, bound the pools.
    - kind: fix
      when: {memory-few-pages: true}
      text: >-
        A few pages are also refused when a process runs out of mappings. If the host had memory to spare,
        raise vm.max_map_count, or use fewer threads.
      command: sysctl vm.max_map_count
    # InitialCodeCacheSize on 64-bit servers.
    - kind: fix
      when: {request.size: {ge: 2555904, le: 2555904}, memory-short-of: unknown, not: {os: [windows, macos]}}
      text: >-
        This is the size of the first code cache, which must be executable. If memory is free, PaX, SELinux or systemd's
        MemoryDenyWriteExecute refused it; exempt java there.
    - kind: fix
      when: {memory-short-of: unknown, request.call: malloc, request.size: {le: 16m}, any: [{os: linux}, {report.file: {glob: /*}, os: {exists: false}}]}
      text: >-
        Linux seldom refuses so little unless a limit applies. Raise ulimit -v, as on a cluster's login node or in a batch job,
        or relax vm.overcommit_memory=2.
    - kind: fix
      when: {error.message: {regex: 'CUDA|cudaError|RMM'}}
      text: It was the GPU's memory that ran out. Use smaller batches, and close what is done with; no JVM option helps.
    - kind: fix
      when: {messages: spawn-failed, not: {error.message: {contains: error=1455}}}
      text: >-
        The system refused to start a child, and may have asked for as much again as this JVM holds. Remove
        -Djdk.lang.Process.launchMechanism=fork if it is set, update an old JDK, or allow overcommit (vm.overcommit_memory).
    - kind: fix
      when: {memory-short-of: unknown, request.purpose: {glob: 'Chunk::new*'}, request.size: {ge: 256m}, thread.kind: {exists: false}}
      text: So large a piece of scratch memory is usually a compilation that grows without bound. Update the JDK, or do without C2.
      flags: ['-XX:TieredStopAtLevel=1']
    - {use: memory-smaller-heap, when: {memory-not-the-hosts: false}}
    - kind: fix
      when: {memory-not-the-hosts: false, any: [{memory-short-of: unknown}, {memory.shortage: physical, memory.share: {ge: 50}}]}
      text:
        - when: {any: [{memory.shortage: physical}, {memory-few-pages: true}, {os: macos}]}
          value: Add RAM or swap, or run fewer processes at once.
        - when: {memory-system: windows, jvm.bits: {exists: false}, request.call: malloc}
          value: If `java -version` does not say 64-Bit, use a 64-bit JVM. Otherwise add RAM or enlarge the page file, or run fewer processes at once.
        - when: {memory-system: windows}
          value: Enlarge the page file or let Windows manage it, on a disk with room; or add RAM, or run fewer processes at once.
        - when: {memory-system: unix, request.size: {ge: 1m}}
          value: Add RAM or swap, or run fewer processes at once. With memory to spare, check ulimit -v and vm.overcommit_memory.
        - when: {memory-system: unix}
          value: >-
            Add RAM or swap, or run fewer processes at once. With memory to spare, check ulimit -v and
            vm.max_map_count.
        - >-
          Add RAM or swap (on Windows, page file), or run fewer processes at once. With memory to spare,
          check ulimit -v and vm.max_map_count.
    - kind: workaround
      when:
        memory-short-of: unknown
        request.call: malloc
        any: [{os: solaris}, {section.header: {contains: blocking the growth of the native heap}, host.memory_free: {ge: 1g}}]
        not: {jvm.bits: 32}
      text: A heap placed low for compressed pointers blocks the growth of the C heap. Move it up.
      flags: ['-XX:HeapBaseMinAddress=16g']
    - kind: workaround
      when: {thread.kind: compiler, any: [{request.size: {ge: 256m}}, {memory.share: {ge: 50}, heap.max: {lt: 2g}}]}
      text: If it is always this compilation that fails, it may be growing without bound. Leave it out.
      flags: ['-XX:CompileCommand=exclude,{compile.method:hotspot}']
    - {use: memory-track-native, when: {memory-bystander: false, not: [{jvm.starting: true}, {jvm.major: {lt: 8}}, {memory-not-the-hosts: true}]}}
  examples:
    match:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 32744 bytes for ChunkPool::allocate
        [2.1s][warning][os,thread] Failed to start thread "pool-1" - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (malloc) failed to allocate 32744 bytes for ChunkPool::allocate
        Current thread (0x01):  JavaThread "C2 CompilerThread0" daemon [_thread_in_native, id=7, stack(0x1000,0x2000)]
        ---------------  S Y S T E M  ---------------
        Memory: 4k page, system-wide physical 16322M (4099M free)
        TotalPageFile size 16322M (AvailPageFile size 2M)
      - |
        OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x00000000c0000000, 715849728, 0) failed; error='Not enough space' (errno=12)
      - |
        java.lang.OutOfMemoryError
            at sun.misc.Unsafe.allocateMemory(Native Method)
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Cannot create GC thread. Out of system resources.
        # Possible reasons:
        #   The system is out of physical RAM or swap space
      - 'java.lang.OutOfMemoryError: Java heap space'

- id: address-space-not-reserved
  category: native-memory
  level: decisive
  confidence: high
  when: {kind: out-of-memory, memory-cause: reserve}
  title: The JVM could not start, as it could not reserve[[ {request.size} for]] the {request.purpose|"collector's tables"}
  group: reserve
  explanation:
    - when: {request.purpose: object heap, request.size: {ge: 1g, lt: 4g}}
      value: >-
        The heap needs one unbroken range of addresses. A failure at {request.size} is typical of a
        32-bit JVM, however much RAM is free; otherwise ulimit -v is in the way.
    - >-
      At start the JVM reserves addresses for the whole heap, 1 GiB of class space and the code cache.
      A limit on address space (ulimit -v), a 32-bit JVM or a lack of memory refused it.
  evidence: [error.message]
  remedies:
    - kind: fix
      when: {section.context: {regex: '(?:HotSpot\(TM\)|OpenJDK) (?:Client|Server) VM'}}
      text: Use a 64-bit JVM. This one is 32-bit.
    - kind: fix
      when: {memory-batch-job: true}
      text: Ask the batch system for more virtual memory (ulimit -v; h_vmem in Grid Engine), at least 2 GiB more than the heap.
    - kind: fix
      when: {request.purpose: object heap, request.size: {ge: 1g, lt: 4g}, not: {section.context: {regex: '(?:HotSpot\(TM\)|OpenJDK) (?:Client|Server|64-Bit Server) VM'}}}
      text: If `java -version` does not say 64-Bit, install a 64-bit JDK and put it first on PATH.
    - kind: fix
      when: {request.purpose: object heap}
      text: Ask for a smaller heap.
      flags: ['-Xmx{proposed.smaller_heap:option}']
    - kind: fix
      when: {memory-batch-job: false, not: {section.context: {regex: '(?:HotSpot\(TM\)|OpenJDK) (?:Client|Server) VM'}}}
      text:
        - when: {memory-system: windows, request.size: {ge: 1g}}
          value: Enlarge the page file, or close other programs.
        - when: {memory-system: windows}
          value: Check that `java -version` says 64-Bit. If it does, enlarge the page file, or close other programs.
        - when: {memory-system: unix, request.purpose: object heap, request.size: {ge: 1g}}
          value: Raise or remove ulimit -v (or the batch system's limit on virtual memory).
        - when: {request.purpose: object heap, request.size: {ge: 1g}}
          value: Raise or remove ulimit -v (or the batch system's limit on virtual memory). On Windows, enlarge the page file.
        - >-
          Raise or remove ulimit -v (or the batch system's limit on virtual memory), and check that
          `java -version` says 64-Bit.
    - kind: workaround
      when: {request.purpose: {regex: 'metaspace|class space|code ?cache|CodeHeap'}}
      text: Reserve less for classes and code. A very large application may then run out of either.
      flags: ['-XX:CompressedClassSpaceSize=128m', '-XX:ReservedCodeCacheSize=64m']
    - kind: workaround
      when: {proposed.smaller_heap: {exists: false}}
      text: Set a smaller -Xmx. Without one, the JVM reserves a quarter of the machine's RAM.
  examples:
    match:
      - |
        Error occurred during initialization of VM
        Could not reserve enough space for 2097152KB object heap
      - |
        Error occurred during initialization of VM
        Could not allocate compressed class space: 1073741824 bytes
    reject:
      - |
        Error occurred during initialization of VM
        Initial heap size set to a larger value than the maximum heap size

- define: memory-yarn-virtual
  when: {messages: yarn-oom-kill, section.console: {regex: '(?i)virtual(?:''| memory limits)|exceeding memory limits.*virtual memory used|[ :=]-103\b'}}

- define: memory-evicted
  when: {section.console: {contains: 'low on resource: memory'}}

- id: killed-for-memory
  category: native-memory
  level: decisive
  confidence: high
  when: {kind: out-of-memory, memory-cause: killed}
  title:
    - {when: {messages: yarn-oom-kill}, value: YARN killed the container for passing its memory limit}
    - {when: {any: [{messages: scheduler-oom-kill}, {section.console: {contains: slurmstepd}}]}, value: The batch system killed the job for passing its memory limit}
    - {when: {memory-evicted: true}, value: Kubernetes evicted the pod because its node was short of memory}
    - when: {any: [{messages: container-oom-kill}, {section.console: {contains: cgroup}}]}
      value: The OOM killer ended the process at its container's memory limit
    - The kernel's OOM killer ended the process
  group: killed
  explanation: >-
    The whole process[[, with {process.resident} resident,]] used more memory than it was allowed or the
    machine had. That is the heap plus Metaspace, thread stacks, direct buffers and native libraries; it
    does not mean that the heap was full. SIGKILL leaves no hs_err file.
  evidence: [section.console]
  remedies:
    - kind: fix
      when: {memory-yarn-virtual: true}
      text: >-
        The limit was on virtual memory, of which a JVM reserves far more than it uses. Set
        yarn.nodemanager.vmem-check-enabled to false, or raise yarn.nodemanager.vmem-pmem-ratio.
    - kind: fix
      text:
        - when: {messages: yarn-oom-kill, any: [{section.console: {contains: AM Container}}, {section.context: {contains: AM Container}}]}
          value: >-
            Give the application master a larger container: spark.driver.memory and spark.driver.memoryOverhead in cluster mode,
            spark.yarn.am.memory in client mode, or yarn.app.mapreduce.am.resource.mb.
        - when: {messages: yarn-oom-kill, program.name: MapReduce task}
          value: Raise mapreduce.map.memory.mb or mapreduce.reduce.memory.mb, without raising -Xmx.
        - when: {program.name: Spark executor}
          value: Leave more room beside the heap, with spark.executor.memoryOverhead; or use more partitions, or fewer cores to an executor.
        - when: {messages: yarn-oom-kill}
          value: >-
            Leave more room beside the heap: raise spark.executor.memoryOverhead, mapreduce.map.memory.mb or the like,
            without raising -Xmx.
        - when: {any: [{messages: scheduler-oom-kill}, {section.console: {contains: slurmstepd}}]}
          value: Ask the batch system for more memory than -Xmx, as with --mem in Slurm.
        - when: {memory-evicted: true}
          value: Set the container's memory request to what it really uses. The pods that most exceed their requests are evicted first.
    - kind: fix
      when: {memory-yarn-virtual: false}
      text: >-
        Lower -Xmx (or -XX:MaxRAMPercentage) to about 70% of the memory limit, or raise the limit. A
        larger -Xmx makes this worse.
    - kind: workaround
      text:
        - {when: {memory-yarn-virtual: true}, value: 'Set MALLOC_ARENA_MAX=2, so that glibc reserves less.'}
        - >-
          If the heap is well below the limit already, cap direct buffers with -XX:MaxDirectMemorySize, and set MALLOC_ARENA_MAX=2,
          so that glibc keeps less of what was freed.
    - {use: memory-track-native, when: {memory-yarn-virtual: false}}
  examples:
    match:
      - 'Out of memory: Killed process 912 (java) total-vm:9036484kB, anon-rss:3907028kB, file-rss:0kB'
      - '      Reason:       OOMKilled'
      - 'Container killed by YARN for exceeding memory limits. 5.5 GB of 5.5 GB physical memory used.'
      - "app.service: Failed with result 'oom-kill'."
    reject:
      - |
        java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
        Out of memory: Killed process 77 (postgres) total-vm:9036484kB, anon-rss:3907028kB, file-rss:0kB
      - '"OOMKilled": false,'

- id: oom-killer-invoked
  category: native-memory
  level: decisive
  confidence: medium
  when: {kind: out-of-memory, memory-cause: killer-ran, not: {messages: kernel-oom-other-victim}}
  title: The kernel's OOM killer ran when a JVM asked for memory
  group: killed
  explanation: >-
    The machine or the container had no memory left. The victim is usually the largest process; the
    "Killed process" line that names it is not here.
  evidence: [section.console]
  remedies:
    - kind: fix
      text: >-
        Lower -Xmx (or -XX:MaxRAMPercentage) to about 70% of the memory limit, or raise the limit. A
        larger -Xmx makes this worse.
    - {kind: investigate, text: See which process was killed., command: "dmesg -T | grep -i 'killed process'"}
    - use: memory-track-native
  examples:
    match: ['[71.5] JIT Compilation invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0']
    reject:
      - 'postgres invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0'
      - |
        java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
        Out of memory: Killed process 912 (java) total-vm:9036484kB, anon-rss:3907028kB, file-rss:0kB

- id: oom-killer-chose-another
  category: no-crash
  level: decisive
  confidence: high
  when: {kind: out-of-memory, memory-cause: killer-ran, section.console: {regex: 'Killed process \d+(?:, UID \d+,)? \((?<victim>[^)]+)'}}
  title: The OOM killer ended {victim}, and not the JVM that asked for memory
  explanation: The two share a machine or container that had no memory left.
  evidence: [section.console]
  remedies:
    - {kind: fix, text: 'Leave room for both: lower -Xmx, or add memory.'}
  examples:
    match:
      - |
        java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0
        Out of memory: Killed process 77 (postgres) total-vm:9036484kB, anon-rss:3907028kB, file-rss:0kB
    reject: ['Out of memory: Killed process 77 (postgres) total-vm:9036484kB, anon-rss:3907028kB, file-rss:0kB']

- id: direct-memory-exhausted
  category: native-memory
  level: decisive
  confidence: high
  when: {kind: out-of-memory, memory-cause: direct}
  title: Direct buffer memory ran out[[ at its limit of {memory.limit}]]
  culprit: '{caller.symbol}'
  group: direct
  explanation: >-
    Direct buffers lie outside the heap and have their own limit, which by default equals the maximum
    heap size. They are freed only when released or collected.
  evidence: [error.message]
  remedies:
    - use: memory-kafka-handshake
    - kind: investigate
      when: {request.size: {ge: 512m, gt: '{memory.limit}'}}
      text: One buffer of {request.size} is more than the whole limit. If it should be small, its length comes from damaged or foreign data.
    - kind: investigate
      when: {memory.limit: {ge: 8g}}
      text: So much usually means a leak. Find the buffers that are not released, or update the library that takes them.
    - kind: fix
      text: Raise the limit, if the machine has the memory.
      flags: ['-XX:MaxDirectMemorySize={proposed.limit:option}']
    - {kind: fix, text: 'Raise {flink-names-setting}, from which Flink sets this limit.'}
    - kind: fix
      when: {memory.limit: {exists: false}, flink-names-setting: {exists: false}}
      text: Raise the limit, if the machine has the memory.
      flags: ['-XX:MaxDirectMemorySize=<size>']
      complete: false
    - kind: fix
      when: {java_frames: {within: 6, symbol: sun.nio.ch.Util.getTemporaryDirectBuffer}}
      text: Each thread keeps a direct copy of the largest heap buffer that it has read or written. Cap those, or use smaller buffers.
      flags: [-Djdk.nio.maxCachedBufferSize=262144]
    - kind: investigate
      when: {any: [{messages: netty-direct-memory}, {java_frames: {symbol: {contains: .netty.}}}]}
      text: If use only ever grows, have Netty report buffers that were never released. This is slow.
      flags: ['-Dio.netty.leakDetection.level=paranoid']
    - kind: investigate
      text: >-
        If use only ever grows, look for buffers that stay referenced, and remove any
        -XX:+DisableExplicitGC, which keeps the JVM from freeing them in time.
  examples:
    match:
      - 'java.lang.OutOfMemoryError: Direct buffer memory'
      - 'java.lang.OutOfMemoryError: Cannot reserve 1048576 bytes of direct buffer memory (allocated: 4194304, limit: 4194304)'
      - 'io.netty.util.internal.OutOfDirectMemoryError: failed to allocate 16777216 byte(s) of direct memory (used: 1056964615, max: 1073741824)'
    reject:
      - 'java.lang.OutOfMemoryError: Metaspace'

- id: host-out-of-memory
  level: note
  when:
    kind: [signal, internal-error]
    host.swap_free: {lt: 48m}
    any: [{os: windows}, {os: linux, host.memory_free: {lt: 48m}}]
  title:
    - {when: {os: windows}, value: 'Windows had only {host.swap_free} of its commit limit left'}
    - 'The machine had only {host.memory_free} of RAM and {host.swap_free} of swap left'
  explanation: Native code that does not check for a failed allocation crashes in that state.
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007ff8ff487d28, pid=3, tid=4
        Memory: 4k page, physical 8306688k(2951168k free), swap 18318336k(616k free)
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007ff8ff487d28, pid=3, tid=4
        Memory: 4k page, physical 8306688k(9168k free), swap 18318336k(6160000k free)

- id: memory-gone-header-lost
  category: native-memory
  level: specific
  confidence: medium
  when:
    kind: crash
    format: hotspot
    host.swap_free: {lt: 48m}
    any: [{os: windows}, {os: linux, host.memory_free: {lt: 48m}}]
  title: The JVM probably ran out of native memory
  group: header lost
  explanation: >-
    The report's header is missing, but the machine had only {host.swap_free} of swap or commit
    left when it was written.
  remedies:
    - kind: fix
      text: Run fewer programs at once on this machine, or add RAM or swap (on Windows, the page file).
    - use: memory-smaller-heap
  examples:
    match:
      - |
        V  [jvm.dll+0x6a0001]
        V  [jvm.dll+0x6a0002]
        Memory: 4k page, physical 8306688k(2951168k free), swap 18318336k(616k free)
    reject:
      - |
        V  [jvm.dll+0x6a0001]
        V  [jvm.dll+0x6a0002]
        Memory: 4k page, physical 8306688k(9168k free), swap 18318336k(6160000k free)

- id: large-pages-unavailable
  category: no-crash
  confidence: high
  when: {kind: warning, messages: large-pages-unavailable}
  title: The JVM got no large pages, and went on with ordinary ones
  group: large pages
  explanation: This is a warning. Only the system's pool of huge pages was too small.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Set aside enough huge pages for the heap (vm.nr_hugepages), or run with -XX:-UseLargePages.'}
  examples:
    match:
      - "VM warning: INFO: os::commit_memory(0x00000000c0000000, 4194304, 2097152, 0) failed; error='Cannot allocate memory' (errno=12); Cannot allocate large pages, falling back to regular pages"
    reject:
      - "VM warning: INFO: os::commit_memory(0x00000000c0000000, 4194304, 2097152, 0) failed; error='Cannot allocate memory' (errno=12)"
