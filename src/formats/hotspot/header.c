/* The opening block, with or without its # marks. */
#include "formats/hotspot/hs_err.h"
#include "formats/names.h"

#define HIGHEST_SIGNAL 31
/* After the last entry that a reader knows. Scripts and test runners print # lines too. */
#define MOST_CLOSING_LINES 12

static void set_out_of_memory(struct hs_report *report)
{
    if (!crash_is(report->crash, FACT_KIND, "out-of-memory")) {
        crash_forget(report->crash, FACT_KIND);
        hs_set_name(report, FACT_KIND, "out-of-memory");
    }
}

static bool has_ids(struct slice text)
{
    return char_is_digit(slice_at(slice_after(text, "tid="), 0));
}

static enum line_verdict read_ids(struct hs_report *report, struct slice text)
{
    if (slice_contains(text, "(sent by ")) {
        hs_set_number(report, FACT_SIGINFO_SENT, true);
    }
    hs_read_number(report, FACT_PC, slice_after(text, "pc="));
    hs_read_number(report, FACT_PID, slice_after(text, "pid="));
    hs_read_number(report, FACT_TID, slice_after(text, "tid="));
    hs_await_rest(report, read_ids, text, has_ids);
    return LINE_TAKEN;
}

static bool is_whole_signal_name(struct slice name)
{
    for (uint64_t number = 1; number <= HIGHEST_SIGNAL; number++) {
        const char *known = names_signal(number, SLICE_EMPTY);
        if (known != NULL && slice_equals(name, known)) {
            return true;
        }
    }
    return slice_equals(name, "EXCEPTION_ACCESS_VIOLATION");
}

static enum line_verdict read_signal(struct hs_report *report, struct slice text)
{
    const size_t size = slice_name_span(text, "_");
    const struct slice name = slice_to(text, size);
    struct slice rest = slice_from(text, size);
    const bool has_number = slice_take(&rest, " (0x");
    if (!has_number &&
        (report->has_error_line || !report->has_title || rest.size > strlen(" (0"))) {
        return LINE_UNKNOWN;
    }
    if (report->has_error_line) {
        return slice_contains(rest, " at pc=") ? LINE_NEXT_CRASH : LINE_UNKNOWN;
    }
    report->has_error_line = true;
    hs_set_name(report, FACT_KIND, "signal");
    if (rest.size > 0 || is_whole_signal_name(name)) {
        hs_set_text(report, FACT_SIGNAL, name);
    }
    uint64_t code = 0;
    if (name.data[0] == 'E' && slice_take_hex(&rest, &code) && slice_starts(rest, ")")) {
        hs_set_number(report, FACT_ERROR_CODE, code);
    }
    return read_ids(report, rest);
}

/* "file.cpp:123), pid=1, tid=2", or a Windows exception code in the place of the file. */
static enum line_verdict read_internal_error(struct hs_report *report, struct slice text)
{
    if (report->has_error_line) {
        return LINE_NEXT_CRASH;
    }
    report->has_error_line = true;
    report->is_message_open = true;
    hs_set_name(report, FACT_KIND, "internal-error");
    const struct slice place = slice_before(text, ")");
    const size_t colon = slice_find_last(place, ':');
    if (place.size < text.size && slice_starts(place, "0x")) {
        hs_set_text(report, FACT_ERROR_CODE, place);
    } else if (place.size < text.size && colon != SLICE_NOT_FOUND) {
        hs_set_text(report, FACT_ERROR_FILE, slice_basename(slice_to(place, colon)));
        hs_set_text(report, FACT_ERROR_LINE, slice_from(place, colon + 1));
    }
    return read_ids(report, text);
}

/* A long source path wraps onto a line of its own. */
static enum line_verdict read_wrapped_error(struct hs_report *report, struct slice text)
{
    if (slice_take(&text, "(")) {
        return read_internal_error(report, text);
    }
    if (text.size > 0 || !report->has_title) {
        return LINE_UNKNOWN;
    }
    report->next = read_wrapped_error;
    return LINE_TAKEN;
}

static enum line_verdict read_memory_error(struct hs_report *report, struct slice text)
{
    const enum line_verdict verdict = read_internal_error(report, text);
    if (verdict == LINE_TAKEN) {
        set_out_of_memory(report);
        report->is_message_open = false;
    }
    return verdict;
}

/* Late updates of release 8 print their own errors in the form of a signal. */
static enum line_verdict read_pseudo_signal(struct hs_report *report, struct slice text)
{
    const bool is_memory = !slice_starts(text, "0)");
    text = slice_from(text, slice_find_char(text, ')'));
    return is_memory ? read_memory_error(report, text) : read_internal_error(report, text);
}

