#include "scan/continuation.h"

#include "scan/run_together.h"

#define TAB_WIDTH 8
#define LONG_WORD 16
/* How many bytes on either side of a join are looked up among the phrases. */
#define JUNCTION 4
/* And how many among the anchors. */
#define ANCHOR_REACH 40

size_t continuation_width(const struct margin *margin, struct slice line)
{
    size_t width = margin->counts_bytes ? line.size : 0;
    for (size_t i = 0; i < line.size && !margin->counts_bytes; i++) {
        width +=
            line.data[i] == '\t' ? TAB_WIDTH - width % TAB_WIDTH : (line.data[i] & 0xc0) != 0x80;
    }
    return width;
}

static struct slice first_word(struct slice line)
{
    return slice_take_word(&line);
}

/* The first word, with each number as one digit. */
static size_t start_of(struct slice line)
{
    const struct slice word = slice_to(first_word(line), LONG_WORD + TAB_WIDTH);
    uint64_t hash = 1;
    bool is_in_number = false;
    for (size_t i = 0; i < word.size; i++) {
        const bool was_in_number = is_in_number;
        is_in_number = char_is_digit(word.data[i]) ||
                       (is_in_number && (char_is_hex(word.data[i]) || word.data[i] == 'x'));
        if (!is_in_number || !was_in_number) {
            hash =
                slice_hash(hash, is_in_number ? slice_of("9") : (struct slice){word.data + i, 1});
        }
    }
    return (size_t)(hash >> 8) % MARGIN_STARTS;
}

/* "C  [lib", "#3 0x" or "at a.B.c(" */
static bool starts_frame(struct slice line, struct slice word, struct slice second)
{
    if (slice_equals(word, "at")) {
        const bool is_method =
            second.size == 0 || (char_is_letter(second.data[0]) && slice_contains(second, ".") &&
                                 !slice_contains(second, ":"));
        return is_method && (line.data[0] == ' ' || slice_contains(second, "("));
    }
    return word.size == 1
               ? strchr("CVvjJ", line.data[0]) != NULL && !char_is_letter(slice_at(line, 2))
               : word.data[0] == '#' && char_is_digit(word.data[1]);
}

/* A time is also the rest of a sentence that leads up to one. */
static bool surely_starts(struct slice line, bool may_be_rest)
{
    static const char *const marks[] = {"# ",    "\t",     "> ",      "Caused by:", "Exception in ",
                                        "---",   "===",    "*** ",    "[INFO]",     "[ERROR]",
                                        "[WARN", "NULL  ", "JVMDUMP", "JVMJ",       "&gt;",
                                        "\x1b",  "```",    " \t",     NULL};
    static const char *const levels[] = {"TRACE", "DEBUG", "INFO", "WARN", NULL};
    const struct slice bare = slice_trim(line);
    const struct slice word = first_word(line);
    const struct slice second = first_word(slice_from(bare, word.size));
    return bare.size == 0 || slice_equals(bare, "#") || slice_equals(bare, "NULL") ||
           slice_starts_any(line, marks) || (line_starts_log_entry(line) && !may_be_rest) ||
           slice_has_shape(line, "[9.999") || starts_frame(line, word, second) ||
           slice_equals_any(word, levels) || starts_with_tag(line);
}

static bool ends_in_lead(struct slice text)
{
    text = slice_trim(text);
    const struct slice last = slice_last_word(text);
    return slice_equals(last, "at") || slice_ends(last, ":") ||
           (last.size == strlen("2026/01/02") && line_starts_log_entry(last));
}

/* OpenJ9's or Java's. Only a logger's note of the jar follows one. */
static bool ends_frame(struct slice text)
{
    const struct slice last = slice_last_word(text);
    return (slice_ends(last, "])") && slice_contains(last, "+0x")) ||
           (slice_ends(last, ")") && slice_contains(last, ".java:") &&
            char_is_digit(last.data[last.size - 2]));
}

static bool is_particle(struct slice word)
{
    return slice_is_among(word,
                          "at to of in for the a an by with from and or is not has been be on");
}

/* Whether the text stops where no line would. */
static bool dangles(struct slice text)
{
    text = slice_trim(text);
    const struct slice last = slice_last_word(text);
    int depth = 0;
    bool is_quoting = false;
    for (size_t i = 0; i < text.size; i++) {
        depth += text.data[i] == '(' || text.data[i] == '['                  ? 1
                 : (text.data[i] == ')' || text.data[i] == ']') && depth > 0 ? -1
                                                                             : 0;
        is_quoting = text.data[i] == '\'' ? !is_quoting && (slice_ends(slice_to(text, i), ": ") ||
                                                            slice_ends(slice_to(text, i), "="))
                                          : is_quoting;
    }
    return is_quoting ||
           (depth > 0 && !slice_ends(text, ")") && !slice_starts(text, "j ") &&
            !slice_starts(text, "J ")) ||
           text.size <= 1 || strchr(",=@", slice_at(last, last.size - 1)) != NULL ||
           is_particle(last);
}

