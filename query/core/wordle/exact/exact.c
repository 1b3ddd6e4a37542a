/* Guesses are tried in order of their bounds. The best total so far becomes the ceiling, and a
 * guess whose bound is not below it is never tried. Trying one raises the bounds of its groups in
 * stages, and gives up as soon as their sum reaches the ceiling. */
#include "parts.h"

#define FEWEST_LEFT_WHEN_NARROW 4 /* with fewer, the bounds leave little to try */
#define MOST_FOR_CANDIDATES 15    /* in a larger set, a candidate seldom tells nearly all apart */
#define STEPS_FOR_A_TRIAL 100
#define STEPS_FOR_A_WORD 8
#define BOUNDS_BYTES (256 << 20)
#define MANY 100 /* from this many candidates, dropping useless guesses saves time */
#define FEW 24

typedef struct {
    wq_set set;
    wq_bound bound;
} group;

/* Whether the search may skip guesses on a set, so that its totals need a key of their own. */
static bool is_narrow(const wq_worker *worker, const wq_set *set) {
    if (worker->width == WQ_ANY_STRATEGY) return true;
    return worker->width && set->left >= FEWEST_LEFT_WHEN_NARROW &&
           set->count > worker->search->few;
}

/* Whether there is a total to beat, so that a strategy may fit and still be of no use. */
static bool has_rival(const wq_set *set, wq_total ceiling) {
    return ceiling <= set->weight * set->left;
}

static wq_key narrow_key(const wq_worker *worker, const wq_set *set) {
    return wq_key_sum(set->key, wq_key_of(WIDTH_FACT, worker->width));
}

static wq_total try_guess(wq_worker *worker, const wq_choice *choice, uint32_t guess,
                          wq_total ceiling);
static void open_choice(wq_worker *worker, wq_choice *choice, const wq_set *set, wq_total ceiling,
                        bool is_rough);

/* Returns a choice on which single guesses can be tried. */
static wq_choice without_trials(wq_worker *worker, const wq_set *set) {
    return (wq_choice){*set, wq_columns_of(worker, set->words, set->count),
                       wq_allowed(worker, set)};
}

/* Where any strategy will do, the candidate that splits the set best nearly always begins one, and
 * trying it takes far less time than listing every guess. In the other modes it often fails, and
 * there are few guesses to list. */
static bool tries_a_candidate(const wq_worker *worker, const wq_set *set) {
    return worker->width == WQ_ANY_STRATEGY && worker->search->mode == WQ_NORMAL && set->left > 2;
}

static wq_bound by_best_candidate(wq_worker *worker, const wq_set *set) {
    wq_choice choice = without_trials(worker, set);
    uint32_t guess = wq_best_candidate(worker, set);
    wq_bound bound = {try_guess(worker, &choice, guess, WQ_IMPOSSIBLE), WQ_EXACT, guess};
    if (bound.total < WQ_IMPOSSIBLE && !worker->watch.stopped)
        wq_remember(worker->search->bounds, narrow_key(worker, set), set->count, bound);
    return bound;
}

static wq_bound solve(wq_worker *worker, const wq_set *set, wq_total ceiling) {
    wq_bound known = wq_known(worker, set);
    if (known.effort == WQ_EXACT) return known;
    if (tries_a_candidate(worker, set)) {
        wq_bound found = by_best_candidate(worker, set);
        if (found.total < WQ_IMPOSSIBLE) return found;
    }
    wq_choice choice;
    open_choice(worker, &choice, set, ceiling, !worker->width && has_rival(set, ceiling));
    wq_work(worker, &choice);
    return wq_close(worker->search, &choice);
}

/* Spends one more level of effort on a group. Only totals below `ceiling` matter. */
static void tighten(wq_worker *worker, group *group, wq_effort effort, wq_total ceiling) {
    const wq_set *set = &group->set;
    size_t mark = worker->arena.used;
    wq_bound bound = effort == WQ_EXACT            ? solve(worker, set, ceiling)
                     : effort == WQ_BY_ALL_GUESSES ? wq_bound_by_guesses(worker, set, ceiling)
                                                   : wq_bound_by_candidates(worker, set);
    wq_give_back(&worker->arena, mark);
    if (worker->watch.stopped) return;
    if (effort != WQ_EXACT) wq_remember(worker->search->bounds, set->key, set->count, bound);
    bound.total = wq_most(bound.total, group->bound.total);
    group->bound = bound;
}

