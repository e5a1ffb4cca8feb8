# What the rules for native libraries share.

- define: native-jni-title
  value:
    - when: {jni_function.symbol: jni_FatalError}
      value: '{native-name|"Native code"} stopped the JVM on purpose with jni_FatalError[[{native-under}]]'
    - '{native-name|"Native code"} made a bad JNI call to {jni_function.symbol}[[{native-under}]]'

- define: native-jni-stop
  when: {jni_function.symbol: jni_FatalError}
  value: The library met an error that it could not handle. Its reason is on the console, after "FATAL ERROR".

- define: native-fault
  when:
    any:
      - signal: [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP]
      - signal: {glob: EXCEPTION_*}
      - {signal: {exists: false}, kind: [signal, crash]} # an excerpt
      - {error.code: {exists: true}, os: windows}
      - {kind: internal-error, thread.kind: java, thread.state: _thread_in_native, not: {suspect.type: V}}

# Newer JDKs blame the caller's frame for a jump to address 0.
- define: native-null-call
  when: {jvm.family: {exists: true}, any: [{pc: 0}, {frame: {type: C, address: 0}}]}

- define: java-frames-alone
  when:
    format: hotspot
    thread.kind: {exists: false}
    kind: crash
    # Where the native stack could not be walked, it starts at the native method too.
    any: [{frame: {exists: false}}, {frame: {type: j, symbol_offset: 0}, section.header: {exists: false}}]

# Such an excerpt, with what looks like a native method on top.
- define: native-method-alone
  when:
    java-frames-alone: true
    entry:
      not: {origin: jdk}
      any: [{type: j, symbol_offset: 0}, {type: J, compiler: {exists: false}}]

# libc on top of the JVM's own work, and a wild jump from generated code, do not count.
- define: native-crash
  when:
    native-fault: true
    any:
      - suspect: {type: C, module: {exists: true}}
      - all:
          - any:
              - {frame.type: C, any: [{format: hotspot}, {entry: {exists: true}}, {native-null-call: true}]}
              - {frame: {exists: false}, any: [{thread.state: _thread_in_native}, {thread.kind: native}, {native-by-banner: true}]}
          - not:
              - suspect.type: [V, v]
              - thread.kind: [compiler, gc, vm, service]
              - thread.state: {regex: '^_thread_(?!in_native)'}
      - {suspect: {type: C, symbol: {exists: true}, product: {exists: true}}}
      - native-under-jvm-loader: true

- define: native-by-banner
  when: {section.header: {contains: happened outside the Java Virtual Machine}}

# The JVM only passes a library's path to the system's loader.
- define: native-under-jvm-loader
  when: {suspect.type: V, frame.type: C, native-loading: true}

# The JDK's code made the failing call: by the native stack, or else by the Java stack.
- define: native-by-jdk
  when:
    any:
      - library.origin: jdk
      # Only the JDK's own libraries use these helpers.
      - {frame: {origin: jdk, symbol: {glob: JNU_*}}, library: {exists: false}, caller: {exists: false}}
      - {library.product: [JavaFX, JavaFX WebKit], jvm.major: {le: 10}}
      - {thread.owner.origin: jdk, library: {exists: false}, entry: {exists: false}}
      - library: {exists: false}
        entry: {origin: jdk, role: {exists: false}}
        not: {native-loading: true}

- define: native-loading
  when:
    entry.symbol: {glob: [java.lang.ClassLoader$NativeLibrary.load*, jdk.internal.loader.*NativeLibraries.load*]}

- define: native-exiting
  when:
    any:
      - {vm_state: {contains: shutting down}, thread.kind: [native, java]}
      - thread.name: {glob: [DestroyJavaVM, '*shutdown*hook*']}
      - java_frames: {symbol: {glob: [java.lang.Shutdown.*, java.lang.ApplicationShutdownHooks.*]}}
      - {entry: {exists: false}, section.context: {regex: '(?i)\bshutting down\b|shutdown (?:hook|initiated|complete)'}}

- define: native-name
  value:
    - '{library.module}[[ ({library.product})]]'
    - {when: {suspect: {type: C, module: '{suspect.product}'}}, value: '{suspect.module}'}
    - {when: {suspect.type: C}, value: '{suspect.module}[[ ({suspect.product})]]'}

