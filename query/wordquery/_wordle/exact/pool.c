#include "pool.h"

#include <string.h>

#define GUESSES_AT_ONCE 32768 /* between two looks at the watch */

enum { GREEN_FACT = 2, REVEALED_FACT, CLUE_FACT };

wq_columns wq_columns_of(wq_worker *worker, const uint32_t *words, size_t count) {
    const wq_search *search = worker->search;
    uint8_t *room = wq_take(&worker->arena, wq_padded(count) * search->length);
    return wq_columns_in(room, search->words, search->length, words, count, search->avx2);
}

/* In hard mode a legal guess reveals again all that was revealed before, so the last clue alone
 * says what is allowed, and different paths to the same letters share their bounds. */
wq_key wq_rule_after(const wq_search *search, wq_key rule, wq_clue clue) {
    if (search->mode == WQ_STRICT)
        return wq_key_sum(rule, wq_key_of(CLUE_FACT, (uint64_t)clue.guess << 24 | clue.pattern));
    if (search->mode != WQ_HARD) return rule;
    const uint8_t *guess = wq_word(search, clue.guess);
    rule = (wq_key){0, 0};
    for (uint32_t i = 0, pattern = clue.pattern; pattern; i++, pattern /= 3) {
        if (pattern % 3 == WQ_YELLOW) rule = wq_key_sum(rule, wq_key_of(REVEALED_FACT, guess[i]));
        if (pattern % 3 == WQ_GREEN)
            rule = wq_key_sum(rule, wq_key_of(GREEN_FACT, i << 8 | guess[i]));
    }
    return rule;
}

static size_t fitting_words(wq_worker *worker, const wq_columns *words, wq_clue clue,
                            uint32_t *out) {
    int width = wq_pattern_width(words->length);
    void *patterns = wq_take(&worker->arena, words->stride * width);
    wq_feedback_of_guess(wq_word(worker->search, clue.guess), words, 0, words->count, patterns);
    size_t found = 0;
    for (size_t i = 0; i < words->count; i++) {
        out[found] = i;
        found += wq_pattern_at(patterns, width, i) == clue.pattern;
    }
    return found;
}

wq_pool wq_allowed(wq_worker *worker, const wq_set *set) {
    const wq_pool *before = set->pool;
    if (wq_same_key(set->rule, before->rule)) return *before;
    const wq_search *search = worker->search;
    uint32_t *guesses = wq_take(&worker->arena, (before->columns.count + 1) * sizeof *guesses);
    size_t count = search->mode == WQ_STRICT
                       ? fitting_words(worker, &before->columns, set->clue, guesses)
                       : wq_hard_mode_words(&before->columns, wq_word(search, set->clue.guess),
                                            set->clue.pattern, guesses);
    wq_must_stop(&worker->watch, before->columns.count / 8);
    for (size_t i = 0; i < count; i++) guesses[i] = before->guesses[guesses[i]];
    return (wq_pool){guesses, wq_columns_of(worker, guesses, count), set->rule,
                     .live_letters = before->live_letters};
}

wq_pool wq_with_rows(wq_worker *worker, const wq_set *set, wq_pool pool) {
    const wq_search *search = worker->search;
    if (pool.rows || set->count > WQ_MOST_KEPT_ROWS || wq_pattern_width(search->length) > 1)
        return pool;
    uint8_t *rows = wq_take(&worker->arena, set->count * pool.columns.stride);
    uint16_t *row_of = wq_take(&worker->arena, search->word_count * sizeof *row_of);
    for (size_t s = 0; s < set->count; s++) {
        if (wq_must_stop(&worker->watch, pool.columns.count / 8)) return pool;
        row_of[set->words[s]] = s;
        wq_feedback_of_secret(wq_word(search, set->words[s]), &pool.columns, 0, pool.columns.count,
                              rows + s * pool.columns.stride);
    }
    pool.rows = rows, pool.row_of = row_of;
    return pool;
}

/* Stops counting at `limit`. Hashed patterns are overwritten by their slots. */
static uint32_t clashes_of(const wq_groups *groups, void *patterns, int width, size_t count,
                           uint32_t limit) {
    uint32_t clashes = 0, *seen = groups->sizes;
    size_t marked = 0;
    for (; marked < count && clashes < limit; marked++) {
        uint32_t slot = wq_slot(groups, width, wq_pattern_at(patterns, width, marked));
        if (width == 4) ((uint32_t *)patterns)[marked] = slot;
        clashes += seen[slot];
        seen[slot] = 1;
    }
    while (marked--) seen[wq_pattern_at(patterns, width, marked)] = 0;
    return clashes;
}

size_t wq_scan_words(wq_worker *worker, const uint32_t *guesses, size_t count,
                     const wq_columns *secrets, uint32_t limit, bool only_improvements,
                     wq_option *out) {
    int width = wq_pattern_width(secrets->length);
    void *patterns = wq_take(&worker->arena, secrets->stride * width);
    size_t found = 0;
    for (size_t g = 0; g < count && limit && !wq_must_stop(&worker->watch, secrets->count); g++) {
        wq_feedback_of_guess(wq_word(worker->search, guesses[g]), secrets, 0, secrets->count,
                             patterns);
        uint32_t clashes = clashes_of(&worker->groups, patterns, width, secrets->count, limit);
        if (clashes >= limit) continue;
        out[found++] = (wq_option){guesses[g], clashes};
        if (only_improvements) limit = clashes;
    }
    return found;
}

size_t wq_scan_pool(wq_worker *worker, const wq_pool *pool, const wq_set *set,
                    const wq_columns *secrets, uint32_t limit, bool only_improvements,
                    wq_option *out) {
    size_t count = pool->columns.count;
    if (!pool->rows || set->count > worker->search->most_rows)
        return wq_scan_words(worker, pool->guesses, count, secrets, limit, only_improvements, out);
    assert(set->count <= WQ_MOST_ROWS);
    const uint8_t *rows[WQ_MOST_ROWS];
    size_t found = 0;
    for (size_t first = 0; first < count; first += GUESSES_AT_ONCE) {
        size_t guesses = count - first < GUESSES_AT_ONCE ? count - first : GUESSES_AT_ONCE;
        if (wq_must_stop(&worker->watch, guesses * set->count / WQ_LANES)) break;
        for (size_t s = 0; s < set->count; s++)
            rows[s] = pool->rows + pool->row_of[set->words[s]] * pool->columns.stride + first;
        size_t end = found + wq_scan(rows, set->count, guesses, limit, only_improvements,
                                     worker->search->avx2, out + found);
        for (; found < end; found++) out[found].guess = pool->guesses[first + out[found].guess];
        if (only_improvements && found) limit = out[found - 1].clashes;
    }
    return found;
}
