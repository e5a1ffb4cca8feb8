# Bugs in the parts of HotSpot that serve agents and profilers.

- bug: JDK-8283849
  in: hotspot
  summary: the walk fails a check on freed compiled code
  url: https://github.com/async-profiler/async-profiler/issues/709
  when: {error.message: {contains: zombie method}}
  rules: [profiler-stack-walk]
  fixed_in: [8u352, 11.0.17, 17.0.5]
  example: |
    #  Internal Error (codeCache.cpp:100), pid=41, tid=42
    #  guarantee(is_result_safe) failed: unsafe access to zombie method

- bug: JDK-8283326
  in: hotspot
  summary: on Apple silicon, SafeFetch cannot run in a signal handler
  url: https://github.com/openjdk/jdk17u-dev/pull/1557
  when: {frame.symbol: {contains: SafeFetch}}
  rules: [profiler-stack-walk, safefetch-apple-silicon]
  fixed_in: [17.0.9]
  example: |
    #  SIGBUS (0xa) at pc=0x00007f0000001000, pid=41, tid=42
    # Problematic frame:
    # v  ~StubRoutines::SafeFetch32

- bug: JDK-8313796
  in: hotspot
  summary: the walk reads an interpreter frame's bad method pointer
  url: https://github.com/async-profiler/async-profiler/issues/1364
  when: {frames: {symbol: {regex: 'interpreted_frame|safe_for_sender|is_valid_method'}, within: 4}}
  rules: [profiler-stack-walk]
  fixed_in: [11.0.21, 17.0.9, 21.0.1]
  example: |
    Native frames:
    V  [libjvm.so+0x100]  frame::safe_for_sender+0x10
    V  [libjvm.so+0x100]  AsyncGetCallTrace+0x10

- bug: JDK-8252904
  in: hotspot
  summary: the flight recorder fails when an agent transforms an event class
  url: https://bugs.openjdk.org/browse/JDK-8252904
  site: JfrEventClassTransformer::*
  within: 12
  fixed_in: [8u282]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  JfrEventClassTransformer::run+0x10

- bug: JDK-8231501
  in: hotspot
  summary: a method's profile is cleaned while it changes, as when classes are redefined
  url: https://bugs.openjdk.org/browse/JDK-8231501
  when:
    any:
      - error.message: {contains: unexpected tag 99}
      - frames: {symbol: {glob: 'MethodData::clean_extra_data*'}, within: 4}
  rules: [class-redefinition, vm-known-bug]
  until: '15'
  fixed_in: [11.0.14]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  MethodData::clean_extra_data+0x10

- bug: JDK-8313816
  in: hotspot
  summary: the id of a redefined method outlives it
  url: https://github.com/openjdk/jdk/pull/16662
  when: {frames: {symbol: {contains: resolve_jmethod_id}, within: 3}}
  rules: [jvmti-call]
  fixed_in: [11.0.23, 21.0.3]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  Method::checked_resolve_jmethod_id+0x10

- bug: JDK-8305165
  in: hotspot
  summary: in JDK 8, compiled code is still freed while the agent's event waits
  url: https://github.com/openjdk/jdk8u-dev/pull/293
  site: JvmtiExport::post_compiled_method_load
  within: 12
  fixed_in: [8u382]
  example: |
    # JRE version: OpenJDK Runtime Environment (8.0_362-b09) (build 1.8.0_362-b09)
    # Problematic frame:
    # V  [libjvm.so+0x100]  JvmtiExport::post_compiled_method_load+0x10

- bug: JDK-8173361
  in: hotspot
  summary: compiled code is freed before the agent is told of it
  url: https://bugs.openjdk.org/browse/JDK-8173361
  site: JvmtiExport::post_compiled_method_load
  within: 12
  fixed_in: [8u352, 11.0.10]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  JvmtiExport::post_compiled_method_load+0x10

- bug: JDK-8221584
  in: hotspot
  summary: a fault while an agent's raw monitor wakes a thread
  url: https://bugs.openjdk.org/browse/JDK-8221584
  site: ['JvmtiRawMonitor::raw_exit', 'JvmtiRawMonitor::SimpleExit']
  within: 4
  fixed_in: [11.0.11]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  JvmtiRawMonitor::raw_exit+0x10

- bug: JDK-8221351
  in: hotspot
  summary: an agent's hook is given a class from a CDS archive
  url: https://bugs.openjdk.org/browse/JDK-8221351
  site: KlassFactory::check_shared_class_file_load_hook
  within: 4
  fixed_in: [11.0.19]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  KlassFactory::check_shared_class_file_load_hook+0x10

