# Frames that only pass a fault on, so that the blame goes to their caller.
# Stored fingerprints were hashed past the entries marked `fingerprint`, so those never change: put
# further names in an entry without the mark.

- messenger: unix-runtime
  role: system
  fingerprint: true
  modules: [libc.so*, libc-2.*, libc.musl-*, libc.a, libc_psr*, libpthread*,
            libdl.so*, libdl-2.*, libm.so*,
            libm-2.*, librt.so*, librt-2.*, ld-linux*, ld-2.*, ld-musl-*, ld.so*, ld64.so*,
            libstdc++*, libc++.*, libc++abi*, libgcc_s*, libthr.so*, linux-vdso*, linux-gate*]

- messenger: macos-runtime
  role: system
  fingerprint: true
  modules: [libsystem_*, libSystem.B.dylib, libobjc*, libdispatch.*, libdyld.dylib, dyld,
            libunwind.dylib]

- messenger: windows-runtime
  role: system
  fingerprint: true
  modules: [ntdll.dll, kernelbase.dll, kernel32.dll, ucrtbase*, msvcr*, msvcp*, vcruntime*]

# Some traces name no module, and some libraries carry their own copy of these.
- messenger: c-functions
  role: system
  fingerprint: true
  symbols: [memcpy, memmove, memset, memcmp, memchr, strlen, strcmp, strncmp, strcpy, strncpy,
            strdup, __memcpy_*, __memmove_*, __memset_*, __memcmp_*, __memchr_*, __strlen_*,
            __strcmp_*, __strncmp_*, __strcpy_*, __GI_*, __pthread_*, ___pthread_*,
            pthread_mutex_*, pthread_sigmask, __kernel_vsyscall, start_thread, __libc_start_*]

# How glibc frees an ended thread's stack and thread-local storage.
- messenger: glibc-thread-storage
  role: system
  symbols: [__deallocate_*, __free_stacks, __nptl_*, _dl_deallocate_tls]

- messenger: allocator-functions
  role: allocator
  fingerprint: true
  symbols: [malloc, calloc, realloc, free, cfree, posix_memalign, _int_malloc, _int_free*,
            _int_realloc, malloc_consolidate, malloc_printerr, unlink_chunk*, munmap_chunk,
            tcache_*, __libc_malloc, __libc_calloc, __libc_realloc, __libc_free,
            __GI___libc_malloc, __GI___libc_free, operator new*, operator delete*, je_malloc,
            je_free, tc_malloc, tc_free, tc_new*, tc_delete*, 'tcmalloc::*', RtlAllocateHeap,
            RtlReAllocateHeap, RtlFreeHeap, RtlSizeHeap, HeapFree]

- messenger: jemalloc-internals
  role: allocator
  symbols: [je_malloc*, je_free*, je_arena_*, je_tcache_*, arena_dalloc*]

- messenger: allocator-libraries
  role: allocator
  fingerprint: true
  modules: [libsystem_malloc.dylib, libjemalloc*, jemalloc*, libtcmalloc*, libmimalloc*,
            libtbbmalloc*]

- messenger: abort
  role: abort
  fingerprint: true
  symbols: [abort, raise, gsignal, __GI_abort, __GI_raise, __abort, pthread_kill*, __pthread_kill*,
            __GI___pthread_kill, __libc_message*, __libc_fatal, __assert_fail*, __GI___assert_fail,
            __assert_rtn, __fortify_fail*, __stack_chk_fail*, __chk_fail, abort_message,
            RaiseException, RtlRaiseException, RaiseFailFastException, _invoke_watson,
            _invalid_parameter*]

- messenger: exception-unwinding
  role: abort
  fingerprint: true
  symbols: [__cxa_throw, __cxa_rethrow, __cxa_call_*, __cxa_pure_virtual, __gxx_personality_*,
            _Unwind_*, '__cxxabiv1::__terminate', '__gnu_cxx::__verbose_terminate_handler',
            'std::terminate', 'std::__terminate', 'std::__throw_*', __clang_call_terminate,
            demangling_terminate_handler, _CxxThrowException, CxxThrowException,
            objc_exception_throw, objc_exception_rethrow, __exceptionPreprocess, _objc_terminate]

