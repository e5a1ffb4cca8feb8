# Graphics drivers, injected code and window toolkits.

- define: native-overlays
  collect: products
  regex: '^overlay: (.*)'

- define: native-gl-call
  when:
    caller.symbol: {regex: '\.(?:n|dispatch_)?(?:gl|cl|vk)[A-Z]\w+$'}

- id: gpu-driver
  category: native-library
  confidence: high
  when:
    any: [{library.origin: driver}, {native-gl-call: true, library.origin: {exists: false}}]
    native-crash: true
  title:
    - {when: {library: {exists: true}}, value: '{native-name} crashed[[{native-from}]]'}
    - 'A graphics or compute call crashed[[ in {frame.module}]]: {native-call}'
  culprit: '{native-culprit}'
  group: '{library.product|library.module|"driver"} {native-call|""}'
  explanation:
    - when: {native-gl-call: true, fault.kind: ['null', near-null]}
      value: >-
        The driver used a null pointer while serving the call. Drivers trust their arguments, so this
        is more often a missing buffer or context than a driver bug.
    - >-
      The fault is in the GPU driver, not in the JVM. Either the driver has a bug, or it was given a
      freed or short buffer, or was called without a current context.
  evidence: [frame, siginfo.address]
  remedies:
    - kind: fix
      when: {any: [{caller.symbol: {regex: 'gl(?:Multi)?Draw'}}, {frames: {symbol: {glob: glDraw*}}}]}
      text: >-
        [[In {application.symbol}, ]]make sure that each enabled vertex attribute and the indices have
        a bound buffer that is large enough for the draw call.
    - kind: fix
      when: {caller.symbol: {regex: 'gl(?:(?:Compressed)?Tex(?:ture)?(?:Sub)?Image|GetTexImage|ReadPixels)'}}
      text: >-
        [[In {application.symbol}, ]]make sure that the buffer holds width x height pixels of the format
        given (RGB is not RGBA), with rows padded to the pack or unpack alignment, which is 4 by default.
    - kind: fix
      when: {native-gl-call: true, fault.kind: ['null', near-null], not: {caller.symbol: {contains: Draw}}}
      text: >-
        [[In {application.symbol}, ]]make sure that this thread has a current context, and that the
        call's objects are bound and its pointers valid.
    - use: renderer-in-software
    # Only Apple silicon has these two drivers.
    - kind: fix
      when: {arch: x86_64, library.module: {glob: [AppleMetalOpenGLRenderer, AGXMetal*]}}
      text: Use a JDK and native libraries for arm64 (LWJGL has them from 3.3). This Intel JDK runs under Rosetta.
    - kind: fix
      text: >-
        Update the {library.product|"GPU driver"}, or go back a version if the crashes began with an
        update.[[ {library.advice}]]
    - product: '{library.product}'
    - kind: workaround
      when: {program.name: Minecraft}
      text: Run without shader packs and the mods that change rendering, then add them back one at a time, at their latest versions.
    - kind: workaround
      when: {java_frames: {symbol: {glob: [sun.java2d.d3d.*, sun.awt.windows.*]}, within: 3}}
      text: Have Java 2D draw without Direct3D. Drawing may get slower.
      flags: [-Dsun.java2d.d3d=false]
    - kind: workaround
      when: {java_frames: {symbol: {glob: sun.java2d.opengl.*}, within: 3}, not: {os: macos}}
      text: Have Java 2D draw without OpenGL. Drawing may get slower.
      flags: [-Dsun.java2d.opengl=false]
    - kind: workaround
      when: {caller.product: JavaFX}
      text: Have JavaFX draw in software. It is slower and has no 3D.
      flags: [-Dprism.order=sw]
    - kind: workaround
      text:
        - 'Turn off what hooks into the driver in this process: {native-overlays}.'
        - when: {os: windows, libraries: {exists: false}}
          value: Turn off game overlays, recorders and tuning tools. They hook into the driver; the whole log would name them.
    - kind: workaround
      when: {library.module: {glob: nvoglv*}}
      text: Turn off Threaded Optimization in the NVIDIA Control Panel.
    - {use: native-check-call, when: {caller: {exists: true}, not: {caller.symbol: {contains: Draw}}}}
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [atio6axx.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  org.lwjgl.opengl.GL11C.nglDrawElements()V+0
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libc.so.6+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  org.lwjgl.opengl.GL11.nglDrawArrays()V+0
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [RTSSHooks64.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [RTSSHooks64.dll+0x12a0]
        C  [nvoglv64.dll+0x12a0]

- id: injected-library
  category: native-library
  confidence: high
  when: {library.origin: [overlay, security], native-crash: true}
  title: 'The injected library {native-name} crashed[[{native-under}]]'
  culprit: '{native-name}'
  group: '{library.product}'
  explanation: >-
    This library belongs to neither the JDK nor the application. It is part of {library.product}, which
    loads into other programs.
  evidence: [frame]
  remedies:
    - product: '{library.product}'
    - kind: fix
      text: Update {library.product}, turn it off, or exclude Java from it.[[ {library.advice}]]
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [ASProxy64.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.nio.ch.Net.connect0()V+0
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, windows-amd64)
        # Problematic frame:
        # C  [ledger.dll+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [ledger.dll+0x12a0]
        C  [RTSSHooks64.dll+0x12a0]

- id: lwjgl2-on-macos
  category: native-library
  level: exact
  confidence: [{when: {any: [{library.product: LWJGL}, {caller.product: LWJGL}]}, value: high}, medium]
  when:
    os: macos
    native-crash: true
    frame.origin: os
    any:
      - frames: {symbol: {glob: ['*MacOSXOpenGLView*', '*MacOSXKeyableWindow*', '*lwjgl_opengl_MacOSX*']}}
      - caller.symbol: {glob: org.lwjgl.opengl.MacOSX*}
      # LWJGL 3 has a library of that name too, but opens its windows with GLFW.
      - thread.name: AppKit Thread
        library: {exists: false}
        products: 'library: LWJGL'
        not: {products: 'library: GLFW'}
    not: {library.origin: [driver, jdk]}
  title:
    - when: {any: [{library.product: LWJGL}, {caller.product: LWJGL}]}
      value: 'LWJGL 2 crashed in macOS code ({frame.module})[[{native-under}]]'
    - {when: {frames: {product: LWJGL}}, value: LWJGL 2 crashed in a call into AppKit}
    - '{frame.module} crashed on the AppKit thread, probably because of LWJGL 2'
  culprit: liblwjgl.dylib (LWJGL 2)
  explanation: >-
    AppKit may be used only from the main thread, and LWJGL 2 changes views and OpenGL contexts from
    others. Newer macOS releases stop on that, or free objects that are still in use.
  evidence: [frame]
  remedies:
    - kind: fix
      text: Move to LWJGL 3 (in libGDX, the lwjgl3 backend); LWJGL 2 is no longer maintained.
    - kind: workaround
      text: >-
        Run on an older JDK 8 build, or with an LWJGL 2 fork that is patched for current macOS.
        -XstartOnFirstThread is for LWJGL 3 and does not help here.
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [AppKit+0x12a0]  -[NSOpenGLContext setView:]+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  org.lwjgl.opengl.MacOSXContextImplementation.setView()V+0
    reject:
      - |
        #  SIGILL (0x4) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [AppKit+0x12a0]  -[NSWindow init]+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [AppKit+0x12a0]  -[NSWindow init]+0x20
        C  [libglfw.dylib+0x12a0]  glfwCreateWindow+0x20

- id: appkit-off-main-thread
  category: native-library
  confidence: [{when: {library: {exists: true}}, value: high}, medium]
  when:
    os: macos
    thread.kind: java
    signal: [SIGILL, SIGTRAP, SIGABRT]
    frames: {product: AppKit, within: 6}
    frame.origin: os
    native-by-jdk: false
    not: [{thread.name: AppKit Thread}, {thread.name: main, options: -XstartOnFirstThread}, {caller.product: JavaFX}]
  title:
    - {when: {library: {exists: false}, caller: {exists: false}}, value: 'Native code called AppKit off the main thread[[, in {frame.symbol}]]'}
    - '{native-owner|"Native code"} called AppKit off the main thread[[{native-under}]]'
  culprit: '{native-culprit}'
  group: '{native-owner|"unknown"}'
  explanation: >-
    AppKit stopped the process on purpose. It does so when windows or events are handled on any
    thread but the process's first, and Java's main thread is not that one by default.
  evidence: [frame, thread.name]
  remedies:
    - kind: fix
      when: {thread.name: main}
      text: Run main on the first thread. AWT and Swing cannot be used together with this.
      flags: [-XstartOnFirstThread]
    - kind: fix
      when: {frames: {symbol: {contains: NSOpenGLContext}, within: 6}, not: {frames: {module: {glob: libglfw*}}}}
      text: >-
        LWJGL 2 (Minecraft up to 1.12) and JOGL 2.3 make this call, which macOS lets pass only in an older java. Move to
        LWJGL 3 or JOGL 2.4, or run the program on an old Java 8 such as 8u242.
    - kind: fix
      text: Make all window and event calls from the first thread.
  examples:
    match:
      - |
        #  SIGILL (0x4) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [AppKit+0x12a0]  -[NSWindow init]+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [AppKit+0x12a0]  -[NSWindow init]+0x20
        C  [libglfw.dylib+0x12a0]  glfwCreateWindow+0x20
    reject:
      - |
        #  SIGILL (0x4) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, bsd-amd64)
        # Problematic frame:
        # C  [AppKit+0x12a0]  -[NSApplication _crashOnException:]+0x20
        Current thread (0x7f3a54009800):  JavaThread "AppKit Thread" [_thread_in_native, id=42]

- id: swt-browser
  category: native-library
  confidence: high
  when: {library.product: [WebKitGTK, XULRunner], native-crash: true}
  title: '{native-title}'
  culprit: '{native-name}'
  group: '{library.product}'
  explanation: >-
    The system's browser engine crashed inside the JVM. SWT embeds it for the Browser widget, which
    Eclipse uses for hovers and help, and each SWT release fits only some versions of it.
  remedies:
    - product: '{library.product}'
    - kind: fix
      text: Update Eclipse or SWT, and the system's {library.product}, to releases of about the same age.
    - kind: workaround
      when: {library.module: {glob: libwebkitgtk-1*}}
      text: On an old Eclipse with XULRunner installed, use that engine.
      flags: [-Dorg.eclipse.swt.browser.DefaultType=mozilla]
      complete: false
    - kind: workaround
      text: Turn off Javadoc hovers and use an external browser.
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libwebkit2gtk-4.0.so.37+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  org.eclipse.swt.internal.gtk3.GTK3.gtk_main_iteration_do()V+0
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libjfxwebkit.so+0x12a0]
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]

