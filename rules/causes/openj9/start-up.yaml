# A JVM that cannot start, or starts without one of its parts.

- id: j9-executable-stack
  category: platform
  level: exact
  confidence: high
  when: {messages: j9-library-not-loaded, error.message: {contains: cannot enable executable stack}}
  title: The loader refused OpenJ9's JIT library, which asks for an executable stack
  culprit: libj9jit29.so
  explanation: >-
    The file is there, but this system does not allow an executable stack. The JVM runs on without a
    JIT, many times slower.
  remedies:
    - kind: fix
      text: Update to OpenJ9 0.51 or later, whose JIT library does not ask for one.
    - kind: workaround
      text: Clear the request from the library, with execstack -c on libj9jit29.so.
  examples:
    match:
      - 'JVMJ9VM011W Unable to load j9jit29: libj9jit29.so: cannot enable executable stack as shared object requires: Invalid argument'
    reject:
      - 'JVMJ9VM011W Unable to load j9jit29: libj9jit29.so: cannot open shared object file: No such file or directory'

- id: j9-wrong-libc
  category: platform
  level: exact
  confidence: high
  when:
    messages: j9-library-not-loaded
    error.message: {regex: 'load (?<name>\w+): .*Error relocating'}
  title: OpenJ9's {name} was built for glibc, and this system has musl
  culprit: '{name}'
  explanation: >-
    "Error relocating" comes from musl's loader, as on Alpine Linux. Without its JIT library the JVM
    runs on, many times slower.
  remedies:
    - kind: fix
      text: Use an image that is based on glibc, such as Ubuntu or UBI.
  references:
    - {id: 'openj9#15462', url: 'https://github.com/eclipse-openj9/openj9/issues/15462'}
  examples:
    match:
      - 'JVMJ9VM011W Unable to load j9jit29: Error relocating /jdk/lib/default/libj9jit29.so: malloc_stats: symbol not found'
    reject:
      - 'JVMJ9VM011W Unable to load j9jit29: libstdc++.so.6: cannot open shared object file'

- id: j9-library-not-loaded
  category: missing-library
  confidence: high
  when:
    messages: j9-library-not-loaded
    section.console: {regex: 'JVMJ9VM011W [^:]*?(?<name>[\w.-]+) ?: (?<reason>.+)'}
    not: {error.message: {contains: [executable stack, Error relocating, paging file is too small]}}
  title: OpenJ9 could not load its library {name}
  culprit: '{name}'
  explanation: 'The loader said: {reason}'
  remedies:
    - kind: fix
      when: {reason: {contains: procedure could not be found}}
      text: A DLL of this Windows, or one found first in PATH, lacks a function. Use a full or newer Windows image, and update the JVM.
    - kind: fix
      when: {reason: {contains: [cannot restore segment prot, failed to map segment]}}
      text: >-
        The file is there, and the system would not let it run. Look for an SELinux denial or a noexec mount under the JDK,
        and for a low ulimit -v.
    - kind: fix
      when: {reason: {regex: 'version .(?:GLIBC|CXXABI)'}}
      text: Use a newer system or image, or an older JDK. Take any older copy of that library off the library path.
    - kind: fix
      when: {not: {reason: {regex: 'cannot restore segment prot|failed to map segment|version .(?:GLIBC|CXXABI)'}}}
      text:
        - when: {reason: {contains: The specified}}
          value: Reinstall a JDK that was built for this system, and check that PATH does not point into another JDK.
        - >-
          Install what the loader names, or reinstall a JDK that was built for this system. Check that
          the library path does not point into another JDK.
  examples:
    match:
      - 'JVMJ9VM011W Unable to load j9jit29: libstdc++.so.6: cannot open shared object file'
    reject:
      - 'JVMJ9VM082E Unable to switch to IFA processor - issue "extattr +a libj9ifa29.so"'

# The loader names the file that it missed, which need not be the agent's own.
- define: j9-agent-needs
  value:
    - when:
        error.message:
          regex: '^Agent library (?:\S*/)?(?:lib)?(?<agent>[^\s/.]+)[^\s/]* .*?\((?![^\s:]*\k<agent>)(?<needed>[^\s:]+): cannot open shared'
      value: '{needed}'
    - {when: {error.message: {regex: '(?:Dependent module|Error loading shared library) (?<needed>[^\s:]+)(?: could not|: .*needed by)'}}, value: '{needed}'}