# Without symbols for libc, the trampoline takes the name of a neighbour, such as killpg.
- messenger: signal-trampoline
  role: trampoline
  fingerprint: true
  symbols: ['<signal handler called>', _sigtramp, __restore_rt, __kernel_rt_sigreturn,
            __kernel_sigreturn, __kernel_sigtramp*, __sighndlr, KiUserExceptionDispatch*, killpg,
            __funlockfile, __sigaction, __GI___sigaction]

- messenger: hotspot-error-reporter
  role: reporter
  fingerprint: true
  symbols: ['VMError::*', report_vm_error, report_vm_status_error, report_fatal,
            report_vm_out_of_memory, report_java_out_of_memory, report_should_not_call,
            report_should_not_reach_here, report_unimplemented, 'os::abort', 'os::die',
            JVM_handle_linux_signal, JVM_handle_bsd_signal, JVM_handle_aix_signal,
            JVM_handle_solaris_signal, javaSignalHandler, 'os::Linux::chained_handler',
            'os::Bsd::chained_handler', 'PosixSignals::chained_handler', call_chained_handler,
            signalHandler, crash_handler, topLevelExceptionFilter]

- messenger: jni-functions
  role: bridge
  fingerprint: true
  modules: [libjvm.*, jvm.dll]
  symbols: [jni_AllocObject, jni_Call*, jni_Delete*, jni_EnsureLocalCapacity, jni_Exception*,
            jni_FatalError, jni_FindClass, jni_FromReflected*, jni_Get*, jni_invoke_*, jni_Is*,
            jni_Monitor*, jni_New*, jni_PopLocalFrame, jni_PushLocalFrame, jni_RegisterNatives,
            jni_Release*, jni_Set*, jni_Throw*, jni_ToReflected*, checked_jni_*]

- messenger: jni-helpers
  role: bridge
  fingerprint: true
  symbols: ['JNIEnv_::*', JNU_*, 'BufferBlob::jni_fast_Get*',
            Java_java_lang_ClassLoader_*NativeLibrary_load*, Java_jdk_internal_loader_*Libraries_load*]

- messenger: java-launcher
  role: bridge
  fingerprint: true
  modules: [libjli.*, jli.dll, java, java.exe, javaw.exe, libjsig.*]

# These lie under everything that runs on the AppKit thread.
- messenger: awt-run-loop
  role: bridge
  fingerprint: true
  symbols: ['-[NSApplicationAWT nextEvent*', '+[NSApplicationAWT runAWTLoop*', '?[AWTStarter start*',
            '+[ThreadUtilities invoke*', '+[JNFRunLoop *']

- messenger: libffi
  role: bridge
  fingerprint: true
  modules: [libffi.*, libffi-*, libjnidispatch.*, jnidispatch.dll, jna*.tmp, jna*.dll, jffi*,
            libjffi*]

- messenger: libffi-calls
  role: bridge
  fingerprint: true
  symbols: [ffi_call*, ffi_closure_*]

- messenger: java-to-native-bridges
  role: bridge
  fingerprint: true
  symbols: [com.sun.jna.Native.invoke*, com.sun.jna.Function.*, com.sun.jna.Library$Handler.*,
            com.sun.jna.Native$*, com.kenai.jffi.*, jnr.ffi.provider.*, org.lwjgl.system.JNI.*,
            jdk.internal.foreign.abi.*, 'RuntimeStub::nep_invoker_blob*']

- messenger: reflection
  role: bridge
  fingerprint: true
  symbols: [java.lang.reflect.*, java.lang.invoke.*, sun.reflect.*Accessor*,
            jdk.internal.reflect.*Accessor*, com.sun.proxy.$Proxy*, jdk.proxy*, $Proxy*,
            java.security.AccessController.*]
