#include "symbols/handlers.h"

#include "base/limits.h"
#include "formats/listing.h"
#include "symbols/calls.h"

#define HANDLER_REACH (16 * KIB)
#define MOST_EXAMINED 512

static bool sets_handlers(const char *name)
{
    static const char *const names[] = {"sigaction",  "__sigaction", "signal",        "sigset",
                                        "bsd_signal", "sysv_signal", "__sysv_signal", NULL};
    return slice_equals_any(slice_of(name), names);
}

static bool sets_masks(const char *name)
{
    static const char *const names[] = {"pthread_sigmask", "sigprocmask", "sighold", "sigblock",
                                        NULL};
    return slice_equals_any(slice_of(name), names);
}

static bool passes_signal_on(const char *name)
{
    static const char *const names[] = {"raise", "kill", "pthread_kill", "tgkill", NULL};
    return sets_handlers(name) || slice_equals_any(slice_of(name), names);
}

struct call handlers_call_before(struct builds *builds, const struct snapshot *snapshot,
                                 uint64_t address)
{
    const struct module *module = snapshot_module_at(snapshot, address);
    const struct build *build = module != NULL ? builds_find(builds, module) : NULL;
    return build != NULL && build->code != NULL
               ? call_before(build->code, build_address(build, address - module->whole.start))
               : (struct call){.kind = CALL_UNREADABLE};
}

static bool never_returns(const char *name)
{
    static const char *const names[] = {"abort", "__assert_fail", "__assert_perror_fail",
                                        "__stack_chk_fail", NULL};
    return slice_equals_any(slice_of(name), names);
}

bool handlers_find_aborter(struct builds *builds, const struct core *core,
                           struct registers *registers)
{
    const struct snapshot *snapshot = &core->snapshot;
    const unsigned stack = snapshot_stack_register(snapshot);
    const uint64_t pointer = registers->values[stack];
    for (uint64_t at = pointer;
         at - pointer < HANDLER_REACH && snapshot_word(snapshot, at, &registers->pc);
         at += WORD_BYTES) {
        const struct call call = handlers_call_before(builds, snapshot, registers->pc);
        if (call.kind == CALL_IMPORT && never_returns(call.import)) {
            return true;
        }
    }
    return false;
}

static bool is_the_jdks(const struct crash *crash, const struct module *module)
{
    const struct slice home = crash_text(crash, FACT_JVM_HOME);
    return home.size > 0 && slice_begins(module->path, home) &&
           slice_at(module->path, home.size) == '/';
}

/* A handler that withdraws and returns lets the fault happen again. Below the kernel's frame it
 * leaves the return address of the call by which it withdrew. */
static void find_returned_handler(struct builds *builds, const struct core *core)
{
    const struct snapshot *snapshot = &core->snapshot;
    const uint64_t frame = core_find_left_frame(core);
    uint64_t word = 0;
    for (uint64_t at = frame - WORD_BYTES;
         frame != 0 && frame - at < HANDLER_REACH && snapshot_word(snapshot, at, &word);
         at -= WORD_BYTES) {
        const struct module *module = snapshot_module_at(snapshot, word);
        if (module == NULL || is_the_jdks(builds->crash, module)) {
            continue;
        }
        const struct call call = handlers_call_before(builds, snapshot, word);
        if (call.kind == CALL_IMPORT && passes_signal_on(call.import)) {
            struct frame handler = snapshot_frame(snapshot, word);
            builds_describe(builds, builds_find(builds, module), &handler, true, true);
            listing_add_frame(builds->crash, FACT_CORE_HANDLER, handler);
            return;
        }
    }
}

static void list_users(struct builds *builds, const struct snapshot *snapshot)
{
    struct crash *crash = builds->crash;
    for (size_t i = 0; i < snapshot->module_count && builds->count < MOST_EXAMINED; i++) {
        const struct module *module = &snapshot->modules[i];
        if (module->code.end == 0 || is_the_jdks(crash, module)) {
            continue;
        }
        const struct binary *code = builds_find(builds, module)->code;
        if (code != NULL && calls_any(code, sets_handlers)) {
            listing_add(crash, FACT_CORE_SIGNAL_USERS, "%.*s",
                        SLICE_ARGS(slice_basename(module->path)));
        }
        if (code != NULL && calls_any(code, sets_masks)) {
            listing_add(crash, FACT_CORE_MASK_USERS, "%.*s",
                        SLICE_ARGS(slice_basename(module->path)));
        }
    }
}

void handlers_find(struct builds *builds, const struct core *core)
{
    const struct crash *crash = builds->crash;
    if (!signal_is_fault(core->last.signal) || !crash_has(crash, FACT_JVM_FAMILY) ||
        crash_has(crash, FACT_CORE_HANDLER) || crash_is(crash, FACT_FAULT_KIND, "stack-guard")) {
        return;
    }
    find_returned_handler(builds, core);
    if (!crash_has(crash, FACT_CORE_HANDLER)) {
        list_users(builds, &core->snapshot);
    }
}
