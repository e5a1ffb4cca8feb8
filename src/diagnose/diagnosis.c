#include "diagnose/evaluation.h"

#include "base/order.h"
#include "diagnose/blame.h"
#include "diagnose/derive/derive.h"
#include "diagnose/options.h"
#include "diagnose/products.h"
#include "diagnose/ranking.h"
#include "diagnose/waits/waits.h"

#include <stdlib.h>

#define EVIDENCE_SHOWN 8
#define ALTERNATIVES_SHOWN 3
#define HEADLINE_BYTES 200

static struct slice headline(struct evaluation *evaluation, struct span choices)
{
    struct slice text;
    evaluation_word(evaluation, choices, WORDING_PROSE, &text);
    if (text.size <= HEADLINE_BYTES) {
        return text;
    }
    text = slice_to_character(text, HEADLINE_BYTES - strlen("..."));
    return arena_format(evaluation->arena, "%.*s...", SLICE_ARGS(text));
}

static int compare_lines(const void *left, const void *right)
{
    const uint64_t a = (*(const struct line *const *)left)->number;
    const uint64_t b = (*(const struct line *const *)right)->number;
    return compare_numbers(a, b);
}

/* A log repeats the blamed frame in its header and at the top of its stack. */
static bool repeats(const struct line *line, const struct line *other)
{
    return slice_search(slice_to(line->text, strlen("# ") + other->text.size), other->text) !=
           SLICE_NOT_FOUND;
}

static void take_evidence(struct evaluation *evaluation, struct finding *finding)
{
    const struct line **lines = arena_alloc(evaluation->arena, EVIDENCE_SHOWN * sizeof(void *));
    size_t count = 0;
    for (size_t i = 0; i < evaluation->gathered.evidence && count < EVIDENCE_SHOWN; i++) {
        const struct line *line = evaluation->evidence[i];
        size_t same = 0;
        while (same < count && lines[same]->number != line->number && !repeats(lines[same], line) &&
               !repeats(line, lines[same])) {
            same++;
        }
        if (same == count) {
            lines[count++] = line;
        }
    }
    qsort(lines, count, sizeof(void *), compare_lines);
    finding->evidence = lines;
    finding->evidence_count = count;
}

static void cite_named_evidence(struct evaluation *evaluation, const struct rule *rule)
{
    for (uint32_t i = 0; i < rule->evidence.count; i++) {
        const struct subject subject =
            evaluation->tables->parts.at[rule->evidence.first + i].subject;
        struct value value;
        if (evaluation_value(evaluation, subject, &value)) {
            evaluation_add_evidence(evaluation, value.line);
        }
    }
}

static void fill_facts(struct evaluation *evaluation)
{
    const struct gathered before = evaluation->gathered;
    for (uint32_t i = 0, row = 0;
         (row = rulebook_shortlisted(evaluation->rulebook, SHORTLIST_FILLING_DEFINITIONS, i)) != 0;
         i++) {
        const struct subject definition = {.kind = SUBJECT_DEFINITION, .index = row};
        struct value value;
        if (evaluation_value(evaluation, definition, &value)) {
            crash_set_text(evaluation->crash, evaluation->tables->definitions.at[row].fills - 1,
                           value.text, value.line);
        }
    }
    evaluation->gathered = before;
}

/* Remedies and notes can then be fitted to the diagnosis. */
static void describe_cause(struct evaluation *evaluation, const struct finding *cause)
{
    crash_set_string(evaluation->crash, FACT_CAUSE_CATEGORY, cause->category, NULL);
    crash_set_text(evaluation->crash, FACT_CAUSE_RULE, cause->rule, NULL);
    crash_set_string(evaluation->crash, FACT_CAUSE_CONFIDENCE, cause->confidence, NULL);
    evaluation_find_program(evaluation);
    fill_facts(evaluation);
}

static struct finding make_finding(struct evaluation *evaluation, struct match match,
                                   enum diagnosis_depth depth, bool is_cause)
{
    const struct rule *rule = match.rule;
    struct finding finding = {
        .rule = rulebook_text(evaluation->rulebook, rule->item.name),
        .category = rulebook_categories[rule->category],
        .confidence = rulebook_confidences[match.confidence],
    };
    ranking_apply(evaluation, rule, &finding);
    cite_named_evidence(evaluation, rule);
    finding.title = headline(evaluation, rule->title);
    finding.title = finding.title.size > 0 ? finding.title : finding.rule;
    finding.culprit = headline(evaluation, rule->culprit);
    finding.root = evaluation->gathered.thread;
    const struct gathered before = evaluation->gathered;
    evaluation_word(evaluation, rule->group, WORDING_PROSE, &finding.group);
    evaluation->gathered = before;
    if (depth == DIAGNOSIS_FULL) {
        evaluation_word(evaluation, rule->explanation, WORDING_PROSE, &finding.explanation);
        take_evidence(evaluation, &finding);
        if (is_cause && !ranking_is_reserved(evaluation)) {
            describe_cause(evaluation, &finding);
            evaluation_cause_remedies(evaluation, rule->remedies, &finding);
        } else {
            evaluation_remedies(evaluation, rule->remedies, &finding);
        }
    }
    return finding;
}