- id: j9-agent-not-loaded
  category: missing-library
  level: exact
  confidence: high
  when: {messages: j9-agent-not-loaded}
  title:
    - when: {error.message: {regex: 'library (?<name>\S+)'}}
      value: The agent library {name:file} needs {j9-agent-needs}, which was not found
    - when: {error.message: {regex: 'library (?<name>\S+)'}}
      value: The agent library {name} could not be loaded
    - An agent library could not be loaded
  culprit:
    - '{j9-agent-needs}'
    - {when: {error.message: {regex: 'library (?<name>\S+)'}}, value: '{name}'}
  explanation: An -agentlib or -agentpath option names a library that is missing, lacks one that it needs, or does not fit this JVM.
  remedies:
    - kind: fix
      text:
        - Install {j9-agent-needs}, or put its folder on the library path (LD_LIBRARY_PATH or LIBPATH).
        - when: {error.message: {regex: 'ELF class|ELFCLASS|not a valid Win32|wrong architecture|incompatible architecture|magic number|Exec format'}}
          value: Use the build of the agent for this JVM's processor and width (32 or 64 bits).
        - when: {error.message: {regex: 'undefined symbol|symbol not found|version .(?:GLIBC|CXXABI)|procedure could not be found'}}
          value: Use a build of the agent for this system and for OpenJ9. The file was found, and needs a function that is not there.
        - when: {error.message: {contains: Permission denied}}
          value: Let the JVM's user read the agent and enter its folders, and keep it off noexec mounts.
        - when: {error.message: {contains: module could not be found}}
          value: >-
            Correct the path in -agentpath, or put the agent's folder on PATH. If the file is there, a DLL that it needs is
            not, such as the Visual C++ runtime.
        - Correct the path in -agentpath, or put the agent's folder on the library path (LD_LIBRARY_PATH, LIBPATH or PATH).
    - {kind: workaround, text: 'Or remove the agent''s option. It may be in JAVA_TOOL_OPTIONS, or in a server''s generic JVM arguments.'}
  examples:
    match:
      - 'JVMJ9TI001E Agent library /opt/t/libtracer.so could not be opened (libunwind.so.8: cannot open shared object file)'
      - |
        JVMJ9TI001E Agent library tracer could not be opened (libtracer.so: cannot open shared object file)
        JVMJ9VM015W Initialization error for library j9jvmti29(-3): JVMJ9VM009E J9VMDllMain failed
    reject:
      - 'JVMJ9VM015W Initialization error for library j9jvmti29(-3): JVMJ9VM009E J9VMDllMain failed'

- id: j9-cache-too-large
  category: mapped-file
  level: exact
  confidence: high
  when: {messages: j9-cache-too-large}
  title: The disk has no room for the shared class cache
  culprit: shared class cache
  explanation: The cache is a mapped file that is created at its full size.
  remedies:
    - kind: fix
      text: >-
        Free disk space, move the cache with -Xshareclasses:cacheDir=FOLDER, or make it smaller with
        -Xscmx.
    - use: j9-skip-cache
  examples:
    match:
      - JVMSHRC561E Failed to initialize the shared classes cache, there is not enough space in the file system.
    reject:
      - JVMSHRC840E Failed to start up the shared cache.

- define: j9-cache-corrupt
  when: {section.console: {contains: [JVMSHRC442E, JVMSHRC443E]}}

- id: j9-cache-unusable
  category: vm-runtime
  when:
    kind: start-up
    any:
      - messages: j9-cache-unusable
      - {messages: j9-start-failed, error.message: {contains: j9shr}}
  title: 'The shared class cache could not be used: {error.message}'
  culprit: shared class cache
  explanation:
    - when: {messages: j9-cache-skipped}
      value: The JVM went on without the cache, so it only starts more slowly.
    - when: {j9-cache-corrupt: true}
      value: The cache outlives each JVM, so damage to it breaks every later start.
    - The cache is damaged, or its folder is on a full disk, missing, on NFS or not writable for this user.
  evidence: [section.console]
  remedies:
    - kind: fix
      text:
        - when: {j9-cache-corrupt: true}
          value: Stop the JVMs that use the cache and delete it, or add "reset" to -Xshareclasses for one start.
        - when: {section.console: {contains: JVMSHRC155E}}
          value: Set the environment variable USER, or give the JVM's user id a name in /etc/passwd. The cache is named after the user.
        - when: {section.console: {regex: '(?:sem|shm)get ?: No space left'}}
          value: Remove stale semaphores and shared memory (ipcs, ipcrm), or raise the kernel's limits on them. The disk is not at fault.
        - when: {section.console: {regex: 'JVMSHRC337E .*(?:Permission denied|Access is denied)'}}
          value: >-
            Give this user permission to write the cache and its folder, or add cacheDir=FOLDER to -Xshareclasses to use
            another. Users who share a cache need groupAccess.
        - >-
          Add cacheDir=FOLDER to -Xshareclasses to use a local, writable folder with free disk space, "reset"
          to rebuild a damaged cache, or "nonfatal" to start in any case.
    - use: j9-skip-cache
  examples:
    match:
      - |
        JVMSHRC559E Failed to create a directory "/home/app/javasharedresources" for the shared class cache
        JVMJ9VM015W Initialization error for library j9shr29(11): JVMJ9VM009E J9VMDllMain failed
    reject:
      - 'JVMJ9VM015W Initialization error for library j9gc29(2): Failed to instantiate heap; 2G requested'

