# Android's runtime, C library and linker. No JVM option applies.

- define: android-reason
  when: {error.message: {regex: '^(?:.*?\w\.(?:cc|cpp|h):\d+\] )?(?:JNI DETECTED ERROR IN APPLICATION: |JNI ERROR \(app bug\): )?(?<reason>.+)'}}
  value: '{reason}'

- define: android-jni-call
  collect: trace.details
  regex: '^in call to (\w+)'

- define: android-native-method
  value:
    - {when: {trace.details: {regex: '^from \S+ (?!java\.lang\.Runtime\.nativeLoad)(?<method>[\w$.]+)\('}}, value: '{method}'}
    - {when: {frames: {symbol: {regex: '^(?<function>Java_\w+)'}}}, value: '{function}'}

- define: android-culprit
  value:
    - {when: {library.module: {glob: '*.apk'}}, value: '{library.symbol|android-native-method} in {library.module}'}
    # On a device, this is the platform's own library and not the copy that tests use.
    - {when: {library.product: Android layoutlib}, value: '{library.module}'}
    - when: {not: {library.module: {glob: ['*.oat', '*.odex', '*.vdex', '*.dex']}}}
      value: '{library.module}[[ ({library.product})]]'
    - '{android-native-method}'

- define: android-app-code
  when:
    libraries:
      regex:
        - '^/(?:data|mnt/expand)/.*\.(?:so|apk)$|\.apk!'
        # People cut the start of the path, which holds the app's name.
        - '^(?!/(?:system|vendor|apex|product)).*/lib/(?:arm64|arm|x86_64|x86)[\w-]*/[^/]+\.so$'

- define: android-system-libraries
  collect: libraries
  regex: '^/(?:system|vendor|apex|product|odm).*/([^/]+)$'

- define: android-blamed-among-system
  value: '{library.module}|{android-system-libraries|""}'

# Crash services list a library without its folder.
- define: android-owner-unknown
  when:
    android-app-code: false
    android-daemon: false
    android-blamed-among-system: {regex: '^(?<name>[^|]+\.so)\|(?!(?:.*, ?)?\k<name>)'}

- define: android-daemon
  when: {trace.program: {regex: '^/(?:system|vendor|apex)/'}}

- define: android-java-exception
  when: {error.message: {regex: '(?i:exception)\b.*? ''?(?<thrown>(?:[a-z]\w*\.)+[A-Z][\w$]*(?:Exception|Error))\b'}}
  value: '{thrown}'

- define: android-rust-panic
  when: {frames: {symbol: {glob: ['core::panicking::*', 'std::panicking::*', rust_panic*]}}}

- define: android-runtime-aborted
  when: {frames: {symbol: {regex: '^(?:art::Runtime::Abort|_ZN3art7Runtime5Abort)'}, within: 8}, not: {frames: {symbol: __android_log_assert, within: 8}}}

- advice: android-resolve
  remedies:
    - kind: investigate
      when: {library.symbol: {exists: false}, android-app-code: true}
      text: Name the frames from the unstripped libraries of the same build.
      command: ndk-stack -sym UNSTRIPPED_LIBRARIES -dump TOMBSTONE

- advice: android-find-damage
  remedies:
    - kind: investigate
      text: >-
        Catch the bad access where it happens: build the native code with HWAddressSanitizer, or set
        android:gwpAsanMode="always" in the manifest.

- id: android-abort
  only: android
  category: native-library
  level: fallback
  confidence: low
  when: {}
  title: 'An Android process died[[ of {signal}]] in native code[[, on the thread "{thread.name}"]][[: {android-reason}]]'
  explanation: The tombstone's backtrace, which is not here, names the library. It may be the app's, a driver or the platform's.
  evidence: [signal]
  remedies:
    - kind: investigate
      when: {signal: SIGABRT}
      text: The process aborted on purpose. Its reason is in logcat, just above this line or after "Abort message".
    - {kind: investigate, text: 'Read the whole report from the device, and update the dependency that ships the library in it.', command: adb logcat -b crash -d | jcoroner}
  examples:
    match: ['A/libc: Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 72 (worker), pid 71 (app)']
    reject:
      - |
        Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 72 (worker), pid 71 (app)
        #00 pc 00000000000de0a4  /data/libtiles.so (tile_at+12)

# What the app most often did to a part of the system that crashes under it.
- define: android-part-misused
  when: {android-app-code: false, android-daemon: false, android-runtime-aborted: false}
  value:
    - when: {frames: {module: libsqlite.so, within: 4}}
      value: Close a database, statement or cursor only after every thread has finished with it, and do not replace its file while it is open.
    - when: {frames: {module: [libjavacrypto.so, libssl.so], within: 6}}
      value: >-
        Do not close a TLS socket, or share a Cipher, Mac or MessageDigest, while another thread uses it. On old releases, bundle a
        current Conscrypt as the first security provider.
    - when: {frames: {module: {glob: [libstagefright*, libmedia*, libsfplugin_*, libaudioclient.so]}, within: 6}}
      value: >-
        Release a codec, player, recorder or muxer only after its threads have stopped, and check the file, sizes and timestamps that
        it is given. If one device fails, use another codec there.

