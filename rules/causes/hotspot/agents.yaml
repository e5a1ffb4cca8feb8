# Crashes of the JVM while it serves a debugger, a profiler or another agent.

- id: debugger-request
  category: vm-runtime
  level: exact
  confidence:
    - {when: {any: [{thread.name: {glob: JDWP*}}, {hs_serves_debugger: true}]}, value: high}
    - medium
  when:
    hs_in_jvm: true
    any:
      - {thread.name: {glob: JDWP*}, hs_collecting: false}
      - hs_serves_debugger: true
      - frames: {module: {glob: '*jdwp.*'}, within: 12}
  title: >-
    The JVM crashed[[ in {hs_site}]] while serving the debugger (JDWP)[[, during {vm_operation}]]
  culprit: JDWP debugger agent
  group: '{vm_operation|"request"}'
  explanation:
    - when: {hs_serves_debugger: true}
      value: >-
        The debugger asked about a frame or a local variable, and the JVM failed to check the request.
        Stale classes or odd debug information set this off. It does not happen without a debugger.
    - >-
      The JVM failed inside a request or event of the debugger, typically about a method whose class
      was unloaded or hot-swapped. It does not happen without a debugger.
  evidence: [frame, thread.name]
  remedies:
    - kind: workaround
      text: >-
        Rebuild the project and restart the session instead of hot-swapping; remove watches and old
        breakpoints. Or run without the debugger (-agentlib:jdwp).
    - use: hs-update
  examples:
    match:
      - |
        # Problematic frame:
        # V  [jvm.dll+0x120a10]
        Current thread (0x0000000015a10000):  JavaThread "JDWP Transport Listener: dt_socket" daemon [_thread_in_vm, id=52, stack(0x0000000017000000,0x0000000017100000)]
      - |
        # Problematic frame:
        # V  [libjvm.so+0x9a1c30]  VM_GetOrSetLocal::check_slot_type_lvt(javaVFrame*)+0x40
    reject:
      - |
        # Problematic frame:
        # V  [jvm.dll+0x120a10]
        Current thread (0x0000000015a10000):  JavaThread "main" [_thread_in_vm, id=52, stack(0x0000000017000000,0x0000000017100000)]
        VM Arguments:
        jvm_args: -agentlib:jdwp=transport=dt_socket,server=y,address=5005

- define: hs_serves_debugger
  when:
    any:
      - thread.kind: vm
        vm_operation:
          regex: GetOrSetLocal|GetReceiver|Change(Breakpoints|SingleStep)|EnterInterpOnly|SetFramePop
      - frames: {symbol: {regex: '^VM_\w*(GetOrSetLocal|ChangeBreakpoints)::'}, within: 12}

# jvm.dll exports AsyncGetCallTrace, so it may be only the nearest symbol.
- id: profiler-stack-walk
  category: vm-runtime
  level: exact
  confidence:
    - {when: {frames: {symbol: AsyncGetCallTrace}}, value: high}
    - medium
  when:
    hs_fault: true
    any:
      - frames: {symbol: AsyncGetCallTrace, not: {symbol_offset: {gt: 0x1000}}, within: 24}
      - frames: {symbol: {regex: '^(vframeStreamForte::|forte_|find_initial_Java_frame)'}, within: 8}
      - hs_function: 'JavaThread::pd_get_top_frame_for_signal_handler'
      - {frames.count: 1, hs_function: 'frame::safe_for_sender'}
      - {frames.count: {le: 1}, error.message: {contains: unsafe access to zombie method}}
      - {kind: internal-error, frames: {symbol: {regex: '(?:Profiler|Recording)(?:::|\d+)record'}, origin: agent}}
  title:
    - when: {frames.count: {le: 1}, kind: internal-error}
      value: The JVM failed a check[[ in {error.file}]], perhaps while a profiler walked a stack with AsyncGetCallTrace
    - when: {kind: internal-error, not: {frames: {symbol: AsyncGetCallTrace}}}
      value: The JVM failed a check[[ in {error.file}]] while a profiler[[ ({library.module})]] took a sample
    - >-
      The JVM crashed[[ in {hs_function}]] while a profiler[[ ({library.module})]] walked a stack with
      AsyncGetCallTrace
  culprit: '{library.module|"AsyncGetCallTrace"}'
  group: '{library.module|"profiler"}'
  explanation: >-
    A sampling profiler interrupts threads at any instruction and has the JVM walk their stacks. The
    walk met a frame that it could not read. The program that was being profiled is not at fault.
  evidence: [frame, error.message]
  remedies:
    - {use: hs-update, when: {bug.id: {exists: true}}}
    - product: '{library.product|attached-agents}'
    - kind: workaround
      text: >-
        Run without the profiler[[ ({library.module})]], or update it. IDEs attach one by themselves.
        Before async-profiler 4.4, its safemode option turns off its riskier ways of walking.
    - use: hs-update
  examples:
    match:
      - |
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x360a10]  frame::safe_for_sender(JavaThread*)+0x504
        V  [libjvm.so+0x757b7a]  AsyncGetCallTrace+0x11a
        C  [libasyncProfiler.so+0x1d373]  Profiler::getJavaTraceAsync(void*, ASGCT_CallFrame*, int)+0x8c3
      - |
        #  Internal Error (safepoint.cpp:687), pid=71, tid=72
        Current thread (0x00007f0001):  JavaThread "C2 CompilerThread0" daemon [_thread_in_native_trans, id=72]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [libjvm.so+0x360a10]
        C  [libasyncProfiler.so+0x5a45]  Profiler::recordSample(void*)+0x10
    reject:
      - |
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [jvm.dll+0x157b7a]  AsyncGetCallTrace+0x3c6a1