- id: j9-heap-not-reserved
  category: native-memory
  level: exact
  confidence: high
  when:
    messages: j9-start-failed
    section.console: {regex: 'Failed to instantiate (?:\w+ )?heap(?:[.;] +(?<size>\d+[KMG]?) requested)?'}
  title: The JVM could not reserve its Java heap[[ of {size}]]
  group: heap
  explanation: >-
    The operating system refused the memory at start-up: there is too little RAM and swap, a limit on
    address space, or no free range that large in a 32-bit process.
  remedies:
    - kind: fix
      text: Lower -Xmx and -Xms[[ below {size}]].
    - kind: fix
      text: Or use a 64-bit JVM, raise ulimit -v, or enlarge the swap space or paging file.
  examples:
    match:
      - 'JVMJ9VM015W Initialization error for library j9gc29(2): Failed to instantiate heap; 2G requested'
    reject:
      - 'JVMJ9VM015W Initialization error for library j9gc29(2): Failed to initialize, parsing command line'

- id: j9-low-memory-not-reserved
  category: native-memory
  level: exact
  confidence: medium
  when: {messages: j9-start-failed, section.console: {contains: instantiate compressed references metadata}}
  title: The JVM could not reserve the memory below 4 GB that compressed references need
  group: low memory
  explanation: >-
    Compressed references need that range. It is taken, or a launcher that embeds the JVM has
    reserved it, as programs on macOS do by default.
  remedies:
    - kind: workaround
      text: Do without compressed references. The heap needs more memory.
      flags: [-Xnocompressedrefs]
    - {kind: fix, text: 'On macOS, start the JVM with the java command. Elsewhere, lower -Xmcrs or raise ulimit -v.'}
  references:
    - {id: 'openj9#10416', url: 'https://github.com/eclipse-openj9/openj9/issues/10416'}
  examples:
    match:
      - 'JVMJ9VM015W Initialization error for library j9gc29(2): Failed to instantiate compressed references metadata; 200M requested'
    reject:
      - 'JVMJ9VM015W Initialization error for library j9gc29(2): Failed to instantiate heap; 200M requested'

- id: j9-option-refused
  category: vm-runtime
  when: {messages: j9-option-refused, error.message: {regex: '(?<![^ ''"])(?<option>-[^ ''"]+)'}}
  title: 'OpenJ9 refused an option: {error.message}'
  culprit: '{option}'
  explanation: It stopped before running any code. The option or its value may be meant for HotSpot or for another release.
  remedies:
    - kind: fix
      when: {error.message: {regex: 'too (?:large|small) for'}}
      text: Make the sizes agree. -Xmn must be below -Xms, and -Xms no more than -Xmx, which has a default if you set none.
    - kind: fix
      when: {error.message: {contains: 'too small, must be at least'}}
      text: Give {option} a unit, as in 512m. A bare number counts bytes.
    - kind: fix
      when: {error.message: {glob: 'Option too large*'}, option: {glob: ['-Xms*', '-Xmx*']}}
      text: >-
        If the JVM has 32 bits, use a 64-bit one, or a size well below 4 GB. If it has 64, the heap is too large for
        compressed references; add -Xnocompressedrefs.
    - kind: fix
      when: {option: {regex: '^--(?:add-|module-path|illegal-access|enable-|patch-module)'}}
      text: Start the program with a newer Java, as this one does not know {option}. In an options file, join it to its value with =.
    - kind: fix
      text: Correct or remove {option}. Look in OPENJ9_JAVA_OPTIONS, IBM_JAVA_OPTIONS and JAVA_TOOL_OPTIONS too.
  examples:
    match:
      - 'JVMJ9VM007E Command-line option unrecognised: -Xfastest'
      - |
        JVMJ9GC028E Option too large: '-Xmx'
        JVMJ9VM015W Initialization error for library j9gc29(2): Failed to initialize
    reject: ['JVMJ9GC063E Unable to open file gc-1.log for writing']

