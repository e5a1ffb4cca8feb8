#include "support/support.h"

#include "base/version.h"
#include "formats/names.h"
#include "rulebook/sketch.h"
#include "scan/anchors.h"

#define assert_text(text, wanted) cr_assert_str_eq(text_printf("%.*s", SLICE_ARGS(text)), wanted)

Test(slice, numbers_that_overflow_are_refused_and_leave_the_cursor)
{
    uint64_t number = 7;
    struct slice text = slice_of("18446744073709551616");
    cr_assert_not(slice_take_decimal(&text, &number));
    cr_assert_eq(text.size, 20);
    text = slice_of("0x10000000000000000");
    cr_assert_not(slice_take_hex(&text, &number));
    text = slice_of("99999999999t");
    cr_assert_not(slice_take_size(&text, &number));
    cr_assert_eq(number, 7);
    text = slice_of(" 4G,");
    cr_assert(slice_take_size(&text, &number));
    cr_assert_eq(number, 4ULL << 30);
    assert_text(text, ",");
}

Test(slice, a_hexadecimal_number_ends_at_any_byte_that_is_no_digit)
{
    for (int size = 1; size <= 16; size++) {
        for (const char *stop = "/:@G`g \xe1"; *stop != '\0'; stop++) {
            const char *digits = text_printf("%.*s", size, "fEdcBa9876543210");
            struct slice text =
                slice_of(text_printf("%s%c%.*s", digits, *stop, size, "ffffffffffffffff"));
            uint64_t number = 0;
            cr_assert(slice_take_hex(&text, &number));
            cr_assert_eq(number, strtoull(digits, NULL, 16));
            cr_assert_eq(text.data[0], *stop);
        }
    }
}

Test(slice, texts_that_differ_in_any_one_byte_are_not_the_same)
{
    const char text[] = "abcdefghijklmnopqrstuvwxyz";
    char other[sizeof text];
    for (size_t size = 0; size < sizeof text; size++) {
        for (size_t at = 0; at < sizeof text; at++) {
            memcpy(other, text, sizeof text);
            other[at] = '.';
            cr_assert_eq(slice_same((struct slice){text, size}, (struct slice){other, size}),
                         at >= size);
        }
    }
}

Test(slice, globs_match_the_whole_text_in_any_case)
{
    cr_assert(slice_glob(slice_of("NVOGLV64.DLL"), slice_of("nvoglv??.dll")));
    cr_assert(slice_glob(slice_of("a.so.so.1"), slice_of("*.so.1")));
    cr_assert(slice_glob(SLICE_EMPTY, slice_of("*")));
    cr_assert_not(slice_glob(slice_of("libc.so.6"), slice_of("libc.so")));
    cr_assert_not(slice_glob(slice_of("lib"), slice_of("lib?")));
}

Test(slice, a_needle_is_found_first_at_every_offset_and_a_near_miss_never)
{
    static const size_t sizes[] = {1, 2, 3, 16, 17, 64, 65};
    char needle[65];
    memset(needle, '\xe9', sizeof needle);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const struct slice wanted = {needle, sizes[i]};
        for (size_t size = wanted.size; size < wanted.size + 40; size++) {
            char *text = malloc(size);
            for (size_t at = 0; at + wanted.size <= size; at++) {
                memset(text, '.', at);
                memset(text + at, needle[0], size - at);
                cr_assert_eq(slice_search((struct slice){text, size}, wanted), at);
                text[at + wanted.size / 2] = '.';
                cr_assert_eq(slice_search((struct slice){text, at + wanted.size}, wanted),
                             SLICE_NOT_FOUND);
            }
            free(text);
        }
    }
}

Test(slice, a_basename_starts_after_the_last_separator_wherever_that_is)
{
    char path[50];
    for (size_t start = 0; start <= sizeof path; start++) {
        memset(path, start % 2 == 0 ? '/' : '\\', start);
        memset(path + start, 'x', sizeof path - start);
        cr_assert_eq(slice_basename((struct slice){path, sizeof path}).size, sizeof path - start);
    }
}

Test(slice, a_cut_never_splits_a_character)
{
    const struct slice text = slice_of("a\xe2\x82\xacz");
    cr_assert_eq(slice_to_character(text, 3).size, 1);
    cr_assert_eq(slice_to_character(text, 4).size, 4);
    cr_assert_eq(slice_to_character(text, 99).size, 5);
}

static uint64_t version(const char *text)
{
    uint64_t number = 0;
    cr_assert(version_parse(slice_of(text), &number), "%s", text);
    return number;
}

Test(version, every_spelling_of_a_release_is_one_number)
{
    cr_assert_eq(version("1.8.0_292-b10"), version("8u292"));
    cr_assert_eq(version("8.0_292-b10"), version("8u292"));
    cr_assert_eq(version("21+35"), version("21.0.0"));
    cr_assert_lt(version("11.0.16+8"), version("11.0.16.1"));
    cr_assert_lt(version("17.0.9"), version("17.0.10"));
    cr_assert_eq(version_part(version("1.4.2_19"), 0), 4);
}

Test(buffer, only_harmless_utf8_is_printed_as_it_is)
{
    struct buffer out = {0};
    buffer_add_printable(
        &out,
        slice_of("\xc3\xa9\x1b[2J\t\xff\xc2\x9b\xe2\x80\xae\xe2\x80\xac\xed\xa0\x80\xc0\xaf"));
    cr_assert_str_eq(
        buffer_string(&out),
        "\xc3\xa9\\x1b[2J \\xff\\xc2\\x9b\\xe2\\x80\\xae\\xe2\\x80\\xac\\xed\\xa0\\x80\\xc0\\xaf");
    buffer_release(&out);
}

