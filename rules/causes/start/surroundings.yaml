# The JVM runs, but the JDK's classes cannot work with this machine or set-up.

- id: cgroups-unreadable
  category: jdk-library
  level: exact
  refines: start-agent-threw
  when:
    any:
      - {kind: surroundings, messages: cgroups-unreadable}
      # An agent that reads the machine's figures is only the first to ask.
      - messages: [main-ended-in-agent, main-ended-by-jvm, jni-fatal]
        any:
          - messages: cgroups-unreadable
          - section.context: {regex: '^at \S*jdk\.internal\.platform\.\S*Cgroup'}
          - exception.cause_frames: {symbol: {glob: 'jdk.internal.platform.*Cgroup*'}}
  title: The JDK failed while reading the container's limits (cgroups)
  culprit: jdk.internal.platform (cgroups)
  group: cgroups
  explanation: Older JDKs do not understand every layout of cgroups, so this often follows an update of the kernel or container runtime.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Move to the latest update of the JDK, or to an image that has it.'}
    - kind: workaround
      text: Have the JVM ignore cgroups. It then sizes itself by the whole machine, so set -Xmx too.
      flags: ['-XX:-UseContainerSupport']
  references:
    - url: https://github.com/openjdk/jdk/pull/8803
  examples:
    match:
      - |
        java.lang.NullPointerException: Cannot invoke "jdk.internal.platform.CgroupInfo.getMountPoint()" because "anyController" is null
            at java.base/jdk.internal.platform.cgroupv2.CgroupV2Subsystem.getInstance(CgroupV2Subsystem.java:81)
      - |
        Caused by: java.lang.NullPointerException
            at java.base/jdk.internal.platform.cgroupv2.CgroupV2Subsystem.getInstance(CgroupV2Subsystem.java:81)
            at org.acme.Agent.premain(Agent.java:9)
        FATAL ERROR in native method: processing of -javaagent failed, processJavaStart failed
      - |
        Exception in thread "main" java.lang.reflect.InvocationTargetException
            at java.instrument/sun.instrument.InstrumentationImpl.loadClassAndStartAgent(Unknown Source)
        Caused by: java.lang.NullPointerException
            at java.base/jdk.internal.platform.cgroupv2.CgroupV2Subsystem.getInstance(Unknown Source)
    reject: ['java.lang.NullPointerException: Cannot invoke "org.acme.Disk.getMountPoint()" because "disk" is null']

- id: display-absent
  category: platform
  when: {kind: surroundings, messages: display-absent}
  title: 'The program needs a display, and has none: {error.message}'
  culprit: DISPLAY
  group: display
  explanation: It used AWT, Swing, JavaFX or SWT where no X server can be reached.
  remedies:
    - kind: fix
      when: {section.console: {contains: headful}}
      text: If this is a desktop, install the whole JDK and not its headless package.
    - {kind: fix, text: 'Set DISPLAY to an X server that this user may use (ssh -X, xhost, XWayland), or run it under xvfb-run.'}
    - kind: workaround
      when: {error.message: {contains: connect}}
      text: If it shows no window and only draws images, do without a display.
      flags: [-Djava.awt.headless=true]
  examples:
    match:
      - |
        Exception in thread "main" java.awt.HeadlessException:
        No X11 DISPLAY variable was set,
        or no headful library support was found,
    reject: ['DISPLAY is not set, so the tests of the window are skipped']

- id: assistive-technology-absent
  category: missing-library
  confidence: high
  when: {messages: assistive-technology-absent, error.message: {regex: 'found: (?<class>\S+)'}}
  title: AWT is set up to load the accessibility class {class}, which this JDK lacks
  culprit: '{class}'
  explanation: A setting left by another JDK or package names it.
  remedies:
    - kind: fix
      text: >-
        Comment out assistive_technologies in the JDK's accessibility.properties and in ~/.accessibility.properties; or install
        the whole JDK and not its headless package or a trimmed runtime.
  examples:
    match: ['Exception in thread "main" java.awt.AWTError: Assistive Technology not found: org.acme.Reader']
    reject: ['java.awt.AWTError: Toolkit not found: org.acme.Toolkit']

- id: security-manager-refused
  category: vm-runtime
  when: {kind: surroundings, messages: security-manager-refused}
  title: The program tried to install a Security Manager, which this Java does not allow
  culprit: '{caller.symbol|"System.setSecurityManager"}'
  explanation: Java 18 to 23 allow one only on request, and later releases never.
  evidence: [messages]
  remedies:
    - {kind: fix, text: 'Update the program or build tool that does this[[ ({caller.symbol})]], or run it on JDK 17.'}
    - kind: workaround
      when: {error.message: {contains: deprecated}}
      text: Add -Djava.security.manager=allow to its JVM's options.
  examples:
    match: ['java.lang.UnsupportedOperationException: The Security Manager is deprecated and will be removed in a future release']
    reject: ['WARNING: The Security Manager is deprecated and will be removed in a future release']

- id: j9-first-thread-refused
  category: resource-limit
  when: {messages: j9-port-library-failed, error.message: {glob: '*: -86'}}
  title: OpenJ9's port library did not start, most often because of an old container runtime's seccomp filter
  group: seccomp
  explanation: From 2.34 on, glibc starts threads with clone3, which the seccomp profile of an old container runtime refuses.
  evidence: [messages]
  remedies:
    - {kind: fix, text: Update the container runtime (Docker 20.10.10 or later) and its libseccomp.}
    - {kind: fix, text: 'If it is new, or this is no container, raise ulimit -u and the limit on tasks.'}
  references:
    - url: https://github.com/halo-dev/halo/issues/5039
  examples:
    match: ['Error: Port Library failed to initialize: -86']
    reject: ['Error: Port Library failed to initialize: -1']

- advice: display-refused-glx
  place: first
  when: {messages: x11-fatal, section.context: {regex: 'Major opcode of failed request: +\d+ \((?:NV-)?GLX\)'}, not: {error.message: {contains: GLX}}}
  remedies:
    - kind: fix
      text: The X server refused an OpenGL request. Repair the graphics driver, or draw in software (for JavaFX, -Dprism.order=sw).

- id: clock-refused
  category: resource-limit
  confidence: medium
  when: {kind: warning, messages: clock-not-monotonic}
  title: The JVM found no monotonic clock, most often because a container's seccomp filter refuses the call
  culprit: the system's clock
  group: clock
  explanation: >-
    This is a warning, but timed waits may then hang or spin. Newer images for 32-bit processors ask for the time with system calls
    that an old host does not let through.
  remedies:
    - {kind: fix, text: 'Update libseccomp and the container runtime on the host, not in the image.'}
    - {kind: workaround, text: Go back to the last image that worked.}
    - kind: investigate
      text: As a test, run without the filter. If the warning stays, the kernel or emulator lacks the clock.
      command: docker run --security-opt seccomp=unconfined IMAGE java -version
  examples:
    match: ['OpenJDK Client VM warning: No monotonic clock was available - timed services may be adversely affected']
    reject: ['OpenJDK Client VM warning: CodeCache is full. Compiler has been disabled.']
