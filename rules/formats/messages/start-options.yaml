# Refusals that users copy without the launcher's "Could not create the Java Virtual Machine".

- message: start-option-alone
  anchor: ['Unrecognized option: -', 'Invalid thread stack size: ', 'ed.dirs=', '-Djava.ext.dirs=', no longer a supported option,
           'GC not supported']
  regex: |-
    (?x) ^(?<text> Unrecognized\ option:\ (?: --(?:add-(?:opens|exports|modules|reads)|illegal-access|enable-(?:preview|native-access)
          |module-path|patch-module|sun-misc-unsafe)\S* | -d(?:32|64) ) $
      | Invalid\ thread\ stack\ size:\ -X\S+(?:\ +-.+)? | -Djava\.(?:endorsed|ext)\.dirs=.*\ is\ not\ supported
      | -Xbootclasspath\S*\ is\ no\ longer\ a\ supported\ option | Option\ -XX:\+Use\w+GC\ not\ supported )
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples:
    - 'Unrecognized option: --add-opens=java.base/java.lang=ALL-UNNAMED'
    - '-Djava.ext.dirs=/srv/ext is not supported.  Use -classpath instead.'
    - '-Xbootclasspath/p is no longer a supported option.'
    - 'Option -XX:+UseShenandoahGC not supported'

- message: launcher-lost
  anchor: ['Error: Corrupt jvm.cfg', 'not determine application home', 'to resolve current executable', "' JVM at `"]
  regex: |-
    (?x) ^Error:\ (?<text> Corrupt\ jvm\.cfg.* | Could\ not\ determine\ application\ home | Unable\ to\ resolve\ current\ executable
        | no\ `\w+'\ JVM\ at\ .+ )
  set: {kind: start-failure, fatal: 'yes', error.message: '{text}', messages: launcher-no-runtime}
  examples: ["Error: no `server' JVM at `C:\\Java\\jre6\\bin\\server\\jvm.dll'."]

- message: start-value-out-of-range
  anchor: ' is outside the allowed range [ '
  regex: '^(?:u?int(?:x|64_t)?|size_t|double) (?<text>\w+=\S+ is outside the allowed range \[ .+)'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}'}
  examples: ['uintx SurvivorRatio=0 is outside the allowed range [ 1 ... 18446744073709551613 ]']

# Dialogs and tools put the reason on the same line. Reasons that are known have matched by now.
- message: vm-start-failed-inline
  anchor: Error occurred during initialization of VM
  regex: '(?:^|: )Error occurred during initialization of VM[:.]? (?<text>(?:[A-Z][a-z]+ |java[./]lang).{8,})'
  set: {kind: start-failure, fatal: 'yes', jvm.starting: 'true', error.message: '{text}', messages: vm-start-failed}
  examples: ['ERROR: Error occurred during initialization of VM: Multiple garbage collectors selected']
