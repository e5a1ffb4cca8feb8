# Native libraries that are present but do not fit the system.

# A copy that a program or an environment brings hides the system's, which may well be new enough.
- define: link-private-provider
  when: {section.console: {regex: '(?:^|: )(?<path>/(?!(?:usr/)?lib(?:32|64)?/|snap/)[^ :]+/lib(?!c\.|m\.)[^ :/]+): version \W?[A-Z][\w.]+\W? not found'}}
  value: '{path}'

- id: library-needs-newer-system
  category: missing-library
  level: exact
  confidence: high
  when:
    link-failed: true
    section.console: {regex: '(?<provider>[^ :/]+): version \W?(?<version>[A-Z][\w.]+)\W? not found(?: \(required by (?<needer>[^)]+)\))?'}
  title:
    - when: {any: [{link-private-provider: {exists: true}}, {version: {glob: SUNWprivate*}}, {needer: {glob: /snap/*}}]}
      value: '{needer:file|"A native library"} needs {version}, which the {provider} that was loaded lacks'
    - '{needer:file|"A native library"} needs {version}, which this system''s {provider} lacks'
  culprit: '{provider} ({version})'
  explanation:
    - {when: {version: {glob: SUNWprivate*}}, value: 'The library was linked against JDK 8 or an older one, whose symbols had that version.'}
    - '{link-private-provider} is not the system''s copy, and was found before it.'
    - The library was built on a newer system than the one that runs it.
  remedies:
    - kind: fix
      text:
        - when: {version: {glob: SUNWprivate*}}
          value: Run on Java 8, or update {needer:file|"the library"} to a release that is built for this JDK.
        - when: {version: GLIBC_PRIVATE}
          value: Parts of two glibc releases are mixed. Take the folder with the other C library off LD_LIBRARY_PATH and LD_PRELOAD.
        - when: {needer: {glob: /snap/*}, version: {glob: GLIBC_*}}
          value: >-
            A snap takes its glibc from its base, which here is too old for it. Update or revert the snap, or install the program
            in another way; its packager needs a newer base.
        - >-
          Update {link-private-provider}, or take its folder off LD_LIBRARY_PATH, or name the system's {provider} in LD_PRELOAD.
        - when: {version: {glob: GLIBC_*}}
          value: Run on a newer distribution or base image, whose glibc has {version}. Do not replace glibc by hand.
        - Install a newer {provider} and put its folder first in LD_LIBRARY_PATH, or use a newer base image.
    - kind: workaround
      when: {version: {glob: [GLIBCXX*, CXXABI*]}, section.console: {contains: .djl.ai}}
      text: Have DJL fetch its PyTorch build for old systems.
      env: {PYTORCH_PRECXX11: 'true'}
    - kind: fix
      when: {not: [{version: {glob: [SUNWprivate*, GLIBC_PRIVATE]}}, {needer: {glob: /snap/*}}]}
      text:
        - {when: {needer: {regex: '(?:^|/)(?:java|libj(?:li|vm)\.so)$'}}, value: Use a JDK that is built for older systems; one copied from a newer distribution is not.}
        - Use a release of the library that is built for older systems, or build it on this one.
  examples:
    match:
      - "java.lang.UnsatisfiedLinkError: /tmp/jffi1.so: /lib64/libc.so.6: version `GLIBC_2.27' not found (required by /tmp/jffi1.so)"
      - "java.lang.UnsatisfiedLinkError: /srv/libtiles.so: /srv/env/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /srv/libtiles.so)"
    reject: ["node: /lib64/libc.so.6: version `GLIBC_2.27' not found (required by node)"]

- define: link-built-for
  value:
    - when: {section.console: {regex: '(?|\(have \(?''?(?<built>[\w,]+?)''?\)?, need|[Cc]an''t load (?<built>[\w -]+?) \.(?:so|dll) on)'}}
      value: '{built}'
    - {when: {section.console: {regex: 'ELFCLASS(?<bits>32|64)'}}, value: '{bits}-bit'}

- define: link-needed-for
  value:
    - when: {section.console: {regex: '(?|, need \(?''?(?<needed>arm64|\w+)|\.(?:so|dll) on an? (?<needed>[\w -]+) platform)'}}
      value: '{needed}'
    - {key: '{link-built-for}', map: {32-bit: 64-bit, 64-bit: 32-bit}}

- define: link-met-linker-script
  when: {section.console: {regex: '/lib(?:c|m|pthread)\.so: invalid ELF header'}}

- id: library-met-linker-script
  category: missing-library
  level: exact
  when: {link-failed: true, link-met-linker-script: true}
  title: '{link-file|"Native code"} asked for a C library by a name that glibc keeps for a linker script'
  culprit: '{link-file}'
  explanation: With glibc, libc.so and libm.so are text files. Builds for musl, Android and some BSDs ask for those names.
  remedies:
    - {kind: fix, text: "Use the library's build for Linux with glibc. If your own code names the C library, write libc.so.6 or libm.so.6."}
  examples:
    match: ['java.lang.UnsatisfiedLinkError: /tmp/libledger.so: /usr/lib/x86_64-linux-gnu/libc.so: invalid ELF header']
    reject: ['java.lang.UnsatisfiedLinkError: /tmp/libledger.so: /tmp/libledger.so: invalid ELF header']

# A library for another processor has a valid header. The JVM's "Possible cause" is then only a guess.
- define: link-not-elf
  when: {section.console: {contains: invalid ELF header}}

- id: library-wrong-architecture
  category: missing-library
  level: exact
  confidence: high
  when:
    link-failed: true
    section.console:
      regex: 'incompatible architecture|no matching architecture|wrong architecture|missing compatible architecture|wrong ELF class|invalid ELF|Possible cause: |Can''t load .* on an? .* platform|not a valid Win32|Exec format error'
    not: {link-met-linker-script: true}
  title:
    - {when: {link-not-elf: true}, value: '{link-file|"A native library"} is damaged, or is built for another operating system'}
    - '{link-file|"A native library"} is built for {link-built-for}, and the JVM needs {link-needed-for}'
    - '{link-file|"A native library"} is built for another architecture than the JVM'
  culprit: '{link-file}'
  explanation: A library must match the JVM's processor, width and operating system, whatever the machine could run.
  remedies:
    - use: product-builds
    - kind: fix
      text:
        - when: {link-not-elf: true}
          value: >-
            Use the library's build for Linux and this architecture. If this should be it, see what `file` calls it: Maven's resource
            filtering, a Git LFS pointer or a failed download leaves such a file.
        - Use a build of the library for {link-needed-for}, or a JDK for {link-built-for}.
        - >-
          Use a build of the library for the JVM's architecture (arm64 or x86_64, 32-bit or 64-bit),
          or a JDK of the library's.
    - kind: fix
      when: {section.console: {contains: not a valid Win32}}
      text: If it fits the JVM, a DLL that it needs does not. Put the folder with the right build of that first on PATH.
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: /tmp/jna12.tmp: dlopen(/tmp/jna12.tmp, 1): no suitable image found.  Did find:
            /tmp/jna12.tmp: no matching architecture in universal wrapper
      - "java.lang.UnsatisfiedLinkError: /tmp/libx.so: /tmp/libx.so: cannot open shared object file: No such file or directory (Possible cause: can't load AMD 64 .so on a AARCH64 platform)"
      - "java.lang.UnsatisfiedLinkError:\nlib/libx.so: wrong ELF\nclass: ELFCLASS64 (Possible cause: architecture word width mismatch)"
    reject: ['java.lang.UnsatisfiedLinkError: /tmp/libx.so: liby.so: cannot open shared object file: No such file or directory']

# Newer releases of glibc leave out the error that would tell a refusal from a lack of address space.
- define: link-unmapped-in-place
  when:
    section.console: {regex: '(?:^| )(?<path>[^ :]+): failed to map segment from shared object(?!: )'}
    path: {regex: '^(?:[^/]+$|/(?:usr/)?lib(?:64)?/)|/libj(?:vm|ava|li)\.so$'}

- id: library-on-noexec-mount
  category: missing-library
  level: exact
  confidence: [{when: {link-unmapped-in-place: true}, value: medium}, high]
  when:
    link-failed: true
    section.console: {regex: '(?<file>[^ :]+): failed to map segment from shared object(?!: Cannot allocate)'}
  title:
    - {when: {link-unmapped-in-place: true}, value: 'The loader could not map {file:file}: address space ran out, or no code may run in its folder'}
    - '{file:file} lies in a folder where no code may run'
  culprit: '{file:file}'
  group: noexec
  explanation:
    - {when: {link-unmapped-in-place: true}, value: The loader does not say which.}
    - The library was unpacked to {file:folder|"a folder"}, which is mounted noexec or barred by SELinux.
  remedies:
    - kind: fix
      when: {link-unmapped-in-place: true}
      text: Raise or remove ulimit -v, or the batch job's limit on virtual memory. With no such limit, look for a denial by SELinux.
    - kind: fix
      when: {link-unmapped-in-place: false}
      text: >-
        Unpack it in a folder that allows execution. Some libraries have a property of their own,
        such as jna.tmpdir or org.sqlite.tmpdir.
      flags: [-Djava.io.tmpdir=FOLDER]
      complete: false
    - kind: workaround
      text: Mount that file system without noexec, if your security policy allows.
  examples:
    match: ['java.lang.UnsatisfiedLinkError: /tmp/libz1.so: /tmp/libz1.so: failed to map segment from shared object']
    reject: ['java.lang.UnsatisfiedLinkError: /tmp/libz1.so: /tmp/libz1.so: failed to map segment from shared object: Cannot allocate memory']

- define: link-built-for-macos
  when:
    any:
      - section.context: {regex: 'which was built for Mac OS X (?<release>\d+\.\d+)'}
      - section.console: {regex: 'which was built for Mac OS X (?<release>\d+\.\d+)'}
  value: '{release}'

- define: link-lacks-system-symbol
  when:
    any:
      - link-built-for-macos: {exists: true}
      - section.context: {regex: 'Expected in: +(?:<\S+> )?/(?:System|usr/lib)/'}
      - section.console: {regex: 'Expected in: +(?:<\S+> )?/(?:System|usr/lib)/'}

- define: link-fonts-mixed
  when: {section.console: {regex: 'undefined symbol: (?:FT_|hb_|Fc[A-Z])|Error relocating \S+ (?:FT_|hb_|Fc[A-Z])'}}

- id: library-symbol-undefined
  category: missing-library
  confidence: high
  when:
    link-failed: true
    section.console:
      regex: '(?|[Uu]ndefined symbol:? "?(?<name>[\w$.@]+)|symbol (?<name>\w+): referenced symbol not found|Error relocating \S+ (?<name>\w+): symbol not found|Symbol not found: \(?(?<name>[\w$]+)|: symbol (?<name>\w+),? version \S+ not defined)'
  title: '{link-file|"A native library"} needs {name}, which no loaded library defines'
  culprit: '{name}[[ in {link-file}]]'
  group: '{name}'
  explanation:
    - when: {name: {glob: JLI_*}}
      value: It is in the launcher's libjli, which was not found or is another JDK's.
    - when: {section.console: {contains: Error relocating}, link-fonts-mixed: false}
      value: The library was probably built for glibc, and this system has musl, as Alpine does.
    - {when: {link-lacks-system-symbol: true}, value: 'It was built for another release of macOS, usually a newer one.'}
    - when: {messages: link-symbol-lookup}
      value: The loader looked for it at its first call, and ended the process with status 127 and no hs_err file.
    - It was built against another version of a dependency, or was not linked with it.
  remedies:
    - {when: {section.console: {contains: Error relocating}, link-fonts-mixed: false, not: {name: {glob: JLI_*}}}, use: link-musl}
    - kind: fix
      text:
        - when: {section.console: {regex: '/snap/.*GLIBC_PRIVATE'}}
          value: >-
            The JVM was started from a snap, such as VS Code's, and loaded that snap's C library. Unset GTK_PATH,
            or start it from another terminal.
        - when: {section.console: {contains: GLIBC_PRIVATE}}
          value: Parts of two glibc releases are mixed. Take the folder with the other C library off LD_LIBRARY_PATH and LD_PRELOAD.
        - when: {name: {glob: [__asan_*, __ubsan_*, __tsan_*]}}
          value: >-
            The library is built with a sanitizer and java is not. Put the sanitizer's runtime, such
            as libasan.so, in LD_PRELOAD, and set ASAN_OPTIONS=handle_segv=0:detect_leaks=0.
        - when: {name: {glob: [JNI_CreateJavaVM, JNI_GetCreatedJavaVMs, JNI_GetDefaultJavaVMInitArgs]}}
          value: Link it with the JDK's libjvm (-ljvm, after the object files), and put the JDK's lib/server on its run path.
        - when: {name: {glob: JLI_*}, section.console: {contains: Error relocating}}
          value: Put the JDK's folder that holds libjli.so in LD_LIBRARY_PATH, or in /etc/ld-musl-ARCH.path.
        - when: {name: {glob: [JVM_*, JLI_*, JNU_*]}}
          value: >-
            Libraries of two JDK builds are mixed. Reinstall the JDK, take other JDKs off LD_LIBRARY_PATH, and
            use an alternative JVM (-XXaltjvm) only with the update that it was built for.
        - when: {link-lacks-system-symbol: true, not: {name: {contains: chkstk_darwin}}}
          value: Update macOS[[ to {link-built-for-macos} or later]], or use an older release of {link-file|"the library"}, built for this one.
        - when: {link-fonts-mixed: true}
          value: >-
            FreeType, HarfBuzz and fontconfig come from different places, and one is absent or too old. Install or update them together, from
            one source of packages, and take bundled copies, such as the JDK's libfreetype, off the library path.
        - when: {link-of-the-jdk: true}
          value: >-
            This is the JDK's own library. Reinstall or update the JDK, take other JDKs off LD_LIBRARY_PATH, and
            use a build for this system's release.
        - when: {name: {glob: [cblas_*, LAPACKE_*]}}
          value: Install OpenBLAS and make it the system's BLAS; the present one lacks the C interface.
        - when: {name: {glob: [__gxx_personality*, __cxa_*, _ZTVN10__cxxabi*]}}
          value: Link the library with libstdc++, by linking with g++ or adding -lstdc++.
        - when: {name: {regex: '^_Z.*(?:__cxx11|B5cxx11)'}}
          value: >-
            Use the version of the dependency that the library was built against, and build both with the same
            _GLIBCXX_USE_CXX11_ABI. If the name is libstdc++'s own, update that.
        - when: {name: {contains: chkstk_darwin}}
          value: Update macOS, or use a build for older ones; netty-tcnative has one from 2.0.29.
        - Install the version of the dependency that the library was built against, or link it with the library that defines {name}.
    - kind: workaround
      when:
        section.console: {contains: undefined symbol}
        not: [{section.console: {contains: GLIBC_PRIVATE}}, {name: {glob: [JVM_*, JLI_*, JNU_*, __?san_*, __ubsan_*]}}]
      text: Name the library that defines {name} in LD_PRELOAD.
  examples:
    match:
      - '/jdk/bin/java: symbol lookup error: /srv/libcodec.so: undefined symbol: zq_reset'
      - 'java.lang.UnsatisfiedLinkError: /tmp/libtc.so: Error relocating /tmp/libtc.so: __strdup: symbol not found'
    reject: ['ld.lld: error: undefined symbol: zq_reset']

- id: sanitizer-not-preloaded
  category: missing-library
  confidence: high
  when: {messages: link-sanitizer}
  title: A library built with AddressSanitizer was loaded into a program without it
  culprit: libasan
  explanation: ASan's runtime must be the first library in the process.
  remedies:
    - kind: fix
      text: Put libasan.so in LD_PRELOAD (gcc -print-file-name=libasan.so finds it), and leave SIGSEGV to the JVM.
      env: {ASAN_OPTIONS: 'handle_segv=0:detect_leaks=0'}
      complete: false
  examples:
    match: ['==71==ASan runtime does not come first in initial library list; you should either link runtime to your application or manually preload it with LD_PRELOAD.']
    reject: ['note: ASan runtime does not come first unless preloaded']

# Newer JDKs blame the caller's frame for a jump to nowhere, so the tiny pc is the only sign.
- id: musl-unresolved-call
  category: missing-library
  level: exact
  confidence:
    - {when: {any: [{frame.symbol: init_have_lse_atomics}, {hs_alpine: true}]}, value: high}
    - medium
  when:
    format: hotspot
    frame: {type: C, module: {glob: '*.so*'}}
    any:
      - frame.symbol: init_have_lse_atomics
      - pc: {ge: 0x400, lt: 0x400000}
        not: [{arch: [x86, arm]}, {frame.origin: [os, jdk]}]
        any:
          - hs_alpine: true
          - {host.os: {exists: false}, libraries.count: 0, hs_looks_like_glibc: false}
  title:
    - when: {frame.symbol: init_have_lse_atomics}
      value: '{frame.module} was built for glibc, and called __getauxval, which musl (Alpine) lacks'
    - '{frame.module} called an unresolved function, as a library built for glibc does on musl (Alpine)'
  culprit: '{frame.module}'
  group: '{frame.product|frame.module}'
  explanation: >-
    musl's loader leaves a function that only glibc has unresolved, so a call to it jumps to a tiny
    address[[, here {pc}]].
  evidence: [pc]
  remedies:
    - use: link-musl
    - product: '{frame.product}'
  references:
    - {url: 'https://github.com/netty/netty-tcnative/issues/789', when: {frame.symbol: init_have_lse_atomics}}
    - {url: 'https://github.com/grpc/grpc-java/issues/10930', when: {frame.module: {contains: grpc}}}
  examples:
    match:
      - |
        #  SIGSEGV (0xb) at pc=0x00000000000226a0, pid=1, tid=7
        # Problematic frame:
        # C  [libtls.so+0x2330c]  init_have_lse_atomics+0xc
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000021000, pid=1, tid=7
        # Problematic frame:
        # C  [libtls.so+0x2330c]  tls_JNI_OnLoad+0x7c
    reject:
      - |
        #  SIGSEGV (0xb) at pc=0x0000ffff8002330c, pid=1, tid=7
        # Problematic frame:
        # C  [libtls.so+0x2330c]  __aarch64_ldadd4_acq_rel+0xc
      - |
        #  SIGSEGV (0xb) at pc=0x0000000000000000, pid=1, tid=7
        # Problematic frame:
        # C  [libtls.so+0x2330c]  tls_JNI_OnLoad+0x7c

- id: old-visual-cpp-runtime
  category: missing-library
  level: exact
  confidence: medium
  when:
    signal: EXCEPTION_ACCESS_VIOLATION
    frame.module: {glob: msvcp140.dll}
    not:
      - siginfo.address: {ge: 0x1000}
      - libraries: {glob: '*\system32\msvcp140.dll'}
  title: 'The JDK''s {frame.module} is probably too old for {library.module|"a JNI library"}'
  culprit: '{frame.module}'
  explanation: >-
    Java loads the Visual C++ runtime in its own bin folder first. A library built since mid-2024
    needs version 14.40 or later, and with an older one faults on its first std::mutex.
  remedies:
    - kind: fix
      text: Update the JDK to one whose bin folder has msvcp140.dll 14.40 or later.
    - kind: workaround
      text: >-
        Install the latest Visual C++ Redistributable and move msvcp140.dll out of the JDK's bin
        folder, or link the library's runtime statically.
  references:
    - url: https://github.com/adoptium/temurin-build/issues/3887
  examples:
    match:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007ffcc86232a8, pid=21572, tid=8540
        # Problematic frame:
        # C  [msvcp140.dll+0x132a8]
    reject:
      - |
        #  EXCEPTION_ACCESS_VIOLATION (0xc0000005) at pc=0x00007ffcc86232a8, pid=21572, tid=8540
        # Problematic frame:
        # C  [vcruntime140.dll+0x12a8]

- id: loader-inconsistent
  category: missing-library
  level: exact
  confidence: medium
  when: {messages: link-inconsistent, not: {error.message: {contains: _dl_allocate_tls_init}}}
  title: 'The dynamic loader gave up on a library: {error.message}'
  culprit: ld.so
  group: '{error.message}'
  explanation: >-
    A check inside glibc's loader failed and it ended the process. Usually a native library was built
    against another JDK or glibc than the one it met, or its file is damaged.
  remedies:
    - kind: fix
      when: {error.message: {contains: 'check_match: Assertion `version->filename'}}
      text: >-
        A library wants a versioned symbol from one that has no versions, as LWJGL 2 does from libjawt in
        some builds of Java 11. Move to LWJGL 3, or run on Java 8 or another vendor's JDK.
    - kind: fix
      text: Run the JDK release that the program's native libraries were built for, or update them.
    - kind: investigate
      text: Have the loader print the libraries as it loads them; the last is the suspect.
      env: {LD_DEBUG: libs}
  examples:
    match: ["Inconsistency detected by ld.so: dl-lookup.c: 111: check_match: Assertion `version->filename == NULL' failed!"]
    reject: ['[1234] libc: Inconsistency detected by ld.so: dl-lookup.c: 111']

- id: loader-thread-race
  category: platform
  level: exact
  confidence: high
  when: {messages: link-inconsistent, error.message: {contains: _dl_allocate_tls_init}}
  title: glibc's loader failed because a thread started while a library was being loaded
  culprit: glibc (ld.so)
  group: loader race
  explanation: This is a race in glibc between dlopen and pthread_create. Neither the JVM nor the library is at fault.
  remedies:
    - {kind: fix, text: 'Update glibc to 2.34 or later, or use a base image that has it.'}
    - {kind: workaround, text: 'Load native libraries at start-up, before the program starts its threads.'}
  references:
    - url: https://sourceware.org/bugzilla/show_bug.cgi?id=19329
  examples:
    match: ["Inconsistency detected by ld.so: dl-tls.c: 493: _dl_allocate_tls_init: Assertion `listp != NULL' failed!"]
    reject: ["Inconsistency detected by ld.so: dl-version.c: 205: _dl_check_map_versions: Assertion `needed != NULL' failed!"]
