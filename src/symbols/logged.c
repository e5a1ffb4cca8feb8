#include "symbols/logged.h"

#include "base/clock.h"
#include "formats/names.h"

#include <sys/stat.h>

#define LARGEST_DUMP 4096
#define MOST_LANDMARKS 256

bool logged_may_name(struct slice module, struct slice path)
{
    const struct slice name = slice_basename(path);
    const struct slice stem = slice_before(module, ".so");
    const char next = slice_at(name, stem.size);
    return slice_begins(name, stem) && (next == '\0' || next == '.' || next == '-');
}

/* "7f3a5c040000-7f3a5c041000 r-xp 00001000 fe:01 1835 /srv/libcodec.so" */
static void read_mappings(struct logged *logged, struct crash *crash)
{
    struct snapshot *snapshot = &logged->snapshot;
    const struct text_list lines = crash_list(crash, FACT_SECTION_MAPPINGS);
    for (size_t i = 0; i < lines.count; i++) {
        struct slice text = lines.items[i].text;
        struct extent extent = {0};
        if (!slice_take_hex(&text, &extent.range.start) || !slice_take(&text, "-") ||
            !slice_take_hex(&text, &extent.range.end)) {
            continue;
        }
        extent.is_code = slice_at(slice_take_word(&text), 2) == 'x';
        if (slice_take_hex(&text, &extent.offset) && slice_take_word(&text).size > 0 &&
            slice_take_decimal(&text, &extent.inode)) {
            extent.path = slice_from(text, slice_find_char(text, '/'));
            snapshot_add_extent(snapshot, &crash->arena, extent);
        }
    }
    if (crash_has(crash, FACT_REPORT_CUT) && snapshot->module_count > 0) {
        logged->cut_module = &snapshot->modules[snapshot->module_count - 1];
    }
}

/* Lines of an address and then bytes or little-endian words. It ends at the first gap. */
static struct region read_dump(struct crash *crash, enum fact section)
{
    const struct text_list lines = crash_list(crash, section);
    char bytes[LARGEST_DUMP];
    struct region region = {0, {bytes, 0}};
    for (size_t i = 0; i < lines.count; i++) {
        struct slice text = lines.items[i].text;
        uint64_t address = 0;
        slice_take(&text, "=>");
        if (!slice_take_hex(&text, &address) || !slice_take(&text, ":")) {
            continue;
        }
        region.start = region.bytes.size == 0 ? address : region.start;
        while (address == region.start + region.bytes.size) {
            struct slice word = slice_take_word(&text);
            slice_take(&word, "0x");
            const size_t size = word.size / 2;
            uint64_t value = 0;
            if (word.size % 2 != 0 || (size & (size - 1)) != 0 || !slice_take_hex(&word, &value) ||
                word.size > 0 || size > WORD_BYTES || size > sizeof bytes - region.bytes.size) {
                break;
            }
            for (size_t byte = 0; byte < size; byte++, address++) {
                bytes[region.bytes.size++] = (char)(value >> (8 * byte));
            }
        }
    }
    region.bytes = arena_copy(&crash->arena, region.bytes);
    return region;
}

static int register_number(enum processor processor, struct slice name)
{
    static const char *const x86[] = {"RAX", "RDX", "RCX", "RBX", "RSI", "RDI", "RBP", "RSP", NULL};
    const size_t index = slice_index(name, x86);
    if (processor == PROCESSOR_X86_64 && index != SLICE_NOT_FOUND) {
        return (int)index;
    }
    uint64_t number = 0;
    return slice_take(&name, "R") && slice_take_decimal(&name, &number) && number < REGISTER_COUNT
               ? (int)number
               : -1;
}

/* "RAX=0x0000000000000000, RBX=0x00007f3a5c0412a0", or "R8 =0x0 is an unknown value" */
static void read_registers(struct snapshot *snapshot, struct slice text, uint64_t *seen)
{
    while (text.size > 0) {
        struct slice field = slice_trim(slice_take_field(&text, ','));
        const int number =
            register_number(snapshot->processor, slice_trim(slice_take_field(&field, '=')));
        if (number >= 0 && (*seen >> number & 1) == 0 &&
            slice_take_hex(&field, &snapshot->registers.values[number])) {
            *seen |= (uint64_t)1 << number;
        }
    }
}

static void add_landmark(struct logged *logged, struct crash *crash, struct landmark landmark)
{
    if (landmark.module != NULL && logged->landmark_count < MOST_LANDMARKS) {
        ARENA_APPEND(&crash->arena, logged->landmarks, logged->landmark_count, landmark);
    }
}

/* "stack at sp + 0 slots: 0x00007f3a5c0412a0: row_stride+0x1c in /srv/libcodec.so at
 * 0x7f3a5c040000" */
static void read_pointer(struct logged *logged, struct crash *crash, struct slice text)
{
    uint64_t address = 0;
    uint64_t distance = 0;
    text = slice_from(text, slice_find(text, "0x"));
    if (!slice_take_hex(&text, &address) || !slice_take(&text, ": ")) {
        return;
    }
    const struct slice name = slice_take_field(&text, '+');
    const struct module *module = snapshot_module_at(&logged->snapshot, address);
    if (module != NULL && slice_take_hex(&text, &distance) && slice_starts(text, " in ")) {
        const uint64_t offset = address - module->whole.start;
        add_landmark(logged, crash,
                     (struct landmark){module, names_native_symbol(&crash->arena, name),
                                       offset - distance, offset});
    }
}

