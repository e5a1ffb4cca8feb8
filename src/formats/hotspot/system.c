/* The host, its memory and limits, and the time. */
#include "base/memory.h"
#include "formats/hotspot/hs_err.h"
#include "formats/names.h"

#include <inttypes.h>

/* cgroup v1 says "unlimited" with a number near 2^63. */
#define LARGEST_LIMIT (UINT64_C(1) << 60)

enum line_verdict hs_read_elapsed(struct hs_report *report, struct slice text)
{
    hs_read_number(report, FACT_UPTIME, text);
    return !report->is_complete           ? LINE_TAKEN
           : report->section == HS_HEADER ? LINE_MAY_END
                                          : LINE_LAST;
}

/* "Sat Jan  2 09:32:24 2027", which later releases follow with the zone and the elapsed time. */
enum line_verdict hs_read_time(struct hs_report *report, struct slice text)
{
    static const char months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    const struct slice elapsed = slice_after(text, "elapsed time:");
    hs_read_number(report, FACT_UPTIME, elapsed);
    slice_take_word(&text);
    const struct slice name = slice_take_word(&text);
    const size_t month = slice_search(slice_of(months), name);
    uint64_t day = 0;
    const bool has_day = slice_take_decimal(&text, &day);
    const struct slice clock = slice_take_word(&text);
    const struct slice year = slice_take_word(&text);
    if (name.size != 3 || month == SLICE_NOT_FOUND || !has_day ||
        clock.size != strlen("hh:mm:ss") || year.size != strlen("yyyy")) {
        return elapsed.size > 0 ? LINE_TAKEN : LINE_UNKNOWN;
    }
    hs_set_text(report, FACT_TIME,
                arena_format(&report->crash->arena, "%.*s-%02zu-%02" PRIu64 "T%.*s",
                             SLICE_ARGS(year), month / 3 + 1, day, SLICE_ARGS(clock)));
    return LINE_TAKEN;
}

static void read_os_name(struct hs_report *report, struct slice text)
{
    text = slice_trim(text);
    if (slice_take(&text, "\"")) {
        text = slice_before(text, "\"");
    }
    hs_set_text(report, FACT_HOST_OS, text);
    if (slice_starts(text, "Windows")) {
        hs_set_name(report, FACT_OS, "windows");
    } else if (slice_starts(text, "Darwin")) {
        hs_set_name(report, FACT_OS, "macos");
    }
}

/* "model, 8 cores, 16G, operating system" */
enum line_verdict hs_read_host(struct hs_report *report, struct slice text)
{
    const size_t cores = slice_find(text, " cores, ");
    const size_t comma = slice_find_last(slice_to(text, cores), ',');
    if (cores == SLICE_NOT_FOUND || comma == SLICE_NOT_FOUND) {
        return LINE_UNKNOWN;
    }
    /* Debug builds print the host's name first. */
    struct slice model = slice_to(text, comma);
    const struct slice first = slice_take_word(&model);
    if (slice_ends(first, ",") && model.size > 0) {
        hs_set_text(report, FACT_HOST_NAME, slice_to(first, first.size - 1));
        hs_set_text(report, FACT_HOST_CPU, slice_trim(model));
    }
    hs_set_text(report, FACT_HOST_CPU, slice_to(text, comma));
    hs_read_number(report, FACT_HOST_CPUS, slice_from(text, comma + 1));
    read_os_name(report, slice_after(slice_after(text, " cores, "), ","));
    return hs_keep(report, FACT_SECTION_SYSTEM);
}

static void read_total_and_free(struct hs_report *report, struct slice text, enum fact total,
                                enum fact left)
{
    hs_read_size(report, total, text);
    hs_read_size(report, left, slice_after(text, "("));
}

/* "4k page, physical 16384k(1024k free), swap 0k(0k free)" */
enum line_verdict hs_read_memory(struct hs_report *report, struct slice text)
{
    if (!slice_contains(text, " page, ")) {
        return LINE_UNKNOWN;
    }
    read_total_and_free(report, slice_after(text, "physical"), FACT_HOST_MEMORY,
                        FACT_HOST_MEMORY_FREE);
    read_total_and_free(report, slice_after(text, "swap"), FACT_HOST_SWAP, FACT_HOST_SWAP_FREE);
    return hs_keep(report, FACT_SECTION_SYSTEM);
}

static enum line_verdict read_page_file(struct hs_report *report, struct slice text)
{
    hs_set_name(report, FACT_OS, "windows");
    hs_read_size(report, FACT_HOST_SWAP, text);
    hs_read_size(report, FACT_HOST_SWAP_FREE, slice_after(text, "AvailPageFile size"));
    return LINE_TAKEN;
}

