#include "privacy/known_words.h"

#include "base/memory.h"

#define LONGEST_CODE_NAME 256
#define LONGEST_FILE_NAME 128

static size_t bucket_of(const char *key)
{
    uint16_t pair = 0;
    memcpy(&pair, key, sizeof pair);
    return ((pair + (unsigned char)key[2] * 0x10000U) * 0x9e3779b1U >> 21) % KNOWN_WORDS_BUCKETS;
}

static size_t bucket_of_word(struct slice word)
{
    char key[KNOWN_KEY_BYTES] = "";
    memcpy(key, word.data, slice_to(word, KNOWN_KEY_BYTES).size);
    return bucket_of(key);
}

size_t known_words_number(const struct known_words *known, struct slice word)
{
    word = slice_to(word, KNOWN_WORD_BYTES);
    size_t number = word.size > 0 ? known->buckets[bucket_of_word(word)] : 0;
    while (number != 0 && !slice_same(known->words[number - 1].text, word)) {
        number = known->words[number - 1].next;
    }
    return number;
}

size_t known_words_add(struct known_words *known, struct arena *arena, struct slice word,
                       size_t kept)
{
    const size_t number = known_words_number(known, word);
    if (number != 0 || word.size == 0 || kept >= KNOWN_WORD_BYTES ||
        known->count == KNOWN_WORDS_MOST) {
        return number;
    }
    word = slice_to(word, KNOWN_WORD_BYTES);
    uint16_t *bucket = &known->buckets[bucket_of_word(word)];
    ARENA_APPEND(arena, known->words, known->count,
                 (struct known_word){arena_copy(arena, word), (uint16_t)kept, *bucket});
    *bucket = (uint16_t)known->count;
    return known->count;
}

bool known_words_start(const struct known_words *known, struct slice text)
{
    size_t number = text.size >= KNOWN_KEY_BYTES ? known->buckets[bucket_of(text.data)] : 0;
    while (number != 0 && !slice_begins(text, known->words[number - 1].text)) {
        number = known->words[number - 1].next;
    }
    return number != 0;
}

bool known_words_find(const struct known_words *known, struct slice text, size_t from,
                      known_test *test, void *context, struct known_match *match)
{
    *match = (struct known_match){0};
    for (size_t at = from; known->count > 0 && at + KNOWN_KEY_BYTES <= text.size; at++) {
        while (at + KNOWN_KEY_BYTES < text.size && known->buckets[bucket_of(text.data + at)] == 0) {
            at++;
        }
        for (size_t number = known->buckets[bucket_of(text.data + at)]; number != 0;
             number = known->words[number - 1].next) {
            const struct known_word *word = &known->words[number - 1];
            const struct known_match found = {at, at + word->text.size, number, word->kept};
            if (found.end > match->end &&
                slice_same(slice_from(slice_to(text, found.end), at), word->text) &&
                test(context, text, &found)) {
                *match = found;
            }
        }
        if (match->number != 0) {
            return true;
        }
    }
    return false;
}

bool known_words_stands_alone(struct slice text, size_t start, size_t end)
{
    return (start == 0 || !char_is_alnum(text.data[start - 1])) &&
           !char_is_alnum(slice_at(text, end));
}

static bool joins_names(char c)
{
    return c == '.' || c == '/' || c == '$' || c == '_';
}

static bool is_in_name(char c)
{
    return char_is_alnum(c) || joins_names(c);
}

static size_t code_name_start(struct slice text, size_t start)
{
    size_t first = start;
    while (first > 0 && start - first < LONGEST_CODE_NAME && is_in_name(text.data[first - 1])) {
        first--;
    }
    return first;
}

bool known_words_is_in_code_name(struct slice text, size_t start, size_t end)
{
    const size_t first = code_name_start(text, start);
    const struct slice before = slice_to(text, first);
    const struct slice after = slice_from(text, end);
    if (!char_is_letter(text.data[first]) || slice_ends(before, "\\") || slice_ends(before, "-")) {
        return false;
    }
    return first < start || slice_ends(before, "::") || slice_starts(after, "::") ||
           (joins_names(slice_at(after, 0)) && char_is_letter(slice_at(after, 1)));
}

bool known_words_is_in_qualified_name(struct slice text, size_t start, size_t end)
{
    size_t joints = 0;
    for (size_t at = code_name_start(text, start); at < start; at++) {
        joints += joins_names(text.data[at]);
    }
    for (size_t at = end; at - end < LONGEST_CODE_NAME && is_in_name(slice_at(text, at)); at++) {
        joints += joins_names(text.data[at]);
    }
    return (joints >= 2 || slice_starts(slice_from(text, end), "::")) &&
           known_words_is_in_code_name(text, start, end);
}

bool known_words_is_in_library_name(struct slice text, size_t end)
{
    static const char *const endings[] = {".so", ".dll", ".dylib", ".jnilib", ".exe", ".jar"};
    for (size_t at = end; at - end < LONGEST_FILE_NAME && at < text.size; at++) {
        const char c = text.data[at];
        if (c == '+' && slice_starts(slice_from(text, at), "+0x")) {
            return true;
        }
        if (!char_is_alnum(c) && c != '.' && c != '_' && c != '+' && c != '-') {
            return false;
        }
        for (size_t i = 0; c == '.' && i < COUNT_OF(endings); i++) {
            if (slice_starts(slice_from(text, at), endings[i]) &&
                !char_is_alnum(slice_at(text, at + strlen(endings[i])))) {
                return true;
            }
        }
    }
    return false;
}
