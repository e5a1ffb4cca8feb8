# Mistakes and bugs that are typical of particular libraries.

# Parsing, planning and running a query use none of the caller's handles.
- define: duckdb-engine-fault
  when: {suspect.symbol: {regex: 'duckdb::\w*(?:Binder|Optimizer|Physical|Executor|Scan|Reader|Function|Template)'}}

- define: native-store
  when: {duckdb-engine-fault: false}
  value:
    - when: {library.product: [RocksDB, LevelDB, LMDB, SQLite, DuckDB, Berkeley DB, zstd-jni]}
      value: '{library.product}'
    - when: {library: {exists: false}, entry: {exists: false}, context.method.product: [RocksDB, LevelDB, LMDB, SQLite, DuckDB, zstd-jni]}
      value: '{context.method.product}'
    - when: {library.product: {exists: false}, caller.product: [RocksDB, LevelDB, LMDB, SQLite, DuckDB, zstd-jni]}
      value: '{caller.product}'

- define: native-handle-in-use
  when:
    any:
      - native-misuse-shown: true
      - fault.kind: ['null', near-null, wild, non-canonical]
      - frame: {any: [{role: {exists: true}}, {module: {exists: false}}]}
      - blamed-code: {regex: '(?i)iter|cursor|txn|transaction|snapshot|ColumnFamily|_helper|close|dispose|[_.:](?:multi)?(?:get|put|write|seek|next|step)'}

- advice: native-close-in-order
  remedies:
    - kind: fix
      text: 'Stop all users before closing, at shutdown too.[[ {library.advice|caller.advice}]]'

- id: native-use-after-close
  category: native-library
  confidence: [{when: {signal: [SIGILL, EXCEPTION_ILLEGAL_INSTRUCTION]}, value: medium}, high]
  when: {native-crash: true, native-store: {exists: true}}
  title: '{native-title}'
  culprit: '{native-culprit}'
  group: '{native-group}'
  explanation:
    - when: {native-handle-in-use: true}
      value: >-
        The Java objects of {native-store} are thin handles on native memory. A crash like this most often
        means that one was used after close(), or was closed by one thread while another used it.
    - >-
      Either {native-store} has a bug, or one of its Java objects, which are thin handles on native memory,
      was used after close(). The input does not show which.
  evidence: [frame, siginfo.address]
  remedies:
    - kind: fix
      when: {native-store: RocksDB, frames: {symbol: {glob: 'rocksdb::Timer::*'}}}
      text: Update RocksDB. Crashes on its timer thread were fixed in 6.25.0 and 7.1.0.
    - {use: native-close-in-order, when: {native-handle-in-use: true}}
    - kind: fix
      text:
        key: '{native-store}'
        map:
          SQLite: Update sqlite-jdbc. Before 3.39.2.0, closing a statement and its connection at once could crash.
          zstd-jni: Update zstd-jni, and use its NoFinalizer streams, which cannot be freed twice.
    - product: '{native-store}'
    - {use: native-update, when: {not: {native-store: [SQLite, zstd-jni]}}}
    - use: native-close-in-order
    - use: native-copies
    - use: native-check-call
  references:
    - {url: 'https://github.com/facebook/rocksdb/issues/6886', when: {native-store: RocksDB, suspect.symbol: {contains: Iter}}}
    - {url: 'https://github.com/xerial/sqlite-jdbc/issues/680', when: {native-store: SQLite}}
    - {url: 'https://github.com/lmdbjava/lmdbjava/issues/185', when: {native-store: LMDB}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [librocksdbjni8841.so+0x12a0]  rocksdb::DBImpl::NewIterator+0x20
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libpthread.so.0+0x12a0]  pthread_mutex_lock+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  org.sqlite.core.NativeDB.finalize()V+0
    reject:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [liblmdb.so+0x12a0]  mdb_page_get+0x20
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a10002000

