# Bridges to native code, allocators, other languages, tools and servers.

- product: JNA
  origin: library
  modules: [libjnidispatch.*, jnidispatch.dll, jna*.tmp, jna*.dll]
  packages: [com.sun.jna]
  threads: [JNA Cleaner]
  advice: >-
    Check the Java declaration against the C one: argument types, structure layout and calling
    convention.
  remedies:
    - kind: fix
      when: {os: macos, arch: aarch64, frames: {symbol: {glob: ['*closure*', '*callback*']}, within: 6}}
      text: Update JNA to 5.11.0 or later, which fixes crashes in direct callbacks on Apple silicon.
    - kind: fix
      when: {library.product: JNA, any: [{native-loading: true}, {entry.symbol: {glob: com.sun.jna.Native.initIDs}}]}
      text: Have JNA load the native part from its own jar and not the system's, as it does by default from 5.0.0 on.
      flags: [-Djna.nosys=true]
    - kind: fix
      when: {blamed-code: {regex: 'com\.sun\.jna\.Native\.(?:free|[gs]et[A-Z]|read|write)'}}
      text: >-
        Keep each Memory, Structure and Callback in a field for as long as native code has its address. JNA
        frees one when it is collected.
- product: JNR
  origin: library
  modules: [jffi*, libjffi*]
  packages: [com.kenai.jffi, jnr]
  advice: Keep jffi, jnr-ffi and jnr-posix at versions that were released together.
  remedies:
    - kind: workaround
      when: {any: [{java_frames: {symbol: {glob: org.jruby.*}}}, {command: {contains: [jruby, logstash]}}]}
      text: Have JRuby do without native calls. Some file and process functions are then emulated or absent.
      flags: [-Djruby.native.enabled=false]
- product: JavaCPP
  origin: library
  modules: [libjnijavacpp*, jnijavacpp.dll]
  packages: [org.bytedeco, com.googlecode.javacpp]
  threads: [JavaCPP Deallocator]
  advice: Keep each Pointer reachable and open for as long as native code uses it.
  remedies: [{use: javacpp-early-free}]
- product: BridJ
  origin: library
  modules: [libbridj*, bridj.dll]
  packages: [org.bridj]
- product: jemalloc
  origin: library
  modules: [libjemalloc*, jemalloc*]
  remedies: [{use: allocator-off}]
- product: TCMalloc
  origin: library
  modules: [libtcmalloc*]
  remedies: [{use: allocator-off}]
- product: mimalloc
  origin: library
  modules: [libmimalloc*, mimalloc*]
  remedies: [{use: allocator-off}]
- product: oneTBB
  origin: library
  modules: [libtbb*, tbb*.dll]
- product: Tree-sitter
  origin: library
  modules: [libtree-sitter*, libjava-tree-sitter*, tree-sitter*]
- product: Hyperscan
  origin: library
  modules: [libhs.*, libjnihyperscan*]
  packages: [com.gliwka.hyperscan]
- product: Python
  origin: library
  modules: [libpython*, python*, Python]
  advice: Hold the GIL for each call, and use the Python version that the bridge was built for.
  remedies:
    - kind: fix
      when: {not: {blamed-code: {regex: '(?i)gil|ThreadState'}}}
      text: >-
        Update the bridge (such as JPype, Jep, PyJNIus or jpy) and the extension modules to builds for this very Python, or go back to
        the Python that they were built for.
- product: JPype
  origin: library
  modules: [_jpype*]
  packages: [org.jpype]
  remedies:
    - kind: fix
      when: {any: [{native-exiting: true}, {entry: {exists: false}, not: {frames: {symbol: {regex: 'Env_?::'}}}}]}
      text: Start the JVM once, and use no Java object after it has shut down or in a forked process.
- product: Jep
  origin: library
  modules: [libjep*, jep.dll, jep.cp*]
  packages: [jep]
  advice: Use an interpreter only on the thread that made it.
