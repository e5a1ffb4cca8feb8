# Crashes in the garbage collectors. A collector's frame shows who found the damage, seldom who
# did it.

- define: hs_collector
  value:
    - key: '{jvm.gc}'
      map:
        serial: The serial collector
        parallel: The parallel collector
        cms: The CMS collector
        g1: The G1 collector
        z: The Z collector
        shenandoah: The Shenandoah collector
        epsilon: The Epsilon collector
    - The garbage collector

- define: hs_gc_title
  value:
    - {when: {kind: internal-error}, value: '{hs_collector} failed a check[[ in {hs_place}]][[ during {vm_operation}]]'}
    - '{hs_collector} crashed[[ in {hs_place}]][[ during {vm_operation}]]'

- advice: hs-other-collector
  remedies:
    - kind: investigate
      when: {any: [{jvm.gc: [g1, z, shenandoah, cms]}, {hs_site: {regex: '^(?:[gG]1[A-Z]|[sS]henandoah|[zZ][A-Z][a-z])'}}]}
      text: Try another collector. If the crash goes, it was a bug in this one. Pauses get longer.
      flags: ['-XX:+UseParallelGC']

- id: gc-known-bug
  category: gc
  level: exact
  confidence:
    - {when: {thread.kind: [gc, vm]}, value: high}
    - medium
  when: {hs_collecting: true}
  needs_bug: true
  title: '{hs_gc_title}'
  culprit: '{hs_site}'
  group: '{bug.id}'
  explanation: >-
    The crash fits {bug.id}: {bug.summary}. Native code, Unsafe or bad RAM can leave the same marks,
    so look at those if it outlives the update.
  evidence: [frame, error.message]
  remedies:
    - use: update-for-bug
    - use: hs-other-collector
    - {use: hs-find-damager, when: {kind: signal}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f1b4eee9661, pid=19, tid=49
        # JRE version: OpenJDK Runtime Environment (21.0.2+13) (build 21.0.2+13-LTS)
        # Problematic frame:
        # V  [libjvm.so+0xfd9661]  XMark::follow_array(unsigned long, unsigned long, bool)+0x91
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f1b4eee9661, pid=19, tid=49
        # JRE version: OpenJDK Runtime Environment (21.0.4+7) (build 21.0.4+7-LTS)
        # Problematic frame:
        # V  [libjvm.so+0xfd9661]  XMark::follow_array(unsigned long, unsigned long, bool)+0x91

- id: gc-crash
  category: gc
  level: general
  # A fault shows damage, and not whose it is.
  confidence: [{when: {kind: internal-error, thread.kind: [gc, vm]}, value: high}, medium]
  when: {hs_collecting: true}
  title: '{hs_gc_title}'
  culprit: '{hs_site|hs_collector}'
  group: damaged heap
  explanation:
    - when: {kind: internal-error, options: '-XX:+VerifyBeforeGC'}
      value: >-
        A check of the heap failed. The console output above the banner names the bad reference, and
        says whether it was found before a collection (the program did it) or after one.
    - when: {kind: internal-error}
      value: >-
        The collector found its own state wrong[[ ("{hs_failed_check}")]]. That is most often a bug in it, though native
        code, Unsafe or bad RAM can damage its data too.
    - >-
      The collector met damaged data.[[ {hs_address_reading}]] The log shows
      who found the damage, not who did it earlier: native code, Unsafe, bad RAM or a JVM bug.
  evidence: [frame, error.message, siginfo.address]
  remedies:
    - {use: hs-update, when: {note_libraries: {exists: false}}}
    # A failed check is about the collector's own state more often than a fault is.
    - {use: hs-other-collector, when: {kind: internal-error}}
    - use: hs-without-unseen-agents
    - use: hs-find-damager
    - use: hs-update
    - use: hs-test-hardware
    - use: hs-verify-heap
    - use: hs-other-collector
    - use: resolve-suspect
  references:
    - url: https://access.redhat.com/solutions/2075963
      when:
        hs_function: 'G1ParScanThreadState::copy_to_survivor_space'
        jvm.version: {lt: 11.0.10}
    - url: https://access.redhat.com/solutions/6981289
      when: {hs_function: {glob: 'PSPromotionManager::copy_to_survivor_space*'}}
    - url: https://access.redhat.com/solutions/5581301
      when: {hs_function: {glob: 'ShenandoahConcurrentMark::mark_loop_work*'}}
    - url: https://github.com/adoptium/adoptium-support/issues/836
      summary: a report of a similar crash
  examples:
    match:
      - |
        #  Internal Error (g1HeapVerifier.cpp:10), pid=7, tid=8
        #  guarantee(!failures) failed: there should not have been any failures
      - |
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
        # Problematic frame:
        # V  [libjvm.so+0x1000]  BlockOffsetArrayNonContigSpace::block_start_unsafe(void const*) const+0x83
      - |
        # Problematic frame:
        # V  [libjvm.so+0x7290db]  G1ParScanThreadState::trim_queue_to_threshold(unsigned int)+0x2f5b
      - |
        # Problematic frame:
        # V  [jvm.dll+0x1a2b3c]
        Current thread (0x0000000004899800):  GCTaskThread [stack: 0x00000000189b4000,0x0000000018ab4000] [id=2949]
      - |
        # Problematic frame:
        # V  [jvm.dll+0x1a2b3c]
        Current thread (0x0000000004899800):  VMThread [stack: 0x00000000189b4000,0x0000000018ab4000] [id=2949]
        VM_Operation (0x000000001a2ff0e0): ParallelGCFailedAllocation, mode: safepoint, requested by thread 0x0000000019000800
    reject:
      - |
        # Problematic frame:
        # V  [jvm.dll+0x1a2b3c]
        Current thread (0x0000000004899800):  VMThread [stack: 0x00000000189b4000,0x0000000018ab4000] [id=2949]
        VM_Operation (0x000000001a2ff0e0): RevokeBias, mode: safepoint, requested by thread 0x0000000019000800
      - |
        # Problematic frame:
        # V  [libjvm.so+0x6c11f0]  G1BarrierSetRuntime::write_ref_field_pre_entry(oopDesc*, JavaThread*)+0x10
