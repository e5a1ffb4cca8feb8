# GraalVM native image. Most options are fixed when the image is built, so no remedy is a JVM flag.

- define: image-culprit
  value: ['{caller.symbol}[[ ({caller.product})]]', '{suspect.symbol}']

- define: image-reason
  value:
    - '{error.message}'
    - {when: {section.context: {regex: '^Fatal error: (?<reason>.+)'}}, value: '{reason}'}

# AWT's "Could not allocate library name" is of this kind too: it only follows a look-up that failed.
- define: image-jni-stop
  when: {error.message: {contains: Fatal error reported via JNI}}
  value: >-
    Native code in this native image most likely missed a class or method that is not registered for JNI. Record the metadata on a
    JVM with -agentlib:native-image-agent, using the feature that failed, and build again.

- advice: image-narrow-down
  remedies:
    - {kind: fix, text: Build the image again with the latest GraalVM.}
    - {kind: investigate, text: 'Run the same code on a JVM. If it fails there too, the fault is in the program or a library.'}

- id: native-image-fault
  only: native-image
  category: vm-runtime
  level: fallback
  confidence: low
  when: {}
  title:
    - {when: {kind: image-fault}, value: 'A GraalVM native image crashed with {signal|"a segmentation fault"}[[ in {image-culprit}]]'}
    - 'A GraalVM native image failed[[ in {image-culprit}]][[: {image-reason}]]'
  culprit: '{image-culprit|"GraalVM native image"}'
  explanation: This program has no JVM. Java code can fault in it through Unsafe or native calls, or because it was compiled wrongly.
  evidence: [error.message, signal, suspect]
  remedies:
    - {kind: fix, text: '{image-jni-stop}'}
    - kind: fix
      when: {kind: image-fault, frames: {exists: false}, java_frames: {exists: false}}
      text: >-
        If the program uses JNI, as AWT and JavaFX do, record its metadata on a JVM with
        -agentlib:native-image-agent and build again. Native code gets null for a class that is not registered.
    - use: image-narrow-down
    - kind: investigate
      when: {kind: image-fault, java_frames: {exists: false}}
      text: Build with -g, and run the program with -XX:-InstallSegfaultHandler to get a core dump for a debugger.
  examples:
    match:
      - '[ [ SubstrateSegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]'
      - |
        Fatal error: should not reach here

        Printing instructions (ip=0x000055d0c0a01234):
    reject: ['Use -R:-InstallSegfaultHandler to do without SubstrateSegfaultHandler.']

- id: image-wrote-frozen-object
  only: native-image
  category: unsafe-access
  level: exact
  confidence: high
  when: {kind: image-fault, siginfo.address: {ge: '{image.read_only}', lt: '{image.writable}'}}
  title: '{image-culprit|"Code"} wrote through Unsafe to an object that the image made read-only'
  culprit: '{image-culprit|"Unsafe"}'
  explanation: The builder saw no write to this object, so it lies in the read-only part of the image heap. Only Unsafe or native code can write there.
  remedies:
    - {kind: fix, text: 'Update {caller.product|"the library"} to a release that supports native image, or switch off its use of Unsafe.'}
    - {kind: fix, text: 'If the object is the program''s own, build with --initialize-at-run-time for the class that creates it.'}
  examples:
    match:
      - |
        [ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]
        siginfo: si_signo: 11, si_code: 2, si_addr: 0x0000000000a01000
        ReadOnly: 0x0000000000a00000 - 0x0000000000b00000
        Writable: 0x0000000000b00000 - 0x0000000000c00000
    reject:
      - |
        [ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]
        siginfo: si_signo: 11, si_code: 1, si_addr: 0x0000000000000008
        ReadOnly: 0x0000000000a00000 - 0x0000000000b00000
        Writable: 0x0000000000b00000 - 0x0000000000c00000

