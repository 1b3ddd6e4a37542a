/* Lower bounds on a set's total that take no search.
 *
 * Of n candidates, at most one is found by the next guess and the rest need two or more: 2n - 1,
 * the ideal total. So a guess that makes k groups needs at least n + 2n - k, or one less if it is a
 * candidate. With c = n - k clashes, that is the ideal total plus c, plus a handicap of 1 if it is
 * no candidate. For example, take BAT, CAT, HAT and MAT, whose ideal total is 7.
 *
 *     guess    groups                     clashes    handicap    bound
 *     BCH      BAT | CAT | HAT | MAT      0          1           8
 *     BAT      BAT | CAT HAT MAT          2          0           9
 *
 * With weights, the word that a group finds first is at best its heaviest. The others clash with
 * it, and each clash counts for its weight. A guess's handicap is the weight of the heaviest
 * candidate, less its own if it is one. */
#include "parts.h"

#define SAMPLE 64

static wq_bound exactly(wq_total total, uint32_t guess) {
    return (wq_bound){total, WQ_EXACT, guess};
}

wq_bound wq_bound_by_size(const wq_search *search, const wq_set *set) {
    if (set->left < (set->count == 1 ? 1 : 2)) return exactly(WQ_IMPOSSIBLE, 0);
    if (set->count <= 2) return exactly(wq_ideal(search, set), set->words[0]);
    return (wq_bound){wq_ideal(search, set), WQ_BY_SIZE};
}

/* In a family such as ?IGHT, a guess singles out the words whose odd letter it tests, and leaves
 * the rest together. None tests more than `reach` of them, here or on any part of the family, and a
 * candidate tests only itself. So the game is at best a chain: each guess either finds one word, or
 * sets aside `reach` words for the next turn. */
static wq_total chain_total(wq_worker *worker, const wq_pool *pool, wq_secrets secrets) {
    const wq_set *set = secrets.set;
    size_t count = set->count, reach = 1;
    wq_option best;
    secrets.weights = NULL;
    if (wq_scan_pool(worker, pool, &secrets, count - 2, true, &best))
        reach = count - 1 - best.clashes;
    if (count > 1 + reach * (set->left - 1)) return WQ_IMPOSSIBLE;
    /* Of the words from each one on: their weight, and their least total. */
    wq_total *weight = wq_take(worker, (count + 1) * sizeof *weight);
    wq_total *total = wq_take(worker, (count + 1) * sizeof *total);
    if (!total) return 0;
    weight[count] = total[count] = 0;
    for (size_t s = count; s--;) {
        size_t rest = wq_least(s + reach, count);
        weight[s] = weight[s + 1] + wq_weight(worker->search, set->words[s]);
        total[s] = weight[s] + wq_least(total[s + 1], weight[s] - weight[rest] + total[rest]);
    }
    return total[0];
}

/* A guess that leaves only singles and pairs meets its bound. */
static bool meets_bound(wq_worker *worker, const wq_secrets *secrets, wq_option option) {
    size_t count = secrets->set->count, marked = 0;
    if (!secrets->weights && (option.clashes <= 1 || 2 * option.clashes > (wq_total)count))
        return option.clashes <= 1;
    int width = wq_pattern_size(secrets->columns.length);
    uint32_t *slots = wq_take(worker, count * sizeof *slots), largest = 0;
    if (!slots) return false;
    wq_feedback_of_guess(wq_word(worker->search, option.guess), &secrets->columns, 0, count,
                         secrets->patterns);
    for (; marked < count && largest <= 2; marked++) {
        slots[marked] =
            wq_slot(&worker->groups, width, wq_pattern_at(secrets->patterns, width, marked));
        largest = wq_most(largest, ++worker->groups.sizes[slots[marked]]);
    }
    while (marked--) worker->groups.sizes[slots[marked]] = 0;
    return largest <= 2;
}

/* The best guess so far. `excess` is its clashes and handicap, or at first the sum to beat. */
typedef struct {
    wq_option option;
    wq_total excess;
} leader;

