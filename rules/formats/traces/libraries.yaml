# Libraries that trace a signal or a failed check of their own.

- trace: glog
  starts: '(?:PC: )?@ +0x\w+ +[^[ ]|\*\*\* (?:SIG|Check|Aborted at)'
  lines:
    - role: signal
      anchor: '*** Aborted at '
      regex: '\*\*\* Aborted at \d+ \(unix time\)'
      set: {kind: signal, fatal: 'yes'}
      examples: ['*** Aborted at 1692668681 (unix time) try "date -d @1692668681" if you are using GNU date ***']
    - role: signal
      anchor: ') received by PID '
      regex: '\*\*\* (?<name>SIG[A-Z]+) (?<cause>[^(]*)\(@(?<address>0x[0-9a-fA-F]+|\(nil\))\) received by PID (?<process>\d+) '
      set: {kind: signal, fatal: 'yes', signal: '{name}', pid: '{process}', siginfo.code: '{cause}',
            siginfo.address: '{address}'}
      examples: ['*** SIGSEGV (@0x278) received by PID 795 (TID 0x7f92) from PID 632; stack trace: ***']
    - role: cause
      anchor: '] Check failed: '
      regex: '(?<![^ ])F(?:\d{4,8} [\d:.]+ +\d+)? (?<file>[^ :]+):(?<line>\d+)\] (?<text>Check failed: .+)'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples: ['F0822 10:04:41.120311   795 tiles.cc:40] Check failed: index < size (9 vs. 4)']
    - role: stack
      anchor: Check failure stack
      regex: '\*\*\* Check failure stack trace: \*\*\*$'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT}
      examples: ['*** Check failure stack trace: ***']

# Ray logs Abseil's trace a second time.
- trace: abseil
  repeated: echo
  lines:
    - role: signal
      anchor: ' received at time='
      regex: '\*\*\* (?<name>SIG[A-Z]+) received at time=\d+'
      set: {kind: signal, fatal: 'yes', signal: '{name}'}
      examples: ['*** SIGSEGV received at time=1686731258 on cpu 0 ***']

- trace: glib
  lines:
    - anchor: 'Bail out! '
      regex: '^Bail out! '
      examples: ['Bail out! Gtk:ERROR:gtkwidget.c:5875']
    - role: cause
      anchor: [': assertion failed', ': code should not be']
      regex: '(?<![^ ]|[a-z0-9] )[\w-]+:ERROR:(?<file>[^ :]+):(?<line>\d+):\w+: (?<text>assertion failed.*|code should not be reached)'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples:
        - 'Gtk:ERROR:../gtk/gtkwidget.c:5875:gtk_widget_get_frame_clock: assertion failed: (window != NULL)'
        - 'Gdk:ERROR:gdkwindow.c:120:gdk_window_new: code should not be reached'

