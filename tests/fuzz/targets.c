#include "fuzz/targets.h"

#include "diagnose/derive/derive.h"
#include "diagnose/examples.h"
#include "formats/formats.h"
#include "privacy/redact/redact.h"
#include "record/identity.h"
#include "record/record.h"
#include "report/writer.h"
#include "rulebook/load/load.h"
#include "scan/log_reader.h"
#include "scan/piece.h"
#include "triage/triage.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const format_names[] = {"text",  "json", "jsonl", "markdown",
                                           "junit", "html", NULL};
static const struct report_style style = {.verbose = true, .width = 60};

static void require(bool holds, const char *property)
{
    if (!holds) {
        fprintf(stderr, "it is not true that %s\n", property);
        abort();
    }
}

static const struct rulebook *builtin(void)
{
    static const struct rulebook *rulebook;
    if (rulebook == NULL) {
        rulebook = rulebook_new(&builtin_tables);
    }
    return rulebook;
}

static void require_harmless(struct buffer *text)
{
    /* The page parts the fields of its data attributes with tabs. */
    const bool has_fields = slice_contains(buffer_text(text), " data-crashes=\"");
    for (size_t i = 0; i < text->size; i++) {
        require((unsigned char)text->data[i] >= ' ' || text->data[i] == '\n' ||
                    (has_fields && text->data[i] == '\t'),
                "output has no control characters");
    }
    buffer_release(text);
}

static bool report(void *context, struct crash *crash)
{
    (void)context;
    json_t *record = record_new(crash, diagnose(builtin(), crash, DIAGNOSIS_FULL), "log");
    crash_free(crash);
    struct buffer text = {0};
    writer_crash(&jsonl_writer, record, &style, &text);
    json_t *again = json_loadb(text.data, text.size, 0, NULL);
    require(json_equal(record, again), "a record is valid JSON");
    json_decref(again);
    /* One format an input is enough, as the fuzzer varies the size. */
    writer_crash(writer_named(format_names[text.size % 6]), record, &style, &text);
    require_harmless(&text);
    json_decref(record);
    return true;
}

static void fuzz_scanner(struct slice input)
{
    static struct scanner *scanner;
    if (scanner == NULL) {
        scanner = scanner_new(builtin());
    }
    struct memory_source source = memory_source_of(input);
    scanner_scan(scanner, &source.source, (struct crash_sink){report, NULL});
}

static bool report_in_input(void *line_count, struct crash *crash)
{
    require(crash_first_input_line(crash) >= 1 &&
                crash_last_input_line(crash) <= *(size_t *)line_count,
            "a crash lies within its input");
    return report(NULL, crash);
}

static void fuzz_exports(struct slice input)
{
    static struct log_reader *reader;
    if (reader == NULL) {
        reader = log_reader_new(builtin(), scanner_new(builtin()), diagnose_reading);
    }
    size_t line_count = 1;
    for (struct slice rest = input; slice_skip_past(&rest, "\n");) {
        line_count++;
    }
    struct memory_source source = memory_source_of(input);
    struct buffer error = {0};
    log_reader_scan(reader, &source.source, (struct crash_sink){report_in_input, &line_count},
                    &error);
    buffer_release(&error);
}

static void end_piece(struct piece *piece)
{
    piece_end(piece);
    /* The scanner's target goes on to rules and reports, which take most of the time. */
    if (!piece->is_dropped) {
        derive_facts(piece->crash);
        identity_fingerprint(piece->crash);
    }
    crash_free(piece->crash);
}

static size_t opens_by_any_anchor(const struct format *format, struct slice text)
{
    const uint32_t count = format->opens != NULL ? 1 : format->anchors_in_rules(builtin()).count;
    size_t start = SLICE_NOT_FOUND;
    for (uint32_t place = 0; place < count && start == SLICE_NOT_FOUND; place++) {
        start = format_opens(format, builtin(), text, (struct anchors_held){&place, 1});
    }
    return start;
}

/* The format sees every line, with no anchors or other formats in its way. */
static void fuzz_format(const struct format *format, struct slice input)
{
    struct piece *piece = NULL;
    uint64_t number = 1;
    for (struct slice rest = input; rest.size > 0; number++) {
        struct slice text = slice_trim(slice_take_field(&rest, '\n'));
        const size_t start = piece == NULL ? opens_by_any_anchor(format, text) : 0;
        if (start == SLICE_NOT_FOUND) {
            continue;
        }
        piece = piece != NULL ? piece : piece_new(format, builtin(), &(struct prefix){0}, number);
        piece_feed(piece, slice_trim(slice_from(text, start)), number);
        if (!piece->is_open) {
            end_piece(piece);
            piece = NULL;
        }
    }
    if (piece != NULL) {
        end_piece(piece);
    }
}

static void fuzz_hotspot(struct slice input)
{
    fuzz_format(&hs_err_format, input);
}

static void fuzz_openj9(struct slice input)
{
    fuzz_format(&j9_javacore_format, input);
    fuzz_format(&j9_console_format, input);
}

static void fuzz_foreign(struct slice input)
{
    for (const struct format *const *format = formats; *format != NULL; format++) {
        if (*format != &hs_err_format && *format != &j9_javacore_format &&
            *format != &j9_console_format) {
            fuzz_format(*format, input);
        }
    }
}

