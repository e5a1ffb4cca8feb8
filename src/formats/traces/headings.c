#include "formats/traces/headings.h"

#include "formats/traces/frame_line.h"
#include "rulebook/sketch.h"

bool heading_fits(const struct rulebook *rulebook, const struct heading *heading, struct slice text,
                  struct match *match)
{
    return holds_anchor(rulebook, heading->anchors, text) &&
           recognise_trace_line(rulebook, heading->regex, text, match);
}

const struct heading *heading_find(const struct rulebook *rulebook, const struct reporter *speaker,
                                   struct slice text, struct match *match)
{
    const struct tables *tables = &rulebook->tables;
    for (uint32_t i = 0; speaker != NULL && i < speaker->headings.count; i++) {
        const struct heading *heading = &tables->headings.at[speaker->headings.first + i];
        if (heading_fits(rulebook, heading, text, match)) {
            return heading;
        }
    }
    struct sketch sketch = {0};
    sketch_add(&sketch, 0, text);
    const struct span hints = tables->trace_index.at->hints;
    for (uint32_t i = 0; i < hints.count; i++) {
        const struct heading_hint *hint = &tables->heading_hints.at[hints.first + i];
        const struct heading *heading = &tables->headings.at[hint->heading];
        if (sketch_may_hold(&sketch, hint->literal) &&
            heading_fits(rulebook, heading, text, match)) {
            return heading;
        }
    }
    return NULL;
}

struct slice heading_signal(const struct heading *heading, const struct match *match,
                            struct arena *arena)
{
    const struct slice text = match_value(match, heading->settings, FACT_SIGNAL, arena);
    return slice_starts(text, "SIG") || slice_starts(text, "EXCEPTION_")
               ? text
               : name_for_wording(match->rulebook, FACT_SIGNAL, text);
}

static void set_siginfo(struct crash *crash, struct slice code, struct slice address,
                        const struct line *line)
{
    crash_set_text(crash, FACT_SIGINFO_CODE, code, line);
    if (crash_is(crash, FACT_SIGINFO_CODE, "SI_TKILL") ||
        crash_is(crash, FACT_SIGINFO_CODE, "SI_USER")) {
        crash_set_number(crash, FACT_SIGINFO_SENT, true, line);
    }
    /* In a signal that was sent, the sender's ids lie where the address would. */
    if (crash_has(crash, FACT_SIGINFO_CODE) ? !crash_has(crash, FACT_SIGINFO_SENT)
                                            : !crash_is(crash, FACT_SIGNAL, "SIGABRT")) {
        crash_set_text(crash, FACT_SIGINFO_ADDRESS,
                       slice_equals(address, "(nil)") ? slice_of("0x0") : address, line);
    }
}

void heading_set_facts(const struct heading *heading, const struct match *match,
                       struct crash *crash, const struct line *line)
{
    struct slice code = SLICE_EMPTY;
    struct slice address = SLICE_EMPTY;
    for (uint32_t i = 0; i < heading->settings.count; i++) {
        const enum fact fact =
            match->rulebook->tables.settings.at[heading->settings.first + i].fact;
        const struct slice text = fact == FACT_SIGNAL
                                      ? heading_signal(heading, match, &crash->arena)
                                      : match_value(match, heading->settings, fact, &crash->arena);
        /* A trace that lacks its first lines, or has not yet come to the signal, is a `crash`. */
        if ((fact == FACT_KIND && heading->role == HEADING_SIGNAL &&
             crash_is(crash, fact, "crash")) ||
            (fact == FACT_FATAL && !crash_is(crash, fact, "yes"))) {
            crash_forget(crash, fact);
        }
        if (fact == FACT_SIGINFO_CODE) {
            code = name_for_wording(match->rulebook, fact, text);
        } else if (fact == FACT_SIGINFO_ADDRESS) {
            address = text;
        } else {
            crash_set_text(crash, fact, text, line);
        }
    }
    set_siginfo(crash, code, address, line);
    /* Some reporters print no stack, and name the faulting module in a heading. */
    const struct slice module = match_group(match, "module");
    if (module.data != NULL) {
        struct frame_line place = {.frame = {.line = line,
                                             .address = crash_number(crash, FACT_PC),
                                             .has_address = crash_has(crash, FACT_PC)}};
        frame_line_set_module(match->rulebook, &place, module);
        crash_add_frame(crash, FACT_FRAME, &place.frame);
    }
}
