/* The guesses that the exact search may use on a set, and how evenly each splits it. */
#include "parts.h"

#include <string.h>

#define GUESSES_AT_ONCE 32768 /* between two checks of the deadline */
/* With fewer secrets, or fewer pairs of a secret and a guess, a scan is quicker than the sieve. */
#define FEWEST_TO_SIFT 7
#define FEWEST_PAIRS_TO_SIFT 16384

wq_columns wq_columns_of(wq_worker *worker, const uint32_t *words, size_t count) {
    const wq_search *search = worker->search;
    uint8_t *room = wq_take(worker, wq_padded(count) * search->length);
    return wq_columns_in(room, search->words, search->length, words, room ? count : 0,
                         search->avx2);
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
    int width = wq_pattern_size(words->length);
    void *patterns = wq_take(worker, words->stride * width);
    if (!patterns) return 0;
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
    uint32_t *guesses = wq_take(worker, (before->columns.count + 1) * sizeof *guesses);
    if (!guesses) return *before;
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
    uint64_t size = (uint64_t)set->count * pool.columns.stride;
    if (pool.rows || set->count > UINT16_MAX || wq_pattern_size(search->length) > 1 ||
        worker->arena.used + size > search->row_bytes)
        return pool;
    uint8_t *rows = wq_take(worker, size);
    uint16_t *row_of = wq_take(worker, search->word_count * sizeof *row_of);
    for (size_t s = 0; s < set->count; s++) {
        if (wq_must_stop(&worker->watch, pool.columns.count / 8)) return pool;
        row_of[set->words[s]] = s;
        wq_feedback_of_secret(wq_word(search, set->words[s]), &pool.columns, 0, pool.columns.count,
                              rows + s * pool.columns.stride);
    }
    pool.rows = rows, pool.row_of = row_of;
    return pool;
}

wq_secrets wq_secrets_of(wq_worker *worker, const wq_set *set) {
    const wq_search *search = worker->search;
    wq_columns columns = wq_columns_of(worker, set->words, set->count);
    wq_total *weights = NULL;
    if (search->weights) weights = wq_take(worker, set->count * sizeof *weights);
    for (size_t s = 0; weights && s < set->count; s++) weights[s] = search->weights[set->words[s]];
    void *patterns = wq_take(worker, columns.stride * wq_pattern_size(search->length));
    return (wq_secrets){set, columns, weights, patterns};
}

/* A table of one-byte patterns is small enough to be cleared whole. */
static wq_total clashes_of_bytes(const uint8_t *guess, const wq_secrets *secrets, wq_total limit) {
    uint8_t *patterns = secrets->patterns;
    int8_t seen[256] = {0};
    wq_total clashes = 0;
    for (size_t first = 0, count = secrets->set->count; first < count && clashes < limit;) {
        size_t batch = wq_least(count - first, WQ_LANES + first);
        wq_feedback_of_guess(guess, &secrets->columns, first, batch, patterns);
        for (size_t s = 0; s < batch && clashes < limit; s++) {
            clashes += (secrets->weights ? secrets->weights[first + s] : 1) & seen[patterns[s]];
            seen[patterns[s]] = -1;
        }
        first += batch;
    }
    return clashes;
}

wq_total wq_clashes(wq_worker *worker, const wq_secrets *secrets, uint32_t guess, wq_total limit) {
    size_t count = secrets->set->count, marked = 0;
    int width = wq_pattern_size(secrets->columns.length);
    void *patterns = secrets->patterns;
    if (width == 1) return clashes_of_bytes(wq_word(worker->search, guess), secrets, limit);
    wq_feedback_of_guess(wq_word(worker->search, guess), &secrets->columns, 0, count, patterns);
    uint32_t *seen = worker->groups.sizes;
    wq_total clashes = 0;
    for (; marked < count && clashes < limit; marked++) {
        uint32_t slot = wq_slot(&worker->groups, width, wq_pattern_at(patterns, width, marked));
        if (width == 4) ((uint32_t *)patterns)[marked] = slot; /* so that it can be cleared */
        clashes += seen[slot] * (secrets->weights ? secrets->weights[marked] : 1);
        seen[slot] = 1;
    }
    while (marked--) seen[wq_pattern_at(patterns, width, marked)] = 0;
    return clashes;
}