- define: native-two-gtks
  when: {all: [{libraries: {contains: /libgtk-x11-2.0}}, {libraries: {contains: /libgtk-3}}]}

- id: gtk-toolkit
  category: native-library
  confidence: [{when: {caller: {exists: true}}, value: high}, medium]
  when:
    suspect.product: [GTK, GLib]
    native-crash: true
    native-by-jdk: false
    not: {library: {not: {product: [SWT, JavaFX]}}}
  title: '{suspect.module} ({suspect.product}) crashed[[ in {native-function}]][[{native-from}]]'
  culprit: '{suspect.module}[[ under {library.product|caller.product}]]'
  group: '{suspect.product} {native-function|native-call|""}'
  explanation:
    - when: {native-two-gtks: true}
      value: GTK 2 and GTK 3 are both loaded. They export the same names, and cannot share a process.
    - >-
      The fault is in the desktop's GTK libraries. Most often the Java toolkit, the GTK version and the
      theme do not fit each other, or a widget was used after it was disposed of.
  evidence: [frame]
  remedies:
    - kind: fix
      text:
        - when: {native-two-gtks: true}
          value: 'Have all toolkits use one GTK: -Djdk.gtk.version=2 or 3 sets it for AWT and JavaFX, and SWT_GTK3=0 or 1 for SWT.'
        # The second GTK fails as it starts.
        - when: {libraries.count: 0, suspect.symbol: {glob: [gdk_display_open*, gdk_display_manager_*, gtk_init*]}}
          value: >-
            If the program mixes SWT, AWT and JavaFX, have them use one GTK: -Djdk.gtk.version=2 or 3 sets it for AWT
            and JavaFX, and SWT_GTK3=0 or 1 for SWT.
    - kind: workaround
      when: {suspect.symbol: gdk_window_get_screen}
      text: GTK 3.24.44 has a regression that crashes SWT here. Install ibus, or use another GTK release.
    - kind: workaround
      when: {frame.symbol: gtk_widget_realize, not: {caller.product: JavaFX}}
      text: If this is Eclipse or a program built on it, such as DBeaver, and it crashes as it starts, start it with -nosplash.
    - product: GTK
    - kind: fix
      text:
        - Update {library.product|caller.product} to a release that supports this GTK.
        - >-
          Update SWT, JavaFX or the JDK, whichever draws the windows, to a release that supports this GTK.
          Call it from its own thread only.
    - kind: workaround
      when:
        caller.product: JavaFX
        suspect.module: {glob: libg?k-3*}
        jvm.major: {le: 17}
        not: {libraries: {regex: 'j(?:ava)?fx.*[/-](?:2[1-9]|[3-9]\d)[.+/-].*libglass'}}
      text: Have JavaFX use GTK 2, which must be installed. JavaFX 21 and later cannot.
      flags: [-Djdk.gtk.version=2]
    - kind: workaround
      when: {caller.product: SWT, suspect.module: {glob: libg?k-3*}, jvm.major: {le: 8}}
      text: Have SWT use GTK 2, if it is old enough to support it.
      env: {SWT_GTK3: '0'}
    - kind: investigate
      text: Try the default theme (GTK_THEME=Adwaita), no bridge to screen readers (NO_AT_BRIDGE=1), and on Wayland GDK_BACKEND=x11, or wayland if it runs on X11 already.
  references:
    - url: https://github.com/dbeaver/dbeaver/issues/41998
      when: {frame.symbol: gtk_widget_realize}
    - url: https://github.com/eclipse-platform/eclipse.platform.swt/issues/1937
      when: {suspect.symbol: gdk_window_get_screen}
  examples:
    match:
      - |
        #  SIGBUS (0x7) at pc=0x00007f0000001000, pid=7, tid=9
        # Problematic frame:
        # C  [libgtk-3.so.0+0x1000]  gtk_widget_show+0x20
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libgdk-3.so.0+0x12a0]  gdk_window_get_screen+0x20
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # JRE version: OpenJDK Runtime Environment (11.0.20+8) (build 11.0.20+8)
        # Java VM: OpenJDK 64-Bit Server VM (mixed mode, compressed oops, linux-amd64)
        # Problematic frame:
        # C  [libgobject-2.0.so.0+0x12a0]  g_object_ref+0x20
        Current thread (0x7f3a54009800):  JavaThread "main" [_thread_in_native, id=42]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        C  [libgobject-2.0.so.0+0x12a0]  g_object_ref+0x20
        C  [libgstreamer-1.0.so.0+0x12a0]  gst_pad_push+0x20
