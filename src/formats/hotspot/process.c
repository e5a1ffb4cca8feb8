/* The PROCESS part: threads, heap, events and signal handlers. */
#include "base/memory.h"
#include "formats/hotspot/hs_err.h"

/* A signal handler is a short function. */
#define HANDLER_BYTES 0x200

enum line_verdict hs_read_listed_thread(struct hs_report *report, struct slice text)
{
    slice_take(&text, "=>");
    if (!slice_starts(text, "0x")) {
        return LINE_UNKNOWN;
    }
    report->listed++;
    report->last_listed = report->line;
    return hs_keep(report, FACT_SECTION_THREADS);
}

/* The extent of "[low, ..., high)". */
static uint64_t reserved_size(struct hs_report *report, struct slice text)
{
    uint64_t low = 0;
    uint64_t high = 0;
    if (!slice_skip_past(&text, "[") || !slice_ends(text, ")") || !slice_take_hex(&text, &low)) {
        return 0;
    }
    while (slice_take(&text, ",") && slice_take_hex(&text, &high)) {
    }
    if (!crash_has(report->crash, FACT_HEAP_ADDRESS) ||
        low < crash_number(report->crash, FACT_HEAP_ADDRESS)) {
        crash_forget(report->crash, FACT_HEAP_ADDRESS);
        hs_set_number(report, FACT_HEAP_ADDRESS, low);
    }
    return high > low ? high - low : 0;
}

static void read_generation(struct hs_report *report, struct slice text, unsigned share)
{
    struct slice total =
        slice_after(text, slice_contains(text, "committed") ? "committed" : "total");
    struct slice in_use = slice_after(text, "used");
    uint64_t committed = 0;
    uint64_t used = 0;
    const uint64_t reserved = reserved_size(report, text);
    if (hs_take_size(&total, &committed) && hs_take_size(&in_use, &used) && reserved > 0) {
        report->heap.committed += committed;
        report->heap.used += used;
        report->heap.reserved += reserved;
        report->heap.generations += share;
        report->heap.line = report->line;
    }
}

/* "used 10M, capacity 20M, max capacity 30M" */
static enum line_verdict read_z_heap(struct hs_report *report, struct slice text)
{
    hs_set_name(report, FACT_JVM_GC, "z");
    hs_read_size(report, FACT_HEAP_USED, slice_after(text, "used"));
    hs_read_size(report, FACT_HEAP_COMMITTED, slice_after(text, ", capacity"));
    hs_read_size(report, FACT_HEAP_MAX, slice_after(text, "max capacity"));
    return LINE_TAKEN;
}

/* "30M max, 30M soft max, 20M committed, 10M used" */
static enum line_verdict read_shenandoah_sizes(struct hs_report *report, struct slice text)
{
    if (!slice_ends(text, " used")) {
        return LINE_UNKNOWN;
    }
    hs_read_size(report, FACT_HEAP_MAX, text);
    while (text.size > 0) {
        const struct slice part = slice_take_field(&text, ',');
        if (slice_ends(part, " committed") || slice_ends(part, " used")) {
            hs_read_size(report, slice_ends(part, " used") ? FACT_HEAP_USED : FACT_HEAP_COMMITTED,
                         part);
        }
    }
    return LINE_TAKEN;
}

static enum line_verdict read_shenandoah_heap(struct hs_report *report, struct slice text)
{
    (void)text;
    hs_set_name(report, FACT_JVM_GC, "shenandoah");
    report->next = read_shenandoah_sizes;
    return LINE_TAKEN;
}

static enum line_verdict read_metaspace(struct hs_report *report, struct slice text)
{
    hs_read_size(report, FACT_METASPACE_USED, slice_after(text, "used"));
    return LINE_TAKEN;
}

