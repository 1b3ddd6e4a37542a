/* Counts the secrets that give each pattern.
 *
 * Words of up to ten letters have few enough patterns for each to be its own slot. Longer ones have
 * millions, so theirs are hashed into a table whose size follows the number of secrets. */
#ifndef WQ_GROUPS_H
#define WQ_GROUPS_H

#include <stdlib.h>

#include "wordle/feedback.h"

typedef struct {
    uint32_t *sizes;    /* by slot; all zero between uses */
    uint32_t *patterns; /* by slot, where its size is not zero; only for hashed patterns */
    uint32_t mask;
} wq_groups;

static inline void wq_groups_free(wq_groups *groups) {
    free(groups->sizes);
    free(groups->patterns);
    *groups = (wq_groups){0};
}

/* Returns false if out of memory. */
static inline bool wq_groups_init(wq_groups *groups, int length, size_t most_secrets) {
    bool hashed = wq_pattern_size(length) == 4;
    size_t slots = 256;
    while (slots < (hashed ? 4 * most_secrets : wq_pattern_count(length))) slots *= 2;
    *groups = (wq_groups){calloc(slots, sizeof(uint32_t)),
                          hashed ? malloc(slots * sizeof(uint32_t)) : NULL, slots - 1};
    if (groups->sizes && (groups->patterns || !hashed)) return true;
    wq_groups_free(groups);
    return false;
}

/* Returns a pattern's slot. The caller must make its size more than zero before asking again. */
static inline uint32_t wq_slot(const wq_groups *groups, int width, uint32_t pattern) {
    if (width == 1) return pattern;
    if (width == 2) return pattern & groups->mask; /* a stored pattern could be anything */
    uint32_t slot = pattern * UINT64_C(0x9E3779B97F4A7C15) >> 32 & groups->mask;
    while (groups->sizes[slot] && groups->patterns[slot] != pattern)
        slot = (slot + 1) & groups->mask;
    groups->patterns[slot] = pattern;
    return slot;
}

/* Compares two uint64_t for qsort. */
static inline int wq_ascending(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

#endif