- id: android-native-crash
  only: android
  category: native-library
  level: general
  confidence: medium
  when: {any: [{frames: {exists: true}}, {error.message: {exists: true}}]}
  title:
    - '{android-culprit} aborted: {android-reason}'
    - 'Native code in an Android process aborted: {android-reason}'
    - when: {android-rust-panic: true}
      value: Rust code panicked in {android-culprit}
    - when: {trace.details: {contains: null pointer dereference}}
      value: '{android-culprit} used a null pointer[[ in {library.symbol}]]'
    - '{signal|"A crash"} in {android-culprit}'
    - '{signal|"A crash"} in an Android process[[, in {frame.symbol|frame.module}]]'
  culprit: '{android-culprit}'
  group: '{android-culprit|android-reason|frame.module}'
  explanation:
    - {when: {android-daemon: true}, value: "{trace.program} is one of the system's own programs, and no app."}
    - when: {android-app-code: false, android-owner-unknown: false, frames: {exists: true}}
      value: >-
        These frames show no native library of the app. The fault may be the platform's or a driver's, or come of
        an object that was used after its release.
    - The fault is in native code, where no Java handler can catch it.
  evidence: [signal, trace.details, library]
  remedies:
    - kind: fix
      when: {android-rust-panic: true}
      text: >-
        Fix the panic, and wrap the body of {android-native-method|"each JNI function"} in catch_unwind, so that
        the next one becomes a Java exception.
    - kind: fix
      text:
        - when: {any: [{trace.exception: {contains: bad_alloc}}, {error.message: {regex: 'bad_alloc|(?i:out of memory)|internal map failure'}}]}
          value: >-
            Native memory or address space ran out. Release bitmaps, players and other native objects when done, load smaller
            data, and ship arm64-v8a libraries.
        - when: {android-lookup-failed: true}
          value: >-
            Native code looked for a Java class or member that is not there. Add the library's -keep rules for R8, and keep its
            Java and native parts at one version.
        - when: {android-java-exception: {exists: true}}
          value: Remove the cause of the Java exception that native code passed on, {android-java-exception}.
        - when: {any: [{native-opened-nothing: true}, {error.message: {regex: 'null (?:FILE|DIR)\*|No such file or directory|Permission denied'}}]}
          value: >-
            Native code probably could not open a file. Give it a real path that the app may use: an asset or a content URI is none,
            and shared storage needs permission.
        - {when: {error.message: {contains: No space left on device}}, value: "Free the device's storage, and have the app check for room before it writes."}
        - '{opencv-refused-mat}'
        - when: {error.message: {contains: 'jsi::JSError'}}
          value: Fix the JavaScript error that the message names. Native code only passed it on.
        - when: {error.message: {contains: "free'd bitmap"}}
          value: Do not recycle a Bitmap that a view, an image loader or another thread may still use. Leave it to the collector.
        - when: {frames: {module: {glob: [libndk_translation*, libhoudini*]}, within: 4}}
          value: The app's ARM code is being translated for an x86 device or emulator. Ship x86_64 libraries too, or run on ARM.
        - when: {trace.details: {contains: execute-only}}
          value: >-
            Code read the system's instructions, which this release lets it only run. Update the hooking, packing or unwinding
            library, or have it call mprotect first.
        - when: {signal: SIGTRAP, android-app-code: true, android-rust-panic: false, error.message: {exists: false}}
          value: >-
            {library.module|"The library"} ran a trap. Look for a failed check in logcat just above, or for a function that lacks its return
            statement (-Werror=return-type finds it).
        - when: {trace.details: BUS_ADRALN}
          value: An address was not aligned, or was garbage. Read packed data with memcpy and not through a cast pointer, above all on 32-bit ARM.
        - when: {trace.details: BUS_ADRERR}
          value: >-
            A mapped file was probably cut short or replaced, or the device's storage is full. Let no other process or update
            rewrite the databases, models and libraries that are open.
        - when: {signal: SIGILL, android-app-code: true}
          value: >-
            If only some devices fail, build {library.module|"the library"} without the optional instructions that they lack
            (-march). If all do, look for a trap, as at the end of a function that lacks its return statement.
    - kind: fix
      when: {error.message: {regex: 'terminating (?:with|due to) uncaught(?!.*JSError)'}}
      text: Catch the C++ exception in {android-native-method|"the JNI function"}, and throw a Java one.
    - kind: fix
      when: {frames: {symbol: JNI_OnLoad}}
      text: >-
        If only release builds fail, R8 or ProGuard removed or renamed a class that JNI_OnLoad looks up. Add the
        library's -keep rules.
    - {kind: fix, text: '{android-part-misused}'}
    - {kind: fix, when: {android-app-code: true}, text: '{library.advice}'}
    - kind: fix
      when: {android-app-code: true, android-rust-panic: false}
      text:
        - when: {library.origin: driver}
          value: >-
            The device's graphics driver failed under the app's native code. Update the engine or library that draws, and stop drawing
            once the surface is gone. If one GPU fails, try the other of OpenGL ES and Vulkan there.
        - when: {android-blamed-among-system: {regex: '^(?<name>[^|]+)\|(?:.*, ?)?\k<name>'}}
          value: "{library.module} is the system's. Check what the app's library, further down the stack, passes to it, or update that library."
        - 'Fix {library.symbol|library.module}, or update the dependency that ships it.'
    - kind: fix
      text:
        - when: {android-owner-unknown: true}
          value: If {library.module} comes with the app, fix it or update the dependency that ships it.[[ {library.advice}]]
        - when: {frames: {exists: false}, android-java-exception: {exists: false}}
          value: Remove the condition that the message names, or update the dependency whose native code prints it.
    - kind: investigate
      when: {android-runtime-aborted: true, error.message: {exists: false}}
      text: The runtime aborted on purpose, most often over a bad JNI call. Read the "Abort message" line above this trace.
    - kind: investigate
      when: {android-app-code: false, android-daemon: false, android-runtime-aborted: false, android-part-misused: {exists: false}, frames: {exists: true}}
      text: >-
        See whether it happens only on one device or Android release. If so, avoid the feature there;
        if not, check that no surface, codec or bitmap is used after it is released.
    - {kind: fix, when: {android-daemon: true}, text: "Install the device's system updates, or report it to the maker."}
    - use: android-resolve
    - {kind: investigate, when: {frames: {exists: false}}, text: Read the backtrace too., command: adb logcat -b crash -d | jcoroner}
  examples:
    match:
      - |
        signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0
        Cause: null pointer dereference
        backtrace:
          #00 pc 00000000000de0a4  /data/app/a-1/lib/arm64/libtiles.so (tile_at+12)
      - "Abort message: 'bad tile'"
    reject: ['Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 72 (worker), pid 71 (app)']

