# Frames by which a stack is read. Signal trampolines and the functions with which a library prints
# its trace are messengers, in catalog/.

- landmark: hotspot-library
  marks: hotspot
  modules: [libjvm.*, jvm.dll]

# With debug information, a debugger gives the source file in place of the module.
- landmark: hotspot-source
  marks: hotspot
  lines: ['*src/hotspot/*', '*/hotspot/src/*']

# A frame that was copied without its library.
- landmark: hotspot-functions
  marks: hotspot
  lines: ['VMError::*+0x*', 'report_fatal*+0x*', 'report_vm_*+0x*', 'JavaCalls::*+0x*', 'JavaThread::*+0x*', 'VMThread::*+0x*',
          'VM_*::*+0x*', 'Thread::call_run*+0x*', 'Compile::*+0x*', 'CompileBroker::*+0x*', 'C2Compiler::*+0x*',
          'Compilation::*+0x*', 'GraphBuilder::*+0x*', 'LinearScan*::*+0x*', 'Phase*::*+0x*', 'Parse::*+0x*', 'GraphKit::*+0x*',
          'Matcher::*+0x*', 'ConnectionGraph::*+0x*', 'IdealLoopTree::*+0x*', 'SuperWord::*+0x*', '*Node::Ideal*+0x*',
          'BCEscapeAnalyzer::*+0x*', 'ciEnv::*+0x*', 'ciMethod*::*+0x*', 'ciTypeFlow::*+0x*', 'ciObject*::*+0x*',
          'MethodData::*+0x*', 'nmethod::*+0x*', 'CodeCache::*+0x*', 'InstanceKlass::*+0x*', 'LinkResolver::*+0x*',
          'SystemDictionary::*+0x*', 'SymbolTable::*+0x*', 'ClassLoaderData*::*+0x*', 'InterpreterRuntime::*+0x*',
          'SharedRuntime::*+0x*', 'Deoptimization::*+0x*', 'ObjectSynchronizer::*+0x*', 'Jvmti*::*+0x*', 'oopDesc::*+0x*',
          'G1*::*+0x*', 'void G1*::*+0x*', 'PSPromotionManager::*+0x*', 'PSParallelCompact::*+0x*', 'ParNewGeneration::*+0x*',
          'MarkSweep::*+0x*', 'Shenandoah*::*+0x*', 'ZMark::*+0x*', 'ZBarrier::*+0x*', 'GangWorker::*+0x*', 'OopMapSet::*+0x*',
          'frame::sender*+0x*', 'frame::oops_*+0x*']

- landmark: openj9-library
  marks: openj9
  modules: [libj9*, j9*.dll]

- landmark: openj9-source
  marks: openj9
  lines: ['*/openj9/runtime/*', '*/omr/*']

- landmark: openj9-functions
  marks: openj9
  symbols: [j9*_*]

- landmark: openj9-signal-handler
  marks: [openj9, handler]
  symbols: [mainSynchSignalHandler, masterSynchSignalHandler]

# An assertion of the VM is a trace point, which writes the dumps.
- landmark: openj9-assertion-handler
  marks: [openj9, handler]
  symbols: [javaTrace, omrTrace]

- landmark: hotspot-signal-handler
  marks: [handler, chain]
  symbols: [JVM_handle_*_signal, '*::chained_handler', javaSignalHandler]

- landmark: signal-handlers
  marks: handler
  symbols: ['*FailureSignalHandler', signalHandler]

# A trampoline has no exported name, so unwinders give it none or a neighbour's.
- landmark: trampoline-homes
  marks: trampoline
  modules: [libpthread*, libc.so*, libc-2*, linux-vdso*]
  symbols: ['']

- landmark: trampoline-neighbours
  marks: trampoline
  symbols: ['*funlockfile', '*killpg', '*sigaction', _L_unlock_*]

# macOS shows the signal's context as a frame after it.
- landmark: macos-trampoline
  marks: padded
  symbols: [_sigtramp]

# UCX often leaves the trampoline out, so a frame of libc after its own may be the fault.
- landmark: c-library
  marks: doubtful
  modules: [libc*]

- landmark: ucx-tracing
  marks: tracer
  symbols: [ucs_debug_*, ucs_error_*, ucs_fatal_error*]

- landmark: ucx-unnamed
  marks: tracer
  modules: [libucs.*]
  symbols: ['']

# OpenJ9's handler lives in the port library, and calls the dump or trace library.
- landmark: openj9-dumping
  marks: tracer
  modules: [libj9dmp*, j9dmp*, libj9trc*, j9trc*]

- landmark: openj9-port-library
  marks: entered
  modules: [libj9prt*, j9prt*]
  symbols: ['']

# A JVM that is writing its report may well be waiting, for a command of -XX:OnError for one.
- landmark: abort
  marks: abort
  symbols: [abort, __GI_abort, 'VMError::report*']

# The system's own calls, by name: a library's function may hold any of these words.
- landmark: blocking-calls
  marks: wait
  symbols: [pthread_cond_*wait*, _*pthread_cond_*wait*, pthread_*join*, _*pthread_*join*, _*pthread_rwlock_??lock*,
            __futex_*wait*, futex_*wait*, do_futex_wait*, __lll_*wait*, sem_*wait, _*sem_*wait*, sigwait*,
            _*sig*wait*, sigtimedwait, sigsuspend, pause, wait, wait3, wait4, waitid, waitpid, __*wait4, __*waitpid, __*waitid,
            epoll_wait, epoll_pwait*, __*epoll_*wait*, poll, ppoll, __*poll, __poll_nocancel, select, pselect, __*select,
            __select_nocancel, sleep, usleep, nanosleep, clock_nanosleep, __*nanosleep*, accept, accept4, __*accept,
            __*accept4, recv, recvfrom, recvmsg, __*recv, __*recvfrom, __*recvmsg, read, __read, __*_read, __read_nocancel,
            syscall, __syscall_cancel*, __internal_syscall_cancel, __syscall_cp_*, __cp_end, mach_msg*, kevent*,
            __psynch_*wait, __ulock_wait*, __semwait_signal, semaphore_*wait_trap, __workq_kernreturn,
            _*lwp_cond_*wait, __lwp_park, __lwp_wait, __pollsys, _umtx_op*, _event_sleep, _event_wait]
