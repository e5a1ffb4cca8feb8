/* Words a rule's remedies for the crash at hand. */
#include "diagnose/evaluation.h"

#include "diagnose/bugs.h"
#include "rulebook/catalog.h"

#define ADVICE_USES 1024

struct remedy_list {
    struct finding *finding;
    size_t second_at;   /* the count at which advice in second place is due; 0 once it is added */
    size_t advice_left; /* advice may use advice, even in a circle */
};

/* The log may be a stranger's, so it must not choose what code is loaded. */
static bool names_code_to_load(struct slice variable)
{
    return slice_starts(variable, "LD_") || slice_starts(variable, "DYLD_") ||
           slice_ends(variable, "PATH");
}

static bool word_settings(struct evaluation *evaluation, const struct remedy_spec *spec,
                          struct remedy *remedy)
{
    const struct setting *settings = evaluation->tables->settings.at;
    const enum wording wording = spec->complete != 0 ? WORDING_OPTION : WORDING_PROSE;
    remedy->flags = arena_alloc(evaluation->arena, spec->flags.count * sizeof *remedy->flags);
    for (; remedy->flag_count < spec->flags.count; remedy->flag_count++) {
        if (!evaluation_word(evaluation, settings[spec->flags.first + remedy->flag_count].choices,
                             wording, &remedy->flags[remedy->flag_count])) {
            return false;
        }
    }
    remedy->variables =
        arena_alloc(evaluation->arena, spec->variables.count * sizeof *remedy->variables);
    for (; remedy->variable_count < spec->variables.count; remedy->variable_count++) {
        const struct setting *setting = &settings[spec->variables.first + remedy->variable_count];
        struct variable *variable = &remedy->variables[remedy->variable_count];
        variable->name = rulebook_text(evaluation->rulebook, setting->name);
        if (names_code_to_load(variable->name)) {
            if (evaluation_word(evaluation, setting->choices, WORDING_TRUSTED, &variable->value)) {
                continue;
            }
            remedy->complete = false;
        }
        if (!evaluation_word(evaluation, setting->choices, wording, &variable->value)) {
            return false;
        }
    }
    return true;
}

static bool has_same_flags(const struct remedy *a, const struct remedy *b)
{
    bool same = a->flag_count == b->flag_count && a->variable_count == b->variable_count;
    for (size_t i = 0; same && i < a->flag_count; i++) {
        same = slice_same(a->flags[i], b->flags[i]);
    }
    for (size_t i = 0; same && i < a->variable_count; i++) {
        same = slice_same(a->variables[i].name, b->variables[i].name);
    }
    return same;
}

/* A rule, a product and advice for every diagnosis may each come to the same step. */
static bool is_repeated(const struct finding *finding, const struct remedy *remedy)
{
    for (size_t i = 0; i < finding->remedy_count; i++) {
        const struct remedy *earlier = &finding->remedies[i];
        if (has_same_flags(earlier, remedy) && (remedy->flag_count + remedy->variable_count > 0 ||
                                                slice_same(earlier->text, remedy->text))) {
            return true;
        }
    }
    return false;
}

static void add_remedy(struct evaluation *evaluation, const struct remedy_spec *spec,
                       struct finding *finding)
{
    struct remedy remedy = {
        .kind = rulebook_remedy_kinds[spec->kind],
        .complete = spec->complete != 0,
    };
    if (!evaluation_word(evaluation, spec->text, WORDING_PROSE, &remedy.text) ||
        (spec->command.count > 0 &&
         !evaluation_word(evaluation, spec->command, WORDING_COMMAND, &remedy.command)) ||
        !word_settings(evaluation, spec, &remedy) || !evaluation_fit(evaluation, &remedy) ||
        is_repeated(finding, &remedy)) {
        return;
    }
    ARENA_APPEND(evaluation->arena, finding->remedies, finding->remedy_count, remedy);
}

static void add_remedies(struct evaluation *evaluation, struct span specs,
                         struct remedy_list *list);

