/* Finds any of many literals in text, at a speed that hardly depends on how many there are. A set
 * tunes itself as it searches, so it serves one thread. */
#ifndef JCORONER_SCAN_ANCHORS_H
#define JCORONER_SCAN_ANCHORS_H

#include "base/slice.h"

#define LINE_OWNERS 64

struct anchors;

struct anchored_line {
    struct slice text; /* without its newline */
    size_t count;
    uint32_t owners[LINE_OWNERS];
};

struct anchors *anchors_new(void);
void anchors_free(struct anchors *anchors);
/* The literal has at least SHORTEST_ANCHOR bytes and outlives the set. */
void anchors_add(struct anchors *anchors, struct slice literal, uint32_t owner);

/* An offset inside the first literal in the text, or SLICE_NOT_FOUND. */
size_t anchors_find(struct anchors *anchors, struct slice text);
/* The lowest owners of the literals in the text, each once and in order. Returns how many. */
size_t anchors_owners(struct anchors *anchors, struct slice text, uint32_t *owners, size_t room);
/* Both at once, for the first of some whole lines that holds a literal. False if none does. */
bool anchors_find_line(struct anchors *anchors, struct slice lines, struct anchored_line *line);

#endif
