# Android: the runtime's last words in logcat, and debuggerd's report there or in a tombstone.

- trace: android
  set: {format: android}
  patience: 80
  owns: '#\d+ +pc |^\d+ +lib\S+\.so +\+0x'
  # Android Studio's column of levels, which a selection may leave off the first line.
  tag: '^(?:(?:A  +)?[\w/]+\.(?:cc|cpp|h):\d+\] *|A  +)'
  starts: 'Abort message: |backtrace:|pid: \d+, tid|Cause: |fd \d+: '
  lines:
    # A tombstone ends with the log of its process, in which the failure comes again.
    - role: filler
      regex: '^\d\d-\d\d [\d:.]+ +(?<process>\d+) +\d+ [VDIWEF] '
      examples: ['07-05 18:58:36.203    71    72 F libc    : Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE)']
    - anchor: Abort message
      regex: '^Abort message: (?:''|‘)(?<text>.+?) ?(?:''|’)?$'
      set: {error.message: '{text}'}
      examples: ["Abort message: 'bad tile'"]
    - anchor: 'JNI '
      regex: '^(?<text>JNI (?:DETECTED ERROR IN APPLICATION|ERROR \(app bug\)): .+)'
      set: {error.message: '{text}'}
      examples: ['JNI DETECTED ERROR IN APPLICATION: java_object == null']

    - role: signal
      anchor: 'Fatal signal '
      regex: |-
        (?x) Fatal\ signal\ \d+\ \((?<name>SIG[A-Z]+)\)
        (?: ,\ code\ -?\d+(?:\ \((?<cause>SI_USER|SEGV_ACCERR)?[^)]*\))? (?:,\ fault\ addr\ (?<address>0x[0-9a-fA-F]+)(?=\ |$))?
            (?:.*?\ in\ tid\ (?<task>\d+)\ \((?<thread>.*?)\) (?:,\ pid\ (?<process>\d+)\ \(.*\))? $)?
          | \ at\ (?<address>0x[0-9a-f]+)\ \(code=-?\d+\) | $ )
      set: {format: android, kind: signal, fatal: 'yes', signal: '{name}', siginfo.address: '{address}', tid: '{task}',
            thread.name: '{thread}', pid: '{process}', trace.details: '{cause}'}
      examples:
        - 'Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 72 (worker), pid 71 (app)'
        - 'Fatal signal 11 (SIGSEGV) at 0x00000000 (code=1), thread 72 (worker)'
    - role: signal
      anchor: '*** *** *** '
      regex: '(?:\*\*\* ){15}\*\*\*$'
      examples: ['*** *** *** *** *** *** *** *** *** *** *** *** *** *** *** ***']
    # Old releases give each other thread the signal that stopped it, with a code of five digits.
    - role: signal
      anchor: ['(SIGSEGV), code ', '(SIGABRT), code ', '(SIGBUS), code ', '(SIGILL), code ', '(SIGFPE), code ',
               '(SIGTRAP), code ', '(SIGSYS), code ', '(SIGSTKFLT), code ', '(SIGPIPE), code ']
      regex: '(?<![^ ])signal \d+ \((?<name>SIG(?:SEGV|ABRT|BUS|ILL|FPE|TRAP|SYS|STKFLT|PIPE))\), code -?\d{1,3}\b(?: \((?<cause>BUS_\w+|SI_USER|SEGV_ACCERR)?[^)]*\))?(?:, fault addr (?:0x)?(?<address>[0-9a-fA-F]+)(?: |$))?'
      set: {format: android, kind: signal, fatal: 'yes', signal: '{name}', trace.details: '{cause}', siginfo.address: '0x{address}'}
      examples:
        - 'signal 7 (SIGBUS), code 2 (BUS_ADRERR), fault addr 0x7b1c2000'
        - 'signal 6 (SIGABRT), code -1 (SI_QUEUE), fault addr --------'
    - role: cause
      anchor: 'Abort message: '
      regex: 'Abort message: (?:''|‘)(?<text>.+?) ?(?:''|’)?$'
      set: {kind: abort, fatal: 'yes', error.message: '{text}'}
      examples: ["Abort message: 'bad tile'"]
    # The C library logs its reason before the signal; a tombstone repeats it as the abort message.
    - role: cause
      anchor: 'FORTIFY: '
      regex: '(?<![''"`])(?<text>FORTIFY: \w+(?: called on a |: (?:prevented|file descriptor|count|size|called with|null) ).+)'
      set: {kind: abort, fatal: 'yes', error.message: '{text}'}
      examples: ['FORTIFY: pthread_mutex_lock called on a destroyed mutex (0x7b1c2000)']
    # An app may have fdsan only warn, so the line alone proves no death.
    - role: cause
      anchor: ['fdsan: attempted to close', 'fdsan: double-close', 'fdsan: failed to exchange']
      regex: '(?<![a-z] |["''`])(?<text>fdsan: (?:attempted to close|double-close of|failed to exchange ownership of) file descriptor.+)'
      set: {error.message: '{text}'}
      examples: ['fdsan: attempted to close file descriptor 40, expected to be unowned, actually owned by FILE* 0x7b1c2000']
    - role: cause
      anchor: stack corruption detected (
      regex: '(?<![a-z] |["''`])(?<text>stack corruption detected \(-fstack-protector\))$'
      set: {kind: abort, fatal: 'yes', error.message: '{text}'}
      examples: [stack corruption detected (-fstack-protector)]
    - role: cause
      anchor: ['JNI DETECTED ERROR IN APPLICATION: ', 'JNI ERROR (app bug): ', Native thread exited without calling]
      regex: |-
        (?x) (?<![a-z]\ |["'`]) (?:[\w/]+\.(?:cc|h):\d+\]\ )?
        (?<text> JNI\ (?:DETECTED\ ERROR\ IN\ APPLICATION|ERROR\ \(app\ bug\)):\ .+ | Native\ thread\ exited\ without\ calling\ .+ )
      set: {kind: jni-error, fatal: 'yes', error.message: '{text}'}
      examples:
        - 'java_vm_ext.cc:591] JNI DETECTED ERROR IN APPLICATION: java_object == null'
        - 'JNI ERROR (app bug): local reference table overflow (max=512)'
        - 'Native thread exited without calling DetachCurrentThread: Thread[19,tid=72,Native]'

    - role: cause
      anchor: 'Scudo ERROR: '
      regex: '(?<![a-z] |["''`])(?<text>Scudo ERROR: (?:invalid|corrupted|misaligned|race on|allocation type) .+)'
      set: {kind: abort, fatal: 'yes', error.message: '{text}'}
      examples: ['Scudo ERROR: invalid chunk state when deallocating address 0x7b1c2000']
    - role: cause
      anchor: ['Pointer tag for 0x', "free'd bitmap here", "crash wasn't handled by all"]
      regex: |-
        (?x) (?<![a-z]\ |["'`]) (?<text> Pointer\ tag\ for\ 0x\w+\ was\ truncated | Error,\ cannot\ access\ an\ invalid/free'd\ bitmap\ here!
          | Render\ process\ \(\d+\)'s\ crash\ wasn't\ handled\ by\ all\ associated\ +webviews )
      set: {kind: abort, fatal: 'yes', error.message: '{text}'}
      examples:
        - "Pointer tag for 0x7b1c2000 was truncated, see 'https://source.android.com/devices/tech/debug/tagged-pointers'."
        - "Error, cannot access an invalid/free'd bitmap here!"
        - "[FATAL:crashpad_client_linux.cc(40)] Render process (73)'s crash wasn't handled by all associated  webviews, triggering application crash."
    - role: cause
      anchor: ['] Runtime aborting', '] No pending exception expected']
      regex: '(?<![^ ])[\w/]+\.cc:\d+\] (?:Runtime aborting\.\.\.$|(?<text>No pending exception expected: .+))'
      set: {kind: abort, fatal: 'yes', error.message: '{text}'}
      examples: ['thread.cc:2560] No pending exception expected: java.lang.NoSuchMethodError: no static method']
    - anchor: 'pid: '
      regex: '^pid: (?<process>\d+), tid: (?<task>\d+)(?:, name: (?<thread>.*?))? +>>> (?<program>.+?) <<<'
      set: {pid: '{process}', tid: '{task}', thread.name: '{thread}', trace.program: '{program}'}
      examples: ['pid: 71, tid: 72, name: worker  >>> com.example.app <<<']
    - anchor: 16k
      regex: '^Build fingerprint: ''[^/]+/(?<text>\w+16k\w*)/'
      set: {trace.details: 'Image: {text}'}
      examples: ["Build fingerprint: 'google/sdk_gphone16k_arm64/emu64a16k:15/AE3A.240806.005/1:user/dev-keys'"]
    - anchor: 'ABI: '
      regex: '^ABI: ''(?<processor>\w+)'''
      set: {arch: '{processor}'}
      examples: ["ABI: 'arm64'"]
    - anchor: seccomp
      regex: '^(?<text>Cause: seccomp prevented call to disallowed (?<processor>\w+) system call (?<number>\d+))'
      set: {trace.details: '{text}', arch: '{processor}', syscall.number: '{number}'}
      examples: ['Cause: seccomp prevented call to disallowed arm64 system call 291']
    # Descriptors are handed out lowest first, so these show that a table of 1,024 or 32,768 was full.
    - anchor: 'fd '
      regex: '^(?<text>fd (?:102[34]|3276[78])): '
      set: {trace.details: '{text}'}
      examples: ['fd 1023: /dev/ashmem']
    - regex: '^(?<text>(?:Cause: |in call to |from \S+ [\w$.]+\(|Note: This crash is a delayed).*?)''?$'
      set: {trace.details: '{text}'}
      examples: ['Cause: null pointer dereference', in call to NewStringUTF]

    # Google Play leaves out the signal's line, which otherwise gives the kind.
    - role: stack
      regex: '^backtrace:$'
      set: {kind: crash}
      examples: ['backtrace:']
    - role: bystander
      regex: '^(?:--- --- --- |(?:de)?allocated by thread \d|All threads:|DALVIK THREADS)'
      examples: ['--- --- --- --- --- --- --- --- --- --- --- --- --- --- --- ---']
    # Registers, memory and maps.
    - role: filler
      regex: |-
        (?x) ^(?: [0-9a-f]{8}[0-9a-f']*[ -] | ---> | -{9}\ (?:tail|log) | [a-z]{1,4}\d*\ +[0-9a-f]{8} | \#\d\d\ +[0-9a-f]{8}
        | (?:memory\ (?:near|map)|code\ around|stack:|open\ files:|fd\ \d+:\ |signal\ \d+\ \(SIG) | \.{8} )
      examples: ['x0  0000000000000000  x1  00000000000036af']