static void add_placed(struct evaluation *evaluation, enum advice_place place,
                       struct remedy_list *list);

static void add_second(struct evaluation *evaluation, struct remedy_list *list)
{
    if (list->second_at != 0) {
        list->second_at = 0;
        add_placed(evaluation, ADVICE_SECOND, list);
    }
}

/* What is shared does not see the captures of its user. */
static void add_shared(struct evaluation *evaluation, uint32_t when, struct span specs,
                       struct remedy_list *list)
{
    if (list->advice_left == 0) {
        crash_set_string(evaluation->crash, FACT_REPORT_LIMIT, "uses of advice", NULL);
        return;
    }
    list->advice_left--;
    const struct gathered before = evaluation->gathered;
    const size_t visible = evaluation->first_visible_capture;
    evaluation->first_visible_capture = before.captures;
    if (evaluation_holds(evaluation, when)) {
        add_remedies(evaluation, specs, list);
    }
    evaluation->first_visible_capture = visible;
    evaluation->gathered = before;
}

static void add_products(struct evaluation *evaluation, struct span choices,
                         struct remedy_list *list)
{
    const struct tables *tables = evaluation->tables;
    struct slice names = SLICE_EMPTY;
    evaluation_word(evaluation, choices, WORDING_PROSE, &names);
    while (names.size > 0) {
        const struct slice name = slice_trim(slice_take_field(&names, ','));
        struct catalog_search search =
            catalog_search(evaluation->rulebook, CATALOG_PRODUCT_NAME, name);
        for (const struct catalog_glob *found = catalog_next(&search); found != NULL;
             found = catalog_next(&search)) {
            if (slice_same(name, rulebook_text(evaluation->rulebook, found->glob))) {
                add_shared(evaluation, 0, tables->products.at[found->entry].remedies, list);
            }
        }
    }
}

static void add_remedies(struct evaluation *evaluation, struct span specs, struct remedy_list *list)
{
    const struct gathered before = evaluation->gathered;
    for (uint32_t i = 0; i < specs.count; i++) {
        const struct remedy_spec *spec = &evaluation->tables->remedies.at[specs.first + i];
        if (!evaluation_holds(evaluation, spec->when)) {
            continue;
        }
        if (spec->advice != 0) {
            const struct advice *advice = &evaluation->tables->advice.at[spec->advice];
            add_shared(evaluation, advice->when, advice->remedies, list);
        } else if (spec->product.count > 0) {
            add_products(evaluation, spec->product, list);
        } else {
            add_remedy(evaluation, spec, list->finding);
        }
        if (list->finding->remedy_count == list->second_at) {
            add_second(evaluation, list);
        }
        evaluation->gathered = before;
    }
}

static void add_placed(struct evaluation *evaluation, enum advice_place place,
                       struct remedy_list *list)
{
    for (uint32_t i = 0, row = 0;
         (row = rulebook_shortlisted(evaluation->rulebook, SHORTLIST_PLACED_ADVICE, i)) != 0; i++) {
        const struct advice *advice = &evaluation->tables->advice.at[row];
        if (advice->place == place) {
            add_shared(evaluation, advice->when, advice->remedies, list);
        }
    }
}

void evaluation_remedies(struct evaluation *evaluation, struct span remedies,
                         struct finding *finding)
{
    add_remedies(evaluation, remedies, &(struct remedy_list){finding, 0, ADVICE_USES});
}

void evaluation_cause_remedies(struct evaluation *evaluation, struct span remedies,
                               struct finding *cause)
{
    struct remedy_list list = {cause, 0, ADVICE_USES};
    add_placed(evaluation, ADVICE_FIRST, &list);
    const size_t first = cause->remedy_count;
    list.second_at = cause->remedy_count + 1;
    add_remedies(evaluation, remedies, &list);
    add_second(evaluation, &list);
    bugs_add_remedies(evaluation, cause, first);
    add_placed(evaluation, ADVICE_LAST, &list);
    evaluation_say_where_options_go(evaluation, cause);
}
