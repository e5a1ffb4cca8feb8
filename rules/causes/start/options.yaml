# An option that the JVM does not know. The message does not say which JDK printed it.

- define: option-fate
  when: {option.name: {exists: true}}
  value:
    - {when: {option.refused: {regex: '\s-(?:X|D|-?[a-z])'}}, value: joined}
    - {when: {option.refused: {regex: '^-XX[^:]'}}, value: malformed}
    - {when: {option.nearest: {exists: true}}, value: misspelt}
    - {when: {option.known: false}, value: unknown}
    - when: {option.removed: {exists: true}, not: {jvm.major: {lt: '{option.removed}'}}}
      value: removed
    - when: {option.only: {exists: true}, not: {option.since: {gt: 8}}}
      value: foreign
    - when: {option.since: {gt: 8}, not: {jvm.major: {ge: '{option.since}'}}}
      value: newer

- id: start-option-refused
  category: vm-runtime
  level: exact
  refines: start-archive-unusable
  confidence:
    - {when: {option-fate: [unknown, misspelt]}, value: medium}
    - high
  when: {option-fate: {exists: true}}
  title:
    - {when: {option-fate: joined}, value: 'The JVM did not start: several options reached it as one, after {option.name}'}
    - {when: {option-fate: malformed}, value: 'The JVM did not start: an option lacks the colon of -XX:'}
    - {when: {option-fate: misspelt}, value: 'The JVM did not start: {option.name} is no option; {option.nearest} is'}
    - when: {option-fate: removed, option.since: {gt: 8}}
      value: 'The JVM did not start: {option.name} came in JDK {option.since} and was removed in {option.removed}'
    - {when: {option-fate: removed}, value: 'The JVM did not start: {option.name} was removed in JDK {option.removed}'}
    - {when: {option-fate: foreign}, value: 'The JVM did not start: {option.name} is only for {option.only}'}
    - when: {option-fate: newer}
      value: 'The JVM did not start: {option.name} needs[[ {option.only}, from]] JDK {option.since} or later'
    - 'The JVM did not start: it has no option {option.name}'
  culprit: '{option.name}'
  explanation:
    - {when: {option-fate: [joined, malformed, misspelt]}, value: It refused the option before running any code.}
    - when: {option-fate: unknown}
      value: No product build of OpenJDK 6 to 26 has it. It may be a vendor's own, or for debug builds only.
    - >-
      It refused the option before running any code. If this used to work, another JDK is now first in
      JAVA_HOME or PATH.
  remedies:
    - kind: fix
      text:
        - when: {option-fate: joined}
          value: Remove the quotes around the options, or give each as an item of its own in the list that holds them.
        - when: {option-fate: malformed}
          value: Write it as -XX:+Name, -XX:-Name or -XX:Name=value.
        - when: {option-fate: misspelt}
          value: Write {option.nearest} in place of {option.name}[[, unless you run JDK {option.removed} or later, which lack that too]].
        - when: {option-fate: newer}
          value: >-
            Remove {option.name}, or run[[ {option.only}, from]] JDK {option.since} or later[[ (late updates of
            {option.backported} have it too)]].[[ {option.instead}]]
        - when: {option-fate: foreign}
          value: Remove {option.name} from this JVM's options.[[ {option.instead}]]
        - when: {option-fate: unknown, section.context: {regex: 'Did you mean ''(?:\(\+/-\))?(?<meant>\w+)'}}
          value: Remove {option.name}, or correct it; the JVM suggests {meant}.
        - Remove {option.name}.[[ {option.instead}]]
    - kind: investigate
      text:
        - when: {messages: gradle-daemon-not-started}
          value: Look in org.gradle.jvmargs, in the project's gradle.properties and in that under ~/.gradle.
        - >-
          If it is not on your command line, look in JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS, _JAVA_OPTIONS, start
          scripts and files of options.
    - kind: fix
      when: {option-fate: removed, not: {messages: gradle-daemon-not-started}}
      text: If the program's own script sets it, update the program, or point JAVA_HOME at the older JDK that it was written for.
    - kind: workaround
      when: {option-fate: [removed, foreign, newer, unknown]}
      text: If you cannot change it, have the JVM pass over every option that it does not know, misspelt ones too.
      flags: ['-XX:+IgnoreUnrecognizedVMOptions']
  examples:
    match:
      - Unrecognized VM option 'MaxPermSize=256m'
      - Unrecognized VM option 'MaxRamPercentage=75.0'
      - 'Unrecognized option: -Xshareclasses:name=app'
    # Every JDK has this one, so the cause is something else.
    reject: [Unrecognized VM option 'UseSerialGC']
