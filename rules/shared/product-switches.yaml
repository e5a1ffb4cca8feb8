# Off switches and fallbacks that several products share.

# The libraries and functions at fault, as one text for a product to tell its parts by.
- define: blamed-code
  value: >-
    {frame.module|""} {frame.symbol|""} {library.module|""} {library.symbol|""} {entry.symbol|""}
    {caller.symbol|context.method.symbol|""}

# A banner alone, with a library of the system on top.
- define: caller-unknown
  when: {library: {exists: false}, entry: {exists: false}, context.method: {exists: false}, thread.owner: {exists: false}}

# gRPC's copy of Netty reads properties that have its own prefix.
- define: netty-prefix
  value:
    - {when: {blamed-code: {regex: 'io[._]grpc[._]netty[._]shaded'}}, value: io.grpc.netty.shaded.io.netty}
    - {when: {not: {blamed-code: {regex: 'liborg_apache_'}}}, value: io.netty}

- advice: netty-tls-off
  remedies:
    - kind: workaround
      text: Have Netty use the JDK's TLS, which is slower. Code that asks for SslProvider.OPENSSL must stop doing so.
      flags: ['-D{netty-prefix}.handler.ssl.noOpenSsl=true']

- advice: netty-transport-off
  when: {blamed-code: {regex: 'netty[_-]transport|netty\.(?:incubator\.)?channel\.(?:epoll|kqueue|unix|uring)\.'}}
  remedies:
    - kind: workaround
      text: Have Netty use NIO in place of its native transport. Code that insists on epoll or kqueue then fails.
      flags: ['-D{netty-prefix}.transport.noNative=true']

- advice: tomcat-native-off
  remedies:
    - kind: workaround
      text: >-
        Run Tomcat without its native library: use the NIO connector, not APR, and remove AprLifecycleListener from
        server.xml. TLS then comes from the JDK.

- advice: system-fips-off
  when: {not: [{os: [windows, macos]}, {jvm.family: openj9}]}
  remedies:
    # Never printed by `flags`, since it is a matter of policy.
    - kind: workaround
      text: >-
        If this is Red Hat's JDK on a host in FIPS mode, and policy allows, keep the JDK from using NSS. From JDK 25
        on, the property is redhat.crypto-policies.
      flags: [-Dcom.redhat.fips=false]
      complete: false

- advice: native-kerberos-off
  remedies:
    - kind: workaround
      text: Use the JDK's own Kerberos in place of the system's. It needs a keytab or ticket cache that it can read.
      flags: [-Dsun.security.jgss.native=false]

- advice: unknown-native-caller
  when: {caller-unknown: true}
  remedies:
    - kind: fix
      text:
        # A thread that copies for Unsafe counts as being in the JVM.
        - when: {frame.symbol: {regex: 'mem(?:cpy|move|set)'}, hs-banner-not-in-native: true}
          value: Check that no direct buffer, mapped file or other off-heap memory is freed while a thread still copies it.
        - when: {frame.symbol: {regex: 'mem(?:cpy|move|set|cmp)|str(?:n?len|n?cmp|n?cpy|chr|dup)'}}
          value: Check the buffers and strings that go to native code. One was null, freed, too short or not terminated.
    - use: native-usual-suspects
    - kind: fix
      when:
        not:
          - program.name: Minecraft
          - frame.symbol: {contains: [mem, str]}
          - signal: EXCEPTION_UNCAUGHT_CXX_EXCEPTION
          - frame.module: {glob: [msvcr*, vcruntime*]}
      text: Check that no object of a native library is used after close(), or by two threads at once.

- advice: allocator-off
  remedies:
    - kind: workaround
      when: {not: {any: [{frames: {product: LWJGL}}, {products: 'library: LWJGL'}, {os: windows}]}}
      text: If LD_PRELOAD names this allocator, run without it. A crash that stays is damage done by other code.
    # Windows preloads nothing, and LWJGL ships a DLL of this name.
    - {product: LWJGL, when: {any: [{frames: {product: LWJGL}}, {products: 'library: LWJGL'}, {frame.module: jemalloc.dll}]}}

