/* The guesses that the exact search may use on a set, and how evenly each splits it. */
#ifndef WQ_POOL_H
#define WQ_POOL_H

#include "exact.h"

static inline const uint8_t *wq_word(const wq_search *search, uint32_t number) {
    return search->words + (size_t)number * search->length;
}

wq_columns wq_columns_of(wq_worker *worker, const uint32_t *words, size_t count);

/* Returns the key of the guesses allowed after a clue, given that of those allowed before it. */
wq_key wq_rule_after(const wq_search *search, wq_key rule, wq_clue clue);

/* Returns the guesses allowed after the set's clue. */
wq_pool wq_allowed(wq_worker *worker, const wq_set *set);

/* Returns the pool without the guesses that another is at least as good as. */
wq_pool wq_useful(wq_worker *worker, const wq_set *set, wq_pool pool);

/* Returns the pool prepared for scanning the set and its subsets. */
wq_pool wq_with_rows(wq_worker *worker, const wq_set *set, wq_pool pool);

#define WQ_MOST_KEPT_ROWS 2048 /* a set too large to scan by rows keeps them for its subsets */

/* As wq_scan, for the set's own words or for a pool's, and with word numbers in `out`. */
size_t wq_scan_words(wq_worker *worker, const uint32_t *guesses, size_t count,
                     const wq_columns *secrets, uint32_t limit, bool only_improvements,
                     wq_option *out);
size_t wq_scan_pool(wq_worker *worker, const wq_pool *pool, const wq_set *set,
                    const wq_columns *secrets, uint32_t limit, bool only_improvements,
                    wq_option *out);

#endif
