#include "base/memory.h"
#include "scan/anchors.h"
#include "support/support.h"

/* The near misses move the literal's runs while one text is searched, with and without the filter.
 */
Test(anchors, a_literal_is_found_wherever_its_runs_have_just_moved)
{
    static const char literal[] = "a literal that is longer than the part which is sampled";
    static const char miss[] = "A literal that is longer than the part which is sampled";
    struct anchors *anchors = anchors_new();
    anchors_add(anchors, slice_of(literal), 7);
    struct buffer text = {0};
    for (size_t misses = 0; misses < 3000; misses++) {
        text.size = 0;
        buffer_format(&text, "%*s", (int)(misses % 59), "");
        for (size_t i = 0; i < misses % 83; i++) {
            buffer_add_string(&text, miss);
        }
        cr_assert_eq(anchors_find(anchors, buffer_text(&text)), SLICE_NOT_FOUND);
        const size_t start = text.size;
        buffer_format(&text, "%s%s", literal, misses % 2 == 0 ? miss : "");
        cr_assert_lt(anchors_find(anchors, buffer_text(&text)) - start, strlen(literal));
        uint32_t owner = 0;
        cr_assert_eq(anchors_owners(anchors, buffer_text(&text), &owner, 1), 1);
        cr_assert_eq(owner, 7);
    }
    buffer_release(&text);
    anchors_free(anchors);
}

/* Long texts go through the filter, whose blocks reach past the end of the line. */
Test(anchors, a_line_gets_its_own_owners_and_none_of_the_next)
{
    struct anchors *anchors = anchors_new();
    anchors_add(anchors, slice_of("Killed"), 3);
    anchors_add(anchors, slice_of("core dumped"), 1);
    anchors_add(anchors, slice_of("Aborted"), 2);
    struct buffer text = {0};
    struct anchored_line line;
    for (int width = 0; width < 1000; width++) {
        text.size = 0;
        buffer_format(&text, "%*s\n", width, "");
        cr_assert_not(anchors_find_line(anchors, buffer_text(&text), &line));
        buffer_format(&text, "Killed%*score dumped\nAborted\n%*s\n", width % 37, "", width, "");
        cr_assert(anchors_find_line(anchors, buffer_text(&text), &line));
        cr_assert_eq(line.text.data, text.data + width + 1);
        cr_assert(slice_ends(line.text, "core dumped"));
        cr_assert_eq(line.count, 2);
        cr_assert_eq(line.owners[0], 1);
        cr_assert_eq(line.owners[1], 3);
    }
    buffer_release(&text);
    anchors_free(anchors);
}
