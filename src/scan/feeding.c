#include "scan/feeding.h"

#include "base/limits.h"
#include "formats/messages.h"
#include "scan/own_report.h"
#include "scan/quotation_marks.h"

/* How many lines of other containers or ranks may come between two of a piece's own. */
#define FOREIGN_PATIENCE 2000
#define LINES_BELOW_HEADING 4

void feeding_end_piece(struct scanner *scanner, struct piece *piece)
{
    piece_end(piece);
    open_pieces_remove(&scanner->open, piece);
    skim_forget_block(&scanner->reader.skim);
}

void feeding_pass_on_ended_pieces(struct scanner *scanner)
{
    struct piece *oldest = scanner->queue;
    if (oldest != NULL && oldest->is_open && scanner->queue_size > LIMIT_OPEN_PIECES) {
        crash_set_string(oldest->crash, FACT_REPORT_LIMIT, "crashes open at once", NULL);
        feeding_end_piece(scanner, oldest);
    } else if (oldest != NULL && oldest->is_open &&
               scanner->reader.number - oldest->last_own >
                   FOREIGN_PATIENCE + CHANNELS_LOOKED_PAST * scanner->open.count) {
        feeding_end_piece(scanner, oldest);
    }
    while (scanner->queue != NULL && !scanner->queue->is_open) {
        struct piece *piece = scanner->queue;
        scanner->queue = piece->next;
        if (--scanner->queue_size == 0) {
            scanner->queue_end = &scanner->queue;
        }
        incidents_advance(&scanner->incidents, piece->crash->first_line);
        incidents_add(&scanner->incidents, piece);
    }
}

static uint64_t *last_taken_on(struct scanner *scanner, uint64_t channel)
{
    return &scanner->last_taken_on[channel == 0 ? 0 : 1 + channel % (CHANNEL_SLOTS - 1)];
}

static void note_taken(struct scanner *scanner, const struct piece *piece, uint64_t number)
{
    scanner->last_taken = *last_taken_on(scanner, piece->prefix.channel) = number;
}

/* The context starts after the last piece, but one of another container is not in the way. */
static uint64_t last_taken_before(struct scanner *scanner, const struct piece *piece)
{
    const uint64_t own = *last_taken_on(scanner, piece->prefix.channel);
    const uint64_t common = *last_taken_on(scanner, 0);
    return piece->prefix.channel == 0 ? scanner->last_taken : own > common ? own : common;
}

void feeding_add_context_before(struct scanner *scanner, struct piece *piece,
                                const struct raw_line *raw)
{
    size_t count = (size_t)CONTEXT_LINES * (piece->prefix.channel != 0 ? CHANNELS_LOOKED_PAST : 1);
    const uint64_t untaken = raw->number - last_taken_before(scanner, piece);
    if (untaken <= count) {
        count = (size_t)untaken - (untaken > 0);
    }
    struct slice before = lines_before(&scanner->reader, raw, &count);
    const struct line *latest[CONTEXT_LINES];
    size_t own = 0;
    for (uint64_t number = raw->number - count; before.size > 0; number++) {
        struct slice text;
        cleaner_start(&scanner->context_cleaner, slice_take_field(&before, '\n'), false);
        while (cleaner_next(&scanner->context_cleaner, &text)) {
            if (prefix_strip(scanner->rulebook, &piece->prefix, &text)) {
                latest[own++ % CONTEXT_LINES] = crash_keep_line(piece->crash, text, number);
            }
        }
    }
    for (size_t i = own > CONTEXT_LINES ? own - CONTEXT_LINES : 0; i < own; i++) {
        const struct line *line = latest[i % CONTEXT_LINES];
        crash_add_item(piece->crash, FACT_SECTION_CONTEXT, line->text, line);
    }
}

static bool is_in_place(const struct message *message, struct look_back back)
{
    bool is_placed = message == NULL || message->below.count == 0;
    for (unsigned lines = 0; !is_placed && lines < LINES_BELOW_HEADING && look_back_step(&back);) {
        is_placed = rulebook_any_within(back.rulebook, message->below, back.text);
        lines += !slice_starts(back.text, "at ") && !slice_starts(back.text, "... ");
    }
    return is_placed;
}

/* Null if the line is one of our own or out of place, or a piece of that format has just passed
 * over it. */