# Far from its start, a symbol is merely the nearest export. So is one that JDK 6 on Windows prints
# in the stack but not in the header.
- define: native-function
  when:
    suspect.type: C
    not:
      - suspect.symbol_offset: {gt: 0x2000}
      - suspect.symbol: __dso_handle
      - {os: windows, jvm.major: {le: 6}, suspect.symbol_offset: {gt: 0x200}}
  value:
    - when: {suspect.symbol: {regex: '^(?=.{90})(?<template>[\w ]+::[\w:]+)<'}}
      value: '{template}<...>'
    - '{suspect.symbol}'

- define: native-blamed-function
  when: {not: {frame.symbol_offset: {gt: 0x2000}}}
  value: '{frame.symbol}'

# The C name of a native method only repeats its Java name.
- define: native-in-function
  when: {not: {suspect.symbol: {regex: '^_?Java_.{40}'}, entry: {exists: true}}}
  value: ' in {native-function}'

- define: native-call
  value:
    - when: {any: [{native-by-jdk: true}, {entry: {origin: jdk, role: {exists: false}}, native-loading: false}]}
      value: '{entry.symbol}'
    - '{caller.symbol|entry.symbol}'

- define: native-from
  value: ', called from {native-call}'

- define: native-under
  value: ', under {native-call}'

- define: native-title
  value:
    - when: {suspect.module: '{library.module}'}
      value: '{native-name} crashed[[{native-in-function}]][[{native-from}]]'
    - when: {library: {exists: true}, suspect.type: C}
      value: '{native-name} crashed in a call into {suspect.module}[[{native-from}]]'
    - '{native-name} crashed[[{native-in-function}]][[{native-from}]]'
    - '{suspect.product|"Native code"} crashed in {native-function}[[{native-from}]]'
    - 'The native code behind {native-call} crashed[[ in {frame.module}]]'
    - 'Native code crashed[[ in {frame.module}]], probably under {context.method.symbol}'
    - 'Native code crashed[[ in {frame.module}]] on the thread "{thread.name}", which belongs to {thread.owner.product}'
    - >-
      Native code crashed[[ in {frame.module}]][[ ({native-blamed-function})]][[ on the thread
      "{thread.name}"]], and the log does not show its caller

- define: native-culprit
  value:
    - {when: {library: {exists: true}}, value: '{native-name}'}
    - {when: {native-by-jdk: true}, value: '{entry.symbol} ({entry.product})'}
    - '{caller.symbol}[[ ({caller.product})]]'
    - {when: {not: {suspect: {type: C, module: {exists: true}}}}, value: '{context.method.symbol}[[ ({context.method.product})]]'}
    - {when: {not: {suspect: {type: C, module: {exists: true}}}}, value: '{thread.owner.product}'}
    - '{native-name|native-function|frame.module}'

# The product whose native code failed, by the best clue that the input has.
- define: native-product
  value:
    - {when: {library: {not: {origin: jdk}}}, value: '{library.product}'}
    - {when: {not: {library: {not: {origin: jdk}}}}, value: '{caller.product|context.method.product|thread.owner.product}'}
    - '{caller.product}'
    - {when: {suspect: {type: C, not: {origin: jdk}}}, value: '{suspect.product}'}

- define: native-owner
  value:
    - '{library.product|library.module|caller.product}'
    - 'the library behind {caller.symbol}'
    - '{context.method.product|thread.owner.product}'
    - 'the library behind {context.method.symbol}'
    - {when: {suspect.type: C}, value: '{suspect.product}'}

- define: native-group
  value: '{library.product|library.module|suspect.product|"native"} {native-function|native-call|""}'

