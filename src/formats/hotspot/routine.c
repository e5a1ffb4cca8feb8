#include "formats/hotspot/routine.h"

#include "base/memory.h"

#define IN(section) (1U << (section))
#define HEAP IN(HS_HEAP)
#define HEAP_OR_EVENTS (IN(HS_HEAP) | IN(HS_EVENTS))
#define OTHER IN(HS_OTHER)
#define ANYWHERE (~0U)

enum fit {
    FIT_IN_FILE,
    FIT_IN_EXCERPT, /* and in a file */
    FIT_IN_LIST,    /* of a file, whose heading may start alike */
};

static const struct routine {
    struct slice start;
    uint32_t sections;
    enum fit fit;
} routines[] = {
#define LINE(start, sections, fit)                                                                 \
    {                                                                                              \
        SLICE_LITERAL(start), sections, FIT_##fit                                                  \
    }
    {{0}, 0, 0},
    LINE("Heap after GC ", IN(HS_EVENTS), IN_EXCERPT),
    LINE("Heap before GC ", IN(HS_EVENTS), IN_EXCERPT),
    LINE("Metaspace  ", IN(HS_EVENTS), IN_EXCERPT),
    LINE("No events", HEAP_OR_EVENTS, IN_EXCERPT),
    LINE("{Heap ", HEAP_OR_EVENTS, IN_EXCERPT),
    LINE("class space ", HEAP_OR_EVENTS, IN_EXCERPT),
    LINE("eden space ", HEAP_OR_EVENTS, IN_EXCERPT),
    LINE("from space ", HEAP_OR_EVENTS, IN_EXCERPT),
    LINE("to   space ", HEAP_OR_EVENTS, IN_EXCERPT),
    LINE("object space ", HEAP_OR_EVENTS, IN_EXCERPT),
    LINE("region size ", HEAP_OR_EVENTS, IN_EXCERPT),
    /* Class loading and native memory tracking can fill a hundred thousand lines. */
    LINE("Class ", ANYWHERE, IN_LIST),
    LINE("(malloc=", ANYWHERE, IN_LIST),
    LINE("(mmap: ", ANYWHERE, IN_LIST),

    LINE("VM Mutex/Monitor currently owned", OTHER, IN_FILE),
    LINE("Threads class SMR info:", OTHER | IN(HS_THREADS), IN_FILE),
    LINE("_java_thread_list=", OTHER | IN(HS_THREADS), IN_FILE),
    LINE("Total: ", OTHER | IN(HS_THREADS), IN_FILE),
    LINE("CDS archive(s) ", OTHER, IN_FILE),
    LINE("Compressed class space ", OTHER, IN_FILE),
    LINE("Narrow klass ", OTHER, IN_FILE),
    LINE("GC Precious Log:", OTHER, IN_FILE),
    LINE("CardTable entry size: ", OTHER, IN_FILE),
    LINE("Card Set container ", OTHER, IN_FILE),
    LINE("CPUs: ", OTHER, IN_FILE),
    LINE("Large Page Support: ", OTHER, IN_FILE),
    LINE("NUMA Support: ", OTHER, IN_FILE),
    LINE("Compressed Oops: ", OTHER, IN_FILE),
    LINE("Heap Region Size: ", OTHER, IN_FILE),
    LINE("Heap Min Capacity: ", OTHER, IN_FILE),
    LINE("Heap Initial Capacity: ", OTHER, IN_FILE),
    LINE("Heap Max Capacity: ", OTHER, IN_FILE),
    LINE("Pre-touch: ", OTHER, IN_FILE),
    LINE("Parallel Workers: ", OTHER, IN_FILE),
    LINE("Concurrent Workers: ", OTHER, IN_FILE),
    LINE("Concurrent Refinement Workers: ", OTHER, IN_FILE),
    LINE("Periodic GC: ", OTHER, IN_FILE),
    LINE("Log output configuration:", OTHER, IN_FILE),
    LINE("LC_ALL=", OTHER, IN_FILE),
    LINE("LC_COLLATE=", OTHER, IN_FILE),
    LINE("LC_CTYPE=", OTHER, IN_FILE),
    LINE("LC_MESSAGES=", OTHER, IN_FILE),
    LINE("LC_MONETARY=", OTHER, IN_FILE),
    LINE("LC_NUMERIC=", OTHER, IN_FILE),
    LINE("LC_TIME=", OTHER, IN_FILE),

    LINE("Heap Regions: ", HEAP, IN_FILE),
    LINE("Card table byte_map: ", HEAP, IN_FILE),
    LINE("Marking Bits", HEAP, IN_FILE),
    LINE("Bits: [", HEAP, IN_FILE),
    LINE("Begin Bits: ", HEAP, IN_FILE),
    LINE("End Bits: ", HEAP, IN_FILE),
    LINE("Prev Bits: ", HEAP, IN_FILE),
    LINE("Next Bits: ", HEAP, IN_FILE),
    LINE("Polling page: ", HEAP, IN_FILE),
    LINE("Metaspace:", HEAP, IN_FILE),
    LINE("Usage:", HEAP, IN_FILE),
    LINE("Non-class", HEAP, IN_FILE),
    LINE("Non-Class: ", HEAP, IN_FILE),
    LINE("Class: ", HEAP, IN_FILE),
    LINE("Both: ", HEAP, IN_FILE),
    LINE("Virtual space:", HEAP, IN_FILE),
    LINE("Chunk freelists:", HEAP, IN_FILE),
    LINE("MaxMetaspaceSize: ", HEAP, IN_FILE),
    LINE("CompressedClassSpaceSize: ", HEAP, IN_FILE),
    LINE("Initial GC threshold: ", HEAP, IN_FILE),
    LINE("Current GC threshold: ", HEAP, IN_FILE),
    LINE("CDS: o", HEAP, IN_FILE),
    LINE("MetaspaceReclaimPolicy: ", HEAP, IN_FILE),
    LINE("- commit_granule_", HEAP, IN_FILE),
    LINE("- virtual_space_node_default_size: ", HEAP, IN_FILE),
    LINE("- enlarge_chunks_in_place: ", HEAP, IN_FILE),
    LINE("- new_chunks_are_fully_committed: ", HEAP, IN_FILE),
    LINE("- uncommit_free_chunks: ", HEAP, IN_FILE),
    LINE("- use_allocation_guard: ", HEAP, IN_FILE),
    LINE("- handle_deallocations: ", HEAP, IN_FILE),
    LINE("Internal statistics:", HEAP, IN_FILE),
    LINE("num_", HEAP, IN_FILE),
    LINE("CodeHeap '", HEAP, IN_FILE),
    LINE("CodeCache: size=", HEAP, IN_FILE),
    LINE("bounds [0x", HEAP, IN_FILE),
    LINE("total_blobs=", HEAP, IN_FILE),
    LINE("compilation: ", HEAP, IN_FILE),
    LINE("Compilation: ", HEAP, IN_FILE),
    LINE("stopped_count=", HEAP, IN_FILE),
    LINE("full_count=", HEAP, IN_FILE),
#undef LINE
};

_Static_assert(COUNT_OF(routines) <= UINT8_MAX, "a row's number is a byte");

struct starts hs_routine_starts;

void hs_index_routine(void)
{
    for (size_t row = COUNT_OF(routines); row-- > 1;) {
        starts_add(&hs_routine_starts, row, routines[row].start);
    }
}

bool hs_has_routine_start(const struct hs_report *report, struct slice text, size_t row)
{
    for (; row != 0; row = hs_routine_starts.next[row]) {
        const struct routine *routine = &routines[row];
        if ((routine->sections & IN(report->section)) != 0 && slice_begins(text, routine->start)) {
            return routine->fit == FIT_IN_EXCERPT ||
                   (report->crash->is_report_file &&
                    (routine->fit == FIT_IN_FILE || !slice_ends(text, ":")));
        }
    }
    return false;
}
