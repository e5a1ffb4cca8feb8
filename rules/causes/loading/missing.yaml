# Native libraries that are absent. In a loader's message, the first file exists and a later one is
# the problem; and the first error of several is often only the first attempt.

# A link error that a crash or a kill followed was caught, and is not the cause.
- define: link-failed
  when: {kind: link-error, exit-signal-name: {exists: false}}

- define: link-file
  value:
    - {when: {section.console: {regex: '^Could not find agent library (?<file>\S+) '}}, value: '{file:file}'}
    - when: {section.console: {regex: '(?:Error|error|Exception): (?:dlopen\()?(?<file>(?:/|[A-Za-z]:\\)[^:,]+)[:,]'}}
      value: '{file:file}'
    - when: {section.console: {regex: '(?<file>\S+): Undefined symbol'}}
      value: '{file:file}'
    # A relative path, or one that was wrapped onto a line of its own.
    - when: {section.console: {regex: '(?:^|Error: )(?<file>[^ :]*/[^ :]+\.so[\d.]*): '}}
      value: '{file:file}'
    - when: {section.console: {regex: '(?|dlopen\((?<file>[^,]+),|(?:Unable to load|load shared) library ''(?<file>[^'']+)|Cannot open library: (?<file>.+))'}}
      value: '{file:file}'
    - '{embedded-jvm-file}'
    - {when: {error.message: {regex: '(?<file>[\w.+-]+\.(?:so(?:\.\d+)*|dll|dylib|jnilib))\b'}}, value: '{file}'}

- define: link-absent
  value:
    - when: {section.console: {regex: '(?<name>[^ :]+): cannot open shared object'}}
      value: '{name:file}'
    - when: {section.console: {regex: '(?:Error loading shared library|Library not loaded:) ''?(?<name>[^ :'']+)'}}
      value: '{name:file}'
    - when: {section.console: {regex: 'dlopen failed: library "(?<name>[^"]+)" not found'}}
      value: '{name:file}'
    - when: {section.console: {regex: '(?|Shared object "(?<name>[^"]+)" not found|fatal: (?<name>\S+): open failed|Dependent module (?<name>\S+) could not be loaded)'}}
      value: '{name:file}'
    # The reason may be translated, but a name without a folder was searched for and not found.
    - when: {section.console: {regex: 'Error: /[^:]+: (?<name>[^ :/]+\.so[\d.]*): '}}
      value: '{name}'

- define: link-of-the-jdk
  when: {link-file: {regex: '^lib(?:java|net|nio|zip|jli|jvm|verify|awt\w*|lwawt|fontmanager|splashscreen|lcms|javajpeg|management|instrument)\.(?:so|dylib)$'}}

# The packages of the libraries that slim images most often lack.
- define: link-package
  when: {link-absent: {regex: '^(?<stem>.+?)\.so'}}
  value:
    - when: {section.console: {contains: Error loading shared library}}
      key: '{stem}'
      map: {libstdc++: apk add libstdc++, libgcc_s: apk add libgcc, libgomp: apk add libgomp, libfreetype: apk add freetype,
            libfontconfig: apk add fontconfig}
    - when: {not: {section.console: {contains: Error loading shared library}}}
      key: '{stem}'
      map: {libstdc++: libstdc++6 on Debian, libgomp: libgomp1 on Debian, libatomic: libatomic1 on Debian, libz: zlib1g on Debian,
            libfreetype: libfreetype6 on Debian, libfontconfig: libfontconfig1 on Debian, libharfbuzz: libharfbuzz0b on Debian,
            libGL: libgl1 on Debian, libXext: libxext6 on Debian, libXrender: libxrender1 on Debian, libXtst: libxtst6 on Debian,
            libXi: libxi6 on Debian, libX11: libx11-6 on Debian}

# The JVM checks that a file exists before it asks the loader, which then names that very path.
- define: link-refused-as-absent
  when: {section.console: {regex: '[:;] (?<path>/[^:]+): \k<path>: cannot open shared object file: No such'}}

# The loader's words are the same for a file that it found and could not open. Only their end differs.
- define: link-open-error
  when:
    section.console:
      regex: '(?:shared object file|loading shared library \S+): (?<why>Permission denied|Operation not permitted|Too many open files|Cannot allocate memory|Out of memory)'
  value: '{why}'

# Under musl, these names are asked for only by code that was built for glibc.
- define: link-wants-glibc
  when:
    any:
      - link-absent: {glob: [ld-linux*, libc.so.6]}
      - link-absent: [libcrypt.so.1, libresolv.so.2, libnsl.so.1, libutil.so.1, libmvec.so.1]
        section.console: {contains: Error loading shared library}

- define: link-lacks-jdk-part
  when: {link-absent: {regex: '^lib(?:jawt|m?awt|jvm|java|verify|jsig)\.(?:so|dylib)$'}, link-needer: {regex: '^(?!java$|libjli)'}, link-of-the-jdk: false}

- advice: link-musl
  remedies:
    - kind: fix
      text: Use a base image with glibc instead of Alpine, or a build of the library for musl.
    - use: product-builds
    - kind: workaround
      text: >-
        On Alpine, add the glibc shim (apk add gcompat, or libc6-compat on old releases) and
        preload it. It does not cover every library.
      env: {LD_PRELOAD: /lib/libgcompat.so.0}
      complete: false

- advice: link-search-path
  remedies:
    - kind: fix
      text:
        - when: {link-absent: {glob: '*.dylib'}}
          value: Install {link-absent} at the path that the message gives, or put its folder in DYLD_LIBRARY_PATH.
        - when: {link-by-jna: true, link-names-itself: true}
          value: Name the folder that holds {link-absent} in -Djna.library.path or LD_LIBRARY_PATH. JNA does not search java.library.path.
        - >-
          Put the folder that holds {link-absent|"the library"} in LD_LIBRARY_PATH, or add it to
          /etc/ld.so.conf.d and run ldconfig. java.library.path does not reach a library's own
          dependencies.

