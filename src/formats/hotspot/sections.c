/* Headings, and which reader gets the lines under each. */
#include "base/memory.h"
#include "formats/hotspot/hs_err.h"

/* A list's length counts only once a heading shows that the list is whole. */
enum line_verdict hs_enter(struct hs_report *report, enum hs_section section)
{
    if (section != report->section && report->listed > 0) {
        const bool threads = report->section == HS_THREADS;
        if (!threads || !report->has_lost_threads) {
            crash_set_number(report->crash, threads ? FACT_THREAD_COUNT : FACT_PROCESS_MAPPINGS,
                             report->listed, report->last_listed);
        }
        report->listed = 0;
    }
    report->section = section;
    return LINE_TAKEN;
}

static enum line_verdict read_part(struct hs_report *report, struct slice text)
{
    const bool is_system = slice_starts(text, "S Y S T E M");
    const bool is_early = slice_starts(text, "S U M M A R Y") || slice_starts(text, "T H R E A D");
    if (!is_system && !is_early && !slice_starts(text, "P R O C E S S")) {
        return LINE_UNKNOWN;
    }
    if (is_early && report->crash->is_report_file && crash_has(report->crash, FACT_THREAD_KIND)) {
        return LINE_NEXT_CRASH;
    }
    report->crash->is_report_file = true;
    report->is_past_thread = !is_early;
    return hs_enter(report, is_system ? HS_SYSTEM : HS_OTHER);
}

static enum line_verdict read_native_heading(struct hs_report *report, struct slice text)
{
    (void)text;
    if (report->has_stack_heading) {
        return LINE_NEXT_CRASH;
    }
    report->has_stack_heading = true;
    crash_forget(report->crash, FACT_FRAMES);
    return hs_enter(report, HS_NATIVE_STACK);
}

static enum line_verdict read_retry(struct hs_report *report, struct slice text)
{
    (void)text;
    report->has_stack_heading = false;
    return LINE_TAKEN;
}

static enum line_verdict read_java_heading(struct hs_report *report, struct slice text)
{
    (void)text;
    const bool is_other =
        report->section == HS_OTHER_STACK || crash_has(report->crash, FACT_JAVA_FRAMES);
    return hs_enter(report, is_other ? HS_OTHER_STACK : HS_JAVA_STACK);
}

static enum line_verdict read_legacy_heading(struct hs_report *report, struct slice text)
{
    (void)text;
    report->next = hs_read_legacy_frame;
    return LINE_TAKEN;
}

static enum line_verdict read_task_heading(struct hs_report *report, struct slice text)
{
    if (crash_has(report->crash, FACT_COMPILE_METHOD)) {
        return LINE_NEXT_CRASH;
    }
    if (hs_read_compile_task(report, text) == LINE_UNKNOWN) {
        report->next = hs_read_compile_task;
    }
    return hs_enter(report, HS_OTHER);
}

static enum line_verdict read_code_heading(struct hs_report *report, struct slice text)
{
    hs_read_number(report, FACT_PC, text);
    return hs_enter(report, HS_INSTRUCTIONS);
}

static enum line_verdict read_vm_state(struct hs_report *report, struct slice text)
{
    hs_set_text(report, FACT_VM_STATE, text);
    if (slice_contains(text, "not fully init")) {
        hs_set_number(report, FACT_JVM_STARTING, true);
    }
    return hs_enter(report, HS_OTHER);
}

static enum line_verdict read_command_line(struct hs_report *report, struct slice text)
{
    (void)text;
    if (report->command_line == NULL) {
        report->command_line = report->line;
    }
    return LINE_TAKEN;
}

/* The log lists only the first mappings of a process that has very many. */
static enum line_verdict read_mapping_total(struct hs_report *report, struct slice text)
{
    hs_read_number(report, FACT_PROCESS_MAPPINGS, text);
    return LINE_TAKEN;
}

/* "(printing native stack), id 0xb]", where the step may hold brackets of its own. */
static enum line_verdict read_failed_step(struct hs_report *report, struct slice text)
{
    if (slice_take(&text, "(")) {
        text = slice_before(text, "), id");
    } else if (slice_skip_past(&text, "\"")) {
        text = slice_before(text, "\"");
    } else {
        text = slice_before(slice_after(text, ", "), ",");
    }
    hs_set_text(report, FACT_REPORT_ERRORS, text);
    return LINE_TAKEN;
}

/* "java_heap_errors=5" or "metaspace_errors=2" */
static enum line_verdict read_memory_errors(struct hs_report *report, struct slice text)
{
    hs_read_number(report,
                   slice_starts(text, "java_heap") ? FACT_THROWN_HEAP : FACT_THROWN_METASPACE,
                   slice_after(text, "_errors="));
    return slice_contains(text, "_errors=") ? LINE_TAKEN : LINE_UNKNOWN;
}

