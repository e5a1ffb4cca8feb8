# Libraries for networks and cryptography.

- product: SAP JCo
  origin: library
  modules: [libsapjco*, sapjco*, libsapnwrfc*, librfc*]
  packages: [com.sap.conn.jco]
  advice: The jar and the native library must come from one JCo download.
- product: IBM MQ
  origin: library
  modules: [libmqjbnd*, mqjbnd*, libmqm*]
  packages: [com.ibm.mq]
  advice: The client transport (TCP) is all Java; only the bindings transport loads this library.
- product: Netty tcnative
  origin: library
  modules: [libnetty_tcnative*, netty_tcnative*, libnetty-tcnative*,
            libio_grpc_netty_shaded_netty_tcnative*, io_grpc_netty_shaded_netty_tcnative*]
  packages: [io.netty.internal.tcnative, io.grpc.netty.shaded.io.netty.internal.tcnative]
  advice: Use the tcnative version that your Netty release names, or the JDK's TLS provider.
  remedies:
    - use: netty-tls-off
    - kind: fix
      when: {blamed-code: {regex: '(?i)free|destroy|finaliz'}}
      text: Release each SslContext and engine once, and only after the channels that use it have closed.
- product: Netty
  origin: library
  modules: [libnetty*, netty_*, libio_grpc_netty*, liborg_apache_*netty*]
  packages: [io.netty, io.grpc.netty.shaded]
  advice: Keep all Netty modules, the native ones too, at one version.
  remedies:
    - use: netty-transport-off
- product: Tomcat Native
  origin: library
  modules: [libtcnative*, tcnative*, libapr-1*]
  packages: [org.apache.tomcat.jni]
  remedies:
    - use: tomcat-native-off
- product: Conscrypt
  origin: library
  modules: [libconscrypt*, conscrypt*]
  packages: [org.conscrypt]
  remedies:
    - {kind: workaround, text: "Take Conscrypt out of the security providers, or off the class path, so that the JDK's TLS is used."}
- product: OpenSSL
  origin: library
  modules: [libssl.*, libssl-*, libcrypto.*, libcrypto-*, libeay32.dll, ssleay32.dll]
  advice: Check that the process loads one OpenSSL, of the version that its callers were built for.
  remedies:
    - kind: workaround
      when: {jvm.family: openj9, caller.product: {exists: false}}
      text: OpenJ9 uses OpenSSL for the JDK's cryptography. Have it use the Java implementation, which is slower.
      flags: [-Djdk.nativeCrypto=false]
    - {use: tomcat-native-off, when: {any: [{products: 'library: Tomcat Native'}, {caller.product: Tomcat Native}, {program.name: Tomcat}]}}
    - {use: netty-tls-off, when: {any: [{products: 'library: Netty tcnative'}, {caller.product: Netty tcnative}]}}
    - {product: '{caller.product}', when: {caller.product: [WildFly OpenSSL, Commons Crypto, Hadoop]}}
- product: WildFly OpenSSL
  origin: library
  modules: [libwfssl*, wfssl.dll]
  packages: [org.wildfly.openssl]
  remedies:
    - {kind: workaround, text: "Use the JDK's TLS: take wildfly-openssl off the class path, or out of the server's providers."}
- product: Amazon Corretto Crypto Provider
  origin: library
  modules: [libamazonCorrettoCryptoProvider*]
  packages: [com.amazon.corretto.crypto]
  remedies:
    - {kind: workaround, text: "Do not install this provider; the JDK's own then do the work, more slowly."}
- product: AWS CRT
  origin: library
  modules: [libaws-crt*, aws-crt*, AWSCRT_*]
  packages: [software.amazon.awssdk.crt]
  advice: Close CRT clients before the JVM exits. The SDK's Netty and Apache clients need no CRT.