/* The input is read again with a later time, so that any dump in it is also one of a series. */
static void fuzz_threads(struct slice input)
{
    struct buffer twice = {0};
    buffer_add(&twice, input);
    buffer_add_char(&twice, '\n');
    for (size_t i = 0; input.size % 2 == 0 && i < input.size; i++) {
        const bool is_minute = slice_starts(slice_from(input, i), "0:");
        buffer_add_char(&twice, (char)(is_minute ? '1' : input.data[i]));
    }
    fuzz_scanner(buffer_text(&twice));
    buffer_release(&twice);
}

static void fuzz_rules(struct slice input)
{
    struct buffer errors = {0};
    struct loader *loader = loader_new(&builtin_tables, &errors);
    loader_add_text(loader, "rules.yaml", input);
    struct rulebook *rulebook = loader_finish(loader);
    require((rulebook == NULL) == (errors.size > 0), "rules load exactly when there is no error");
    if (rulebook != NULL) {
        examples_check(rulebook, false, &errors);
    }
    rulebook_free(rulebook);
    require_harmless(&errors);
}

static void write_triage(const struct triage *triage, const struct writer *writer)
{
    json_t *errors = json_array();
    const struct triage_report whole = {triage, errors};
    struct buffer text = {0};
    struct page page = {&text, &style, .escape = writer->escape};
    if (writer->triage_opening != NULL) {
        writer->triage_opening(&page, &whole);
    }
    for (size_t i = 0; i < triage->grouping.group_count; i++) {
        writer->group(&page, triage, &triage->grouping.groups[i]);
    }
    if (writer->triage_closing != NULL) {
        writer->triage_closing(&page, &whole);
    }
    require_harmless(&text);
    buffer_release(&page.words);
    json_decref(errors);
}

/* What users store: the input as a baseline, and each of its lines as a record. */
static void fuzz_baseline(struct slice input)
{
    struct buffer error = {0};
    struct baseline *baseline = baseline_parse(input, &error);
    require_harmless(&error);
    const struct writer *writer = writer_named(format_names[input.size % 6]);
    struct triage triage;
    triage_start(&triage, builtin(), writer->shows_stacks);
    while (input.size > 0) {
        struct sighting *sighting = triage_see_record(&triage, slice_take_field(&input, '\n'));
        if (sighting != NULL) {
            triage_add(&triage, sighting);
        }
    }
    triage_end_input(&triage, true);
    triage_finish(&triage, baseline);
    write_triage(&triage, writer);
    triage_release(&triage);
    if (baseline != NULL) {
        baseline_free(baseline);
    }
}

static bool keep(void *copy, struct slice text)
{
    buffer_add(copy, text);
    return true;
}

static struct buffer redacted(struct slice input)
{
    struct buffer copy = {0};
    struct memory_source source = memory_source_of(input);
    struct buffer error = {0};
    redact_source(builtin(), &source.source, (struct redact_sink){keep, &copy}, &error);
    buffer_release(&error);
    return copy;
}

#define PLANTED "Zq7planted9Xv"

/* In a line after the input, whose own first line gives the rest of that one. */
static void plant_secret(struct slice input, struct buffer *log)
{
    static const char *const places[][2] = {
        {"jvm_args: -Xmx1g -Dx.", "="},
        {"Picked up JAVA_TOOL_OPTIONS: -Dx.", "='"},
        {"2CIENVVAR      X_", "="},
        {"2CIUSERARG   -javaagent:a.jar=x.", "="},
        {"java_command: a.Main --", "="},
        {"to https://host/path?x.", "="},
        {"7f00-7f10 r-xp 0 08:01 7  /x/x", ""},
    };
    const size_t place = input.size % (sizeof places / sizeof places[0]);
    const struct slice line = slice_to(slice_before(input, "\n"), 200);
    buffer_add(log, input);
    buffer_format(log, "\n\n%s", places[place][0]);
    for (size_t i = 0; i < line.size && char_is_digit(line.data[i]); i++) {
        buffer_add_char(log, line.data[i]);
    }
    buffer_format(log, "%s" PLANTED "/a.so ", places[place][1]);
    buffer_add_printable(log, line);
    buffer_add_char(log, '\n');
}

static void fuzz_redact(struct slice input)
{
    struct buffer log = {0};
    plant_secret(input, &log);
    struct buffer once = redacted(buffer_text(&log));
    require(!slice_contains(buffer_text(&once), "\x1b"), "a redacted copy has no escape character");
    require(slice_contains(input, PLANTED) || !slice_contains(buffer_text(&once), PLANTED),
            "a redacted copy lacks the planted secret");
    buffer_release(&once);
    buffer_release(&log);
}

const struct fuzz_target fuzz_targets[] = {
    {"scanner", fuzz_scanner}, {"hotspot", fuzz_hotspot},
    {"openj9", fuzz_openj9},   {"foreign", fuzz_foreign},
    {"rules", fuzz_rules},     {"baseline", fuzz_baseline},
    {"redact", fuzz_redact},   {"exports", fuzz_exports},
    {"threads", fuzz_threads}, {NULL, NULL},
};
