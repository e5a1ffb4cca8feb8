# A GraalVM native image that cannot start or go on, and the builder that makes one.

- message: image-no-isolate
  anchor: [Failed to create the main Isolate, Failed to create a new Isolate, Failed to enter the specified Isolate]
  regex: 'Fatal error: (?<text>Failed to (?:create (?:the main|a new) Isolate|enter the specified IsolateThread context)\. \(code \d+\))'
  set: {format: native-image, kind: start-failure, fatal: 'yes', error.message: '{text}'}
  examples:
    - 'Fatal error: Failed to create the main Isolate. (code 801)'
    - 'Fatal error: Failed to create a new Isolate. (code 8)'
    - 'Fatal error: Failed to enter the specified IsolateThread context. (code 2)'

# The program that loads a native image as a library reports the same codes.
- message: image-isolate-call-failed
  anchor: create_isolate
  regex: '(?:^|: )graal(?:vm)?_create_isolate (?:error|failed)[a-z ]*:? (?<code>[1-9]\d*)$'
  set: {format: native-image, kind: start-failure, fatal: unknown, error.message: 'Failed to create a new Isolate. (code {code})',
        messages: image-no-isolate}
  examples: ['graal_create_isolate error: 8']

- message: image-cpu-features
  anchor: CPU features that are required by the image
  regex: '(?<text>(?:The current machine|Current target) does not support (?:all of )?the (?:following )?CPU features that are required by the image.*)'
  set: {format: native-image, kind: start-failure, fatal: 'yes', error.message: '{text}'}
  examples:
    - 'The current machine does not support all of the following CPU features that are required by the image: [CX8, AVX2].'

- message: image-yellow-zone
  role: prelude
  anchor: Enabling the yellow zone of the stack
  regex: '(?<text>StackOverflowError: Enabling the yellow zone of the stack did not make any stack space available)'
  set: {format: native-image, kind: stack-overflow, fatal: 'yes', error.message: '{text}'}
  examples:
    - 'Fatal error: StackOverflowError: Enabling the yellow zone of the stack did not make any stack space available.'

- message: image-heap-uncaught
  anchor: Garbage-collected heap size exceeded
  regex: '(?:Exception in thread "main"|(?:Terminating|Reporting Fatal Error) due to) java\.lang\.OutOfMemoryError: (?<text>Garbage-collected heap size exceeded.*)'
  set: {format: native-image, kind: out-of-memory, fatal: 'yes', error.message: '{text}'}
  examples: ['Exception in thread "main" java.lang.OutOfMemoryError: Garbage-collected heap size exceeded.']