static enum line_verdict read_uname(struct hs_report *report, struct slice text)
{
    hs_set_name(report, FACT_OS, names_os(slice_take_word(&text)));
    struct slice release = slice_take_word(&text);
    /* Debug builds print the host's name first. */
    if (!char_is_digit(slice_at(release, 0))) {
        const struct slice name = release;
        release = slice_take_word(&text);
        hs_set_text(report, FACT_HOST_NAME,
                    char_is_digit(slice_at(release, 0)) ? name : SLICE_EMPTY);
    }
    if (text.size > 0) {
        hs_set_text(report, FACT_HOST_KERNEL, release);
    }
    return LINE_TAKEN;
}

/* "STACK 8192k, CORE 0k, NPROC 30289, AS infinity", or the same with soft/hard pairs. */
static enum line_verdict read_limits(struct hs_report *report, struct slice text)
{
    static const struct {
        const char *name;
        enum fact fact;
    } limits[] = {
        {"STACK", FACT_LIMIT_STACK},      {"CORE", FACT_LIMIT_CORE},
        {"NPROC", FACT_LIMIT_PROCESSES},  {"NOFILE", FACT_LIMIT_FILES},
        {"AS", FACT_LIMIT_ADDRESS_SPACE}, {"DATA", FACT_LIMIT_DATA},
    };
    slice_skip_past(&text, ":");
    while (text.size > 0) {
        const struct slice name = slice_take_word(&text);
        for (size_t i = 0; i < COUNT_OF(limits); i++) {
            if (slice_equals(name, limits[i].name)) {
                (fact_infos[limits[i].fact].type == TYPE_SIZE ? hs_read_size : hs_read_number)(
                    report, limits[i].fact, text);
            }
        }
        slice_take_field(&text, ',');
    }
    return LINE_TAKEN;
}

/* "total 8 (initial active 8) (4 cores per cpu, 2 threads per core) family 6 ..., cmov, cx8" */
static enum line_verdict read_cpu(struct hs_report *report, struct slice text)
{
    hs_read_number(report, FACT_HOST_CPUS, slice_after(text, "total"));
    text = slice_from(text, slice_find_last(text, ')') + 1);
    if (slice_contains(slice_before(text, ","), "family") || slice_starts(text, " 0x")) {
        text = slice_after(text, ",");
    }
    hs_set_text(report, FACT_CPU_FEATURES, text);
    return LINE_TAKEN;
}

static enum line_verdict read_cpu_model(struct hs_report *report, struct slice text)
{
    hs_set_text(report, FACT_HOST_CPU, slice_after(text, ":"));
    return LINE_TAKEN;
}

static enum line_verdict read_libc(struct hs_report *report, struct slice text)
{
    hs_set_text(report, FACT_HOST_LIBC, slice_before(text, " NPTL"));
    return LINE_TAKEN;
}

static enum line_verdict read_release_name(struct hs_report *report, struct slice text)
{
    read_os_name(report, text);
    return LINE_TAKEN;
}

/* Before release 17 the values of these are on the next line, where a logger's date is none. */
static enum line_verdict read_limit(struct hs_report *report, enum fact fact, struct slice text)
{
    if (text.size == 0 || slice_span(text, char_is_digit) < text.size) {
        return LINE_UNKNOWN;
    }
    hs_read_number(report, fact, text);
    return LINE_TAKEN;
}

static enum line_verdict read_map_limit(struct hs_report *report, struct slice text)
{
    return read_limit(report, FACT_LIMIT_MAPPINGS, text);
}

static enum line_verdict read_thread_limit(struct hs_report *report, struct slice text)
{
    return read_limit(report, FACT_LIMIT_THREADS, text);
}

static enum line_verdict read_kernel_setting(struct hs_report *report, struct slice text)
{
    hs_reader *read = slice_starts(text, "vm/max_map_count")     ? read_map_limit
                      : slice_starts(text, "kernel/threads-max") ? read_thread_limit
                                                                 : NULL;
    if (read != NULL && read(report, slice_trim(slice_after(text, ":"))) == LINE_UNKNOWN) {
        report->next = read;
    }
    return LINE_TAKEN;
}

static void read_figure(struct hs_report *report, enum fact fact, struct slice value)
{
    struct slice rest = value;
    uint64_t number = 0;
    if (hs_take_size(&rest, &number)) {
        hs_set_number(report, fact, number);
    } else if (slice_take_decimal(&rest, &number) && rest.size == 0 && number < LARGEST_LIMIT) {
        hs_read_number(report, fact, value);
    }
}