- define: android-lookup-failed
  when:
    any:
      - error.message: {regex: 'NoSuch(?:Method|Field)Error|ClassNotFoundException|NoClassDefFoundError|\b(?:mid|fid|java_class) == null|j(?:method|field)ID was NULL'}
      - {error.message: {exists: false}, frames: {symbol: {regex: '^art::(?:Check)?JNI(?:<\w+>)?::Get(?:Static)?(?:Method|Field)ID$'}}}

# The runtime aborts there for no other reason.
- define: android-globals-full
  when:
    error.message: {exists: false}
    frames: {symbol: {glob: '*LogMessage::~LogMessage*'}, next: {symbol: {glob: 'art::JavaVMExt::AddGlobalRef*'}}}

- id: android-jni-misuse
  only: android
  category: native-library
  confidence: [{when: {error.message: {exists: true}}, value: high}, medium]
  when:
    any:
      - error.message: {contains: [JNI DETECTED ERROR, JNI ERROR (app bug), No pending exception expected, without calling DetachCurrentThread]}
      - kind: jni-error
      - frames: {symbol: {glob: 'art::JavaVMExt::JniAbort*'}}
      - android-globals-full: true
  title:
    - {when: {android-globals-full: true}, value: '{android-culprit|"Native code"} found the table of global JNI references full'}
    - 'Native code misused JNI[[ in {android-jni-call}]]: {android-reason}'
    - '{android-culprit|"Native code"} misused JNI'
  culprit: ['{android-culprit}', '{android-jni-call}']
  group: '{android-culprit|android-reason}'
  explanation: Android's runtime checks JNI calls, and aborts on a bad one. The fault is the caller's.
  evidence: [trace.details, library]
  remedies:
    - kind: fix
      when: {android-lookup-failed: true}
      text: >-
        Keep the classes and members that native code looks up by name: R8 and ProGuard remove or rename them
        unless a -keep rule names them. On a thread that native code started, FindClass sees no class of the
        app, so look it up in JNI_OnLoad.
    - kind: fix
      when: {android-lookup-failed: false}
      text: Remove the cause of the {android-java-exception}, which came first. Native code only failed to notice it.
    - kind: fix
      when: {error.message: {contains: global reference table overflow}, android-app-code: false}
      text: >-
        Java code can leak these too, as each Binder, listener or callback that the system holds takes one. Unregister and release
        the class that leads the table in the log.
    - kind: fix
      text:
        - when: {any: [{android-globals-full: true}, {error.message: {regex: '(?<!weak )global reference table overflow'}}]}
          value: Pair each NewGlobalRef with DeleteGlobalRef. The table in the log names the classes that leak.
        - when: {error.message: {contains: weak global reference table overflow}}
          value: Pair each NewWeakGlobalRef with DeleteWeakGlobalRef. The table in the log names the classes that leak.
        - when: {error.message: {contains: table overflow}}
          value: Free local references inside the loop that makes them, with DeleteLocalRef, or PushLocalFrame and PopLocalFrame.
        - when: {error.message: {contains: Modified UTF-8}}
          value: Convert the text to UTF-16 and call NewString, or pass a byte array; NewStringUTF takes only modified UTF-8.
        - when: {error.message: {contains: pending exception}}
          value: Call ExceptionCheck after each call that can throw, and return or clear the exception before the next.
        - when: {error.message: {regex: 'using JNIEnv\* from thread|without being attached'}}
          value: Keep the JavaVM and not the JNIEnv; get each thread's own with AttachCurrentThread.
        - when: {error.message: {contains: DetachCurrentThread}}
          value: Call DetachCurrentThread before the thread ends, for example from a pthread_key_create destructor.
        - when: {error.message: {regex: 'use of (?:deleted|invalid)|stale|is an invalid|expected reference of kind|accessed (?:deleted|stale)'}}
          value: Keep an object past the end of a call with NewGlobalRef, and use no reference after deleting it.
        - when: {error.message: {contains: critical}}
          value: Make no JNI call between a Get...Critical and its one Release.
        - when: {error.message: {regex: 'guard (?:magic|pattern)|buffer modified'}}
          value: Stay inside the array or string that was obtained, and release the very pointer that was given.
        - when: {android-lookup-failed: false, error.message: {regex: '== null|NULL|null object'}}
          value: Test for null before the call; an earlier call probably failed.
        - when: {android-lookup-failed: false, error.message: {regex: 'type|can''t call|static|instance of|class name'}}
          value: Make the call agree with the Java declaration, in its types and in whether it is static.
    - {kind: fix, text: "If {android-culprit|\"the native code\"} is not yours, update the dependency that ships it."}
    - kind: investigate
      when: {error.message: {exists: false}, android-globals-full: false}
      text: The line "JNI DETECTED ERROR" in logcat, just before this trace, says what was wrong.
  examples:
    match:
      - 'JNI DETECTED ERROR IN APPLICATION: use of deleted local reference 0x75'
      - 'JNI ERROR (app bug): global reference table overflow (max=51200)'
      - "Abort message: 'Native thread exited without calling DetachCurrentThread: Thread[19,tid=72,Native]'"
    reject: ["Abort message: 'bad tile'"]

- id: android-damaged-heap
  only: android
  category: native-library
  confidence: medium
  when:
    any:
      - error.message: {regex: 'Scudo ERROR: (?!internal map|out of memory)|Invalid address \S+ passed to|heap corruption|called on a destroyed mutex|invalid pthread_t'}
      - frames: {within: 4, symbol: {contains: HandleUsingDestroyedMutex}}
      - trace.details: {regex: '^Cause: \[(?:GWP-ASan|MTE)\]'}
      - {signal: [SIGSEGV, SIGBUS], frames: {within: 4, symbol: {glob: ['scudo::*', je_*, dlmalloc, dlfree]}}}
      - frames: {within: 8, symbol: {regex: '^scudo::report(?:Header|InvalidChunk|Misaligned|Dealloc|DeleteSize)'}}
  title:
    - {when: {trace.details: {regex: '^Cause: (?<finding>\[.+)'}}, value: 'Native code misused memory: {finding}'}
    - 'Native memory was freed twice, overrun or used after its release[[: {android-reason}]]'
  culprit: '{android-culprit}'
  explanation: The check failed in this stack, but the damage may have been done earlier by any native code in the process.
  remedies:
    - kind: fix
      when: {any: [{error.message: {contains: [destroyed mutex, invalid pthread_t]}}, {frames: {symbol: {contains: DestroyedMutex}}}]}
      text: Stop and join the threads that use an object before it is destroyed, also before exit runs static destructors.
    - {kind: fix, text: 'Check that {library.module|"native code"} frees each object once, and that no other thread still uses it.'}
    - use: android-find-damage
  examples:
    match:
      - |
        Abort message: 'Scudo ERROR: invalid chunk state when deallocating address 0x2000'
      - |
        0 libc.so +0x83000 abort
        1 libc.so +0xe7500 HandleUsingDestroyedMutex(pthread_mutex_t*, char const*)
        2 libledger.so +0x7a4 journal_append
    reject: ["Abort message: 'bad tile'"]

