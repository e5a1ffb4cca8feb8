#include "formats/names.h"

#include "base/memory.h"

#include <stdlib.h>

#define LONGEST_MANGLED 1024
/* Each back-reference in a name can multiply the demangler's time and output by about 1.4, and each
 * pack expansion by the size of the pack. */
#define GROWTH_ALLOWED 24
#define GROWTH_OF_PACK 10

/* The Itanium C++ ABI's demangler, which has no C header. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
char *__cxa_demangle(const char *mangled, char *buffer, size_t *length, int *status);

struct spelling {
    const char *glob;
    const char *name;
};

static const char *respell(const struct spelling *table, size_t count, struct slice word)
{
    for (size_t i = 0; i < count; i++) {
        if (slice_glob(word, slice_of(table[i].glob))) {
            return table[i].name;
        }
    }
    return NULL;
}

const char *names_os(struct slice word)
{
    static const struct spelling table[] = {
        {"linux*", "linux"},     {"win*", "windows"},     {"bsd", "macos"},
        {"mac*", "macos"},       {"darwin*", "macos"},    {"osx", "macos"},
        {"solaris*", "solaris"}, {"sunos*", "solaris"},   {"aix*", "aix"},
        {"z/os*", "zos"},        {"zos*", "zos"},         {"os/390*", "zos"},
        {"freebsd*", "freebsd"}, {"openbsd*", "openbsd"}, {"netbsd*", "netbsd"},
        {"haiku*", "haiku"},     {"hp-ux*", "hpux"},      {"hpux*", "hpux"},
        {"os/400*", "ibmi"},
    };
    return respell(table, COUNT_OF(table), word);
}

const char *names_arch(struct slice word)
{
    static const struct spelling table[] = {
        {"amd64*", "x86_64"},   {"x86?64*", "x86_64"},
        {"x64", "x86_64"},      {"x86*", "x86"},
        {"i?86*", "x86"},       {"ia32", "x86"},
        {"ia64*", "ia64"},      {"aarch64*", "aarch64"},
        {"arm?64*", "aarch64"}, {"arm64*", "aarch64"},
        {"arm*", "arm"},        {"aarch32*", "arm"},
        {"ppc64*", "ppc64"},    {"ppc*", "ppc"},
        {"s390x*", "s390x"},    {"s390*", "s390"},
        {"sparc*", "sparc"},    {"riscv64*", "riscv64"},
        {"mips*", "mips"},      {"loongarch64*", "loongarch64"},
    };
    return respell(table, COUNT_OF(table), word);
}

const char *names_signal(uint64_t number, struct slice os)
{
#define REALTIME(tens)                                                                             \
    "SIG" tens "0", "SIG" tens "1", "SIG" tens "2", "SIG" tens "3", "SIG" tens "4",                \
        "SIG" tens "5", "SIG" tens "6", "SIG" tens "7", "SIG" tens "8", "SIG" tens "9"
    /* Real-time signals have gdb's names, since C libraries differ on SIGRTMIN. */
    static const char *const common[] = {
        NULL,       "SIGHUP",  "SIGINT",    "SIGQUIT", "SIGILL",  "SIGTRAP",     "SIGABRT",
        "SIGBUS",   "SIGFPE",  "SIGKILL",   "SIGUSR1", "SIGSEGV", "SIGUSR2",     "SIGPIPE",
        "SIGALRM",  "SIGTERM", "SIGSTKFLT", "SIGCHLD", "SIGCONT", "SIGSTOP",     "SIGTSTP",
        "SIGTTIN",  "SIGTTOU", "SIGURG",    "SIGXCPU", "SIGXFSZ", "SIGVTALRM",   "SIGPROF",
        "SIGWINCH", "SIGIO",   "SIGPWR",    "SIGSYS",  "SIG32",   "SIG33",       "SIG34",
        "SIG35",    "SIG36",   "SIG37",     "SIG38",   "SIG39",   REALTIME("4"), REALTIME("5"),
        "SIG60",    "SIG61",   "SIG62",     "SIG63",   "SIG64"};
#undef REALTIME
    static const char *const bsd[] = {
        [7] = "SIGEMT",   [10] = "SIGBUS",  [12] = "SIGSYS",  [16] = "SIGURG",
        [17] = "SIGSTOP", [18] = "SIGTSTP", [19] = "SIGCONT", [20] = "SIGCHLD",
        [23] = "SIGIO",   [29] = "SIGINFO", [30] = "SIGUSR1", [31] = "SIGUSR2"};
    if (os.size == 0 || slice_equals(os, "linux")) {
        return number < COUNT_OF(common) ? common[number] : NULL;
    }
    /* Other systems agree with BSD only up to SIGTERM. */
    const bool is_bsd = slice_equals(os, "macos") || slice_ends(os, "bsd");
    if (number >= (is_bsd ? COUNT_OF(bsd) : 16)) {
        return NULL;
    }
    return bsd[number] != NULL ? bsd[number] : common[number];
}

const char *names_signal_of_status(uint64_t status)
{
    return status > STATUS_SIGNAL_BASE ? names_signal(status - STATUS_SIGNAL_BASE, SLICE_EMPTY)
                                       : NULL;
}