- id: j9-option-stray
  category: vm-runtime
  when: {messages: j9-option-stray}
  title: 'OpenJ9 was given an empty option, or a word that is no option: {error.message}'
  explanation: An unset variable leaves an empty option, and a space in an unquoted value leaves a stray word.
  remedies:
    - {kind: fix, text: 'Remove it from the options, and quote any value that holds a space.'}
  examples:
    match: ['JVMJ9VM007E Command-line option unrecognised:']
    reject: ['JVMJ9VM007E Command-line option unrecognised: -Xfastest']

- id: j9-option-malformed
  category: vm-runtime
  confidence: high
  refines: j9-option-refused
  when: {messages: j9-option-malformed, kind: start-up}
  title:
    - {when: {section.console: {contains: JVMJ9VM148E}}, value: 'OpenJ9 refused endorsed folders (java.endorsed.dirs), which Java 9 removed'}
    - {when: {section.console: {contains: JVMJ9VM149E}}, value: 'OpenJ9 refused extension folders (java.ext.dirs), which Java 9 removed'}
    - 'OpenJ9 refused an option: {error.message}'
  culprit:
    - {when: {error.message: {regex: '--> ''(?<part>[^'']+)'}}, value: '{part}'}
    - {when: {error.message: {regex: '(?<![^ ''"])(?<option>-[A-Z-][^ ''"]+)'}}, value: '{option}'}
  explanation: It stopped before running any code. Sub-options come and go between releases.
  remedies:
    - kind: fix
      when: {section.console: {regex: 'JVMJ9VM14[89]E'}}
      text: Run this program on Java 8, or drop java.ext.dirs, java.endorsed.dirs and their folders, and put those jars on the class path.
    - kind: fix
      when: {not: {section.console: {regex: 'JVMJ9VM14[89]E'}}}
      text: Correct or remove that option. Look in OPENJ9_JAVA_OPTIONS, IBM_JAVA_OPTIONS and JAVA_TOOL_OPTIONS too.
  examples:
    match:
      - |
        JVMJNCK000E -Xcheck:jni: unrecognized option --> 'nonfatl'
    reject:
      - |
        JVMJNCK028E JNI error in FindClass: This function cannot be called when an exception is pending

# The collector says this when its threads, or the finalizer's, do not start.
- define: j9-start-lacks-threads
  when: {section.console: {contains: [JVMJ9GC069E, JVMJ9GC070E, Failed to startup the Garbage Collector]}}

- id: j9-start-without-memory
  category: native-memory
  when:
    kind: start-up
    any:
      - messages: j9-start-without-memory
      - j9-start-lacks-threads: true
      - {messages: j9-start-failed, error.message: {regex: '[Oo]ut of memory|[Ff]ailed to allocate|cannot allocate|task dispatcher|[Cc]annot create thread'}}
  title: 'OpenJ9 could not get the memory or threads to start: {error.message}'
  group: start
  explanation: The system refused memory, address space or a thread before any code ran.
  remedies:
    - kind: fix
      when: {j9-start-lacks-threads: true}
      text: Raise ulimit -u and any limit on the container's tasks, or have the collector start fewer threads with -Xgcthreads.
    - {kind: fix, text: 'Lower -Xms and -Xmx, or free memory on the machine (on Windows, enlarge the page file).'}
    - {kind: fix, when: {j9-start-lacks-threads: false, not: {os: windows}}, text: 'Raise ulimit -v and ulimit -u, and any limit on the container''s tasks.'}
  examples:
    match:
      - |
        JVMJ9GC064E Failed to allocate old space
      - |
        JVMJ9GC070E Failed to startup the Garbage Collector
    reject:
      - |
        JVMJ9VM015W Initialization error for library j9gc29(2): Failed to initialize

- id: j9-classes-not-found
  category: missing-library
  confidence: high
  when: {messages: j9-classes-not-found}
  title: 'OpenJ9 cannot load its own classes: {error.message}'
  culprit: the JDK's installation
  explanation: The JDK is damaged or mixed with another, or an option replaces its boot classes.
  remedies:
    - {kind: fix, text: 'Reinstall the JDK, and remove any -Xbootclasspath and library path that lead into another.'}
  examples:
    match:
      - |
        JVMJ9VM019E Unrecoverable error: Unable to find and initialize required class java/lang/Object
    reject:
      - |
        JVMJ9VM015W Initialization error for library j9gc29(2): Failed to initialize

