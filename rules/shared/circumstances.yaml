# What a fact about the process adds to any diagnosis that it can bear on.

# The JVM failed in its own code or data, and no option or known mistake explains it.
- define: cause-is-in-jvm
  when:
    cause.category: [jit-compiler, jit-code, gc, vm-runtime]
    kind: [signal, internal-error, crash, assertion]
    siginfo.sent: false
    not: {cause.rule: [abort-on-exception, boot-class-path, compilation-made-fatal, diagnostic-abort,
                       mark-stack-exhausted, safepoint-timeout, unverified-bytecode, vm-operation-timeout]}

# musl ends a thread's stack, and puts its id, a little below a page boundary; glibc does neither.
- define: runs-on-musl
  when:
    any:
      - hs_alpine: true
      - jvm.version: {contains: alpine}
      - jvm.vm: {contains: alpine}
      - libraries: {contains: /ld-musl-}
      - {os: linux, jvm.bits: 64, stack.high: {regex: '[ab][0-9a-f][08]$'}}
      - {os: linux, jvm.bits: 64, jvm.major: 8, tid: {ge: 0x7e0000000000}, section.header: {regex: 'tid=0x\w+[ab][0-9a-f][08]$'}}

# The banner has these lines only while a recording runs, and few programs start one themselves.
- advice: recording-was-running
  place: second
  when:
    section.header: {contains: [JFR recording file will be written, The JFR repository may contain]}
    any:
      - cause.rule: [vm-crash, interpreter-crash, generated-code-crash, null-call-without-stack, fault-without-frame]
      - {cause.rule: [native-library, native-bad-jump], caller-unknown: true}
    not: [{attached-agents: {exists: true}}, {agent-at-work: {exists: true}}, {options: {glob: '-XX:StartFlightRecording*'}}]
  remedies:
    - kind: workaround
      text: >-
        If a monitoring agent such as Datadog's is attached, turn its profiler off or update it. A flight recording was
        running, as it does under those profilers.

- advice: on-musl
  place: second
  when:
    cause.category: [native-library, missing-library]
    native-fault: true
    not: [{library.origin: jdk}, {cause.rule: {glob: '*musl*'}}]
    runs-on-musl: true
  remedies:
    - kind: fix
      text: >-
        Try a base image with glibc (Debian, Ubuntu, UBI). This JVM runs on musl (Alpine), and most jars
        bundle native code that is built for glibc.

- define: attached-agents
  collect: products
  regex: '^agent: (.+)'

# An agent that is on the stack, owns the thread or has just spoken.
- define: agent-at-work
  value:
    - {when: {library.origin: agent}, value: '{library.product}'}
    - {when: {caller.origin: agent}, value: '{caller.product}'}
    - {when: {thread.owner.origin: agent}, value: '{thread.owner.product}'}
    - {when: {context.mention.origin: agent}, value: '{context.mention.product}'}

- advice: agent-was-at-work
  place: first
  when:
    any: [{cause-is-in-jvm: true}, {cause.rule: [j9-abort, j9-unknown, j9-native-call, fault-without-frame, thread-state-wrong]}]
    agent-at-work: {exists: true}
    not: {cause.category: jit-compiler}
  remedies:
    - product: '{agent-at-work}'
    - kind: workaround
      when: {not: {cause.rule: [profiler-stack-walk, jvmti-call, class-redefinition]}}
      text: Update {agent-at-work}, or run once without that agent. It was at work when the JVM failed.

- advice: agent-was-attached
  place: second
  when:
    cause-is-in-jvm: true
    cause.category: [vm-runtime, gc]
    agent-at-work: {exists: false}
  remedies:
    - product: '{attached-agents}'

- advice: classes-were-reloaded
  place: first
  when:
    cause.rule: [vm-crash, interpreter-crash, gc-crash, fault-without-frame, j9-vm, j9-near-vm, j9-unknown]
    agent-at-work: {exists: false}
    section.context: {regex: 'changed, recompiling|\bReloading class|\[redefine,class|(?i:\bhot[ -]?(?:swap|code replace))'}
  remedies:
    - kind: workaround
      text: Restart the program after a change, instead of a hot swap. The lines before the crash show classes being reloaded.

- advice: under-emulation
  place: second
  when: {cause-is-in-jvm: true}
  remedies:
    - kind: fix
      text:
        - Use a JDK for the host's own processor (on Apple silicon, AArch64). This one ran under {hs_emulator}.
        # The first JDK updates after Apple silicon went on sale.
        - when:
            os: macos
            arch: x86_64
            host.cpu: {exists: false}
            not: {cause.category: jit-compiler}
            any: [{jvm.version: {ge: 8u272, lt: '9'}}, {jvm.version: {ge: 11.0.9, lt: '12'}}, {jvm.major: {ge: 15}}]
          value: If this Mac has Apple silicon, use a JDK for AArch64. This Intel one then runs under Rosetta, which breaks some JVMs.

