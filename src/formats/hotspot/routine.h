/* The many lines of a report that no reader needs. One that is known to be the JVM's own is spared
 * the search for another crash, and shows that the report goes on. */
#ifndef JCORONER_FORMATS_HOTSPOT_ROUTINE_H
#define JCORONER_FORMATS_HOTSPOT_ROUTINE_H

#include "formats/hotspot/hs_err.h"

void hs_index_routine(void);

/* These two are for hs_is_routine. */
extern struct starts hs_routine_starts;
bool hs_has_routine_start(const struct hs_report *report, struct slice text, size_t row);

static inline bool hs_is_routine(const struct hs_report *report, struct slice text)
{
    /* The shapes that are too short for a key: heap regions, and stacks of memory tracking. */
    if (text.data[0] == '|') {
        return report->section != HS_HEADER &&
               (slice_starts(slice_from(text, strlen("|1234")), "|0x") ||
                slice_contains(text, "|TAMS"));
    }
    if (slice_starts(text, "AC ")) {
        return report->section != HS_HEADER;
    }
    if (slice_starts(text, "[0x")) {
        return report->crash->is_report_file && report->section != HS_REGISTERS;
    }
    if (slice_equals(text, "{") || slice_equals(text, "}")) {
        return report->section == HS_HEAP || report->section == HS_EVENTS;
    }
    const size_t row = starts_first(&hs_routine_starts, text);
    return row != 0 && hs_has_routine_start(report, text, row);
}

#endif
