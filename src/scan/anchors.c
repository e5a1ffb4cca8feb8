/* Each literal is filed under two five-byte runs, one at an even offset and one at an odd one, so
 * sampling every second position of the text is sure to meet one. A sample costs a multiplication
 * and a table look-up. Which runs are common differs from log to log, so one that raises false
 * alarms moves on through its literal. */
#include "scan/anchors.h"

#include "base/limits.h"
#include "base/memory.h"

#include <stdlib.h>

#define GRAM_BYTES 5
#define STRIDE 2
#define LARGEST_OFFSET 32
#define FILTER_BITS 18
/* Less text is searched sooner with the sieve alone than the filter's pages are cleared. */
#define BYTES_BEFORE_FILTER (32 * KIB)
/* So is one line, since the filter does not stay in the processor's cache while crashes are read.
 */
#define SHORTEST_FILTERED 512
#define SIEVE_BITS (1U << 16)
#define CHAINS 4096
#define BLOCK_BYTES 16
#define FALSE_ALARMS_BEFORE_MOVING 32
#define BYTES_BETWEEN_MOVES (2 * KIB)

_Static_assert(GRAM_BYTES + STRIDE - 1 <= SHORTEST_ANCHOR, "an anchor must hold every gram");

/* Its number is STRIDE times its anchor's, plus its place there. The number 0 stands for none. */
struct gram {
    uint32_t hash;
    uint32_t next;
    uint16_t offset;
    uint16_t false_alarms;
};

struct anchor {
    const char *literal;
    uint32_t size;
    uint32_t owner;
    struct gram grams[STRIDE];
};

struct anchors {
    struct anchor *all;
    uint32_t count;
    uint32_t noisy; /* the gram to move next */
    size_t searched;
    uint8_t *filter; /* by hash, 1 if any gram has it; null at first */
    uint32_t chains[CHAINS];
    uint64_t sieve[SIEVE_BITS / 64]; /* the same as bits, by the hash's low bits */
};

static struct gram *gram_at(const struct anchors *anchors, uint32_t number)
{
    return &anchors->all[number / STRIDE].grams[number % STRIDE];
}

static struct slice literal_of(const struct anchors *anchors, uint32_t gram)
{
    const struct anchor *anchor = &anchors->all[gram / STRIDE];
    return (struct slice){anchor->literal, anchor->size};
}

/* The multiplier's low zeros push the bytes past the gram out of the product. */
static inline uint32_t hash_of(uint64_t word)
{
    return (uint32_t)((word * (0x9e3779b97fULL << (64 - 8 * GRAM_BYTES))) >> (64 - FILTER_BITS));
}

/* Reads eight bytes. */
static inline uint32_t hash_word(const char *at)
{
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return hash_of(word);
}

static inline uint32_t hash_at(struct slice text, size_t at)
{
    if (at + sizeof(uint64_t) <= text.size) {
        return hash_word(text.data + at);
    }
    uint64_t word = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < GRAM_BYTES; i++) {
        word |= (uint64_t)(unsigned char)text.data[at + i] << 8 * i;
    }
    return hash_of(word);
}

static void mark(struct anchors *anchors, uint32_t hash, bool is_used)
{
    uint64_t *word = &anchors->sieve[hash % SIEVE_BITS / 64];
    *word = (*word & ~((uint64_t)1 << hash % 64)) | (uint64_t)is_used << hash % 64;
    if (anchors->filter != NULL) {
        anchors->filter[hash] = is_used;
    }
}

/* Hashes that share a mark share a chain. */
static void mark_chain(struct anchors *anchors, uint32_t chain)
{
    for (uint32_t gram = anchors->chains[chain]; gram != 0; gram = gram_at(anchors, gram)->next) {
        mark(anchors, gram_at(anchors, gram)->hash, true);
    }
}

static void file_gram(struct anchors *anchors, uint32_t gram, size_t offset)
{
    const struct slice literal = literal_of(anchors, gram);
    offset =
        offset + GRAM_BYTES <= literal.size && offset <= LARGEST_OFFSET ? offset : offset % STRIDE;
    const uint32_t hash = hash_at(literal, offset);
    *gram_at(anchors, gram) =
        (struct gram){hash, anchors->chains[hash % CHAINS], (uint16_t)offset, 0};
    anchors->chains[hash % CHAINS] = gram;
    mark(anchors, hash, true);
}