# The renderer's locks are static, so only exit destroys them.
- id: android-abort-at-exit
  only: android
  category: native-library
  refines: android-damaged-heap
  when:
    thread.name: {glob: hwuiTask*}
    any: [{error.message: {contains: destroyed mutex}}, {frames: {within: 4, symbol: {contains: HandleUsingDestroyedMutex}}}]
  title: The app was already exiting when the renderer's thread "{thread.name}" aborted
  culprit: a call of exit
  explanation: Native code called exit, which destroyed the renderer's locks under its threads. This abort only follows that.
  evidence: [error.message]
  remedies:
    - {kind: investigate, text: 'Read logcat above this line for the error that ended the program, as in its Python, Qt or game code.'}
    - {kind: fix, text: 'If the exit was meant, finish the activity instead of calling exit.'}
  examples:
    match:
      - |
        FORTIFY: pthread_mutex_lock called on a destroyed mutex (0x7b1c2000)
        Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 72 (hwuiTask0), pid 71 (app)
    reject:
      - |
        FORTIFY: pthread_mutex_lock called on a destroyed mutex (0x7b1c2000)
        Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 72 (worker), pid 71 (app)

# abort signals its own thread, which gives another code.
- id: android-abort-sent
  only: android
  category: external-signal
  when: {signal: SIGABRT, trace.details: SI_USER, error.message: {exists: false}, not: {frames: {symbol: abort}}}
  title: An Android process was sent SIGABRT, most often because it had stopped answering
  explanation: The signal came from kill, as a watchdog sends it to get a tombstone. The frames show only where the thread was.
  evidence: [signal]
  remedies:
    - kind: investigate
      text: >-
        Look in logcat, just above, for an ANR or a watchdog's message. Move slow work and waits off the main thread, and do not
        pause it long in a debugger.
  examples:
    match: ['Fatal signal 6 (SIGABRT), code 0 (SI_USER from pid 40, uid 1000) in tid 71 (app), pid 71 (app)']
    reject: ['Fatal signal 6 (SIGABRT), code -6 (SI_TKILL) in tid 71 (app), pid 71 (app)']

- id: android-buffer-overrun
  only: android
  category: native-library
  confidence: high
  when: {error.message: {regex: 'stack corruption detected|FORTIFY\w*: .*(?:prevented|past end)'}}
  title: '{android-culprit|"Native code"} overran a buffer: {android-reason}'
  culprit: '{android-culprit}'
  explanation: The C library or the compiler's guard caught it. The first frame after the C library's is the one at fault.
  remedies:
    - {kind: fix, text: 'Check the length of what {library.symbol|"that function"} copies, or update the library.'}
    - use: android-resolve
  examples:
    match: ["Abort message: 'FORTIFY: memcpy: prevented 40-byte write into 32-byte buffer'"]
    reject: ["Abort message: 'FORTIFY: fclose: null FILE*'"]

- id: android-descriptor-misused
  only: android
  category: native-library
  confidence: medium
  when:
    any:
      - error.message: {regex: 'attempted to close file descriptor|failed to exchange ownership of file descriptor|double-close of file descriptor'}
      - frames: {within: 4, symbol: {contains: fdsan_error}}
    # An app may have fdsan only warn, and die of something else.
    not: {signal: [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP]}
  title: 'A file descriptor was closed by code that does not own it[[: {android-reason}]]'
  culprit: '{android-culprit}'
  explanation: Something closed a descriptor twice, and its number had been given out again. This stack may be the victim's.
  remedies:
    - kind: fix
      text: >-
        Give each descriptor one owner, and close it only once[[; start at {library.symbol}]]. Hand one from Java to native code
        with ParcelFileDescriptor.detachFd or a dup, and not with getFd.
    - {kind: fix, when: {android-daemon: false}, text: 'If the native code is not yours, update the dependency that ships it.'}
  examples:
    match:
      - "Abort message: 'fdsan: attempted to close file descriptor 75, expected to be unowned, actually owned by FILE* 0x7a'"
      - |
        fdsan: double-close of file descriptor 75 detected
        Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 72 (worker), pid 71 (app)
      - |
        #00 pc 0000000000055000  /apex/com.android.runtime/lib64/bionic/libc.so (fdsan_error(char const*, ...)+556) (BuildId: 4f)
        #01 pc 0000000000056000  /apex/com.android.runtime/lib64/bionic/libc.so (close+16)
    reject:
      - "Abort message: 'bad file descriptor'"
      - 'fdsan: attempted to close file descriptor 75, expected to be unowned, actually owned by FILE* 0x7a'

