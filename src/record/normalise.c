#include "record/normalise.h"

#include "formats/names.h"

/* Digits in a name, as in lz4 or d3d11, come in shorter runs than generated ones do. */
#define SHORTEST_SERIAL 4
#define SHORTEST_HASH 8

static size_t uuid_size(struct slice text)
{
    static const char shape[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    for (size_t i = 0; shape[i] != '\0'; i++) {
        const char c = slice_at(text, i);
        if (shape[i] == 'x' ? !char_is_hex(c) : c != '-' && c != '_') {
            return 0;
        }
    }
    return strlen(shape);
}

/* A number, an address or a hash. */
static bool is_number(struct slice word)
{
    slice_take(&word, "0x");
    return slice_span(word, char_is_digit) == word.size ||
           (slice_span(word, char_is_hex) == word.size && word.size >= SHORTEST_HASH);
}

static bool is_address(struct slice word)
{
    return slice_take(&word, "0x") && slice_span(word, char_is_hex) == word.size;
}

/* Up to where a temporary file's serial number starts. */
static struct slice without_serial(struct slice word)
{
    size_t run = 0;
    for (size_t i = 0; i < word.size; i++) {
        run = char_is_digit(word.data[i]) ? run + 1 : 0;
        if (run == SHORTEST_SERIAL) {
            word = slice_to(word, i + 1 - run);
        }
    }
    return word;
}

/* Where a library's extension starts; SLICE_NOT_FOUND without one. */
static size_t find_extension(struct slice name)
{
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] != '.') {
            continue;
        }
        const struct slice rest = slice_from(name, i + 1);
        const struct slice word = slice_to(rest, slice_span(rest, char_is_letter));
        if (slice_is_among(word, "so dll dylib jnilib exe tmp")) {
            return i;
        }
    }
    return SLICE_NOT_FOUND;
}

void normalise_module(struct slice module, struct buffer *out)
{
    const size_t start = out->size;
    struct slice rest = slice_to(module, find_extension(module));
    while (rest.size > 0) {
        rest = slice_from(rest, uuid_size(rest));
        const size_t size = slice_span(rest, char_is_alnum);
        const struct slice whole = slice_to(rest, size);
        const struct slice word = is_number(whole) ? SLICE_EMPTY : without_serial(whole);
        buffer_add_string(out, word.size > 0 && out->size > start ? "-" : "");
        for (size_t i = 0; i < word.size; i++) {
            buffer_add_char(out, char_lower(word.data[i]));
        }
        rest = slice_from(rest, size + 1);
    }
}

/* The size of the template arguments at the front; all the rest if they never close. */
static size_t arguments_size(struct slice text)
{
    size_t depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        depth += text.data[i] == '<';
        if (text.data[i] == '>' && --depth == 0) {
            return i + 1;
        }
    }
    return text.size;
}

static struct slice without_trailing_digits(struct slice word)
{
    while (word.size > 0 && char_is_digit(word.data[word.size - 1])) {
        word.size--;
    }
    return word;
}

/* The part of a word that no compiler or class generator made up. */
static struct slice lasting_part(struct slice word, char before, char after)
{
    enum {
        RUST_HASH = 17
    };
    if (is_address(word) || (word.size >= SHORTEST_HASH && is_number(word)) ||
        (word.size == RUST_HASH && word.data[0] == 'h' && is_number(slice_from(word, 1)))) {
        return SLICE_EMPTY;
    }
    if (before == ':' && is_number(word)) {
        return SLICE_EMPTY; /* a line of source, or a port */
    }
    const bool is_generated = before == '$' || before == '/' || before == '#' ||
                              (slice_starts(word, "Generated") && after == '.');
    return is_generated ? without_trailing_digits(word) : word;
}

/* Which marks surround a generated number differs between releases. */
static void add_mark(char mark, char next, struct buffer *out)
{
    if (mark == '.' || mark == '/') {
        buffer_add_string(out, next != '\0' && !char_is_digit(next) ? "." : "");
    } else if (mark != '$' && (mark != '+' || !char_is_digit(next))) {
        buffer_add_char(out, mark);
    }
}

void normalise_symbol(struct slice symbol, struct buffer *out)
{
    char before = '\0';
    symbol = names_without_clone_suffix(symbol);
    while (symbol.size > 0) {
        size_t size = slice_span(symbol, char_is_alnum);
        if (size > 0) {
            buffer_add(out, lasting_part(slice_to(symbol, size), before, slice_at(symbol, size)));
        } else if (symbol.data[0] == '<' && char_is_alnum(before)) {
            size = arguments_size(symbol);
        } else {
            size = 1;
            add_mark(symbol.data[0], slice_at(symbol, 1), out);
        }
        before = symbol.data[size - 1];
        symbol = slice_from(symbol, size);
    }
}

static bool is_in_token(char c)
{
    return char_is_alnum(c) || slice_find_char(slice_of(" \t\"'`()[]{},;="), c) == SLICE_NOT_FOUND;
}

static bool is_path(struct slice token)
{
    return slice_starts(token, "~/") || slice_starts(token, "/") || slice_starts(token, "./") ||
           slice_starts(token, "../") || slice_starts(token, "file:") ||
           slice_contains(token, "\\") || slice_contains(token, ":/");
}

static bool is_not_alnum(char c)
{
    return !char_is_alnum(c);
}

/* Only some releases put a blank between a size and its unit. */
static bool is_unit(struct slice word)
{
    return (slice_take(&word, "K") || slice_take(&word, "k") || slice_take(&word, "M") ||
            slice_take(&word, "G")) &&
           (word.size == 0 || slice_equals(word, "B") || slice_equals(word, "iB"));
}

static void add_token(struct slice token, struct buffer *out)
{
    const struct slice name = slice_basename(token);
    const struct slice word = slice_from(token, slice_span(token, is_not_alnum));
    if (find_extension(name) != SLICE_NOT_FOUND) {
        normalise_module(name, out);
        buffer_add(out, slice_from(name, slice_find(name, "+0x")));
    } else if (!is_path(token) && !char_is_digit(slice_at(word, 0)) && !is_number(word) &&
               !is_unit(word)) {
        normalise_symbol(slice_to(word, word.size - slice_ends(word, ":")), out);
    }
}

void normalise_text(struct slice text, struct buffer *out)
{
    const size_t start = out->size;
    while (text.size > 0) {
        const struct slice token = slice_to(text, slice_span(text, is_in_token));
        /* A search path runs to the end, and its folders may be relative or hold blanks. */
        text = slice_ends(token, ".path:") ? SLICE_EMPTY : slice_from(text, token.size + 1);
        const size_t before = out->size;
        buffer_add_string(out, before > start ? " " : "");
        const size_t word_start = out->size;
        add_token(token, out);
        out->size = out->size > word_start ? out->size : before;
    }
}
