#include "triage/findings/inquiry.h"

#include "base/memory.h"

#include <stdlib.h>

#define COMPANIONS_NAMED 3

struct census census_new(struct inquiry *inquiry)
{
    const size_t ids = attributes_count(inquiry->attributes);
    const size_t sets = attributes_set_count(inquiry->attributes);
    return (struct census){
        .with = arena_zeroed(&inquiry->scratch, ids * sizeof(uint32_t)),
        .ids = arena_alloc(&inquiry->scratch, ids * sizeof(uint32_t)),
        .weights = arena_zeroed(&inquiry->scratch, sets * sizeof(uint32_t)),
        .sets = arena_alloc(&inquiry->scratch, sets * sizeof(void *)),
    };
}

void census_clear(struct census *census)
{
    while (census->id_count > 0) {
        census->with[census->ids[--census->id_count]] = 0;
    }
    census->crashes = 0;
}

void census_add(struct census *census, const struct attribute_sets *crash)
{
    census->crashes++;
    for (size_t i = 0; i < SETS_OF_A_CRASH; i++) {
        const struct attribute_set *set = crash->of[i];
        if (census->weights[set->id]++ == 0) {
            census->sets[census->set_count++] = set;
        }
    }
}

void census_sum(struct census *census)
{
    while (census->set_count > 0) {
        const struct attribute_set *set = census->sets[--census->set_count];
        const uint32_t weight = census->weights[set->id];
        for (const uint32_t *id = set->items, *end = id + set->count; id != end; id++) {
            const uint32_t before = census->with[*id];
            census->with[*id] = before + weight;
            if (before == 0) {
                census->ids[census->id_count++] = *id;
            }
        }
        census->weights[set->id] = 0;
    }
}

void census_of_group(struct census *census, const struct group *group)
{
    census_clear(census);
    for (size_t i = 0; i < group->count; i++) {
        census_add(census, &group->crashes[i].attributes);
    }
    census_sum(census);
}

void census_of_holders(struct census *census, const struct inquiry *inquiry,
                       const struct attribute *attribute)
{
    census_clear(census);
    struct verdict {
        bool is_known;
        bool holds;
    } *of_sets = memory_zeroed(attributes_set_count(inquiry->attributes), sizeof *of_sets);
    for (size_t i = 0; i < inquiry->count; i++) {
        const struct attribute_sets *sets = &inquiry->sets[i];
        struct verdict *verdict = &of_sets[attribute_set_for(sets, attribute)->id];
        if (!verdict->is_known) {
            *verdict = (struct verdict){true, attribute_sets_hold(sets, attribute)};
        }
        if (verdict->holds) {
            census_add(census, sets);
        }
    }
    free(of_sets);
    census_sum(census);
}

struct share census_share(const struct census *census, const struct attribute *attribute)
{
    return (struct share){census->with[attribute->id], census->with[attribute->kind]};
}

static int compare_attributes(const struct attribute *a, const struct attribute *b)
{
    int order = compare_numbers(a->kind, b->kind);
    if (order == 0 && (a->kind == ATTRIBUTE_JVM || a->kind == ATTRIBUTE_OS)) {
        order = compare_numbers(strlen(b->value), strlen(a->value));
    } else if (order == 0 && a->kind == ATTRIBUTE_UPTIME) {
        order = compare_numbers(a->id, b->id);
    }
    return order != 0 ? order : strcmp(a->value, b->value);
}

int candidates_compare(const void *left, const void *right)
{
    const struct candidate *a = left;
    const struct candidate *b = right;
    const int order = (a->surprise < b->surprise) - (a->surprise > b->surprise);
    return order != 0 ? order : compare_attributes(a->attribute, b->attribute);
}

double inquiry_threshold(size_t comparisons)
{
    return exact_surprise(FALSE_ALARMS / (double)(comparisons > 0 ? comparisons : 1));
}

bool inquiry_always_together(const struct inquiry *inquiry, const struct census *holders,
                             const struct attribute *attribute, const struct attribute *other)
{
    const struct share among = census_share(holders, other);
    const struct share overall = census_share(&inquiry->all, other);
    /* Logs that would not show the attribute may have the other without it. */
    const size_t unshown = inquiry->count - inquiry->all.with[attribute->kind];
    return other->id >= ATTRIBUTE_KIND_COUNT && among.with == among.of &&
           2 * among.with > holders->crashes && overall.with - among.with <= unshown &&
           overall.with < 2 * among.with && overall.with < overall.of;
}

static bool has_frame_in(const struct traits *traits, uint32_t module)
{
    bool found = traits->top.module == module;
    for (size_t i = 0; i < traits->frames.count; i++) {
        found |= traits->frames.items[i].module == module;
    }
    return found;
}

