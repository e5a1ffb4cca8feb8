/* "Dynamic libraries": the process's mappings, which are a third of a file. */
#include "formats/hotspot/lists.h"

/* Of "start-end" in a Linux mapping. */
#define WIDEST_RANGE 34
#define USUAL_RANGE 25

/* The JVM lies in HOME/lib/.../libjvm.so or HOME\bin\...\jvm.dll. */
static void read_home(struct hs_report *report, struct slice path, char separator,
                      const char *folder)
{
    for (unsigned depth = 0; depth < 3 && path.size > 0; depth++) {
        path = slice_to(path, slice_find_last(path, separator));
        if (slice_ends(path, folder)) {
            hs_set_text(report, FACT_JVM_HOME, slice_to(path, path.size - strlen(folder)));
            return;
        }
    }
}

static void add_library(struct hs_report *report, struct slice path)
{
    crash_add_item(report->crash, FACT_LIBRARIES, path, report->line);
    if (slice_ends(path, "/libjvm.so") || slice_ends(path, "/libjvm.dylib")) {
        read_home(report, path, '/', "/lib");
    } else if (slice_ends(path, "\\jvm.dll")) {
        read_home(report, path, '\\', "\\bin");
    }
}

/* Where the permissions of "start-end rwxp ..." begin; 0 for any other line. */
static inline size_t find_permissions(struct slice text)
{
    const size_t blank = slice_at(text, USUAL_RANGE) == ' ' && text.data[USUAL_RANGE / 2] == '-'
                             ? USUAL_RANGE
                             : slice_find_char(slice_to(text, WIDEST_RANGE), ' ');
    return char_is_hex(text.data[0]) && blank != SLICE_NOT_FOUND &&
                   (text.data[blank / 2] == '-' || slice_at(text, blank / 2 - 1) == '-') &&
                   slice_at(text, blank + strlen(" rwxp")) == ' '
               ? blank + 1
               : 0;
}

static void read_code(struct hs_report *report, struct slice text)
{
    const struct slice path = slice_from(text, slice_find_char(text, '/'));
    if (!slice_ends(text, " 0") && !slice_same(path, report->last_library)) {
        report->last_library = path;
        add_library(report, slice_ends(path, " (deleted)")
                                ? slice_to(path, path.size - strlen(" (deleted)"))
                                : path);
    }
}

static inline enum line_verdict read_linux_mapping(struct hs_report *report, struct slice text,
                                                   size_t permissions)
{
    report->listed++;
    report->last_listed = report->line;
    /* Emulators may map code without the right to execute it. */
    if (text.data[permissions + 2] == 'x' ? !slice_ends(text, ".jsa") : slice_ends(text, ".so")) {
        read_code(report, report->line->text);
    }
    return hs_keep(report, FACT_SECTION_MAPPINGS);
}

enum line_verdict hs_read_mapping(struct hs_report *report, struct slice text)
{
    /* Other systems list "0xstart - 0xend path", or leave out the end. */
    if (slice_starts(text, "0x")) {
        slice_take_word(&text);
        if (slice_take(&text, " - ")) {
            slice_take_word(&text);
        }
        add_library(report, slice_trim(text));
        return hs_keep(report, FACT_SECTION_MAPPINGS);
    }
    /* Wrapping moves a path to a line of its own, and drops the blanks before it. */
    if (text.data[0] == '/' && report->listed > 0 && !slice_contains(text, " ") &&
        slice_contains(text, ".so")) {
        if (!slice_same(text, report->last_library)) {
            report->last_library = text;
            add_library(report, text);
        }
        return LINE_TAKEN;
    }
    const size_t permissions = find_permissions(text);
    return permissions != 0 ? read_linux_mapping(report, text, permissions) : LINE_UNKNOWN;
}

static inline enum skim_step take_linux_mapping(struct hs_report *report, struct line line)
{
    const size_t permissions = find_permissions(line.text);
    if (permissions == 0) {
        return SKIM_REFUSED;
    }
    report->line = line_new(&report->crash->arena, line.text, line.number);
    read_linux_mapping(report, line.text, permissions);
    return SKIM_TAKEN;
}

void hs_skim_mappings(struct hs_report *report, struct skim *skim)
{
    hs_skim_while(report, skim, take_linux_mapping);
}
