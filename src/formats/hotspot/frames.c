/* Frame lines: C, V, v, j, J and A (ahead-of-time code). */
#include "base/memory.h"
#include "formats/hotspot/hs_err.h"
#include "formats/names.h"

/* pkg.Class.method(, where Kotlin allows blanks in the method's name. */
static bool starts_with_method(struct slice text)
{
    slice_skip_blanks(&text);
    const struct slice name = slice_to(text, slice_find_char(text, '('));
    return name.size < text.size && !slice_ends(name, " ") &&
           slice_find_char(name, '.') < slice_find_char(name, ' ');
}

/* Moves past "1234% c2", of which any part may be missing. */
static void take_compilation(struct slice *text, struct frame *frame)
{
    static const char *const compilers[] = {"C1", "C2", "JVMCI"};
    uint64_t id = 0;
    if (slice_take_decimal(text, &id)) {
        frame->osr = slice_take(text, "%");
    } else {
        slice_take(text, "... "); /* an id that someone elided */
    }
    struct slice rest = *text;
    slice_skip_blanks(&rest);
    /* libgraal calls itself "JVMCI-native". */
    const struct slice word = slice_before(slice_take_field(&rest, ' '), "-");
    for (size_t i = 0; i < COUNT_OF(compilers); i++) {
        if (slice_same_folded(word, slice_of(compilers[i]))) {
            frame->compiler = slice_of(compilers[i]);
            *text = rest;
        }
    }
}

bool hs_is_frame(struct slice text)
{
    if (!char_is_blank(slice_at(text, 1))) {
        return false;
    }
    struct slice rest = slice_from(text, 1);
    slice_skip_blanks(&rest);
    struct frame frame;
    switch (text.data[0]) {
    case 'C':
    case 'V':
        return slice_starts(rest, "0x") ||
               (slice_starts(rest, "[") && slice_contains(slice_before(rest, "]"), "+0x"));
    case 'v':
        return slice_starts(rest, "~") || slice_starts(rest, "blob 0x");
    case 'A':
    case 'J':
        /* Prose starts with "A" too. */
        if (text.data[0] == 'A' && !char_is_digit(slice_at(rest, 0))) {
            return false;
        }
        take_compilation(&rest, &frame);
        return starts_with_method(rest);
    case 'j':
        return starts_with_method(rest);
    default:
        return false;
    }
}

/* "[libx.so+0x12]  f+0x4". Other output may part a frame from its letter, and people drop it.
 * Disassembly has "[sp+0x20]", which names no file. */
static bool lacks_letter(struct slice text)
{
    const struct slice place = slice_take(&text, "[") ? slice_before(text, " ") : SLICE_EMPTY;
    return slice_ends(place, "]") && slice_contains(slice_after(place, "."), "+0x");
}

static bool is_in_jvm(struct slice place)
{
    return slice_starts(place, "[libjvm.") || slice_starts(place, "[jvm.dll");
}

bool hs_is_jvm_frame_without_letter(struct slice text)
{
    return is_in_jvm(text) && lacks_letter(text);
}

/* The front of a frame whose long name was wrapped onto the next line. */
static bool is_frame_start(struct slice text)
{
    if (slice_equals(text, "j") || slice_equals(text, "C")) {
        return true;
    }
    struct frame frame;
    if (!slice_take(&text, "J")) {
        return false;
    }
    take_compilation(&text, &frame);
    return text.size == 0;
}

static void read_native(struct arena *arena, struct slice text, struct frame *frame)
{
    if (!slice_take(&text, "[")) {
        frame->has_address = slice_take_hex(&text, &frame->address);
        return;
    }
    const size_t plus = slice_find(text, "+0x");
    frame->module = slice_basename(slice_to(text, plus));
    text = slice_from(text, plus + 1);
    frame->has_offset = slice_take_hex(&text, &frame->offset) && slice_take(&text, "]");
    if (!frame->has_offset) {
        return;
    }
    const size_t end = slice_find(text, "+0x");
    struct slice distance = slice_from(slice_from(text, end), 1);
    frame->has_symbol_offset = slice_take_hex(&distance, &frame->symbol_offset);
    /* Blanks come before a symbol, so this is another writer's text. */
    if ((slice_starts(text, "[") || slice_starts(text, "#")) && !frame->has_symbol_offset) {
        return;
    }
    /* Solaris prints the mangled name, two semicolons and the plain one. */
    text = slice_to(text, end);
    slice_skip_past(&text, ";;");
    frame->symbol = names_native_symbol(arena, text);
}

