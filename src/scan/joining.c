#include "scan/joining.h"

#include "formats/names.h"
#include "model/pairing.h"

/* Lines between two pieces of one incident. */
#define GAP_TO_PIECE 60
#define GAP_AMID_DUMPS 24
#define GAP_TO_ECHO 10
#define GAP_ADJACENT 4
/* The kernel lists every task before it names the one that it kills. */
#define GAP_TO_VICTIM 10000
/* A message that repeats without end must not grow one crash without end. */
#define PIECES_JOINED ((size_t)64)

static bool is_file_of_banner(const struct incident *incident, const struct crash *file)
{
    const struct crash *banner = incident->crash;
    return incident->role == ROLE_REPORT && !banner->is_report_file && file->is_report_file &&
           pairing_of(banner, file) == PAIRING_SAME_DEATH;
}

/* Another thread may, or the writer itself. A process that began its dumps anew is a new one,
 * whatever its pid. */
static bool fails_amid_dumps(const struct crash *crash, const struct crash *next, uint64_t gap)
{
    return crash_has(crash, FACT_J9_IS_DUMPING) && crash_is(crash, FACT_FATAL, "yes") &&
           crash_agrees(crash, next, FACT_FORMAT) && gap > 0 && gap <= GAP_AMID_DUMPS &&
           !(crash_has(crash, FACT_J9_BEGINS_DUMPS) && crash_has(next, FACT_J9_BEGINS_DUMPS));
}

/* Each start lays a process out anew. */
static bool lies_elsewhere(const struct crash *crash, const struct crash *next)
{
    const struct frame_list first = crash_frames(crash, FACT_TRACE_FRAMES);
    const struct frame_list second = crash_frames(next, FACT_TRACE_FRAMES);
    bool differs = crash_differs(crash, next, FACT_PC);
    for (size_t i = 0; i < first.count && i < second.count; i++) {
        differs |= first.items[i].address != second.items[i].address;
    }
    return differs;
}

/* A container's process has the same pid after each restart. Threads that fail together differ in
 * their ids, or print at once. */
static bool is_traced_again(const struct incident *incident, const struct crash *next, uint64_t gap)
{
    const struct crash *crash = incident->crash;
    const bool is_apart = gap > GAP_ADJACENT && crash_has(crash, FACT_TRACE_FRAMES) &&
                          crash_has(next, FACT_TRACE_FRAMES);
    return (is_apart ||
            (lies_elsewhere(crash, next) && crash_agrees(crash, next, FACT_REPORTER))) &&
           crash_agrees(crash, next, FACT_FORMAT) && crash_agrees(crash, next, FACT_SIGNAL) &&
           !crash_differs(crash, next, FACT_TID);
}

static bool trace_continues(const struct incident *incident, const struct piece *piece,
                            uint64_t gap)
{
    if (crash_agrees(incident->crash, piece->crash, FACT_PID)) {
        return !is_traced_again(incident, piece->crash, gap);
    }
    /* The JVM ends its report by aborting, which another reporter may catch. */
    if (incident->role == ROLE_REPORT) {
        return crash_is(piece->crash, FACT_SIGNAL, "SIGABRT") &&
               (!crash_has(piece->crash, FACT_ERROR_MESSAGE) ||
                (gap <= GAP_ADJACENT && crash_has(incident->crash, FACT_REPORT_CUT)));
    }
    return incident->role == ROLE_TRACE && incident->format != piece->format &&
           gap <= GAP_ADJACENT && !crash_differs(incident->crash, piece->crash, FACT_SIGNAL);
}

/* Whether a report could be the JVM's account of the failure that a library traced. */
static bool is_same_signal(const struct crash *trace, const struct crash *report)
{
    const struct frame *top = crash_frame(report, FACT_FRAME);
    /* abort() ends in a faulting instruction if its signal is caught. */
    if (top != NULL && slice_equals(top->symbol, "abort") &&
        !crash_is(trace, FACT_KIND, "signal")) {
        return true;
    }
    if (crash_is(report, FACT_KIND, "internal-error") ||
        crash_is(report, FACT_KIND, "out-of-memory")) {
        return crash_agrees(trace, report, FACT_KIND) || crash_is(trace, FACT_KIND, "crash");
    }
    /* A runtime that gives up aborts or traps. */
    return crash_is(trace, FACT_KIND, "panic")
               ? !crash_is(report, FACT_SIGNAL, "SIGSEGV") &&
                     !crash_is(report, FACT_SIGNAL, "SIGBUS") &&
                     !crash_is(report, FACT_SIGNAL, "EXCEPTION_ACCESS_VIOLATION")
               : !crash_differs(trace, report, FACT_SIGNAL);
}

