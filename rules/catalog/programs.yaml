# Programs that host a JVM, and where each takes options. The first that fits counts, so a fork comes
# before the tool that starts it. An excerpt has no command line, so the report's path, the thread and
# the frames stand in.

# The daemon's own banner and main thread never reach a build's console.
- define: gradle-fork-failed
  when:
    any:
      - section.console: {glob: "*Process 'command '*' finished with non-zero*"}
      - section.context: {glob: "*Process 'command '*' finished with non-zero*"}
      - {section.context: {glob: '> Task :*'}, any: [{thread.name: main}, {format: hotspot}]}

- program: Gradle test worker
  when:
    any:
      - command: {contains: GradleWorkerMain}
      - thread.name: Test worker
      - section.console: {contains: Gradle Test Executor}
      - section.context: {contains: [Gradle Test Executor, There were failing tests]}
      - section.context: {glob: ['?* > ?* FAILED', '?* > ?* STANDARD_ERROR', '?* > ?* STANDARD_OUT']}
      - java_frames: {symbol: {glob: org.gradle.api.internal.tasks.testing.*}}
  setting: This is a Gradle worker, so options go in the task's jvmArgs, and the heap in its maxHeapSize.
- program: Kotlin daemon
  when:
    any:
      - command: {contains: KotlinCompileDaemon}
      - messages: kotlin-daemon-memory
      - java_frames: {symbol: {glob: org.jetbrains.kotlin.daemon.*}}
  setting: This is the Kotlin daemon, so options go in kotlin.daemon.jvmargs in gradle.properties.
- program: Gradle daemon
  when:
    any:
      - command: {contains: GradleDaemon}
      - messages: [gradle-daemon-memory, exit-gradle-daemon, exit-gradle-crash-log]
      - report.file: {contains: [/.gradle/daemon/, \.gradle\daemon\]}
      - thread.name: {glob: [Daemon worker*, Daemon periodic checks, Daemon health stats, Execution worker*, File watcher server]}
      - java_frames: {symbol: {glob: org.gradle.*}}
      - {section.context: {glob: ['> Task :*', '*What went wrong:']}, gradle-fork-failed: false}
  setting: This is the Gradle daemon, so options go in org.gradle.jvmargs in gradle.properties.
- program: Gradle fork
  when: {gradle-fork-failed: true}
  setting: A Gradle task started this JVM, so options go in that task's jvmArgs, and the heap in its maxHeapSize.
