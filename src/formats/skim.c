#include "formats/skim.h"

#include "base/lanes.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define STEP 64
/* Few steps hold more lines, and a loop that stops at the last costs more than they do. */
#define USUAL_LINES 3

/* A bit for each in one step. */
typedef uint64_t newline_finder(const char *text);
/* Anything if there is none. */
typedef uint64_t bit_finder(uint64_t bits);

static inline uint64_t lowest_bit(uint64_t bits)
{
    return (uint64_t)__builtin_ctzll(bits | UINT64_C(1) << (STEP - 1));
}

static inline uint64_t newlines_at(const char *text)
{
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < STEP; i += LANE_COUNT) {
        bits |= (uint64_t)lanes_bits(lanes_holding(text + i, '\n')) << i;
    }
    return bits;
}

/* The text is padded to whole steps. Returns the last start, which is past the last newline. */
__attribute__((always_inline)) static inline const uint16_t *
find_starts_by(newline_finder *find, bit_finder *lowest, struct slice text, uint16_t *last)
{
    *last = 0;
    for (size_t at = 0; at < text.size; at += STEP) {
        uint64_t newlines = find(text.data + at);
        uint16_t *start = last + 1;
        last += __builtin_popcountll(newlines);
        do {
#pragma GCC unroll 4
            for (unsigned i = 0; i < USUAL_LINES; i++, newlines &= newlines - 1) {
                *start++ = (uint16_t)(at + 1 + lowest(newlines));
            }
        } while (newlines != 0);
    }
    return last;
}

#ifdef __x86_64__
#define WIDE __attribute__((target("avx2,bmi,popcnt")))

WIDE static inline uint64_t wide_newlines_at(const char *text)
{
    const __m256i newline = _mm256_set1_epi8('\n');
    const __m256i low = _mm256_loadu_si256((const void *)text);
    const __m256i high = _mm256_loadu_si256((const void *)(text + STEP / 2));
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(low, newline)) |
           (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(high, newline)) << STEP / 2;
}

WIDE static inline uint64_t wide_lowest_bit(uint64_t bits)
{
    return _tzcnt_u64(bits);
}

WIDE static const uint16_t *find_starts_widely(struct slice text, uint16_t *starts)
{
    return find_starts_by(wide_newlines_at, wide_lowest_bit, text, starts);
}
#endif

static const uint16_t *find_starts(struct slice text, uint16_t *starts)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        return find_starts_widely(text, starts);
    }
#endif
    return find_starts_by(newlines_at, lowest_bit, text, starts);
}

bool skim_copy_block(struct skim *skim, struct arena *arena)
{
    if (skim->rest.size == 0) {
        return false;
    }
    if (skim->block != NULL) {
        arena_undo(arena, skim->block, *skim->last);
    }
    const struct slice text = slice_to(skim->rest, SKIM_BLOCK_BYTES);
    skim->block = arena_alloc(arena, text.size + STEP);
    memmove(skim->block, text.data, text.size); /* gcc would inline memcpy, and slowly */
    memset(skim->block + text.size, 0, STEP);
    skim->next = skim->starts;
    skim->last = find_starts((struct slice){skim->block, text.size}, skim->starts);
    const size_t kept = arena_aligned(*skim->last);
    arena_undo(arena, skim->block + kept, text.size + STEP - kept);
    return skim->next != skim->last;
}

void skim_catch_up(struct skim *skim, struct slice rest, uint64_t number)
{
    while (skim->next != skim->last && skim->rest.data < rest.data) {
        skim_pass(skim, skim->next + 1);
    }
    skim->rest = rest;
    skim->number = number;
}
