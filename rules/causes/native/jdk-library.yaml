# Crashes in the native libraries that come with the JDK.

- define: jdk-library-crash
  when:
    native-by-jdk: true
    any:
      - native-crash: true
      - native-jni-fault: true
      # The class library and the agents call all of the JVM, so only a toolkit is the likelier culprit.
      - {library.product: AWT, native-calls-unnamed-jvm-code: true}

- define: jdk-library-part
  value: '{library.product|entry.product|thread.owner.product}'

- advice: jdk-library-update
  remedies:
    - {use: update-for-bug}
    - kind: fix
      when: {bug.id: {exists: false}}
      text: "{hs_update_text} If it still crashes, try another vendor's build, and report it with this log."

- define: jdk-library-starting
  when: {library: {origin: jdk, symbol: {glob: [JNI_OnLoad*, '*_initIDs']}}, frame.module: '{library.module}'}

# The toolkits, codecs and agents have overruns of their own.
- define: jdk-library-met-damage
  when: {native-allocating: true, not: {jdk-library-part: [AWT, JDK fonts, JavaFX, JavaFX WebKit, JDWP debug agent]}}

- id: jdk-library
  category: jdk-library
  level: general
  confidence:
    - when:
        frame.module: '{library.module}'
        not: {library.product: [JDK zip, JDWP debug agent, JDK instrumentation, Graal compiler, Java class library, HotSpot]}
        any: [{entry: {exists: true}}, {thread.kind: {exists: true}}, {not: {library.product: [JavaFX, JavaFX WebKit]}}]
      value: high
    - medium
  when:
    jdk-library-crash: true
    not: {thread.kind: compiler}
  title:
    - '{native-jni-title}'
    - {when: {jdk-library-met-damage: true}, value: '{native-name} found the C heap already damaged[[{native-under}]]'}
    - when: {suspect.type: V}
      value: '{native-name} made a JNI call that crashed the JVM[[{native-under}]]'
    - '{native-title}'
  culprit: '{native-culprit}'
  group: '{native-group}'
  explanation:
    - '{native-jni-stop}'
    - when: {jdk-library-met-damage: true}
      value: The JDK only asked for memory. Any native code in the process may have overrun a block or freed one twice before that.
    - when: {any: [{jni_function: {exists: true}}, {suspect.type: V}]}
      value: >-
        Native code that comes with the JDK called the JVM with a null or stale reference, or on the
        wrong thread. The JVM's frames are the victim.
    - when: {jdk-library-part: JDK zip}
      value: >-
        The JDK's zlib code crashed. That usually means that an Inflater, Deflater or ZipFile was used
        by two threads or after it was closed, or that its buffer was freed.
    - when: {library: {exists: false}, entry: {exists: false}}
      value: >-
        The input has no stack, but this thread runs the JDK's own native code. The cause is a bug in that, or in a
        driver or hook that the system calls on it.[[ {native-address}]]
    - when: {frame.origin: os}
      value: >-
        The JDK's own native code made the failing call into {frame.module}. The cause is a bug in one
        of the two, or damage that other native code did earlier.[[ {native-address}]]
    - when: {jdk-library-starting: true}
      value: >-
        One of the JDK's libraries failed as it was set up. Most often it belongs to another JDK than the one that runs,
        or a JNI library that links to it loaded it out of turn.
    - >-
      The fault is in native code that comes with the JDK. That is a bug in it, unless it was given an object that
      another thread had closed, or met damage by other native code.[[ {native-address}]]
  evidence: [frame, siginfo.address]
  remedies:
    - kind: fix
      when: {jdk-library-met-damage: true}
      text: >-
        Update or leave out, in turn, the agents and the libraries that use native code or Unsafe, and look for a native buffer that is
        freed twice or overrun.
    - kind: fix
      when: {jdk-library-starting: true}
      text: >-
        Take every other JDK off PATH, the loader's library path and java.library.path, and link no JNI library to the
        JDK's own libraries by a fixed path.
    - kind: fix
      when: {jdk-library-part: JDK zip}
      text:
        - when: {entry.symbol: {contains: Buffer}}
          value: Do not free or unmap a direct buffer while it is summed or compressed, or use one stream on two threads[[; start at {caller.symbol}]].
        - Use each zip stream or file on one thread, and not after close() or end()[[; start at {caller.symbol}]].
    - kind: workaround
      when:
        os: windows
        any:
          - java_frames: {symbol: {glob: [sun.java2d.d3d.*, sun.awt.Win32GraphicsDevice.*]}, within: 4}
          - suspect.product: DirectX
      text: Have Java 2D draw without Direct3D. Drawing may get slower.
      flags: [-Dsun.java2d.d3d=false]
    - kind: workaround
      when: {os: macos, frames: {symbol: {glob: '*MTL*'}, within: 6}}
      text: Have Java 2D draw with OpenGL in place of Metal.
      flags: [-Dsun.java2d.metal=false]
    - kind: workaround
      when: {os: macos, jvm.major: {ge: 17}, frames: {symbol: {regex: '^(?:OGL|CGL|Java_sun_java2d_opengl_)'}, within: 6}}
      text: Have Java 2D draw with Metal in place of OpenGL.
      flags: [-Dsun.java2d.metal=true]
    - kind: workaround
      when: {frame.module: libsimdsort.so}
      text: Have Arrays.sort run as Java code, which is slower for arrays of numbers.
      flags: ['-XX:+UnlockDiagnosticVMOptions', '-XX:DisableIntrinsic=_arraySort,_arrayPartition']
    - kind: workaround
      when: {suspect.product: [GTK, GLib], jdk-library-part: AWT}
      text: Use a look and feel other than GTK.
      flags: [-Dswing.systemlaf=javax.swing.plaf.metal.MetalLookAndFeel]
    - kind: workaround
      when: {jdk-library-part: JDWP debug agent}
      text: Only the debugger's agent failed. Remove breakpoints and watches, or run without the debugger.
    - kind: workaround
      when: {any: [{java_frames: {symbol: {glob: sun.java2d.xr.*}, within: 4}}, {frame.symbol: {glob: Java_sun_java2d_xr_*}}, {frame.module: {glob: libXrender*}}]}
      text: Have Java 2D draw without XRender. Drawing may get slower.
      flags: [-Dsun.java2d.xrender=false]
    - kind: workaround
      when: {java_frames: {symbol: {glob: sun.java2d.opengl.*}, within: 4}, not: {os: macos}}
      text: Have Java 2D draw without OpenGL. Drawing may get slower.
      flags: [-Dsun.java2d.opengl=false]
    - product: '{jdk-library-part}'
    - use: javafx-workarounds
    - use: jdk-library-update
    - kind: fix
      when: {jdk-library-part: AWT, blamed-code: {regex: '\b(?:Any|Int|Byte|Ushort|ThreeByte|FourByte)\w+(?:Convert|Blit|Fill|SetSpans|SetRect|SetLine|XparOver|DrawGlyphList\w*)\b|java2d[._]loops'}}
      text: Java 2D was writing pixels. Use each image and Graphics on one thread at a time, and keep sizes and coordinates far below the limits of an int.
    - kind: fix
      when: {jdk-library-part: [JavaFX, JavaFX WebKit], bug.id: {exists: false}}
      text: Move to a current OpenJFX, which needs a newer JDK. The JavaFX of this one gets few fixes.
    - kind: workaround
      when: {jdk-library-part: AWT, os: windows, entry: {exists: false}, bug.id: {exists: false}, not: {thread.name: [Swing-Shell, main]}}
      text: Have Java 2D draw without Direct3D, and turn off overlays and other tools that hook into windows.
      flags: [-Dsun.java2d.d3d=false]
    - kind: investigate
      when: {library.module: {glob: '*j2pkcs11*'}}
      text: Update the PKCS#11 provider's library too.
    - kind: investigate
      when: {any: [{entry.symbol: {contains: lookupAllHostAddr}}, {frame.symbol: {glob: [gaih_inet*, getaddrinfo]}}]}
      text: >-
        Update the C library, check the modules in /etc/nsswitch.conf, and look for native code that
        calls setenv during a lookup.
    - {use: resolve-suspect, when: {suspect.origin: jdk, suspect.type: C}}
  references:
    - url: https://github.com/haikuports/haikuports/issues/4212
      summary: the Haiku port crashes on an interface without an IPv6 address
      when: {os: haiku, library.module: libnet.so}
  examples:
    match:
      - |
        # Problematic frame:
        # C  [libnet.so+0x4410]  JNI_OnLoad+0x40
      - |
        # Problematic frame:
        # C  [ntdll.dll+0x2b1c0]
        Current thread (0x000001c0aa10b000):  JavaThread "AWT-Windows" daemon [_thread_in_native, id=412]
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.9+11) (build 11.0.9+11)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [awt.dll+0x12a0]  AwtFrame::WmSize+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [ole32.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.awt.windows.WComponentPeer.addNativeDropTarget()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libzip.so+0x12a0]  deflate_slow+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  java.util.zip.Deflater.deflateBytes()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # V  [libjvm.dylib+0x12a0]
        Current thread is native thread
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.dylib+0x12a0]
        C  [libawt_lwawt.dylib+0x12a0]  -[CGLLayer blit]+0x20
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [nvd3dumx.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [nvd3dumx.dll+0x12a0]
        C  [awt.dll+0x12a0]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.java2d.d3d.D3DRenderQueue.flushBuffer()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libnetcdf.so+0x12a0]  nc_open+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]