- id: android-out-of-descriptors
  only: android
  category: resource-limit
  level: exact
  confidence: medium
  when:
    any:
      - error.message: {regex: '>= FD_SETSIZE|Too many open files'}
      - {signal: SIGABRT, trace.details: fd 32767}
      - {signal: SIGABRT, trace.details: fd 1023, not: {trace.details: fd 1024}}
  title:
    - {when: {error.message: {contains: FD_SETSIZE}}, value: 'The process has more files open than select can take: {android-reason}'}
    - 'The process ran out of file descriptors[[: {android-reason}]]'
  culprit: file descriptors
  explanation: The code that aborted need not be the one that holds most of them, which is probably leaking.
  remedies:
    - kind: fix
      text: Close the kind of descriptor that fills the tombstone's list of open files, such as sockets, cursors or image buffers.
    - {kind: fix, when: {error.message: {contains: FD_SETSIZE}}, text: 'Use poll in place of select, which cannot take a descriptor over 1023.'}
  examples:
    match:
      - "Abort message: 'FORTIFY: FD_SET: file descriptor 1031 >= FD_SETSIZE 1024'"
      - |
        signal 6 (SIGABRT), code -6 (SI_TKILL), fault addr --------
        fd 1023: /dev/ashmem
    reject:
      - |
        signal 6 (SIGABRT), code -6 (SI_TKILL), fault addr --------
        fd 1023: /dev/ashmem
        fd 1024: /dev/ashmem

- id: android-tagged-pointer
  only: android
  category: native-library
  confidence: high
  when: {error.message: {regex: 'Pointer tag for \S+ was truncated'}}
  title: '{android-culprit|"Native code"} freed a pointer that had lost its top byte'
  culprit: '{android-culprit}'
  explanation: From Android 11 the allocator keeps a tag there. Code that stores pointers in fewer than 64 bits drops it.
  remedies:
    - {kind: fix, text: 'Keep all 64 bits of each pointer, or update the library.'}
    - {kind: workaround, text: Set android:allowNativeHeapPointerTagging="false" in the manifest.}
  examples:
    match: ["Abort message: 'Pointer tag for 0x7a00 was truncated, see the documentation'"]
    reject: ["Abort message: 'bad tile'"]

- id: android-syscall-forbidden
  only: android
  category: resource-limit
  confidence: high
  when: {signal: SIGSYS}
  title: "Android's seccomp filter killed the app for a forbidden system call[[, {syscall-name|syscall.number}]]"
  culprit: '{syscall-name|syscall.number} (seccomp)'
  explanation: Apps may make only the calls on a list, which differs between releases. Any other ends the process, so code cannot probe for one.
  evidence: [signal, trace.details]
  remedies:
    - kind: fix
      text: >-
        Build {library.module|"the native code"} so that it does not call {syscall-name|"it"} on Android, or
        update to a release that does not. The call that Android's own C library makes for the job is allowed.
  examples:
    match:
      - |
        A/libc: Fatal signal 31 (SIGSYS), code 1 (SYS_SECCOMP) in tid 72 (worker), pid 71 (app)
        A/DEBUG: Cause: seccomp prevented call to disallowed arm64 system call 436
    reject: ['Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 72 (worker), pid 71 (app)']

- id: android-stack-overflow
  only: android
  category: stack-overflow
  level: exact
  confidence: high
  when: {any: [{kind: stack-overflow}, {trace.details: {regex: '^Cause: stack pointer .*likely.* stack overflow'}}]}
  title: 'A thread of an Android app overflowed its stack[[ in {library.symbol|library.module|entry.symbol}]]'
  culprit: '{android-culprit|entry.symbol}'
  explanation: Frames that repeat mean a recursion without end. Otherwise a function keeps too much on the stack.
  evidence: [error.message]
  remedies:
    - kind: fix
      text:
        - when: {library.module: libhwui.so}
          value: Look for a view that draws itself or its own parent, as a blur or snapshot view can, or for layouts that are nested very deeply.
        - {when: {kind: stack-overflow}, value: End the recursion in the frames that repeat.}
        - Bound the recursion, or move large local arrays to the heap.
    - kind: workaround
      when: {not: {library.module: libhwui.so}}
      text: Run the work on a thread with a larger stack, by Thread's stackSize argument or pthread_attr_setstacksize.
  examples:
    match:
      - 'java.lang.StackOverflowError: stack size 8MB'
      - |
        signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0x7fc1e0
        Cause: stack pointer is not in a rw map; likely due to stack overflow.
    reject: [java.lang.StackOverflowError]

- id: android-suspension-timeout
  only: android
  category: vm-runtime
  confidence: medium
  when: {error.message: {regex: 'Thread suspension timed out|[Tt]imed out waiting for threads to suspend'}}
  title: Android's runtime gave up waiting for a thread to pause
  explanation: The thread that aborted was only waiting. Another stayed in code that cannot be paused, or was starved of the processor.
  evidence: [error.message]
  remedies:
    - kind: investigate
      text: >-
        Read the stack of the thread that the message names, further down in the tombstone. Look for a long
        @FastNative or @CriticalNative call, or a hook in the runtime.
  examples:
    match: ["Abort message: 'Thread suspension timed out: 0x7a:worker'"]
    reject: ["Abort message: 'bad tile'"]

- id: android-heap-full
  only: android
  category: java-heap
  confidence: high
  when: {error.message: {regex: 'Failed to allocate a \d+ byte allocation|thrown while trying to throw'}, not: {error.message: {contains: JNI}}}
  title: "An Android app's Java heap had no room[[ for {request.size}]]"
  explanation: The device fixes the size of the heap; no option changes it.
  remedies:
    - kind: fix
      text:
        - when: {request.size: {ge: 8m}}
          value: Make the object smaller. Decode images at the size shown (inSampleSize), and stream files and responses.
        - Find what is kept alive, in a heap dump from Android Studio's profiler.
    - {kind: workaround, text: Set android:largeHeap="true" in the manifest.}
  examples:
    match:
      - |
        java.lang.OutOfMemoryError: Failed to allocate a 48 byte allocation with 8 free bytes and 8B until OOM
      - |
        java.lang.OutOfMemoryError: OutOfMemoryError thrown while trying to throw OutOfMemoryError; no stack trace available
    reject: ['java.lang.OutOfMemoryError: Java heap space']

- id: android-thread-refused
  only: android
  category: resource-limit
  confidence: medium
  when: {error.message: {regex: 'pthread_create (?:\(\w+ stack\) )?failed|Could not allocate JNI Env|thread constructor failed'}}
  title: An Android app could not start another thread
  explanation: It has too many threads or descriptors, or a 32-bit process has used up its address space.
  remedies:
    - {kind: fix, text: 'Share bounded thread pools and HTTP clients, and quit each HandlerThread and Timer that is done.'}
    - {kind: workaround, text: 'Ship arm64-v8a libraries, so that the process is a 64-bit one.'}
  examples:
    match: ['java.lang.OutOfMemoryError: pthread_create (1040KB stack) failed: Try again']
    reject: ['java.lang.OutOfMemoryError: unable to create native thread']