static bool adds_a_category(const struct diagnosis *diagnosis, const struct rule *rule)
{
    const char *category = rulebook_categories[rule->category];
    for (size_t i = 0; i < diagnosis->alternative_count; i++) {
        if (diagnosis->alternatives[i].category == category) {
            return false;
        }
    }
    return category != diagnosis->cause.category;
}

static void add_alternatives(struct evaluation *evaluation, const struct matches *matches,
                             struct diagnosis *diagnosis)
{
    enum {
        HIGHEST_ALTERNATIVE_CONFIDENCE = 1
    };
    diagnosis->alternatives =
        arena_alloc(evaluation->arena, ALTERNATIVES_SHOWN * sizeof(struct finding));
    for (size_t i = 0; i < matches->count; i++) {
        struct match match = matches->items[i];
        if (match.rule->level > LEVEL_FALLBACK &&
            diagnosis->alternative_count < ALTERNATIVES_SHOWN &&
            adds_a_category(diagnosis, match.rule)) {
            /* A rule that lost cannot keep the promise of "high". */
            if (match.confidence > HIGHEST_ALTERNATIVE_CONFIDENCE) {
                match.confidence = HIGHEST_ALTERNATIVE_CONFIDENCE;
            }
            diagnosis->alternatives[diagnosis->alternative_count++] =
                make_finding(evaluation, match, DIAGNOSIS_FULL, false);
        }
    }
}

static bool is_chosen(const struct note_choice *choice, struct slice rule)
{
    bool found = choice == NULL;
    for (size_t i = 0; !found && i < choice->count; i++) {
        found = slice_same(choice->rules[i], rule);
    }
    return found;
}

static void add_notes(struct evaluation *evaluation, const struct note_choice *choice,
                      struct diagnosis *diagnosis)
{
    const struct tables *tables = evaluation->tables;
    if (choice != NULL && choice->count == 0) {
        return;
    }
    for (uint32_t i = 0, rank = 0;
         (rank = rulebook_shortlisted(evaluation->rulebook, SHORTLIST_NOTES, i)) != 0; i++) {
        const struct rule *rule = &tables->rules.at[tables->ranking.at[rank].rule];
        if (is_chosen(choice, rulebook_text(evaluation->rulebook, rule->item.name)) &&
            ranking_holds(evaluation, &tables->ranking.at[rank])) {
            const struct match match = ranking_match(evaluation, rule, rank);
            ARENA_APPEND(evaluation->arena, diagnosis->notes, diagnosis->note_count,
                         make_finding(evaluation, match, DIAGNOSIS_FULL, false));
        }
    }
}

static const struct diagnosis *run_rules(const struct rulebook *rulebook, struct crash *crash,
                                         enum diagnosis_depth depth, note_chooser *choose,
                                         void *context)
{
    if (!crash->is_derived) {
        crash->is_derived = true;
        memcpy(crash->known_before_deriving, crash->known, sizeof crash->known);
        if (crash->dump != NULL) {
            waits_analyse(rulebook, crash);
        }
        derive_facts(crash);
        blame_frames(rulebook, crash);
        find_products(rulebook, crash);
        options_explain_refusal(rulebook, crash);
    }
    if (depth == DIAGNOSIS_FULL && choose == NULL) {
        options_review(rulebook, crash);
    }
    struct evaluation evaluation;
    evaluation_start(&evaluation, rulebook, crash);
    const struct matches matches =
        ranking_find(&evaluation, choose != NULL ? DIAGNOSIS_BRIEF : depth);
    struct diagnosis *diagnosis = arena_zeroed(&crash->arena, sizeof *diagnosis);
    diagnosis->rulebook = rulebook;
    if (matches.count > 0) {
        diagnosis->cause = make_finding(&evaluation, matches.items[0], depth, true);
        diagnosis->sureness =
            (unsigned)matches.items[0].confidence * LEVEL_DECISIVE + matches.items[0].rule->level;
    } else {
        /* Only if a user's rules replace the built-in catch-all. */
        diagnosis->cause = (struct finding){.rule = slice_of("none"),
                                            .category = rulebook_categories[0],
                                            .confidence = rulebook_confidences[0],
                                            .title = slice_of("No rule matches this crash")};
    }
    if (diagnosis->cause.root != NULL) {
        waits_feature(crash, diagnosis->cause.root);
        memset(evaluation.sketched, 0, sizeof evaluation.sketched);
    }
    if (choose != NULL) {
        add_notes(&evaluation, choose(context, crash, &diagnosis->cause), diagnosis);
    } else if (depth == DIAGNOSIS_FULL) {
        add_alternatives(&evaluation, &matches, diagnosis);
        add_notes(&evaluation, NULL, diagnosis);
    }
    return diagnosis;
}

const struct diagnosis *diagnose(const struct rulebook *rulebook, struct crash *crash,
                                 enum diagnosis_depth depth)
{
    return run_rules(rulebook, crash, depth, NULL, NULL);
}

struct judgement diagnose_reading(const struct rulebook *rulebook, struct crash *crash)
{
    const struct diagnosis *diagnosis = diagnose(rulebook, crash, DIAGNOSIS_BRIEF);
    return (struct judgement){diagnosis->sureness, slice_hash(0, diagnosis->cause.rule)};
}

const struct diagnosis *diagnose_choosing_notes(const struct rulebook *rulebook,
                                                struct crash *crash, note_chooser *choose,
                                                void *context)
{
    return run_rules(rulebook, crash, DIAGNOSIS_FULL, choose, context);
}
