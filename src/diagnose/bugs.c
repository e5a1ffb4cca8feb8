/* Finds the known bugs that a crash fits, and gives them to the rules that hold. */
#include "diagnose/bugs.h"

#include "base/memory.h"
#include "diagnose/releases.h"
#include "rulebook/catalog.h"

/* Past this, a symbol is only the nearest export. */
#define LARGEST_FUNCTION 0x8000
#define MESSAGE_BYTES_SEARCHED 1024

/* The frame that failed, the first that is no messenger, and the Java method above them. */
static const enum fact site_facts[] = {FACT_FRAME, FACT_SUSPECT, FACT_ENTRY};

static struct slice function_of(const struct frame *frame)
{
    return frame == NULL || (!frame_is_java(frame) && frame->symbol_offset > LARGEST_FUNCTION)
               ? SLICE_EMPTY
               : frame->symbol;
}

static struct slice searched_message(const struct crash *crash)
{
    return slice_to(crash_text(crash, FACT_ERROR_MESSAGE), MESSAGE_BYTES_SEARCHED);
}

static bool starts_word(struct slice text, size_t at)
{
    return char_is_alnum(text.data[at]) && (at == 0 || !char_is_alnum(text.data[at - 1]));
}

static bool has_site(const struct evaluation *evaluation, const struct known_bug *bug)
{
    const struct frame_list stack = crash_frames(evaluation->crash, FACT_FRAMES);
    for (size_t i = 0; i < COUNT_OF(site_facts) + bug->within; i++) {
        const size_t depth = i - COUNT_OF(site_facts);
        const struct frame *frame = i < COUNT_OF(site_facts)
                                        ? crash_frame(evaluation->crash, site_facts[i])
                                    : depth < stack.count ? &stack.items[depth]
                                                          : NULL;
        if (rulebook_any_glob(evaluation->rulebook, bug->sites, function_of(frame))) {
            return true;
        }
    }
    return bug->sites.count == 0;
}

static bool has_message(const struct evaluation *evaluation, const struct known_bug *bug)
{
    const struct slice message = searched_message(evaluation->crash);
    for (size_t at = 0; at < message.size; at++) {
        if (starts_word(message, at) &&
            rulebook_any_glob(evaluation->rulebook, bug->messages, slice_from(message, at))) {
            return true;
        }
    }
    return bug->messages.count == 0;
}

const char *bugs_missing_sign(const struct evaluation *evaluation, const struct known_bug *bug)
{
    const struct slice file = crash_text(evaluation->crash, FACT_ERROR_FILE);
    if (!has_site(evaluation, bug)) {
        return "site";
    }
    if (bug->files.count > 0 && !rulebook_any_glob(evaluation->rulebook, bug->files, file)) {
        return "file";
    }
    return has_message(evaluation, bug) ? NULL : "message";
}

/* The user's bugs first, then in the order written. */
static bool comes_before(const struct known_bug *a, const struct known_bug *b)
{
    return a->item.builtin != b->item.builtin ? b->item.builtin != 0 : a < b;
}

static void add_filed(struct evaluation *evaluation, enum catalog_kind kind, struct slice text,
                      struct bug_list *list)
{
    struct catalog_search search = catalog_search(evaluation->rulebook, kind, text);
    for (const struct catalog_glob *glob = catalog_next(&search); glob != NULL;
         glob = catalog_next(&search)) {
        const struct known_bug *bug = &evaluation->tables->bugs.at[glob->entry];
        size_t at = list->count;
        while (at > 0 && comes_before(bug, list->items[at - 1])) {
            at--;
        }
        if ((at == 0 || list->items[at - 1] != bug) && bugs_missing_sign(evaluation, bug) == NULL) {
            list->items = arena_grow(evaluation->arena, list->items, list->count, sizeof(void *));
            memmove(list->items + at + 1, list->items + at, (list->count++ - at) * sizeof(void *));
            list->items[at] = bug;
        }
    }
}

/* For a name that recurs. */
static void add_filed_under(struct evaluation *evaluation, enum catalog_kind kind,
                            struct slice name, struct bug_list *list)
{
    if (catalog_entry_for(evaluation->rulebook, kind, name) != 0) {
        add_filed(evaluation, kind, name, list);
    }
}

