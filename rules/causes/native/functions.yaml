# What the failing function tells of the mistake, whichever library called it.

- define: native-opened-nothing
  when:
    frame.origin: os
    frame.symbol:
      regex: >-
        (?x) ^(?:_IO_|__GI__IO_|__isoc\d+_)?(?:new_)?
        (?: f(?:close|gets|getc|puts|putc|read|write|seeko?|tello?|flush|eof|error|ileno|scanf) | [gp]utc | getc | getdelim | rewind | setvbuf
          | (?:read|close)dir ) (?:64)?(?:_unlocked|_r)? (?:@.*)? $
    not: {fault.kind: [wild, non-canonical, poisoned]}

# A static copy of libstdc++ exports its facets' ids, and two copies then number them differently.
- define: native-runtimes-mixed
  when:
    frames: {symbol: {regex: '^(?:std::(?:locale::|(?:__)?codecvt|use_facet|ios_base::Init)|_ZNSt6locale)'}, within: 8}
    not: {os: [windows, macos]}

# These depend on such facets, or on a layout that differs between releases, but fail on a freed object too.
- define: native-runtime-state-used
  when:
    frames: {symbol: {regex: '^std::(?:__cxx11::)?(?:random_device::|num_(?:put|get)<|ctype<|regex_traits<|__detail::_(?:Compiler|Scanner)<)'}, within: 3}
    not: {os: [windows, macos]}

- define: native-cxx-runtimes
  collect: process.library_paths
  regex: '^(.*/libstdc\+\+[^/]*)$'

- define: native-file-names
  collect: process.library_paths
  regex: '^(?:.*[/\\])?+(.+\d{6}.*)$'

# A jar unpacks its library under a new number each time that a class loader asks for it.
- define: native-blamed-among-files
  value: '{library.module}|{native-file-names}'

- advice: native-copies
  remedies:
    # https://github.com/duckdb/duckdb/issues/8054
    # https://github.com/duckdb/duckdb-java/issues/14
    - kind: workaround
      when: {any: [{native-runtimes-mixed: true}, {native-runtime-state-used: true}]}
      text: >-
        If the program loads several C++ libraries, load them in the other order, or preload the system's libstdc++.so.6
        with LD_PRELOAD. One that carries its own copy of libstdc++ can break the others.
    - kind: fix
      when:
        frame.product: C++ runtime
        native-cxx-runtimes: {regex: '^(?<one>[^,]+), ?(?:.*, ?)?(?!\k<one>(?:,|$))(?<other>/[^,]+)'}
      text: Have the process load only the newer of its two C++ runtimes, {one} and {other}.
    - kind: fix
      when:
        library.origin: library
        native-blamed-among-files: {regex: '^(?<copy>(?<stem>[^|]*[^|\d])\d{6,}\.\w+)\|(?:.*, ?)?(?!\k<copy>)(?<twin>\k<stem>\d{6,}\.\w+)'}
      text: >-
        Keep one version of {library.product}'s jar, in a class loader that all its users share. The process has loaded
        its library twice, as {copy} and {twin}.

# Under these calls the system or a bridge loads other makers' code, which the program never asked for.
- define: native-plug-in
  when: {library: {product: {exists: false}}}
  value:
    - when: {entry.symbol: {glob: [sun.print.*, sun.awt.windows.WPrint*, sun.awt.windows.WPageDialog*]}}
      value: '{library.module} is probably part of a printer''s driver. Update or remove that printer, starting with the default one.'
    - when: {entry.symbol: {glob: [sun.awt.shell.*, sun.awt.windows.WFileDialogPeer.*, com.sun.glass.ui.win.WinCommonDialogs.*]}}
      value: '{library.module} is probably an extension of Explorer, which file dialogs load. Update, disable or remove the program that installed it.'
    - when: {os: windows, entry.symbol: {glob: [java.net.*, sun.nio.ch.Net.*, sun.nio.ch.Socket*]}}
      value: >-
        {library.module} is probably a Winsock provider of a VPN, proxy or antivirus. Update or remove that program, then run
        netsh winsock reset as an administrator.
    - when: {entry.symbol: {glob: [sun.security.pkcs11.*, sun.security.mscapi.*, sun.security.smartcardio.*]}}
      value: '{library.module} is probably the driver of a smart card, token or HSM. Update it, and use it from one thread at a time.'
    - when: {entry.symbol: {glob: com.sun.media.sound.*}}
      value: '{library.module} is probably part of an audio or MIDI driver. Update it, or use another device.'
    - when: {caller.product: Jep, library.module: {glob: ['*.cpython-*', '*.pyd']}}
      value: >-
        Many Python extensions, NumPy among them, break in a sub-interpreter or when one closes. Use SharedInterpreter, or make
        the package a shared module.