/* The log's zone is known only if it is UTC; otherwise a log from this machine has ours. */
static time_t read_time(const struct crash *crash)
{
    const time_t as_utc = (time_t)clock_seconds_of(crash_text(crash, FACT_TIME));
    const struct line *line = crash_line(crash, FACT_TIME);
    struct tm fields;
    if (as_utc == 0 || (line != NULL && slice_contains(line->text, " UTC")) ||
        gmtime_r(&as_utc, &fields) == NULL) {
        return as_utc;
    }
    fields.tm_isdst = -1;
    return mktime(&fields);
}

void logged_start(struct logged *logged, struct crash *crash)
{
    *logged = (struct logged){0};
    struct snapshot *snapshot = &logged->snapshot;
    snapshot->processor = crash_is(crash, FACT_ARCH, "x86_64")    ? PROCESSOR_X86_64
                          : crash_is(crash, FACT_ARCH, "aarch64") ? PROCESSOR_AARCH64
                                                                  : PROCESSOR_OTHER;
    snapshot->registers.pc = crash_number(crash, FACT_PC);
    read_mappings(logged, crash);
    logged->window = read_dump(crash, FACT_SECTION_INSTRUCTIONS);
    const struct frame *blamed = crash_frame(crash, FACT_FRAME);
    if (blamed == NULL || !blamed->has_offset || !crash_has(crash, FACT_PC)) {
        return;
    }
    const uint64_t base = snapshot->registers.pc - blamed->offset;
    for (size_t i = 0; i < snapshot->module_count; i++) {
        logged->top =
            snapshot->modules[i].whole.start == base ? &snapshot->modules[i] : logged->top;
    }
    if (logged->top == NULL) {
        struct module *module = arena_zeroed(&crash->arena, sizeof *module);
        *module = (struct module){.path = blamed->module, .whole = {base, base}};
        logged->top = module;
    }
}

const struct module *logged_module_of(struct logged *logged, struct crash *crash,
                                      const struct frame *frame)
{
    const struct snapshot *snapshot = &logged->snapshot;
    if (frame->module.size == 0 || !frame->has_offset) {
        return NULL;
    }
    if (logged->top != NULL && slice_same(frame->module, crash_frame(crash, FACT_FRAME)->module)) {
        return logged->top;
    }
    const struct module *found = NULL;
    for (size_t i = 0; i < snapshot->module_count; i++) {
        const struct module *module = &snapshot->modules[i];
        if (slice_same(slice_basename(module->path), frame->module)) {
            return module;
        }
        found = found == NULL && logged_may_name(frame->module, module->path) ? module : found;
    }
    for (size_t i = 0; i < logged->guessed_count && found == NULL; i++) {
        found = slice_same(logged->guessed[i]->path, frame->module) ? logged->guessed[i] : NULL;
    }
    if (found == NULL) {
        struct module *module = arena_zeroed(&crash->arena, sizeof *module);
        module->path = frame->module;
        ARENA_APPEND(&crash->arena, logged->guessed, logged->guessed_count, module);
        found = module;
    }
    return found;
}

const struct module *logged_leaf_caller(const struct logged *logged, struct crash *crash)
{
    struct snapshot snapshot = logged->snapshot;
    uint64_t address = bytes_number(read_dump(crash, FACT_SECTION_STACK).bytes, 0, WORD_BYTES);
    if (snapshot.processor == PROCESSOR_AARCH64) {
        const struct text_list lines = crash_list(crash, FACT_SECTION_REGISTERS);
        uint64_t seen = 0;
        for (size_t i = 0; i < lines.count; i++) {
            read_registers(&snapshot, lines.items[i].text, &seen);
        }
        address = snapshot.registers.values[AARCH64_LINK] & AARCH64_ADDRESS_MASK;
    }
    return snapshot_module_at(&snapshot, address);
}

/* The log gives whole seconds. Its file knows better, unless it was copied since. */
static void read_times(struct logged *logged, const struct crash *crash, const char *path)
{
    const time_t second = read_time(crash);
    struct stat status;
    if (second > 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_mtime >= second && status.st_mtime <= second + 1) {
        logged->earliest = logged->latest = status.st_mtim;
    } else if (second > 0) {
        logged->earliest.tv_sec = second;
        logged->latest.tv_sec = second + 1;
    }
}

void logged_finish(struct logged *logged, struct crash *crash, const char *path)
{
    struct snapshot *snapshot = &logged->snapshot;
    read_times(logged, crash, path);
    snapshot->stacks[0] = read_dump(crash, FACT_SECTION_STACK);
    uint64_t seen = 0;
    const struct text_list lines = crash_list(crash, FACT_SECTION_REGISTERS);
    for (size_t i = 0; i < lines.count; i++) {
        read_registers(snapshot, lines.items[i].text, &seen);
        read_pointer(logged, crash, lines.items[i].text);
    }
    snapshot->registers.values[snapshot_stack_register(snapshot)] = snapshot->stacks[0].start;
    logged->has_registers =
        seen != 0 && snapshot->stacks[0].bytes.size > 0 && snapshot->processor != PROCESSOR_OTHER;
    const struct frame_list stack = crash_frames(crash, FACT_FRAMES);
    for (size_t i = 0; i < stack.count && logged->landmark_count < MOST_LANDMARKS; i++) {
        const struct frame *frame = &stack.items[i];
        if (frame->has_offset && frame->has_symbol_offset && frame->symbol.size > 0) {
            add_landmark(logged, crash,
                         (struct landmark){logged_module_of(logged, crash, frame), frame->symbol,
                                           frame->offset - frame->symbol_offset, frame->offset});
        }
    }
}