static bool report_continues(const struct incident *incident, const struct crash *report)
{
    const struct crash *crash = incident->crash;
    if (incident->role == ROLE_TRACE) {
        return crash_agrees(crash, report, FACT_PID) ||
               (!report->is_report_file && is_same_signal(crash, report));
    }
    return incident->role == ROLE_ERROR && !report->is_report_file &&
           crash_agrees(crash, report, FACT_KIND) && !crash_has(crash, FACT_SIGNAL) &&
           !crash_has(crash, FACT_JVM_STARTING);
}

static struct slice signal_of_exit(const struct crash *exit)
{
    const char *name = names_signal_of_status(crash_number(exit, FACT_EXIT_STATUS));
    return name != NULL ? slice_of(name) : crash_text(exit, FACT_SIGNAL);
}

/* One of the words of FACT_MESSAGE_ENDINGS. */
static const char *ending_of(const struct crash *exit)
{
    const struct slice signal = signal_of_exit(exit);
    if (slice_equals(signal, "SIGABRT") || slice_equals(signal, "SIGTRAP")) {
        return "abort";
    }
    if (slice_equals(signal, "SIGSEGV") || slice_equals(signal, "SIGBUS") ||
        slice_equals(signal, "SIGILL") || slice_equals(signal, "SIGFPE") ||
        crash_has(exit, FACT_WINDOWS_STATUS)) {
        return "fault";
    }
    return signal.size > 0 ? "kill" : "exit";
}

static bool is_java_exception(const struct crash *crash)
{
    const struct slice match = crash_text(crash, FACT_MESSAGE_MATCH);
    return crash_has(crash, FACT_JAVA_FRAMES) || slice_contains(match, "java.") ||
           slice_contains(match, "Exception");
}

/* The endings that can follow from what an incident has told so far. A kill comes from outside: it
 * may end a lack of memory or a report that hung, but not a process that has died. */
static struct slice endings_of(const struct incident *incident, uint64_t gap)
{
    const struct crash *crash = incident->crash;
    const bool is_near = gap <= GAP_TO_PIECE;
    if (crash_is(crash, FACT_KIND, "exit") ||
        (incident->role >= ROLE_TRACE && !crash_is(crash, FACT_FATAL, "no"))) {
        return slice_of(incident->has_exit && incident->role >= ROLE_TRACE
                            ? "abort fault exit"
                            : "kill abort fault exit");
    }
    if (crash_has(crash, FACT_MESSAGE_ENDINGS) && is_near) {
        return crash_text(crash, FACT_MESSAGE_ENDINGS);
    }
    if (crash_is(crash, FACT_KIND, "out-of-memory")) {
        return slice_of(incident->role == ROLE_PRELUDE ? "kill abort fault exit"
                                                       : "kill abort exit");
    }
    if (crash_is(crash, FACT_FATAL, "yes")) {
        return slice_of(incident->role == ROLE_PRELUDE || gap <= GAP_ADJACENT ? "abort fault exit"
                                                                              : "abort exit");
    }
    /* A program goes on after a warning or an error that it caught. */
    const bool is_survived = incident->role != ROLE_PRELUDE &&
                             (crash_is(crash, FACT_FATAL, "no") || is_java_exception(crash));
    return slice_of(is_survived || !is_near             ? ""
                    : crash_is(crash, FACT_FATAL, "no") ? "abort fault"
                                                        : "abort fault exit");
}

/* A process dies of the fault that was reported, or aborts; a report that is cut may have ended in
 * any other. */
static bool is_other_fault(const struct crash *crash, const struct crash *exit)
{
    const struct slice own =
        crash_is(crash, FACT_KIND, "exit") ? signal_of_exit(crash) : crash_text(crash, FACT_SIGNAL);
    const struct slice signal = signal_of_exit(exit);
    return strcmp(ending_of(exit), "fault") == 0 && slice_starts(own, "SIG") && signal.size > 0 &&
           !slice_same(own, signal) && !crash_has(crash, FACT_REPORT_CUT);
}

