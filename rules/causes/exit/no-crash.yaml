# Console output that looks alarming and is not.

- id: harmless-handler-warning
  category: no-crash
  level: general
  confidence: high
  when:
    kind: warning
    fatal: 'no'
    handlers_changed: {exists: true}
    not: [{handlers_changed: [SIGSEGV, SIGBUS, SIGILL, SIGFPE]}, {messages: jni-warning}]
  title: The warning about the handler for {handlers_changed} is harmless
  group: '{handlers_changed}'
  explanation: >-
    Only a foreign handler for SIGSEGV, SIGBUS, SIGILL or SIGFPE can crash the JVM. A shell without
    a terminal ignores SIGINT, and many libraries ignore SIGPIPE.
  examples:
    match:
      - |
        Warning: SIGINT handler expected:libjvm.so+0xc14f00  found:0x0000000000000001
        Running in non-interactive shell, SIGINT handler is replaced by shell
    reject: ['Warning: SIGBUS handler modified!']

- id: stack-guard-warning
  category: no-crash
  level: general
  confidence: medium
  when:
    kind: warning
    fatal: 'no'
    section.console: {regex: 'loaded library (?<loaded>\S+) which might'}
  title: '{loaded:file} asks for an executable stack, which is only a warning'
  culprit: '{loaded:file}'
  explanation: >-
    The JVM restores its stack guard and goes on. It prints the same for a file that is not a
    library for this platform, and an UnsatisfiedLinkError then follows.
  remedies:
    - kind: fix
      text: Link the library with -z noexecstack.
  examples:
    match:
      - 'OpenJDK 64-Bit Server VM warning: You have loaded library /srv/libold.so which might have disabled stack guard. The VM will try to fix the stack guard now.'
    reject:
      - |
        OpenJDK 64-Bit Server VM warning: You have loaded library /srv/libold.so which might have disabled stack guard. The VM will try to fix the stack guard now.
        java.lang.UnsatisfiedLinkError: /srv/libold.so: /srv/libold.so: invalid ELF header

- id: stray-signal-ignored
  category: no-crash
  confidence: high
  when: {kind: stray-signal, fatal: 'no'}
  title: The JVM ignored a stray SIGUSR2
  explanation: >-
    The JVM suspends its threads with SIGUSR2, and something else sent one. This JVM only warns;
    older ones crash.
  evidence: [messages]
  remedies:
    - kind: fix
      text: Have the sender, whose pid is si_pid, use another signal.
  examples:
    match:
      - '[0.055s][warning][os] Non-attached thread received stray SR signal (siginfo: si_signo: 12 (SIGUSR2), si_code: 0 (SI_USER), si_pid: 9946, si_uid: 0).'
    reject: ['what to do when a thread received stray SR signal']

- id: debugger-stopped-at-routine-fault
  category: no-crash
  level: exact
  confidence:
    - {when: {trace_frames: {symbol: {contains: get_processor_features}}}, value: high}
    - medium
  when:
    reporter: [gdb, lldb]
    trace.chained: false
    any:
      - {kind: debugger-stop, signal: SIGSEGV, conflict-in-generated-code: true}
      - {kind: [debugger-stop, crash], trace_frames: {symbol: {contains: get_processor_features}}}
  title: The debugger stopped at a SIGSEGV that the JVM raises on purpose
  explanation: >-
    The JVM faults once as it starts, in VM_Version::get_processor_features, and later for null
    checks and safepoints. It handles these itself, but a debugger stops first.
  evidence: [frame]
  remedies:
    - kind: fix
      text:
        - when: {reporter: lldb}
          value: Type "process handle SIGSEGV --stop false --pass true" in lldb and continue.
        - >-
          Type "handle SIGSEGV nostop noprint pass" in gdb and continue. A real crash will stop it
          with SIGABRT.
  examples:
    match:
      - |
        Program received signal SIGSEGV, Segmentation fault.
        0x00007fffe10002b4 in ?? ()
        (gdb) bt
        #0  0x00007fffe10002b4 in ?? ()
        #1  0x00007ffff6b1a5c4 in VM_Version::get_processor_features() () from /jdk/libjvm.so
    reject:
      - |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007fffe10002b4 in row_stride () from /srv/libcodec.so

# Only a JVM that is loaded prints "Picked up", or refuses an option.
- id: jvm-loaded-after-all
  category: no-crash
  level: exact
  confidence: medium
  when:
    link-failed: true
    messages: link-embedded-jvm
    fatal: unknown
    context.after: {regex: '(?i:\bfall(?:ing|s)? back\b|\btrying (?:next|another)\b)|^(?:Picked up \w*JAVA\w*:|Unrecognized (?:VM )?option)'}
  title: A launcher could not load the JVM from one path, and went on to another
  explanation: The next line shows that it did not stop here. If the program failed, the reason comes later.
  evidence: [error.message, context.after]
  examples:
    match:
      - |
        load failed: /jdk/libjvm.so: cannot open shared object file
        Warning: falling back
        Picked up JAVA_TOOL_OPTIONS: -Xmx1g
    reject:
      - |
        load failed: /jdk/libjvm.so: cannot open shared object file
        Error: giving up
        See the log of the launcher.

- id: library-loaded-after-all
  category: no-crash
  level: exact
  confidence: medium
  when:
    link-failed: true
    messages: link-recovered
    fatal: unknown
    not: {section.console: {regex: '^(?!.*netty)|could not load a native library'}}
  title: Netty loaded its native library at a later attempt
  explanation: It tries java.library.path first, logs that failure for debugging, and then unpacks the copy in its jar.
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: no netty_transport_native_epoll in java.library.path
        DEBUG NativeLibraryLoader - Successfully loaded the library /tmp/libnetty_transport_native_epoll1.so
    reject:
      - |
        java.lang.UnsatisfiedLinkError: no telemetry in java.library.path
        DEBUG NativeLibraryLoader - Successfully loaded the library /tmp/libnetty_transport_native_epoll1.so
