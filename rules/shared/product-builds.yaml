# Releases from which the jars have native code for Apple silicon, ARM Linux and musl.

- define: build-clues
  collect: section.console
  regex: '(?i)(jna\d+\.tmp|com[./]sun[./]jna|snappy|sqlite(?!4java)|rocksdb|zstd-jni|lz4-java|jansi|tcnative|conscrypt|lwjgl)'

- define: build-wanted-by
  value: '{build-clues|""} {blamed-code}'

- define: build-for-apple-silicon
  when:
    section.console:
      regex: 'need \(?''?arm64|os\.name=Mac\W.*os\.arch=aarch64|(?:darwin|osx)[-_/]aarch_?64|macos[-/]arm64|no matching architecture in universal'

- define: build-for-musl
  when:
    any:
      - runs-on-musl: true
      - cause.rule: {glob: '*musl*'}
      - section.console: {regex: 'Error relocating|Error loading shared library|Linux-(?:Alpine|Musl)'}

- advice: product-builds
  remedies:
    - kind: fix
      when: {build-for-apple-silicon: true}
      text:
        - when: {build-wanted-by: {regex: 'jna\d+\.tmp|com[./]sun[./]jna'}}
          value: Update JNA to 5.7.0 or later, which has a build for Apple silicon (arm64).
        - when: {build-wanted-by: {regex: '(?i)snappy'}}
          value: Update snappy-java to 1.1.8.2 or later, which has a build for Apple silicon (arm64).
        - when: {build-wanted-by: {regex: '(?i)sqlite'}}
          value: Update sqlite-jdbc to 3.32.3.3 or later, which has a build for Apple silicon (arm64).
        - when: {build-wanted-by: {contains: rocksdb}}
          value: Update rocksdbjni to 6.29.4.1 or later, which has a build for Apple silicon (arm64).
        - when: {build-wanted-by: {contains: zstd-jni}}
          value: Update zstd-jni to 1.4.8-1 or later, which has a build for Apple silicon (arm64).
        - when: {build-wanted-by: {contains: lz4-java}}
          value: Update lz4-java to 1.8.0 or later, which has a build for Apple silicon (arm64).
        - when: {build-wanted-by: {contains: jansi}}
          value: Update Jansi to 2.4.0 or later, which has a build for Apple silicon (arm64).
        - when: {build-wanted-by: {contains: tcnative}}
          value: Use netty-tcnative 2.0.42 or later with the classifier osx-aarch_64, its build for Apple silicon (arm64).
        - when: {build-wanted-by: {contains: lwjgl}}
          value: Use LWJGL 3.3.0 or later with natives-macos-arm64, its build for Apple silicon.
    - kind: fix
      when: {build-wanted-by: {contains: conscrypt}, section.console: {contains: aarch_64}}
      text: Update Conscrypt to 2.6.0 or later, the first with builds for arm64 (aarch64) on Linux and macOS.
    - kind: fix
      when: {build-for-musl: true}
      text:
        - when: {build-wanted-by: {regex: '(?i)snappy'}}
          value: On x86-64, update snappy-java to 1.1.10.8 or later, which has a build for musl (Alpine) beside that for glibc.
        - when: {build-wanted-by: {regex: '(?i)sqlite'}}
          value: Update sqlite-jdbc; its current releases have builds for musl (Alpine) beside those for glibc.
        # https://github.com/netty/netty-tcnative/pull/997
        - when: {build-wanted-by: {contains: tcnative}}
          value: >-
            Update netty-tcnative to its latest release, or go back to 2.0.65 with gcompat; several releases
            after that one load only with glibc.