- program: Maven test fork
  when:
    any:
      - command: {contains: [surefirebooter, ForkedBooter]}
      - messages: {glob: exit-surefire*}
      - java_frames: {symbol: {glob: org.apache.maven.surefire.booter.*}}
      - section.context: {contains: ['<<< ERROR!', '<<< FAILURE!', T E S T S, error in the forked process]}
  setting: This is a Surefire or Failsafe fork, so options go in the plugin's argLine; MAVEN_OPTS does not reach it.
  consoles: [target/*-reports/*.dumpstream]
- program: Ant fork
  when:
    any:
      - command: {contains: org.apache.tools.ant.taskdefs.optional.junit}
      - messages: exit-ant-fork
      - section.console: {contains: ['Java returned: ', 'Java Result: ']}
      - section.context: {contains: ['Java returned: ', 'Java Result: ']}
  setting: An Ant task started this JVM, so options go in its jvmarg elements, and the heap in its maxmemory.
- program: Maven
  when:
    any:
      - command: {contains: [classworlds.launcher.Launcher, MavenWrapperMain]}
      - section.console: {contains: '[Help'}
      - java_frames: {symbol: {glob: [org.apache.maven.*, org.codehaus.plexus.classworlds.*]}}
      - section.context: {glob: 'constituent[*]: file:*'}
  setting: This is Maven itself, so options go in MAVEN_OPTS or .mvn/jvm.config; forked tests take them in argLine.
- program: sbt
  when:
    any:
      - command: {contains: [sbt-launch, xsbt.boot.Boot]}
      - java_frames: {symbol: {glob: [sbt.*, xsbt.*]}}
  setting: This is sbt, so options go in .jvmopts or SBT_OPTS; forked tests take them in javaOptions.
- program: Ant
  when: {any: [{command: org.apache.tools.ant.launch.Launcher}, {java_frames: {symbol: {glob: org.apache.tools.ant.launch.*}}}]}
  setting: This is Ant, so options go in ANT_OPTS.
- program: Bazel server
  when:
    any:
      - command: {contains: A-server.jar}
      - messages: exit-bazel-server
      - java_frames: {symbol: {glob: com.google.devtools.build.lib.*}}
      - section.context: {contains: [/blaze_oomed, Extracting Bazel installation, Starting local Bazel server]}
  setting: This is the Bazel server, so each option goes in a "startup --host_jvm_args=" line in .bazelrc.
- program: javac
  when: {any: [{command: {contains: com.sun.tools.javac.Main}}, {section.context: The system is out of resources.}]}
  setting: This is javac, so each option goes behind -J, or, where a build tool compiles without forking, among that tool's.
- program: kotlinc
  when: {any: [{command: {contains: kotlin.preloading.Preloader}}, {java_frames: {symbol: {glob: org.jetbrains.kotlin.preloading.*}}}]}
  setting: This is kotlinc, so options go in JAVA_OPTS, or each behind -J.
- program: SonarScanner
  when: {any: [{command: org.sonarsource.scanner.cli.Main}, {section.context: {regex: 'Error during Sonar(?:Qube )?Scanner'}}]}
  setting: This is SonarScanner, so options go in SONAR_SCANNER_JAVA_OPTS (SONAR_SCANNER_OPTS before 6.0).

# In local mode the driver runs the tasks itself, and the executors' settings do nothing.
- define: spark-runs-locally
  when: {any: [{section.console: {contains: executor driver}}, {section.context: {contains: executor driver}}]}

- program: Spark executor
  when:
    spark-runs-locally: false
    any:
      - command: {contains: CoarseGrainedExecutorBackend}
      - command: {contains: KubernetesExecutorBackend}
      - thread.name: {glob: Executor task launch worker*}
      - java_frames: {symbol: {glob: org.apache.spark.executor.*}}
      - section.console: {contains: [ExecutorLostFailure, spark.executor.memoryOverhead, spark.yarn.executor]}
      - section.console: {regex: 'Lost task .* executor \d+\)|executor with id \d'}
  setting: This is a Spark executor, so options go in spark.executor.extraJavaOptions, and the heap in spark.executor.memory.
- program: Spark driver
  when:
    any:
      - command: {contains: [org.apache.spark.deploy.SparkSubmit, org.apache.spark.deploy.yarn.ApplicationMaster]}
      - java_frames: {symbol: {glob: org.apache.spark.*}}
      - messages: host-pyspark-failed
      - spark-runs-locally: true
      - section.context: {contains: [/pyspark/, \pyspark\, Spark's default log4j]}
  setting: This is a Spark driver, so options go in --driver-java-options, and the heap in --driver-memory.

- define: flink-names-setting
  when: {error.message: {regex: '''(?<setting>(?:task|job)manager\.memory\.[\w.-]+)'''}}
  value: '{setting}'

- program: Flink
  when:
    any:
      - command: {glob: org.apache.flink.*}
      - java_frames: {symbol: {glob: org.apache.flink.runtime.*}}
      - flink-names-setting: {exists: true}
  setting: >-
    This is Flink, so options go in env.java.opts.taskmanager or env.java.opts.jobmanager, and sizes in
    taskmanager.memory.process.size and its parts.
- program: Tez task
  when:
    any:
      - command: org.apache.tez.runtime.task.TezChild
      - java_frames: {symbol: {glob: [org.apache.tez.runtime.*, org.apache.hadoop.hive.ql.exec.tez.*Processor*]}}
  setting: This is a Tez task, so under Hive options go in hive.tez.java.opts, and must fit in hive.tez.container.size.
- program: MapReduce task
  when:
    any:
      - command: org.apache.hadoop.mapred.YarnChild
      - java_frames: {symbol: {glob: org.apache.hadoop.mapred.YarnChild*}}
      - section.context: {regex: '\battempt_\d+_\d+_[mr]_\d'}
  setting: >-
    This is a MapReduce task, so options go in mapreduce.map.java.opts or mapreduce.reduce.java.opts, and must fit in the
    memory.mb beside each.
- program: HBase
  when: {command: {glob: org.apache.hadoop.hbase.*}}
  setting: This is HBase, so options go in HBASE_OPTS in hbase-env.sh.
- program: Hadoop
  when: {command: {glob: org.apache.hadoop.*}}
  setting: This is Hadoop, so options go in HADOOP_OPTS in hadoop-env.sh.
- program: Kafka
  when:
    any:
      - command: {glob: [kafka.*, org.apache.kafka.connect.cli.*, io.confluent.support.metrics.SupportedKafka]}
      - thread.name: {glob: ['*kafka-request-handler*', '*kafka-network-thread*', kafka-log-cleaner*]}
      - java_frames: {symbol: {glob: [kafka.server.*, kafka.log.*, kafka.Kafka*]}}
      - section.context: {contains: kafka-server-start}
  setting: This is Kafka, so options go in KAFKA_OPTS, and the heap in KAFKA_HEAP_OPTS.
- program: ZooKeeper
  when: {command: {glob: org.apache.zookeeper.server.*}}
  setting: This is ZooKeeper, so options go in SERVER_JVMFLAGS in conf/java.env.
- program: Cassandra
  when:
    any:
      - command: {contains: CassandraDaemon}
      - java_frames: {symbol: {glob: org.apache.cassandra.*}}
      - report.file: {contains: cassandra}
  setting: This is Cassandra, so options go in conf/jvm-server.options, and the collector in the like of jvm17-server.options (both in jvm.options before 4.0).
- program: OpenSearch
  when:
    any:
      - command: {contains: org.opensearch.bootstrap}
      - thread.name: {glob: 'opensearch[*'}
      - report.file: {contains: /opensearch/}
  setting: This is OpenSearch, so options go in config/jvm.options or OPENSEARCH_JAVA_OPTS.
- program: Elasticsearch
  when:
    any:
      - command: {contains: org.elasticsearch.bootstrap}
      - thread.name: {glob: 'elasticsearch[*'}
      - java_frames: {symbol: {glob: [org.elasticsearch.bootstrap.*, org.elasticsearch.tools.launchers.*]}}
      - report.file: {contains: /elasticsearch/}
      - section.console: {contains: Elasticsearch exited}
      - section.context: {contains: ElasticsearchUncaughtExceptionHandler}
  setting: This is Elasticsearch, so options go in a file under config/jvm.options.d, or in ES_JAVA_OPTS.
- program: Logstash
  when: {any: [{command: org.logstash.Logstash}, {report.file: {contains: /logstash/}}]}
  setting: This is Logstash, so options go in config/jvm.options or LS_JAVA_OPTS.
- program: Solr
  when: {options: {glob: -Dsolr.solr.home=*}}
  setting: This is Solr, so options go in SOLR_OPTS in solr.in.sh, and the heap in SOLR_HEAP.
- program: Trino or Presto
  when: {command: {glob: [io.trino.server.*, io.prestosql.server.*, com.facebook.presto.server.*]}}
  setting: This server takes options in etc/jvm.config.
- program: Neo4j
  when: {command: {glob: [org.neo4j.server.*, com.neo4j.server.*]}}
  setting: This is Neo4j, so each option goes in a server.jvm.additional line in neo4j.conf (dbms.jvm.additional before 5).

- program: Liberty
  when:
    any:
      - command: {contains: ws-server.jar}
      - options: {glob: '-javaagent:*ws-javaagent.jar'}
  setting: This is Liberty, so options go in the server's jvm.options, one a line.
- program: WebSphere
  when:
    any:
      - command: {contains: com.ibm.wsspi.bootstrap.WSPreLauncher}
      - options: {glob: -Dwas.install.root=*}
      - thread.name: {glob: 'WebContainer : *'}
  setting: This is WebSphere, so options go in the server's "Generic JVM arguments", under Process definition.
- program: WildFly or JBoss EAP
  when: {any: [{command: {contains: jboss-modules.jar}}, {options: {glob: -Djboss.home.dir=*}}]}
  setting: This is WildFly or JBoss EAP, so options go in JAVA_OPTS in bin/standalone.conf (standalone.conf.bat on Windows).
- program: WebLogic
  when: {command: weblogic.Server}
  setting: This is WebLogic, so options go in JAVA_OPTIONS in setUserOverrides.sh, and the heap in USER_MEM_ARGS.
- program: Tomcat
  when:
    any:
      - command: org.apache.catalina.startup.Bootstrap
      - options: {glob: -Dcatalina.home=*}
      - report.file: {glob: '*tomcat*'}
  setting:
    - when: {os: windows}
      value: This is Tomcat, so options go in CATALINA_OPTS in bin\setenv.bat, or for the service in its Java tab.
    - This is Tomcat, so options go in CATALINA_OPTS in bin/setenv.sh.

- program: IntelliJ build process
  when: {command: org.jetbrains.jps.cmdline.Launcher}
  setting: This is IntelliJ's build process, so options go under Settings, Compiler, "Shared build process VM options".
- program: JetBrains IDE
  when:
    any:
      - command: {glob: [com.intellij.idea.Main, com/intellij/idea/Main]}
      - options: {glob: [-Didea.paths.selector=*, -Djb.vmOptionsFile=*]}
      - report.file: {contains: java_error_in_}
  setting: This is a JetBrains IDE or Android Studio, so options go under Help, "Edit Custom VM Options".
- program: Java language server
  when: {options: {glob: [-Declipse.application=org.eclipse.jdt.ls.*, -Declipse.product=org.eclipse.jdt.ls.*]}}
  setting: This is the Java language server, so options go in the editor's java.jdt.ls.vmargs setting.
- program: XML language server
  when: {command: {contains: lemminx}}
  setting: This is the XML language server, so options go in the editor's xml.server.vmargs setting.
- program: SonarLint language server
  when: {command: {contains: sonarlint-ls}}
  setting: This is SonarLint's language server, so options go in the editor's sonarlint.ls.vmargs setting.
- program: Metals
  when: {command: scala.meta.metals.Main}
  setting: This is Metals, so options go in the editor's metals.serverProperties setting.
- program: Eclipse
  when:
    any:
      - command: {contains: org.eclipse.equinox.launcher}
      - options: {glob: [-Dosgi.requiredJavaVersion=*, -Djava.class.path=*org.eclipse.equinox.launcher*]}
      - java_frames: {symbol: {glob: org.eclipse.equinox.launcher.*}}
  setting: This is Eclipse or built on it, so options go after -vmargs in the .ini file beside the program, one a line.
- program: NetBeans
  when: {any: [{command: {glob: org?netbeans?Main}}, {options: {glob: -Dnetbeans.home=*}}]}
  setting: This is NetBeans or built on it, so options go in the default options of its .conf file under etc, each behind -J.
- program: JMeter
  when: {any: [{command: {contains: ApacheJMeter}}, {java_frames: {symbol: {glob: org.apache.jmeter.*}}}]}
  setting: This is JMeter, so options go in JVM_ARGS, and the heap in HEAP.

- program: Minecraft server
  when:
    any:
      - command: {glob: ['*minecraft_server*', net.minecraft.server.*, '*paper*.jar', '*spigot*.jar', '*craftbukkit*.jar', '*purpur*.jar', '*fabric-server*']}
      - {thread.name: Server thread, not: {products: 'library: LWJGL'}, libraries: {exists: true}}
  setting: This is a Minecraft server, so options go before -jar in its start script, or in user_jvm_args.txt with Forge.
- program: Minecraft
  when:
    any:
      - command: {glob: [net.minecraft.*, net.fabricmc.*, org.quiltmc.*, cpw.mods.*, org.multimc.*, org.prismlauncher.*]}
      - options: {glob: [-Dminecraft.*, '-XX:HeapDumpPath=MojangTricks*']}
      - report.file: {glob: '*minecraft*'}
      - java_frames: {symbol: {glob: [net.minecraft.*, com.mojang.*]}}
      - section.context: {contains: '[Render thread/'}
      - section.header: {contains: aka.ms/minecraftjavacrashes}
      - thread.name: Minecraft main thread
  setting: This is Minecraft, so options go in the JVM arguments of the launcher's installation or instance.

- program: Python with JPype
  when: {any: [{products: 'library: JPype'}, {library.product: JPype}, {trace.calls: {contains: jpype}}]}
  setting: Python starts this JVM, so options are arguments of jpype.startJVM().
- program: Python with PyJNIus
  when: {any: [{products: 'library: PyJNIus'}, {library.product: PyJNIus}, {trace.calls: {contains: jnius}}]}
  setting: Python starts this JVM, so options go in jnius_config.add_options(), before importing jnius.
- program: R with rJava
  when:
    any:
      - libraries: {glob: ['*/rJava.so', '*\rJava.dll']}
      - reporter: r
      - section.console: {contains: [.jcall(, .jinit(, .jnew(]}
  setting: R starts this JVM, so options go in options(java.parameters = ...), in a new session before rJava loads.
- program: MATLAB
  when: {any: [{libraries: {contains: libmwjmi}}, {java_frames: {symbol: {glob: com.mathworks.jmi.*}}}]}
  setting: MATLAB starts this JVM, so options go in a java.opts file in its start-up folder.
