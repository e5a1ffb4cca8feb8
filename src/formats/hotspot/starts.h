/* Finds the rows of a table that may fit a line, by the line's first bytes. */
#ifndef JCORONER_FORMATS_HOTSPOT_STARTS_H
#define JCORONER_FORMATS_HOTSPOT_STARTS_H

#include "base/slice.h"

#define SHORTEST_KEY 4
#define START_BITS 11

/* Rows are numbered from 1. */
struct starts {
    uint8_t first[1U << START_BITS];
    uint8_t next[UINT8_MAX + 1];
};

static inline uint32_t starts_slot(const char *text)
{
    uint32_t bytes = 0;
    _Static_assert(sizeof bytes == SHORTEST_KEY, "a key fills the word");
    memcpy(&bytes, text, sizeof bytes);
    return bytes * 0x9e3779b1U >> (32 - START_BITS);
}

/* It comes before the rows that were added earlier. */
static inline void starts_add(struct starts *starts, size_t row, struct slice start)
{
    starts->next[row] = starts->first[starts_slot(start.data)];
    starts->first[starts_slot(start.data)] = (uint8_t)row;
}

/* 0 if there is none. */
static inline size_t starts_first(const struct starts *starts, struct slice text)
{
    return text.size >= SHORTEST_KEY ? starts->first[starts_slot(text.data)] : 0;
}

#endif
