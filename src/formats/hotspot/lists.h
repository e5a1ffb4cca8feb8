/* The loop that skims a report's lines, made anew for each way of taking them. */
#ifndef JCORONER_FORMATS_HOTSPOT_LISTS_H
#define JCORONER_FORMATS_HOTSPOT_LISTS_H

#include "formats/hotspot/hs_err.h"

enum skim_step {
    SKIM_REFUSED,
    SKIM_TAKEN,
    SKIM_LAST, /* taken, but the next line may need other treatment */
};

/* Takes raw lines from the front for as long as `take` does, and any blank ones before them. */
__attribute__((always_inline)) static inline enum skim_step
hs_skim_while(struct hs_report *report, struct skim *skim,
              enum skim_step (*take)(struct hs_report *report, struct line line))
{
    enum {
        MOST_BLANK_LINES = 3
    };
    while (skim_has_line(skim, &report->crash->arena)) {
        const char *const block = skim->block;
        const uint16_t *const last = skim->last;
        const uint16_t *untaken = skim->next;
        uint64_t number = skim->number;
        enum skim_step step = SKIM_TAKEN;
        for (const uint16_t *start = untaken; start != last && step == SKIM_TAKEN;
             start++, number++) {
            const struct slice text = skim_line(block, start);
            if (text.size == 0) {
                step = start - untaken < MOST_BLANK_LINES ? SKIM_TAKEN : SKIM_REFUSED;
                continue;
            }
            step = skim_needs_cleaning(text) ? SKIM_REFUSED
                                             : take(report, (struct line){text, number});
            untaken = step != SKIM_REFUSED ? start + 1 : untaken;
        }
        skim_pass(skim, untaken);
        if (untaken != last || step != SKIM_TAKEN) {
            return step == SKIM_LAST ? SKIM_LAST : SKIM_REFUSED;
        }
    }
    return SKIM_REFUSED;
}

#endif
