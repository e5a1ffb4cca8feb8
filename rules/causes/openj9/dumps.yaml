# Dumps that no fault caused: running out of memory, deadlocks, and requests.

# These methods ask the C library for memory, and take none of the heap.
- define: j9-oom-in-malloc
  when: {entry.symbol: {regex: '\.Unsafe\.(?:re)?allocate(?:DBB)?Memory0?$|^java\.util\.zip\.(?:In|De)flater\.init$'}}

- define: j9-oom-reason
  value:
    - {when: {error.message: {regex: '(?i)Failed to (?:create a|fork OS) thread|retVal -?\d+, errno'}}, value: thread}
    - {when: {error.message: {regex: '(?i)direct buffer memory'}}, value: direct}
    - {when: {error.message: {regex: '(?i)native memory|unable to allocate|Failed to allocate'}}, value: native}
    - {when: {error.message: {regex: 'Requested array size|Required (?:array )?(?:length|size)'}}, value: array}
    - {when: {error.message: {regex: '(?i)Java heap|^Java[ -]'}}, value: heap}
    - when: {error.message: {regex: '^[ -~]+$'}, not: {error.message: {contains: Java}}}
      value: other
    - {when: {any: [{openj9.heap_refused: true}, {openj9.excessive_gc: true}]}, value: heap}
    - {when: {error.message: {exists: false}, entry.symbol: java.lang.Thread.startImpl}, value: thread}
    - {when: {error.message: {exists: false}, j9-oom-in-malloc: true}, value: native}
    - {when: {error.message: {contains: Java}}, value: heap}
    - unknown

