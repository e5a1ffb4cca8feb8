# Real crashes that a library, a debugger or the operating system traced.

- define: trace-place
  value:
    - when: {suspect: {type: C, module: {exists: true}}}
      value: '{suspect.module}[[ ({suspect.symbol})]]'
    - '{suspect.symbol|suspect.module}'

- define: trace-culprit
  value:
    - '{library.module}[[ ({library.product})]]'
    - when: {suspect.type: C}
      value: '{suspect.symbol}[[ ({suspect.product})]]'
    - '{context.mention.product}'

- advice: trace-report-upstream
  remedies:
    - product: '{native-product|context.mention.product}'
    - kind: fix
      text: '{library.advice|suspect.advice}'
    - kind: fix
      when: {native-update-is-moot: false}
      text: >-
        Update {library.product|library.module|suspect.product|context.mention.product|"the native library"}, or go back to
        the last version that worked. If that does not help, send this trace to its maintainers.
    - kind: investigate
      when:
        any: [{entry: {exists: true}}, {frames: {symbol: {glob: Java_*}}}]
        not: [{library.advice: {exists: true}}, {suspect.advice: {exists: true}}, {suspect.origin: [agent, driver]}]
      text: Java called this code, so check that nothing uses one of its objects after closing it, or on two threads at once.

# Where frames name their modules, the rules for native libraries apply as they do to hs_err logs.
- id: trace-native-crash
  category: native-library
  level: general
  confidence:
    - when: {kind: signal, siginfo.sent: false, suspect.origin: [library, driver]}
      value: high
    - medium
  when:
    format: [ucx, backtrace]
    suspect: {type: C, symbol: {exists: true}, module: {exists: false}}
    not: [{suspect.origin: jdk}, {conflict-in-jvm-code: true}]
  title: '{signal|"A crash"} in {trace-place}'
  culprit: '{trace-culprit}'
  group: '{suspect.symbol}'
  explanation:
    - when: {trace.chained: true}
      value: >-
        The JVM's handler saw this fault first and found that it was not its own, so this is a real
        crash in native code and no conflict over signals.
    - The fault is in native code. Whatever printed the trace only reported it.
  evidence: [signal, suspect]
  remedies:
    - use: trace-report-upstream
  examples:
    match:
      - |
        *** SIGSEGV (@0x0) received by PID 15 (TID 0x7fca98ad0700) from PID 0; stack trace: ***
            @     0x7fcb32f9a561 JVM_handle_linux_signal
            @     0x7fcb32448630 (unknown)
            @          0x282b844 engine::Driver::finish()
    reject:
      - |
        *** SIGSEGV (@0x0) received by PID 15 (TID 0x7fca98ad0700) from PID 0; stack trace: ***
            @     0x7fcb32f9a561 JVM_handle_linux_signal
            @     0x7fcb32448630 (unknown)
            @     0x7fcb32f00844 JavaCalls::call_helper()