static enum relation relation_of_exit(const struct incident *incident, const struct crash *exit,
                                      uint64_t gap)
{
    const struct crash *crash = incident->crash;
    if (slice_contains(endings_of(incident, gap), ending_of(exit)) &&
        !is_other_fault(crash, exit)) {
        return RELATION_PART;
    }
    return incident->role <= ROLE_ERROR && !incident->has_exit &&
                   !crash_is(crash, FACT_FATAL, "yes") && crash_has(crash, FACT_MESSAGE_MATCH)
               ? RELATION_BYSTANDER
               : RELATION_NONE;
}

bool joining_is_awaited_exit(const struct incident *incident, const struct piece *piece)
{
    const struct crash *crash = incident->crash;
    return piece->role == ROLE_EXIT && crash != NULL && !incident->has_exit &&
           crash_is(crash, FACT_FATAL, "yes") &&
           piece->crash->first_line <= incident->last_line + GAP_TO_ECHO &&
           strcmp(ending_of(piece->crash), incident->role >= ROLE_TRACE ? "abort" : "kill") == 0 &&
           (incident->role >= ROLE_TRACE || crash_is(crash, FACT_KIND, "out-of-memory"));
}

uint64_t joining_wording(const struct piece *piece)
{
    const struct text_list lines = crash_list(piece->crash, FACT_SECTION_CONSOLE);
    if (lines.count == 0 || piece->role == ROLE_DETAIL || piece->role > ROLE_ERROR ||
        (piece->role != ROLE_EXIT && !crash_is(piece->crash, FACT_FATAL, "yes"))) {
        return 0;
    }
    uint64_t hash = 0;
    for (struct slice rest = lines.items[0].text; rest.size > 0;) {
        const struct slice word = slice_take_word(&rest);
        hash = slice_holds(word, char_is_digit) ? hash : slice_hash(hash, word);
    }
    return hash | 1;
}

/* A process dies once. Its parents may each say so in their own words, but none says it twice. */
static bool is_told_again(const struct incident *incident, const struct piece *piece, uint64_t gap)
{
    const uint64_t wording = joining_wording(piece);
    for (size_t i = 0; wording != 0 && i < incident->wording_count && i < WORDINGS_KEPT; i++) {
        if (incident->wordings[i] == wording) {
            return !crash_has(piece->crash, FACT_MESSAGE_REPEATS) || gap > GAP_TO_ECHO;
        }
    }
    return false;
}

/* The launcher's last word and the JVM's reason are on two streams, and may swap. */
static bool explains_failed_start(const struct incident *incident, const struct crash *next)
{
    return incident->role <= ROLE_PRELUDE &&
           crash_is(incident->crash, FACT_KIND, "start-failure") &&
           !crash_has(incident->crash, FACT_ERROR_MESSAGE) && crash_has(next, FACT_JVM_STARTING);
}

/* A start fails in words of another kind after an agent or a library of the JVM did not load. */
static bool follows_absent_part(const struct crash *crash, const struct crash *next)
{
    return crash_is(crash, FACT_KIND, "link-error") && crash_has(crash, FACT_JVM_STARTING) &&
           crash_is(next, FACT_KIND, "start-failure") && crash_has(next, FACT_JVM_STARTING);
}

/* Two fatal messages with other words, or each with its own stack, are those of two processes. */
static bool is_another_death(const struct crash *crash, const struct piece *piece, uint64_t gap)
{
    const struct crash *next = piece->crash;
    if (!crash_is(crash, FACT_FATAL, "yes")) {
        return false;
    }
    /* One failure may be told in a run of messages, from the cause to its effect. */
    const struct text_list names = crash_list(crash, FACT_MESSAGES);
    const struct text_list next_names = crash_list(next, FACT_MESSAGES);
    const bool is_sequel = gap <= GAP_ADJACENT && !crash_is(next, FACT_KIND, "out-of-memory") &&
                           names.count > 0 && next_names.count > 0 &&
                           (!slice_same(names.items[0].text, next_names.items[0].text) ||
                            (gap <= 1 && crash_has(next, FACT_MESSAGE_REPEATS)));
    /* A prelude leads up to a death, and does not follow one. */
    return piece->role == ROLE_PRELUDE ||
           (crash_is(next, FACT_FATAL, "yes") &&
            ((crash_differs(crash, next, FACT_ERROR_MESSAGE) && !is_sequel) ||
             crash_is(crash, FACT_SIGNAL, "SIGKILL") != crash_is(next, FACT_SIGNAL, "SIGKILL") ||
             (crash_has(crash, FACT_JAVA_FRAMES) && crash_has(next, FACT_JAVA_FRAMES))));
}