- id: image-unsafe-access
  only: native-image
  category: unsafe-access
  confidence: medium
  when: {kind: image-fault, frames: {within: 3, symbol: {regex: '\.Unsafe\w*\.|JavaMemoryUtil\.|UnmanagedMemoryUtil\.'}}, not: {image-in-collector: true}}
  title: '{image-culprit|"Code"} used a bad address through Unsafe in a native image'
  culprit: '{image-culprit}'
  explanation: A class that is initialised at build time keeps the field offsets and addresses of the builder's JVM, which are wrong in the image.
  evidence: [signal, frame, caller]
  remedies:
    - kind: fix
      text: 'Build with --initialize-at-run-time={caller.class|"CLASS"}, and likewise for any class that holds its offsets.'
    - {kind: fix, text: 'Update {caller.product|"the library"}, or switch off its use of Unsafe.'}
  examples:
    match:
      - |
        [ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]
        i  SP 0x00007ffc5d0c1230 IP 0x000055d0c0a01234 size=48    jdk.internal.misc.Unsafe.getLong(Unsafe.java:300)
        A  SP 0x00007ffc5d0c1230 IP 0x000055d0c0a01234 size=48    com.example.Ring.poll(Ring.java:40)
    reject: ['[ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]']

- define: image-in-collector
  when: {frames: {within: 8, symbol: {glob: 'com.oracle.svm.core.genscavenge.*'}}}

- id: image-collector-crash
  only: native-image
  category: gc
  confidence: medium
  when: {kind: [image-fault, internal-error, crash], image-in-collector: true}
  title: The collector of a native image met a bad reference[[ in {suspect.symbol}]]
  culprit: '{suspect.symbol}'
  explanation: The heap was damaged earlier, by Unsafe, native code or a bug in GraalVM. The thread that started the collection is a bystander.
  evidence: [signal, suspect]
  remedies:
    - {kind: fix, text: Build the image again with the latest GraalVM.}
    - {kind: investigate, text: 'Switch off the use of Unsafe in libraries, and build with -H:+VerifyHeap to fail nearer the damage.'}
  examples:
    match:
      - |
        [ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]
        A  SP 0x00007ffc5d0c1230 IP 0x000055d0c0a01234 size=48    com.oracle.svm.core.genscavenge.Space.promoteObject(Space.java:40)
    reject: ['[ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]']

- id: image-native-call
  only: native-image
  category: native-library
  level: general
  confidence: medium
  when: {kind: image-fault, trace.details: {exists: true}, java_frames: {exists: true}}
  title: 'Native code crashed in a native image[[, under {entry.symbol}]]'
  culprit: '{image-culprit}'
  explanation: The failing instruction is not in compiled Java code. The stack shows the Java method that called out.
  evidence: [signal, trace.details, entry]
  remedies:
    - kind: fix
      text: >-
        Register every class, method and field that the library looks up through JNI; a missing one gives it a null.
        The tracing agent (-agentlib:native-image-agent, on a JVM) collects them.
    - use: image-narrow-down
  examples:
    match:
      - |
        [ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]
        Stacktrace for the failing thread 0x00007f3cc044c280:
          SP 0x00007ffc5d0c1200 IP 0x00007f3cc0001234  IP is not within Java code. Trying frame anchor of last Java frame instead.
          SP 0x00007ffc5d0c1230 IP 0x000055d0c0a01234  [image code] com.example.Tiles.at(Tiles.java)
    reject: ['[ [ SegfaultHandler caught a segfault in thread 0x00007f3cc044c280 ] ]']

- id: image-stack-exhausted
  only: native-image
  category: stack-overflow
  confidence: medium
  when: {messages: image-yellow-zone}
  title: A thread entered a native image with no stack left, or with another thread's handle
  culprit: the calling thread's stack
  explanation: The image checks the stack against the bounds of the IsolateThread or JNIEnv that it is given, and could not even throw an error.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Use each IsolateThread or JNIEnv only on the thread that attached it. Goroutines and async tasks move between threads.'}
    - {kind: fix, text: 'Call the image from a dedicated thread with a larger stack.'}
  examples:
    match: ['Fatal error: StackOverflowError: Enabling the yellow zone of the stack did not make any stack space available.']
    reject: [java.lang.StackOverflowError]

- define: image-code
  when: {messages: image-no-isolate, error.message: {regex: '\(code (?<code>\d+)\)'}}
  value: '{code}'

