# Profilers and monitoring agents. Their remedies are also offered when one is merely attached, so those
# of an agent without native code test that it was at work.

- product: async-profiler
  origin: agent
  modules: [libasyncProfiler*, spark-*libasyncProfiler*]
  packages: [one.profiler]
  mentions: ['async-profiler/src', 'async-profiler ', AsyncProfiler, symbols to improve profile accuracy, Kernel symbols are unavailable due to,
             Starting background profiler]
  threads: ['Async-profiler *']
  advice: IntelliJ IDEA, spark and Pyroscope bundle it.
  remedies:
    # The mod falls back on this setting itself: BackgroundSamplerManager in https://github.com/lucko/spark
    - kind: workaround
      when:
        any:
          - program.name: {glob: Minecraft*}
          - library.module: {glob: spark-*libasyncProfiler*}
          - libraries: {contains: -libasyncProfiler.so.tmp}
          - section.context: {contains: [Starting background profiler, /spark profiler]}
      text: >-
        In the spark mod, set backgroundProfilerEngine to "java" in its config.json, and profile with
        --force-java-sampler.
    # https://github.com/async-profiler/async-profiler/blob/master/CHANGELOG.md
    - kind: fix
      when: {jvm.major: {ge: 23}}
      text: Update async-profiler, or the tool that bundles it. JDK 23 needs 4.0, JDK 25 needs 4.1, and JDK 27 needs 4.5.
    - kind: workaround
      when: {any: [{options: {contains: idea_libasyncProfiler}}, {libraries: {contains: idea_libasyncProfiler}}]}
      text: IntelliJ IDEA attached this profiler, as it may on a plain Run or Debug too. Turn that off in its settings.
    - kind: workaround
      when: {frames: {symbol: {regex: 'StackWalker::walk(?:FP|Dwarf)|getNativeTrace'}, within: 6}, not: {options: {contains: cstack=no}}}
      text: Add cstack=no to the profiler's options, so that it walks no native stacks.
    - kind: workaround
      when: {frames: {symbol: AsyncGetCallTrace, not: {symbol_offset: {gt: 0x1000}}, within: 24}, library.product: async-profiler, not: {options: {contains: [cstack=vm, idea_libasyncProfiler]}}}
      text: Have async-profiler walk stacks without AsyncGetCallTrace. Update it to 4.2 or later, or from 4.0 on add cstack=vm to its options.
    - {product: Pyroscope, when: {any: [{products: 'agent: Pyroscope'}, {libraries: {contains: pyroscope}}]}}
    - {use: elastic-profiler-off, when: {any: [{products: 'agent: Elastic APM'}, {thread.owner.product: Elastic APM}]}}
- product: Datadog profiler
  origin: agent
  modules: [libjavaProfiler*]
  packages: [com.datadoghq.profiler]
  threads: [dd-profiler*]
  mentions: [ddprof]
  advice: It is part of dd-java-agent, so that is what to update or take back a version.
  remedies:
    - kind: workaround
      when:
        any:
          - frames: {symbol: {contains: LivenessTracker}}
          - options: {regex: '^-Ddd\.profiling\.ddprof\.(?:liveheap|memleak)\.enabled=true'}
      text: Turn off Datadog's live-heap sampler alone.
      env: {DD_PROFILING_DDPROF_LIVEHEAP_ENABLED: 'false'}
    - kind: workaround
      when: {frames: {symbol: {regex: 'ObjectSampler|SampledObjectAlloc|post_sampled_object_alloc'}}}
      text: Turn off Datadog's allocation sampler alone.
      env: {DD_PROFILING_DDPROF_ALLOC_ENABLED: 'false'}
    - kind: workaround
      when: {frames: {symbol: {contains: WallClock}}}
      text: Turn off Datadog's wall-clock sampler alone.
      env: {DD_PROFILING_DDPROF_WALL_ENABLED: 'false'}
    # https://docs.datadoghq.com/profiler/profiler_troubleshooting/java/
    - kind: fix
      when: {frames: {symbol: {regex: '^(?:AsyncGetCallTrace|forte_fill_call_trace|vframeStreamForte::)'}, not: {symbol_offset: {gt: 0x1000}}, within: 24}}
      text: Update dd-java-agent to 1.55.0 or later, whose profiler walks stacks without AsyncGetCallTrace.
    - use: datadog-profiler-off
