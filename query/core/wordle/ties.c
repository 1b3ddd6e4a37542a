/* Estimates a guess's total, if each later guess is one of the two most informative candidates.
 * There are so few candidates that a set of them is a bit for each. */
#include "wordle/hints.h"
#include "wordle/rank.h"

#define REMEMBERED 1024 /* sets; a later one may take an earlier one's place */

typedef uint32_t subset;

typedef struct {
    size_t count;
    uint32_t patterns[WQ_FEW_CANDIDATES][WQ_FEW_CANDIDATES]; /* by guess, then by secret */
    uint32_t all_green;
    uint64_t spread[WQ_FEW_CANDIDATES + 1]; /* by a group's size */
    struct {
        subset set;
        uint32_t total;
    } known[REMEMBERED];
    wq_watch *watch;
} lookahead;

static int first_of(subset set) { return __builtin_ctz(set); }

/* Takes the group of its first word out of a set, and returns it. */
static subset take_group(subset *set, const uint32_t *patterns) {
    subset group = 0;
    uint32_t pattern = patterns[first_of(*set)];
    for (subset rest = *set; rest; rest &= rest - 1)
        group |= (subset)(patterns[first_of(rest)] == pattern) << first_of(rest);
    *set &= ~group;
    return group;
}

static uint32_t least_total(lookahead *ahead, subset set);

static uint32_t total_with(lookahead *ahead, subset set, const uint32_t *patterns) {
    uint32_t total = __builtin_popcount(set);
    for (subset rest = set; rest;) {
        subset group = take_group(&rest, patterns);
        uint32_t size = __builtin_popcount(group);
        if (patterns[first_of(group)] == ahead->all_green) continue;
        /* A guess that leaves the whole set is of no use. */
        total += size <= 2 ? 2 * size - 1 : group == set ? size * size : least_total(ahead, group);
    }
    return total;
}

/* Returns a number that is less for a better guess: by spread, by squares, and then by place. */
static uint64_t merit_of(const lookahead *ahead, subset set, int guess) {
    uint64_t spread = 0, squares = 0;
    while (set) {
        int size = __builtin_popcount(take_group(&set, ahead->patterns[guess]));
        spread += ahead->spread[size], squares += size * size;
    }
    return (spread * 1024 + squares) * 32 + guess;
}

static uint32_t least_total(lookahead *ahead, subset set) {
    size_t slot = (uint32_t)(set * 0x9E3779B9u) / (UINT32_MAX / REMEMBERED + 1);
    if (ahead->known[slot].set == set) return ahead->known[slot].total;
    if (wq_must_stop(ahead->watch, ahead->count * ahead->count)) return 0;
    uint64_t best = UINT64_MAX, second = UINT64_MAX;
    for (subset rest = set; rest; rest &= rest - 1) {
        uint64_t merit = merit_of(ahead, set, first_of(rest));
        if (merit < second) second = merit < best ? best : merit;
        if (merit < best) best = merit;
    }
    uint32_t one = total_with(ahead, set, ahead->patterns[best % 32]);
    uint32_t other = total_with(ahead, set, ahead->patterns[second % 32]);
    ahead->known[slot].set = set;
    return ahead->known[slot].total = one < other ? one : other;
}

static void score_guess(const wq_wordle *wordle, wq_numbers candidates, uint32_t guess,
                        uint32_t *patterns) {
    for (size_t s = 0; s < candidates.count; s++)
        patterns[s] = wq_feedback(wq_codes_of(wordle, guess), wq_codes_of(wordle, candidates.at[s]),
                                  wordle->length);
}

wq_status wq_break_ties(const wq_wordle *wordle, wq_numbers candidates, uint32_t *tied,
                        size_t count, wq_watch *watch) {
    if (count < 2) return WQ_OK;
    lookahead ahead = {.count = candidates.count,
                       .all_green = wq_pattern_count(wordle->length) - 1,
                       .watch = watch};
    for (size_t s = 0; s < candidates.count; s++) {
        score_guess(wordle, candidates, candidates.at[s], ahead.patterns[s]);
        ahead.spread[s + 1] = wq_spread_of(s + 1);
    }
    uint32_t totals[WQ_TIES_SEARCHED], patterns[WQ_FEW_CANDIDATES];
    for (size_t i = 0; i < count; i++) {
        uint32_t guess = tied[i];
        score_guess(wordle, candidates, guess, patterns);
        uint32_t total = total_with(&ahead, ((subset)1 << candidates.count) - 1, patterns);
        if (watch->stopped) return WQ_STOPPED;
        size_t place = i;
        for (; place && totals[place - 1] > total; place--)
            totals[place] = totals[place - 1], tied[place] = tied[place - 1];
        totals[place] = total, tied[place] = guess;
    }
    return WQ_OK;
}
