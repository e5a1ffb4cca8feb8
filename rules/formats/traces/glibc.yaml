- trace: glibc
  lines:
    - role: cause
      anchor: ['*** glibc detected', '*** Error in `']
      regex: |-
        (?x) \*\*\*\ (?: glibc\ detected\ \*\*\*\ (?:(?<program>[^ :]+):\ )? | Error\ in\ `(?<program>[^']*)':\ )
        (?<text>.+?) (?::\ 0x[0-9a-f]+)? \ \*\*\*
      set: {kind: abort, fatal: 'yes', signal: SIGABRT, trace.program: '{program:file}', error.message: '{text}'}
      examples:
        - '*** glibc detected *** java: free(): invalid pointer: 0x00007f01 ***'
        - "*** Error in `/jdk/bin/java': double free or corruption (out): 0x00007f01 ***"
    - role: cause
      anchor: ' detected ***'
      regex: '\*\*\* (?<text>(?:stack smashing|buffer overflow) detected) \*\*\*: (?:<unknown> |(?<program>\S+) )?terminated'
      set: {kind: abort, fatal: 'yes', signal: SIGABRT, trace.program: '{program:file}', error.message: '{text}'}
      examples: ['*** stack smashing detected ***: terminated', '*** buffer overflow detected ***: java terminated']
    # Cut short by whoever copied it.
    - role: cause
      anchor: ['stack smashing detected', 'buffer overflow detected']
      regex: '^(?:\*\*\* )?(?<text>stack smashing detected|buffer overflow detected(?= \*))(?: \*\*\*)?$'
      set: {kind: abort, fatal: unknown, signal: SIGABRT, error.message: '{text}'}
      examples: ['*** stack smashing detected ***']
    - role: cause
      anchor: 'Assertion `'
      regex: '(?<![^ `])(?<program>[^ :`]+): (?<file>[^ :]+):(?<line>\d+): .*?(?<text>Assertion `.*'' failed)\.`*$'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, trace.program: '{program:file}',
            error.file: '{file:file}', error.line: '{line}', error.message: '{text}'}
      examples: ["java: src/tiles.c:40: tile_at: Assertion `n > 0' failed."]
    # Without a program's name, only the C library's own files tell that it is one of these.
    - role: cause
      anchor: 'Assertion `'
      regex: '^(?:\.\./nptl/)?(?<file>pthread_\w+\.c|tpp\.c):(?<line>\d+): \w+: (?<text>Assertion `.*'' failed)\.$'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file}', error.line: '{line}', error.message: '{text}'}
      examples: ["pthread_mutex_lock.c:81: __pthread_mutex_lock: Assertion `mutex->__data.__owner == 0' failed."]
    # The same, as glibc's catalogues translate it.
    - role: cause
      anchor: ['Zusicherung »', 'assertion «', 'La declaración `', ': asserzione ', 'Assertiva “', 'утверждение «', '假设 ‘',
               'アサーション `']
      regex: |-
        (?x) (?<![^ `]) (?<program>[^ :`]+):\ (?<file>[^ :]+?) (?:\xC2\xA0|\ )?: (?<line>\d+) .*?
        (?<text> Zusicherung\ ».*nicht\ erfüllt | l'assertion\ «.*a\ échoué | La\ declaración\ `.*no\ se\ cumple
          | asserzione\ ".*non\ riuscita | Assertiva\ “.*falhou | Проверочное\ утверждение\ «.*не\ выполнено
          | 假设\ ‘.*失败 | アサーション\ `.*に失敗しました )
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, trace.program: '{program:file}',
            error.file: '{file:file}', error.line: '{line}', error.message: '{text}'}
      examples:
        - 'java: tiles.c:40: tile_at: Zusicherung »n > 0« nicht erfüllt.'
        - "java: tiles.c :40 : tile_at:  l'assertion « n > 0 » a échoué."
        - 'java: tiles.c:40：tile_at: 假设 ‘n > 0’ 失败。'
    - role: cause
      anchor: 'Fatal glibc error: '
      regex: '(?<![a-z] |["''`])Fatal glibc error: (?:(?<file>[^ :]+):(?<line>\d+) \(\w+\): )?(?<text>.+)'
      set: {kind: assertion, fatal: 'yes', signal: SIGABRT, error.file: '{file:file}',
            error.line: '{line}', error.message: '{text}'}
      examples: ['Fatal glibc error: malloc.c:2599 (sysmalloc): assertion failed: old_size == 0']
    - role: cause
      anchor: [longjmp causes uninitialized, 'FD_SETSIZE on fd_set', in writable segment, 'FATAL: exception not rethrown',
               an invalid stdio handle, 'thread-local data: ABORT', must be installed for pthread_, on netlink descriptor]
      regex: |-
        (?x) ^(?:\*\*\*\ |Fatal\ error:\ )? (?<text> longjmp\ causes\ uninitialized\ stack\ frame | bit\ out\ of\ range\ 0\ -\ FD_SETSIZE\ on\ fd_set
          | %n\ in\ writable\ segments?\ detected | FATAL:\ exception\ not\ rethrown | glibc\ detected\ an\ invalid\ stdio\ handle
          | Unexpected\ error\ \d+\ on\ netlink\ descriptor\ \d+
          | cannot\ allocate\ memory\ for\ thread-local\ data | libgcc_s\.so\.1\ must\ be\ installed\ for\ pthread_\w+\ to\ work )
      set: {kind: library-error, fatal: 'yes', signal: SIGABRT, error.message: '{text}', messages: library-gave-up}
      examples: ['*** bit out of range 0 - FD_SETSIZE on fd_set ***: terminated', 'FATAL: exception not rethrown',
                 'Unexpected error 9 on netlink descriptor 40.']
    # The allocator's own checks.
    - role: cause
      anchor: ['(): invalid ', 'double free ', '(): corrupted ', '(): unaligned ', '(): memory corruption',
               '(): unsorted ', bin double linked, '(): mismatching ', '(): too many chunks',
               corrupted double-linked, corrupted size vs]
      regex: |-
        (?x) (?<![a-z]\ |["'`]) (?<text>
          (?:free|malloc|realloc|munmap_chunk|mremap_chunk|malloc_consolidate|tcache_thread_shutdown|_int_malloc|int_mallinfo)
          \(\):\ (?:invalid|double\ free|corrupted|unaligned|memory\ corr|unsorted|smallbin|largebin|mismatching|too\ many) [\w ()>-]*
          | double\ free\ or\ corruption\ \([!\w]+\)
          | corrupted\ (?:double-linked\ list(?:\ \(not\ small\))?|size\ vs\.\ prev_size[a-z ]*) ) $
      set: {kind: abort, fatal: 'yes', signal: SIGABRT, error.message: '{text}'}
      examples:
        - 'free(): invalid pointer'
        - double free or corruption (!prev)
        - 'malloc(): corrupted top size'
        - 'malloc(): unaligned tcache chunk detected'
        - 'malloc(): memory corruption (fast)'
        - 'malloc(): unsorted double linked list corrupted'
        - 'malloc(): smallbin double linked list corrupted'
        - 'malloc(): mismatching next->prev_size (unsorted)'
        - 'free(): too many chunks detected in tcache'
        - corrupted double-linked list
        - corrupted size vs. prev_size while consolidating
    - role: stack
      anchor: '== Backtrace: =='
      regex: '======= Backtrace: =========$'
      set: {kind: abort, fatal: 'yes', signal: SIGABRT}
      examples: ['======= Backtrace: =========']
    - role: end
      anchor: 'Memory map: ='
      regex: '^======= Memory map'
      examples: ['======= Memory map: ========']