/* Returns whether a gram moved, perhaps to a run that the search has just passed. */
static bool tune(struct anchors *anchors)
{
    if (anchors->filter == NULL && anchors->searched > BYTES_BEFORE_FILTER) {
        anchors->filter = memory_zeroed(1U << FILTER_BITS, 1);
        for (uint32_t chain = 0; chain < CHAINS; chain++) {
            mark_chain(anchors, chain);
        }
    }
    if (anchors->noisy == 0) {
        return false;
    }
    const struct gram *gram = gram_at(anchors, anchors->noisy);
    uint32_t *link = &anchors->chains[gram->hash % CHAINS];
    while (*link != anchors->noisy) {
        link = &gram_at(anchors, *link)->next;
    }
    *link = gram->next;
    mark(anchors, gram->hash, false);
    mark_chain(anchors, gram->hash % CHAINS);
    file_gram(anchors, anchors->noisy, (size_t)gram->offset + STRIDE);
    anchors->noisy = 0;
    return true;
}

struct anchors *anchors_new(void)
{
    struct anchors *anchors = memory_zeroed(1, sizeof *anchors);
    anchors->count = 1;
    return anchors;
}

void anchors_free(struct anchors *anchors)
{
    free(anchors->all);
    free(anchors->filter);
    free(anchors);
}

void anchors_add(struct anchors *anchors, struct slice literal, uint32_t owner)
{
    if (literal.size < SHORTEST_ANCHOR) {
        abort();
    }
    const uint32_t number = anchors->count++;
    if ((number & (number - 1)) == 0) {
        anchors->all = memory_resize(anchors->all, (size_t)2 * number, sizeof *anchors->all);
    }
    anchors->all[number] =
        (struct anchor){.literal = literal.data, .size = (uint32_t)literal.size, .owner = owner};
    for (uint32_t i = 0; i < STRIDE; i++) {
        file_gram(anchors, number * STRIDE + i, (literal.size - GRAM_BYTES) / 2 + i);
    }
}

/* The first gram of a chain whose literal is there. */
static inline uint32_t first_present(struct anchors *anchors, uint32_t number, uint32_t hash,
                                     struct slice text, size_t at)
{
    for (; number != 0; number = gram_at(anchors, number)->next) {
        struct gram *gram = gram_at(anchors, number);
        if (gram->hash != hash || gram->offset > at) {
            continue;
        }
        const struct slice literal = literal_of(anchors, number);
        const struct slice there = slice_from(text, at - gram->offset);
        if (there.data[0] == literal.data[0] && slice_begins(there, literal)) {
            return number;
        }
        if (++gram->false_alarms >= FALSE_ALARMS_BEFORE_MOVING) {
            anchors->noisy = number;
        }
    }
    return 0;
}

static size_t skip_blocks(const uint8_t *filter, const char *text, size_t at, size_t end)
{
    for (; at < end; at += BLOCK_BYTES) {
        uint8_t seen = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < BLOCK_BYTES; i += STRIDE) {
            seen |= filter[hash_word(text + at + i)];
        }
        if (seen != 0) {
            break;
        }
    }
    return at;
}

/* A bit for each sample of the block that is in the filter. */
static unsigned samples_seen(const uint8_t *filter, const char *block)
{
    unsigned bits = 0;
#pragma GCC unroll 8
    for (unsigned i = 0; i < BLOCK_BYTES; i += STRIDE) {
        bits |= (unsigned)filter[hash_word(block + i)] << i;
    }
    return bits;
}

static bool is_in_sieve(const struct anchors *anchors, uint32_t hash)
{
    return (anchors->sieve[hash % SIEVE_BITS / 64] >> hash % 64 & 1) != 0;
}

/* The next sample before `end` that is in the sieve, or else the first one from there on. */
static size_t sift(const struct anchors *anchors, struct slice text, size_t at, size_t end)
{
    const size_t words_end =
        end > sizeof(uint64_t) - GRAM_BYTES ? end - (sizeof(uint64_t) - GRAM_BYTES) : 0;
    for (; at < words_end; at += STRIDE) {
        if (is_in_sieve(anchors, hash_word(text.data + at))) {
            return at;
        }
    }
    while (at < end && !is_in_sieve(anchors, hash_at(text, at))) {
        at += STRIDE;
    }
    return at;
}

/* Moves `at` to the next sample that lies in a literal, and returns that literal's gram. It gives
 * up at about `end`. */
