/* Thread dumps as text: jstack, jcmd and kill -3, Thread.dump_to_file, and the forms that tools
 * print from ThreadMXBean. They differ in their headers, and share the rest. */
#include "formats/threads/parts.h"

#include "base/limits.h"
#include "base/memory.h"
#include "formats/formats.h"
#include "formats/threads/words.h"

#define HEADING "Full thread dump"
#define STATE_LABEL "java.lang.Thread.State: "
/* A program goes on printing while its JVM dumps. */
#define PATIENCE_IN_LIST 200
#define PATIENCE_AFTER_LIST 40
#define PATIENCE_WITHOUT_HEADING 8
/* Fewer threads without a heading are a quotation, from which nothing follows. */
#define FEWEST_IN_EXCERPT 2
#define LONGEST_SKIMMED KIB

enum part {
    PART_THREADS,
    PART_TRAILER,
    PART_DEADLOCKS,
    PART_HEAP,
};

struct text_dump {
    struct dump_builder builder;
    struct declared declared;
    enum part part;
    enum header_style style;
    enum interruption interruption;
    bool has_started;
    bool has_heading;
    bool follows_blank;
};

/* A state alone, such as RUNNABLE, is too common in logs to look at. */
#define IDS(label)                                                                                 \
    label "1", label "2", label "3", label "4", label "5", label "6", label "7", label "8",        \
        label "9"

static const char *const anchors[] = {
    HEADING,
    "Java-level deadlock",
    "Thread.State: ",
    " nid=0x",
    "#1 \"main\"",
    "#3 \"main\"",
    /* As JSON has them, since main's stack may be too deep to look back over. */
    "#1 \\\"main",
    "#3 \\\"main",
    "Reference Handler",
    "\" prio=",
    "\" daemon prio=",
    IDS("\" Id="),
    IDS("\" id="),
    "Thread Dump: ",
    ": (state = ",
    NULL,
};

static bool is_heading(struct slice text)
{
    if (slice_starts(text, "Process Thread Dump: ")) {
        return true;
    }
    return slice_take(&text, HEADING) &&
           (text.size <= strlen(":") ||
            (slice_ends(text, ":") && slice_ends(slice_before(text, ":"), ")")) ||
            slice_contains(text, " VM "));
}

static size_t header_start(struct slice text)
{
    size_t start = slice_find_char(text, '"');
    const size_t hash = slice_find_last(slice_to(text, start), '#');
    struct thread thread = {0};
    if (hash != SLICE_NOT_FOUND &&
        header_read(slice_from(text, hash), NULL, &thread) == HEADER_NUMBERED) {
        return hash;
    }
    start = start != SLICE_NOT_FOUND ? start : slice_find(text, "Thread ");
    const enum header_style style = header_read(slice_from(text, start), NULL, &thread);
    return style > HEADER_BARE && thread.id != 0 ? start : SLICE_NOT_FOUND;
}

static size_t opens(struct slice text)
{
    static const char *const headings[] = {HEADING, "Process Thread Dump: "};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        const size_t start = slice_find(text, headings[i]);
        if (is_heading(slice_from(text, start))) {
            return start;
        }
    }
    if (slice_ends(text, DECLARED_HEADING)) {
        return text.size - strlen(DECLARED_HEADING);
    }
    const size_t state = slice_find(text, STATE_LABEL);
    return dump_read_state(slice_from(slice_from(text, state), strlen(STATE_LABEL))) !=
                   STATE_UNKNOWN
               ? state
               : header_start(text);
}

static void read_heading(struct text_dump *dump, struct crash *crash, const struct line *line)
{
    struct slice text = line->text;
    dump->has_heading = true;
    if (slice_contains(text, "J9 VM")) {
        crash_set_string(crash, FACT_JVM_FAMILY, "openj9", line);
    } else if (slice_contains(text, "Server VM") || slice_contains(text, "Client VM")) {
        crash_set_string(crash, FACT_JVM_FAMILY, "hotspot", line);
        slice_skip_past(&text, " VM ");
        slice_take(&text, "(");
        dump_read_version(crash, text, line);
    }
}