- id: safefetch-apple-silicon
  category: vm-runtime
  level: specific
  confidence: low
  when:
    frame.symbol: {contains: SafeFetch}
    frames.count: 1
    signal: SIGBUS
    not: [{os: linux}, {arch: x86_64}]
  needs_bug: true
  title: The JVM's {frame.symbol} stub faulted on Apple silicon, most often under a profiler
  culprit: '{frame.symbol}'
  explanation: >-
    The stub was called while the thread could write generated code but not run it. A profiler's
    signal handler (AsyncGetCallTrace) or a JNI call does that; the native stack would show which.
  remedies:
    - use: update-for-bug
    - kind: workaround
      text:
        - {when: {program.name: {glob: Minecraft*}}, value: 'Remove the spark mod, or set backgroundProfiler to false in its config.json.'}
        - Run without the profiler, such as the async-profiler that an IDE attaches.
  examples:
    match:
      - |
        #  SIGBUS (0xa) at pc=0x000000010c000a10, pid=6011, tid=42243
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Problematic frame:
        # v  ~StubRoutines::SafeFetch32
    reject:
      - |
        #  SIGBUS (0xa) at pc=0x000000010c000a10, pid=6011, tid=42243
        # JRE version: OpenJDK Runtime Environment (17.0.9+9) (build 17.0.9+9)
        # Problematic frame:
        # v  ~StubRoutines::SafeFetch32

- id: jfr-sampler
  category: vm-runtime
  level: specific
  when:
    hs_in_jvm: true
    frames:
      symbol: {regex: 'pd_get_top_frame_for_profiling|^Jfr(GetCallTrace|ThreadSampl)|^OSThreadSampler::'}
      within: 10
  title: The flight recorder (JFR) crashed[[ in {hs_function}]] while sampling a thread's stack
  culprit: '{hs_function|"JFR"}'
  group: sampling
  explanation: The sampler stops threads at any instruction, and met a frame that it could not read.
  remedies:
    - use: hs-update
    - kind: workaround
      text: Disable the jdk.ExecutionSample and jdk.NativeMethodSample events, or the recording.
  references:
    - url: https://access.redhat.com/solutions/5964251
      when: {arch: {glob: ppc64*}}
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0xdbb650]  JavaThread::pd_get_top_frame_for_profiling(frame*, void*, bool)+0x140
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0xdbb650]  JavaThread::last_java_vframe(RegisterMap*)+0x40

