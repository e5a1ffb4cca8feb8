/* Splits a source into numbered lines, and skips quickly to the next one that holds an anchor. */
#ifndef JCORONER_SCAN_LINES_H
#define JCORONER_SCAN_LINES_H

#include "formats/skim.h"
#include "input/source.h"
#include "model/line_map.h"
#include "scan/anchors.h"

struct raw_line {
    struct slice text; /* without its newline; valid until the next read */
    uint64_t number;
    const struct anchored_line *anchored; /* if the reader skipped to it */
    bool is_cut;   /* it is a part of one that passed LIMIT_LINE_BYTES; all have its number */
    bool is_plain; /* it is known to hold no escape character, carriage return or no-break space */
};

struct line_reader {
    struct source *source;
    struct memory_source held;
    char *bytes;
    char *own_bytes;  /* the same, unless a text is read where it lies */
    size_t start;     /* of what has not been given out */
    size_t lines_end; /* just past the last newline */
    size_t end;
    uint64_t number;     /* of the line at `start` */
    size_t plain_until;  /* the text from `start` to here is plain */
    size_t clear_until;  /* likewise, but for carriage returns */
    bool is_inside_line; /* `start` is in a line that was cut */
    bool has_split_lines;
    bool at_end;
    struct line_map source_lines; /* they differ once a line has been replaced */
    uint64_t replaced_until;
    bool has_skipped; /* to the line at `start` */
    struct anchored_line anchored;
    struct skim skim;
};

void lines_open(struct line_reader *reader);
void lines_close(struct line_reader *reader);
void lines_restart(struct line_reader *reader, struct source *source);
/* A short text is read, and changed, where it lies, which leaves room in the processor's cache for
 * the rules. Its spaces are plain already. */
void lines_restart_on(struct line_reader *reader, struct buffer *text);

/* Reads once more, and returns what the source did. Call it when lines_next fails. */
ssize_t lines_fill(struct line_reader *reader, int wait_ms);
/* False if no whole line has been read yet. */
bool lines_next(struct line_reader *reader, struct raw_line *line);
/* Puts several whole lines, to be read next, in place of the one last given out. False if it was
 * cut, or is itself such a line, or there is no room. */
bool lines_replace(struct line_reader *reader, const struct raw_line *line, struct slice lines);
/* The whole lines to be read next, as far as they hold no escape character or no-break space. */
struct skim *lines_clear_ahead(struct line_reader *reader);
/* Moves past those that have been taken from there. */
static inline void lines_pass_skimmed(struct line_reader *reader)
{
    reader->start = reader->clear_until - reader->skim.rest.size;
    reader->number = reader->skim.number;
}

void lines_skip_to_anchor(struct line_reader *reader, struct anchors *anchors);
/* The last few KiB before the line last given out. */
struct slice lines_history(const struct line_reader *reader, const struct raw_line *line);
/* Up to `count` whole lines just before the one last given out, each with its newline. */
struct slice lines_before(const struct line_reader *reader, const struct raw_line *line,
                          size_t *count);

#endif
