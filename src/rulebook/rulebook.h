/* A set of rules ready for use. Threads may share one. */
#ifndef JCORONER_RULEBOOK_RULEBOOK_H
#define JCORONER_RULEBOOK_RULEBOOK_H

#include "base/pattern.h"
#include "rulebook/tables.h"

/* What the catalogue last said of some names; see catalog.c. */
struct catalog_answers {
    atomic_uint doublings; /* of the slots in use */
    atomic_uint misses;
    _Atomic uint64_t slots[1U << 16];
};

struct rulebook {
    struct tables tables;
    struct pattern *patterns; /* one for each of tables.regexes */
    struct catalog_answers *answers;
    void **blocks; /* null-terminated: heap memory behind the tables, if any */
};

/* Null-terminated, in the order of the numbers that the tables hold. */
extern const char *const rulebook_categories[];
extern const char *const rulebook_levels[];
extern const char *const rulebook_confidences[]; /* lowest first */
extern const char *const rulebook_remedy_kinds[];

struct rulebook *rulebook_new(const struct tables *tables);
void rulebook_free(struct rulebook *rulebook);

/* The text also ends in a NUL. */
static inline struct slice rulebook_text(const struct rulebook *rulebook, struct span span)
{
    return (struct slice){rulebook->tables.text.at + span.first, span.count};
}

static inline struct slice rulebook_prose(const struct rulebook *rulebook, struct span span)
{
    return (struct slice){rulebook->tables.prose.at + span.first, span.count};
}

static inline struct slice rulebook_word(const struct rulebook *rulebook, struct span words,
                                         uint32_t index)
{
    return rulebook_text(rulebook, rulebook->tables.words.at[words.first + index]);
}

/* The index of a shortlist's row in its own table; 0 past the last. */
static inline uint32_t rulebook_shortlisted(const struct rulebook *rulebook, enum shortlist list,
                                            uint32_t place)
{
    const struct span rows = rulebook->tables.shortlists.at[list];
    return place < rows.count ? rulebook->tables.shortlisted.at[rows.first + place].row : 0;
}

/* Whether one of the words, as a glob, matches the text. */
bool rulebook_any_glob(const struct rulebook *rulebook, struct span words, struct slice text);
/* Whether the text holds one of them. */
bool rulebook_any_within(const struct rulebook *rulebook, struct span words, struct slice text);
/* What the regex's group of that name took in a match; null data if nothing. */
struct slice rulebook_group(const struct rulebook *rulebook, uint32_t regex,
                            const struct pattern_groups *groups, const char *name);

#endif