- trace: sanitizer
  starts: '== ?\d+==|SUMMARY: \w+San|\w+Sanitizer can not|Thread T\d+ created'
  lines:
    - role: signal
      anchor: 'Sanitizer: '
      regex: |-
        (?x) ==\ ?(?<process>\d+)==\ ?ERROR:\ (?!Leak)\w+Sanitizer:\ (?<name>SEGV|BUS|FPE|ILL|ABRT)
        \ on\ unknown\ address\ (?:(?<address>0x[0-9a-fA-F]+|\(nil\))\ )? (?:\(pc\ (?:0x)?(?<ip>[0-9a-f]+)\ )?
      set: {kind: signal, fatal: 'yes', pid: '{process}', signal: 'SIG{name}', siginfo.address: '{address}',
            pc: '0x{ip}'}
      examples: ['==71==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000008 (pc 0x7f01 bp 0x7f02 sp 0x7f03 T1)']
    - role: cause
      anchor: 'Sanitizer: '
      regex: '== ?(?<process>\d+)== ?ERROR: (?!Leak)\w+Sanitizer: (?<text>.+?)(?: on (?:address )?(?<address>0x[0-9a-fA-F]+|\(nil\))[ :].*)?$'
      set: {kind: memory-error, fatal: 'yes', pid: '{process}', error.message: '{text}', siginfo.address: '{address}'}
      examples: ['==71==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020 at pc 0x7f01 bp 0x7f02']
    # These stacks are of allocations or of a program that goes on. Without a kind, they give no record.
    - role: signal
      anchor: [' leak of ', ': runtime error: ']
      regex: '^(?:Direct|Indirect) leak of \d+ byte|^\S+:\d+:\d+: runtime error: '
      examples: ['Direct leak of 64 byte(s) in 1 object(s) allocated from:', 'tiles.c:40:9: runtime error: load of null pointer']
    - role: bystander
      anchor: 'here:'
      regex: 'here:$'
      examples: ['freed by thread T1 here:']
    - role: end
      anchor: ABORTING
      regex: '^==\d+== ?ABORTING'
      examples: [==71==ABORTING]

# What many print alike, and frames that no other trace owns.
- trace: other
  owns: '^'
  starts: 'Aborted(?: \(core|$)'
  lines:
    - role: signal
      anchor: 'Received signal '
      regex: '^Received signal (?<number>[4678]|11) \([A-Z][a-z ]+\)$'
      set: {kind: signal, fatal: unknown, signal: '{number}'}
      examples: [Received signal 11 (Segmentation fault)]
    # The assert of macOS, the BSDs and Windows, and that of musl.
    - role: cause
      anchor: 'Assertion failed: '
      regex: |-
        (?x) ^(?<text>Assertion\ failed:\ .+?)
        (?| (?:,\ function\ [^,]+)?,\ file\ (?<file>[^,]+),\ line\ (?<line>\d+)\.? | \ \((?<file>\S+):\ \S+:\ (?<line>\d+)\) ) $
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples:
        - 'Assertion failed: (n > 0), function tile_at, file tiles.c, line 40.'
        - 'Assertion failed: n > 0 (src/tiles.c: tile_at: 40)'
    # libzmq's (src/err.hpp), of a condition or a system error. Test programs print the same form and go on, so its files are named.
    - role: cause
      anchor: [signaler.cpp, mailbox.cpp, 'epoll.cpp:', 'kqueue.cpp:', 'fq.cpp:', 'lb.cpp:', 'pipe.cpp:', socket_base.cpp, session_base.cpp]
      regex: |-
        (?x) ^(?<text> Assertion\ failed:\ .+? | Too\ many\ open\ files | Bad\ (?:file\ descriptor|address) | Invalid\ argument
          | Resource\ temporarily\ unavailable | Operation\ not\ permitted ) \ \((?:\S*[/\\])?
        (?<file>(?:signaler|mailbox|epoll|kqueue|fq|lb|pipe|socket_base|session_base)\.cpp):(?<line>\d+)\)$
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file}', error.line: '{line}', error.message: '{text}'}
      examples: ['Assertion failed: ok (src/mailbox.cpp:40)', 'Too many open files (src/signaler.cpp:40)',
                 'Assertion failed: Connection reset by peer [10054] (C:\zmq\src\signaler.cpp:40)']
    # PulseAudio's and systemd's, and FFmpeg's.
    - role: cause
      anchor: ['(). Aborting.', ' failed at libav', ' failed at libsw', ' failed at src/lib']
      regex: |-
        (?x) (?:^|\]\ ) (?<text>Assertion\ .+\ failed)\ at[ ]
        (?| (?<file>[^ :]+):(?<line>\d+),\ function\ \w+\(\)\.\ Aborting\. | (?<file>(?:src/)?lib(?:av|sw)\w+/[^ :]+):(?<line>\d+) ) $
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples:
        - "Assertion 's' failed at pulse/stream.c:40, function pa_stream_get_state(). Aborting."
        - 'Assertion n > 0 failed at libavcodec/tiles.c:40'
    # Tesseract's.
    - role: cause
      anchor: ':Error:Assert failed:'
      regex: '^(?<text>.+:Error:Assert failed):in file (?<file>.+), line (?<line>\d+)$'
      set: {kind: assertion, fatal: 'yes', error.file: '{file:file}', error.line: '{line}', error.message: '{text}'}
      examples: ['n > 0:Error:Assert failed:in file tiles.cpp, line 40']
    # OpenSSL's, from 1.1 on and before.
    - role: cause
      anchor: ': OpenSSL internal error'
      regex: '^(?<file>[^ :(]+\.c)[:(](?<line>\d+)\)?: (?<text>OpenSSL internal error[:,] .+)'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples:
        - 'crypto/evp/p_lib.c:40: OpenSSL internal error: refcount error'
        - 'fips.c(40): OpenSSL internal error, assertion failed: FATAL FIPS SELFTEST FAILURE'
    # LMDB's own.
    - role: cause
      anchor: "' failed in mdb_"
      regex: '^(?<file>[^ :]+):(?<line>\d+): (?<text>Assertion ''.+'' failed in mdb_\w+)\(\)$'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples: ["mdb.c:2100: Assertion 'rc == 0' failed in mdb_page_dirty()"]

- trace: clickhouse
  owns: '\d\. .* @ 0x'
  lines:
    - role: signal
      anchor: 'Received signal '
      regex: '(?:[\d.:-]+ [\d:.]+ )?<Fatal> \w+: .*Received signal [A-Z][\w ]+ \((?<number>[4-8]|11)\)$'
      set: {kind: signal, fatal: 'yes', signal: '{number}'}
      examples: ['<Fatal> SignalListener: (version 24.7.1.1) (from thread 72) Received signal Segmentation fault (11)']
    - anchor: 'Address: '
      regex: 'Address: (?:NULL pointer|(?<address>0x[0-9a-f]+))\. Access: (?<access>read|write)\. (?<cause>.+)'
      set: {siginfo.address: '{address}', siginfo.access: '{access}', siginfo.code: '{cause}'}
      examples: ['<Fatal> SignalListener: Address: NULL pointer. Access: read. Address not mapped to object.']
