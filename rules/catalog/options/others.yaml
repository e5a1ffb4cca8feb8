# Options that no list of flags holds, and what is to be said of an option beyond its history.

- option: -X in every release
  names:
    [-Xbatch, -Xbootclasspath, -Xcheck, -Xcomp, -Xint, -Xmixed, -Xmn, -Xms, -Xmx, -Xnoclassgc, -Xrs,
     -Xshare, -Xss, -Xverify]
- {option: -Xlog, since: 9, instead: 'On JDK 8, use -Xloggc:FILE with -XX:+PrintGCDetails.'}
- {option: -Xloggc, deprecated: 9}
- {option: -Xdebug, deprecated: 22}
- {option: -Xfuture, removed: 24}
- {option: -Xincgc, deprecated: 8, removed: 9}
- {option: -Xprof, deprecated: 9, removed: 10}
- {option: -Xnoagent, deprecated: 22, removed: 23}
- option: -X removed in 9
  removed: 9
  names: [-Xoptimize, -Xoss, -Xsqnopause, -Xusealtsigs]
- option: launcher of macOS
  names: [-XstartOnFirstThread, -Xdock]
  only: the java command on macOS
  instead: Have the build or the start script add it only there.
- option: OpenJ9
  only: OpenJ9 and IBM Java
  names:
    [-Xaggressive, -Xalwaysclassgc, -Xaot, -Xcodecachetotal, -Xcompactgc, -Xcompressedrefs,
     -Xdisableexplicitgc, -Xdump, -Xgc, -Xgcpolicy, -Xgcthreads, -Xhealthcenter, -Xiss, -Xjit, -Xlp,
     -Xmns, -Xmnx, -Xmo, -Xmos, -Xmox, -Xmso, -Xnoaot, -Xnocompressedrefs, -Xnojit, -Xquickstart,
     -Xscmaxaot, -Xscmx, -Xshareclasses, -Xsoftmx, -Xtrace, -Xtune, -Xverbosegclog,
     AlwaysCopyJNICritical, AlwaysSplitBytecodes, AlwaysUseJNICritical, CRIURestoreNonPortableMode,
     ClassRelationshipVerifier, DisclaimJitScratch, DisclaimVirtualMemory,
     Enable3164Interoperability, EnableCPUMonitor, EnableCRIUSupport, EnableHCR, FastClassHashTable,
     ForceClassfileAsIntermediateData, ForceFullHeapAddressRangeSearch, GCDeepStructurePriorityScan,
     GlobalLockReservation, HandleSIGABRT, HandleSIGXFSZ, HugePagesWithMmap,
     IdleTuningCompactOnIdle, IdleTuningGcOnIdle, IdleTuningIgnoreUnrecognizedOptions,
     IdleTuningMinFreeHeapOnIdle, IdleTuningMinIdleWaitTime, IgnoreUnrecognizedXXColonOptions,
     InterleaveMemory, JITInlineWatches, LazySymbolResolution, LegacyXlogOption, MHAllowI2J,
     MHCompileCount, MHDebugTargets, NLSMessages, OSRSafePoint, OSRSafePointFV,
     OriginalJDK8HeapSizeCompatibilityMode, PageAlignDirectMemory, PortableSharedCache,
     PositiveIdentityHash, ROMMethodSortThreshold, ReadIPInfoForRAS, RecreateClassfileOnload,
     ReduceCPUMonitorOverhead, RestrictIFA, ShareAnonymousClasses, ShareClassesDisableBCI,
     ShareClassesEnableBCI, ShareUnsafeClasses, SharedCacheHardLimit, StoreIntermediateClassfile,
     TransparentHugePage, UseGCStartupHints, UseJ9JImageReader, VMLockClassLoader]

# Successors.
- option: permanent generation
  names: [MaxPermSize, PermSize]
  instead: Classes now live in Metaspace, which grows as needed; -XX:MaxMetaspaceSize caps it.
- option: CMS collector
  names: [UseConcMarkSweepGC, -Xconcgc, -Xincgc]
  instead: >-
    The CMS collector is gone. G1, the default, replaces it; -XX:+UseZGC has shorter pauses still. Remove
    the CMS options and -XX:+UseParNewGC with it.
- option: ParNew collector
  names: UseParNewGC
  instead: CMS always uses ParNew for young objects, and from JDK 14 both are gone; G1 is the default.
- option: CMS threshold
  names: [CMSInitiatingOccupancyFraction, UseCMSInitiatingOccupancyOnly]
  instead: >-
    It belonged to the CMS collector. G1 adapts that threshold by itself, starting from
    -XX:InitiatingHeapOccupancyPercent.
- option: CMS tuning
  names: [CMS*, UseCMS*, PrintCMS*, ParGC*, FLS*, PrintFLS*]
  collectors: cms
  instead: It tuned the CMS collector, and G1, the default, needs nothing in its place.
