#include "input/source.h"

#include "base/limits.h"

#define READ_BYTES (64 * KIB)

static ssize_t read_memory(struct source *source, char *into, size_t room, int wait_ms)
{
    struct memory_source *memory = (struct memory_source *)source;
    while (memory->rest.size == 0 && memory->refill != NULL) {
        const ssize_t result = memory->refill(memory, wait_ms);
        if (result <= 0) {
            return result;
        }
    }
    const struct slice part = slice_to(memory->rest, room);
    if (part.size > 0 && part.data != into) {
        memcpy(into, part.data, part.size);
    }
    memory->rest = slice_from(memory->rest, part.size);
    return (ssize_t)part.size;
}

struct memory_source memory_source_of(struct slice bytes)
{
    return (struct memory_source){{read_memory}, bytes, NULL};
}

struct memory_source memory_source_fed_by(ssize_t (*refill)(struct memory_source *, int))
{
    return (struct memory_source){{read_memory}, SLICE_EMPTY, refill};
}

static ssize_t read_replay(struct source *source, char *into, size_t room, int wait_ms)
{
    struct replay_source *replay = (struct replay_source *)source;
    if (replay->head.rest.size > 0) {
        return read_memory(&replay->head.source, into, room, wait_ms);
    }
    return replay->last > 0 ? replay->rest->read(replay->rest, into, room, wait_ms) : replay->last;
}

struct replay_source replay_source_of(struct slice head, ssize_t last, struct source *rest)
{
    return (struct replay_source){{read_replay}, memory_source_of(head), last, rest};
}

struct replay_source source_peek(struct source *source, char *room, size_t size)
{
    struct slice head = {room, 0};
    ssize_t count = 1;
    while (count > 0 && head.size < size) {
        count = source->read(source, room + head.size, size - head.size, SOURCE_WAIT_FOREVER);
        head.size += count > 0 ? (size_t)count : 0;
    }
    return replay_source_of(head, count, source);
}

ssize_t source_fill(struct source *source, struct buffer *bytes, size_t enough)
{
    ssize_t count = 1;
    while (count > 0 && bytes->size < enough) {
        count = source->read(source, buffer_reserve(bytes, READ_BYTES), READ_BYTES,
                             SOURCE_WAIT_FOREVER);
        bytes->size += count > 0 ? (size_t)count : 0;
    }
    return count;
}

ssize_t source_drain(struct source *source)
{
    char discarded[16 * KIB];
    ssize_t count = 0;
    do {
        count = source->read(source, discarded, sizeof discarded, SOURCE_WAIT_FOREVER);
    } while (count > 0);
    return count;
}
