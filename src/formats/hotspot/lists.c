/* Mappings, heap regions, events and hexadecimal dumps are most of a file. They are read here as
 * blocks, without the work that a line of unknown origin needs. */
#include "formats/hotspot/hs_err.h"

static bool is_of_heap(const struct hs_report *report)
{
    return report->section == HS_HEAP || report->section == HS_EVENTS;
}

__attribute__((always_inline)) static inline bool is_dull(const struct hs_report *report,
                                                          struct slice text)
{
    switch (text.data[0]) {
    case '|':
        return report->section != HS_HEADER &&
               (slice_starts(slice_from(text, strlen("|1234")), "|0x") ||
                slice_contains(text, "|TAMS"));
    case 'A':
        return report->section != HS_HEADER && slice_starts(text, "AC ");
    case 'C':
        return report->crash->is_report_file && slice_starts(text, "Class ") &&
               !slice_ends(text, ":");
    case 'H':
    case 'M':
        return report->section == HS_EVENTS &&
               (slice_starts(text, "Heap after GC ") || slice_starts(text, "Heap before GC ") ||
                slice_starts(text, "Metaspace  "));
    case 'N':
        return is_of_heap(report) && slice_equals(text, "No events");
    case '{':
    case '}':
        return is_of_heap(report) && (text.size == 1 || slice_starts(text, "{Heap "));
    case 'c':
    case 'e':
    case 'f':
    case 'o':
    case 'r':
    case 't':
        return is_of_heap(report) &&
               (slice_starts(text, "class space ") || slice_starts(text, "eden space ") ||
                slice_starts(text, "from space ") || slice_starts(text, "to   space ") ||
                slice_starts(text, "object space ") || slice_starts(text, "region size "));
    /* Native memory tracking can fill a hundred thousand lines. */
    case '(':
        return report->crash->is_report_file &&
               (slice_starts(text, "(malloc=") || slice_starts(text, "(mmap: "));
    case '[':
        return report->crash->is_report_file && report->section != HS_REGISTERS &&
               slice_starts(text, "[0x");
    default:
        return false;
    }
}

bool hs_is_dull(const struct hs_report *report, struct slice text)
{
    return is_dull(report, text);
}

/* In any other state, the next line has a meaning of its own. */
static bool is_at_ease(const struct hs_report *report)
{
    return report->next == NULL && report->unfinished.read == NULL && report->doubtful_line == NULL;
}

static inline bool take(struct hs_report *report, struct slice text, uint64_t number)
{
    if (!is_at_ease(report)) {
        return false;
    }
    if (is_dull(report, text)) {
        return true;
    }
    struct line *line = crash_keep_line(report->crash, text, number);
    report->line = line;
    const enum line_verdict verdict = hs_read_section_line(report, line->text);
    if (verdict != LINE_TAKEN) {
        arena_undo(&report->crash->arena, line, sizeof *line + text.size);
    }
    return verdict != LINE_UNKNOWN;
}

size_t hs_skim(void *state, struct slice lines, uint64_t *number)
{
    struct hs_report *report = state;
    if (hs_ends_list(lines) || report->is_complete || report->doubt > 0 || !is_at_ease(report)) {
        return 0;
    }
    struct slice rest = lines;
    uint64_t next =
        report->section == HS_MAPPINGS ? hs_skim_mappings(report, &rest, *number) : *number;
    next = hs_skim_while(report, &rest, next, take);
    if (next > *number) {
        report->last_sure_line = next - 1;
        *number = next;
    }
    report->is_vague = false;
    return lines.size - rest.size;
}
