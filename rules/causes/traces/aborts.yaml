# Native code that ends the process on purpose. None of these leaves an hs_err file.

# Process 1 of a container is immune to SIGABRT, so there abort ends in a fault, which the JVM reports.
- define: abort-turned-fault
  when: {format: hotspot, kind: signal, frame.symbol: abort}

# A debugger's stack, copied without the line that names the signal.
- define: abort-bare-stack
  when: {format: backtrace, signal: {exists: false}, frame.role: abort}

- define: abort-overran-buffer
  when: {error.message: {glob: ['stack smashing detected*', 'buffer overflow detected*']}}

- id: abort-damaged-heap
  category: native-library
  confidence:
    - {when: {error.message: {exists: true}, not: {suspect.type: V}}, value: high}
    - medium
  when:
    all:
      - any:
          - {reporter: {exists: true}, any: [{signal: SIGABRT}, {abort-turned-fault: true}]}
          - abort-bare-stack: true
    trace.chained: false
    not: {kind: library-error}
    any:
      - {reporter: [glibc, malloc], any: [{error.file: {exists: false}}, {error.file: malloc.c}]}
      - {format: [ucx, backtrace], kind: [signal, crash], frames: {role: allocator, within: 10}}
  title:
    - when: {abort-overran-buffer: true}
      value: 'Native code overran a buffer[[ in {library.module}]]: {error.message}'
    - 'Native code damaged the C heap[[, as found under {library.module}]][[: {error.message}]]'
  culprit: '{trace-culprit}'
  group: '{library.product|library.module|error.message|"heap"}'
  explanation:
    - when: {abort-overran-buffer: true}
      value: A check that the compiler had added caught a write past the end of a buffer of fixed size, and aborted.
    - >-
      The C library found memory freed twice, used after it was freed, or written past its end, and
      aborted. The caller that met the damage, even the JVM, need not be the one that did it.
  evidence: [error.message, signal, suspect]
  remedies:
    - use: native-function-reading
    - kind: fix
      when: {abort-overran-buffer: true}
      text: >-
        Update {library.product|library.module|"the JNI libraries"}, and look for a path, name or other value that is longer than
        the native code expects; a shorter one gets round it.
    - product: '{native-product}'
    - kind: fix
      when: {library.product: RocksDB}
      text: Close RocksDB's objects once each and in order; iterators first, then column families, the database and its options.
    - kind: fix
      when: {reporter: open-mpi}
      text: With Open MPI's Java bindings, update to 3.0.0 or later; older ones let buffers in use be collected.
    - use: swig-owner-collected
    - kind: fix
      when: {abort-overran-buffer: false}
      text: >-
        Look for a native object that is closed twice, used after close, or given a wrong size, and
        update {library.product|library.module|"the JNI libraries"}.
    - kind: fix
      when: {error.message: {regex: 'invalid pointer|was not allocated'}, library: {product: {exists: false}, not: {origin: jdk}}}
      text: Have {library.module} free only what its own allocator gave it, and never a string or structure that Java or JNA owns.
    - kind: workaround
      when: {error.message: {regex: 'invalid pointer|was not allocated'}, library.product: {exists: false}}
      text: Run without any allocator that is preloaded, such as jemalloc or tcmalloc. One allocator cannot free another's blocks.
    - kind: fix
      when: {not: {library: {not: {origin: jdk}}}}
      text: If the program has no native libraries of its own, update the JDK and any agent.
    - use: check-jni
    - kind: investigate
      text: >-
        To find the first bad access, build the library with AddressSanitizer and run with
        ASAN_OPTIONS=handle_segv=0.
  examples:
    match:
      - |
        #0  0x00007f3a5c0412a0 in raise () from /lib64/libc.so.6
        #1  0x00007f3a5c0422a0 in abort () from /lib64/libc.so.6
        #2  0x00007f3a5c0432a0 in _int_free () from /lib64/libc.so.6
        #3  0x00007f3a5d0412a0 in Java_a_Ledger_close () from /srv/libledger.so
      - |
        java: malloc.c:2401: sysmalloc: Assertion `old_size == 0' failed.
      - 'free(): double free detected in tcache 2'
      - '*** buffer overflow detected ***: java terminated'
      - 'java(17,0x7000069d4000) malloc: *** error for object 0x7faf3c0ca200: pointer being freed was not allocated'
      - |
        free(): invalid pointer
        JVMDUMP039I Processing dump event "abort", detail "" at 2024/01/02 10:00:00 - please wait.
    reject: ['the fix avoids a double free or corruption (fasttop)', 'Pool.free(): invalid handle, ignoring it.']

# A library that aborts when the system refuses it something has no bug for an update to fix.
- define: abort-lack
  value:
    - when: {error.message: {regex: '(?i)(?:cuda|cublas|cudnn|\bhip|\bgpu).*(?:out.?of.?memory|alloc_failed|MemoryAllocation)'}}
      value: The GPU's memory is full. Use a smaller batch or model, free tensors after use, and stop other programs on that GPU.
    - when: {error.message: {regex: '(?i)driver version is insufficient|no kernel image|invalid device function|no CUDA-capable device'}}
      value: Use a build of the library for this GPU and for a CUDA release that the driver supports, or update the driver.
    - when: {error.message: {contains: Too many open files}}
      value: The process ran out of file descriptors. Raise ulimit -n, and look for files, sockets or watchers that are never closed.
    - when:
        any:
          - error.message: {regex: '(?i)(?:creat|spawn|start)\w* (?:\w+ ){0,2}thread.*Resource temporarily|thread (?:creation.*|constructor) failed|pthread_create.* failed'}
          - {trace.exception: {contains: system_error}, error.message: {contains: Resource temporarily unavailable}}
      value: The library could not start a thread. Give it fewer, or raise ulimit -u and the container's limit on processes.
    - when: {error.message: {regex: 'No space left on device|Disk quota exceeded'}}
      value: Free space on the disk that the library writes to, and in the temporary folder and /dev/shm.
    - when: {error.message: {regex: '(?i)out of memory|cannot allocate memory|failed to allocate \d'}}
      value: Memory outside the Java heap ran out. Give the library less to hold, lower -Xmx to leave it room, or raise the memory limit.
    - when: {error.message: {contains: Address already in use}}
      value: Free the port that the library listens on, or give it another.
    - when: {error.file: gtkiconhelper.c, error.message: {regex: 'Failed to load|not present in theme'}}
      value: >-
        GTK cannot load an icon. Install the Adwaita icons, gdk-pixbuf's loaders and shared-mime-info, or pick another icon theme,
        and unset GDK_PIXBUF_MODULE_FILE if a snap or another program set it.
    - when: {error.message: {regex: 'Settings schema .* (?:is not installed|does not contain)|No GSettings schemas'}}
      value: >-
        Install the package that has the GSettings schema, and keep its share folder in XDG_DATA_DIRS. Unset GSETTINGS_SCHEMA_DIR
        if a snap or another program set it.
    - when: {error.message: {regex: 'No such file or directory|Permission denied|Read-only file system'}, not: {error.file: signaler.cpp}}
      value: The library could not open a file or device. Correct its path or permissions, or the sandbox that hides it.

- define: abort-in-toolkit
  when: {error.file: {regex: '^(?:cairo-|pango|g[td]k\w+\.c$)'}}

- advice: abort-lack-named
  remedies: [{kind: fix, text: '{abort-lack}'}]

- id: abort-assertion
  category: native-library
  confidence: high
  when:
    any:
      - {format: [ucx, backtrace], kind: assertion}
      - {abort-turned-fault: true, reporter: glibc, error.file: {exists: true}}
    not: {error.file: malloc.c}
  title: 'A native check failed[[ in {trace-place}]][[ at {error.file}:{error.line}]][[: {error.message}]]'
  culprit:
    - '{trace-culprit}'
    - {when: {reporter: ucx}, value: '{error.file} (UCX)'}
    - '{error.file}'
  group: '{error.file}:{error.line}'
  explanation:
    - {when: {abort-lack: {exists: true}}, value: 'Native code did not get something that it needs, and aborted.'}
    - when: {reporter: ucx}
      value: UCX found itself in a state that it does not allow, and aborted. This is a bug in it or a misuse of it, and no conflict over signals.
    - Native code found itself in a state that it does not allow, and aborted. This is a bug in the library or a misuse of it.
  remedies:
    - use: abort-lack-named
    - kind: fix
      text:
        - when: {error.message: {contains: FIPS SELFTEST}}
          value: >-
            The host is in FIPS mode, and a copy of OpenSSL failed its check of itself, as a bundled one does. Use a build of the
            library that links to the system's OpenSSL, or a host without that mode.
        - when: {error.message: {regex: '^Assertion ''(?:__n < this->size|__pos <=? size|!this->empty)'}}
          value: >-
            A library read past the end of a C++ container, which this build checks and others let pass. Update it, or use its
            authors' own build in place of the distribution's.
        - when: {error.message: {contains: 'strcmp(locale'}}
          value: Set LC_ALL=C, which Tesseract 4.0 insists on, or update it to 4.1.0 or later.
        - when: {error.message: {contains: ':Error:Assert failed'}}
          value: Use traineddata files that are made for this version of Tesseract and its engine mode, and give each thread its own instance.
        - when: {error.file: signaler.cpp, error.message: {regex: 'Connection (?:reset|refused|timed out)|connection abort|Permission denied'}}
          value: >-
            On Windows, ZeroMQ's threads wake each other over a loopback connection, and something broke it. Exempt Java from the
            firewall, VPN or antivirus, and close each context before the program exits.
        - when: {error.file: [signaler.cpp, mailbox.cpp, fq.cpp, lb.cpp, pipe.cpp, socket_base.cpp], abort-lack: {exists: false}}
          value: If this is ZeroMQ, use each socket on one thread only, and not after it or its context is closed.
        - when:
            error.message: {regex: '^Assertion (?:failed: \(?|[`''])(?!false|FALSE)(?:[A-Za-z_][\w>.-]*|[^&|]+ != (?:NULL|nullptr|__null))(?:\)?$|'' failed)'}
            not: {any: [{reporter: ucx}, {error.file: {regex: '^(?:b2[A-Z]|cairo-|xcb_|pthread_)'}}]}
          value: >-
            The check probably met a null pointer or handle. Make sure that the object was created without error, and is not used
            after it is closed, on any thread.
    - kind: fix
      when: {error.message: {regex: 'inprogress|check_owner_thread'}}
      text: >-
        Use each UCX worker from one thread at a time, or create it with the thread mode
        UCS_THREAD_MODE_MULTI.
    - kind: fix
      when: {error.file: {glob: xcb_*}}
      text: Use Xlib from one thread only, or call XInitThreads before any other call to it.
    - kind: fix
      when: {any: [{error.file: {regex: '^(?:pthread_\w+|tpp)\.c$'}}, {error.message: {regex: 'pthread_mutex_(?:(?:un)?lock|destroy) ?\(.*== 0'}}]}
      text: >-
        The C library was given a mutex that had been freed or overwritten. Stop the threads that use a native
        object before closing it, at shutdown too.
    - kind: fix
      when: {error.file: {regex: '^b2[A-Z]'}}
      text:
        - when: {error.file: {regex: '^b2(?:Polygon|Chain)Shape'}}
          value: Give each Box2D polygon 3 to 8 vertices and an area above zero, and keep a shape's vertices apart, in metres and not pixels.
        - Do not create or destroy Box2D bodies during World.step, or use one that is destroyed. Give shapes a size above zero.
    - kind: fix
      when: {abort-in-toolkit: true}
      text:
        - when: {error.file: {glob: pango*}}
          value: >-
            Pango failed as it laid out a text. Update SWT, JavaFX or the JDK, whichever draws the windows, and the system's Pango;
            until then, avoid the characters or the font that bring it on.
        - >-
          Update SWT, JavaFX or the JDK, whichever draws the windows, to suit this system's GTK and Cairo, or go back on the one
          that changed last. Call it from its own thread only, and try the default theme (GTK_THEME=Adwaita).
    - kind: fix
      when: {error.file: mdb.c}
      text: >-
        Use each LMDB write transaction on one thread, open a database only once in a process, and keep it off network
        file systems. If it fails again on the same data, the file is damaged; restore or rebuild it.
    - {use: trace-report-upstream, when: {any: [{abort-in-toolkit: false, abort-lack: {exists: false}}, {library: {exists: true}}]}}
  examples:
    match:
      - "mdb.c:2100: Assertion 'rc == 0' failed in mdb_page_dirty()"
      - 'Too many open files (src/signaler.cpp:40)'
      - 'Assertion n > 0 failed at libavcodec/tiles.c:40'
      - 'n > 0:Error:Assert failed:in file tiles.cpp, line 40'
      - |
        java: src/tiles.c:40: tile_at: Assertion `n > 0' failed.
        #
        # A fatal error has been detected by the Java Runtime Environment:
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=1, tid=8
        # Problematic frame:
        # C  [libc.so.6+0x28898]  abort+0x178
      - "[n:7:0:9] ucp_worker.c:2990 Assertion `worker->inprogress++ == 0' failed"
      - 'Assertion failed: (x < width), function tile_at, file tiles.c, line 40.'
      - 'F0102 10:00:00.123456    71 tiles.cc:40] Check failed: x < width (9 vs. 8)'
      - 'Gtk:ERROR:../gtk/gtktiles.c:40:gtk_tile_at: assertion failed: (x < width)'
      - 'Fatal glibc error: tiles.c:40 (tile_at): assertion failed: x < width'
      - "java: tiles.c:40: tile_at: Assertion `x < width' failed."
    reject: ["Assertion `x < width' failed as expected", 'Assertion failed: n > 0 (tests/pipe_test.cpp:40)', 'Sending to the pipe (src/pipe.cpp:40)']