/* A JVM that had run its program cannot be the one that later fails to start. */
static bool is_another_start(const struct crash *crash, const struct crash *next, uint64_t gap)
{
    return crash_is(next, FACT_KIND, "start-failure") && gap > GAP_ADJACENT &&
           crash_has(crash, FACT_JAVA_FRAMES) && !crash_has(crash, FACT_JVM_STARTING);
}

static bool names_same_path(const struct crash *warning, const struct crash *next)
{
    struct slice words = crash_text(warning, FACT_MESSAGE_MATCH);
    return slice_skip_past(&words, " /") &&
           slice_search(crash_text(next, FACT_ERROR_MESSAGE), slice_take_word(&words)) !=
               SLICE_NOT_FOUND;
}

static bool follows_prelude(const struct crash *prelude, const struct piece *piece, uint64_t gap)
{
    const struct crash *next = piece->crash;
    const bool is_alike = crash_agrees(prelude, next, FACT_KIND);
    if (crash_is(prelude, FACT_KIND, "warning") && names_same_path(prelude, next)) {
        return true;
    }
    if (is_alike && piece->role == ROLE_PRELUDE && crash_is(prelude, FACT_FATAL, "yes") &&
        !crash_is(prelude, FACT_KIND, "start-failure")) {
        return false;
    }
    /* An error far after a death, or of another kind, counts only if it was announced. */
    if (piece->role == ROLE_ERROR && (!is_alike || crash_is(prelude, FACT_FATAL, "yes")) &&
        gap > GAP_ADJACENT && !crash_is(prelude, FACT_KIND, "start-failure") &&
        !crash_is(prelude, FACT_KIND, "exit")) {
        return false;
    }
    /* A JVM that stops for a bad JNI call aborts; it does not go on to fail in another way. An
     * agent's reason is on another stream, though, and may come late. */
    if (crash_is(prelude, FACT_KIND, "jni-error") && crash_is(prelude, FACT_FATAL, "yes") &&
        !is_alike && crash_has(next, FACT_KIND) &&
        !(gap <= GAP_ADJACENT && crash_has(next, FACT_JVM_STARTING)) &&
        !(crash_is(next, FACT_SIGNAL, "SIGABRT") && !crash_has(next, FACT_ERROR_MESSAGE)) &&
        !crash_is(next, FACT_KIND, "crash") && !crash_is(next, FACT_KIND, "stack")) {
        return false;
    }
    /* A warning can bear on a fault or a failed check, or on the error that comes next. */
    if (crash_is(prelude, FACT_KIND, "warning") && !is_alike &&
        (crash_is(next, FACT_KIND, "out-of-memory") ||
         (piece->role <= ROLE_ERROR && !crash_is(next, FACT_KIND, "jni-error") &&
          !(gap <= GAP_ADJACENT && crash_has(prelude, FACT_MESSAGE_MATCH))))) {
        return false;
    }
    /* A report file says for itself what a warning could add, and may be another run's. */
    return !next->is_report_file || crash_agrees(prelude, next, FACT_KIND) ||
           (gap <= GAP_ADJACENT && !crash_is(prelude, FACT_FATAL, "no"));
}

/* Whether all that was told is that a kill is coming; the victim is named later. */
static bool awaits_victim(const struct incident *incident)
{
    return incident->crash != NULL && incident->role == ROLE_PRELUDE && incident->pieces == 1 &&
           crash_is(incident->crash, FACT_MESSAGE_ENDINGS, "kill");
}

uint64_t joining_reach(const struct incident *incident)
{
    return awaits_victim(incident) ? GAP_TO_VICTIM : GAP_TO_EXIT;
}

/* Other threads go on failing for want of memory while a banner is printed. The next process of a
 * restart loop would start with a message that this one has had. */