static void try_candidates(wq_worker *worker, const wq_secrets *secrets, leader *best) {
    const wq_search *search = worker->search;
    const wq_set *set = secrets->set;
    for (size_t s = 0; s < set->count && !wq_must_stop(&worker->watch, set->count); s++) {
        wq_total handicap = wq_heaviest(search, set) - wq_weight(search, set->words[s]);
        wq_total limit = wq_least(best->excess - handicap, wq_too_many_clashes(search, set));
        if (limit <= 0) return;
        wq_total clashes = wq_clashes(worker, secrets, set->words[s], limit);
        if (clashes < limit) *best = (leader){{set->words[s], clashes}, handicap + clashes};
    }
}

uint32_t wq_best_candidate(wq_worker *worker, const wq_set *set) {
    wq_secrets secrets = wq_secrets_of(worker, set);
    wq_option best = {set->words[0], WQ_IMPOSSIBLE};
    if (!secrets.patterns) return best.guess;
    for (size_t s = 0; s < set->count && best.clashes; s += set->count / SAMPLE + 1) {
        wq_total clashes = wq_clashes(worker, &secrets, set->words[s], best.clashes);
        if (clashes < best.clashes) best = (wq_option){set->words[s], clashes};
        if (wq_must_stop(&worker->watch, set->count)) break;
    }
    return best.guess;
}

static wq_bound bound_of(wq_worker *worker, const wq_secrets *secrets, leader best) {
    wq_total total = wq_ideal(worker->search, secrets->set) + best.excess;
    if (meets_bound(worker, secrets, best.option)) return exactly(total, best.option.guess);
    return (wq_bound){total, WQ_BY_ALL_GUESSES};
}

wq_bound wq_bound_by_candidates(wq_worker *worker, const wq_set *set) {
    wq_secrets secrets = wq_secrets_of(worker, set);
    wq_total handicap = wq_heaviest(worker->search, set); /* of every other guess */
    leader best = {.excess = handicap + 1};
    try_candidates(worker, &secrets, &best);
    if (best.excess <= handicap) return bound_of(worker, &secrets, best);
    return (wq_bound){wq_ideal(worker->search, set) + handicap, WQ_BY_CANDIDATES};
}

/* The work grows with the square of the clashes that are counted, so this counts only as many as
 * the ceiling asks for. */
wq_bound wq_bound_by_guesses(wq_worker *worker, const wq_set *set, wq_total ceiling) {
    const wq_search *search = worker->search;
    wq_secrets secrets = wq_secrets_of(worker, set);
    wq_total ideal = wq_ideal(search, set), handicap = wq_heaviest(search, set);
    wq_total too_many = wq_too_many_clashes(search, set), enough = ceiling - ideal;
    if (enough >= too_many) enough = WQ_IMPOSSIBLE;
    wq_set finest = *set;
    if (set->pool->finest) finest.pool = set->pool->finest;
    wq_pool pool = wq_allowed(worker, &finest);
    leader best = {.excess = enough};
    /* If the pool holds every candidate and none of its guesses is under the limit, the candidates
     * need not be tried. */
    wq_option option;
    bool is_near = wq_scan_pool(worker, &pool, &secrets, wq_least(enough, too_many), true, &option);
    if (is_near && handicap + option.clashes < enough)
        best = (leader){option, handicap + option.clashes};
    if (is_near || !search->pool_has_candidates) try_candidates(worker, &secrets, &best);
    if (best.excess == WQ_IMPOSSIBLE) return exactly(WQ_IMPOSSIBLE, 0);
    if (best.excess == enough) return (wq_bound){ceiling, WQ_BY_CANDIDATES};
    wq_bound bound = bound_of(worker, &secrets, best);
    if (bound.effort == WQ_EXACT || !wq_is_family(search, set)) return bound;
    bound.total = wq_most(bound.total, chain_total(worker, &pool, secrets));
    return bound.total == WQ_IMPOSSIBLE ? exactly(WQ_IMPOSSIBLE, 0) : bound;
}
