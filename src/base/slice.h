/* A view of bytes that someone else owns. It is not terminated and may hold any byte.
 * The zeroed slice is empty. */
#ifndef JCORONER_BASE_SLICE_H
#define JCORONER_BASE_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct slice {
    const char *data;
    size_t size;
};

#define SLICE_NOT_FOUND SIZE_MAX
#define SLICE_EMPTY ((struct slice){"", 0})
/* For tables. */
#define SLICE_LITERAL(text)                                                                        \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }
/* For printf's "%.*s". */
#define SLICE_ARGS(text) (int)(text).size, ((text).size > 0 ? (text).data : "")

/* Character classes that ignore the locale. */
static inline bool char_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool char_is_small(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool char_is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline char char_lower(char c)
{
    return (char)(char_is_capital(c) ? c + ('a' - 'A') : c);
}

static inline bool char_is_letter(char c)
{
    return char_is_small(char_lower(c));
}

static inline bool char_is_alnum(char c)
{
    return char_is_letter(c) || char_is_digit(c);
}

static inline bool char_is_hex(char c)
{
    return char_is_digit(c) || (char_lower(c) >= 'a' && char_lower(c) <= 'f');
}

static inline struct slice slice_of(const char *text)
{
    return (struct slice){text, strlen(text)};
}

/* Offsets past the end are clamped, so SLICE_NOT_FOUND gives nothing here and all in slice_to. */
static inline struct slice slice_from(struct slice text, size_t offset)
{
    return offset < text.size ? (struct slice){text.data + offset, text.size - offset}
                              : SLICE_EMPTY;
}

static inline struct slice slice_to(struct slice text, size_t offset)
{
    return (struct slice){text.data, offset < text.size ? offset : text.size};
}

/* The byte at an offset, or NUL past the end. */
static inline char slice_at(struct slice text, size_t offset)
{
    return (char)(offset < text.size ? text.data[offset] : '\0');
}

static inline uint64_t bytes_differing(const char *a, const char *b, size_t size)
{
    uint64_t words[2] = {0};
    memcpy(&words[0], a, size);
    memcpy(&words[1], b, size);
    return words[0] ^ words[1];
}

/* Most texts that are compared are names, for which a call of memcmp is most of the work. */
static inline bool bytes_same(const char *a, const char *b, size_t size)
{
    if (size > 16) {
        return bytes_differing(a, b, 8) == 0 && memcmp(a, b, size) == 0;
    }
    if (size >= 8) {
        return (bytes_differing(a, b, 8) | bytes_differing(a + size - 8, b + size - 8, 8)) == 0;
    }
    if (size >= 4) {
        return (bytes_differing(a, b, 4) | bytes_differing(a + size - 4, b + size - 4, 4)) == 0;
    }
    return size == 0 || (a[0] == b[0] && a[size / 2] == b[size / 2] && a[size - 1] == b[size - 1]);
}

static inline bool slice_same(struct slice a, struct slice b)
{
    return a.size == b.size && bytes_same(a.data, b.data, a.size);
}

static inline bool slice_equals(struct slice text, const char *other)
{
    return slice_same(text, slice_of(other));
}

static inline bool slice_starts(struct slice text, const char *prefix)
{
    const size_t size = strlen(prefix);
    return size == 0 || (text.size >= size && memcmp(text.data, prefix, size) == 0);
}

/* Like slice_starts, for a prefix that is no constant. */
static inline bool slice_begins(struct slice text, struct slice prefix)
{
    return text.size >= prefix.size && bytes_same(text.data, prefix.data, prefix.size);
}

static inline bool slice_ends(struct slice text, const char *suffix)
{
    const size_t size = strlen(suffix);
    return size == 0 ||
           (text.size >= size && memcmp(text.data + text.size - size, suffix, size) == 0);
}

/* How many bytes at the front pass the test. */
static inline size_t slice_span(struct slice text, bool (*test)(char))
{
    size_t size = 0;
    while (size < text.size && test(text.data[size])) {
        size++;
    }
    return size;
}

static inline bool slice_holds(struct slice text, bool (*test)(char))
{
    size_t at = 0;
    while (at < text.size && !test(text.data[at])) {
        at++;
    }
    return at < text.size;
}

/* How many are letters, digits or among the marks. */
size_t slice_name_span(struct slice text, const char *marks);
/* Whether all are, and there is one. */
bool slice_is_name(struct slice text, const char *marks);

/* Searches return an offset or SLICE_NOT_FOUND. */
size_t slice_search(struct slice text, struct slice needle);
size_t slice_find_last(struct slice text, char c);

static inline size_t slice_find_char(struct slice text, char c)
{
    const char *found = text.size > 0 ? memchr(text.data, (unsigned char)c, text.size) : NULL;
    return found != NULL ? (size_t)(found - text.data) : SLICE_NOT_FOUND;
}

static inline size_t slice_find(struct slice text, const char *needle)
{
    return strlen(needle) == 1 ? slice_find_char(text, needle[0])
                               : slice_search(text, slice_of(needle));
}

static inline bool slice_contains(struct slice text, const char *needle)
{
    return slice_find(text, needle) != SLICE_NOT_FOUND;
}

/* Moves past the first marker, if there is one. */
static inline bool slice_skip_past(struct slice *cursor, const char *marker)
{
    const size_t at = slice_find(*cursor, marker);
    if (at == SLICE_NOT_FOUND) {
        return false;
    }
    *cursor = slice_from(*cursor, at + strlen(marker));
    return true;
}

/* What follows the first marker; empty without one. */
static inline struct slice slice_after(struct slice text, const char *marker)
{
    return slice_skip_past(&text, marker) ? text : SLICE_EMPTY;
}

/* What precedes the first marker; everything without one. */
static inline struct slice slice_before(struct slice text, const char *marker)
{
    return slice_to(text, slice_find(text, marker));
}

/* What follows the last space, or else the whole text. */
static inline struct slice slice_last_word(struct slice text)
{
    return slice_from(text, slice_find_last(text, ' ') + 1);
}

/* The last part of a path with either kind of separator. */
struct slice slice_basename(struct slice path);
/* Like slice_to, but never ends inside a UTF-8 character. */
struct slice slice_to_character(struct slice text, size_t offset);
bool slice_same_folded(struct slice a, struct slice b);
/* Whole-text match with `*` and `?`, in any letter case. */
bool slice_glob(struct slice text, struct slice glob);
/* Whether it is one of the words of a list, which blanks separate, in any letter case. */
bool slice_is_among(struct slice word, const char *list);
/* These lists end with a null. */
size_t slice_index(struct slice text, const char *const *words); /* or SLICE_NOT_FOUND */
bool slice_equals_any(struct slice text, const char *const *words);
bool slice_glob_any(struct slice text, const char *const *globs);
bool slice_starts_any(struct slice text, const char *const *starts);
/* Whether the text starts with the shape, in which 9 stands for any digit. */
bool slice_has_shape(struct slice text, const char *shape);
/* For tables in memory only; nothing stored may depend on it. */
uint64_t slice_hash(uint64_t seed, struct slice text);

/* The take functions consume from the front of a cursor, which moves only on success. */
static inline bool slice_take(struct slice *cursor, const char *prefix)
{
    if (!slice_starts(*cursor, prefix)) {
        return false;
    }
    *cursor = slice_from(*cursor, strlen(prefix));
    return true;
}

static inline void slice_skip_blanks(struct slice *cursor)
{
    size_t count = 0;
    while (count < cursor->size && char_is_blank(cursor->data[count])) {
        count++;
    }
    *cursor = slice_from(*cursor, count);
}

static inline struct slice slice_trim(struct slice text)
{
    slice_skip_blanks(&text);
    while (text.size > 0 && char_is_blank(text.data[text.size - 1])) {
        text.size--;
    }
    return text;
}

/* Skips blanks, then takes up to the next blank. Empty at the end. */
struct slice slice_take_word(struct slice *cursor);
/* Takes up to the separator, or everything, and moves past it. */
static inline struct slice slice_take_field(struct slice *cursor, char separator)
{
    const struct slice taken = slice_to(*cursor, slice_find_char(*cursor, separator));
    *cursor = slice_from(*cursor, taken.size + 1);
    return taken;
}

/* Numbers skip leading blanks and fail on overflow. Hexadecimal allows a leading 0x. */
bool slice_take_decimal(struct slice *cursor, uint64_t *number);
bool slice_take_hex(struct slice *cursor, uint64_t *number);
/* Bytes from a decimal with an optional k, m, g or t straight after it, as in -Xmx4g. */
bool slice_take_size(struct slice *cursor, uint64_t *bytes);

#endif
