# The runtimes of other languages, in a process that also holds a JVM.

- trace: c++
  starts: 'what\(\):|terminate called '
  lines:
    - role: cause
      anchor: 'terminate called '
      regex: '(?<![a-z] |["''`])terminate called (?:after throwing an instance of ''(?<class>.+)''|(?<text>without an active exception))$'
      set: {kind: native-exception, fatal: 'yes', signal: SIGABRT, trace.exception: '{class}', error.message: '{text}'}
      examples: ["terminate called after throwing an instance of 'std::out_of_range'"]
    # libstdc++'s own checks, which several distributions turn on.
    - role: cause
      anchor: "Assertion '"
      regex: '^(?<file>\S*/c\+\+/[^ :]+):(?<line>\d+): .+: (?<text>Assertion ''.+'' failed)\.$'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}', error.line: '{line}', error.message: '{text}'}
      examples: ["/usr/include/c++/13/bits/stl_vector.h:40: T& std::vector<T>::operator[](size_type): Assertion '__n < this->size()' failed."]
    - anchor: 'what():'
      regex: '^what\(\): +(?<text>.+)'
      set: {error.message: '{text}'}
      examples: ['what():  map::at']
    - role: cause
      anchor: libc++abi
      regex: |-
        (?x) (?<![a-z]\ |["'`]) libc\+\+abi(?:\.dylib)?:\ terminating
        (?: \ (?:with|due\ to)\ uncaught\ exception\ of\ type\ (?<class>.+?) (?::\ (?<text>.+))? )? $
      set: {kind: native-exception, fatal: 'yes', signal: SIGABRT, trace.exception: '{class}', error.message: '{text}'}
      examples: ['libc++abi: terminating due to uncaught exception of type std::runtime_error: no tile']

- trace: rust
  lines:
    - anchor: panick
      regex: 'panicking\.rs:\d+:\d+:$'
      examples: ["thread '<unnamed>' panicked at library/core/src/panicking.rs:225:5:"]
    - regex: '^(?:thread .*)?(?:panic in a (?:function that cannot unwind|destructor)|non-unwinding panic|panicked while|fatal runtime error: )'
      set: {fatal: 'yes', signal: SIGABRT}
      examples: [panic in a function that cannot unwind]
    - regex: '^(?:at \S+:\d+|stack backtrace:|note: )'
      examples: ['stack backtrace:']
    # A thread named main, or after a test, belongs to a Rust program and not to a JVM.
    - role: cause
      anchor: ' panicked at '
      regex: |-
        (?x) (?<![a-z]\ |["'`]) thread\ '(?!main'|test|[^']*::)(?<thread>[^']*)'\ (?:\(\d+\)\ )? panicked\ at[ ]
        (?| '(?<text>.*)',\ (?<file>[^ :]+):(?<line>\d+)(?::\d+)? | '(?<text>.+)
          | ()(?<file>[^ :]+):(?<line>\d+):\d+: (?:\ (?<text>.+)|(?<more>)) ) $
      set: {kind: panic, fatal: unknown, thread.name: '{thread}', error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples:
        - "thread '<unnamed>' (71) panicked at src/index.rs:40:9:"
        - "thread '<unnamed>' panicked at 'no such key', src/index.rs:40:9"

- trace: python
  starts: 'Thread 0x\w+ \(most|Current thread 0x|File "'
  lines:
    - role: signal
      anchor: Fatal Python error
      regex: '(?<![a-z] |["''`])Fatal Python error: (?<words>Segmentation fault|Aborted|Bus error|Illegal instruction|Floating[ -]point exception)$'
      set: {kind: signal, fatal: 'yes', signal: '{words}'}
      examples: ['Fatal Python error: Segmentation fault']
    # On Windows, faulthandler prints each exception before the handler that deals with it runs.
    - role: signal
      anchor: Windows fatal exception
      regex: '(?<![a-z] |["''`])Windows fatal exception: (?<words>access violation|stack overflow)$'
      set: {kind: first-chance, fatal: unknown, signal: '{words}'}
      examples: ['Windows fatal exception: access violation']
    - anchor: 'File "'
      regex: '^(?<call>File ".*", line \d+ in .+)'
      set: {trace.calls: '{call}'}
      examples: ['File "/srv/app.py", line 9 in main']
    - anchor: recent call first
      regex: '\(most recent call first\):$'
      examples: ['Current thread 0x00007f01 (most recent call first):']

- trace: go
  starts: 'PC=0x|signal arrived |goroutine \d|[\w./-]{1,200}\.[\w.(*)]{1,200}\(0x[0-9a-f]+[,)]|\S{1,200}\.go:\d+ \+0x'
  lines:
    - role: signal
      anchor: Exception 0xc
      regex: '(?<![^ ])Exception (?<code>0xc[0-9a-f]{7}) 0x[0-9a-f]+ (?<address>0x[0-9a-fA-F]+|\(nil\)) (?:0x)?(?<ip>[0-9a-f]+)$'
      set: {kind: signal, fatal: 'yes', signal: '{code}', siginfo.address: '{address}', pc: '0x{ip}'}
      examples: [Exception 0xc0000005 0x0 0x0 0x3a903b6]
    - role: signal
      anchor: handler not on signal stack
      regex: 'signal (?<number>\d+) received but handler not on signal stack$'
      set: {kind: signal, fatal: 'yes', signal: '{number}'}
      examples: [signal 11 received but handler not on signal stack]
    - role: signal
      anchor: ['non-Go code ', unexpected signal during]
      regex: 'fatal error: (?<text>non-Go code .+|unexpected signal during runtime execution)$'
      set: {kind: signal, fatal: 'yes', error.message: '{text}'}
      examples:
        - 'fatal error: non-Go code set up signal handler without SA_ONSTACK flag'
        - 'fatal error: unexpected signal during runtime execution'
    - role: signal
      anchor: ': segmentation violation'
      regex: '^(?<name>SIG[A-Z]+): segmentation violation$'
      set: {kind: signal, fatal: 'yes', signal: '{name}'}
      examples: ['SIGSEGV: segmentation violation']
    - anchor: '[signal '
      regex: '^\[signal (?<name>SIG[A-Z]+): .* addr=(?<address>0x[0-9a-fA-F]+|\(nil\)) pc=(?:0x)?(?<ip>[0-9a-f]+)\]'
      set: {signal: '{name}', siginfo.address: '{address}', pc: '0x{ip}'}
      examples: ['[signal SIGSEGV: segmentation violation code=0x1 addr=0x8 pc=0x7f01]']
    - regex: '^(?:(?<call>[\w./-]+\.[\w.(*)]+)\(.*\)$|\S+\.(?:go|s):\d+|goroutine \d|PC=0x|signal arrived)'
      set: {trace.calls: '{call}'}
      examples: ['runtime.cgocall(0x4a, 0xc0)', 'goroutine 1 [syscall]:']

- trace: julia
  lines:
    - role: signal
      anchor: ['): Segmentation fault', '): Bus error']
      regex: '(?:\[(?<process>\d+)\] |^)signal (?|\((?<number>\d+)(?:\.-?\d+)?\)|(?<number>\d+) \(-?\d+\)): (?:Segmentation fault|Bus error)'
      set: {kind: signal, fatal: unknown, pid: '{process}', signal: '{number}'}
      examples: ['[71] signal 11 (1): Segmentation fault', 'signal (7): Bus error']
    - role: end
      anchor: 'Allocations: '
      regex: '^Allocations: \d'
      examples: ['Allocations: 2650 (Pool: 2640; Big: 10); GC: 0']

- trace: r
  lines:
    - role: signal
      anchor: '*** caught '
      regex: '\*\*\* caught (?<words>segfault|bus error|illegal operation) \*\*\*'
      set: {kind: signal, fatal: 'yes', signal: '{words}'}
      examples: ['*** caught segfault ***']
    - anchor: ", cause '"
      regex: '^address (?<address>0x[0-9a-fA-F]+|\(nil\)), cause ''(?<cause>[^'']*)'''
      set: {siginfo.code: '{cause}', siginfo.address: '{address}'}
      examples: ["address 0x18, cause 'memory not mapped'"]
    - regex: '^\d+: (?<call>.+)'
      set: {trace.calls: '{call}'}
      examples: ['1: .jinit()']
