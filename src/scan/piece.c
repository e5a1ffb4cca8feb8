#include "scan/piece.h"

#include "base/limits.h"
#include "formats/messages.h"

/* Lines of other output that show a report file to have been cut. */
#define UNKNOWN_AFTER_FILE 8

struct piece *piece_new(const struct format *format, const struct rulebook *rulebook,
                        const struct prefix *prefix, uint64_t number)
{
    struct crash *crash = crash_new();
    crash->first_line = crash->last_line = number;
    struct piece *piece = arena_alloc(&crash->arena, sizeof *piece);
    *piece = (struct piece){
        .format = format,
        .role = format->role,
        .state = arena_zeroed(&crash->arena, format->state_size),
        .crash = crash,
        .prefix = *prefix,
        .last_own = number,
        .is_open = true,
    };
    piece->prefix.learnt = arena_copy(&crash->arena, prefix->learnt);
    if (format->start != NULL) {
        format->start(piece->state, rulebook);
    }
    return piece;
}

void piece_end(struct piece *piece)
{
    if (piece->is_open) {
        piece->is_open = false;
        piece->is_dropped = !piece->format->finish(piece->state, piece->crash);
    }
}

/* The line is the newest thing in the crash's memory, where it takes `size` bytes. Sets `*unknown`
 * to it if the format did not know it. */
__attribute__((always_inline)) static inline bool
feed_kept(struct piece *piece, struct line *line, size_t size, const struct line **unknown)
{
    struct crash *crash = piece->crash;
    const enum line_verdict verdict = piece->format->feed(piece->state, crash, line);
    const bool taken =
        verdict != LINE_UNKNOWN && verdict != LINE_NEXT_CRASH && verdict != LINE_OTHERS;
    piece->saw_twin = verdict == LINE_OTHERS;
    *unknown = verdict == LINE_UNKNOWN ? line : NULL;
    if (taken) {
        /* A lone mark may as well be the first line of the next crash. */
        crash->last_line = line->text.size > 1 ? line->number : crash->last_line;
        piece->unknown_run = 0;
        piece->may_end = verdict == LINE_MAY_END;
    }
    if (verdict == LINE_SKIPPED || verdict == LINE_OTHERS) {
        arena_undo(&crash->arena, line, size);
    } else if (verdict == LINE_LAST || verdict == LINE_NEXT_CRASH) {
        piece_end(piece);
    } else if (crash->arena.total > LIMIT_CRASH_BYTES) {
        crash_set_string(crash, FACT_REPORT_LIMIT, "size of one crash", NULL);
        piece_end(piece);
    }
    return taken;
}

static bool feed(struct piece *piece, struct slice text, uint64_t number,
                 const struct line **unknown)
{
    return feed_kept(piece, crash_keep_line(piece->crash, text, number),
                     sizeof(struct line) + text.size, unknown);
}

bool piece_feed(struct piece *piece, struct slice text, uint64_t number)
{
    const struct line *unknown = NULL;
    return feed(piece, text, number, &unknown);
}

void piece_start(struct piece *piece, const struct rulebook *rulebook,
                 const struct opening *opening)
{
    const uint64_t number = piece->crash->first_line;
    if (opening->message == NULL) {
        piece_feed(piece, opening->text, number);
        return;
    }
    piece->role = console_start(piece->crash, rulebook, opening->message,
                                crash_keep_line(piece->crash, opening->text, number));
    piece->may_end = true;
}

/* See feed_kept. `prefixes` is for what is no report file. */
__attribute__((always_inline)) static inline bool
offer_kept(struct piece *piece, struct prefix_finder *prefixes, struct line *line, size_t size)
{
    const struct slice text = line->text;
    const uint64_t number = line->number;
    piece->own_lines++;
    piece->last_own = number;
    const struct line *unknown = NULL;
    if (feed_kept(piece, line, size, &unknown)) {
        return true;
    }
    if (piece->saw_twin) {
        return false;
    }
    piece->has_passed_over = true;
    /* Build tools tag some lines and not others, and people quote at several depths. */
    if (piece->is_open && !piece->crash->is_report_file) {
        struct prefix extra;
        const struct slice bare = prefix_strip_known(prefixes, text, PREFIX_UNAMBIGUOUS, &extra);
        /* A line that is only a time may be that of the next dump. */
        if (extra.layer_count > 0 && extra.channel == 0 && feed(piece, bare, number, &unknown) &&
            bare.size > 0) {
            return true;
        }
    }
    if (unknown != NULL && unknown->text.size > 0 && piece->context_after < CONTEXT_LINES &&
        !piece->crash->is_report_file) {
        piece->context_after++;
        crash_add_item(piece->crash, FACT_SECTION_CONTEXT, unknown->text, unknown);
    }
    const struct format *format = piece->format;
    if (++piece->unknown_run >=
        (format->patience > 0 ? format->patience : format->patience_now(piece->state))) {
        piece_end(piece);
    }
    return false;
}

bool piece_offer(struct piece *piece, struct prefix_finder *prefixes, struct slice text,
                 uint64_t number)
{
    piece->has_passed_over = piece->saw_twin = false;
    return (prefix_is_none(&piece->prefix) ||
            prefix_strip(prefixes->rulebook, &piece->prefix, &text)) &&
           offer_kept(piece, prefixes, crash_keep_line(piece->crash, text, number),
                      sizeof(struct line) + text.size);
}

bool piece_offer_skimmed(struct piece *piece, struct prefix_finder *prefixes, struct slice text,
                         uint64_t number)
{
    piece->has_passed_over = false;
    return offer_kept(piece, prefixes, line_new(&piece->crash->arena, text, number),
                      sizeof(struct line));
}

void piece_overhear(struct piece *piece, const struct rulebook *rulebook, struct slice text)
{
    if (piece->format->overhear != NULL && prefix_strip(rulebook, &piece->prefix, &text)) {
        piece->format->overhear(piece->state, text);
    }
}

bool piece_is_settled(const struct piece *piece)
{
    return piece->may_end ||
           piece->unknown_run > (piece->crash->is_report_file ? UNKNOWN_AFTER_FILE : 1U);
}

uint64_t piece_stride(const struct piece *piece)
{
    const uint64_t span = piece->own_lines > 0 ? piece->last_own - piece->crash->first_line : 0;
    return span > piece->own_lines ? span / piece->own_lines : 1;
}