- id: library-dependency-absent
  category: missing-library
  confidence: high
  when: {link-failed: true, link-absent: {exists: true}}
  title:
    - {when: {link-refused-as-absent: true}, value: 'The loader would not open {link-absent}, which the JVM had found'}
    - 'The loader could not open {link-absent}: {link-open-error}'
    - 'The loader cannot find {link-absent}[[, which {link-needer} needs]]'
  culprit: '{link-absent}'
  explanation:
    - {when: {link-open-error: {exists: true}}, value: The file need not be absent.}
    - when: {link-wants-glibc: true}
      value: The library was built for glibc, and this system has musl, as Alpine does.
    - {when: {link-absent: {glob: [libc.musl-*, ld-musl-*]}}, value: 'The library was built for musl (Alpine), and this system has glibc.'}
    - {when: {link-refused-as-absent: true}, value: glibc says "No such file" of a library for another processor too.}
    - {when: {link-lacks-jdk-part: true}, value: 'It is part of the JDK, whose folders the loader does not search for other libraries.'}
    - It is not installed, is of another major version, or lies in a folder that the loader does not search.
  remedies:
    - {when: {link-wants-glibc: true}, use: link-musl}
    - kind: fix
      when: {link-wants-glibc: false}
      text:
        - when: {link-open-error: Too many open files}
          value: Raise ulimit -n, or close the descriptors that leak.
        - when: {link-open-error: {contains: memory}}
          value: Free memory, or raise ulimit -v.
        - when: {link-open-error: {exists: true}}
          value: >-
            Let this user read {link-absent} and enter its folders. Keep it off a file system that is mounted noexec (for
            an unpacked library, set java.io.tmpdir), and look for a denial by SELinux or AppArmor.
        - when: {link-refused-as-absent: true}
          value: Use a build of it for this JVM's architecture (arm64 or x86_64). If it is one, keep other processes from deleting it.
        - when: {link-absent: {glob: [libc.musl-*, ld-musl-*]}}
          value: Use the library's build for glibc. If it chooses by itself, update it, or uninstall the musl package that misleads it.
        - when: {link-of-the-jdk: true, link-absent: {glob: '*.dylib'}, not: {link-absent: {glob: libj*}}}
          value: Update the JDK, or use another vendor's. This build's own {link-file} needs a library that it does not ship.
        - when: {link-absent: {regex: '^lib(?:ssl|crypto|icu\w+|ffi|tinfo|ncursesw?|aio|crypt|gfortran)\.(?:so\.)?\d'}}
          value: >-
            Install the package that has this very version, {link-absent}, often a compat one; another version will not do.
            Or update[[ {link-needer}]] to a build for this system's release.
        - when: {link-absent: [libc.so, libm.so, libdl.so], link-names-itself: true}
          value: With glibc, load it by its versioned name (libc.so.6, libm.so.6 or libdl.so.2), or update the binding that asks for it.
        - when: {link-absent: [liblog.so, libandroid.so, libc.so, libm.so, libdl.so]}
          value: Builds for Android or musl ask for {link-absent}. Use the library's build for Linux with glibc.
        - when: {link-absent: {glob: [libcuda.so*, libnvidia-*]}}
          value: >-
            Install the NVIDIA driver, which provides {link-absent}. A container gets it from the
            host, with docker run --gpus all.
        - when: {link-absent: {glob: libcudnn*}}
          value: Install the major version of cuDNN that has {link-absent}; another will not do.
        - when: {link-absent: {regex: '^lib(?:cu(?:dart|blas|fft|rand|sparse|solver)|nvrtc|npp|nccl)'}}
          value: >-
            Install the CUDA release that has {link-absent}, or use the build of the Java library
            for the CUDA that is installed.
        - when: {link-absent: {regex: '^lib(?:awt_xawt|X|freetype|fontconfig|harfbuzz)'}}
          value: Install the package that has {link-absent}[[ ({link-package})]]; headless JDKs and slim images leave it out.
        - when: {link-absent: {glob: libjvm*}, messages: link-embedded-jvm}
          value: >-
            Set JAVA_HOME to an installed JDK, and put its lib/server (jre/lib/amd64/server in JDK 8) on
            LD_LIBRARY_PATH. For R, run R CMD javareconf; rebuild a binding after the JDK has moved.
        - when: {link-lacks-jdk-part: true, link-absent: {glob: '*awt.*'}}
          value: >-
            Put the JDK's lib folder (jre/lib/amd64 in JDK 8) on the library path, or call System.loadLibrary("jawt") first. If
            {link-absent} is not there, install the whole JDK and not its headless package.
        - when: {link-lacks-jdk-part: true}
          value: Put the JDK's lib and lib/server on LD_LIBRARY_PATH, or rebuild {link-needer} against this JDK.
        - when: {link-absent: {glob: [libjli*, libjvm*, libjava.*]}}
          value: >-
            Run java from a whole JDK, through a link and not a copy; in a chroot, mount /proc. If java was given
            capabilities, the loader ignores its relative path: remove them with setcap -r.
        - when: {section.console: {regex: 'Library not loaded: ''?@(?:rpath|loader_path)/'}}
          value: '{link-absent} should come with {link-needer|"the library"}. Use a release or build that ships both, side by side.'
        - when: {not: {link-absent: {glob: '*.dylib'}}}
          value: Install the package that provides {link-absent}[[ ({link-package})]].
    - when:
        not:
          - link-wants-glibc: true
          - link-absent: {glob: [libc.musl-*, ld-musl-*, liblog.so, libandroid.so, libc.so, libm.so, libdl.so]}
          - link-open-error: {exists: true}
          - link-package: {exists: true}
          - link-refused-as-absent: true
          - {link-absent: {glob: libjvm*}, messages: link-embedded-jvm}
      use: link-search-path
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: no driver in java.library.path
        java.lang.UnsatisfiedLinkError: /tmp/libdriver.so: libcuda.so.1: Kann die Shared-Object-Datei nicht finden
      - 'ai.onnxruntime.OrtException: Failed to load library libp.so with error: libcublas.so.11: cannot open shared object file: No such file or directory'
      - 'Could not find agent library /srv/libprobe.so in absolute path, with error: libunwind.so.8: cannot open shared object file: No such file or directory'
      - 'java.lang.UnsatisfiedLinkError: /srv/libtiles.so: /srv/libtiles.so: cannot open shared object file: Permission denied'
      - 'java: error while loading shared libraries: libjli.so: cannot open shared object file: No such file or directory'
      - "java.lang.UnsatisfiedLinkError:\n/tmp/libdriver.so: libaio.so.1: cannot open shared object\nfile: No such file or directory"
    reject:
      - "W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"
      - |
        java.lang.UnsatisfiedLinkError: /tmp/libfast.so: libaio.so.1: cannot open shared object file: No such file or directory
        Falling back to NIO
        Java Result: 137

- define: link-needer
  when: {not: [{link-file: '{link-absent}'}, {link-names-itself: true}]}
  value: '{link-file}'