- define: native-address
  value:
    - when: {signal: [SIGFPE, EXCEPTION_INT_DIVIDE_BY_ZERO]}
      value: It made an arithmetic fault, most often an integer division by zero.
    # These signals always give the instruction's own address.
    - when: {siginfo.address: '{pc}', not: {signal: [SIGILL, SIGFPE, SIGTRAP]}}
      value: It jumped to {pc}, where there is no code.
    - when: {native-pointer-cut: true}
      value: It used {siginfo.address}, which looks like a pointer cut to 32 bits.
    - when: {any: [{signal: SIGABRT}, {frame.role: abort}], trace.chained: false}
      value: It stopped the process itself; look for its message on standard error.
    - when: {signal: [SIGILL, SIGTRAP, EXCEPTION_ILLEGAL_INSTRUCTION, EXCEPTION_BREAKPOINT]}
      value: It ran an illegal instruction, which is often a deliberate trap after a failed check.
    - when: {siginfo.address: 0xbbadbeef}
      value: >-
        Writing to 0xbbadbeef is how WebKit and its relatives stop on purpose, after a failed check or
        a failed allocation.
    - when: {fault.kind: 'null'}
      value: It used a null pointer.
    - when: {fault.kind: near-null}
      value: It used address {siginfo.address}, which is a field of a null pointer.
    - when: {fault.kind: poisoned}
      value: It used {siginfo.address}, a pattern that fills freed or unset memory, as a pointer.
    - when: {fault.kind: [wild, non-canonical]}
      value: It used a pointer to nowhere, as when memory was freed, overrun or never set.

# Libraries, stacks and malloc all lie far above 4 GiB, so a wild address that fits an int was one.
- define: native-pointer-cut
  when:
    fault.kind: [wild, non-canonical]
    os: [linux, windows]
    any:
      - siginfo.address: {ge: 0xffffffff80000000, lt: 0xffffffffff000000}
      - {siginfo.address: {ge: 0x1000000, lt: 0x80000000}, entry.role: bridge, os: linux, jvm.bits: 64}

- define: native-rest-of-log
  when: {libraries: {exists: false}}
  value: the whole log, or

- define: native-in-finalizer
  when: {thread.name: [Finalizer, Common-Cleaner, Cleaner-0, JNA Cleaner, JavaCPP Deallocator]}

- define: native-in-destructor
  when: {native-call: {regex: '(?i)\.[_n]?(?:native)?(?:delete|free|destroy|dispose|release)[^.]*$'}}

# A library's name alone does not show that it was misused, and most who see it do not call it themselves.
- define: native-misuse-shown
  when: {any: [{application: {exists: true}}, {fault.kind: poisoned}, {native-exiting: true}, {native-in-finalizer: true}]}

- advice: native-product-advice
  remedies:
    - kind: fix
      when: {native-pointer-cut: true}
      text:
        - when: {os: windows}
          value: >-
            Update {native-owner|"the library"}, or have it keep pointers in 64-bit types. On Windows a C long has 32
            bits, which goes unnoticed while addresses are low.
        - >-
          Keep pointers in 64-bit types. Look for one that is declared as an int[[ in the mapping of
          {native-mapped-function}]], and for a C function that is called without its prototype.
    - kind: fix
      when: {native-in-destructor: true, native-in-finalizer: false}
      text: The call frees a native object. Make it only once, and before freeing what that object uses.
    - kind: fix
      when: {native-in-finalizer: true}
      text: >-
        The collector had found the object unreachable, and its native part was being freed. Free it
        yourself, once, after all that depends on it; until then keep a Java reference to it.
    - kind: fix
      when: {library: {exists: false}, frames: {symbol: {glob: ['*nptl_deallocate_tsd*', _pthread_tsd_cleanup, '*call_tls_dtors']}, within: 3}}
      text: >-
        A thread was ending, and ran the clean-up that a library had left for it. Keep native libraries loaded
        until their threads have ended, or link them with -z nodelete.
    - kind: fix
      when: {library: {exists: false}, frames: {symbol: {glob: 'JvmtiExport::post_*'}, within: 3}}
      text: Update the native agent, or run without it. The JVM was calling one, which may have been unloaded.
    - kind: fix
      when: {native-exiting: true}
      text: >-
        The program was shutting down. Stop the threads that use {native-owner|"the library"} before
        closing it, and close it before exiting.
    - use: native-function-reading
    - use: native-copies
    - {use: swig-owner-collected, when: {native-misuse-shown: true}}
    - use: javafx-workarounds
    - product: '{native-product}'
    - {product: '{frame.product}', when: {any: [{frame.origin: os}, {frame.role: {exists: true}}]}}
    # Engines of games, bridges and the system's own OpenSSL and Python mostly crash on what is done with them.
    - use: native-update
      when: {native-misuse-shown: false, cause.rule: native-library, not: {native-product: [libGDX, libGDX Box2D, Bullet, Dear ImGui, JNA, JNR, OpenSSL, Python]}}
    - kind: fix
      when: {not: [{frames: {role: allocator, within: 4}, library.role: allocator}, {native-under-jvm-loader: true}]}
      text: '{library.advice|caller.advice|context.method.advice|thread.owner.advice|suspect.advice}'
    - kind: workaround
      when: {library.module: {glob: ['*prism_d3d*', '*prism_es2*', '*prism_mtl*']}}
      text: Have JavaFX draw in software. It is slower and has no 3D.
      flags: [-Dprism.order=sw]

