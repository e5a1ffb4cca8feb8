/* What sets a group apart from the other crashes. */
#include "triage/findings/inquiry.h"

#include <stdlib.h>

#define MOST_OF_A_GROUP 3
/* A difference that is real but smaller than these is no lead. */
#define SMALLEST_SHARE 0.33
#define SMALLEST_GAP 0.2

struct lead {
    const struct group *group;
    double surprise;
};

struct search {
    struct inquiry *inquiry;
    double threshold;
    bool *is_explained; /* by rank */
    struct census group;
    struct census witnesses; /* the other crashes that no finding explains */
    struct census holders;
    struct census holders_in_group;
    struct candidate *candidates;
    size_t count;
};

static bool stands_out(struct share these, struct share others)
{
    return these.with >= FEWEST_CRASHES && share_ratio(these) >= SMALLEST_SHARE &&
           share_ratio(these) - share_ratio(others) >= SMALLEST_GAP;
}

static double test(const struct search *search, struct share these, struct share others)
{
    return stands_out(these, others) ? exact_fisher(search->inquiry->factorials, these, others) : 0;
}

static void find_candidates(struct search *search, const struct group *group)
{
    census_of_group(&search->group, group);
    search->count = 0;
    for (size_t i = 0; i < search->group.id_count; i++) {
        const struct attribute *attribute =
            attributes_at(search->inquiry->attributes, search->group.ids[i]);
        const struct share these = census_share(&search->group, attribute);
        const double surprise =
            test(search, these, share_minus(census_share(&search->inquiry->all, attribute), these));
        if (surprise >= search->threshold) {
            search->candidates[search->count++] = (struct candidate){attribute, surprise};
        }
    }
    qsort(search->candidates, search->count, sizeof *search->candidates, candidates_compare);
}

/* If one large group has all of a new version, every other seems to favour the old. */
static void drop_mirror_images(struct search *search, const struct group *group)
{
    const struct grouping *grouping = search->inquiry->grouping;
    census_clear(&search->witnesses);
    for (size_t i = 0; i < grouping->group_count; i++) {
        const struct group *other = &grouping->groups[i];
        for (size_t j = 0; other != group && !search->is_explained[i] && j < other->count; j++) {
            if (other->crashes[j].hardware == NULL) {
                census_add(&search->witnesses, &other->crashes[j].attributes);
            }
        }
    }
    census_sum(&search->witnesses);
    size_t kept = 0;
    for (size_t i = 0; i < search->count; i++) {
        const struct attribute *attribute = search->candidates[i].attribute;
        const struct share witnesses = census_share(&search->witnesses, attribute);
        if (witnesses.of < FEWEST_WITNESSES || test(search, census_share(&search->group, attribute),
                                                    witnesses) >= inquiry_threshold(1)) {
            search->candidates[kept++] = search->candidates[i];
        }
    }
    search->count = kept;
}

static void count_holders(struct search *search, const struct group *group,
                          const struct attribute *attribute)
{
    census_of_holders(&search->holders, search->inquiry, attribute);
    census_clear(&search->holders_in_group);
    for (size_t i = 0; i < group->count; i++) {
        if (attribute_sets_hold(&group->crashes[i].attributes, attribute)) {
            census_add(&search->holders_in_group, &group->crashes[i].attributes);
        }
    }
    census_sum(&search->holders_in_group);
}

/* Whether the attribute sets the group apart even among the holders last counted. */
static double test_among_holders(const struct search *search, const struct attribute *attribute)
{
    const struct share inside = census_share(&search->holders_in_group, attribute);
    return test(search, inside, share_minus(census_share(&search->holders, attribute), inside));
}

/* The strongest may be ahead by luck, or because more logs show it, as they do a folder. A likelier
 * kind of cause speaks instead if it covers the group as well and leaves nothing to explain. */
static struct candidate choose_speaker(struct search *search, const struct group *group)
{
    const struct attribute *strongest = search->candidates[0].attribute;
    const double covered = share_ratio(census_share(&search->group, strongest));
    for (enum attribute_kind kind = 0; kind < strongest->kind; kind++) {
        size_t i = 1;
        while (i < search->count && search->candidates[i].attribute->kind != kind) {
            i++;
        }
        if (i == search->count ||
            share_ratio(census_share(&search->group, search->candidates[i].attribute)) < covered) {
            continue;
        }
        count_holders(search, group, search->candidates[i].attribute);
        if (test_among_holders(search, strongest) < inquiry_threshold(ATTRIBUTE_KIND_COUNT)) {
            return search->candidates[i];
        }
    }
    count_holders(search, group, strongest);
    return search->candidates[0];
}

/* Another attribute is news only if it still sets the group apart among the crashes that have the
 * one just reported, or among those that lack it. */