/* Takes a group through every stage that can settle it. */
static void settle(wq_worker *worker, group *group) {
    const wq_set *set = &group->set;
    /* So few candidates can be guessed one by one. */
    if (worker->width == WQ_ANY_STRATEGY && set->count <= (size_t)set->left)
        group->bound = (wq_bound){set->weight * set->count, WQ_EXACT, set->words[0]};
    wq_effort first = tries_a_candidate(worker, set)      ? WQ_EXACT
                      : set->count <= MOST_FOR_CANDIDATES ? WQ_BY_CANDIDATES
                      : set->left == 2                    ? WQ_BY_ALL_GUESSES
                                                          : WQ_EXACT;
    for (wq_effort effort = first; effort <= WQ_EXACT; effort++)
        if (group->bound.effort < effort && !worker->watch.stopped)
            tighten(worker, group, effort, WQ_IMPOSSIBLE);
}

wq_bound wq_any_strategy(wq_worker *worker, const wq_set *set) {
    size_t width = worker->width;
    worker->width = WQ_ANY_STRATEGY;
    group whole = {*set, wq_known(worker, set)};
    settle(worker, &whole);
    worker->width = width;
    return whole.bound;
}

wq_set wq_keyed(const wq_search *search, wq_set set) {
    /* More guesses than candidates are no help, so they share a key. */
    set.key = wq_key_sum(set.rule, wq_key_of(LEFT_FACT, wq_least(set.left, set.count)));
    set.weight = search->weights ? 0 : set.count;
    for (size_t i = 0; i < set.count; i++)
        set.key = wq_key_sum(set.key, search->word_keys[set.words[i]]);
    for (size_t i = 0; search->weights && i < set.count; i++)
        set.weight += search->weights[set.words[i]];
    return set;
}

wq_set wq_subset(const wq_search *search, const wq_pool *pool, wq_clue clue, const uint32_t *words,
                 size_t count, int left) {
    return wq_keyed(
        search, (wq_set){words, count, left, pool, clue, wq_rule_after(search, pool->rule, clue)});
}

static int by_size(const group *x, const group *y, int sign) {
    if (x->set.count == y->set.count) return wq_order(x->set.words - y->set.words, 0);
    return sign * wq_order(x->set.count, y->set.count);
}

static int larger_first(const void *a, const void *b) { return by_size(a, b, -1); }
static int smaller_first(const void *a, const void *b) { return by_size(a, b, 1); }

/* A counting sort: a slot holds its group's size, and then where its next word goes. */
wq_partition wq_partition_by(wq_worker *worker, const wq_set *set, const wq_columns *secrets,
                             uint32_t guess) {
    int width = wq_pattern_size(worker->search->length);
    size_t room = (set->count + 1) * sizeof(uint32_t);
    wq_partition parts = {wq_take(worker, room), wq_take(worker, room), wq_take(worker, room), 0};
    uint32_t *slot_of_word = wq_take(worker, room), *slot_of_group = wq_take(worker, room);
    uint32_t *slots = worker->groups.sizes;
    void *patterns = wq_take(worker, secrets->stride * width);
    if (!patterns) return parts;
    wq_feedback_of_guess(wq_word(worker->search, guess), secrets, 0, set->count, patterns);
    for (size_t i = 0; i < set->count; i++) {
        uint32_t pattern = parts.patterns[parts.count] = wq_pattern_at(patterns, width, i);
        uint32_t slot = wq_slot(&worker->groups, width, pattern);
        slot_of_word[i] = slot_of_group[parts.count] = slot;
        parts.count += slots[slot]++ == 0;
    }
    for (size_t g = 0, start = 0; g < parts.count; start = parts.ends[g++]) {
        parts.ends[g] = start + slots[slot_of_group[g]];
        slots[slot_of_group[g]] = start;
    }
    for (size_t i = 0; i < set->count; i++) parts.words[slots[slot_of_word[i]]++] = set->words[i];
    for (size_t g = 0; g < parts.count; g++) slots[slot_of_group[g]] = 0;
    return parts;
}

/* Splits a choice's candidates by a guess, and lists the groups of three or more, largest first.
 * Returns the bound that the groups' sizes give. */
