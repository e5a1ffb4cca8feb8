/* Builds the tables that order and index the others. */
#include "rulebook/load/loader.h"

#include "base/memory.h"
#include "base/order.h"
#include "rulebook/catalog.h"

#include <stdlib.h>

struct sortable_rule {
    const struct rule *rule;
    uint32_t index;
};

static int compare_rules(const void *left, const void *right)
{
    const struct sortable_rule *a = left;
    const struct sortable_rule *b = right;
    if (a->rule->level != b->rule->level) {
        return compare_numbers(b->rule->level, a->rule->level);
    }
    if (a->rule->item.builtin != b->rule->item.builtin) {
        return compare_numbers(a->rule->item.builtin, b->rule->item.builtin);
    }
    if (a->rule->tests != b->rule->tests && a->rule->level != LEVEL_NOTE) {
        return compare_numbers(b->rule->tests, a->rule->tests);
    }
    return compare_numbers(a->index, b->index);
}

static void rank_rules(struct loader *loader)
{
    const uint32_t count = LOADER_COUNT(loader, rules) - 1;
    struct sortable_rule *sorted = arena_alloc(&loader->arena, count * sizeof *sorted);
    for (uint32_t i = 0; i < count; i++) {
        sorted[i] = (struct sortable_rule){&LOADER_ROWS(loader, rules)[i + 1], i + 1};
    }
    qsort(sorted, count, sizeof *sorted, compare_rules);
    loader->tables.ranking.bytes.size = sizeof(struct ranked_rule);
    for (uint32_t i = 0; i < count; i++) {
        const struct rule *rule = sorted[i].rule;
        struct ranked_rule ranked = {.rule = sorted[i].index, .level = rule->level};
        /* They move, so that they lie in the order in which they are read, and are read once. */
        const struct span needs = LOADER_ROWS(loader, conditions)[rule->when].needs;
        LOADER_ROWS(loader, conditions)[rule->when].needs = (struct span){0};
        for (uint32_t j = 0; j < needs.count; j++) {
            const struct need need = LOADER_ROWS(loader, needs)[needs.first + j];
            loader_extend(&ranked.needs, LOADER_ADD(loader, needs, need));
        }
        LOADER_ADD(loader, ranking, ranked);
    }
}

static void file_glob(struct loader *loader, enum catalog_kind kind, uint32_t entry,
                      struct span text)
{
    const struct slice glob = loader_text_at(loader, text);
    const struct catalog_glob row = {catalog_key(kind, glob), catalog_letters(glob), kind, entry,
                                     text};
    LOADER_ADD(loader, catalog, row);
}

static void file_globs(struct loader *loader, enum catalog_kind kind, uint32_t entry,
                       struct span words)
{
    for (uint32_t i = 0; i < words.count; i++) {
        file_glob(loader, kind, entry, LOADER_ROWS(loader, words)[words.first + i]);
    }
}

/* One sign is enough to find a bug by; the others are checked then. */
static void file_bug(struct loader *loader, uint32_t index)
{
    const struct known_bug *bug = &LOADER_ROWS(loader, bugs)[index];
    if (bug->sites.count > 0) {
        file_globs(loader, CATALOG_BUG_SITE, index, bug->sites);
    } else if (bug->files.count > 0) {
        file_globs(loader, CATALOG_BUG_FILE, index, bug->files);
    } else if (bug->messages.count > 0) {
        file_globs(loader, CATALOG_BUG_MESSAGE, index, bug->messages);
    } else {
        const struct bug_link *links = LOADER_ROWS(loader, bug_links);
        for (uint32_t i = bug->rules.first; i < bug->rules.first + bug->rules.count; i++) {
            file_glob(loader, CATALOG_BUG_RULE, index,
                      LOADER_ROWS(loader, rules)[links[i].rule].item.name);
        }
    }
}

/* A counting sort. */
static void fill_buckets(struct loader *loader)
{
    const uint32_t count = LOADER_COUNT(loader, catalog);
    struct catalog_glob *rows = LOADER_ROWS(loader, catalog);
    const struct catalog_glob *unsorted =
        arena_duplicate(&loader->arena, rows, count * sizeof *rows);
    struct span *buckets = arena_zeroed(&loader->arena, count * sizeof *buckets);
    for (uint32_t i = 1; i < count; i++) {
        buckets[catalog_bucket(rows[i].key, count)].count++;
    }
    for (uint32_t i = 0, first = 1; i < count; i++) {
        const uint32_t size = buckets[i].count;
        buckets[i] = (struct span){first, 0};
        first += size;
    }
    for (uint32_t i = 1; i < count; i++) {
        struct span *bucket = &buckets[catalog_bucket(unsorted[i].key, count)];
        rows[bucket->first + bucket->count++] = unsorted[i];
    }
    loader->tables.catalog_buckets.bytes.size = 0;
    buffer_add(&loader->tables.catalog_buckets.bytes,
               (struct slice){(const char *)buckets, count * sizeof *buckets});
}

