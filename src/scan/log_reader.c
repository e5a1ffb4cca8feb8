#include "scan/log_reader.h"

#include "base/memory.h"
#include "scan/unwrap/stream.h"

#include <stdlib.h>

struct log_reader {
    struct scanner *scanner;
    crash_judge *judge;
    struct unwrapper *unwrapper;
    struct buffer mended;
    struct memory_source mended_source;
};

struct log_reader *log_reader_new(const struct rulebook *rulebook, struct scanner *scanner,
                                  crash_judge *judge)
{
    struct log_reader *reader = memory_alloc(sizeof *reader);
    *reader = (struct log_reader){.scanner = scanner,
                                  .judge = judge,
                                  .unwrapper = unwrapper_new(rulebook, scanner_anchors(scanner))};
    return reader;
}

void log_reader_free(struct log_reader *reader)
{
    unwrapper_free(reader->unwrapper);
    buffer_release(&reader->mended);
    free(reader);
}

struct source *log_reader_unwrap(struct log_reader *reader, struct source *input,
                                 struct buffer *error)
{
    struct source *text = unwrapper_open(reader->unwrapper, input, error);
    reader->mended.size = 0;
    const struct buffer *whole = unwrapper_whole(reader->unwrapper);
    if (whole != NULL) {
        paste_mend(reader->scanner, reader->judge, buffer_text(whole), &reader->mended);
    }
    reader->mended_source = memory_source_of(buffer_text(&reader->mended));
    return reader->mended.size > 0 ? &reader->mended_source.source : text;
}

static bool mark_doubt(void *context, struct crash *crash)
{
    const struct crash_sink *sink = context;
    crash_set_number(crash, FACT_REPORT_MAYBE_REVERSED, true, NULL);
    return sink->take(sink->context, crash);
}

bool log_reader_scan(struct log_reader *reader, struct source *input, struct crash_sink sink,
                     struct buffer *error)
{
    struct source *text = unwrapper_open(reader->unwrapper, input, error);
    struct crash_sink plain = sink;
    if (unwrapper_doubts_order(reader->unwrapper)) {
        sink = (struct crash_sink){mark_doubt, &plain};
    }
    struct buffer *whole = unwrapper_whole(reader->unwrapper);
    if (whole == NULL) {
        return scanner_scan_mapped(reader->scanner, text, unwrapper_lines(reader->unwrapper), sink);
    }
    return paste_scan(reader->scanner, reader->judge, buffer_text(whole), sink) ||
           scanner_scan_held(reader->scanner, whole, sink);
}
