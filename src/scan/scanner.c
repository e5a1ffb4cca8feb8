#include "scan/scanner.h"

#include "base/clock.h"
#include "base/memory.h"
#include "formats/messages.h"
#include "model/dump.h"
#include "scan/feeding.h"

#include <stdlib.h>

/* How long a live stream may add nothing to a crash before the crash is reported. */
#define QUIET_MS 1000
/* The same for a report that has not reached its end, once it has named a frame. */
#define STALLED_MS 3000
/* How long a thread dump waits there for another of its process. */
#define NEXT_DUMP_MS 30000
/* How far from a crash its evidence can lie. */
#define LINES_AROUND ((uint64_t)2 * CONTEXT_LINES * CHANNELS_LOOKED_PAST)

struct scanner *scanner_new(const struct rulebook *rulebook)
{
    /* The two rings are large, and most of them is never touched. */
    struct scanner *scanner = memory_alloc(sizeof *scanner);
    memset(scanner, 0, offsetof(struct scanner, incidents.held));
    memset(&scanner->series, 0, offsetof(struct series_queue, items));
    scanner->rulebook = rulebook;
    scanner->queue_end = &scanner->queue;
    openers_init(&scanner->openers, rulebook);
    lines_open(&scanner->reader);
    scanner->unwrapper =
        (struct line_unwrapper){.rulebook = rulebook, .anchors = scanner->openers.anchors};
    scanner->cleaner.unwrapper = scanner->context_cleaner.unwrapper = &scanner->unwrapper;
    return scanner;
}

void scanner_free(struct scanner *scanner)
{
    openers_release(&scanner->openers);
    open_pieces_release(&scanner->open);
    lines_close(&scanner->reader);
    line_unwrapper_release(&scanner->unwrapper);
    buffer_release(&scanner->parted.parts);
    cleaner_release(&scanner->cleaner);
    cleaner_release(&scanner->context_cleaner);
    free(scanner);
}

const struct openers *scanner_openers(const struct scanner *scanner)
{
    return &scanner->openers;
}

struct anchors *scanner_anchors(const struct scanner *scanner)
{
    return scanner->openers.anchors;
}

bool scanner_has_unwrapped(const struct scanner *scanner)
{
    return scanner->unwrapper.has_wrapped_lines;
}

void scanner_set_ending(struct scanner *scanner, struct crash *ending, struct line *evidence)
{
    scanner->ending = ending;
    scanner->ending_line = evidence;
}

static void add_ending(struct scanner *scanner)
{
    struct piece piece = {.format = &console_format, .role = ROLE_EXIT, .crash = scanner->ending};
    const uint64_t number = scanner->reader.number;
    piece.crash->first_line = piece.crash->last_line = scanner->ending_line->number = number;
    const struct raw_line raw = {.text.data = scanner->reader.bytes + scanner->reader.start,
                                 .number = number};
    feeding_add_context_before(scanner, &piece, &raw);
    scanner->ending = NULL;
    incidents_advance(&scanner->incidents, number);
    incidents_add(&scanner->incidents, &piece);
}

static void deliver_early(struct scanner *scanner, int64_t quiet_ms)
{
    for (struct piece *piece = scanner->queue; piece != NULL; piece = piece->next) {
        if (piece->is_open && (quiet_ms == INT64_MAX || piece_is_settled(piece) ||
                               (quiet_ms >= STALLED_MS && (piece->crash->is_report_file ||
                                                           crash_has(piece->crash, FACT_FRAME))))) {
            feeding_end_piece(scanner, piece);
        }
    }
    feeding_pass_on_ended_pieces(scanner);
    if (scanner->ending != NULL) {
        add_ending(scanner);
    }
    /* A piece that is still being printed may yet join one of them. */
    if (scanner->queue == NULL) {
        incidents_flush(&scanner->incidents);
    }
}