/* The bugs whose site, message and file the crash has. */
static const struct bug_list *signed_bugs(struct evaluation *evaluation)
{
    if (evaluation->signed_bugs != NULL) {
        return evaluation->signed_bugs;
    }
    struct bug_list *list = arena_zeroed(evaluation->arena, sizeof *list);
    const struct crash *crash = evaluation->crash;
    for (size_t i = 0; i < COUNT_OF(site_facts); i++) {
        add_filed_under(evaluation, CATALOG_BUG_SITE,
                        function_of(crash_frame(crash, site_facts[i])), list);
    }
    const struct frame_list stack = crash_frames(crash, FACT_FRAMES);
    for (size_t i = 0; i < stack.count && i < DEEPEST_BUG_SITE; i++) {
        add_filed_under(evaluation, CATALOG_BUG_SITE, function_of(&stack.items[i]), list);
    }
    const struct slice message = searched_message(crash);
    for (size_t at = 0; at < message.size; at++) {
        if (starts_word(message, at)) {
            add_filed(evaluation, CATALOG_BUG_MESSAGE, slice_from(message, at), list);
        }
    }
    add_filed(evaluation, CATALOG_BUG_FILE, crash_text(crash, FACT_ERROR_FILE), list);
    evaluation->signed_bugs = list;
    return list;
}

static bool links_to(struct evaluation *evaluation, struct span links, const struct rule *rule)
{
    for (uint32_t i = 0; i < links.count; i++) {
        const struct bug_link *link = &evaluation->tables->bug_links.at[links.first + i];
        if (&evaluation->tables->rules.at[link->rule] == rule &&
            evaluation_holds(evaluation, link->when)) {
            return true;
        }
    }
    return false;
}

/* A rule that rests on a bug takes only those that name it, and a user's rule knows its crash
 * better than a built-in bug does. */
static bool is_offered(struct evaluation *evaluation, const struct known_bug *bug,
                       const struct rule *rule)
{
    const struct component *component = &evaluation->tables->components.at[bug->component];
    if (links_to(evaluation, bug->rules, rule)) {
        return true;
    }
    return bug->sites.count + bug->messages.count + bug->files.count > 0 &&
           (links_to(evaluation, component->rules, rule) ||
            ((component->categories >> rule->category & 1) != 0 && rule->needs_bug == 0 &&
             rule->level != LEVEL_NOTE && rule->item.builtin >= bug->item.builtin));
}

static struct reference reference_of(struct evaluation *evaluation,
                                     const struct reference_spec *spec)
{
    const struct rulebook *rulebook = evaluation->rulebook;
    struct reference reference = {
        .id = rulebook_text(rulebook, spec->id),
        .url = rulebook_text(rulebook, spec->url),
        .summary = rulebook_text(rulebook, spec->summary),
        .fixed_in = arena_alloc(evaluation->arena, spec->fixed_in.count * sizeof(struct slice)),
        .fixed_in_count = spec->fixed_in.count,
    };
    for (uint32_t i = 0; i < spec->fixed_in.count; i++) {
        reference.fixed_in[i] = rulebook_word(rulebook, spec->fixed_in, i);
    }
    return reference;
}

static bool version_of(struct evaluation *evaluation, struct subject subject,
                       struct release *release)
{
    release->is_jdk = subject.kind == SUBJECT_FACT && subject.index == FACT_JVM_VERSION;
    return subject.type == TYPE_VERSION && evaluation_value(evaluation, subject, &release->version);
}

bool bugs_judge(struct evaluation *evaluation, const struct known_bug *bug,
                struct reference *reference)
{
    const struct component *component = &evaluation->tables->components.at[bug->component];
    *reference = reference_of(evaluation, &bug->reference);
    reference->status = bug_status_unknown;
    reference->entry = bug;
    struct release release;
    const bool known = version_of(evaluation, component->version, &release);
    if (!known && !version_of(evaluation, component->estimate, &release)) {
        return true;
    }
    struct reference judged = *reference;
    release_judge(release, &judged);
    if (known) {
        *reference = judged;
    }
    return (known || judged.status != bug_status_fixed) &&
           release_in_range(evaluation->rulebook, release, &bug->reference) &&
           release_on_known_line(evaluation->rulebook, release, &bug->reference);
}

static void add_reference(struct evaluation *evaluation, struct reference reference,
                          struct finding *finding)
{
    ARENA_APPEND(evaluation->arena, finding->references, finding->reference_count, reference);
}

static void add_bugs(struct evaluation *evaluation, const struct bug_list *list,
                     const struct rule *rule, struct finding *finding)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct known_bug *bug = list->items[i];
        struct reference reference;
        if (is_offered(evaluation, bug, rule) &&
            evaluation_holds(evaluation, evaluation->tables->components.at[bug->component].when) &&
            evaluation_holds(evaluation, bug->reference.when) &&
            bugs_judge(evaluation, bug, &reference)) {
            add_reference(evaluation, reference, finding);
        }
    }
}

