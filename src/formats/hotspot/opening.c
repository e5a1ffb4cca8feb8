/* The lines at which a report, or a piece of one, can start. */
#include "base/memory.h"
#include "formats/hotspot/hs_err.h"

/* A log prefix is never longer. */
#define FURTHEST_FRAME 400

const char *const hs_anchors[] = {
    "error has been detected by ",
    "There is insufficient memory for",
    "Unexpected Signal :",
    "Native memory allocation (",
    "# Possible reasons:",
    ") at pc=0x",
    "Internal Error (",
    "Out of Memory Error (",
    "JRE version: ",
    "Problematic frame:",
    "S U M M A R Y",
    "T H R E A D",
    "Current thread (0x",
    "Current CompileTask:",
    "siginfo:",
    "Stack: [0x",
    "Native frames:",
    "Java frames: (J=",
    "C  [lib",
    "C [lib",
    "C  0x00007",
    ".so+0x",
    ".dll+0x",
    ".DLL+0x",
    ".dylib+0x",
    "bytes) @ 0x",
    NULL,
};

/* A title may be cut or wrapped, but prose that quotes one goes on differently. */
static bool starts_title(struct slice text, const char *least, const char *rest)
{
    return slice_take(&text, least) &&
           (slice_starts(text, rest) || slice_begins(slice_of(rest), text));
}

bool hs_is_title(struct slice text)
{
    const char first = slice_at(text, 0);
    if (first != 'A' && first != 'T' && first != 'U') {
        return false;
    }
    return starts_title(text, "A fatal error has been detected by the",
                        " Java Runtime Environment:") ||
           starts_title(text, "An unexpected error has been detected by Java",
                        " Runtime Environment:") ||
           starts_title(text, "An unexpected error has been detected by HotSpot",
                        " Virtual Machine:") ||
           starts_title(text, "There is insufficient memory for the Java",
                        " Runtime Environment to continue.") ||
           slice_starts(text, "Unexpected Signal : ");
}

bool hs_names_signal(struct slice text)
{
    return slice_starts(text, "SIG") || slice_starts(text, "EXCEPTION_");
}

static bool is_located_error(struct slice text)
{
    const struct slice place = slice_before(slice_after(text, "("), ")");
    return slice_contains(text, ", pid=") || slice_contains(place, "pp:");
}

static bool is_siginfo(struct slice text)
{
    text = slice_trim(slice_after(text, ":"));
    return slice_starts(text, "si_signo") || slice_starts(text, "ExceptionCode=") ||
           slice_starts(text, "EXCEPTION_");
}

static size_t find_phrase(struct slice text)
{
    static const struct {
        const char *start;
        bool (*confirm)(struct slice text);
    } phrases[] = {
        {"A fatal error has", hs_is_title},
        {"An unexpected error has", hs_is_title},
        {"There is insufficient", hs_is_title},
        {"Unexpected Signal :", hs_is_title},
        {"Native memory allocation (m", NULL},
        {"# Possible reasons:", NULL},
        {"Internal Error (", is_located_error},
        {"Out of Memory Error (", is_located_error},
        {"INVALID (0xe000000", is_located_error},
        {"JRE version: ", NULL},
        {"Problematic frame:", NULL},
        {"---------------  S U M M A R Y", NULL},
        {"---------------  T H R E A D", NULL},
        {"Current thread (0x", NULL},
        {"Current CompileTask:", NULL},
        {"siginfo:", is_siginfo},
        {"Stack: [0x", NULL},
        {"Native frames:", NULL},
        {"Java frames: (J=", NULL},
    };
    size_t first = SLICE_NOT_FOUND;
    for (size_t i = 0; i < COUNT_OF(phrases) && first > strlen("# "); i++) {
        const size_t at = slice_find(text, phrases[i].start);
        /* A warning that quotes one in brackets is no report. */
        if (at < first && (at == 0 || text.data[at - 1] != '(') &&
            (phrases[i].confirm == NULL || phrases[i].confirm(slice_from(text, at)))) {
            first = at;
        }
    }
    return first;
}

static size_t find_signal(struct slice text)
{
    const size_t end = slice_find(text, ") at pc=0x");
    if (end == SLICE_NOT_FOUND) {
        return end;
    }
    size_t start = slice_find_last(slice_to(text, end), '(');
    if (start == SLICE_NOT_FOUND || start == 0) {
        return SLICE_NOT_FOUND;
    }
    start--;
    while (start > 0 && (char_is_alnum(text.data[start - 1]) || text.data[start - 1] == '_')) {
        start--;
    }
    return hs_names_signal(slice_from(text, start)) ? start : SLICE_NOT_FOUND;
}

/* A table of registers or flags may have a row named C too. */
static bool is_unlike_address_frame(struct slice frame)
{
    return slice_starts(frame, "C  0x") && frame.size != strlen("C  0x00007f0123456789");
}

static size_t find_frame(struct slice text)
{
    for (size_t i = 0; i < text.size && i < FURTHEST_FRAME; i++) {
        const struct slice rest = slice_from(text, i);
        if ((i == 0 || !char_is_alnum(text.data[i - 1])) && hs_is_frame(rest) &&
            !is_unlike_address_frame(rest)) {
            return i;
        }
    }
    return hs_is_jvm_frame_without_letter(text) ? 0 : SLICE_NOT_FOUND;
}

size_t hs_opens(struct slice text)
{
    const size_t phrase = find_phrase(text);
    const size_t signal = find_signal(text);
    size_t start = phrase < signal ? phrase : signal;
    if (start == SLICE_NOT_FOUND) {
        start = find_frame(text);
    }
    if (start == SLICE_NOT_FOUND) {
        return start;
    }
    size_t mark = start;
    while (mark > 0 && (char_is_blank(text.data[mark - 1]) || text.data[mark - 1] == '#')) {
        start = text.data[--mark] == '#' ? mark : start;
    }
    return start;
}