static enum line_verdict read_header(struct text_dump *dump, struct crash *crash,
                                     const struct line *line)
{
    struct thread header = {0};
    const enum header_style style = header_read(line->text, line, &header);
    if (style == HEADER_NONE) {
        return LINE_UNKNOWN;
    }
    builder_end_thread(&dump->builder);
    /* Dumps without headings run into each other. */
    const struct thread *twin = header.id != 0 ? map_get(&crash->dump->by_id, header.id) : NULL;
    if (twin != NULL && slice_same(twin->name, header.name)) {
        return LINE_NEXT_CRASH;
    }
    struct thread *thread = builder_start_thread(&dump->builder, crash, header.name, line);
    header.index = thread->index;
    header.line = line;
    *thread = header;
    dump->interruption = INTERRUPTION_NONE;
    dump->style = style > dump->style ? style : dump->style;
    return LINE_TAKEN;
}

/* The JVM's list of the addresses of its threads. */
static bool is_address_list(struct slice text)
{
    return slice_starts(text, "0x") || slice_equals(text, "}") || slice_starts(text, "_") ||
           slice_starts(text, "Threads class SMR");
}

static bool is_time_alone(struct slice text)
{
    return char_is_digit(slice_at(text, 0)) &&
           text.size <= strlen("2026-01-02T03:04:05.123456789Z") &&
           char_is_digit(text.data[text.size - 1 - slice_ends(text, "Z")]) &&
           dump_read_ms(text) != 0;
}

static enum line_verdict read_in_list(struct text_dump *dump, struct crash *crash,
                                      const struct line *line)
{
    const struct slice text = line->text;
    enum line_verdict verdict = LINE_UNKNOWN;
    if (dump->builder.thread != NULL && text.data[0] != '"' &&
        (dump->interruption == INTERRUPTION_NONE ||
         interruption_lets_pass(&dump->interruption, text))) {
        verdict = body_read(&dump->builder, line, dump->style >= HEADER_NUMBERED);
    }
    verdict = verdict == LINE_UNKNOWN ? read_header(dump, crash, line) : verdict;
    if (verdict != LINE_UNKNOWN) {
        return verdict;
    }
    if (slice_starts(text, "JNI global ref")) {
        builder_end_thread(&dump->builder);
        dump->part = PART_TRAILER;
        return LINE_MAY_END;
    }
    if (crash->dump->count == 0) {
        return is_address_list(text) ? LINE_SKIPPED : LINE_UNKNOWN;
    }
    /* Only a dump to file starts with a time in UTC. */
    if ((dump->style == HEADER_NUMBERED || slice_ends(text, "Z")) && is_time_alone(text)) {
        return LINE_NEXT_CRASH;
    }
    interruption_note(&dump->interruption, text, dump->follows_blank);
    return LINE_UNKNOWN;
}

/* The lines before the one that showed this to be a dump: its time, and any first threads. */
static void read_context(struct text_dump *dump, struct crash *crash, bool has_heading)
{
    const struct text_list context = crash_list(crash, FACT_SECTION_CONTEXT);
    for (size_t i = 0; i < context.count && crash->dump->count == 0; i++) {
        const struct list_item *item = &context.items[i];
        const bool is_near =
            i + 1 == context.count || (!has_heading && slice_ends(item->text, "Z"));
        if (is_near && is_time_alone(item->text) && dump_read_time(crash, item->text, item->line)) {
            if (i > 0) {
                const struct slice pid = context.items[i - 1].text;
                crash_set_text(crash, FACT_PID, slice_to(pid, pid.size - slice_ends(pid, ":")),
                               context.items[i - 1].line);
            }
            if (i + 1 < context.count) {
                dump_read_version(crash, context.items[i + 1].text, context.items[i + 1].line);
            }
        } else if (!has_heading && read_header(dump, crash, item->line) == LINE_TAKEN) {
            crash->first_line = item->line->number;
            for (size_t j = i + 1; j < context.count; j++) {
                read_in_list(dump, crash, context.items[j].line);
            }
        }
    }
}