- define: android-unloaded
  value:
    - {when: {error.message: {regex: '(?:library|couldn''t find|referenced by|failed:|JNI_OnLoad in|HASH in|list for|couldn''t map|in dlopened|address space for) "(?:[^"]*/)?(?<file>[^"/]+)"'}}, value: '{file}'}
    - {when: {error.message: {regex: 'DSO to load: (?<file>\S+)'}}, value: '{file}'}
    - {when: {error.message: {regex: '^Couldn''t load (?<name>[\w.+-]+)'}}, value: 'lib{name}.so'}
    - {when: {error.message: {regex: 'No implementation found for \S+ (?<method>[\w$.]+)\('}}, value: '{method}'}

- id: android-link-error
  only: android
  category: missing-library
  confidence: medium
  when: {kind: link-error}
  title:
    - {when: {error.message: {glob: No implementation*}}, value: 'No loaded library implements {android-unloaded|"a native method"}'}
    - when: {error.message: {regex: 'cannot locate symbol "(?<symbol>[^"]+)"'}}
      value: 'Android could not load {android-unloaded|"a native library"}, as the symbol {symbol} is absent'
    - 'Android could not load {android-unloaded|"a native library"}'
  culprit: '{android-unloaded}'
  evidence: [error.message]
  explanation: [{when: {not: {error.message: {glob: dalvik.system.*}}}, value: 'Android says: {error.message}'}, It is in none of the app's folders for this device's ABI.]
  remedies:
    - kind: fix
      text:
        - when: {error.message: {contains: JNI_OnLoad}}
          value: Its JNI_OnLoad failed, most often on a class or method that R8 removed or renamed. Add the library's -keep rules.
        - when: {error.message: {contains: DT_HASH/DT_GNU_HASH}}
          value: >-
            A device with 16 KB pages misreads a library that is aligned for 4 KB. Link it with -Wl,-z,max-page-size=16384, or
            update it. On other devices, let no tool strip or pack it.
        - when:
            error.message:
              regex:
                - 'verneed|invalid sh(?:dr|_)|unsupported e_shentsize|DT_(?:GNU_)?HASH|file offset for the library'
                - 'has invalid|invalid ELF file|too small to be|\.dynamic section|missing (?:PT|DT)_|no (?:section headers|loadable)'
          value: The file is damaged, or linked in a way that this Android refuses. Rebuild it with a current NDK, and let no other tool strip or pack it.
        - when: {error.message: {regex: 'couldn''t reserve|(?:map|segment).*: (?:Out of memory|Cannot allocate)'}}
          value: The process had no address space left for it. Ship arm64-v8a libraries, or load it earlier.
        - when: {error.message: {regex: '(?:map|protect).*: (?:Permission denied|Operation not permitted)|library "/(?:storage|sdcard|mnt/sdcard)/'}}
          value: Android runs no code from that place. Package the library in jniLibs, or copy it to the app's own files folder first.
        - when: {error.message: {contains: IE access model}}
          value: Rebuild it with -fPIC and without -ftls-model=initial-exec, which a library that is loaded at run time cannot use.
        - when: {error.message: {regex: 'unknown reloc type|unsupported DT_|android relocation header'}}
          value: It is linked in a way that this Android does not know. Rebuild it with the NDK, for the app's minSdk.
        - when: {error.message: {regex: 'library "/(?!data|system|vendor|apex)'}}
          value: A library names its dependency by a path of the machine that built it. Link both again with a current NDK, each with a -soname.
        - when: {error.message: {contains: is 32-bit instead of 64-bit}}
          value: Ship an arm64-v8a build of every library, or keep the app 32-bit with abiFilters armeabi-v7a.
        - when: {error.message: {glob: [No implementation*, Native method not*]}}
          value: >-
            Call System.loadLibrary first. If that is done, make the C function's name match the one tried, declare
            it extern "C", and -keep the class from R8.
        - when: {error.message: {contains: page size}}
          value: Link the library with -Wl,-z,max-page-size=16384, or update to a release that is aligned for 16 KB pages.
        - when: {error.message: {regex: 'cannot locate symbol "_ZN?K?(?:T[VIS]N?)?\d+(?!android|__cxx)'}}
          value: >-
            Two of the app's native libraries are of releases that do not fit. Bring the dependencies that ship them to matching
            versions, check which copy pickFirst keeps, and build clean.
        - when: {error.message: {regex: 'library "lib[\w+-]+\.so\.\d[.\d]*" not found'}}
          value: >-
            A library that asks for {android-unloaded} was built for desktop Linux, or with a version in its soname, which Android
            does not package. Use its build for Android, or rebuild it with the NDK.
        - when: {android-unloaded: libc++_shared.so}
          value: Package the NDK's libc++_shared.so for each ABI, as -DANDROID_STL=c++_shared among CMake's arguments does.
        - when: {android-unloaded: [libOpenCL.so, libcdsprpc.so, libadsprpc.so]}
          value: >-
            {android-unloaded} is the device maker's. Declare it with uses-native-library in the manifest, and fall back on the
            CPU where a device lacks it.
        - when: {android-unloaded: [libutils.so, libcutils.so, libbinder.so, libandroid_runtime.so, libnativehelper.so, libui.so, libgui.so, libc++.so]}
          value: >-
            {android-unloaded} is private to the system, and since Android 7 apps may not load it. Update the library that needs it, or
            rebuild that against the NDK's public libraries alone.
        - when: {error.message: {contains: 'cannot locate symbol "__android_log_'}}
          value: Link the library with -llog.
        - when: {error.message: {contains: cannot locate symbol}}
          value: Build the library for the app's minSdk, and package the libc++_shared.so of the newest NDK that any library uses.
        - when: {error.message: {contains: not accessible for the namespace}}
          value: Package your own copy of the library; apps may load only the system's public ones.
        - when: {error.message: {contains: text relocations}}
          value: Rebuild the library as position-independent code (-fPIC).
        - when: {error.message: {regex: '-bit instead of|is for \S+ \(\d+\) instead|bad ELF magic|e_machine'}}
          value: Put each library in the jniLibs folder of the ABI that it was built for.
        - when: {error.message: {regex: '^dlopen failed: (?!.*(?:not found|library "))'}}
          value: Android found the file and refused it. Rebuild it with a current NDK, or update the dependency that ships it.
        - >-
          Package {android-unloaded|"the library"} for every ABI that the app has any library for, or leave the
          other ABIs out with abiFilters. An app bundle must be installed with its ABI split.
  examples:
    match:
      - |
        java.lang.UnsatisfiedLinkError: dlopen failed: library "libtiles.so" not found
      - |
        com.facebook.soloader.SoLoaderDSONotFoundError: couldn't find DSO to load: libledger.so
    reject: ['java.lang.UnsatisfiedLinkError: no tiles in java.library.path']