- id: abort-allocation-failed
  category: native-memory
  level: exact
  confidence: medium
  when: {any: [{trace.exception: ['std::bad_alloc', St9bad_alloc]}, {messages: rust-allocation-failed}]}
  title: 'Native code could not allocate memory ({trace.exception|error.message})[[ in {library.module}]]'
  culprit: '{trace-culprit}'
  explanation: >-
    Either the process ran out of memory outside the Java heap, or the code asked for an absurd
    size.
  remedies:
    - kind: fix
      text: Shrink the library's caches, lower -Xmx to leave it room, or raise the memory limit and ulimit -v.
    - kind: fix
      text:
        - when: {messages: rust-allocation-failed, error.message: {regex: '\d{13} bytes'}}
          value: No machine has that much, so the size is garbage. Check that the data is whole and of this version, and update the library.
        - >-
          If the process grows over time, close the library's objects after use; the collector does not see their size. If it
          fails at once with memory to spare, check its input and sizes, and update it.
  examples:
    match: ["terminate called after throwing an instance of 'std::bad_alloc'", memory allocation of 4096 bytes failed]
    reject: ["terminate called after throwing an instance of 'std::bad_cast'"]

- define: opencv-refused-mat
  when: {error.message: {regex: 'error: \(-215[:)]'}}
  value: >-
    OpenCV was given a Mat of the wrong size, type or number of channels. Most often it is empty, because a file, model or
    camera was not read; check the path, and test empty() first.