- id: native-agent
  category: native-library
  confidence: high
  when: {library.origin: agent, suspect.module: '{library.module}', native-fault: true}
  title: 'The agent {native-name} crashed[[ in {native-function}]]'
  culprit: '{native-name}'
  group: '{library.product} {native-function|""}'
  explanation: >-
    The fault is in the agent's own native code, not in the JVM or the application. Agents read the
    JVM's internals, so one that is older than the JDK can misread them.
  remedies:
    - product: '{library.product}'
    - kind: fix
      text:
        - when: {library.product: async-profiler, jvm.major: {ge: 23}}
          value: 'If it is up to date, go back to the last version that worked, or run without the agent.[[ {library.advice}]]'
        - >-
          Update {library.product} to a release that supports this JDK, go back to the last version that
          worked, or run without the agent.[[ {library.advice}]]
  references:
    - url: https://github.com/async-profiler/async-profiler/issues/923
      when: {library.product: [async-profiler, Datadog profiler], jvm.major: {ge: 23}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (23.0.1+11) (build 23.0.1+11)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [spark-41ac-libasyncProfiler.so.tmp+0x12a0]  NMethod::isNMethod+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (23.0.1+11) (build 23.0.1+11)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # V  [libjvm.so+0x12a0]  nmethod::is_unloading+0x20

- id: tcnative-macos-version-check
  category: native-library
  level: exact
  confidence: high
  when:
    library.product: Netty tcnative
    frame.symbol: {glob: __isPlatformOrVariantPlatformVersionAtLeast*}
  title: '{native-name} crashed while checking the macOS version'
  culprit: '{native-name}'
  group: macOS version check
  explanation: netty-tcnative 2.0.57 has a build defect that crashes it on macOS 10.15.
  remedies:
    - {kind: fix, text: Update netty-tcnative to a release after 2.0.57.}
    - kind: workaround
      text: Have Netty use the JDK's TLS, which is slower.
      flags: [-Dio.netty.handler.ssl.noOpenSsl=true]
  references:
    - url: https://github.com/netty/netty-tcnative/issues/771
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [libnetty_tcnative_osx_x86_64157.dylib+0x12a0]  __isPlatformOrVariantPlatformVersionAtLeast.cold.1+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [libnetty_tcnative_osx_x86_64157.dylib+0x12a0]  SSL_free+0x20

- id: lwjgl-no-context
  category: native-library
  level: exact
  confidence: high
  when:
    any:
      - {frame.product: LWJGL, entry.symbol: {regex: '^org\.lwjgl\.opengl(?:es)?\.\w+\.n?gl[A-Z]'}}
      # The system's own entry points read the thread's context without testing it.
      - {frame: {module: libGL.dylib, symbol: {glob: gl*}, symbol_offset: {lt: 0x40}}, caller.product: LWJGL}
    fault.kind: ['null', near-null]
  title: '{caller.symbol|entry.symbol} crashed in {frame.module}, probably with no OpenGL context on this thread'
  culprit: '{native-name}'
  group: '{application.symbol|"no context"}'
  explanation: >-
    LWJGL finds each OpenGL function in a table that belongs to the thread. The call used a null pointer
    before it reached the driver, so the table or this entry in it was not set up.
  evidence: [frame, siginfo.address, thread.name]
  remedies:
    - kind: fix
      text: >-
        Make the context current (glfwMakeContextCurrent) and then call GL.createCapabilities() [[on the thread "{thread.name}" ]]before
        {application.symbol|"the first OpenGL call"} runs. Make no OpenGL calls from other threads.
    - kind: fix
      text: Check that the context's version and profile have this function; a core profile lacks the old ones.
  references:
    - url: https://github.com/LWJGL/lwjgl3/issues/577
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [lwjgl_opengl.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "loader" [_thread_in_native, id=42]
        siginfo: ExceptionCode=0xc0000005, reading address 0x0000000000000a10
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  org.lwjgl.opengl.GL11.glClear(I)V+0
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [atio6axx.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "loader" [_thread_in_native, id=42]
        siginfo: ExceptionCode=0xc0000005, reading address 0x0000000000000a10
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  org.lwjgl.opengl.GL11.glClear(I)V+0
