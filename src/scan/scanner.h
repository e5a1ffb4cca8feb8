/* Finds the crashes in a stream of text, in memory that follows the size of one crash. */
#ifndef JCORONER_SCAN_SCANNER_H
#define JCORONER_SCAN_SCANNER_H

#include "input/source.h"
#include "model/crash.h"

struct anchors;
struct openers;
struct rulebook;
struct scanner;

struct crash_sink {
    /* Gets the crashes in input order, and owns them. Returning false stops the scan. */
    bool (*take)(void *context, struct crash *crash);
    void *context;
};

/* A scanner serves one thread and any number of sources in turn. */
struct scanner *scanner_new(const struct rulebook *rulebook);
void scanner_free(struct scanner *scanner);

/* Returns false if the source failed; what came before the failure is still delivered. */
bool scanner_scan(struct scanner *scanner, struct source *source, struct crash_sink sink);

/* Likewise, for a source whose lines stood elsewhere in the input. */
bool scanner_scan_mapped(struct scanner *scanner, struct source *source,
                         const struct line_map *input_lines, struct crash_sink sink);
/* Likewise, for a whole text, which it may change. */
bool scanner_scan_held(struct scanner *scanner, struct buffer *text, struct crash_sink sink);
const struct openers *scanner_openers(const struct scanner *scanner);
struct anchors *scanner_anchors(const struct scanner *scanner);
/* Whether the last source had lines of JSON, escapes or markup. */
bool scanner_has_unwrapped(const struct scanner *scanner);

/* For a source to call before it ends, with the facts of how its writer ended. They join what came
 * before as an exit message would; `evidence` gets the number of one more line. */
void scanner_set_ending(struct scanner *scanner, struct crash *ending, struct line *evidence);

#endif