static struct piece *open_piece(struct scanner *scanner, const struct opening *opening,
                                const struct raw_line *raw, size_t offered)
{
    const struct look_back back = look_back_from(scanner->rulebook, &opening->prefix, raw->text,
                                                 lines_history(&scanner->reader, raw));
    if (own_report_holds(back, opening->lead) || !is_in_place(opening->message, back)) {
        return NULL;
    }
    const bool is_exit = opening->message != NULL && opening->message->role == MESSAGE_EXIT;
    struct piece *twin_of = NULL;
    for (size_t i = 0; i < offered; i++) {
        struct piece *other = scanner->open.found[i];
        if (!other->is_open || other->prefix.channel != opening->prefix.channel) {
            continue;
        }
        if (other->format == &console_format || (other->role == ROLE_PRELUDE && is_exit)) {
            feeding_end_piece(scanner, other);
        } else if (other->format == opening->format && other->saw_twin) {
            twin_of = other;
        } else if (other->format == opening->format && other->has_passed_over) {
            /* It cannot see past a prefix that it lacks, so it is asked again without. */
            const bool is_taken = prefix_differs(&opening->prefix, &other->prefix) &&
                                  piece_feed(other, opening->text, raw->number);
            if (!other->is_open) {
                feeding_end_piece(scanner, other);
            }
            if (is_taken || other->is_open) {
                return NULL;
            }
        }
    }
    struct piece *piece =
        piece_new(opening->format, scanner->rulebook, &opening->prefix, raw->number);
    feeding_add_context_before(scanner, piece, raw);
    openers_learn(&scanner->openers, &piece->prefix);
    *scanner->queue_end = piece;
    scanner->queue_end = &piece->next;
    scanner->queue_size++;
    open_pieces_add(&scanner->open, piece, twin_of);
    note_taken(scanner, piece, raw->number);
    piece_start(piece, scanner->rulebook, opening);
    piece->quotation = quotation_of(
        back, opening->lead, opening->message == NULL || crash_is(piece->crash, FACT_FATAL, "yes"));
    if (piece->quotation == QUOTATION_NONE &&
        scanner->marked_line == line_map_input(&scanner->reader.source_lines, raw->number)) {
        piece->quotation = QUOTATION_BLOCK;
    }
    if (!piece->is_open) {
        feeding_end_piece(scanner, piece);
    }
    return piece;
}

/* Returns the piece if it took the line that it was offered. It may end either way. */
static inline struct piece *after_offer(struct scanner *scanner, struct piece *piece, bool is_taken)
{
    if (!piece->is_open) {
        feeding_end_piece(scanner, piece);
    }
    return is_taken ? piece : NULL;
}

/* What follows once so many open pieces have been offered a line. Returns the piece that has it. */
static inline struct piece *place_line(struct scanner *scanner, struct piece *taker,
                                       struct slice text, const struct raw_line *raw,
                                       size_t offered)
{
    struct opening opening;
    if (taker != NULL) {
        note_taken(scanner, taker, raw->number);
    } else if (text.size > 0 && openers_find(&scanner->openers, text, raw->anchored, &opening)) {
        taker = open_piece(scanner, &opening, raw, offered);
    }
    if (raw->number < scanner->parted.until && taker != NULL) {
        crash_set_string(taker->crash, FACT_REPORT_MENDED, "run-together", NULL);
    }
    if (raw->is_cut && taker != NULL) {
        crash_set_string(taker->crash, FACT_REPORT_LIMIT, "length of one line", NULL);
    }
    return taker;
}

static void scan_text(struct scanner *scanner, struct slice text, const struct raw_line *raw)
{
    const size_t count = open_pieces_find(&scanner->open, scanner->rulebook, text);
    struct piece *taker = NULL;
    for (size_t i = 0; i < count && (taker == NULL || taker->format == &console_format); i++) {
        struct piece *piece = scanner->open.found[i];
        if (taker != NULL) {
            piece_overhear(piece, scanner->rulebook, text);
            continue;
        }
        taker = after_offer(scanner, piece,
                            piece_offer(piece, scanner->openers.prefixes, text, raw->number));
    }
    taker = place_line(scanner, taker, text, raw, count);
    /* The usual case: the only open piece took the line and goes on. */
    if (taker == NULL || !taker->is_open || scanner->queue_size > 1) {
        feeding_pass_on_ended_pieces(scanner);
    }
}

static struct look_back look_back_at(const struct scanner *scanner, const struct raw_line *raw)
{
    return look_back_from(scanner->rulebook, &(struct prefix){0}, raw->text,
                          lines_history(&scanner->reader, raw));
}

/* An example, once unwrapped or parted, would come out as the very lines that it shows. */
static bool is_example(const struct scanner *scanner, const struct raw_line *raw)
{
    return slice_starts(raw->text, " ") &&
           quotation_is_example(look_back_at(scanner, raw), slice_before(raw->text, "\\n"));
}

static void note_marks(struct scanner *scanner, const struct raw_line *raw)
{
    if (!slice_starts(raw->text, "{") && quotation_is_marked(look_back_at(scanner, raw))) {
        scanner->marked_line = line_map_input(&scanner->reader.source_lines, raw->number);
    }
}

