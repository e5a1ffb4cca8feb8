#include "base/pattern.h"

#include "base/limits.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* Machine code pays after roughly this many bytes, counting each call as some more. */
#define WORK_BEFORE_MACHINE_CODE (16 * KIB)
#define WORK_PER_CALL 64
#define LONGEST_PRETRIED KIB
#define CASE_BIT 0x20
#define BACKTRACKING_HEAP_KIB 16384

struct scratch {
    pcre2_match_data *data;
    pcre2_match_context *context;
};

/* A call of machine code costs more than most anchored patterns take to fail, so what PCRE2 knows
 * of their matches is tried before it. */
struct machine_code {
    pcre2_code *code;
    uint8_t first[32]; /* a bit for each byte that a match may start with */
    char needed;       /* a byte that every match holds, in some letter case; 0 if none is known */
};

static pthread_key_t scratch_key;
static pthread_once_t scratch_once = PTHREAD_ONCE_INIT;

static void scratch_free(void *block)
{
    struct scratch *scratch = block;
    pcre2_match_data_free(scratch->data);
    pcre2_match_context_free(scratch->context);
    free(scratch);
}

static void scratch_make_key(void)
{
    if (pthread_key_create(&scratch_key, scratch_free) != 0) {
        memory_exhausted();
    }
}

static const struct scratch *thread_scratch(void)
{
    static _Thread_local struct scratch *scratch;
    if (scratch == NULL) {
        scratch = memory_alloc(sizeof *scratch);
        scratch->data = memory_require(pcre2_match_data_create(PATTERN_GROUPS, NULL));
        scratch->context = memory_require(pcre2_match_context_create(NULL));
        pcre2_set_match_limit(scratch->context, LIMIT_REGEX_STEPS);
        pcre2_set_heap_limit(scratch->context, BACKTRACKING_HEAP_KIB);
        pthread_once(&scratch_once, scratch_make_key);
        if (pthread_setspecific(scratch_key, scratch) != 0) {
            memory_exhausted();
        }
    }
    return scratch;
}

static pcre2_code *compile(const char *source, struct buffer *error)
{
    int code = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *compiled = pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED,
                                         PCRE2_DUPNAMES | PCRE2_NEVER_UTF, &code, &offset, NULL);
    if (compiled == NULL && error != NULL && code != PCRE2_ERROR_HEAP_FAILED) {
        PCRE2_UCHAR reason[256];
        pcre2_get_error_message(code, reason, sizeof reason);
        buffer_format(error, "%s at offset %zu", (const char *)reason, (size_t)offset);
        return NULL;
    }
    /* Sources are checked when loaded, so here only memory can be lacking. */
    return memory_require(compiled);
}

static void free_interpreted(void *code)
{
    pcre2_code_free(code);
}

static void free_machine_code(void *block)
{
    struct machine_code *machine = block;
    pcre2_code_free(machine != NULL ? machine->code : NULL);
    free(machine);
}

/* Two threads may compile at once; the slower one uses the other's code. */
static void *publish(_Atomic(void *) *slot, void *code, void (*drop)(void *))
{
    void *earlier = NULL;
    if (atomic_compare_exchange_strong(slot, &earlier, code)) {
        return code;
    }
    drop(code);
    return earlier;
}

static pcre2_code *interpreted_code(struct pattern *pattern)
{
    pcre2_code *code = atomic_load(&pattern->interpreted);
    return code != NULL
               ? code
               : publish(&pattern->interpreted, compile(pattern->source, NULL), free_interpreted);
}

static uint32_t info_of(const pcre2_code *code, uint32_t what)
{
    uint32_t value = 0;
    pcre2_pattern_info(code, what, &value);
    return value;
}

/* Null until the pattern has done enough work. */
static const struct machine_code *earn_machine_code(struct pattern *pattern, size_t bytes)
{
    const size_t work = bytes + WORK_PER_CALL;
    if (atomic_fetch_add(&pattern->work, work) + work < WORK_BEFORE_MACHINE_CODE) {
        return NULL;
    }
    /* A copy, as others may be matching with the first. */
    pcre2_code *code = memory_require(pcre2_code_copy(interpreted_code(pattern)));
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    struct machine_code *machine = memory_zeroed(1, sizeof *machine);
    machine->code = code;
    memset(machine->first, 0xff, sizeof machine->first);
    if ((info_of(code, PCRE2_INFO_ALLOPTIONS) & PCRE2_ANCHORED) != 0) {
        const uint8_t *first = NULL;
        pcre2_pattern_info(code, PCRE2_INFO_FIRSTBITMAP, &first);
        if (first != NULL) {
            memcpy(machine->first, first, sizeof machine->first);
        } else if (info_of(code, PCRE2_INFO_FIRSTCODETYPE) == 1) {
            const uint32_t byte = info_of(code, PCRE2_INFO_FIRSTCODEUNIT);
            memset(machine->first, 0, sizeof machine->first);
            machine->first[byte / 8] = machine->first[(byte ^ CASE_BIT) / 8] =
                (uint8_t)(1U << byte % 8);
        }
        machine->needed = (char)info_of(code, PCRE2_INFO_LASTCODEUNIT);
    }
    return publish(&pattern->machine_code, machine, free_machine_code);
}