- advice: datadog-profiler-off
  remedies:
    - kind: workaround
      text: Turn off Datadog's native profiler; it falls back on the flight recorder.
      env: {DD_PROFILING_DDPROF_ENABLED: 'false'}
- product: Datadog agent
  origin: agent
  modules: [libddwaf*, libsqreen*, dd-java-agent*.jar]
  packages: [datadog.trace, com.datadog]
  threads: [dd-trace-*, dd-task-scheduler, dd-agent-startup-*, dd-telemetry, dd-remote-config, dd-jmx-collector]
  remedies:
    - kind: workaround
      when: {blamed-code: {regex: 'ddwaf|sqreen'}}
      text: Turn off Datadog's application security, which is what runs this library.
      env: {DD_APPSEC_ENABLED: 'false'}
    # https://github.com/DataDog/dd-trace-java/issues/11749
    - kind: workaround
      when: {flight-recorder-at-work: true, not: {options: -Ddd.profiling.enabled=false}}
      text: Turn off all of Datadog's profiling, which runs the flight recorder even without its native profiler.
      flags: [-Ddd.profiling.enabled=false]
    # A list of libraries would show the profiler itself.
    - product: Datadog profiler
      when:
        libraries: {exists: false}
        flight-recorder-at-work: false
        not: [{os: [windows, macos]}, {options: -Ddd.profiling.enabled=false}, {blamed-code: {regex: 'ddwaf|sqreen'}}]
- product: Dynatrace
  origin: agent
  modules: [liboneagent*, oneagent*, libdtagent*, dtagent*, libruxitagent*]
  packages: [com.dynatrace]
  threads: [oneagent*]
  remedies:
    - kind: workaround
      text: Turn off Dynatrace's deep monitoring for this process group and restart it, or update OneAgent.
- product: AppDynamics
  origin: agent
  packages: [com.singularity, com.appdynamics]
  threads: [AD Thread*, AD Agent*]
- product: New Relic
  origin: agent
  packages: [com.newrelic]
  modules: [newrelic*.jar]
  threads: [New Relic *]
  remedies:
    - kind: workaround
      when: {any: [{agent-at-work: New Relic}, {cause.rule: class-redefinition}]}
      text: Turn the New Relic agent off.
      flags: [-Dnewrelic.config.agent_enabled=false]
- product: Elastic APM
  origin: agent
  packages: [co.elastic.apm]
  modules: [elastic-apm-agent*.jar]
  threads: [elastic-apm-*]
  remedies:
    # https://github.com/elastic/apm-agent-java/issues/3583
    - kind: workaround
      when: {frames: {symbol: {regex: '^co\.elastic\.apm\..*(?:Exception|Throwable|Error)'}, within: 12}}
      text: >-
        Keep Elastic APM (1.48.1 or later) from touching the application's exceptions, which a JVM bug can leave
        broken. Errors are then reported without details.
      flags: [-Delastic.apm.safe_exceptions=3]
    - use: elastic-profiler-off
      when: {any: [{options: -Delastic.apm.profiling_inferred_spans_enabled=true}, {thread.name: {glob: elastic-apm-*profiler*}}]}
    - kind: workaround
      when: {any: [{agent-at-work: Elastic APM}, {cause.rule: class-redefinition}]}
      text: Turn the Elastic APM agent off.
      env: {ELASTIC_APM_ENABLED: 'false'}