- advice: javacpp-early-free
  when: {blamed-code: {regex: 'bytedeco|googlecode\.javac|jni(?:opencv|av|sw)'}}
  remedies:
    - kind: investigate
      when: {any: [{fault.kind: poisoned}, {blamed-code: {regex: '(?i)deallocat'}}]}
      text: >-
        Keep JavaCPP from freeing what the collector finds unreachable. If the crash stops, a Pointer was dropped
        while in use. Native memory leaks meanwhile.
      flags: [-Dorg.bytedeco.javacpp.nopointergc=true]

- advice: openmp-one-thread
  when: {frames: {module: {glob: [libomp.*, libiomp*, libgomp*, vcomp*]}, within: 8}}
  remedies:
    - kind: workaround
      text: Run OpenMP on one thread, which is slower.
      env: {OMP_NUM_THREADS: '1'}

- advice: netlib-in-java
  remedies:
    # https://github.com/luhenry/netlib
    - kind: workaround
      when: {blamed-code: {regex: 'dev[._]ludovic[._]netlib|libnetlib(?:blas|lapack|arpack)jni'}}
      text: Have dev.ludovic.netlib (3.1.0 or later) compute in Java, which is slower for large matrices.
      flags:
        - -Ddev.ludovic.netlib.blas.allowNative=false
        - -Ddev.ludovic.netlib.lapack.allowNative=false
        - -Ddev.ludovic.netlib.arpack.allowNative=false
    - kind: workaround
      when: {blamed-code: {regex: 'fommil|netlib-native'}}
      text: Have netlib-java compute in Java, which is slower for large matrices.
      flags:
        - -Dcom.github.fommil.netlib.BLAS=com.github.fommil.netlib.F2jBLAS
        - -Dcom.github.fommil.netlib.LAPACK=com.github.fommil.netlib.F2jLAPACK

- advice: elastic-profiler-off
  remedies:
    - kind: workaround
      text: Turn off Elastic APM's inferred spans, for which it runs async-profiler.
      env: {ELASTIC_APM_PROFILING_INFERRED_SPANS_ENABLED: 'false'}

- advice: skiko-in-software
  when:
    any:
      - library.origin: driver
      - blamed-code: {regex: '(?i)Redrawer|Direct3D|DirectContext|Metal|OpenGL|\bGr[A-Z]'}
      - {entry: {exists: false}, library.symbol: {exists: false}}
  remedies:
    - kind: workaround
      text: Have Compose and Skiko draw in software, which is slower.
      flags: [-Dskiko.renderApi=SOFTWARE]

# A toolkit that can do without the GPU's driver.
- advice: renderer-in-software
  remedies:
    - {use: skiko-in-software, when: {any: [{caller.product: Skiko}, {frames: {product: Skiko}}]}}
    - {product: OpenCV, when: {caller.product: OpenCV}}
    - kind: workaround
      when: {any: [{caller.product: JavaFX}, {thread.name: {glob: QuantumRenderer*}}]}
      text: Have JavaFX draw in software. It is slower and has no 3D.
      flags: [-Dprism.order=sw]
    - kind: workaround
      when: {any: [{options: {glob: -Dsun.java2d.opengl=true}}, {thread.name: Java2D Queue Flusher}], not: {os: macos}}
      text: Have Java 2D draw without OpenGL. Drawing may get slower.
      flags: [-Dsun.java2d.opengl=false]
    - use: direct3d-off
      when:
        library.module: {glob: [igdumd*, igd9*, nvd3dum*, atiumd*, atiu9p*, amdxn*, VBoxDispD3D*, vm3dum*]}
        caller: {exists: false}

# Of Java's toolkits, only these two use Direct3D 9.
- advice: direct3d-off
  remedies:
    - kind: workaround
      text: Have Java 2D and JavaFX draw without Direct3D. Drawing may get slower.
      flags: [-Dsun.java2d.d3d=false, -Dprism.order=sw]

