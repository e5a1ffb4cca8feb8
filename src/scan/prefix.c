#include "scan/prefix.h"

#include "rulebook/rulebook.h"

#define START_BYTES 6
#define LAYERS_KEPT 64
#define USES_BEFORE_KEEPING 256

__attribute__((always_inline)) static inline bool
strip_layer(const struct rulebook *rulebook, uint32_t layer, struct slice *text, uint64_t *channel)
{
    const uint32_t regex = rulebook->tables.prefixes.at[layer].regex;
    struct pattern_groups groups;
    if (!pattern_matches(&rulebook->patterns[regex], *text, &groups) || groups.group[0].size == 0) {
        return false;
    }
    struct slice inner = {0};
    if (rulebook->tables.regexes.at[regex].captures.count > 0) {
        *channel = slice_hash(*channel, rulebook_group(rulebook, regex, &groups, "channel"));
        inner = rulebook_group(rulebook, regex, &groups, "text");
    }
    *text = slice_trim(inner.data != NULL ? inner : slice_from(*text, groups.group[0].size));
    return true;
}

/* A start is worked out when it comes a second time, as many never do. */
static uint64_t excluded_by_start(struct prefix_finder *finder, struct slice text)
{
    uint32_t first = 0;
    uint32_t last = 0;
    if (++finder->uses < USES_BEFORE_KEEPING || text.size < START_BYTES) {
        return 0;
    }
    memcpy(&first, text.data, sizeof first);
    memcpy(&last, text.data + START_BYTES - sizeof last, sizeof last);
    const uint64_t start = (uint64_t)first << 32 | last;
    const size_t slot = (size_t)((start * 0x9e3779b97f4a7c15ULL) >> 48) % PREFIX_STARTS_KEPT;
    uint64_t *excluded = &finder->starts[slot].excluded;
    if (finder->starts[slot].start != start) {
        finder->starts[slot].start = start;
        *excluded = 0;
    } else if (*excluded == 0) {
        const struct rulebook *rulebook = finder->rulebook;
        *excluded = 1;
        for (uint32_t layer = 1; layer < rulebook->tables.prefixes.count && layer < LAYERS_KEPT;
             layer++) {
            struct pattern *pattern =
                &rulebook->patterns[rulebook->tables.prefixes.at[layer].regex];
            *excluded |= (uint64_t)!pattern_may_follow(pattern, slice_to(text, START_BYTES))
                         << layer;
        }
    }
    return *excluded;
}

static uint32_t next_allowed(uint64_t excluded, uint32_t layer)
{
    /* The shift brings in layers past those kept, which are all allowed. */
    return layer < LAYERS_KEPT ? layer + (uint32_t)__builtin_ctzll(~(excluded >> layer)) : layer;
}

static bool strip_next_layer(struct prefix_finder *finder, struct slice *text,
                             enum prefix_caution caution, struct prefix *prefix)
{
    const struct rulebook *rulebook = finder->rulebook;
    const uint64_t excluded = excluded_by_start(finder, *text);
    for (uint32_t layer = next_allowed(excluded, 1); layer < rulebook->tables.prefixes.count;
         layer = next_allowed(excluded, layer + 1)) {
        if ((caution == PREFIX_ANY || rulebook->tables.prefixes.at[layer].ambiguous == 0) &&
            strip_layer(rulebook, layer, text, &prefix->channel)) {
            prefix->layers[prefix->layer_count++] = layer;
            return true;
        }
    }
    return false;
}

struct slice prefix_strip_known(struct prefix_finder *finder, struct slice text,
                                enum prefix_caution caution, struct prefix *prefix)
{
    *prefix = (struct prefix){0};
    while (prefix->layer_count < PREFIX_LAYERS && text.size > 0 &&
           strip_next_layer(finder, &text, caution, prefix)) {
    }
    return text;
}

static struct slice take_run(struct slice *text)
{
    const size_t size = slice_span(*text, char_is_alnum);
    const struct slice run = slice_to(*text, size);
    *text = slice_from(*text, size);
    return run;
}

static bool is_level(struct slice word)
{
    return word.size >= strlen("info") && word.size <= strlen("warning") &&
           slice_is_among(word, "info warn warning error debug severe fatal trace");
}

/* Whether a word can change from line to line of one program's output. */
static bool varies(struct slice word)
{
    return char_is_digit(slice_at(word, 0)) || is_level(word) ||
           (word.size <= strlen("stdout") &&
            slice_is_among(word, "stdout stderr out err am pm mon tue wed thu fri sat sun jan feb "
                                 "mar apr may jun jul aug sep oct nov dec"));
}

/* Whether a number in a prefix tells processes apart, as in java[100], [1,0], pid=7 and web-2;
 * unlike a time, a counter, or a pool's thread. */
static bool is_identity(struct slice prefix, struct slice number)
{
    const size_t at = (size_t)(number.data - prefix.data);
    if (at < 2 || !char_is_digit(number.data[0])) {
        return false;
    }
    const char mark = prefix.data[at - 1];
    const char next = slice_at(prefix, at + number.size);
    size_t start = at - 1;
    while (start > 0 && char_is_alnum(prefix.data[start - 1])) {
        start--;
    }
    const struct slice name = slice_from(slice_to(prefix, at - 1), start);
    if (mark == ',') {
        return next == ']' && start > 0 && prefix.data[start - 1] == '[';
    }
    if (name.size == 0 || varies(name)) {
        return false;
    }
    return (mark == '[' && next == ']') || slice_is_among(name, "pid rank") ||
           ((mark == '-' || mark == '_') &&
            !slice_is_among(name, "thread exec pool worker dispatcher executor"));
}

