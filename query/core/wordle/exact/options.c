/* The guesses to try on a set, in order of the bounds that estimate.c explains. */
#include <string.h>

#include "parts.h"

#define MOST_STEPS 1024
#define THIN_RATIO 32 /* a pool is thinned if at least one guess in this many is left to try */
#define FEWEST_WHEN_ROUGH 128 /* guesses; a smaller pool is quick to thin */

/* A counting sort, which keeps the order of equals. Weights make too many different bounds for
 * that, so bounds within a step of each other count as equal. The step does not depend on the
 * ceiling, and so neither does the order. */
static void sort_into_trials(wq_worker *worker, wq_choice *choice, const wq_option *options) {
    const wq_set *set = &choice->set;
    wq_total ideal = wq_ideal(worker->search, set), most = 0;
    int shift = 0;
    while (worker->search->weights && set->weight >> shift >= MOST_STEPS) shift++;
    for (size_t i = 0; i < choice->trial_count; i++) most = wq_most(most, options[i].clashes);
    size_t steps = (most >> shift) + 1;
    uint32_t *starts = wq_take(worker, (steps + 1) * sizeof *starts);
    if (!starts) {
        choice->trial_count = 0;
        return;
    }
    memset(starts, 0, (steps + 1) * sizeof *starts);
    for (size_t i = 0; i < choice->trial_count; i++) starts[(options[i].clashes >> shift) + 1]++;
    for (size_t step = 1; step < steps; step++) starts[step] += starts[step - 1];
    for (size_t i = 0; i < choice->trial_count; i++)
        choice->trials[starts[options[i].clashes >> shift]++] =
            (wq_trial){options[i].guess, ideal + options[i].clashes};
}

/* Lists the candidates whose clashes and handicap come to less than `room`. Lowers `room` if one of
 * them is sure to need no more than that. */
static size_t list_candidates(wq_worker *worker, const wq_secrets *secrets, wq_total *room,
                              wq_option *options) {
    const wq_search *search = worker->search;
    const wq_set *set = secrets->set;
    wq_total lightest = wq_weight(search, set->words[set->count - 1]), asked = *room;
    size_t count = 0;
    for (size_t s = 0; s < set->count && !wq_must_stop(&worker->watch, set->count); s++) {
        wq_total handicap = wq_heaviest(search, set) - wq_weight(search, set->words[s]);
        wq_total limit = wq_least(asked - handicap, wq_too_many_clashes(search, set));
        if (limit <= 0) break;
        wq_total clashes = wq_clashes(worker, secrets, set->words[s], limit);
        if (clashes >= limit) continue;
        options[count++] = (wq_option){set->words[s], handicap + clashes};
        /* With at most one clash it leaves only singles and a pair, so it meets its bound. */
        if (clashes < 2 * lightest) *room = wq_least(*room, handicap + clashes);
    }
    return count;
}

static size_t list_others(wq_worker *worker, const wq_pool *pool, const wq_secrets *secrets,
                          wq_total room, wq_option *options) {
    const wq_set *set = secrets->set;
    wq_total handicap = wq_heaviest(worker->search, set);
    wq_total limit = wq_least(room - handicap, wq_too_many_clashes(worker->search, set));
    size_t found = wq_scan_pool(worker, pool, secrets, limit, false, options), count = 0;
    wq_mark(worker, set, true);
    for (size_t i = 0; i < found; i++) {
        options[count] = (wq_option){options[i].guess, handicap + options[i].clashes};
        count += !worker->marks[options[count].guess];
    }
    wq_mark(worker, set, false);
    return count;
}

/* Sets the pool that the choice's groups will use, and returns the part of it that is worth trying
 * on the set itself. Thinning a pool pays only if many guesses will be tried. */
static wq_pool worth_trying(wq_worker *worker, wq_choice *choice) {
    const wq_set *set = &choice->set;
    bool has_rows = choice->pool.rows, is_large = set->count >= worker->search->many;
    wq_pool tried = wq_splitting_cores(worker, set, choice->pool);
    if (has_rows && (!is_large || tried.columns.count < choice->pool.columns.count / THIN_RATIO))
        return tried;
    choice->pool = (is_large ? wq_useful : wq_with_rows)(worker, set, choice->pool);
    return wq_splitting_cores(worker, set, choice->pool);
}

void wq_list_trials(wq_worker *worker, wq_choice *choice, bool is_rough) {
    const wq_search *search = worker->search;
    const wq_set *set = &choice->set;
    wq_secrets secrets = wq_secrets_of(worker, set);
    wq_total room = choice->ceiling - wq_ideal(search, set);
    size_t most = set->count + set->pool->columns.count;
    wq_option *options = wq_take(worker, most * sizeof *options);
    choice->trials = wq_take(worker, most * sizeof *choice->trials);
    if (!choice->trials) return;
    choice->secrets = secrets.columns, choice->pool = wq_allowed(worker, set);
    is_rough &= !choice->pool.rows && choice->pool.columns.count >= FEWEST_WHEN_ROUGH;
    wq_pool tried = is_rough ? choice->pool : worth_trying(worker, choice);
    /* The pool had every candidate, so none of those is worth trying either. */
    if (search->pool_has_candidates && !tried.columns.count) return;
    choice->trial_count = list_candidates(worker, &secrets, &room, options);
    size_t mark = worker->arena.used;
    if (room > wq_heaviest(search, set)) {
        choice->trial_count +=
            list_others(worker, &tried, &secrets, room, options + choice->trial_count);
    }
    sort_into_trials(worker, choice, options);
    wq_give_back(&worker->arena, mark);
    /* With this many trials, thinning the pool and making rows will pay after all. */
    if (is_rough && choice->trial_count > tried.columns.count / THIN_RATIO) {
        choice->trial_count = 0;
        wq_list_trials(worker, choice, false);
    }
}