static void read_java(struct arena *arena, struct slice text, struct frame *frame)
{
    frame->symbol = names_java_method(arena, text);
    text = slice_from(text, slice_find_char(text, '('));
    frame->signature = slice_take_field(&text, ' ');
    /* An interpreted frame ends with its bytecode index. */
    struct slice index = slice_after(frame->signature, "+");
    frame->has_symbol_offset = slice_take_decimal(&index, &frame->symbol_offset);
    frame->signature = slice_before(frame->signature, "+");
    if (slice_skip_past(&text, "@ ")) {
        frame->has_address = slice_take_hex(&text, &frame->address) && text.size > 0;
    }
}

static struct frame parse_frame(struct hs_report *report, struct slice text)
{
    struct arena *arena = &report->crash->arena;
    struct frame frame = {
        .type = text.data[0] == 'A' ? FRAME_COMPILED : (enum frame_type)text.data[0],
        .line = report->line,
    };
    text = slice_trim(slice_from(text, 1));
    if (frame.type == FRAME_COMPILED) {
        take_compilation(&text, &frame);
    }
    if (frame_is_java(&frame)) {
        read_java(arena, text, &frame);
    } else if (frame.type != FRAME_STUB) {
        read_native(arena, text, &frame);
    } else if (slice_take(&text, "~")) {
        frame.symbol = slice_trim(slice_before(text, " 0x"));
    }
    return frame;
}

static bool has_ending(struct slice frame)
{
    if (frame.data[0] != 'C' && frame.data[0] != 'V') {
        return frame.data[0] != 'J' || slice_ends(frame, "]");
    }
    struct slice distance = slice_after(slice_after(frame, "]"), "+0x");
    uint64_t offset = 0;
    return slice_take_hex(&distance, &offset) && (distance.size == 0 || distance.data[0] == ' ');
}

static bool is_whole_frame(struct slice text)
{
    return hs_is_frame(text) && has_ending(text);
}

static enum line_verdict read_frame(struct hs_report *report, struct slice text, enum fact fact,
                                    hs_reader *again)
{
    if (lacks_letter(text) && report->unfinished.read == NULL) {
        text = arena_join(&report->crash->arena, slice_of(is_in_jvm(text) ? "V" : "C"), " ", text);
    }
    const bool is_frame = hs_is_frame(text);
    if (!is_frame && !is_frame_start(text)) {
        return LINE_UNKNOWN;
    }
    const bool is_rest = report->unfinished.parts.whole == report->line;
    if (!is_frame || !has_ending(text)) {
        hs_await_rest(report, again, text, is_frame ? is_whole_frame : hs_is_frame);
    }
    if (!is_frame) {
        report->last_frame_kept = false;
        return LINE_TAKEN;
    }
    const struct frame frame = parse_frame(report, text);
    const struct frame_list stack = crash_frames(report->crash, fact);
    if (is_rest && report->last_frame_kept && stack.count > 0) {
        struct frame *last = &stack.items[stack.count - 1];
        *last = frame;
    } else {
        report->last_frame_kept = crash_add_frame(report->crash, fact, &frame) != NULL;
    }
    return LINE_TAKEN;
}

enum line_verdict hs_read_blamed_frame(struct hs_report *report, struct slice text)
{
    return read_frame(report, text, FACT_FRAME, hs_read_blamed_frame);
}

enum line_verdict hs_read_stack_frame(struct hs_report *report, struct slice text)
{
    return read_frame(report, text,
                      report->section == HS_JAVA_STACK ? FACT_JAVA_FRAMES : FACT_FRAMES,
                      hs_read_stack_frame);
}