# The C++ runtime's own exceptions, whose words seldom tell a user what to change.
- advice: runtime-exception-reading
  remedies:
    - kind: fix
      when: {error.message: {contains: [_S_create_c_locale, '_byname failed to construct']}}
      text: Install the locale that LANG and the LC_ variables name, or use one that is always there.
      env: {LC_ALL: C}
    - kind: workaround
      when: {error.message: [stod, stof, stold]}
      text: A text was not a number. If this locale writes a decimal comma, use the C locale for numbers.
      env: {LC_NUMERIC: C}
      complete: false
    - kind: fix
      text:
        - when: {trace.exception: {contains: 'protobuf::FatalException'}, error.message: {regex: '(?i)database(?:_|\(\))->Add|version'}}
          value: Two native libraries bring different copies of Protocol Buffers. Use builds that share one, or that hide their own.
        - when: {error.message: {contains: driver shutting down}}
          value: The process was already exiting. Free GPU objects and stop their threads before that, and look above for an earlier error.
        - '{opencv-refused-mat}'
        - when: {error.message: {regex: '^(?:recursive_)?mutex lock failed'}}
          value: >-
            A lock was used after it had been destroyed, most often as the process exited. Close the library's objects and
            stop its threads before exiting.
        - when: {error.message: {regex: '^basic_string.*(?:null not valid|construction from null)'}}
          value: The library was given a null string. Look for a null argument, or an environment variable such as HOME that is not set.
        - when: {trace.exception: {contains: [length_error, bad_array_new_length]}}
          value: The library was asked for a negative or huge size. Check the sizes that it is given, and that its data files are whole and of its version.