static size_t scan_each(wq_worker *worker, const uint32_t *guesses, size_t count,
                        const wq_secrets *secrets, wq_total limit, bool only_best, wq_option *out) {
    size_t found = 0;
    for (size_t g = 0; g < count && limit > 0; g++) {
        if (wq_must_stop(&worker->watch, secrets->set->count)) break;
        wq_total clashes = wq_clashes(worker, secrets, guesses[g], limit);
        if (clashes >= limit) continue;
        if (only_best) limit = clashes, found = 0;
        out[found++] = (wq_option){guesses[g], clashes};
    }
    return found;
}

static size_t scan_rows(wq_worker *worker, const wq_pool *pool, const wq_secrets *secrets,
                        wq_total limit, bool only_best, wq_option *out) {
    const uint32_t *words = secrets->set->words;
    size_t count = secrets->set->count;
    wq_rows rows;
    rows.secrets = count, rows.weighted = secrets->weights;
    rows.stride = pool->columns.stride, rows.length = pool->columns.length;
    if (rows.weighted) memcpy(rows.weights, secrets->weights, count * sizeof(wq_total));
    size_t found = 0;
    for (size_t first = 0; first < pool->columns.count; first += GUESSES_AT_ONCE) {
        rows.guesses = wq_least(pool->columns.count - first, GUESSES_AT_ONCE);
        rows.letters = pool->rows ? NULL : pool->columns.letters + first;
        if (wq_must_stop(&worker->watch, rows.guesses * count / 8)) break;
        for (size_t s = 0; s < count; s++)
            rows.of_secret[s] =
                pool->rows ? wq_row(pool, words[s]) + first : wq_word(worker->search, words[s]);
        wq_option *more = only_best ? out : out + found;
        size_t added = wq_scan(&rows, limit, only_best, worker->search->avx2, more);
        for (size_t i = 0; i < added; i++) more[i].guess = pool->guesses[first + more[i].guess];
        if (added) found = more + added - out;
        if (added && only_best) limit = out->clashes;
    }
    return found;
}

/* Returns the fewest groups of a guess with fewer clashes than `limit`. At best, the lightest
 * candidates are those that clash. */
static size_t fewest_groups(const wq_secrets *secrets, wq_total limit) {
    size_t groups = secrets->set->count;
    if (!secrets->weights) return wq_most((wq_total)groups - limit + 1, 0);
    while (groups && (limit -= secrets->weights[groups - 1]) > 0) groups--;
    return groups;
}

/* Scans only the guesses that pass the sieve, a vector of them at a time. */
static size_t scan_sifted(wq_worker *worker, wq_numbers rest, const wq_secrets *secrets,
                          wq_total limit, bool only_best, wq_option *out) {
    const wq_search *search = worker->search;
    const wq_classes *classes = wq_classes_of(worker, secrets->set);
    size_t found = 0, groups = fewest_groups(secrets, limit);
    while (rest.count && limit > 0 && !worker->watch.stopped) {
        uint32_t kept[WQ_LANES];
        uint8_t letters[WQ_LANES * WQ_MOST_SIFTED];
        size_t count = wq_sift(worker, classes, groups, &rest, kept);
        wq_pool part = {
            kept, wq_columns_in(letters, search->words, search->length, kept, count, search->avx2)};
        wq_option *more = only_best ? out : out + found;
        size_t added = secrets->set->count <= search->most_rows
                           ? scan_rows(worker, &part, secrets, limit, only_best, more)
                           : scan_each(worker, kept, count, secrets, limit, only_best, more);
        if (added) found = more + added - out;
        if (added && only_best) limit = out->clashes, groups = fewest_groups(secrets, limit);
    }
    return found;
}

size_t wq_scan_pool(wq_worker *worker, const wq_pool *pool, const wq_secrets *secrets,
                    wq_total limit, bool only_best, wq_option *out) {
    wq_numbers guesses = {pool->guesses, pool->columns.count};
    size_t size = secrets->set->count;
    if (worker->search->length > WQ_MOST_SIFTED)
        return scan_each(worker, guesses.at, guesses.count, secrets, limit, only_best, out);
    if (size <= worker->search->most_rows &&
        (pool->rows || size < FEWEST_TO_SIFT || size * guesses.count < FEWEST_PAIRS_TO_SIFT))
        return scan_rows(worker, pool, secrets, limit, only_best, out);
    return scan_sifted(worker, guesses, secrets, limit, only_best, out);
}