# Servers, build tools and test runners are on the stack without being the user's code.
- define: application-is-host
  when:
    application.symbol:
      regex: '^(?:org\.(?:codehaus\.mojo|apache\.(?:maven|tomcat|catalina|coyote)|gradle|junit|testng|openjdk\.jmh)|com\.intellij\.rt)\.'

- advice: native-check-call
  remedies:
    - kind: investigate
      # An event loop takes no arguments that matter.
      when:
        native-plug-in: {exists: false}
        not:
          - native-call: {regex: 'g_main_context_|gtk_main|_runLoop$|\.DispatchMessage|\.sendEvent'}
          - {application-is-host: true, native-product: Tomcat Native}
      text:
        - when: {signal: [SIGFPE, EXCEPTION_INT_DIVIDE_BY_ZERO]}
          value: Check what is passed to {native-call|library.module} for a size, count or rate of zero, or for empty input.
        - when: {application-is-host: false, not: {application.symbol: '{native-call}'}}
          value: >-
            Check what {application.symbol} passes down to {native-call}: a null, a closed handle, a
            short buffer, or an object that another thread is using.
        - >-
          Check what is passed to {native-call}: a null, a closed handle, a short buffer, or an
          object that another thread is using.
        - when:
            library: {product: {exists: false}, symbol: {regex: '::~|(?:^|_|::)(?:[Ff]ree|[Dd]estroy|[Dd]elete|[Dd]ispose|[Rr]elease|[Cc]lose)(?:$|[_A-Z])'}}
            suspect.symbol: '{library.symbol}'
            native-in-host: false
          value: >-
            {native-function} frees an object. Check that creating it succeeded, and that it is closed only once, after its
            last use on any thread.
        - when: {library: {product: {exists: false}}, native-exiting: false, native-in-host: false}
          value: >-
            Check what the program has passed to {library.module}: a null, a closed handle, a short buffer, or an object
            that another thread is using. The Java frames of the whole hs_err file name the call.

# A module without a library's suffix is the executable, except among the frameworks of macOS.
- define: native-in-host
  when: {library: {product: {exists: false}, module: {regex: '^(?!lib|java|jna|jffi)(?:[a-z][a-z_-]*|\w+\.exe)$'}}}

# JNA's own library has no C++ in it.
- define: native-unpacked-by-jna
  when: {frame: {module: {glob: [jna*.tmp, jna*.dll]}, symbol: {contains: '::'}}}

# The product's own entry says what to update, or that there is nothing to update to.
- define: native-update-is-moot
  when:
    any:
      - native-product: [Gradle native platform, Sigar, RXTX]
      - native-abandoned: true
      - {native-product: DuckDB, duckdb-engine-fault: true}
      - {native-product: Tesseract, blamed-code: {regex: 'ERRCODE(?:::|5)error'}, not: {os: windows}}

- define: native-abandoned
  when: {native-product: [BlueCove, Java Media Framework, MXNet, Xuggler]}

- advice: native-update
  remedies:
    - kind: fix
      when: {native-abandoned: true}
      text: '{library.advice|caller.advice}'
    - kind: fix
      when:
        native-update-is-moot: false
        not:
          - {suspect.origin: os, library: {exists: false}, caller: {exists: false}, context.method: {exists: false}, thread.owner: {exists: false}}
          - library.role: allocator
          - library.product: Python
      text:
        - when: {native-unpacked-by-jna: true}
          value: Update the library that has {frame.symbol}, and check that it is given no null or closed handle.
        - when: {any: [{library.product: {exists: true}}, {library: {exists: false}, caller.product: {exists: true}}]}
          value: >-
            Update {native-owner} to the latest release; if the crashes began with an upgrade, go back to
            the last version that worked.
        - when: {native-in-host: true}
          value: >-
            Update {library.module}, the program that hosts the JVM, together with its bridge to Java and its native add-ons,
            or go back to versions that worked together.
        - when: {library.module: '{suspect.module}'}
          value: >-
            Update {library.module} or what ships it, or go back to the last version that worked. If it is
            yours, fix {native-function}; if not, send this log to its authors.
        - >-
          Update {native-owner} or what ships it, or go back to the last version that worked. If it is not
          yours to fix, send this log to its authors.