static bool has_purpose(struct slice text)
{
    return slice_after(text, " bytes for ").size > 0 || slice_after(text, "detail: ").size > 0;
}

/* "32744 bytes for ChunkPool::allocate", or "... bytes. Error detail: G1 virtual space". */
static void read_request(struct hs_report *report, struct slice text)
{
    set_out_of_memory(report);
    hs_read_size(report, FACT_REQUEST_SIZE, text);
    if (slice_skip_past(&text, " bytes for ") || slice_skip_past(&text, "detail: ")) {
        text = slice_before(text, ". Out of swap");
        hs_set_text(report, FACT_REQUEST_PURPOSE,
                    slice_to(text, text.size - slice_ends(text, ".")));
    }
}

static enum line_verdict read_allocation(struct hs_report *report, struct slice text)
{
    hs_await_rest(report, read_allocation, text, has_purpose);
    if (slice_contains(text, ")")) {
        hs_set_text(report, FACT_REQUEST_CALL, slice_before(text, ")"));
    }
    slice_skip_past(&text, "failed to ");
    slice_take_word(&text);
    read_request(report, text);
    return LINE_TAKEN;
}

static enum line_verdict read_old_allocation(struct hs_report *report, struct slice text)
{
    if (!report->has_title || report->has_error_line) {
        return LINE_UNKNOWN;
    }
    hs_set_name(report, FACT_REQUEST_CALL, "malloc");
    read_request(report, text);
    return LINE_TAKEN;
}

static enum line_verdict read_memory_advice(struct hs_report *report, struct slice text)
{
    (void)text;
    set_out_of_memory(report);
    return LINE_TAKEN;
}

static enum line_verdict read_blamed(struct hs_report *report, struct slice text)
{
    if (crash_has(report->crash, FACT_FRAME)) {
        return LINE_NEXT_CRASH;
    }
    if (hs_read_blamed_frame(report, text) == LINE_UNKNOWN) {
        report->next = hs_read_blamed_frame;
    }
    return LINE_TAKEN;
}

static enum line_verdict read_path(struct hs_report *report, enum fact fact, struct slice text)
{
    /* Other threads' lines hold slashes too, but start with a word, a time or a bracket. */
    const struct slice first = slice_before(text, " ");
    if (line_starts_log_entry(text) || slice_starts(text, "{") ||
        (!slice_ends(text, ".log") &&
         (slice_starts(text, "[") ||
          (!slice_contains(first, "/") && !slice_contains(first, "\\"))))) {
        return LINE_UNKNOWN;
    }
    hs_set_text(report, fact, text);
    report->is_banner_over = true;
    return LINE_MAY_END;
}

static enum line_verdict read_report_path(struct hs_report *report, struct slice text)
{
    return read_path(report, FACT_REPORT_FILE, text);
}

static enum line_verdict read_replay_path(struct hs_report *report, struct slice text)
{
    return read_path(report, FACT_REPORT_REPLAY_FILE, text);
}

static enum line_verdict read_saved_as(struct hs_report *report, struct slice text)
{
    hs_reader *read = slice_starts(text, "data") ? read_replay_path : read_report_path;
    if (read(report, slice_after(text, "saved as:")) == LINE_UNKNOWN) {
        report->next = read;
    }
    return LINE_TAKEN;
}

static enum line_verdict read_core(struct hs_report *report, struct slice text)
{
    hs_set_number(report, FACT_CORE_DUMP, slice_contains(text, "written"));
    return LINE_TAKEN;
}

static enum line_verdict read_no_core(struct hs_report *report, struct slice text)
{
    (void)text;
    return read_core(report, SLICE_EMPTY);
}

static enum line_verdict read_closing(struct hs_report *report, struct slice text)
{
    (void)text;
    report->is_banner_over = true;
    report->is_in_closing = true;
    report->closing_lines = 0;
    return LINE_TAKEN;
}

static enum line_verdict read_title(struct hs_report *report, struct slice text)
{
    if (report->has_title || report->has_error_line || report->section != HS_HEADER ||
        crash_has(report->crash, FACT_FRAME)) {
        return LINE_NEXT_CRASH;
    }
    report->has_title = true;
    if (slice_take(&text, "Unexpected Signal :")) {
        return hs_read_legacy_signal(report, text);
    }
    if (slice_starts(text, "There is")) {
        set_out_of_memory(report);
        report->is_message_open = true;
    } else if (hs_names_signal(slice_trim(slice_after(text, ":")))) {
        read_signal(report, slice_trim(slice_after(text, ":")));
    }
    return LINE_TAKEN;
}