static enum line_verdict read_stack_errors(struct hs_report *report, struct slice text)
{
    hs_read_number(report, FACT_THROWN_STACK, text);
    return LINE_TAKEN;
}

static enum line_verdict read_end(struct hs_report *report, struct slice text)
{
    if (text.size > 0 || !report->crash->is_report_file) {
        return LINE_UNKNOWN;
    }
    report->is_complete = true;
    return LINE_LAST;
}

static enum line_verdict read_legacy_end(struct hs_report *report, struct slice text)
{
    report->is_complete = true;
    hs_enter(report, HS_HEADER);
    return hs_read_elapsed(report, text);
}

/* A thread dump shares shapes with a report, but is never part of one. */
static enum line_verdict read_thread_dump(struct hs_report *report, struct slice text)
{
    (void)report;
    (void)text;
    return LINE_NEXT_CRASH;
}

static enum line_verdict skip(struct hs_report *report, struct slice text)
{
    (void)report;
    (void)text;
    return LINE_SKIPPED;
}

static const struct hs_key keys[] = {
    {SLICE_LITERAL("---------------"), read_part},
    {SLICE_LITERAL("Current thread"), hs_read_current_thread},
    {SLICE_LITERAL("Current CompileTask:"), read_task_heading},
    {SLICE_LITERAL("Current Java thread:"), read_legacy_heading},
    {SLICE_LITERAL("Command Line:"), read_command_line},
    {SLICE_LITERAL("Compiled method ("), hs_read_compiled_method},
    {SLICE_LITERAL("Host:"), hs_read_host},
    {SLICE_LITERAL("Heap address:"), hs_read_heap_address},
    {SLICE_LITERAL("heap address:"), hs_read_heap_address},
    {SLICE_LITERAL("Time:"), hs_read_time},
    {SLICE_LITERAL("time:"), hs_read_time},
    {SLICE_LITERAL("Local Time ="), hs_read_time},
    {SLICE_LITERAL("elapsed time:"), hs_read_elapsed},
    {SLICE_LITERAL("Elapsed Time ="), read_legacy_end},
    {SLICE_LITERAL("Stack: ["), hs_read_stack_bounds},
    {SLICE_LITERAL("siginfo:"), hs_read_siginfo},
    {SLICE_LITERAL("Native frames:"), read_native_heading},
    {SLICE_LITERAL("Retrying call stack printing"), read_retry},
    {SLICE_LITERAL("Java frames:"), read_java_heading},
    {SLICE_LITERAL("...<more frames>..."), skip},
    {SLICE_LITERAL("Instructions: (pc="), read_code_heading},
    {SLICE_LITERAL("VM_Operation ("), hs_read_vm_operation},
    {SLICE_LITERAL("VM state:"), read_vm_state},
    {SLICE_LITERAL("Total number of mappings:"), read_mapping_total},
    {SLICE_LITERAL("Memory:"), hs_read_memory},
    {SLICE_LITERAL("vm_info:"), hs_read_vm_info},
    {SLICE_LITERAL("Function="), hs_read_legacy_function},
    {SLICE_LITERAL("Library="), hs_read_legacy_library},
    {SLICE_LITERAL("[error occurred during error reporting"), read_failed_step},
    {SLICE_LITERAL("[timeout occurred during error reporting"), read_failed_step},
    {SLICE_LITERAL("OutOfMemoryError "), read_memory_errors},
    {SLICE_LITERAL("StackOverflowErrors="), read_stack_errors},
    {SLICE_LITERAL("Full thread dump"), read_thread_dump},
    {SLICE_LITERAL("END."), read_end},
};

static const struct heading {
    struct slice start;
    enum hs_section section;
    bool is_read; /* the line holds more than the heading */
} headings[] = {
    {SLICE_LITERAL("Registers:"), HS_REGISTERS, false},
    {SLICE_LITERAL("Register to memory mapping:"), HS_REGISTERS, false},
    {SLICE_LITERAL("Stack slot to memory mapping:"), HS_REGISTERS, false},
    {SLICE_LITERAL("Top of Stack:"), HS_STACK_TOP, false},
    {SLICE_LITERAL("JavaThread 0x"), HS_OTHER_STACK, false},
    {SLICE_LITERAL("Java Threads: ("), HS_THREADS, false},
    {SLICE_LITERAL("Other Threads:"), HS_THREADS, false},
    {SLICE_LITERAL("Threads with active compile tasks:"), HS_OTHER, false},
    {SLICE_LITERAL("Heap:"), HS_HEAP, false},
    {SLICE_LITERAL("Heap at VM Abort:"), HS_HEAP, false},
    {SLICE_LITERAL("Dynamic libraries:"), HS_MAPPINGS, false},
    {SLICE_LITERAL("VM Arguments:"), HS_ARGUMENTS, false},
    {SLICE_LITERAL("jvm_args:"), HS_ARGUMENTS, true},
    {SLICE_LITERAL("[Global flags]"), HS_FLAGS, false},
    {SLICE_LITERAL("Logging:"), HS_OTHER, false},
    {SLICE_LITERAL("Environment Variables:"), HS_ENVIRONMENT, false},
    {SLICE_LITERAL("Active Locale:"), HS_OTHER, false},
    {SLICE_LITERAL("Signal Handlers:"), HS_HANDLERS, false},
    {SLICE_LITERAL("/proc/meminfo:"), HS_SYSTEM, false},
};