# JNA names a library without its "lib" and ".so".
- define: link-names-itself
  when: {link-absent: {regex: '^lib(?<stem>.+)\.(?:so|dylib)$'}, link-file: '{stem}'}

- define: link-in-native-image
  when: {java_frames: {symbol: {glob: '*com.oracle.svm.core.*'}, within: 4}}

- define: link-by-jna
  when: {section.console: {contains: "Unable to load library '"}}

- define: link-by-path
  when: {section.console: {regex: '(?:Can''t load library: |Unable to load library '')(?:/|[A-Za-z]:)'}}

- id: library-not-found
  category: missing-library
  level: general
  confidence: high
  when:
    link-failed: true
    section.console:
      regex: '(?|[Nn]o (?<name>\S+) in (?:java|system) ?\.?library|Unable to load library ''(?<name>[^'']+)''|Can''t load library: (?<name>.+?)(?: \[|$)|Failed to locate library: (?<name>\S+)|: (?<name>\S+) \(Not found in java)'
  title:
    - {when: {link-by-jna: true}, value: 'JNA could not find or load the native library {name:file}'}
    - {when: {link-by-path: true}, value: 'The JVM cannot load the native library {name:file} from the path that it was given'}
    - The JVM cannot find the native library {name:file}
  culprit: '{name:file}'
  explanation:
    - when: {link-by-jna: true}
      value: JNA tries several places, and says the same of a file that is there but does not load.
    - {when: {link-by-path: true}, value: No folder is searched for a library that is named by its path.}
    - >-
      It is in none of the folders that were searched. If a jar should supply it, that jar is absent
      or has no build for this system and processor.
  remedies:
    - kind: fix
      when: {link-in-native-image: true}
      text: >-
        This is a GraalVM native image. Ship the libraries that the build writes beside the executable, and
        build with the latest GraalVM; old ones have no AWT.
    - use: product-builds
    - kind: fix
      when: {link-in-native-image: false}
      text:
        - when: {name: {regex: '(?:^|lib|\\)(?:awt|jawt|fontmanager|splashscreen|jsound|lcms|javajpeg|freetype)(?:_xawt)?(?:\.\w+)?$'}}
          value: This library is the JDK's own. Install the whole JDK and not its headless package, and check that JAVA_HOME leads to it.
        - when: {name: [net, nio, zip, java, management, instrument, attach, sunec, sunmscapi, j2pkcs11]}
          value: This library is the JDK's own. Run a whole JDK, remove any -Dsun.boot.library.path, and restart a JVM whose JDK was updated under it.
        - when: {name: {regex: '^[^/\\]+\.(?:so|dll|dylib)$'}, section.console: {regex: 'no \S+ in java'}}
          value: Give System.loadLibrary the bare name, without "lib" and the suffix, or give the file's whole path to System.load.
        - when: {name: {regex: '^jni[a-z]\w+$'}, not: {name: jnidispatch}}
          value: If this is a JavaCPP preset, depend on its -platform artifact, or on the classifier for this system, at one version throughout.
        - when: {name: {regex: '^ocijdbc'}}
          value: Only Oracle's OCI driver needs it. Use a jdbc:oracle:thin URL, or install the Oracle client of the jar's own version.
        - when: {name: {regex: '^(?:sqljdbc|mssql-jdbc)_auth'}}
          value: Only integratedSecurity=true needs it, and only Windows has it. Take it from the driver's download, for the JVM's architecture; or log in another way.
        - when: {name: {regex: 'lwjgl'}}
          value: Add LWJGL's natives for this system and the JVM's architecture to the class path; with LWJGL 2, name their folder in java.library.path.
        - when: {name: {regex: '^(?:lib)?(?:prism_\w+|glass\w*|javafx_\w+|jfx\w+)'}}
          value: Use the JavaFX jars or SDK for this system and the JVM's architecture, and keep the SDK's native libraries beside its jars.
        - when: {name: {regex: 'netty'}}
          value: >-
            Add Netty's native artifact with the classifier for this system, at Netty's version. If Netty is shaded, give its
            native library the same prefix as its classes.
    - kind: fix
      when: {link-by-path: true, name: {glob: ['*.dylib', '*.jnilib']}, link-by-jna: false}
      text: If the file is there, it is probably for another architecture (arm64 or x86_64) than the JVM; some JDKs for macOS hide that reason.
    - kind: fix
      when: {link-by-path: true, link-by-jna: false, name: {regex: '(?i)[/\\]te?mp[/\\]'}}
      text: >-
        It was not unpacked, or was deleted afterwards. Unpack into a writable folder that has room
        and that nothing else cleans.
      flags: [-Djava.io.tmpdir=FOLDER]
      complete: false
    - kind: fix
      when: {link-by-path: true, link-by-jna: false, not: {name: {regex: '(?i)[/\\]te?mp[/\\]|/libawt_xawt'}}}
      text: Put the file at that path, reinstalling what should supply it, or correct the path.
    - kind: fix
      when: {link-by-jna: true, link-by-path: false}
      text: Install it, and name its folder here or in LD_LIBRARY_PATH (PATH on Windows). JNA does not search java.library.path.
      flags: [-Djna.library.path=FOLDER]
      complete: false
    - kind: fix
      when: {link-by-jna: true}
      text: >-
        If the file is there, it is for another architecture than the JVM (32-bit or 64-bit, arm64 or x86_64), or lacks a
        dependency, such as the Visual C++ Redistributable. -Djna.debug_load=true shows each attempt.
    - kind: fix
      when: {link-by-jna: false, link-by-path: false}
      text:
        - when: {section.console: {regex: 'library\.path\W+.*\b[A-Z]:\\'}}
          value: Name the folder that holds it, here or in PATH; or add the dependency that carries the natives for this platform.
        - when: {section.console: {contains: /Library/Java/Extensions}}
          value: Name the folder that holds it; or add the dependency that carries the natives for this platform.
        - when: {section.console: {regex: 'library\.path\W+.*/usr/'}}
          value: Name the folder that holds it, here or in LD_LIBRARY_PATH; or add the dependency that carries the natives for this platform.
        - >-
          Name the folder that holds it, here or in LD_LIBRARY_PATH (PATH on Windows); or add the
          dependency that carries the natives for this platform.
      flags: [-Djava.library.path=FOLDER]
      complete: false
  examples:
    match: ['java.lang.UnsatisfiedLinkError: no telemetry in java.library.path: /usr/lib']
    reject: ['catches "java.lang.UnsatisfiedLinkError: no telemetry in java.library.path"']

