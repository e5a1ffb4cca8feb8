/* HotSpot's fatal error report: an hs_err file, its banner on a console, or a piece of either. */
#include "formats/hotspot/hs_err.h"
#include "formats/formats.h"
#include "formats/hotspot/routine.h"

#include <pthread.h>

/* Other threads print between a banner's lines, and people write between the parts they quote. */
#define PIECE_PATIENCE 30
/* A file has long runs of lines that nothing needs, such as native memory tracking's. */
#define FILE_PATIENCE 600

static enum line_verdict read_announced(struct hs_report *report, struct slice text)
{
    hs_reader *read = report->next;
    report->next = NULL;
    const enum line_verdict verdict = read(report, text);
    /* On a console, other threads may print before the announced line. */
    if (verdict == LINE_UNKNOWN && report->section == HS_HEADER && read != hs_read_legacy_frame) {
        report->next = read;
    }
    return verdict;
}

static enum line_verdict read_header(struct hs_report *report, struct slice text)
{
    const enum line_verdict verdict = hs_read_header(report, text);
    if (verdict != LINE_UNKNOWN && verdict != LINE_NEXT_CRASH && text.size > 1) {
        hs_keep(report, FACT_SECTION_HEADER);
    }
    return verdict;
}

/* A title pasted without the prefix that the lines after it have. They open the real piece. */
static bool was_false_start(struct hs_report *report, struct slice text)
{
    if (report->section == HS_HEADER && report->has_title && !crash_has(report->crash, FACT_KIND)) {
        const size_t own = hs_opens(text);
        report->is_false_start =
            own != SLICE_NOT_FOUND && hs_names_signal(slice_trim(slice_from(text, own + 1)));
    }
    return report->is_false_start;
}

static enum line_verdict read_unmarked(struct hs_report *report, struct slice text)
{
    hs_reader *announced = report->next;
    enum line_verdict verdict = announced != NULL ? read_announced(report, text) : LINE_UNKNOWN;
    if (verdict == LINE_UNKNOWN) {
        verdict = report->unfinished.read == NULL && hs_is_routine(report, text)
                      ? LINE_SKIPPED
                      : hs_read_section_line(report, text);
    }
    if (verdict == LINE_UNKNOWN) {
        verdict = hs_read_heading(report, text);
    }
    if (verdict == LINE_UNKNOWN && (!report->crash->is_report_file || hs_is_title(text))) {
        verdict = read_header(report, text);
    }
    if (verdict == LINE_UNKNOWN) {
        verdict = was_false_start(report, text) ? LINE_NEXT_CRASH : hs_read_rest(report, text);
    }
    /* In a file too, for as long as no line is its own. */
    if (verdict == LINE_UNKNOWN && report->next == NULL && report->crash->is_report_file) {
        report->next = announced;
    }
    return verdict;
}

/* Free text that rules may search, but that others may claim too. */
static void keep_unknown(struct hs_report *report, struct slice text)
{
    if (report->section == HS_REGISTERS) {
        hs_keep(report, FACT_SECTION_REGISTERS);
    } else if (report->section == HS_SYSTEM && !slice_contains(text, "\t:")) {
        hs_keep(report, FACT_SECTION_SYSTEM);
    }
}

static enum line_verdict feed(void *state, struct crash *crash, const struct line *line)
{
    struct hs_report *report = state;
    const struct slice text = line->text;
    if (text.size == 0) {
        report->unfinished.read = NULL;
        return LINE_UNKNOWN;
    }
    report->crash = crash;
    report->line = line;
    const struct line *awaiting = report->unfinished.parts.whole;
    const struct line *doubtful = report->doubtful_line;
    if (hs_is_past_end(report, text)) {
        return LINE_NEXT_CRASH;
    }
    enum line_verdict verdict =
        hs_is_marked(text) ? read_header(report, text) : read_unmarked(report, text);
    report->line = line;
    verdict = hs_weigh(report, verdict);
    if (verdict == LINE_UNKNOWN) {
        keep_unknown(report, text);
    } else if (verdict != LINE_NEXT_CRASH) {
        if (report->unfinished.parts.whole == awaiting || report->unfinished.parts.joins > 0) {
            report->unfinished.read = NULL;
        }
        if (report->doubtful_line == doubtful) {
            report->doubtful_line = NULL;
        }
    }
    return verdict;
}

static void index_tables(void)
{
    hs_index_headings();
    hs_index_routine();
}

static void start(void *state, const struct rulebook *rulebook)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)state;
    (void)rulebook;
    pthread_once(&once, index_tables);
}

static unsigned patience(const void *state)
{
    const struct hs_report *report = state;
    return report->crash != NULL && report->crash->is_report_file && !report->is_complete
               ? FILE_PATIENCE
               : PIECE_PATIENCE;
}

static bool finish(void *state, struct crash *crash)
{
    struct hs_report *report = state;
    report->crash = crash;
    if (report->last_sure_line != 0 && report->last_sure_line < crash->last_line) {
        crash->last_line = report->last_sure_line;
    }
    return hs_finish(report);
}

const struct format hs_err_format = {
    .role = ROLE_REPORT,
    .anchors = hs_anchors,
    .state_size = sizeof(struct hs_report),
    .opens = hs_opens,
    .start = start,
    .feed = feed,
    .skim = hs_skim,
    .patience_now = patience,
    .finish = finish,
};