static void add_own_reference(struct evaluation *evaluation, const struct reference_spec *spec,
                              struct finding *finding)
{
    if (!evaluation_holds(evaluation, spec->when)) {
        return;
    }
    struct reference reference = reference_of(evaluation, spec);
    struct release release;
    const bool known = version_of(evaluation, spec->against, &release);
    if (known && !release_in_range(evaluation->rulebook, release, spec)) {
        return;
    }
    if (spec->fixed_in.count + spec->since.count > 0 || (spec->id.count > 0 && spec->when != 0)) {
        reference.status = bug_status_unknown;
        if (known) {
            release_judge(release, &reference);
        }
    }
    add_reference(evaluation, reference, finding);
}

static const struct reference *first_with(const struct finding *finding, const char *status)
{
    for (size_t i = 0; i < finding->reference_count; i++) {
        if (finding->references[i].status == status) {
            return &finding->references[i];
        }
    }
    return NULL;
}

void bugs_add_references(struct evaluation *evaluation, const struct rule *rule,
                         struct finding *finding)
{
    const struct gathered before = evaluation->gathered;
    evaluation->bug = NULL;
    /* A bug's conditions do not see the rule's captures. */
    evaluation->first_visible_capture = before.captures;
    add_bugs(evaluation, signed_bugs(evaluation), rule, finding);
    struct bug_list linked = {0};
    add_filed_under(evaluation, CATALOG_BUG_RULE,
                    rulebook_text(evaluation->rulebook, rule->item.name), &linked);
    add_bugs(evaluation, &linked, rule, finding);
    evaluation->first_visible_capture = 0;
    evaluation->gathered = before;
    for (uint32_t i = 0; i < rule->references.count; i++) {
        add_own_reference(evaluation,
                          &evaluation->tables->references.at[rule->references.first + i], finding);
    }
    const struct reference *affected = first_with(finding, bug_status_affected);
    evaluation->bug = affected != NULL ? affected : first_with(finding, bug_status_unknown);
    evaluation->gathered = before;
}

bool bugs_cited(const struct diagnosis *diagnosis, const struct known_bug *bug)
{
    for (size_t i = 0; i <= diagnosis->note_count; i++) {
        const struct finding *finding = i == 0 ? &diagnosis->cause : &diagnosis->notes[i - 1];
        for (size_t j = 0; j < finding->reference_count; j++) {
            if (finding->references[j].entry == bug &&
                finding->references[j].status != bug_status_fixed) {
                return true;
            }
        }
    }
    return false;
}

static size_t remedy_naming(const struct finding *finding, struct slice id)
{
    size_t at = 0;
    while (at < finding->remedy_count &&
           slice_search(finding->remedies[at].text, id) == SLICE_NOT_FOUND) {
        at++;
    }
    return at;
}

static void move_remedy(struct finding *finding, size_t from, size_t to)
{
    const struct remedy remedy = finding->remedies[from];
    memmove(finding->remedies + to + 1, finding->remedies + to, (from - to) * sizeof remedy);
    finding->remedies[to] = remedy;
}

void bugs_add_remedies(struct evaluation *evaluation, struct finding *finding, size_t first)
{
    const struct known_bug *bug = evaluation->bug != NULL ? evaluation->bug->entry : NULL;
    if (bug == NULL) {
        return;
    }
    evaluation->first_visible_capture = evaluation->gathered.captures;
    const size_t old_count = finding->remedy_count;
    size_t update = remedy_naming(finding, evaluation->bug->id);
    size_t end = update + 1;
    if (update == old_count && bug->rules.count > 0) {
        update = first;
        end = old_count;
    } else if (update == old_count) {
        /* Without a version, a built-in bug may long be fixed, so the rule's best remedy leads. */
        const bool is_doubtful = evaluation->bug->running.size == 0 && bug->item.builtin != 0;
        update = first;
        end = first + (is_doubtful && first < old_count);
        evaluation_remedies(evaluation, evaluation->tables->components.at[bug->component].remedies,
                            finding);
    }
    const size_t first_own = finding->remedy_count;
    evaluation_remedies(evaluation, bug->remedies, finding);
    for (size_t i = old_count; i < finding->remedy_count; i++, end++) {
        const bool is_own_fix = i >= first_own && strcmp(finding->remedies[i].kind, "fix") == 0;
        move_remedy(finding, i, is_own_fix ? update++ : end);
    }
    evaluation->first_visible_capture = 0;
}