- advice: driver-behind-loader
  when: {library: {exists: false}}
  remedies:
    - kind: fix
      text: >-
        Update the graphics driver, to which this library passes its calls, or go back a version. Make such calls
        only while a context or device exists.

- advice: openal-other-backend
  when: {frames: {module: {glob: [libjack*, libpipewire*]}, within: 4}, not: {native-by-jdk: true}}
  remedies:
    - kind: workaround
      text: If the sound comes from OpenAL, as in LWJGL and Minecraft, have it use PulseAudio or ALSA.
      env: {ALSOFT_DRIVERS: 'pulse,alsa'}

- advice: gtk-input-method-off
  remedies:
    - kind: workaround
      text: Have GTK use its built-in input method. Composing Chinese, Japanese or Korean text stops working.
      env: {GTK_IM_MODULE: gtk-im-context-simple}

- advice: gtk-parts-off
  remedies:
    - {use: gtk-input-method-off, when: {frames: {symbol: {glob: '*gtk_im_*'}, within: 8}}}
    - kind: workaround
      when: {frames: {any: [{module: {glob: [libatk-*, libatspi*, libswt-atk*]}}, {symbol: {glob: '*_accessible_*'}}], within: 4}}
      text: Turn off GTK's bridge to screen readers.
      env: {NO_AT_BRIDGE: '1'}
    - kind: workaround
      when: {frame.module: {glob: libcairo*}, any: [{caller.product: SWT}, {caller-unknown: true}], jvm.major: {le: 8}}
      text: Have Eclipse or SWT (before 4.8) on GTK 2 draw without Cairo.
      flags: [-Dorg.eclipse.swt.internal.gtk.cairoGraphics=false]
    - kind: workaround
      when: {frames: {module: {glob: [liboxygen-gtk*, libmurrine*, libqtcurve*]}, within: 6}}
      text: Pick another GTK theme, such as Adwaita; this theme's engine is on the stack.

- advice: other-input-method
  remedies:
    - {kind: workaround, text: "Switch to the system's own keyboard or input method while this program runs."}

- advice: assistive-technology-off
  when: {not: {os: macos}}
  remedies:
    - kind: workaround
      text: Unless a screen reader needs it, comment out assistive_technologies in the JDK's and your own accessibility.properties.

- advice: winsock-provider-off
  remedies:
    - kind: workaround
      text: Uninstall {library.product}, then take its provider out of Winsock as an administrator and restart Windows.
      command: netsh winsock reset

- advice: font-suspect
  remedies:
    - kind: workaround
      when: {blamed-code: {contains: libfontconfig}}
      text: Rebuild fontconfig's caches, which may be damaged or of another version.
      command: fc-cache -r
    - kind: workaround
      when: {not: {blamed-code: {contains: [libfontconfig, libpng]}}}
      text: Look for a damaged font. Remove those that were installed last, or that the program or its document brings.
    - kind: fix
      when: {caller-unknown: true}
      text: >-
        Update the JDK and the system's font libraries, or go back on the one that changed last. Take other copies of them,
        such as Conda's, off LD_LIBRARY_PATH.

- advice: graphics-driver-complained
  place: first
  when:
    cause.rule: native-library
    caller-unknown: true
    section.context: {regex: '^(?:libEGL warning|libGL error|MESA-LOADER|MESA: error)\b'}
  remedies:
    - kind: fix
      text: Install or update the graphics driver (Mesa), which complained beside this crash. Drawing in software gets round it.
      env: {LIBGL_ALWAYS_SOFTWARE: '1'}

- advice: swig-owner-collected
  when: {blamed-code: {regex: '_SWIG_|[._]swig[._]'}}
  remedies:
    - kind: fix
      text: >-
        Keep a Java reference to each wrapper for as long as anything that came from it is used. SWIG frees the native
        object when its wrapper is collected.