# The wording of snappy-java and sqlite-jdbc.
- id: jar-lacks-platform
  category: missing-library
  confidence: high
  when:
    link-failed: true
    section.console:
      regex: '[Nn]o native library (?:is )?found for os\.name=(?<system>[\w-]+)(?:,| and) os\.arch=(?<processor>\w+)'
  title: '{platform-jar|"A jar"} has no native library for {system} on {processor}'
  culprit: '{platform-jar|caller}'
  explanation: The jar is older than its support for this platform, or shading left the library out.
  remedies:
    - use: product-builds
    - kind: fix
      text: Update {platform-jar|"the jar"} to a release with a build for {system} on {processor}.
    - kind: investigate
      text: If the jar was shaded, check that it kept its native folder at the same path.
  examples:
    match:
      - 'org.xerial.snappy.SnappyError: [FAILED_TO_LOAD_NATIVE_LIBRARY] no native library is found for os.name=Mac and os.arch=aarch64'
      - 'Caused by: java.lang.Exception: No native library found for os.name=Linux, os.arch=riscv64, paths=[/usr/lib]'
    reject: ['DEBUG No native library found for os.name=Linux, os.arch=riscv64; using the Java one']

- define: platform-jar
  value:
    - {when: {section.console: {contains: org.xerial.snappy}}, value: snappy-java}
    - {when: {section.console: {regex: 'org[./]sqlite'}}, value: sqlite-jdbc}

- id: library-windows-dependency
  category: missing-library
  confidence: [{when: {reason: {contains: initialization}}, value: medium}, high]
  when:
    link-failed: true
    section.console:
      regex: '(?<dll>[^\\/ ]+\.dll):? (?<reason>\(JVMPORT015E|The application has failed to start because its side|Can''t find dependent libraries|The specified (?:module|procedure) could not be found|(?:A dynamic link library|Dynamic Link Library) \(DLL\) initialization routine failed|[\x80-\xff])'
  title:
    - {when: {reason: {contains: initialization}}, value: '{dll} failed to start, probably on too old a Visual C++ runtime'}
    - '{dll} needs a DLL that is absent or too old'
  culprit: '{dll}'
  explanation:
    - when: {reason: {contains: initialization}}
      value: >-
        Java loads the msvcp140.dll in its own bin folder first. Libraries built since mid-2024
        need version 14.40 or later.
    - The file itself is there. Windows does not say which of its imports failed.
  remedies:
    - kind: fix
      when: {reason: {contains: initialization}}
      text: Update the JDK to one whose bin folder has msvcp140.dll 14.40 or later.
    - kind: fix
      when: {reason: {contains: procedure}}
      text: >-
        A DLL was found, but lacks a function. Remove older copies of its dependencies from PATH and the JDK's bin folder; on an
        old Windows, use an older release of the library.
    - kind: fix
      when: {dll: {regex: '^(?:awt|fontmanager|freetype|splashscreen|net|nio|zip|java|management\w*)\.dll$'}}
      text: This DLL is the JDK's own. Put that JDK's bin folder first on PATH, or install it again, whole.
    - kind: fix
      when: {dll: {regex: '(?i)cuda|cudnn|cublas|gpu'}}
      text: Add the bin folder of the matching CUDA release to PATH.
    - kind: fix
      text: Install the latest Visual C++ Redistributable, and put the folder of any other DLL that it needs on PATH.
    - kind: fix
      when: {reason: {contains: initialization}}
      text: If the runtime is new enough, the DLL may need a processor feature, such as AVX, or a driver. Try an older release of the library.
    - kind: investigate
      text: List what it imports.
      command: dumpbin /dependents {dll}
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: C:\Temp\store.dll: Can't find dependent libraries
      - |
        C:\app\ledger.dll (JVMPORT015E Unable to resolve shared library references - a prerequisite shared library may be missing)
    reject: ['java.lang.UnsatisfiedLinkError: C:\Temp\store.dll: Access is denied']

- id: library-mkl-part-absent
  category: missing-library
  confidence: high
  when:
    messages: link-mkl
    section.console: {regex: 'Cannot load (?<part>\S+?)\.?(?: |$)'}
  title: Intel MKL cannot load {part}, and ended the process
  culprit: '{part} (Intel MKL)'
  explanation: MKL loads the part for this processor at first use, and it was not packaged with the rest.
  remedies:
    - kind: fix
      text: Put the folder with all of one MKL release in LD_LIBRARY_PATH (PATH on Windows).
  examples:
    match: ['Intel MKL FATAL ERROR: Cannot load libmkl_avx2.so or libmkl_def.so.']
    reject: ['Intel MKL ERROR: Parameter 4 was incorrect on entry to DGEMM.']

- id: onnx-provider-absent
  category: missing-library
  confidence: high
  when:
    link-failed: true
    link-absent: {exists: false}
    section.console: {regex: '(?i)OrtException.*cuda'}
  title: ONNX Runtime cannot load its CUDA provider (onnxruntime_providers_cuda)
  culprit: onnxruntime_providers_cuda
  explanation: The CPU artifact does not have it, and the GPU artifact needs CUDA and cuDNN.
  remedies:
    - {kind: fix, text: 'Depend on onnxruntime_gpu, and exclude the plain onnxruntime artifact.'}
    - kind: fix
      text: Install the CUDA and cuDNN releases that it was built for, and put them in LD_LIBRARY_PATH (PATH on Windows).
  references:
    - url: https://github.com/microsoft/onnxruntime/issues/10015
  examples:
    match:
      - 'ai.onnxruntime.OrtException: Error code - ORT_FAIL - message: OrtSessionOptionsAppendExecutionProvider_Cuda: Failed to load shared library'
      - 'ai.onnxruntime.OrtException: LoadLibrary failed with error 126 "" when trying to load "C:\Temp\onnxruntime_providers_cuda.dll"'
    reject: ['ai.onnxruntime.OrtException: Error code - ORT_FAIL - message: CUDA failure 2: out of memory']

# Windows has one error for an absent DLL and for an absent import.
- define: agent-on-windows
  when: {section.console: {contains: find dependent libraries}}