# A library that a jar unpacks is of that jar's version; one that is installed apart need not be.
- advice: native-match-binding
  when:
    library.module: '{suspect.module}'
    any:
      - library.product: [GDAL, HDF5, netCDF, OpenCV, Tesseract, VLC, Z3, ZeroMQ]
      - library: {product: {exists: false}, module: {regex: '\.so\.\d|\.\d+\.dylib$'}}
        caller: {exists: true}
      - {library.product: {exists: false}, blamed-code: {regex: '_SWIG_|JNI[._]'}}
    not:
      - library.module: {regex: '\d{8}'}
      - blamed-code: {regex: 'bytedeco|\b(?:lib)?jni[a-z]'}
      - frame_path: {regex: '(?i)[/\\](?:te?mp|\.javacpp)[/\\]'}
      - native-exiting: true
      - native-update-is-moot: true
  remedies:
    - kind: fix
      text: >-
        If {library.module} is installed apart from its Java binding, use the version that the binding was built for, and
        take other copies off the library path.

- advice: native-find-caller
  remedies:
    - use: native-usual-suspects
      when: {caller-unknown: true, any: [{frame.product: {exists: false}}, {frame.product: [Windows COM, system libraries, Java launcher]}]}
    - kind: investigate
      when: {library: {exists: false}, entry: {exists: false}, context.method: {exists: false}}
      text:
        - when: {os: windows}
          value: Get[[ {native-rest-of-log}]] a minidump to see which library made the call.
        - >-
          Get[[ {native-rest-of-log}]] a core dump (ulimit -c unlimited) and its backtrace from a
          debugger, to see which library made the call.

# HotSpot gives this warning for a library of another processor too, as it cannot read its header.
- define: native-warned-library
  when: {section.console: {regex: 'You have loaded library (?<path>\S+) which might have disabled stack guard'}}
  value: '{path}'

- define: native-named-nearby
  collect: section.context
  regex: '(?i)(?<![a-z])(libusb|rocksdb|leveldb|duckdb|sqlite|lwjgl|opencv|ffmpeg|libvlc|gstreamer|gdal|onnxruntime|tensorflow|xgboost|lightgbm|tesseract|jcef|openal|librdkafka)(?![a-z])'
  last: true

- advice: native-usual-suspects
  remedies:
    - kind: fix
      text:
        - >-
          Start with {native-warned-library}, which the JVM warned of as it loaded it. Use a current build for this processor, or
          run without it.
        - >-
          Start with {native-named-nearby}, which has native code and is named beside the crash. Update it, and close none of its
          objects while they are in use, as after an error.
    - kind: fix
      text:
        - when: {any: [{program.name: Minecraft}, {thread.name: [Render thread, Client thread, LWJGL Application]}]}
          value: >-
            Try the usual suspects one at a time: update the graphics driver, turn off overlays and antivirus, and
            remove the mods or libraries that bring native code.
        - when: {hs_on_desktop_pc: true}
          value: >-
            Try the usual suspects one at a time: update the program's native libraries, or go back on the one
            that changed last; update the JDK[[ (you run {jvm.version})]] and the graphics driver; turn off antivirus.
        - when: {os: linux, frame.product: C library, hs-banner-not-in-native: true}
          value: >-
            Try the usual suspects one at a time: run without agents and LD_PRELOAD; update the program's native
            libraries; update the JDK[[ (you run {jvm.version})]], to a build for this system's C library.
        - >-
          Try the usual suspects one at a time: update the native libraries of the program, its dependencies and its
          window toolkit, or go back on the one that changed last; run without agents; update the
          JDK[[ (you run {jvm.version})]].

- advice: native-next-steps
  remedies:
    - use: native-product-advice
    - use: native-update
    - use: native-match-binding
    - use: native-check-call
    - use: native-find-caller
    - {use: resolve-suspect, when: {suspect.origin: {exists: false}}}
