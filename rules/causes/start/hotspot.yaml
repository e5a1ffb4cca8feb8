# A JVM that gives up before it runs any code. HotSpot has some 250 reasons, which fall into these kinds.
- define: start-reason
  when: {kind: start-failure}
  value:
    # A subsystem logs the reason, and the JVM then says only which of them failed.
    - when: {messages: vm-start-failed, section.context: {regex: '\[error *\]\[(?:jfr,startup|arguments) *\] (?<logged>.+)'}}
      value: '{logged}'
    - when: {section.context: {regex: '\[error *\]\[logging *\] (?<logged>.+)'}}
      value: '-Xlog: {logged}'
    # A check on a value speaks before the parser's "Improperly specified".
    - when: {error.message: {glob: Improperly*}, context.before: {regex: '^(?<check>\w+ .*\b(?:must|should) be .+)'}}
      value: '{check}'
    - when: {messages: [vm-start-failed, start-boot-layer], context.after: {regex: 'InInitializerError$|InvocationTarget'}}
      value: '{main-root-cause}'
    - {when: {section.console: {regex: '^(?<logged>Failed to find Premain-Class .+)'}}, value: '{logged}'}
    - '{error.message}'
    # A script that keeps only the first line goes on with a heading, a prompt or a rule of its own.
    - when:
        messages: [vm-start-failed, start-boot-layer, launcher-main-unlinked]
        not: {context.after: {regex: '^\s*(?:\w+(?: \w+){0,2}:$|(?:\S+@\S+|\[\S+@[^]]+\])?[$#](?: |$)|\+ |[A-Z]:\\[^>]*>|[-=*`]{3}|Press any key)'}}
      value: '{context.after}'
    - when:
        messages: start-failed
        section.context: {regex: '^(?<refusal>(?:Unrecognized option|Invalid [\w -]+|Syntax error).+|-\S+ is (?:not|no longer a) supported.*)'}
      value: '{refusal}'
    - when:
        messages: start-failed
        context.before: {regex: '^(?!(?:NOTE: )?Picked up |\S*[$>#] |\+ )(?:(?:\[[^]]*\])+ )?(?<above>.+)'}
        # The reason may have gone to another stream, so the line above must read as a complaint.
        above:
          regex: >-
            (?x) (?:^|[ '])-[-XD] | \b(?:[A-Z]+[a-z\d]+){3,}\b
            | (?i: error | invalid | illegal | improper | \bun[a-z]+(?:ed|ble|own)\b | not\b | \bno\b | must | should | fail | \btoo\b
            | missing | exceed | requir | conflict | only | expect | specif | \bbad\b | range | option | flag )
      value: '{above}'

- define: start-named-option
  value:
    - when: {start-reason: {regex: '(?:VM )?option(?: ''|: )(?<quoted>[^'']+)'}, not: {start-reason: {glob: '-Xlog: *'}}}
      value: '{quoted}'
    - {when: {start-reason: {regex: 'combined with (?<second>-XX:\S+)'}}, value: '{second}'}
    - when: {start-reason: {regex: '(?:^|[ ''])(?<option>-(?:XX:|X[a-z]|D|-[a-z])[^\s'',]*[^\s'',.:])'}}
      value: '{option}'
    - when: {start-reason: {regex: '^(?:Invalid|Unknown|Unsupported|Incompatible|Negative value specified for) (?<name>(?:[A-Z]+[a-z\d]+){2,})'}}
      value: '{name}'
    # HotSpot's checks name a flag without its -XX:.
    - when: {start-reason: {regex: '^(?!java[./])(?:\w+ |Invalid [\w ]+: )?(?<flag>[A-Z][A-Z\d]*[a-z]+(?:[A-Z]+[a-z\d]*)+)[ =].*(?:must|should|range|invalid|than)'}}
      value: '-XX:{flag}'
    - when: {start-reason: {regex: '^(?<words>Could not (?:open \w+|load|create) file(?: for Heap)?|Invalid finalization|java\S+ Could not create Sec)'}}
      key: '{words}'
      map: {Could not open settings file: '-XX:Flags', Could not open options file: '-XX:VMOptionsFile',
            Could not load file: '-XX:CompilerDirectivesFile', Could not create file for Heap: '-XX:AllocateHeapAt',
            Invalid finalization: --finalization, 'java.lang.InternalError: Could not create Sec': -Djava.security.manager,
            'java.lang.Error: Could not create Sec': -Djava.security.manager}

# The launcher's long options, by the release that brought each.
- define: start-long-option-since
  when: {start-reason: {regex: '^Unrecognized option: --(?<long>[a-z-]+)'}}
  value:
    - key: '{long}'
      map: {add-exports: '9', add-modules: '9', add-opens: '9', add-reads: '9', illegal-access: '9', limit-modules: '9',
            module-path: '9', patch-module: '9', upgrade-module-path: '9', enable-preview: '11',
            enable-native-access: '17', finalization: '18', sun-misc-unsafe-memory-access: '23',
            illegal-native-access: '24', enable-final-field-mutation: '26', illegal-final-field-mutation: '26'}

- define: start-jfr-settings
  when: {section.context: {regex: 'Could not (?:parse settings?(?: file)?|find file) ''?(?<name>[^'' ]+)'}, start-jfr-failed: true}
  value: '{name}'

- define: start-jfr-failed
  when: {any: [{section.context: {contains: Failure when starting JFR}}, {section.console: {contains: Failure when starting JFR}}]}

- define: start-correction
  when: {kind: start-failure}
  value:
    - when: {start-reason: {regex: 'enabled via (?<unlock>\S+?)\.?$'}}
      value: Put {unlock} before the option.
    # The launcher joins such a pair with =, unless it is one word, or too old to know the option.
    - when: {start-reason: {regex: '^Unrecognized option: (?<pair>--[a-z-]+) (?<operand>\S+)'}}
      value: >-
        {pair} and its value came as one argument. Write {pair}={operand}, or pass them as two. It
        needs JDK {start-long-option-since} or later.
    - when: {start-reason: {regex: '^Unrecognized (?:option: |VM option '')\S+ +[^\s'']|^(?:Invalid [\w ]+: -|Improperly specified VM option '')\S+ +-[A-Z-]'}}
      value: >-
        Several words came as one argument. Pass each separately: drop the quotes around them, or give
        each its own item in the list of arguments.
    - >-
      This option needs a newer Java than the one that ran. Point JAVA_HOME and PATH at JDK
      {start-long-option-since} or later, or remove the option.
    - when: {start-reason: {regex: '^Unrecognized option: (?<own>--\w+(?:\.[\w-]+)+)'}}
      value: '{own} is an argument of the program, and not of the JVM. Put it after the jar or the main class.'
    - when: {start-reason: {regex: '^(?<old>-Djava\.(?:endorsed|ext)\.dirs|-Xbootclasspath/p)\b'}}
      value: >-
        Java 9 dropped {old}. Remove it from the start script or launch configuration, and put its jars on the class path; or update
        the program, or run it on Java 8.
    - when:
        start-reason: {contains: Could not create SecurityManager}
        any: [{start-reason: {glob: '*: allow'}}, {section.context: {glob: '*Exception: allow'}}, {section.console: {glob: '*Exception: allow'}}]
      value: This JDK takes "allow" in -Djava.security.manager for the name of a class. Remove the option, or run JDK 17 or 21.
    - when: {start-reason: {regex: '^Unrecognized option: -d(?:32|64)$'}}
      value: Remove -d32 and -d64. Newer JDKs have one width each, and refuse them.
    - when: {start-reason: {regex: '^Unrecognized option: (?:--?[vV]|--version)$'}}
      value: Write java -version, with one dash, which every release takes.
    - when: {start-reason: {regex: '-version:|-jre-(?:no-)?restrict|JRE meeting spec'}}
      value: Remove -version:RELEASE and the like, and start the java of the release that you want by its path.
    - when: {start-reason: {regex: '(?<flag>\w+)=\S+ is outside the allowed range \[ *(?<least>\S+) \.\.\. (?<most>\d{1,12}(?:\.\d+)?) '}}
      value: Give -XX:{flag} a value from {least} to {most}, or remove it. If the program's own script sets it, run the JDK that it was written for.
    - when: {start-reason: {regex: '(?<flag>\w+)=\S+ is outside the allowed range \[ *(?<least>\S+) '}}
      value: Give -XX:{flag} a value of {least} or more, or remove it. A size without a unit is in bytes.
    - when: {start-reason: {regex: '^Missing \+/- setting for VM option ''(?<flag>\w+)'}}
      value: It is a switch. Write -XX:+{flag} to turn it on, or -XX:-{flag} to turn it off.
    - when: {start-reason: {regex: 'specified VM option ''(?<flag>\w+)=(?:true|false)'''}}
      value: A switch takes no value. Write -XX:+{flag} to turn it on, or -XX:-{flag} to turn it off.
    - when: {start-reason: {regex: '^Unexpected \+/- setting in VM option ''(?<flag>\w+)'}}
      value: It is no switch. Write -XX:{flag}=VALUE, with no + or -.
    - when: {start-reason: {regex: 'specified VM option ''(?<flag>\w+)=(?:|\$.*|%.*)'''}}
      value: -XX:{flag} got no value. Set the variable from which the start script takes it.
    - when: {start-reason: {regex: 'specified VM option ''(?<flag>\w+)=\d+(?:\.\d+[A-Za-z]*|[A-Za-z]{2,}|%)'''}}
      value: Give -XX:{flag} a plain number. A size is a whole number and one letter, as in 512m.
    - when: {start-reason: {contains: only in debug version}}
      value: Remove {start-named-option}, which only debug builds of the JVM have.
    - when: {start-reason: {regex: '^Invalid thread stack size'}}
      value: Give -Xss a whole number and one letter, as in -Xss8m, and at most 1g. It is the size of each thread's stack.
    - when: {start-reason: {regex: 'Unable to parse (?<opens>--add-(?:opens|exports))|^(?<opens>--add-\w+) requires'}}
      value: Give {opens} its whole value, as in --add-opens=java.base/java.lang=ALL-UNNAMED. Quote it where the shell splits at =.
    - when: {start-reason: {regex: 'Module (?<module>java\.(?:xml\.(?:bind|ws\S*)|activation|corba|transaction|se\.ee)) not found'}}
      value: Java 11 dropped {module}. Take it out of --add-modules and add its jars as dependencies, or run on Java 8.
    - when: {start-reason: {contains: ModuleMainClass}}
      value: Name the main class after the module, as in -m MODULE/CLASS, or build the jar with --main-class.
    - when: {start-reason: {glob: Garbage collector not selected*}}
      value: Remove the -XX:-Use...GC option, or turn another collector on, such as -XX:+UseParallelGC.
    - when: {start-reason: {regex: '^Could not (?:open \w+|load|create) file'}}
      value: Correct the path in {start-named-option|"the option that names it"}, seen from the working folder, or its permissions.
    - when: {start-reason: {regex: '^-Xlog: Invalid decorator ''[\\/]'}}
      value: -Xlog took the colon after the drive letter for its own. Give the file a relative path, or quotes that reach the JVM, as in file=\"C:\gc.log\".
    - when: {start-reason: {contains: JVMCI shared library}}
      value: >-
        Graal's native compiler (libgraal) is absent or does not load. Remove -XX:+UseJVMCINativeLibrary and
        -XX:+UseJVMCICompiler, or use a whole GraalVM that has it.
    - when: {start-reason: {contains: Cannot use JVMCI compiler}}
      value: This JDK has no Graal compiler. Remove -XX:+UseJVMCICompiler, or run a GraalVM.
    - when: {start-reason: {contains: Prohibited package name}}
      value: Only the JDK may have packages under "java". Rename the package, or make the folder above yours the root of the sources.
    - when: {start-jfr-settings: [default, profile, default.jfc, profile.jfc]}
      value: This JDK's own settings for the flight recorder, in lib/jfr, are absent or damaged. Use a whole JDK, or give settings= the path of a .jfc file.
    - The flight recorder cannot read the settings {start-jfr-settings}. Give settings= the path of a valid .jfc file, or "default" or "profile".
    - when: {start-reason: {glob: '-Xlog: *'}}
      value: Correct that part of -Xlog, whose form is TAGS:OUTPUT:DECORATORS:OPTIONS. `java -Xlog:help` lists what each may be.
    - when: {start-reason: {regex: 'error in opening JAR file .*?(?<jar>\S+)$'}}
      value: '{jar} is damaged or unreadable. Install it again, or the JDK if it is part of that.'
    - when: {start-reason: {regex: '^java[./]lang[./]NoSuch(?:Method|Field)Error|^Invalid layout of|Unable to load native library'}}
      value: >-
        The JVM has met the files of another JDK. Remove any -Xbootclasspath, and other JDKs from LD_LIBRARY_PATH (PATH on Windows);
        or else install this one again, into an empty folder.
    - when: {start-reason: {regex: '(?i)\b(?:must|should) be|is (?:greater|less) than|can ?not be combined'}, not: {messages: start-boot-layer}}
      value: Give {start-named-option} a value that meets that condition, or remove it. Look in JAVA_TOOL_OPTIONS and start scripts too.
    - when: {section.context: {contains: Failure when starting JFR}, not: {start-reason: {glob: '-XX:*'}}}
      value: Correct -XX:StartFlightRecording, or remove it. The folder of its file must exist, and be writable.
    - when: {messages: start-boot-layer, section.context: {contains: unnamed package not allowed}}
      value: A module cannot hold a class that has no package. Move that class into one and rebuild from clean, or delete module-info.java.
    - when: {start-reason: {contains: jrt.fs}}
      value: Take the JDK's own lib/jrt-fs.jar, or the folder that holds it, off the module path.
    - when: {start-reason: {regex: 'Module (?<module>javafx\.\w+) not found'}}
      value: JavaFX is not in this JDK. Point --module-path at the lib folder of a JavaFX SDK, or use a JDK that bundles it.
    - when: {start-reason: {regex: 'Unsupported major.minor|InvalidModuleDescriptorException: Unsupported'}}
      value: A module was compiled for a newer Java. Run it on a newer JDK.
    - when: {start-reason: {regex: 'in both module|Two versions of module|reads? (?:package|more than one)|exports? package'}}
      value: Two modules hold the same package or name. Take one off the module path, or put both on the class path.
    - when: {start-reason: {regex: 'Module (?<module>(?:java|jdk)\.[\w.]+) not found'}}
      value: This Java lacks its own module {module}. Run a whole JDK, and not a trimmed runtime, of a release that has it.
    - when: {start-reason: {regex: 'Unable to derive module descriptor for (?<jar>\S+)'}}
      value: '{jar:file} cannot be a module, by its name or its contents. Put it on the class path, or update it.'
    - when: {start-reason: {regex: 'Invalid signature file digest|signer information does not match'}}
      value: The jar was repacked with a dependency's signature in it. Leave META-INF/*.SF, *.DSA and *.RSA out of it.
    - when: {messages: launcher-no-argument-file, start-reason: {regex: '`\{(?<property>[\w.-]+)\}'}}
      value: Maven did not fill in @{{{property}}}. Give {property} an empty default in the POM, or run the plugin that sets it, such as JaCoCo's prepare-agent.
    - when: {messages: launcher-no-argument-file}
      value: An argument that starts with @ names a file of options. Correct its path, seen from the working folder, or create it.
    - when: {start-reason: {regex: 'Module (?<module>[\w.]+) not found'}}
      value: >-
        Put the jar or folder of {module} on --module-path, built and under that very name. If the program is not meant to be a
        module, run it from the class path.
    - when: {messages: start-boot-layer, start-reason: {regex: '(?i)module|package'}}
      value: Check --module-path and --add-modules against the module that the message names.
    - when: {messages: start-collectors, section.context: {regex: 'Picked up (?<variable>\w+): .*(?<collector>-XX:\+Use\w+GC)\b'}}
      value: Select one collector only. The variable {variable} adds {collector} to the program's own options.
    - when: {messages: start-collectors}
      value: Select one collector only. Look in JAVA_TOOL_OPTIONS and start scripts too.
    - when: {start-reason: {contains: current working directory}}
      value: The working folder was deleted or cannot be read. Change to one that exists.
    - when: {start-reason: {regex: 'Charset|[Ee]ncoding'}}
      value: Correct -Dfile.encoding and the locale (LANG, LC_ALL). Look in JAVA_TOOL_OPTIONS too.
    - when: {start-reason: {regex: 'VM option ''\w+RAMPercentage=\d\d?'''}}
      value: On JDK 8 a percentage needs a decimal point, as in 75.0.
    - when: {messages: launcher-usage, start-reason: {regex: '^(?<bare>-\S+) requires'}}
      value: Nothing follows {bare}. Give it its value, and check that any variable that holds it is set.
    - when: {messages: launcher-usage, start-reason: {contains: this context}}
      value: Take that argument out of the @file or variable, and put it on the command line.
    - when: {messages: launcher-usage}
      value: Correct the java command; JDK_JAVA_OPTIONS may hold JVM options only.
    - when: {any: [{java_frames: {symbol: java.lang.ClassLoader.initSystemClassLoader}}, {section.context: {contains: [initSystemClassLoader, java.system.class.loader]}}]}
      value: Put the class that -Djava.system.class.loader names on the class path, or remove that option.
    - >-
      Remove or correct {start-named-option}, or run the JDK that it was written for. Look in
      JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS and start scripts too.

- id: start-refused
  category: vm-runtime
  level: general
  confidence: [{when: {start-reason: {exists: true}}, value: medium}, low]
  when: {kind: start-failure}
  title: 'The JVM did not start[[: {start-reason}]]'
  culprit: '{start-named-option}'
  explanation:
    - {when: {messages: launcher-main-unlinked}, value: 'It could not load the main class; JNI has nothing to do with it.'}
    - {when: {messages: start-boot-layer}, value: 'It could not put its modules together, before running any code.'}
    - when: {start-named-option: {exists: true}, start-reason: {regex: '^Unrecognized (?:VM )?option:? \S+$|supported'}}
      value: >-
        It refused its options before running any code. Options come and go between releases, so this
        often follows a change of JDK.
    - {when: {any: [{start-named-option: {exists: true}}, {messages: start-collectors}]}, value: It refused its options before running any code.}
    - {when: {start-reason: {exists: true}}, value: It gave up before running any code.}
    - It gave up before running any code. The reason is on a neighbouring line, which the input lacks.
  evidence: [messages]
  remedies:
    - {kind: fix, text: '{start-correction}'}
    - kind: fix
      when: {messages: launcher-main-unlinked, not: {start-reason: {contains: [sign, Prohibited package]}}}
      text: Run it on the Java release that it was built for, which is usually a newer one, and with all its jars on the class path.
    - kind: investigate
      when: {start-reason: {glob: Unrecognized VM option*}, option.known: true, not: {start-reason: {contains: RAMPercentage}}}
      text: >-
        Current JDKs have this option, so see what `java -version` says: an old update may lack it, and the client,
        minimal and Zero VMs lack those of C2. A carriage return after it, from a Windows editor, also spoils it.
    - kind: fix
      when: {start-reason: {exists: false}, messages: gradle-daemon-not-started}
      text: >-
        Check org.gradle.jvmargs in gradle.properties, the project's and that in ~/.gradle, for an option that this JDK
        lacks or a heap that does not fit. Gradle prints the JVM's reason further down.
    - kind: investigate
      when: {start-reason: {exists: false}, messages: start-failed}
      text: >-
        The usual reason is an option that this JDK does not know. Run the script's java command by hand, with
        its output not redirected, to see which.
    - kind: investigate
      when: {start-reason: {exists: false}, messages: vm-start-failed}
      text: The JVM prints its reason on the next line, which was lost. Run the same java command by hand, under the same limits, to see it.
    - kind: investigate
      when: {start-correction: {exists: false}, not: {messages: launcher-main-unlinked}}
      text: >-
        Start the same java with no options. If that fails too, reinstall the JDK; if not, add the options
        back one by one.
      command: env -u JAVA_TOOL_OPTIONS -u _JAVA_OPTIONS -u JDK_JAVA_OPTIONS java -version
  examples:
    match:
      - |
        Unable to start the daemon process.
      - "Error occurred during initialization of boot layer\njava.lang.module.FindException: Module ui not found"
      - |
        -Xbootclasspath/p is no longer a supported option.
        Error: Could not create the Java Virtual Machine.
      - |
        Error occurred during initialization of VM
        The flag -XX:+UseG1GC can not be combined with -XX:ParallelGCThreads=0
    reject: ['Unrecognized option: --colour']

- id: start-without-memory
  category: native-memory
  confidence: medium
  when:
    start-reason:
      regex: >-
        (?x) (?:Could\ not|Cannot|Unable\ to|Failed\ to)\ (?:allocate|reserve|commit|expand)\b | Failed\ necessary
        | Could\ not\ (?:create|initialize)\ (?:G1|Concurrent) | Failed\ to\ create\ Z | Out\ of\ (?:swap|system\ resources)
        | Cannot\ allocate\ memory | paging\ file\ is\ too\ small
  title: 'The JVM could not get the memory to start: {start-reason}'
  group: start
  explanation: The system refused memory, address space or a thread before any code ran.
  remedies:
    - kind: fix
      text:
        - {when: {memory-system: unix}, value: 'Lower -Xms and -Xmx, or free memory on the machine.'}
        - Lower -Xms and -Xmx, or free memory on the machine (on Windows, enlarge the page file).
    - kind: fix
      when: {not: {memory-system: windows}}
      text: Raise or remove ulimit -v, which counts all that the JVM reserves, and check ulimit -u.
    - kind: fix
      when: {section.context: {regex: '(?i)large ?pages|hugetlb'}}
      text: Set aside enough huge pages (vm.nr_hugepages), or remove -XX:+UseLargePages.
  examples:
    match:
      - |
        Error occurred during initialization of VM
        Failed to allocate initial heap.
    reject: ["Error occurred during initialization of VM\nUnable to load java library"]

- id: start-boot-class-absent
  category: missing-library
  confidence: medium
  when:
    messages: vm-start-failed
    start-reason: {regex: '^java[./]lang[./](?:NoClassDefFoundError|ClassNotFoundException): (?!java[./]|jdk[./]|sun[./])(?<class>[\w/.$]+)$'}
  title: The JVM needed {class} while it started, and the boot class path lacks it
  culprit: '{class}'
  explanation: >-
    The class is not the JDK's, so an option names it, or the JDK's own classes were patched or instrumented
    to call it. At this stage the JVM does not look on the class path.
  remedies:
    - kind: fix
      text: Add the jar that holds it with -Xbootclasspath/a:JAR, or run an unchanged JDK without the option or agent that needs it.
  examples:
    match: ["Error occurred during initialization of VM\njava/lang/NoClassDefFoundError: com/example/Probe"]
    reject: ["Error occurred during initialization of VM\njava/lang/NoClassDefFoundError: java/lang/Object"]

- id: start-archive-unusable
  category: vm-runtime
  level: exact
  confidence: high
  when: {start-reason: {regex: 'shared archive|\bAOT|\bCDS\b|SharedArchiveFile|ArchiveClassesAtExit|class ?list|-Xshare'}}
  title:
    - when: {start-reason: {regex: '^Unable to use (?<archive>shared archive|AOT [\w ]*[Cc]ache)'}}
      value: The JVM was told to use its {archive}, and could not
    - 'The JVM refused its class archive (CDS or AOT): {start-reason}'
  culprit: [{when: {start-reason: {contains: AOT}}, value: AOT cache}, CDS archive]
  explanation: >-
    An archive fits only the JDK build, class path, collector and pointer size with which it was made.
  evidence: [context.before]
  remedies:
    - kind: fix
      text:
        - when: {start-reason: {regex: 'must be specified|cannot be used|Cannot have more'}}
          value: Add or remove options as the message says. The archive itself is not at fault.
        - Create the {archive|"archive"} again, with this very JDK, class path and options.
    - kind: workaround
      when: {start-reason: {glob: Unable to use AOT*}}
      text: Let the JVM go on without an AOT cache that does not fit. Start-up is then slower.
      flags: ['-XX:AOTMode=auto']
    - kind: workaround
      when: {start-reason: {glob: Unable to use shared*}}
      text: Let the JVM go on without an archive that does not fit. Start-up is then slower.
      flags: ['-Xshare:auto']
  examples:
    match:
      - "Error occurred during initialization of VM\nUnable to use AOT cache."
      - "Error occurred during initialization of VM\nCannot have more than 2 archive files specified in the -XX:SharedArchiveFile option"
    reject:
      - |
        Error occurred during initialization of VM
        Unable to load zip library

- define: start-jar-without-premain
  when: {section.console: {regex: '^Failed to find Premain-Class manifest attribute in (?<jar>.+)'}}
  value: '{jar:file}'

- id: start-agent-failed
  category: missing-library
  level: exact
  confidence: medium
  when:
    start-reason:
      regex: '^(?:agent library failed \S+(?: init)?: (?<agent>\S+)|-Xrun library failed|Could not find \S*_OnLoad|Failed to find Premain-Class)'
  title:
    - 'The JVM did not start, as {start-jar-without-premain} has no Premain-Class'
    - 'An agent[[ ({agent:file})]] kept the JVM from starting[[: {context.before}]]'
  culprit: ['{start-jar-without-premain}', {when: {agent: instrument}, value: -javaagent}, '{agent:file}', agent]
  group: '{agent:file|"agent"}'
  explanation:
    - {when: {start-jar-without-premain: {exists: true}}, value: A jar after -javaagent must name its agent's class in its manifest.}
    - The agent was found, but gave up. Its reason is on the line above the JVM's message.
  remedies:
    - kind: fix
      text:
        - when: {start-jar-without-premain: {exists: true}}
          value: The jar after -javaagent is no agent. Name the agent's own jar, or add Premain-Class to its manifest.
        - when: {agent: instrument}
          value: Check that each -javaagent names a whole, readable jar, by a path that holds no non-ASCII letters. Or remove it.
        - Correct the agent's arguments, update it to a release for this JDK, or remove its option.
    - product: '{context.mention.product}'
  examples:
    match:
      - |
        Failed to find Premain-Class manifest attribute in /srv/tool.jar
      - |
        Failed to find Premain-Class manifest attribute in tools.jar
        Error occurred during initialization of VM
        agent library failed to init: instrument
    reject:
      - |
        Error occurred during initialization of VM
        Could not find agent library hprof on the library path, with error: libhprof.so: cannot open shared object file

# The agent's lines are on two streams, and come in any order.
- define: start-debugger-reason
  value:
    - {when: {section.console: {regex: '^ERROR: (?<transport>transport .+)'}}, value: '{transport}'}
    - {when: {section.console: {regex: '^ERROR: (?<agent>.+)'}}, value: '{agent}'}
    - {when: {messages: debug-agent-failed-alone}, value: its transport failed to initialize}

- id: start-debugger-failed
  category: jdk-library
  level: exact
  confidence: high
  refines: agent-failed
  when: {any: [{messages: debug-agent-failed, kind: [start-failure, jni-error]}, {messages: debug-agent-failed-alone, kind: message}]}
  title: 'The debug agent kept the JVM from starting: {start-debugger-reason}'
  culprit: jdwp
  group: jdwp
  explanation: The JVM was started with -agentlib:jdwp, and ends if that agent cannot start.
  remedies:
    - kind: fix
      text:
        - when: {start-debugger-reason: {contains: bind failed}}
          value: Free the debugger's port or choose another. A child JVM may have inherited the option from JAVA_TOOL_OPTIONS or JAVA_OPTS.
        - when: {start-debugger-reason: {contains: connect failed}}
          value: Start the debugger first and check its host name and firewall, or let the JVM listen with server=y.
        - when: {start-debugger-reason: {contains: SystemRoot}}
          value: Pass SystemRoot on in the JVM's environment; Windows cannot open a socket without it.
        - when: {start-debugger-reason: {regex: 'gethostbyname|getaddrinfo'}}
          value: Correct the host in the agent's address, or add it to /etc/hosts. JDK 8 takes a bare port, and not *:5005.
        - when: {start-debugger-reason: {contains: library not found}}
          value: Write transport=dt_socket, and use a whole JDK, which has that library beside the agent.
        - when: {start-debugger-reason: {contains: failed to initialize}}
          value: Check that the debugger's port is free (server=y), or that a debugger listens there (server=n). The line above says which.
        - when: {start-debugger-reason: {regex: 'twice|capabilities'}}
          value: Give -agentlib:jdwp or -Xrunjdwp once only, and no other agent that debugs. Look in JAVA_TOOL_OPTIONS too.
        - Correct -agentlib:jdwp, as in transport=dt_socket,server=y,suspend=n,address=5005; or remove it.
  examples:
    match:
      - |
        ERROR: transport error 202: bind failed: Address already in use
      - |
        FATAL ERROR in native method: JDWP No transports initialized, jvmtiError=AGENT_ERROR_TRANSPORT_INIT(197)
        ERROR: transport error 202: connect failed: Connection refused
    reject:
      - |
        ERROR: transport error 202: send failed: Broken pipe

- id: start-management-failed
  category: jdk-library
  level: exact
  confidence: [{when: {error.message: {contains: NullPointerException}}, value: medium}, high]
  when: {messages: management-agent-failed}
  title: 'The JMX agent kept the JVM from starting: {error.message}'
  culprit: JMX agent
  group: jmx
  explanation: The -Dcom.sun.management.jmxremote options start this agent, and the JVM ends if it fails.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {contains: Port already in use}}
          value: >-
            Free the JMX port or choose another. A tool or stop script may have inherited the server's
            options, as through JMX_PORT or JAVA_OPTS; unset them for it.
        - {when: {error.message: {contains: restricted}}, value: 'Let only its owner, who must run the JVM, read that file: chmod 600.'}
        - when: {error.message: {regex: 'UnknownHost|host name unknown'}}
          value: Add the machine's own name to /etc/hosts.
        - when: {error.message: {contains: NullPointerException}}
          value: Move to the latest update of the JDK. The agent reads the container's limits, and older ones fail on some layouts of cgroups.
        - Correct the -Dcom.sun.management.jmxremote options, or remove them.
    - kind: workaround
      when: {error.message: {contains: NullPointerException}}
      text: Have the JVM ignore cgroups, and set -Xmx; or remove the -Dcom.sun.management.jmxremote options.
      flags: ['-XX:-UseContainerSupport']
  examples:
    match: ['Error: Exception thrown by the agent : java.rmi.server.ExportException: Port already in use: 9999; nested exception is:']
    reject:
      - |
        Error: Password must not be empty

- id: start-cannot-write
  category: vm-runtime
  level: exact
  confidence: high
  when:
    kind: start-failure
    section.context: {regex: '(?:Error opening log file ''|not able to write to file )(?<file>[^'' ]*[^'' .])'}
  title: The JVM did not start, as it cannot write {file}
  culprit: '{file}'
  explanation: The JVM opens the files of -Xlog and of the flight recorder at once, and creates no folders.
  remedies:
    - kind: fix
      text:
        - {when: {section.context: {regex: 'log file .*: (?:No space left|Disk quota)'}}, value: 'Free space on the disk that holds {file}, or name another file.'}
        - {when: {section.context: {regex: 'log file .*: Read-only file'}}, value: '{file} is on a read-only file system. Mount a writable volume there, or name another file.'}
        - Create the folder of {file} and give the JVM's user permission to write there, or name another file.
  examples:
    match:
      - |
        [0.001s][error][logging] Error opening log file '/logs/gc.log': No such file or directory
        [0.001s][error][logging] Initialization of output 'file=/logs/gc.log' using options '(null)' failed.
        Error: Could not create the Java Virtual Machine.
      - |
        [0.000s][error][logging] Error opening log file 'logs/gc.log': Permission denied
        Invalid -Xlog option '-Xlog:gc*:file=logs/gc.log', see error log for details.
    reject:
      - |
        [0.000s][error][logging] Invalid tag 'gcc' in log selection.
        Invalid -Xlog option '-Xlog:gcc', see error log for details.

- id: start-without-security-manager
  category: vm-runtime
  level: exact
  confidence: high
  when: {start-reason: {contains: enable the Security Manager}}
  title: The JVM refused -Djava.security.manager, as Java 24 and later have no Security Manager
  culprit: -Djava.security.manager
  explanation: Even the value "allow", which start scripts add for Java 18 to 23, now stops the JVM.
  remedies:
    - {kind: fix, text: 'Remove -Djava.security.manager, or update the program whose start script adds it.'}
    - {kind: workaround, text: Run on JDK 21 or an older one.}
  examples:
    match:
      - |
        Error occurred during initialization of VM
        java.lang.Error: A command line option has attempted to allow or enable the Security Manager. Enabling a Security Manager is not supported.
    reject:
      - |
        WARNING: A command line option has enabled the Security Manager

- id: start-processor-too-old
  category: platform
  level: exact
  confidence: high
  when: {start-reason: {contains: [only supported on ARMv7, SSE2 not supported]}}
  title: 'This JVM needs a newer processor: {start-reason}'
  culprit: the processor
  group: processor
  explanation: The JVM checks the processor before it runs any code. No option changes what it was built for.
  remedies:
    - kind: fix
      text:
        - when: {start-reason: {contains: ARMv7}}
          value: On ARMv6, as in the Raspberry Pi 1 and Zero, use a JDK that is built for it and has the client VM.
        - In a virtual machine or emulator, pass the host's processor model through.
  examples:
    match: ["Error occurred during initialization of VM\nUnknown x64 processor: SSE2 not supported"]
    reject: ["Error occurred during initialization of VM\nCDS is not supported in exploded JDK build"]

- id: start-option-needs-processor
  category: platform
  level: exact
  confidence: high
  when: {start-reason: {regex: '(?|^(?<flag>\w+) is \w+ but current CPU does not support|does not support SVE vector length for (?<flag>\w+))'}}
  title: 'The JVM did not start: {start-reason}'
  culprit: '-XX:{flag}'
  group: '{flag}'
  explanation: The JVM goes by the features that the kernel reports, and an old kernel or a hypervisor may hide one that the processor has.
  remedies:
    - kind: fix
      text:
        - when: {flag: OnSpinWaitInst}
          value: Remove -XX:OnSpinWaitInst. If you did not set it, this JDK chose it for the processor; pass -XX:OnSpinWaitInst=isb.
        - Remove -XX:{flag}. Look in JAVA_TOOL_OPTIONS and start scripts too.
    - {kind: fix, text: 'If the processor has the feature, update the kernel, and in a virtual machine pass the host''s processor model through.'}
  examples:
    match:
      - OnSpinWaitInst is SB but current CPU does not support SB instruction
      - "Error occurred during initialization of VM\nCurrent system does not support SVE vector length for MaxVectorSize: 64"
    reject: ["Error occurred during initialization of VM\nUnknown x64 processor: SSE2 not supported"]

- id: start-execmem-denied
  category: resource-limit
  level: exact
  confidence: high
  when: {any: [{start-reason: {contains: mark memory page as executable}}, {kind: out-of-memory, memory-cause: forbidden}]}
  title:
    - {when: {start-selinux: true}, value: SELinux denied the JVM executable memory (execmem)}
    - The system denied the JVM executable memory (SELinux, PaX or MemoryDenyWriteExecute)
  culprit: [{when: {start-selinux: true}, value: SELinux}, executable memory]
  group: execmem
  explanation:
    - when: {kind: out-of-memory}
      value: >-
        The JVM calls this insufficient memory, but the error was "{error.message}": a security policy
        forbade the mapping. More RAM or a smaller heap does not help.
    - A JVM generates code even for its interpreter, so no JVM option avoids this.
  remedies:
    - kind: fix
      text: >-
        Under SELinux, give the JDK the label that allows execmem: install it under /usr/lib/jvm and run
        restorecon -R there, or build a policy with audit2allow.
    - kind: fix
      when: {start-selinux: false}
      text: In a systemd unit, remove MemoryDenyWriteExecute. Under PaX, turn MPROTECT off for the java binary.
  examples:
    match:
      - "Error occurred during initialization of VM\nFailed to mark memory page as executable - check if grsecurity/PaX is enabled"
      - "OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x00007f0001000000, 2555904, 1) failed; error='Permission denied' (errno=13)"
    reject:
      - |
        Error occurred during initialization of VM
        Could not reserve enough space for code cache

- define: start-selinux
  when: {any: [{messages: selinux-execmem}, {section.context: {regex: 'avc: +denied'}}]}

- id: start-unsupported-here
  category: platform
  confidence: high
  when:
    start-reason:
      regex: >-
        (?x) ^Option\ -XX:\+Use\w+GC\ not\ supported | GC\ is\ not\ supported\ on\ this | ^ZGC\ requires | SSE2\ not\ supported
        | not\ available\ on\ this\ CPU | CPU\ does\ not\ support | not\ supported\ by\ kernel | system\ does\ not\ support
  title: 'This JDK build or machine lacks what the JVM was asked for: {start-reason}'
  culprit: '{start-named-option}'
  explanation: Vendors leave some collectors out of their builds, and some features need a newer system.
  remedies:
    - kind: fix
      text:
        - when: {start-reason: {contains: GC}}
          value: Remove the option for that collector, which leaves G1, or use a JDK build and system that have it.
        - Remove the option that asks for this feature, or run on a machine that has it.
  examples:
    match: ["Error occurred during initialization of VM\nOption -XX:+UseShenandoahGC not supported"]
    reject:
      - |
        Error occurred during initialization of VM
        CDS is not supported in exploded JDK build

- id: start-jdk-incomplete
  category: missing-library
  when:
    any:
      - messages: [launcher-no-runtime, security-file-unreadable]
      - start-reason: {regex: '^(?:Unable to load (?:java|jimage|zip|ZIP) library|Corrupted ZIP library|Unable to establish the boot loader|Unable to link/verify)'}
  title: 'The Java installation is damaged or mixed with another[[: {start-reason}]]'
  culprit: the JDK's installation
  group: installation
  explanation: Files of the JDK are missing, or the java that ran is left over from one that was removed or replaced.
  remedies:
    - kind: fix
      when: {start-reason: {regex: '^Corrupted ZIP library: (?<zip>.+)'}}
      text: >-
        {zip} is not the JDK's own. The libzip project's library has the same name; where the two share a
        folder, as in a conda environment, install the JDK apart from it.
    - kind: fix
      text:
        - {when: {memory-system: unix}, value: 'Reinstall the JDK, put its bin folder first on PATH, and delete stray copies of java.'}
        - Reinstall the JDK, put its bin folder first on PATH, and delete stray copies of java (on Windows, in System32 and javapath).
    - kind: fix
      when: {messages: security-file-unreadable}
      text: If the JDK was updated while this JVM or a build's daemon ran, restart that.
  examples:
    match:
      - |
        Error: opening registry key 'Software\JavaSoft\Java Runtime Environment'
      - |
        Exception in thread "main" java.lang.InternalError: Error loading java.security file
    reject:
      - |
        Error: Unable to access jarfile app.jar

# The agent's own exception is above the JVM's message.
- define: start-agent-exception
  value:
    - {when: {section.console: {regex: '(?:^Caused by:|"main") java\.lang\.(?:reflect\.)?(?<thrown>\w+: .+)'}}, value: '{thrown}'}
    - '{start-agent-last-cause}'

- define: start-agent-last-cause
  collect: section.context
  regex: '^(?:Caused by: |Exception in thread "main" )(?!java\.lang\.reflect\.InvocationTarget)(?:[a-z]\w*\.)+(\w+(?:Exception|Error)\b.*)'
  last: true

# Such an exception has no text to say whose it is.
- define: start-agent-may-be-bystander
  when:
    start-agent-exception: {regex: '^(?:NullPointerException|InternalError|ExceptionInInitializerError)$'}
    exception.cause_frames: {exists: false}

- id: start-agent-threw
  category: jdk-library
  level: exact
  refines: agent-failed
  when:
    any:
      - messages: j9-java-agent-failed
      - {messages: main-ended-by-jvm, java_frames: {symbol: {glob: '*.loadClassAndStartAgent'}}}
      - {messages: [main-ended-in-agent, agent-premain-failed-alone], not: {messages: jni-fatal}, kind: message}
      - messages: jni-fatal
        section.console: {contains: processing of -javaagent failed}
        start-agent-exception: {exists: true}
        not: {section.context: {regex: 'BindException|Address already in use|(?:FileNotFound|NoSuchFile)Exception'}}
  title: 'A Java agent threw an exception as it started, which stops the JVM[[: {start-agent-exception}]]'
  culprit:
    - {when: {section.context: {regex: '^at (?<agent>[\w.$]+)\.premain\('}}, value: '-javaagent ({agent})'}
    - -javaagent[[ ({agent-at-work})]]
  explanation:
    - {when: {messages: jni-fatal}, value: 'The program itself did not run. Despite the words "native method", no native code is at fault.'}
    - The program itself did not run.
  remedies:
    - kind: fix
      text:
        - when: {start-agent-exception: {regex: '^(?:NoClassDefFound|ClassNotFound)\w+: (?!java[./]|sun[./]|Could )(?<class>\S+)'}}
          value: The agent lacks {class}. Use its self-contained jar, under its original name, or put that class on the class path.
        - when: {start-agent-exception: {regex: '^(?:NoClassDefFound|ClassNotFound)\w+: (?<own>(?:java|sun)[./]\S+)'}}
          value: This Java lacks {own}. Use a whole JDK and not a trimmed runtime, or update the agent to a release for this one.
        - when: {start-agent-exception: {glob: UnsupportedClassVersionError*}}
          value: The agent was compiled for a newer Java. Use an older release of it, or a newer JDK.
        - when: {start-agent-exception: {regex: 'BindException|Address already in use'}}
          value: The agent's port is taken. Choose another, and keep tools and stop scripts from inheriting the server's -javaagent option.
        - when: {start-agent-exception: {regex: '^(?:FileNotFound|NoSuchFile)Exception: (?<file>\S+)'}}
          value: The agent cannot open {file}. Correct that path in its arguments, or the file's permissions.
        - when: {any: [{start-agent-exception: {regex: '(?i)config|yaml|pars|NumberFormat|argument'}}, {section.context: {regex: '^at \S*(?i:config|yaml)'}}], not: {start-agent-exception: {contains: class file}}}
          value: Correct the agent's arguments and its configuration file.
        - when: {start-agent-may-be-bystander: true}
          value: >-
            See where the last "Caused by" starts. If in the JDK's classes, move to the JDK's latest update. Otherwise update the agent,
            or remove its -javaagent option.
        - Update the agent to a release that supports this JDK, or remove its -javaagent option.
    - kind: workaround
      when: {start-agent-may-be-bystander: true}
      text: If the last cause starts in jdk.internal.platform, the JDK cannot read this kernel's cgroups. Have it ignore them, and set -Xmx.
      flags: ['-XX:-UseContainerSupport']
    - product: '{agent-at-work|attached-agents}'
  examples:
    match:
      - |
        Exception in thread "main" java.lang.reflect.InvocationTargetException
            at sun.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
            at sun.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:62)
            at sun.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
            at java.lang.reflect.Method.invoke(Method.java:498)
            at sun.instrument.InstrumentationImpl.loadClassAndStartAgent(InstrumentationImpl.java:386)
        Caused by: java.net.BindException: Address already in use
      - |
        Fatal error: processing of -javaagent failed
      - |
        Caused by: java.lang.NoClassDefFoundError: org/acme/log/Logger
            at org.acme.Agent.premain(Agent.java:9)
        FATAL ERROR in native method: processing of -javaagent failed, processJavaStart failed
    reject:
      - |
        FATAL ERROR in native method: processing of -javaagent failed, processJavaStart failed
      - |
        WARN exporter is off
        java.net.BindException: Address already in use
            at sun.instrument.InstrumentationImpl.loadClassAndStartAgent(InstrumentationImpl.java:386)

- id: start-coverage-agent-failed
  category: jdk-library
  level: exact
  refines: start-agent-threw
  confidence: high
  when: {messages: coverage-agent-failed}
  title: JaCoCo's agent could not instrument this JDK's classes, which stops the JVM
  culprit: -javaagent (JaCoCo)
  explanation: Each release of JaCoCo reads the class files of the JDKs that came before it, and no later ones.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Update JaCoCo (jacoco-maven-plugin, or toolVersion in Gradle) to its latest release, and attach it only once.'}
    - {kind: workaround, text: 'Run without coverage, as with -Djacoco.skip=true in Maven, or on the JDK that the build was written for.'}
  examples:
    match:
      - |
        Caused by: java.lang.RuntimeException: Class java/util/UUID could not be instrumented.
        Caused by: java.lang.NoSuchFieldException: $jacocoAccess
        FATAL ERROR in native method: processing of -javaagent failed
    reject: ['java.lang.RuntimeException: Class org/acme/Shop could not be instrumented.']