- id: agent-absent
  category: missing-library
  level: exact
  confidence: [{when: {agent-on-windows: true}, value: medium}, high]
  when:
    messages: link-agent
    section.console: {regex: '(?:agent library|manifest missing ?:) (?<agent>\S+)'}
    # The JVM says "Could not find" whatever the loader's reason was.
    not:
      - {link-absent: {exists: true}, link-needer: {exists: true}}
      - link-open-error: {exists: true}
      - section.console: {regex: 'with error: .*(?:undefined symbol|(?i:symbol not found)|not found \(required|failed to map segment|in static TLS|code signature)'}
  title: The JVM did not start, as it cannot load the agent {agent:file}
  culprit: '{agent:file}'
  explanation:
    - {when: {agent-on-windows: true}, value: 'The DLL that -agentlib or -agentpath names is absent, or one that it needs is.'}
    - An -agentlib, -agentpath or -javaagent option names a file that is absent or unreadable.
  remedies:
    - kind: fix
      text:
        - when: {section.console: {regex: 'manifest missing ?: \S+\.(?:so|dll|dylib)\b'}}
          value: -javaagent takes a jar. Give a native agent to -agentpath.
        - when: {section.console: {regex: 'agent library \S+\.jar\b'}}
          value: Give a jar to -javaagent; -agentlib and -agentpath take native agents.
        - when: {agent: {regex: '^(?<bare>\w\w+)[:,]'}}
          value: Put = between the agent's name and its arguments, as in -agentlib:{bare}=...
        - when: {agent: {regex: '[$@]\{(?<property>[\w.-]+:[\w.:-]+)\}'}}
          value: Maven did not fill in {property}. Run the properties goal of maven-dependency-plugin before the tests, and depend on that artifact.
        - when: {agent: {regex: '^(?<word>~|[$@]\{[^}]+\}|\$\w+|%\w+%)'}}
          value: Nothing expanded {word} in the option. Write the path in full, or define that where the JVM is started.
        - when: {agent: hprof}
          value: JDK 9 dropped the hprof agent. Remove its option, and use jcmd for heap dumps and the flight recorder for profiles.
        - when: {agent: native-image-agent}
          value: Only GraalVM has this agent. Point JAVA_HOME, and the build's toolchain, at a GraalVM that has Native Image.
        - when: {agent: {regex: '^[A-Za-z]:.(?:Program|Users.[^\\/.]+)$'}}
          value: The path was cut at a blank. Put the whole option in quotes, or move the agent to a path without blanks.
        - when: {agent: [instrument, jdwp], agent-on-windows: true}
          value: This agent is part of the JDK. Put the bin folder of a whole JDK, the one that runs, first on PATH.
        - when: {agent: [instrument, jdwp]}
          value: This agent is part of the JDK. Use a whole JDK, not a trimmed runtime, and install any library that the message names.
        - Correct the path, see that the JVM's user has permission to read it, or remove the option. It may come from JAVA_TOOL_OPTIONS or a start script.
    - kind: fix
      when: {agent-on-windows: true, not: {agent: [instrument, jdwp, hprof, native-image-agent]}}
      text: If the file is there, install the Visual C++ Redistributable, and put the folders of the DLLs that it needs on PATH.
    - kind: fix
      when: {section.console: {regex: 'manifest missing ?: .*[\x80-\xff?].*\.jar'}}
      text: If the jar is there, move it to a path of ASCII characters.
    - kind: fix
      when: {section.console: {regex: 'manifest missing ?: (?![~$@%])[ ->@-~]*\.jar'}}
      text: If the jar is there, it is cut short or is no zip file. Download it again.
  examples:
    match: ['Could not find agent library hprof on the library path, with error: libhprof.so: cannot open shared object file']
    reject:
      - Could not find agent configuration, using defaults
      - 'Could not find agent library /srv/libprobe.so in absolute path, with error: /srv/libprobe.so: undefined symbol: zq_reset'

- define: jdk-lacks-that-vm
  when: {section.console: {regex: 'missing .server. JVM at .[A-Z]:'}}

- id: jdk-needs-damaged-library
  category: missing-library
  confidence: high
  when:
    messages: link-launcher
    error.message: {regex: '(?:because|libraries:) (?<path>/(?:usr/)?lib(?:64)?/(?!jvm/)\S+): (?<reason>file too short|invalid ELF header|cannot read file data)'}
  title: 'The JVM cannot start, as the system''s {path:file} is damaged ({reason})'
  culprit: '{path:file}'
  explanation: The JVM needs this library, which is no part of the JDK. A full disk or an interrupted update leaves such files.
  remedies:
    - {kind: fix, text: 'Reinstall the package that owns {path}, or delete the container''s image and pull it again. Check the disk.'}
  examples:
    match: ['Error: failed /jdk/lib/server/libjvm.so, because /usr/lib/libstdc++.so.6: file too short']
    reject: ['Error: failed /usr/lib/jvm/jdk/libjvm.so, because /usr/lib/jvm/jdk/libjvm.so: file too short']

- id: jdk-incomplete
  category: missing-library
  level: general
  confidence: high
  when:
    messages: link-launcher
    section.console: {regex: '(?<part>jvm\.cfg|(?:lib)?(?:jvm|java)\.(?:so|dll|dylib))'}
  title: The java launcher cannot load {part}
  culprit: '{part}'
  explanation:
    - {when: {jdk-lacks-that-vm: true}, value: The command asks for a VM that this Java does not have.}
    - {when: {error.message: {contains: Permission denied}}, value: 'The file is there, but the system refused it.'}
    - The JDK is damaged or half removed, or java was copied out of it.
  remedies:
    - kind: fix
      text:
        - when: {jdk-lacks-that-vm: true}
          value: Install a 64-bit JDK and put it first on PATH, or remove -server. A 32-bit JRE for Windows has only the client VM.
        - when: {error.message: {contains: Permission denied}}
          value: Let this user read the JDK. Under SELinux, install it in /usr/lib/jvm and run restorecon -R there.
        - when: {error.message: {regex: 'loading: .*jvm\.dll'}}
          value: Install the Visual C++ Redistributable, which jvm.dll needs, or reinstall the JDK, in a build for this Windows.
        - Reinstall the JDK, and check that PATH and JAVA_HOME lead to it.
  examples:
    match: ["Error: could not open `C:\\Java\\jre8\\lib\\amd64\\jvm.cfg'"]
    reject: ["Error: could not open `options.txt'"]

