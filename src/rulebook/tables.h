/* Rules in compiled form. Every field is a 32-bit number and every link an index, so the built-in
 * tables are plain constants that need no work at start-up. Index 0 of each table means "none". */
#ifndef JCORONER_RULEBOOK_TABLES_H
#define JCORONER_RULEBOOK_TABLES_H

#include "rulebook/kinds.h"

enum subject_kind {
    SUBJECT_FACT,       /* index: enum fact */
    SUBJECT_FACT_FIELD, /* a field of that frame fact */
    SUBJECT_FACT_COUNT, /* the length of that list or stack */
    SUBJECT_FIELD,      /* a field of the frame under test */
    SUBJECT_DEFINITION, /* index: into definitions */
    SUBJECT_CAPTURE,    /* index: the capture's slot in its item */
    SUBJECT_THREAD,     /* index: enum thread_field; field: of that frame */
    SUBJECT_BUG,        /* index: enum bug_field */
};

enum bug_field {
    BUG_ID,
    BUG_SUMMARY,
    BUG_FIX,
    BUG_RUNNING,
    BUG_STATUS,
    BUG_FIXES,
    BUG_PRODUCT,
};

enum test {
    TEST_ALL,
    TEST_ANY,
    TEST_NOT,
    TEST_SOME_THREAD,
    TEST_SOME_FRAME,
    TEST_NEXT_FRAME,
    TEST_LATER_FRAME,
    TEST_EARLIER_FRAME,
    TEST_EXISTS,
    TEST_EQUALS,
    TEST_CONTAINS,
    TEST_GLOB,
    TEST_REGEX,
    TEST_LESS,
    TEST_AT_MOST,
    TEST_GREATER,
    TEST_AT_LEAST,
};

struct condition {
    uint32_t test;
    uint32_t child; /* the first one */
    uint32_t next;  /* the next child of the same parent */
    uint32_t cost;  /* a rough rank; cheap siblings run first */
    struct subject subject;
    /* operands, any of which may hold; for TEST_SOME_FRAME, the positions to try (count 0: all) */
    struct span range;
    struct span needs; /* needs; none if its parent's cover it */
};

/* Something that a crash must have for a condition to hold, unless it meets another need of the
 * same clause: a fact, and perhaps a literal in its text. */
struct need {
    uint32_t fact;
    uint32_t literal;     /* see sketch.h; 0 for none */
    uint32_t others_left; /* in its clause */
};

/* Where a test is written; apart from it, as diagnosis never asks. */
struct test_place {
    uint32_t condition;
    struct span key; /* in the prose */
    struct span file;
    uint32_t line;
    uint32_t builtin;
};

/* All that a fact or a frame field can be. */
struct value_set {
    struct item item;
    struct subject subject;
    struct span values; /* words */
    struct span kinds;  /* words: the kinds of entry whose names are values too */
};

struct operand {
    struct span text;
    uint32_t number_high;
    uint32_t number_low;
    uint32_t regex;
    uint32_t is_subject; /* compare with `subject` and not with a constant */
    struct subject subject;
};

struct regex {
    struct span source;
    struct span captures; /* captures */
};

struct capture {
    struct span name;
    uint32_t group;
    uint32_t slot;
};

enum part_kind {
    PART_TEXT,
    PART_VALUE,
    PART_OPTIONAL_START,
    PART_OPTIONAL_END,
};

enum filter {
    FILTER_NONE,
    FILTER_NUMBER,
    FILTER_OPTION,
    FILTER_FILE,
    FILTER_FOLDER,
    FILTER_HOTSPOT,
    FILTER_OPENJ9,
};

struct part {
    uint32_t kind;
    uint32_t has_fallback; /* the next part stands in if this one is unknown */
    uint32_t filter;
    struct span text;
    struct subject subject;
};

/* One way to word a text. The first of a span that holds and is complete is used. */
struct choice {
    uint32_t when;
    struct span parts; /* parts */
    struct span map;   /* pairs; the parts then give the key */
};

struct pair {
    struct span key;
    struct span value;
};

struct setting {
    struct span name;
    uint32_t fact;       /* for a message */
    struct span choices; /* choices */
};

struct remedy_spec {
    uint32_t when;
    uint32_t advice;     /* stands for that advice's remedies */
    struct span product; /* choices: stands for the remedies of the products so named */
    uint32_t kind;
    uint32_t complete;
    struct span text;      /* choices */
    struct span command;   /* choices */
    struct span flags;     /* settings without names */
    struct span variables; /* settings */
};

struct example {
    uint32_t should_match;
    uint32_t line;
    struct span log; /* in the prose */
};

enum level {
    LEVEL_NOTE,
    LEVEL_FALLBACK,
    LEVEL_GENERAL,
    LEVEL_SPECIFIC,
    LEVEL_EXACT,
    LEVEL_DECISIVE,
};

struct rule {
    struct item item;
    uint32_t level;
    uint32_t category;
    uint32_t when;
    uint32_t tests;
    uint32_t needs_bug;
    struct span only;       /* the format that it is for, which is then kept from other rules */
    struct span refines;    /* refinements */
    struct span confidence; /* choices, like the next four */
    struct span title;
    struct span culprit;
    struct span group;
    struct span explanation;
    struct span evidence;   /* parts */
    struct span remedies;   /* remedies */
    struct span references; /* references */
    struct span examples;   /* examples */
};

