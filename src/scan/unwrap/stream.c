#include "scan/unwrap/stream.h"

#include "base/clock.h"
#include "base/limits.h"
#include "base/memory.h"
#include "scan/clean.h"
#include "scan/unwrap/decoder.h"
#include "scan/unwrap/order.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define START_BYTES (512 * KIB)
#define PIECE_BYTES (64 * KIB)
/* A live input is judged by what it gives in this time after its first bytes. */
#define START_MS 300
#define ROWS_HELD (2 * MIB)

struct unwrapper {
    struct memory_source ready;
    struct landmarks landmarks;
    struct decoding decoding;
    struct buffer start;
    struct replay_source input; /* from its start */

    struct decoder *decoder;
    struct buffer line; /* what the last piece left of one */
    uint64_t line_count;
    ssize_t last; /* what the input's last read returned */

    bool is_newest_first;
    FILE *spool; /* batches of rows, each followed by its size */
    off_t spooled;
    struct slice rows; /* yet to be written as text */
    struct buffer text;
    uint64_t text_line_count;
    struct line_map lines;
};

static void close_decoder(struct unwrapper *unwrapper)
{
    if (unwrapper->decoder != NULL && unwrapper->decoder->release != NULL) {
        unwrapper->decoder->release(unwrapper->decoder);
    }
    free(unwrapper->decoder);
    table_free(unwrapper->decoding.table);
    buffer_release(&unwrapper->decoding.rows);
    buffer_release(&unwrapper->line);
    buffer_release(&unwrapper->text);
    line_map_release(&unwrapper->lines);
    if (unwrapper->spool != NULL) {
        fclose(unwrapper->spool);
    }
    unwrapper->decoding.table = NULL;
    const size_t kept = offsetof(struct unwrapper, decoder);
    memset((char *)unwrapper + kept, 0, sizeof *unwrapper - kept);
    unwrapper->ready.rest = SLICE_EMPTY;
    unwrapper->last = 1;
}

static bool is_over(const struct unwrapper *unwrapper)
{
    return unwrapper->last == SOURCE_END || unwrapper->last == SOURCE_FAILED;
}

static void read_lines(struct unwrapper *unwrapper, struct slice piece)
{
    struct decoder *decoder = unwrapper->decoder;
    for (size_t end = 0; (end = slice_find_char(piece, '\n')) != SLICE_NOT_FOUND;
         piece = slice_from(piece, end + 1)) {
        struct slice line = slice_to(piece, end);
        if (unwrapper->line.size > 0) {
            buffer_add(&unwrapper->line, line);
            line = buffer_text(&unwrapper->line);
            unwrapper->line.size = 0;
        }
        decoder->read_line(decoder, line, ++unwrapper->line_count);
    }
    buffer_add(&unwrapper->line, piece);
}

static void fail(struct unwrapper *unwrapper, const char *reason, const char *detail)
{
    if (unwrapper->decoding.error->size == 0) {
        buffer_format(unwrapper->decoding.error, "%s%s", reason, detail);
    }
    unwrapper->last = SOURCE_FAILED;
}

static void decode_piece(struct unwrapper *unwrapper, int wait_ms)
{
    struct decoder *decoder = unwrapper->decoder;
    char bytes[PIECE_BYTES];
    unwrapper->last =
        unwrapper->input.source.read(&unwrapper->input.source, bytes, sizeof bytes, wait_ms);
    const struct slice piece = {bytes, unwrapper->last > 0 ? (size_t)unwrapper->last : 0};
    if (decoder->read_piece != NULL) {
        decoder->read_piece(decoder, piece);
    } else {
        read_lines(unwrapper,
                   is_over(unwrapper) && unwrapper->line.size > 0 ? slice_of("\n") : piece);
    }
    if (unwrapper->line.size + (decoder->held != NULL ? decoder->held(decoder) : 0) >
        LIMIT_EXPORT_VALUE_BYTES) {
        buffer_format(
            unwrapper->decoding.error,
            "passes the limit on one value of an export (%zu MiB), and was not read from there on",
            LIMIT_EXPORT_VALUE_BYTES / MIB);
        unwrapper->last = SOURCE_FAILED;
    }
    if (is_over(unwrapper) && decoder->finish != NULL) {
        decoder->finish(decoder);
    }
}

