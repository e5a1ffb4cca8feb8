#include "triage/findings/inquiry.h"

#include <stdlib.h>

static int compare_findings(const void *left, const void *right)
{
    const struct triage_finding *a = *(const struct triage_finding *const *)left;
    const struct triage_finding *b = *(const struct triage_finding *const *)right;
    int order = (a->surprise < b->surprise) - (a->surprise > b->surprise);
    order = order != 0 ? order : strcmp(a->text, b->text);
    return order != 0 ? order : compare_numbers((uintptr_t)a->group, (uintptr_t)b->group);
}

static void count_all(struct inquiry *inquiry)
{
    const struct grouping *grouping = inquiry->grouping;
    inquiry->crashes = arena_alloc(&inquiry->scratch, grouping->crashes * sizeof(void *));
    inquiry->sets = arena_alloc(&inquiry->scratch, grouping->crashes * sizeof *inquiry->sets);
    inquiry->all = census_new(inquiry);
    for (size_t i = 0; i < grouping->group_count; i++) {
        for (size_t j = 0; j < grouping->groups[i].count; j++) {
            struct sighting *crash = &grouping->groups[i].crashes[j];
            inquiry->sets[inquiry->count] = crash->attributes;
            inquiry->crashes[inquiry->count++] = crash;
            census_add(&inquiry->all, &crash->attributes);
        }
    }
    census_sum(&inquiry->all);
    for (size_t i = 0; i < inquiry->all.id_count; i++) {
        const struct share share =
            census_share(&inquiry->all, attributes_at(inquiry->attributes, inquiry->all.ids[i]));
        inquiry->comparable += share.with >= FEWEST_CRASHES && share.with < share.of;
    }
}

struct findings findings_make(struct arena *arena, struct grouping *grouping,
                              const struct attributes *attributes)
{
    struct inquiry inquiry = {.arena = arena, .grouping = grouping, .attributes = attributes};
    count_all(&inquiry);
    inquiry.factorials = exact_factorials(&inquiry.scratch, inquiry.count);
    inquiry_find_hardware(&inquiry);
    inquiry_find_contrasts(&inquiry);
    inquiry_find_periods(&inquiry);
    inquiry_find_surges(&inquiry);
    arena_release(&inquiry.scratch);
    if (inquiry.findings.count > 1) {
        qsort(inquiry.findings.items, inquiry.findings.count, sizeof(void *), compare_findings);
    }
    return inquiry.findings;
}

bool finding_blames_hardware(const struct triage_finding *finding)
{
    return strcmp(finding->kind, "hardware") == 0;
}

bool finding_covers(const struct triage_finding *finding, const struct sighting *crash)
{
    if (finding_blames_hardware(finding)) {
        return crash->hardware == finding;
    }
    return (finding->group != NULL ? crash->signature == finding->group->signature
                                   : crash->is_in_jvm) &&
           (finding->attribute == NULL ||
            attribute_sets_hold(&crash->attributes, finding->attribute));
}

bool finding_touches(const struct triage_finding *finding, const struct group *group)
{
    if (finding->group != NULL) {
        return finding->group == group;
    }
    bool touches = false;
    for (size_t i = 0; i < group->count && !touches; i++) {
        touches = finding_covers(finding, &group->crashes[i]);
    }
    return touches;
}