- product: Wily Introscope
  origin: agent
  modules: [libIntroscope*]
  packages: [com.wily]
- product: Instana
  origin: agent
  packages: [com.instana]
- product: OpenTelemetry agent
  origin: agent
  packages: [io.opentelemetry.javaagent]
  modules: [opentelemetry-javaagent*.jar, aws-opentelemetry-agent*.jar, splunk-otel-javaagent*.jar]
  remedies:
    - kind: workaround
      when: {any: [{agent-at-work: OpenTelemetry agent}, {cause.rule: class-redefinition}]}
      text: Turn the OpenTelemetry agent off.
      env: {OTEL_JAVAAGENT_ENABLED: 'false'}
- product: SkyWalking
  origin: agent
  packages: [org.apache.skywalking]
  modules: [skywalking-agent*.jar]
  threads: [SkywalkingAgent-*]
- product: Pinpoint
  origin: agent
  packages: [com.navercorp.pinpoint]
  modules: [pinpoint-bootstrap*.jar]
- product: Glowroot
  origin: agent
  packages: [org.glowroot]
  modules: [glowroot*.jar]
- product: Pyroscope
  origin: agent
  packages: [io.pyroscope]
  modules: [pyroscope*.jar]
  remedies:
    - kind: workaround
      text: Have Pyroscope's agent (1.0.0 or later) sample with the flight recorder in place of async-profiler.
      env: {PYROSCOPE_PROFILER_TYPE: JFR}
- product: YourKit
  origin: agent
  modules: [libyjpagent*, yjpagent*]
  packages: [com.yourkit]
  threads: [YJPAgent*]
  mentions: [YourKit Java Profiler]
  remedies:
    - {kind: workaround, text: "Remove YourKit's -agentpath or -agentlib option."}
- product: JProfiler
  origin: agent
  modules: [libjprofilerti*, jprofilerti*]
  packages: [com.jprofiler]
  threads: [_jprofiler_*]
  mentions: ['JProfiler> ']
  remedies:
    - {kind: workaround, text: "Remove JProfiler's -agentpath option, or have it use sampling in place of instrumentation."}
- product: VisualVM profiler
  origin: agent
  modules: [libprofilerinterface*, profilerinterface*]
  packages: [org.netbeans.lib.profiler, org.graalvm.visualvm.lib]
  mentions: ['Profiler Agent: ']
  remedies:
    - {kind: workaround, text: 'Use the Sampler in place of the Profiler; it rewrites no classes.'}
- product: Honest Profiler
  origin: agent
  modules: [liblagent*]
  advice: It is no longer maintained; async-profiler does the same job.
- product: Google Cloud Profiler
  origin: agent
  modules: [profiler_java_agent*]
  advice: It supports only HotSpot, so remove its -agentpath option on OpenJ9.
- product: perf-map-agent
  origin: agent
  modules: [libperfmap*]
- product: JRebel
  origin: agent
  modules: [libjrebel*, jrebel*]
  packages: [com.zeroturnaround, org.zeroturnaround]
  remedies:
    - {kind: workaround, text: 'Run without JRebel, or update it; each JDK release needs a JRebel made for it.'}
- product: OverOps
  origin: agent
  modules: [libTakipi*]
- product: Arthas
  origin: agent
  modules: [libArthasJniLibrary*, ArthasJniLibrary*]
  packages: [com.taobao.arthas]
- product: IntelliJ memory agent
  origin: agent
  modules: [libmemory_agent*, memory_agent*]
  remedies:
    - {kind: workaround, text: 'Clear "Attach memory agent" in the settings of IntelliJ''s debugger.'}
- product: Contrast
  origin: agent
  packages: [com.contrastsecurity]
- product: Prometheus JMX exporter
  origin: agent
  packages: [io.prometheus.jmx]
  mentions: [io.prometheus.jmx]