- id: class-redefinition
  category: vm-runtime
  level: exact
  when:
    all: [{any: [{hs_in_jvm: true}, {java-frames-alone: true}]}]
    any:
      - entry.symbol: {glob: sun.instrument.InstrumentationImpl.re*Classes0}
      - error.message: {contains: redefined method}
      - error.file: {regex: '^jvmti(Enhanced)?RedefineClasses'}
      - {thread.kind: vm, vm_operation: {contains: RedefineClasses}}
      - frames:
          symbol: {regex: '^VM_\w*RedefineClasses::|^JvmtiEnv::Re(define|transform)Classes|^JfrEventClassTransformer::'}
          within: 16
  title: 'The JVM crashed[[ in {hs_site}]] over a class that an agent redefined[[: {hs_failed_check}]]'
  culprit: class redefinition[[ by {note_java_agents}]]
  group: redefinition
  explanation: >-
    An agent or a debugger's hot swap replaced the code of a loaded class, and the JVM lost track of
    its versions. Builds with enhanced redefinition, such as DCEVM, are the most prone to this.
  evidence: [frame, error.message]
  remedies:
    - kind: workaround
      text: >-
        Run without the agent[[ ({note_java_agents})]] or hot swapping, or keep it from retransforming
        the JDK's own classes. On a DCEVM build, use a stock JDK.
    - use: hs-update
  references:
    - url: https://github.com/dcevm/dcevm/issues/210
      when: {error.message: {contains: redefined method}}
  examples:
    match:
      - |
        Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
        j  sun.instrument.InstrumentationImpl.redefineClasses0(J[Ljava/lang/instrument/ClassDefinition;)V+0
        j  com.example.Reloader.reload()V+9
      - |
        #  Internal Error (sharedRuntime.cpp:1175), pid=6932, tid=6940
        #  guarantee((retry_count++ < 100)) failed: Could not resolve to latest version of redefined method
    reject:
      - |
        #  Internal Error (sharedRuntime.cpp:834), pid=6932, tid=6940
        #  guarantee(cb != NULL) failed: exception happened outside interpreter, nmethods and vtable stubs

- id: jvmti-call
  category: vm-runtime
  level: specific
  when:
    hs_fault: true
    hs_compiling: false
    any:
      - hs_in_jvm: true
        frames: {type: V, symbol: {regex: '^(jvmti_|Jvmti[A-Z])'}, within: 8}
      - frames: {symbol: {glob: 'InstanceKlass::get_jmethod_id*'}, within: 8}
      - {library.origin: agent, native-calls-unnamed-jvm-code: true}
      - {frames.count: 1, hs_function: 'Method::checked_resolve_jmethod_id'}
    not: [{thread.kind: gc}, {hs_in_library: true}]
  title: The JVM crashed[[ in {hs_function}]] while serving a JVMTI agent[[ ({library.module})]]
  culprit: '{library.module|hs_function}'
  explanation:
    - when: {frames: {symbol: {contains: jmethod_id}, within: 8}}
      value: >-
        An agent, usually a profiler, used or asked for the id of a method whose class was being
        unloaded or redefined. Either the agent or the JVM may be to blame.
    - The JVM failed inside a call from an agent, or while telling one of an event. Either may be to blame.
  evidence: [frame]
  remedies:
    - {use: hs-update-for-candidate, when: {bug.id: {exists: true}}}
    - kind: workaround
      text:
        - 'Update the agent ({library.module|note_native_agents}), or run without it.'
        - when: {frames: {symbol: {contains: jmethod_id}, within: 8}}
          value: Update the profiler, or turn it off. Monitoring agents often bundle one, such as async-profiler.
        - Update the agent, or run without it.
    - use: hs-update-for-candidate
    - kind: workaround
      when: {frames: {symbol: {glob: 'InstanceKlass::get_jmethod_id*'}, within: 8}}
      text: With async-profiler 1.8, add safemode=16 to its options.
  references:
    - url: https://github.com/async-profiler/async-profiler/issues/377
      when: {frames: {symbol: {glob: 'InstanceKlass::get_jmethod_id*'}, within: 8}}
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # V  [jvm.dll+0x12a0]
        Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
        V  [jvm.dll+0x12a0]
        C  [profilerinterface.dll+0x12a0]
      - |
        # Problematic frame:
        # V  [libjvm.so+0x9b5f21]  JvmtiExport::post_compiled_method_load(nmethod*)+0x1e1
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x9b5f21]  nmethod::flush()+0x1e1

- id: datadog-profiler
  category: vm-runtime
  level: specific
  when:
    hs_function: {regex: '^Dictionary::find'}
    not: {arch: [x86, x86_64]}
    any:
      - options: {regex: 'dd-java-agent|^-Ddd\.profiling'}
      - libraries: {contains: libjavaProfiler}
  title: The JVM crashed in {hs_function} with Datadog's native profiler attached
  culprit: Datadog profiler
  explanation: This crash is known on AArch64, and is reported to stop when that profiler is off.
  remedies:
    - use: datadog-profiler-off
    - kind: fix
      text: Update dd-java-agent.
  references:
    - url: https://github.com/DataDog/dd-trace-java/issues/7144
  examples:
    match:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x65e2a0]  Dictionary::find_class(int, unsigned int, Symbol*)+0x30
        VM Arguments:
        jvm_args: -javaagent:/app/dd-java-agent.jar
    reject:
      - |
        # Problematic frame:
        # V  [libjvm.so+0x65e2a0]  Dictionary::find_class(int, unsigned int, Symbol*)+0x30
        VM Arguments:
        jvm_args: -javaagent:/app/jacocoagent.jar
