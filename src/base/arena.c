#include "base/arena.h"

#include "base/limits.h"
#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define BLOCK_BYTES (32 * KIB)

struct arena_block {
    struct arena_block *previous;
    uint64_t bytes[];
};

#define HUGE_BLOCK_BYTES (MEMORY_HUGE_PAGE - sizeof(struct arena_block))

static char *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block =
        size == HUGE_BLOCK_BYTES ? memory_huge_page() : memory_alloc(sizeof *block + size);
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    return (char *)block->bytes;
}

void *arena_alloc_anew(struct arena *arena, size_t size)
{
    const size_t room = arena->total < MEMORY_HUGE_PAGE ? BLOCK_BYTES : HUGE_BLOCK_BYTES;
    if (size > room / 2) {
        return add_block(arena, size);
    }
    char *block = add_block(arena, room);
    arena->next = block + size;
    arena->room = room - size;
    return block;
}

void *arena_zeroed(struct arena *arena, size_t size)
{
    return memset(arena_alloc(arena, size), 0, size);
}

void *arena_grow_anew(struct arena *arena, const void *items, size_t count, size_t size)
{
    return count == 0 ? arena_alloc(arena, ARENA_SMALLEST_ARRAY * size)
                      : memcpy(arena_alloc(arena, 2 * count * size), items, count * size);
}

struct slice arena_copy(struct arena *arena, struct slice text)
{
    char *copy = arena_alloc(arena, text.size + 1);
    if (text.size > 0) {
        memcpy(copy, text.data, text.size);
    }
    copy[text.size] = '\0';
    return (struct slice){copy, text.size};
}

struct slice arena_join(struct arena *arena, struct slice first, const char *glue,
                        struct slice second)
{
    const struct slice parts[] = {first, slice_of(glue), second};
    char *joined = arena_alloc(arena, first.size + parts[1].size + second.size + 1);
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(parts); size += parts[i++].size) {
        if (parts[i].size > 0) {
            memcpy(joined + size, parts[i].data, parts[i].size);
        }
    }
    joined[size] = '\0';
    return (struct slice){joined, size};
}

struct slice arena_format(struct arena *arena, const char *format, ...)
{
    /* Most texts fit in the room that is left, and so are formatted once. */
    char *const spare = arena->next;
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(spare, arena->room, format, arguments);
    va_end(arguments);
    if (size < 0) {
        memory_exhausted();
    }
    char *text = arena_alloc(arena, (size_t)size + 1);
    if (text != spare) {
        va_start(arguments, format);
        vsnprintf(text, (size_t)size + 1, format, arguments);
        va_end(arguments);
    }
    return (struct slice){text, (size_t)size};
}

struct slice arena_take(struct arena *arena, struct buffer *buffer)
{
    const struct slice text = arena_copy(arena, buffer_text(buffer));
    buffer_release(buffer);
    return text;
}

struct slice arena_printable(struct arena *arena, struct slice text)
{
    struct buffer printable = {0};
    buffer_add_printable(&printable, text);
    return arena_take(arena, &printable);
}

void *arena_duplicate(struct arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size);
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

void arena_adopt(struct arena *arena, struct arena *other)
{
    struct arena_block **end = &other->blocks;
    while (*end != NULL) {
        end = &(*end)->previous;
    }
    *end = arena->blocks;
    arena->blocks = other->blocks;
    arena->total += other->total;
    *other = (struct arena){0};
}

void arena_release(struct arena *arena)
{
    /* The arena itself may live in one of its blocks. */
    struct arena_block *block = arena->blocks;
    *arena = (struct arena){0};
    while (block != NULL) {
        struct arena_block *previous = block->previous;
        free(block);
        block = previous;
    }
}
