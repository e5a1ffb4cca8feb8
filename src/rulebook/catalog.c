#include "rulebook/catalog.h"

#include "base/map.h"

#include "base/memory.h"

/* A glob is filed under the longest of these starts that its literal start fills. Each mask keeps
 * the low bits of a letter, which are the same in either case. */
static const struct {
    size_t size;
    unsigned char mask[CATALOG_KEY_BYTES];
} starts[] = {
    {0, {0}},
    {3, {31, 31, 31}},
    {5, {31, 31, 31, 31, 31}},
    {8, {31, 31, 31, 31, 31, 31, 31, 31}},
    {12, {31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31}},
};

static uint32_t key_of(const struct catalog_search *search, size_t start)
{
    uint64_t mask[2];
    memcpy(mask, starts[start].mask, sizeof mask);
    const uint64_t mixed = (search->head[0] & mask[0]) + ((search->head[1] & mask[1]) << 5);
    return (uint32_t)((mixed + search->kind) * 0x9e3779b97f4a7c15U >> 32) + search->kind;
}

struct catalog_search catalog_search(const struct rulebook *rulebook, enum catalog_kind kind,
                                     struct slice text)
{
    struct catalog_search search = {.rulebook = rulebook, .kind = kind, .text = text};
    if (text.size > 0) {
        memcpy(search.head, text.data,
               text.size < sizeof search.head ? text.size : sizeof search.head);
    } else {
        search.start = COUNT_OF(starts);
    }
    return search;
}

uint32_t catalog_key(enum catalog_kind kind, struct slice glob)
{
    const struct slice literal = slice_before(slice_before(glob, "*"), "?");
    size_t start = COUNT_OF(starts) - 1;
    while (starts[start].size > literal.size) {
        start--;
    }
    const struct catalog_search search = catalog_search(NULL, kind, literal);
    return key_of(&search, start);
}

static uint32_t letter_bit(char c)
{
    return 1U << ((unsigned char)c & 31U);
}

uint32_t catalog_letters(struct slice glob)
{
    uint32_t letters = 0;
    for (size_t i = 0; slice_starts(glob, "*") && slice_ends(glob, "*") && i < glob.size; i++) {
        letters |= glob.data[i] != '*' && glob.data[i] != '?' ? letter_bit(glob.data[i]) : 0;
    }
    return letters;
}

static bool has_letters(struct catalog_search *search, uint32_t letters)
{
    if (letters != 0 && search->letters == 0) {
        uint32_t held = 0;
        for (size_t i = 0; i < search->text.size; i++) {
            held |= letter_bit(search->text.data[i]);
        }
        search->letters = held;
    }
    return (letters & ~search->letters) == 0;
}

const struct catalog_glob *catalog_next(struct catalog_search *search)
{
    const struct tables *tables = &search->rulebook->tables;
    uint32_t passed = search->passed;
    for (size_t start = search->start;
         start < COUNT_OF(starts) && starts[start].size <= search->text.size; start++, passed = 0) {
        const uint32_t key = key_of(search, start);
        const struct span bucket =
            tables->catalog_buckets.at[catalog_bucket(key, tables->catalog_buckets.count)];
        while (passed < bucket.count) {
            const struct catalog_glob *glob = &tables->catalog.at[bucket.first + passed++];
            if (glob->key == key && glob->kind == search->kind &&
                has_letters(search, glob->letters) &&
                slice_glob(search->text, rulebook_text(search->rulebook, glob->glob))) {
                search->start = start;
                search->passed = passed;
                return glob;
            }
        }
    }
    return NULL;
}

struct query {
    enum catalog_kind kind;
    enum catalog_scope scope; /* for a messenger */
    struct slice text;
    struct slice module; /* for a messenger's symbol */
};

static bool is_answer(const struct rulebook *rulebook, const struct query *query,
                      const struct catalog_glob *glob)
{
    if (query->kind != CATALOG_MESSENGER_SYMBOL && query->kind != CATALOG_MESSENGER_MODULE) {
        return true;
    }
    const struct catalog_entry *entry = &rulebook->tables.messengers.at[glob->entry];
    if ((query->scope != CATALOG_ALL && entry->item.builtin == 0) ||
        (query->scope == CATALOG_FINGERPRINT && entry->in_fingerprint == 0)) {
        return false;
    }
    return query->kind != CATALOG_MESSENGER_SYMBOL || entry->modules.count == 0 ||
           rulebook_any_glob(rulebook, entry->modules, query->module);
}

/* Of two as long, the later, so that the user's wins. */
static bool is_better(const struct catalog_glob *a, const struct catalog_glob *b)
{
    return a->glob.count != b->glob.count ? a->glob.count > b->glob.count
                                          : a->glob.first > b->glob.first;
}

static uint32_t search_entries(const struct rulebook *rulebook, struct query query)
{
    const struct catalog_glob *best = NULL;
    struct catalog_search search = catalog_search(rulebook, query.kind, query.text);
    for (const struct catalog_glob *glob = catalog_next(&search); glob != NULL;
         glob = catalog_next(&search)) {
        if ((best == NULL || is_better(glob, best)) && is_answer(rulebook, &query, glob)) {
            best = glob;
        }
    }
    return best != NULL ? best->entry : 0;
}

