/* What the scanner needs from a parser.
 *
 * The scanner skips text until a line holds an anchor, and asks that anchor's format whether the
 * line opens a piece. Each piece fills a crash of its own, fed line by line from the opening one.
 * Pieces that belong together, such as a UCX trace and the banner after it, are joined later. */
#ifndef JCORONER_FORMATS_FORMAT_H
#define JCORONER_FORMATS_FORMAT_H

#include "formats/skim.h"
#include "model/crash.h"
#include "rulebook/item.h"

/* How many lines before a piece, and after it, are kept as its context. */
#define CONTEXT_LINES 16

struct rulebook;

enum line_verdict {
    /* Not of this format, or blank. Other pieces and openers get the line; it stays valid. Claim a
     * line by its shape and not only by its place, since a log may be cut anywhere. */
    LINE_UNKNOWN,
    LINE_TAKEN,
    LINE_SKIPPED, /* of this piece, but nothing points into it, so its memory is reused */
    LINE_MAY_END, /* taken, and a live stream that falls quiet here has printed the whole piece */
    LINE_LAST,    /* taken, and the piece is complete */
    LINE_NEXT_CRASH, /* not taken: it ends this piece and is offered to the openers */
    /* Of this format, but printed by another process or thread that fails at the same time. It is
     * offered to the pieces that opened later, and may open one. Nothing may point into it. */
    LINE_OTHERS,
};

/* A piece's part in an incident. Where joined pieces give the same fact, the later role here wins.
 */
enum piece_role {
    ROLE_DETAIL,  /* adds to an incident, and is nothing alone */
    ROLE_EXIT,    /* says how the process ended */
    ROLE_PRELUDE, /* a message that a trace or report may follow */
    ROLE_ERROR,   /* a message that is an incident by itself */
    ROLE_TRACE,   /* a foreign reporter's trace */
    ROLE_REPORT,  /* the JVM's own report */
};

/* The anchors that a line holds, by their places among the format's, in rising order. */
struct anchors_held {
    const uint32_t *places;
    size_t count;
};

struct format {
    enum piece_role role;
    /* Null-terminated. Every opening line holds one. Each has at least six bytes, and none of
     * those that JSON escapes: quote, backslash, tab, <, > and &. */
    const char *const *anchors;
    size_t state_size; /* of the zeroed state that each piece gets */

    /* The offset at which the format's own text starts, or SLICE_NOT_FOUND. What lies before it is
     * learnt as a log prefix. Ordinary output must not pass. */
    size_t (*opens)(struct slice text);
    /* In place of `anchors` and `opens`, for a format whose lines are in the rulebook. */
    struct span (*anchors_in_rules)(const struct rulebook *rulebook); /* words */
    size_t (*opens_by_rules)(const struct rulebook *rulebook, struct slice text,
                             struct anchors_held anchors);
    /* Optional: gives a new piece the rules. */
    void (*start)(void *state, const struct rulebook *rulebook);
    /* At the first call, FACT_SECTION_CONTEXT holds the lines just before the opening one. */
    enum line_verdict (*feed)(void *state, struct crash *crash, const struct line *line);
    /* Optional: shows it a line that a message took, which opened in the middle of this piece. */
    void (*overhear)(void *state, struct slice text);
    /* Optional, for a format of very many lines: takes those at the front that it can tell at a
     * glance, as `feed` would. */
    void (*skim)(void *state, struct skim *skim);
    /* How many unknown lines in a row end the piece. */
    unsigned patience;
    /* In place of that, where it depends on what has been read. */
    unsigned (*patience_now)(const void *state);
    /* Sets at least FACT_FORMAT, FACT_KIND and FACT_FATAL, or returns false to drop the piece. */
    bool (*finish)(void *state, struct crash *crash);
};

/* Whether a line starts with a date or a time, as a logger's do and a crash's own never. */
static inline bool line_starts_log_entry(struct slice text)
{
    slice_take(&text, "[");
    return char_is_digit(slice_at(text, 0)) &&
           (slice_has_shape(text, "9999-99-99") || slice_has_shape(text, "9999/99/99") ||
            slice_has_shape(text, "99/99/99") || slice_has_shape(text, "99:99:99"));
}

static inline size_t format_opens(const struct format *format, const struct rulebook *rulebook,
                                  struct slice text, struct anchors_held anchors)
{
    return format->opens != NULL ? format->opens(text)
                                 : format->opens_by_rules(rulebook, text, anchors);
}

#endif