- advice: native-function-reading
  remedies:
    - kind: fix
      text:
        - '{native-plug-in}'
        - when: {section.context: {contains: 'JNA: callback object has been garbage collected'}}
          value: Keep each JNA Callback, and the object that owns it, in a field while native code can call it. JNA said that one had been collected.
        - when: {native-opened-nothing: true}
          value: >-
            Find the file or folder that native code could not open, and correct its path, its permissions or the sandbox
            that hides it. {frame.symbol} crashes when it is given the null result of a failed open, or a closed one.
        - when: {native-runtimes-mixed: true}
          value: >-
            Two copies of the C++ runtime probably share one locale. Link every native library with the same shared
            libstdc++, or hide the symbols of a static one (-Wl,--exclude-libs,ALL). Old builds of the JDK have such a copy too.
        - when:
            frame.symbol: {regex: '^google::protobuf::.*(?:Descriptor|OnShutdown|InitSCC|InitProtobuf|Reflection|CheckTypeAndMerge|Register)'}
            not: {os: windows}
          value: >-
            If two native libraries bring their own Protocol Buffers, use builds that share one version, load them in the
            other order, or run them in separate JVMs. Each otherwise calls parts of the other's copy.
        - when: {frames: {symbol: {regex: '^(?:_GLOBAL__(?:sub_)?I_|__static_initialization_and_destruction|__cxx_global_var_init)'}, within: 3}}
          value: >-
            The library crashed as it was loaded, before any call. Take other versions of it, and of what it links, off the class
            path and the library path, and load it once, through one class loader.
        - when: {frame: {module: libGL.dylib, symbol: {glob: gl*}, symbol_offset: {lt: 0x40}}}
          value: Make an OpenGL context current on this thread before {frame.symbol} is called. macOS reads the context without testing it.
        - when: {caller-unknown: true, frame: {any: [{symbol: {glob: [getaddrinfo, gaih_inet*, _nss_*]}}, {module: {glob: libnss_*}}]}}
          value: >-
            A host or user name was being looked up. Update the C library, check the modules in /etc/nsswitch.conf, and look
            for native code that calls setenv meanwhile.
        - when: {frame: {origin: os, symbol: exit}, entry: {not: {origin: jdk}}}
          value: >-
            The native code behind {entry.symbol} called exit(), most often after an error. Read its message on
            standard error, above the banner, and remove that cause.
        - when:
            any:
              - frames: {symbol: [__run_exit_handlers, __cxa_finalize, __cxa_finalize_ranges], within: 8}
              # Only as the process exits does the C library call a destructor for the JVM.
              - frames: {symbol: {regex: '::~|D[12]Ev$'}, within: 8, next: {product: C library, next: {product: C library, next: {type: V}}}}
            native-exiting: false
          value: >-
            The process was already exiting, and a library's clean-up failed. Close native objects and stop their threads
            before the exit, and look above the crash for an error that ended the program.
        - when:
            frame: {origin: os, symbol: {regex: '^_*(?:pthread_(?:mutex|cond|rwlock)_|sem_(?:wait|post))'}}
            library: {not: {origin: [jdk, driver]}}
          value: >-
            The lock is probably part of an object of {library.module} that was null or already freed. Check that the object was created, and stop the
            threads that use it before closing it.