enum line_verdict hs_read_heap(struct hs_report *report, struct slice text)
{
    /* A heap has two generations, or one part that counts for both. */
    static const struct {
        const char *name;
        const char *collector;
        unsigned share;
    } generations[] = {
        {"garbage-first heap", "g1", 2}, {"PSYoungGen", "parallel", 1},
        {"ParOldGen", "parallel", 1},    {"PSOldGen", "parallel", 1},
        {"def new generation", NULL, 1}, {"DefNew", "serial", 1},
        {"par new generation", NULL, 1}, {"tenured generation", "serial", 1},
        {"Tenured", "serial", 1},        {"concurrent mark-sweep generation", "cms", 1},
    };
    static const struct hs_key keys[] = {
        {SLICE_LITERAL("ZHeap"), read_z_heap},
        {SLICE_LITERAL("Shenandoah Heap"), read_shenandoah_heap},
        {SLICE_LITERAL("Generational Shenandoah Heap"), read_shenandoah_heap},
        {SLICE_LITERAL("Metaspace "), read_metaspace},
        {SLICE_LITERAL("PSPermGen"), read_metaspace},
        {SLICE_LITERAL("compacting perm gen"), read_metaspace},
        {SLICE_LITERAL("concurrent-mark-sweep perm gen"), read_metaspace},
        {{0}, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(generations); i++) {
        if (generations[i].name[0] == text.data[0] && slice_starts(text, generations[i].name)) {
            hs_set_name(report, FACT_JVM_GC, generations[i].collector);
            read_generation(report, text, generations[i].share);
            return LINE_TAKEN;
        }
    }
    return hs_dispatch(report, keys, text);
}

enum line_verdict hs_read_heap_address(struct hs_report *report, struct slice text)
{
    hs_read_number(report, FACT_HEAP_ADDRESS, text);
    hs_read_size(report, FACT_HEAP_MAX, slice_after(text, "size:"));
    return LINE_TAKEN;
}

enum line_verdict hs_read_event(struct hs_report *report, struct slice text)
{
    if (slice_starts(text, "Event: ") || slice_starts(text, "thrown [")) {
        return hs_keep(report, FACT_SECTION_EVENTS);
    }
    /* The heap before and after each collection. */
    return slice_ends(text, ")") && slice_contains(text, "used ") ? LINE_SKIPPED : LINE_UNKNOWN;
}

static bool holds_blamed_frame(const struct hs_report *report, struct slice library,
                               struct slice offset)
{
    const struct frame *frame = crash_frame(report->crash, FACT_FRAME);
    uint64_t start = 0;
    return frame != NULL && frame->has_offset && slice_same(frame->module, library) &&
           (slice_starts(offset, "0x") ? slice_take_hex(&offset, &start)
                                       : slice_take_decimal(&offset, &start)) &&
           frame->offset - start <= HANDLER_BYTES;
}

/* "SIGSEGV: [libx.so+0x12], ..." or "SIGSEGV: handler in libx.so, ...". */
enum line_verdict hs_read_handler(struct hs_report *report, struct slice text)
{
    if (slice_starts(text, "*** Handler was") || slice_starts(text, "*** Expected:") ||
        slice_starts(text, "chained to:")) {
        return LINE_SKIPPED;
    }
    const struct slice signal = slice_take_field(&text, ':');
    if (!slice_starts(signal, "SIG") || !slice_contains(text, "mask")) {
        return LINE_UNKNOWN;
    }
    text = slice_before(slice_before(text, ", mask"), ", sa_mask");
    if (!slice_skip_past(&text, " in ") && !slice_take(&text, " [")) {
        return LINE_SKIPPED;
    }
    const size_t plus = slice_find_last(text, '+');
    const struct slice library =
        slice_basename(char_is_digit(slice_at(text, plus + 1)) ? slice_to(text, plus) : text);
    const bool holds_pc = holds_blamed_frame(report, library, slice_from(text, plus + 1));
    if (holds_pc) {
        hs_set_text(report, FACT_FAULT_HANDLER, signal);
    }
    if (slice_starts(library, "libjvm.")) {
        return holds_pc ? LINE_TAKEN : LINE_SKIPPED;
    }
    hs_set_text(report, FACT_HANDLERS, arena_join(&report->crash->arena, signal, " ", library));
    return LINE_TAKEN;
}