- id: jdk-fonts
  category: jdk-library
  confidence: [{when: {library.product: JDK fonts}, value: high}, medium]
  when:
    native-crash: true
    any:
      - {native-by-jdk: true, any: [{jdk-library-part: JDK fonts}, {entry.product: JDK fonts}]}
      - {suspect.module: {glob: libharfbuzz.so*}, library: {exists: false}, caller: {exists: false}}
  title: '{native-title}'
  culprit: '{native-name|native-culprit}'
  group: '{native-function|native-call|"fonts"}'
  explanation:
    - when: {bug.id: JDK-8255790}
      value: >-
        The JDK crashed while shaping text. Some JDK builds bring a libharfbuzz of their own that
        clashes with the system's, often under the GTK look and feel.
    - >-
      The JDK crashed while reading or drawing a font. The usual causes are a damaged font, a
      temporary font file that was deleted while in use, and a bug in the font library.
  remedies:
    - use: jdk-library-update
    - kind: fix
      when: {not: {bug.id: JDK-8255790}}
      text: >-
        Keep cleaners out of java.io.tmpdir, where Font.createFont puts its copies, and remove any
        font that was installed just before the crashes began.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.10+9) (build 11.0.10+9)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libharfbuzz.so.0+0x12a0]  hb_font_funcs_destroy+0x20
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [freetype.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.font.FreetypeFontScaler.getGlyphImageNative()V+0
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libfreetype.so.6+0x12a0]  FT_Load_Glyph+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libfreetype.so.6+0x12a0]  FT_Load_Glyph+0x20
        C  [libskiko-linux-x64.so+0x12a0]