- product: PyJNIus
  origin: library
  modules: [jnius*]
  packages: [org.jnius]
- product: jpy
  origin: library
  modules: [jpy.*]
  packages: [org.jpy]
- product: R
  origin: library
  modules: [libR.*, R.dll, libjri.*, jri.dll, rJava.*]
  packages: [org.rosuda]
  advice: >-
    R is single-threaded: call it from one thread only.
- product: MATLAB
  origin: library
  modules: [libmw*, mcr.dll, mclmcr*, libmx.*, libut.*, libmex.*, jmi.dll, nativejava.dll]
  packages: [com.mathworks]
- product: .NET runtime
  origin: library
  modules: [clr.dll, coreclr.dll, libcoreclr.*, mscorwks.dll, clrjit.dll, jni4net*]
  packages: [net.sf.jni4net]
- product: V8
  origin: library
  modules: [libj2v8*, j2v8*, libjavet*, libv8*]
  packages: [com.eclipsesource.v8, com.caoccao.javet]
  advice: Use a runtime on one thread at a time, and none of its values after closing it.
- product: Lua
  origin: library
  modules: [liblua*, lua5*, libjnlua*, jnlua*]
  packages: [org.keplerproject.luajava, party.iroiro.luajava]
- product: SWI-Prolog
  origin: library
  modules: [libswipl*, libjpl.*, jpl.dll]
  packages: [org.jpl7]
- product: Wasmtime
  origin: library
  modules: [libwasmtime*, wasmtime*]
- product: Gradle native platform
  origin: library
  modules: [libnative-platform*, native-platform*, libgradle-fileevents*, gradle-fileevents*]
  threads: [File watcher server]
  packages: [net.rubygrapefruit.platform, org.gradle.fileevents]
  remedies:
    - kind: workaround
      when: {any: [{library.module: {glob: '*file*events*'}}, {thread.name: File watcher server}, {frame.symbol: {glob: '*Server::*'}}]}
      text: Turn off Gradle's file watching, with --no-watch-fs or org.gradle.vfs.watch=false in gradle.properties.
    - {kind: fix, text: 'Update Gradle, which bundles this library.'}
- product: Jansi
  origin: library
  modules: [libjansi*, jansi*]
  packages: [org.fusesource.jansi]
  remedies:
    - kind: workaround
      when: {any: [{native-loading: true}, {signal: SIGBUS}]}
      text: Have Jansi 2 unpack its library in a folder that no other process writes to.
      flags: [-Djansi.tmpdir=FOLDER]
      complete: false
    # https://github.com/fusesource/jansi/issues/282
    - kind: fix
      when: {blamed-code: {regex: 'CLibrary[._]init'}}
      text: Keep one version of Jansi on the class path; its classes have probably met the native library of another.
    - {product: JLine, when: {frames: {product: JLine}}}
    # AnsiConsole calls its library before it reads jansi.mode.
    - kind: workaround
      text: Have the program write its coloured output without Jansi (in Logback, set withJansi to false). Setting jansi.mode still loads it.
- product: JLine
  origin: library
  modules: [libjlinenative*, jlinenative*]
  packages: [org.jline]
  remedies:
    - kind: workaround
      when: {not: {os: windows}}
      text: Have JLine (3.24 or later) drive the terminal with stty, and not with native code.
      flags: [-Dorg.jline.terminal.provider=exec]
- product: Sigar
  origin: library
  modules: [libsigar*, sigar-*]
  packages: [org.hyperic.sigar]
  remedies:
    # No older JDK 8 is a sure way out: https://github.com/adoptium/adoptium-support/issues/22
    - kind: workaround
      text: Remove Sigar's native library, or take its folder off java.library.path; Cassandra and others run without Sigar.
    - {kind: fix, text: 'Replace Sigar, which is no longer maintained, by OSHI, or move to a release of the program that has.'}
- product: OSHI
  origin: library
  packages: [oshi]
  advice: Use the JNA and jna-platform versions that your OSHI release names.
