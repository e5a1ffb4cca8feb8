# Libraries that do not load, and JVMs that do not start. Programs often catch a link error and try
# something else, so only one that ends the main thread or the process is fatal.

- message: link-error-uncaught
  anchor: 'lang.UnsatisfiedLinkError:'
  regex: 'Exception in thread "main" java\.lang\.UnsatisfiedLinkError:(?: (?<text>.+)|$)'
  set: {kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples:
    - 'Exception in thread "main" java.lang.UnsatisfiedLinkError: /app/liblwjgl.dylib (dlopen(/app/liblwjgl.dylib, 1): Library not loaded: @rpath/libz.dylib)'

# Mail often wraps the line just before the library's long path.
- message: link-error
  anchor: 'lang.UnsatisfiedLinkError:'
  regex: '(?<!["''`])java\.lang\.UnsatisfiedLinkError:(?: (?<text>.+)|$)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples: ['java.lang.UnsatisfiedLinkError:']

- message: link-symbol-lookup
  anchor: [': symbol lookup error:', ': relocation error: ']
  regex: '(?:java|jsvc|eclipse)\w*: (?<text>(?:symbol lookup|relocation) error:.+)'
  set: {kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples: ['/jdk/bin/java: symbol lookup error: /srv/libcodec.so: undefined symbol: zq_reset']

# A program of any name that embeds a JVM.
- message: link-invocation-lookup
  anchor: 'undefined symbol: JNI_'
  regex: ': (?<text>symbol lookup error: .+ undefined symbol: JNI_\w+)'
  set: {kind: link-error, fatal: 'yes', error.message: '{text}', messages: link-symbol-lookup}
  examples: ['/srv/host: symbol lookup error: /srv/libbridge.so: undefined symbol: JNI_GetCreatedJavaVMs']

- message: link-dyld
  anchor: [': Symbol not found: ', ': Library not loaded: ']
  regex: '^dyld(?:\[\d+\])?: (?:lazy symbol binding failed: )?(?<text>(?:Symbol not found|Library not loaded): .+)'
  set: {kind: link-error, fatal: 'yes', os: macos, error.message: '{text}'}
  examples: ['dyld[4711]: Library not loaded: @rpath/libjli.dylib']

- message: link-launcher
  anchor: ['error while loading shared lib', 'Error: failed ', 'Error: missing `',
           'Error: could not ', 'Error:could not ', 'Error: loading: ', 'Error loading shared library libj',
           'libjvm.so preloadLibrary(', ' - reason: ', 'Unable to load native library: ',
           'Error relocating ']
  regex: |-
    (?x) (?<text> (?<=java:\ )error\ while\ loading\ shared\ libraries:\ .+
      | (?<=:\ )error\ while\ loading\ shared\ libraries:\ libjli\.so.+
      | ^Error:\ ?(?:failed\ \S*libjvm\S*,\ because\ .+ | missing\ `\w+'\ JVM\ at\ .+
                   | could\ not\ (?:open\ .*jvm\.cfg.* | find\ (?:libjava\.(?:so|dylib)|java\.dll)) | loading:\ .*jvm\.dll)
      | ^Error\ loading\ shared\ library\ libj(?:li|vm)\.so:.+
      | ^Error\ relocating\ \S*/(?:java|libj(?:li|vm)\.so):\ .+
      | ^libjvm\.so\ preloadLibrary\(.+ | ^failed\ to\ open\ <\S+libjvm\.so>.+
      | ^Unable\ to\ load\ native\ library:\ .*(?:libjava|java\.dll|dependent\ libraries).* )
  set: {kind: link-error, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples:
    - 'Error: could not open `C:\Java\jre8\lib\amd64\jvm.cfg'''
    - 'Error: could not find libjava.dylib'
    - 'java: error while loading shared libraries: libjli.so: cannot open shared object file: No such file or directory'
    - 'libjvm.so preloadLibrary(/jdk/libj9vm29.so): /jdk/libj9vm29.so: cannot enable executable stack as shared object requires: Invalid argument'

# A program that loads the JVM into itself passes on dlopen's words, or has Eclipse's.
- message: link-embedded-jvm
  anchor: ['libjli.dylib, ', 'libjvm.dylib, ', 'load the JNI shared library', 'contain the JNI_CreateJavaVM']
  regex: |-
    (?x) (?<text> dlopen\([^,]*libj(?:li|vm)\.dylib,\ \w+\):\ .+
      | Failed\ to\ load\ the\ JNI\ shared\ library\ .*jvm\.(?:so|dll|dylib).*
      | (?:The\ JVM\ shared\ library\ .*|^)does\ not\ contain\ the\ JNI_CreateJavaVM\ symbol )
  set: {kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples:
    - 'dlopen(runtime/lib/jli/libjli.dylib, 1): image not found'
    - 'Failed to load the JNI shared library "C:\Java\jre8\bin\server\jvm.dll".'
    - 'does not contain the JNI_CreateJavaVM symbol.'

# Apple's JavaVM framework prints both lines at each attempt, and its caller may then fault.
- message: link-apple-stub
  anchor: ['JavaVM: Failed to load JVM: ', 'JavaVM FATAL: ']
  regex: '^(?:(?<text>JavaVM: Failed to load JVM: /.+)|JavaVM FATAL: Failed to load the jvm library\.$)'
  set: {kind: link-error, fatal: 'yes', os: macos, error.message: '{text}', messages: link-embedded-jvm, message.repeats: always,
        message.endings: fault abort exit}
  examples: ['JavaVM: Failed to load JVM: /opt/jdk/bundle/Libraries/libserver.dylib', 'JavaVM FATAL: Failed to load the jvm library.']

# Python, R and databases print dlopen's words in errors of their own, and may go on without Java.
- message: link-embedded-libjvm
  anchor: 'libjvm.so: '
  regex: |-
    (?x) ^(?!.*(?:(?:Exception|LinkError):|Error:\ failed\ |find\ agent\ library|["`]\S*libjvm)) .*?
    (?<text> [\w./+-]*libjvm\.so:\ (?:cannot\ open\ shared\ object|wrong\ ELF\ class|invalid\ ELF\ header
      | failed\ looking\ up\ symbol | [Uu]ndefined\ symbol).* )
  set: {kind: link-error, fatal: unknown, error.message: '{text}', messages: link-embedded-jvm}
  examples:
    - 'ImportError: libjvm.so: cannot open shared object file: No such file or directory'
    - 'load failed: /opt/jdk/lib/server/libjvm.so: undefined symbol: zq_reset'

- message: link-launcher-version
  anchor: "' not found (required by "
  regex: '^\S*\bjava: (?<text>\S+: version `\S+'' not found \(required by .+)'
  set: {kind: link-error, fatal: 'yes', os: linux, error.message: '{text}', message.repeats: always}
  examples: ["java: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /opt/jdk/lib/libjli.so)"]

- message: link-inconsistent
  anchor: Inconsistency detected by ld.so
  regex: '^(?<text>Inconsistency detected by ld\.so: .+)'
  set: {kind: link-error, fatal: 'yes', os: linux, error.message: '{text}'}
  examples:
    - 'Inconsistency detected by ld.so: dl-lookup.c: 111: check_match: Assertion `version->filename == NULL'' failed!'

- message: link-agent
  anchor: ['Could not find agent library ', 'JAR manifest missing']
  regex: '^(?<text>Could not find agent library \S+ .+|Error opening zip file or JAR manifest missing ?: .+)'
  set: {kind: link-error, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples:
    - 'Could not find agent library hprof on the library path, with error: libhprof.so: cannot open shared object file'

- message: link-mkl
  anchor: 'MKL FATAL ERROR: '
  regex: '(?<!["''`])Intel (?:one)?MKL FATAL ERROR: (?<text>Cannot load .+)'
  set: {kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples: ['Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.']

- message: link-sanitizer
  anchor: ASan runtime does not come first
  regex: '==\d+==(?<text>ASan runtime does not come first in initial library list)'
  set: {kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples:
    - '==71==ASan runtime does not come first in initial library list; you should either link runtime to your application or manually preload it with LD_PRELOAD.'

# Whatever the program is called, the file is the JDK's or a JNI library.
- message: link-of-jdk
  anchor: [': symbol lookup error: ', 'Error relocating ', 'Dependent module ']
  regex: |-
    (?x) (?<text> (?<=:\ )symbol\ lookup\ error:\ \S*(?:/j(?:dk|re|vm|ava)|[Jj][Nn][Ii])\S*\ .+
      | ^Error\ relocating\ \S*/j(?:dk|re|vm|ava)\S*\ \w+:\ symbol\ not\ found
      | Dependent\ module\ \S*libj(?:li|vm)\.\w+\ could\ not\ be\ loaded )
  set: {kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples: ['python: symbol lookup error: /usr/lib/jvm/11/lib/libnio.so: undefined symbol: initInetAddressIDs']

# dlopen's words alone. The path shows that the JDK asked, but not that it gave up.
- message: link-symbol-in-jdk
  anchor: ': undefined symbol: '
  regex: '^(?<text>/\S*(?:jre|jdk|jvm)[^/ ]*/(?:\S+/)?lib/\S+\.so[\d.]*: undefined symbol: [\w@.]+)(?:, version \S+)?$'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples: ['/opt/jdk/lib/libfontmanager.so: undefined symbol: hb_font_create']

# The JVM puts the path before the loader's words, which start with it too.
- message: link-path-twice
  anchor: failed to map segment
  regex: '^(?<text>(?<path>/\S+\.so): \k<path>: failed to map segment.*)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples: ['/tmp/libtiles.so: /tmp/libtiles.so: failed to map segment from shared object']

# A loader's words count inside any Java exception.
- message: link-wrapped
  anchor: [cannot open shared object, "' not found (required", failed to map segment,
           Error loading shared library, 'Error relocating ', find dependent libraries,
           incompatible architecture, no matching architecture, 'Library not loaded: ',
           in static TLS block, Failed to allocate closure, undefined symbol,
           Failed to load shared library, CUDA shared provider, provider is not enabled in,
           wrong ELF class, invalid ELF header, not a valid Win32 application, '-bit .dll on a', no suitable image found,
           '): image not found', '): tried: ', (DLL) initialization routine failed, specified procedure could not be,
           LoadLibrary failed with error, o native library is found for os, o native library found for os]
  regex: '[a-z0-9]\.(?:[A-Z][\w$]*)?(?:Exception|Error): (?!.*CreateProcess error)(?<text>.+)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples:
    - 'java.lang.UnsupportedOperationException: Failed to allocate closure'
    - 'Caused by: java.lang.Exception: No native library found for os.name=Linux, os.arch=riscv64, paths=[/usr/lib]'
    - 'org.xerial.snappy.SnappyError: [FAILED_TO_LOAD_NATIVE_LIBRARY] no native library is found for os.name=Mac and os.arch=aarch64'

# A library's own loader may log the JVM's words after its own. The title that jcoroner gives
# this error has the same form.
- message: link-path-twice-logged
  role: prelude
  anchor: '.so: /'
  regex: '[a-z](?<!\.so did not load)[:;] (?<text>(?<path>/\S+\.so): \k<path>: .+)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.endings: none}
  examples: ['Cannot use the native code; /tmp/libledger.so: /tmp/libledger.so: file too short']

# R, when rJava cannot reach the JVM's library. The loader's reason follows.
- message: link-rjava
  anchor: ['/rJava.so', '/rJava.dll']
  regex: '(?:^|: )(?<text>unable to load shared object .{1,3}\S.*/rJava\.(?:so|dll))'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples: ["error: unable to load shared object 'C:/R/library/rJava/libs/x64/rJava.dll':"]

# Users often copy the reason without its exception. These are the JVM's own words, or name its files.
- message: link-reason-alone
  anchor: [' in java.library.path', find dependent libraries, '-bit .dll on a', "Can't load library: ", cannot open shared object,
           "' not found (required", Error loading shared library, 'Error relocating ']
  regex: |-
    (?x) ^(?!.*(?:dlerror|(?:Exception|Error):)) (?<text> no\ \S+\ in\ java\.library\.path.* | Can't\ load\ library:\ (?:/|\w:).+
      | (?:(?:\w:\\.+|[\w.-]+)\.dll:\ )? Can't\ (?:find\ dependent\ libraries|load\ \w+\ \d+-bit\ \.dll\ on\ .+)
      | Error\ loading\ shared\ library\ ld-linux.+
      | (?=.*/[^/ ]*(?i:jni|jna|java|netty)\S*\.(?:so|tmp)\b)
        (?: Error\ (?:loading\ shared\ library|relocating)\ .+ | /\S+:\ (?:version\ `|(?:\S+:\ )?cannot\ open\ shared).+ ) )
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.endings: none, messages: link-reason}
  examples:
    - no tiles in java.library.path
    - 'C:\Temp\tiles.dll: Can''t find dependent libraries'
    - 'Error relocating /tmp/libtilesjni12.so: __strndup: symbol not found'
    - "/lib64/libc.so.6: version `GLIBC_2.14' not found (required by /tmp/jna-1/jna2.tmp)"

# The texts of an UnsatisfiedLinkError from the JDK, JNA and LWJGL, and a loader's about the JDK's own libraries.
- message: link-text-alone
  anchor: [already loaded in another classloader, not found in resource path, 'Failed to locate library: ', cannot open shared object]
  regex: |-
    (?x) ^(?<text> Native\ Library\ \S.*\ already\ loaded\ in\ another\ classloader
      | Unable\ to\ load\ library\ '[^']+':\ .*not\ found\ in\ resource\ path.* | Failed\ to\ locate\ library:\ \S+\.(?:so|dll|dylib)$
      | (?:\S*/)?lib(?:awt\w*|fontmanager|jawt|splashscreen|jsound)\.so:\ \S+:\ cannot\ open\ shared\ object.* )
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.endings: none, messages: link-reason}
  examples: ['Failed to locate library: lwjgl.dll', 'libawt_xawt.so: libXtst.so.6: cannot open shared object file: No such file or directory']

- message: link-launcher-alone
  anchor: 'libjli.so: cannot open shared'
  regex: '^(?:error while loading shared libraries: )?(?<text>libjli\.so: cannot open shared object.*)'
  set: {kind: link-error, fatal: 'yes', jvm.starting: 'true', error.message: 'error while loading shared libraries: {text}', messages: link-launcher}
  examples: ['libjli.so: cannot open shared object file: No such file or directory']

# Elsewhere they are often a library's harmless probing, or the rest of an error that is known.
- message: link-reason
  role: detail
  anchor: [cannot open shared object, "' not found (required", failed to map segment,
           Error loading shared library, 'Error relocating ', incompatible architecture,
           no matching architecture, wrong architecture, wrong ELF, 'Possible cause: arch',
           'Library not loaded: ', 'Symbol not found: ',
           code signature in, find dependent libraries, 'undefined symbol: ', ' in static TLS block']
  regex: '^(?!.*dlerror)(?:\S+: |dlopen\(|Error (?:loading|relocating) |Library not|Symbol not)'
  examples:
    - 'lib/libx.so: wrong ELF'
    - 'ld.lld: error: undefined symbol: zq_reset'
    - '/tmp/libdriver.so: libaio.so.1: cannot open shared object'

- message: link-recovered
  role: detail
  anchor: Successfully loaded the library
  regex: 'Successfully loaded the library \S*netty'
  examples:
    - 'DEBUG NativeLibraryLoader - Successfully loaded the library /tmp/libnetty_transport_native_epoll1.so'

- message: link-unversioned-libcrypto
  role: prelude
  anchor: loading libcrypto in an unsafe way
  regex: '(?:^|: )(?<text>/.*(?:/java|(?i:jdk|jre).*/bin/\w+) is loading libcrypto in an unsafe way)$'
  set: {kind: library-error, fatal: 'yes', os: macos, error.message: '{text}'}
  examples: ['WARNING: /opt/jdk/bin/java is loading libcrypto in an unsafe way']

- message: link-openmp-twice
  anchor: 'OMP: Error #15: '
  regex: '(?<!["''`])OMP: Error #15: (?<text>Initializing \S+ but found .+)'
  set: {kind: library-error, fatal: 'yes', error.message: '{text}'}
  examples: ['OMP: Error #15: Initializing libiomp5.dylib, but found libomp.dylib already initialized.']

- message: start-without-classes
  anchor: ['NoClassDefFoundError: java/lang/Object', Failed setting boot class path]
  regex: '(?<text>java/lang/NoClassDefFoundError: java/lang/Object|^Failed setting boot class path)\.?$'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples: ['java/lang/NoClassDefFoundError: java/lang/Object']

- message: start-boot-layer
  role: prelude
  anchor: initialization of boot layer
  regex: '^"Error occurred during initialization of boot layer$|(?<!["''`])Error occurred during initialization of boot layer(?:$| java\.)'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true'}
  examples: ['Error occurred during initialization of boot layer']

- message: start-module
  role: detail
  anchor: java.lang.module.
  regex: '^(?!.*FindException: Module \S+ not found)java\.lang\.module\.\w+Exception: (?<text>.+)'
  set: {error.message: '{text}'}
  examples: ['java.lang.module.FindException: Error reading module: ui.jar']

- message: start-descriptor-table
  anchor: unable to allocate file descriptor table
  regex: '(?<!["''`])library initialization failed - (?<text>unable to allocate file descriptor table)'
  set: {kind: start-failure, fatal: 'yes', error.message: '{text}'}
  examples:
    - 'library initialization failed - unable to allocate file descriptor table - out of memoryAborted (core dumped)'

- message: start-descriptor-limit-unread
  anchor: 'unable to get max # of allocated'
  regex: '^library initialization failed - (?<text>unable to get max # of allocated fds)'
  set: {kind: start-failure, fatal: 'yes', error.message: '{text}'}
  examples: ['library initialization failed - unable to get max # of allocated fds']

- message: start-option
  anchor: ['Unrecognized VM option ', 'specified VM option ', 'must be enabled via -XX:',
           'setting for VM option ', 'Unrecognized option: -X']
  regex: |-
    (?x) ^(?<text> Unrecognized\ VM\ option\ '[+-]?(?<refused>[^']+).*
      | (?:Improperly\ specified|Missing\ \+/-\ setting\ for)\ VM\ option\ '.+
      | Unrecognized\ option:\ (?<refused>-X\S+)$
      | Error:\ VM\ option\ '.+'\ is\ \w+\ and\ must\ be\ enabled.+ )
  set:
    {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}', option.refused: '{refused}'}
  examples:
    - 'Unrecognized option: -Xfastest'
    - 'Unrecognized VM option ''UseConcMarkSweepGC'''

- message: start-collectors
  anchor: [Multiple garbage collectors selected, Conflicting collector combinations]
  regex: '^(?<text>Multiple garbage collectors selected|Conflicting collector combinations)'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples: ['Multiple garbage collectors selected']

# The reason is on the lines before.
- message: start-failed
  role: exit
  anchor: ['Could not create the Java Virtual', 'Could not create the Java virtual']
  regex: '^(?:Error: ?)?Could not create the Java [Vv]irtual [Mm]achine\.?$'
  set: {kind: start-failure, fatal: 'yes'}
  examples: ['Error: Could not create the Java Virtual Machine.', 'Error:Could not create the Java Virtual Machine']

# Clojure, JRuby, R and some loggers leave out the package or the colon.
- message: link-error-reworded
  anchor: UnsatisfiedLinkError
  regex: '^(?:Error: |Execution error \()?UnsatisfiedLinkError(?:: | \(Java\): | (?=dlopen\(|no \S+ in |Unable to load|/))(?<text>.+)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples: ['UnsatisfiedLinkError no ledger in java.library.path  java.lang.ClassLoader.loadLibrary (ClassLoader.java:1867)']

- message: link-error-of-jruby
  anchor: 'JavaLang::UnsatisfiedLinkError'
  regex: '^Java::JavaLang::UnsatisfiedLinkError(?|: (?<text>.+)| \((?<text>.+)\):?$)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}', messages: link-error-reworded}
  examples: ['Java::JavaLang::UnsatisfiedLinkError (no ledger in java.library.path)']

# FFM's libraryLookup and libGDX keep the loader's reason from their own words.
- message: link-without-reason
  role: prelude
  anchor: ['Exception: Cannot open library: ', "Exception: Couldn't load shared library"]
  regex: '(?:IllegalArgument|Runtime)Exception: (?<text>Cannot open library: .+|Couldn''t load shared library ''.+)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.endings: none}
  examples: ['java.lang.IllegalArgumentException: Cannot open library: libledger.so']

- message: link-prerequisite-absent
  anchor: JVMPORT015E
  regex: '^(?<text>\S.*\.dll \(JVMPORT015E .+)'
  set: {kind: link-error, fatal: unknown, os: windows, error.message: '{text}'}
  examples: ['C:\app\ledger.dll (JVMPORT015E Unable to resolve shared library references - a prerequisite shared library may be missing)']

# These classes load a library as they initialise. Only their first use reports why that failed.
- message: link-failed-earlier
  anchor: [not initialize class com.sun.jna., not initialize class sun.awt., not initialize class java.awt., not initialize class sun.font.,
           not initialize class sun.java2d., not initialize class org.xerial.snappy., not initialize class org.rocksdb.,
           not initialize class org.bytedeco., not initialize class org.lwjgl., not initialize class com.github.luben.]
  regex: '(?<!["''`])NoClassDefFoundError: (?<text>Could not initialize class [\w.$]+)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples: ['java.lang.NoClassDefFoundError: Could not initialize class com.sun.jna.Native']

# Any exception that says so in its own words. An UnsatisfiedLinkError under it counts for more.
- message: link-gradle-native
  role: prelude
  anchor: "Failed to load native library '"
  regex: '^(?:> )*(?<text>Failed to load native library ''(?:lib)?native-platform[\w.-]*'' for .+)'
  set: {kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples: ["> Failed to load native library 'libnative-platform.so' for Linux amd64."]

- message: link-not-unpacked
  anchor: 'Cannot unpack libzstd-jni'
  regex: '(?<!["''`])java\.lang\.ExceptionInInitializerError: (?<text>Cannot unpack libzstd-jni.+)'
  set: {kind: link-error, fatal: unknown, error.message: '{text}'}
  examples: ['java.lang.ExceptionInInitializerError: Cannot unpack libzstd-jni-1.5.0: Read-only file system']

- message: link-own-words
  role: prelude
  anchor: [load library, load native, load the native, loading native, load shared lib, load JNI, load the JNI, find native librar,
           extract native, native library could not]
  regex: |-
    (?x) ^(?=(?:[^:]*+:)+?(?<=Exception:|Error:))
    (?=.*(?:(?i:native|JNI)|\.(?:so|dll|dylib|jnilib)\b)) [^"`]*? (?:"[^"]*"\ )? \b[a-z][\w.]*\.[A-Z][\w$]*(?:Exception|Error):[ ]
    (?<text> .*? (?: (?i:fail\w*\ (?:to\ )?|unable\ to\ |could\ ?n.t\ |can\ ?n?.t\ |error\ ) (?:load|find|extract)(?:ing)?\ (?:the\ )?
      (?:native\ |shared\ |JNI\ )*lib | native\ library\ could\ not ) .* )
  set: {kind: link-error, fatal: unknown, error.message: '{text}', message.endings: none}
  examples:
    - 'Caused by: java.lang.RuntimeException: Failed to load library: ledger.dll (error code = 126)'
    - 'Exception in thread "main" org.acme.LoaderException: Unable to load native library for linux-riscv64'