# https://github.com/adoptium/infrastructure/issues/1104
- id: jvm-lacks-aix-module
  category: missing-library
  level: exact
  confidence: [{when: {aix-module: {exists: true}}, value: high}, medium]
  when: {messages: link-launcher, error.message: {regex: '0509-022|Could not load module /'}}
  title:
    - AIX cannot load the JVM, which needs {aix-module}
    - AIX cannot load the JVM, most often for want of a library that it needs
  culprit: '{aix-module|"a dependency of libjvm.so"}'
  explanation: The loader names the JVM's library first, and after "Dependent module" (0509-150) the one that is absent or too old.
  remedies:
    - kind: fix
      when: {any: [{aix-module: {exists: false}}, {aix-module: {regex: '^lib(?:c\+\+|C\.|unwind)'}}]}
      text: Install or update IBM's XL C++ Runtime, which has libc++.a, to the level that this JDK's release notes ask for.
    - kind: investigate
      text: Run ldd on the JDK's libjvm.so, and install what it does not find. Check that LIBPATH does not lead to another copy.
  examples:
    match:
      - |
        Error: failed /opt/jdk/lib/server/libjvm.so, because 0509-022 Cannot load module /opt/jdk/lib/server/libjvm.so.
                0509-150   Dependent module libc++.a(shr_64.o) could not be loaded.
      - 'failed to open </opt/jdk/lib/default/libjvm.so> - reason: <Could not load module /opt/jdk/lib/default/libjvm.so.'
    reject: ['Error: failed /usr/lib/jvm/jdk/libjvm.so, because /usr/lib/jvm/jdk/libjvm.so: file too short']

- define: aix-module
  when:
    any:
      - section.console: {regex: 'Dependent module (?:\S*/)?(?<archive>lib[\w+.-]+\.a)\b'}
      - section.context: {regex: 'Dependent module (?:\S*/)?(?<archive>lib[\w+.-]+\.a)\b'}
  value: '{archive}'

- id: embedded-jvm-not-loaded
  category: missing-library
  level: general
  refines: library-not-loaded
  confidence: medium
  when: {messages: link-embedded-jvm}
  title: The program's own launcher cannot load {embedded-jvm-file|"the JVM"}
  culprit: '{embedded-jvm-file|"the JVM library"}'
  explanation: >-
    The launcher loads the JVM into its own process, so the JDK must be where it looks, and built for
    the same processor.
  remedies:
    - kind: fix
      when: {messages: link-apple-stub}
      text: >-
        The program asks Apple's JavaVM framework for a JVM, and that expects the layout of Apple's Java 6. Update the program, or
        link it with the JDK's own libjli.dylib. Otherwise add JNI to JVMCapabilities in the JDK's Info.plist, and make the path
        that it tried a link to the JDK's libjvm.dylib.
    - kind: fix
      when: {embedded-jvm-file: libjli.dylib, error.message: {contains: /jli/libjli}}
      text: Update the launcher. From JDK 12 on, libjli.dylib is in lib and no longer in lib/jli.
    - kind: fix
      when: {error.message: {regex: 'failed looking up symbol (?<symbol>\S+)'}}
      text: This system's C library lacks {symbol}. Update the system, or use a JDK that was built for it.
    - kind: fix
      when: {not: {error.message: {glob: 'dlopen(*'}}}
      text: >-
        Use a JDK of the launcher's architecture: both 64-bit or both 32-bit, and on a Mac both x86-64 or
        both ARM.
    - kind: fix
      when: {not: {messages: link-apple-stub}}
      text: Point the launcher at a whole JDK. For Eclipse and programs built on it, that is -vm in the .ini file.
  examples:
    match:
      - 'dlopen(runtime/lib/jli/libjli.dylib, 1): image not found'
      - 'Failed to load the JNI shared library "/opt/jdk/lib/server/libjvm.so".'
      - 'The JVM shared library "/jdk/lib/server/libjvm.dylib" does not contain the JNI_CreateJavaVM symbol.'
    reject: ['dlopen(plugins/libtiles.dylib, 1): image not found']

- define: embedded-jvm-file
  when: {error.message: {regex: '(?<file>(?:libjli|libserver|libclient|(?:lib)?jvm)\.(?:so|dll|dylib))'}}
  value: '{file}'

# dyld binds a function at its first call, and stops the process there if no library has it.
- id: lazy-binding-failed
  category: missing-library
  confidence: medium
  when:
    all:
      - frames: {module: [dyld, libdyld.dylib], symbol: {glob: [dyld_fatal_error, 'dyld*::halt*']}, within: 6}
      - frames: {symbol: {glob: [dyld_stub_binder*, '*BindLazySymbol*']}, within: 8}
    not: {kind: link-error}
  title: '{library.module|suspect.module|"A native library"} called a function that dyld could not find'
  culprit: '{library.module|suspect.module|"dyld"}'
  explanation: >-
    It was built against another release of macOS or of a library that it uses. The report's "Dyld Error
    Message" names the symbol.
  evidence: [frame]
  remedies:
    - kind: fix
      text: Use a build of {library.module|suspect.module|"the library"} for this release of macOS. If it is part of the JDK, update the JDK.
  examples:
    match:
      - |
        Thread 3 Crashed:: Java: worker
        0   dyld                0x00007fff60000075 dyld_fatal_error + 1
        1   libdyld.dylib       0x00007fff900003ba dyld_stub_binder + 282
        2   libtiles.dylib      0x0000000110000a82 Java_org_example_Tiles_draw + 40
    reject:
      - |
        Thread 3 Crashed:: Java: worker
        0   libdyld.dylib       0x00007fff900003ba dyld_stub_binder + 282
        1   libtiles.dylib      0x0000000110000a82 Java_org_example_Tiles_draw + 40

- id: jdk-without-classes
  category: missing-library
  confidence: high
  when: {messages: start-without-classes}
  title:
    - {when: {error.message: {glob: Failed setting*}}, value: 'The JVM cannot find lib/modules, its boot class path'}
    - The JVM cannot find its own classes, starting with java.lang.Object
  culprit: [{when: {error.message: {glob: Failed setting*}}, value: lib/modules}, java.lang.Object]
  explanation:
    - when: {error.message: {glob: Failed setting*}}
      value: The file is absent, or the JVM cannot reach it by the path at which it is installed.
    - rt.jar or lib/modules is absent or unreadable, as after an install or update that did not finish.
  remedies:
    - kind: fix
      when: {error.message: {glob: Failed setting*}}
      text: If lib/modules is there, move the JDK, or the program that bundles it, to a short path of ASCII characters.
    - kind: fix
      text: Reinstall the JDK, and check that PATH and JAVA_HOME lead to it and not to a copy of java.
  examples:
    match:
      - "Error occurred during initialization of VM\njava/lang/NoClassDefFoundError: java/lang/Object"
      - "Error occurred during initialization of VM\nFailed setting boot class path."
    reject: ['java.lang.NoClassDefFoundError: java/lang/ObjectPool']