static void deliver(void *context, struct series_item item)
{
    struct scanner *scanner = context;
    struct crash *crash = item.dumps != NULL ? item.dumps : item.other;
    if (item.dumps != NULL) {
        crash->dump->ends_input = scanner->reader.at_end;
    }
    crash->input_lines =
        line_map_join(&scanner->reader.source_lines, scanner->input_lines,
                      crash->first_line > LINES_AROUND ? crash->first_line - LINES_AROUND : 1,
                      crash->last_line + LINES_AROUND, &crash->arena);
    if (scanner->incidents.stopped) {
        crash_free(crash);
    } else {
        scanner->incidents.stopped = !scanner->sink.take(scanner->sink.context, crash);
    }
}

static bool take_incident(void *context, struct crash *crash)
{
    struct scanner *scanner = context;
    const bool may_join = series_may_join(crash);
    const struct series_item item = {may_join ? crash : NULL, may_join ? NULL : crash};
    series_add(&scanner->series, item);
    return !scanner->incidents.stopped;
}

/* A crash does not wait behind a dump. */
static int series_wait_ms(const struct scanner *scanner, int64_t taken_at)
{
    const int64_t left = taken_at + NEXT_DUMP_MS - clock_now_ms();
    return left > 0 && !series_delays_others(&scanner->series) ? (int)left : 0;
}

static bool scan(struct scanner *scanner, const struct line_map *input_lines,
                 struct crash_sink sink)
{
    scanner->input_lines = input_lines;
    line_unwrapper_restart(&scanner->unwrapper);
    scanner->sink = sink;
    scanner->series.deliver = deliver;
    scanner->series.context = scanner;
    scanner->incidents.sink = (struct crash_sink){take_incident, scanner};
    scanner->incidents.stopped = false;
    scanner->incidents.count = 0;
    scanner->openers.unlisted = (struct prefix){0};
    scanner->last_taken = 0;
    memset(scanner->last_taken_on, 0, sizeof scanner->last_taken_on);
    scanner->marked_line = 0;
    scanner->parted = (struct run_together){.parts = scanner->parted.parts};
    ssize_t result = SOURCE_END;
    int64_t taken_at = 0;
    int64_t quiet_ms = QUIET_MS; /* the silence to wait for next */
    do {
        int wait_ms = SOURCE_WAIT_FOREVER;
        if ((result != SOURCE_QUIET || quiet_ms == STALLED_MS) &&
            (scanner->open.count > 0 || incidents_waiting(&scanner->incidents))) {
            const int64_t left = taken_at + quiet_ms - clock_now_ms();
            wait_ms = left > 0 ? (int)left : 0;
        } else if (scanner->series.count > 0) {
            wait_ms = series_wait_ms(scanner, taken_at);
        }
        result = lines_fill(&scanner->reader, wait_ms);
        const uint64_t taken_before = scanner->last_taken;
        feeding_scan_lines(scanner);
        if (scanner->last_taken != taken_before) {
            taken_at = clock_now_ms();
            quiet_ms = QUIET_MS;
        } else if (result == SOURCE_QUIET) {
            deliver_early(scanner, quiet_ms);
            quiet_ms = quiet_ms == QUIET_MS ? STALLED_MS : QUIET_MS;
            if (series_wait_ms(scanner, taken_at) == 0) {
                series_flush(&scanner->series);
            }
        }
    } while (!scanner->reader.at_end && !scanner->incidents.stopped);
    deliver_early(scanner, INT64_MAX);
    series_flush(&scanner->series);
    return result != SOURCE_FAILED;
}

static const struct line_map same_lines;

bool scanner_scan(struct scanner *scanner, struct source *source, struct crash_sink sink)
{
    return scanner_scan_mapped(scanner, source, &same_lines, sink);
}

bool scanner_scan_mapped(struct scanner *scanner, struct source *source,
                         const struct line_map *input_lines, struct crash_sink sink)
{
    lines_restart(&scanner->reader, source);
    return scan(scanner, input_lines, sink);
}

bool scanner_scan_held(struct scanner *scanner, struct buffer *text, struct crash_sink sink)
{
    lines_restart_on(&scanner->reader, text);
    return scan(scanner, &same_lines, sink);
}