- id: j9-agent-failed
  category: missing-library
  confidence: high
  when: {messages: j9-agent-failed, error.message: {regex: 'library (?<agent>[^ ,]+)'}}
  title: 'The agent {agent:file} kept OpenJ9 from starting'
  culprit: [{when: {agent: instrument}, value: -javaagent}, '{agent:file}']
  explanation: The agent was found, but gave up. Any reason of its own is on the line above.
  evidence: [context.before]
  remedies:
    - kind: fix
      text:
        - {when: {agent: instrument}, value: 'Check that each -javaagent names a whole, readable jar, or remove the option.'}
        - when: {agent: jdwp}
          value: Give the debugger a port that is not in use (address= in -agentlib:jdwp), check its other arguments, or start without it.
        - when: {section.console: {contains: JVMJ9TI002E}}
          value: This library has no Agent_OnLoad, so it is no agent. Name the right file, or export that function with extern "C".
        - Correct the agent's arguments, or remove it. Many native agents support HotSpot only.
  examples:
    match:
      - |
        JVMJ9TI064E Agent initialization function Agent_OnLoad failed for library instrument, return code -1
    reject:
      - |
        JVMJ9VM015W Initialization error for library j9gc29(2): Failed to initialize

- id: j9-system-unsupported
  category: platform
  confidence: high
  when: {messages: j9-system-unsupported}
  title: 'This OpenJ9 does not support the machine: {error.message}'
  explanation: The JDK is built for a newer processor or operating system.
  remedies:
    - {kind: fix, text: 'Use an older JDK release that supports this machine, or a newer machine or virtual CPU type.'}
  examples:
    match:
      - |
        JVMJ9VM123E Attempting to run on a non-supported processor, JVM will terminate.
    reject:
      - |
        JVMJ9VM015W Initialization error for library j9gc29(2): Failed to initialize

# https://github.com/ibmruntimes/Semeru-Runtimes/issues/11
- advice: j9-port-library-refused
  place: first
  when: {cause.rule: start-refused, messages: j9-port-library-failed}
  remedies:
    - kind: fix
      text: >-
        In a container, use an image for the host's own processor, and update the container runtime. This library is the first
        to ask the system for threads, signals and its own details, which emulators and sandboxes may refuse.

- id: j9-start-failed
  category: vm-runtime
  level: general
  when: {kind: start-up, messages: j9-start-failed}
  title: 'OpenJ9 could not start: {error.message}'
  group: '{error.message}'
  explanation: One of the VM's parts refused to start. The lines just before this one usually say why.
  remedies:
    - kind: fix
      when: {section.context: {regex: 'JVMJ9GC063E [^/\\]*?(?<log>\S*[/\\][^\s'']+)'}}
      text: Create the folder of the collector's log, {log}, and let this user write to it, or correct -Xverbosegclog.
    - kind: fix
      when: {error.message: {contains: j9jvmti}}
      text: An agent did not load. Correct or remove each -agentlib, -agentpath, -javaagent and -Xrun option in turn.
    - kind: fix
      when: {error.message: {contains: cannot initialize JIT}}
      text: >-
        Check any -Xjit, -Xaot and -Xcodecache options. With none, the JIT got no memory for its code: lower -Xmx, raise
        ulimit -v, or let the security policy allow executable memory.
    - kind: fix
      when: {error.message: {regex: 'library jcl'}}
      text: Reinstall the JDK, and take any other JDK off the library path. Its class library did not start.
    - kind: fix
      text: >-
        Check the options for that part, also those in OPENJ9_JAVA_OPTIONS, IBM_JAVA_OPTIONS and
        JAVA_TOOL_OPTIONS.
  examples:
    match:
      - 'JVMJ9VM015W Initialization error for library j9gc29(2): Failed to initialize, parsing command line'
    reject:
      - 'JVMJ9VM015W Initialization error for library j9gc29(2): Failed to instantiate heap; 2G requested'

- id: j9-jawt-run-path
  level: note
  when: {format: console, error.message: {contains: '@rpath/libjawt.dylib'}}
  title: Some Java 8 builds for macOS, OpenJ9's among them, leave libjawt.dylib off the run path
  explanation: The library is part of the JDK. LWJGL 2 is known to meet this; try another JDK build.
  references:
    - url: https://github.com/adoptium/temurin-build/issues/1056
    - url: https://github.com/ibmruntimes/Semeru-Runtimes/issues/95
  examples:
    match:
      - 'Exception in thread "main" java.lang.UnsatisfiedLinkError: /app/liblwjgl.dylib (dlopen(/app/liblwjgl.dylib, 1): Library not loaded: @rpath/libjawt.dylib)'
    reject:
      - 'Exception in thread "main" java.lang.UnsatisfiedLinkError: /app/liblwjgl.dylib (dlopen(/app/liblwjgl.dylib, 1): Library not loaded: @rpath/libz.dylib)'
