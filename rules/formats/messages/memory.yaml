# Console lines about memory, limits and stacks. A program may catch any of these errors and carry
# on, so only one that ends the main thread or the JVM's start is fatal. A line that quotes an error,
# as source code and assertions do, is not one.

- message: oom-fatal
  anchor: java.lang.OutOfMemoryError
  regex: >-
    (?x) (?<!["'`]) (?: Exception\ in\ thread\ "(?<thread>main)" | Terminating\ due\ to | Aborting\ due\ to )
    \ java\.lang\.OutOfMemoryError
    (?: $ | :\ (?<text> (?: Cannot\ reserve\ (?<size>\d+) .* limit:\ (?<limit>\d+) )? .* ) )
  set:
    kind: out-of-memory
    fatal: 'yes'
    thread.name: '{thread}'
    error.message: '{text}'
    request.size: '{size}'
    memory.limit: '{limit}'
  examples: ['Exception in thread "main" java.lang.OutOfMemoryError: Java heap space']

- message: oom-logged
  anchor: java.lang.OutOfMemoryError
  regex: >-
    (?x) ^ (?= .* OutOfMemoryError (?: $ | :\  | \ at\  ) )
    (?! .* (?: thread\ "main" | (?:Terminating|Aborting)\ due\ to ) \ java\.lang\.OutOf )
    (?! .* " java\.lang\.OutOf | [^"]* " [^"]* java\.lang\.OutOf | // | \* | .* \b (?i:expected|expecting) \b .* java\.lang\.OutOf )
    (?: .*? Exception\ in\ thread\ "(?<thread>[^"]*)"\  | (?: Caused\ by:\  )?
      | .*? (?<![\w'`<.=/-]) (?= java\.lang\.OutOfMemoryError:\  ) )
    java\.lang\.OutOfMemoryError
    (?: $ | :\ null$ | \ at\ \S+$ | :\ (?<text> (?: Cannot\ reserve\ (?<size>\d+) .* limit:\ (?<limit>\d+) )? .* ) )
  set:
    kind: out-of-memory
    fatal: unknown
    thread.name: '{thread}'
    error.message: '{text}'
    request.size: '{size}'
    memory.limit: '{limit}'
  examples: ['java.lang.OutOfMemoryError']

# A structured log's list of the lines of a stack trace.
- message: oom-in-json-list
  anchor: java.lang.OutOfMemoryError
  regex: '^"Caused by: java\.lang\.OutOfMemoryError: (?<text>[^"\\]+)",$'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['"Caused by: java.lang.OutOfMemoryError: Java heap space",']

# A structured log's field for the stack trace.
- message: oom-in-json
  anchor: java.lang.OutOfMemoryError
  regex: '^\{.*": ?"java\.lang\.OutOfMemoryError: (?<text>[^"\\]+)\\(?:r\\)?n\\tat '
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['{"level":"ERROR","stack":"java.lang.OutOfMemoryError: Java heap space\n\tat a.B.c(B.java:1)"}']

# The heap was too full even to print the error.
- message: oom-in-main-handler
  anchor: thrown from the UncaughtExceptionHandler
  regex: '^Exception: java\.lang\.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "main"'
  set: {kind: out-of-memory, fatal: 'yes', thread.name: main}
  examples: ['Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "main"']

- message: oom-in-handler
  anchor: thrown from the UncaughtExceptionHandler
  regex: '^Exception: java\.lang\.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "(?!main")(?<thread>[^"]*)'
  set: {kind: out-of-memory, fatal: unknown, thread.name: '{thread}'}
  examples:
    - 'Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "pool-1-thread-2"'

# Maven, Gradle and MapReduce print the error's text without its class.
- message: oom-in-build
  anchor: [Java heap space, GC overhead limit exceeded, 'Metaspace -', 'PermGen space -']
  regex: '^(?:Error: )?(?<text>Java heap space|GC overhead limit exceeded|Metaspace(?= -)|PermGen space)(?: -> \[Help \d\])?$'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['Java heap space -> [Help 1]', 'Error: GC overhead limit exceeded']

- message: gradle-daemon-memory
  anchor: [Expiring Daemon because JVM, after running out of JVM]
  regex: '^(?:Expiring Daemon because JVM|(?:The )?Daemon will .* after running out of JVM) (?<text>heap space|Tenured space|Metaspace|memory)'
  set: {kind: out-of-memory, fatal: 'no', error.message: 'Gradle daemon: {text}'}
  examples: ['Expiring Daemon because JVM heap space is exhausted']

- message: netty-direct-memory
  anchor: OutOfDirectMemoryError
  regex: '(?<!["''`])OutOfDirectMemoryError: (?<text>failed to allocate (?<size>\d+) byte\(s\) of direct memory \(used: \d+, max: (?<limit>\d+)\))'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}', request.size: '{size}', memory.limit: '{limit}'}
  examples:
    - 'io.netty.util.internal.OutOfDirectMemoryError: failed to allocate 16777216 byte(s) of direct memory (used: 1056964615, max: 1073741824)'

# FileChannel.map's error, when its cause is left out.
- message: map-failed
  anchor: 'IOException: Map failed'
  regex: '(?<!["''`])java\.io\.IOException: (?<text>Map failed)'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['java.io.IOException: Map failed']

- message: large-pages-unavailable
  anchor: 'large pages, falling back to regular'
  regex: 'os::commit_memory.*; Cannot allocate large pages, falling back to regular pages'
  set: {kind: warning, fatal: 'no', message.endings: none}
  examples: ["os::commit_memory(0x00000000c0000000, 4194304, 2097152, 0) failed; error='Cannot allocate memory' (errno=12); Cannot allocate large pages, falling back to regular pages"]

- message: commit-failed
  role: prelude
  anchor: 'os::commit_memory'
  regex: 'os::commit_memory\w*\((?:0x)?[0-9a-fA-F]+, (?<size>\d+), [\d, ]+\) failed; (?!.*falling back to regular)error=''(?<text>[^'']*)'
  set: {kind: out-of-memory, fatal: unknown, request.size: '{size}', request.call: mmap, error.message: '{text}'}
  examples:
    - 'OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x00000000c0000000, 715849728, 0) failed; error=''Not enough space'' (errno=12)'

- message: stack-guard-failed
  role: prelude
  anchor: stack guard pages failed
  regex: '[Ww]arning.*(?<text>Attempt to (?:allocate|protect|deallocate) stack guard pages failed)'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['OpenJDK 64-Bit Server VM warning: Attempt to protect stack guard pages failed.']

- message: thread-start-failed
  role: prelude
  anchor: [pthread_create failed (E, _beginthreadex failed (]
  regex: 'Failed to start thread .*?(?<text>(?:pthread_create|_beginthreadex) failed \(E\w+\))'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples:
    - 'Failed to start thread "Unknown thread" - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k'

- message: spawn-failed
  anchor: ['error=12, ', 'error=11, ', 'error=1455, ']
  regex: 'IOException: .*(?<text>error=1(?:2, (?:Cannot allocate memory|Not enough space)|1, Resource temporarily unavailable|455, .+))'
  set: {kind: out-of-memory, fatal: unknown, error.message: 'Cannot start a process: {text}'}
  examples:
    - 'java.io.IOException: Cannot run program "ls": error=12, Cannot allocate memory'
    - 'java.io.IOException: Cannot run program "cmd": CreateProcess error=1455, The paging file is too small'

# The reason is on the next line.
- message: vm-start-failed
  role: prelude
  anchor: Error occurred during initialization of VM
  regex: '(?:^"|(?<!["''`]))Error occurred during initialization of VM$'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true'}
  examples: ['Error occurred during initialization of VM']

- message: vm-thread-not-created
  anchor: [' Out of system resources', 'unable to create native thread: possibly']
  regex: '^(?:# +)?(?<text>Cannot create [\w ]+ thread[.,] Out of system resources|(?:Unable|Failed) to [\w ]+: unable to create native thread)'
  set: {kind: out-of-memory, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples: ['Cannot create VM thread. Out of system resources.']

- message: heap-not-reserved
  anchor: [Could not reserve enough space for, Failed to reserve enough address space]
  regex: >-
    (?x) (?<!["'`]) (?<text> Could\ not\ reserve\ enough\ space\ for\ (?: (?<size>\d+)\ ?KB\ )? object\ heap
    | Failed\ to\ reserve\ enough\ address\ space\ for\ Java\ heap )
  set:
    kind: out-of-memory
    fatal: 'yes'
    jvm.starting: 'true'
    error.message: '{text}'
    request.size: '{size}k'
    request.purpose: object heap
  examples: ['Could not reserve enough space for object heap']

- message: vm-area-not-reserved
  anchor: [Could not reserve enough space for, Could not allocate metaspace, Could not allocate compressed class,
           for the requested, Unable to allocate card table]
  regex: >-
    (?x) (?:^|(?<=initialization\ of\ VM\ ))
         (?: Could\ not\ (?: reserve\ enough\ space\ for\ (?! .* object\ heap ) | allocate\  )
              (?<area> [a-zA-Z][\w' -]*[\w'] ) (?: :\ (?<size>\d+)\ bytes )?
            | Unable\ to\ allocate\ \d+KB\ .*\ for\ the\ requested\ \d+KB\ heap )
  set: {kind: out-of-memory, fatal: 'yes', jvm.starting: 'true', request.size: '{size}', request.purpose: '{area}'}
  examples: ['Could not allocate compressed class space: 1073741824 bytes']

- message: metaspace-at-start
  anchor: ['OutOfMemoryError: Metaspace', 'OutOfMemoryError: Compressed class', MaxMetaspaceSize is too small]
  regex: '^(?:OutOfMemoryError: (?=Metaspace|Compressed class space)|(?=MaxMetaspaceSize is too small))(?<text>.+)'
  set: {kind: out-of-memory, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples: ['MaxMetaspaceSize is too small.']

- message: heap-size-refused
  anchor: [Too small initial, Too small maximum, Too small minimum, Initial heap size set to a larger, Invalid maximum heap size,
           Invalid initial heap size, Incompatible minimum and, Incompatible initial and, GC triggered before VM init]
  regex: >-
    (?x) (?:^|of\ VM:?\ ) (?<text> (?: Too\ small\ (?:initial|maximum|minimum)\ (?:heap|Metaspace) | Initial\ heap\ size\ set\ to\ a\ larger
    | Invalid\ (?:maximum|initial)\ heap\ size:\  | Incompatible\ \w+\ and\ \w+\ heap
    | GC\ triggered\ before\ VM\ init ) .* )
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples:
    - 'Invalid maximum heap size: -Xmx4gb'
    - 'Initial heap size set to a larger value than the maximum heap size'

- message: stack-size-refused
  anchor: stack size specified is too small
  regex: '^(?<text>The (?:Java thread )?stack size specified is too small[,.] Specify at least \d+k)'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples: ['The Java thread stack size specified is too small. Specify at least 136k']

# The kernel names the thread that asked for memory, and its victim only after a list of all tasks.
- message: kernel-oom-invoked
  role: prelude
  anchor: invoked oom-killer
  regex: '(?<![^ ])(?:java|jsvc|C[12] CompilerThre|VM Thread|GC Thread#\d+|G1 [\w #]+|JIT Compilation|pool-[\w-]+) invoked oom-killer: gfp_mask'
  set: {kind: out-of-memory, fatal: unknown, os: linux, message.endings: kill}
  examples: ['java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=0']

- message: kernel-oom-choice
  role: prelude
  anchor: 'ut of memory: Kill process'
  regex: 'ut of memory: Kill process \d+ \((?:java|jsvc)\w*\)'
  set: {kind: out-of-memory, os: linux, error.message: Killed by the OOM killer}
  examples: ['Out of memory: Kill process 4711 (java) score 902 or sacrifice child']

- message: kernel-oom-kill
  anchor: Killed process
  regex: 'Killed process (?<victim>\d+)(?:, UID \d+,)? \((?:java|jsvc)\w*\)(?:.*?total-vm:(?<virtual>\d+)kB, anon-rss:(?<resident>\d+)kB)?'
  set:
    kind: out-of-memory
    fatal: 'yes'
    os: linux
    signal: SIGKILL
    error.message: Killed by the OOM killer
    pid: '{victim}'
    process.virtual: '{virtual}k'
    process.resident: '{resident}k'
  examples: ['Out of memory: Killed process 912 (java) total-vm:9036484kB, anon-rss:3907028kB, file-rss:0kB']

- message: kernel-oom-other-victim
  role: detail
  anchor: Killed process
  regex: 'Killed process \d+(?:, UID \d+,)? \('
  set: {message.endings: kill}
  examples: ['Out of memory: Killed process 77 (postgres) total-vm:9036484kB, anon-rss:3907028kB, file-rss:0kB']

- message: container-oom-kill
  anchor: OOMKilled
  regex: '(?:^|[\s{,])"?(?:[Rr]eason"?[:=] *"?OOMKilled|OOMKilled"?: *true)|^\S+ +\d+/\d+ +OOMKilled '
  set: {kind: out-of-memory, fatal: 'yes', error.message: OOMKilled}
  examples: ['Reason:       OOMKilled']

- message: yarn-oom-kill
  anchor: [beyond physical memory limits, beyond virtual memory limits, "L' memory limit", Container killed by YARN for]
  regex: 'is running (?:beyond (?:physical|virtual) memory limits|\d+B beyond the ''\w+'' memory limit)|Container killed by YARN for exceeding \w* ?memory limits'
  set: {kind: out-of-memory, fatal: 'yes', error.message: Killed by YARN}
  examples: ['Container killed by YARN for exceeding memory limits. 5.5 GB of 5.5 GB physical memory used.']

- message: service-oom-kill
  anchor: [killed by the OOM killer, "with result 'oom-kill'", oom-kill event, oom_kill event]
  regex: 'A process of this unit has been killed by the OOM killer|Failed with result ''oom-kill''|Detected [1-9]\d* oom[-_]kill event'
  set: {kind: out-of-memory, fatal: 'yes', os: linux, error.message: Killed by the OOM killer}
  examples: ['app.service: Failed with result ''oom-kill''.']

- message: code-cache-full
  anchor: [is full. Compiler has been disabled, Out of space in CodeCache, out of space in CodeCache]
  regex: '(?<!["`])(?<text>Code(?:Cache|Heap ''[\w -]+'') is full\. Compiler has been disabled|(?<=Error: )[Oo]ut of space in CodeCache.*)'
  set: {kind: code-cache-full, fatal: 'no', error.message: '{text}'}
  examples: ['OpenJDK 64-Bit Server VM warning: CodeCache is full. Compiler has been disabled.']

- message: too-many-files-fatal
  anchor: Too many open files
  regex: '(?<!["''`])Exception in thread "main" [\w.$]+: .*(?<text>Too many open files(?: in system)?)'
  set: {kind: too-many-files, fatal: 'yes', thread.name: main, error.message: '{text}'}
  examples: ['Exception in thread "main" java.io.FileNotFoundException: a.txt (Too many open files)']

- message: too-many-files
  anchor: Too many open files
  regex: '^(?!.*thread "main" )[^"]*(?:"[^"]*"[^"]*)?\b[a-z]+\.[\w.$]+(?:Exception|Error): .*(?<text>Too many open files(?: in system)?)'
  set: {kind: too-many-files, fatal: unknown, error.message: '{text}'}
  examples: ['java.net.SocketException: Too many open files']

- message: too-many-watches
  anchor: 'User limit of inotify '
  regex: '(?<!["''`])java\.io\.IOException: (?<text>User limit of inotify (?:instances|watches) reached)'
  set: {kind: too-many-files, fatal: unknown, error.message: '{text}'}
  examples: ['java.io.IOException: User limit of inotify watches reached']

- message: perf-data-no-space
  anchor: Insufficient space for shared memory file
  regex: '[Ww]arning.*(?<text>Insufficient space for shared memory file)'
  set: {kind: disk-full, fatal: 'no', error.message: '{text}'}
  examples: ['OpenJDK 64-Bit Server VM warning: Insufficient space for shared memory file:']

- message: stack-overflow-fatal
  anchor: java.lang.StackOverflowError
  regex: '(?<!["''`])Exception in thread "main" java\.lang\.StackOverflowError(?:$| at )'
  set: {kind: stack-overflow, fatal: 'yes', thread.name: main}
  examples: ['Exception in thread "main" java.lang.StackOverflowError']

- message: stack-overflow-logged
  anchor: java.lang.StackOverflowError
  regex: >-
    (?x) (?: ^ | ^Caused\ by:\  | Exception\ in\ thread\ "(?!main")(?<thread>[^"]*)"\  | (?:Exception|nested\ exception\ is|failed):?\  )
    java\.lang\.StackOverflowError (?: :\ null | \ at\ \S+ )? $
  set: {kind: stack-overflow, fatal: unknown, thread.name: '{thread}'}
  examples: ['Caused by: java.lang.StackOverflowError: null']

- message: stack-overflow-irrecoverable
  role: prelude
  anchor: [An irrecoverable stack overflow, An unrecoverable stack overflow]
  regex: '(?<![a-z] |["''`])An (?:ir|un)recoverable stack overflow has occurred\.'
  set: {kind: stack-overflow, fatal: 'yes'}
  examples: ['An irrecoverable stack overflow has occurred.']

# R, Clojure, Groovy and some loggers leave out the error's package.
- message: oom-reworded
  anchor: ['OutOfMemoryError (Java): ', 'OutOfMemoryError: ', 'OutOfMemoryError : ']
  regex: |-
    (?x) ^(?:Error[^:]*:\ ?)? (?:java/lang/|Java::JavaLang::|java\.lang\.(?=\w+\ :))? OutOfMemoryError (?:\ \(Java\))? \ ?:[ ]
    (?<text> (?: Java\ heap\ space | GC\ overhead | Metaspace | PermGen | Compressed\ class | Requested\ array | [Uu]nable\ to\ create
      | Failed\ to\ create\ a\ thread | Direct\ buffer | Map\ failed | Cannot\ reserve\ (?<size>\d+) .* limit:\ (?<limit>\d+) ) .* )
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}', request.size: '{size}', memory.limit: '{limit}'}
  examples:
    - 'Error: OutOfMemoryError (Java): Java heap space'
    - 'Java::JavaLang::OutOfMemoryError: Metaspace'
    - 'java.lang.OutOfMemoryError : GC overhead limit exceeded'
    - 'OutOfMemoryError: Cannot reserve 4096 bytes of direct buffer memory (allocated: 1048576, limit: 1048576)'

- message: spark-task-memory
  anchor: 'SparkOutOfMemoryError: '
  regex: '(?<!["''`])org\.apache\.spark\.memory\.SparkOutOfMemoryError: (?<text>.+)'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['org.apache.spark.memory.SparkOutOfMemoryError: Unable to acquire 65536 bytes of memory, got 0']

- message: mapping-limit-too-low
  anchor: 'virtual memory areas vm.max_map_count'
  regex: '(?:^|\]: )(?<text>max virtual memory areas vm\.max_map_count \[\d+\] (?:is|likely) too low, increase to at least \[\d+\])'
  set: {kind: limit-check, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ['[1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]']