- define: android-in-compiler
  when:
    any:
      - frames: {within: 8, module: {glob: [libart-compiler.so, dex2oat*]}}
      - frames: {within: 8, symbol: {regex: '^(?:art::|_ZN3art\d+)(?:H[A-Z][a-z]|OptimizingCompiler|jit::JitCompiler)'}}
      - trace.program: {glob: '*/dex2oat*'}
      - {thread.name: {glob: Jit thread pool*}, android-app-code: false}
      - {frames: {exists: false}, section.context: {regex: '^(?:art::|_ZN3art\d+)(?:H[A-Z][a-z]|OptimizingCompiler)'}}

- id: android-compiler-crash
  only: android
  category: jit-compiler
  when: {android-in-compiler: true}
  title: "Android's own compiler (ART) failed[[: {android-reason}]]"
  culprit: '{suspect.symbol|"the ART compiler"}'
  explanation: It was compiling an app's bytecode. Such faults are usually those of one Android release.
  evidence: [signal, frame]
  remedies:
    - {kind: workaround, text: 'Set android:vmSafeMode="true" in the manifest, for that release only, through a boolean resource. The app runs slower.'}
    - {kind: fix, text: 'Update the Android Gradle plugin, whose D8 and R8 avoid bytecode that is known to break ART, and any tool that rewrites bytecode.'}
  examples:
    match:
      - |
        signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x8
        backtrace:
            #00 pc 001a2b30  /system/lib/libart-compiler.so (_ZN3art8HInliner9TryInlineEPNS_7HInvokeE+40)
    reject:
      - |
        signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x8
        backtrace:
            #00 pc 00002b30  /data/app/org.acme-1/lib/arm/libledger.so (journal_append+40)

- id: android-runtime-crash
  only: android
  category: vm-runtime
  level: general
  refines: android-native-crash
  confidence: low
  when:
    android-app-code: false
    android-native-method: {exists: false}
    any:
      - {signal: [SIGSEGV, SIGBUS], frames: {at: 0, module: [libart.so, libdvm.so]}}
      - {android-runtime-aborted: true, error.message: {contains: 'Check failed: '}}
      - android-runtime-aborted: true
        error.message: {exists: false}
        frames: {symbol: {contains: LogMessage}, next: {module: libart.so, symbol: {regex: '^(?!.*(?:J[Nn][Ii]|LogMessage|Exception|ThreadExit))'}}}
  title:
    - "Android's runtime (ART) failed its own check: {android-reason}"
    - {when: {android-runtime-aborted: true}, value: "Android's runtime (ART) failed one of its own checks"}
    - "{signal} in Android's runtime (ART)[[, in {frame.symbol}]]"
  culprit: '{suspect.module|"libart.so"}'
  explanation: These frames show no native library of the app. Native code damaged the runtime's data earlier, or this release of ART has a bug.
  evidence: [signal, frame]
  remedies:
    - kind: investigate
      text: >-
        Update or leave out whatever hooks the runtime or rewrites bytecode: hot fixes, packers, profilers and crash or
        performance monitors. Run a debuggable build, in which ART checks each JNI call.
    - {kind: investigate, text: 'See whether it happens on one Android release or device only. If so, a system update is the cure.'}
  examples:
    match:
      - |
        *** *** *** *** *** *** *** *** *** *** *** *** *** *** *** ***
        backtrace:
          #00  pc 0000000000083000  /system/lib64/libc.so (abort+160)
          #00  pc 00000000004b8000  /system/lib64/libart.so (art::Runtime::Abort(char const*)+2280)
          #00  pc 000000000000b400  /system/lib64/libbase.so (android::base::LogMessage::~LogMessage()+580)
          #00  pc 0000000000445000  /system/lib64/libart.so (art::OatFile::GetVdexFile() const+280)
      - |
        signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x18
        backtrace:
            #00 pc 001c2b30  /system/lib64/libart.so (art::gc::collector::ConcurrentCopying::Copy(art::mirror::Object*)+60)
      - |
        signal 6 (SIGABRT), code -6 (SI_TKILL), fault addr --------
        Abort message: ‘class_linker.cc:100] Check failed: klass != nullptr ’
        backtrace:
            #00 pc 00017048  /system/lib/libc.so (abort+4)
            #01 pc 0031b43d  /system/lib/libart.so (art::Runtime::Abort(char const*)+328)
    reject:
      - |
        signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x18
        backtrace:
            #00 pc 001c2b30  /system/lib64/libart.so (art::JNI::GetArrayLength(_JNIEnv*, _jarray*)+60)
            #01 pc 00002b30  /data/app/org.acme-1/lib/arm64/libledger.so (journal_append+40)

- define: android-web-view
  when:
    any:
      - frames: {within: 8, module: {glob: [libmonochrome*, libwebviewchromium*, '*Trichrome*', '*WebView*.apk']}}
      - android-renderer-gone: true

