#include "base/slice.h"

#include "base/lanes.h"

/* memmem builds a table per call, but is never quadratic. A few places are sooner tried in turn. */
#define SHORT_NEEDLE 64

/* The first place from `at` that has the needle's first and last bytes. They are tried sixteen at a
 * time, so the text has at least that many. */
static inline size_t find_candidate(struct slice text, struct slice needle, size_t at)
{
    const size_t last = needle.size - 1;
    const size_t places = text.size - last;
    for (; at + LANE_COUNT <= places; at += LANE_COUNT) {
        const uint32_t bits = lanes_bits(lanes_holding(text.data + at, needle.data[0]) &
                                         lanes_holding(text.data + at + last, needle.data[last]));
        if (bits != 0) {
            return at + (size_t)__builtin_ctz(bits);
        }
    }
    const size_t tail = text.size - LANE_COUNT;
    const size_t start = at < tail ? at : tail;
    const uint32_t bits =
        lanes_bits(lanes_holding(text.data + start, needle.data[0])) >> (at - start) &
        lanes_bits(lanes_holding(text.data + tail, needle.data[last])) >> (at + last - tail);
    return bits != 0 ? at + (size_t)__builtin_ctz(bits) : SLICE_NOT_FOUND;
}

/* Kept apart, so that a search without a candidate needs no registers saved. */
__attribute__((noinline)) static size_t confirm(struct slice text, struct slice needle, size_t at)
{
    while (at != SLICE_NOT_FOUND && !bytes_same(text.data + at, needle.data, needle.size)) {
        at = find_candidate(text, needle, at + 1);
    }
    return at;
}

__attribute__((noinline)) static size_t search_otherwise(struct slice text, struct slice needle)
{
    if (needle.size <= 1) {
        return needle.size == 0 ? 0 : slice_find_char(text, needle.data[0]);
    }
    if (needle.size > SHORT_NEEDLE && text.size - needle.size >= LANE_COUNT) {
        const char *found = memmem(text.data, text.size, needle.data, needle.size);
        return found != NULL ? (size_t)(found - text.data) : SLICE_NOT_FOUND;
    }
    for (size_t at = 0; at + needle.size <= text.size; at++) {
        if (text.data[at] == needle.data[0] &&
            bytes_same(text.data + at, needle.data, needle.size)) {
            return at;
        }
    }
    return SLICE_NOT_FOUND;
}

size_t slice_search(struct slice text, struct slice needle)
{
    if (needle.size > text.size) {
        return SLICE_NOT_FOUND;
    }
    if (needle.size <= 1 || needle.size > SHORT_NEEDLE || text.size < LANE_COUNT) {
        return search_otherwise(text, needle);
    }
    const size_t at = find_candidate(text, needle, 0);
    return at != SLICE_NOT_FOUND ? confirm(text, needle, at) : at;
}

size_t slice_find_last(struct slice text, char c)
{
#ifdef HAVE_MEMRCHR
    const char *found = text.size > 0 ? memrchr(text.data, c, text.size) : NULL;
    return found != NULL ? (size_t)(found - text.data) : SLICE_NOT_FOUND;
#else
    for (size_t at = text.size; at-- > 0;) {
        if (text.data[at] == c) {
            return at;
        }
    }
    return SLICE_NOT_FOUND;
#endif
}

struct slice slice_basename(struct slice path)
{
    size_t start = path.size;
    for (; start >= LANE_COUNT; start -= LANE_COUNT) {
        const char *at = path.data + start - LANE_COUNT;
        const uint32_t bits = lanes_bits(lanes_holding(at, '/') | lanes_holding(at, '\\'));
        if (bits != 0) {
            return slice_from(path, start - (size_t)__builtin_clz(bits << LANE_COUNT));
        }
    }
    while (start > 0 && path.data[start - 1] != '/' && path.data[start - 1] != '\\') {
        start--;
    }
    return slice_from(path, start);
}

struct slice slice_to_character(struct slice text, size_t offset)
{
    while (offset > 0 && ((unsigned char)slice_at(text, offset) & 0xc0) == 0x80) {
        offset--;
    }
    return slice_to(text, offset);
}

bool slice_same_folded(struct slice a, struct slice b)
{
    if (a.size != b.size) {
        return false;
    }
    for (size_t i = 0; i < a.size; i++) {
        if (char_lower(a.data[i]) != char_lower(b.data[i])) {
            return false;
        }
    }
    return true;
}