- id: abort-uncaught-exception
  category: native-library
  # Without a library in view, an exception of Cocoa may as well be the JDK's own.
  confidence: [{when: {trace.exception: {glob: NS*}, not: {library: {not: {origin: jdk}}}}, value: medium}, high]
  when: {any: [{format: [ucx, backtrace], kind: native-exception}, {abort-turned-fault: true, trace.exception: {exists: true}}]}
  title:
    - 'Native code did not catch {trace.exception}[[ in {library.module}]][[: {error.message}]]'
    - 'C++ code called std::terminate[[ in {library.module}]][[ {error.message}]]'
  culprit: ['{library.module}[[ ({library.product})]]', '{trace.exception}']
  group: '{trace.exception|"none"} {library.product|library.module|""}'
  explanation: A native exception cannot pass through Java frames, so its runtime aborted the process.
  evidence: [trace.exception]
  remedies:
    - use: abort-lack-named
    - use: runtime-exception-reading
    - product: '{native-product}'
    - kind: fix
      text:
        - when: {trace.exception: {glob: NS*}, library: {exists: false}}
          value: Update the JDK and any window toolkit, such as JavaFX, SWT or LWJGL. They must be about as recent as macOS.
        - when: {library.product: {exists: true}}
          value: Update {library.product}, which should catch this exception, and avoid the condition that the message names.
        - when: {error.message: {contains: without an active exception}}
          value: >-
            A native object was destroyed while a thread still used it, most often as the process exited. Close
            the native library's objects before exiting, and update it.
        - when: {abort-lack: {exists: false}, not: {error.message: {contains: _S_create_c_locale}}}
          value: >-
            Remove the condition that the message names, and update the library. If it is yours, catch the
            exception in the JNI function and throw a Java one.
  examples:
    match:
      - 'libc++abi: terminating due to uncaught exception of type db::Closed: result is closed'
      - |
        terminate called after throwing an instance of 'std::runtime_error'
          what():  locale::facet::_S_create_c_locale name not valid
    reject: ['-- Looking for libc++abi: terminating search']