- id: ucx-own-fault
  category: native-library
  confidence: [{when: {siginfo.sent: true}, value: medium}, high]
  when:
    format: [ucx, backtrace]
    kind: [signal, crash, debugger-stop]
    any:
      - suspect.product: UCX
      - suspect.symbol: {regex: '^uc[mpst]_'}
      - {section.context: {contains: address version mismatch}, conflict-in-generated-code: false}
  title: '{signal|"A crash"} inside UCX[[, in {trace-place}]]'
  culprit: '{trace-culprit|"UCX"}'
  group: '{suspect.symbol|suspect.module|"ucx"}'
  explanation:
    - when: {siginfo.sent: true}
      value: The signal was raised by a call and not by a fault. Look for an earlier report that says why.
    - >-
      The fault is in UCX's own code, so this is a real crash and no conflict over signals.
      UCX_ERROR_SIGNALS will not cure it.
  evidence: [signal, suspect]
  remedies:
    - kind: workaround
      when: {frames: {symbol: uct_listener_create}}
      text: UCX 1.10 listens through a connection manager that is not there; use TCP's.
      env: {UCX_SOCKADDR_TLS_PRIORITY: tcp}
    - kind: fix
      when: {section.context: {contains: address version mismatch}}
      text: Load the same version of UCX everywhere, and the one that the program was built with.
    - kind: fix
      when: {siginfo.code: SEGV_ACCERR, frames: {symbol: {regex: '^uc[pt]_.*(?:pack|short|send)'}}}
      text: If the buffer is in GPU memory, use a UCX that is built with CUDA.
    - kind: fix
      text: Update UCX, and check that its libraries and bindings all come from one release.
    - use: resolve-suspect
  examples:
    match:
      - |
        Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f9280277948)
        ==== backtrace ====
            0  /lib64/libucs.so.0(+0x194a3) [0x7f92801ff4a3]
            1  /lib64/libuct.so.0(+0x1b72b) [0x7f928014a72b]
    reject:
      - |
        Caught signal 11 (Segmentation fault: address not mapped to object at address 0x14)
        ==== backtrace ====
            0  /lib64/libucs.so.0(+0x194a3) [0x7f92801ff4a3]
            1  /srv/libcodec.so(+0x1b72b) [0x7f928014a72b]

- id: ucx-only-reported
  level: note
  confidence: high
  when:
    signal: [SIGSEGV, SIGBUS, SIGILL, SIGFPE]
    suspect: {type: C, module: {exists: true}, not: {product: UCX}}
    any:
      - reporter: ucx
      - {siginfo.code: SI_TKILL, libraries: {glob: '*/libucs.so*'}}
  title: UCX only reported this fault, so none of its settings will cure it
  explanation: Its handler prints a trace for any fault in the process, and then raises the signal again.
  examples:
    match:
      - |
        Caught signal 11 (Segmentation fault: address not mapped to object at address 0x14)
        ==== backtrace ====
            0  /lib64/libucs.so.0(+0x194a3) [0x7f92801ff4a3]
            1  /srv/libcodec.so(+0x1b72b) [0x7f928014a72b]
    reject:
      - |
        Caught signal 11 (Segmentation fault: address not mapped to object at address 0x14)
        ==== backtrace ====
            0  /lib64/libucs.so.0(+0x194a3) [0x7f92801ff4a3]
            1  [0x7f928014a72b]

- id: trace-in-jvm
  category: vm-runtime
  level: general
  refines: vm-crash
  confidence: low
  when: {format: [ucx, backtrace], conflict-in-jvm-code: true, not: {jvm.family: openj9}}
  title: '{signal|"A crash"} in the JVM''s own code[[, in {suspect.symbol}]]'
  culprit: '{suspect.symbol|suspect.module}'
  explanation: >-
    A foreign trace says too little to tell a JVM bug from damage done earlier. A SIGABRT here is
    usually the JVM ending itself after it wrote its own report.
  evidence: [signal, suspect]
  remedies:
    - use: exit-find-report
    - {kind: fix, text: Update the JDK to the latest release of its line.}
  examples:
    match:
      - |
        Program terminated with signal SIGSEGV, Segmentation fault.
        #0  0x00007f9f72dc1524 in ?? () from /jdk/libjvm.so
    reject:
      - |
        Program terminated with signal SIGSEGV, Segmentation fault.
        #0  0x00007f9f72dc1524 in ?? () from /srv/libtiles.so