- id: native-method-unbound
  category: missing-library
  level: general
  refines: library-not-loaded
  confidence: medium
  when:
    link-failed: true
    any:
      - section.console: {regex: 'LinkError: (?:''\S+ )?(?<method>[\w$]+(?:\.[\w$]+)+)\('}
      # Some loggers print the text apart from the error. Only a native method throws it with none.
      - {error.message: {exists: false}, java_frames: {at: 0, symbol: {regex: '^(?<method>(?!java\.|jdk\.|com\.sun\.jna\.).+)'}}}
  title: No loaded library implements {method}
  culprit: '{method}'
  explanation: >-
    Its library failed to load earlier, was never loaded, or is of another version than the Java
    classes.
  remedies:
    - kind: fix
      when: {method: {glob: org.sqlite.*}}
      text: >-
        sqlite-jdbc could not load its library. Update it, as old releases lack builds for many systems, and point
        org.sqlite.tmpdir or java.io.tmpdir at a folder that exists, is writable and is not mounted noexec.
    - kind: fix
      when: {method: {glob: org.apache.hadoop.*}}
      text: >-
        Put the native library of this Hadoop release (hadoop.dll or libhadoop.so) on java.library.path. On Windows it goes
        beside winutils.exe in HADOOP_HOME's bin folder, which goes on PATH.
    - kind: fix
      when: {link-in-native-image: true}
      text: >-
        This is a GraalVM native image, which lacks some of the JDK's native methods and links a library's only if it is loaded at
        run time. Build with the latest GraalVM, and with --initialize-at-run-time for the class that loads it.
    - kind: fix
      when: {method: {regex: '^(?:java|jdk|sun)\.'}, link-in-native-image: false}
      text: >-
        The method is the JDK's, so classes and libraries of two JDKs are mixed. Take other JDKs off java.library.path and
        LD_LIBRARY_PATH (PATH on Windows), and restart a JVM whose JDK was updated under it.
    - kind: fix
      when: {method: {glob: com.sun.jna.*}}
      text: JNA's classes and its native part are of different versions. Keep one JNA on the class path, do not relocate it, and set -Djna.nosys=true.
    - kind: fix
      when: {method: {glob: org.opencv.*}}
      text: Call System.loadLibrary(Core.NATIVE_LIBRARY_NAME), or the loader of your OpenCV package, before any other use of OpenCV.
    - kind: fix
      when: {method: {contains: netty}}
      text: If Netty is shaded, give its native library the same prefix as its classes, or do not relocate it.
    - kind: fix
      text: >-
        Look for an earlier loading error, which many jars swallow, as when they have no build for this platform. Use a library
        of the same version as the jar.
    - kind: fix
      when: {not: {method: {regex: '^(?:org\.(?:sqlite|opencv|apache\.hadoop)|com\.sun|java|jdk|sun)\.|netty'}}}
      text: In your own code, call System.loadLibrary first, match the C function's name to the class and package, and declare it extern "C".
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: 'void org.sqlite.core.NativeDB._open_utf8(byte[], int)'
      - |
        java.lang.UnsatisfiedLinkError:
            at org.acme.Journal.open(Native Method)
    reject: ['java.lang.NoSuchMethodError: org.sqlite.core.NativeDB._open(I)V']

- id: library-not-loaded
  category: missing-library
  level: general
  confidence: medium
  when: {link-failed: true}
  title: '{link-file|"A native library"} did not load[[: {windows-load-error|error.message}]]'
  culprit: '{link-file|caller}'
  explanation: [{when: {fatal: 'yes'}, value: The error ended the program.}, A program may catch this error and go on.]
  evidence: [messages]
  remedies:
    - use: product-builds
    - kind: fix
      text:
        - when: {error.message: {regex: 'native library ''(?:lib)?native-platform'}}
          value: >-
            Gradle unpacks it under GRADLE_USER_HOME (~/.gradle). Point that at a folder that this user can write and that allows
            execution. On Alpine, also install libstdc++.
        - when: {any: [{section.context: {contains: Only supported on}}, {section.console: {contains: Only supported on}}]}
          value: That transport is for another operating system. Choose it only if isAvailable() says so, and use NIO otherwise.
        - when: {section.console: {regex: 'Access is denied|Control policy|blocked by group policy|contains a virus'}}
          value: Antivirus or an application policy blocked the DLL. Allow it there, or unpack it to a folder that is allowed (-Djava.io.tmpdir).
        - when: {section.console: {regex: 'Failed to create temporary file|Cannot unpack|Read-only file system|No space left on device|Permission denied'}}
          value: Let this user write and run files in the folder where it is unpacked, or name another with -Djava.io.tmpdir (for JNA, -Djna.tmpdir).
        - when: {section.console: {regex: 'load command 0x\w+ is unknown'}}
          value: The library was built for a newer macOS. Update macOS, or use an older release of the library.
        - when: {section.console: {regex: '(?i)not a mach-o file|unknown file type'}}
          value: The file is no library for macOS. Use the build for this system, or download it again.
        - when: {section.console: {regex: 'dlopen\(.*(?:image not found|no such file)'}}
          value: Install it for the JVM's architecture, and name its folder in java.library.path or DYLD_LIBRARY_PATH; Homebrew's is not searched.
        - when: {section.console: {contains: could not load FFI provider}}
          value: Update jnr-ffi and jffi, keep their native jar, do not relocate com.kenai.jffi, and use a temporary folder that allows execution.
        - when: {section.console: {contains: "Couldn't load shared library"}}
          value: Add the natives jar for this system and architecture (for libGDX, natives-desktop), in a release that has them.
        - when: {section.console: {contains: 'Cannot open library: '}}
          value: Give the library's whole file name or path, or put its folder in LD_LIBRARY_PATH (PATH on Windows). FFM does not search java.library.path.
        - when: {section.console: {contains: Expecting an absolute path}}
          value: Give System.load an absolute path, and make java.io.tmpdir and any other property that names its folder absolute.
        - when: {section.console: {contains: Directory separator should not appear}}
          value: Give System.loadLibrary a bare name, or give the path to System.load.
        - when: {section.console: {regex: '(?i)error(?: code)?\W+126\b|specified module could not be found'}}
          value: Put its folder, and those of the DLLs that it needs, on PATH, and install the Visual C++ Redistributable.
        - when: {section.console: {regex: 'file too short|cannot read file data'}}
          value: >-
            The file is cut short. Delete the unpacked copy, free space in its folder, and do not let two
            processes unpack to one path.
        - when: {section.console: {regex: 'not (?:page-|properly )aligned'}}
          value: The library is linked for smaller pages than this kernel uses. Update it, or link it with -Wl,-z,max-page-size=65536.
        - when: {section.console: {contains: not found in resource path}}
          value: The jar has no build for this platform, or shading left it out. Update the jar, and keep its native folders at their paths.
        - when: {section.console: {regex: 'SWT librar'}}
          value: Use the SWT jar for this system and for the JVM's architecture, and on Linux install GTK.
        - when: {section.console: {contains: [unsupported JNI version, returned from JNI_OnLoad]}}
          value: The library's JNI_OnLoad failed, most often as it could not find a class. Use a library of the jar's version, and do not rename its classes.
        - when: {section.console: {contains: Fontconfig head}}
          value: Install fontconfig and a font, such as DejaVu. Slim images leave them out.
        - when: {section.console: {contains: QuantumRenderer}}
          value: Use the JavaFX jars or SDK for this system and the JVM's architecture, with their native libraries. -Dprism.verbose=true names what is absent.
        - when: {section.console: {contains: incompatible JNA}}
          value: Keep one version of JNA on the class path, and set -Djna.nosys=true, so that it loads the native part from its own jar.
        - when: {messages: link-own-words}
          value: >-
            Use a release, or add the natives jar, with a build for this system and the JVM's architecture, and let it unpack into a
            temporary folder that is writable and allows execution.
    - kind: fix
      when: {section.console: {contains: already loaded in another}}
      text: Load the library from one class loader only, such as the server's shared one.
    - kind: fix
      when: {any: [{section.console: {contains: netty}}, {java_frames: {within: 3, symbol: {contains: .netty.}}}]}
      text: >-
        Add Netty's native artifact with the classifier for this system, and keep its modules at one version. If it is shaded, give its native library the same
        prefix as its classes.
    - kind: investigate
      when: {not: [{messages: link-toolkit}, {section.console: {regex: 'already loaded in another|JNI_OnLoad|temporary file|Cannot unpack|absolute path|Directory separator|file too short'}}]}
      text: Check that the library is built for this system, and that all that it needs is installed (ldd, otool -L or dumpbin /dependents).
    - kind: workaround
      when: {messages: link-error, error.message: {regex: '^(?!/|Native Library ).* /tmp/\S+\.so\b'}}
      text: It was unpacked in /tmp, which some systems mount noexec. Name a folder where code may run.
      flags: ['-Djava.io.tmpdir=FOLDER']
      complete: false
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: Native Library /srv/libx.so already loaded in another classloader
      - |
        Caused by: java.lang.RuntimeException: Failed to load library: ledger.dll (error code = 126)
    reject:
      - |
            at org.junit.Loader.expectsUnsatisfiedLinkError(Loader.java:4)
      - |
        org.acme.PipelineException: Failed to load library build-steps@main

