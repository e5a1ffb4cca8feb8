/* A trace that a library, runtime, debugger or operating system prints. One failure may be told by
 * several in a row, as when an allocator names a bad free and a signal handler traces the abort. */
#include "formats/formats.h"
#include "formats/rejoin.h"
#include "formats/traces/headings.h"
#include "formats/traces/stacks.h"

/* Lines that may lie between two reporters' accounts of one failure. */
#define GAP_BETWEEN_REPORTERS 2
#define PATIENCE 12
#define MOST_LIBRARIES 128

struct trace {
    const struct rulebook *rulebook;
    struct stacks stacks;
    const struct reporter *first_speaker;
    const struct reporter *speaker; /* of the latest heading */
    const struct heading *opener;
    const struct heading *last_signal;
    struct slice opening_text;
    struct rejoin unfinished; /* a heading whose rest is on the next line */
    uint64_t last_taken;
    bool has_twin;    /* another process printed its heading before this one's stack */
    bool is_yielding; /* what follows is that one's stack */
    bool is_echo;     /* what follows repeats the trace */
};

static struct span anchors(const struct rulebook *rulebook)
{
    return rulebook->tables.trace_index.at->anchors;
}

/* The anchors of headings come first, each beside its hint, and then those of layouts. */
static size_t opens(const struct rulebook *rulebook, struct slice text, struct anchors_held anchors)
{
    const struct tables *tables = &rulebook->tables;
    const struct span hints = tables->trace_index.at->hints;
    struct match match;
    for (size_t i = 0; i < anchors.count; i++) {
        if (anchors.places[i] >= hints.count) {
            return frame_layout_find(rulebook, NULL, text, &match) != NULL ? 0 : SLICE_NOT_FOUND;
        }
        const struct heading_hint *hint =
            &tables->heading_hints.at[hints.first + anchors.places[i]];
        if (heading_fits(rulebook, &tables->headings.at[hint->heading], text, &match)) {
            return (size_t)(match.groups.group[0].data - text.data);
        }
    }
    return SLICE_NOT_FOUND;
}

static void start(void *state, const struct rulebook *rulebook)
{
    struct trace *trace = state;
    trace->rulebook = trace->stacks.rulebook = rulebook;
}

static void set_speaker(struct trace *trace, struct crash *crash, const struct reporter *speaker,
                        const struct line *line)
{
    if (trace->first_speaker == NULL) {
        trace->first_speaker = speaker;
        trace->stacks.from_outside = speaker->from_outside != 0;
        crash_set_text(crash, FACT_REPORTER, rulebook_text(trace->rulebook, speaker->item.name),
                       line);
    }
    trace->speaker = speaker;
}

static bool is_other(const struct crash *crash, enum fact id, struct slice text)
{
    uint64_t number = 0;
    return slice_take_decimal(&text, &number) && crash_has(crash, id) &&
           crash_number(crash, id) != number;
}

/* Some reporters start each line with the process. False if it is another. */
static bool strip_tag(const struct trace *trace, const struct crash *crash, struct slice *text)
{
    struct match match;
    if (trace->speaker == NULL ||
        !recognise_trace_line(trace->rulebook, trace->speaker->tag, *text, &match)) {
        return true;
    }
    *text = slice_from(*text, match.groups.group[0].size);
    return !is_other(crash, FACT_PID, match_group(&match, "process"));
}

static bool read_frame(struct trace *trace, struct crash *crash, struct slice text,
                       const struct line *line)
{
    struct frame_line read;
    if (!frame_line_read(trace->rulebook, trace->speaker, text, &crash->arena, &read)) {
        return false;
    }
    read.frame.line = line;
    if (trace->is_echo) {
        return true;
    }
    if (!read.is_apart) {
        stacks_add(&trace->stacks, crash, &read);
        if (slice_starts(read.path, "/") && trace->stacks.best_claim != CLAIM_NAMED) {
            crash_add_once(crash, FACT_LIBRARIES, read.path, line, MOST_LIBRARIES);
        }
    } else if (read.frame.address != 0) {
        crash_add_frame(crash, FACT_FRAME, &read.frame);
        crash_set_number(crash, FACT_PC, read.frame.address, line);
    }
    return true;
}

/* The reporter that owns most of a frame's text. */
static const struct reporter *owner_of(const struct rulebook *rulebook, struct slice text)
{
    const struct reporter *nobody = rulebook->tables.reporters.at;
    const struct reporter *owner = nobody;
    size_t longest = 0;
    for (uint32_t i = 1; i < rulebook->tables.reporters.count; i++) {
        const struct reporter *reporter = &rulebook->tables.reporters.at[i];
        struct match match;
        if (recognise_trace_line(rulebook, reporter->owns, text, &match) &&
            (owner == nobody || match.groups.group[0].size > longest)) {
            owner = reporter;
            longest = match.groups.group[0].size;
        }
    }
    return owner;
}

