/* Lines that are copied and split a block at a time. */
#include "support/support.h"

#include "formats/skim.h"

static uint16_t starts[SKIM_STARTS];

Test(skim, lines_of_every_length_come_out_whole_and_numbered)
{
    enum {
        LONGEST = 300
    };
    struct buffer text = {0};
    for (size_t i = 0; i < (size_t)3 * LONGEST; i++) {
        buffer_format(&text, "%*s%.*s%s\n", (int)(i % 5), "", (int)(i / 3),
                      text_printf("%0*d", LONGEST, 0), i % 2 != 0 ? " \r" : "");
    }
    struct arena arena = {0};
    struct skim skim = {.rest = buffer_text(&text), .number = 0, .starts = starts};
    while (skim_has_line(&skim, &arena)) {
        const struct slice line = skim_line(skim.block, skim.next);
        cr_assert_eq(line.size, skim.number / 3);
        cr_assert_eq(slice_span(line, char_is_digit), line.size);
        skim_pass(&skim, skim.next + 1);
    }
    cr_assert_eq(skim.number, (uint64_t)3 * LONGEST);
    cr_assert_eq(skim.rest.size, 0);
    arena_release(&arena);
    buffer_release(&text);
}

Test(skim, a_block_may_be_all_newlines_but_not_part_of_a_line)
{
    static char text[2 * SKIM_BLOCK_BYTES + 1];
    memset(text, '\n', sizeof text);
    memset(text + SKIM_BLOCK_BYTES, 'x', SKIM_BLOCK_BYTES);
    struct arena arena = {0};
    struct skim skim = {.rest = {text, sizeof text}, .starts = starts};
    cr_assert(skim_has_line(&skim, &arena));
    skim_pass(&skim, skim.last);
    cr_assert_eq(skim.number, SKIM_BLOCK_BYTES);
    cr_assert_not(skim_has_line(&skim, &arena));
    cr_assert_eq(skim.rest.size, SKIM_BLOCK_BYTES + 1);
    arena_release(&arena);
}