- id: function-not-exported
  category: missing-library
  level: exact
  confidence: high
  when: {link-failed: true, error.message: {regex: '^Error looking up function ''(?<function>[^'']+)'}}
  title: The library that JNA loaded has no function {function}
  culprit: '{function}'
  explanation: The library itself loaded. It is another version or another file than the binding expects, or exports the function by another name.
  remedies:
    - {kind: fix, text: Install the version of the library that the Java binding was written for. -Djna.debug_load=true shows which file was loaded.}
    - {kind: fix, text: 'If the library is yours, export the function, and declare it extern "C".'}
  examples:
    match: ["java.lang.UnsatisfiedLinkError: Error looking up function 'ledger_open': /usr/lib/libledger.so: undefined symbol: ledger_open"]
    reject: ['java.lang.UnsatisfiedLinkError: /tmp/libledger.so: undefined symbol: ledger_open']

- id: library-failed-earlier
  category: missing-library
  level: general
  refines: library-not-loaded
  when: {link-failed: true, messages: link-failed-earlier, error.message: {regex: '^Could not initialize class (?<class>\S+)'}}
  title: '{class} failed to initialise earlier, most often because its native library did not load'
  culprit: '{class}'
  explanation: The class is there. Only its first use reports the reason, and every later one gives this error.
  remedies:
    - use: product-builds
    - kind: fix
      text:
        - when: {class: {regex: '(?i)font'}}
          value: Install fontconfig, FreeType and a font, such as DejaVu. Slim images and headless JDKs leave them out.
        - when: {class: {regex: '^(?:sun|java)\.'}}
          value: On a server, set -Djava.awt.headless=true. Otherwise set DISPLAY, and install the whole JDK and the X11 libraries.
        - >-
          Use a release with a build for this system, processor and C library, and let it unpack into a temporary folder that is
          writable and allows execution.
    - {kind: investigate, text: "Run jcoroner on the log from the JVM's start, which holds the first UnsatisfiedLinkError or ExceptionInInitializerError."}
  examples:
    match: ['java.lang.NoClassDefFoundError: Could not initialize class sun.awt.X11FontManager']
    reject:
      - 'java.lang.NoClassDefFoundError: Could not initialize class org.acme.Settings'
      - |
        java.lang.UnsatisfiedLinkError: /jdk/lib/libfontmanager.so: libfreetype.so.6: cannot open shared object file: No such file
        java.lang.NoClassDefFoundError: Could not initialize class sun.awt.X11FontManager

- id: rjava-without-jvm
  category: missing-library
  level: exact
  refines: library-wrong-architecture
  confidence: high
  when: {link-failed: true, messages: link-rjava}
  title: R cannot load rJava, which needs the JVM's library (libjvm or jvm.dll)
  culprit: '{link-absent|"the JVM library (rJava)"}'
  explanation: rJava is tied to the JDK that R was configured with. That one is absent, has moved, or is for another architecture.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {glob: '*.dll'}}
          value: Install a JDK of R's own architecture (64-bit for a 64-bit R), set JAVA_HOME to it, and restart R.
        - >-
          Install a JDK of R's own architecture, set JAVA_HOME to it, run R CMD javareconf as root, and reinstall rJava. A server
          that embeds R needs the JDK's lib/server on its library path.
  examples:
    match:
      - |
        error: unable to load shared object '/usr/lib/R/library/rJava/libs/rJava.so':
        libjvm.so: cannot open shared object file: No such file or directory
    reject: ["error: unable to load shared object '/usr/lib/R/library/xml2/libs/xml2.so':"]
