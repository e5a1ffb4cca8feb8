/* Turns a log system's export back into the log: one line of text after another, oldest first. A
 * plain log is only looked at, and passes through. */
#ifndef JCORONER_SCAN_UNWRAP_STREAM_H
#define JCORONER_SCAN_UNWRAP_STREAM_H

#include "base/buffer.h"
#include "input/source.h"
#include "model/line_map.h"

struct anchors;
struct rulebook;
struct unwrapper;

/* An unwrapper serves one thread and any number of inputs in turn. */
struct unwrapper *unwrapper_new(const struct rulebook *rulebook, struct anchors *anchors);
void unwrapper_free(struct unwrapper *unwrapper);

/* Reads the start of the input, and gives the text. If that is or becomes incomplete, the reason is
 * appended to `error`. */
struct source *unwrapper_open(struct unwrapper *unwrapper, struct source *input,
                              struct buffer *error);
/* The whole input, if it is a plain log that was short enough to be read at once; or else null. To
 * change it is to give up the source. */
struct buffer *unwrapper_whole(struct unwrapper *unwrapper);
/* Whether it is read as it stands, though it may run newest first. */
bool unwrapper_doubts_order(const struct unwrapper *unwrapper);
/* Of the text that has been read. */
const struct line_map *unwrapper_lines(const struct unwrapper *unwrapper);

#endif
