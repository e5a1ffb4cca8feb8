WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef $(WERROR)
AM_CPPFLAGS = -I$(srcdir)/src -include config.h $(PCRE2_CFLAGS) $(YAML_CFLAGS) \
	$(JANSSON_CFLAGS) $(ARCHIVE_CFLAGS) $(ELFUTILS_CFLAGS) $(XXHASH_CFLAGS) $(ZLIB_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS) $(CHECKING_FLAGS)
ARFLAGS = cr

bin_PROGRAMS = src/jcoroner
noinst_PROGRAMS = src/compile-rules
noinst_LIBRARIES = src/librulebook.a src/libjcoroner.a
EXTRA_DIST = LICENSE NEWS README.md corpus docs rules src/model/facts src/tools/bootstrap
CLEANFILES =

# What both the program and the rule compiler need.
src_librulebook_a_SOURCES = \
	src/base/arena.c src/base/arena.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/file.c src/base/file.h \
	src/base/lanes.h \
	src/base/library.c src/base/library.h \
	src/base/limits.h \
	src/base/map.c src/base/map.h \
	src/base/memory.c src/base/memory.h \
	src/base/order.h \
	src/base/pattern.c src/base/pattern.h \
	src/base/slice.c src/base/slice.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/version.c src/base/version.h \
	src/model/activity.c src/model/activity.h \
	src/model/crash.c src/model/crash.h \
	src/model/dump.c src/model/dump.h \
	src/model/fact.c src/model/fact.h \
	src/model/frame.c src/model/frame.h \
	src/model/line.h \
	src/model/line_map.c src/model/line_map.h \
	src/model/pairing.c src/model/pairing.h \
	src/model/thread_fields.c src/model/thread_fields.h \
	src/rulebook/activities.h \
	src/rulebook/bugs.h \
	src/rulebook/catalog.c src/rulebook/catalog.h \
	src/rulebook/entries.c src/rulebook/entries.h \
	src/rulebook/export.h \
	src/rulebook/harmless.h \
	src/rulebook/item.h \
	src/rulebook/kinds.h \
	src/rulebook/options.h \
	src/rulebook/program.h \
	src/rulebook/rulebook.c src/rulebook/rulebook.h \
	src/rulebook/sketch.c src/rulebook/sketch.h \
	src/rulebook/switch.h \
	src/rulebook/tables.h \
	src/rulebook/traces.h \
	src/rulebook/values.c src/rulebook/values.h \
	src/rulebook/load/bug_items.c \
	src/rulebook/load/catalog_items.c \
	src/rulebook/load/checks.c \
	src/rulebook/load/condition_items.c \
	src/rulebook/load/export_items.c \
	src/rulebook/load/files.c \
	src/rulebook/load/indexes.c \
	src/rulebook/load/load.c src/rulebook/load/load.h \
	src/rulebook/load/loader.h \
	src/rulebook/load/message_items.c \
	src/rulebook/load/needs.c \
	src/rulebook/load/remedy_items.c \
	src/rulebook/load/rows.c \
	src/rulebook/load/rule_items.c \
	src/rulebook/load/subjects.c \
	src/rulebook/load/switch_items.c \
	src/rulebook/load/templates.c \
	src/rulebook/load/trace_items.c \
	src/rulebook/load/yaml_tree.c src/rulebook/load/yaml_tree.h