- product: Commons Crypto
  origin: library
  modules: [libcommons-crypto*, commons-crypto*]
  packages: [org.apache.commons.crypto]
  advice: Each release fits only some versions of OpenSSL.
  remedies:
    # CryptoCipherFactory and CryptoRandomFactory in https://github.com/apache/commons-crypto
    - kind: workaround
      text: >-
        Have Commons Crypto use the JDK's cryptography. In the properties that it is given, set
        commons.crypto.cipher.classes to org.apache.commons.crypto.cipher.JceCipher, and
        commons.crypto.secure.random.classes to org.apache.commons.crypto.random.JavaCryptoRandom.
- product: NSS
  origin: library
  modules: [libnss3.*, libnssutil3.*, libsoftokn3.*, libfreebl*, libnspr4.*, libssl3.*,
            libnssadapter*]
  remedies: [{use: system-fips-off}]
- product: JSS
  origin: library
  modules: [libjss4.*, libjss.*]
  packages: [org.mozilla.jss]
- product: PKCS#11 provider
  origin: library
  modules: [libsofthsm*, opensc-pkcs11*, libCryptoki*, cryptoki.dll, eTPKCS11.dll, libcknfast*,
            libeToken*]
  advice: Use the vendor's latest library for the JVM's architecture, and do not log out or pull the token while it is in use.
- product: libsodium
  origin: library
  modules: [libsodium*]
  packages: [com.goterl.lazysodium]
- product: secp256k1
  origin: library
  modules: [libsecp256k1*]
- product: scrypt
  origin: library
  modules: [libscrypt*, scrypt*]
  packages: [com.lambdaworks]
- product: Argon2
  origin: library
  modules: [libargon2*, argon2*]
  packages: [de.mkammerer.argon2]
- product: curl
  origin: library
  modules: [libcurl*]
- product: ZeroMQ
  origin: library
  modules: [libzmq*, libjzmq*, jzmq.dll]
  packages: [org.zeromq]
  advice: Use a socket on one thread only.
- product: packet capture
  origin: library
  modules: [libpcap*, wpcap.dll, libjnetpcap*, jnetpcap*, libjpcap*, jpcap.dll]
  packages: [org.jnetpcap, org.pcap4j, jpcap]
  advice: Break the capture loop and wait for it before closing the handle. jNetPcap 1 and Jpcap are abandoned; Pcap4J replaces them.
  remedies:
    - kind: fix
      when: {blamed-code: {regex: 'pcap_(?:compile|parse|lex)|\bgen_[a-z]|[sS]etFilter|compileFilter'}}
      text: Compile filters on one thread at a time. Before libpcap 1.8, pcap_compile is not thread-safe.
- product: junixsocket
  origin: library
  modules: [libjunixsocket*]
  packages: [org.newsclub.net.unix]
- product: ActiveMQ Artemis
  origin: library
  modules: [libartemis-native*]
  packages: [org.apache.activemq.artemis]
  advice: The NIO journal type needs no native code.
- product: UCX
  origin: library
  modules: [libucs*, libucp*, libuct*, libucm*, libjucx*]
  packages: [org.openucx]
  symbols: [ucp_*, uct_*, ucs_*]
  advice: Load one UCX version in all processes, and respect each worker's thread mode.
- product: MPI
  origin: library
  modules: [libmpi*, libopen-pal*, libopen-rte*, mca_*, libpmix*, msmpi.dll]
  packages: [mpi]
- product: RDMA
  origin: library
  modules: [libibverbs*, librdmacm*, libmlx4*, libmlx5*, libfabric*, libdisni*]
- product: PSM
  origin: library
  modules: [libpsm*, libinfinipath*]

- product: libtorrent
  origin: library
  modules: [libjlibtorrent*, jlibtorrent*, libtorrent4j*]
  packages: [com.frostwire.jlibtorrent, org.libtorrent4j]
  advice: Copy what an alert holds before the listener returns, and use no handle after the session stops.

- product: TDLib
  origin: library
  modules: [libtdjni*, tdjni*]
  packages: [org.drinkless.tdlib, it.tdlight]
  advice: The Java classes and the native library must come from one build.
