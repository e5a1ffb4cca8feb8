# Ways in which the C library is known to fail under a JVM.

- id: environment-changed-while-read
  category: native-library
  confidence: medium
  when:
    signal: SIGSEGV
    frames: {symbol: [getenv, __GI_getenv, secure_getenv, __libc_secure_getenv, __findenv_locked], origin: os, within: 2}
    # A null name is the caller's own mistake.
    not: {siginfo.address: 0}
  title: 'getenv crashed[[{native-under}]], probably as another thread changed the environment'
  culprit: setenv or putenv in native code (getenv in {frame.module})
  group: getenv
  explanation: >-
    setenv and putenv may free the table that getenv is reading. Java never calls them, so a native library,
    or a call through JNA or the like, did. The thread that crashed is the victim.
  evidence: [frame]
  remedies:
    - kind: fix
      text: >-
        Find the native code that calls setenv or putenv, and set its variables before java starts, or load it
        before other threads run.
    - kind: investigate
      when: {not: {os: macos}}
      text: Stop at each such call, to see who makes it.
      command: gdb -ex 'handle SIGSEGV nostop noprint pass' -ex 'set breakpoint pending on' -ex 'break setenv' -ex 'break putenv' --args COMMAND
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  getenv+0xad
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [libc.so.6+0x12a0]  getenv+0x1d
        siginfo: si_signo: 11 (SIGSEGV), si_code: 1 (SEGV_MAPERR), si_addr: 0x0000000000000000

- id: lock-elision
  category: native-library
  level: exact
  confidence: [{when: {library: {not: {origin: jdk}}}, value: high}, medium]
  when: {signal: SIGSEGV, frame.symbol: __lll_unlock_elision}
  title: '{library.module|"Native code"} unlocked a mutex that was not locked, which lock elision does not forgive'
  culprit: '{native-culprit}'
  group: lock elision
  explanation: >-
    On a processor with TSX, glibc may run a locked section as a transaction. Unlocking a free mutex, which
    passes unseen elsewhere, then faults. So the crash shows on some machines only.
  evidence: [frame]
  remedies:
    - kind: fix
      text: Update {native-owner|"the library that made the call"}, or fix it to unlock each mutex once.
    - kind: workaround
      text: Run on a glibc that has lock elision off, as newer distributions do, or turn TSX off with a microcode update.
  references:
    - url: https://github.com/adaptivecomputing/torque/issues/407
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [libpthread.so.0+0x12a0]  __lll_unlock_elision+0x30
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [libpthread.so.0+0x12a0]  pthread_mutex_unlock+0x30

- id: name-service-module
  category: native-library
  confidence: medium
  when:
    signal: SIGSEGV
    frames: {within: 3, any: [{module: {glob: 'libnss_*'}}, {symbol: {glob: '_nss_*_get*'}}]}
  title: A name service module of glibc (NSS) crashed while it looked up a host or user
  culprit: glibc's NSS modules[[ ({frame.module})]]
  group: nss
  explanation: glibc loads these modules at the first look-up, and they work only with the very glibc that they were built for.
  evidence: [frame]
  remedies:
    - kind: fix
      when: {not: {format: hotspot}}
      text: >-
        If the program is linked statically with glibc, as a native image may be, link glibc dynamically, or link statically
        with musl.
    - {kind: fix, text: 'Restart the program after an update of glibc, and take other copies of glibc off the library path.'}
    - {kind: workaround, text: 'Update the modules that /etc/nsswitch.conf names, or take them out one at a time.'}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [libnss_files.so.2+0x12a0]  _nss_files_gethostbyname4_r+0x30
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x00007f3a5c0412a0, pid=41, tid=42
        # Problematic frame:
        # C  [libnss3.so+0x12a0]  PK11_Encrypt+0x30