src_libjcoroner_a_SOURCES = \
	src/batch/batch.c src/batch/batch.h \
	src/batch/cores.c src/batch/cores.h \
	src/batch/joiner.c src/batch/joiner.h \
	src/batch/records.c src/batch/records.h \
	src/batch/sequence.c src/batch/sequence.h \
	src/batch/threads.c src/batch/threads.h \
	src/cli/cli.c src/cli/cli.h \
	src/cli/cure.c \
	src/cli/diagnose.c \
	src/cli/flags.c \
	src/cli/gate.c src/cli/gate.h \
	src/cli/options.c src/cli/options.h \
	src/cli/output.c src/cli/output.h \
	src/cli/pid.c \
	src/cli/redact.c \
	src/cli/results.c src/cli/results.h \
	src/cli/rules.c \
	src/cli/run.c \
	src/cli/triage.c \
	src/diagnose/blame.c src/diagnose/blame.h \
	src/diagnose/bugs.c src/diagnose/bugs.h \
	src/diagnose/conditions.c \
	src/diagnose/confidence.h \
	src/diagnose/diagnosis.c src/diagnose/diagnosis.h \
	src/diagnose/evaluation.c src/diagnose/evaluation.h \
	src/diagnose/examples.c src/diagnose/examples.h \
	src/diagnose/line_examples.c \
	src/diagnose/needs.c \
	src/diagnose/options.c src/diagnose/options.h \
	src/diagnose/products.c src/diagnose/products.h \
	src/diagnose/ranking.c src/diagnose/ranking.h \
	src/diagnose/releases.c src/diagnose/releases.h \
	src/diagnose/resolved.c src/diagnose/resolved.h \
	src/diagnose/texts.c \
	src/diagnose/thread_values.c \
	src/diagnose/why.c src/diagnose/why.h \
	src/diagnose/derive/derive.c src/diagnose/derive/derive.h \
	src/diagnose/derive/fault.c \
	src/diagnose/derive/instruction.c \
	src/diagnose/derive/mapping.c \
	src/diagnose/derive/neighbours.c \
	src/diagnose/derive/parts.h \
	src/diagnose/derive/shortage.c \
	src/diagnose/derive/sizes.c \
	src/diagnose/derive/stack.c \
	src/diagnose/derive/zydis.c src/diagnose/derive/zydis.h \
	src/diagnose/remedies/fit.c \
	src/diagnose/remedies/jvm_option.c src/diagnose/remedies/jvm_option.h \
	src/diagnose/remedies/method_pattern.c src/diagnose/remedies/method_pattern.h \
	src/diagnose/remedies/program.c \
	src/diagnose/remedies/remedies.c \
	src/diagnose/remedies/switches.c src/diagnose/remedies/switches.h \
	src/diagnose/waits/activities.c \
	src/diagnose/waits/chains.c \
	src/diagnose/waits/guesses.c \
	src/diagnose/waits/order.c \
	src/diagnose/waits/owners.c \
	src/diagnose/waits/parts.h \
	src/diagnose/waits/pools.c \
	src/diagnose/waits/progress.c \
	src/diagnose/waits/waits.c src/diagnose/waits/waits.h \
	src/formats/format.h \
	src/formats/formats.c src/formats/formats.h \
	src/formats/java_frame.c src/formats/java_frame.h \
	src/formats/landmarks.c src/formats/landmarks.h \
	src/formats/listing.c src/formats/listing.h \
	src/formats/messages.c src/formats/messages.h \
	src/formats/names.c src/formats/names.h \
	src/formats/recognise.c src/formats/recognise.h \
	src/formats/rejoin.c src/formats/rejoin.h \
	src/formats/skim.c src/formats/skim.h \
	src/formats/core/core.c src/formats/core/core.h \
	src/formats/core/file.c src/formats/core/file.h \
	src/formats/core/incident.c \
	src/formats/core/parts.h \
	src/formats/core/process.c \
	src/formats/core/signals.c src/formats/core/signals.h \
	src/formats/core/snapshot.c src/formats/core/snapshot.h \
	src/formats/core/thread.c \
	src/formats/hotspot/arguments.c \
	src/formats/hotspot/ending.c \
	src/formats/hotspot/fields.c \
	src/formats/hotspot/finish.c \
	src/formats/hotspot/frames.c \
	src/formats/hotspot/header.c \
	src/formats/hotspot/hs_err.c src/formats/hotspot/hs_err.h \
	src/formats/hotspot/legacy.c \
	src/formats/hotspot/lists.c src/formats/hotspot/lists.h \
	src/formats/hotspot/mappings.c \
	src/formats/hotspot/opening.c \
	src/formats/hotspot/process.c \
	src/formats/hotspot/registers.c \
	src/formats/hotspot/routine.c src/formats/hotspot/routine.h \
	src/formats/hotspot/starts.h \
	src/formats/hotspot/sections.c \
	src/formats/hotspot/system.c \
	src/formats/hotspot/thread.c \
	src/formats/hotspot/version.c \
	src/formats/openj9/assertion.c \
	src/formats/openj9/block.c \
	src/formats/openj9/build.c \
	src/formats/openj9/console.c \
	src/formats/openj9/event.c \
	src/formats/openj9/fault.c \
	src/formats/openj9/javacore.c \
	src/formats/openj9/locks.c \
	src/formats/openj9/parts.h \
	src/formats/openj9/process.c \
	src/formats/openj9/stack.c \
	src/formats/openj9/threads.c \
	src/formats/openj9/twins.c \
	src/formats/threads/body.c \
	src/formats/threads/builder.c src/formats/threads/builder.h \
	src/formats/threads/declared.c \
	src/formats/threads/header.c \
	src/formats/threads/heap_summary.c \
	src/formats/threads/interruption.c \
	src/formats/threads/json.c \
	src/formats/threads/json_tokens.c src/formats/threads/json_tokens.h \
	src/formats/threads/listed.c src/formats/threads/listed.h \
	src/formats/threads/parts.h \
	src/formats/threads/text.c \
	src/formats/threads/words.c src/formats/threads/words.h \
	src/formats/traces/apple_json.c \
	src/formats/traces/frame_line.c src/formats/traces/frame_line.h \
	src/formats/traces/handlers.c \
	src/formats/traces/headings.c src/formats/traces/headings.h \
	src/formats/traces/stacks.c src/formats/traces/stacks.h \
	src/formats/traces/trace.c \
	src/input/container.c src/input/container.h \
	src/input/content.c src/input/content.h \
	src/input/descriptor.c src/input/descriptor.h \
	src/input/gzip.c src/input/gzip.h \
	src/input/source.c src/input/source.h \
	src/input/unpack.c src/input/unpack.h \
	src/input/unpacking.c src/input/unpacking.h \
	src/input/utf16.c src/input/utf16.h \
	src/input/walk.c src/input/walk.h \
	src/privacy/credentials.c \
	src/privacy/cues.c src/privacy/cues.h \
	src/privacy/java_command.c src/privacy/java_command.h \
	src/privacy/known_words.c src/privacy/known_words.h \
	src/privacy/policy.c src/privacy/policy.h \
	src/privacy/search.h \
	src/privacy/secret_finder.c src/privacy/secret_finder.h \
	src/privacy/secrets.c src/privacy/secrets.h \
	src/privacy/settings.c \
	src/privacy/redact/addresses.c src/privacy/redact/addresses.h \
	src/privacy/redact/censor.c src/privacy/redact/censor.h \
	src/privacy/redact/dumps.c src/privacy/redact/dumps.h \
	src/privacy/redact/identities.c src/privacy/redact/identities.h \
	src/privacy/redact/members.c src/privacy/redact/members.h \
	src/privacy/redact/paths.c src/privacy/redact/paths.h \
	src/privacy/redact/redact.c src/privacy/redact/redact.h \
	src/privacy/redact/remainder.c src/privacy/redact/remainder.h \
	src/privacy/redact/rewrite.c src/privacy/redact/rewrite.h \
	src/record/identity.c src/record/identity.h \
	src/record/import.c src/record/import.h \
	src/record/members.c \
	src/record/memory.c src/record/memory.h \
	src/record/normalise.c src/record/normalise.h \
	src/record/record.c src/record/record.h \
	src/record/threads_record.c src/record/threads_record.h \
	src/record/traits.c src/record/traits.h \
	src/record/traits_text.c \
	src/remedy/apply.c src/remedy/apply.h \
	src/remedy/jdk.c src/remedy/jdk.h \
	src/remedy/styles.c src/remedy/styles.h \
	src/report/html.c src/report/html.h \
	src/report/html_page.c \
	src/report/html_parts.c \
	src/report/html_triage.c \
	src/report/json.c \
	src/report/junit.c \
	src/report/markdown.c \
	src/report/markdown_text.c src/report/markdown_text.h \
	src/report/phrases.c src/report/phrases.h \
	src/report/source_lines.c src/report/source_lines.h \
	src/report/summary.c src/report/summary.h \
	src/report/terminal.c src/report/terminal.h \
	src/report/text.c \
	src/report/text_triage.c src/report/text_triage.h \
	src/report/threads_html.c \
	src/report/threads_phrases.c src/report/threads_phrases.h \
	src/report/topics.c src/report/topics.h \
	src/report/writer.c src/report/writer.h \
	src/run/child.c src/run/child.h \
	src/run/cores.c src/run/cores.h \
	src/run/dumps.c src/run/dumps.h \
	src/run/family.c src/run/family.h \
	src/run/files.c src/run/files.h \
	src/run/jcmd.c src/run/jcmd.h \
	src/run/keeper.c src/run/keeper.h \
	src/run/overdue.c src/run/overdue.h \
	src/run/relay.c src/run/relay.h \
	src/run/run.c src/run/run.h \
	src/run/watchdog.c src/run/watchdog.h \
	src/run/cure/bench.c src/run/cure/bench.h \
	src/run/cure/conclusion.c src/run/cure/conclusion.h \
	src/run/cure/folder.c src/run/cure/folder.h \
	src/run/cure/jvm_facts.c src/run/cure/jvm_facts.h \
	src/run/cure/launch.c src/run/cure/launch.h \
	src/run/cure/ledger.c src/run/cure/ledger.h \
	src/run/cure/odds.c src/run/cure/odds.h \
	src/run/cure/proof.c src/run/cure/proof.h \
	src/run/cure/recipe.c src/run/cure/recipe.h \
	src/run/cure/search.c src/run/cure/search.h \
	src/run/cure/sieve.c src/run/cure/sieve.h \
	src/run/cure/summary.h \
	src/run/cure/summary_json.c \
	src/run/cure/summary_text.c \
	src/run/cure/symptom.c src/run/cure/symptom.h \
	src/scan/anchors.c src/scan/anchors.h \
	src/scan/clean.c src/scan/clean.h \
	src/scan/continuation.c src/scan/continuation.h \
	src/scan/documents.c src/scan/documents.h \
	src/scan/feeding.c src/scan/feeding.h \
	src/scan/incidents.c src/scan/incidents.h \
	src/scan/joining.c src/scan/joining.h \
	src/scan/lines.c src/scan/lines.h \
	src/scan/log_reader.c src/scan/log_reader.h \
	src/scan/look_back.c src/scan/look_back.h \
	src/scan/margin.c src/scan/margin.h \
	src/scan/open_pieces.c src/scan/open_pieces.h \
	src/scan/openers.c src/scan/openers.h \
	src/scan/own_report.c src/scan/own_report.h \
	src/scan/paste.c src/scan/paste.h \
	src/scan/piece.c src/scan/piece.h \
	src/scan/prefix.c src/scan/prefix.h \
	src/scan/quotation.c src/scan/quotation.h src/scan/quotation_marks.c src/scan/quotation_marks.h \
	src/scan/run_together.c src/scan/run_together.h \
	src/scan/scanner.c src/scan/scanner.h \
	src/scan/series.c src/scan/series.h \
	src/scan/split_lines.c src/scan/split_lines.h \
	src/scan/unwrap/csv.c \
	src/scan/unwrap/decoder.h \
	src/scan/unwrap/decoders.c \
	src/scan/unwrap/escapes.c src/scan/unwrap/escapes.h \
	src/scan/unwrap/fields.c src/scan/unwrap/fields.h \
	src/scan/unwrap/json.c src/scan/unwrap/json.h \
	src/scan/unwrap/landmarks.c src/scan/unwrap/landmarks.h \
	src/scan/unwrap/line.c src/scan/unwrap/line.h \
	src/scan/unwrap/markup.c \
	src/scan/unwrap/order.c src/scan/unwrap/order.h \
	src/scan/unwrap/rows.c src/scan/unwrap/rows.h \
	src/scan/unwrap/stream.c src/scan/unwrap/stream.h \
	src/scan/unwrap/table.c src/scan/unwrap/table.h \
	src/symbols/absent.c \
	src/symbols/symbols.h \
	src/triage/attributes.c src/triage/attributes.h \
	src/triage/ballot.c src/triage/ballot.h \
	src/triage/baseline.c src/triage/baseline.h \
	src/triage/common_text.c src/triage/common_text.h \
	src/triage/consensus.c src/triage/consensus.h \
	src/triage/duplicates.c src/triage/duplicates.h \
	src/triage/groups.c src/triage/groups.h \
	src/triage/known.c src/triage/known.h \
	src/triage/likeness.c src/triage/likeness.h \
	src/triage/reader.c src/triage/reader.h \
	src/triage/samples.c src/triage/samples.h \
	src/triage/shared_remedies.c \
	src/triage/sighting.c src/triage/sighting.h \
	src/triage/times.c src/triage/times.h \
	src/triage/triage.c src/triage/triage.h \
	src/triage/variants.c src/triage/variants.h \
	src/triage/wordings.c src/triage/wordings.h \
	src/triage/findings/contrasts.c \
	src/triage/findings/exact.c src/triage/findings/exact.h \
	src/triage/findings/findings.c src/triage/findings/findings.h \
	src/triage/findings/hardware.c \
	src/triage/findings/inquiry.c src/triage/findings/inquiry.h \
	src/triage/findings/periods.c \
	src/triage/findings/surges.c