static wq_total split(wq_worker *worker, const wq_choice *choice, uint32_t guess, group *groups,
                      size_t *listed) {
    const wq_search *search = worker->search;
    uint32_t all_green = wq_pattern_count(search->length) - 1;
    wq_partition parts = wq_partition_by(worker, &choice->set, &choice->secrets, guess);
    wq_total total = choice->set.weight;
    int left = choice->set.left - 1;
    for (size_t g = 0, start = 0; g < parts.count; start = parts.ends[g++]) {
        const uint32_t *words = parts.words + start;
        size_t size = parts.ends[g] - start;
        if (parts.patterns[g] == all_green) continue;
        if (left < (size == 1 ? 1 : 2)) return WQ_IMPOSSIBLE;
        if (size <= 2) { /* as wq_bound_by_size, but without the work of making a set and its key */
            total +=
                wq_weight(search, words[0]) + (size == 2 ? 2 * wq_weight(search, words[1]) : 0);
            continue;
        }
        group *added = &groups[(*listed)++];
        added->set = wq_subset(search, &choice->pool, (wq_clue){guess, parts.patterns[g]}, words,
                               size, left);
        added->bound = (wq_bound){wq_ideal(search, &added->set), WQ_BY_SIZE};
        total += added->bound.total;
    }
    qsort(groups, *listed, sizeof *groups, larger_first);
    return total;
}

/* Returns how far a group's bound rose. A rise past `wanted` is of no use, and WQ_IMPOSSIBLE asks
 * for the group to be settled. */
static wq_total raise_group(wq_worker *worker, group *g, wq_effort effort, wq_total wanted) {
    wq_total before = g->bound.total;
    if (wanted < WQ_IMPOSSIBLE)
        tighten(worker, g, effort, before + wanted);
    else
        settle(worker, g);
    if (g->bound.total == WQ_IMPOSSIBLE && !wq_has_core(worker, &g->set))
        wq_learn_core(worker, &g->set);
    return g->bound.total - before;
}

/* The last part of a group's total takes by far the most work to prove. So each group is asked for
 * only its share, by weight, of what the total lacks. Small groups go first, and the larger ones
 * make up for any that fall short. Returns the new total. */
static wq_total raise_by_shares(wq_worker *worker, group *groups, size_t count, wq_effort effort,
                                wq_total total, wq_total ceiling) {
    wq_total weight_left = 0;
    for (group *g = groups; g < groups + count; g++)
        if (g->bound.effort < effort) weight_left += g->set.weight;
    while (count && total < ceiling && !worker->watch.stopped) {
        group *g = &groups[--count];
        if (g->bound.effort >= effort) continue;
        wq_total share = 1 + (double)g->set.weight / weight_left * (ceiling - total);
        weight_left -= g->set.weight;
        total += raise_group(worker, g, effort, wq_least(share, ceiling - total));
    }
    return total;
}

/* Tries the cheap bounds of every group first, since those rule out most guesses. But while there
 * is no total to beat, a guess fails only if no strategy fits one of its groups, so each is solved
 * in turn. That group is most often the largest. In hard mode it is as often a small one whose clue
 * allows few guesses, and small ones take least time, so they go first.
 *
 * If the worker is stopped, this returns the bound that it had reached. */
static wq_total try_guess(wq_worker *worker, const wq_choice *choice, uint32_t guess,
                          wq_total ceiling) {
    size_t mark = worker->arena.used;
    group *groups = wq_take(worker, choice->set.count / 3 * sizeof *groups);
    if (!groups) return choice->set.weight;
    size_t count = 0;
    wq_must_stop(&worker->watch, STEPS_FOR_A_TRIAL + STEPS_FOR_A_WORD * choice->set.count);
    wq_total total = split(worker, choice, guess, groups, &count);
    for (group *g = groups; g < groups + count && total < ceiling; g++) {
        total -= g->bound.total;
        wq_recall(worker->search->bounds, g->set.key, &g->bound);
        total += g->bound.total;
    }
    bool must_beat = has_rival(&choice->set, ceiling);
    /* After the first guess a total lacks so little that the largest group soon supplies it. */
    bool shares = must_beat && choice->set.left == worker->search->most_guesses;
    if (!must_beat && worker->search->mode == WQ_HARD)
        qsort(groups, count, sizeof *groups, smaller_first);
    for (wq_effort effort = must_beat ? WQ_BY_CANDIDATES : WQ_EXACT; effort <= WQ_EXACT; effort++) {
        for (group *g = groups; g < groups + count && total < ceiling && effort == WQ_EXACT; g++)
            if (g->bound.effort < effort && wq_has_core(worker, &g->set)) total = WQ_IMPOSSIBLE;
        if (shares && effort >= WQ_BY_ALL_GUESSES)
            total = raise_by_shares(worker, groups, count, effort, total, ceiling);
        for (group *g = groups; g < groups + count && total < ceiling; g++) {
            if (g->bound.effort >= effort || worker->watch.stopped) continue;
            if (effort == WQ_BY_CANDIDATES && g->set.count > MOST_FOR_CANDIDATES) continue;
            total += raise_group(worker, g, effort, must_beat ? ceiling - total : WQ_IMPOSSIBLE);
        }
    }
    wq_give_back(&worker->arena, mark);
    return wq_least(total, WQ_IMPOSSIBLE);
}

