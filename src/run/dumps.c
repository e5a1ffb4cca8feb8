#include "run/dumps.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/memory.h"
#include "diagnose/confidence.h"
#include "input/descriptor.h"
#include "run/jcmd.h"
#include "scan/scanner.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define ROUNDS 3
#define BETWEEN_ROUNDS_MS 1000
#define LOOK_MS 100
/* A dump has been printed once this many looks find no more output. */
#define QUIET_LOOKS 3
#define LOOKS_FOR_START 20
#define MOST_LOOKS 50
#define LONGEST_DUMPS (512 * MIB)

struct number_text {
    char digits[24];
};

static struct number_text text_of(pid_t pid)
{
    struct number_text text;
    snprintf(text.digits, sizeof text.digits, "%ld", (long)pid);
    return text;
}

static bool is_listed_by_jcmd(pid_t pid)
{
    struct buffer jcmd = {0};
    struct buffer list = {0};
    bool is_listed = false;
    if (jcmd_find(pid, &jcmd)) {
        jcmd_ask(buffer_string(&jcmd), (const char *const[]){"-l", NULL}, &list);
    }
    for (struct slice rest = buffer_text(&list); rest.size > 0;) {
        is_listed |=
            slice_equals(slice_before(slice_take_field(&rest, '\n'), " "), text_of(pid).digits);
    }
    buffer_release(&jcmd);
    buffer_release(&list);
    return is_listed;
}

static bool has_proc(void)
{
    return access("/proc/self/maps", R_OK) == 0;
}

/* The last number of a line of /proc/PID/status; 0 if there is none. */
static uint64_t status_number(pid_t pid, const char *label,
                              bool (*take)(struct slice *, uint64_t *))
{
    struct buffer text = {0};
    process_read(pid, "status", &text);
    struct slice line = slice_before(slice_after(buffer_text(&text), label), "\n");
    uint64_t number = 0;
    while (take(&line, &number)) {
    }
    buffer_release(&text);
    return number;
}

const char *dumps_why_no_jvm(pid_t pid)
{
    if (kill(pid, 0) != 0) {
        return errno == ESRCH ? "there is no such process" : "it belongs to another user";
    }
    if (!has_proc()) {
        return is_listed_by_jcmd(pid) ? NULL : "jcmd does not list it as a JVM";
    }
    if (status_number(pid, "\nTgid:", slice_take_decimal) != (uint64_t)pid) {
        return "it is a thread; give the id of its process";
    }
    struct buffer maps = {0};
    const bool is_readable = process_read(pid, "maps", &maps);
    const bool is_jvm = slice_contains(buffer_text(&maps), "/libjvm.so");
    buffer_release(&maps);
    return is_jvm ? NULL : is_readable ? "it is not a JVM" : "its memory map cannot be read";
}

/* SIGQUIT kills a JVM that has -Xrs or has not finished starting. */
static bool survives_quit(pid_t pid)
{
    return !has_proc() ||
           (status_number(pid, "\nSigCgt:", slice_take_hex) >> (SIGQUIT - 1) & 1) != 0;
}

/* A killed JVM leaves its socket's file to the next process with that pid. */
static bool is_listening(pid_t pid)
{
    const uint64_t inner = status_number(pid, "\nNSpid:", slice_take_decimal);
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/root/tmp/.java_pid%ld", (long)pid,
             inner != 0 ? (long)inner : (long)pid);
    const char *name = strrchr(path, '/');
    struct buffer sockets = {0};
    bool is_bound = !process_read(pid, "net/unix", &sockets);
    for (struct slice rest = buffer_text(&sockets); !is_bound && slice_skip_past(&rest, name);) {
        is_bound = !char_is_digit(slice_at(rest, 0));
    }
    buffer_release(&sockets);
    return is_bound && access(path, F_OK) == 0;
}

/* jcmd sends SIGQUIT too, unless the JVM is listening already. */
static bool is_safe_to_attach(pid_t pid)
{
    return survives_quit(pid) || is_listening(pid);
}

static bool ask_for_threads(struct live_jvm *jvm)
{
    const size_t start = jvm->text.size;
    const struct number_text pid = text_of(jvm->pid);
    const bool has_ended =
        jcmd_ask(buffer_string(&jvm->jcmd),
                 (const char *const[]){pid.digits, "Thread.print", "-l", NULL}, &jvm->text);
    struct slice answer = slice_from(buffer_text(&jvm->text), start);
    if (has_ended && slice_contains(answer, "\n\"")) {
        return true;
    }
    /* Its first line is the pid. */
    slice_take_field(&answer, '\n');
    answer = has_ended
                 ? slice_take_field(&answer, '\n')
                 : slice_of("no answer; the JVM may be stopped, or unable to reach a safepoint");
    buffer_format(&jvm->problem, "jcmd failed: %.*s", SLICE_ARGS(answer));
    jvm->text.size = start;
    jvm->jcmd.size = 0;
    return false;
}

