#include "scan/lines.h"

#include "base/lanes.h"
#include "base/limits.h"
#include "base/memory.h"
#include "scan/clean.h"
#include "scan/split_lines.h"

#include <stdlib.h>

/* Small enough to stay in the processor's cache between the read and the scan. */
#define READ_BYTES (128 * KIB)
#define HISTORY_BYTES (8 * KIB)
/* How much of a line stored in parts is held back for the rest. */
#define HELD_PARTS_BYTES (128 * KIB)
/* The parts of an over-long line overlap, so that a message at the cut is whole in one of them. */
#define OVERLAP_BYTES KIB
#define BUFFER_BYTES (HISTORY_BYTES + LIMIT_LINE_BYTES + READ_BYTES)

void lines_open(struct line_reader *reader)
{
    *reader = (struct line_reader){
        .own_bytes = memory_alloc(BUFFER_BYTES),
        .skim.starts = memory_alloc(SKIM_STARTS * sizeof *reader->skim.starts),
    };
}

void lines_close(struct line_reader *reader)
{
    line_map_release(&reader->source_lines);
    free(reader->own_bytes);
    free(reader->skim.starts);
}

void lines_restart(struct line_reader *reader, struct source *source)
{
    line_map_release(&reader->source_lines);
    *reader = (struct line_reader){.source = source,
                                   .bytes = reader->own_bytes,
                                   .own_bytes = reader->own_bytes,
                                   .number = 1,
                                   .skim.starts = reader->skim.starts};
}

void lines_restart_on(struct line_reader *reader, struct buffer *text)
{
    lines_restart(reader, &reader->held.source);
    if (text->size <= READ_BYTES) {
        buffer_reserve(text, BUFFER_BYTES - text->size);
        reader->bytes = text->data;
    }
    reader->held = memory_source_of(buffer_text(text));
}

static struct slice between(const struct line_reader *reader, size_t start, size_t end)
{
    return (struct slice){reader->bytes + start, end > start ? end - start : 0};
}

/* Also moves the end of the whole lines to before one that may go on. */
static void join_split_lines(struct line_reader *reader)
{
    const struct slice unread = between(reader, reader->start, reader->end);
    const bool is_final = reader->at_end || unread.size > READ_BYTES + HELD_PARTS_BYTES;
    if (reader->lines_end == 0 && !is_final) {
        return;
    }
    const size_t newline = slice_find_last(unread, '\n');
    if (newline != SLICE_NOT_FOUND) {
        reader->lines_end =
            reader->start + split_lines_join(reader->bytes + reader->start, newline + 1, is_final);
    }
}

ssize_t lines_fill(struct line_reader *reader, int wait_ms)
{
    if (reader->start > HISTORY_BYTES) {
        const size_t dropped = reader->start - HISTORY_BYTES;
        memmove(reader->bytes, reader->bytes + dropped, reader->end - dropped);
        reader->start -= dropped;
        reader->end -= dropped;
    }
    reader->lines_end = reader->plain_until = reader->clear_until = 0;
    const ssize_t count =
        reader->source->read(reader->source, reader->bytes + reader->end, READ_BYTES, wait_ms);
    if (count > 0) {
        const size_t newline =
            slice_find_last(between(reader, reader->end, reader->end + (size_t)count), '\n');
        reader->lines_end = newline != SLICE_NOT_FOUND ? reader->end + newline + 1 : 0;
        reader->end += (size_t)count;
    }
    reader->at_end = count == SOURCE_END || count == SOURCE_FAILED;
    if (reader->number == 1 && reader->start == 0 && reader->lines_end > 0) {
        reader->has_split_lines = split_lines_occur_in(between(reader, 0, reader->lines_end));
    }
    if (reader->has_split_lines) {
        join_split_lines(reader);
    }
    return count;
}