wq_bound wq_known(const wq_worker *worker, const wq_set *set) {
    wq_bound known = wq_bound_by_size(worker->search, set), narrow = known;
    if (known.effort != WQ_EXACT) wq_recall(worker->search->bounds, set->key, &known);
    if (known.effort == WQ_EXACT || !is_narrow(worker, set)) return known;
    wq_recall(worker->search->bounds, narrow_key(worker, set), &narrow);
    return narrow.effort == WQ_EXACT || narrow.total > known.total ? narrow : known;
}

static void open_choice(wq_worker *worker, wq_choice *choice, const wq_set *set, wq_total ceiling,
                        bool is_rough) {
    group whole = {*set, wq_known(worker, set)};
    if (whole.bound.effort < WQ_BY_ALL_GUESSES && wq_is_family(worker->search, set))
        tighten(worker, &whole, WQ_BY_ALL_GUESSES, ceiling);
    if (whole.bound.effort == WQ_EXACT) ceiling = wq_least(ceiling, whole.bound.total + 1);
    ceiling = wq_least(ceiling, set->weight * set->left + 1);
    bool narrow = is_narrow(worker, set);
    *choice = (wq_choice){*set, .key = narrow ? narrow_key(worker, set) : set->key,
                          .floor = whole.bound.total, .ceiling = ceiling, .best = {ceiling}};
    choice->width_left = narrow && worker->width != WQ_ANY_STRATEGY ? worker->width : PTRDIFF_MAX;
    if (choice->floor < ceiling) wq_list_trials(worker, choice, is_rough);
    if (choice->trial_count > 1 && set->count > worker->search->few &&
        set->count <= WQ_MOST_FOR_FAMILIES && worker->search->pool_has_candidates)
        wq_find_families(worker, choice);
    choice->abandoned = worker->watch.stopped;
}

void wq_open(wq_worker *worker, wq_choice *choice, const wq_set *set, wq_total ceiling) {
    open_choice(worker, choice, set, ceiling, false);
}

static void lock(wq_choice *choice) {
    while (!wq_try_lock(&choice->locked)) continue;
}

wq_best wq_best_so_far(wq_choice *choice) {
    lock(choice);
    wq_best best = choice->best;
    wq_unlock(&choice->locked);
    return best;
}

static void offer(wq_choice *choice, wq_best offered) {
    lock(choice);
    if (offered.total < choice->best.total + (offered.trial < choice->best.trial))
        choice->best = offered;
    wq_unlock(&choice->locked);
}

wq_total wq_least_possible(const wq_choice *choice) {
    wq_total least = choice->ceiling;
    for (size_t t = 0; t < choice->trial_count; t++)
        least = wq_least(least, __atomic_load_n(&choice->trials[t].bound, __ATOMIC_RELAXED));
    return wq_most(least, choice->floor);
}

bool wq_try_next(wq_worker *worker, wq_choice *choice) {
    if (wq_must_stop(&worker->watch, choice->set.count)) {
        __atomic_store_n(&choice->abandoned, true, __ATOMIC_RELAXED);
        return false;
    }
    /* The best is read before the trial is claimed, so it is an earlier trial's. */
    wq_best best = wq_best_so_far(choice);
    size_t next = __atomic_load_n(&choice->next, __ATOMIC_RELAXED), at = next;
    while (at < choice->trial_count &&
           wq_most(__atomic_load_n(&choice->trials[at].bound, __ATOMIC_RELAXED), choice->floor) >=
               best.total)
        at++;
    if (at >= choice->trial_count) return false;
    if (worker->width == WQ_ANY_STRATEGY && best.total < choice->ceiling) return false;
    if (!__atomic_compare_exchange_n(&choice->next, &next, at + 1, false, __ATOMIC_RELAXED,
                                     __ATOMIC_RELAXED))
        return true;
    uint32_t guess = choice->trials[at].guess;
    wq_total total = WQ_IMPOSSIBLE;
    if (!wq_leaves_hard_family(worker, choice, guess)) {
        if (__atomic_fetch_sub(&choice->width_left, 1, __ATOMIC_RELAXED) <= 0) return false;
        total = try_guess(worker, choice, guess, best.total);
    }
    __atomic_store_n(&choice->trials[at].bound, total, __ATOMIC_RELAXED);
    if (total < best.total && !worker->watch.stopped) offer(choice, (wq_best){total, at});
    return true;
}

