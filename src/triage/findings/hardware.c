/* A bug in the JVM crashes it in one place on many machines; bad memory, in many places on one. */
#include "base/memory.h"
#include "triage/findings/inquiry.h"

#include <stdlib.h>

#define FEWEST_PLACES 3
#define FEWEST_PLACES_IN_TWO_GROUPS 5
#define FEWEST_PLACES_ON_ONE_MACHINE 5
#define CRASHES_PER_PLACE 3
/* No one place may hold more of the crashes than this. */
#define LARGEST_PLACE 0.6
#define SMALLEST_RATIO 1.25
#define SMALLEST_OWN_SHARE 0.33
#define LARGEST_OWN_SHARE 0.9

/* The bugs that a whole fleet shares would drown the rest, so each test keeps to the places with at
 * most so many crashes. */
static const size_t rarities[] = {SIZE_MAX, 16, 4, 1};

struct place {
    size_t crashes;
    size_t held; /* those with the attribute in question */
};

struct search {
    struct inquiry *inquiry;
    struct sighting **crashes; /* in the JVM, group by group */
    struct place **places;     /* of each */
    size_t count;
    bool *is_explained; /* each */
    struct census census;
    struct census unexplained;
};

/* Some crashes in the JVM, and how they spread. */
struct spread {
    size_t crashes;
    size_t places;
    size_t groups;
    size_t largest;
};

static uint64_t place_key(const struct sighting *crash)
{
    const struct spot *top = crash->traits != NULL ? &crash->traits->top : NULL;
    return map_key_pair(crash->signature, top == NULL        ? crash->fingerprint
                                          : top->symbol != 0 ? top->symbol
                                                             : top->offset);
}

static void find_places(struct search *search)
{
    struct inquiry *inquiry = search->inquiry;
    struct map places = {0};
    search->crashes = arena_alloc(&inquiry->scratch, inquiry->count * sizeof(void *));
    search->places = arena_alloc(&inquiry->scratch, inquiry->count * sizeof(void *));
    search->is_explained = arena_zeroed(&inquiry->scratch, inquiry->count);
    for (size_t i = 0; i < inquiry->count; i++) {
        struct sighting *crash = inquiry->crashes[i];
        if (!crash->is_in_jvm) {
            continue;
        }
        struct place *place = map_get(&places, place_key(crash));
        if (place == NULL) {
            place = arena_zeroed(&inquiry->scratch, sizeof *place);
            map_put(&places, &inquiry->scratch, place_key(crash), place);
        }
        place->crashes++;
        search->crashes[search->count] = crash;
        search->places[search->count++] = place;
    }
}

/* Marks the unexplained crashes that have the attribute, or all if it is null, in places where it
 * has far more than its share. */
static struct spread find_spread(struct search *search, const struct attribute *attribute,
                                 bool *is_chosen)
{
    double own =
        attribute != NULL ? 2 * share_ratio(census_share(&search->inquiry->all, attribute)) : 0;
    own = own < SMALLEST_OWN_SHARE ? SMALLEST_OWN_SHARE : own;
    own = own > LARGEST_OWN_SHARE ? LARGEST_OWN_SHARE : own;
    for (size_t i = 0; i < search->count; i++) {
        is_chosen[i] =
            !search->is_explained[i] &&
            (attribute == NULL || attribute_sets_hold(&search->crashes[i]->attributes, attribute));
        search->places[i]->held += is_chosen[i];
    }
    for (size_t i = 0; i < search->count; i++) {
        const struct place *place = search->places[i];
        is_chosen[i] &= share_ratio((struct share){place->held, place->crashes}) >= own;
    }
    struct spread spread = {0};
    const struct sighting *previous = NULL;
    for (size_t i = 0; i < search->count; i++) {
        struct place *place = search->places[i];
        if (is_chosen[i]) {
            spread.crashes++;
            spread.places += place->held > 0;
            spread.groups +=
                previous == NULL || previous->signature != search->crashes[i]->signature;
            spread.largest = place->held > spread.largest ? place->held : spread.largest;
            previous = search->crashes[i];
            place->held = 0;
        }
    }
    for (size_t i = 0; i < search->count; i++) {
        search->places[i]->held = 0;
    }
    return spread;
}

