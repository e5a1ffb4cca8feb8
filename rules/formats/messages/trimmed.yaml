# Messages whose heading or start was left out of a paste. A reason alone does not show that the JVM died.

- message: start-platform-alone
  anchor: [only supported on ARMv7, 'x64 processor: SSE2', RTM instructions are not, 'getcpu(2) system call']
  regex: |-
    (?x) ^(?<text> Server\ VM\ is\ only\ supported\ on\ ARMv7.* | Unknown\ x64\ processor:\ SSE2\ not\ supported
      | RTM\ instructions\ are\ not\ available\ on\ this\ CPU | getcpu\(2\)\ system\ call\ not\ supported\ by\ kernel )
  set: {kind: start-failure, fatal: unknown, jvm.starting: 'true', error.message: '{text}'}
  examples: ['Server VM is only supported on ARMv7+ VFP', 'Unknown x64 processor: SSE2 not supported']

- message: start-installation-alone
  anchor: [determine current working dir, 'Invalid layout of ', Corrupted ZIP library, Unable to load ZIP library, '_OnLoad function in ',
           Failed to allocate initial heap, Failed necessary allocation, 'can not be combined with -XX']
  regex: |-
    (?x) ^(?<text> (?:Properties\ init:\ )? Could\ not\ determine\ current\ working\ directory\.?$
      | Invalid\ layout\ of\ (?:java[./]|(?:preloaded|well-known)\ class(?:$|:)).* | (?:Corrupted|Unable\ to\ load)\ ZIP\ library.*
      | Could\ not\ find\ (?:Agent|JVM)_OnLoad\ function\ in\ .+ | Failed\ (?:to\ allocate\ initial\ heap|necessary\ allocation)\.?$
      | The\ flag\ -XX:\S+\ can\ not\ be\ combined\ with\ -XX:.+ )
  set: {kind: start-failure, fatal: unknown, jvm.starting: 'true', error.message: '{text}'}
  examples: ['Could not determine current working directory.', 'Invalid layout of java.lang.Thread at name']

- message: start-module-alone
  anchor: 'FindException: Module '
  regex: '^(?:java\.lang\.module\.|Caused by: java\.lang\.module\.)?FindException: (?<text>Module [\w.]+ not found.*)'
  set: {kind: start-failure, fatal: unknown, error.message: '{text}', messages: start-boot-layer}
  examples: ['FindException: Module ui not found']

- message: launcher-main-unlinked-alone
  role: prelude
  anchor: A JNI error has occurred
  regex: '^A JNI error has occurred(?:, please check your installation|\.?$)'
  set: {kind: start-failure, fatal: unknown, messages: launcher-main-unlinked}
  examples: ['A JNI error has occurred, please check your installation and try again']

- message: class-too-new-alone
  anchor: [compiled by a more recent version of the Java, Unsupported major.minor version]
  regex: |-
    (?x) ^(?:UnsupportedClassVersionError:\ )? (?<text> (?:[\w/$.]+\ )? has\ been\ compiled\ by\ a\ more\ recent\ version\ of\ the\ Java\ Runtime.*
      | (?:[\w/$.]+\ :\ )? Unsupported\ major\.minor\ version\ \d+\.\d+$ )
  set: {kind: start-failure, fatal: unknown, error.message: '{text}', message.endings: exit, messages: class-too-new}
  examples:
    - 'Unsupported major.minor version 52.0'
    - 'org/acme/Shop has been compiled by a more recent version of the Java Runtime (class file version 61.0)'

- message: debug-agent-failed-alone
  role: prelude
  anchor: AGENT_ERROR_TRANSPORT_
  regex: '^JDWP exit error AGENT_ERROR_TRANSPORT_INIT\(\d+\): No transports initialized'
  set: {fatal: unknown, jvm.starting: 'true'}
  examples: ['JDWP exit error AGENT_ERROR_TRANSPORT_INIT(197): No transports initialized [debugInit.c:750]']

- message: agent-premain-failed-alone
  role: prelude
  anchor: agent load/premain call failed
  regex: 'java\.lang\.instrument ASSERTION FAILED \*\*\*: .* agent load/premain call failed'
  set: {fatal: unknown, jvm.starting: 'true'}
  examples: ['*** java.lang.instrument ASSERTION FAILED ***: "result" with message agent load/premain call failed at JPLISAgent.c line: 422']

- message: commit-failed-alone
  role: prelude
  anchor: 'DOS error/errno=1455'
  regex: '^(?:error=)?''?(?<text>[^''=(]+?)''? \(DOS error/errno=1455\)'
  set: {kind: out-of-memory, fatal: unknown, os: windows, request.call: mmap, error.message: '{text}', messages: commit-failed}
  examples: ["error='The paging file is too small for this operation to complete' (DOS error/errno=1455)"]

- message: thread-start-failed-alone
  role: prelude
  anchor: ') for attributes: stacksize'
  regex: '^(?<text>(?:pthread_create|_beginthreadex) failed \(E\w+\)) for attributes: '
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}', messages: thread-start-failed}
  examples: ['pthread_create failed (EPERM) for attributes: stacksize: 1024k, guardsize: 4k, detached.']

- message: oom-reason-alone
  anchor: [bytes of direct buffer memory, array size exceeds VM limit]
  regex: |-
    (?x) ^(?<text> Cannot\ reserve\ (?<size>\d+)\ bytes\ of\ direct\ buffer\ memory\ .*limit:\ (?<limit>\d+)\) | Requested\ array\ size\ exceeds\ VM\ limit$ )
  set: {kind: out-of-memory, fatal: unknown, error.message: '{text}', request.size: '{size}', memory.limit: '{limit}'}
  examples: ['Requested array size exceeds VM limit', 'Cannot reserve 4096 bytes of direct buffer memory (allocated: 1048576, limit: 1048576)']

