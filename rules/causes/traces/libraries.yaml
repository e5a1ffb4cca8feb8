# Native libraries that say in one line why they cannot go on.

- id: jna-invalid-access
  category: native-library
  confidence: high
  when: {format: console, messages: jna-fault}
  title: A native function called through JNA touched invalid memory[[, under {application}]]
  culprit: ['{caller.symbol} ({caller.product})', '{application|"JNA"}']
  explanation: >-
    JNA caught the fault and threw an Error, but the library may be left damaged. Either the Java
    mapping does not match the C declaration, or the library was given a handle that was null, freed or in use.
  remedies:
    - product: '{caller.product}'
    - {kind: fix, text: '{caller.advice}'}
    - kind: fix
      when: {caller.product: {exists: false}, section.context: {contains: [traineddata, TESSDATA_PREFIX]}}
      text: Point setDatapath or TESSDATA_PREFIX at the folder with the language's traineddata, made for this version of Tesseract.
    - kind: fix
      text: >-
        Compare the mapping with the C header: argument sizes, structure fields, pointer or value, and
        the calling convention. Keep each Memory and Callback reachable while native code holds it.
    - kind: fix
      text: >-
        If the mapping is not yours, use the version of the native library that it was written for. Check that the library's
        set-up succeeded, and that no handle is used after its release or on two threads.
  examples:
    match: ["java.lang.Error: Invalid memory access\n\tat com.sun.jna.Native.invokeInt(Native Method)"]
    reject: ['java.lang.Error: Invalid memory access mode']

- id: openblas-out-of-buffers
  category: native-library
  level: exact
  confidence: medium
  when: {messages: openblas-gave-up}
  title: OpenBLAS was called from more threads than it was built for
  culprit: OpenBLAS
  explanation: It has a fixed number of work buffers, shared by its own threads and those that call it.
  remedies:
    - kind: workaround
      text: Keep OpenBLAS to one thread for each call. Large operations get slower.
      env: {OPENBLAS_NUM_THREADS: '1', OMP_NUM_THREADS: '1'}
    - {kind: fix, text: 'Call it from fewer threads at once, or build it with a larger NUM_THREADS.'}
  examples:
    match: ['OpenBLAS : Program is Terminated. Because you tried to allocate too many memory regions.']
    reject: ['OpenBLAS Warning : Detect OpenMP Loop and this application may hang.']

- id: native-threads-refused
  category: resource-limit
  confidence: medium
  when: {messages: native-threads-refused}
  title: 'A numerical library could not start its threads: {error.message}'
  group: native threads
  explanation: It starts one for each processor of the machine, and met a limit on processes or on memory.
  remedies:
    - kind: workaround
      text: Keep it to one thread. Large operations get slower.
      env: {OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1'}
    - {kind: fix, text: "Raise ulimit -u, ulimit -v or the container's limit on processes."}
  examples:
    match: ['libgomp: Thread creation failed: Resource temporarily unavailable']
    reject: ['libgomp: Invalid value for environment variable OMP_NUM_THREADS']

- id: image-function-unimplemented
  category: missing-library
  confidence: high
  when: {messages: image-function-unimplemented, error.message: {regex: '^(?<function>JVM_\w+)'}}
  title: This GraalVM native image has no {function}
  culprit: '{function}'
  explanation: The JDK's native code called a function of the JVM for which the image has only a stub.
  remedies:
    - {kind: fix, text: Build the image again with the latest GraalVM.}
    - {kind: workaround, text: 'Avoid the feature of the JDK that needs it, or run the program on a JVM.'}
  examples:
    match: ['Fatal error reported via JNI: JVM_FindSignal called:  Unimplemented', 'JVM_GC called:  Unimplemented']
    reject: ['Fatal error reported via JNI: no such class']

- define: library-lacked-something
  when: {any: [{abort-lack: {exists: true}}, {error.message: {contains: [Dear ImGui, privacy-sensitive, Qt platform, reported via JNI, libgcc_s, Fortran runtime]}}]}

- id: library-gave-up
  category: native-library
  level: general
  confidence: medium
  when: {kind: library-error, messages: library-gave-up}
  title: [{when: {messages: chromium-stopped}, value: 'Chromium gave up: {error.message}'}, 'Native code gave up: {error.message}']
  group: '{error.message}'
  explanation:
    - when: {error.message: {glob: The futex*}}
      value: The C library aborts on a mutex or condition variable that was freed, misaligned or overwritten.
    - The message is a native library's own. It ends the process and leaves no hs_err file.
  remedies:
    - kind: fix
      text:
        - {when: {messages: chromium-stopped}, value: 'Update the embedded Chromium (JCEF or JxBrowser), or the program that ships it.'}
        - {when: {library-lacked-something: false}, value: Update the native libraries that the program loads.}
    - kind: investigate
      when: {library-lacked-something: false, not: {messages: chromium-stopped}}
      text: To learn the caller, allow core dumps (ulimit -c unlimited) and give jcoroner gdb's backtrace.
  examples:
    match: [The futex facility returned an unexpected error code., 'LLVM ERROR: Cannot select intrinsic',
            'Fatal error reported via JNI: no such class']
    reject: ['the test prints LLVM ERROR: Cannot select intrinsic']