static enum line_verdict read_line(struct text_dump *dump, struct crash *crash,
                                   const struct line *line)
{
    const struct slice text = line->text;
    if (is_heading(text)) {
        if (dump->has_heading || crash->dump->count > 0) {
            return LINE_NEXT_CRASH;
        }
        read_heading(dump, crash, line);
        return LINE_TAKEN;
    }
    if (slice_starts(text, DECLARED_HEADING)) {
        dump->part = PART_DEADLOCKS;
    } else if (slice_equals(text, "Heap") && crash->dump->count > 0) {
        builder_end_thread(&dump->builder);
        dump->part = PART_HEAP;
        return LINE_MAY_END;
    }
    if (dump->part == PART_THREADS) {
        return read_in_list(dump, crash, line);
    }
    if (opens(text) == 0 && !slice_starts(text, DECLARED_HEADING)) {
        return LINE_NEXT_CRASH;
    }
    if (dump->part != PART_DEADLOCKS) {
        return dump->part == PART_HEAP ? heap_summary_read(crash, line) : LINE_UNKNOWN;
    }
    const enum line_verdict verdict = declared_read(&dump->declared, &dump->builder, line);
    if (verdict == LINE_MAY_END) {
        dump->part = PART_TRAILER;
        return dump->declared.has_list ? LINE_MAY_END : LINE_LAST;
    }
    return verdict;
}

static enum line_verdict feed(void *state, struct crash *crash, const struct line *line)
{
    struct text_dump *dump = state;
    const struct slice text = line->text;
    if (!dump->has_started) {
        dump->has_started = true;
        builder_dump(&dump->builder, crash);
        read_context(dump, crash, is_heading(text) || slice_starts(text, DECLARED_HEADING));
    }
    /* A blank line parts threads, but the first of a run says that the dump goes on. */
    const bool is_blank = text.size == 0;
    const enum line_verdict verdict = !is_blank ? read_line(dump, crash, line)
                                      : dump->follows_blank || dump->builder.thread == NULL ||
                                              dump->interruption != INTERRUPTION_NONE
                                          ? LINE_UNKNOWN
                                          : LINE_SKIPPED;
    dump->follows_blank = is_blank;
    return verdict;
}

static void overhear(void *state, struct slice text)
{
    struct text_dump *dump = state;
    if (dump->interruption != INTERRUPTION_NONE) {
        interruption_lets_pass(&dump->interruption, text);
    }
}

/* The lines that every thread repeats, and that nothing points into. */
static bool is_routine(struct slice text)
{
    return text.size == 0 || slice_equals(text, "- None") ||
           slice_equals(text, "Locked ownable synchronizers:") ||
           (slice_starts(text, STATE_LABEL) &&
            (slice_ends(text, ")") || slice_ends(text, "RUNNABLE")) &&
            slice_find_char(text, '@') == SLICE_NOT_FOUND);
}

/* A jstack header or a lock, with nothing in it that the scanner would clean. */
static bool is_plain_detail(struct slice text)
{
    return ((slice_starts(text, "\"") && slice_ends(text, "]")) ||
            (slice_starts(text, "- ") && slice_ends(text, ")"))) &&
           text.size < LONGEST_SKIMMED && slice_find_char(text, '\x1b') == SLICE_NOT_FOUND &&
           slice_find_char(text, '\xa0') == SLICE_NOT_FOUND &&
           slice_find_char(text, '\r') == SLICE_NOT_FOUND;
}

static bool take_plain_line(struct text_dump *dump, struct line line)
{
    struct crash *crash = dump->builder.crash;
    if (line.text.size == 0) {
        return !dump->follows_blank;
    }
    if (is_routine(line.text)) {
        return body_read(&dump->builder, &line, false) != LINE_UNKNOWN;
    }
    if (!is_plain_detail(line.text) || crash->arena.total > LIMIT_CRASH_BYTES) {
        return false;
    }
    const struct line *kept = crash_keep_line(crash, line.text, line.number);
    const enum line_verdict verdict = line.text.data[0] == '"'
                                          ? read_header(dump, crash, kept)
                                          : body_read(&dump->builder, kept, false);
    return verdict == LINE_TAKEN || verdict == LINE_SKIPPED;
}

