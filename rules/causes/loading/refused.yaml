# Native code that is present and fits, but that the system refuses to run.

- id: library-signature-refused
  category: missing-library
  level: exact
  confidence: high
  when:
    link-failed: true
    section.console: {regex: 'code signature (?:in |invalid)|disallowed by system policy'}
  title: macOS refused {link-file|"a native library"} because of its code signature
  culprit: '{link-file}'
  explanation: The library is unsigned, was changed after signing, or is signed by another team than the program.
  remedies:
    - kind: fix
      when: {section.console: {contains: disallowed by system policy}}
      text: Gatekeeper blocks a download that is not notarised. If you trust it, take it out of quarantine.
      command: xattr -dr com.apple.quarantine FOLDER
    - kind: fix
      text: >-
        Sign the library (codesign) with the program's identity, or give the program the entitlement
        com.apple.security.cs.disable-library-validation.
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: /tmp/libio.dylib: dlopen(/tmp/libio.dylib, 1): no suitable image found.  Did find:
            /tmp/libio.dylib: code signature invalid for '/tmp/libio.dylib'
      - "dlopen(/jdk/lib/libjli.dylib, 0x000A): tried: '/jdk/lib/libjli.dylib' (not valid for use in process: library load disallowed by system policy)"
    reject: ['java.lang.UnsatisfiedLinkError: /tmp/libio.dylib: dlopen(/tmp/libio.dylib, 1): image not found']

- id: library-static-tls
  category: missing-library
  level: exact
  confidence: high
  when:
    link-failed: true
    section.console: {regex: '(?<file>[^ :]+): cannot allocate memory in static TLS block'}
  title: '{file:file} needs static thread-local storage, and was loaded too late to get it'
  culprit: '{file:file}'
  explanation: The loader sets this storage aside as a process starts, with little to spare. Memory is not short.
  remedies:
    - {kind: fix, text: 'Name {file:file} in LD_PRELOAD, so that it loads at the start.'}
    - {kind: fix, text: 'Build it without -ftls-model=initial-exec.'}
  examples:
    match: ['java.lang.UnsatisfiedLinkError: /tmp/libdb.so: /lib/liballoc.so.2: cannot allocate memory in static TLS block']
    reject: ['java.lang.UnsatisfiedLinkError: /tmp/libdb.so: cannot create shared object descriptor: Cannot allocate memory']

- id: library-executable-stack
  category: missing-library
  level: exact
  confidence: high
  when:
    link-failed: true
    section.console: {regex: '(?<file>[^ :]+): cannot enable executable stack'}
  title: The loader refused {file:file}, which asks for an executable stack
  culprit: '{file:file}'
  explanation: The file is there. SELinux, newer C libraries and some emulators do not allow such a stack.
  remedies:
    - kind: fix
      text:
        - when: {file: {regex: '/lib(?:j9\w+|jvm)\.so$'}, section.console: {contains: 'requires: Permission denied'}}
          value: >-
            This library is the JVM's own, so update the JDK, or go back to the last one that worked. Or allow execstack in the
            host's SELinux policy, which also binds containers.
        - when: {file: {regex: '/lib(?:j9\w+|jvm)\.so$'}}
          value: >-
            This library is the JVM's own, so update the JDK. Under an emulator such as Rosetta, use an
            image for the host's processor.
        - Update the library, or link it with -z noexecstack.
    - {kind: workaround, text: 'Clear the request, with execstack -c on {file:file}.'}
  examples:
    match:
      - 'java.lang.UnsatisfiedLinkError: /srv/libold.so: /srv/libold.so: cannot enable executable stack as shared object requires: Invalid argument'
      - 'libjvm.so preloadLibrary(/jdk/libj9vm29.so): /jdk/libj9vm29.so: cannot enable executable stack as shared object requires: Invalid argument'
    reject: ['java.lang.UnsatisfiedLinkError: /srv/libold.so: /srv/libold.so: invalid ELF header']

