/* Options, the command, flags and environment variables. */
#include "formats/hotspot/hs_err.h"

#define MOST_VARIABLES 64

static bool is_option(struct slice word)
{
    return slice_at(word, 0) == '-' &&
           (char_is_letter(slice_at(word, 1)) || slice_at(word, 1) == '-');
}

/* Programs that embed the JVM pass these hooks as options. */
static bool is_hook(struct slice word)
{
    return slice_equals(word, "exit") || slice_equals(word, "abort") ||
           slice_equals(word, "vfprintf");
}

static bool holds_value(struct slice option)
{
    return slice_contains(option, "=") ||
           (slice_contains(option, ":") && !slice_starts(option, "-XX:"));
}

/* The log does not quote values that hold blanks. Where a command follows the options, only the
 * rest of a Windows path can be told from it. Returns that command. */
static struct slice read_options(struct hs_report *report, struct slice text, bool has_command)
{
    struct slice option = SLICE_EMPTY;
    bool takes_more = false;
    while (text.size > 0) {
        const struct slice rest = text;
        const struct slice word = slice_take_word(&text);
        if (is_option(word) || is_hook(word)) {
            hs_set_text(report, FACT_OPTIONS, option);
            option = is_hook(word) ? SLICE_EMPTY : word;
            takes_more = holds_value(option);
        } else if (takes_more && word.size > 0 &&
                   (!has_command || (slice_contains(word, "\\") && slice_at(word, 1) != ':'))) {
            option.size = (size_t)(word.data - option.data) + word.size;
        } else if (has_command) {
            text = rest;
            break;
        }
    }
    hs_set_text(report, FACT_OPTIONS, option);
    return slice_trim(text);
}

static enum line_verdict read_jvm_args(struct hs_report *report, struct slice text)
{
    read_options(report, text, false);
    return LINE_TAKEN;
}

static enum line_verdict read_command(struct hs_report *report, struct slice text)
{
    const size_t jar = slice_find(text, ".jar");
    struct slice command = slice_take_word(&(struct slice){text.data, text.size});
    if (jar != SLICE_NOT_FOUND && slice_at(command, 1) == ':' && !slice_contains(command, ".")) {
        command = slice_to(text, jar + strlen(".jar"));
    }
    if (!slice_equals(command, "<unknown>")) {
        hs_set_text(report, FACT_COMMAND, command);
    }
    return LINE_TAKEN;
}

void hs_read_command_line(struct hs_report *report)
{
    if (report->command_line != NULL && !crash_has(report->crash, FACT_OPTIONS) &&
        !crash_has(report->crash, FACT_COMMAND)) {
        report->line = report->command_line;
        read_command(report,
                     read_options(report, slice_after(report->line->text, "Command Line:"), true));
    }
}

enum line_verdict hs_read_argument(struct hs_report *report, struct slice text)
{
    static const struct hs_key keys[] = {
        {SLICE_LITERAL("jvm_args:"), read_jvm_args},
        {SLICE_LITERAL("java_command:"), read_command},
        {{0}, NULL},
    };
    if (slice_starts(text, "java_class_path") || slice_starts(text, "Launcher Type:")) {
        return LINE_SKIPPED;
    }
    /* Mail wraps the long line of options. */
    if ((slice_starts(text, "-X") || slice_starts(text, "-D")) &&
        !crash_has(report->crash, FACT_COMMAND)) {
        return read_jvm_args(report, text);
    }
    return hs_dispatch(report, keys, text);
}

/* "size_t MaxHeapSize = 1073741824 {product} {ergonomic}" */
enum line_verdict hs_read_flag(struct hs_report *report, struct slice text)
{
    if (!slice_ends(text, "}")) {
        return LINE_UNKNOWN;
    }
    slice_take_word(&text);
    const bool is_max = slice_starts(text, " MaxHeapSize ");
    if (!is_max && !slice_starts(text, " InitialHeapSize ")) {
        return LINE_SKIPPED;
    }
    hs_read_number(report, is_max ? FACT_HEAP_MAX : FACT_HEAP_INITIAL, slice_after(text, "="));
    return LINE_TAKEN;
}

enum line_verdict hs_read_variable(struct hs_report *report, struct slice text)
{
    const size_t size = slice_name_span(text, "_");
    /* The JVM prints a few dozen at most, in capitals. */
    report->is_vague = true;
    return size > 0 && slice_at(text, size) == '=' && !char_is_small(text.data[0]) &&
                   crash_list(report->crash, FACT_ENVIRONMENT).count < MOST_VARIABLES
               ? hs_keep(report, FACT_ENVIRONMENT)
               : LINE_UNKNOWN;
}