static bool is_scattered(struct spread spread)
{
    return (spread.groups >= FEWEST_PLACES ||
            (spread.groups > 1 && spread.places >= FEWEST_PLACES_IN_TWO_GROUPS)) &&
           share_ratio((struct share){spread.largest, spread.crashes}) <= LARGEST_PLACE;
}

static size_t count_kind(const struct inquiry *inquiry, const struct census *census,
                         enum attribute_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < census->id_count; i++) {
        const uint32_t id = census->ids[i];
        count += id != kind && attributes_at(inquiry->attributes, id)->kind == kind;
    }
    return count;
}

static bool is_one_machine(const struct inquiry *inquiry, const struct census *census)
{
    return count_kind(inquiry, census, ATTRIBUTE_CPU) <= 1 &&
           count_kind(inquiry, census, ATTRIBUTE_HOST) <= 1;
}

/* Given the census of its holders: the attribute or a companion that names machines, or null. */
static const struct attribute *find_machine(const struct search *search,
                                            const struct attribute *attribute)
{
    static const enum attribute_kind kinds[] = {ATTRIBUTE_HOST, ATTRIBUTE_FOLDER, ATTRIBUTE_CPU};
    const struct attribute *found = NULL;
    for (size_t k = 0; k < COUNT_OF(kinds) && found == NULL; k++) {
        for (size_t i = 0; i < search->census.id_count; i++) {
            const struct attribute *other =
                attributes_at(search->inquiry->attributes, search->census.ids[i]);
            if (other->kind == kinds[k] &&
                inquiry_always_together(search->inquiry, &search->census, attribute, other) &&
                (found == NULL || strcmp(other->value, found->value) < 0) &&
                (other->kind != ATTRIBUTE_FOLDER ||
                 is_one_machine(search->inquiry, &search->census))) {
                found = other;
            }
        }
    }
    return found;
}

static void say_spread(struct spread spread, struct buffer *out)
{
    buffer_format(out, "%zu crashes inside the JVM, in %zu different places,", spread.crashes,
                  spread.places);
}

static void explain(struct search *search, const bool *is_chosen,
                    const struct triage_finding *hardware)
{
    for (size_t i = 0; i < search->count; i++) {
        if (is_chosen[i]) {
            search->is_explained[i] = true;
            search->crashes[i]->hardware = hardware;
        }
    }
}

static void report(struct search *search, struct candidate candidate, struct spread spread,
                   const bool *is_chosen)
{
    struct inquiry *inquiry = search->inquiry;
    census_of_holders(&search->census, inquiry, candidate.attribute);
    const struct attribute *machine = find_machine(search, candidate.attribute);
    const struct attribute *attribute = machine != NULL ? machine : candidate.attribute;
    struct triage_finding finding = {
        .kind = machine != NULL ? "hardware" : attribute_kind_name(attribute->kind),
        .value = attribute->value,
        .attribute = attribute,
        .surprise = candidate.surprise,
    };
    const struct share all = census_share(&inquiry->all, attribute);
    struct share these = {0};
    for (size_t i = 0; i < search->count; i++) {
        these.of += is_chosen[i] && attribute_sets_hold(&search->crashes[i]->attributes, attribute);
    }
    these.with = these.of;
    struct buffer words = {0};
    say_spread(spread, &words);
    buffer_add_string(&words, " all ");
    attribute_describe(attribute, &words);
    buffer_add_string(&words, ", against ");
    inquiry_say_others(share_minus(all, these), &words);
    buffer_add_string(&words, machine == NULL ? "."
                              : machine->kind == ATTRIBUTE_FOLDER
                                  ? ". If that is one machine, suspect its hardware."
                                  : ". Suspect the hardware.");
    inquiry_say_companions(inquiry, &search->census, &finding, &words);
    const struct triage_finding *kept = inquiry_report(inquiry, finding, &words);
    explain(search, is_chosen, machine != NULL ? kept : NULL);
}

