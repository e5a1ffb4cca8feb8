#include "scan/openers.h"

#include "base/lanes.h"
#include "base/limits.h"
#include "base/memory.h"
#include "formats/formats.h"
#include "formats/messages.h"

#include <stdlib.h>

#define OWNERS_PER_FORMAT 0x1000000
#define FIRST_MESSAGE 0x80000000
#define LONGEST_UNLISTED 160
#define SHORTEST_SENTENCE 40

/* An anchor's owner is FIRST_MESSAGE plus a message's index, or else in its format's range, where
 * each anchor from the rulebook has its own. */
static void add_words(struct openers *openers, struct span words, uint32_t owner, uint32_t step)
{
    for (uint32_t i = 0; i < words.count; i++) {
        anchors_add(openers->anchors, rulebook_word(openers->rulebook, words, i), owner + i * step);
    }
}

void openers_init(struct openers *openers, const struct rulebook *rulebook)
{
    *openers = (struct openers){.rulebook = rulebook,
                                .anchors = anchors_new(),
                                .prefixes = memory_zeroed(1, sizeof *openers->prefixes)};
    openers->prefixes->rulebook = rulebook;
    for (uint32_t i = 0; formats[i] != NULL; i++) {
        if (formats[i]->anchors_in_rules != NULL) {
            add_words(openers, formats[i]->anchors_in_rules(rulebook), i * OWNERS_PER_FORMAT, 1);
            continue;
        }
        for (const char *const *anchor = formats[i]->anchors; *anchor != NULL; anchor++) {
            anchors_add(openers->anchors, slice_of(*anchor), i * OWNERS_PER_FORMAT);
        }
    }
    for (uint32_t i = 1; i < rulebook->tables.messages.count; i++) {
        add_words(openers, rulebook->tables.messages.at[i].anchors, FIRST_MESSAGE + i, 0);
    }
}

void openers_release(struct openers *openers)
{
    anchors_free(openers->anchors);
    free(openers->prefixes);
    buffer_release(&openers->unlisted_text);
}

static const struct prefix no_prefix;

/* The line without its known prefixes, worked out when first needed. */
struct stripped {
    bool is_known;
    struct slice text;
    struct prefix prefix;
};

static void strip(const struct openers *openers, struct slice text, struct stripped *stripped)
{
    if (!stripped->is_known) {
        stripped->text = prefix_strip_known(openers->prefixes, text, PREFIX_ANY, &stripped->prefix);
        stripped->is_known = true;
    }
}

/* Member by member, since a compiler clears a struct of this size with a slow instruction. */
static void start_opening(struct opening *opening, const struct format *format,
                          const struct prefix *prefix, struct slice text)
{
    opening->format = format;
    opening->message = NULL;
    opening->prefix = *prefix;
    opening->text = text;
    opening->lead = SLICE_EMPTY;
}

static bool try_format(const struct openers *openers, const struct format *format,
                       struct anchors_held anchors, struct slice text, struct stripped *stripped,
                       struct opening *opening)
{
    start_opening(opening, format, &no_prefix, SLICE_EMPTY);
    size_t start = format_opens(format, openers->rulebook, text, anchors);
    if (start != 0) {
        strip(openers, text, stripped);
        const size_t inner = stripped->prefix.layer_count > 0
                                 ? format_opens(format, openers->rulebook, stripped->text, anchors)
                                 : SLICE_NOT_FOUND;
        if (inner != SLICE_NOT_FOUND) {
            opening->prefix = stripped->prefix;
            text = stripped->text;
            start = inner;
        }
    }
    opening->lead = slice_to(text, start);
    opening->prefix.learnt = slice_trim(opening->lead);
    opening->text = slice_trim(slice_from(text, start));
    return start != SLICE_NOT_FOUND;
}

/* A collector stamps every line with the time; a program's own logger adds a level. */
static bool is_collectors(struct slice prefix)
{
    bool has_clock = false;
    for (size_t i = 0; i < prefix.size && !has_clock; i++) {
        has_clock = slice_has_shape(slice_from(prefix, i), "99:99:99");
    }
    /* In "job 12 state: Aborted", the last word is the program's. */
    return has_clock && !prefix_names_level(prefix) &&
           !(slice_ends(prefix, ":") && char_is_letter(slice_at(prefix, prefix.size - 2)));
}

/* A message that must start its line may do so behind an unlisted prefix. A short one could as well
 * be a program's own words there, and an error could be one that it caught. */