static bool trails_banner(const struct incident *incident, const struct piece *piece, uint64_t gap)
{
    const struct text_list told = crash_list(incident->crash, FACT_MESSAGES);
    const struct text_list names = crash_list(piece->crash, FACT_MESSAGES);
    bool is_new = incident->role == ROLE_REPORT && gap <= GAP_ADJACENT && names.count > 0;
    for (size_t i = 0; is_new && i < told.count; i++) {
        is_new = !slice_same(told.items[i].text, names.items[0].text);
    }
    return is_new && piece->role == ROLE_PRELUDE && !crash_is(piece->crash, FACT_FATAL, "yes") &&
           slice_contains(names.items[0].line->text, "warning");
}

static bool continues(const struct incident *incident, const struct piece *piece, uint64_t gap)
{
    const struct crash *crash = incident->crash;
    const struct crash *next = piece->crash;
    /* An announced kill starts an incident, and a detail of one belongs to no other kind. */
    if (crash_is(next, FACT_MESSAGE_ENDINGS, "kill")) {
        return piece->role == ROLE_DETAIL && awaits_victim(incident);
    }
    if (awaits_victim(incident)) {
        return crash_agrees(crash, next, FACT_KIND) && crash_agrees(crash, next, FACT_OS) &&
               crash_has(next, FACT_MESSAGE_MATCH);
    }
    /* A message on a line inside a report is part of it, as are frames without a heading. */
    if (piece->role == ROLE_DETAIL ||
        (gap <= GAP_ADJACENT &&
         (explains_failed_start(incident, next) || follows_absent_part(crash, next))) ||
        (gap == 0 && piece->role <= ROLE_ERROR && incident->role > ROLE_ERROR) ||
        (gap == 0 && piece->role == ROLE_TRACE && incident->role == ROLE_REPORT &&
         crash_is(next, FACT_KIND, "crash"))) {
        return true;
    }
    if (gap > GAP_TO_PIECE || incident->has_exit || crash->is_report_file) {
        return false;
    }
    if (incident->role == ROLE_PRELUDE) {
        return follows_prelude(crash, piece, gap);
    }
    if (piece->role == ROLE_TRACE) {
        return trace_continues(incident, piece, gap);
    }
    return piece->role == ROLE_REPORT
               ? report_continues(incident, next)
               : crash_agrees(crash, next, FACT_KIND) &&
                     (!is_another_death(crash, piece, gap) || trails_banner(incident, piece, gap));
}

/* A status that comes before its process's output is a prelude, but ends a lack of memory. */
static bool ends_lack_of_memory(const struct incident *incident, const struct crash *next,
                                uint64_t gap)
{
    return gap <= GAP_TO_PIECE && crash_is(next, FACT_KIND, "exit") &&
           incident->role == ROLE_ERROR && crash_is(incident->crash, FACT_KIND, "out-of-memory");
}

enum relation joining_relation(const struct incident *incident, const struct piece *piece)
{
    const struct crash *crash = incident->crash;
    const struct crash *next = piece->crash;
    const uint64_t lines =
        next->first_line > incident->last_line ? next->first_line - incident->last_line : 0;
    const uint64_t gap = (lines + incident->stride - 1) / incident->stride;
    if (gap > joining_reach(incident) || is_told_again(incident, piece, gap)) {
        return RELATION_NONE;
    }
    if (crash == NULL) {
        /* A report that stalled was delivered as it stood, and its rest is no other crash. */
        const bool is_rest =
            incident->was_cut && piece->format == incident->format && !crash_has(next, FACT_PID);
        return is_rest || ((incident->was_fatal || incident->has_exit) && piece->role <= ROLE_EXIT)
                   ? RELATION_PART
                   : RELATION_NONE;
    }
    if (pairing_of(crash, next) == PAIRING_OTHER_PROCESS ||
        crash_differs(crash, next, FACT_EXIT_STATUS) ||
        (incident->pieces >= PIECES_JOINED && piece->role != ROLE_EXIT) ||
        incident->pieces >= 2 * PIECES_JOINED || is_another_start(crash, next, gap)) {
        return RELATION_NONE;
    }
    if (piece->role == ROLE_EXIT || ends_lack_of_memory(incident, next, gap)) {
        return relation_of_exit(incident, next, gap);
    }
    return is_file_of_banner(incident, next)    ? RELATION_FILE
           : fails_amid_dumps(crash, next, gap) ? RELATION_AFTERMATH
           : continues(incident, piece, gap)    ? RELATION_PART
                                                : RELATION_NONE;
}