- product: JaCoCo
  origin: agent
  packages: [org.jacoco.agent]
  modules: [jacocoagent*.jar, org.jacoco.agent*.jar]
  mentions: [org.jacoco.agent]
  remedies:
    - kind: fix
      when: {any: [{agent-at-work: JaCoCo}, {cause.rule: agent-failed}, {jacoco-version: {lt: '{jacoco-needed}'}}]}
      text:
        - when: {jacoco-version: {lt: '{jacoco-needed}'}}
          value: Update JaCoCo from {jacoco-version} to {jacoco-needed} or later, the first that supports Java {jvm.major}.
        - Update JaCoCo (jacoco-maven-plugin, or Gradle's toolVersion). Java 11 needs 0.8.3, 17 needs 0.8.8, 21 needs 0.8.11 and 25 needs 0.8.14.
- product: jvmkill
  origin: agent
  modules: [libjvmkill*]
- product: IBM Health Center
  origin: agent
  modules: [libhealthcenter*, healthcenter.dll]
  symbols: ['ibmras::*']
  packages: [com.ibm.java.diagnostics.healthcenter]
  remedies:
    - {kind: workaround, text: 'Run without the Health Center agent: remove -Xhealthcenter or -agentlib:healthcenter.'}
- product: Riverbed AppInternals
  origin: agent
  modules: [librpilj*, AwProfile*]
- product: Mockito
  origin: agent
  modules: [mockito-core*.jar]
  symbols: [org.mockito.internal.creation.bytebuddy.Inline*]
  remedies:
    - kind: workaround
      when: {any: [{agent-at-work: Mockito}, {cause.rule: class-redefinition}]}
      text: >-
        Have Mockito make subclasses in place of rewriting classes: put mock-maker-subclass in
        mockito-extensions/org.mockito.plugins.MockMaker. Final classes and static methods cannot then be mocked.
- product: JMockit
  origin: agent
  modules: [jmockit*.jar]
  packages: [mockit.internal]
- product: HotswapAgent
  origin: agent
  modules: [hotswap-agent*.jar]
  packages: [org.hotswap.agent]
- product: IntelliJ debugger agent
  origin: agent
  modules: [debugger-agent.jar]
  packages: [com.intellij.rt.debugger]
  remedies:
    - kind: workaround
      when: {any: [{agent-at-work: IntelliJ debugger agent}, {cause.rule: class-redefinition}]}
      text: Clear "Instrumenting agent" under async stack traces in the settings of IntelliJ's debugger.
- product: Jayatana
  origin: agent
  modules: [libjayatana*, jayatanaag.jar]
  packages: [com.jarego.jayatana]
  remedies:
    - {kind: fix, text: 'Remove the jayatana package, or unset JAVA_TOOL_OPTIONS, through which Ubuntu adds it to every JVM for its global menu.'}
- product: Application Insights
  origin: agent
  modules: [applicationinsights-agent*.jar]
  packages: [com.microsoft.applicationinsights.agent]

- define: flight-recorder-at-work
  when: {any: [{frames: {symbol: {glob: 'Jfr*::*'}, within: 10}}, {thread.name: {glob: 'JFR *'}}]}

- define: jacoco-version
  type: version
  when: {options: {regex: '^-javaagent:.*org\.jacoco\.agent-(?<number>\d+\.\d+\.\d+)'}}
  value: '{number}'

# The first release that supports each Java, by JaCoCo's change history.
- define: jacoco-needed
  type: version
  value:
    - key: '{jvm.major}'
      map: {'9': 0.8.0, '11': 0.8.3, '12': 0.8.4, '13': 0.8.5, '14': 0.8.6, '15': 0.8.7, '16': 0.8.7, '17': 0.8.8,
            '18': 0.8.8, '19': 0.8.9, '20': 0.8.9, '21': 0.8.11, '22': 0.8.12, '23': 0.8.13, '24': 0.8.13,
            '25': 0.8.14, '26': 0.8.15}
