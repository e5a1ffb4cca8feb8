#include "rulebook/sketch.h"

static uint32_t gram(enum fact fact, const char *run)
{
    uint32_t letters = 0;
    memcpy(&letters, run, SKETCH_GRAM);
    return ((letters | 0x20202020U) + fact * 0x632be5abU) * 0x9e3779b1U >> (32 - SKETCH_BITS);
}

void sketch_add(struct sketch *sketch, enum fact fact, struct slice text)
{
#pragma GCC unroll 4
    for (size_t i = SKETCH_GRAM; i <= text.size; i++) {
        sketch->marks[gram(fact, text.data + i - SKETCH_GRAM)] = 1;
    }
}

void sketch_add_frames(struct sketch *sketch, enum fact fact, struct frame_list stack)
{
    for (size_t i = 0; i < stack.count; i++) {
        const struct frame *frame = &stack.items[i];
        sketch_add(sketch, fact, frame->symbol);
        if (i == 0 || !slice_same(frame->module, frame[-1].module)) {
            sketch_add(sketch, fact, frame->module);
        }
        if (i == 0 || frame->product.data != frame[-1].product.data) {
            sketch_add(sketch, fact, frame->product);
        }
    }
}

bool sketch_has_field(enum frame_field field)
{
    return field == FIELD_SYMBOL || field == FIELD_MODULE || field == FIELD_CLASS ||
           field == FIELD_PRODUCT;
}

uint32_t sketch_literal(enum fact fact, struct slice text)
{
    /* From the end, where names that share a class or package differ. */
    const size_t last = text.size - SKETCH_GRAM;
    return gram(fact, text.data + last) << (32 - SKETCH_BITS) |
           gram(fact, text.data + last / 2) << 1 | 1;
}

struct required sketch_required_by_text(struct arena *arena, struct slice text)
{
    if (text.size < SKETCH_GRAM) {
        return (struct required){0};
    }
    struct slice *texts = arena_grow(arena, NULL, 0, sizeof *texts);
    texts[0] = arena_copy(arena, text);
    return (struct required){texts, 1};
}

static size_t shortest(struct required required)
{
    size_t size = required.count > 0 ? SIZE_MAX : 0;
    for (size_t i = 0; i < required.count; i++) {
        size = required.texts[i].size < size ? required.texts[i].size : size;
    }
    return size;
}

static struct required better(struct required a, struct required b)
{
    return shortest(b) > shortest(a) ? b : a;
}

struct required sketch_required_by_glob(struct arena *arena, struct slice glob)
{
    struct required best = {0};
    while (glob.size > 0) {
        struct slice between_stars = slice_take_field(&glob, '*');
        while (between_stars.size > 0) {
            best =
                better(best, sketch_required_by_text(arena, slice_take_field(&between_stars, '?')));
        }
    }
    return best;
}

static const struct required nothing;

/* Reads a valid regex. Whatever it does not fully understand sets `unsure`. */
struct regex_reader {
    struct arena *arena;
    struct slice rest;
    char *run; /* the literal characters read since the last gap */
    size_t run_size;
    bool unsure;
};

static struct required read_alternatives(struct regex_reader *reader);

static char next_char(struct regex_reader *reader)
{
    const char c = slice_at(reader->rest, 0);
    reader->rest = slice_from(reader->rest, 1);
    return c;
}

static struct required end_run(struct regex_reader *reader, struct required best)
{
    const struct slice run = {reader->run, reader->run_size};
    reader->run_size = 0;
    return better(best, sketch_required_by_text(reader->arena, run));
}

static void skip_class(struct regex_reader *reader)
{
    slice_take(&reader->rest, "^");
    slice_take(&reader->rest, "]");
    while (reader->rest.size > 0 && !slice_take(&reader->rest, "]")) {
        const char c = next_char(reader);
        reader->unsure |= c == '[' && slice_at(reader->rest, 0) == ':';
        if (c == '\\') {
            const char escaped = next_char(reader);
            reader->unsure |= escaped == 'Q' || escaped == 'E' || escaped == 'c';
        }
    }
}

static struct required read_group(struct regex_reader *reader)
{
    struct slice *rest = &reader->rest;
    if (slice_take(rest, "?i)")) {
        return (struct required){0};
    }
    const bool looks = slice_take(rest, "?=") || slice_take(rest, "?!") ||
                       slice_take(rest, "?<=") || slice_take(rest, "?<!");
    if (!looks && slice_take(rest, "?<")) {
        slice_skip_past(rest, ">");
    } else if (!looks && !slice_take(rest, "?:") && !slice_take(rest, "?i:")) {
        reader->unsure |= slice_starts(*rest, "?") || slice_starts(*rest, "*");
    }
    const struct required inside = read_alternatives(reader);
    slice_take(rest, ")");
    return looks ? nothing : inside;
}

enum repeat {
    REPEAT_ONCE,
    REPEAT_SOME,
    REPEAT_MAYBE_NONE,
};

static enum repeat read_repeat(struct regex_reader *reader)
{
    struct slice *rest = &reader->rest;
    enum repeat repeat = REPEAT_MAYBE_NONE;
    if (slice_take(rest, "+")) {
        repeat = REPEAT_SOME;
    } else if (slice_take(rest, "{")) {
        /* Braces around anything but a count are ordinary characters. */
        while (char_is_digit(slice_at(*rest, 0)) || slice_starts(*rest, ",")) {
            next_char(reader);
        }
        reader->unsure |= !slice_take(rest, "}");
    } else if (!slice_take(rest, "*") && !slice_take(rest, "?")) {
        return REPEAT_ONCE;
    }
    if (!slice_take(rest, "?")) {
        slice_take(rest, "+");
    }
    return repeat;
}

static struct required read_sequence(struct regex_reader *reader)
{
    struct required best = {0};
    while (reader->rest.size > 0 && !slice_starts(reader->rest, "|") &&
           !slice_starts(reader->rest, ")")) {
        char c = next_char(reader);
        bool literal = strchr("([.^$", c) == NULL;
        struct required group = {0};
        if (c == '\\') {
            c = next_char(reader);
            literal = !char_is_alnum(c);
            reader->unsure |= !literal && strchr("dDwWsShHbBAzZKt", c) == NULL;
        } else if (c == '[') {
            skip_class(reader);
        } else if (c == '(') {
            best = end_run(reader, best);
            group = read_group(reader);
        }
        const enum repeat repeat = read_repeat(reader);
        if (repeat != REPEAT_MAYBE_NONE) {
            best = better(best, group);
            reader->run[reader->run_size] = c;
            reader->run_size += literal;
        }
        if (!literal || repeat != REPEAT_ONCE) {
            best = end_run(reader, best);
        }
    }
    return end_run(reader, best);
}

static struct required read_alternatives(struct regex_reader *reader)
{
    struct required all = {0};
    bool each_has_one = true;
    do {
        const struct required branch = read_sequence(reader);
        each_has_one &= branch.count > 0;
        for (size_t i = 0; i < branch.count; i++) {
            ARENA_APPEND(reader->arena, all.texts, all.count, branch.texts[i]);
        }
    } while (slice_take(&reader->rest, "|"));
    return each_has_one ? all : nothing;
}

struct required sketch_required_by_regex(struct arena *arena, struct slice regex)
{
    struct regex_reader reader = {arena, regex, arena_alloc(arena, regex.size + 1), 0, false};
    const struct required required = read_alternatives(&reader);
    return reader.unsure || reader.rest.size > 0 ? nothing : required;
}
