# What most often sets off a crash in one part of the JVM, for an input too short to show it.

- define: hs_stack_unseen
  when: {frames.count: {le: 1}, not: {thread.kind: [gc, compiler]}}

- define: hs_walking_stack
  when:
    any:
      - hs_function:
          regex: >-
            (?x) ^(?: frame::(?:sender|entry_frame_is|is_interpreted_frame_valid|interpreter_frame_|is_entry_frame_valid)
            | nmethod::(?:get_deopt_original_pc|find_pc_desc) | CodeHeap::find_ | CodeCache::find_blob
            | PcDesc(?:Container|Cache):: | vframeStreamCommon:: | Method::(?:validate_bci|bci_from|is_valid_method) )
      - {kind: internal-error, error.file: {regex: '^(?:frame|vframe|oopMap|codeCache)(?:_\w+)?\.'}}
      - error.message: {contains: 'safepoint polling: pc must refer to an nmethod'}

# A check that only passes on the error of a system call.
- define: hs_system_refusal
  when: {kind: internal-error, error.file: {glob: [os_*, safepointMechanism*]}}
  value:
    - {when: {error.message: {regex: '(?:Operation not permitted|Function not implemented|Permission denied)\)?$'}}, value: call}
    - {when: {error.message: {regex: '(?:Cannot allocate memory|Not enough space)\)?$|failed to allocate polling page'}}, value: memory}

- advice: hs-likely-trigger
  remedies:
    - kind: fix
      text:
        - key: '{hs_system_refusal}'
          map:
            call: The system refused a call of the JVM. Update the container runtime, emulator or sandbox, or allow the call in its profile.
            memory: The system refused the JVM memory. Raise ulimit -v and vm.max_map_count, lower -Xmx, or add RAM or swap.
    - kind: workaround
      when: {error.message: {contains: VM thread cannot and must not escape}}
      text: >-
        Run without the debugger or agent, or restart instead of a hot swap. The VM thread runs their
        callbacks, and may not call Java.
    - kind: workaround
      when: {error.message: {contains: no original bytecode found}}
      text: >-
        Under a debugger, remove the breakpoints and restart. With none attached, the method's bytecode
        was overwritten, by native code or bad RAM.
    # https://github.com/async-profiler/async-profiler/issues/155
    # https://github.com/HeapStats/heapstats/pull/73
    - kind: workaround
      when: {error.message: {regex: 'Deadlock in safepoint code|Illegal threadstate|cannot make java calls from'}}
      text: >-
        Update or remove any profiler or native agent. The thread was in the wrong state for this call,
        as when an agent or JNI code enters the JVM from a signal handler or with another thread's JNIEnv.
    - kind: workaround
      when: {hs_stack_unseen: true, hs_walking_stack: true}
      text: >-
        If a sampling profiler is attached, run without it. The JVM was walking a stack, which profilers
        have it do at unsafe moments.
    - kind: workaround
      when: {hs_stack_unseen: true, hs_function: {regex: '^(?:MetadataOnStackMark|\w+::(?:purge_previous_version|adjust_method_entries))'}}
      text: If an agent or a hot swap redefines classes, run without it. This code keeps track of their old versions.
    - kind: workaround
      when: {kind: internal-error, error.file: {glob: [constantPool.*, cpCache.*]}, jvm.starting: false, agent-at-work: {exists: false}}
      text: If an agent or a debugger redefines classes, run without it. Redefinition rewrites the constant pool, where this check failed.
    - kind: workaround
      when: {thread.name: {glob: 'JFR *'}, not: {frames: {symbol: {glob: 'Jfr*::*'}, within: 10}}}
      text: Run without the flight recorder (JFR), whose thread failed. Profilers of monitoring agents start it too.
    - kind: workaround
      when: {thread.name: Attach Listener, frames.count: {le: 1}}
      text: This thread serves jcmd, jmap, jstack and agents that attach later. Find which of them ran at that time, and do without it.
    - kind: fix
      when:
        frames.count: {le: 1}
        any:
          - section.context: {regex: 'java\.lang\.NoSuchMethodError: (?<name>\w+)$'}
          - section.console: {regex: 'java\.lang\.NoSuchMethodError: (?<name>\w+)$'}
      text: >-
        In the native library, correct the name and signature of "{name}" in the GetMethodID call, or use the
        version that matches its jar. A failed look-up gives a null id, on which the JVM crashes.
    - kind: fix
      when: {frames.count: {le: 1}, section.console: {regex: '^WARNING in native method: (?!.*CallStaticObjectMethod$)(?<warning>.+)'}}
      text: 'Fix or update the native library that -Xcheck:jni warned of beside this crash: {warning}'
    - kind: workaround
      when: {jvm.vm: {contains: Dynamic Code Evolution}}
      text: Run on a stock JVM, or restart instead of a hot swap. This one is DCEVM, which changes how classes are redefined.
    - kind: fix
      when: {any: [{error.file: {glob: os_*_zero.cpp}}, {jvm.vm: {contains: Zero VM}}]}
      text: >-
        Use a JDK with the server or client VM, if one exists for this processor. This is the Zero
        interpreter, which reports any fault, even a native library's, in these words.
    - kind: fix
      when: {kind: internal-error, error.file: signature.cpp}
      text: >-
        Look for a malformed method signature: in a JNI call such as GetMethodID or RegisterNatives, or in a generated
        class that was not verified.
    - kind: fix
      when: {error.message: {contains: ExceptionMark}}
      text: >-
        Look on the console, just above the banner, for the exception that the JVM could not handle. If it
        is an OutOfMemoryError, enlarge what it names.
    - kind: workaround
      when: {any: [{error.file: {glob: continuation*}}, {hs_function: {regex: '^(?:Freeze|Thaw|Continuation\b|(?:Instance)?StackChunk|stackChunk)'}}], bug.id: {exists: false}}
      text: '{hs_update_text} Until then use platform threads; the code that failed serves virtual ones.'