/* False if the text is one line. Its parts are read as lines of their own where there is room. */
static bool scan_run_together(struct scanner *scanner, struct slice text,
                              const struct raw_line *raw)
{
    struct line_reader *reader = &scanner->reader;
    const bool is_whole_input = raw->number == 1 && reader->end - reader->start <= strlen("\r\n");
    if (!run_together_is_possible(text, is_whole_input) || raw->number < scanner->parted.until ||
        !run_together_part(&scanner->parted, &scanner->openers, text, is_whole_input) ||
        is_example(scanner, raw)) {
        return false;
    }
    note_marks(scanner, raw);
    struct slice parts = buffer_text(&scanner->parted.parts);
    if (!scanner->cleaner.has_more && lines_replace(reader, raw, parts)) {
        scanner->parted.until = reader->replaced_until;
        return true;
    }
    scanner->parted.until = raw->number + 1;
    while (parts.size > 0) {
        scan_text(scanner, slice_take_field(&parts, '\n'), raw);
    }
    return true;
}

/* Lines that end in a carriage return alone become lines of their own, so that each is seen before
 * the next. */
static bool part_at_returns(struct scanner *scanner, const struct raw_line *raw)
{
    struct buffer *lines = &scanner->cleaner.unwrapped;
    lines->size = 0;
    buffer_add(lines, raw->text);
    buffer_add_char(lines, '\n');
    for (size_t i = 0; i + 1 < raw->text.size; i++) {
        lines->data[i] = (char)(lines->data[i] == '\r' ? '\n' : lines->data[i]);
    }
    return lines_replace(&scanner->reader, raw, buffer_text(lines));
}

static void scan_line(struct scanner *scanner, const struct raw_line *raw)
{
    struct slice text;
    struct cleaner *cleaner = &scanner->cleaner;
    cleaner->looks_closely = scanner->queue == NULL || !scanner->queue->crash->is_report_file;
    cleaner_start(cleaner, raw->text, raw->is_plain);
    if (cleaner->is_unwrapped && is_example(scanner, raw)) {
        scan_text(scanner, slice_trim(raw->text), raw);
        return;
    }
    if (cleaner->is_unwrapped) {
        note_marks(scanner, raw);
        if (lines_replace(&scanner->reader, raw, buffer_text(&cleaner->unwrapped))) {
            return;
        }
    }
    for (bool is_first = true; cleaner_next(cleaner, &text); is_first = false) {
        if (cleaner->has_more && is_first && text.size > 0 && !cleaner->is_unwrapped &&
            part_at_returns(scanner, raw)) {
            return;
        }
        /* Support pages join the chief lines even of a whole javacore. */
        if (!(cleaner->looks_closely || slice_starts(text, "1") || slice_starts(text, "NULL ")) ||
            !scan_run_together(scanner, text, raw)) {
            scan_text(scanner, text, raw);
        }
    }
}

/* Only where the usual way would give the same: one piece, no prefix, and nothing in between. */
static bool may_skim(const struct scanner *scanner)
{
    const struct piece *piece = scanner->open.newest;
    return scanner->open.count == 1 && piece->format->skim != NULL &&
           prefix_is_none(&piece->prefix) && !scanner->unwrapper.has_wrapped_lines &&
           scanner->reader.start < scanner->reader.lines_end;
}

/* Between its lists, a report file's lines need no cleaning either, unless they show it. Returns
 * false at a line that must go the usual way. */
static bool skim_clear_lines(struct scanner *scanner, struct piece *piece)
{
    struct line_reader *reader = &scanner->reader;
    struct skim *skim = lines_clear_ahead(reader);
    scanner->open.found[0] = piece;
    do {
        if (piece_skim(piece, skim)) {
            note_taken(scanner, piece, skim->number - 1);
            lines_pass_skimmed(reader);
        }
        if (!piece->crash->is_report_file || !skim_has_line(skim, &piece->crash->arena)) {
            return false;
        }
        const struct slice text = skim_line(skim->block, skim->next);
        if (text.size > 0 &&
            (skim_needs_cleaning(text) || line_may_be_wrapped(&scanner->unwrapper, text))) {
            return false;
        }
        const struct raw_line raw = {.text = {skim->rest.data, skim->next[1] - skim->next[0] - 1U},
                                     .number = skim->number};
        skim_pass(skim, skim->next + 1);
        lines_pass_skimmed(reader);
        const bool is_taken =
            piece_offer_skimmed(piece, scanner->openers.prefixes, text, raw.number);
        place_line(scanner, after_offer(scanner, piece, is_taken), text, &raw, 1);
    } while (piece->is_open && scanner->queue_size == 1 && skim->rest.size > 0);
    feeding_pass_on_ended_pieces(scanner);
    return true;
}

void feeding_scan_lines(struct scanner *scanner)
{
    struct raw_line raw;
    while (!scanner->incidents.stopped) {
        if (scanner->open.count == 0) {
            lines_skip_to_anchor(&scanner->reader, scanner->openers.anchors);
        }
        if (!lines_next(&scanner->reader, &raw)) {
            break;
        }
        scan_line(scanner, &raw);
        while (may_skim(scanner) && skim_clear_lines(scanner, scanner->open.newest)) {
        }
    }
    if (scanner->queue == NULL) {
        incidents_advance(&scanner->incidents, scanner->reader.number - 1);
    }
}
