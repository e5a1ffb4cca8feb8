# What a banner says by its signal alone, where the lines that would settle the cause are missing.

- define: cause-is-only-a-place
  when: {cause.rule: [compiled-code-crash, generated-code-crash, interpreter-crash, vm-crash, gc-crash, native-library, jdk-library, fault-without-frame]}

# Code that was tested on x86 alone meets this on SPARC and 32-bit ARM. On AArch64 it is as often a garbage pointer.
- advice: bus-error-by-alignment
  place: first
  when: {cause-is-only-a-place: true, access-maybe-misaligned: true, alignment-is-strict: true, signal: SIGBUS, not: {siginfo.address: '{pc}'}}
  remedies:
    - kind: fix
      text:
        - when: {cause.rule: native-library}
          value: >-
            Use a build of {native-owner|"the native library"} that keeps its accesses aligned, as this processor requires. In
            code of your own, read values from a byte buffer with memcpy, and not through a cast pointer.
        - when: {arch: arm, frame.type: V, jvm.starting: true}
          value: >-
            If the kernel has 64 bits (uname -m says aarch64), use a JDK for AArch64. Such a kernel may not mend the
            misaligned accesses of a 32-bit one.
        - when: {cause.rule: [compiled-code-crash, vm-crash, fault-without-frame], jvm.starting: false}
          value: >-
            Update the libraries that use Unsafe, such as those for hashing, compression and serialisation, or have them do
            without it. This processor raises SIGBUS for an address that is not a multiple of the value's size.

# Off x86, a misaligned access raises this signal too, and only si_code tells the two apart.
- advice: bus-error-unexplained
  place: first
  when: {cause-is-only-a-place: true, signal: SIGBUS, os: linux, siginfo.code: {exists: false}, siginfo.sent: false, not: {arch: arm, jvm.starting: true}}
  remedies:
    - kind: investigate
      text: >-
        Check for a full disk, /tmp or /dev/shm, and for a file that was rewritten while mapped. Those cause most bus
        errors; if the hs_err file says BUS_ADRALN, it was a misaligned pointer instead.
      command: df -h . /tmp /dev/shm

# The function tells which of the JVM's own mappings lost a page.
- advice: bus-error-in-own-mapping
  place: first
  when: {cause.rule: mapped-file-lost, fault.file: {exists: false}}
  remedies:
    - kind: workaround
      when: {hs_function: {glob: ['FileMapInfo::*', 'MetaspaceShared::*', 'SystemDictionaryShared::*']}}
      text: The JVM was reading its class archive (CDS). Create the .jsa file again while no JVM uses it, or do without it.
      flags: ['-Xshare:off']
    - kind: fix
      when: {hs_function: {glob: ['ClassFileParser::*', 'ClassFileStream::*', 'ClassPathImageEntry::*']}}
      text: The JVM was reading a class, and it maps those of the JDK. Restart Java programs after each JDK update.

# Java's own floating-point arithmetic never traps.
- advice: floating-point-trap
  place: first
  when:
    cause.category: [jit-compiler, jit-code, gc, vm-runtime]
    siginfo.code: {glob: FPE_FLT*}
    not: {os: macos}
  remedies: [{use: hs-find-fpu-changer}]

- advice: hs-find-fpu-changer
  remedies:
    - kind: fix
      text: >-
        Find the native library that turns floating-point traps on or takes SIGFPE from the JVM, as Fortran and Pascal
        run-times do, and have it restore both.

- advice: instruction-unseen
  place: second
  when: {cause-is-only-a-place: true, hs_illegal_instruction: true, instruction_bytes: {exists: false}, not: {os: macos}}
  remedies:
    - kind: investigate
      when: {frame.type: [J, j, v], arch: [x86, x86_64]}
      text: Rerun without AVX. If that cures it, the hypervisor or emulator offers instructions that it cannot run.
      flags: ['-XX:UseAVX=0']
    - kind: fix
      when: {frame.product: [C library, dynamic loader, C++ runtime]}
      text: >-
        Use a system or image that is built for this processor. In a virtual machine, pass the host's processor
        model through.

- define: hs_threads_failed_together
  when: {section.header: {contains: also had an error}}

- id: fault-without-frame
  category: unknown
  level: fallback
  refines: unknown
  confidence: low
  when: {format: hotspot, kind: signal, signal: {exists: true}, pc: {exists: true}, frame: {exists: false}, siginfo.sent: false}
  title: The JVM died of {signal}, and the input lacks the frame that says where
  explanation:
    - when: {hs_threads_failed_together: true}
      value: >-
        Several threads failed at once, as the collector's do on a damaged heap, or a library's own workers. The line
        after "Problematic frame:" tells which.
    - >-
      The cause may be a native library or driver, a bug of the JVM, an agent, or faulty hardware. The line after
      "Problematic frame:" narrows it down.
  evidence: [signal]
  remedies:
    - kind: investigate
      text: Run jcoroner on {report.file|"the whole hs_err_pid*.log file, which is in the working or the temporary folder"}.
    - {use: hs-update, when: {hs_threads_failed_together: true}}
    - use: native-usual-suspects
  examples:
    match:
      - |
        # A fatal error has been detected by the Java Runtime Environment:
        #  SIGSEGV (0xb) at pc=0x00007f1122334455, pid=4007, tid=4008
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f1122334455, pid=4007, tid=4008
        # The crash happened outside the Java Virtual Machine in native code.
