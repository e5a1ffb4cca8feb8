#!/bin/sh
# The ways in which `run --timeout` and --pid get at a live JVM.
# shellcheck disable=SC2015,SC2086,SC2154 source=/dev/null # $java is several words, set by the sourced file
. "$SOURCE_DIR/tests/support/stuck.sh"

deadlock='^deadlock: .*Stuck.transfer'
# A copy of the launcher has no jcmd beside it, and nor has an empty PATH.
mkdir -p jre/bin bin
cp "$jdk/bin/java" jre/bin
for folder in lib conf jre; do
    [ ! -e "$jdk/$folder" ] || ln -s "$jdk/$folder" jre/
done
printf '#!/bin/sh\nPATH=/nowhere exec "%s" "$@"\n' "$JCORONER" >bin/without-jcmd
chmod +x bin/without-jcmd
bare="$work/jre/bin/java -cp $work"

times_out forked "$deadlock" $java Stuck forked &
# Only jcmd can reach one whose output is thrown away.
times_out orphaned "$deadlock" sh -c "(setsid $java Stuck monitors >/dev/null &); exec sleep 1000" &
examiner=$work/bin/without-jcmd
times_out signalled "$deadlock" $bare Stuck monitors &
times_out signalled-fork "$deadlock" $bare Stuck forked &
times_out signalled-to-file "$deadlock" /bin/sh -c "exec $bare Stuck monitors >log" &
wait
grep -q 'Full thread dump' signalled.txt || fail 'SIGQUIT was not used'

"$JCORONER" run --timeout 1h -- sh -c 'exit 7'
[ $? = 7 ] || fail 'a command that ends in time keeps its status'
"$JCORONER" run --timeout 0.2 -- sh -c 'trap "" TERM; sleep 1000' 2>said
[ $? = 124 ] && grep -q 'no JVM was running' said || fail "a command without a JVM: $(cat said)"

# start_stuck COMMAND...: sets $jvm.
start_stuck() {
    : >out
    "$@" Stuck announced >out &
    jvm=$!
    until grep -q stuck out || ! kill -0 $jvm; do sleep 0.1; done
}

start_stuck $java
"$JCORONER" --pid $jvm --fail-on hang -f jsonl >live.jsonl
[ $? = 1 ] && verdict live.jsonl | grep -Eq "$deadlock" && [ "$(jq .pid live.jsonl)" = $jvm ] ||
    fail "--pid: $(verdict live.jsonl)"
kill $jvm || fail '--pid ended the JVM'

start_stuck $bare
"$examiner" --pid $jvm -f jsonl >live.jsonl
verdict live.jsonl | grep -Eq "$deadlock" || fail "--pid without jcmd: $(verdict live.jsonl)"
kill $jvm || fail '--pid without jcmd ended the JVM'

start_stuck $java -Xrs
"$JCORONER" --pid $jvm -f jsonl >live.jsonl
verdict live.jsonl | grep -Eq "$deadlock" || fail "a JVM that listens without SIGQUIT: $(verdict live.jsonl)"
kill $jvm || fail '--pid ended a JVM that listens without SIGQUIT'
rm -f /tmp/.java_pid$jvm

start_stuck $java -Xrs -XX:+DisableAttachMechanism
touch /tmp/.java_pid$jvm # as left by an earlier JVM with that pid
"$JCORONER" --pid $jvm 2>said
[ $? = 2 ] && grep -q 'would kill it' said || fail "a JVM that takes no SIGQUIT: $(cat said)"
rm -f /tmp/.java_pid$jvm
kill $jvm || fail '--pid ended a JVM that takes no SIGQUIT'

sleep 1000 &
"$JCORONER" --pid $! 2>said
[ $? = 2 ] && grep -q 'not a JVM' said || fail "another process: $(cat said)"
kill $! || fail '--pid ended a process that is no JVM'

[ ! -e failures ]