static uint32_t search_name(const struct rulebook *rulebook, const struct catalog_name *name,
                            enum catalog_kind kind, enum catalog_scope scope)
{
    const struct query by_module = {kind, scope, .text = name->module};
    struct query by_symbol = {kind, scope, name->symbol, name->module};
    if (kind == CATALOG_MESSENGER_MODULE) {
        by_symbol.kind = CATALOG_MESSENGER_SYMBOL;
        const uint32_t entry = search_entries(rulebook, by_symbol);
        return entry != 0 ? entry : search_entries(rulebook, by_module);
    }
    by_symbol.kind = kind == CATALOG_PRODUCT_MODULE ? CATALOG_PRODUCT_SYMBOL : kind;
    const uint32_t entry = search_entries(rulebook, by_module);
    return entry != 0 ? entry : search_entries(rulebook, by_symbol);
}

/* One crash touches a page of the slots, and a corpus as many as it needs. An answer left in its
 * old place is merely forgotten. */
static void count_miss(struct catalog_answers *answers, size_t size)
{
    if (size < COUNT_OF(answers->slots) && atomic_fetch_add(&answers->misses, 1) == size / 2) {
        atomic_fetch_add(&answers->doublings, 1);
    }
}

static size_t slots_in_use(const struct catalog_answers *answers)
{
    enum {
        FIRST_SLOTS = 256
    };
    return (size_t)FIRST_SLOTS << atomic_load_explicit(&answers->doublings, memory_order_relaxed);
}

void catalog_expect(const struct rulebook *rulebook, struct catalog_name name)
{
    __builtin_prefetch(&rulebook->answers->slots[name.key & (slots_in_use(rulebook->answers) - 1)]);
}

/* Crashes keep naming the same libraries and functions. An answer is one word, so that threads need
 * no lock: the top of its question's key, and the entry. The questions on one name share a line of
 * the processor's cache. */
static inline uint32_t find(const struct rulebook *rulebook, const struct catalog_name *name,
                            enum catalog_kind kind, enum catalog_scope scope)
{
    enum {
        ENTRY_MASK = 0xffffff,
        OTHER_PLACE = 7,
    };
    const uint64_t question = (uint64_t)kind + scope;
    const uint64_t key = name->key ^ question ^ (uint64_t)kind << 60 ^ (uint64_t)scope << 58;
    struct catalog_answers *answers = rulebook->answers;
    const size_t size = slots_in_use(answers);
    /* Two places, so that two questions which share one do not keep pushing each other out. */
    _Atomic uint64_t *slot = &answers->slots[key & (size - 1)];
    _Atomic uint64_t *spare = &answers->slots[(key ^ OTHER_PLACE) & (size - 1)];
    const uint64_t top = key & ~(uint64_t)ENTRY_MASK;
    const uint64_t held = atomic_load_explicit(slot, memory_order_relaxed);
    uint64_t entry = held ^ top;
    if (entry > ENTRY_MASK) {
        entry = atomic_load_explicit(spare, memory_order_relaxed) ^ top;
    }
    if (entry > ENTRY_MASK) {
        count_miss(answers, size);
        entry = search_name(rulebook, name, kind, scope);
        if (held != 0) {
            atomic_store_explicit(spare, held, memory_order_relaxed);
        }
        atomic_store_explicit(slot, entry <= ENTRY_MASK ? top | entry : 0, memory_order_relaxed);
    }
    return (uint32_t)entry;
}

struct catalog_name catalog_name(struct slice module, struct slice symbol)
{
    const uint64_t key = module.size > 0 ? map_key(module) : 0;
    return (struct catalog_name){module, symbol,
                                 map_key_pair(key, symbol.size > 0 ? map_key(symbol) : 0)};
}

const struct catalog_entry *catalog_product(const struct rulebook *rulebook,
                                            struct catalog_name name)
{
    const uint32_t entry = find(rulebook, &name, CATALOG_PRODUCT_MODULE, CATALOG_ALL);
    return entry != 0 ? &rulebook->tables.products.at[entry] : NULL;
}

const struct catalog_entry *catalog_messenger(const struct rulebook *rulebook,
                                              struct catalog_name name, enum catalog_scope scope)
{
    const uint32_t entry = find(rulebook, &name, CATALOG_MESSENGER_MODULE, scope);
    return entry != 0 ? &rulebook->tables.messengers.at[entry] : NULL;
}

uint32_t catalog_entry_for(const struct rulebook *rulebook, enum catalog_kind kind,
                           struct slice text)
{
    const struct catalog_name name = catalog_name(SLICE_EMPTY, text);
    return text.size > 0 ? find(rulebook, &name, kind, CATALOG_ALL) : 0;
}

const struct activity_entry *catalog_activity(const struct rulebook *rulebook, struct slice symbol)
{
    const uint32_t entry =
        search_entries(rulebook, (struct query){CATALOG_ACTIVITY, .text = symbol});
    return entry != 0 ? &rulebook->tables.activities.at[entry] : NULL;
}

const struct activity_entry *catalog_pool(const struct rulebook *rulebook, struct slice name)
{
    const uint32_t entry = search_entries(rulebook, (struct query){CATALOG_POOL, .text = name});
    return entry != 0 ? &rulebook->tables.pools.at[entry] : NULL;
}
