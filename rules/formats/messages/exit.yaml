# How shells, build tools and supervisors say that a process ended. Each pattern is a tool's whole
# wording, so that prose about an exit status does not match. Statuses 132 to 136 and 139 stand for
# the signals of a fault or an abort, and 137 for SIGKILL.

- message: exit-status
  role: exit
  anchor: ['Process Exit Code: ', 'non-zero exit value ', 'Java Result: ', 'Java returned: ',
           'exec returned: ', 'exit code 13', 'exit code 159', '(Exit value: ', 'from runner: ',
           'code exit status ', 'terminated. Exit code=', ' exited with 13', ' exited with 159']
  regex: |-
    (?x) (?: (?<![a-z]\ |[a-z]:\ |["'`]) (?: (?<again>Process\ Exit\ Code:) | Java\ Result: | <forked\ VM\ failed\ with\ exit\ code
        | (?:Error:\ )?Process\ (?:completed|finished)\ with\ exit\ code | ERROR:\ (?:Job\ failed:|script\ returned)\ exit\ code
        | Exited\ with\ code\ exit\ status | JVM\ terminated\.\ Exit\ code= | The\ command\ ".*"\ (?:failed\ and\ )?exited\ with
        | srun:\ error:\ .*:\ Exited\ with\ exit\ code )
      | (?:^|:\d+:\ |has\ occurr?ed:\ )(?:Java|exec)\ returned:
      | (?<!["`])Process\ '.*'\ finished\ with\ non-zero\ exit\ value
      | Process\ exited\ with\ an\ error:\ \d+\ \(Exit\ value: | Nonzero\ exit\ code\ returned\ from\ runner: ) \ ?
    (?<status>13[2-79]|159) (?:[.>]?$|\)|\ \(|\ ->)
  set: {kind: exit, fatal: 'yes', exit_status: '{status}', message.repeats: '{again}'}
  examples: ['Java Result: 137', '[ERROR] An Ant BuildException has occured: Java returned: 137 -> [Help 1]']

- message: exit-windows
  role: exit
  anchor: ['-107374', '322122', ' 0xc0000', ' 0xC0000']
  regex: |-
    (?x) (?: ^(?<again>Process\ Exit\ Code:) | ^Java\ Result: | Java\ returned: | non-zero\ exit\ value
      | \(Exit\ value: | Game\ ended\ with\ bad\ state\ \(exit\ code
      | (?:[Pp]rocess|JVM|VM|\.exe'?|\b(?:[Gg]ame|Minecraft|[Jj]avaw?))\b.*\ (?:finished|completed|exited|failed|crashed|ended|terminated)
        (?: \ with(?:\ (?:exit\ ?)?code:?)? | (?:\ \w+){0,4}\ \(?exit\ code[:=]? ) )
    \ (?<code>-107374\d{4}|322122\d{4}|0x[cC]0000[0-9a-fA-F]{3}) (?:[.>]?$|\)|\ \()
  set: {kind: exit, fatal: 'yes', os: windows, windows_status: '{code}', message.repeats: '{again}'}
  examples:
    - 'Process finished with exit code -1073740791 (0xC0000409)'
    - 'Game ended with bad state (exit code -1073741819)'
    - 'Process ended with code -1073741819'

# Programs that start a JVM of their own: Spark, Elasticsearch, launchers of games, kubectl, Python.
- message: exit-child
  role: exit
  anchor: [exited with exit code 13, 'unexpectedly, with exit code 13', 'java failed with [13', with exitcode 13,
           crashed with exit code 13, non-zero exit status 13, command terminated with exit code 13]
  regex: |-
    (?x) (?<!["`]) (?: The\ executor\ with\ id\ \d+\ exited\ with\ exit\ code\ | exited\ unexpectedly,\ with\ exit\ code[ ]
      | starting\ java\ failed\ with\ \[ | ^(?:Process|Minecraft|Game)\ (?:crashed|exited)\ with\ exit\ ?code[ ]
      | (?:^|:\ )command\ terminated\ with\ exit\ code[ ]
      | Command\ '.{0,200}java.*'\ returned\ non-zero\ exit\ status[ ] ) (?<status>13[2-79]) (?:[].]|$|\ ?\()
  set: {kind: exit, fatal: 'yes', exit_status: '{status}'}
  examples:
    - 'command terminated with exit code 137'
    - 'The executor with id 4 exited with exit code 137.'

- message: exit-child-signal
  role: exit
  anchor: ['JVM received a signal SIG', 'died with ']
  regex: '(?:JVM received a signal |Command ''.{0,200}java.*'' died with <Signals\.)(?<name>SIG(?:SEGV|ABRT|BUS|ILL|KILL))\b'
  set: {kind: exit, fatal: 'yes', signal: '{name}'}
  examples:
    - 'STATUS | wrapper  | JVM received a signal SIGKILL (9).'
    - 'subprocess.CalledProcessError: Command ''[''java'', ''App'']'' died with <Signals.SIGSEGV: 11>.'

- message: exit-of-jsvc
  role: exit
  anchor: Service killed by signal
  regex: '(?:^|: )Service killed by signal (?<number>4|6|7|9|11)$'
  set: {kind: exit, fatal: 'yes', signal: '{number}'}
  examples: ['jsvc.exec error: Service killed by signal 11']

# YARN prints the status first, and the end of the container's output after it.
- message: exit-yarn
  role: prelude
  anchor: 'with a non-zero exit code '
  regex: '(?:^|\]|: )Container exited with a non-zero exit code (?<status>13[2-79])(?:\.|$)'
  set: {kind: exit, fatal: 'yes', exit_status: '{status}', message.repeats: always}
  examples: ['Container exited with a non-zero exit code 134. Error file: prelaunch.err.']

- message: exit-supervised
  role: exit
  anchor: [' exited with code 13', 'Exit Code:    13', 'code=exited, status=13', 'Exited (13']
  regex: |-
    (?x) (?: ^[\w.-]+\ exited\ with\ code\ | ^Exit\ Code:\ {4} | code=exited,\ status=
      | ^[0-9a-f]{12}\ .*\ Exited\ \( ) (?<status>13[2-69]) (?:$|[/)\ ])
  set: {kind: exit, fatal: 'yes', exit_status: '{status}'}
  examples:
    - 'app-1 exited with code 139'
    - 'app.service: Main process exited, code=exited, status=134/n/a'

# A supervisor also kills what is slow to stop, and a script its background servers.
- message: exit-supervised-kill
  role: exit
  anchor: [' exited with code 13', 'Exit Code:    13', 'status=137', 'status=9/KILL', 'Exited (13']
  regex: |-
    (?x) ^[\w.-]+\ exited\ with\ code\ 137$ | ^Exit\ Code:\ {4}137$
      | code=(?:exited,\ status=137/|killed,\ status=9/KILL) | ^[0-9a-f]{12}\ .*\ Exited\ \(137\)
  set: {kind: exit, fatal: unknown, signal: SIGKILL}
  examples: ['search exited with code 137']

- message: exit-systemd
  role: exit
  anchor: ['code=killed, status=', 'code=dumped, status=']
  regex: '[Mm]ain process exited, code=(?:killed|dumped), status=\d+/(?<name>SEGV|ABRT|BUS|ILL|FPE|SYS)$'
  set: {kind: exit, fatal: 'yes', signal: 'SIG{name}'}
  examples: ['app.service: Main process exited, code=dumped, status=6/ABRT']

# The match is part of a fingerprint, so it leaves out the host wherever release 1 did not hash it.
- message: exit-signal
  role: exit
  anchor: [' exited on signal ', 'KILLED BY SIGNAL: ', 'jcoroner: the command died']
  regex: |-
    (?x) (?| prterun\ noticed (?= \ that\ process\ .*\ exited\ on\ signal\ (?!(?:2|13|15)\b)(?<number>\d+) (?:$|\ \() )
      | (?: noticed\ that\ process\ rank\ \d+\ .*\ exited\ on\ signal | ^=\ +KILLED\ BY\ SIGNAL:(?!\ 9\b)
        | jcoroner:\ the\ command\ died\ of\ signal ) \ (?!(?:2|13|15)\b)(?<number>\d+) (?:$|\ \() )
  set: {kind: exit, fatal: 'yes', signal: '{number}'}
  examples:
    - 'jcoroner: the command died of signal 11'
    - 'prterun noticed that process rank 0 with PID 812 on node n1 exited on signal 11 (Segmentation fault).'
    - 'mpirun noticed that process rank 0 with PID 812 on node n1 exited on signal 24 (CPU time limit exceeded).'

- message: exit-of-run
  role: exit
  anchor: 'jcoroner: the command exited'
  regex: 'jcoroner: the command exited with status (?!130|141|143)(?<status>1[2-5]\d)$'
  set: {kind: exit, fatal: 'yes', exit_status: '{status}'}
  examples: ['jcoroner: the command exited with status 159']

# Shells print the signal's description alone, or between a pid and the command. Slurm and make
# print it after the task.
- message: exit-segv
  role: exit
  anchor: Segmentation fault
  regex: |-
    (?x) (?: (?::\ line\ \d+:|^\[\d+\][+-]?)\ +(?:\d+\ )? (?!.*conftest) (?=\S+\ \S+(?:\ {2}|:\ 11|\ \(core|$))
      | ^(?:srun:\ error:\ .*:\ |make\S*\ \*\*\*\ \[.*\]\ )? (?=Segmentation\ fault(?::\ 11)?(?:\ +\(core\ dumped\))?(?:$|\ {2})) )
    Segmentation\ fault
  set: {kind: exit, fatal: 'yes', signal: SIGSEGV}
  examples: ['Segmentation fault (core dumped)']

# As zsh and the Korn shell put it, and as bash does in other languages.
- message: exit-segv-reworded
  role: exit
  anchor: ['segmentation fault  ', 'segmentation fault (core', 'Memory fault', 段错误, Speicherzugriffsfehler,
           Erreur de segmentation, Violación de segmento, Ошибка сегментирования, Falha de segmentação]
  regex: |-
    (?x) ^(?:zsh:\ |\[\d+\]\ [ +-]+\d+\ ) segmentation\ fault(?:\ \(core\ dumped\))?\ {2}
      | (?:^|:\ +\d+\ ) (?: Memory\ fault | 段错误 | Speicherzugriffsfehler | Erreur\ de\ segmentation
          | Violación\ de\ segmento | Ошибка\ сегментирования | Falha\ de\ segmentação ) (?:$|\ {2}|\ ?\([^)]+\)(?:$|\ ))
  set: {kind: exit, fatal: 'yes', signal: SIGSEGV}
  examples:
    - 'zsh: segmentation fault  java -jar app.jar'
    - 'run.sh: line 9: 812 Speicherzugriffsfehler  java -jar app.jar'

- message: exit-abort-reworded
  role: exit
  anchor: [' abort  ', ' abort (core', IOT instruction, IOT/Abort trap]
  regex: '^(?:zsh: |\[\d+\] [ +-]+\d+ )(?:abort|IOT instruction)(?: \(core dumped\))? {2}|(?:^|: \d+ )IOT/Abort trap'
  set: {kind: exit, fatal: 'yes', signal: SIGABRT}
  examples: ['zsh: abort      java App']

- message: exit-abort
  role: exit
  anchor: [Aborted, 'Abort trap: 6']
  regex: |-
    (?x) ^(?!.*(?:conftest|/container_\d|descriptor\ table)) (?: (?:.*:\ line\ \d+:|\[\d+\][+-]?)\ +(?:\d+\ )?Aborted(?:\ {2}|\ \(core|$)
      | (?:\S+:\ line\ \d+:\ +\d+\ )?Abort\ trap:\ 6 | Aborted\ +\(core\ dumped\)(?:$|\ {2})
      | srun:\ error:\ .*:\ Aborted )
  set: {kind: exit, fatal: 'yes', signal: SIGABRT}
  examples:
    - 'Aborted (core dumped)'
    - 'run.sh: line 4:  4711 Abort trap: 6           java -jar app.jar'

# Many programs print this word when a user declines to go on.
- message: exit-abort-bare
  role: exit
  anchor: Aborted
  regex: '^Aborted$'
  set: {kind: exit, fatal: unknown, signal: SIGABRT}
  examples: ['Aborted']

- message: exit-bus
  role: exit
  anchor: Bus error
  regex: '^(?:\S+: line \d+: +\d+ |srun: error: .*: )?Bus error(?:: 10)?(?: +\(core dumped\))?(?:$| {2})'
  set: {kind: exit, fatal: 'yes', signal: SIGBUS}
  examples: ['Bus error (core dumped)']

- message: exit-illegal
  role: exit
  anchor: Illegal instruction
  regex: '^(?!.*conftest)(?:\S+: line \d+: +\d+ |srun: error: .*: )?Illegal instruction(?:: 4)?(?: +\(core dumped\))?(?:$| {2})'
  set: {kind: exit, fatal: 'yes', signal: SIGILL}
  examples: ['./run.sh: line 3:   812 Illegal instruction     (core dumped) java -jar app.jar']

# A shell that names the command leaves no doubt that a JVM was killed.
- message: exit-killed-java
  role: exit
  anchor: [Killed, ' killed  ']
  regex: '^(?:(?:\S+: line \d+: +\d+|\[\d+\][+-]?(?: +\d+)?) +Killed(?:: 9)?|(?:zsh:|\[\d+\] [ +-]+\d+) killed ) +.*(?:java|JAVA|mvn|gradle).*$'
  set: {kind: exit, fatal: 'yes', signal: SIGKILL, messages: exit-killed}
  examples: ['/entry.sh: line 4:     7 Killed                  java -jar app.jar', 'zsh: killed     java -jar app.jar']

- message: exit-killed
  role: exit
  anchor: Killed
  regex: '^(?:srun: error: .*: )?Killed(?:: 9)?$'
  set: {kind: exit, fatal: unknown, signal: SIGKILL}
  examples: ['Killed']

- message: exit-surefire
  role: exit
  anchor: without properly saying goodbye
  regex: '(?<!["''`])The forked VM terminated without properly saying goodbye\. VM crash or System\.exit'
  set: {kind: exit, fatal: 'yes', message.repeats: always}
  examples: ['The forked VM terminated without properly saying goodbye. VM crash or System.exit called?']

- message: exit-surefire-status
  role: detail
  anchor: 'Process Exit Code: '
  regex: '^Process Exit Code: (?<status>\d{1,3})$'
  set: {exit_status: '{status}'}
  examples: ['Process Exit Code: 1']

- message: exit-gradle-daemon
  role: exit
  anchor: daemon disappeared unexpectedly
  regex: '(?<![a-z] |["''`])Gradle build daemon disappeared unexpectedly \(it may have'
  set: {kind: exit, fatal: 'yes'}
  examples: ['Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)']

# The server's output, and so its banner, is in the file that this line names, which may follow.
- message: exit-bazel-server
  role: prelude
  anchor: Server terminated abruptly
  regex: '^(?:ERROR: )?Server terminated abruptly \(error code: 14,'
  set: {kind: exit, fatal: 'yes', message.repeats: always}
  examples: ['Server terminated abruptly (error code: 14, error message: '''', log file: ''jvm.out'')']

- message: exit-gradle-crash-log
  role: detail
  anchor: 'JVM crash log found: '
  regex: '^JVM crash log found: (?:file://)?(?<file>\S+)'
  set: {report.file: '{file}'}
  examples: ['JVM crash log found: file:///srv/app/hs_err_pid4711.log']

- message: exit-qemu
  role: exit
  anchor: 'qemu: uncaught target signal'
  regex: 'qemu: uncaught target signal (?<number>[4-8]|11) \('
  set: {kind: exit, fatal: 'yes', signal: '{number}'}
  examples: ['qemu: uncaught target signal 11 (Segmentation fault) - core dumped']

# Any other tool that names a JVM and its status in one line. Prose may too, so death is not certain.
- message: exit-of-some-jvm
  role: exit
  anchor: [' code 13', ' code: 13', ' code=13', ' status 13', ' status: 13', ' value 13', ' value: 13']
  regex: |-
    (?x) ^ (?! .* (?: ["`] | \b(?i:if|when|should|expect\w*|means|may|can|will|not|no|we|i)\b ) )
    (?= .* \b(?:J?VM|[Jj]ava|test\ runtime)\b )
    .*? \b(?:terminated|exited|died|failed|returned|killed|crashed)\b [\w ,(]{1,30}
    (?:code|status|value) (?::?\ |=) (?<status>13[2-79]) (?:[.)]*$|\ ?\()
  set: {kind: exit, fatal: unknown, exit_status: '{status}'}
  examples: ['worker 3: JVM terminated unexpectedly with exit code 137']
