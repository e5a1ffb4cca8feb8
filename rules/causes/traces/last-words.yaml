# What to do about the last words of particular native libraries.

- advice: library-said-why
  place: first
  when: {cause.rule: library-gave-up}
  remedies:
    - {use: abort-lack-named, when: {not: {messages: script-heap-full}}}
    - {kind: fix, text: '{image-jni-stop}'}
    - kind: fix
      text:
        - when: {messages: object-used-after-end}
          value: >-
            A native object was used or freed after its end. Stop the threads that use it before closing it, at
            shutdown too, and load one allocator only.
        - when: {messages: imgui-assertion}
          value: Dear ImGui checks how it is called. Do what the assertion asks, as by calling each backend's newFrame first and pairing each begin with its end.
        - when: {messages: store-lock-failed}
          value: >-
            RocksDB and LevelDB print this for a lock in an object that was freed. Stop all users and background work, then close
            iterators, column families and the database, once each and before the JVM exits.
        - when: {error.message: {glob: The futex*}}
          value: >-
            Stop the threads that use a native object before closing it. If this comes at every start, use builds of the native
            libraries that are made for this C library and processor.
        - when: {error.message: {contains: FD_SETSIZE}}
          value: A library gave select() a descriptor above 1023. Update it to one that uses poll, or keep fewer files open.
        - when: {error.message: {glob: Unexpected error 9 on netlink*}}
          value: Find the native code that closes a file descriptor twice. It closed one that the C library had since opened to look up a host.
        - when: {error.message: {contains: longjmp causes}}
          value: If a library uses libcurl on several threads, have it set CURLOPT_NOSIGNAL. Its timeouts otherwise jump out of a signal handler.
        - when: {error.message: {contains: thread-local data}}
          value: The C library had no memory for a new thread's variables. Lower -Xmx, or raise ulimit -v and the memory limit.
        - when: {error.message: {contains: libgcc_s}}
          value: Install libgcc for this architecture. If it is there, the process had no memory or descriptors left to load it.
        - when: {error.message: {contains: GGML_ASSERT}}
          value: Use a model file of a format that this build of llama.cpp or whisper.cpp knows, and keep the prompt within the context and batch sizes.
        - when: {error.message: {regex: 'libprotobuf FATAL.*(?:version|already exists)'}}
          value: Two native libraries bring different copies of Protocol Buffers. Use builds that share one, or that hide their own.
        - when: {messages: fortran-stopped, abort-lack: {exists: false}}
          value: Correct the file or argument that the Fortran code refused. Its runtime ends the whole process, and Java cannot catch that.
        - when: {messages: script-heap-full}
          value: The heap of the embedded V8 engine is full, not Java's. Release its values after use, or raise V8's own heap limit.
        - when: {error.message: {contains: GPU process}}
          value: Pass --disable-gpu to the embedded Chromium, and check that its helper program is installed and may run.
        - when: {messages: chromium-stopped, error.message: {contains: sandbox}}
          value: >-
            The embedded Chromium cannot set up its sandbox here. Allow it user namespaces; or, if it shows only pages that you
            trust, pass it --no-sandbox (in a JetBrains IDE, -Dide.browser.jcef.sandbox.enable=false).
        - when: {error.message: {contains: Qt platform}}
          value: Install the libraries that Qt's platform plugin needs; QT_DEBUG_PLUGINS=1 names them. With no display, set QT_QPA_PLATFORM=offscreen.
        - when: {error.message: {contains: privacy-sensitive}}
          value: Add the usage description that macOS names to the Info.plist of the program that starts the JVM, or start it from one that has the permission.

- id: allocator-page-size
  category: platform
  level: decisive
  confidence: high
  refines: [native-memory-exhausted, java-heap-exhausted]
  when: {messages: allocator-page-size, kind: [library-error, out-of-memory]}
  title: jemalloc was built for smaller pages than this kernel uses
  culprit: jemalloc
  explanation: Its page size is fixed when it is built. Many ARM systems use pages of 16 or 64 KiB.
  remedies:
    - {kind: fix, text: 'Update the library that bundles jemalloc, or build it with --with-lg-page=16. If LD_PRELOAD names it, run without.'}
    - kind: workaround
      when: {java_frames: {symbol: {glob: org.lwjgl.*}, within: 4}}
      text: Have LWJGL use the system's allocator.
      flags: [-Dorg.lwjgl.system.allocator=system]
    - {kind: workaround, text: Boot a kernel with 4 KiB pages., command: getconf PAGESIZE}
  examples:
    match:
      - |
        <jemalloc>: Unsupported system page size
    reject:
      - |
        memory allocation of 4096 bytes failed

