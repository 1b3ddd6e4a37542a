/* Memory that is taken and given back like a stack. It grows a chunk at a time, and keeps its
 * chunks, since new pages cost more to fault in than to fill.
 *
 * Under AddressSanitizer only the bytes that were asked for are usable, and a gap follows each
 * slice, so that running off the end of one is reported. */
#ifndef WQ_ARENA_H
#define WQ_ARENA_H

#include "wordquery.h"

#define WQ_ARENA_ALIGNMENT 32

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define WQ_ARENA_GAP WQ_ARENA_ALIGNMENT
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define WQ_ARENA_GAP 0
#endif

typedef struct wq_chunk {
    struct wq_chunk *before, *after;
    uint8_t *bytes;
    size_t size;
    size_t base; /* the arena's `used` when this chunk was entered */
} wq_chunk;

typedef struct {
    wq_chunk *chunk;
    size_t used;
    bool failed; /* once memory has run out, nothing more can be taken */
} wq_arena;

/* Moves on to a chunk with this much room. An arena of zeros needs that before it is used. */
bool wq_arena_grow(wq_arena *arena, size_t room);
void wq_arena_free(wq_arena *arena);

static inline void *wq_arena_take(wq_arena *arena, size_t size) {
    size_t room = ((size + WQ_ARENA_ALIGNMENT - 1) & -(size_t)WQ_ARENA_ALIGNMENT) + WQ_ARENA_GAP;
    bool fits = !arena->failed && room <= arena->chunk->size - (arena->used - arena->chunk->base);
    if (__builtin_expect(!fits, 0) && !wq_arena_grow(arena, room)) return NULL;
    uint8_t *taken = arena->chunk->bytes + (arena->used - arena->chunk->base);
    arena->used += room;
    ASAN_UNPOISON_MEMORY_REGION(taken, size);
    return taken;
}

/* Gives back all that was taken since `mark` was the arena's `used`. */
static inline void wq_give_back(wq_arena *arena, size_t mark) {
    for (; __builtin_expect(mark < arena->chunk->base, 0); arena->chunk = arena->chunk->before) {
        ASAN_POISON_MEMORY_REGION(arena->chunk->bytes, arena->used - arena->chunk->base);
        arena->used = arena->chunk->base;
    }
    ASAN_POISON_MEMORY_REGION(arena->chunk->bytes + mark - arena->chunk->base, arena->used - mark);
    arena->used = mark;
}

#endif