# Without the options, the lines beside the banner may still show one.
- advice: hs-without-unseen-agents
  when: {options.count: 0, jvm.starting: false, hs_self_built: false, hs_walking_stack: false}
  remedies:
    - kind: investigate
      text:
        - when: {section.context: {regex: '^(?:NOTE: )?Picked up (?<variable>\w+): .*?-(?:javaagent|agentpath):(?:\S*?[/\\])?(?<file>[^/\\\s=]+)(?:[\s=]|$)'}}
          value: Update the agent {file}, which {variable} attaches, or run once without it. Agents set off many such crashes.
        - when: {section.context: {regex: '\bjava(?:\.exe)?"? .*?-(?:javaagent|agentpath):(?:[^\s=]*[/\\])?(?!idea_rt|debugger-agent)(?<file>[^/\\\s="]+\.(?:jar|so|dll|dylib))\b'}}
          value: Update the agent {file}, or run once without it. Agents set off many such crashes.
        - when: {section.context: {regex: '^(?:Connected to the target VM|Listening for transport dt_)'}}
          value: Run once without the debugger, or with no breakpoints. Debuggers set off many such crashes.
    - {product: Datadog agent, when: {section.context: {contains: datadog.trace.}}}

# Of the callers of these, only JNI functions pass on pointers that nobody has checked. The numbers mark the load of a handle, not of a field.
- define: hs_in_jni_helper
  when:
    frame:
      type: V
      symbol:
        regex: >-
          (?x) ^(?: get_method_id | alloc_object | attach_current_thread | jni_(?:Attach|Detach)CurrentThread\w*
          | JNIHandles::\w+ | JNIHandleBlock::allocate_handle | JNI_ArgumentPusher\w*:: | ThreadInVMfromNative::
          | ThreadStateTransition::transition_from_native | JavaThread::thread_from_jni_environment
          | OopStorage::(?:Block::)?release | java_lang_String::(?:utf8_length|as_utf8_string|create_from_(?:str|unicode))
          | UTF8::unicode_length | UNICODE::is_latin1 | ObjectSynchronizer::jni_e | Exceptions::_throw(?:_msg|_oop)?\b
          | AccessInternal::PostRuntimeDispatch<\w+::AccessBarrier<(?:548964|548932|1097844|1097812)u )

- id: jni-helper-on-top
  category: native-library
  refines: native-call-into-jvm
  confidence: low
  when:
    kind: signal
    hs_in_jni_helper: true
    hs_stack_unseen: true
    entry: {exists: false}
    jvm.starting: false
    not: {thread.kind: [vm, service]}
  title: The JVM crashed in {hs_function}, probably on a bad JNI call from native code
  culprit: a JNI library or agent, by way of {hs_function}
  group: '{hs_function}'
  explanation: >-
    This code mostly serves JNI functions, which do not check their arguments. A null or stale
    reference, a bad string, or another thread's JNIEnv, faults here. A JVM bug is the rarer cause; the report's
    stack names the caller.
  evidence: [frame]
  remedies:
    - use: native-jni-misuse
    - use: hs-update
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x1000]  get_method_id(JNIEnv_*, _jclass*, char const*, char const*, bool, Thread*)+0x83
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x1000]  AccessInternal::PostRuntimeDispatch<G1BarrierSet::AccessBarrier<548964ul, G1BarrierSet>, (AccessInternal::BarrierType)2, 548964ul>::oop_access_barrier(void*)+0x0
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x1000]  AccessInternal::PostRuntimeDispatch<G1BarrierSet::AccessBarrier<286822ul, G1BarrierSet>, (AccessInternal::BarrierType)3, 286822ul>::oop_access_barrier(oopDesc*, long)+0x0