static bool is_plain_until(struct line_reader *reader, size_t end)
{
    /* The lines ahead may well be skipped too. */
    if (reader->has_skipped) {
        static const char marks[] = {'\r', '\x1b', NO_BREAK_SPACE};
        const struct slice line = between(reader, reader->start, end);
        return lanes_find_any(line, 0, (struct slice){marks, sizeof marks}) == line.size;
    }
    if (reader->plain_until < reader->start) {
        reader->plain_until = reader->start;
    }
    if (reader->plain_until < end) {
        struct slice ahead = slice_to(between(reader, reader->plain_until, reader->end),
                                      end - reader->plain_until + 4 * KIB);
        ahead = slice_to(ahead, slice_find_char(ahead, '\r'));
        ahead = slice_to(ahead, slice_find_char(ahead, NO_BREAK_SPACE));
        reader->plain_until += slice_to(ahead, slice_find_char(ahead, '\x1b')).size;
    }
    return reader->plain_until >= end;
}

struct skim *lines_clear_ahead(struct line_reader *reader)
{
    /* In steps, so that a text with only one of the two is not searched to its end each time. */
    enum {
        STEP = 4 * KIB
    };
    if (reader->clear_until <= reader->start) {
        size_t end = reader->start;
        for (size_t passed = STEP; passed == STEP; end += passed) {
            struct slice ahead = slice_to(between(reader, end, reader->lines_end), STEP);
            /* A held text has plain spaces already. */
            if (reader->source != &reader->held.source) {
                ahead = slice_to(ahead, slice_find_char(ahead, NO_BREAK_SPACE));
            }
            passed = slice_to(ahead, slice_find_char(ahead, '\x1b')).size;
        }
        reader->clear_until =
            reader->start + slice_find_last(between(reader, reader->start, end), '\n') + 1;
        skim_forget_block(&reader->skim);
    }
    skim_catch_up(&reader->skim, between(reader, reader->start, reader->clear_until),
                  reader->number);
    return &reader->skim;
}

/* Returns where the next part starts: at a carriage return if one is near. */
static size_t cut_line(struct slice *text)
{
    const size_t earliest = LIMIT_LINE_BYTES - OVERLAP_BYTES;
    *text = slice_to(*text, LIMIT_LINE_BYTES);
    const size_t carriage_return = slice_find_last(slice_from(*text, earliest), '\r');
    if (carriage_return == SLICE_NOT_FOUND) {
        return earliest;
    }
    text->size = earliest + carriage_return;
    return text->size + 1;
}

bool lines_next(struct line_reader *reader, struct raw_line *line)
{
    const struct slice rest = between(reader, reader->start, reader->end);
    const size_t newline = slice_find_char(between(reader, reader->start, reader->lines_end), '\n');
    struct slice text = slice_to(rest, newline);
    const bool is_cut = text.size > LIMIT_LINE_BYTES;
    if (!is_cut && newline == SLICE_NOT_FOUND && !(reader->at_end && rest.size > 0)) {
        return false;
    }
    const size_t step = is_cut ? cut_line(&text) : text.size + (newline != SLICE_NOT_FOUND);
    *line = (struct raw_line){text, reader->number, reader->has_skipped ? &reader->anchored : NULL,
                              is_cut || reader->is_inside_line,
                              is_plain_until(reader, reader->start + text.size)};
    reader->is_inside_line = is_cut;
    reader->has_skipped = false;
    reader->start += step;
    reader->number += !is_cut && newline != SLICE_NOT_FOUND;
    return true;
}

/* In passing, it sees whether the text is all ASCII. */
static uint64_t count_newlines(struct slice text, bool *is_ascii)
{
    uint64_t count = 0;
    lanes seen = {0};
    size_t at = 0;
    while (at + LANE_COUNT <= text.size) {
        /* So few rounds that the sum of eight lanes fits in a byte. */
        const size_t end = slice_to(text, at + (size_t)31 * LANE_COUNT).size;
        lanes sums = {0};
#pragma GCC unroll 4
        for (; at + LANE_COUNT <= end; at += LANE_COUNT) {
            lanes bytes;
            memcpy(&bytes, text.data + at, sizeof bytes);
            seen |= bytes;
            sums -= (lanes)(bytes == '\n');
        }
        uint64_t halves[2];
        memcpy(halves, &sums, sizeof halves);
        count += lanes_sum(halves[0]) + lanes_sum(halves[1]);
    }
    /* The last lanes overlap those counted, since a copy of only the rest would stall. */
    lanes last = {0};
    const size_t counted = at > 0 ? at + LANE_COUNT - text.size : 0;
    if (at > 0) {
        memcpy(&last, text.data + at - counted, sizeof last);
    } else {
        memcpy(&last, text.data, text.size);
    }
    for (uint32_t bits = lanes_bits((lanes)(last == '\n')) >> counted; bits != 0;
         bits &= bits - 1) {
        count++;
    }
    *is_ascii = lanes_bits((lanes)((seen | last) < 0)) == 0;
    return count;
}