- id: libffi-no-executable-memory
  category: missing-library
  level: exact
  confidence: medium
  when:
    any:
      - frame.symbol: ffi_prep_closure_loc
      - {link-failed: true, error.message: {contains: Failed to allocate closure}}
  title: 'libffi[[ in {frame.module}]] found nowhere to map executable memory'
  culprit: '{frame.module|"jna"} (libffi)'
  group: libffi
  explanation: >-
    JNA's libffi needs pages that it can both write and run. Where SELinux forbids them it tries
    temporary folders and the home folder, and each was absent or mounted noexec.
  remedies:
    - kind: fix
      text: >-
        Point LIBFFI_TMPDIR and jna.tmpdir at a writable folder that allows execution. Old releases
        of JNA ignore that variable; update JNA, or give the user such a home folder.
      flags: [-Djna.tmpdir=FOLDER]
      env: {LIBFFI_TMPDIR: FOLDER}
      complete: false
  references:
    - url: https://github.com/elastic/elasticsearch/pull/80698
  examples:
    match:
      - |
        # Problematic frame:
        # C  [jna4711.tmp+0x122ca]  ffi_prep_closure_loc+0x1a
      - 'java.lang.UnsupportedOperationException: Failed to allocate closure'
    reject:
      - |
        # Problematic frame:
        # C  [jna4711.tmp+0x122ca]  ffi_call_unix64+0x1a

- id: openmp-loaded-twice
  category: missing-library
  confidence: high
  when:
    messages: link-openmp-twice
    error.message: {regex: 'Initializing (?<second>[^ ,]+), but found (?<first>\S+)'}
  title: Two OpenMP runtimes were loaded, {first} and {second}
  culprit: '{second}'
  explanation: Two native libraries each bring their own, and the second ends the process.
  remedies:
    - {kind: fix, text: Use builds of the native libraries that share one OpenMP runtime.}
    - kind: workaround
      text: Let both run. OpenMP warns that this may crash or give wrong results.
      env: {KMP_DUPLICATE_LIB_OK: 'TRUE'}
      complete: false
  examples:
    match: ['OMP: Error #15: Initializing libiomp5.dylib, but found libomp.dylib already initialized.']
    reject: ['OMP: Info #276: omp_set_nested routine deprecated']

- id: spawn-helper-failed
  category: missing-library
  level: exact
  when: {messages: link-spawn-helper}
  title: The JVM could not run its jspawnhelper, and so cannot start processes
  culprit: jspawnhelper
  explanation: >-
    Each child is started through this program of the JDK. Either the JDK was updated under the running JVM, or the
    file may not be executed.
  remedies:
    - {kind: fix, text: 'If the JDK was updated, restart the JVM. If not, make lib/jspawnhelper executable.'}
  examples:
    match: ['java.io.IOException: Cannot run program "ls": error=0, Failed to exec spawn helper: pid: 72, exit value: 1']
    reject: ['java.io.IOException: Cannot run program "ls": error=2, No such file or directory']

- id: dyld-stopped-launch
  category: missing-library
  level: exact
  when: {error.message: {regex: '^(?:Namespace )?DYLD, (?:Code \d+|\[0x\w+\]) (?<lack>Library|Symbol) missing'}}
  title:
    - when: {section.context: {regex: '^\s*(?:Library not loaded|Symbol not found): (?<name>\S+)'}}
      value: macOS stopped the process, as its loader could not find {name:file}
    - 'macOS stopped the process in its loader: {lack} missing'
  culprit: '{name:file|"dyld"}'
  explanation: The lines under the termination reason name what is absent, and the file that needs it.
  remedies:
    - kind: fix
      text: >-
        Reinstall the program or its JDK, in a build for this release of macOS, and run java from the whole JDK and
        not from a copy.
  examples:
    match:
      - |
        Exception Type:        EXC_CRASH (SIGABRT)
        Termination Reason:    Namespace DYLD, Code 1 Library missing
        Library not loaded: @rpath/libjli.dylib
    reject:
      - |
        Exception Type:        EXC_CRASH (SIGABRT)
        Termination Reason:    Namespace CODESIGNING, Code 2 Invalid Page

- id: unversioned-libcrypto
  category: missing-library
  level: exact
  confidence: high
  when: {messages: link-unversioned-libcrypto}
  title: macOS aborted the process for loading the system's libcrypto.dylib
  culprit: libcrypto.dylib
  explanation: That file is a stub, which aborts whoever loads it. Native code asked for OpenSSL without a version, and found no other.
  evidence: [messages]
  remedies:
    - kind: fix
      text: >-
        Install OpenSSL, and name its lib folder in DYLD_LIBRARY_PATH (for JNA, jna.library.path). Set that variable right at the java
        command, as macOS drops it when it starts one of its own shells.
    - {kind: fix, text: 'Update what loads OpenSSL, such as Commons Crypto, Hadoop''s native library or an OpenJ9 JDK, or turn off its use of it.'}
  references:
    - url: https://github.com/apache/commons-crypto/pull/282
  examples:
    match: ['WARNING: /opt/jdk/bin/java is loading libcrypto in an unsafe way']
    reject: ['WARNING: /usr/local/bin/python3 is loading libcrypto in an unsafe way']
