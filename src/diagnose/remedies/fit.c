/* Fits a remedy to the crashed JVM and the options that it already had. */
#include "diagnose/evaluation.h"

#include "base/version.h"
#include "diagnose/remedies/jvm_option.h"
#include "rulebook/catalog.h"

struct fitting {
    struct evaluation *evaluation;
    struct text_list options;
    struct remedy fitted;
    bool changes_something;
};

static void add_flag(struct fitting *fitting, struct slice flag)
{
    struct remedy *remedy = &fitting->fitted;
    for (size_t i = 0; i < remedy->flag_count; i++) {
        if (slice_same(remedy->flags[i], flag)) {
            return;
        }
    }
    ARENA_APPEND(fitting->evaluation->arena, remedy->flags, remedy->flag_count, flag);
}

/* The option of that name that counted in the crashed run; empty if it had none. */
static struct slice last_option(const struct fitting *fitting, struct slice name)
{
    for (size_t i = fitting->options.count; i-- > 0;) {
        const struct slice option = fitting->options.items[i].text;
        if (slice_same(jvm_option_name(option), name)) {
            return option;
        }
    }
    return SLICE_EMPTY;
}

static bool is_in_effect(const struct fitting *fitting, struct slice flag)
{
    if (!jvm_option_adds_up(flag)) {
        return jvm_option_same_setting(last_option(fitting, jvm_option_name(flag)), flag);
    }
    for (size_t i = 0; i < fitting->options.count; i++) {
        if (slice_same(fitting->options.items[i].text, flag)) {
            return true;
        }
    }
    return false;
}

static bool has_part(struct slice parts, struct slice part)
{
    while (parts.size > 0) {
        if (slice_same(jvm_option_take_part(&parts), part)) {
            return true;
        }
    }
    return false;
}

/* Only the last of such options counts, so the new one must carry the old one's parts. Returns
 * false if the old one has all the new parts already. */
static bool merge(struct fitting *fitting, struct slice *flag)
{
    const struct slice old = last_option(fitting, jvm_option_name(*flag));
    const struct slice old_parts = slice_after(old, ":");
    if (old_parts.size == 0) {
        return true;
    }
    struct buffer merged = {0};
    buffer_add(&merged, old);
    for (struct slice parts = slice_after(*flag, ":"); parts.size > 0;) {
        const struct slice part = jvm_option_take_part(&parts);
        if (!has_part(old_parts, part)) {
            buffer_add_char(&merged, ',');
            buffer_add(&merged, part);
        }
    }
    *flag = arena_take(fitting->evaluation->arena, &merged);
    if (flag->size == old.size) {
        return false;
    }
    /* The log may be a stranger's, so a person must read any other part before it is used. */
    for (struct slice parts = old_parts; parts.size > 0;) {
        fitting->fitted.complete &= jvm_option_part_is_harmless(jvm_option_take_part(&parts));
    }
    fitting->fitted.command_line_only |=
        !crash_is(fitting->evaluation->crash, FACT_JVM_FAMILY, "openj9") ||
        !fitting->fitted.is_read_last;
    return true;
}

/* Returns false for a conflict that no flag can undo. */
static bool undo_conflicts(struct fitting *fitting, const struct jvm_flag *entry, struct slice flag)
{
    const struct rulebook *rulebook = fitting->evaluation->rulebook;
    for (size_t i = 0; entry->conflicts.count > 0 && i < fitting->options.count; i++) {
        const struct slice option = fitting->options.items[i].text;
        if (slice_same(option, flag) || !rulebook_any_glob(rulebook, entry->conflicts, option)) {
            continue;
        }
        if (!slice_starts(option, "-XX:+") || !jvm_option_is_word(jvm_option_name(option))) {
            return false;
        }
        add_flag(fitting, arena_format(fitting->evaluation->arena, "-XX:-%.*s",
                                       SLICE_ARGS(jvm_option_name(option))));
    }
    return true;
}

static void lower_capped_option(struct fitting *fitting, struct slice capped, struct slice flag)
{
    uint64_t cap = 0;
    uint64_t size = 0;
    if (capped.size > 0 && jvm_option_size(flag, &cap) &&
        jvm_option_size(last_option(fitting, jvm_option_name(capped)), &size) && size > cap) {
        add_flag(fitting,
                 arena_join(fitting->evaluation->arena, capped, "", jvm_option_value(flag)));
    }
}

/* A setting with no placeholder filled in is still the rulebook's own text. */
static bool has_text_from_log(const struct fitting *fitting, struct slice setting)
{
    const struct tables *tables = fitting->evaluation->tables;
    return (uintptr_t)setting.data - (uintptr_t)tables->text.at >= tables->text.count;
}