/* Where a frame opens the trace, those further in are among the lines before it. */
static void start_without_heading(struct trace *trace, struct crash *crash, const struct line *line)
{
    const struct text_list before = crash_list(crash, FACT_SECTION_CONTEXT);
    size_t first = before.count;
    struct match match;
    set_speaker(trace, crash, owner_of(trace->rulebook, line->text), line);
    while (first > 0 && frame_layout_find(trace->rulebook, trace->speaker,
                                          before.items[first - 1].text, &match) != NULL) {
        first--;
    }
    for (; first < before.count; first++) {
        read_frame(trace, crash, before.items[first].text, before.items[first].line);
    }
    crash_set_string(crash, FACT_KIND, "crash", line);
}

static const struct reporter *reporter_of(const struct trace *trace, const struct heading *heading)
{
    return &trace->rulebook->tables.reporters.at[heading->reporter];
}

static bool tells_same_failure(const struct trace *trace, struct crash *crash,
                               const struct heading *heading, const struct match *match,
                               const struct line *line)
{
    const bool same_speaker = trace->speaker == reporter_of(trace, heading);
    const bool is_near = line->number - trace->last_taken <= GAP_BETWEEN_REPORTERS + 1;
    if (heading->role != HEADING_SIGNAL) {
        return heading->role == HEADING_STACK && same_speaker;
    }
    const struct slice signal = heading_signal(heading, match, &crash->arena);
    if (is_other(crash, FACT_PID, match_value(match, heading->settings, FACT_PID, &crash->arena)) ||
        (signal.size > 0 && crash_has(crash, FACT_SIGNAL) &&
         !slice_same(signal, crash_text(crash, FACT_SIGNAL)))) {
        return false;
    }
    if (same_speaker) {
        /* A runtime may list its threads between saying why it aborts and doing so. */
        const bool is_aborting = trace->opener != NULL && trace->opener->role == HEADING_CAUSE &&
                                 trace->stacks.claim != CLAIM_NAMED &&
                                 trace->stacks.best_claim != CLAIM_NAMED;
        return trace->speaker->repeated == REPEATED_RESTART
                   ? trace->stacks.best.count == 0 && trace->stacks.current.count <= 1
                   : heading != trace->opener && heading != trace->last_signal &&
                         (is_aborting || !stacks_any(&trace->stacks));
    }
    return is_near && (signal.size > 0 || crash_is(crash, FACT_SIGNAL, "SIGABRT"));
}

static enum line_verdict take_repeated(struct trace *trace, const struct heading *heading,
                                       struct slice text, const struct line *line)
{
    if (trace->speaker->repeated == REPEATED_ECHO && slice_same(text, trace->opening_text)) {
        trace->is_echo = true;
        return LINE_TAKEN;
    }
    return trace->speaker->repeated == REPEATED_INTERLEAVED && heading == trace->opener &&
                   !stacks_any(&trace->stacks) && line->number == trace->last_taken + 1
               ? LINE_TAKEN
               : LINE_NEXT_CRASH;
}

static enum line_verdict take_heading(struct trace *trace, struct crash *crash,
                                      const struct heading *heading, const struct match *match,
                                      const struct line *line)
{
    const struct slice text = match->groups.group[0];
    if (trace->speaker == NULL) {
        trace->opener = heading;
        trace->opening_text = text;
    } else if (heading->role <= HEADING_STACK &&
               !tells_same_failure(trace, crash, heading, match, line)) {
        const enum line_verdict verdict = take_repeated(trace, heading, text, line);
        const bool is_twin =
            verdict == LINE_TAKEN &&
            is_other(crash, FACT_PID,
                     match_value(match, heading->settings, FACT_PID, &crash->arena));
        trace->has_twin |= is_twin;
        return is_twin ? LINE_OTHERS : verdict;
    } else if (trace->has_twin && heading->role == HEADING_STACK) {
        trace->is_yielding = is_other(
            crash, FACT_TID, match_value(match, heading->settings, FACT_TID, &crash->arena));
    }
    if (trace->is_yielding) {
        trace->is_yielding = heading->role != HEADING_END;
        return LINE_OTHERS;
    }
    set_speaker(trace, crash, reporter_of(trace, heading), line);
    heading_set_facts(heading, match, crash, line);
    trace->last_signal = heading->role == HEADING_SIGNAL ? heading : trace->last_signal;
    if (match_group(match, "more").data != NULL) {
        trace->unfinished = rejoin_await(line);
    }
    if (heading->role == HEADING_STACK || heading->role == HEADING_BYSTANDER) {
        stacks_break(&trace->stacks);
        trace->stacks.is_bystander = heading->role == HEADING_BYSTANDER;
        trace->stacks.claim = heading->role == HEADING_STACK ? CLAIM_NAMED : CLAIM_ORDINARY;
    }
    return heading->role == HEADING_END ? LINE_LAST : LINE_MAY_END;
}

