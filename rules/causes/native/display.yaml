# Toolkits that cannot work with the display server.

- id: x11-call-on-wayland
  category: native-library
  level: exact
  confidence: medium
  when:
    signal: SIGSEGV
    not: {os: [windows, macos]}
    section.context: {contains: GDK_IS_X11_DISPLAY}
  title: 'GTK chose Wayland, and code that expects X11 crashed[[ in {frame.module}]]'
  culprit: '{frame.module|"libgdk"} (GTK on Wayland)'
  group: wayland
  explanation: The warning before the crash shows that a Wayland display was passed to an X11 function. JavaFX 11 does this.
  remedies:
    - {kind: workaround, text: Have GTK use X11., env: {GDK_BACKEND: x11}}
    - {kind: workaround, text: 'With JavaFX 11, use GTK 2.', flags: [-Djdk.gtk.version=2]}
    - {kind: fix, text: 'Update JavaFX (JDK-8210411), or the library that embeds it.'}
  references:
    - url: https://github.com/javafxports/openjdk-jfx/issues/175
  examples:
    match:
      - |
        (java:71): Gdk-CRITICAL **: 10:00:00.100: gdk_x11_display_set_window_scale: assertion 'GDK_IS_X11_DISPLAY (display)' failed
        #  SIGSEGV (0xb) at pc=0x00007f2ff528bbc5, pid=71, tid=72
        # Problematic frame:
        # C  [libX11.so.6+0x28bc5]
    reject:
      - |
        (java:71): Gtk-CRITICAL **: 10:00:00.100: gtk_widget_show: assertion 'GTK_IS_WIDGET (widget)' failed
        #  SIGSEGV (0xb) at pc=0x00007f2ff528bbc5, pid=71, tid=72
        # Problematic frame:
        # C  [libX11.so.6+0x28bc5]

- id: toolkit-fatal-error
  category: native-library
  confidence: medium
  when: {kind: library-error, messages: [glib-fatal, x11-fatal, x11-threads]}
  title: 'The window toolkit gave up: {error.message}'
  culprit: [{when: {messages: glib-fatal}, value: GTK}, libX11]
  explanation: GLib aborts after any ERROR message, and Xlib exits after an error that nothing handles. Neither leaves an hs_err file.
  remedies:
    - use: abort-lack-named
    - kind: fix
      when: {error.message: {contains: XInitThreads}}
      text: Use Xlib from one thread only, or call XInitThreads before any other call to it.
    - kind: fix
      when: {error.message: {contains: symbols detected}}
      text:
        - when: {error.message: {contains: libsoup}}
          value: >-
            WebKitGTK 4.0 uses libsoup 2, and 4.1 uses libsoup 3. Update SWT or whatever embeds the browser, and install the
            WebKitGTK that fits the system's other libraries, such as GStreamer's.
        - Load one major version of GTK only; choose it with -Djdk.gtk.version, or SWT_GTK3 for an old SWT.
    - kind: fix
      when: {error.message: {contains: GLX}}
      text: Install the graphics driver's OpenGL libraries, or ask for an older OpenGL.
    - kind: fix
      when: {abort-lack: {exists: false}, not: {error.message: {contains: symbols detected}}}
      text: Update the toolkit (SWT, JavaFX, LWJGL), and call it from its own thread only.
    - kind: workaround
      when: {section.context: {regex: 'The error was .(?:RenderBad|BadDrawable|BadPixmap|BadMatch|BadAlloc)'}}
      text: The refused request was for drawing. Have Java 2D and JavaFX draw in software, which is slower.
      flags: [-Dsun.java2d.xrender=false, -Dprism.order=sw]
  examples:
    match:
      - '(java:71): Gtk-ERROR **: GTK+ 2.x symbols detected. Using GTK+ 2.x and GTK+ 3 in the same process is not supported'
      - 'X Error of failed request:  GLXBadFBConfig'
      - '[xcb] Most likely this is a multi-threaded client and XInitThreads has not been called'
    reject: ['(java:71): Gtk-WARNING **: Theme parsing error']
