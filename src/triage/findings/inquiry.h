/* What the searches for findings share: counting attributes, and saying the counts. */
#ifndef JCORONER_TRIAGE_FINDINGS_INQUIRY_H
#define JCORONER_TRIAGE_FINDINGS_INQUIRY_H

#include "triage/findings/exact.h"
#include "triage/findings/findings.h"

/* The chance of a false finding that each search allows itself, over all its comparisons. */
#define FALSE_ALARMS 0.01
#define FEWEST_CRASHES 3
/* Fewer other crashes than this cannot overturn a finding. */
#define FEWEST_WITNESSES 5
/* Each search stops here, since every finding takes a few passes over all crashes. */
#define MOST_FINDINGS 100

/* How many of some crashes have each attribute. */
struct census {
    uint32_t *with; /* by id */
    uint32_t *ids;  /* those that any has */
    size_t id_count;
    size_t crashes;
    /* Crashes are first counted by their sets, which recur. */
    uint32_t *weights;
    const struct attribute_set **sets;
    size_t set_count;
};

struct inquiry {
    struct arena *arena;  /* for the findings */
    struct arena scratch; /* for the search */
    struct grouping *grouping;
    const struct attributes *attributes;
    struct sighting **crashes;   /* without duplicates, group by group */
    struct attribute_sets *sets; /* of each, close together for the many passes over them */
    size_t count;
    const struct probability *factorials;
    struct census all;
    size_t comparable; /* the attributes that some crashes have and others lack */
    struct findings findings;
    const struct group *titled; /* the last whose title was needed */
    struct slice title;
};

void inquiry_find_hardware(struct inquiry *inquiry);
void inquiry_find_contrasts(struct inquiry *inquiry);
void inquiry_find_periods(struct inquiry *inquiry);
void inquiry_find_surges(struct inquiry *inquiry);

/* To count: clear, add each crash, and sum. */
struct census census_new(struct inquiry *inquiry);
void census_clear(struct census *census);
void census_add(struct census *census, const struct attribute_sets *crash);
void census_sum(struct census *census);
void census_of_group(struct census *census, const struct group *group);
void census_of_holders(struct census *census, const struct inquiry *inquiry,
                       const struct attribute *attribute);
/* Out of the crashes whose logs would show it. */
struct share census_share(const struct census *census, const struct attribute *attribute);

static inline struct share share_minus(struct share whole, struct share part)
{
    return (struct share){whole.with - part.with, whole.of - part.of};
}

struct candidate {
    const struct attribute *attribute;
    double surprise;
};

/* The more surprising, then the likelier kind of cause, then the narrower value. */
int candidates_compare(const void *left, const void *right);
/* What a test must reach, as one of so many. */
double inquiry_threshold(size_t comparisons);
/* Whether `other` occurs with `attribute` and never without, given the census of its holders. */
bool inquiry_always_together(const struct inquiry *inquiry, const struct census *holders,
                             const struct attribute *attribute, const struct attribute *other);
/* That a library which crashed was loaded says nothing, nor that a fault of one system came on it.
 */
bool inquiry_is_obvious(struct inquiry *inquiry, const struct group *group,
                        const struct attribute *attribute);
/* Whether most of the group's crashes already point to hardware. */
bool inquiry_is_hardware(const struct group *group);

/* Adds a finding with the text in `words`, which it empties. */
struct triage_finding *inquiry_report(struct inquiry *inquiry, struct triage_finding finding,
                                      struct buffer *words);
/* "All 56" or "50 of the 56" */
void inquiry_say_share(struct share share, struct buffer *out);
/* "58" or "none" */
void inquiry_say_count(size_t count, struct buffer *out);
/* "58 of the other 249 crashes" */
void inquiry_say_others(struct share share, struct buffer *out);
/* Finds the finding's companions among the holders of its attribute, and names the first few. */
void inquiry_say_companions(struct inquiry *inquiry, const struct census *holders,
                            struct triage_finding *finding, struct buffer *out);

#endif
