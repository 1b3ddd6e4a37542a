/* Vectorised passes over all the guesses.
 *
 * A guess's clashes on a set of secrets are how many of them give a pattern that an earlier one
 * gave: the size of the set, less the number of groups. */
#ifndef WQ_SCAN_H
#define WQ_SCAN_H

#include "feedback.h"

#define WQ_MOST_ROWS 255 /* clashes are counted in a byte */

typedef struct {
    uint32_t guess, clashes;
} wq_option;

/* rows[s][g] is the one-byte pattern of guess g on secret s. Lists the guesses with fewer clashes
 * than `limit`, or with `only_improvements`, those with fewer than any before. Returns how many. */
size_t wq_scan(const uint8_t *const *rows, size_t secrets, size_t guesses, uint32_t limit,
               bool only_improvements, bool avx2, wq_option *out);

/* Lists the places of the words that keep a clue's greens, and have each letter as often as it was
 * revealed. `out` needs room for one more than all of them. Returns how many. */
size_t wq_hard_mode_words(const wq_columns *words, const uint8_t *guess, uint32_t pattern,
                          uint32_t *out);

#endif
