# Runtimes that embed a JVM and have ideas of their own about its signals.

- id: python-faulthandler
  category: signal-conflict
  confidence:
    - {when: {os: windows, trace.calls: {contains: startJVM}}, value: high}
    - medium
  when:
    reporter: python
    signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    trace.calls: {regex: 'jpype|jnius|[/\\]jpy|javabridge|scyjava|jaydebeapi|JVM'}
    not: {format: hotspot}
  title:
    - when: {trace.calls: {contains: startJVM}}
      value: Python's faulthandler reported a fault that the embedded JVM raises on purpose
    - Python's faulthandler reported a fault, probably one that the embedded JVM raises on purpose
  culprit: faulthandler
  explanation:
    - when: {os: windows}
      value: >-
        On Windows, faulthandler prints every access violation before the JVM handles it. The
        program usually goes on unharmed.
    - >-
      Turning faulthandler on or off after the JVM has started, as pytest does, displaces the JVM's
      SIGSEGV handler. The JVM's next routine fault then kills the process.
  remedies:
    - kind: fix
      text: >-
        Turn faulthandler off: run pytest -p no:faulthandler, or call faulthandler.disable() before
        the JVM starts.
    - kind: investigate
      when: {not: {os: windows, trace.calls: {contains: startJVM}}}
      text: If it still dies, the fault is real. Run jcoroner on the hs_err_pid*.log file that the JVM can then write.
  references:
    - url: https://github.com/jpype-project/jpype/issues/561
  examples:
    match:
      - |
        Windows fatal exception: access violation

        Current thread 0x00000864 (most recent call first):
          File "C:\lib\jpype\_core.py", line 227 in startJVM
    reject:
      - |
        Fatal Python error: Segmentation fault

        Current thread 0x00000864 (most recent call first):
          File "/lib/ctypes/__init__.py", line 517 in string_at