static bool is_reply_mark(char c)
{
    return c == '>' || c == ' ';
}

/* Whether the wrapping ended the line at its last column. One that breaks at blanks may do so in a
 * word too long for any line. */
static bool is_cut(const struct margin *margin, struct slice part, struct slice next)
{
    const size_t width = continuation_width(margin, part);
    return margin->wrapping == WRAPPING_CUTS ? width == margin->width
           : margin->wrapping == WRAPPING_KEEPS_BLANK
               ? width >= margin->width &&
                     !slice_contains(slice_from(part, slice_span(part, is_reply_mark)), " ")
               : width == margin->width && !margin->has_wider_words &&
                     slice_last_word(part).size + first_word(next).size > width;
}

/* Whether the wrapping would have ended a line here, had the text gone on with `next`. */
static bool reaches_margin(const struct margin *margin, struct slice part, struct slice next)
{
    const size_t width = continuation_width(margin, part);
    const bool has_blank = char_is_blank(slice_at(part, part.size - 1));
    if (margin->wrapping == WRAPPING_CUTS) {
        /* A blank at the cut may have been trimmed, but an indentation is a new line's. */
        return width + 1 >= margin->width && width <= margin->width &&
               (has_blank || !slice_starts(next, "  "));
    }
    if (!has_blank && (margin->wrapping == WRAPPING_KEEPS_BLANK || slice_starts(next, " "))) {
        return is_cut(margin, part, next);
    }
    /* A frame's mark has two blanks after it. */
    const size_t blanks = has_blank ? 0 : width == 1 ? 2 : 1;
    return width + blanks + first_word(next).size >= margin->width && width > 0;
}

static bool opens_by_itself(const struct margin *margin, struct slice line)
{
    struct opening opening;
    return openers_try(margin->openers, line, &opening) == OPENING_FOUND && opening.lead.size == 0;
}

static bool parts_anchor(const struct margin *margin, struct slice part, struct slice next)
{
    char joined[2 * ANCHOR_REACH + 1];
    const struct slice end =
        slice_from(part, part.size > ANCHOR_REACH ? part.size - ANCHOR_REACH : 0);
    const struct slice start = slice_to(next, ANCHOR_REACH);
    const size_t glued = end.size + strlen(continuation_glue(margin, part, next));
    joined[end.size] = ' ';
    memcpy(joined, end.data, end.size);
    memcpy(joined + glued, start.data, start.size);
    struct anchors *anchors = margin->openers->anchors;
    return anchors_find(anchors, (struct slice){joined, glued + start.size}) != SLICE_NOT_FOUND &&
           anchors_find(anchors, end) == SLICE_NOT_FOUND &&
           anchors_find(anchors, start) == SLICE_NOT_FOUND;
}

/* A format mends its own lines, since it knows how they end. */
static bool may_be_message(const struct margin *margin, struct slice line)
{
    struct opening opening;
    const enum opening_result result = openers_try(margin->openers, line, &opening);
    return result == OPENING_NEAR || (result == OPENING_FOUND && opening.message != NULL);
}

static bool is_line_of_example(const struct margin *margin, struct slice line)
{
    struct slice rest = line.size >= LONG_WORD ? margin->phrases : SLICE_EMPTY;
    size_t at = 0;
    while ((at = slice_search(rest, slice_to(line, LONG_WORD))) != SLICE_NOT_FOUND &&
           strchr("\n", slice_at(rest, at - 1)) == NULL) {
        rest = slice_from(rest, at + 1);
    }
    return at != SLICE_NOT_FOUND;
}

int continuation_learn(struct margin *margin, struct slice part, struct slice next)
{
    if (continuation_width(margin, part) + 2 + first_word(next).size < margin->width ||
        part.size == 0) {
        margin->starts[start_of(next)] |= !slice_starts(next, " ") && part.size > 2;
        return 0;
    }
    if (surely_starts(next, false) || start_of(next) == start_of(part) ||
        !slice_contains(part, " ")) {
        return 0;
    }
    return char_is_blank(part.data[part.size - 1]) ? 2 : -1;
}

/* After a line that may as well have ended by itself. */
static enum fit fit_after_short_line(const struct margin *margin, struct slice whole,
                                     struct slice next, bool is_known_start)
{
    const struct slice word = first_word(next);
    const char end = whole.data[whole.size - 1];
    if (end == ':') {
        return is_known_start && !char_is_digit(word.data[0])           ? FIT_NONE
               : word.size == next.size && char_is_letter(word.data[0]) ? FIT_LIKELY
                                                                        : FIT_POSSIBLE;
    }
    const bool ends_alike = (end == ']' || end == ')') && end == next.data[next.size - 1] &&
                            word.data[0] != '[' && word.data[0] != '(';
    const bool is_label =
        slice_ends(word, ":") || slice_contains(word, "=") || slice_ends(next, ":");
    const bool is_initial = char_is_capital(word.data[0]) || word.data[0] == '/';
    if (is_known_start || ends_alike ||
        (is_initial && (is_label || end == '.') && !line_starts_log_entry(whole)) ||
        opens_by_itself(margin, next) || (is_initial && is_line_of_example(margin, next))) {
        return FIT_NONE;
    }
    return slice_span(word, char_is_small) + slice_ends(word, ":") == word.size ? FIT_LIKELY
                                                                                : FIT_POSSIBLE;
}