- id: trace-stack-overflow
  category: stack-overflow
  confidence: medium
  when:
    any:
      - frames: {within: 3, symbol: {glob: '*getrf_parallel*'}}
        not: {signal: [SIGILL, SIGFPE, SIGABRT]}
      - {format: [ucx, backtrace], any: [{signal: EXCEPTION_STACK_OVERFLOW}, {error.message: stack-overflow}]}
      - reporter: python
        trace.calls: {regex: 'numpy[/\\]linalg'}
        section.context: {regex: 'jpype|jnius|JVM'}
      - exit-signal-name: SIGSEGV
        all: [{section.context: {contains: linalg}}, {section.context: {regex: 'jpype|jnius'}}]
  title: 'Native code overflowed its stack[[ in {trace-place}]]'
  culprit: '{trace-culprit}'
  explanation: >-
    A JVM gives its threads about 1 MB of stack, and limits the thread that starts it likewise.
    Native code such as OpenBLAS's threaded routines needs more.
  remedies:
    - kind: fix
      text: Give threads more stack.
      flags: [-Xss16m]
    - kind: workaround
      when: {any: [{reporter: python}, {kind: exit}, {frames: {symbol: {glob: '*getrf*'}}}]}
      text: Keep OpenBLAS to one thread, which is slower but needs little stack.
      env: {OPENBLAS_NUM_THREADS: '1', OMP_NUM_THREADS: '1'}
  examples:
    match:
      - |
        Program terminated with signal SIGSEGV, Segmentation fault.
        #0  0x00007f9f72dc1524 in dgetrf_parallel () from /lib/libopenblas.so.0
    reject:
      - |
        Program terminated with signal SIGSEGV, Segmentation fault.
        #0  0x00007f9f72dc1524 in dgemm_oncopy () from /lib/libopenblas.so.0

- id: trace-without-caller
  category: native-library
  level: general
  confidence: low
  when:
    format: [ucx, backtrace]
    # Windows names no module where it found the heap damaged, or the code had been unloaded.
    any: [{frame: {exists: true}}, {reporter: windows, signal: {exists: true}}]
    suspect: {exists: false}
  title:
    - {when: {frame.role: allocator}, value: 'The allocator found the C heap damaged, in {frame.symbol|frame.module}'}
    - '{signal|"A crash"} in {frame.module|frame}, whose caller the trace does not show'
    - '{signal} in native code that the report does not name'
  group: '{frame.module|frame|signal}'
  explanation:
    - when: {siginfo.sent: true}
      value: >-
        The signal was raised by a call and not by a fault, often by a handler that had already
        reported the real one.
    - A system library nearly always fails because of what its caller passed to it.
  evidence: [signal, siginfo.code]
  remedies:
    - kind: investigate
      when: {frame.role: allocator}
      text: >-
        Look for native code that frees a block twice, writes past its end, or frees it with another
        allocator than the one that gave it out. AddressSanitizer stops at the first such access.
    - kind: workaround
      when: {frame.role: allocator, not: {os: windows}}
      text: Update the program's native libraries, and run without any allocator that LD_PRELOAD names.
    - kind: fix
      when: {reporter: windows}
      text: >-
        Update the program's native libraries and the graphics driver, and run once without antivirus and
        overlays. Windows only reports what one of them did.
    - {kind: investigate, when: {not: [{reporter: windows}, {frame.role: allocator}]}, text: 'Look for an earlier report in the output, and run jcoroner on the whole of it.'}
    - use: exit-find-report
  examples:
    match:
      - |
        Faulting application name: javaw.exe, version: 17.0.3.0, time stamp: 0x58
        Faulting module name: StackHash_0a9e, version: 10.0.1.1, time stamp: 0x4b
        Exception code: 0xc0000374
      - |
        Caught signal 11 (Segmentation fault: tkill(2) or tgkill(2) at address 0x3e800002a3b)
        ==== backtrace (tid: 5) ====
         0  /lib/libucs.so.0(ucs_handle_error+0x10c) [0x7f625ce742ec]
         1  /lib/libpthread.so.0(raise+0xcb) [0x7f625bdb64b0]
    reject:
      - |
        Caught signal 11 (Segmentation fault: tkill(2) or tgkill(2) at address 0x3e800002a3b)
        ==== backtrace (tid: 5) ====
         0  /lib/libpthread.so.0(raise+0xcb) [0x7f625bdb64b0]
         1  /srv/libcodec.so(give_up+0xcb) [0x7f625bdb9999]

