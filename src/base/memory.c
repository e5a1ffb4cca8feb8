#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void (*exhaustion_handler)(void);

void memory_on_exhaustion(void (*handler)(void))
{
    exhaustion_handler = handler;
}

void memory_exhausted(void)
{
    if (exhaustion_handler != NULL) {
        exhaustion_handler();
    }
    abort();
}

void *memory_require(void *block)
{
    if (block == NULL) {
        memory_exhausted();
    }
    return block;
}

void *memory_alloc(size_t size)
{
    return memory_require(malloc(size > 0 ? size : 1));
}

void *memory_huge_page(void)
{
    void *block = memory_require(aligned_alloc(MEMORY_HUGE_PAGE, MEMORY_HUGE_PAGE));
#ifdef MADV_HUGEPAGE
    madvise(block, MEMORY_HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return memory_require(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    const bool overflows = __builtin_mul_overflow(count > 0 ? count : 1, size, &bytes);
    return memory_require(overflows ? NULL : realloc(block, bytes));
}

char *memory_copy_string(const char *text)
{
    return memory_require(strdup(text));
}
