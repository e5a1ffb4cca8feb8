/* The lines of foreign traces that are not frames, and the facts that they give. */
#ifndef JCORONER_FORMATS_TRACES_HEADINGS_H
#define JCORONER_FORMATS_TRACES_HEADINGS_H

#include "formats/recognise.h"

bool heading_fits(const struct rulebook *rulebook, const struct heading *heading, struct slice text,
                  struct match *match);
/* Null if the text is no heading. The speaker's own come first, and then all that open a trace. The
 * speaker may be null. */
const struct heading *heading_find(const struct rulebook *rulebook, const struct reporter *speaker,
                                   struct slice text, struct match *match);
/* Empty if the line names none. */
struct slice heading_signal(const struct heading *heading, const struct match *match,
                            struct arena *arena);
void heading_set_facts(const struct heading *heading, const struct match *match,
                       struct crash *crash, const struct line *line);

#endif