static inline bool may_match(const struct machine_code *machine, struct slice text)
{
    const uint8_t first = (uint8_t)slice_at(text, 0);
    return (machine->first[first / 8] >> first % 8 & 1) != 0 &&
           (machine->needed == 0 || text.size > LONGEST_PRETRIED ||
            slice_find_char(text, machine->needed) != SLICE_NOT_FOUND ||
            (char_is_letter(machine->needed) &&
             slice_find_char(text, (char)(machine->needed ^ CASE_BIT)) != SLICE_NOT_FOUND));
}

static enum pattern_result run(struct pattern *pattern, const struct machine_code *machine,
                               struct slice text, size_t from, uint32_t options,
                               struct pattern_groups *groups)
{
    const struct scratch *scratch = thread_scratch();
    machine = machine != NULL ? machine : earn_machine_code(pattern, text.size - from);
    const pcre2_code *code = machine != NULL ? machine->code : interpreted_code(pattern);
    const char *subject = text.size > 0 ? text.data : "";
    /* The direct call skips checks that cost more than a short match. It refuses if the JIT is not
     * to be had. */
    int count = machine != NULL && from <= text.size
                    ? pcre2_jit_match(code, (PCRE2_SPTR)subject, text.size, from, options,
                                      scratch->data, scratch->context)
                    : PCRE2_ERROR_JIT_BADOPTION;
    if (count == PCRE2_ERROR_JIT_STACKLIMIT || count == PCRE2_ERROR_JIT_BADOPTION) {
        count = pcre2_match(code, (PCRE2_SPTR)subject, text.size, from, options | PCRE2_NO_JIT,
                            scratch->data, scratch->context);
    }
    if (count == PCRE2_ERROR_NOMEMORY) {
        memory_exhausted();
    }
    if (count < 0) {
        return count == PCRE2_ERROR_NOMATCH ? PATTERN_NO_MATCH : PATTERN_GAVE_UP;
    }
    if (groups != NULL) {
        static const struct pattern_groups none; /* copied sooner than zeros are stored */
        *groups = none;
        const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(scratch->data);
        /* Zero means that more groups matched than there is room for. */
        const size_t filled = count > 0 ? (size_t)count : PATTERN_GROUPS;
        for (size_t i = 0; i < filled; i++) {
            const size_t start = offsets[2 * i];
            const size_t end = offsets[2 * i + 1];
            if (start != PCRE2_UNSET && start <= end) {
                groups->group[i] = (struct slice){subject + start, end - start};
            }
        }
    }
    return PATTERN_MATCH;
}

__attribute__((always_inline)) static inline enum pattern_result
search(struct pattern *pattern, struct slice text, size_t from, uint32_t options,
       struct pattern_groups *groups)
{
    const struct machine_code *machine = atomic_load(&pattern->machine_code);
    return machine == NULL || may_match(machine, slice_from(text, from))
               ? run(pattern, machine, text, from, options, groups)
               : PATTERN_NO_MATCH;
}

enum pattern_result pattern_search(struct pattern *pattern, struct slice text, size_t from,
                                   struct pattern_groups *groups)
{
    return search(pattern, text, from, 0, groups);
}

bool pattern_may_follow(struct pattern *pattern, struct slice start)
{
    const struct scratch *scratch = thread_scratch();
    return pcre2_match(interpreted_code(pattern), (PCRE2_SPTR)start.data, start.size, 0,
                       PCRE2_PARTIAL_HARD, scratch->data, scratch->context) != PCRE2_ERROR_NOMATCH;
}

enum pattern_result pattern_search_windows(struct pattern *pattern, struct slice text,
                                           size_t window, struct pattern_groups *groups)
{
    size_t from = 0;
    for (; text.size - from > window; from += window / 2) {
        const enum pattern_result result =
            search(pattern, slice_to(text, from + window), from, PCRE2_NOTEOL, groups);
        if (result != PATTERN_NO_MATCH) {
            return result;
        }
    }
    return search(pattern, text, from, 0, groups);
}

bool pattern_check(struct pattern *pattern, struct buffer *error)
{
    pcre2_code *code = compile(pattern->source, error);
    return code != NULL && publish(&pattern->interpreted, code, free_interpreted) != NULL;
}

const char *pattern_named_group(struct pattern *pattern, size_t index, uint32_t *number)
{
    const pcre2_code *code = interpreted_code(pattern);
    PCRE2_SPTR table = NULL;
    pcre2_pattern_info(code, PCRE2_INFO_NAMETABLE, &table);
    if (index >= info_of(code, PCRE2_INFO_NAMECOUNT)) {
        return NULL;
    }
    const PCRE2_SPTR entry = table + index * info_of(code, PCRE2_INFO_NAMEENTRYSIZE);
    *number = (uint32_t)entry[0] << 8 | entry[1];
    return (const char *)entry + 2;
}

void pattern_release(struct pattern *pattern)
{
    pcre2_code_free(atomic_exchange(&pattern->interpreted, NULL));
    free_machine_code(atomic_exchange(&pattern->machine_code, NULL));
}
