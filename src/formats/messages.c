#include "formats/messages.h"

#include "formats/java_frame.h"
#include "formats/recognise.h"

/* A message may run over a few lines before its stack trace starts. */
#define LINES_BEFORE_FRAMES 4

struct console_state {
    unsigned lines_since_taken;
    bool is_at_bottom;
    bool trace_ended; /* any further frames are its causes' */
    bool is_in_cause;
    bool is_over; /* or another exception's */
};

enum pattern_result console_find(const struct rulebook *rulebook, const struct message *message,
                                 struct slice text, struct slice *found)
{
    struct match match;
    const enum pattern_result result = recognise(rulebook, message->regex, text, &match);
    *found = result == PATTERN_MATCH && match.groups.group[0].data != NULL ? match.groups.group[0]
                                                                           : slice_to(text, 0);
    return result;
}

enum piece_role console_start(struct crash *crash, const struct rulebook *rulebook,
                              const struct message *message, const struct line *line)
{
    static const enum piece_role roles[] = {
        [MESSAGE_DETAIL] = ROLE_DETAIL,
        [MESSAGE_EXIT] = ROLE_EXIT,
        [MESSAGE_PRELUDE] = ROLE_PRELUDE,
        [MESSAGE_ERROR] = ROLE_ERROR,
    };
    struct match match;
    if (recognise(rulebook, message->regex, line->text, &match) != PATTERN_MATCH) {
        crash_set_string(crash, FACT_REPORT_LIMIT, "steps in one regex match", line);
        return ROLE_PRELUDE;
    }
    match_set_facts(&match, message->settings, crash, line);
    crash_set_text(crash, FACT_MESSAGE_MATCH, slice_trim(match.groups.group[0]), line);
    crash_add_item(crash, FACT_MESSAGES, rulebook_text(rulebook, message->item.name), line);
    crash_add_item(crash, FACT_SECTION_CONSOLE, line->text, line);
    return roles[message->role];
}

static bool read_java_frame(const struct console_state *state, struct crash *crash,
                            const struct line *line)
{
    struct slice rest = line->text;
    /* A message can start anywhere in its line, so an unlisted prefix may not have been learnt. */
    struct frame frame;
    while (!java_frame_read(&crash->arena, rest, line, &frame)) {
        if (slice_equals(slice_take_word(&rest), "at") || rest.size == 0) {
            return false;
        }
    }
    if (!state->trace_ended) {
        crash_add_frame(crash, FACT_JAVA_FRAMES, &frame);
    }
    if (state->is_in_cause) {
        crash_add_frame(crash, FACT_JAVA_CAUSE_FRAMES, &frame);
    }
    return true;
}

/* Whether a word is a class with its package, and is followed by a colon or named as an exception.
 */
static bool names_exception(struct slice text)
{
    while (text.size > 0) {
        const struct slice word = slice_take_word(&text);
        const struct slice name = slice_to(word, word.size - slice_ends(word, ":"));
        const size_t dot = slice_find_last(name, '.');
        const char initial = slice_at(slice_from(name, dot), 1);
        if ((name.size < word.size || slice_ends(name, "Exception") || slice_ends(name, "Error")) &&
            initial != char_lower(initial) && char_is_letter(name.data[0]) &&
            char_is_alnum(name.data[name.size - 1]) && !slice_contains(name, "/") &&
            !slice_contains(name, "(")) {
            return true;
        }
    }
    return false;
}

/* Only a subclass calls a thread's first method. Other frames are of a dump that goes on. */
static bool may_lie_under_bottom(struct slice text)
{
    return slice_contains(text, "Thread.run(") && !java_frame_is_bottom(text);
}

static enum line_verdict feed(void *opaque, struct crash *crash, const struct line *line)
{
    struct console_state *state = opaque;
    if (state->is_over) {
        return LINE_UNKNOWN;
    }
    if ((!state->is_at_bottom || may_lie_under_bottom(line->text)) &&
        read_java_frame(state, crash, line)) {
        state->lines_since_taken = 0;
        state->is_at_bottom = java_frame_is_bottom(line->text);
        return LINE_MAY_END;
    }
    const bool has_frames = crash_has(crash, FACT_JAVA_FRAMES);
    const bool is_cause = slice_contains(line->text, "Caused by:");
    const bool is_nested = is_cause || slice_contains(line->text, "Suppressed:");
    if (is_cause) {
        crash_forget(crash, FACT_JAVA_CAUSE_FRAMES);
    }
    state->is_in_cause = is_cause || (state->is_in_cause && !is_nested);
    state->trace_ended |= has_frames && (is_nested || line->text.size == 0);
    state->is_at_bottom = !is_nested && (state->is_at_bottom ||
                                         (state->trace_ended && slice_starts(line->text, "... ")));
    state->is_over = (has_frames && slice_contains(line->text, "java.lang.Thread.State: ")) ||
                     state->lines_since_taken == LINES_BEFORE_FRAMES ||
                     (!is_nested && names_exception(line->text)) ||
                     (!has_frames && line_starts_log_entry(line->text));
    state->lines_since_taken++;
    return LINE_UNKNOWN;
}

static bool finish(void *state, struct crash *crash)
{
    (void)state;
    crash_set_string(crash, FACT_FORMAT, "console", NULL);
    return true;
}

const struct format console_format = {
    .role = ROLE_ERROR,
    .state_size = sizeof(struct console_state),
    .feed = feed,
    .patience = CONTEXT_LINES,
    .finish = finish,
};