- id: go-took-signal
  category: signal-conflict
  confidence:
    - {when: {os: windows, trace.calls: {contains: JNI_CreateJavaVM}}, value: high}
    - medium
  when:
    reporter: go
    any:
      - trace.calls: {regex: '(?i)_Cfunc_.*(?:jni|jvm|java)|jni.*_Cfunc_'}
      - error.message: {contains: SA_ONSTACK}
      - {signal: {glob: SIG*}, trace.calls: {exists: false}, error.message: {exists: false}}
  title:
    - {when: {os: windows}, value: Go's runtime took an exception that was meant for the JVM}
    - Go's runtime and the JVM disagree about {signal|"a signal"}
  culprit: Go runtime
  explanation:
    - when: {os: windows}
      value: >-
        The JVM causes access violations on purpose, the first as it starts. Go's exception handler
        runs before the JVM's and treats them as fatal.
    - >-
      Go needs every handler in the process to run on an alternate stack, and the JVM needs to see
      its own faults first.
  remedies:
    - kind: fix
      when: {not: {os: windows}}
      text: After creating the JVM, reinstall each of its handlers with SA_ONSTACK added.
    - kind: investigate
      when: {os: windows}
      text: Try the latest Go; its issue 58542 is about this handler.
    - kind: workaround
      text: Run the JVM in a process of its own.
  references:
    - {url: 'https://github.com/golang/go/issues/58542', when: {os: windows}}
  examples:
    match:
      - |
        Exception 0xc0000005 0x0 0x0 0x3a903b6
        PC=0x3a903b6
        main._Cfunc_JNI_CreateJavaVM(0x6b7f90, 0x6b7f70, 0x7a7f90, 0x0)
      - |
        signal 11 received but handler not on signal stack
        fatal error: non-Go code set up signal handler without SA_ONSTACK flag
    reject:
      - |
        Exception 0xc0000005 0x0 0x0 0x3a903b6
        PC=0x3a903b6
        main._Cfunc_sqlite3_step(0x6b7f90)

- id: julia-took-signal
  category: signal-conflict
  confidence: medium
  when:
    reporter: julia
    any:
      - conflict-in-generated-code: true
      - suspect: {exists: false}
      - trace_frames: {any: [{type: V}, {symbol: {glob: JNI_CreateJavaVM*}}]}
  title: Julia reported a {signal} in the embedded JVM's code
  culprit: Julia
  explanation: >-
    The JVM faults on purpose as it starts; if Julia goes on after this, nothing is wrong. If it
    dies, the JVM was probably called on a Julia task's stack, which it does not know.
  remedies:
    - kind: fix
      when: {not: {os: windows}}
      text: Run Julia's tasks on the thread's own stack. Do not set this on Windows.
      env: {JULIA_COPY_STACKS: 'yes'}
  references:
    - url: https://github.com/JuliaInterop/JavaCall.jl/issues/101
  examples:
    match:
      - |
        signal (11): Segmentation fault: 11
        unknown function (ip: 0x12f3a82b4)
    reject:
      - |
        signal (11): Segmentation fault
        dgemm_kernel at /lib/libopenblas.so (unknown line)

- id: dotnet-signal-stack
  category: signal-conflict
  level: exact
  confidence: medium
  when:
    trace.program: {glob: dotnet*}
    error.message: stack smashing detected
  title: .NET's signal handler ran on the wrong stack after the JVM passed it a fault
  culprit: .NET runtime (dotnet)
  explanation: >-
    .NET expects its SIGSEGV handler to run on an alternate stack. An embedded JVM calls it on the
    ordinary one, so a NullReferenceException overwrites that stack.
  remedies:
    - kind: fix
      text: Make .NET check which stack it is on.
      env: {COMPlus_EnableAlternateStackCheck: '1'}
  references:
    - url: https://github.com/apache/ignite/pull/9050
  examples:
    match: ['*** stack smashing detected ***: dotnet terminated']
    reject: ['*** stack smashing detected ***: java terminated']

- id: dotnet-shadow-stack
  category: signal-conflict
  confidence: medium
  when:
    exit-windows-name: STATUS_STACK_BUFFER_OVERRUN
    any:
      - section.console: {regex: '(?i)dotnet|\bnet\d+\.0'}
      - section.context: {regex: '(?i)dotnet|\.NET \d|\bnet\d+\.0'}
  title: A .NET host ended with 0xc0000409, as it does when a JVM starts under shadow stacks
  culprit: .NET runtime (CET)
  explanation: >-
    From .NET 9, programs run with CET shadow stacks, which refuse the way that the JVM resumes
    after its deliberate faults.
  remedies:
    - kind: fix
      text: Turn off CET compatibility (CETCompat) in the host's project.
  references:
    - url: https://github.com/dotnet/runtime/issues/107651
  examples:
    match:
      - |
        Starting the JVM from bin\Debug\net9.0
        Process finished with exit code -1073740791 (0xC0000409)
    reject: ['Process finished with exit code -1073740791 (0xC0000409)']

- id: kernel-logged-routine-fault
  category: signal-conflict
  confidence: low
  when: {reporter: kernel, signal: SIGSEGV, conflict-in-generated-code: true}
  title: A SIGSEGV in generated code reached the kernel, past the JVM's handler
  group: kernel
  explanation: >-
    The kernel logs only a fault that nothing handles. The JVM faults on purpose in such code, so
    a native library probably reset its handler or blocked the signal.
  remedies:
    - use: preload-libjsig
    - kind: investigate
      text: Have the JVM name the library that replaces its handlers.
      flags: ['-Xcheck:jni']
  examples:
    match: ['[12.345678] java[71]: segfault at 8 ip 00007f3ec60eccf0 sp 00007f3ea97ccbf0 error 4']
    reject: ['[12.345678] java[71]: segfault at 8 ip 00007f3ec60eccf0 sp 00007f3ea97ccbf0 error 4 in libtiles.so[7f3ec60e0000+20000]']
