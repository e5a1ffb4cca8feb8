/* Heap allocation that never returns null. */
#ifndef JCORONER_BASE_MEMORY_H
#define JCORONER_BASE_MEMORY_H

#include <stddef.h>

/* Names the function that ends the program when memory runs out. Call once, before any thread
 * starts. Without it, exhaustion aborts. */
void memory_on_exhaustion(void (*handler)(void));
_Noreturn void memory_exhausted(void);

/* Release all of these with free(). */
void *memory_alloc(size_t size) __attribute__((returns_nonnull));
/* MEMORY_HUGE_PAGE bytes, which cost one page fault where the system is willing. */
void *memory_huge_page(void) __attribute__((returns_nonnull));
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *text) __attribute__((returns_nonnull));

/* Passes on a library's result, for which null means that memory ran out. */
void *memory_require(void *block) __attribute__((returns_nonnull));

#define MEMORY_HUGE_PAGE ((size_t)2 << 20)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