- id: java2d-queue-flusher
  category: jdk-library
  when:
    thread.name: {glob: '*Java2D Queue Flusher'}
    os: macos
    any: [{native-fault: true}, {reporter: macos}]
    not: {suspect.type: [V, J]}
  title: Java 2D's rendering thread crashed[[ in {library.module|suspect.module}]]
  culprit: '{native-name|"Java 2D"}'
  group: Java2D Queue Flusher
  explanation: >-
    On macOS this thread is known to crash when the displays change under it: a window moves to
    another monitor, the lid closes or the user is switched.
  remedies: [{use: jdk-library-update}]
  references:
    - url: https://github.com/corretto/corretto-8/pull/184
      summary: JDK-8146238, a crash when the lid closes or the user is switched
      when: {jvm.major: 8}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.7+10) (build 11.0.7+10)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [libawt_lwawt.dylib+0x12a0]  OGLSD_SetScratchSurface+0x20
        Current thread (0x7f3a54009800):  JavaThread "Java2D Queue Flusher" [_thread_in_native, id=42]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.7+10) (build 11.0.7+10)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [libawt_lwawt.dylib+0x12a0]  OGLSD_SetScratchSurface+0x20
        Current thread (0x7f3a54009800):  JavaThread "AppKit Thread" [_thread_in_native, id=42]

- id: awt-input-method
  category: jdk-library
  confidence: high
  when:
    entry.symbol: {glob: [sun.awt.X11.XlibWrapper.XFilterEvent, sun.awt.X11*InputMethod*]}
    jdk-library-crash: true
  title: AWT's X11 input method code crashed under {entry.symbol}
  culprit: libawt_xawt (AWT on X11)
  explanation: >-
    AWT was handling a message of the X input method. It is known to crash there when the input
    method server, such as IBus or Fcitx, stops or restarts.
  evidence: [frame]
  remedies:
    - use: jdk-library-update
    - kind: workaround
      text: Run without the input method server. You cannot then type through it in this program.
      env: {XMODIFIERS: '@im=none'}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # v  ~BufferBlob::jni_fast_GetLongField
        Current thread (0x7f3a54009800):  JavaThread "AWT-XAWT" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.awt.X11.XlibWrapper.XFilterEvent()V+0
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (8.0_202-b08) (build 1.8.0_202-b08)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libX11.so.6+0x12a0]  XNextEvent+0x20
        Current thread (0x7f3a54009800):  JavaThread "AWT-XAWT" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.awt.X11.XlibWrapper.XNextEvent()V+0

- id: jdk-module-image
  category: jdk-library
  when:
    library.product: JDK module image
    native-crash: true
  title: "{library.module} crashed while reading the JDK's lib/modules file"
  culprit: '{native-name}'
  group: lib/modules
  explanation:
    - when: {jvm.starting: true}
      value: >-
        The JVM had not finished starting. Either lib/modules is damaged, or there was too little
        memory left to map it.
    - >-
      The JVM maps lib/modules to load the JDK's classes. This happens when a thread still loads a
      class as the JVM exits, often under a debugger, or when the JDK is replaced while it runs.
  remedies:
    - kind: fix
      when: {jvm.starting: true}
      text: Free some memory and try again. If it fails each time, reinstall the JDK.
    - use: jdk-library-update
    - kind: fix
      text: Restart Java programs after each JDK update, and never copy a JDK over one that is in use.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libjimage.so+0x12a0]  ImageStrings::find+0x20
    reject:
      - |
        #  SIGBUS (0x7) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libjimage.so+0x12a0]  ImageStrings::find+0x20
        siginfo: si_signo: 7 (SIGBUS), si_code: 2 (BUS_ADRERR), si_addr: 0x00007f3a10002000