- product: Java Service Wrapper
  origin: library
  modules: [libwrapper.*, libwrapper-*, wrapper.dll, wrapper-windows*]
  packages: [org.tanukisoftware.wrapper]
- product: JavaHL
  origin: library
  modules: [libsvnjavahl*, libsvn_*]
  packages: [org.apache.subversion.javahl]
- product: Android layoutlib
  origin: library
  modules: [layoutlib_jni*, libandroid_runtime*]
- product: Robolectric
  origin: library
  modules: [librobolectric-nativeruntime*, robolectric-nativeruntime*]
- product: Kotlin/Native
  origin: library
  modules: [libllvmstubs*, libclangstubs*]
- product: Lucene
  origin: library
  packages: [org.apache.lucene]
  advice: Do not close an IndexReader while a search uses it; SearcherManager counts its users.
  remedies:
    - kind: workaround
      text: Open the index with NIOFSDirectory in place of MMapDirectory. Use after close then throws an exception.
- product: Chronicle
  origin: library
  packages: [net.openhft]
  advice: Do not close a queue, map or Bytes while another thread uses it, or share an appender or tailer.
- product: Agrona
  origin: library
  packages: [org.agrona]
- product: Aeron
  origin: library
  packages: [io.aeron]
  advice: Stop the threads that use a publication, subscription or counter before closing the client.
- product: Kryo
  origin: library
  packages: [com.esotericsoftware.kryo, com.esotericsoftware.reflectasm]
  advice: A Kryo instance serves one thread, and its Unsafe streams trust the data that they read.
- product: Spark
  origin: library
  packages: [org.apache.spark]
  remedies:
    - kind: workaround
      when: {any: [{blamed-code: {regex: 'ColumnVector|[Vv]ectorized'}}, {java_frames: {class: {contains: ColumnVector}, within: 5}}]}
      text: Set spark.sql.parquet.enableVectorizedReader (or its ORC namesake) to false. Scans get slower.
    - kind: fix
      when: {blamed-code: {regex: 'Unsafe(?:Row|Array|Writer|Map)|UTF8String|unsafe\.Platform'}}
      text: >-
        Use connectors and plugins that are built for this very Spark. Its rows are read without checks, so one whose schema
        differs from the reader's leads to a wild address.
- product: Iceberg
  origin: library
  packages: [org.apache.iceberg]
  remedies:
    # https://github.com/logicalclocks/hopsworks-api/pull/1067
    - kind: workaround
      when: {blamed-code: {regex: 'arrow|[Vv]ectorized'}}
      text: Set the table's property read.parquet.vectorization.enabled to false. Scans get slower.
- product: Flink
  origin: library
  packages: [org.apache.flink]
- product: Cassandra
  origin: library
  packages: [org.apache.cassandra]
- product: Kafka
  origin: library
  packages: [kafka, org.apache.kafka]
- product: Hazelcast
  origin: library
  packages: [com.hazelcast]
- product: Ignite
  origin: library
  packages: [org.apache.ignite]
- product: Pinot
  origin: library
  packages: [org.apache.pinot]
- product: Druid
  origin: library
  packages: [org.apache.druid]
- product: QuestDB
  origin: library
  modules: [libquestdb*]
  packages: [io.questdb]
- product: MapDB
  origin: library
  packages: [org.mapdb]
  remedies:
    - {kind: workaround, text: 'Open the database without cleanerHackEnable() or fileMmapEnable(), so that no mapping is dropped while in use.'}
- product: iText
  origin: library
  packages: [com.itextpdf, com.lowagie]

- product: pty4j
  origin: library
  modules: [libpty.*, winpty.dll]
  packages: [com.pty4j]

- product: libgit2
  origin: library
  modules: [libgit2*, git2*.dll]

- product: JNotify
  origin: library
  modules: [libjnotify*, jnotify*.dll]
  packages: [net.contentobjects.jnotify]
  advice: The JDK's WatchService does the same job with no library.