/* Lines of the form "name: number", which /proc and the container's section are full of. */
static enum line_verdict read_named_figure(struct hs_report *report, struct slice text)
{
    static const struct {
        struct slice name;
        enum fact fact;
    } figures[] = {
        {SLICE_LITERAL("MemTotal"), FACT_HOST_MEMORY},
        {SLICE_LITERAL("MemAvailable"), FACT_HOST_MEMORY_FREE},
        {SLICE_LITERAL("SwapTotal"), FACT_HOST_SWAP},
        {SLICE_LITERAL("SwapFree"), FACT_HOST_SWAP_FREE},
        {SLICE_LITERAL("CommitLimit"), FACT_HOST_COMMIT_LIMIT},
        {SLICE_LITERAL("Committed_AS"), FACT_HOST_COMMITTED},
        {SLICE_LITERAL("HardwareCorrupted"), FACT_HOST_MEMORY_CORRUPTED},
        {SLICE_LITERAL("Virtual Size"), FACT_PROCESS_VIRTUAL},
        {SLICE_LITERAL("Resident Set Size"), FACT_PROCESS_RESIDENT},
        {SLICE_LITERAL("current process WorkingSet (physical memory assigned to process)"),
         FACT_PROCESS_RESIDENT},
        {SLICE_LITERAL("current process commit charge (\"private bytes\")"),
         FACT_PROCESS_COMMITTED},
        {SLICE_LITERAL("memory_limit_in_bytes"), FACT_CONTAINER_LIMIT},
        {SLICE_LITERAL("memory_limit"), FACT_CONTAINER_LIMIT},
        {SLICE_LITERAL("memory_usage_in_bytes"), FACT_CONTAINER_USED},
        {SLICE_LITERAL("memory_usage"), FACT_CONTAINER_USED},
        {SLICE_LITERAL("maximum number of tasks"), FACT_CONTAINER_TASK_LIMIT},
        {SLICE_LITERAL("current number of tasks"), FACT_CONTAINER_TASKS},
    };
    const struct slice name = slice_take_field(&text, ':');
    slice_skip_blanks(&text);
    if (!char_is_digit(slice_at(text, 0)) || !char_is_letter(slice_at(name, 0))) {
        return LINE_UNKNOWN;
    }
#pragma GCC unroll 32
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (slice_same(name, figures[i].name)) {
            read_figure(report, figures[i].fact, text);
            return hs_keep(report, FACT_SECTION_SYSTEM);
        }
    }
    /* Other programs' lines have this shape too, but say more. */
    report->is_vague = true;
    return text.size <= strlen("18446744073709551615 kB") ? LINE_SKIPPED : LINE_UNKNOWN;
}

static enum line_verdict read_line(struct hs_report *report, struct slice text)
{
    static const struct hs_key keys[] = {
        {SLICE_LITERAL("uname:"), read_uname},
        {SLICE_LITERAL("Bsduname:"), read_uname},
        {SLICE_LITERAL("rlimit"), read_limits},
        {SLICE_LITERAL("libc:"), read_libc},
        {SLICE_LITERAL("CPU:"), read_cpu},
        {SLICE_LITERAL("model name"), read_cpu_model},
        {SLICE_LITERAL("TotalPageFile size"), read_page_file},
        {SLICE_LITERAL("/proc/sys/"), read_kernel_setting},
        {SLICE_LITERAL("PRETTY_NAME="), read_release_name},
        {SLICE_LITERAL("DISTRIB_DESCRIPTION="), read_release_name},
        {{0}, NULL},
    };
    return hs_dispatch(report, keys, text) == LINE_UNKNOWN ? LINE_UNKNOWN
                                                           : hs_keep(report, FACT_SECTION_SYSTEM);
}

static enum line_verdict read_first_line(struct hs_report *report, struct slice text)
{
    if (read_line(report, text) != LINE_UNKNOWN) {
        return LINE_TAKEN;
    }
    if (slice_contains(text, ":")) {
        return LINE_UNKNOWN;
    }
    if (!slice_contains(text, "=")) {
        read_os_name(report, text);
    }
    return hs_keep(report, FACT_SECTION_SYSTEM);
}

/* See routine.h; but rules may search these. */
static bool is_usual_line(struct slice text)
{
    static const char *const starts[] = {"NAME=",
                                         "VERSION",
                                         "HOME_URL=",
                                         "SUPPORT_URL=",
                                         "BUG_REPORT_URL=",
                                         "/sys/kernel/mm/",
                                         "Process Memory:",
                                         "glibc malloc tunables: ",
                                         "container (cgroup) information:",
                                         "container_type: ",
                                         "CPU Model and flags ",
                                         "power management:",
                                         NULL};
    return slice_starts_any(text, starts);
}

enum line_verdict hs_read_system(struct hs_report *report, struct slice text)
{
    if (slice_take(&text, "OS:")) {
        if (text.size == 0) {
            report->next = read_first_line;
            return LINE_TAKEN;
        }
        return read_first_line(report, slice_trim(text));
    }
    if (slice_take(&text, "elapsed time:")) {
        return hs_read_elapsed(report, text);
    }
    const enum line_verdict verdict = read_named_figure(report, text);
    if (verdict != LINE_UNKNOWN) {
        return verdict;
    }
    report->is_vague = false;
    if (read_line(report, text) != LINE_UNKNOWN) {
        return LINE_TAKEN;
    }
    /* /proc/cpuinfo repeats its lines for each processor. */
    if (slice_contains(text, "\t:")) {
        return LINE_SKIPPED;
    }
    return report->crash->is_report_file && is_usual_line(text)
               ? hs_keep(report, FACT_SECTION_SYSTEM)
               : LINE_UNKNOWN;
}