elfutils_sources = \
	src/symbols/binary.c src/symbols/binary.h \
	src/symbols/build.c src/symbols/build.h \
	src/symbols/calls.c src/symbols/calls.h \
	src/symbols/core.c \
	src/symbols/debug_file.c src/symbols/debug_file.h \
	src/symbols/elfutils.c src/symbols/elfutils.h \
	src/symbols/handlers.c src/symbols/handlers.h \
	src/symbols/jar.c src/symbols/jar.h \
	src/symbols/lines.c src/symbols/lines.h \
	src/symbols/log.c \
	src/symbols/logged.c src/symbols/logged.h \
	src/symbols/proof.c src/symbols/proof.h \
	src/symbols/resolve.h \
	src/symbols/store.c src/symbols/store.h \
	src/symbols/symbols.c \
	src/symbols/unwind.c src/symbols/unwind.h
if HAVE_ELFUTILS
src_libjcoroner_a_SOURCES += $(elfutils_sources)
endif
nodist_src_libjcoroner_a_SOURCES = src/builtin_rules.c src/report/assets.c

rulebook_libs = src/librulebook.a $(PCRE2_LIBS) $(YAML_LIBS) $(JANSSON_LIBS)
src_jcoroner_SOURCES = src/cli/main.c
src_jcoroner_LDADD = src/libjcoroner.a $(rulebook_libs) $(ZLIB_LIBS)
src_compile_rules_SOURCES = src/tools/compile_rules.c
src_compile_rules_LDADD = $(rulebook_libs)

