# The JDK's own classes give up on the machine or on their installation, usually as a program starts.

# Before JDK 15 the exception has no text, and only its frames tell.
- message: cgroups-unreadable
  role: prelude
  anchor: ['CgroupInfo.getMountPoint()', 'CgroupV2Subsystem.getInstance(', 'platform.Metrics.systemMetrics(']
  regex: |-
    (?x) NullPointerException:\ Cannot\ invoke\ "jdk\.internal\.platform\.CgroupInfo\.getMountPoint
      | ^at\ \S*jdk\.internal\.platform\.(?:cgroupv2\.CgroupV2Subsystem\.getInstance|Metrics\.systemMetrics)\(
  set: {kind: surroundings, fatal: unknown, os: linux, message.endings: abort exit}
  examples: ['at java.base/jdk.internal.platform.cgroupv2.CgroupV2Subsystem.getInstance(CgroupV2Subsystem.java:81)']

- message: display-absent
  anchor: ["connect to X11 window server using", No X11 DISPLAY variable was set, 'Exception: Unable to open DISPLAY', no headful library support]
  regex: |-
    (?x) (?:^|(?:Error|Exception):\ ) (?<text> Can't\ connect\ to\ X11\ window\ server\ using\ '[^']*' | No\ X11\ DISPLAY\ variable\ was\ set
      | Unable\ to\ open\ DISPLAY$ | (?:or\ )?no\ headful\ library\ support\ was\ found )
  set: {kind: surroundings, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ["java.awt.AWTError: Can't connect to X11 window server using ':0' as the value of the DISPLAY variable."]

- message: assistive-technology-absent
  anchor: 'Assistive Technology not found: '
  regex: 'AWTError: (?<text>Assistive Technology not found: [\w.]+)'
  set: {kind: surroundings, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ['java.awt.AWTError: Assistive Technology not found: org.acme.Reader']

- message: security-file-unreadable
  anchor: [Error loading java.security file, java.security file missing]
  regex: 'InternalError: (?<text>Error loading java\.security file|java\.security file missing)'
  set: {kind: start-failure, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ['java.lang.InternalError: Error loading java.security file']

- message: security-manager-refused
  anchor: [The Security Manager is deprecated and will, Setting a Security Manager is not supported]
  regex: 'UnsupportedOperationException: (?<text>The Security Manager is deprecated|Setting a Security Manager is not supported)'
  set: {kind: surroundings, fatal: unknown, error.message: '{text}', message.endings: exit}
  examples: ['java.lang.UnsupportedOperationException: Setting a Security Manager is not supported']

- message: display-absent-for-swt
  anchor: 'gtk_init_check() failed'
  regex: 'SWTError: (?<text>No more handles \[gtk_init_check\(\) failed\])'
  set: {kind: surroundings, fatal: unknown, error.message: '{text}', message.endings: exit, messages: display-absent}
  examples: ['org.eclipse.swt.SWTError: No more handles [gtk_init_check() failed]']
