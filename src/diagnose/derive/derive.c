#include "diagnose/derive/derive.h"

#include "diagnose/derive/parts.h"

static void derive_sender(struct crash *crash)
{
    if (crash_has(crash, FACT_SIGINFO_SENDER) && crash_has(crash, FACT_PID)) {
        crash_set_number(crash, FACT_SIGINFO_OWN,
                         crash_number(crash, FACT_SIGINFO_SENDER) == crash_number(crash, FACT_PID),
                         crash_line(crash, FACT_SIGINFO_SENDER));
    }
}

static void derive_frame_path(struct crash *crash)
{
    const struct frame *frame = crash_frame(crash, FACT_FRAME);
    if (frame == NULL || frame->module.size == 0) {
        return;
    }
    const struct text_list libraries = crash_list(crash, FACT_LIBRARIES);
    for (size_t i = 0; i < libraries.count; i++) {
        const struct slice path = libraries.items[i].text;
        if (path.size > frame->module.size &&
            slice_same(slice_from(path, path.size - frame->module.size), frame->module) &&
            slice_basename(path).size == frame->module.size) {
            crash_set_text(crash, FACT_FRAME_PATH, path, libraries.items[i].line);
            return;
        }
    }
}

static void derive_library_names(struct crash *crash)
{
    const struct slice home = crash_text(crash, FACT_JVM_HOME);
    const struct text_list libraries = crash_list(crash, FACT_LIBRARIES);
    for (size_t i = 0; i < libraries.count; i++) {
        const struct slice path = libraries.items[i].text;
        const char next = slice_at(path, home.size);
        const bool is_at_home =
            home.size > 0 && (next == '/' || next == '\\') && slice_begins(path, home);
        if (!is_at_home) {
            crash_add_item(crash, FACT_PROCESS_LIBRARIES, slice_basename(path),
                           libraries.items[i].line);
        }
        /* A linked image may hold the application's libraries too, in folders of their own. */
        struct slice inside = slice_from(path, home.size + 1);
        if (!is_at_home || !slice_is_among(slice_take_field(&inside, next), "lib bin")) {
            crash_add_item(crash, FACT_PROCESS_LIBRARY_PATHS, path, libraries.items[i].line);
        }
    }
}

static void derive_host_name(struct crash *crash)
{
    const struct text_list environment = crash_list(crash, FACT_ENVIRONMENT);
    for (size_t i = 0; i < environment.count; i++) {
        struct slice value = environment.items[i].text;
        if (slice_take(&value, "HOSTNAME=") || slice_take(&value, "COMPUTERNAME=")) {
            crash_set_text(crash, FACT_HOST_NAME, value, environment.items[i].line);
        }
    }
}

void derive_facts(struct crash *crash)
{
    derive_sender(crash);
    derive_frame_path(crash);
    derive_library_names(crash);
    derive_host_name(crash);
    derive_neighbours(crash);
    derive_stack(crash);
    derive_fault(crash);
    derive_cycle(crash);
    derive_instruction(crash);
    derive_option_sizes(crash);
    derive_shortages(crash);
    derive_proposals(crash);
}
