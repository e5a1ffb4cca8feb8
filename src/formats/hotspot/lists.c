/* Nearly all lines of a file follow one that was surely the report's own. They are read here
 * without the work that a line of unknown origin needs. */
#include "formats/hotspot/lists.h"

#include "formats/hotspot/routine.h"

/* In any other state, the next line has a meaning of its own. */
static bool is_at_ease(const struct hs_report *report)
{
    return report->next == NULL && report->unfinished.read == NULL && report->doubtful_line == NULL;
}

/* The few headings that end a report are read again, by `feed`. So is one that may be escaped. */
static enum line_verdict read_heading(struct hs_report *report, struct slice text)
{
    return report->crash->is_report_file && !slice_contains(text, "&")
               ? hs_read_heading(report, text)
               : LINE_UNKNOWN;
}

static inline enum skim_step take(struct hs_report *report, struct line raw)
{
    if (hs_is_routine(report, raw.text)) {
        return SKIM_TAKEN;
    }
    struct line *line = line_new(&report->crash->arena, raw.text, raw.number);
    report->line = line;
    enum line_verdict verdict = hs_read_section_line(report, raw.text);
    if (verdict == LINE_UNKNOWN) {
        const enum hs_section section = report->section;
        verdict = read_heading(report, raw.text);
        if (verdict != LINE_TAKEN && verdict != LINE_SKIPPED) {
            return SKIM_REFUSED;
        }
        if (report->section != section) {
            return SKIM_LAST;
        }
    }
    if (verdict == LINE_SKIPPED) {
        arena_undo(&report->crash->arena, line, sizeof *line);
    }
    return is_at_ease(report) ? SKIM_TAKEN : SKIM_LAST;
}

void hs_skim(void *state, struct skim *skim)
{
    struct hs_report *report = state;
    if (slice_starts(skim->rest, "#") || report->doubt > 0) {
        return;
    }
    const uint64_t number = skim->number;
    while (!report->is_complete && is_at_ease(report)) {
        if (report->section == HS_MAPPINGS) {
            hs_skim_mappings(report, skim);
        }
        if (hs_skim_while(report, skim, take) == SKIM_REFUSED) {
            break;
        }
    }
    if (skim->number > number) {
        report->last_sure_line = skim->number - 1;
    }
    report->is_vague = false;
}
