# macOS: its crash reports as text, its allocator and Cocoa.

- trace: macos
  set: {os: macos}
  patience: 80
  starts: 'Thread \d+ Crashed|Exception (?:Type|Codes?):|OS Version:|Code Type:|Date/Time:|Path:  |Report Version:|Crashed Thread:|Termination Reason:|(?<=missing )Library not loaded'
  lines:
    - role: signal
      anchor: 'Process:     '
      regex: '(?<!Parent )Process: {5,}(?<program>\S.*) \[(?<process>\d+)\]$'
      set: {trace.program: '{program:file}', pid: '{process}'}
      examples: ['Process:               java [9797]']
    - role: signal
      anchor: 'Code Type: '
      regex: 'Code Type: +(?<processor>\S+) \((?:Native|Translated)'
      set: {arch: '{processor}'}
      examples: ['Code Type:             ARM-64 (Native)']
    - anchor: 'OS Version:'
      regex: '^OS Version: +(?<system>[Mm]ac ?OS .*\))$'
      set: {kind: crash, fatal: unknown, host.os: '{system}'}
      examples: ['OS Version:            macOS 14.2 (23C64)']
    - role: cause
      anchor: Code Signature Invalid
      regex: 'Exception Type: +EXC_\w+ \((?:SIGKILL \()?Code Signature Invalid\)'
      set: {kind: signal, fatal: 'yes', signal: SIGKILL, error.message: Code Signature Invalid}
      examples: ['Exception Type:        EXC_BAD_ACCESS (SIGKILL (Code Signature Invalid))']
    - role: signal
      anchor: 'Exception Type: '
      regex: 'Exception Type: +EXC_\w+ \((?<name>SIG[A-Z]+)\b'
      set: {kind: signal, fatal: 'yes', signal: '{name}'}
      examples: ['Exception Type:        EXC_BAD_ACCESS (SIGABRT)']
    - role: signal
      anchor: 'Crashed Thread: '
      regex: 'Crashed Thread: +\d+(?: +(?<thread>.*?) *(?:Dispatch queue.*)?)?$'
      set: {kind: crash, fatal: 'yes', thread.name: '{thread}'}
      examples: ['Crashed Thread:        20  Java: Painter']
    - anchor: ' main thread'
      regex: '^(?<text>[-+]\[.* main thread.*)'
      set: {error.message: '{text}'}
      examples: ['-[NSOpenGLContext setView:] must be called from the main thread.']
    - anchor: KERN_
      regex: '^Exception (?:Codes|Subtype): +(?<cause>KERN_\w+) at (?<address>0x[0-9a-f]{16})'
      set: {siginfo.code: '{cause}', siginfo.address: '{address}'}
      examples: ['Exception Codes:       KERN_INVALID_ADDRESS at 0x000000000000003d']
    - anchor: Termination
      regex: '^Termination Reason: ++(?!Namespace SIGNAL)(?<text>.+)'
      set: {error.message: '{text}'}
      examples: ['Termination Reason:    Namespace CODESIGNING, Code 2 Invalid Page']
    - role: stack
      anchor: ' Crashed:'
      regex: 'Thread \d+ Crashed:(?:$|: *(?<thread>.*?) *(?:Dispatch queue.*)?$)'
      set: {kind: signal, fatal: 'yes', thread.name: '{thread}'}
      examples: ['Thread 1 Crashed:: Java: main']
    - role: bystander
      regex: '^(?:Thread \d+:|Application Specific Backtrace|Last Exception Backtrace)'
      examples: ['Thread 0:: AppKit Thread']
    - role: end
      anchor: crashed with
      regex: '^Thread \d+ crashed with '
      examples: ['Thread 1 crashed with ARM Thread State (64-bit):']

- trace: malloc
  set: {os: macos}
  lines:
    - anchor: set a breakpoint
      regex: 'malloc: \*\*\* set a breakpoint'
      examples: ['java(71,0x16b) malloc: *** set a breakpoint in malloc_error_break to debug']
    - role: cause
      anchor: ') malloc: '
      regex: |-
        (?x) (?<![^ ])(?<program>[^ (]+)\((?<process>\d+),0x[0-9a-f]+\)\ malloc:[ ]
        (?: \*\*\*\ error\ for\ object\ 0x[0-9a-f]+:[ ] | (?=Heap\ corruption|Incorrect\ checksum|[Dd]ouble\ free|Corruption) ) (?<text>.+)
      set: {kind: abort, fatal: 'yes', signal: SIGABRT, trace.program: '{program:file}', pid: '{process}',
            error.message: '{text}'}
      examples: ['java(71,0x16b) malloc: *** error for object 0x6000: pointer being freed was not allocated']
    # Without the program's name.
    - role: cause
      anchor: being freed was not allocated
      regex: '^(?:malloc: )?(?:\*\*\* error for object 0x[0-9a-f]+: )?(?<text>pointer being freed was not allocated)$'
      set: {kind: abort, fatal: unknown, signal: SIGABRT, error.message: '{text}'}
      examples: ['malloc: *** error for object 0x6000: pointer being freed was not allocated']

- trace: cocoa
  set: {os: macos}
  starts: '\*\*\* First'
  lines:
    - role: cause
      anchor: Terminating app due
      regex: '\*\*\* Terminating app due to uncaught exception ''(?<class>[^'']+)''(?:, reason: ''(?<text>.+?)''?$)?'
      set: {kind: native-exception, fatal: 'yes', signal: SIGABRT, trace.exception: '{class}', error.message: '{text}'}
      examples: ["*** Terminating app due to uncaught exception 'NSRangeException', reason: 'index 9 beyond bounds'"]
    - role: stack
      anchor: First throw call stack
      regex: '\*\*\* First throw call stack:'
      set: {kind: crash, fatal: unknown}
      examples: ['*** First throw call stack:']
    - role: end
      anchor: NSException
      regex: '^libc\+\+abi.* of type NSException'
      set: {kind: native-exception, fatal: 'yes', signal: SIGABRT}
      examples: ['libc++abi: terminating due to uncaught exception of type NSException']