- option: parallel old collector
  names: UseParallelOldGC
  instead: -XX:+UseParallelGC alone now selects that collector.
- option: generational ZGC
  names: ZGenerational
  instead: From JDK 24, -XX:+UseZGC alone is generational.
- option: stamps of the GC log
  names: [PrintGCDateStamps, PrintGCTimeStamps, PrintGCCause, PrintGCID]
  instead: Use -Xlog:gc*:file=gc.log:time,uptime in place of all the PrintGC options.
- option: rotation of the GC log
  names: [UseGCLogFileRotation, NumberOfGCLogFiles, GCLogFileSize]
  instead: Use -Xlog:gc*:file=gc.log::filecount=5,filesize=20m, with your own figures.
- {option: safepoint log, instead: Use -Xlog:safepoint., names: [PrintGCApplication*, PrintSafepointStatistics*]}
- {option: age log, names: PrintTenuringDistribution, instead: Use -Xlog:gc+age=trace.}
- {option: heap log, names: PrintHeapAtGC*, instead: Use -Xlog:gc+heap=debug.}
- {option: sizing log, names: PrintAdaptiveSizePolicy, instead: Use -Xlog:gc+ergo*=debug.}
- {option: reference log, names: PrintReferenceGC, instead: Use -Xlog:gc+ref*=debug.}
- {option: TLAB log, names: PrintTLAB, instead: Use -Xlog:gc+tlab=trace.}
- {option: deduplication log, names: PrintStringDeduplicationStatistics, instead: Use -Xlog:stringdedup*=debug.}
- {option: container log, names: PrintContainerInfo, instead: Use -Xlog:os+container=trace.}
- {option: class loading log, names: TraceClassLoading, instead: Use -Xlog:class+load.}
- {option: class unloading log, names: TraceClassUnloading, instead: Use -Xlog:class+unload.}
- {option: exception log, names: TraceExceptions, instead: Use -Xlog:exceptions.}
- option: cgroup heap
  names: UseCGroupMemoryLimitForHeap
  instead: The JVM now reads a container's limit by itself; -XX:MaxRAMPercentage sets the heap's share.
- option: largest fraction
  names: [MaxRAMFraction, DefaultMaxRAMFraction]
  instead: Use -XX:MaxRAMPercentage; a fraction of 2 is 50.0.
- {option: initial fraction, names: InitialRAMFraction, instead: Use -XX:InitialRAMPercentage.}
- {option: smallest fraction, names: MinRAMFraction, instead: Use -XX:MinRAMPercentage.}
- option: class unloading by System.gc
  names: ExplicitGCInvokesConcurrentAndUnloadsClasses
  instead: Use -XX:+ExplicitGCInvokesConcurrent.
- {option: minor pauses, names: MaxGCMinorPauseMillis, instead: Use -XX:MaxGCPauseMillis.}
- {option: explicit huge pages, names: [UseHugeTLBFS, UseSHM], instead: Use -XX:+UseLargePages.}
- option: sharing switches
  names: [UseSharedSpaces, RequireSharedSpaces, DumpSharedSpaces]
  instead: Use -Xshare:auto, -Xshare:on, -Xshare:off or -Xshare:dump.
- option: old verifier
  names: [UseSplitVerifier, FailOverToOldVerifier]
  instead: If a VerifyError follows, update the tool or agent that rewrites the bytecode.
- option: biased locking
  names: [UseBiasedLocking, BiasedLocking*]
  instead: Biased locking is gone, and nothing replaces it.
- option: commercial features
  names: UnlockCommercialFeatures
  only: Oracle's builds of old releases
  instead: The flight recorder needs no unlocking in OpenJDK.
- option: Shenandoah
  names: [UseShenandoahGC, Shenandoah*]
  collectors: shenandoah
  instead: Some builds leave Shenandoah out; G1 and ZGC are in them all.

# Options that defeat each other.
- option: G1 tuning
  names: G1*
  collectors: g1
- option: share of memory
  names: [MaxRAMPercentage, MaxRAMFraction, MinRAMPercentage]
  overridden_by: [-Xmx, MaxHeapSize]
- option: initial share of memory
  names: [InitialRAMPercentage, InitialRAMFraction]
  overridden_by: [-Xms, InitialHeapSize]
- option: ratio of generations
  names: NewRatio
  overridden_by: -Xmn
- option: compiler settings
  names: [TieredCompilation, TieredStopAtLevel, CompileThreshold]
  overridden_by: -Xint
- option: concurrent System.gc
  names: ExplicitGCInvokesConcurrent
  overridden_by: DisableExplicitGC
- option: meant to be repeated
  names: [CompileOnly, OnError, OnOutOfMemoryError, StartFlightRecording*, Unlock*VMOptions]
  adds_up: true

- flag: '-XX:+IgnoreUnrecognizedVMOptions'
  accepted: {flag_hotspot: true}
