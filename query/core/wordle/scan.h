/* Vectorised passes over all the guesses.
 *
 * A guess's clashes on a set of secrets are how many of them give a pattern that an earlier one
 * gave: the size of the set, less the number of groups. With weights, a clash counts for its
 * secret's weight. */
#ifndef WQ_SCAN_H
#define WQ_SCAN_H

#include "wordle/feedback.h"

#define WQ_MOST_ROWS 255 /* clashes are counted in a byte */

typedef struct {
    uint32_t guess;
    int64_t clashes;
} wq_option;

/* Secrets of up to five letters, so that a pattern is a byte. Each is given by its row of patterns,
 * one for each guess; or by its letters, if the guesses' are given. */
typedef struct {
    const uint8_t *of_secret[WQ_MOST_ROWS];
    int64_t weights[WQ_MOST_ROWS];
    const uint8_t *letters; /* as in wq_columns; may be NULL */
    size_t stride, secrets, guesses;
    int length;
    bool weighted;
} wq_rows;

/* Lists the guesses with fewer clashes than `limit`, or with `only_best`, the first of those with
 * the fewest. Returns how many. */
size_t wq_scan(const wq_rows *rows, int64_t limit, bool only_best, bool avx2, wq_option *out);

/* Lists the places of the words that keep a clue's greens, and have each letter as often as it was
 * revealed. `out` needs room for one more than all of them. Returns how many. */
size_t wq_hard_mode_words(const wq_columns *words, const uint8_t *guess, uint32_t pattern,
                          uint32_t *out);

#endif
