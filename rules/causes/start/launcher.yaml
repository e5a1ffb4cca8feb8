# The JVM started, but the launcher found nothing that it could run.
- define: start-needed-java
  value:
    - when: {error.message: {regex: '(?:\(class file|major\.minor) version (?<major>\d\d)\.'}}
      key: '{major}'
      map: {'50': '6', '51': '7', '52': '8', '53': '9', '54': '10', '55': '11', '56': '12', '57': '13', '58': '14',
            '59': '15', '60': '16', '61': '17', '62': '18', '63': '19', '64': '20', '65': '21', '66': '22', '67': '23',
            '68': '24', '69': '25', '70': '26', '71': '27'}

- id: class-too-new
  category: missing-library
  confidence: high
  when: {messages: class-too-new, kind: start-failure, error.message: {regex: '^(?:has been |Unsupported major|(?:Preview features are not enabled for |JVMCFRE\w+ .*class=)?(?<class>[\w/$.]+))'}}
  title:
    - {when: {error.message: {glob: Preview*}}, value: '{class} was compiled with preview features, which are off'}
    - {when: {error.message: {contains: with preview features}}, value: '{class} was compiled with the preview features of another release'}
    - '{class|"A class"} was compiled for Java {start-needed-java}, and this JVM is older'
    - '{class|"A class"} was compiled for a newer Java than this JVM'
  culprit: '{class}'
  group: '{start-needed-java|"version"}'
  explanation: A JVM refuses class files of a later release than its own (UnsupportedClassVersionError).
  evidence: [error.message]
  remedies:
    - kind: fix
      text:
        - {when: {error.message: {glob: Preview*}}, value: 'Run with --enable-preview, on the release that compiled it.'}
        - when: {error.message: {contains: '.65535)'}}
          value: It uses preview features, so run it on Java {start-needed-java} and no other, with --enable-preview; or compile it again.
        - Upgrade to Java {start-needed-java} or newer, and check which java JAVA_HOME and PATH select.
        - Upgrade Java, and check which java JAVA_HOME and PATH select.
    - {kind: workaround, text: 'Use an older release of the program, or compile it with --release for the Java that you run.'}
  examples:
    match:
      - |
        Error: LinkageError occurred while loading main class Shop
        	java.lang.UnsupportedClassVersionError: Shop has been compiled by a more recent version of the Java Runtime (class file version 61.0), this version of the Java Runtime only recognizes class file versions up to 55.0
    reject:
      - |
        } catch (java.lang.UnsupportedClassVersionError e) {

- define: start-missing-class
  value:
    - when: {error.message: {regex: '^(?:NoClassDefFoundError|ClassNotFoundException): (?<uncaught>[\w/.$-]+)'}}
      value: '{uncaught}'
    - {when: {error.message: {regex: 'main class (?<word>\S+=\S*)'}}, value: '{word}'}
    - when: {section.context: {regex: '(?:NoClassDefFoundError|ClassNotFoundException): (?<missing>[\w/.$-]+)'}}
      value: '{missing}'
    - {when: {error.message: {regex: 'main class:? (?<main>\S+)'}}, value: '{main}'}

# The launcher says the same of a main class that it found and could not link.
- define: start-main-refused
  when: {section.context: {regex: '^Caused by: java\.lang\.(?<error>(?:Verify|ClassFormat|IncompatibleClassChange|IllegalAccess)Error.*)'}}
  value: '{error}'

- id: main-class-not-found
  category: missing-library
  confidence: [{when: {start-main-refused: {exists: true}}, value: medium}, high]
  when:
    kind: start-failure
    any:
      - messages: [launcher-no-main-class, launcher-no-javafx]
      - messages: launcher-main-unlinked
        any: [{section.context: {contains: NoClassDefFoundError}}, {error.message: {glob: NoClassDefFoundError*}}]
        not: {messages: class-too-new}
  title:
    - {when: {messages: launcher-no-javafx}, value: 'The program needs JavaFX, which this JDK does not include'}
    - 'The launcher could not link the main class: {start-main-refused}'
    - The launcher could not find the class {start-missing-class}
  culprit: [{when: {messages: launcher-no-javafx}, value: JavaFX}, '{start-missing-class}']
  explanation: The JVM started, but did not run any of the program.
  remedies:
    - kind: fix
      text:
        - when: {any: [{messages: launcher-no-javafx}, {start-missing-class: {glob: 'javafx?*'}}]}
          value: Add --module-path with the lib folder of a JavaFX SDK and --add-modules javafx.controls, or use a JDK that bundles JavaFX.
        - when: {start-main-refused: {exists: true}}
          value: >-
            Rebuild from clean, and run with the versions of the jars that it was compiled against. If an agent or obfuscator
            rewrites the class, update that for this JDK.
        - when: {start-missing-class: {regex: '(?:MRAppMaster|YarnChild)$'}}
          value: Put what `hadoop classpath` prints in yarn.application.classpath and mapreduce.application.classpath, or set HADOOP_MAPRED_HOME for the job.
        - when: {start-missing-class: {glob: '*WrapperMain'}}
          value: The build tool's wrapper jar is missing. Generate the wrapper again, and keep its jar out of .gitignore.
        - when: {start-missing-class: {glob: '*GradleWorkerMain'}}
          value: >-
            Gradle's worker cannot read its own jar. Move GRADLE_USER_HOME and the project to paths of ASCII characters; or run
            gradle --stop and delete the workerMain folder under ~/.gradle/caches.
        - when: {start-missing-class: {glob: '*surefire?booter?ForkedBooter'}}
          value: Update maven-surefire-plugin to 3.0.0 or later, or set its useSystemClassLoader to false.
        - when: {start-missing-class: {glob: '*classworlds?launcher?Launcher'}}
          value: Unset M2_HOME and MAVEN_HOME, or point them at a whole binary distribution of Maven.
        - when: {start-missing-class: {regex: 'springframework.boot.loader.(?:launch.)?\w+Launcher$'}}
          value: >-
            From Spring Boot 3.2 the launchers are in org.springframework.boot.loader.launch, and before that one package up.
            Name the one that this release has, in the folder where the repackaged jar was unpacked.
        - when: {start-missing-class: {regex: '^(?:kafka.Kafka|org.apache.zookeeper.server..+)$'}}
          value: Install the binary distribution, and not the source archive, under a path without blanks.
        - when: {error.message: {regex: 'main class (?<variable>\$\{?[A-Z_]+\}?|%\w+%)$'}}
          value: >-
            No shell expanded {variable}, as in the list form of a container's ENTRYPOINT. Run the command through sh -c, or pass the
            options in JAVA_TOOL_OPTIONS.
        - when: {error.message: {regex: 'main class \.[\w.-]+='}}
          value: PowerShell split a -D option at its first dot. Put the whole option in quotes.
        - when: {error.message: {regex: 'main class ["'']-'}}
          value: An option reached java with its quotes. Remove the inner ones in the script or variable that holds it; for gradlew, generate the wrapper again.
        - when: {error.message: {regex: 'main class [$@]\{(?<property>[^}]+)'}}
          value: The property {property} was not replaced. Define it, empty if need be, or run the plugin that sets it, as JaCoCo's prepare-agent does argLine.
        - when: {error.message: {contains: 'main class @'}}
          value: Java 8 does not read @files of options. Point JAVA_HOME and PATH at the newer Java that the program needs.
        - when: {any: [{section.context: {contains: '(wrong name: '}}, {error.message: {regex: '\.(?:class|java|jar)$'}}]}
          value: Name the class with its package and no suffix, and give -cp the folder above the package's. A jar goes after -jar.
        - when: {start-missing-class: {regex: '^[^A-Za-z]|^(?:Files|X[mX]\w*|D[a-z][\w.]+=.*)$|[\\:=]'}}
          value: >-
            An argument was taken for the main class. Quote the paths and variables that hold blanks, and
            retype any dash that was pasted from a document.
        - when: {any: [{messages: launcher-main-unlinked}, {error.message: {glob: Unable to initialize*}}, {section.context: {glob: 'Caused by: *.NoClassDefFoundError: *'}}]}
          value: >-
            Put the dependency that holds {start-missing-class} on the class path, or run a jar that bundles its dependencies.
            With -jar, only the manifest's Class-Path counts, and -cp is ignored.
        - >-
          Put the jar or folder that holds {start-missing-class} on the class path, and give a main class with its package. If it is
          there, check that it was built, that its path has only ASCII characters, and that the class it extends is there too.
  examples:
    match:
      - |
        java.lang.NoClassDefFoundError: org/acme/Options
        Error: A JNI error has occurred, please check your installation and try again
      - 'Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain'
      - |
        Error: A JNI error has occurred, please check your installation and try again
        Exception in thread "main" java.lang.NoClassDefFoundError: org/slf4j/Logger
    reject:
      - |
        java.lang.ClassNotFoundException: com.example.Optional

- id: jar-not-runnable
  category: missing-library
  confidence: high
  when: {messages: [launcher-bad-jar, launcher-no-main-method], kind: start-failure}
  title: 'The launcher could not run the program: {error.message}'
  culprit: [{when: {error.message: {regex: '(?:jarfile|open file|, in|in class) (?<what>.+)'}}, value: '{what}'}]
  explanation: The JVM did not run any of the program.
  remedies:
    - kind: fix
      text:
        - when: {error.message: {regex: '^Unable to access jarfile (?:[\w.]+/[\w.]+=[\w.,-]+|[\w-]+)$'}}
          value: >-
            The launcher took that word for the jar. Put the jar's path right after -jar, in quotes if it has spaces,
            and check that any variable that holds it is set.
        - when: {error.message: {regex: '^Unable to access jarfile [A-Za-z]:.(?:Program|Users.[^\\/.]+)$'}}
          value: The path was cut at a blank. Put it in quotes.
        - when: {error.message: {regex: '^Unable to access jarfile .*[*$]'}}
          value: The pattern or variable was not expanded. Either no jar was built there, or no shell ran, as in the list form of a container's ENTRYPOINT.
        - when: {error.message: {regex: '^Unable to access .*[\x80-\xff?]'}}
          value: Check that the jar exists at that path. If it does, move it to a path of ASCII characters, which the launcher reads in any locale.
        - when: {error.message: {glob: Unable to access*}}
          value: Check that the jar exists at that path, seen from the working folder, and that this user may read it.
        - when: {messages: launcher-bad-jar}
          value: >-
            Download or build the jar again. It is cut short or is no zip file, as when an error page was saved or a folder was
            copied under its name; or its manifest is malformed.
        - when: {error.message: {contains: manifest}}
          value: Set Main-Class in the jar's manifest, or run the repackaged jar that the build makes; or name the class after -cp.
        - Give the class a public static void main(String[] args), or name the class that has one.
  examples:
    match: ['Error: Invalid or corrupt jarfile app.jar', 'no main manifest attribute, in app.jar']
    reject:
      - |
        Error: Could not find or load main class app.jar
