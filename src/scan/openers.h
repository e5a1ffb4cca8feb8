/* Decides whether a line opens a piece, and of which format or message. */
#ifndef JCORONER_SCAN_OPENERS_H
#define JCORONER_SCAN_OPENERS_H

#include "base/buffer.h"
#include "formats/format.h"
#include "scan/anchors.h"
#include "scan/prefix.h"

struct message;

struct opening {
    const struct format *format;
    const struct message *message; /* for the console format */
    struct prefix prefix;
    struct slice text; /* without the prefix */
    struct slice lead; /* what stands before it on its line, less any known prefix */
};

struct openers {
    const struct rulebook *rulebook;
    struct anchors *anchors;
    struct prefix_finder *prefixes;
    struct prefix unlisted; /* the latest that was learnt */
    struct buffer unlisted_text;
};

enum opening_result {
    OPENING_NONE,
    OPENING_FOUND,
    OPENING_NEAR, /* an anchor, but nothing opens; the prefix and text are set */
};

void openers_init(struct openers *openers, const struct rulebook *rulebook);
void openers_release(struct openers *openers);
/* Tries a text by itself. */
enum opening_result openers_try(const struct openers *openers, struct slice text,
                                struct opening *opening);
/* Also tries it without the prefix that was learnt last. `known`, which may be null, spares the
 * search for anchors if it is that very text. */
bool openers_find(const struct openers *openers, struct slice text,
                  const struct anchored_line *known, struct opening *opening);
/* Later lines are also tried without this prefix. */
void openers_learn(struct openers *openers, const struct prefix *prefix);

#endif
