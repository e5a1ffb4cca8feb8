# How traces print a frame. The layouts are tried in this order. A frame that holds an anchor opens
# a trace whose heading is lost.

# Bare, or numbered by UCX, Open MPI, RocksDB or XGBoost. Wrapping may move the address to the next
# line.
- frame: backtrace-symbols
  anchor: [ucs_handle_error, JVM_handle_, (abort+0x, get_processor_features, vm_exit_during, malloc_printerr,
           __assert_fail, ')[0x7f', ') [0x7f', ')[0xff', ') [0xff', ')[0x14', ')[0x15', ')[0x2b', .so(+0x, .so(_Z, .so(Java_,
           .so.6(]
  starts: '\d{1,4} +(?:/|\[0x)'
  regex: |-
    (?x) ^(?| \#?(?<index>\d{1,4})\ + | \[\ *(?<index>\d{1,4})\]\ * | \[bt\]\ \((?<index>\d{1,4})\)\ + )?
    (?: (?<module>[^ (\[]+) (?: \( (?<symbol>.*?) (?:\+0x(?<within>[0-9a-fA-F]{1,16}))? \) )? )?
    (?: \ *\[0[xX](?<address>[0-9a-fA-F]{1,16})\] | (?(within)|(*FAIL)) ) (?:\t.*)? $
  examples:
    - '0  /lib/libucs.so.0(ucs_handle_error+0x2a4) [0x7fe23e0b4c74]'
    - '[ 2] /lib/libc.so.6(abort+0x180)[0x7f01]'

# UCX built with BFD.
- frame: ucx-bfd
  anchor: ['()  ???:0', '()  :0', '()  /usr', '()  /home', '()  /build', '()  /tmp', '()  /src']
  starts: '\d{1,4} +0x0{4}[0-9a-f]{12} \w'
  regex: '^(?<index>\d{1,4}) +0x(?<offset>[0-9a-f]{16}) (?<symbol>.+?)\(\)(?: +\S*:\d+)?$'
  examples: ['1 0x000000000002af1a tile_at()  /src/tiles.c:40']

# Abseil adds the frame's size.
- frame: glog
  anchor: ['@     0x', '@ 0x7f']
  regex: '^(?:(?<apart>PC): )?@ +0[xX](?<address>[0-9a-fA-F]{1,16})(?: +(?:\d+|\(unknown\))(?= |$))?(?: +(?<symbol>.+))?$'
  examples: ['@     0x7f99e81c6420       3408  draw()', 'PC: @     0x7f99e81c6420 (unknown)']

- frame: systemd
  anchor: ['.so + 0x', '.so.6 + 0x']
  regex: |-
    (?x) ^\#(?<index>\d{1,4})\ + (?: 0[xX](?<address>[0-9a-fA-F]{1,16})[ ] | (?=.*\ \+\ 0x) ) (?<symbol>[^ (]+)
    \ \( (?<module>[^ )]+) (?:\ \+\ 0x(?<offset>[0-9a-fA-F]{1,16}))? \) $
  examples: ['#0  0x00007f3a5c0412a0 n/a (libtiles.so + 0x111c)', '#1  tile_at (libtiles.so + 0x111c)']

- frame: sanitizer
  anchor: .so+0x
  regex: |-
    (?x) ^\#(?<index>\d{1,4})\ 0[xX](?<address>[0-9a-fA-F]{1,16})\ + (?:in\ (?<symbol>.+?)\ +)?
    \( (?: <unknown\ module> | (?<module>[^ ():]*)(?::\w+)?\+0x(?<offset>[0-9a-fA-F]{1,16}) ) \) (?:\ \(BuildId.*)? $
  examples: ['#1 0x7f3a5c0412a0 in tile_at (/srv/libtiles.so+0x12a0)']

- frame: sanitizer-source
  within: sanitizer
  regex: '^#(?<index>\d{1,4}) 0[xX](?<address>[0-9a-fA-F]{1,16}) in (?<symbol>.+?)(?: \S+:\d+| /\S+)?$'
  examples: ['#0 0x7f3a5c0412a0 in tile::at(int) /src/tiles.cc:40:3']

# Linux's pstack too.
- frame: gdb
  anchor: ['#0  0x000', '#0 0x000', '#1  0x', '#2  0x', ') from /', signal handler called, 'abort () ', 'os::abort', 'VMError::report', 'std::terminate']
  starts: '#\d{1,4} +(?:0x|<signal|\w+ \()'
  regex: |-
    (?x) ^\#(?<index>\d{1,4})\ + (?:0[xX](?<address>[0-9a-fA-F]{1,16})\ in\ )?
    (?| (?<symbol><signal\ handler\ called>) | (?<symbol>\S.*?)\ \((?:\)|\w+=|\.\.\.|$).*? ) (?:\ from\ (?<module>\S+))? $
  examples: ['#0  0x00007f3a5c0412a0 in tile_at () from /srv/libtiles.so', '#2  <signal handler called>']

# Cut or wrapped before its arguments.
- frame: gdb-cut
  regex: '^#(?<index>\d{1,4}) +0[xX](?<address>[0-9a-fA-F]{1,16}) in (?<symbol>[\w:~]+)(?:[(<].*)?$'
  examples: ['#1  0x00007f3a5c0412a0 in Canvas::draw(Tile const*,']

- frame: crystal
  anchor: ['] JVM_', '] Java_', '] jni_', '] JavaCalls']
  regex: '^\[0[xX](?<address>[0-9a-fA-F]{1,16})\] (?:\?\?\?|[*~]?(?<symbol>.+) \+(?<decimal>\d+))$'
  examples: ['[0x2b4001705bc9] Java_geo_Tiles_at +73']

# On AIX.
- frame: dbx
  anchor: [SynchSignalHandler, '??) at 0x']
  regex: '^(?<symbol>[\w.:~]+)\((?:(?:\?\?|0x[0-9a-f]+)(?:, )?)*\) at 0[xX](?<address>[0-9a-fA-F]{1,16})$'
  examples: ['mainSynchSignalHandler(??, ??, ??) at 0x900000004000a10']

# The frame at which gdb stops, and the rest of one that it wrapped.
- frame: gdb-stop
  within: gdb
  regex: '^0[xX](?<address>[0-9a-fA-F]{1,16}) in (?<symbol>\S.*?) \(.*?(?: from (?<module>\S+))?$'
  examples: [0x00007f3a5c0412a0 in tile_at () from /srv/libtiles.so]

- frame: gdb-rest
  within: gdb
  regex: '^(?:.*\) )?from (?<module>/\S+)$'
  examples: [from /srv/libtiles.so]

- frame: gdb-stop-at-line
  within: gdb
  regex: '^(?<symbol>[\w:~]+) \((?:\w+=.*)?\) at \S+:\d+$'
  examples: ['tile_at (map=0x0) at tiles.c:40']

- frame: lldb
  anchor: ['frame #0: ', 'frame #1: ', '.dylib`']
  regex: |-
    (?x) ^(?:\*\ )?frame\ \#(?<index>\d{1,4}):\ 0[xX](?<address>[0-9a-fA-F]{1,16})
    (?: \ (?<module>[^`]+)` (?: ___lldb_unnamed.*
        | (?<symbol>.+?) (?:\ \[inlined\]\ .*|\(\w+=.*\))? (?:\ \+\ (?<decimal>\d+))? (?:\ at\ \S+:\d+.*)? ) )? $
  examples: ['* frame #0: 0x0000000104df9397 libtiles.dylib`tile_at + 12']

# The source's line and its language may follow.
- frame: visual-studio
  within: visual-studio
  regex: |-
    (?x) ^>?\s* (?<module>[\w.+-]+\.(?:dll|exe)) ! (?: (?<address>[0-9a-f]{8,16}) | (?<symbol>[^(]+) ) \( .*
  examples: ['tiles.dll!tile_at(int n) Line 40	C++', 'tiles.dll!00007ffc10001234()	Unknown']

# In a tombstone, and in the runtime's own listing of threads. A library may be mapped from its package.
- frame: android-java
  anchor: [' pc 00']
  regex: |-
    (?x) ^(?:native:\ )?\#(?<index>\d{1,4})\ +pc\ (?<offset>[0-9a-fA-F]{1,16})\ +
    (?<module> \S+\.(?:[ov]?dex|oat|jar|apk) | \[anon:[^\]]*\]+ | \S*jit-\S*(?:\ \(deleted\))? ) (?:\ \(offset\ \w+\))?
    \ \((?<method>[\w$]+(?:\.[\w$<>-]+){2,}) (?:\+(?<decimal>\d+))? \) (?:\ \(.*)? $
  examples: ['#12 pc 000000000011ae8e  /data/app/com.example-1/oat/arm64/base.vdex (com.example.Main.onCreate+6)']

- frame: android
  anchor: [' pc 00', ' pc 0x']
  starts: '#\d{1,4} +pc '
  regex: |-
    (?x) ^(?:native:\ |Stack\ frame\ )?\#(?<index>\d{1,4})\ +pc\ (?:0x)?(?<offset>[0-9a-fA-F]{1,16})\ +
    (?: <unknown> | (?<module>\[[^\]]*\]|\S+) ) (?:\ \((?:offset\ \w+|deleted)\))*
    (?: \ \((?!BuildId)(?:\?\?\?|(?<symbol>.+?)(?:::h[0-9a-f]{16})?(?:\+(?<decimal>\d+))?)\) )? (?:\ \(BuildId.*|:\ Routine\ .*|\ \[(?:arm|x86)[\w:-]*\])? $
  examples:
    - '#00 pc 000000000004e40c  /system/lib64/libc.so (abort+164) (BuildId: 4f)'
    - '#01  pc 00000000000de0a4  /data/app/com.example-1/split_config.arm64_v8a.apk!libtiles.so (offset 0x1000)'

# As Bugsnag lists an Android app's frames.
- frame: android-bugsnag
  anchor: ['.so +0x']
  regex: '^(?<index>\d{1,3}) +(?<module>lib\S+\.so) +\+0x(?<offset>[0-9a-f]+) +(?:0x[0-9a-f]+|(?<symbol>.+))$'
  examples: ['1 libledger.so +0x7a4 journal_append', '2 libledger.so +0x9c0 0x7c753bb9c0']

# Recent releases start with a letter for how the method was compiled.
- frame: native-image
  anchor: [' IP 0x0', ' IP 0000']
  regex: |-
    (?x) ^(?:[AJDiC]\ +)? R?SP\ (?:0x)?[0-9a-f]{8,16}\ +R?IP\ (?:0x)?(?<address>[0-9a-f]{8,16}) (?:\ size=\w+)?
    (?:\ +(?:\[[^\]]*\]\ )?(?<method>[\w$]+(?:[./][\w$<>]+)+)\(.*|\ .*)? $
  examples:
    - 'A  SP 0x00007ffc5d0c1230 IP 0x000055d0c0a01234 size=48    com.example.Tiles.at(Tiles.java:40)'
    - 'SP 0x00007ff7b4275eb0 IP 0x000000010c29416c  [image code] java.lang.reflect.Method.invoke(Method.java:566)'

# ClickHouse, and Gluten, which embeds it.
- frame: clickhouse
  anchor: ' @ 0x0000'
  regex: |-
    (?x) ^(?:(?:[\d.:-]+\ [\d:.]+\ )?<Fatal>\ \w+:\ )? (?<index>\d{1,4})\.\ (?:\S+:\d+:\ )? (?:\?|(?<symbol>\S.*?))
    \ @\ 0x(?<address>[0-9a-f]{1,16}) (?:\ in\ (?<module>\S+))? $
  examples: ['<Fatal> SignalListener: 2. JVM_handle_linux_signal @ 0x000000000093a8a5']

# As IBM's support pages give a stack.
- frame: bare-call
  starts: '(?<!in |race: )[A-Za-z_][\w:~]+ \(\)(?= +[\w:~]+ \(\)|$)'
  anchor: ['Stack Trace: ', 'Stack trace: ']
  regex: '^(?:Stack [Tt]race: +)?(?<symbol>[A-Za-z_][\w:~]+) \(\)$'
  examples: ['Stack Trace: memcpy ()']

# The traceback of z/OS, which puts the rest of a row under a long name.
- frame: zos
  starts: '(?<=PATHNAM )\d|\d{1,4} {3,}[A-Za-z_][\w:]+[( ].{0,99}\+[0-9A-F]{8} '
  anchor: '*PATHNAM'
  regex: '^(?:(?<index>\d{1,4}) +(?<symbol>\S+?)(?:\(.*)? +)?[+-][0-9A-F]{8} +(?:\d+ +)?(?:\*PATHNAM|[A-Z][A-Z0-9]{3,7})(?: .*)?$'
  examples: ['5    tile_at     +00000054              *PATHNAM', '+00000054              *PATHNAM']

- frame: zos-long-name
  within: zos
  regex: '^(?<index>\d{1,4}) {3,}(?<symbol>[A-Za-z_]\S{10,}.*)$'
  examples: ['28       geo::Tiles::readColumn(JNIEnv_*,_jclass*']

# As in Apache Doris.
- frame: boost
  anchor: '# 0x0000'
  starts: '\d{1,4}# '
  regex: '^(?<index>\d{1,4})# (?:0[xX](?<address>[0-9a-fA-F]{1,16})|(?<symbol>.+?))(?: at \S+:\d+| in (?<module>\S+))?$'
  examples: ['2# 0x00007F92E9AA2400 in /lib64/libc.so.6']

- frame: macos
  anchor: ['_sigtramp + ', '.dylib ']
  starts: '\d{1,4} +\S{3,80}\s+0x[0-9a-f]+ \S'
  regex: |-
    (?x) ^(?<index>\d{1,4})[ \t]+(?<module>\S.*?)[ \t]+0[xX](?<address>[0-9a-fA-F]{1,16})\ +
    (?: \?\?\? | 0\ \+\ \d+ | (?:0x[0-9a-f]+|(?<symbol>.+?))\ \+\ (?<decimal>\d+)(?:\ [(\[].*)? ) $
  examples: ['1   libsystem_platform.dylib   0x00007ff80d8bdfd0 _sigtramp + 29']

# Swift's backtracer, which gives generated code only an address.
- frame: swift
  anchor: ' in libjvm.'
  regex: |-
    (?x) ^(?<index>\d{1,4})\ + (?:\[\w+\]\ +)* 0x(?<address>[0-9a-f]{16})
    (?: \ (?:<unknown>|(?<symbol>\S.*?)\ \+\ (?<decimal>\d+))\ in\ (?<module>\S+) (?:\ at\ .+)? )? $
  examples: ['1 [ra] 0x00000001031c4000 jni_GetArrayLength + 84 in libjvm.dylib']

- frame: rust
  within: rust
  regex: '^(?<index>\d{1,4}): +(?:0[xX](?<address>[0-9a-fA-F]{1,16}) - )?(?<symbol>.+?)(?:::h[0-9a-f]{16})?$'
  examples: ['3: tiles::index::at::h0123456789abcdef']

# Solaris, whose pstack also names Java methods.
- frame: pstack
  starts: '[0-9a-f]{16} (?:\* |\w+ \([0-9a-f]+[,)])'
  within: pstack
  regex: |-
    (?x) ^(?<address>[0-9a-fA-F]{1,16})[ ]
    (?: \*\ \*?(?<method>[^ (]+)(?:\(.*)? | (?:\?+|(?<symbol>\S+))\ +\(.*\)(?:\ \+\ (?<within>[0-9a-fA-F]{1,16}))? ) $
  examples: ['ffffffff7d976a7c tile_at (ffffffff7de68658, 4d) + 168', 'ffffffff6a01191c * geo/Tiles.at(J)V+0']

- frame: julia
  within: julia
  regex: |-
    (?x) ^(?: unknown\ function\ \(ip:\ 0[xX](?<address>[0-9a-fA-F]{1,16})\).*
      | (?<symbol>\S+)\ at\ (?:(?<module>\S+)\ \(unknown\ line\)|\S+:\d+(?:\ \[inlined\])?) ) $
  examples: ['unknown function (ip: 0x7f3a5c0412a0)', tile_at at /srv/libtiles.so (unknown line)]

# HotSpot's frames, copied without their type and library.
- frame: bare-symbol
  anchor: ['VMError::report', 'report_fatal(', 'report_vm_error(', 'Thread*)+0x', 'Node*)+0x', 'oopDesc*)+0x', 'Klass*)+0x', 'Closure*)+0x',
           'CompileBroker::', 'Compile::Optimize(', 'Compile::Code_Gen(', 'PhaseIdealLoop::', 'PhaseChaitin::', 'G1ParScanThreadState::',
           'Thread::call_run(', 'Thread::run()+0x']
  regex: '^(?<symbol>(?:\w+ )?[A-Za-z_][\w:~]*(?:<.*>[\w:~]*)?\(.*\)(?: const)?)(?: \[clone [\w.]+\])*\+0x(?<within>[0-9a-f]{1,8})$'
  examples: ['PhaseIdealLoop::build_loop_late_post(Node*)+0x13c', 'Compile::Optimize() [clone .part.2]+0x4f']