- message: code-cache-full-alone
  anchor: ut of space in CodeCache for
  regex: '^(?<text>[Oo]ut of space in CodeCache for .+)'
  set: {kind: code-cache-full, fatal: 'no', error.message: '{text}'}
  examples: [Out of space in CodeCache for adapters]

- message: unsafe-fault-alone
  anchor: unsafe memory access operation
  regex: '^(?<text>[Aa] fault occurred in an? (?:recent )?unsafe memory access operation.*)'
  set: {kind: memory-fault, fatal: unknown, error.message: '{text}', message.endings: abort fault, messages: unsafe-fault}
  examples: [a fault occurred in an unsafe memory access operation]

- message: security-manager-refused-alone
  anchor: Setting a Security Manager is not supported
  regex: '^(?<text>Setting a Security Manager is not supported)'
  set: {kind: surroundings, fatal: unknown, error.message: '{text}', message.endings: exit, messages: security-manager-refused}
  examples: [Setting a Security Manager is not supported]

# A loader puts a path or its own name first.
- message: link-reason-cut
  anchor: ["' not found (required", failed to map segment, 'mach-o file, but is an', in static TLS block,
           is not a valid Win32 app, wrong ELF class]
  regex: |-
    (?x) ^(?<text> version\ .(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+'\ not\ found\ \(required\ by\ .+ | failed\ to\ map\ segment\ from\ shared\ object.*
      | mach-o\ file,\ but\ is\ an\ incompatible\ architecture.* | [Cc]annot\ allocate\ memory\ in\ static\ TLS\ block
      | wrong\ ELF\ class:\ ELFCLASS\d\d.* | %1\ is\ not\ a\ valid\ Win32\ application )
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.endings: none, messages: link-reason}
  examples: ["version `GLIBC_2.34' not found (required by /tmp/libtiles.so)", cannot allocate memory in static TLS block]

- message: cocoa-main-thread-alone
  role: prelude
  anchor: [on the Main Thread!, on the main thread!]
  regex: '^(?<text>(?:NSWindow (?:drag regions|geometry|should)|nextEventMatchingMask) .*(?i:main thread)!)$'
  set: {kind: library-error, fatal: unknown, os: macos, error.message: '{text}'}
  examples: ['NSWindow drag regions should only be invalidated on the Main Thread!']

- message: glib-fatal-alone
  role: prelude
  anchor: '.x symbols detected'
  regex: '^(?:Gtk-ERROR \*\*: (?:[\d:.]+: )?)?(?<text>GTK\+? [\d/]+\.x symbols detected\..*)'
  set: {kind: library-error, fatal: unknown, error.message: 'Gtk-ERROR **: {text}', messages: glib-fatal}
  examples: ['GTK+ 2.x symbols detected. Using GTK+ 2.x and GTK+ 3 in the same process is not supported']

- message: cpu-feature-absent-alone
  role: prelude
  anchor: library was compiled to use
  regex: '^(?<text>The \w+ library was compiled to use \S+ instructions, but these aren''t available)'
  set: {kind: library-error, fatal: unknown, error.message: '{text}', messages: cpu-feature-absent}
  examples: ["The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine."]

# HotSpot's checks, without the "Internal Error" line that names their place.
- message: vm-check-alone
  role: prelude
  anchor: ['guarantee(', 'Error: ShouldNotReachHere()', 'Illegal threadstate enc', exception happened outside interpreter]
  regex: |-
    (?x) ^(?:\#\ +)? (?:fatal\ error:\ |Error:\ )? (?<text> guarantee\(.+\)\ failed(?::\ .*)?$ | ShouldNotReachHere\(\)$
      | Illegal\ threadstate\ encountered:\ \d+$ | exception\ happened\ outside\ interpreter,\ nmethods.* )
  set: {format: hotspot, kind: internal-error, fatal: unknown, jvm.family: hotspot, error.message: '{text}'}
  examples: ['guarantee(n != nullptr) failed: must have a node', '#  Error: ShouldNotReachHere()']

- message: jni-check-alone
  role: prelude
  anchor: [JNIEnv in the wrong thread, JNIEnv in non-Java thread, ' ref passed to JNI']
  regex: '^(?<text>Using JNIEnv in (?:the wrong|non-Java) thread|(?:Bad global or local|Invalid local) ref passed to JNI)$'
  set: {kind: jni-error, fatal: unknown, error.message: '{text}', messages: jni-fatal}
  examples: [Using JNIEnv in the wrong thread]

- message: start-size-alone
  anchor: ['Invalid initial young generation size: ', 'Invalid maximum code cache size: ']
  regex: '^(?<text>Invalid (?:initial young generation|maximum code cache) size: -X.+)'
  set: {kind: start-failure, fatal: unknown, jvm.starting: 'true', error.message: '{text}'}
  examples: ['Invalid initial young generation size: -Xmn2gb']

- message: stub-finds-no-jvm-alone
  anchor: Unable to locate a Java Runtime
  regex: '^(?<text>Unable to locate a Java Runtime)(?:\.?$| that supports)'
  set: {kind: start-failure, fatal: unknown, os: macos, error.message: '{text}', messages: host-finds-no-jvm}
  examples: [Unable to locate a Java Runtime.]