static void index_catalog(struct loader *loader)
{
    loader->tables.catalog.bytes.size = sizeof(struct catalog_glob);
    for (uint32_t i = 1; i < LOADER_COUNT(loader, products); i++) {
        const struct catalog_entry *entry = &LOADER_ROWS(loader, products)[i];
        file_globs(loader, CATALOG_PRODUCT_MODULE, i, entry->modules);
        file_globs(loader, CATALOG_PRODUCT_SYMBOL, i, entry->symbols);
        file_globs(loader, CATALOG_PRODUCT_THREAD, i, entry->threads);
        if (entry->remedies.count > 0) {
            file_glob(loader, CATALOG_PRODUCT_NAME, i, entry->item.name);
        }
    }
    for (uint32_t i = 1; i < LOADER_COUNT(loader, flags); i++) {
        file_glob(loader, CATALOG_FLAG, i, LOADER_ROWS(loader, flags)[i].item.name);
    }
    for (uint32_t i = 1; i < LOADER_COUNT(loader, messengers); i++) {
        const struct catalog_entry *entry = &LOADER_ROWS(loader, messengers)[i];
        if (entry->symbols.count > 0) {
            file_globs(loader, CATALOG_MESSENGER_SYMBOL, i, entry->symbols);
        } else {
            file_globs(loader, CATALOG_MESSENGER_MODULE, i, entry->modules);
        }
    }
    for (uint32_t i = 1; i < LOADER_COUNT(loader, activities); i++) {
        file_globs(loader, CATALOG_ACTIVITY, i, LOADER_ROWS(loader, activities)[i].globs);
    }
    for (uint32_t i = 1; i < LOADER_COUNT(loader, pools); i++) {
        file_globs(loader, CATALOG_POOL, i, LOADER_ROWS(loader, pools)[i].globs);
    }
    for (uint32_t i = 1; i < LOADER_COUNT(loader, bugs); i++) {
        file_bug(loader, i);
    }
    for (uint32_t i = 1; i < LOADER_COUNT(loader, options); i++) {
        file_globs(loader, CATALOG_OPTION, i, LOADER_ROWS(loader, options)[i].names);
    }
    fill_buckets(loader);
}

static bool is_shortlisted(struct loader *loader, enum shortlist list, uint32_t row)
{
    switch (list) {
    case SHORTLIST_NOTES:
        return LOADER_ROWS(loader, ranking)[row].level == LEVEL_NOTE;
    case SHORTLIST_FILLING_DEFINITIONS:
        return LOADER_ROWS(loader, definitions)[row].fills != 0;
    case SHORTLIST_PLACED_ADVICE:
        return LOADER_ROWS(loader, advice)[row].place != ADVICE_USED;
    default:
        return LOADER_ROWS(loader, products)[row].mentions.count > 0;
    }
}

static void make_shortlists(struct loader *loader)
{
    const uint32_t table_sizes[] = {
        [SHORTLIST_NOTES] = LOADER_COUNT(loader, ranking),
        [SHORTLIST_FILLING_DEFINITIONS] = LOADER_COUNT(loader, definitions),
        [SHORTLIST_PLACED_ADVICE] = LOADER_COUNT(loader, advice),
        [SHORTLIST_MENTIONED_PRODUCTS] = LOADER_COUNT(loader, products),
    };
    loader->tables.shortlists.bytes.size = 0;
    loader->tables.shortlisted.bytes.size = sizeof(struct shortlisted);
    for (enum shortlist list = 0; list < COUNT_OF(table_sizes); list++) {
        struct span rows = {0};
        for (struct shortlisted next = {1}; next.row < table_sizes[list]; next.row++) {
            if (is_shortlisted(loader, list, next.row)) {
                loader_extend(&rows, LOADER_ADD(loader, shortlisted, next));
            }
        }
        LOADER_ADD(loader, shortlists, rows);
    }
}

void loader_build_indexes(struct loader *loader)
{
    loader_find_needs(loader);
    rank_rules(loader);
    index_catalog(loader);
    make_shortlists(loader);
}
