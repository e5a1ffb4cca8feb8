/* The raw lines that lie ahead, for a format that takes many at once. They are copied to the crash
 * and split a block at a time, which spares each line two calls of the C library. */
#ifndef JCORONER_FORMATS_SKIM_H
#define JCORONER_FORMATS_SKIM_H

#include "base/arena.h"

/* A longer line is not skimmed. */
#define SKIM_BLOCK_BYTES 4096
#define SKIM_STARTS (SKIM_BLOCK_BYTES + 8)

struct skim {
    struct slice rest; /* whole lines without colours */
    uint64_t number;   /* of the first */
    /* While `next` is before `last`, the block has a copy of the first line. */
    char *block;
    uint16_t *starts; /* of the block's lines; room for SKIM_STARTS */
    const uint16_t *next;
    const uint16_t *last; /* where the block ends */
};

/* For skim_has_line. */
bool skim_copy_block(struct skim *skim, struct arena *arena);
/* Moves on to lines further ahead in the same text. */
void skim_catch_up(struct skim *skim, struct slice rest, uint64_t number);

/* For when the text or the arena changes. */
static inline void skim_forget_block(struct skim *skim)
{
    skim->block = NULL;
    skim->next = skim->last;
}

/* Whatever points into a block must be in the arena too, since a block that nothing follows there
 * is given back. */
static inline bool skim_has_line(struct skim *skim, struct arena *arena)
{
    return skim->next != skim->last || skim_copy_block(skim, arena);
}

/* Without its indent and its ending. */
static inline struct slice skim_line(const char *block, const uint16_t *start)
{
    const char *first = block + start[0];
    const char *last = block + start[1] - 1;
    while (first < last && (unsigned char)last[-1] <= ' ') {
        last--;
    }
    /* The newline stops this. */
    while (char_is_blank(*first)) {
        first++;
    }
    return (struct slice){first, first < last ? (size_t)(last - first) : 0};
}

/* Takes the lines before the one at `start`. */
static inline void skim_pass(struct skim *skim, const uint16_t *start)
{
    const size_t size = (size_t)(*start - *skim->next);
    skim->rest = (struct slice){skim->rest.data + size, skim->rest.size - size};
    skim->number += (uint64_t)(start - skim->next);
    skim->next = start;
}

/* Whether a line, which is not blank, may have the marks of a paste, or be a banner's. */
static inline bool skim_needs_cleaning(struct slice text)
{
    enum {
        AT_START = 1,
        AT_END = 2,
    };
    static const unsigned char marks[256] = {
        ['\0'] = AT_START, ['#'] = AT_START,          ['*'] = AT_START,  ['\\'] = AT_START,
        ['>'] = AT_END,    ['`'] = AT_START | AT_END, [0xef] = AT_START,
    };
    return ((marks[(unsigned char)text.data[0]] & AT_START) |
            (marks[(unsigned char)text.data[text.size - 1]] & AT_END)) != 0;
}

#endif
