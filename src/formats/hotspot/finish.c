/* What can be said only once the last line has been read. */
#include "base/memory.h"
#include "formats/hotspot/hs_err.h"

/* The reporter's own frames, at the top of a stack, tell the kind when the header is missing. */
#define REPORTER_FRAMES 6
#define SIGNAL_LINES_ABOVE 6

static void set_heap(struct hs_report *report)
{
    const struct hs_heap *heap = &report->heap;
    if (heap->generations == 2) {
        crash_set_number(report->crash, FACT_HEAP_MAX, heap->reserved, heap->line);
        crash_set_number(report->crash, FACT_HEAP_COMMITTED, heap->committed, heap->line);
        crash_set_number(report->crash, FACT_HEAP_USED, heap->used, heap->line);
    }
}

/* People quote the signal without the rest of its line, which therefore opened nothing. */
static void read_bare_signal(struct crash *crash)
{
    const struct text_list context = crash_list(crash, FACT_SECTION_CONTEXT);
    for (size_t i = 0; i < context.count; i++) {
        const struct line *line = context.items[i].line;
        struct slice text = line->text;
        slice_take(&text, "#");
        const struct slice name = slice_take_word(&text);
        if (hs_names_signal(name) && slice_starts(text, " (0x") &&
            line->number + SIGNAL_LINES_ABOVE >= crash->first_line &&
            line->number < crash->first_line) {
            crash_set_text(crash, FACT_SIGNAL, name, line);
            crash_set_string(crash, FACT_KIND, "signal", line);
        }
    }
}

static void infer_kind(struct hs_report *report)
{
    static const char *const reporters[][2] = {
        {"report_vm_out_of_memory", "out-of-memory"},
        {"report_java_out_of_memory", "out-of-memory"},
        {"report_vm_error", "internal-error"},
        {"report_fatal", "internal-error"},
        {"report_should_not_reach_here", "internal-error"},
    };
    const struct frame_list stack = crash_frames(report->crash, FACT_FRAMES);
    for (size_t r = 0; r < COUNT_OF(reporters); r++) {
        for (size_t i = 0; i < stack.count && i < REPORTER_FRAMES; i++) {
            if (slice_equals(stack.items[i].symbol, reporters[r][0])) {
                crash_set_string(report->crash, FACT_KIND, reporters[r][1], stack.items[i].line);
            }
        }
    }
    crash_set_string(report->crash, FACT_KIND, "crash", NULL);
}

static void infer_os_from(struct hs_report *report, struct slice name, const struct line *line)
{
    static const char *const marks[][2] = {
        {"*.dll", "windows"},      {"*.exe", "windows"},       {"?:\\*", "windows"},
        {"*_windows*", "windows"}, {"EXCEPTION_*", "windows"}, {"*.dylib", "macos"},
        {"*_linux*", "linux"},     {"*libc.so.6", "linux"},    {"*libpthread.so.0", "linux"},
        {"*ld-musl*", "linux"},    {"*_solaris*", "solaris"},  {"*_aix*", "aix"},
    };
    for (size_t i = 0; i < COUNT_OF(marks) && !crash_has(report->crash, FACT_OS); i++) {
        if (slice_glob(name, slice_of(marks[i][0]))) {
            crash_set_string(report->crash, FACT_OS, marks[i][1], line);
        }
    }
}

static void infer_os(struct hs_report *report)
{
    static const enum fact names[] = {FACT_SIGNAL, FACT_ERROR_FILE, FACT_REPORT_FILE,
                                      FACT_JVM_HOME};
    static const enum fact stacks[] = {FACT_FRAME, FACT_FRAMES};
    const struct crash *crash = report->crash;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        infer_os_from(report, crash_text(crash, names[i]), crash_line(crash, names[i]));
    }
    for (size_t s = 0; s < COUNT_OF(stacks); s++) {
        const struct frame_list stack = crash_frames(crash, stacks[s]);
        for (size_t i = 0; i < stack.count; i++) {
            infer_os_from(report, stack.items[i].module, stack.items[i].line);
        }
    }
    if (crash_has(crash, FACT_PROCESS_MAPPINGS)) {
        crash_set_string(report->crash, FACT_OS, "linux", crash_line(crash, FACT_PROCESS_MAPPINGS));
    }
}

/* Without a platform in the header, a 32-bit JVM on Windows can only be x86. And only Linux on
 * AArch64 has code at the top of 48 bits of addresses. */
static void infer_arch(struct hs_report *report)
{
    struct crash *crash = report->crash;
    if (crash_number(crash, FACT_PC) >> 32 == UINT16_MAX && !crash_has(crash, FACT_ARCH)) {
        crash_set_string(crash, FACT_ARCH, "aarch64", crash_line(crash, FACT_PC));
        crash_set_string(crash, FACT_OS, "linux", crash_line(crash, FACT_PC));
    }
    if (crash_is(crash, FACT_OS, "windows") &&
        slice_contains(crash_text(crash, FACT_JVM_VM), "VM (") &&
        !crash_has(crash, FACT_JVM_BITS)) {
        crash_set_string(crash, FACT_ARCH, "x86", crash_line(crash, FACT_JVM_VM));
    }
    const struct slice arch = crash_text(crash, FACT_ARCH);
    if (arch.size > 0) {
        crash_set_number(crash, FACT_JVM_BITS,
                         slice_contains(arch, "64") || slice_equals(arch, "s390x") ? 64 : 32,
                         crash_line(crash, FACT_ARCH));
    }
}

static bool shows_a_crash(const struct hs_report *report)
{
    static const enum fact proofs[] = {FACT_KIND,        FACT_FRAME,       FACT_FRAMES,
                                       FACT_JAVA_FRAMES, FACT_THREAD_KIND, FACT_COMPILE_COMPILER};
    for (size_t i = 0; i < COUNT_OF(proofs); i++) {
        if (crash_has(report->crash, proofs[i])) {
            return true;
        }
    }
    return report->has_title && !report->is_false_start;
}

bool hs_finish(struct hs_report *report)
{
    struct crash *crash = report->crash;
    if (!shows_a_crash(report)) {
        return false;
    }
    if (report->doubtful_line != NULL) {
        crash_forget(crash, report->doubtful);
    }
    crash_set_string(crash, FACT_FORMAT, "hotspot", NULL);
    crash_set_string(crash, FACT_JVM_FAMILY, "hotspot", NULL);
    crash_set_string(crash, FACT_FATAL, "yes", NULL);
    hs_read_command_line(report);
    set_heap(report);
    crash_set_text(crash, FACT_INSTRUCTION_BYTES, (struct slice){report->code, report->code_size},
                   report->code_line);
    if (!crash_has(crash, FACT_KIND)) {
        read_bare_signal(crash);
        infer_kind(report);
    }
    if (!crash_has(crash, FACT_OS)) {
        infer_os(report);
    }
    infer_arch(report);
    const struct frame *top = crash_frame(crash, FACT_FRAMES);
    if (top != NULL && !slice_starts(top->symbol, "VMError::") &&
        (crash_is(crash, FACT_KIND, "signal") || crash_is(crash, FACT_KIND, "crash"))) {
        crash_add_frame(crash, FACT_FRAME, top);
    }
    if (!report->is_complete &&
        (crash->is_report_file || (report->has_title && !report->is_banner_over))) {
        crash_set_number(crash, FACT_REPORT_CUT, true, NULL);
    }
    return true;
}