- message: image-heap
  anchor: Garbage-collected heap size exceeded
  regex: '(?<!["''`])java\.lang\.OutOfMemoryError: (?<text>Garbage-collected heap size exceeded.*)'
  set: {format: native-image, kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['Caused by: java.lang.OutOfMemoryError: Garbage-collected heap size exceeded.']

- message: image-heap-chunk-fatal
  role: prelude
  anchor: aligned heap chunk
  regex: '(?:Fatal error:|Exception in thread "main") java\.lang\.OutOfMemoryError: (?<text>Could not allocate an (?:un)?aligned heap chunk.*)'
  set: {format: native-image, kind: out-of-memory, fatal: 'yes', error.message: '{text}', messages: image-heap-chunk}
  examples: ['Fatal error: java.lang.OutOfMemoryError: Could not allocate an aligned heap chunk']

- message: image-heap-chunk
  anchor: aligned heap chunk
  regex: '(?<!["''`])java\.lang\.OutOfMemoryError: (?<text>Could not allocate an (?:un)?aligned heap chunk.*)'
  set: {format: native-image, kind: out-of-memory, fatal: unknown, error.message: '{text}'}
  examples: ['Caused by: java.lang.OutOfMemoryError: Could not allocate an unaligned heap chunk']

- message: image-not-registered
  anchor: [RegistrationError, 'jdk.UnsupportedFeatureError: ']
  regex: 'Exception in thread "main" (?:org\.graalvm\.nativeimage|com\.oracle\.svm\.core)[\w.]*\.(?<text>(?:Missing\w+Registration|UnsupportedFeature)Error: .*)'
  set: {format: native-image, kind: link-error, fatal: 'yes', error.message: '{text}'}
  examples:
    - 'Exception in thread "main" org.graalvm.nativeimage.MissingReflectionRegistrationError: The program tried to reflectively invoke method'
    - 'Exception in thread "main" com.oracle.svm.core.jdk.UnsupportedFeatureError: No classes have been predefined'

- message: image-builder-failed
  anchor: ['VMError$HostedError', 'AnalysisError$ParsingError']
  regex: '^(?:Fatal error: ?|Caused by: )?com\.oracle\.(?:svm\.core\.util\.VMError\$Hosted|graal\.pointsto\.util\.AnalysisError\$Parsing)Error: (?<text>.+)'
  set: {format: native-image, kind: build-error, fatal: unknown, error.message: '{text}'}
  examples:
    - 'Fatal error: com.oracle.graal.pointsto.util.AnalysisError$ParsingError: Error encountered while parsing a.B.c(B.java:9)'
    - 'Caused by: com.oracle.svm.core.util.VMError$HostedError: should not reach here'

- message: image-not-linked
  anchor: error linking the native image
  regex: 'RuntimeException: (?<text>There was an error linking the native image: .+)'
  set: {format: native-image, kind: build-error, fatal: unknown, error.message: '{text}'}
  examples: ['Fatal error: java.lang.RuntimeException: There was an error linking the native image: Linker command exited with 1']

- message: image-builder-memory
  anchor: [Native Image build process ran out of memory, ' failed with exit status 137']
  regex: '(?<text>The Native Image build process ran out of memory|Image build request (?:for .+ )?failed with exit status 137)'
  set: {format: native-image, kind: out-of-memory, fatal: 'yes', error.message: '{text}'}
  examples:
    - The Native Image build process ran out of memory.
    - 'Error: Image build request failed with exit status 137'

# Quarkus's word for it, which Maven prints once for each exception in the chain.
- message: image-builder-killed
  role: exit
  anchor: Image generation failed. Exit code
  regex: '(?<text>Image generation failed\. Exit code(?: was|:) 137)\b'
  set: {format: native-image, kind: exit, fatal: 'yes', exit_status: '137', message.repeats: '{text}'}
  examples: ['Caused by: java.lang.RuntimeException: Image generation failed. Exit code: 137']

# The last words of a report, which is so long that often only its end is kept.
- message: image-fault-ended
  role: exit
  anchor: InstallSegfaultHandler if you
  regex: '^(?:Segfault detected, aborting process\. )?Use runtime option -R:-InstallSegfaultHandler if you'
  set: {format: native-image, kind: image-fault, fatal: 'yes'}
  examples: ["Use runtime option -R:-InstallSegfaultHandler if you don't want to use SubstrateSegfaultHandler."]

- message: image-not-registered-logged
  anchor: [RegistrationError, 'jdk.UnsupportedFeatureError: ']
  regex: '(?<!["''`])\b(?:org\.graalvm\.nativeimage|com\.oracle\.svm\.core)[\w.]*\.(?<text>(?:Missing\w+Registration|UnsupportedFeature)Error: .*)'
  set: {format: native-image, kind: link-error, fatal: unknown, error.message: '{text}', messages: image-not-registered}
  examples: ['Caused by: com.oracle.svm.core.jdk.UnsupportedFeatureError: Proxy class defined by interfaces [interface org.acme.Api] not found.']

- message: image-builder-refused
  anchor: ['constraints.UnsupportedFeatureException: ', Classes that should be initialized at run time, 'Error: Detected a', 'Error: No instances of ']
  regex: |-
    (?x) (?:^Error:\ |constraints\.UnsupportedFeatureException:\ ) (?<text> Classes\ that\ should\ be\ initialized\ at\ run\ time\ got\ initialized
      | Detected\ an?\ .+\ in\ the\ image\ heap | No\ instances\ of\ \S+\ are\ allowed\ in\ the\ image\ heap | (?<=Exception:\ ).+ )
  set: {format: native-image, kind: build-error, fatal: unknown, error.message: '{text}'}
  examples: ['Error: Classes that should be initialized at run time got initialized during image building:']

- message: image-builder-stalled
  anchor: Image generator watchdog is aborting
  regex: '^=== (?<text>Image generator watchdog is aborting image generation)'
  set: {format: native-image, kind: build-stalled, fatal: 'yes', error.message: '{text}'}
  examples: ['=== Image generator watchdog is aborting image generation. To configure the watchdog, use the options']
