/* Memory that is taken and given back like a stack.
 *
 * Under AddressSanitizer only the bytes that were asked for are usable, and a gap follows each
 * slice, so that running off the end of one is reported. */
#ifndef WQ_ARENA_H
#define WQ_ARENA_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define WQ_ARENA_ALIGNMENT 32

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define WQ_ARENA_GAP WQ_ARENA_ALIGNMENT
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define WQ_ARENA_GAP 0
#endif

typedef struct {
    uint8_t *start, *free, *end;
} wq_arena;

static inline size_t wq_arena_rounded(size_t size) {
    return (size + WQ_ARENA_ALIGNMENT - 1) / WQ_ARENA_ALIGNMENT * WQ_ARENA_ALIGNMENT;
}

/* Only the pages that are used become resident. Returns false if out of memory. */
static inline bool wq_arena_init(wq_arena *arena, size_t size) {
    uint8_t *start = aligned_alloc(WQ_ARENA_ALIGNMENT, wq_arena_rounded(size));
    if (!start) return false;
    *arena = (wq_arena){start, start, start + wq_arena_rounded(size)};
    ASAN_POISON_MEMORY_REGION(start, arena->end - start);
    return true;
}

/* The arena's size covers the deepest search, so reaching its end is a bug. */
static inline void *wq_take(wq_arena *arena, size_t size) {
    uint8_t *taken = arena->free;
    size_t room = wq_arena_rounded(size) + WQ_ARENA_GAP;
    if (__builtin_expect(room > (size_t)(arena->end - taken), 0)) {
        fputs("this is a bug in wq: the search's arena is full\n", stderr);
        abort();
    }
    arena->free += room;
    ASAN_UNPOISON_MEMORY_REGION(taken, size);
    return taken;
}

/* Gives back all that was taken since `mark` was the arena's `free`. */
static inline void wq_give_back(wq_arena *arena, uint8_t *mark) {
    ASAN_POISON_MEMORY_REGION(mark, arena->free - mark);
    arena->free = mark;
}

#endif
