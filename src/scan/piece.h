/* A run of lines in one format, from its opening line until it is joined to an incident. */
#ifndef JCORONER_SCAN_PIECE_H
#define JCORONER_SCAN_PIECE_H

#include "scan/openers.h"
#include "scan/quotation.h"

/* It lives in its crash's arena. */
struct piece {
    const struct format *format;
    enum piece_role role;
    enum quotation quotation;
    void *state;
    struct crash *crash;
    struct prefix prefix;
    struct piece *next; /* in the order of opening */
    /* Its place among the open pieces. */
    struct piece *newer;
    struct piece *older;
    struct piece *next_in_bucket;
    uint64_t rank;
    uint64_t key;
    bool is_open;
    bool is_dropped;
    bool may_end;
    bool has_passed_over; /* the last line offered, which was of its channel and could be its own */
    bool saw_twin;        /* that line was another process's or thread's */
    unsigned unknown_run; /* of its channel's lines since it last took one */
    uint64_t own_lines;   /* of its channel, after the opening one */
    uint64_t last_own;
    unsigned context_after;
};

struct piece *piece_new(const struct format *format, const struct rulebook *rulebook,
                        const struct prefix *prefix, uint64_t number);
/* Offers a line, with its prefix still on. Returns whether the piece took it; the piece may end
 * either way. */
bool piece_offer(struct piece *piece, struct prefix_finder *prefixes, struct slice text,
                 uint64_t number);
/* Shows it a line, with its prefix still on, that a later message has taken. */
void piece_overhear(struct piece *piece, const struct rulebook *rulebook, struct slice text);
/* Gives it text that has no prefix. */
bool piece_feed(struct piece *piece, struct slice text, uint64_t number);
/* Gives it its opening line. */
void piece_start(struct piece *piece, const struct rulebook *rulebook,
                 const struct opening *opening);
void piece_end(struct piece *piece);
/* How many lines of input came for each of its channel's; at least 1. */
uint64_t piece_stride(const struct piece *piece);
/* Whether it is complete if a live stream falls quiet now. */
bool piece_is_settled(const struct piece *piece);

/* These two are for the only open piece, if it has no prefix. The first gives it the raw lines at
 * the front that its format can tell at a glance, and returns whether there were any. */
static inline bool piece_skim(struct piece *piece, struct skim *skim)
{
    const uint64_t first = skim->number;
    if (piece->unknown_run == 0) {
        piece->format->skim(piece->state, skim);
    }
    if (skim->number == first) {
        return false;
    }
    piece->own_lines += skim->number - first;
    piece->crash->last_line = piece->last_own = skim->number - 1;
    return true;
}

/* Like piece_offer, for a line that is in the crash's memory already. */
bool piece_offer_skimmed(struct piece *piece, struct prefix_finder *prefixes, struct slice text,
                         uint64_t number);

#endif