static uint32_t next_hit(struct anchors *anchors, struct slice text, size_t *at, size_t end)
{
    const uint8_t *filter = anchors->filter;
    const size_t reach = BLOCK_BYTES - STRIDE + sizeof(uint64_t) - 1;
    size_t blocks_end = filter != NULL && text.size >= SHORTEST_FILTERED ? text.size - reach : 0;
    blocks_end = blocks_end < end ? blocks_end : end;
    size_t block = *at;
    for (; (block = skip_blocks(filter, text.data, block, blocks_end)) < blocks_end;
         block += BLOCK_BYTES) {
        for (unsigned bits = samples_seen(filter, text.data + block); bits != 0; bits &= bits - 1) {
            *at = block + (size_t)__builtin_ctz(bits);
            const uint32_t hash = hash_word(text.data + *at);
            const uint32_t gram =
                first_present(anchors, anchors->chains[hash % CHAINS], hash, text, *at);
            if (gram != 0) {
                return gram;
            }
        }
    }
    uint32_t gram = 0;
    end = text.size >= GRAM_BYTES ? slice_to(text, end + GRAM_BYTES - 1).size - GRAM_BYTES + 1 : 0;
    for (; (block = sift(anchors, text, block, end)) < end; block += STRIDE) {
        const uint32_t hash = hash_at(text, block);
        gram = first_present(anchors, anchors->chains[hash % CHAINS], hash, text, block);
        if (gram != 0) {
            break;
        }
    }
    *at = block;
    return gram;
}

/* The same up to `end`. A literal may be met twice. */
static uint32_t search(struct anchors *anchors, struct slice text, size_t *at, size_t end)
{
    for (;;) {
        const size_t from = *at;
        const size_t pause = from + BYTES_BETWEEN_MOVES;
        const uint32_t gram = next_hit(anchors, text, at, pause < end ? pause : end);
        anchors->searched += *at - from;
        if (*at + GRAM_BYTES > end) {
            return 0;
        }
        if (gram != 0) {
            return gram;
        }
        *at -= tune(anchors) ? LARGEST_OFFSET : 0;
    }
}

static uint32_t first_hit(struct anchors *anchors, struct slice text, size_t *at)
{
    tune(anchors);
    return search(anchors, text, at, text.size);
}

size_t anchors_find(struct anchors *anchors, struct slice text)
{
    size_t at = 0;
    return first_hit(anchors, text, &at) != 0 ? at : SLICE_NOT_FOUND;
}

struct hit {
    uint32_t gram;
    size_t at;
};

/* From a hit up to `end`. */
static size_t list_owners(struct anchors *anchors, struct slice text, struct hit hit, size_t end,
                          uint32_t *owners, size_t room)
{
    size_t count = 0;
    while (hit.gram != 0) {
        const uint32_t owner = anchors->all[hit.gram / STRIDE].owner;
        size_t place = 0;
        while (place < count && owners[place] < owner) {
            place++;
        }
        if (place < room && (place == count || owners[place] != owner)) {
            count += count < room;
            for (size_t i = count - 1; i > place; i--) {
                owners[i] = owners[i - 1];
            }
            owners[place] = owner;
        }
        const struct gram *found = gram_at(anchors, hit.gram);
        hit.gram = first_present(anchors, found->next, found->hash, text, hit.at);
        if (hit.gram == 0) {
            hit.at += STRIDE;
            hit.gram = search(anchors, text, &hit.at, end);
        }
    }
    return count;
}

size_t anchors_owners(struct anchors *anchors, struct slice text, uint32_t *owners, size_t room)
{
    struct hit hit = {0};
    hit.gram = first_hit(anchors, text, &hit.at);
    return list_owners(anchors, text, hit, text.size, owners, room);
}

bool anchors_find_line(struct anchors *anchors, struct slice lines, struct anchored_line *line)
{
    struct hit hit = {0};
    hit.gram = first_hit(anchors, lines, &hit.at);
    if (hit.gram == 0) {
        return false;
    }
    const size_t end = hit.at + slice_before(slice_from(lines, hit.at), "\n").size;
    line->text =
        slice_from(slice_to(lines, end), slice_find_last(slice_to(lines, hit.at), '\n') + 1);
    line->count = list_owners(anchors, lines, hit, end, line->owners, LINE_OWNERS);
    return true;
}