struct refinement {
    uint32_t rule;
};

/* The rules in the order in which they are tried, with what it takes to pass one by. */
struct ranked_rule {
    uint32_t rule;
    uint32_t level;
    struct span needs; /* of its condition */
};

struct definition {
    struct item item;
    uint32_t type;
    uint32_t when;
    struct span choices; /* choices */
    uint32_t list;       /* the fact to collect from, with `regex` */
    uint32_t regex;
    uint32_t only_last; /* of the items collected */
    uint32_t fills;     /* one more than the fact that takes its value */
};

enum advice_place {
    ADVICE_USED,   /* where a rule uses it */
    ADVICE_FIRST,  /* before the remedies of every diagnosis */
    ADVICE_SECOND, /* after the rule's first remedy */
    ADVICE_LAST,
};

struct advice {
    struct item item;
    uint32_t place;
    uint32_t when;
    struct span remedies; /* remedies */
};

/* A product, or a messenger, for which `class` is its role and not its origin. */
struct catalog_entry {
    struct item item;
    struct span class;
    struct span advice;
    struct span modules;  /* words */
    struct span symbols;  /* words; a product's packages too */
    struct span threads;  /* words */
    struct span mentions; /* words */
    struct span remedies; /* remedies */
    uint32_t in_fingerprint;
};

enum catalog_kind {
    CATALOG_PRODUCT_MODULE,
    CATALOG_PRODUCT_SYMBOL,
    CATALOG_MESSENGER_MODULE,
    CATALOG_MESSENGER_SYMBOL,
    CATALOG_ACTIVITY,
    CATALOG_POOL,
    CATALOG_OPTION,
    CATALOG_FLAG,
    CATALOG_PRODUCT_NAME, /* of one that has remedies */
    CATALOG_PRODUCT_THREAD,
    CATALOG_BUG_SITE,
    CATALOG_BUG_MESSAGE,
    CATALOG_BUG_FILE,
    CATALOG_BUG_RULE, /* for a bug that has none of those */
};

/* Sorted by bucket. */
struct catalog_glob {
    uint32_t key;
    uint32_t letters;
    uint32_t kind;
    uint32_t entry;
    struct span glob;
};

/* The few rows of a large table that every diagnosis needs. */
enum shortlist {
    SHORTLIST_NOTES, /* of the ranking */
    SHORTLIST_FILLING_DEFINITIONS,
    SHORTLIST_PLACED_ADVICE,
    SHORTLIST_MENTIONED_PRODUCTS,
};

struct shortlisted {
    uint32_t row;
};

struct jvm_flag {
    struct item item; /* its name is a glob */
    uint32_t accepted;
    uint32_t command_line;
    uint32_t merges;
    struct span unlock;    /* choices */
    struct span conflicts; /* words */
    struct span caps;
};

enum message_role {
    MESSAGE_DETAIL,
    MESSAGE_EXIT,
    MESSAGE_PRELUDE,
    MESSAGE_ERROR,
};

struct message {
    struct item item;
    uint32_t role;
    uint32_t regex;
    struct span anchors;  /* words */
    struct span below;    /* words */
    struct span settings; /* settings */
    struct span examples; /* examples */
};

struct prefix_spec {
    struct item item;
    uint32_t regex;
    uint32_t ambiguous;
};

#define RULEBOOK_KIND_TABLE(TABLE, key, type, name) TABLE(type, name)
#define RULEBOOK_TABLES(TABLE)                                                                     \
    TABLE(struct condition, conditions)                                                            \
    TABLE(struct test_place, test_places)                                                          \
    TABLE(struct refinement, refinements)                                                          \
    TABLE(struct span, reserved_formats)                                                           \
    TABLE(struct operand, operands)                                                                \
    TABLE(struct heading_hint, heading_hints)                                                      \
    TABLE(struct need, needs)                                                                      \
    TABLE(struct part, parts)                                                                      \
    TABLE(struct choice, choices)                                                                  \
    TABLE(struct pair, pairs)                                                                      \
    TABLE(struct remedy_spec, remedies)                                                            \
    TABLE(struct reference_spec, references)                                                       \
    TABLE(struct ranked_rule, ranking)                                                             \
    TABLE(struct span, catalog_buckets)                                                            \
    TABLE(struct catalog_glob, catalog)                                                            \
    TABLE(struct span, shortlists)                                                                 \
    TABLE(struct shortlisted, shortlisted)                                                         \
    RULEBOOK_PARTS(TABLE)                                                                          \
    RULEBOOK_KINDS(RULEBOOK_KIND_TABLE, TABLE)

/* Characters. The prose is what diagnosis never reads, kept apart so that it is never paged in. */
#define RULEBOOK_TEXTS(TABLE)                                                                      \
    TABLE(char, text)                                                                              \
    TABLE(char, prose)

struct tables {
#define TABLE(type, name)                                                                          \
    struct {                                                                                       \
        const type *at;                                                                            \
        uint32_t count;                                                                            \
    }(name);
    RULEBOOK_TABLES(TABLE)
    RULEBOOK_TEXTS(TABLE)
#undef TABLE
};

/* Generated from rules/ by compile-rules. */
extern const struct tables builtin_tables;

#endif
