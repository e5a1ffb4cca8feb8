/* An hs_err report that ends anywhere. */
#include "support/support.h"

#define WHOLE_REPORT SOURCE_DIR "/tests/formats/hotspot/whole-report.txt"

Test(hotspot, a_cut_never_changes_a_number)
{
    const char *report = read_file(WHOLE_REPORT).data;
    const struct crash *whole = crash_of(report);
    const int first = (int)(strstr(report, "SIGSEGV") - report);
    for (int size = first; size <= (int)strlen(report); size++) {
        const struct crash *cut = crash_of(text_printf("%.*s", size, report));
        for (enum fact fact = 0; fact < FACT_COUNT; fact++) {
            const enum fact_type type = fact_infos[fact].type;
            if ((type == TYPE_NUMBER || type == TYPE_SIZE || type == TYPE_ADDRESS) &&
                fact_infos[fact].shown == SHOWN_RECORD && crash_has(cut, fact)) {
                cr_assert_eq(crash_number(cut, fact), crash_number(whole, fact),
                             "%s after %d bytes", fact_infos[fact].name, size);
            }
        }
    }
}

Test(hotspot, a_cut_report_lets_what_follows_go)
{
    const char *report = read_file(WHOLE_REPORT).data;
    const char *banner = test_file("scan/logs/short-banner.txt").data;
    const char *error = test_file("scan/logs/metaspace.txt").data;
    for (const char *end = strstr(report, "Java VM"); (end = strchr(end, '\n')) != NULL; end++) {
        const char *cut = text_printf("%.*s\n", (int)(end - report), report);
        cr_assert_eq(json_array_size(records_of(text_printf("%s%s", cut, banner))), 2, "after:\n%s",
                     cut);
        cr_assert_eq(json_array_size(records_of(text_printf("%s\n%s", cut, error))), 2,
                     "after:\n%s", cut);
    }
}

static const char *with_heap_lines(const char *lines)
{
    return text_replace(read_file(WHOLE_REPORT).data, "\nHeap:\n",
                        text_printf("\nHeap:\n%s", lines));
}

Test(hotspot, facts_do_not_depend_on_where_a_block_ends)
{
    const struct crash *plain = crash_of(read_file(WHOLE_REPORT).data);
    for (int size = 1; size < 4200; size += 7) {
        const struct crash *moved =
            crash_of(with_heap_lines(text_printf("Polling page: %0*d\n", size, 0)));
        for (enum fact fact = 0; fact < FACT_COUNT; fact++) {
            cr_assert_str_eq(fact_of(moved, fact), fact_of(plain, fact), "%s after %d bytes",
                             fact_infos[fact].name, size);
        }
        cr_assert_eq(moved->last_line, plain->last_line + 1);
    }
}

Test(hotspot, lines_that_nothing_needs_take_no_memory)
{
    struct buffer lines = {0};
    for (int i = 0; i < 50000; i++) {
        buffer_add_string(&lines,
                          "Class java/lang/Object\n(malloc=4KB #7)\n[0xb7701000] os::malloc\n");
    }
    const struct crash *crash = crash_of(with_heap_lines(buffer_string(&lines)));
    cr_assert_not(crash_has(crash, FACT_REPORT_CUT));
    cr_assert_lt(crash->arena.total, lines.size / 10);
    buffer_release(&lines);
}

Test(hotspot, last_words_amid_the_fixed_wordings_are_heard)
{
    const json_t *records =
        records_of(with_heap_lines("Usage:\nfree(): invalid pointer\nBoth: 9 MB\n"));
    cr_assert_eq(json_array_size(records), 2);
    cr_assert_str_eq(field_of(json_array_get(records, 1), slice_of("error.message")),
                     "free(): invalid pointer");
}