- id: j9-java-heap
  category: java-heap
  level: exact
  confidence:
    - {when: {j9-oom-reason: heap}, value: high}
    - {when: {openj9.event: excessivegc}, value: high}
    - low
  when:
    jvm.family: openj9
    any:
      - {kind: out-of-memory, j9-oom-reason: [heap, unknown], format: [openj9-console, openj9-javacore]}
      - openj9.event: excessivegc
  title:
    - when: {j9-oom-reason: unknown, kind: out-of-memory}
      value: An OutOfMemoryError was thrown, most likely for the Java heap
    - when: {openj9.event: excessivegc}
      value: The Java heap is so full that the JVM does little but collect
    - The Java heap[[ of {heap.max}]] ran out[[ under {caller.symbol}]]
  group: heap
  explanation:
    - when: {j9-oom-reason: unknown, kind: out-of-memory}
      value: >-
        These lines are the same for the heap, native memory and threads. The exception's message,
        which is on the 1TISIGINFO line of the javacore, tells which.
    - >-
      [[An object of {openj9.heap_request} did not fit. ]][[{heap.used} of {heap.committed} were in
      use. ]]The program leaks, needs a larger heap, or asked for one huge array. The thread that
      failed need not be the one that holds the memory.
  evidence: [openj9.event, error.message, heap.used, openj9.heap_refused, openj9.excessive_gc]
  remedies:
    - when: {j9-oom-reason: unknown}
      use: j9-read-javacore
    - kind: workaround
      when: {j9-oom-reason: heap}
      text: Raise the heap's limit. A leak will fill the larger heap too.
      flags: ['-Xmx{proposed.larger_heap:option}']
    - kind: workaround
      when: {not: {j9-oom-reason: heap, proposed.larger_heap: {exists: true}}}
      text: Raise -Xmx[[, and the container's limit of {container.limit} with it]], if the memory is there.
    - kind: investigate
      text: >-
        Open the heapdump*.phd or core*.dmp file from the same event in Eclipse Memory Analyzer, with
        IBM's DTFJ plug-in, and see what holds the memory.
  examples:
    match:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "Java heap space" received'
      - |
        1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "堆空间" received
        3STHSTTYPE     10:00:00:100000000 GMT j9mm.100 -   J9AllocateObject() returning NULL! 24 bytes requested
    reject:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "native memory exhausted" received'

- id: j9-array-too-large
  category: java-heap
  level: exact
  confidence: high
  when: {jvm.family: openj9, kind: out-of-memory, j9-oom-reason: array, format: [openj9-console, openj9-javacore]}
  title: The program asked for an array that is longer than any JVM allows[[, under {caller.symbol}]]
  culprit: '{caller.symbol}'
  group: array
  explanation: An array holds about two thousand million items at most, so a larger -Xmx does not help.
  evidence: [error.message]
  remedies:
    - {kind: fix, text: 'Stream or split the data[[ in {caller.symbol}]], or find why a buffer grows without end or a length is read wrongly.'}
  examples:
    match:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "Required array length 2147483639 + 9 is too large" received'
    reject:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "Java heap space" received'

- id: j9-thread-refused
  category: resource-limit
  level: decisive
  confidence:
    - {when: {error.message: {regex: 'errno 11\b'}}, value: high}
    - medium
  when: {kind: out-of-memory, j9-vm: true, j9-oom-reason: thread, not: {error.message: {regex: 'errno (?:12|8)\b'}}}
  title: The operating system refused to create another thread
  culprit: '{caller.symbol}'
  group: threads
  explanation: >-
    Despite its name, this OutOfMemoryError is not about the Java heap, and a larger -Xmx makes it
    worse. A limit on threads or processes was reached, or there was no room for one more stack.[[
    The JVM had {thread.count} threads.]][[ The user's limit is {limit.processes}.]]
  evidence: [error.message, thread.count, limit.processes]
  remedies:
    - kind: fix
      text:
        - when: {any: [{os: zos}, {error.message: {contains: errno2}}]}
          value: >-
            Decode errno2 with bpxmtext, and raise the limit that it names: MAXTHREADS,
            MAXTHREADTASKS, or the memory limit (MEMLIMIT, ulimit -M).
        - >-
          Raise the limit on the user's processes and threads (ulimit -u), and any pids limit of the
          container or service.
    - kind: fix
      text: Look in the javacore for a pool that keeps starting threads, and bound it.
  examples:
    match:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "Failed to create a thread: retVal -1073741830, errno 11" received'
      - 'java.lang.OutOfMemoryError: Failed to create a thread: retVal -1073741830, errno 132 (0x84), errno2 0xc112001e'
    reject:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "Failed to create a thread: retVal -1073741830, errno 12" received'

- id: j9-native-memory
  category: native-memory
  level: decisive
  confidence:
    - {when: {j9-oom-reason: other}, value: low}
    - {when: {j9-oom-reason: thread}, value: medium}
    - high
  when:
    kind: out-of-memory
    j9-vm: true
    any:
      - j9-oom-reason: [native, direct]
      - {j9-oom-reason: other, openj9.event: {exists: true}}
      - {j9-oom-reason: thread, error.message: {regex: 'errno (?:12|8)\b'}}
  title:
    - {when: {j9-oom-reason: direct}, value: The limit on direct buffer memory was reached}
    - {when: {j9-oom-reason: thread}, value: There was no native memory for another thread's stack}
    - {when: {j9-oom-reason: other}, value: 'An OutOfMemoryError was thrown: {error.message}'}
    - The JVM ran out of native memory[[ under {entry.symbol}]]
  group: '{j9-oom-reason}'
  explanation: >-
    The memory that ran out is outside the Java heap, so a larger -Xmx does not help.[[ The VM
    accounts for {openj9.memory.total}, with {openj9.memory.classes} for classes and
    {openj9.memory.threads} for threads.]][[ Direct buffers hold {openj9.memory.direct}.]]
  evidence: [error.message, openj9.memory.total, limit.address_space]
  remedies:
    - kind: fix
      when: {j9-oom-reason: direct}
      text: Release direct buffers sooner, or raise their limit.
      flags: ['-XX:MaxDirectMemorySize=SIZE']
      complete: false
    - kind: fix
      when: {jvm.bits: 32}
      text: Use a 64-bit JVM, or lower -Xmx to leave more of the address space.
    - kind: fix
      text: Raise the limit on address space (ulimit -v), which is {limit.address_space}.
    - kind: workaround
      when: {j9-oom-reason: native, j9-oom-in-malloc: false, not: [{jvm.bits: 32}, {options: [-Xnocompressedrefs]}]}
      text: >-
        Reserve room below 4 GB, where compressed references keep classes, threads and monitors. If
        that is too little, -Xnocompressedrefs lifts the constraint but makes objects larger.
      flags: [-Xmcrs512m]
    - kind: fix
      when: {j9-oom-in-malloc: true, j9-oom-reason: native}
      text: Release direct buffers and close zip streams sooner. If none leak, lower -Xmx or add memory, and check ulimit -v.
    - kind: investigate
      when: {j9-oom-reason: other}
      text: Read the exception's stack in the javacore. A library may have thrown it for a limit of its own.
    - kind: investigate
      text: >-
        Compare the NATIVEMEMINFO sections of two javacores to see what grows. It leaves out what
        native libraries allocate.
    - kind: workaround
      when: {openj9.release: {ge: '0.36', lt: '0.37'}}
      text: This release leaks in its OpenSSL cryptography. Use the slower Java implementation.
      flags: [-Djdk.nativeCrypto=false]
  examples:
    match:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "native memory exhausted" received'
      - 'java.lang.OutOfMemoryError: native memory exhausted'
    reject:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/OutOfMemoryError" "Java heap space" received'

- define: j9-deadlocked
  collect: openj9.deadlock.threads
  regex: '^(.+)'

- define: j9-locks
  collect: openj9.deadlock.locks
  regex: '^(.+)'

- advice: j9-order-locks
  remedies:
    - kind: fix
      text: >-
        Make every thread take these locks in the same order, or use tryLock with a time-out. Only a
        restart frees the threads that are stuck.

- id: j9-deadlock
  category: deadlock
  level: decisive
  confidence: high
  when: {jvm.family: openj9, kind: deadlock, not: {threads: {cycle: {ge: 2}}}}
  title: 'Threads are deadlocked[[ on {j9-locks}]]: {j9-deadlocked}'
  culprit: '{j9-locks|j9-deadlocked}'
  group: '{j9-locks|"threads"}'
  explanation: >-
    The JVM found a cycle of {openj9.deadlock.threads.count} threads, each waiting for a lock that the
    next one holds.[[ "{thread.name}" is stuck in {caller.symbol|entry.symbol}.]] The process is alive.
  evidence: [entry]
  remedies:
    - use: j9-order-locks
  examples:
    match:
      - |
        1LKDEADLOCK    Deadlock detected !!!
        2LKDEADLOCKTHR  Thread "reader" (0x0000000000021F00)
        4LKDEADLOCKOBJ      com/example/Account@0x00000000E0001000
        2LKDEADLOCKTHR  Thread "writer" (0x0000000000022F00)
    reject:
      - |
        1TISIGINFO     Dump Event "user" (00004000) received
        3LKMONOBJECT       com/example/Account@0x00000000E0001000: owner "writer"
        3LKWAITER            "reader" (J9VMThread:0x0000000000021F00)

- id: j9-also-deadlocked
  level: note
  when: {jvm.family: openj9, openj9.deadlock.threads: {exists: true}, not: {kind: deadlock}}
  title: 'These threads were deadlocked too: {j9-deadlocked}'
  remedies:
    - use: j9-order-locks
  examples:
    match:
      - |
        1TISIGINFO     Dump Event "gpf" (00002000) received
        2LKDEADLOCKTHR  Thread "reader" (0x0000000000021F00)
    reject:
      - |
        1TISIGINFO     Dump Event "user" (00004000) received
        2LKDEADLOCKTHR  Thread "reader" (0x0000000000021F00)

- id: j9-requested-dump
  category: no-crash
  confidence:
    - when: {openj9.event: [uncaught, systhrow]}
      value: medium
    - high
  when: {jvm.family: openj9, kind: dump, dump-requested: false, not: {openj9.event: [excessivegc, corruptcache]}}
  title:
    - when: {openj9.event: [user, user2]}
      value: 'No crash: a signal, such as kill -3 or Ctrl-Break, asked for this dump'
    - when: {openj9.event: request}
      value: 'No crash: this dump was requested[[ through {openj9.event_detail}]]'
    - when: {openj9.event: vmstop, openj9.event_detail: {regex: '^#0*(?<status>[0-9A-Fa-f]+)$'}}
      value: 'No crash: -Xdump wrote this dump as the JVM exited with status 0x{status}'
    - 'No crash: -Xdump wrote this dump on the event "{openj9.event}"[[ for {openj9.event_detail}]]'
  group: '{openj9.event}'
  explanation:
    - when: {format: openj9-javacore, report.cut: false, thread.count: {exists: true}}
      value: It is a snapshot of a JVM with {thread.count} threads. The JVM found no deadlock among them.
    - It is a snapshot, not the report of a fault.
  evidence: [openj9.event]
  remedies:
    - kind: investigate
      when: {openj9.event: [user, user2, request]}
      text: To study a hang, take three javacores some seconds apart, and give jcoroner the whole files.
    - kind: investigate
      text: 'The exception was {openj9.event_detail}: {error.message}.'
  examples:
    match:
      - '1TISIGINFO     Dump Event "user" (00004000) received'
      - '1TISIGINFO     Dump Requested By User (00100000) Through com.ibm.jvm.Dump.JavaDump'
    reject:
      - '1TISIGINFO     Dump Event "abort" (00020000) received'

- id: j9-stack-overflow-dump
  category: stack-overflow
  level: exact
  confidence: high
  when: {jvm.family: openj9, kind: dump, openj9.event_detail: java/lang/StackOverflowError}
  title: A thread's stack overflowed[[ in {caller.symbol|entry.symbol}]]
  culprit: '{caller.symbol|entry.symbol}'
  explanation: -Xdump wrote this dump for a StackOverflowError, which does not itself end the process.
  evidence: [entry]
  remedies:
    - kind: fix
      when: {error.message: {contains: operating system}}
      text: Give each thread a larger native stack.
      flags: ['-Xmso{j9-larger-native-stack}']
    - kind: fix
      text: Look for endless recursion in the stack. If the depth is meant, raise -Xss.
  examples:
    match:
      - '1TISIGINFO     Dump Event "systhrow" (00040000) Detail "java/lang/StackOverflowError" received'
    reject:
      - '1TISIGINFO     Dump Event "throw" (00000010) Detail "java/io/IOException" received'