/* Thread.print leaves out the virtual threads that wait. */
static void ask_for_virtual_threads(struct live_jvm *jvm, int round)
{
    const struct slice text = buffer_text(&jvm->text);
    const bool may_have_any =
        round > 0
            ? slice_contains(buffer_text(&jvm->virtual_text), "VirtualThread.run")
            : slice_contains(text, "\"ForkJoinPool-") || slice_contains(text, "\"VirtualThread-");
    if (!may_have_any) {
        jvm->virtual_text.size = 0;
        return;
    }
    char folder[] = "/tmp/jcoroner-dump-XXXXXX";
    if (mkdtemp(folder) == NULL) {
        return;
    }
    char path[sizeof folder + sizeof "/threads.json"];
    snprintf(path, sizeof path, "%s/threads.json", folder);
    struct buffer answer = {0};
    const struct number_text pid = text_of(jvm->pid);
    jcmd_ask(buffer_string(&jvm->jcmd),
             (const char *const[]){pid.digits, "Thread.dump_to_file", "-format=json", path, NULL},
             &answer);
    buffer_release(&answer);
    struct stat status;
    const int descriptor = descriptor_open_regular(path, &status);
    if (descriptor >= 0) {
        file_read_open(descriptor, LONGEST_DUMPS, &jvm->virtual_text);
        close(descriptor);
    }
    unlink(path);
    rmdir(folder);
}

static bool sleep_for(struct watchdog *watchdog, int ms)
{
    return watchdog != NULL ? watchdog_sleep(watchdog, ms) : poll(NULL, 0, ms) <= 0;
}

static uint64_t output_so_far(int file, struct watchdog *watchdog)
{
    struct stat status;
    return file >= 0 && fstat(file, &status) == 0 ? (uint64_t)status.st_size
           : watchdog != NULL                     ? atomic_load(&watchdog->output_bytes)
                                                  : 0;
}

/* One JVM prints at a time, so that their dumps do not mix in a shared output. */
static void await_printing(int file, uint64_t before, struct watchdog *watchdog)
{
    uint64_t last = before;
    int quiet = 0;
    for (int looks = 0;
         looks < MOST_LOOKS && quiet < (last == before ? LOOKS_FOR_START : QUIET_LOOKS) &&
         sleep_for(watchdog, LOOK_MS);
         looks++) {
        const uint64_t now = output_so_far(file, watchdog);
        quiet = now == last ? quiet + 1 : 0;
        last = now;
    }
}

static void signal_for_threads(struct live_jvm *jvm, struct watchdog *watchdog)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/fd/1", (long)jvm->pid);
    struct stat status;
    const int file = descriptor_open_regular(path, &status);
    const uint64_t before = output_so_far(file, watchdog);
    if ((file >= 0 || jvm->is_overheard) && survives_quit(jvm->pid) &&
        kill(jvm->pid, SIGQUIT) == 0) {
        jvm->was_signalled = true;
        await_printing(file, before, watchdog);
        if (file >= 0 && lseek(file, (off_t)before, SEEK_SET) >= 0) {
            file_read_open(file, LONGEST_DUMPS, &jvm->text);
        }
    }
    if (file >= 0) {
        close(file);
    }
}

static void prepare(struct live_jvm *jvm)
{
    if (!is_safe_to_attach(jvm->pid)) {
        buffer_add_string(&jvm->problem,
                          "it does not handle SIGQUIT, so asking for a dump would kill it");
    } else if (!jcmd_find(jvm->pid, &jvm->jcmd)) {
        buffer_add_string(&jvm->problem, "found no jcmd beside it, under JAVA_HOME or on PATH");
    }
}

void dumps_take(struct live_jvm *jvms, size_t count, struct watchdog *watchdog)
{
    for (size_t i = 0; i < count; i++) {
        prepare(&jvms[i]);
    }
    for (int round = 0;
         round < ROUNDS && count > 0 && sleep_for(watchdog, round > 0 ? BETWEEN_ROUNDS_MS : 0);
         round++) {
        for (struct live_jvm *jvm = jvms; jvm < jvms + count && sleep_for(watchdog, 0); jvm++) {
            /* It may have ended, and its pid be another's. */
            if (has_proc() && dumps_why_no_jvm(jvm->pid) != NULL) {
                continue;
            }
            if (jvm->jcmd.size > 0 && ask_for_threads(jvm)) {
                ask_for_virtual_threads(jvm, round);
            } else {
                signal_for_threads(jvm, watchdog);
            }
        }
    }
}

struct selection {
    const struct rulebook *rulebook;
    struct crash *best;
    size_t merit;
};

/* The JVM's two kinds of dump cannot be joined, so the one that shows more trouble stands. */
static bool choose(void *context, struct crash *crash)
{
    struct selection *selection = context;
    size_t merit = 0;
    if (crash->dump != NULL) {
        const struct finding *cause = &diagnose(selection->rulebook, crash, DIAGNOSIS_BRIEF)->cause;
        merit = 1 + (strcmp(cause->category, "no-crash") != 0 ? 1 + finding_confidence(cause) : 0);
    }
    if (merit > selection->merit) {
        crash_free(selection->best);
        *selection = (struct selection){selection->rulebook, crash, merit};
    } else {
        crash_free(crash);
    }
    return true;
}

struct crash *dumps_read(const struct live_jvm *jvm, const struct rulebook *rulebook)
{
    struct selection selection = {.rulebook = rulebook};
    struct scanner *scanner = scanner_new(rulebook);
    const struct buffer *texts[] = {&jvm->text, &jvm->virtual_text};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct memory_source text = memory_source_of(buffer_text(texts[i]));
        scanner_scan(scanner, &text.source, (struct crash_sink){choose, &selection});
    }
    scanner_free(scanner);
    if (selection.best != NULL) {
        crash_set_number(selection.best, FACT_PID, (uint64_t)jvm->pid, NULL);
    }
    return selection.best;
}

void dumps_release(struct live_jvm *jvm)
{
    buffer_release(&jvm->text);
    buffer_release(&jvm->virtual_text);
    buffer_release(&jvm->problem);
    buffer_release(&jvm->jcmd);
}