# The folders are listed so that removing a rule file rebuilds the tables too.
rule_files = $(shell find $(srcdir)/rules)
src/builtin_rules.c: src/compile-rules$(EXEEXT) $(rule_files)
	$(AM_V_GEN)(cd $(srcdir) && $(EMULATOR) '$(abs_builddir)/src/compile-rules' rules) >$@.new && mv $@.new $@
CLEANFILES += src/builtin_rules.c src/builtin_rules.c.new

# The HTML report's style sheets and scripts, each kind joined in name order, as C arrays.
page_files = $(sort $(wildcard $(srcdir)/src/report/page/*))
src/report/assets.c: $(srcdir)/src/report/html.h $(srcdir)/src/report/page $(page_files)
	$(AM_V_GEN)$(MKDIR_P) src/report && { echo '#include "report/html.h"' && \
	for kind in css js; do \
		echo "const char page_$$kind[] = {"; \
		printf '%s\n' $(page_files) | grep "\.$$kind$$" | xargs cat | \
			od -An -v -to1 | $(SED) "s/[0-7][0-7]*/'\\\\&',/g"; \
		echo '0};'; \
	done; } >$@.new && mv $@.new $@
EXTRA_DIST += src/report/page
CLEANFILES += src/report/assets.c

schemadir = $(pkgdatadir)/schemas
dist_schema_DATA = man/schemas/cure.schema.json man/schemas/record.schema.json man/schemas/triage.schema.json

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = src/completion/_jcoroner
EXTRA_DIST += src/completion/jcoroner.bash
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(bashcompletiondir)'
	$(INSTALL_DATA) $(srcdir)/src/completion/jcoroner.bash '$(DESTDIR)$(bashcompletiondir)/jcoroner'
uninstall-local:
	rm -f '$(DESTDIR)$(bashcompletiondir)/jcoroner'

dist_man_MANS = man/jcoroner.1
nodist_man_MANS = man/jcoroner-rules.5
man/jcoroner-rules.5: man/jcoroner-rules.5.in src/compile-rules$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) man && $(EMULATOR) src/compile-rules --facts >$@.facts && \
	$(SED) -e 's/@[V]ERSION@/$(VERSION)/' -e '/^@[F]ACTS@$$/{r $@.facts' -e 'd;}' \
		$(srcdir)/man/jcoroner-rules.5.in >$@ && rm $@.facts
EXTRA_DIST += man/jcoroner-rules.5.in
CLEANFILES += man/jcoroner-rules.5

# One file that needs only the C library. What is opened on first use stays optional.
portable: jcoroner-portable$(EXEEXT)
jcoroner-portable$(EXEEXT): $(src_jcoroner_OBJECTS) src/libjcoroner.a src/librulebook.a
	$(AM_V_CCLD)$(CC) $(CFLAGS) $(LDFLAGS) -s -static-libgcc -o $@ $(src_jcoroner_OBJECTS) \
		-Wl,-Bstatic $(src_jcoroner_LDADD) -Wl,-Bdynamic $(LIBS)
deb: all
	MAKE='$(MAKE)' sh $(srcdir)/src/tools/debian-package '$(srcdir)' $(VERSION)
.PHONY: portable deb
EXTRA_DIST += src/tools/debian-package
CLEANFILES += jcoroner-portable$(EXEEXT) jcoroner_*.deb

# Tests: one Criterion program, and shell scripts for what needs other programs.
script_tests = \
	tests/docs.sh \
	tests/layers.sh \
	tests/batch/burst.sh \
	tests/batch/threads.sh \
	tests/cli/commands.sh \
	tests/cli/faults.sh \
	tests/cli/flags.sh \
	tests/cli/limits.sh \
	tests/cure/compiler.sh \
	tests/cure/conduct.sh \
	tests/cure/flaky.sh \
	tests/cure/native.sh \
	tests/cure/no_claim.sh \
	tests/cure/sizes.sh \
	tests/cure/switches.sh \
	tests/diagnose/first-advice.sh \
	tests/diagnose/instructions.sh \
	tests/diagnose/options.sh \
	tests/diagnose/products.sh \
	tests/diagnose/programs.sh \
	tests/diagnose/remedies.sh \
	tests/diagnose/scattered.sh \
	tests/formats/bad-lines.sh \
	tests/formats/lines.sh \
	tests/formats/traces.sh \
	tests/hangs/series.sh \
	tests/hangs/verdicts.sh \
	tests/hangs/views.sh \
	tests/input/archives.sh \
	tests/input/files.sh \
	tests/lab/crashes.sh \
	tests/privacy/commands.sh \
	tests/privacy/planted.sh \
	tests/privacy/same_advice.sh \
	tests/properties/surroundings.sh \
	tests/record/messengers.sh \
	tests/report/documents.sh \
	tests/report/formats.sh \
	tests/report/page.sh \
	tests/rulebook/bugs.sh \
	tests/rulebook/check.sh \
	tests/rulebook/why.sh \
	tests/run_command/dumps.sh \
	tests/run_command/endings.sh \
	tests/run_command/files.sh \
	tests/run_command/hangs.sh \
	tests/run_command/relay.sh \
	tests/scan/cases.sh \
	tests/scan/consoles.sh \
	tests/scan/documents.sh \
	tests/scan/export_edges.sh \
	tests/scan/exports.sh \
	tests/scan/live.sh \
	tests/scan/pods.sh \
	tests/scan/quoting.sh \
	tests/scan/wrapped.sh \
	tests/stored/stored.sh \
	tests/symbols/cores.sh \
	tests/symbols/damage.sh \
	tests/symbols/lines.sh \
	tests/symbols/rebuilds.sh \
	tests/triage/baselines.sh \
	tests/triage/counting.sh \
	tests/triage/gate.sh \
	tests/triage/groups.sh \
	tests/triage/planted.sh \
	tests/triage/shards.sh \
	tests/triage/shuffled.sh \
	tests/triage/stray_lines.sh
TESTS = tests/unit $(script_tests)
test_data = \
	tests/run \
	tests/batch/make-folder \
	tests/bench/bench.py \
	tests/bench/binaries.py \
	tests/bench/dumps.py \
	tests/bench/inputs.py \
	tests/bench/markers.txt \
	tests/cli/flags \
	tests/cli/rules \
	tests/cli/scarce_memory.c \
	tests/cure/patients \
	tests/diagnose/blame \
	tests/diagnose/blame.expected \
	tests/diagnose/derived \
	tests/diagnose/derived.expected \
	tests/diagnose/engine \
	tests/diagnose/first-advice \
	tests/diagnose/first-advice.expected \
	tests/diagnose/fit.txt \
	tests/diagnose/instructions \
	tests/diagnose/memory-messages \
	tests/diagnose/memory-messages.expected \
	tests/diagnose/options \
	tests/diagnose/products \
	tests/diagnose/programs \
	tests/diagnose/remedies \
	tests/diagnose/scattered \
	tests/formats/bad-lines \
	tests/formats/bad-lines.expected \
	tests/formats/frames \
	tests/formats/frames.expected \
	tests/formats/hotspot \
	tests/formats/hotspot.expected \
	tests/formats/lines \
	tests/formats/messages \
	tests/formats/messages.expected \
	tests/formats/openj9-console \
	tests/formats/openj9-console.expected \
	tests/formats/openj9-javacore \
	tests/formats/openj9-javacore.expected \
	tests/formats/traces \
	tests/formats/traces.expected \
	tests/fuzz/findings \
	tests/fuzz/run \
	tests/hangs/dumps \
	tests/hangs/rules.yaml \
	tests/hangs/verdicts.expected \
	tests/hangs/views.expected \
	tests/lab/faults.c \
	tests/lab/lab \
	tests/privacy/commands \
	tests/privacy/leaky \
	tests/privacy/planted \
	tests/privacy/redact \
	tests/privacy/secrets \
	tests/privacy/telling \
	tests/properties/joined.tsv \
	tests/properties/later-output.txt \
	tests/record/identity \
	tests/report/browser.mjs \
	tests/report/documents.py \
	tests/report/hostile.log \
	tests/report/hostile.yaml \
	tests/report/page.mjs \
	tests/report/requested-javacore.txt \
	tests/rulebook/bugs \
	tests/rulebook/check \
	tests/rulebook/load \
	tests/rulebook/why \
	tests/run_command/logs \
	tests/run_command/stuck \
	tests/run_command/writes-in-tmp \
	tests/scan/cases \
	tests/scan/cases.expected \
	tests/scan/consoles.py \
	tests/scan/export_shapes.py \
	tests/scan/exported \
	tests/scan/exports.py \
	tests/scan/healthy-lines.txt \
	tests/scan/incidents \
	tests/scan/incidents.expected \
	tests/scan/logs \
	tests/scan/next-crash.txt \
	tests/scan/other-output \
	tests/scan/quoting \
	tests/scan/record_facts.py \
	tests/scan/restarts \
	tests/stored/baseline-1-quoted.json \
	tests/stored/baseline-1-reread.json \
	tests/stored/baseline-1-second-fault.json \
	tests/stored/baseline-1.json \
	tests/stored/baseline-2.json \
	tests/stored/quoted \
	tests/stored/records-1.jsonl \
	tests/stored/records-2.jsonl \
	tests/stored/reread \
	tests/stored/rules-1-namesakes.yaml \
	tests/stored/rules-1.yaml \
	tests/stored/second-fault.txt \
	tests/support/checks.sh \
	tests/support/logs \
	tests/support/logs.sh \
	tests/support/need.sh \
	tests/support/patients.sh \
	tests/support/probe.sh \
	tests/support/scratch.sh \
	tests/support/stuck.sh \
	tests/symbols/lab \
	tests/triage/baselines \
	tests/triage/common_texts.txt \
	tests/triage/counting \
	tests/triage/findings.py \
	tests/triage/fleet.py \
	tests/triage/fleet.template \
	tests/triage/gate \
	tests/triage/groups.yaml
EXTRA_DIST += $(script_tests) $(test_data)
AM_TESTS_ENVIRONMENT = export JCORONER='$(abs_builddir)/src/jcoroner' \
	SOURCE_DIR='$(abs_srcdir)' SANITIZERS='$(SANITIZERS)';
if HAVE_CRITERION
check_PROGRAMS = tests/unit
tests_unit_SOURCES = \
	tests/cases_test.c \
	tests/base/base_test.c \
	tests/base/library_test.c \
	tests/batch/batch_test.c \
	tests/cure/simulation_test.c \
	tests/diagnose/engine_test.c \
	tests/diagnose/examples_test.c \
	tests/diagnose/fit_test.c \
	tests/formats/hotspot_test.c \
	tests/formats/skim_test.c \
	tests/fuzz/replay_test.c \
	tests/fuzz/targets.c tests/fuzz/targets.h \
	tests/input/source_test.c \
	tests/lab/offered_flags_test.c \
	tests/privacy/redact_test.c \
	tests/privacy/secrets_test.c \
	tests/properties/properties_test.c \
	tests/properties/wrappings_test.c \
	tests/record/identity_test.c \
	tests/report/formats_test.c \
	tests/report/short_cuts_test.c \
	tests/rulebook/load_test.c \
	tests/run_command/cores_test.c \
	tests/scan/anchors_test.c \
	tests/scan/scanner_test.c \
	tests/support/cases.c tests/support/cases.h \
	tests/support/pairs.c tests/support/pairs.h \
	tests/support/support.c tests/support/support.h \
	tests/triage/common_text_test.c \
	tests/triage/exact_test.c \
	tests/triage/likeness_test.c \
	tests/triage/logs.c tests/triage/logs.h
tests_unit_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CRITERION_CFLAGS) \
	-DPROGRAM='"$(abs_builddir)/src/jcoroner"' -DSOURCE_DIR='"$(abs_srcdir)"'
