#include "diagnose/products.h"

#include "rulebook/catalog.h"

void frame_take_product(struct frame *frame, const struct rulebook *rulebook,
                        const struct catalog_entry *product)
{
    if (product != NULL) {
        frame->product = rulebook_text(rulebook, product->item.name);
        frame->origin = rulebook_text(rulebook, product->class);
        frame->advice = rulebook_text(rulebook, product->advice);
    }
}

/* The file that an option loads as an agent; empty for any other option. */
static struct slice agent_file(struct slice option)
{
    return slice_take(&option, "-javaagent:") || slice_take(&option, "-agentpath:")
               ? slice_before(option, "=")
               : SLICE_EMPTY;
}

static struct catalog_name name_of_file(struct slice path)
{
    return catalog_name(slice_basename(path), SLICE_EMPTY);
}

static void list_product(const struct rulebook *rulebook, struct crash *crash,
                         struct catalog_name name, const struct line *line, bool *listed)
{
    const struct catalog_entry *product = catalog_product(rulebook, name);
    if (product != NULL && !listed[product - rulebook->tables.products.at]) {
        listed[product - rulebook->tables.products.at] = true;
        crash_add_item(crash, FACT_PRODUCTS,
                       arena_join(&crash->arena, rulebook_text(rulebook, product->class), ": ",
                                  rulebook_text(rulebook, product->item.name)),
                       line);
    }
}

static void list_products(const struct rulebook *rulebook, struct crash *crash)
{
    const struct text_list libraries = crash_list(crash, FACT_LIBRARIES);
    const struct text_list options = crash_list(crash, FACT_OPTIONS);
    bool *listed = arena_zeroed(&crash->arena, rulebook->tables.products.count);
    struct catalog_name *names = arena_alloc(&crash->arena, libraries.count * sizeof *names);
    for (size_t i = 0; i < libraries.count; i++) {
        names[i] = name_of_file(libraries.items[i].text);
        catalog_expect(rulebook, names[i]);
    }
    for (size_t i = 0; i < libraries.count; i++) {
        list_product(rulebook, crash, names[i], libraries.items[i].line, listed);
    }
    for (size_t i = 0; i < options.count; i++) {
        const struct slice agent = agent_file(options.items[i].text);
        if (agent.size > 0) {
            list_product(rulebook, crash, name_of_file(agent), options.items[i].line, listed);
        }
    }
}

static void set_product(const struct rulebook *rulebook, struct crash *crash, enum fact fact,
                        const struct catalog_entry *product, const struct line *line)
{
    struct frame frame = {.type = FRAME_NATIVE, .line = line};
    frame_take_product(&frame, rulebook, product);
    crash_add_frame(crash, fact, &frame);
}

static void find_thread_owner(const struct rulebook *rulebook, struct crash *crash)
{
    const uint32_t owner =
        catalog_entry_for(rulebook, CATALOG_PRODUCT_THREAD, crash_text(crash, FACT_THREAD_NAME));
    if (owner != 0) {
        set_product(rulebook, crash, FACT_THREAD_OWNER, &rulebook->tables.products.at[owner],
                    crash_line(crash, FACT_THREAD_NAME));
    }
}

/* Lines that may mention a product, the most telling first, joined to be searched at once. */
struct surroundings {
    struct buffer text;
    struct buffer lines; /* of const struct line * */
};

static void add_line(struct surroundings *around, const struct line *line)
{
    /* Longer lines are data or class paths, which mention everything. */
    enum {
        LONGEST_LINE = 400
    };
    if (line != NULL && line->text.size <= LONGEST_LINE) {
        buffer_add(&around->text, line->text);
        buffer_add_char(&around->text, '\n');
        buffer_add(&around->lines, (struct slice){(const char *)&line, sizeof(void *)});
    }
}

static const struct line *line_at(const struct surroundings *around, size_t offset)
{
    const struct line *const *line = (const void *)around->lines.data;
    for (; offset > (*line)->text.size; line++) {
        offset -= (*line)->text.size + 1;
    }
    return *line;
}

static void find_mentioned(const struct rulebook *rulebook, struct crash *crash)
{
    struct surroundings around = {0};
    add_line(&around, crash_line(crash, FACT_ERROR_FILE));
    add_line(&around, crash_line(crash, FACT_ERROR_MESSAGE));
    const struct text_list context = crash_list(crash, FACT_SECTION_CONTEXT);
    for (size_t i = context.count; i-- > 0;) {
        add_line(&around, context.items[i].line);
    }
    const struct catalog_entry *first = NULL;
    size_t first_at = around.text.size;
    for (uint32_t i = 0, row = 0;
         first_at > 0 &&
         (row = rulebook_shortlisted(rulebook, SHORTLIST_MENTIONED_PRODUCTS, i)) != 0;
         i++) {
        const struct catalog_entry *product = &rulebook->tables.products.at[row];
        for (uint32_t word = 0; word < product->mentions.count; word++) {
            const size_t at = slice_search(buffer_text(&around.text),
                                           rulebook_word(rulebook, product->mentions, word));
            if (at < first_at) {
                first = product;
                first_at = at;
            }
        }
    }
    if (first != NULL) {
        set_product(rulebook, crash, FACT_MENTIONED, first, line_at(&around, first_at));
    }
    buffer_release(&around.text);
    buffer_release(&around.lines);
}

void find_products(const struct rulebook *rulebook, struct crash *crash)
{
    list_products(rulebook, crash);
    find_thread_owner(rulebook, crash);
    find_mentioned(rulebook, crash);
}