/* The oldest row comes last, so all must wait: in memory, or past that in a file without a name. */
static void spool_rows(struct unwrapper *unwrapper)
{
    struct buffer *rows = &unwrapper->decoding.rows;
    unwrapper->spool = unwrapper->spool != NULL ? unwrapper->spool : tmpfile();
    if (unwrapper->spool == NULL || fwrite(rows->data, rows->size, 1, unwrapper->spool) != 1 ||
        fwrite(&rows->size, sizeof rows->size, 1, unwrapper->spool) != 1 ||
        fflush(unwrapper->spool) != 0) {
        fail(unwrapper,
             "runs newest first, and turning it round needs room in /tmp: ", strerror(errno));
        return;
    }
    unwrapper->spooled += (off_t)(rows->size + sizeof rows->size);
    rows->size = 0;
}

static bool read_back(struct unwrapper *unwrapper, void *into, size_t size)
{
    unwrapper->spooled -= (off_t)size;
    return fseeko(unwrapper->spool, unwrapper->spooled, SEEK_SET) == 0 &&
           fread(into, size, 1, unwrapper->spool) == 1;
}

static void unspool_rows(struct unwrapper *unwrapper)
{
    struct buffer *rows = &unwrapper->decoding.rows;
    size_t size = 0;
    if (read_back(unwrapper, &size, sizeof size) &&
        read_back(unwrapper, buffer_reserve(rows, size), size)) {
        rows->size = size;
    } else {
        unwrapper->spooled = 0;
        fail(unwrapper, "a temporary file could not be read back: ", strerror(errno));
    }
}

/* False if there are none to be had now. */
static bool fetch_rows(struct unwrapper *unwrapper, int wait_ms)
{
    struct buffer *rows = &unwrapper->decoding.rows;
    while (unwrapper->is_newest_first && !is_over(unwrapper)) {
        if (rows->size >= ROWS_HELD) {
            spool_rows(unwrapper);
        } else {
            decode_piece(unwrapper, SOURCE_WAIT_FOREVER);
        }
    }
    if (rows->size == 0 && unwrapper->spooled > 0) {
        unspool_rows(unwrapper);
    }
    struct table *table = unwrapper->decoding.table;
    while (rows->size == 0 && !is_over(unwrapper)) {
        /* A live input's rows must not wait for the table to fill. */
        const bool holds_rows =
            table != NULL && table_count(table) > 0 && unwrapper->last != SOURCE_QUIET;
        decode_piece(unwrapper, holds_rows ? START_MS : wait_ms);
        if (unwrapper->last == SOURCE_QUIET && holds_rows) {
            unwrapper->decoder->pause(unwrapper->decoder);
        } else if (unwrapper->last == SOURCE_QUIET) {
            break;
        }
    }
    unwrapper->rows = buffer_text(rows);
    rows->size = 0;
    return unwrapper->rows.size > 0;
}

static ssize_t write_rows(struct memory_source *source, int wait_ms)
{
    struct unwrapper *unwrapper = (struct unwrapper *)source;
    if (unwrapper->rows.size == 0 && !fetch_rows(unwrapper, wait_ms)) {
        return unwrapper->last;
    }
    unwrapper->text.size = 0;
    for (struct row row = {0};
         unwrapper->text.size < PIECE_BYTES &&
         (unwrapper->is_newest_first ? rows_take_last : rows_take_first)(&unwrapper->rows, &row);) {
        const uint64_t first = unwrapper->text_line_count + 1;
        unwrapper->text_line_count += row_write(&row, &unwrapper->text);
        if (unwrapper->text_line_count == first) {
            line_map_add(&unwrapper->lines, first, row.line);
        } else {
            line_map_add_run(&unwrapper->lines,
                             (struct line_run){first, row.line, row.spans_lines});
        }
    }
    unwrapper->ready.rest = buffer_text(&unwrapper->text);
    return 1;
}

static void read_start(struct unwrapper *unwrapper, struct source *input)
{
    struct buffer *start = &unwrapper->start;
    int64_t deadline = 0;
    ssize_t count = 1;
    for (start->size = 0; count > 0 && start->size < START_BYTES;) {
        const int64_t left = start->size > 0 ? deadline - clock_now_ms() : 0;
        const size_t room = START_BYTES - start->size;
        count = input->read(input, buffer_reserve(start, room), room,
                            start->size == 0 ? SOURCE_WAIT_FOREVER
                            : left > 0       ? (int)left
                                             : 0);
        deadline = start->size == 0 ? clock_now_ms() + START_MS : deadline;
        start->size += count > 0 ? (size_t)count : 0;
    }
    start->size = cleaner_plain_spaces(start->data, start->size);
    unwrapper->input =
        replay_source_of(buffer_text(start), count == SOURCE_QUIET ? 1 : count, input);
}

