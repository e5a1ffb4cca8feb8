#include "rulebook/values.h"

#include "base/spelling.h"
#include "model/frame.h"
#include "rulebook/entries.h"

/* A value with a * stands for a family, whose letter case it still fixes up to the star. */
static bool offer(struct suggestion *value, struct slice allowed)
{
    const struct slice start = slice_before(allowed, "*");
    if (start.size < allowed.size) {
        return slice_begins(value->wrong, start) && slice_glob(value->wrong, allowed);
    }
    suggestion_offer(value, allowed.data);
    return slice_same(value->wrong, allowed);
}

/* Sets `is_open` if a choice has a placeholder, and so can give any text. */
static bool choices_give(const struct rulebook *rulebook, struct span choices,
                         struct suggestion *value, bool *is_open)
{
    const struct tables *tables = &rulebook->tables;
    bool found = false;
    for (uint32_t i = 0; i < choices.count && !found; i++) {
        const struct choice *choice = &tables->choices.at[choices.first + i];
        const struct part *part = &tables->parts.at[choice->parts.first];
        for (uint32_t j = 0; j < choice->map.count && !found; j++) {
            found = offer(value,
                          rulebook_text(rulebook, tables->pairs.at[choice->map.first + j].value));
        }
        if (choice->map.count == 0 && choice->parts.count == 1 && part->kind == PART_TEXT) {
            found = offer(value, rulebook_text(rulebook, part->text));
        } else if (choice->map.count == 0 && choice->parts.count > 0) {
            *is_open = true;
        }
    }
    return found;
}

static bool is_set_by_an_entry(const struct rulebook *rulebook, uint32_t fact,
                               struct suggestion *value)
{
    const struct tables *tables = &rulebook->tables;
    bool is_open = false;
    for (uint32_t i = 1; i < tables->settings.count; i++) {
        if (tables->settings.at[i].fact == fact &&
            choices_give(rulebook, tables->settings.at[i].choices, value, &is_open)) {
            return true;
        }
    }
    return false;
}

static bool set_holds(const struct rulebook *rulebook, const struct value_set *set,
                      struct suggestion *value)
{
    for (uint32_t i = 0; i < set->values.count; i++) {
        if (offer(value, rulebook_word(rulebook, set->values, i))) {
            return true;
        }
    }
    for (struct entry entry = {0}; set->kinds.count > 0 && entry_next(rulebook, &entry);) {
        if (rulebook_any_glob(rulebook, set->kinds, slice_of(entry.kind)) &&
            offer(value, rulebook_text(rulebook, entry.item->name))) {
            return true;
        }
    }
    return set->subject.kind == SUBJECT_FACT &&
           is_set_by_an_entry(rulebook, set->subject.index, value);
}

static bool is_field(struct subject subject)
{
    return subject.kind == SUBJECT_FIELD || subject.kind == SUBJECT_FACT_FIELD;
}

static bool is_same_subject(struct subject a, struct subject b)
{
    return is_field(a) ? is_field(b) && a.field == b.field : a.kind == b.kind && a.index == b.index;
}

static bool is_a_category(struct suggestion *value)
{
    size_t i = 0;
    while (rulebook_categories[i] != NULL && !offer(value, slice_of(rulebook_categories[i]))) {
        i++;
    }
    return rulebook_categories[i] != NULL;
}

static bool is_a_reference(const struct rulebook *rulebook, struct suggestion *value)
{
    uint32_t i = 1;
    while (i < rulebook->tables.references.count &&
           !offer(value, rulebook_text(rulebook, rulebook->tables.references.at[i].id))) {
        i++;
    }
    return i < rulebook->tables.references.count;
}

/* False if the subject has a closed set of values and `value->wrong` is not among them; the nearest
 * is then in `value`. */
static bool values_allow(const struct rulebook *rulebook, struct subject subject,
                         struct suggestion *value)
{
    const struct tables *tables = &rulebook->tables;
    if (subject.kind == SUBJECT_DEFINITION) {
        const struct definition *definition = &tables->definitions.at[subject.index];
        bool is_open = definition->choices.count == 0;
        return choices_give(rulebook, definition->choices, value, &is_open) || is_open;
    }
    if (subject.kind == SUBJECT_FACT && subject.index == FACT_CAUSE_CATEGORY) {
        return is_a_category(value);
    }
    if (subject.kind == SUBJECT_BUG && subject.index == BUG_ID && is_a_reference(rulebook, value)) {
        return true;
    }
    for (uint32_t i = 1; i < tables->value_sets.count; i++) {
        if (is_same_subject(tables->value_sets.at[i].subject, subject)) {
            return set_holds(rulebook, &tables->value_sets.at[i], value);
        }
    }
    return true;
}

static size_t check_test(const struct rulebook *rulebook, const struct test_place *place,
                         struct buffer *errors)
{
    const struct condition *test = &rulebook->tables.conditions.at[place->condition];
    size_t failures = 0;
    for (uint32_t i = 0; test->test == TEST_EQUALS && i < test->range.count; i++) {
        const struct span text = rulebook->tables.operands.at[test->range.first + i].text;
        struct suggestion value = {.wrong = rulebook_text(rulebook, text)};
        if (text.count == 0 || values_allow(rulebook, test->subject, &value)) {
            continue;
        }
        failures++;
        entry_locate(rulebook, place->file, place->line, errors);
        buffer_add_printable(errors, rulebook_prose(rulebook, place->key));
        buffer_add_string(errors, " is never '");
        buffer_add_printable(errors, value.wrong);
        if (value.nearest != NULL && suggestion_is_near(&value)) {
            buffer_add_string(errors, "'; the nearest is '");
            buffer_add_printable(errors, slice_of(value.nearest));
        }
        buffer_add_string(errors, "'\n");
    }
    return failures;
}

size_t values_check(const struct rulebook *rulebook, bool builtin, struct buffer *errors)
{
    size_t failures = 0;
    for (uint32_t i = 1; i < rulebook->tables.test_places.count; i++) {
        const struct test_place *place = &rulebook->tables.test_places.at[i];
        failures += (place->builtin != 0) == builtin ? check_test(rulebook, place, errors) : 0;
    }
    return failures;
}