/* The keys, and after them the headings. */
static struct starts starts;

void hs_index_headings(void)
{
    for (size_t i = COUNT_OF(keys) + COUNT_OF(headings); i-- > 0;) {
        starts_add(&starts, i + 1,
                   i < COUNT_OF(keys) ? keys[i].start : headings[i - COUNT_OF(keys)].start);
    }
}

static enum line_verdict read_row(struct hs_report *report, struct slice text, size_t index)
{
    if (index < COUNT_OF(keys)) {
        return slice_begins(text, keys[index].start) ? hs_read_key(report, &keys[index], text)
                                                     : LINE_UNKNOWN;
    }
    const struct heading *heading = &headings[index - COUNT_OF(keys)];
    /* -Xcheck:jni prints the same list of handlers on the console. */
    if (!slice_begins(text, heading->start) ||
        (heading->section == HS_HANDLERS && report->section == HS_HEADER)) {
        return LINE_UNKNOWN;
    }
    hs_enter(report, heading->section);
    return heading->is_read ? hs_read_section_line(report, text) : LINE_TAKEN;
}

enum line_verdict hs_read_heading(struct hs_report *report, struct slice text)
{
    if (slice_ends(text, " events):")) {
        hs_enter(report, HS_EVENTS);
        return hs_keep(report, FACT_SECTION_EVENTS);
    }
    for (size_t row = starts_first(&starts, text); row != 0; row = starts.next[row]) {
        const enum line_verdict verdict = read_row(report, text, row - 1);
        if (verdict != LINE_UNKNOWN) {
            return verdict;
        }
    }
    /* Other programs name the system too, but not in these ways. */
    if (slice_equals(text, "OS:") || slice_starts(text, "OS:DISTRIB") ||
        slice_starts(text, "OS:PRETTY")) {
        hs_enter(report, HS_SYSTEM);
        return hs_read_system(report, text);
    }
    return slice_equals(text, "Heap") && report->section != HS_EVENTS ? hs_enter(report, HS_HEAP)
                                                                      : LINE_UNKNOWN;
}

/* Hexadecimal dumps, disassembly and heap regions. */
static inline enum line_verdict read_dump(struct hs_report *report, struct slice text)
{
    /* Outside a file, other programs' lines may start with an address too. */
    const bool is_address = slice_starts(text, "0x") && (report->crash->is_report_file ||
                                                         slice_ends(slice_before(text, " "), ":"));
    const bool is_dump = is_address || text.data[0] == ';';
    report->is_vague = text.data[0] == ';';
    return is_dump && report->section != HS_HEADER ? LINE_SKIPPED : LINE_UNKNOWN;
}

static enum line_verdict read_other_stack(struct hs_report *report, struct slice text)
{
    return hs_is_frame(text) ? LINE_SKIPPED : read_dump(report, text);
}

/* In a file, frames belong under a heading; elsewhere they may stand alone. */
enum line_verdict hs_read_loose(struct hs_report *report, struct slice text)
{
    if (!report->crash->is_report_file && report->next == NULL &&
        (hs_is_frame(text) ||
         (report->unfinished.read == NULL && hs_is_jvm_frame_without_letter(text)))) {
        hs_enter(report, HS_NATIVE_STACK);
        return hs_read_stack_frame(report, text);
    }
    return report->unfinished.read == NULL ? read_dump(report, text) : LINE_UNKNOWN;
}

hs_reader *const hs_section_readers[] = {
    [HS_HEADER] = hs_read_loose,
    [HS_OTHER] = hs_read_loose,
    [HS_NATIVE_STACK] = hs_read_stack_frame,
    [HS_JAVA_STACK] = hs_read_stack_frame,
    [HS_OTHER_STACK] = read_other_stack,
    [HS_REGISTERS] = hs_read_register,
    [HS_STACK_TOP] = hs_read_stack_top,
    [HS_INSTRUCTIONS] = hs_read_instructions,
    [HS_THREADS] = hs_read_listed_thread,
    [HS_HEAP] = hs_read_heap,
    [HS_EVENTS] = hs_read_event,
    [HS_MAPPINGS] = hs_read_mapping,
    [HS_ARGUMENTS] = hs_read_argument,
    [HS_FLAGS] = hs_read_flag,
    [HS_ENVIRONMENT] = hs_read_variable,
    [HS_HANDLERS] = hs_read_handler,
    [HS_SYSTEM] = hs_read_system,
};
