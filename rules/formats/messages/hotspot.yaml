# What HotSpot prints beside a crash, or in place of a report.
- message: upcall-exception
  anchor: Unrecoverable uncaught exception encountered
  regex: '^(?<text>Unrecoverable uncaught exception encountered)\. The VM will now exit'
  set: {kind: upcall-exception, fatal: 'yes', error.message: '{text}'}
  examples: ['Unrecoverable uncaught exception encountered. The VM will now exit']

- message: heap-dump-written
  role: detail
  anchor: 'Dumping heap to '
  regex: '^Dumping heap to (?<file>.+?) \.\.\.'
  set: {context.heap_dump: '{file}'}
  examples: ['Dumping heap to java_pid4711.hprof ...']

# Users often copy only the reason that follows "Error occurred during initialization of VM".
- message: start-reason-alone
  anchor: ['agent library failed ', 'Unable to use shared archive', 'Unable to use AOT ', 'mark memory page as executable',
           'Failure when starting JFR', 'Invalid -Xlog option', 'enable the Security Manager',
           'but current CPU does not support', 'does not support SVE vector length']
  regex: |-
    (?x) ^(?:java\.lang\.Error:\ )? (?<text> agent\ library\ failed\ (?:to\ init|Agent_OnLoad):\ \S+ | Unable\ to\ use\ (?:shared\ archive|AOT\ [Cc]).*
      | Failed\ to\ mark\ memory\ page\ as\ executable.* | Failure\ when\ starting\ JFR\ \w+ | Invalid\ -Xlog\ option\ '.+'
      | OnSpinWaitInst\ is\ \w+\ but\ current\ CPU\ does\ not\ support\ \w+\ instruction
      | Current\ system\ does\ not\ support\ SVE\ vector\ length\ for\ MaxVectorSize:\ \d+
      | A\ command\ line\ option\ has\ attempted\ to\ allow\ or\ enable\ the\ Security\ Manager )
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples: ['agent library failed to init: instrument', 'Unable to use AOT cache.']

# ZGC backs its heap with a file in memory, and shrinks the heap when the system refuses to enlarge it.
- message: zgc-commit-failed
  role: prelude
  anchor: '] Failed to commit memory ('
  regex: '\[gc *\] Failed to commit memory \((?<text>Not enough space|Cannot allocate memory)\)'
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}', messages: commit-failed}
  examples: ['[0.012s][error][gc] Failed to commit memory (Not enough space)']

- message: clock-not-monotonic
  anchor: No monotonic clock was available
  regex: '(?:^|VM warning: )(?<text>No monotonic clock was available)'
  set: {kind: warning, fatal: 'no', error.message: '{text}', message.endings: none}
  examples: ['OpenJDK Client VM warning: No monotonic clock was available - timed services may be adversely affected if the time-of-day clock changes']

# The JVM prints this with no heading, on its first compilation, and exits.
- message: jvmci-compiler-absent
  anchor: 'Cannot use JVMCI compiler: '
  regex: '^(?<text>Cannot use JVMCI compiler: .+)'
  set: {kind: start-failure, fatal: 'yes', error.message: '{text}'}
  examples: ['Cannot use JVMCI compiler: No JVMCI compiler found']
