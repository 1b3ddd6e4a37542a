/* Wordle feedback for one word against many.
 *
 * A pattern is a base-3 number whose least digit is the first letter: 0 grey, 1 yellow, 2 green.
 * A word is `length` bytes, one code a letter. */
#ifndef WQ_FEEDBACK_H
#define WQ_FEEDBACK_H

#include "wordquery.h"

#define WQ_LANES 32 /* words are processed in groups of up to this many */

enum { WQ_GREY, WQ_YELLOW, WQ_GREEN };

/* Words stored by position, so that one vector holds the same position of many words. */
typedef struct {
    uint8_t *letters; /* letter i of word w is letters[i * stride + w] */
    size_t count, stride;
    int length;
    bool avx2;
} wq_columns;

/* The number of patterns. All green is the last. */
static inline uint32_t wq_pattern_count(int length) {
    uint32_t count = 1;
    while (length--) count *= 3;
    return count;
}

static inline uint32_t wq_pattern_at(const void *patterns, int width, size_t index) {
    if (width == 1) return ((const uint8_t *)patterns)[index];
    if (width == 2) return ((const uint16_t *)patterns)[index];
    return ((const uint32_t *)patterns)[index];
}

static inline size_t wq_padded(size_t count) {
    return (count + WQ_LANES - 1) / WQ_LANES * WQ_LANES;
}

/* Copies the words numbered `picks`. Returns false if out of memory. */
bool wq_columns_init(wq_columns *columns, const uint8_t *words, int length, const uint32_t *picks,
                     size_t count, bool avx2);
void wq_columns_free(wq_columns *columns);

/* The same in the caller's memory, which has room for wq_padded(count) * length bytes. */
wq_columns wq_columns_in(uint8_t *room, const uint8_t *words, int length, const uint32_t *picks,
                         size_t count, bool avx2);

/* Each writes the patterns for `count` words from `first`, a multiple of WQ_LANES. `patterns` needs
 * room for wq_padded(count) of them. */
void wq_feedback_of_guess(const uint8_t *guess, const wq_columns *secrets, size_t first,
                          size_t count, void *patterns);
void wq_feedback_of_secret(const uint8_t *secret, const wq_columns *guesses, size_t first,
                           size_t count, void *patterns);

#endif
