#include "arena.h"

#include <stdlib.h>

/* In a new chunk, beyond the slice that it is made for. With none, the fuzz can fail any slice. */
#ifndef WQ_SPARE_BYTES
#define WQ_SPARE_BYTES (1 << 20)
#endif

static void free_after(wq_chunk *chunk) {
    for (wq_chunk *later; (later = chunk->after); free(later)) chunk->after = later->after;
}

static wq_chunk *new_chunk(wq_chunk *before, size_t size) {
    if (before) free_after(before);
    wq_chunk *chunk = malloc(sizeof *chunk + WQ_ARENA_ALIGNMENT + size);
    if (!chunk) return NULL;
    uint8_t *start = (uint8_t *)(chunk + 1);
    *chunk = (wq_chunk){before, NULL, start + -(uintptr_t)start % WQ_ARENA_ALIGNMENT, size};
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    if (before) before->after = chunk;
    return chunk;
}

bool wq_arena_grow(wq_arena *arena, size_t room) {
    if (arena->failed) return false;
    wq_chunk *next = arena->chunk ? arena->chunk->after : NULL;
    if (!next || next->size < room) next = new_chunk(arena->chunk, room + WQ_SPARE_BYTES);
    if (next) next->base = arena->used, arena->chunk = next;
    arena->failed = !next;
    return next;
}

void wq_arena_free(wq_arena *arena) {
    wq_chunk *first = arena->chunk;
    while (first && first->before) first = first->before;
    if (first) free_after(first);
    free(first);
    *arena = (wq_arena){0};
}