/* OpenJ9 reads its other variables before the command line, which therefore wins. */
static bool reads_variable_last(const struct crash *crash)
{
    enum {
        FIRST_OPENJ9_RELEASE = 27,
        IBM_JAVA_WITHOUT_IT = 8
    };
    const bool is_ibm_8 = crash_has(crash, FACT_J9_IBM_RELEASE) &&
                          crash_number(crash, FACT_JVM_MAJOR) <= IBM_JAVA_WITHOUT_IT;
    return !crash_is(crash, FACT_JVM_FAMILY, "openj9") ||
           (!is_ibm_8 &&
            version_part(crash_number(crash, FACT_J9_RELEASE), 1) >= FIRST_OPENJ9_RELEASE);
}

/* The launcher's own variable comes before its arguments, and Java 8 has none. */
static void place_flag(struct fitting *fitting, const struct jvm_flag *entry, struct slice flag)
{
    enum {
        FIRST_WITH_LAUNCHER_VARIABLE = 9
    };
    const struct crash *crash = fitting->evaluation->crash;
    const bool was_given = last_option(fitting, jvm_option_name(flag)).size > 0;
    struct remedy *remedy = &fitting->fitted;
    remedy->command_line_only |= was_given && !remedy->is_read_last;
    if (entry->command_line != 0 && evaluation_holds(fitting->evaluation, entry->command_line)) {
        remedy->is_for_launcher = true;
        remedy->command_line_only |=
            was_given || (crash_has(crash, FACT_JVM_MAJOR) &&
                          crash_number(crash, FACT_JVM_MAJOR) < FIRST_WITH_LAUNCHER_VARIABLE);
    }
}

/* Returns false if the JVM would refuse it. */
static bool fit_flag(struct fitting *fitting, struct slice flag)
{
    struct evaluation *evaluation = fitting->evaluation;
    const struct jvm_flag *entry =
        &evaluation->tables->flags.at[catalog_entry_for(evaluation->rulebook, CATALOG_FLAG, flag)];
    if (!evaluation_holds(evaluation, entry->accepted)) {
        return false;
    }
    if (has_text_from_log(fitting, flag) && jvm_option_names_file(flag)) {
        fitting->fitted.complete = false;
    }
    if (is_in_effect(fitting, flag) || (entry->merges != 0 && !merge(fitting, &flag))) {
        return true;
    }
    if (!undo_conflicts(fitting, entry, flag)) {
        return false;
    }
    struct slice unlock;
    if (evaluation_word(evaluation, entry->unlock, WORDING_TRUSTED, &unlock)) {
        add_flag(fitting, unlock);
    }
    lower_capped_option(fitting, rulebook_text(evaluation->rulebook, entry->caps), flag);
    place_flag(fitting, entry, flag);
    fitting->changes_something |= !slice_starts(flag, "-XX:+Unlock");
    add_flag(fitting, flag);
    return true;
}

static bool is_set(const struct crash *crash, const struct variable *variable)
{
    const bool preloads = slice_equals(variable->name, "LD_PRELOAD") ||
                          slice_equals(variable->name, "DYLD_INSERT_LIBRARIES");
    const struct text_list environment = crash_list(crash, FACT_ENVIRONMENT);
    for (size_t i = 0; i < environment.count; i++) {
        struct slice value = environment.items[i].text;
        if (slice_same(slice_take_field(&value, '='), variable->name)) {
            /* A preloaded library counts wherever it came from. */
            return preloads
                       ? slice_search(value, slice_basename(variable->value)) != SLICE_NOT_FOUND
                       : slice_same(value, variable->value);
        }
    }
    return false;
}

static void fit_variable(struct fitting *fitting, struct variable variable)
{
    if (is_set(fitting->evaluation->crash, &variable)) {
        return;
    }
    if (has_text_from_log(fitting, variable.value) && slice_contains(variable.value, "/")) {
        fitting->fitted.complete = false;
    }
    fitting->fitted.variables[fitting->fitted.variable_count++] = variable;
    fitting->changes_something = true;
}

bool evaluation_fit(struct evaluation *evaluation, struct remedy *remedy)
{
    struct fitting fitting = {evaluation, crash_list(evaluation->crash, FACT_OPTIONS), *remedy,
                              remedy->flag_count + remedy->variable_count == 0};
    fitting.fitted.is_read_last = reads_variable_last(evaluation->crash);
    fitting.fitted.flags = NULL;
    fitting.fitted.flag_count = 0;
    fitting.fitted.variable_count = 0;
    for (size_t i = 0; i < remedy->flag_count; i++) {
        if (!fit_flag(&fitting, remedy->flags[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < remedy->variable_count; i++) {
        fit_variable(&fitting, remedy->variables[i]);
    }
    *remedy = fitting.fitted;
    return fitting.changes_something;
}