- advice: unusual-collector
  place: second
  when:
    all: [{any: [{cause-is-in-jvm: true}, {cause.rule: fault-without-frame}]}]
    any: [{jvm.gc: [shenandoah, z]}, {jvm.gc: cms, cause.category: gc}, {options: ['-XX:+UseZGC', '-XX:+UseShenandoahGC']}]
    not: {jvm.family: openj9}
  remedies:
    - kind: workaround
      text:
        - {when: {jvm.gc: cms}, value: 'Use G1. CMS is no longer maintained, and left the JDK in 14.'}
        - {when: {any: [{jvm.gc: z}, {options: '-XX:+UseZGC'}]}, value: 'Try G1, the default. ZGC adds code of its own to the compilers and the runtime. Pauses get longer.'}
        - Try G1, the default. Shenandoah adds code of its own to the compilers and the runtime. Pauses get longer.
      flags: ['-XX:+UseG1GC']

- advice: unusual-option
  place: second
  when: {cause-is-in-jvm: true, not: {jvm.family: openj9}}
  remedies:
    - kind: workaround
      when: {any: [{options: '-XX:+UseCompactObjectHeaders'}, {jvm.vm: {contains: compact obj headers}}]}
      text: Turn off compact object headers, which are new. Objects get a little larger.
      flags: ['-XX:+UnlockExperimentalVMOptions', '-XX:-UseCompactObjectHeaders']
    - kind: workaround
      when: {cause.category: jit-code, frame.compiler: JVMCI}
      text: Compile with C2 instead of Graal. Truffle languages get much slower.
      flags: ['-XX:+UnlockExperimentalVMOptions', '-XX:-UseJVMCICompiler']

- advice: options-from-environment
  place: first
  when: {cause.rule: [heap-size-refused, address-space-not-reserved, j9-heap-not-reserved]}
  remedies:
    - kind: fix
      when: {section.context: {regex: 'Picked up (?<variable>\w+): .*?(?<size>-Xm[sx]\w+)'}}
      text: Change or remove {size} in the environment variable {variable}, which every JVM here reads.

- advice: archive-complained
  place: first
  when: {cause-is-in-jvm: true, section.context: {regex: '\[error *\]\[(?:cds|aot)\b'}}
  remedies:
    - kind: workaround
      text: Run without the class data archive, or create it again. The JVM reported an error in it just before.
      flags: ['-Xshare:off']

- advice: under-wsl
  place: second
  when: {cause-is-in-jvm: true, os: linux, any: [{report.file: {regex: '^/mnt/[a-z]/(?:Users|Windows)/'}}, {host.kernel: {glob: '*-Microsoft*'}}]}
  remedies:
    - kind: workaround
      when: {not: {host.kernel: {contains: microsoft-standard}}}
      text: If this is WSL 1, which only imitates Linux's signals and memory calls, move to WSL 2.

# A class has ended if its count of tests is the later line.
- define: started-test
  collect: section.context
  regex: '^(?:\[[A-Z]+\] )?(?|Running ([a-z][\w.]*\.[A-Z][\w$]*)$|(Tests run):.*Time elapsed)'
  last: true

# Surefire lists the classes that crashed under a heading, each alone on its line.
- define: running-test
  fills: test.name
  value:
    - when:
        java_frames:
          symbol: {regex: '^(?!org\.(?:junit|testng|gradle|apache\.maven)\.|junit\.)(?<method>[\w.$]*(?:Test|Tests|IT|Spec|TestCase)\.(?!lambda)\w+)$'}
          later: {symbol: {glob: [org.junit.*, junit.*, org.testng.*, org.spockframework.*]}}
      value: '{method}'
    - when:
        messages: surefire-crashed-tests
        section.context: {regex: '^(?:\[ERROR\] )?(?<class>(?:[a-z]\w*\.)+[A-Z][\w$]*|[A-Z]\w*(?:Tests?|IT))$'}
      value: '{class}'
    - {when: {not: {started-test: Tests run}}, value: '{started-test}'}

- id: test-was-running
  level: note
  when: {test.name: {exists: true}, fatal: 'yes', not: {kind: exit}}
  title: The test {test.name} was running; run it alone to repeat the crash
  explanation: Damage from an earlier test in the same JVM can also show here.
  examples:
    match:
      - |
        [INFO] Running com.example.AccountTest
        [INFO] Tests run: 3, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.2 s -- in com.example.AccountTest
        [INFO] Running com.example.LedgerTest
        #
        # A fatal error has been detected by the Java Runtime Environment:
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
      - |
        Running com.example.LedgerTest
        #
        # A fatal error has been detected by the Java Runtime Environment:
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
    reject:
      - |
        Running com.example.LedgerTest
        Tests run: 3, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.2 sec
        #
        # A fatal error has been detected by the Java Runtime Environment:
        #  SIGSEGV (0xb) at pc=0x00007f0000001000, pid=7, tid=8