- id: abort-cocoa-main-thread
  category: native-library
  level: exact
  confidence: high
  when:
    any: [{reporter: [cocoa, macos]}, {messages: [first-thread-needed, cocoa-main-thread-alone]}]
    error.message: {regex: '(?i)main thread|FirstThread'}
    not: {thread.name: {glob: '*Java2D Queue Flusher'}}
  title: Cocoa was called off the main thread[[, by the thread "{thread.name}"]]
  culprit: '{library.module|"AppKit"}'
  group: main thread
  explanation: macOS allows windows and events only on the first thread, and java runs main() on another.
  remedies:
    - kind: fix
      when: {thread.name: {contains: AWT-EventQueue}}
      text: Make this call on AppKit's main thread, or update the library that makes it. -XstartOnFirstThread would hang AWT.
    - kind: fix
      when: {frames: {symbol: {glob: 'Java_jogamp_*'}}}
      text: Update JOGL, whose older releases make their windows off the main thread. -XstartOnFirstThread would hang AWT.
    - kind: fix
      when: {not: [{thread.name: {contains: AWT-EventQueue}}, {frames: {symbol: {glob: 'Java_jogamp_*'}}}]}
      text: >-
        Add this to the java command line, and make the window calls from main(). Leave it out for
        AWT, Swing and JavaFX, which take the first thread themselves.
      flags: [-XstartOnFirstThread]
    - kind: fix
      when: {not: [{thread.name: {contains: AWT-EventQueue}}, {frames: {symbol: {glob: 'Java_jogamp_*'}}}, {messages: first-thread-needed}]}
      text: >-
        If the program has that option already, or uses AWT, Swing or JavaFX, update the library that opens the window (such as
        JOGL or LWJGL 2) and the JDK. Older ones make calls that macOS no longer lets pass.
  examples:
    match:
      - "*** Terminating app due to uncaught exception 'NSInternalInconsistencyException', reason: 'NSWindow should only be instantiated on the main thread!'"
      - 'java.lang.IllegalStateException: GLFW may only be used on the main thread. Please run the JVM with -XstartOnFirstThread.'
    reject:
      - "*** Terminating app due to uncaught exception 'NSRangeException', reason: 'index 3 beyond bounds'"

