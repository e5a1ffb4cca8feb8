# The last words of native libraries that a JVM commonly loads. Other programs print them too, so the
# death of a JVM is not certain.

- message: library-stopped
  role: prelude
  anchor: [GGML_ASSERT, 'libprotobuf FATAL', 'fatal runtime error: ', "isn't usable. Goodbye", 'Fatal error in ',
           requested the Runtime to terminate, no Qt platform plugin could, 'privacy-sensitive data without']
  regex: |-
    (?x) (?<![a-z]\ |["'`]) (?<text> ^(?:\S+\ )?GGML_ASSERT[:(].+ | \[libprotobuf\ FATAL\ .+ | ^fatal\ runtime\ error:\ (?!stack\ overflow).+
      | (?<=\]\ )GPU\ process\ isn't\ usable\.\ Goodbye | ^\#\ Fatal\ error\ in\ (?:v8::.+|\S*,\ line\ \d+)$
      | This\ application\ (?:has\ requested\ the\ Runtime\ to\ terminate|failed\ to\ start\ because\ no\ Qt\ platform).+
      | This\ app\ has\ crashed\ because\ it\ attempted\ to\ access\ privacy-sensitive\ data.+ )
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples:
    - 'ggml.c:71: GGML_ASSERT(ne0 == ne1) failed'
    - 'This application has requested the Runtime to terminate it in an unusual way.'

- message: object-used-after-end
  role: prelude
  anchor: [ure virtual method called, Pure virtual function called, Attempt to free invalid pointer]
  regex: '(?:^|abi(?:\.dylib)?: |\.cc:\d+\] )(?<text>pure virtual method called|Pure virtual function called|Attempt to free invalid pointer)(?:!| 0x\w+ ?)?$'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples: [pure virtual method called, 'src/tcmalloc.cc:332] Attempt to free invalid pointer 0x7f01']

# gfortran's runtime calls exit.
- message: fortran-stopped
  role: prelude
  anchor: 'Fortran runtime error: '
  regex: '^(?<text>Fortran runtime error: .+)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples: ['Fortran runtime error: End of file']

- message: script-heap-full
  role: prelude
  anchor: [Fatal javascript OOM in, Fatal JavaScript out of memory]
  regex: '^(?:# )?(?<text>Fatal (?:javascript OOM in|JavaScript out of memory:) .+)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples: ['# Fatal javascript OOM in Reached heap limit']

# With no JNIEnv, the agent cannot call FatalError as it otherwise does.
- message: debug-agent-stopped
  role: prelude
  anchor: AGENT_ERROR_NO_JNI_ENV
  regex: '^(?<text>JDWP exit error AGENT_ERROR_NO_JNI_ENV\(\d+\)):'
  set: {kind: library-error, fatal: unknown, error.message: '{text}'}
  examples: ['JDWP exit error AGENT_ERROR_NO_JNI_ENV(183):  [util.c:840]']

- message: rust-stack-overflow
  role: prelude
  anchor: 'fatal runtime error: stack overflow'
  regex: '^(?<text>fatal runtime error: stack overflow)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}'}
  examples: ['fatal runtime error: stack overflow']

- message: allocator-page-size
  role: prelude
  anchor: Unsupported system page size
  regex: '^<jemalloc>: (?<text>Unsupported system page size)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}'}
  examples: ['<jemalloc>: Unsupported system page size']

- message: display-lost
  role: prelude
  anchor: [' IO error 11 (', ' IO error 0 (', ' IO error 2 (', ' IO error 104 (', 'dispatching to Wayland display', 'explicit kill or server shutdown']
  regex: |-
    (?x) (?:^XIO:\ +|^Gdk-Message:\ (?:[\d:.]+\ )?(?:\S+:\ )?|^(?=X\ conn))
    (?<text> [Ff]atal\ IO\ error\ \d+\ \(.*\)\ on\ X\ server | Error\ \d+\ \(.*\)\ dispatching\ to\ Wayland\ display
      | X\ connection\ to\ \S+\ broken )
  set: {kind: library-error, fatal: unknown, error.message: '{text}'}
  examples: ['Gdk-Message: 10:00:00.000: Error 71 (Protocol error) dispatching to Wayland display.']

- message: link-toolkit
  anchor: [Fontconfig head is null, 'QuantumRenderer: no suitable', incompatible JNA native library]
  regex: '(?:^|(?:Exception|Error): )(?<text>Fontconfig head is null.*|Error initializing QuantumRenderer: no suitable pipeline found|There is an incompatible JNA native library.*)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.repeats: always}
  examples: ['java.lang.RuntimeException: Fontconfig head is null, check your fonts or fonts configuration']

# Chromium's log, as under JCEF: process and thread, time, level and place.
- message: chromium-stopped
  role: prelude
  anchor: ':FATAL:'
  regex: '^\[(?:\d+:){0,2}\d{4}/\d{6}(?:\.\d+)?:FATAL:[^]]+\] (?<text>.+)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples: ['[71:72:0102/100000.000001:FATAL:zygote_host_impl_linux.cc(127)] No usable sandbox!']

# WebRTC's checks. The condition is on a later line.
- message: webrtc-stopped
  role: prelude
  anchor: 'Fatal error in: '
  regex: '^(?<text># Fatal error in: \S+, line \d+)$'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples: ['# Fatal error in: ../../pc/channel.cc, line 90']

# Py_FatalError. The wordings of a signal are faulthandler's, and start a trace.
- message: python-gave-up
  role: prelude
  anchor: 'Fatal Python error: '
  regex: '^Fatal Python error: (?!Segmentation fault|Aborted|Bus error|Illegal instruction|Floating[ -]point|\(pygame)(?<text>.+)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}'}
  examples: ['Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding']

- message: cudnn-part-absent
  role: prelude
  anchor: [Could not load library libcudnn, Could not load library cudnn, Please make sure it is in your library path, 'Unable to load any of {libcudnn']
  regex: '^(?:Could not (?:load library|locate) |Unable to load any of \{)(?<name>[\w.]+\w)[.,}]'
  set: {kind: library-error, fatal: unknown, error.message: '{name}'}
  examples:
    - 'Could not load library cudnn_ops_infer64_8.dll. Error code 126'
    - 'Could not locate zlibwapi.dll. Please make sure it is in your library path!'

# imgui-java's default handler then exits.
- message: imgui-assertion
  role: prelude
  anchor: Dear ImGui Assertion Failed
  regex: '(?:^|: )(?<text>Dear ImGui Assertion Failed: .+)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples: ['Dear ImGui Assertion Failed: frame_started']

# The wrapper of RocksDB and LevelDB around each call on a lock or thread.
- message: store-lock-failed
  role: prelude
  anchor: ['pthread lock: ', 'pthread unlock: ', 'pthread destroy mutex: ', 'pthread read lock: ', 'pthread write lock: ']
  regex: '^(?<text>pthread (?:(?:read |write |un)?lock|destroy mutex): (?:Invalid argument|(?:Device or r|R)esource busy))$'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: library-gave-up}
  examples: ['pthread lock: Invalid argument']

# AppKit logs this, and a crash report of macOS repeats it.
- message: carbon-menus-refused
  role: prelude
  anchor: References to Carbon menus are disallowed
  regex: '(?<text>References to Carbon menus are disallowed with AppKit menu system)'
  set: {kind: library-error, fatal: unknown, os: macos, error.message: '{text}'}
  examples: ['References to Carbon menus are disallowed with AppKit menu system (see rdar://101002625).']