static bool try_behind_unlisted(const struct openers *openers, struct opening *opening)
{
    const struct slice text = opening->text;
    if (text.size < SHORTEST_ANCHOR ||
        (opening->message->role != MESSAGE_EXIT && opening->message->role != MESSAGE_PRELUDE)) {
        return false;
    }
    const struct slice head =
        slice_to(slice_to(text, text.size - SHORTEST_ANCHOR), LONGEST_UNLISTED);
    for (size_t at = 0; (at = lanes_find_any(head, at, slice_of("-:]|>}~)"))) + 1 < head.size;) {
        const struct slice prefix = slice_to(text, ++at);
        if (text.data[at] != ' ' || !prefix_is_distinct(prefix)) {
            continue;
        }
        if (lanes_find_any(prefix, 1, slice_of("\"'`")) < prefix.size ||
            slice_find_char(prefix, '\0') != SLICE_NOT_FOUND) {
            return false;
        }
        struct slice match;
        if (console_find(openers->rulebook, opening->message, slice_from(text, at + 1), &match) ==
                PATTERN_MATCH &&
            (match.size >= SHORTEST_SENTENCE || is_collectors(prefix))) {
            opening->lead = opening->prefix.learnt = prefix;
            opening->text = slice_from(text, at + 1);
            return true;
        }
    }
    return false;
}

static enum pattern_result try_message(const struct openers *openers, struct opening *opening)
{
    struct slice match;
    const enum pattern_result result =
        console_find(openers->rulebook, opening->message, opening->text, &match);
    const struct slice before = slice_to(opening->text, (size_t)(match.data - opening->text.data));
    opening->lead = before;
    if (slice_ends(before, " ") && prefix_is_distinct(before)) {
        opening->prefix.learnt = slice_trim(before);
    }
    return result;
}

static const struct message *message_of(const struct openers *openers, uint32_t owner)
{
    return &openers->rulebook->tables.messages.at[owner - FIRST_MESSAGE];
}

/* A plain match beats one behind an unlisted prefix, and both beat a regex that gave up. */
static bool try_messages(const struct openers *openers, const uint32_t *owners, size_t count,
                         struct opening *opening)
{
    const struct message *gave_up = NULL;
    for (size_t i = 0; i < count; i++) {
        opening->message = message_of(openers, owners[i]);
        const enum pattern_result result = try_message(openers, opening);
        if (result == PATTERN_MATCH) {
            return true;
        }
        gave_up = result == PATTERN_GAVE_UP ? opening->message : gave_up;
    }
    for (size_t i = 0; i < count; i++) {
        opening->message = message_of(openers, owners[i]);
        if (try_behind_unlisted(openers, opening)) {
            return true;
        }
    }
    opening->message = gave_up;
    return gave_up != NULL;
}

static enum opening_result try_owners(const struct openers *openers, struct slice text,
                                      const uint32_t *owners, size_t count, struct opening *opening)
{
    struct stripped stripped = {false, text, no_prefix};
    size_t i = 0;
    while (i < count && owners[i] < FIRST_MESSAGE) {
        const uint32_t format = owners[i] / OWNERS_PER_FORMAT;
        uint32_t places[LINE_OWNERS];
        struct anchors_held anchors = {places, 0};
        for (; i < count && owners[i] / OWNERS_PER_FORMAT == format; i++) {
            places[anchors.count++] = owners[i] % OWNERS_PER_FORMAT;
        }
        if (try_format(openers, formats[format], anchors, text, &stripped, opening)) {
            return OPENING_FOUND;
        }
    }
    strip(openers, text, &stripped);
    start_opening(opening, &console_format, &stripped.prefix, stripped.text);
    return try_messages(openers, owners + i, count - i, opening) ? OPENING_FOUND : OPENING_NEAR;
}

enum opening_result openers_try(const struct openers *openers, struct slice text,
                                struct opening *opening)
{
    uint32_t owners[LINE_OWNERS];
    const size_t count = anchors_owners(openers->anchors, text, owners, LINE_OWNERS);
    if (count == 0) {
        start_opening(opening, NULL, &no_prefix, SLICE_EMPTY);
        return OPENING_NONE;
    }
    return try_owners(openers, text, owners, count, opening);
}

/* Some messages count only at the start of a line, which an unlisted prefix hides. */
static bool try_without_learnt(const struct openers *openers, struct slice text,
                               struct opening *opening)
{
    const struct prefix *shape = &openers->unlisted;
    struct prefix prefix;
    struct opening found;
    if (shape->learnt.size == 0 || !prefix_take_alike(openers->rulebook, shape, &text, &prefix) ||
        openers_try(openers, text, &found) != OPENING_FOUND) {
        return false;
    }
    *opening = found;
    opening->prefix = prefix;
    return true;
}

bool openers_find(const struct openers *openers, struct slice text,
                  const struct anchored_line *known, struct opening *opening)
{
    const enum opening_result result =
        known != NULL && known->text.data == text.data && known->text.size == text.size
            ? try_owners(openers, text, known->owners, known->count, opening)
            : openers_try(openers, text, opening);
    return result == OPENING_FOUND ||
           (result == OPENING_NEAR && try_without_learnt(openers, text, opening));
}

void openers_learn(struct openers *openers, const struct prefix *prefix)
{
    if (prefix_is_distinct(prefix->learnt)) {
        openers->unlisted_text.size = 0;
        buffer_add(&openers->unlisted_text, prefix->learnt);
        openers->unlisted = *prefix;
        openers->unlisted.learnt = buffer_text(&openers->unlisted_text);
    }
}
