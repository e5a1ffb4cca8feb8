/* Reading values from the current line. */
#include "formats/hotspot/hs_err.h"

#define WRAP_MARGIN 80

enum line_verdict hs_dispatch(struct hs_report *report, const struct hs_key *keys,
                              struct slice text)
{
    for (; text.size >= SHORTEST_KEY && keys->read != NULL; keys++) {
        if (memcmp(keys->start.data, text.data, SHORTEST_KEY) == 0 &&
            slice_begins(text, keys->start)) {
            return hs_read_key(report, keys, text);
        }
    }
    return LINE_UNKNOWN;
}

void hs_set_text(struct hs_report *report, enum fact fact, struct slice text)
{
    crash_set_text(report->crash, fact, slice_trim(text), report->line);
}

void hs_set_name(struct hs_report *report, enum fact fact, const char *name)
{
    crash_set_string(report->crash, fact, name, report->line);
}

void hs_set_number(struct hs_report *report, enum fact fact, uint64_t number)
{
    crash_set_number(report->crash, fact, number, report->line);
}

void hs_read_number(struct hs_report *report, enum fact fact, struct slice text)
{
    slice_skip_blanks(&text);
    const bool is_hex = slice_starts(text, "0x");
    const bool is_full_width = is_hex && text.size == strlen("0x0123456789abcdef");
    uint64_t number = 0;
    if (crash_has(report->crash, fact) ||
        !(is_hex ? slice_take_hex(&text, &number) : slice_take_decimal(&text, &number))) {
        return;
    }
    hs_set_number(report, fact, number);
    if (text.size == 0 && !is_full_width) {
        report->doubtful = fact;
        report->doubtful_line = report->line;
    }
}

bool hs_take_size(struct slice *cursor, uint64_t *bytes)
{
    static const char units[] = "bkmgt";
    struct slice rest = *cursor;
    uint64_t number = 0;
    if (!slice_take_decimal(&rest, &number)) {
        return false;
    }
    slice_skip_blanks(&rest);
    const size_t unit = slice_find_char(slice_of(units), char_lower(slice_at(rest, 0)));
    if (unit == SLICE_NOT_FOUND || number > UINT64_MAX >> (10 * unit)) {
        return false;
    }
    *bytes = number << (10 * unit);
    *cursor = slice_from(rest, 1);
    return true;
}

void hs_read_size(struct hs_report *report, enum fact fact, struct slice text)
{
    uint64_t bytes = 0;
    if (hs_take_size(&text, &bytes)) {
        hs_set_number(report, fact, bytes);
    }
}

void hs_await_rest(struct hs_report *report, hs_reader *read, struct slice text,
                   bool (*is_whole)(struct slice text))
{
    const struct slice line = report->line->text;
    if (!is_whole(text) && (text.size == 0 || text.data + text.size == line.data + line.size)) {
        report->unfinished = (struct hs_unfinished){read, is_whole, rejoin_await(report->line),
                                                    line.size - text.size};
    }
}

enum line_verdict hs_read_rest(struct hs_report *report, struct slice text)
{
    struct hs_unfinished *start = &report->unfinished;
    /* Wrapping leaves no blank beyond the margin. */
    if (start->read == NULL || line_starts_log_entry(text) ||
        slice_contains(slice_from(text, WRAP_MARGIN), " ")) {
        start->parts.joins++;
        return LINE_UNKNOWN;
    }
    const struct line *whole = rejoin_add(&start->parts, report->crash, " ", text);
    text = whole != NULL ? slice_trim(slice_from(whole->text, start->start)) : text;
    /* Until it proves to be the rest, the line may be someone else's. */
    if (whole == NULL || !start->is_whole(text)) {
        return LINE_UNKNOWN;
    }
    report->line = whole;
    start->read(report, text);
    return LINE_TAKEN;
}

bool hs_brackets_close(struct slice text)
{
    size_t depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (c == '(' || c == '[') {
            depth++;
        } else if ((c == ')' || c == ']') && depth > 0) {
            depth--;
        }
    }
    return depth == 0 && (slice_ends(text, ")") || slice_ends(text, "]"));
}