- define: android-renderer-gone
  when: {error.message: {contains: "crash wasn't handled by all"}}

- id: android-platform-part
  only: android
  category: native-library
  level: general
  refines: android-native-crash
  when:
    android-daemon: false
    not: {error.message: {contains: "free'd bitmap"}}
    any:
      - android-web-view: true
      - android-app-code: false
        frames: {within: 8, module: {glob: [libhwui.so, libGLES*, libEGL*, vulkan.*, libgsl.so, libllvm-glnext.so, libsrv_um.so]}}
      - frames: {exists: false}
        any: [{thread.name: RenderThread}, {error.message: {regex: '\bEGL_[A-Z]|^GL errors|VK_ERROR_DEVICE_LOST'}}]
  title:
    - {when: {android-web-view: true}, value: "The system's WebView crashed in the app's process[[: {android-reason}]]"}
    - "Android's renderer or graphics driver failed[[ in {android-culprit}]][[: {android-reason}]]"
  culprit: '{android-culprit}'
  explanation:
    - {when: {android-web-view: true}, value: WebView is updated apart from the app and the system.}
    - It draws for the app, most often fails on a surface that has gone or on too much graphics memory, and differs between devices.
  evidence: [signal, library]
  remedies:
    - kind: fix
      text:
        - when: {android-renderer-gone: true}
          value: >-
            Return true from onRenderProcessGone, and destroy that view, for every WebView in the app, those of ad libraries too.
            Then update Android System WebView, and lighten the page that crashed.
        - when: {android-web-view: true}
          value: Update Android System WebView and Chrome on the device. In the app, handle onRenderProcessGone, and use no WebView after destroy.
        - >-
          Stop drawing to a Surface or TextureView once it is destroyed, as when the app goes to the background, and release surfaces and
          large bitmaps. Update the video, map, ad or UI library that draws there.
    - kind: workaround
      when: {android-web-view: false}
      text: If it is one device or release, draw that view in software there (setLayerType with LAYER_TYPE_SOFTWARE).
    - {kind: investigate, when: {frames: {exists: false}}, text: Read the backtrace too., command: adb logcat -b crash -d | jcoroner}
  examples:
    match:
      - |
        #00  pc 0x0000000000070000  /apex/com.android.runtime/lib64/bionic/libc.so (abort+160)
        #01  pc 0x0000000000008000  /system/lib64/liblog.so (__android_log_assert+324)
        #02  pc 0x00000000002d9000  /system/lib64/libhwui.so (android::uirenderer::renderthread::EglManager::createSurface+48)
      - |
        #00  pc 0000000001a2b000  /data/app/com.google.android.webview-1/lib/arm64/libwebviewchromium.so
        #00  pc 0000000001a2c000  /data/app/com.google.android.webview-1/lib/arm64/libwebviewchromium.so
      - |
        #00    pc 0004b000    /system/lib/libc.so (abort+54) [armeabi-v7a::4f]
        #01    pc 00035000    /system/lib/libhwui.so [armeabi-v7a::5a]
      - 'Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 72 (RenderThread), pid 71 (app)'
      - "Render process (73)'s crash wasn't handled by all associated  webviews, triggering application crash."
    reject:
      - |
        #00 pc 0000000000012000  /vendor/lib64/egl/libGLESv2_adreno.so
        #01 pc 0000000000002b30  /data/app/org.acme-1/lib/arm64/libledger.so (chart_draw+40)

# Segments that are aligned for 4 KB share a larger page, which can have the permissions of only one.
- id: android-large-pages
  only: android
  category: platform
  confidence: [{when: {trace.details: {glob: 'Image: *16k*'}}, value: medium}, low]
  when:
    signal: SIGSEGV
    trace.details: SEGV_ACCERR
    not: {arch: [arm, x86]}
    any:
      - trace.details: {glob: 'Image: *16k*'}
      - frames: {symbol: {regex: '^JNI_OnLoad$|call_constructors|call_array'}, within: 3}
  title:
    - when: {trace.details: {glob: 'Image: *16k*'}}
      value: '{android-large-page-library|"A native library"} is probably not built for the 16 KB pages of this system'
    - '{android-large-page-library|"A native library"} was denied access to memory as it loaded, perhaps over 16 KB pages'
  culprit: '{android-large-page-library}'
  group: '{android-large-page-library|"page size"}'
  explanation: >-
    From Android 15 on, a device may have pages of 16 KB. A library that is aligned for 4 KB, or that unpacks or protects its own
    code, then gets the wrong permissions on part of it.
  evidence: [signal, trace.details]
  remedies:
    - kind: fix
      text: >-
        Update the dependency that ships {android-large-page-library|"the library"} to a release for 16 KB pages. If it is yours,
        link it with -Wl,-z,max-page-size=16384, and assume no page size in its code.
    - kind: investigate
      text: See whether the failing devices answer 16384. If one with 4096 fails too, it is an ordinary bug in the library.
      command: adb shell getconf PAGE_SIZE
  examples:
    match:
      - |
        Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0x7b1c2648 in tid 71 (app), pid 71 (app)
        Build fingerprint: 'google/sdk_gphone16k_arm64/emu64a16k:15/AE3A.240806.005/1:user/dev-keys'
      - |
        A  Fatal signal 11 (SIGSEGV), code 2 (SEGV_ACCERR), fault addr 0x7b1c21d0 in tid 71 (app), pid 71 (app)
        2027-01-02 10:00:00.000    80-80    DEBUG      crash_dump64      A        #00 pc 0000000000002c1c  /data/app/a-1/base.apk!libtiles.so (offset 0x4000) (JNI_OnLoad+56)
    reject:
      - |
        Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 71 (app), pid 71 (app)
        Build fingerprint: 'google/sdk_gphone16k_arm64/emu64a16k:15/AE3A.240806.005/1:user/dev-keys'

- define: android-large-page-library
  value:
    - {when: {frames: {symbol: JNI_OnLoad, module: {regex: '(?<loaded>.+\.so)$'}}}, value: '{loaded}'}
    - {when: {android-app-code: true, library.module: {glob: '*.so'}}, value: '{library.module}'}