- id: unsafe-copy-in-jvm
  category: unsafe-access
  confidence: [{when: {hs_function: {regex: 'swap|memory_atomic'}}, value: medium}, low]
  when:
    any: [{signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]}, {signal: SIGBUS, os: macos}]
    hs_function: {regex: '^(?:Copy::(?:conjoint_swap|conjoint_memory_atomic|fill_to_memory_atomic)|_Copy_conjoint_j|acl_Copy)'}
    hs_stack_unseen: true
    entry: {exists: false}
    not: {thread.kind: [vm, service]}
  title: A bulk copy or fill crashed in {hs_function}, probably for Unsafe or a direct buffer
  culprit: Unsafe, by way of {hs_function}
  explanation: >-
    The JVM runs this code for Unsafe.copyMemory and setMemory, and checks nothing. Most likely the
    memory was freed or unmapped, or the length is wrong. The report's Java frames name the caller.
  evidence: [frame]
  remedies: [{use: unsafe-lifetime}]
  examples:
    match:
      - |
        #  SIGBUS (0xa) at pc=0x0000000109001000, pid=7, tid=9
        # Java VM: OpenJDK 64-Bit Server VM (25.265-b01 mixed mode bsd-amd64 compressed oops)
        # Problematic frame:
        # V  [libjvm.dylib+0x1000]  acl_CopyLeft+0x10
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x1000]  Copy::fill_to_memory_atomic(void*, unsigned long, unsigned char)+0x83
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x1000]  Symbol::as_C_string() const+0x83

# From JDK 8 on, every compiled frame names its compiler, but for the wrapper of a native method.
- id: native-wrapper-crash
  category: native-library
  confidence: low
  when:
    kind: signal
    frame: {type: J, compiler: {exists: false}, not: {origin: jdk}}
    jvm.major: {ge: 8}
    thread.state: {exists: false}
    section.header: {contains: (0 bytes)}
  title: The JVM crashed around the native method {frame.symbol}
  culprit: '{frame.symbol}[[ ({frame.product})]]'
  explanation: >-
    This frame only wraps a C function. That function probably returned a bad reference, or damaged the
    stack.
  evidence: [frame]
  remedies:
    - kind: fix
      text: Update the library behind {frame.symbol}, with its jar and its native part at one version.
    - use: check-jni
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Problematic frame:
        # J 12  a.Tiles.at(J)V (0 bytes) @ 0x00007f0000001000 [0x00007f0000000f00+0x100]
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # JRE version: OpenJDK Runtime Environment (17.0.8+7) (build 17.0.8+7)
        # Problematic frame:
        # J 12 c2 a.Tiles.at(J)V (20 bytes) @ 0x00007f0000001000 [0x00007f0000000f00+0x100]

# A native method has no bytecode, so its frame always stands at 0. Few other methods can fail there.
- id: native-method-frame
  category: native-library
  confidence: low
  when:
    format: hotspot
    frame: {type: j, symbol_offset: 0, not: [{origin: jdk}, {symbol: {regex: '\.<(?:cl)?init>$'}}]}
    thread.state: {exists: false}
    unsafe-accessor: false
    any: [{signal: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]}, {kind: crash}]
  title: The crash probably came in or just after the native code behind {frame.symbol}
  culprit: '{frame.symbol}[[ ({frame.product})]]'
  explanation: >-
    The frame stands at bytecode 0, as a native method's always does. Its C function may have faulted, returned a bad
    reference or damaged the stack. If the method is not native, the stack overflowed or it was given a damaged object.
  evidence: [frame]
  remedies:
    - use: native-next-steps
    - use: check-jni
    - use: hs-update
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # j  a.Tiles.at(J)La/Tile;+0
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # j  a.Tiles.at(J)La/Tile;+12

- advice: hs-own-build
  place: first
  when: {cause-is-in-jvm: true, hs_self_built: true, bug.id: {exists: false}}
  remedies:
    - kind: investigate
      text: >-
        Repeat the run on a vendor's release of the JDK. This one is a debug build or was built from source, so suspect
        the changes made to it, or a check that releases leave out.
