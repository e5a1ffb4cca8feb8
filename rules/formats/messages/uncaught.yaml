# Errors of the JVM's own that end the main thread. Logged or in a test's report, the same errors end nothing.
# They are preludes, so that a cause or a last word that says more takes over.

- message: main-ended-by-jvm
  role: prelude
  anchor: 'Exception in thread '
  regex: |-
    (?x) (?<!["'`]) Exception\ in\ thread\ "main"\ java\.lang\.(?:reflect\.)? (?<text>
      (?: (?:NoClassDefFound|NoSuch(?:Method|Field)|IncompatibleClassChange|AbstractMethod|IllegalAccess|Instantiation|Verify
            |Class(?:Format|Circularity)|Linkage|Internal)Error | (?:ClassNotFound|InaccessibleObject)Exception ) (?::\ .+|$)
      | ClassCastException:\ .*AppClassLoader\ cannot\ be\ cast\ to\ .*?URLClassLoader
      | SecurityException:\ Invalid\ signature\ file.+ | IllegalArgumentException:\ Unsupported\ class\ file\ major.+ )
  set: {kind: uncaught-error, fatal: 'yes', error.message: '{text}', message.endings: abort exit}
  examples:
    - 'Exception in thread "main" java.lang.NoSuchMethodError: ''void org.acme.Pool.close(int)'''
    - 'Exception in thread "main" java.lang.InternalError'

# With no kind, a part of a stack trace joins whatever tells of the same death.
- message: main-ended-by-cause
  role: prelude
  anchor: ['by: java.lang.NoClassDefFound', lang.NoSuchMethodError, lang.NoSuchFieldError, lang.IncompatibleClassChange,
           lang.AbstractMethodError, lang.IllegalAccessError, lang.VerifyError, lang.ClassFormatError, InaccessibleObjectException]
  below: ['Exception in thread "main"']
  regex: '^Caused by: java\.lang\.(?:reflect\.)?(?<text>(?:\w+Error|InaccessibleObjectException): .+)'
  set: {fatal: 'yes', error.message: '{text}', message.endings: abort exit, messages: main-ended-by-jvm}
  examples: ['Caused by: java.lang.NoClassDefFoundError: org/acme/Pool']

# An agent that catches its exception logs the same frames, but not under these words.
- message: main-ended-in-agent
  role: prelude
  anchor: Impl.loadClassAndStartAgent(
  below: ['Exception in thread "main"']
  regex: '^at \S*sun\.instrument\.InstrumentationImpl\.loadClassAndStartAgent\('
  set: {fatal: 'yes', jvm.starting: 'true', message.endings: abort exit}
  examples: ['at sun.instrument.InstrumentationImpl.loadClassAndStartAgent(InstrumentationImpl.java:386)']