static bool is_message(struct slice text)
{
    return slice_starts(text, "fatal error: ") || slice_starts(text, "guarantee(") ||
           slice_starts(text, "assert(") || slice_starts(text, "Error: ") ||
           slice_starts(text, "Cannot create ");
}

static void read_message(struct hs_report *report, struct slice text)
{
    if (!slice_take(&text, "fatal error: ")) {
        slice_take(&text, "Error: ");
    }
    if (slice_starts(text, "OutOfMemory encountered")) {
        set_out_of_memory(report);
    }
    hs_set_text(report, FACT_ERROR_MESSAGE, text);
}

static enum line_verdict read_entry(struct hs_report *report, struct slice text, bool is_marked)
{
    static const struct hs_key keys[] = {
        {SLICE_LITERAL("Internal Error"), read_wrapped_error},
        {SLICE_LITERAL("Out of Memory Error ("), read_memory_error},
        {SLICE_LITERAL("Out of Memory Error,"), read_memory_error},
        {SLICE_LITERAL("INVALID (0xe000000"), read_pseudo_signal},
        {SLICE_LITERAL("Native memory allocation ("), read_allocation},
        {SLICE_LITERAL("java.lang.OutOfMemoryError: requested"), read_old_allocation},
        {SLICE_LITERAL("The system is out of physical RAM"), read_memory_advice},
        {SLICE_LITERAL("JRE version:"), hs_read_jre_version},
        {SLICE_LITERAL("Java VM:"), hs_read_vm_version},
        {SLICE_LITERAL("Problematic frame:"), read_blamed},
        {SLICE_LITERAL("An error report file"), read_saved_as},
        {SLICE_LITERAL("Compiler replay"), read_saved_as},
        {SLICE_LITERAL("Core dump"), read_core},
        {SLICE_LITERAL("No core dump"), read_no_core},
        {SLICE_LITERAL("Failed to write core dump"), read_no_core},
        {SLICE_LITERAL("CreateCoredumpOnCrash turned off"), read_no_core},
        {SLICE_LITERAL("If you would like to submit"), read_closing},
        {SLICE_LITERAL("Please report this error"), read_closing},
        {{0}, NULL},
    };
    if (hs_is_title(text)) {
        return read_title(report, text);
    }
    const bool expects_message = report->is_message_open;
    report->is_message_open = false;
    enum line_verdict verdict =
        hs_names_signal(text) ? read_signal(report, text) : hs_dispatch(report, keys, text);
    if (verdict == LINE_UNKNOWN && is_marked && !crash_has(report->crash, FACT_FRAME)) {
        verdict = hs_read_blamed_frame(report, text);
    }
    if (verdict != LINE_UNKNOWN) {
        return verdict;
    }
    if (expects_message && text.size > 0 && !slice_starts(text, "Possible ") &&
        (is_marked || is_message(text))) {
        read_message(report, text);
        return LINE_TAKEN;
    }
    report->is_message_open = expects_message && !is_marked;
    return LINE_UNKNOWN;
}

/* After other output, a mark may as well lead up to the next crash, whose context it would hide. */
static bool claims_vague_line(struct hs_report *report, struct slice entry)
{
    report->is_in_closing &= entry.size > 0;
    if (report->doubt > 0 && !report->is_in_closing &&
        (report->is_banner_over || entry.size == 0)) {
        return false;
    }
    return !report->is_banner_over || ++report->closing_lines <= MOST_CLOSING_LINES;
}

static enum line_verdict read_marked(struct hs_report *report, struct slice text)
{
    const struct slice entry = slice_trim(slice_from(text, text.data[0] == '#'));
    hs_reader *announced = report->next;
    report->next = NULL;
    enum line_verdict verdict = announced != NULL ? announced(report, entry) : LINE_UNKNOWN;
    if (verdict == LINE_UNKNOWN) {
        verdict = read_entry(report, entry, true);
    }
    /* Another thread printed between the frame's letter and its place. */
    if (verdict == LINE_UNKNOWN && announced == hs_read_blamed_frame &&
        (slice_starts(entry, "C") || slice_starts(entry, "V"))) {
        report->next = announced;
    }
    report->is_vague = verdict == LINE_UNKNOWN;
    if (verdict == LINE_UNKNOWN && report->section == HS_HEADER &&
        claims_vague_line(report, entry)) {
        verdict = entry.size == 0 && report->is_banner_over ? LINE_MAY_END : LINE_TAKEN;
    }
    return verdict;
}

enum line_verdict hs_read_header(struct hs_report *report, struct slice text)
{
    return hs_is_marked(text) ? read_marked(report, text) : read_entry(report, text, false);
}
