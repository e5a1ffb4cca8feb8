/* A cheap proof that a text cannot match, so that most tests are never tried and most regexes never
 * compiled: a sketch marks the four-letter runs of each fact's text, in any letter case, and a
 * literal that has an unmarked run is not in that text. */
#ifndef JCORONER_RULEBOOK_SKETCH_H
#define JCORONER_RULEBOOK_SKETCH_H

#include "model/frame.h"

#define SKETCH_BITS 14
#define SKETCH_GRAM 4

struct sketch {
    uint8_t marks[1U << SKETCH_BITS]; /* bytes, which are set in half the time of bits */
};

void sketch_add(struct sketch *sketch, enum fact fact, struct slice text);
void sketch_add_frames(struct sketch *sketch, enum fact fact, struct frame_list stack);
/* Whether a field is among what that adds. */
bool sketch_has_field(enum frame_field field);

/* Two runs of a text of at least SKETCH_GRAM bytes, as one number that is never 0. */
uint32_t sketch_literal(enum fact fact, struct slice text);

static inline bool sketch_may_hold(const struct sketch *sketch, uint32_t literal)
{
    const uint32_t first = literal >> (32 - SKETCH_BITS);
    const uint32_t second = literal >> 1 & ((1U << SKETCH_BITS) - 1);
    return (sketch->marks[first] & sketch->marks[second]) != 0;
}

/* Texts of at least SKETCH_GRAM bytes, one of which is in every match. None if that is not known.
 */
struct required {
    struct slice *texts;
    size_t count;
};

struct required sketch_required_by_regex(struct arena *arena, struct slice regex);
struct required sketch_required_by_glob(struct arena *arena, struct slice glob);
struct required sketch_required_by_text(struct arena *arena, struct slice text);

#endif
