# The JVM works, but the program's classes do not fit each other or this JDK.

- define: main-error
  when: {messages: main-ended-by-jvm, kind: [uncaught-error, message], exit-signal-name: {exists: false}}
  value: '{error.message}'

- define: main-error-class
  when: {main-error: {regex: '^(?!Internal|Security|Verify|Linkage|ClassCast)\w+: .*?(?<class>\b(?:[a-z]\w*[./])+[A-Z][\w$]*)'}}
  value:
    # A method's signature starts with what it returns.
    - {when: {main-error: {regex: '^NoSuchMethodError: (?:''\S+ )?(?<owner>[\w.$]+)\.[\w$<>]+\('}}, value: '{owner}'}
    - {when: {main-error: {regex: 'cannot access class (?<hidden>[\w.$]+)'}}, value: '{hidden}'}
    - '{class}'

- define: main-closed-package
  value:
    - when: {main-error: {regex: 'module (?<module>[\w.]+) does not "opens (?<package>[\w.]+)" to unnamed'}}
      value: --add-opens={module}/{package}=ALL-UNNAMED
    - when: {main-error: {regex: 'module (?<module>[\w.]+) does not (?:export |"exports )(?<package>[\w.]+)"? to unnamed'}}
      value: --add-exports={module}/{package}=ALL-UNNAMED

- id: main-classes-do-not-fit
  category: missing-library
  level: general
  confidence: medium
  when: {main-error: {regex: '^(?!InternalError)'}}
  title: 'The main thread ended with {main-error}'
  culprit: '{main-error-class}'
  explanation: The JVM did not crash. It links each class at its first use, and this one is absent, or does not fit its caller or this JDK.
  evidence: [error.message, caller]
  remedies:
    - kind: fix
      text:
        - when: {main-error: {contains: Could not initialize class}}
          value: >-
            The class is there, but its static initialiser failed earlier. Look above for the first ExceptionInInitializerError or
            UnsatisfiedLinkError, and cure that.
        - when: {main-error: {contains: '(wrong name: '}}
          value: Name the class with its package, in the same letter case, and give -cp the folder above the package's.
        - when: {main-error: {regex: '^(?:NoClassDef|ClassNot)\w+: javafx'}}
          value: Add --module-path with the lib folder of a JavaFX SDK and --add-modules javafx.controls, or use a JDK that bundles JavaFX.
        - when: {main-error: {regex: '^(?:NoClassDef|ClassNot)\w+: javax.(?:xml.(?:bind|ws|soap)|activation|jws)\b'}}
          value: Java 11 dropped the Java EE modules. Add the dependency that holds {main-error-class}, or run on Java 8.
        - when: {main-error: {regex: '^(?:NoClassDef|ClassNot)\w+: (?:java|jdk|sun|com.sun.tools)[./]'}}
          value: >-
            This Java lacks {main-error-class}. Run the release that the program was built for; in a trimmed runtime (jlink,
            jpackage), add the class's module with --add-modules.
        - when: {main-error: {regex: '^(?:NoClassDef|ClassNot)'}}
          value: >-
            Put the dependency that holds {main-error-class|"that class"} on the class path at run time too, or run a jar that bundles its
            dependencies. With -jar, only the manifest's Class-Path counts.
        - when: {main-error-class: {regex: '^(?:java|jdk|sun|com\.sun\.tools)[./]'}, main-error: {glob: NoSuch*}}
          value: >-
            The caller was built against another Java release. Run that one, update the caller, or compile it with --release
            for the Java that you run.
        - when: {main-error-class: {glob: 'scala?*'}, main-error: {glob: NoSuch*}}
          value: Jars for different Scala releases are mixed. Give every dependency the suffix, such as _2.12, of the Scala that runs.
        - when: {main-error: {contains: major version}}
          value: A library that reads class files, such as ASM, is older than this JDK. Update it or what bundles it, or use an older JDK.
        - when: {main-error: {glob: ClassCast*}}
          value: The program takes the system's class loader for a URLClassLoader, which it is only up to Java 8. Run it on Java 8, or update it.
        - when: {main-error: {glob: Security*}}
          value: The jar was repacked with a dependency's signature in it. Leave META-INF/*.SF, *.DSA and *.RSA out of it.
        - when: {main-error: {regex: '^(?:Verify|ClassFormat)'}}
          value: Rebuild that class from clean. If an agent, obfuscator or bytecode library rewrites it, update that for this JDK, or remove it.
        - when: {main-error: {regex: 'loader constraint|duplicate class'}}
          value: Two class loaders hold that class. Keep one copy of its jar.
        - >-
          Two jars were built against different versions of {main-error-class|"a class"}. Keep one version of that library on the
          class path, the one that its caller needs (see mvn dependency:tree or gradle dependencies).
    - kind: investigate
      when: {main-error: {regex: '^(?:NoSuch|Incompatible|Abstract|IllegalAccess|Instantiation|Linkage)'}}
      text: Have the JVM say from which jar it takes each class.
      flags: ['-verbose:class']
  examples:
    match:
      - 'Exception in thread "main" java.lang.NoClassDefFoundError: org/acme/Pool'
      - 'Exception in thread "main" java.lang.ClassCastException: class jdk.internal.loader.ClassLoaders$AppClassLoader cannot be cast to class java.net.URLClassLoader'
      - |
        Exception in thread "main" java.lang.ExceptionInInitializerError
            at org.acme.Shop.open(Shop.java:4)
            at org.acme.Shop.stock(Shop.java:5)
            at org.acme.Shop.run(Shop.java:6)
            at org.acme.Shop.main(Shop.java:7)
        Caused by: java.lang.NoSuchMethodError: 'void org.acme.Pool.close(int)'
    reject:
      - |
        ShopTest > opens FAILED
            java.lang.ExceptionInInitializerError
            Caused by: java.lang.NoSuchMethodError: 'void org.acme.Pool.close(int)'
      - |
        Exception in thread "main" java.lang.NoClassDefFoundError: Could not initialize class org.acme.Tiles
            at org.acme.Shop.main(Shop.java:7)
        Caused by: java.lang.UnsatisfiedLinkError: no tiles in java.library.path