void wq_work(wq_worker *worker, wq_choice *choice) {
    while (wq_try_next(worker, choice)) continue;
}

wq_bound wq_close(wq_search *search, const wq_choice *choice) {
    const wq_set *set = &choice->set;
    wq_bound bound = {wq_most(choice->floor, choice->ceiling), WQ_BY_ALL_GUESSES};
    if (choice->best.total < choice->ceiling)
        bound = (wq_bound){choice->best.total, WQ_EXACT, choice->trials[choice->best.trial].guess};
    else if (bound.total > set->weight * set->left)
        bound = (wq_bound){WQ_IMPOSSIBLE, WQ_EXACT};
    if (!choice->abandoned && choice->floor < choice->ceiling)
        wq_remember(search->bounds, choice->key, set->count, bound);
    return bound;
}

wq_total wq_total_with(wq_worker *worker, const wq_set *set, uint32_t guess, wq_total ceiling) {
    if (set->left < 1) return WQ_IMPOSSIBLE;
    wq_choice choice = without_trials(worker, set);
    return try_guess(worker, &choice, guess, ceiling);
}

size_t wq_first_fitting(wq_worker *worker, const wq_set *set, const uint32_t *guesses,
                        size_t count) {
    wq_choice choice = without_trials(worker, set);
    size_t place = 0;
    while (place < count &&
           try_guess(worker, &choice, guesses[place], WQ_IMPOSSIBLE) == WQ_IMPOSSIBLE &&
           !worker->watch.stopped)
        place++;
    return place;
}

wq_set wq_set_after(wq_worker *worker, const uint32_t *words, size_t count, const wq_clue *clues,
                    size_t clue_count) {
    const wq_search *search = worker->search;
    const wq_pool *pool = &search->pool;
    wq_set set =
        wq_keyed(search, (wq_set){words, count, search->most_guesses, pool, .rule = pool->rule});
    for (size_t i = 0; i < clue_count; i++) {
        wq_pool *allowed = wq_take(worker, sizeof *allowed);
        if (!allowed) break;
        *allowed = wq_allowed(worker, &set);
        set = wq_subset(search, allowed, clues[i], words, count, set.left - 1);
    }
    return set;
}

bool wq_search_init(wq_search *search, const uint32_t *guesses, size_t count, size_t memory) {
    if (search->mode == WQ_ANSWERS_ONLY) count = 0, search->pool_has_candidates = false;
    if (!memory) memory = BOUNDS_BYTES;
    if (!search->most_rows) search->most_rows = WQ_MOST_ROWS;
    if (!search->many) search->many = MANY;
    if (!search->few) search->few = FEW;
    int64_t row = wq_padded(search->word_count) + 1024, levels = search->most_guesses + 2;
    search->row_bytes = wq_least(levels * row * search->word_count, memory / 8 * 3);
    search->pool.guesses = guesses;
    search->bounds = wq_bounds_new(memory);
    search->cores = wq_cores_new(search->word_count);
    search->word_keys = malloc(search->word_count * sizeof(wq_key));
    for (size_t w = 0; search->word_keys && w < search->word_count; w++)
        search->word_keys[w] = wq_key_of(WORD_FACT, w);
    return wq_columns_init(&search->pool.columns, search->words, search->length, guesses, count,
                           search->avx2) &&
           search->bounds && search->cores && search->word_keys && wq_list_tests(search);
}

void wq_search_free(wq_search *search) {
    wq_columns_free(&search->pool.columns);
    wq_bounds_free(search->bounds);
    wq_cores_free(search->cores, search->word_count);
    free(search->word_keys);
    free(search->tests);
}

bool wq_worker_init(wq_worker *worker, wq_search *search) {
    *worker = (wq_worker){search, .marks = calloc(search->word_count + 1, sizeof(bool))};
    return worker->marks && wq_arena_grow(&worker->arena, 0) &&
           wq_groups_init(&worker->groups, search->length, search->word_count);
}

void wq_worker_free(wq_worker *worker) {
    wq_arena_free(&worker->arena);
    free(worker->marks);
    wq_groups_free(&worker->groups);
}
