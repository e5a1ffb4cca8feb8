# What log collectors put before each line. They stack, and are tried in this order.
# A `channel` group names the container, rank or process, whose lines are kept apart from others'.

- prefix: gh-run-view
  regex: '^(?<channel>[^\t]+)\t[^\t]*\t(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT[\d:.]+Z(?: |$)'
- prefix: gitlab
  regex: '^\d{4}-\d\d-\d\dT[\d:.]+Z [0-9a-f]{2}[OE][ +]?'
- prefix: cri
  regex: '^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+) std(?:out|err) [FP](?: |$)'
# After the time of a CI system or kubectl, "Caused by:" must not pass for a host and a program.
- prefix: syslog
  regex: '^(?:[A-Z][a-z]{2} +\d\d? [\d:.]{8,}|\d{4}-\d\d-\d\dT[\d:]{8}(?:(?:\.\d{6})?[+-][\d:]+|[\d.]*(?:Z|[+-][\d:]+)(?= \S+ (?:kernel|[\w./@-]+\[\d+\]):))) (?<channel>[\w.-]+ [\w./@-]+(?:\[\d+\])?):(?<![Ww]arning:|Error:|ERROR:)(?: |$)(?:#011)*'
- prefix: open-mpi
  regex: '^(?:[A-Z][a-z]{2} [A-Z][a-z]{2} +\d\d? [\d:]{8} \d{4})?(?:\[(?<channel>[\w@.,-]+)\](?:\[[\w.-]+:\d+\])?)?<std(?:out|err)>:?'
- prefix: open-mpi-xml
  regex: '^<std(?:out|err) rank="(?<channel>\d+)">(?<text>.*?)(?:&#010;)?(?:</std(?:out|err)>)?$'
- prefix: gradle-debug
  regex: '^[\dT:.+-]{12,} \[[A-Z]+\] \[[\w.$]+\](?: |$)'
- prefix: logcat
  regex: '^(?:(?:\d{4}-)?\d\d-\d\d [\d:.]+ +(?:\d+[ -]+\d+(?:/\S+)? [VDIWEFA][ /][\w.+-]+ *|[VDIWEFA]/[\w.+-]+ *(?:\( *\d+\))?)|[VDIWEFA]/[\w.+-]+ *(?:\( *\d+\))?|[EF] (?:DEBUG|libc) *):(?: |$)'
- prefix: android-studio
  regex: '^(?:\d{4}-\d\d-\d\d [\d:.]+ +\d+-\d+ +\S+ +\S+ +[VDIWEFA](?:  |$)|\d\d:\d\d:\d\d\.\d{3}  [VDIWEFA]  )'
- prefix: service-wrapper
  regex: '^(?:(?:INFO|STATUS|ERROR|WARN|FATAL|DEBUG) *\| )?(?:jvm \d+|wrapper\w*) *\|(?: [\d/]{10} [\d:.]+ \|)?(?: |$)'
# A bar after the time is the collector's, unless it starts a row of HotSpot's table of heap regions.
- prefix: date-and-time
  regex: '^\[?(?:\d{4}[-/.]\d\d[-/.]\d\d|\d\d-[A-Z][a-z]{2}-\d{4})[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?(?:\](?!\[)|(?: \|(?! *\d+\|))?(?: |$))'
- prefix: time
  regex: '^(?:\[\d\d:\d\d:\d\d(?:[.,]\d+)?\][ iWE]?:?(?:\s*\[Step \d+/\d+\])?|\(\d\d:\d\d:\d\d\)(?: |$)|\d\d:\d\d:\d\d(?:[.,]\d+)?(?: |$))'
- prefix: dmesg
  regex: '^\[(?: *\d+\.\d{6}|[A-Z][a-z]{2} [A-Z][a-z]{2} +\d\d? [\d:]{8} \d{4})\](?: |$)'
- prefix: docker-compose
  regex: '^(?!INFO|STATUS|ERROR|WARN|DEBUG)(?<channel>[a-zA-Z][\w.-]+) +\|(?: |$)'
# Heroku's, after the time.
- prefix: dyno
  regex: '^app\[(?<channel>[\w-]+\.\d+)\]:(?: |$)'
# Cloud Foundry's, after the time.
- prefix: cloud-foundry
  regex: '^\[(?:App|APP|STG)(?:/[\w-]+)*/\d+\] *(?:ERR|OUT)(?: |$)'
- prefix: buildkit
  regex: '^#(?<channel>\d+) \d+\.\d{1,3}(?: |$)'
- prefix: jtreg-agent
  regex: '^(?<channel>Agent\[\d+\]): std(?:out|err):(?: |$)'
- prefix: system-test-framework
  regex: '^(?:j>|(?<channel>[A-Z][A-Z\d]{1,3}) +std(?:out|err))(?: |$)'
- prefix: kubectl
  regex: '^\[(?<channel>pod/[^\] ]+)\](?: |$)'
- prefix: ray
  regex: '^\((?<channel>(?:[\w.]+ )?pid=\d+(?:, ip=[^)]+)?)\)(?: |$)'
- prefix: level
  regex: '^(?:\[(?:ERROR|WARNING|WARN|INFO|DEBUG|FATAL|ERR|OUT|error|warn|info)\](?: |$)|(?:Error|Warning):  |##\[(?:error|warning)\])'
- prefix: ant
  regex: '^\[(?:java|javac|exec|junit|junit4|junitlauncher|testng|javadoc|apply|ant:\w+)\](?: |$)'
# The "# Created at" line above each entry counts as a channel, so that no crash reads it as its own.
- prefix: surefire-dumpstream
  regex: '^(?:Corrupted (?:STDOUT|channel|stdin stream)[^'']* in forked JVM (?<channel>\d+)\. Stream ''(?<text>.*)''\.$|SUREFIRE-859: |# (?<channel>Created) (?:at|on) \d{4}-[\d:.T-]+$)'
# A row of a Markdown table, as CloudWatch copies its events.
- prefix: table-row
  regex: '^\| (?:\d{13}|\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-][\d:]+)?) \| (?<text>.*?) *\|$'
# Fluent Bit's own output.
- prefix: fluent-bit
  regex: '^\[\d+\] (?<channel>[\w.-]+): \[.*?"log"=>"(?<text>.*?)"(?:, "\w+"=>.*)?\}\]$'
  ambiguous: true
- prefix: quote
  regex: '^(?:> ?)+'
# zsh numbers its jobs in the same way.
- prefix: mpich
  regex: '^\[(?<channel>\d+)\](?! [ +-]+\d+ (?:segmentation|abort|IOT|killed|bus error|illegal hardware|trace trap|invalid system))(?: |$)'
  ambiguous: true
- prefix: slurm
  regex: '^(?<channel>\d+):(?: |$)'
  ambiguous: true
- prefix: ant-task
  regex: '^\[[a-z][a-z-]+\d?\](?: |$)'
  ambiguous: true
# Android Studio's last column, where a selection began after the others.
- prefix: android-studio-level
  regex: '^[AE]  (?=Fatal signal|Abort message|signal \d|Cmdline|pid: |backtrace:| *#\d\d pc |\*\*\* |java\.lang\.)'
# After a bare level, the shortest messages could be anybody's words.
- prefix: bare-level
  regex: '^ERROR +(?=\S)(?!(?:Killed|Segmentation fault|Bus error|Illegal instruction)$)'
  ambiguous: true
