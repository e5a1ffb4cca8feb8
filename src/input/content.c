#include "input/content.h"

#include "base/memory.h"
#include "base/pattern.h"

#define ZIP_NAME_OFFSET 30
#define ELF_TYPE_OFFSET 16
/* One random byte in ten is a control character that text has no use for. */
#define BYTES_PER_CONTROL 16
#define FEWEST_CONTROLS 12

static const struct magic {
    size_t offset;
    struct slice bytes;
    enum content content;
    const char *what; /* for a binary */
} magics[] = {
    {257, SLICE_LITERAL("ustar\0"), CONTENT_TAR, NULL},
    {257, SLICE_LITERAL("ustar  \0"), CONTENT_TAR, NULL},
    {0, SLICE_LITERAL(ZIP_MEMBER_MAGIC), CONTENT_ZIP, NULL},
    {0, SLICE_LITERAL("PK\7\10" ZIP_MEMBER_MAGIC), CONTENT_ZIP, NULL},
    {0, SLICE_LITERAL("\x1f\x8b\x08"), CONTENT_GZIP, NULL},
    {4, SLICE_LITERAL("1AY&SY"), CONTENT_BZIP2, NULL},
    {0, SLICE_LITERAL("\3757zXZ\0"), CONTENT_XZ, NULL},
    {0, SLICE_LITERAL("\x28\xb5\x2f\xfd"), CONTENT_ZSTD, NULL},
    {0, SLICE_LITERAL("\x50\x2a\x4d\x18"), CONTENT_ZSTD,
     NULL}, /* a skippable frame, as from pzstd */
    {0, SLICE_LITERAL("7z\xbc\xaf\x27\x1c"), CONTENT_OTHER_ARCHIVE, NULL},
    {0, SLICE_LITERAL("Rar!\x1a\x07"), CONTENT_OTHER_ARCHIVE, NULL},
    {0, SLICE_LITERAL("\x04\x22\x4d\x18"), CONTENT_OTHER_ARCHIVE, NULL}, /* lz4 */
    {0, SLICE_LITERAL("LZIP\1"), CONTENT_OTHER_ARCHIVE, NULL},
    {0, SLICE_LITERAL("\x1f\x9d\x90"), CONTENT_OTHER_ARCHIVE, NULL}, /* compress */
    {0, SLICE_LITERAL("\xff\xfe"), CONTENT_UTF16_LE, NULL},
    {0, SLICE_LITERAL("\xfe\xff"), CONTENT_UTF16_BE, NULL},
    {0, SLICE_LITERAL("\177ELF"), CONTENT_BINARY, "an ELF program or library"},
    {1, SLICE_LITERAL("\xfa\xed\xfe"), CONTENT_BINARY, "a Mach-O program, library or core"},
    {0, SLICE_LITERAL("MZ\x90\0"), CONTENT_BINARY, "a Windows program"},
    {0, SLICE_LITERAL("MDMP\x93\xa7"), CONTENT_BINARY, "a Windows minidump"},
    {0, SLICE_LITERAL("\xca\xfe\xba\xbe"), CONTENT_BINARY, "a class file"},
    {0, SLICE_LITERAL("\xda\xda\xfe\xca"), CONTENT_BINARY, "a JDK's image of modules"},
    {0, SLICE_LITERAL("JM\1\0"), CONTENT_BINARY, "a jmod file"},
    {0, SLICE_LITERAL("FLR\0"), CONTENT_BINARY, "a flight recording"},
    {0, SLICE_LITERAL("JAVA PROFILE 1.0."), CONTENT_BINARY, "a heap dump"},
    {0, SLICE_LITERAL("\0\x12portable heap dump"), CONTENT_BINARY, "a heap dump"},
    {0, SLICE_LITERAL("SQLite format 3\0"), CONTENT_BINARY, "an SQLite database"},
    {0, SLICE_LITERAL("\x89PNG"), CONTENT_BINARY, "a picture"},
    {0, SLICE_LITERAL("\xff\xd8\xff"), CONTENT_BINARY, "a picture"},
    {0, SLICE_LITERAL("%PDF-"), CONTENT_BINARY, "a PDF document"},
};

/* Build tools put the manifest first, where JarInputStream looks for it. */
static bool is_jar(struct slice head)
{
    return slice_starts(slice_from(head, ZIP_NAME_OFFSET), "META-INF/") &&
           slice_contains(head, "META-INF/MANIFEST.MF");
}