- id: image-no-address-space
  only: native-image
  category: native-memory
  confidence: [{when: {image-code: '801'}, value: high}, medium]
  when: {image-code: ['3', '8', '9', '801', '802']}
  title:
    - {when: {image-code: ['8', '9']}, value: 'A native image could not map its heap (isolate error {image-code}), for the page size or a limit on address space'}
    - A native image could not get the address space for its heap (isolate error {image-code})
  culprit: [{when: {image-code: ['8', '9']}, value: the page size or the limit on address space}, the limit on address space]
  explanation:
    - when: {image-code: ['8', '9']}
      value: Images of older GraalVM releases fail like this on a kernel with larger pages than the builder's, as many ARM systems have.
    - It reserves address space for the largest heap that it could ever use, often tens of gigabytes, however little it needs.
  evidence: [messages]
  remedies:
    - {kind: fix, when: {image-code: ['8', '9']}, text: "If this kernel's pages are larger than 4 KiB (getconf PAGESIZE), build with -H:PageSize=65536."}
    - {kind: fix, text: 'Lift the limit on virtual memory (ulimit -v, or that of the batch system), or run it on a host that has none.'}
    - {kind: workaround, text: 'Build with a smaller -R:ReservedAddressSpaceSize, such as 2147483648. The heap must fit in it.'}
  references:
    - {when: {image-code: '9'}, url: 'https://github.com/babashka/babashka/issues/1600'}
  examples:
    match: ['Fatal error: Failed to create the main Isolate. (code 801)']
    reject: ['Fatal error: Failed to create the main Isolate. (code 24)']