static bool finish_heading(struct trace *trace, struct crash *crash, const struct line *line)
{
    const struct line *whole = rejoin_add(&trace->unfinished, crash, " ", line->text);
    trace->unfinished = rejoin_await(NULL);
    struct match match;
    if (whole == NULL || trace->opener == NULL ||
        heading_find(trace->rulebook, NULL, whole->text, &match) != trace->opener ||
        match_group(&match, "more").data != NULL) {
        return false;
    }
    heading_set_facts(trace->opener, &match, crash, line);
    return true;
}

static enum line_verdict read_line(struct trace *trace, struct crash *crash,
                                   const struct line *line)
{
    struct match match;
    struct slice text = line->text;
    if (!strip_tag(trace, crash, &text)) {
        return LINE_OTHERS;
    }
    const struct heading *heading = heading_find(trace->rulebook, trace->speaker, text, &match);
    if (heading != NULL && heading->role == HEADING_FILLER) {
        return is_other(crash, FACT_PID, match_group(&match, "process")) ? LINE_UNKNOWN
                                                                         : LINE_SKIPPED;
    }
    if (heading != NULL) {
        trace->unfinished = rejoin_await(NULL);
        return take_heading(trace, crash, heading, &match, line);
    }
    if (trace->is_yielding) {
        return frame_layout_find(trace->rulebook, trace->speaker, text, &match) != NULL
                   ? LINE_OTHERS
                   : LINE_UNKNOWN;
    }
    if (finish_heading(trace, crash, line)) {
        return LINE_MAY_END;
    }
    if (trace->speaker == NULL) {
        start_without_heading(trace, crash, line);
    }
    const bool is_frame = read_frame(trace, crash, text, line);
    /* What bears the reporter's tag is its own. */
    return is_frame || text.size < line->text.size ? LINE_MAY_END : LINE_UNKNOWN;
}

static enum line_verdict feed(void *opaque, struct crash *crash, const struct line *line)
{
    struct trace *trace = opaque;
    const enum line_verdict verdict =
        line->text.size > 0 ? read_line(trace, crash, line) : LINE_UNKNOWN;
    if (verdict != LINE_UNKNOWN) {
        trace->last_taken = line->number;
    }
    return verdict;
}

/* Debuggers and system reports put pages of other matter before the stack. */
static unsigned patience(const void *opaque)
{
    const struct trace *trace = opaque;
    return trace->speaker != NULL && trace->speaker->patience > 0 &&
                   trace->stacks.current.count <= 1
               ? trace->speaker->patience
               : PATIENCE;
}

static bool finish(void *opaque, struct crash *crash)
{
    struct trace *trace = opaque;
    if (trace->first_speaker == NULL) {
        return false;
    }
    stacks_finish(&trace->stacks, crash);
    match_set_facts(&(struct match){.rulebook = trace->rulebook}, trace->first_speaker->settings,
                    crash, NULL);
    crash_set_string(crash, FACT_FORMAT, "backtrace", NULL);
    crash_set_string(crash, FACT_FATAL, "unknown", NULL);
    if (slice_starts(crash_text(crash, FACT_SIGNAL), "EXCEPTION_")) {
        crash_set_string(crash, FACT_OS, "windows", NULL);
    }
    if (trace->opener == NULL && !crash_has(crash, FACT_SIGNAL) &&
        stacks_only_wait(&trace->stacks)) {
        return false;
    }
    /* Without a heading, one line that is shaped like a frame is too little to go on. */
    if (crash_is(crash, FACT_KIND, "crash")) {
        return crash_frames(crash, FACT_TRACE_FRAMES).count > (trace->opener == NULL ? 1U : 0U) ||
               crash_has(crash, FACT_HOST_OS);
    }
    /* Some reporters also trace an ordinary request to stop. */
    return crash_has(crash, FACT_KIND) && !crash_is(crash, FACT_SIGNAL, "SIGTERM") &&
           !crash_is(crash, FACT_SIGNAL, "SIGINT");
}

const struct format foreign_trace_format = {
    .role = ROLE_TRACE,
    .state_size = sizeof(struct trace),
    .anchors_in_rules = anchors,
    .opens_by_rules = opens,
    .start = start,
    .feed = feed,
    .patience_now = patience,
    .finish = finish,
};
