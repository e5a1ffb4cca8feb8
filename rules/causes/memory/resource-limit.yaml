# Limits on threads, mappings, files and the code cache. native-memory.yaml defines memory-cause.

# glibc 2.34 starts threads with clone3, which old seccomp profiles refuse.
- define: limit-seccomp
  value:
    - {when: {section.console: {contains: (EPERM)}}, value: certain}
    - when:
        jvm.starting: true
        thread.shortage: {exists: false}
        limit.processes: {exists: false}
        host.libc: {regex: '^glibc 2\.(?:3[4-9]|[4-9]\d)'}
        not: {section.console: {contains: (EAGAIN)}}
      value: likely
    # So low a pid is that of a new container, which has had no time to use up its threads.
    - when:
        limit-own-thread: true
        report.file: {regex: 'hs_err_pid\d\d?\.log$'}
        thread.shortage: {exists: false}
        host.libc: {exists: false}
        not: {section.console: {regex: '\(E[A-Z]+\)'}}
      value: likely

- id: thread-refused-by-seccomp
  category: resource-limit
  level: decisive
  confidence:
    - {when: {limit-seccomp: certain}, value: high}
    - medium
  when: {kind: out-of-memory, memory-cause: thread, limit-seccomp: {exists: true}}
  title:
    - {when: {limit-seccomp: certain}, value: The container's seccomp filter forbade the JVM to start a thread}
    - The JVM could not start its first thread, probably because of a seccomp filter
  group: seccomp
  explanation: >-
    This is not a lack of memory. From 2.34 on, glibc starts threads with the clone3 system call, which
    the seccomp profile of an old container runtime refuses.[[ This image has {host.libc}.]]
  evidence: [error.message, section.console]
  remedies:
    - kind: fix
      text: Update the container runtime (Docker 20.10.10 or later) and its libseccomp.
    - kind: workaround
      text: Use a base image with an older glibc, such as one built on Ubuntu 20.04.
    - kind: investigate
      text: >-
        As a test, run without the filter. If it still fails, check the limits on threads (ulimit -u,
        --pids-limit).
      command: docker run --security-opt seccomp=unconfined IMAGE java -version
  references:
    - url: https://github.com/glowroot/glowroot/issues/1021
  examples:
    match:
      - |
        [0.003s][warning][os,thread] Failed to start thread "GC Thread#0" - pthread_create failed (EPERM) for attributes: stacksize: 1024k, guardsize: 4k, detached.
        #
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Cannot create worker GC thread. Out of system resources.
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Cannot create GC thread. Out of system resources.
        # An error report file with more information is saved as:
        # /srv/hs_err_pid7.log
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Cannot create GC thread. Out of system resources.
        # An error report file with more information is saved as:
        # /srv/hs_err_pid4711.log
      - |
        [0.003s][warning][os,thread] Failed to start thread "GC Thread#0" - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k, guardsize: 4k, detached.
        #
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Cannot create worker GC thread. Out of system resources.

# The JVM gives up over a thread of its own only while it starts.
- define: limit-own-thread
  when: {any: [{jvm.starting: true}, {error.message: {regex: '^Cannot create [\w ]+ thread'}}]}

# The JDK numbers each new pool and timer, so thousands of them were made.
- define: limit-pools-made
  value:
    - {when: {thread.name: {regex: '^(?<name>(?:pool|Timer)-\d{4,})'}}, value: '{name}'}
    - {when: {section.console: {regex: 'start thread "(?<name>(?:pool|Timer)-\d{4,})'}}, value: '{name}'}

- define: limit-later-thread-at-start
  when: {jvm.starting: true, error.message: unable to create new native thread}

- id: thread-limit-reached
  category: resource-limit
  level: decisive
  confidence:
    - {when: {any: [{thread.shortage: {exists: true}}, {section.console: {contains: (EAGAIN)}}]}, value: high}
    - {when: {host.memory_free: {ge: 512m}, os: linux}, value: high}
    - medium
  when: {kind: out-of-memory, memory-cause: thread, limit-seccomp: {exists: false}}
  title:
    - key: '{thread.shortage}'
      map:
        user: 'No new thread could start: the limit on processes and threads (ulimit -u) was reached'
        container: 'No new thread could start: the container''s limit on tasks was reached'
        system: 'No new thread could start: kernel.threads-max was reached'
    - The system refused to start another thread or process
  culprit: '{memory-thread-crowd}'
  group: threads
  explanation:
    - when: {thread.shortage: user}
      value: >-
        ulimit -u is {limit.processes}, and it counts every thread of every process of this user. The
        heap has nothing to do with it.
    - when: {thread.shortage: container}
      value: The container had {container.tasks} tasks of the {container.task_limit} allowed. The heap has nothing to do with it.
    - >-
      That usually means a limit on threads, which counts all processes of the user or container[[
      (ulimit -u is {limit.processes})]]; more rarely there is no memory for another stack. A larger
      -Xmx does not help.
  evidence: [error.message, section.console]
  remedies:
    - kind: fix
      text: The name {limit-pools-made} shows that thousands of pools or timers were made. Share one, or shut each down when it is done.
    - kind: fix
      when: {section.console: {contains: (EINVAL)}}
      text: >-
        EINVAL means that the stack's size was refused, and no limit was met. Raise -Xss (-XX:VMThreadStackSize for the JVM's own
        threads); a preloaded or host library's thread-local storage comes out of each stack.
    - kind: fix
      when: {section.console: {regex: 'stacksize: (?<stack>(?:[89]\d{3}|\d{5,})k)'}}
      text: Lower -Xss, or allow the process more memory (ulimit -v, or the batch job's). Each thread asks for a stack of {stack}.
    - kind: fix
      when: {not: {section.console: {contains: (EINVAL)}}}
      text:
        - {when: {thread.shortage: container}, value: 'Raise the pids limit: --pids-limit in Docker, podPidsLimit in Kubernetes, TasksMax in systemd.'}
        - {when: {thread.shortage: system}, value: 'Raise kernel.threads-max above {limit.threads}, and kernel.pid_max with it.'}
        - {when: {memory-system: windows}, value: 'Windows limits threads only by memory. Use a 64-bit JVM, lower -Xmx or -Xss, or enlarge the page file.'}
        - {when: {os: macos}, value: 'Use fewer threads. macOS allows a process only kern.num_taskthreads, whatever ulimit says.'}
        - when: {limit.processes: {ge: 200000}}
          value: >-
            ulimit -u is ample, so raise TasksMax (a systemd service or login), the container's pids
            limit, or kernel.pid_max.
        - >-
          Raise the limit: ulimit -u (nproc in limits.conf), TasksMax for a systemd service, or the
          container's pids limit.
    # The JVM's first threads had started, so no filter forbids them.
    - kind: fix
      when: {limit-later-thread-at-start: true, thread.shortage: {exists: false}, not: {memory-system: windows}}
      text: If many JVMs start at once, run fewer, lower their -Xmx, or give the job more memory (ulimit -v). A thread's stack needs room too.
    # JDK 8 does not print the error number that would tell the two apart.
    - kind: fix
      when:
        limit-own-thread: true
        thread.shortage: {exists: false}
        host.libc: {exists: false}
        limit-later-thread-at-start: false
        not: [{os: macos}, {memory-system: windows}, {memory-batch-job: true}, {section.console: {contains: (EAGAIN)}}]
      text: >-
        If even `java -version` fails in a container, update Docker to 20.10.10 or later. Older seccomp
        profiles refuse the call with which glibc 2.34 starts threads.
    - kind: workaround
      when: {limit-own-thread: true, any: [{error.message: {contains: GC thread}}, {section.console: {regex: '"(?:GC Thread|G1 )'}}]}
      text: >-
        Each JVM starts collector threads by the machine's cores. Where many share it, lower -XX:ParallelGCThreads, or use the
        collector that needs none.
      flags: ['-XX:+UseSerialGC']
    - kind: fix
      when: {limit-own-thread: false, limit-pools-made: {exists: false}}
      text: >-
        If the number of threads only grows, bound the pools and shut down executors that are done
        with.[[ This thread was started from {caller.symbol}.]]
    - kind: investigate
      when: {not: [{os: macos}, {memory-system: windows}]}
      text: See which processes hold the threads. If they are few, ulimit -v or vm.max_map_count refused the stack.
      command: ps -eo nlwp,user,pid,comm --sort=-nlwp | head
  examples:
    match:
      - 'Exception in thread "main" java.lang.OutOfMemoryError: unable to create new native thread'
      - |
        [0.011s][warning][os,thread] Failed to start thread "VM Thread" - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k, guardsize: 4k, detached.
        Error occurred during initialization of VM
        Cannot create VM thread. Out of system resources.
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Cannot create GC thread. Out of system resources.
        ---------------  S Y S T E M  ---------------
        rlimit: STACK 8192k, CORE 0k, NPROC 30289, NOFILE 4096, AS infinity
        Memory: 4k page, physical 3931284k(9116k free), swap 0k(0k free)

- id: mapping-limit-reached
  category: resource-limit
  level: decisive
  confidence:
    - {when: {memory.shortage: mappings}, value: high}
    - medium
  when:
    kind: [out-of-memory, internal-error]
    any:
      - {kind: out-of-memory, memory-cause: mappings}
      # ZGC's wording.
      - {kind: internal-error, error.message: {regex: '^Failed to map memory'}}
  title:
    - when: {memory.shortage: mappings}
      value: The process reached the limit on memory mappings (vm.max_map_count) with {process.mappings}
    - {when: {memory-system: windows}, value: 'Windows refused a memory mapping, probably for lack of address space'}
    - The system refused a memory mapping, probably because of vm.max_map_count or ulimit -v
  group: mappings
  explanation:
    - {when: {memory-system: windows}, value: 'A mapped file needs one unbroken range of addresses, of which a 32-bit JVM has few.'}
    - >-
      Linux allows a process {limit.mappings|"65530"} mappings, however much memory is free. Each mapped
      file takes one and each thread two[[; there were {thread.count} threads]].
  evidence: [error.message, request.size]
  remedies:
    - kind: fix
      when: {memory-system: windows}
      text: Use a 64-bit JVM. If this is one, enlarge the page file, or map less at once.
    - kind: fix
      when: {not: {memory-system: windows}}
      text: Raise vm.max_map_count on the host; a container cannot set it.
      command: sysctl -w vm.max_map_count=1048576
    - kind: fix
      when: {memory.shortage: {exists: false}, not: {memory-system: windows}}
      text: Remove any ulimit -v, and check that `java -version` says 64-Bit.
    - kind: fix
      when: {memory.shortage: {exists: false}, error.message: {regex: 'guard|^Failed to map memory'}}
      text: If the mappings are few, memory itself ran out. Lower -Xmx, or add RAM or swap.
    - kind: investigate
      when: {not: {memory-system: windows}}
      text: If the count only grows, threads or mapped files leak. See which.
      command: awk '{{print $6}}' /proc/PID/maps | sort | uniq -c | sort -rn | head
  examples:
    match:
      - 'Caused by: java.lang.OutOfMemoryError: Map failed'
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (mmap) failed to map 12288 bytes for committing reserved memory.
        Total number of mappings: 65531
        VM Arguments:
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (mmap) failed to map 12288 bytes for committing reserved memory.
        Total number of mappings: 289
        VM Arguments:

- id: too-many-open-files
  category: resource-limit
  confidence: high
  when: {kind: too-many-files}
  title: The process ran out of file descriptors (too many open files)
  group: files
  explanation: Files, sockets and pipes all count against the limit.[[ The one that failed was opened from {caller.symbol}.]]
  evidence: [error.message]
  remedies:
    - kind: fix
      text:
        - {when: {error.message: {contains: in system}}, value: 'Raise the system''s limit, fs.file-max or kern.maxfiles.'}
        - 'Raise the limit: ulimit -n, LimitNOFILE for a systemd service, or --ulimit nofile in Docker.'
    - kind: investigate
      text: If the count only grows, something is not closed. See what is open.
      command: lsof -p PID
  examples:
    match:
      - 'java.net.SocketException: Too many open files'
      - 'Exception in thread "main" java.io.FileNotFoundException: a.txt (Too many open files)'
    reject:
      - 'Raise ulimit -n if you see Too many open files.'

- id: too-many-watches
  category: resource-limit
  confidence: high
  refines: too-many-open-files
  when: {kind: too-many-files, error.message: {regex: 'inotify (?<what>\w+)'}}
  title: This user's processes ran out of inotify {what}
  group: inotify
  explanation: A WatchService takes one instance, and one watch for each folder. All of a user's processes share the limits.
  evidence: [error.message]
  remedies:
    - {kind: fix, text: 'Raise fs.inotify.max_user_{what} with sysctl, on the host if this is a container.'}
    - {kind: fix, text: 'If the count only grows, close each WatchService that is done with.'}
  examples:
    match: ['java.io.IOException: User limit of inotify instances reached or too many open files']
    reject: ['java.net.SocketException: Too many open files']

- id: code-cache-full
  category: resource-limit
  level: decisive
  confidence: [{when: {kind: code-cache-full}, value: high}, medium]
  when:
    kind: [code-cache-full, out-of-memory]
    any: [{kind: code-cache-full}, {memory-cause: code-cache}]
  title: The code cache, which holds compiled code, is full
  group: code cache
  explanation:
    - {when: {error.message: {contains: disabled}}, value: 'The JVM runs on, but compiles nothing more until there is room, so it may be slow.'}
    - The JVM needs room there for its own stubs too, and could not go on without it.
  evidence: [error.message, request.purpose]
  remedies:
    - kind: fix
      text: Enlarge the code cache. The default is 240 MiB, or 48 MiB without tiered compilation.
      flags: ['-XX:ReservedCodeCacheSize=512m']
  examples:
    match:
      - 'OpenJDK 64-Bit Server VM warning: CodeCache is full. Compiler has been disabled.'
      - "[9.1s][warning][codecache] CodeHeap 'non-profiled nmethods' is full. Compiler has been disabled."
    reject:
      - 'CodeCache: size=245760Kb used=1980Kb max_used=1980Kb free=243780Kb'

- id: perf-data-no-space
  category: resource-limit
  confidence: high
  when: {kind: disk-full, messages: perf-data-no-space}
  title: The temporary folder is full, so the JVM could not create its hsperfdata file
  group: hsperfdata
  explanation: This is a warning, and the JVM runs on. jps and jstat will not see it, and other temporary files will fail too.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: Free space or inodes in /tmp. On Linux, java.io.tmpdir does not move this file.
      command: df -h /tmp; df -i /tmp
    - kind: workaround
      text: Keep the counters in private memory. jps and jstat then do not see the JVM.
      flags: ['-XX:+PerfDisableSharedMem']
  examples:
    match:
      - 'OpenJDK 64-Bit Server VM warning: Insufficient space for shared memory file:'
    reject:
      - 'OpenJDK 64-Bit Server VM warning: Sharing is only supported for boot loader classes'

- id: mapping-limit-too-low
  category: resource-limit
  confidence: high
  when: {kind: limit-check, error.message: {regex: 'at least \[(?<least>\d+)'}}
  title: Elasticsearch or OpenSearch needs vm.max_map_count to be at least {least}
  culprit: vm.max_map_count
  explanation: It checks this as it starts, and stops if it listens on a network.
  remedies:
    - kind: fix
      text: Raise vm.max_map_count on the host, or in the virtual machine of Docker Desktop or WSL, and in /etc/sysctl.d to keep it.
      command: sysctl -w vm.max_map_count={least}
  examples:
    match: ['[1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]']
    reject: ['vm.max_map_count = 262144']