static struct decoder *find_decoder(struct unwrapper *unwrapper, bool is_report)
{
    struct decoding *decoding = &unwrapper->decoding;
    const struct slice start = buffer_text(&unwrapper->start);
    struct decoder *decoder = json_decoder_for(decoding, start, unwrapper->input.last <= 0);
    decoder = decoder != NULL ? decoder : declared_decoder_for(decoding, start);
    decoder = decoder != NULL ? decoder : mail_decoder_for(decoding, start);
    return decoder != NULL || is_report ? decoder : csv_decoder_for(decoding, start);
}

/* False if it is all read, and is some other table or document. */
static bool decode_start(struct unwrapper *unwrapper)
{
    while (unwrapper->input.head.rest.size > 0 ||
           (unwrapper->input.last <= 0 && !is_over(unwrapper))) {
        decode_piece(unwrapper, SOURCE_WAIT_FOREVER);
    }
    const struct table *table = unwrapper->decoding.table;
    if (table == NULL) {
        return true;
    }
    /* A title may be all that has come out so far. */
    if (!is_over(unwrapper) && unwrapper->decoding.rows.size < PIECE_BYTES) {
        unwrapper->decoder->pause(unwrapper->decoder);
    }
    unwrapper->is_newest_first =
        order_of_rows(&unwrapper->landmarks, buffer_text(&unwrapper->decoding.rows)) !=
        ORDER_OLDEST_FIRST;
    return table->is_log || !is_over(unwrapper);
}

struct source *unwrapper_open(struct unwrapper *unwrapper, struct source *input,
                              struct buffer *error)
{
    close_decoder(unwrapper);
    unwrapper->decoding.error = error;
    unwrapper->landmarks.leans_up = false;
    read_start(unwrapper, input);
    const struct replay_source whole = unwrapper->input;
    const bool is_report = order_starts_as_report(&unwrapper->landmarks, whole.head.rest);
    unwrapper->decoder = find_decoder(unwrapper, is_report);
    if (unwrapper->decoder != NULL && decode_start(unwrapper)) {
        return &unwrapper->ready.source;
    }
    close_decoder(unwrapper);
    unwrapper->input = whole;
    const enum order order =
        is_report ? ORDER_OLDEST_FIRST : order_of_lines(&unwrapper->landmarks, whole.head.rest);
    if (order == ORDER_OLDEST_FIRST) {
        return &unwrapper->input.source;
    }
    unwrapper->is_newest_first = true;
    unwrapper->decoder = line_decoder_new(&unwrapper->decoding, order == ORDER_NEWEST_ENTRY_FIRST);
    return &unwrapper->ready.source;
}

struct buffer *unwrapper_whole(struct unwrapper *unwrapper)
{
    return unwrapper->decoder == NULL && unwrapper->input.last == SOURCE_END ? &unwrapper->start
                                                                             : NULL;
}

bool unwrapper_doubts_order(const struct unwrapper *unwrapper)
{
    return unwrapper->landmarks.leans_up && !unwrapper->is_newest_first;
}

const struct line_map *unwrapper_lines(const struct unwrapper *unwrapper)
{
    return &unwrapper->lines;
}

struct unwrapper *unwrapper_new(const struct rulebook *rulebook, struct anchors *anchors)
{
    struct unwrapper *unwrapper = memory_zeroed(1, sizeof *unwrapper);
    unwrapper->ready = memory_source_fed_by(write_rows);
    unwrapper->landmarks = (struct landmarks){.rulebook = rulebook, .crashes = anchors};
    unwrapper->decoding = (struct decoding){.rulebook = rulebook, .anchors = anchors};
    return unwrapper;
}

void unwrapper_free(struct unwrapper *unwrapper)
{
    close_decoder(unwrapper);
    buffer_release(&unwrapper->start);
    landmarks_release(&unwrapper->landmarks);
    free(unwrapper);
}