/* Whether a cut would run a word into a label ("directoryWarning:"), a sentence into the next, or
 * either into a heading. */
static bool starts_anew(const struct margin *margin, struct slice part, struct slice next)
{
    const struct slice last = slice_last_word(part);
    const struct slice word = first_word(next);
    const struct slice marks = slice_from(word, 1 + slice_span(slice_from(word, 1), char_is_small));
    if (!char_is_capital(word.data[0])) {
        return false;
    }
    if (slice_ends(last, ".")) {
        return marks.size == 0 && word.size < next.size &&
               !slice_contains(slice_to(last, last.size - 1), ".");
    }
    return (slice_equals(marks, ":") && word.size > 2 &&
            slice_span(last, char_is_small) == last.size) ||
           (char_is_small(slice_at(last, last.size - 1)) && opens_by_itself(margin, next));
}

enum fit continuation_fit(const struct margin *margin, struct slice whole, struct slice part,
                          struct slice next)
{
    if (!reaches_margin(margin, part, next) || slice_ends(part, "---") || slice_ends(part, "===") ||
        (ends_frame(part) && first_word(next).size > 0 &&
         strchr("~[", first_word(next).data[0]) == NULL) ||
        surely_starts(next, ends_in_lead(whole)) || start_of(next) == start_of(whole) ||
        (slice_last_word(part).size > LONG_WORD &&
         slice_same(slice_last_word(part), slice_last_word(next)))) {
        return FIT_NONE;
    }
    const bool parts_an_anchor = parts_anchor(margin, part, next);
    if (margin->wrapping == WRAPPING_OF_MESSAGES && !parts_an_anchor &&
        (part.size > WIDEST_BREAK || next.size > WIDEST_BREAK || !may_be_message(margin, whole) ||
         opens_by_itself(margin, next))) {
        return FIT_NONE;
    }
    struct prefix prefix;
    prefix_strip_known(margin->openers->prefixes, next, PREFIX_UNAMBIGUOUS, &prefix);
    if (prefix.channel != 0) {
        return FIT_NONE;
    }
    if (parts_an_anchor || margin->wrapping == WRAPPING_OF_MESSAGES || dangles(whole)) {
        return FIT_SURE;
    }
    const char first = next.data[0];
    const bool is_known_start =
        first != ' ' && first_word(next).size > 2 && margin->starts[start_of(next)];
    /* Few lines end at the very margin, or in a blank, of their own accord. */
    const bool has_blank = slice_ends(part, " ");
    if (!has_blank && !is_cut(margin, part, next)) {
        return fit_after_short_line(margin, whole, next, is_known_start);
    }
    if ((is_known_start && !char_is_small(first) && !char_is_digit(first)) ||
        (!has_blank && (is_line_of_example(margin, next) || starts_anew(margin, part, next)))) {
        return FIT_NONE;
    }
    return char_is_small(first_word(next).data[0]) || has_blank ? FIT_LIKELY : FIT_POSSIBLE;
}

const char *continuation_glue(const struct margin *margin, struct slice part, struct slice next)
{
    return slice_ends(part, " ") || next.data[0] == ' ' || is_cut(margin, part, next) ? "" : " ";
}

/* A break falls at the very margin only by chance; but there, a phrase tells whether a blank was
 * lost. */
int continuation_odds_of_cut(const struct margin *margin, struct slice part, struct slice next,
                             enum fit fit)
{
    const size_t width = continuation_width(margin, part);
    if ((margin->wrapping == WRAPPING_CUTS) != (width == margin->width)) {
        return 0;
    }
    if (width != margin->width) {
        return width + 1 == margin->width ? 0 : fit == FIT_POSSIBLE ? -1 : -3;
    }
    if (slice_ends(part, " ") || slice_last_word(part).size + first_word(next).size > width) {
        return 0;
    }
    if (next.data[0] == ' ' || next.size < JUNCTION) {
        return 2;
    }
    char broken[2 * JUNCTION + 1] = {[JUNCTION] = ' '};
    char cut[2 * JUNCTION];
    memcpy(broken, memcpy(cut, part.data + part.size - JUNCTION, JUNCTION), JUNCTION);
    memcpy(broken + JUNCTION + 1, memcpy(cut + JUNCTION, next.data, JUNCTION), JUNCTION);
    return slice_search(margin->phrases, (struct slice){cut, sizeof cut}) != SLICE_NOT_FOUND
               ? ODDS_OF_PHRASE
           : slice_search(margin->phrases, (struct slice){broken, sizeof broken}) != SLICE_NOT_FOUND
               ? -ODDS_OF_PHRASE
           : strchr(",:", cut[JUNCTION - 1]) != NULL ? 0
                                                     : 2;
}