- bug: JDK-8265150
  in: hotspot
  summary: a profiler's stack walk fails while it marks scratch memory
  url: https://bugs.openjdk.org/browse/JDK-8265150
  site: ['ResourceMark::*', 'ResourceArea::*']
  within: 3
  when: {frames: {symbol: AsyncGetCallTrace}}
  fixed_in: [11.0.15, 17.0.3]
  example: |
    Native frames:
    V  [libjvm.so+0x100]  ResourceMark::run+0x10
    V  [libjvm.so+0x100]  AsyncGetCallTrace+0x10

- bug: JDK-8304725
  in: hotspot
  summary: on Apple silicon, a bus error in a profiler's stack walk
  url: https://bugs.openjdk.org/browse/JDK-8304725
  site: AsyncGetCallTrace
  within: 12
  when:
    signal: SIGBUS
    not: [{os: linux}, {arch: x86_64}, {frame.symbol: {contains: SafeFetch}}]
  fixed_in: [17.0.9]
  example: |
    #  SIGBUS (0xa) at pc=0x00007f0000001000, pid=41, tid=42
    # Java VM: OpenJDK 64-Bit Server VM (mixed mode, bsd-aarch64)
    # Problematic frame:
    # V  [libjvm.so+0x100]  AsyncGetCallTrace+0x10

- bug: JDK-8277342
  in: hotspot
  summary: a fault while a field's JNI id is looked up
  url: https://bugs.openjdk.org/browse/JDK-8277342
  site: InstanceKlass::jni_id_for
  fixed_in: [11.0.15, 17.0.3]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  InstanceKlass::jni_id_for+0x10

- bug: JDK-8305088
  in: hotspot
  summary: a fault while a method is examined
  url: https://bugs.openjdk.org/browse/JDK-8305088
  site: Method::is_method_handle_intrinsic
  fixed_in: [17.0.8]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  Method::is_method_handle_intrinsic+0x10

- bug: JDK-8030027
  in: hotspot
  summary: a debugger asks where a thread is while its stack cannot be walked
  url: https://bugs.openjdk.org/browse/JDK-8030027
  site: JavaThread::last_java_vframe
  within: 2
  fixed_in: [8u20]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  JavaThread::last_java_vframe+0x10

- bug: JDK-8042796
  in: hotspot
  summary: redefining a class that loses a method fails a check
  url: https://bugs.openjdk.org/browse/JDK-8042796
  message: OLD and/or OBSOLETE method(s) found
  fixed_in: [8u60]
  example: |
    #  Internal Error (a.cpp:100), pid=41, tid=42
    #  fatal error: OLD and/or OBSOLETE method(s) found

- bug: JDK-8068162
  in: hotspot
  summary: redefining Unsafe leaves old methods in other classes' tables
  url: https://bugs.openjdk.org/browse/JDK-8068162
  message: OLD and/or OBSOLETE method(s) found
  fixed_in: [8u92]
  example: |
    #  Internal Error (a.cpp:100), pid=41, tid=42
    #  fatal error: OLD and/or OBSOLETE method(s) found

- bug: JDK-8161144
  in: hotspot
  summary: a method id outlives its redefined method, as under VisualVM's profiler
  url: https://bugs.openjdk.org/browse/JDK-8161144
  site: Method::checked_resolve_jmethod_id
  fixed_in: [8u112]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  Method::checked_resolve_jmethod_id+0x10

- bug: JDK-8035150
  in: hotspot
  summary: redefinition meets a constant that failed to resolve
  url: https://bugs.openjdk.org/browse/JDK-8035150
  site: ConstantPool::copy_entry_to
  within: 4
  fixed_in: [8u20]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  ConstantPool::copy_entry_to+0x10

- bug: JDK-8269934
  in: hotspot
  summary: a fault while a thread's status is read
  url: https://bugs.openjdk.org/browse/JDK-8269934
  site: java_lang_Thread::get_thread_status
  fixed_in: [11.0.13, 17.0.1]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  java_lang_Thread::get_thread_status+0x10

- bug: JDK-8147451
  in: hotspot
  summary: VisualVM's profiling of allocations uses the id of a redefined method
  url: https://bugs.openjdk.org/browse/JDK-8147451
  site: Method::checked_resolve_jmethod_id
  fixed_in: [8u112]
  example: |
    # Problematic frame:
    # V  [libjvm.so+0x100]  Method::checked_resolve_jmethod_id+0x10