enum likeness {
    LIKENESS_NONE,
    LIKENESS_SHAPE, /* the same punctuation around other names */
    LIKENESS_SAME,
};

struct comparison {
    /* The longest start of the learnt prefix, up to a mark and a blank, that the line has too. */
    size_t shared;
    struct slice after_shared;
    bool wants_key;
    uint64_t key; /* of the line's words that name something */
};

static enum likeness take_learnt(const struct slice whole, struct slice *text,
                                 struct comparison *result)
{
    enum likeness likeness = LIKENESS_SAME;
    for (struct slice learnt = whole; learnt.size > 0; slice_skip_blanks(&learnt)) {
        slice_skip_blanks(text);
        const struct slice wanted = take_run(&learnt);
        if (wanted.size == 0) {
            if (text->size == 0 || text->data[0] != learnt.data[0]) {
                return LIKENESS_NONE;
            }
            learnt = slice_from(learnt, 1);
            *text = slice_from(*text, 1);
            if (likeness == LIKENESS_SAME && char_is_blank(slice_at(learnt, 0))) {
                result->shared = whole.size - learnt.size;
                result->after_shared = *text;
            }
            continue;
        }
        const struct slice word = take_run(text);
        if (word.size == 0) {
            return LIKENESS_NONE;
        }
        const bool is_same = slice_same(word, wanted);
        if ((!is_same || result->wants_key) &&
            (!varies(word) || !varies(wanted) || is_identity(whole, wanted))) {
            likeness = is_same ? likeness : LIKENESS_SHAPE;
            result->key = slice_hash(result->key + 1, word);
        }
    }
    return likeness;
}

bool prefix_names_level(struct slice learnt)
{
    while (learnt.size > 0 && !is_level(take_run(&learnt))) {
        learnt = slice_from(learnt, 1);
    }
    return learnt.size > 0;
}

bool prefix_is_distinct(struct slice learnt)
{
    size_t marks = 0;
    for (size_t i = 0; i < learnt.size && marks < 2; i++) {
        marks += !char_is_alnum(learnt.data[i]) && !char_is_blank(learnt.data[i]);
    }
    return marks >= 2;
}

bool prefix_differs(const struct prefix *prefix, const struct prefix *other)
{
    return prefix->layer_count > other->layer_count ||
           memcmp(prefix->layers, other->layers, prefix->layer_count * sizeof *prefix->layers) != 0;
}

/* Returns the channel that the line names. */
static uint64_t strip_layers(const struct rulebook *rulebook, const struct prefix *prefix,
                             struct slice *text)
{
    uint64_t channel = 0;
    for (size_t i = 0; i < prefix->layer_count; i++) {
        strip_layer(rulebook, prefix->layers[i], text, &channel);
    }
    return channel;
}

static uint64_t key_of_learnt(struct slice learnt, struct slice text)
{
    struct comparison result = {.wants_key = true};
    return prefix_is_distinct(learnt) && take_learnt(learnt, &text, &result) != LIKENESS_NONE
               ? result.key
               : 0;
}

uint64_t prefix_key(const struct prefix *prefix)
{
    return prefix->channel != 0 ? prefix->channel : key_of_learnt(prefix->learnt, prefix->learnt);
}

uint64_t prefix_key_of_line(const struct rulebook *rulebook, const struct prefix *shape,
                            struct slice text)
{
    const uint64_t channel = strip_layers(rulebook, shape, &text);
    return shape->channel != 0 ? channel : key_of_learnt(shape->learnt, text);
}

bool prefix_has_shape(const struct prefix *prefix, const struct prefix *shape)
{
    return !prefix_differs(prefix, shape) && !prefix_differs(shape, prefix) &&
           (prefix->channel != 0
                ? shape->channel != 0
                : shape->channel == 0 &&
                      key_of_learnt(shape->learnt, prefix->learnt) == prefix_key(prefix));
}

bool prefix_take_alike(const struct rulebook *rulebook, const struct prefix *shape,
                       struct slice *text, struct prefix *found)
{
    *found = *shape;
    found->channel = strip_layers(rulebook, shape, text);
    const struct slice whole = *text;
    if (take_learnt(shape->learnt, text, &(struct comparison){0}) == LIKENESS_NONE) {
        return false;
    }
    found->learnt = slice_to(whole, whole.size - text->size);
    *text = slice_trim(*text);
    return true;
}

bool prefix_strip(const struct rulebook *rulebook, struct prefix *prefix, struct slice *text)
{
    const uint64_t channel = strip_layers(rulebook, prefix, text);
    if (channel != 0 && channel != prefix->channel) {
        return false;
    }
    if (prefix->learnt.size == 0) {
        return true;
    }
    struct slice rest = *text;
    struct comparison result = {0};
    const enum likeness likeness = take_learnt(prefix->learnt, &rest, &result);
    if (likeness == LIKENESS_SAME) {
        prefix->confirmed = true;
        *text = slice_trim(rest);
    } else if (likeness == LIKENESS_NONE &&
               prefix_is_distinct(slice_to(prefix->learnt, result.shared))) {
        /* The opening line had other output between its prefix and the crash. */
        *text = slice_trim(result.after_shared);
    }
    return likeness != LIKENESS_SHAPE || !(prefix->confirmed || prefix_is_distinct(prefix->learnt));
}