- id: main-package-closed
  category: vm-runtime
  confidence: medium
  when: {main-closed-package: {exists: true}}
  title: 'The main thread ended, as the program reached into a closed package; it needs {main-closed-package}'
  culprit: '{caller.class}'
  group: '{main-closed-package}'
  explanation: The JVM did not crash. From Java 16 on, the JDK's internals are closed unless an option opens them.
  evidence: [error.message, caller]
  remedies:
    - {kind: fix, text: 'Update the library that does this[[ ({caller.class})]] to a release for this Java, or run on Java 11.'}
    - {kind: workaround, text: 'Start the JVM with {main-closed-package}. It may then ask for more such options.'}
  examples:
    match:
      - 'Exception in thread "main" java.lang.reflect.InaccessibleObjectException: Unable to make field int java.io.File.prefixLength accessible: module java.base does not "opens java.io" to unnamed module @1f'
    reject:
      - 'java.lang.reflect.InaccessibleObjectException: Unable to make field int java.io.File.prefixLength accessible: module java.base does not "opens java.io" to unnamed module @1f'

- define: main-root-cause
  collect: section.context
  regex: '^Caused by: (?:[a-z]\w*\.)+(\w+(?:Exception|Error): .+)'
  last: true

- id: main-internal-error
  category: jdk-library
  level: general
  confidence: low
  when: {main-error: {glob: InternalError*}}
  title: 'The main thread ended with {main-error}[[, caused by {main-root-cause}]]'
  culprit: '{entry.symbol}'
  explanation: The JDK's classes throw this for what should never happen, most often when a file of the JDK or a part of the system is absent.
  evidence: [error.message]
  remedies:
    - kind: fix
      text: Provide what the message or its last cause names. Otherwise try the latest update of a whole JDK, and not a trimmed or headless one.
  examples:
    match: ['Exception in thread "main" java.lang.InternalError: platform encoding not initialized']
    reject: ['java.lang.InternalError: platform encoding not initialized']
