# Databases, their drivers, compression and data formats.

- product: RocksDB
  origin: library
  modules: [librocksdb*, rocksdb*.dll, libfrocksdb*, libforstjni*]
  packages: [org.rocksdb]
  symbols: ['rocksdb::*']
  advice: >-
    Close iterators, snapshots and column families before the database, and use none of them
    afterwards.
  remedies:
    - kind: fix
      when: {hs_illegal_instruction: true}
      text: Build RocksDB with PORTABLE=1; by default it is built for the processor that compiles it.
    - kind: fix
      when: {runs-on-musl: true, native-loading: true}
      text: Have rocksdbjni pick its build for musl, in case it takes the system for glibc.
      env: {ROCKSDB_MUSL_LIBC: 'true'}
    - kind: fix
      when: {native-in-finalizer: false, blamed-code: {regex: 'Comparator|Logger|Listener|CompactionFilter|Statistics|Cache|JniCallback'}}
      text: >-
        Keep the options and what they hold (cache, comparator, filter, logger, statistics) referenced and open
        until the database is closed.
- product: LevelDB
  origin: library
  modules: [libleveldb*, leveldbjni*]
  packages: [org.fusesource.leveldbjni]
  symbols: ['leveldb::*']
  advice: Close iterators before the database, and use neither afterwards.
  remedies:
    - kind: workaround
      when: {blamed-code: {regex: '(?i)leveldbjni'}}
      text: Use the Java port, org.iq80.leveldb, which has the same interface and needs no native code.
- product: LMDB
  origin: library
  modules: [liblmdb*, lmdbjava*, lmdbjni*]
  packages: [org.lmdbjava, org.fusesource.lmdbjni]
  symbols: [mdb_*]
  advice: Close cursors and transactions first and the environment last.
  remedies:
    - kind: investigate
      when: {options: -Dlmdbjava.disable.checks=true}
      text: Turn LmdbJava's checks back on, so that a closed cursor or transaction throws an exception.
      flags: [-Dlmdbjava.disable.checks=false]
    - kind: fix
      when: {blamed-code: {regex: '(?i)Unsafe|Buffer|memcpy|memmove'}}
      text: Copy keys and values before their transaction ends; until then they point into LMDB's own mapping.
- product: SQLite
  origin: library
  modules: [sqlite*, libsqlite*]
  packages: [org.sqlite, com.almworks.sqlite4java]
  symbols: [sqlite3*]
  advice: Give each thread its own connection, and do not close one that is in use.
  remedies:
    - kind: workaround
      when: {any: [{signal: SIGBUS, not: {os: macos}}, {native-loading: true}]}
      text: >-
        Give each process a folder of its own for sqlite-jdbc's library, on a local disk with room, and keep the
        database off network and shared mounts.
      flags: [-Dorg.sqlite.tmpdir=FOLDER]
      complete: false
- product: DuckDB
  origin: library
  modules: [libduckdb*, duckdb*]
  packages: [org.duckdb]
  symbols: ['duckdb::*']
  advice: Give each thread its own connection (duplicate()), and close results and appenders before it.
  remedies:
    - kind: fix
      when: {duckdb-engine-fault: true}
      text: >-
        Update duckdb_jdbc and its extensions, or go back a version. The fault is in the query engine, so rewording
        the query may avoid it.
- product: Berkeley DB
  origin: library
  modules: [libdb_java*, libdb-*]
  packages: [com.sleepycat.db]
- product: Realm
  origin: library
  modules: [librealm*, realm*.dll]
  packages: [io.realm]
- product: ObjectBox
  origin: library
  modules: [libobjectbox*, objectbox*]
  packages: [io.objectbox]
- product: FoundationDB
  origin: library
  modules: [libfdb_*, fdbjni*]
  packages: [com.apple.foundationdb]
- product: Oracle OCI driver
  origin: library
  modules: [libocijdbc*, ocijdbc*, libclntsh*, libnnz*, oci.dll, oraociei*, libociei*]
  packages: [oracle.jdbc]
  advice: >-
    The JDBC jar and the Oracle client must be of one version. The thin driver needs no native code.
  remedies:
    - kind: workaround
      when: {not: {library.module: {exists: false}, caller.symbol: {regex: '\.T4C'}}}
      text: Use the thin driver (a jdbc:oracle:thin URL in place of jdbc:oracle:oci), which is all Java.
