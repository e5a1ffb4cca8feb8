/* Finds the product, messenger or bug that a name belongs to, through one index of globs. */
#ifndef JCORONER_RULEBOOK_CATALOG_H
#define JCORONER_RULEBOOK_CATALOG_H

#include "rulebook/rulebook.h"

#define CATALOG_KEY_BYTES 16

/* The key under which a glob is filed. */
uint32_t catalog_key(enum catalog_kind kind, struct slice glob);

/* For a glob that is open at both ends, and so slow to refute, a bit for each of its letters. */
uint32_t catalog_letters(struct slice glob);

static inline uint32_t catalog_bucket(uint32_t key, uint32_t bucket_count)
{
    return (uint32_t)((uint64_t)key * bucket_count >> 32);
}

struct catalog_search {
    const struct rulebook *rulebook;
    enum catalog_kind kind;
    struct slice text;
    uint64_t head[CATALOG_KEY_BYTES / sizeof(uint64_t)];
    size_t start;     /* which of the text's starts is being tried */
    uint32_t letters; /* of the text; 0 until they are needed */
    uint32_t passed;  /* globs in its bucket */
};

struct catalog_search catalog_search(const struct rulebook *rulebook, enum catalog_kind kind,
                                     struct slice text);
/* The next glob that matches the text, or null. */
const struct catalog_glob *catalog_next(struct catalog_search *search);

/* The entry of the longest glob that matches, or 0; quicker than a search for a name that recurs.
 */
uint32_t catalog_entry_for(const struct rulebook *rulebook, enum catalog_kind kind,
                           struct slice text);

enum catalog_scope {
    CATALOG_ALL,
    CATALOG_BUILTIN,
    CATALOG_FINGERPRINT, /* the messengers that fingerprints pass over */
};

/* What a frame or a library is looked up by. Either part may be empty. */
struct catalog_name {
    struct slice module;
    struct slice symbol;
    uint64_t key;
};

struct catalog_name catalog_name(struct slice module, struct slice symbol);
/* Fetches what is remembered of it into the processor's cache, for a question soon after. */
void catalog_expect(const struct rulebook *rulebook, struct catalog_name name);
/* Null if there is none. The longest glob wins; for a product, the module before the symbol. */
const struct catalog_entry *catalog_product(const struct rulebook *rulebook,
                                            struct catalog_name name);
const struct catalog_entry *catalog_messenger(const struct rulebook *rulebook,
                                              struct catalog_name name, enum catalog_scope scope);
/* For a frame's symbol, and for a thread's name. */
const struct activity_entry *catalog_activity(const struct rulebook *rulebook, struct slice symbol);
const struct activity_entry *catalog_pool(const struct rulebook *rulebook, struct slice name);

#endif