- id: image-wrong-machine
  only: native-image
  category: platform
  confidence: high
  when: {any: [{messages: image-cpu-features}, {image-code: ['23', '24']}]}
  title:
    - {when: {image-code: '24'}, value: A native image was built for smaller pages than this kernel uses}
    - A native image was built for a newer CPU than this one
  culprit: [{when: {image-code: '24'}, value: the page size}, the processor's features]
  explanation: This is fixed when the image is built, and checked as it starts.
  evidence: [messages]
  remedies:
    - kind: fix
      text:
        - {when: {image-code: '24'}, value: 'Build it with -H:PageSize=65536, which also runs on smaller pages.'}
        - Build it with -march=compatibility. In a virtual machine or emulator, pass the host's processor features on.
  examples:
    match: ['Fatal error: Failed to create the main Isolate. (code 24)',
            'The current machine does not support all of the following CPU features that are required by the image: [CX8, AVX2].']
    reject: ['Fatal error: Failed to create the main Isolate. (code 801)']

- id: image-isolate-refused
  only: native-image
  category: platform
  level: general
  confidence: medium
  when: {messages: image-no-isolate}
  title: 'A native image could not start or enter its isolate (code {image-code})'
  explanation:
    - key: '{image-code}'
      map: {'2': An argument was null., '4': The thread is not attached to the isolate., '5': The isolate is unknown.,
            '6': It could not find its own file., '7': It could not open its own file.,
            '22': It could not parse its arguments., '32': It could not find the bounds of its stack.}
    - The codes are those of CEntryPointErrors in GraalVM.
  evidence: [messages]
  remedies:
    - kind: fix
      text:
        - when: {image-code: ['2', '4', '5']}
          value: Create the isolate first, attach each thread with graal_attach_thread, and pass that thread's own handle.
        - when: {image-code: ['6', '7', '32']}
          value: Mount /proc, and keep the executable readable and in place, and not packed, while it starts.
        - {when: {image-code: '22'}, value: 'Correct the -Xm and -XX: options that it is given.'}
        - Build the image again with the latest GraalVM.
  examples:
    match: ['Fatal error: Failed to enter the specified IsolateThread context. (code 2)']
    reject: ['Fatal error: Failed to create the main Isolate. (code 801)']

- id: image-heap-full
  only: native-image
  category: java-heap
  confidence: high
  when: {messages: [image-heap, image-heap-uncaught]}
  title: The heap of a native image is full
  explanation: Unless it was built or started with a size, its heap may take 80% of the memory that it sees.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Give the executable a larger -Xmx as its own argument, or give its container more memory.'}
    - kind: investigate
      text: If it fills any size, build with --enable-monitoring=heapdump and run it with -XX:+HeapDumpOnOutOfMemoryError.
  examples:
    match: ['Exception in thread "main" java.lang.OutOfMemoryError: Garbage-collected heap size exceeded.']
    reject: ['java.lang.OutOfMemoryError: Java heap space']

# SubstrateVM's AddressRangeCommittedMemoryProvider fails for either reason, and only recent releases say which.
- id: image-heap-cannot-grow
  only: native-image
  category: java-heap
  level: exact
  confidence: [{when: {error.message: {contains: address space is exhausted}}, value: high}, medium]
  when: {messages: image-heap-chunk}
  title: The Java heap of a native image could not grow
  culprit: the image's heap
  explanation:
    - {when: {error.message: {contains: address space is exhausted}}, value: It has filled the addresses that were reserved for it at start.}
    - It has filled the addresses that were reserved for it or its isolate, or the system refused it more memory.
  evidence: [messages]
  remedies:
    - kind: fix
      text:
        - when: {error.message: {contains: UseCompressedReferences}}
          value: If the program needs so large a heap, build it with -H:-UseCompressedReferences.
        - If the heap or the isolate was given a size (-Xmx, -XX:ReservedAddressSpaceSize, or the parameters of graal_create_isolate), raise it.
    - kind: fix
      when: {not: {error.message: {contains: address space is exhausted}}}
      text: If the machine is short of memory, add some, or set -Xmx below what is free, so that the collector runs sooner.
    - kind: investigate
      text: If it fills any size, build with --enable-monitoring=heapdump, and see in a heap dump what holds the memory.
  examples:
    match: ["Fatal error: java.lang.OutOfMemoryError: Could not allocate an aligned heap chunk\nJavaFrameAnchor dump:"]
    reject: ['java.lang.OutOfMemoryError: Garbage-collected heap size exceeded.']

- id: image-lacks-metadata
  only: native-image
  category: missing-library
  confidence: medium
  when: {messages: image-not-registered}
  title: 'The native image lacks something that the program reaches only at run time: {error.message}'
  culprit: '{caller.symbol}'
  explanation: An image holds only what the builder saw in use, or what its reachability metadata lists.
  remedies:
    - kind: fix
      when: {error.message: {regex: '(?i)defining .*class|predefined|define.*class'}}
      text: >-
        An image cannot make classes as it runs. Update the library that generates them to a release for native image, or have it
        generate them at build time.
    - kind: fix
      text: >-
        Add what the message names to the metadata under META-INF/native-image, and build again. Running the
        program on a JVM with -agentlib:native-image-agent=config-output-dir=DIR writes the entries.
  examples:
    match: ['Exception in thread "main" org.graalvm.nativeimage.MissingReflectionRegistrationError: The program tried to reflectively invoke method']
    reject: ['Exception in thread "main" java.lang.NoSuchMethodError: a.B.c()']

# Only the frames show that this is an image, so the format is a JVM's.
- id: image-lookup-failed
  category: missing-library
  level: exact
  when:
    error.message: {regex: 'NoSuch(?:Field|Method)Error|NoClassDefFoundError|ClassNotFoundException'}
    java_frames: {class: {glob: ['com.oracle.svm.*jni.functions.JNIFunctions*', com.oracle.svm.core.hub.*]}, within: 2}
  title: 'A look-up by name failed in a native image: {error.message}'
  culprit: reachability metadata
  explanation: Reflection and JNI see only the classes and members that the image's metadata lists. An image has no class path at run time.
  remedies:
    - kind: fix
      text: >-
        Add it to the reflection or JNI metadata under META-INF/native-image, and build again. Running the program on a JVM with
        -agentlib:native-image-agent=config-output-dir=DIR writes the entries.
  examples:
    match:
      - |
        Exception in thread "main" java.lang.NoSuchFieldError: org.acme.Tile.handle
            at com.oracle.svm.core.jni.functions.JNIFunctions.GetFieldID(JNIFunctions.java:40)
      - |
        Exception in thread "main" java.lang.ClassNotFoundException: org.acme.Tile
            at com.oracle.svm.core.hub.ClassForNameSupport.forName(ClassForNameSupport.java:40)
    reject:
      - |
        Exception in thread "main" java.lang.NoSuchFieldError: handle
            at org.acme.Tile.open(Tile.java:40)

- id: image-not-linked
  only: native-image
  category: missing-library
  level: exact
  when: {messages: image-not-linked}
  title: The system's linker could not link the native image
  culprit: the C toolchain
  explanation: The Java code was compiled. The linker's own output, after its command line, says what it lacked.
  evidence: [messages]
  remedies:
    - kind: fix
      text: >-
        Install the library that the linker cannot find. Most often it is zlib's (zlib1g-dev or zlib-devel); a static image needs
        libz.a, built for the same C library.
    - {kind: fix, text: 'If it reports undefined symbols, use the C toolchain that this GraalVM asks for, and static libraries for the same processor.'}
  examples:
    match: ['> java.lang.RuntimeException: There was an error linking the native image: Linker command exited with 1']
    reject: ['Without zlib it says "There was an error linking the native image: Linker command exited with 1"']

- define: image-initialised-early
  when: {error.message: {regex: 'image heap|initialized at run time'}}

- id: image-builder-failed
  only: native-image
  category: vm-runtime
  confidence: medium
  when: {kind: build-error}
  title: "GraalVM's native-image builder failed: {error.message}"
  culprit: native-image
  explanation:
    - {when: {image-initialised-early: true}, value: 'Nothing ran. A class was initialised while the image was built, and its state cannot be kept.'}
    - Nothing ran. The failure is the builder's own.
  remedies:
    - kind: fix
      when: {image-initialised-early: true}
      text: >-
        Name the class that holds that object in --initialize-at-run-time, or the object's own in --initialize-at-build-time if it is
        safe to keep. --trace-class-initialization and --trace-object-instantiation show what led there.
    - kind: fix
      when: {error.message: {contains: Discovered unresolved}}
      text: Add the dependency that has what the message names, or take its caller's package out of --link-at-build-time.
    - {kind: fix, text: 'Build with the latest GraalVM, in the release that your framework asks for.'}
    - kind: workaround
      when: {error.message: {regex: '(?i)parsing'}}
      text: Keep the method that it was parsing out of reach, by dropping or updating the dependency that the "Parsing context" leads to.
  examples:
    match: ['Caused by: com.oracle.svm.core.util.VMError$HostedError: should not reach here']
    reject: ['Caused by: java.lang.Error: should not reach here']

- id: image-builder-out-of-memory
  only: native-image
  category: native-memory
  confidence: medium
  when: {messages: [image-builder-memory, image-builder-killed]}
  title: GraalVM's native-image builder ran out of memory
  culprit: native-image
  explanation: A build takes several gigabytes. Status 137 means that it was killed, usually at a container's limit.
  evidence: [messages]
  remedies:
    - {kind: fix, text: "Give the build more memory. With Docker Desktop, that is the memory of its virtual machine."}
    - {kind: workaround, text: "Pass native-image a -J-Xmx that is below the memory available, and a smaller --parallelism."}
  examples:
    match:
      - |
        Error: Image build request failed with exit status 137
      - |
        java.lang.RuntimeException: Image generation failed. Exit code was 137 which indicates an out of memory error.
    reject: ['Error: Image build request failed with exit status 1']

- id: image-builder-stalled
  only: native-image
  category: hang
  confidence: medium
  when: {kind: build-stalled}
  title: The watchdog of GraalVM's native-image builder saw no progress, and ended the build
  culprit: native-image
  explanation: A builder that is short of memory spends its time collecting or swapping. Less often, classes that it initialises wait for each other.
  evidence: [messages]
  remedies:
    - {kind: fix, text: "Give the build more memory (-J-Xmx, and with Docker Desktop its virtual machine), or a smaller --parallelism."}
    - {kind: fix, text: "If the builder's stacks show threads that wait in <clinit>, name those classes in --initialize-at-run-time."}
    - {kind: workaround, text: 'If the machine is only slow, raise -H:DeadlockWatchdogInterval, which is in minutes.'}
  examples:
    match: ['=== Image generator watchdog is aborting image generation. To configure the watchdog, use the options']
    reject: ['The build stops if the Image generator watchdog is aborting it.']