/* Most lines are known frames, which need no copy. */
static void skim(void *state, struct skim *lines)
{
    struct text_dump *dump = state;
    struct slice rest = lines->rest;
    uint64_t *number = &lines->number;
    while (dump->part == PART_THREADS && dump->builder.thread != NULL &&
           dump->interruption == INTERRUPTION_NONE) {
        const size_t size = builder_skim_frames(&dump->builder, rest, number);
        dump->follows_blank &= size == 0;
        struct slice after = rest = slice_from(rest, size);
        struct line line = {slice_take_field(&after, '\n'), *number};
        line.text.size -= slice_ends(line.text, "\r");
        line.text = slice_trim(line.text);
        if (rest.size == 0 || !take_plain_line(dump, line)) {
            break;
        }
        dump->follows_blank = line.text.size == 0;
        ++*number;
        rest = after;
    }
    lines->rest = rest;
}

static unsigned patience(const void *state)
{
    const struct text_dump *dump = state;
    return !dump->has_heading           ? PATIENCE_WITHOUT_HEADING
           : dump->part == PART_THREADS ? PATIENCE_IN_LIST
                                        : PATIENCE_AFTER_LIST;
}

/* HotSpot lists its own threads last. They have no frames. */
static bool reaches_own_threads(const struct dump *dump)
{
    for (size_t left = dump->count; left > 0 && dump->threads[left - 1]->stack->depth == 0;) {
        if (slice_starts(dump->threads[--left]->name, "VM ")) {
            return true;
        }
    }
    return false;
}

/* A dump to file gives whole stacks, and a blank line after each. */
static bool stops_in_a_stack(const struct text_dump *text, const struct dump *dump)
{
    static const char *const bottoms[] = {"*.run", "*.main", "*.enter", "*.<clinit>", NULL};
    const struct stack *stack = dump->threads[dump->count - 1]->stack;
    return dump->is_sampled && !text->follows_blank && stack->depth > 0 &&
           !slice_glob_any(stack->sites[stack->depth - 1]->frame.symbol, bottoms);
}

static bool finish(void *state, struct crash *crash)
{
    struct text_dump *dump = state;
    const struct declared *declared = &dump->declared;
    if (declared->reports > 0 && !declared->has_list) {
        crash_set_string(crash, FACT_FORMAT, "console", NULL);
    }
    if (!builder_conclude(&dump->builder, crash)) {
        return declared->reports > 0;
    }
    if (declared->first != NULL) {
        thread_feature(declared->first, crash);
    }
    crash->dump->is_sampled = dump->style == HEADER_NUMBERED;
    if (crash->dump->is_sampled) {
        crash_set_string(crash, FACT_JVM_FAMILY, "hotspot", NULL);
    }
    if (dump->part == PART_THREADS && !reaches_own_threads(crash->dump)) {
        crash_set_number(crash, FACT_DUMP_OPEN_ENDED, true, NULL);
        /* Only HotSpot's own form gives addresses. */
        if ((dump->has_heading && crash->dump->threads[0]->address != 0) ||
            stops_in_a_stack(dump, crash->dump)) {
            crash_set_number(crash, FACT_REPORT_CUT, true, NULL);
        }
    }
    size_t with_frames = 0;
    for (const struct stack *stack = crash->dump->stacks; stack != NULL; stack = stack->next) {
        with_frames += stack->depth > 0 ? stack->threads : 0;
    }
    return declared->reports > 0 || with_frames >= (dump->has_heading ? 1 : FEWEST_IN_EXCERPT);
}

const struct format text_dump_format = {
    .role = ROLE_REPORT,
    .anchors = anchors,
    .state_size = sizeof(struct text_dump),
    .opens = opens,
    .feed = feed,
    .overhear = overhear,
    .skim = skim,
    .patience_now = patience,
    .finish = finish,
};