Test(buffer, sizes_read_as_people_say_them)
{
    const uint64_t sizes[] = {0, 1023, 1536, 300 << 20, (1ULL << 30) - 1, UINT64_MAX};
    struct buffer out = {0};
    for (size_t i = 0; i < 6; i++) {
        buffer_add_size(&out, sizes[i]);
        buffer_add_char(&out, ';');
    }
    cr_assert_str_eq(buffer_string(&out),
                     "0 bytes;1023 bytes;1.5 KiB;300 MiB;1024 MiB;16777216 TiB;");
    buffer_release(&out);
}

Test(names, native_symbols_lose_their_decoration)
{
    const char *const cases[][2] = {
        {"_ZN7rocksdb6DBImpl3GetERKNS_11ReadOptionsE", "rocksdb::DBImpl::Get"},
        {"_ZN3foo3barEv.cold", "foo::bar"},
        {"void Iterate<A, B>::run<int>(Closure*, oopDesc*)", "Iterate<A, B>::run<int>"},
        {"(anonymous namespace)::go(int) [clone .part.0]", "(anonymous namespace)::go"},
        {"operator new(unsigned long)", "operator new"},
        {"Fn::operator()(int) const", "Fn::operator()"},
        {"-[NSView setFrame:]", "-[NSView setFrame:]"},
        {"memcpy@@GLIBC_2.14", "memcpy"},
    };
    struct arena arena = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const struct slice name = names_native_symbol(&arena, slice_of(cases[i][0]));
        assert_text(name, cases[i][1]);
    }
    arena_release(&arena);
}

Test(names, java_methods_have_one_spelling)
{
    const char *const spellings[] = {"a.b.C.run(I)V", "a/b/C.run(I)V", "a.b.C::run",
                                     "java.base@17.0.1/a.b.C.run(C.java:1)", "app//a.b.C.run"};
    struct arena arena = {0};
    for (size_t i = 0; i < 5; i++) {
        const struct slice name = names_java_method(&arena, slice_of(spellings[i]));
        assert_text(name, "a.b.C.run");
    }
    arena_release(&arena);
}

Test(anchors, a_literal_is_found_at_every_offset_and_a_part_of_it_never)
{
    struct anchors *anchors = anchors_new();
    anchors_add(anchors, slice_of("Killed"), 3);
    anchors_add(anchors, slice_of("Killed process"), 1);
    for (int before = 0; before < 70; before++) {
        for (int after = 0; after < 30; after += 7) {
            const struct slice text =
                slice_of(text_printf("%*sKilled process%*s", before, "", after, ""));
            uint32_t owners[4];
            cr_assert_eq(anchors_owners(anchors, text, owners, 4), 2);
            cr_assert(owners[0] == 1 && owners[1] == 3);
            cr_assert_eq(anchors_find(anchors, slice_to(text, before + 5)), SLICE_NOT_FOUND);
            cr_assert_leq(anchors_find(anchors, slice_to(text, before + 6)) - before, 1);
        }
    }
    anchors_free(anchors);
}

Test(sketch, never_rules_out_a_text_that_the_regex_matches)
{
    const char *const cases[][2] = {
        {"abcde?", "abcd"},       {"abcde*f", "abcdf"},       {"(?:long)?x", "x"},
        {"first|x", "x"},         {"(?i)UPPER", "upper"},     {"(?!wrong)\\w", "a"},
        {"ab+cd", "abbbcd"},      {"abcde{0,2}", "abcd"},     {"[abcd\\]efgh]", "a"},
        {"\\x41BCD", "ABCD"},     {"(?x) a b c d", "abcd"},   {"\\Qa|b\\Ecd", "a|bcd"},
        {"a{bcde|x}", "x}"},      {"(?<n>abcd|de)f", "def"},  {"[[:alpha:]]bcde|e", "e"},
        {"abcd(?#note)?", "abc"}, {"(abcd)\\1|zzzz", "zzzz"}, {"abcd(*ACCEPT)efghi", "abcd"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct pattern pattern = {.source = cases[i][0]};
        cr_assert(pattern_matches(&pattern, slice_of(cases[i][1]), NULL), "%s", cases[i][0]);
        pattern_release(&pattern);
        struct arena arena = {0};
        struct sketch sketch = {0};
        sketch_add(&sketch, FACT_COMMAND, slice_of(cases[i][1]));
        const struct required required = sketch_required_by_regex(&arena, slice_of(cases[i][0]));
        bool possible = required.count == 0;
        for (size_t j = 0; j < required.count; j++) {
            possible |= sketch_may_hold(&sketch, sketch_literal(FACT_COMMAND, required.texts[j]));
        }
        cr_assert(possible, "%s", cases[i][0]);
        arena_release(&arena);
    }
}

Test(sketch, finds_what_a_regex_requires)
{
    struct arena arena = {0};
    const struct required required =
        sketch_required_by_regex(&arena, slice_of("^(?:G1ParScan|PSPromotion)\\w*::do"));
    cr_assert_eq(required.count, 2);
    assert_text(required.texts[1], "PSPromotion");
    arena_release(&arena);
}

Test(anchors, a_literal_is_still_found_while_near_misses_move_it)
{
    struct anchors *anchors = anchors_new();
    anchors_add(anchors, slice_of("Segmentation fault"), 0);
    for (int round = 0; round < 2000; round++) {
        cr_assert_eq(anchors_find(anchors, slice_of("Segmentation faul egmentation fault")),
                     SLICE_NOT_FOUND);
        const char *text = text_printf("%*sSegmentation fault", round % 5, "");
        cr_assert_neq(anchors_find(anchors, slice_of(text)), SLICE_NOT_FOUND);
    }
    anchors_free(anchors);
}
