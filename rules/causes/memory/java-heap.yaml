# The Java heap and Metaspace. native-memory.yaml defines memory-cause.

- define: heap-requested-abort
  value:
    - when: {format: hotspot}
      value: ' The JVM aborted because -XX:+CrashOnOutOfMemoryError asked it to; that is no JVM bug.'

- advice: heap-take-dump
  remedies:
    - kind: investigate
      text: If it fills up at any size, something leaks. The JVM wrote {context.heap_dump}; see what holds the most in it.
    - kind: investigate
      when: {context.heap_dump: {exists: false}}
      text: >-
        If it fills up at any size, something leaks. Take a heap dump at the next failure and see what
        holds the most; the file is as large as the heap.
      flags: ['-XX:+HeapDumpOnOutOfMemoryError']

- advice: memory-kafka-handshake
  when: {java_frames: {within: 10, symbol: {glob: org.apache.kafka.common.network.NetworkReceive.read*}}}
  remedies:
    - kind: fix
      text: >-
        First check that both ends agree on TLS (security.protocol, and the listener's port). Kafka takes the other side's
        handshake for the size of a huge message.

- define: heap-error-is-foreign
  when: {error.message: {regex: '^(?!.*(?:(?i)heap|GC overhead|Gradle daemon))'}}

# Gradle's "JVM memory" stands for either, and one build can exhaust both.
- define: heap-or-classes
  when:
    any:
      - error.message: 'Gradle daemon: memory'
      - {messages: gradle-daemon-memory, section.console: {contains: Metaspace}}
      - {messages: [oom-in-main-handler, oom-in-handler], error.message: {exists: false}, thread.name: {glob: Daemon *}}

- id: java-heap-exhausted
  category: java-heap
  level: decisive
  confidence:
    - {when: {error.message: {regex: 'heap space|GC overhead'}, heap-or-classes: false}, value: high}
    - {when: {any: [{error.message: {exists: false}}, {heap-or-classes: true}]}, value: medium}
    - low
  when: {kind: out-of-memory, memory-cause: heap}
  title:
    - when: {error.message: {regex: '^(?!.*(?:heap space|GC overhead|Gradle daemon))'}}
      value: 'OutOfMemoryError: {error.message}'
    - {when: {heap-or-classes: true}, value: The Java heap or Metaspace ran out}
    - The Java heap ran out[[ at its limit of {heap.max}]]
  group: heap
  explanation:
    - when: {error.message: {contains: GC overhead}}
      value: >-
        The heap was so full that the JVM spent nearly all its time collecting and freed almost
        nothing.[[{heap-requested-abort}]]
    - when: {messages: [oom-in-main-handler, oom-in-handler], error.message: {exists: false}}
      value: The JVM could not even print the error. That is most often the heap, and otherwise Metaspace at its -XX:MaxMetaspaceSize.
    - when: {error.message: {regex: '^(?!.*(?:heap space|Gradle daemon))'}}
      value: The JVM does not use this text, so a library threw the error. It may be about the heap or about memory of its own.
    - >-
      The program needed more live data than the heap holds.[[ The allocation that failed, in
      {caller.symbol}, need not be what filled it.]][[{heap-requested-abort}]]
  evidence: [error.message, section.console]
  remedies:
    - kind: fix
      when: {heap-error-is-foreign: true}
      text:
        - when: {error.message: {glob: Out of stack space*}}
          value: Pop each MemoryStack frame, allocate large buffers elsewhere, or raise -Dorg.lwjgl.system.stackSize (in KiB).
        - when: {any: [{messages: spark-task-memory}, {error.message: {regex: '^Unable to acquire \d+ bytes'}}]}
          value: A Spark task outgrew its share of memory. Use more partitions (spark.sql.shuffle.partitions) or fewer cores to an executor, or raise spark.executor.memory.
        - when: {error.message: {contains: build and broadcast the table}}
          value: Raise spark.driver.memory, or do not broadcast the table (spark.sql.autoBroadcastJoinThreshold=-1).
        - Raise the limit that the message names, or release what it counts. A larger heap helps only if it means the heap.
    - use: memory-kafka-handshake
    - kind: fix
      when: {java_frames: {within: 2, symbol: {regex: 'thrift\..*\.(?:receiveSaslMessage|readStringBody|readFrame)$'}}}
      text: >-
        First check that both ends agree on the transport (TLS, SASL, framing), and that nothing else talks to that port. Thrift takes
        foreign bytes for the size of a huge message.
    - kind: fix
      when: {error.message: {contains: heap space}, section.context: {contains: Retried waiting for GCLocker too often}}
      text: >-
        The heap need not be full: native code held off the collector, and the allocation gave up. Have it try
        more often. From JDK 22, G1 does not wait in this way.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:GCLockerRetryAllocationCount=100']
    - kind: fix
      when: {section.context: {regex: 'Picked up (?<variable>_JAVA_OPTIONS): .*(?<cap>-Xmx\w+)'}}
      text: Raise or remove {cap} in the environment variable {variable}, which overrides any -Xmx on the command line.
    - kind: fix
      text: Give it a larger heap[[; the machine has {host.memory}]].
      flags: ['-Xmx{proposed.larger_heap:option}']
    - kind: fix
      when: {heap.max: {exists: true}, proposed.larger_heap: {exists: false}}
      text: >-
        Hold less data at once, or move to a larger machine, container or 64-bit JVM. There is no room
        here to raise -Xmx above {heap.max}.
    - kind: fix
      when: {heap.max: {exists: false}}
      text:
        - {when: {program.name: {exists: true}}, value: Give it a larger heap.}
        - Give it a larger heap. Without -Xmx, it gets a quarter of the machine's or container's memory.
      flags: ['-Xmx<size>']
      complete: false
    - kind: fix
      when: {heap-or-classes: true}
      text: Raise the limit on Metaspace too, which -Xmx does not cover.
      flags: ['-XX:MaxMetaspaceSize=1g']
    - kind: fix
      text:
        - when: {java_frames: {within: 16, symbol: {regex: '^com\.mysql\..*\.read(?:SingleRowSet|AllResults)$|^org\.postgresql\..*\.receiveTuple'}}}
          value: >-
            The JDBC driver reads a query's whole result at once. Page the query, or set a fetch size, with useCursorFetch=true
            for MySQL and with autocommit off for PostgreSQL.
        - when: {java_frames: {symbol: {glob: org.apache.poi.xssf.usermodel.*}}}
          value: POI holds the whole workbook in memory. Write large ones with SXSSFWorkbook, and read them with XSSFReader.
        - when: {program.name: Spark driver, java_frames: {symbol: {regex: '\.(?:executeCollect|collectToPython)'}}}
          value: Bring fewer rows to the driver. collect, toPandas and broadcast joins all gather theirs there.
        - when: {program.name: Spark executor, heap-error-is-foreign: false}
          value: Make tasks smaller, with more partitions or fewer cores to an executor, and look for a key that has most of the rows.
    - use: heap-take-dump
    - kind: workaround
      when: {program.name: {exists: true}, heap-error-is-foreign: false}
      text: If the same work fitted before an update of the program or a plugin, go back on that update.
  examples:
    match:
      - |
        Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
            at java.base/java.util.Arrays.copyOf(Arrays.java:3537)
      - |
        #  Internal Error (debug.cpp:271), pid=9, tid=10
        #  fatal error: OutOfMemory encountered: Java heap space
      - '{"level":"ERROR","stack":"java.lang.OutOfMemoryError: Java heap space\n\tat a.B.c(B.java:1)"}'
      - '[ERROR] GC overhead limit exceeded -> [Help 1]'
      - 'Exception in thread "pool-1-thread-2" java.lang.OutOfMemoryError: Java heap space'
    reject:
      - 'java.lang.OutOfMemoryError: unable to create new native thread'
      - '    } catch (java.lang.OutOfMemoryError e) {'
      - 'assertThat(output).contains("java.lang.OutOfMemoryError: Java heap space");'
      - 'Picked up JAVA_TOOL_OPTIONS: -XX:+HeapDumpOnOutOfMemoryError'
      - 'RetryTest > retriesAfter java.lang.OutOfMemoryError PASSED'

- id: metaspace-exhausted
  category: java-heap
  level: decisive
  confidence: high
  when:
    kind: out-of-memory
    memory-cause: metaspace
    error.message: {regex: '(?<area>Metaspace|PermGen|Compressed class space|[Cc]lass space|Class Metadata)'}
  title: '{area} ran out[[ at its limit of {memory.limit}]]'
  group: classes
  explanation: >-
    The space for loaded classes is full. It is separate from the heap, so -Xmx does not
    help.[[{heap-requested-abort}]]
  remedies:
    - kind: fix
      text: Raise the limit.
      flags: ['{heap-class-option}={proposed.limit:option}']
    - {kind: fix, text: 'Raise {flink-names-setting}, from which Flink sets this limit.'}
    - kind: fix
      when: {memory.limit: {exists: false}, flink-names-setting: {exists: false}}
      text: Raise the limit, to this unless it was that high already.
      flags:
        - - {when: {area: Compressed class space}, value: '-XX:CompressedClassSpaceSize=2g'}
          - '{heap-class-option}=1g'
    - kind: investigate
      text: >-
        If it fills up at any size, class loaders leak, as with redeployments or generated classes.
        Count the classes of each loader.
      command: jcmd PID VM.classloader_stats
  examples:
    match:
      - 'Caused by: java.lang.OutOfMemoryError: Metaspace'
      - 'java.lang.OutOfMemoryError: PermGen space'
      - "* What went wrong:\nMetaspace"
      - "Execution failed for task ':app:lint'.\n> Could not run the check.\n   > Metaspace"
      - |
        #  Internal Error (debug.cpp:271), pid=9, tid=10
        #  fatal error: OutOfMemory encountered: Compressed class space
    reject:
      - |
        # There is insufficient memory for the Java Runtime Environment to continue.
        # Native memory allocation (mmap) failed to map 65536 bytes for Failed to commit metaspace.
      - "Memory pools:\nCode Cache\nMetaspace"

- define: heap-class-option
  value:
    - {when: {error.message: {contains: PermGen}}, value: '-XX:MaxPermSize'}
    - {when: {error.message: {contains: lass space}}, value: '-XX:CompressedClassSpaceSize'}
    - '-XX:MaxMetaspaceSize'

- id: array-too-large
  category: java-heap
  level: decisive
  confidence: high
  when: {kind: out-of-memory, memory-cause: array}
  title: An array or string outgrew Java's limit of about 2 billion elements[[ under {caller.symbol}]]
  culprit: '{caller.symbol}'
  explanation: No heap can hold such an array, so a larger -Xmx does not help.[[{heap-requested-abort}]]
  evidence: [error.message]
  remedies:
    - kind: fix
      text: >-
        Stream the data or split it[[ in {caller.symbol}]]. If it should be small, look for an endless
        loop or a corrupt length field.
  examples:
    match:
      - 'Exception in thread "main" java.lang.OutOfMemoryError: Requested array size exceeds VM limit'
      - |
        java.lang.OutOfMemoryError
            at java.io.ByteArrayOutputStream.hugeCapacity(ByteArrayOutputStream.java:123)
    reject:
      - |
        java.lang.OutOfMemoryError: Java heap space
            at java.io.ByteArrayOutputStream.grow(ByteArrayOutputStream.java:118)

# No heap ran out: like any refused option, this is the JVM's own doing.
- id: heap-size-refused
  category: vm-runtime
  level: exact
  confidence: high
  when: {kind: start-failure, messages: heap-size-refused, section.console: {regex: '(?:of VM:? |^(?!.*Error))(?<reason>.+)'}}
  title: 'The JVM refused its heap options: {reason}'
  culprit: [{when: {reason: {regex: '(?<option>-Xm[sx]\S*)'}}, value: '{option}'}, {when: {reason: {contains: Metaspace}}, value: '-XX:MaxMetaspaceSize'}, -Xms and -Xmx]
  group: heap options
  explanation: >-
    The sizes may come from the command line, a start script, JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS or
    _JAVA_OPTIONS.
  remedies:
    - kind: fix
      text:
        - {when: {reason: {contains: minimum and initial}}, value: 'Lower -XX:MinHeapSize, or raise -Xms and -XX:InitialHeapSize to it.'}
        - {when: {reason: {regex: 'larger value|Incompatible'}}, value: 'Lower -Xms or raise -Xmx, so that -Xms is not the larger.'}
        - when: {section.context: {contains: exceeds the maximum representable size}}
          value: Use a 64-bit JVM. A 32-bit one takes less than 4 GiB.
        - when: {reason: {regex: '^Invalid .*: -Xm[xs][kKmMgG]?$'}}
          value: The size is missing. Set the variable from which the start script takes it.
        # A 32-bit JVM would add a line, but users often leave that out.
        - when: {reason: {regex: '^Invalid .*: -Xm[xs][1-9]\d*[kKmMgG]$'}}
          value: >-
            The size looks well formed. Remove any blank or carriage return after it in the script or variable that sets it.
            From 4g up, also check that `java -version` says 64-Bit.
        - when: {reason: {regex: '^Invalid .*: -Xm[xs]\S+ +-'}}
          value: Several options came as one argument. Pass each separately, with no quotes around them; in a file of options, one to a line.
        - when: {reason: {contains: Invalid}}
          value: Write -Xmx and -Xms as a whole number and one letter, as in -Xmx4g. From 4g up, use a 64-bit JVM.
        - {when: {reason: {contains: Metaspace}}, value: 'Raise -XX:MaxMetaspaceSize, and give it a unit, as in 256m.'}
        - when: {reason: {glob: Too small*}, not: {section.context: {regex: '-Xm[sx]'}}}
          value: >-
            Set -Xmx and -Xms, with a unit, as in -Xmx512m. Either one lacks its unit and counts as bytes, or none is set and the
            JVM saw too little memory to choose them.
        - Raise -Xmx and -Xms, and give them a unit, as in -Xmx512m. A bare number means bytes.
  examples:
    match:
      - |
        Error occurred during initialization of VM
        Initial heap size set to a larger value than the maximum heap size
      - 'Invalid maximum heap size: -Xmx4gb'
    reject:
      - |
        Error occurred during initialization of VM
        Could not reserve enough space for object heap

- id: vm-failed-with-full-heap
  category: java-heap
  level: exact
  when:
    kind: internal-error
    thrown.heap: {gt: 0}
    error.message: {regex: '(?i)exception|OutOfMemory'}
  title: The JVM gave up when its own Java code failed, with the Java heap exhausted
  group: heap
  explanation: >-
    The JVM had thrown {thrown.heap} OutOfMemoryErrors for the heap, and then met an exception where it
    allows none. That exception was probably one more.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: Give it a larger heap.
      flags: ['-Xmx{proposed.larger_heap:option}']
    - kind: fix
      when: {proposed.larger_heap: {exists: false}}
      text: Hold less data at once, or find the memory for a larger -Xmx.
    - use: heap-take-dump
  examples:
    match:
      - |
        #  Internal Error (exceptions.cpp:427), pid=9, tid=10
        #  fatal error: ExceptionMark destructor expects no pending exceptions
        OutOfMemoryError java_heap_errors=12
        VM state: not at safepoint (normal execution)
    reject:
      - |
        #  Internal Error (exceptions.cpp:427), pid=9, tid=10
        #  fatal error: ExceptionMark destructor expects no pending exceptions
        VM state: not at safepoint (normal execution)

- id: earlier-memory-errors
  level: note
  when:
    kind: signal
    any: [{thrown.heap: {gt: 0}}, {thrown.metaspace: {gt: 0}}]
  title:
    - The Java heap had run out before the crash ({thrown.heap} OutOfMemoryErrors)
    - Metaspace had run out before the crash ({thrown.metaspace} OutOfMemoryErrors)
  explanation: JNI functions then return null, and native code that does not check for it crashes.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f12047fff5f, pid=9, tid=10
        OutOfMemoryError java_heap_errors=12
        VM state: not at safepoint (normal execution)
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f12047fff5f, pid=9, tid=10
        LinkageErrors=12