- id: trace-ends-in-handler
  category: unknown
  level: general
  confidence: low
  when: {format: backtrace, trace.chained: true, frame: {exists: false}}
  title: The JVM aborted after reporting a fault, and this trace stops before the fault
  explanation: These frames are only the JVM's signal handler. The fault is in the frame after the last one.
  evidence: [trace.chained]
  remedies:
    - use: exit-find-report
  examples:
    match:
      - |
        #0  0x00007f01 in abort () from /lib/libc.so.6
        #1  0x00007f02 in JVM_handle_linux_signal () from /jdk/libjvm.so
        #2  <signal handler called>
    reject:
      - |
        #1  0x00007f02 in JVM_handle_linux_signal () from /jdk/libjvm.so
        #2  <signal handler called>
        #3  0x00007f03 in tile_at () from /srv/libtiles.so

- id: trace-host-runtime
  category: native-library
  level: general
  confidence: low
  when:
    format: backtrace
    reporter: [python, go, r]
    frames: {exists: false}
  title:
    - when: {trace.calls: {regex: 'RinitJVM|\.j(?:init|call|new)\('}}
      value: '{signal|"A crash"} under rJava, reported by R'
    - '{signal|"A crash"} in native code, reported by {conflict-owner}'
  group: '{reporter}'
  explanation: >-
    The trace has no native frames, so it shows only which call was running. If the process embeds
    a JVM, this runtime may also have taken a signal that was meant for it.
  evidence: [signal, trace.calls]
  remedies:
    - kind: fix
      when: {reporter: r, trace.calls: {regex: 'RinitJVM|\.jinit\('}}
      text: The JVM was starting. Point JAVA_HOME at a JDK for the same processor as R, have R record it, and install rJava again.
      command: R CMD javareconf
    - kind: fix
      when: {trace.calls: {regex: '\b(?:mclapply|mcmapply|mcparallel)\(|popen_fork'}}
      text: A JVM does not survive a fork. Use workers that are new processes (a PSOCK cluster in R, spawn in Python), and start one in each.
    - kind: investigate
      text:
        - when: {reporter: python, signal: SIGABRT}
          value: Native code aborted on purpose. Its reason is just above this trace, or in an hs_err_pid*.log file; pytest shows it only with -s.
        - when: {signal: SIGILL}
          value: Check that the host, the JDK and the native libraries are all built for this processor, and that none runs under emulation.
        - when: {signal: SIGBUS}
          value: Check for a full disk, /tmp or /dev/shm, and for a file that was rewritten while it was mapped.
    - kind: workaround
      when: {reporter: r}
      text: If rJava is loaded, update it and raise -Xss in java.parameters; the JVM shrinks R's stack.
    - kind: investigate
      text: Allow core dumps (ulimit -c unlimited) and give jcoroner gdb's backtrace.
  examples:
    match:
      - |
        *** caught segfault ***
        address 0x18, cause 'memory not mapped'
    reject: ['Fatal Python error: init_fs_encoding: failed to get the Python codec']

- id: trace-illegal-instruction
  category: platform
  level: general
  confidence: medium
  when:
    format: backtrace
    signal: SIGILL
    siginfo.sent: false
    frame.origin: jdk
    not: {os: macos}
  title: '{frame.module} ran an illegal instruction[[, in {frame.symbol}]]'
  culprit: '{frame.module}'
  explanation: This JDK was probably built for a newer processor than this one.
  evidence: [signal, frame]
  remedies:
    - {kind: fix, text: 'Use a JDK that is built for any processor of this architecture, such as Temurin.'}
  examples:
    match:
      - |
        Program received signal SIGILL, Illegal instruction.
        #0  0x00007f01 in JLI_Launch () from /jdk/lib/libjli.so
    reject:
      - |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007f01 in JLI_Launch () from /jdk/lib/libjli.so
