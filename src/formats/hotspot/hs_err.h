/* The state and the readers that the parts of the hs_err parser share. */
#ifndef JCORONER_FORMATS_HOTSPOT_HS_ERR_H
#define JCORONER_FORMATS_HOTSPOT_HS_ERR_H

#include "formats/format.h"
#include "formats/hotspot/starts.h"
#include "formats/rejoin.h"

#define CODE_BYTES 16

enum hs_section {
    HS_HEADER,
    HS_OTHER,
    HS_NATIVE_STACK,
    HS_JAVA_STACK,
    HS_OTHER_STACK, /* of a thread that the failing one was working on */
    HS_REGISTERS,
    HS_STACK_TOP,
    HS_INSTRUCTIONS,
    HS_THREADS,
    HS_HEAP,
    HS_EVENTS,
    HS_MAPPINGS,
    HS_ARGUMENTS,
    HS_FLAGS,
    HS_ENVIRONMENT,
    HS_HANDLERS,
    HS_SYSTEM,
};

struct hs_report;

/* Reads the current line, of which `text` is the part after any key. */
typedef enum line_verdict hs_reader(struct hs_report *report, struct slice text);

struct hs_key {
    struct slice start; /* of at least SHORTEST_KEY bytes */
    hs_reader *read;
};

/* A line that lacks its usual ending, perhaps because mail wrapped it. */
struct hs_unfinished {
    hs_reader *read;
    bool (*is_whole)(struct slice text);
    struct rejoin parts;
    size_t start; /* of the reader's text in the line */
};

struct hs_heap {
    uint64_t reserved;
    uint64_t committed;
    uint64_t used;
    unsigned generations;
    const struct line *line;
};

struct hs_report {
    struct crash *crash;
    const struct line *line;
    enum hs_section section;
    struct hs_unfinished unfinished;

    /* What the next line holds, where this one only announces it. */
    hs_reader *next;
    /* A number that ran to the end of its line counts once another line shows it was not cut. */
    const struct line *doubtful_line;
    enum fact doubtful;

    /* Rises with each line of other output, and falls with each that could be either. */
    unsigned doubt;
    uint64_t last_sure_line;
    bool is_vague; /* the current line has a shape that other programs print too */
    unsigned closing_lines;

    bool has_title;
    bool has_error_line;
    bool has_stack_heading;
    bool is_false_start;
    bool is_banner_over;
    bool is_in_closing; /* the lines on where to report it, up to their lone mark */
    bool is_past_thread;
    bool has_lost_threads; /* other output broke their list, so its rest is no count */
    bool is_complete;
    bool is_message_open;
    bool last_frame_kept;

    const struct line *command_line;
    const struct line *fault_flags_line;
    uint64_t fault_flags;
    uint64_t listed; /* threads or mappings in the current section */
    const struct line *last_listed;
    struct slice last_library;
    struct hs_heap heap;
    char code[2 * CODE_BYTES];
    size_t code_size;
    const struct line *code_line;
};

/* A line of the opening block, with its # mark. */
static inline bool hs_is_marked(struct slice text)
{
    return slice_at(text, 0) == '#' && (text.size == 1 || char_is_blank(text.data[1]));
}

/* Adds the current line to a list. */
static inline enum line_verdict hs_keep(struct hs_report *report, enum fact list)
{
    crash_add_item(report->crash, list, report->line->text, report->line);
    return LINE_TAKEN;
}

/* For a text that starts with the key. */
static inline enum line_verdict hs_read_key(struct hs_report *report, const struct hs_key *key,
                                            struct slice text)
{
    text = slice_from(text, key->start.size);
    slice_skip_blanks(&text);
    return key->read(report, text);
}

/* fields.c */
/* LINE_UNKNOWN if the text starts with no key. The table ends with a null key. */
enum line_verdict hs_dispatch(struct hs_report *report, const struct hs_key *keys,
                              struct slice text);
void hs_set_text(struct hs_report *report, enum fact fact, struct slice text);
/* Does nothing with a null name. */
void hs_set_name(struct hs_report *report, enum fact fact, const char *name);
void hs_set_number(struct hs_report *report, enum fact fact, uint64_t number);
/* Reads the decimal or 0x number at the front of the text. */
void hs_read_number(struct hs_report *report, enum fact fact, struct slice text);
/* A number with a unit, such as "16384k", "512 MB" or "1024 k". */
bool hs_take_size(struct slice *cursor, uint64_t *bytes);
void hs_read_size(struct hs_report *report, enum fact fact, struct slice text);
/* If the text is not whole, `read` gets it again once the following lines make it so. */
void hs_await_rest(struct hs_report *report, hs_reader *read, struct slice text,
                   bool (*is_whole)(struct slice text));
enum line_verdict hs_read_rest(struct hs_report *report, struct slice text);
bool hs_brackets_close(struct slice text);

/* lists.c */
void hs_skim(void *state, struct skim *skim);

/* ending.c */
/* Whether the line cannot be the report's, which has therefore ended. */
bool hs_is_past_end(const struct hs_report *report, struct slice text);
/* Keeps track of where the report's own text stops, given the verdict on the current line. */
enum line_verdict hs_weigh(struct hs_report *report, enum line_verdict verdict);

/* opening.c */
extern const char *const hs_anchors[];
size_t hs_opens(struct slice text);
bool hs_is_title(struct slice text);
bool hs_names_signal(struct slice text);

/* header.c, version.c and legacy.c */
hs_reader hs_read_header, hs_read_jre_version, hs_read_vm_version, hs_read_vm_info;
hs_reader hs_read_legacy_signal, hs_read_legacy_function, hs_read_legacy_library;
hs_reader hs_read_legacy_frame;

/* frames.c */
bool hs_is_frame(struct slice text);
bool hs_is_jvm_frame_without_letter(struct slice text);
hs_reader hs_read_blamed_frame, hs_read_stack_frame;

/* thread.c and registers.c */
hs_reader hs_read_current_thread, hs_read_stack_bounds, hs_read_siginfo, hs_read_compile_task;
hs_reader hs_read_compiled_method;
hs_reader hs_read_vm_operation, hs_read_register, hs_read_instructions;
hs_reader hs_read_stack_top;

/* process.c and arguments.c */
hs_reader hs_read_listed_thread, hs_read_heap, hs_read_heap_address, hs_read_event;
hs_reader hs_read_handler;
hs_reader hs_read_argument, hs_read_flag, hs_read_variable;
void hs_read_command_line(struct hs_report *report);

/* mappings.c */
hs_reader hs_read_mapping;
/* Takes the Linux mappings from the front. */
void hs_skim_mappings(struct hs_report *report, struct skim *skim);

/* system.c */
hs_reader hs_read_system, hs_read_host, hs_read_time, hs_read_elapsed, hs_read_memory;

/* sections.c */
enum line_verdict hs_enter(struct hs_report *report, enum hs_section section);
void hs_index_headings(void);
hs_reader hs_read_heading, hs_read_loose;
extern hs_reader *const hs_section_readers[];

static inline enum line_verdict hs_read_section_line(struct hs_report *report, struct slice text)
{
    const enum line_verdict verdict = hs_section_readers[report->section](report, text);
    return verdict != LINE_UNKNOWN ? verdict : hs_read_loose(report, text);
}

/* finish.c */
bool hs_finish(struct hs_report *report);

#endif