tests_unit_CFLAGS = -std=gnu11 -Wall $(CHECKING_FLAGS) $(CFLAGS)
tests_unit_LDADD = $(src_jcoroner_LDADD) $(CRITERION_LIBS)
else
tests/unit:
	@echo 'make check needs Criterion (Debian: libcriterion-dev); install it and configure again' >&2; false
endif

# Needs clang; tests/fuzz/run builds and runs it.
EXTRA_PROGRAMS = tests/fuzz/fuzzer
tests_fuzz_fuzzer_SOURCES = tests/fuzz/fuzzer.c tests/fuzz/targets.c tests/fuzz/targets.h
tests_fuzz_fuzzer_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
tests_fuzz_fuzzer_CFLAGS = -std=gnu11 $(CHECKING_FLAGS)
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_fuzzer_LDADD = $(src_jcoroner_LDADD)

BENCH_DIR = bench-inputs
bench: src/jcoroner$(EXEEXT)
	@for tool in python3 rg hyperfine bsdtar time; do which $$tool >/dev/null || \
		{ echo "make bench needs $$tool; on Debian, run src/tools/bootstrap bench" >&2; exit 1; }; done
	BENCH_LOGS='$(BENCH_LOGS)' python3 -B $(srcdir)/tests/bench/bench.py src/jcoroner$(EXEEXT) \
		$(BENCH_DIR) $(BENCH_ROWS)
.PHONY: bench
