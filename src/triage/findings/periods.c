/* When a group began or stopped, and what changed then. */
#include "triage/findings/inquiry.h"
#include "triage/times.h"

#include <stdlib.h>

/* Clocks differ, and a restart loop fills minutes with crashes. */
#define SHORTEST_SILENCE 3600
#define NEARLY_ALL 0.9
#define NEARLY_NONE 0.15
#define MINUTE_SIZE 16
#define DATE_SIZE 10

/* The time before a group's first crash, or after its last. */
struct silence {
    const struct group *group;
    bool is_after;
    struct share others; /* the other crashes that fall in it */
    size_t timed;        /* the group's crashes that give their time */
    double surprise;
};

struct timed_crash {
    const char *time;
    size_t rank; /* of its group */
    struct attribute_sets attributes;
};

struct search {
    struct inquiry *inquiry;
    struct timed_crash *timed; /* in order */
    size_t count;
    bool *is_explained; /* by rank */
    struct census group;
    struct census outside;
};

static int compare_times(const void *a, const void *b)
{
    return strcmp(((const struct timed_crash *)a)->time, ((const struct timed_crash *)b)->time);
}

static size_t rank_of(const struct search *search, const struct group *group)
{
    return (size_t)(group - search->inquiry->grouping->groups);
}

/* How many crashes came before a time, or up to it. */
static size_t count_before(const struct search *search, const char *time, bool is_inclusive)
{
    size_t low = 0;
    for (size_t high = search->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(search->timed[middle].time, time);
        if (order < 0 || (order == 0 && is_inclusive)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The chance that a group scattered among the others would miss them all. */
static double test(const struct search *search, size_t timed, struct share others)
{
    return exact_fisher(search->inquiry->factorials, (struct share){timed, timed},
                        (struct share){others.of - others.with, others.of});
}

static struct silence measure(const struct search *search, const struct group *group, bool is_after)
{
    struct silence silence = {.group = group, .is_after = is_after};
    for (size_t i = 0; i < group->count; i++) {
        silence.timed += group->crashes[i].time[0] != '\0';
    }
    if (silence.timed < FEWEST_CRASHES) {
        return silence;
    }
    silence.others.of = search->count - silence.timed;
    silence.others.with = is_after ? search->count - count_before(search, group->last_seen, true)
                                   : count_before(search, group->first_seen, false);
    const int64_t length =
        is_after ? times_seconds_between(group->last_seen, search->timed[search->count - 1].time)
                 : times_seconds_between(search->timed[0].time, group->first_seen);
    silence.surprise = length >= SHORTEST_SILENCE ? test(search, silence.timed, silence.others) : 0;
    return silence;
}

static bool falls_in(const struct search *search, const struct silence *silence, size_t index)
{
    return silence->is_after ? index >= search->count - silence->others.with
                             : index < silence->others.with;
}

/* A flood of one crash makes every other seem to stop. */
static bool is_mirror_image(const struct search *search, const struct silence *silence)
{
    struct share witnesses = {0};
    for (size_t i = 0; i < search->count; i++) {
        const size_t rank = search->timed[i].rank;
        if (rank != rank_of(search, silence->group) && !search->is_explained[rank]) {
            witnesses.of++;
            witnesses.with += falls_in(search, silence, i);
        }
    }
    return witnesses.of >= FEWEST_WITNESSES &&
           test(search, silence->timed, witnesses) < inquiry_threshold(1);
}

/* The attribute that nearly all crashes of one census have, and nearly none of the other. */
static const struct attribute *find_change(const struct search *search, const struct group *group,
                                           const struct census *with, const struct census *without)
{
    const struct inquiry *inquiry = search->inquiry;
    const double threshold = inquiry_threshold(inquiry->comparable);
    struct candidate best = {0};
    for (size_t i = 0; i < with->id_count; i++) {
        const struct attribute *attribute = attributes_at(inquiry->attributes, with->ids[i]);
        const struct share these = census_share(with, attribute);
        const struct share those = census_share(without, attribute);
        if (share_ratio(these) < NEARLY_ALL || share_ratio(those) > NEARLY_NONE ||
            attribute->kind == ATTRIBUTE_UPTIME) {
            continue;
        }
        const struct candidate candidate = {attribute,
                                            exact_fisher(inquiry->factorials, these, those)};
        const bool is_better =
            best.attribute == NULL || attribute->kind < best.attribute->kind ||
            (attribute->kind == best.attribute->kind && candidates_compare(&candidate, &best) < 0);
        if (is_better && candidate.surprise >= threshold &&
            (attribute->kind != ATTRIBUTE_LIBRARY ||
             !inquiry_is_obvious(search->inquiry, group, attribute))) {
            best = candidate;
        }
    }
    return best.attribute;
}

static const struct attribute *say_change(struct search *search, const struct silence *silence,
                                          struct buffer *out)
{
    census_of_group(&search->group, silence->group);
    census_clear(&search->outside);
    for (size_t i = 0; i < search->count; i++) {
        if (falls_in(search, silence, i)) {
            census_add(&search->outside, &search->timed[i].attributes);
        }
    }
    census_sum(&search->outside);
    const struct attribute *change =
        find_change(search, silence->group, &search->group, &search->outside);
    change = change != NULL ? change
                            : find_change(search, silence->group, &search->outside, &search->group);
    if (change != NULL) {
        const struct share outside = census_share(&search->outside, change);
        const struct share inside = census_share(&search->group, change);
        buffer_format(out, " What changed: of the %zu %s, ", outside.of,
                      silence->is_after ? "since" : "before");
        inquiry_say_count(outside.with, out);
        buffer_add_char(out, ' ');
        attribute_describe(change, out);
        buffer_add_string(out, ", against ");
        if (inside.with == inside.of) {
            buffer_format(out, "all %zu of these.", inside.of);
        } else {
            inquiry_say_count(inside.with, out);
            buffer_format(out, " of these %zu.", inside.of);
        }
    }
    return change;
}

static void report(struct search *search, const struct silence *silence)
{
    const struct group *group = silence->group;
    const char *time = silence->is_after ? group->last_seen : group->first_seen;
    const struct slice minute = slice_to(slice_of(time), MINUTE_SIZE);
    struct buffer words = {0};
    buffer_format(&words, "It %s on %.*s at %.*s: %zu other crashes came %s, and none of its %zu.",
                  silence->is_after ? "stopped" : "began", SLICE_ARGS(slice_to(minute, DATE_SIZE)),
                  SLICE_ARGS(slice_from(minute, DATE_SIZE + 1)), silence->others.with,
                  silence->is_after ? "later" : "earlier", silence->timed);
    const struct attribute *change = say_change(search, silence, &words);
    inquiry_report(search->inquiry,
                   (struct triage_finding){.kind = silence->is_after ? "stopped" : "began",
                                           .value = time,
                                           .group = group,
                                           .change = change,
                                           .surprise = silence->surprise},
                   &words);
}

static int compare_silences(const void *left, const void *right)
{
    const struct silence *a = left;
    const struct silence *b = right;
    int order = (a->surprise < b->surprise) - (a->surprise > b->surprise);
    order = order != 0 ? order : (a->group > b->group) - (a->group < b->group);
    return order != 0 ? order : compare_numbers(a->is_after, b->is_after);
}

void inquiry_find_periods(struct inquiry *inquiry)
{
    struct grouping *grouping = inquiry->grouping;
    struct search search = {
        .inquiry = inquiry,
        .timed = arena_alloc(&inquiry->scratch, inquiry->count * sizeof(struct timed_crash)),
        .is_explained = arena_zeroed(&inquiry->scratch, grouping->group_count),
        .group = census_new(inquiry),
        .outside = census_new(inquiry),
    };
    for (size_t rank = 0; rank < grouping->group_count; rank++) {
        for (size_t i = 0; i < grouping->groups[rank].count; i++) {
            const struct sighting *crash = &grouping->groups[rank].crashes[i];
            if (crash->time[0] != '\0') {
                search.timed[search.count++] =
                    (struct timed_crash){crash->time, rank, crash->attributes};
            }
        }
    }
    qsort(search.timed, search.count, sizeof *search.timed, compare_times);
    struct silence *silences =
        arena_alloc(&inquiry->scratch, 2 * grouping->group_count * sizeof *silences);
    size_t count = 0;
    for (size_t i = 0; i < grouping->group_count; i++) {
        const struct group *group = &grouping->groups[i];
        if (group->count >= FEWEST_CRASHES && !inquiry_is_hardware(group)) {
            silences[count++] = measure(&search, group, false);
            silences[count++] = measure(&search, group, true);
        }
    }
    qsort(silences, count, sizeof *silences, compare_silences);
    const double threshold = inquiry_threshold(count);
    for (size_t i = 0; i < count && i < MOST_FINDINGS && silences[i].surprise >= threshold; i++) {
        if (!is_mirror_image(&search, &silences[i])) {
            report(&search, &silences[i]);
            search.is_explained[rank_of(&search, silences[i].group)] = true;
        }
    }
}