- id: rust-stack-overflow
  category: stack-overflow
  confidence: medium
  when: {messages: rust-stack-overflow}
  title: Rust code overflowed a thread's stack
  explanation: Rust's runtime reports this for the threads that it started itself, which -Xss does not reach.
  remedies:
    - {kind: workaround, text: Give Rust's threads larger stacks., env: {RUST_MIN_STACK: '16777216'}}
    - {kind: fix, text: 'If it overflows at any size, the recursion is endless. Update the library.'}
  examples:
    match:
      - |
        fatal runtime error: stack overflow
    reject:
      - |
        fatal runtime error: failed to initiate panic, error 5

- id: display-lost
  category: native-library
  confidence: medium
  when: {messages: display-lost, kind: library-error}
  title: 'The display server dropped the program: {error.message}'
  culprit: [{when: {error.message: {contains: Wayland}}, value: GTK on Wayland}, libX11]
  group: display
  explanation: GTK and Xlib end the process when their connection breaks, and leave no hs_err file.
  remedies:
    - kind: workaround
      when: {error.message: {contains: Wayland}}
      text: Have GTK use X11, through XWayland.
      env: {GDK_BACKEND: x11}
    - kind: fix
      when: {not: {error.message: {contains: Wayland}}}
      text: >-
        Keep the X server or the SSH session up for as long as the program runs. A program that needs no
        windows should run with -Djava.awt.headless=true.
    - {kind: fix, text: 'If the display stayed up, update the toolkit (SWT, JavaFX, LWJGL), and call it from its own thread only.'}
  examples:
    match:
      - |
        XIO:  fatal IO error 11 (Resource temporarily unavailable) on X server ":0"
    reject:
      - |
        X Error of failed request:  GLXBadFBConfig

- id: debug-agent-stopped
  category: jdk-library
  confidence: medium
  when: {messages: debug-agent-stopped, kind: library-error}
  title: 'The debug agent stopped the JVM: {error.message}'
  culprit: jdwp
  explanation: It ran on a thread that the JVM no longer knew, as happens while the JVM exits. The program is not at fault.
  remedies:
    - {kind: fix, text: 'Update the JDK, or run without the debugger (-agentlib:jdwp).'}
  examples:
    match:
      - |
        JDWP exit error AGENT_ERROR_NO_JNI_ENV(183):  [util.c:840]
    reject:
      - |
        ERROR: transport error 202: bind failed: Address already in use

- define: python-did-not-start
  when: {error.message: {regex: '(?i)encoding|codec|Py_Initialize|init_?(?:import_)?site|init_import|path config'}}

- id: embedded-python-gave-up
  category: native-library
  confidence: medium
  when: {messages: python-gave-up}
  title: 'Python ended the process: {error.message}'
  culprit: Python
  group: '{error.message}'
  explanation:
    - when: {python-did-not-start: true}
      value: Python did not find its standard library. Inside a JVM, as under Jep or jpy, it cannot tell the place from its own executable.
    - Python aborts when it finds its own state wrong, and takes with it a JVM that shares the process.
  remedies:
    - kind: fix
      when: {python-did-not-start: true}
      text: >-
        Set PYTHONHOME to the base installation of the Python that the bridge was built with, or unset a wrong one. It must
        not be a virtual environment or the executable; this command prints it.
      command: python3 -c 'import sys; print(sys.base_prefix)'
    - kind: fix
      when: {python-did-not-start: false}
      text:
        - when: {error.message: {regex: 'shutdown|finaliz'}}
          value: Python was exiting while a thread still called it. Stop the Java threads that call Python, or the JVM, before Python ends.
        - when: {error.message: {regex: '(?i)stack overflow|recurs'}}
          value: End the recursion in the Python code, or between it and Java.
        - >-
          Load one Python only, the one that the bridge and the extension modules were built for, and use each interpreter
          on the thread that made it.
  examples:
    match:
      - 'Fatal Python error: Failed to import encodings module'
      - 'Fatal Python error: PyThreadState_Get: no current thread'
    reject: ['Fatal Python error: Segmentation fault', 'it used to say Fatal Python error: no current thread']

- id: cudnn-part-absent
  category: missing-library
  confidence: medium
  when: {messages: cudnn-part-absent}
  title: cuDNN cannot load {error.message}
  culprit: '{error.message} (cuDNN)'
  explanation: cuDNN opens its other parts at their first use, by the system's search and not by java.library.path, and aborts if it cannot.
  remedies:
    - kind: fix
      text: >-
        Put the folder with {error.message}, and with all of the cuDNN and CUDA releases that the Java library was built for, on
        LD_LIBRARY_PATH (PATH on Windows), before any other copy.
  examples:
    match:
      - 'Could not load library libcudnn_cnn_infer.so.8. Error: libnvrtc.so: cannot open shared object file'
      - 'Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9}'
    reject: ['Could not load library libtiles.so. Falling back.']

- id: carbon-menus-refused
  category: platform
  level: exact
  confidence: medium
  when: {any: [{messages: carbon-menus-refused}, {os: macos, section.context: {contains: References to Carbon menus are disallowed}}]}
  title: AppKit stopped the program over a call to the old Carbon menus
  culprit: AppKit
  group: Carbon menus
  explanation: The check is in macOS. The call may come from the system's own menu code, or from an old window toolkit.
  remedies:
    - {kind: fix, text: Update macOS.}
    - {kind: fix, text: 'Update the JDK and any window toolkit, such as SWT or JavaFX, to releases made for this macOS.'}
  examples:
    match: ['References to Carbon menus are disallowed with AppKit menu system (see rdar://101002625).']
    reject: ['NSWindow should only be instantiated on the main thread!']