bool lines_replace(struct line_reader *reader, const struct raw_line *line, struct slice lines)
{
    const size_t start = (size_t)(line->text.data - reader->bytes);
    const struct slice unread = between(reader, reader->start, reader->end);
    const size_t end = start + lines.size;
    const uint64_t count = count_newlines(lines, &(bool){false});
    if (count < 2 || line->is_cut || line->number < reader->replaced_until ||
        end + unread.size > BUFFER_BYTES) {
        return false;
    }
    memmove(reader->bytes + end, unread.data, unread.size);
    memcpy(reader->bytes + start, lines.data, lines.size);
    reader->lines_end = end + between(reader, reader->start, reader->lines_end).size;
    reader->end = end + unread.size;
    reader->start = start;
    reader->plain_until = reader->clear_until = 0;
    reader->number = line->number;
    reader->replaced_until = line->number + count;

    struct line_map *map = &reader->source_lines;
    const uint64_t source_line = line_map_input(map, line->number);
    if (map->count == 0) {
        line_map_add_run(map, (struct line_run){0, 0, 1});
    }
    line_map_add_run(map, (struct line_run){line->number, source_line, 0});
    line_map_add_run(map, (struct line_run){reader->replaced_until, source_line + 1, 1});
    return true;
}

/* Gives all the whole lines ahead plain spaces at once, so that they are searched only twice. */
static void respace(struct line_reader *reader)
{
    const size_t end = reader->start + cleaner_plain_spaces(reader->bytes + reader->start,
                                                            reader->lines_end - reader->start);
    memmove(reader->bytes + end, reader->bytes + reader->lines_end,
            reader->end - reader->lines_end);
    reader->end -= reader->lines_end - end;
    reader->lines_end = end;
    reader->plain_until = reader->clear_until = 0;
}

void lines_skip_to_anchor(struct line_reader *reader, struct anchors *anchors)
{
    struct slice skipped = between(reader, reader->start, reader->lines_end);
    reader->has_skipped = anchors_find_line(anchors, skipped, &reader->anchored);
    if (reader->has_skipped) {
        skipped.size = (size_t)(reader->anchored.text.data - skipped.data);
    }
    bool is_ascii = true;
    const uint64_t count = skipped.size > 0 ? count_newlines(skipped, &is_ascii) : 0;
    /* A no-break space may have hidden an anchor. */
    if (!is_ascii && cleaner_has_no_break_space(skipped)) {
        respace(reader);
        lines_skip_to_anchor(reader, anchors);
        return;
    }
    reader->is_inside_line &= skipped.size == 0;
    reader->number += count;
    reader->start += skipped.size;
}

struct slice lines_history(const struct line_reader *reader, const struct raw_line *line)
{
    const size_t end = (size_t)(line->text.data - reader->bytes);
    return between(reader, end > HISTORY_BYTES ? end - HISTORY_BYTES : 0, end);
}

struct slice lines_before(const struct line_reader *reader, const struct raw_line *line,
                          size_t *count)
{
    const size_t end = (size_t)(line->text.data - reader->bytes);
    const size_t earliest = end > HISTORY_BYTES ? end - HISTORY_BYTES : 0;
    size_t start = end;
    size_t found = 0;
    while (found < *count && start > earliest && reader->bytes[start - 1] == '\n') {
        const size_t newline = slice_find_last(between(reader, earliest, start - 1), '\n');
        if (newline == SLICE_NOT_FOUND && end >= HISTORY_BYTES) {
            break;
        }
        start = newline != SLICE_NOT_FOUND ? earliest + newline + 1 : 0;
        found++;
    }
    *count = found;
    return between(reader, start, end);
}