- product: Db2 driver
  origin: library
  modules: [libdb2*, db2jcct2*, db2app*]
  packages: [com.ibm.db2]
  advice: Type 4 connectivity (a jdbc:db2://host:port URL) is all Java, and needs no Db2 client.
- product: SQL Server authentication
  origin: library
  modules: [sqljdbc_auth*, mssql-jdbc_auth*, ntlmauth.dll]
  advice: The DLL must be of the JDBC jar's version and the JVM's architecture.
- product: JDBC-ODBC bridge
  origin: library
  modules: [JdbcOdbc.dll, libJdbcOdbc.*]
  packages: [sun.jdbc.odbc]
  remedies:
    - kind: fix
      text: Use the database's own JDBC driver. The bridge runs the ODBC driver inside the JVM, and left the JDK in 8.
- product: Access ODBC driver
  origin: library
  modules: [odbcjt32.dll, msjet40.dll, ACEODBC.dll, ACECORE.dll]
  advice: The UCanAccess JDBC driver reads Access files with no native code.
- product: zstd-jni
  origin: library
  modules: [libzstd*, zstd-jni*]
  packages: [com.github.luben.zstd]
  advice: Close each stream once, and use it on one thread.
- product: Snappy
  origin: library
  modules: [libsnappy*, snappy*]
  packages: [org.xerial.snappy]
  advice: Do not pass it damaged data or a short output buffer; Snappy.isValidCompressedBuffer tests the first.
  remedies:
    - kind: workaround
      when: {blamed-code: {regex: 'snappy\.pure\.'}}
      text: Update snappy-java to 1.1.9.0 or later. This is its fallback in Java, which that release removed.
- product: LZ4
  origin: library
  modules: [liblz4*]
  packages: [net.jpountz]
  advice: The fast decompressor trusts its input; use the safe one for data that may be damaged.
  remedies:
    # https://github.com/yawkat/lz4-java
    - kind: fix
      when: {blamed-code: {regex: 'lz4-java|net[._]jpountz'}}
      text: >-
        Move to at.yawk.lz4:lz4-java, which continues org.lz4:lz4-java. Up to 1.8.0, bad input can make it access
        memory out of bounds (CVE-2025-12183).
    - kind: workaround
      text: Use LZ4Factory.safeInstance(), which is all Java and throws an exception on bad input. It is slower.
- product: Brotli4j
  origin: library
  modules: [brotli.dll, libbrotli.so, libbrotli.dylib]
  packages: [com.aayushatharva.brotli4j]
- product: 7-Zip-JBinding
  origin: library
  modules: [lib7-Zip-JBinding*]
  packages: [net.sf.sevenzipjbinding]
- product: ISA-L
  origin: library
  modules: [libisal*]
- product: Hadoop
  origin: library
  modules: [libhadoop*, hadoop.dll, libhdfs*, libnativetask*, libgplcompression*]
  packages: [org.apache.hadoop]
  symbols: [setTLSExceptionStrings, 'printExceptionAndFree*', 'hdfsBuilderConnect*', hdfsThreadDestructor]
  advice: The native library must come from the same Hadoop release as the jars.
  remedies:
    - kind: fix
      when: {frames: {symbol: {glob: 'printExceptionAndFree*'}, later: {symbol: getJNIEnv}}}
      text: >-
        libhdfs could not load Hadoop's classes. Set CLASSPATH to the output of `hadoop classpath --glob`, and use
        a JDK version that those jars support.
    - kind: workaround
      when: {blamed-code: {regex: '(?i)bzip2'}}
      text: Set io.compression.codec.bzip2.library to java-builtin.
    - kind: workaround
      when: {blamed-code: {regex: 'libhadoop|hadoop\.dll|NativeCrc32|Zlib|Openssl'}, not: [{os: windows}, {blamed-code: {regex: '(?i)snappy|lz4|zst'}}]}
      text: Take libhadoop off java.library.path. Checksums, zlib and encryption then fall back on Java.
- product: Arrow
  origin: library
  modules: [libarrow*, arrow_*, libgandiva*]
  packages: [org.apache.arrow]
  symbols: ['arrow::*']
  advice: Do not use a vector or buffer after its root, reader or allocator is closed.
  remedies:
    - kind: investigate
      when: {options: -Darrow.enable_unsafe_memory_access=true}
      text: Turn Arrow's bounds checks back on, so that a bad access throws an exception.
      flags: [-Darrow.enable_unsafe_memory_access=false]
- product: Gluten
  origin: library
  modules: [libgluten*, libvelox*]
  packages: [org.apache.gluten, io.glutenproject]
  remedies:
    - {kind: workaround, text: 'Set spark.gluten.enabled=false for this query, so that Spark runs it itself.'}
- product: DataFusion Comet
  origin: library
  modules: [libcomet*]
  packages: [org.apache.comet]
  remedies:
    - {kind: workaround, text: 'Set spark.comet.enabled=false for this query, so that Spark runs it itself.'}
- product: StarRocks
  origin: library
  modules: [starrocks_be]
  packages: [com.starrocks]
  symbols: ['starrocks::*']
- product: Apache Doris
  origin: library
  modules: [doris_be]
  packages: [org.apache.doris]
  symbols: ['doris::*']
- product: HDF5
  origin: library
  modules: [libhdf5*, hdf5*.dll, libjhdf*, jhdf*]
  packages: [hdf.hdf5lib, ncsa.hdf]
  advice: Most builds of HDF5 are not thread-safe; call it from one thread at a time.
- product: netCDF
  origin: library
  modules: [libnetcdf*, netcdf.dll]
  advice: The netCDF C library is not thread-safe; call it from one thread at a time.
- product: GDAL
  origin: library
  modules: [libgdal*, gdal*.dll, libogrjni*, ogrjni.dll, libproj.*, libgeos*]
  packages: [org.gdal]
  advice: Keep a dataset referenced while its bands, layers or features are in use.