/* It does not parse the name, so it errs on the high side. */
static size_t growth_of(struct slice mangled)
{
    const bool has_expression = slice_contains(mangled, "X") || slice_contains(mangled, "DT") ||
                                slice_contains(mangled, "Dt") || slice_contains(mangled, "DO");
    size_t growth = 0;
    bool in_reference = false;
    for (size_t i = 0; i < mangled.size; i++) {
        const char c = mangled.data[i];
        growth += in_reference && c == '_';
        in_reference =
            c == 'S' || c == 'T' || (in_reference && (char_is_digit(c) || char_is_capital(c)));
        if (slice_at(mangled, i + 1) == 'p' && (c == 'D' || (c == 's' && has_expression))) {
            growth += GROWTH_OF_PACK;
        }
    }
    return growth;
}

static struct slice demangle(struct arena *arena, struct slice symbol)
{
    struct slice mangled = slice_starts(symbol, "__Z") ? slice_from(symbol, 1) : symbol;
    if (!slice_starts(mangled, "_Z") || mangled.size > LONGEST_MANGLED ||
        growth_of(mangled) > GROWTH_ALLOWED) {
        return symbol;
    }
    int status = 0;
    char *plain =
        __cxa_demangle(arena_copy(arena, slice_before(mangled, ".")).data, NULL, NULL, &status);
    if (status == -1) {
        memory_exhausted();
    }
    symbol = plain != NULL ? arena_copy(arena, slice_of(plain)) : symbol;
    free(plain);
    return symbol;
}

/* What lies between the return type and the arguments. */
static struct slice function_name(struct slice symbol)
{
    const size_t last_bracket = slice_find_last(symbol, '(');
    size_t start = 0;
    size_t depth = 0;
    for (size_t i = 0; i < symbol.size; i++) {
        const char c = symbol.data[i];
        if (c == 'o' && depth == 0 && slice_starts(slice_from(symbol, i), "operator")) {
            const size_t after = i + strlen("operator") + 1;
            return slice_from(
                slice_to(symbol, after + slice_before(slice_from(symbol, after), "(").size), start);
        }
        if (c == '(' && depth == 0 && !slice_starts(slice_from(symbol, i), "(anonymous")) {
            return slice_trim(slice_from(slice_to(symbol, i), start));
        }
        if (c == '<' || c == '(' || c == '[' || c == '{') {
            depth++;
        } else if ((c == '>' || c == ')' || c == ']' || c == '}') && depth > 0) {
            depth--;
        } else if (c == ' ' && depth == 0 && char_is_letter(slice_at(symbol, i + 1)) &&
                   i < last_bracket && last_bracket != SLICE_NOT_FOUND) {
            start = i + 1;
        }
    }
    return slice_from(symbol, start);
}

struct slice names_without_clone_suffix(struct slice symbol)
{
    static const char *const numbered[] = {"part.", "isra.",     "constprop.", "cold.",
                                           "llvm.", "lto_priv.", NULL};
    symbol = slice_before(symbol, " [clone");
    for (struct slice rest = symbol; slice_skip_past(&rest, ".");) {
        if ((slice_starts_any(rest, numbered) &&
             char_is_digit(slice_at(slice_after(rest, "."), 0))) ||
            slice_starts(rest, "localalias")) {
            symbol.size -= rest.size + 1;
            break;
        }
    }
    return slice_ends(symbol, ".cold") ? slice_to(symbol, symbol.size - strlen(".cold")) : symbol;
}

struct slice names_native_symbol(struct arena *arena, struct slice symbol)
{
    symbol = slice_before(slice_before(slice_trim(symbol), "@@"), " [clone");
    /* Objective-C's names are whole as they are. */
    if (slice_starts(symbol, "-[") || slice_starts(symbol, "+[")) {
        return symbol;
    }
    return names_without_clone_suffix(function_name(demangle(arena, symbol)));
}

struct slice names_java_method(struct arena *arena, struct slice method)
{
    method = slice_trim(slice_to(method, slice_find_char(method, '(')));
    if (slice_find_char(method, '/') == SLICE_NOT_FOUND &&
        slice_find_char(method, ':') == SLICE_NOT_FOUND) {
        return method;
    }
    char *name = arena_alloc(arena, method.size);
    size_t size = 0;
    bool dotted = false;
    for (size_t i = 0; i < method.size; i++) {
        const char c = method.data[i];
        /* A slash before a digit numbers a hidden class; one after a dotted name or an empty
         * field ends a module or a class loader. */
        if (c == '/' && !char_is_digit(slice_at(method, i + 1))) {
            if (dotted || size == 0 || slice_at(method, i + 1) == '/') {
                size = 0;
                dotted = false;
            } else {
                name[size++] = '.';
            }
        } else if (c == ':' && slice_at(method, i + 1) == ':') {
            name[size++] = '.';
            i++;
        } else {
            dotted |= c == '.' || c == '@';
            name[size++] = c;
        }
    }
    return (struct slice){name, size};
}