static void drop_the_explained(struct search *search)
{
    size_t kept = 0;
    for (size_t i = 0; i < search->count; i++) {
        const struct attribute *attribute = search->candidates[i].attribute;
        const struct share inside = census_share(&search->holders_in_group, attribute);
        const struct share holders = census_share(&search->holders, attribute);
        const struct share outside = share_minus(census_share(&search->group, attribute), inside);
        const struct share rest =
            share_minus(census_share(&search->inquiry->all, attribute), holders);
        if (test_among_holders(search, attribute) >= search->threshold ||
            (attribute->kind != ATTRIBUTE_UPTIME &&
             test(search, outside, share_minus(rest, outside)) >= search->threshold)) {
            search->candidates[kept++] = search->candidates[i];
        }
    }
    search->count = kept;
}

/* The library whose holders were last counted, and those that it brings with it. */
static void drop_libraries(struct search *search, const struct attribute *library)
{
    size_t kept = 0;
    for (size_t i = 0; i < search->count; i++) {
        const struct attribute *other = search->candidates[i].attribute;
        if (other != library &&
            (other->kind != ATTRIBUTE_LIBRARY ||
             !inquiry_always_together(search->inquiry, &search->holders, library, other))) {
            search->candidates[kept++] = search->candidates[i];
        }
    }
    search->count = kept;
}

static void drop_the_obvious(struct search *search, const struct group *group)
{
    for (size_t i = 0; i < search->count;) {
        const struct attribute *attribute = search->candidates[i++].attribute;
        if (!inquiry_is_obvious(search->inquiry, group, attribute)) {
            continue;
        }
        count_holders(search, group, attribute);
        if (attribute->kind == ATTRIBUTE_LIBRARY) {
            drop_libraries(search, attribute);
        } else {
            drop_the_explained(search);
        }
        i = 0;
    }
}

static void report(struct search *search, const struct group *group, struct candidate speaker)
{
    struct inquiry *inquiry = search->inquiry;
    const struct attribute *attribute = speaker.attribute;
    const struct share these = census_share(&search->group, attribute);
    const struct share all = census_share(&inquiry->all, attribute);
    struct triage_finding finding = {
        .kind = attribute_kind_name(attribute->kind),
        .value = attribute->value,
        .group = group,
        .attribute = attribute,
        .surprise = speaker.surprise,
    };
    struct buffer words = {0};
    inquiry_say_share(these, &words);
    buffer_add_char(&words, ' ');
    attribute_describe(attribute, &words);
    buffer_add_string(&words, ", against ");
    inquiry_say_others(share_minus(all, these), &words);
    const size_t silent = inquiry->count - all.of;
    if (silent > 0) {
        buffer_format(&words, " (%zu %s not say)", silent, silent == 1 ? "log does" : "logs do");
    }
    buffer_add_char(&words, '.');
    inquiry_say_companions(inquiry, &search->holders, &finding, &words);
    inquiry_report(inquiry, finding, &words);
}

static int compare_leads(const void *left, const void *right)
{
    const struct lead *a = left;
    const struct lead *b = right;
    const int order = (a->surprise < b->surprise) - (a->surprise > b->surprise);
    return order != 0 ? order : (a->group > b->group) - (a->group < b->group);
}

void inquiry_find_contrasts(struct inquiry *inquiry)
{
    const struct grouping *grouping = inquiry->grouping;
    size_t tested = 0;
    while (tested < grouping->group_count && grouping->groups[tested].count >= FEWEST_CRASHES) {
        tested++;
    }
    struct search search = {
        .inquiry = inquiry,
        .threshold = inquiry_threshold(tested * inquiry->comparable),
        .is_explained = arena_zeroed(&inquiry->scratch, grouping->group_count),
        .group = census_new(inquiry),
        .witnesses = census_new(inquiry),
        .holders = census_new(inquiry),
        .holders_in_group = census_new(inquiry),
        .candidates =
            arena_alloc(&inquiry->scratch, inquiry->all.id_count * sizeof(struct candidate)),
    };
    struct lead *leads = arena_alloc(&inquiry->scratch, tested * sizeof *leads);
    size_t count = 0;
    for (size_t i = 0; i < tested; i++) {
        find_candidates(&search, &grouping->groups[i]);
        if (search.count > 0 && !inquiry_is_hardware(&grouping->groups[i])) {
            leads[count++] = (struct lead){&grouping->groups[i], search.candidates[0].surprise};
        }
    }
    qsort(leads, count, sizeof *leads, compare_leads);
    for (size_t i = 0; i < count && i < MOST_FINDINGS; i++) {
        const struct group *group = leads[i].group;
        find_candidates(&search, group);
        drop_mirror_images(&search, group);
        drop_the_obvious(&search, group);
        search.is_explained[group - grouping->groups] = search.count > 0;
        for (size_t found = 0; found < MOST_OF_A_GROUP && search.count > 0; found++) {
            report(&search, group, choose_speaker(&search, group));
            drop_the_explained(&search);
        }
    }
}
