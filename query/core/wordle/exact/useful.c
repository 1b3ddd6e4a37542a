/* Drops the guesses that cannot be better than another on a set, or on any part of it.
 *
 * A letter that no candidate has is always grey, so it may as well be a blank. Guesses that are
 * alike once blanked split every part of the set alike, and hard mode treats them alike too. In
 * normal mode a guess is also outdone by one that has its letters in the same places and new ones
 * in some of its blanks, since finer groups never take more guesses. For example, with no A, E or
 * T:
 *
 *     CLOTH    CLO_H    kept
 *     CLOAK    CLO_K    kept
 *     CLOTE    CLO__    outdone by CLOTH
 *
 * In hard mode the finer guess may forbid more later. It still has no more clashes, so estimates
 * need only the finest guesses.
 *
 * A candidate has no blank, so it is never dropped. */
#include "parts.h"

#include <string.h>

#define MOST_LETTERS 8      /* a shape is a byte for each letter: 0 for a blank, or else code + 1 */
#define SLOTS_FOR_A_GUESS 8 /* at least; a table that gets crowded marks no more */

typedef struct {
    uint64_t *shapes; /* 0 marks a free slot */
    size_t mask, room;
} shape_set;

/* Returns the shape's slot, or the free one where it belongs. */
static uint64_t *slot_of(const shape_set *set, uint64_t shape) {
    size_t slot = wq_mix(shape) & set->mask;
    while (set->shapes[slot] && set->shapes[slot] != shape) slot = (slot + 1) & set->mask;
    return &set->shapes[slot];
}

static uint64_t shape_of(const uint8_t *word, int length, const uint8_t bytes[256]) {
    uint64_t shape = 0;
    for (int i = 0; i < length; i++) shape = shape << 8 | bytes[word[i]];
    return shape;
}

/* Blanks every copy of a letter, since the colour of one depends on the others. */
static uint64_t without(uint64_t shape, uint8_t byte) {
    for (int shift = 0; shift < 64 && shape >> shift; shift += 8)
        if ((uint8_t)(shape >> shift) == byte) shape &= ~(UINT64_C(255) << shift);
    return shape;
}

static void mark_outdone_by(shape_set *set, uint64_t shape) {
    for (uint64_t rest = shape; rest && set->room; rest >>= 8) {
        uint64_t coarser = (uint8_t)rest ? without(shape, rest) : 0;
        if (!coarser) continue;
        uint64_t *slot = slot_of(set, coarser);
        if (*slot) continue;
        *slot = coarser, set->room--;
        mark_outdone_by(set, coarser);
    }
}

/* Sets the byte of each letter that some candidate has, and returns how many there are. */
static int live_letters(const wq_search *search, const wq_set *set, uint8_t bytes[256]) {
    int count = 0;
    for (size_t s = 0; s < set->count; s++) {
        const uint8_t *word = wq_word(search, set->words[s]);
        for (int i = 0; i < search->length; i++) {
            count += !bytes[word[i]];
            bytes[word[i]] = word[i] + 1;
        }
    }
    return count;
}

/* Drops the guesses that are alike and, if `only_finest`, those that are outdone. */
static wq_pool thinned(wq_worker *worker, wq_pool pool, const uint8_t bytes[256], int live,
                       bool only_finest) {
    const wq_search *search = worker->search;
    int length = search->length;
    size_t count = pool.columns.count, kept = 0, slots = 1;
    uint32_t *guesses = wq_take(worker, count * sizeof *guesses);
    size_t mark = worker->arena.used;
    while (slots <= SLOTS_FOR_A_GUESS * count) slots *= 2;
    shape_set taken = {wq_take(worker, slots * sizeof(uint64_t)), slots - 1, slots / 2};
    if (!taken.shapes) return pool;
    memset(taken.shapes, 0, slots * sizeof(uint64_t));
    for (size_t g = 0; g < count && only_finest; g++) {
        if (wq_must_stop(&worker->watch, 10)) break;
        mark_outdone_by(&taken, shape_of(wq_word(search, pool.guesses[g]), length, bytes));
    }
    for (size_t g = 0; g < count && !wq_must_stop(&worker->watch, 1); g++) {
        uint64_t shape = shape_of(wq_word(search, pool.guesses[g]), length, bytes);
        uint64_t *slot = slot_of(&taken, shape);
        if (*slot || !shape) continue;
        *slot = shape;
        guesses[kept++] = pool.guesses[g];
    }
    wq_give_back(&worker->arena, mark);
    return (wq_pool){guesses, wq_columns_of(worker, guesses, kept), pool.rule,
                     .live_letters = live};
}

wq_pool wq_useful(wq_worker *worker, const wq_set *set, wq_pool pool) {
    const wq_search *search = worker->search;
    uint8_t bytes[256] = {0};
    int live = live_letters(search, set, bytes);
    if (search->length > MOST_LETTERS || search->mode == WQ_STRICT)
        return wq_with_rows(worker, set, pool);
    bool is_hard = search->mode == WQ_HARD, is_new = live != pool.live_letters;
    if (is_new) pool = thinned(worker, pool, bytes, live, !is_hard);
    if (!is_hard) return wq_with_rows(worker, set, pool);
    if (pool.finest) return pool;
    wq_pool *finest = wq_take(worker, sizeof *finest);
    if (!finest) return pool;
    *finest = wq_with_rows(worker, set, thinned(worker, pool, bytes, live, true));
    pool.finest = finest;
    return pool;
}