- id: rust-panic
  category: native-library
  confidence: high
  when: {format: backtrace, kind: panic, not: {exit-signal-name: [SIGKILL, SIGTERM, SIGSEGV]}}
  title: 'Rust code panicked[[ in {suspect.symbol}]][[ at {error.file}:{error.line}]][[: {error.message}]]'
  culprit: '{suspect.symbol|error.file}'
  group: '{error.file|suspect.symbol}[[:{error.line}]]'
  explanation:
    - {when: {fatal: 'yes'}, value: 'The panic reached a JNI function, through which it cannot unwind, and aborted the process.'}
    - A panic that reaches a JNI function aborts the process. This log does not show whether this one was caught.
  remedies:
    - use: abort-lack-named
    - kind: fix
      text: >-
        Update the library, or avoid the input that the message names. If it is yours, wrap each JNI function in
        catch_unwind and throw a Java exception instead.
    - kind: investigate
      when: {trace_frames: {exists: false}}
      text: Have Rust print the panic's stack.
      env: {RUST_BACKTRACE: '1'}
  examples:
    match:
      - |
        thread '<unnamed>' (71) panicked at src/index.rs:40:9:
        index out of bounds
        thread caused non-unwinding panic. aborting.
    reject: ["thread 'tests::rejects_empty' panicked at src/index.rs:40:9:"]

- id: sanitizer-finding
  category: native-library
  confidence: high
  when: {reporter: sanitizer, kind: memory-error, not: {error.message: stack-overflow}}
  title: 'The sanitizer found {error.message}[[ in {trace-place}]]'
  culprit: '{trace-culprit}'
  explanation: The first stack in its report is the bad access; later ones show where the memory was allocated and freed.
  remedies:
    - {kind: fix, text: 'Correct that access[[ in {suspect.symbol}]].'}
  examples:
    match:
      - |
        ==71==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010 at pc 0x7f01 bp 0x7f02 sp 0x7f03
            #0 0x7f01 in tile_at /src/tiles.c:40
    reject: ['==71==ERROR: LeakSanitizer: detected memory leaks']

- id: abort-in-awt-object
  category: jdk-library
  level: exact
  confidence: high
  when: {trace.exception: {glob: NS*}, error.message: {regex: '[-+]\[(?<class>AWT\w+|NSApplicationAWT|CMenu\w*|CDr(?:opTarget|agSource)) '}}
  title: 'AWT raised {trace.exception} in {class}: {error.message}'
  culprit: '{class} (AWT)'
  group: '{class}'
  explanation: The class is part of the JDK's own code for macOS. The program cannot catch this exception.
  remedies:
    - {kind: fix, text: Update the JDK. Its window code must be about as recent as macOS.}
  examples:
    match: ["*** Terminating app due to uncaught exception 'NSInvalidArgumentException', reason: '-[AWTWindow tile]: unrecognized selector'"]
    reject: ["*** Terminating app due to uncaught exception 'NSInvalidArgumentException', reason: '-[TileView tile]: unrecognized selector'"]
