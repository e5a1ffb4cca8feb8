# The members and columns of log systems' exports. Text is found under any name once it shows a
# crash; these names settle which to read until then. A glob is tried on the name, and on
# parent.name.

- export: common
  text: [log, message, msg, '*.message', '@message', _raw, textPayload, line, text, body, content,
         body.stringValue, LogEntry, LogMessage, stdout, out, output]
  channel: [host, hostname, host.name, _HOSTNAME, computer, instance, instance_id, pod, pod?name,
            podName, '*.pod?name', container, container?name, containerName, '*.container?name',
            container?id, containerId, logStream, logStreamName, '@logStream', _PID, labels]

- export: docker
  verbatim: ['{"log":"*']

- prefix: logcli
  regex: '^\{(?<channel>(?:\w+="[^"]*"(?:, )?)*)\}(?: +|$)'

# Entries of one line, which may stand amid other text.
- export: logfmt
  anchor: [' msg="', ' message="', ' log="']
  values: backslash
  field: |-
    (?x) (?: (?<![^ ])(?=(?:time|ts|t|level)=) | \G(?!^)\ )
    (?<name>[\w.]+)= (?| "(?<text>(?:[^"\\]++|\\.)*+)" | (?<text>[^\s"]*+) )
- export: teamcity
  anchor: '##teamcity['
  values: bar
  field: |-
    (?:##teamcity\[\w+|\G(?!^)) (?<name>\w+)='(?<text>(?:[^'|]++|\|.)*+)'\]?
# After other words, one or two strings are more likely words to look for, unless they end a line.
- export: python-list
  anchor: ["['", "[b'", "', '"]
  values: backslash
  field: |-
    (?x) \G (?: ^\[ | (?!^),\  | ^[^'"\[=]*+ \K \[ (?= b?'[^']*\\n' | (?:b?(?:'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+"),\ ){2}) )
    b? (?| '(?<text>(?:[^'\\]++|\\.)*+)' | "(?<text>(?:[^"\\]++|\\.)*+)" ) \]?
- export: gcloud-line
  anchor: "textPayload: '"
  field: "^(?<name>textPayload): '(?<text>.*)'$"
- export: ansible-result
  anchor: ['stdout": "', 'stderr": "']
  values: backslash
  field: '^"(?<name>(?:module_)?std(?:out|err))": "(?<text>(?:[^"\\]++|\\.)*+)",?'

# Entries of several lines.
- export: gcloud
  anchor: ["\ninsertId: ", "\ntextPayload: "]
  row: '^---$'
  values: yaml
- export: splunk-xml
  anchor: ['<results preview=', "<field k='_raw'>"]
  row: '^\s*<result\b'
  values: xml
  field: |-
    (?s)<field k=['"](?<name>[^'"]+)['"]>\s*(?:<v\b[^>]*>|<value\b[^>]*>\s*<text>)(?<text>.*?)</(?:v|text)>
# A value with a line break or a control character follows its length, in eight bytes.
- export: journal-export
  anchor: "\n__REALTIME_TIMESTAMP="
  row: '^__CURSOR='
  field: '(?ms)^(?<name>[A-Z_][A-Z_\d]*)(?|=(?<text>[^\n]*)|\n.{3}\x00{5}(?<text>.*?)(?=\n[A-Z_][A-Z_\d]*(?:=|\n.{3}\x00{5})|\n?\z))'

# Crash reports and thread dumps that are JSON themselves, and are read as they stand.
- export: reports
  whole: ['"faultingThread"', '"bug_type"', '"threadContainers"', '"blockedCount"']

# Before version 3, Surefire follows each line of a fork's output with an exception that repeats it.
- export: surefire-dumpstream
  anchor: Stream stdin corrupted
  noise: '^(?:# Created (?:at|on) \d|java\.lang\.\w+Exception: (?:Stream stdin corrupted|String index|For input string))'

# The lines that a record quotes are no new crash.
- export: records
  whole: ['"fingerprint_version"', '{"signature":"']

# How a long report starts once its lines are reversed.
- export: report-ends
  reversed: |-
    (?x) \A (?:.*\n){0,4}? .*? (?: END\.\s*\n (?:.*\n)? .*vm_info:\  | elapsed\ time:\ \d.*\n (?:.*\n){1,3} .*vm_info:\s
    | END\ OF\ DUMP\ -+\s*\n (?:.*\n){0,3} .*Javadump\ End\ section )

# Parts of lines, in the order in which they are printed; | separates alternatives. They show that a
# log without usable times runs newest first.
- export: hotspot-banner
  order: [has been detected by, ' at pc=0x|Internal Error (|  SIGSEGV|EXCEPTION_', 'JRE version:',
          'Java VM:',
          'Problematic frame:', '# C  [|# V  [|# C [lib|# V [lib|# v  ~', 'ore dump will be written',
          An error report file, If you would like to submit, The crash happened outside,
          See problematic frame]
- export: hotspot-assertion
  order: [Internal Error (, 'guarantee(|assert(|fatal error: ']
- export: hotspot-memory
  order: [insufficient memory for, Native memory allocation, 'Possible reasons:', 'Possible solutions:',
          Out of Memory Error, 'JRE version:']
- export: hotspot-thread
  order: [T H R E A D, Current thread, 'Stack: [0x', 'Native frames:', 'Java frames:']
- export: hotspot-legacy
  order: [Unexpected Signal, Function=, Library=, Current Java thread, 'Dynamic libraries:']
- export: hotspot-start
  order: ['[warning][|[error][', Error occurred during initialization,
          Could not reserve|Could not allocate|Too small|Unable to allocate|Initial heap size|Cannot create|Failed to mark,
          Could not create the Java, A fatal exception has occurred]
- export: heap-dump
  order: [Dumping heap to, Heap dump file created]
- export: thread-dump
  order: [Full thread dump, Threads class SMR, Found one Java-level, Java stack information for]
- export: openj9-fault
  order: [Unhandled exception, ' vmState=', J9Generic_Signal_Number, Handler1=, Module=,
          Module_base_address, Target=2_, Stack Backtrace]
- export: openj9-start
  order: [JVMJ9TI0|JVMJNCK000E|JVMJ9GC0|JVMSHRC, JVMJ9VM015W, Could not create the Java]
- export: openj9-dumps
  order: [ASSERTION FAILED|Assertion failed at|Invalid JIT return, 'VMState: 0x', JVMDUMP039I,
          JVMDUMP032I|JVMDUMP010I, JVMDUMP013I]
- export: javacore-title
  order: [TITLE subcomponent, 1TICHARSET, 1TISIGINFO, 1TIDATETIME, 1TIFILENAME, 1TIREQFLAGS]
- export: javacore-thread
  order: [1XMCURTHDINFO, '3XMTHREADINFO ', 3XMJAVALTHREAD, 3XMTHREADINFO1, 3XMTHREADINFO2,
          3XMTHREADINFO3, 4XESTACKTRACE]
- export: javacore-fault
  order: [1XHEXCPCODE, 1XHEXCPMODULE, 1XHREGISTERS, 1XHFLAGS, 1CIJAVAVERSION]
- export: native-image
  order: [SegfaultHandler caught, 'siginfo: si_signo', urpose register values|urpose Register Set, RAX 0x|RAX 00,
          RBX 0x|RBX 00]
- export: go
  order: ['signal arrived during', '._Cfunc_|runtime.cgocall', _cgo_gotypes.go]
- export: glog
  order: ['*** Aborted at|received at time=', 'PC: @ ', 'stack trace: ***', '    @  ']
- export: ucx
  order: [Caught signal, ==== backtrace]
- export: glibc
  order: ['*** Error in|*** glibc detected', '= Backtrace: =', '= Memory map: =']
- export: rust
  order: [panicked at, 'stack backtrace:|RUST_BACKTRACE', rust_begin_unwind, fatal runtime error]
- export: sanitizer
  order: ['DEADLYSIGNAL|ASAN:SIG', 'ERROR: AddressSanitizer', The signal is caused, can not provide additional,
          'SUMMARY: Address', ==ABORTING]
- export: c++
  order: [terminate called, 'what():']
- export: oom-killer
  order: [invoked oom-killer, 'oom_score_adj name', 'oom-kill:constraint|Kill process', Killed process, 'oom_reaper:']
- export: checked-jni
  order: [handler modified!|handler expected, 'Signal Handlers:', 'SIGQUIT: ', Consider using jsig]
- export: openj9-checked-jni
  order: [JNI error in|JNI warning in, JVMJNCK077E, JVMJNCK024E, JVMJNCK025I, 'Fatal error: JNI']
- export: python
  order: [Fatal Python error|Windows fatal exception, most recent call first, '  File "']
- export: macos
  order: [Translated Report, 'Process:  ', 'Identifier:', 'Code Type:', 'Date/Time:', 'OS Version:',
          'Crashed Thread:', 'Exception Type:', 'Exception Codes:']
- export: objective-c
  order: [Terminating app due to, First throw call stack]
- export: android
  order: ['*** *** ***', 'Build fingerprint:', ', tid: ', 'Cause: |Abort message: ', 'backtrace:']
# The C library logs the fault's address before the tombstone names the thread, and the tombstone after.
- export: android-fault
  order: [', fault addr ', 'Cause: ', 'backtrace:']
- export: android-jni
  order: [JNI DETECTED ERROR, '  in call to ']
- export: windows-event
  order: [Faulting application name, Faulting module name, 'Exception code:', 'Fault offset:']
- export: surefire
  order: [Please refer to dump files, forked VM terminated, Command was, 'Process Exit Code:', 'Crashed tests:']
- export: gradle
  order: ['FAILURE: Build failed', What went wrong, Execution failed for, finished with non-zero,
          BUILD FAILED]
# How a process ended is told after why.
- export: endings
  order: ['handler expected|using jsig|symbol lookup error|malloc_error_break|terminate called|See problematic frame|FATAL ERROR in native|free(): |malloc(): |double free or|corrupted size',
          'Java Result:|Abort trap|(core dumped)| Aborted  |Segmentation fault  ']