static bool title_names(struct inquiry *inquiry, const struct group *group, const char *value)
{
    if (inquiry->titled != group) {
        json_t *wording = json_loads(group->crashes->wording, 0, NULL);
        inquiry->titled = group;
        inquiry->title =
            arena_copy(&inquiry->scratch, slice_of(record_text(wording, "diagnosis.title")));
        json_decref(wording);
    }
    struct slice title = inquiry->title;
    bool found = false;
    while (title.size > 0 && !found) {
        found = slice_same_folded(slice_take_word(&title), slice_of(value));
    }
    return found;
}

bool inquiry_is_obvious(struct inquiry *inquiry, const struct group *group,
                        const struct attribute *attribute)
{
    if (attribute->kind != ATTRIBUTE_LIBRARY && attribute->kind != ATTRIBUTE_OS) {
        return false;
    }
    bool found = title_names(inquiry, group, attribute->value);
    for (size_t i = 0; attribute->module != 0 && i < group->variants.count && !found; i++) {
        found = has_frame_in(&group->variants.items[i]->traits, attribute->module);
    }
    return found;
}

bool inquiry_is_hardware(const struct group *group)
{
    size_t count = 0;
    for (size_t i = 0; i < group->count; i++) {
        count += group->crashes[i].hardware != NULL;
    }
    return 2 * count > group->count;
}

struct triage_finding *inquiry_report(struct inquiry *inquiry, struct triage_finding finding,
                                      struct buffer *words)
{
    struct findings *findings = &inquiry->findings;
    finding.text = arena_take(inquiry->arena, words).data;
    struct triage_finding *kept = arena_duplicate(inquiry->arena, &finding, sizeof finding);
    ARENA_APPEND(inquiry->arena, findings->items, findings->count, kept);
    return kept;
}

void inquiry_say_share(struct share share, struct buffer *out)
{
    if (share.with == share.of) {
        buffer_format(out, "All %zu", share.of);
    } else {
        buffer_format(out, "%zu of the %zu", share.with, share.of);
    }
}

void inquiry_say_count(size_t count, struct buffer *out)
{
    if (count == 0) {
        buffer_add_string(out, "none");
    } else {
        buffer_format(out, "%zu", count);
    }
}

void inquiry_say_others(struct share share, struct buffer *out)
{
    inquiry_say_count(share.with, out);
    buffer_format(out, " of the other %zu crash%s", share.of, share.of == 1 ? "" : "es");
}

static int compare_companions(const void *a, const void *b)
{
    return compare_attributes(*(const struct attribute *const *)a,
                              *(const struct attribute *const *)b);
}

/* A broader version or uptime, or an agent's own library. */
static bool repeats(const struct attribute *companion, const struct attribute *attribute)
{
    return strcmp(companion->value, attribute->value) == 0 ||
           (companion->kind == attribute->kind &&
            (companion->kind == ATTRIBUTE_JVM || companion->kind == ATTRIBUTE_OS ||
             companion->kind == ATTRIBUTE_UPTIME));
}

static void name_companions(const struct triage_finding *finding, struct buffer *out)
{
    const size_t count = finding->companion_count;
    for (size_t i = 0; i < count && i < COMPANIONS_NAMED; i++) {
        const struct attribute *companion = finding->companions[i];
        buffer_add_string(out, i == 0           ? " That always came with "
                               : i + 1 == count ? " and "
                                                : ", ");
        buffer_format(out, "%s %s", attribute_kind_name(companion->kind), companion->value);
    }
    if (count > COMPANIONS_NAMED) {
        buffer_format(out, " and %zu more", count - COMPANIONS_NAMED);
    }
    buffer_add_string(out, count > 0 ? "." : "");
}

void inquiry_say_companions(struct inquiry *inquiry, const struct census *holders,
                            struct triage_finding *finding, struct buffer *out)
{
    const struct attribute **found =
        arena_alloc(inquiry->arena, holders->id_count * sizeof(void *));
    size_t count = 0;
    for (size_t i = 0; i < holders->id_count; i++) {
        const struct attribute *other = attributes_at(inquiry->attributes, holders->ids[i]);
        if (!repeats(other, finding->attribute) &&
            inquiry_always_together(inquiry, holders, finding->attribute, other)) {
            found[count++] = other;
        }
    }
    qsort(found, count, sizeof(void *), compare_companions);
    finding->companions = found;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !repeats(found[i], found[finding->companion_count - 1])) {
            found[finding->companion_count++] = found[i];
        }
    }
    name_companions(finding, out);
}