/* The first place from which a glob that starts at `next` can match. */
static size_t skip_to_candidate(struct slice text, size_t at, struct slice glob, size_t next)
{
    const char first = glob.data[next];
    if (first == '?' || first == '*') {
        return at;
    }
    const char second = slice_at(glob, next + 1);
    const size_t step = second != '\0' && second != '?' && second != '*';
    for (; at + step + LANE_COUNT <= text.size; at += LANE_COUNT) {
        const uint32_t bits = lanes_bits(lanes_like(text.data + at, first) &
                                         lanes_like(text.data + at + step, glob.data[next + step]));
        if (bits != 0) {
            return at + (size_t)__builtin_ctz(bits);
        }
    }
    while (at < text.size && (text.data[at] | ' ') != (first | ' ')) {
        at++;
    }
    return at;
}

bool slice_glob(struct slice text, struct slice glob)
{
    const size_t shorter = text.size < glob.size ? text.size : glob.size;
    /* Most texts differ from a glob in what follows its last star. */
    for (size_t i = 1; i <= shorter && glob.data[glob.size - i] != '*'; i++) {
        const char wanted = glob.data[glob.size - i];
        if ((wanted | ' ') != (text.data[text.size - i] | ' ') && wanted != '?') {
            return false;
        }
    }
    size_t at = 0;
    while (at < shorter && text.data[at] == glob.data[at] && glob.data[at] != '*') {
        at++;
    }
    size_t next = at;
    size_t after_star = SLICE_NOT_FOUND;
    size_t star_reach = 0;
    while (at < text.size) {
        const char wanted = slice_at(glob, next);
        if (wanted == '*') {
            after_star = ++next;
            if (next == glob.size) {
                return true;
            }
            at = star_reach = skip_to_candidate(text, at, glob, next);
        } else if (next < glob.size && (wanted == text.data[at] || wanted == '?' ||
                                        char_lower(wanted) == char_lower(text.data[at]))) {
            at++;
            next++;
        } else if (after_star != SLICE_NOT_FOUND) {
            next = after_star;
            at = star_reach = skip_to_candidate(text, star_reach + 1, glob, next);
        } else {
            return false;
        }
    }
    while (slice_at(glob, next) == '*') {
        next++;
    }
    return next == glob.size;
}

struct slice slice_take_word(struct slice *cursor)
{
    slice_skip_blanks(cursor);
    const size_t size = lanes_find_any(*cursor, 0, slice_of(" \t"));
    const struct slice word = slice_to(*cursor, size);
    *cursor = slice_from(*cursor, size);
    return word;
}

bool slice_take_decimal(struct slice *cursor, uint64_t *number)
{
    struct slice rest = *cursor;
    slice_skip_blanks(&rest);
    uint64_t value = 0;
    size_t size = 0;
    for (; char_is_digit(slice_at(rest, size)); size++) {
        if (__builtin_mul_overflow(value, 10U, &value) ||
            __builtin_add_overflow(value, (unsigned)(rest.data[size] - '0'), &value)) {
            return false;
        }
    }
    if (size == 0) {
        return false;
    }
    *number = value;
    *cursor = slice_from(rest, size);
    return true;
}

/* One more than each digit's value. A table, since digits and letters mix unpredictably. */
static const uint8_t hex_values[256] = {
    ['0'] = 1,  ['1'] = 2,  ['2'] = 3,  ['3'] = 4,  ['4'] = 5,  ['5'] = 6,  ['6'] = 7,  ['7'] = 8,
    ['8'] = 9,  ['9'] = 10, ['a'] = 11, ['b'] = 12, ['c'] = 13, ['d'] = 14, ['e'] = 15, ['f'] = 16,
    ['A'] = 11, ['B'] = 12, ['C'] = 13, ['D'] = 14, ['E'] = 15, ['F'] = 16,
};

/* Eight values of a digit each, the first highest. */
static inline uint64_t pack_digits(uint64_t digits)
{
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    digits = __builtin_bswap64(digits);
#endif
    digits = (digits | digits >> 4) & 0x00ff00ff00ff00ffU;
    digits = (digits | digits >> 8) & 0x0000ffff0000ffffU;
    return (digits | digits >> 16) & UINT32_MAX;
}