static size_t find_candidates(struct search *search, struct candidate *candidates)
{
    const struct inquiry *inquiry = search->inquiry;
    const double threshold = inquiry_threshold(COUNT_OF(rarities) * inquiry->comparable);
    census_clear(&search->unexplained);
    for (size_t i = 0, in_jvm = 0; i < inquiry->count; i++) {
        if (!inquiry->crashes[i]->is_in_jvm || !search->is_explained[in_jvm++]) {
            census_add(&search->unexplained, &inquiry->sets[i]);
        }
    }
    census_sum(&search->unexplained);
    size_t count = 0;
    for (size_t r = 0; r < COUNT_OF(rarities); r++) {
        census_clear(&search->census);
        for (size_t i = 0; i < search->count; i++) {
            if (!search->is_explained[i] && search->places[i]->crashes <= rarities[r]) {
                census_add(&search->census, &search->crashes[i]->attributes);
            }
        }
        census_sum(&search->census);
        for (size_t i = 0; i < search->census.id_count; i++) {
            const struct attribute *attribute =
                attributes_at(inquiry->attributes, search->census.ids[i]);
            const struct share these = census_share(&search->census, attribute);
            const struct share others =
                share_minus(census_share(&search->unexplained, attribute), these);
            const double surprise =
                these.with >= FEWEST_CRASHES && attribute->kind != ATTRIBUTE_UPTIME &&
                        share_ratio(these) >= SMALLEST_RATIO * share_ratio(others)
                    ? exact_fisher(inquiry->factorials, these, others)
                    : 0;
            if (surprise >= threshold) {
                candidates[count++] = (struct candidate){attribute, surprise};
            }
        }
    }
    qsort(candidates, count, sizeof *candidates, candidates_compare);
    return count;
}

/* With no other machine to compare, the spread alone must speak: most crashes are inside the JVM,
 * and few repeat a place. */
static void judge_one_machine(struct search *search, bool *is_chosen)
{
    const struct inquiry *inquiry = search->inquiry;
    const struct census *all = &inquiry->all;
    const struct attribute *cpu = NULL;
    bool is_one_folder = true;
    for (size_t i = 0; i < all->id_count; i++) {
        const struct attribute *attribute = attributes_at(inquiry->attributes, all->ids[i]);
        cpu = attribute->kind == ATTRIBUTE_CPU && attribute->value[0] != '\0' ? attribute : cpu;
        is_one_folder &=
            attribute->kind != ATTRIBUTE_FOLDER || all->with[attribute->id] == inquiry->count;
    }
    const struct spread spread = find_spread(search, NULL, is_chosen);
    if (cpu == NULL || !is_one_folder || !is_one_machine(inquiry, all) || !is_scattered(spread) ||
        count_kind(inquiry, all, ATTRIBUTE_OS) > 2 ||
        spread.places < FEWEST_PLACES_ON_ONE_MACHINE ||
        CRASHES_PER_PLACE * spread.places < spread.crashes ||
        3 * spread.crashes < 2 * inquiry->count) {
        return;
    }
    struct buffer words = {0};
    say_spread(spread, &words);
    buffer_format(&words,
                  " are most of the %zu, and no log names another processor than %s. If that is "
                  "one machine, suspect its hardware; there is no other here to compare with.",
                  inquiry->count, cpu->value);
    const struct triage_finding finding = {
        .kind = "hardware", .value = cpu->value, .attribute = cpu};
    explain(search, is_chosen, inquiry_report(search->inquiry, finding, &words));
}

void inquiry_find_hardware(struct inquiry *inquiry)
{
    struct search search = {
        .inquiry = inquiry, .census = census_new(inquiry), .unexplained = census_new(inquiry)};
    find_places(&search);
    bool *is_chosen = arena_alloc(&inquiry->scratch, search.count);
    struct candidate *candidates = arena_alloc(
        &inquiry->scratch, COUNT_OF(rarities) * inquiry->all.id_count * sizeof *candidates);
    size_t count = find_candidates(&search, candidates);
    for (size_t next = 0, tries = 0; next < count && tries < MOST_FINDINGS; tries++) {
        const struct spread spread = find_spread(&search, candidates[next].attribute, is_chosen);
        if (is_scattered(spread)) {
            report(&search, candidates[next], spread, is_chosen);
            count = find_candidates(&search, candidates);
            next = 0;
        } else {
            next++;
        }
    }
    judge_one_machine(&search, is_chosen);
}