/* JSON may have been laid out anew or had its keys sorted, as by jq. */
static enum content content_of_document(struct slice head)
{
    static struct pattern records = {
        .source = "^\\{(?:\"schema\": ?\\d+, ?\"source\":|\"alternatives\": ?\\[[]{])"};
    static struct pattern report = {
        .source =
            "(?x)^(?: (?:\\{\\s*\"crashes\":)? [\\s[]* \\{\\s*\"schema\":\\s*\\d+,\\s*\"source\":"
            "     | \\{\\s*\"report\":\\s*\"triage\""
            "     | \\{\\s*\"errors\":[^]]*\\],\\s*\"fingerprint_version\":"
            "     | \\{\\s*\"signature\":\\s*\"[0-9a-f]{16}\",\\s*\"count\":"
            "     | <!DOCTYPE\\ html>\\s*<!--\\ jcoroner\\ -->"
            "     | <\\?xml[^>]*>\\s*<testsuites\\ name=\"jcoroner )"};
    if (!slice_starts(head, "{") && !slice_starts(head, "[") && !slice_starts(head, "<")) {
        return CONTENT_LOG;
    }
    return pattern_matches(&records, head, NULL)  ? CONTENT_RECORDS
           : pattern_matches(&report, head, NULL) ? CONTENT_REPORT
                                                  : CONTENT_LOG;
}

/* NULs say nothing: truncation by logrotate, or a machine's crash, leaves runs of them in logs. */
static bool looks_binary(struct slice head)
{
    unsigned others = 0;
    unsigned controls = 0;
    for (size_t i = 0; i < head.size; i++) {
        const unsigned char byte = (unsigned char)head.data[i];
        others += byte != 0;
        controls += byte != 0 && byte < ' ' && byte != '\x1b' && (byte < '\a' || byte > '\r');
    }
    return controls >= FEWEST_CONTROLS && controls * BYTES_PER_CONTROL > others;
}

/* The type of an ELF file, in either byte order. */
static bool is_core(struct slice head)
{
    const struct slice type = slice_to(slice_from(head, ELF_TYPE_OFFSET), 2);
    return slice_starts(head, "\177ELF") && (slice_same(type, (struct slice){"\4\0", 2}) ||
                                             slice_same(type, (struct slice){"\0\4", 2}));
}

static const struct magic *find_magic(struct slice head)
{
    static const struct magic jar = {.content = CONTENT_BINARY, .what = "a jar"};
    static const struct magic core = {.content = CONTENT_CORE, .what = "a core"};
    static const struct magic none = {.content = CONTENT_LOG, .what = "binary data"};
    if (is_core(head)) {
        return &core;
    }
    for (size_t i = 0; i < COUNT_OF(magics); i++) {
        const struct magic *magic = &magics[i];
        if (slice_begins(slice_from(head, magic->offset), magic->bytes)) {
            return magic->content == CONTENT_ZIP && is_jar(head) ? &jar : magic;
        }
    }
    return &none;
}

static bool holds_first_line(struct slice head)
{
    const enum content content = find_magic(head)->content;
    return content == CONTENT_UTF16_LE || content == CONTENT_UTF16_BE ||
           (content == CONTENT_LOG && slice_find_char(head, '\n') < slice_find_char(head, '\0'));
}

enum content content_sniff(struct source *source, bool is_named, struct sniffed *sniffed)
{
    struct slice head = {sniffed->head, 0};
    ssize_t count = 0;
    do {
        count = source->read(source, sniffed->head + head.size, CONTENT_HEAD_BYTES - head.size,
                             SOURCE_WAIT_FOREVER);
        head.size += count > 0 ? (size_t)count : 0;
    } while (count > 0 && head.size < CONTENT_HEAD_BYTES && !(is_named && holds_first_line(head)));

    const struct magic *magic = find_magic(head);
    enum content content = magic->content;
    sniffed->what = magic->what;
    if (content == CONTENT_LOG) {
        slice_take(&head, "\xef\xbb\xbf");
        content = content_of_document(head);
    }
    sniffed->whole = replay_source_of(head, count, source);
    if (content != CONTENT_LOG || is_named) {
        return content;
    }
    return looks_binary(head) ? CONTENT_BINARY : CONTENT_LOG;
}