/* Reads as many of sixteen bytes as are digits, and returns their number. */
static inline size_t read_hex_lanes(const char *text, uint64_t *value)
{
    lanes bytes;
    memcpy(&bytes, text, sizeof bytes);
    const lanes letters = (lanes)((bytes | ' ') >= 'a') & (lanes)((bytes | ' ') <= 'f');
    const lanes digits = (lanes)(bytes >= '0') & (lanes)(bytes <= '9');
    const size_t count = (size_t)__builtin_ctz(~lanes_bits(letters | digits));
    const lanes values = (bytes & 0xf) + (letters & 9);
    uint64_t halves[2];
    memcpy(halves, &values, sizeof halves);
    *value =
        (pack_digits(halves[0]) << 32 | pack_digits(halves[1])) >> 4 * (LANE_COUNT - count) % 64;
    return count;
}

bool slice_take_hex(struct slice *cursor, uint64_t *number)
{
    struct slice rest = *cursor;
    slice_skip_blanks(&rest);
    if (!slice_take(&rest, "0x")) {
        slice_take(&rest, "0X");
    }
    uint64_t value = 0;
    size_t size = rest.size >= LANE_COUNT ? read_hex_lanes(rest.data, &value) : 0;
    uint64_t lost = 0;
    for (unsigned digit = 0;
         size < rest.size && (digit = hex_values[(unsigned char)rest.data[size]]) != 0; size++) {
        lost |= value;
        value = (value << 4) + digit - 1;
    }
    if (lost >> 60 != 0) {
        return false;
    }
    if (size == 0) {
        return false;
    }
    *number = value;
    *cursor = slice_from(rest, size);
    return true;
}

bool slice_take_size(struct slice *cursor, uint64_t *bytes)
{
    struct slice rest = *cursor;
    uint64_t value = 0;
    if (!slice_take_decimal(&rest, &value)) {
        return false;
    }
    const size_t unit = slice_find_char(slice_of("kmgt"), char_lower(slice_at(rest, 0)));
    if (unit != SLICE_NOT_FOUND) {
        if (__builtin_mul_overflow(value, (uint64_t)1 << (10 * (unit + 1)), &value)) {
            return false;
        }
        rest = slice_from(rest, 1);
    }
    *bytes = value;
    *cursor = rest;
    return true;
}

bool slice_has_shape(struct slice text, const char *shape)
{
    for (size_t i = 0; shape[i] != '\0'; i++) {
        const char c = slice_at(text, i);
        if (shape[i] == '9' ? !char_is_digit(c) : c != shape[i]) {
            return false;
        }
    }
    return true;
}

uint64_t slice_hash(uint64_t seed, struct slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        seed = (seed ^ (unsigned char)text.data[i]) * 0x100000001b3ULL;
    }
    return seed;
}

bool slice_is_among(struct slice word, const char *list)
{
    for (struct slice rest = slice_of(list); rest.size > 0;) {
        if (slice_same_folded(word, slice_take_field(&rest, ' '))) {
            return true;
        }
    }
    return false;
}

size_t slice_name_span(struct slice text, const char *marks)
{
    size_t size = 0;
    while (size < text.size &&
           (char_is_alnum(text.data[size]) ||
            (text.data[size] != '\0' && strchr(marks, text.data[size]) != NULL))) {
        size++;
    }
    return size;
}

bool slice_is_name(struct slice text, const char *marks)
{
    return text.size > 0 && slice_name_span(text, marks) == text.size;
}

size_t slice_index(struct slice text, const char *const *words)
{
    for (size_t i = 0; words[i] != NULL; i++) {
        if (words[i][0] == slice_at(text, 0) && slice_equals(text, words[i])) {
            return i;
        }
    }
    return SLICE_NOT_FOUND;
}

bool slice_equals_any(struct slice text, const char *const *words)
{
    return slice_index(text, words) != SLICE_NOT_FOUND;
}

bool slice_glob_any(struct slice text, const char *const *globs)
{
    while (*globs != NULL && !slice_glob(text, slice_of(*globs))) {
        globs++;
    }
    return *globs != NULL;
}

bool slice_starts_any(struct slice text, const char *const *starts)
{
    while (*starts != NULL &&
           ((*starts)[0] != slice_at(text, 0) || !slice_begins(text, slice_of(*starts)))) {
        starts++;
    }
    return *starts != NULL;
}
