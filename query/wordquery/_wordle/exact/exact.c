/* Every bound here comes from one fact. Of n candidates, at most one is found by the next guess and
 * the rest need two or more: 2n - 1. So a guess that makes k groups needs at least n + 2n - k, or
 * one less if it is a candidate. With c = n - k clashes, that is 2n + c, or 2n + c - 1.
 *
 * For example, take the candidates BAT, CAT, HAT and MAT, so that n is 4.
 *
 *     guess    groups                     clashes    bound
 *     BCH      BAT | CAT | HAT | MAT      0          8 + 0     = 8
 *     BAT      BAT | CAT HAT MAT          2          8 + 2 - 1 = 9
 *
 * Guesses are tried in order of their bounds. BCH leaves only single words, so its total is 8. That
 * becomes the ceiling, and BAT, whose bound is not below it, is never tried. Where a guess leaves
 * larger groups, try_guess raises each one's bound in stages, and gives up as soon as their sum
 * reaches the ceiling. */
#include "pool.h"

enum { WORD_FACT, LEFT_FACT };

typedef struct {
    wq_set set;
    wq_bound bound;
} group;

static int32_t solve(wq_worker *worker, const wq_set *set, int32_t ceiling);

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

static wq_bound exactly(int32_t total) { return (wq_bound){total, WQ_EXACT}; }

static wq_bound bound_by_size(size_t count, int left) {
    if (left < (count == 1 ? 1 : 2)) return exactly(WQ_IMPOSSIBLE);
    return (wq_bound){2 * count - 1, count <= 2 ? WQ_EXACT : WQ_BY_SIZE};
}

/* With two guesses left the first must tell all the candidates apart. Otherwise it must only tell
 * some apart. Returns the clashes that rule a guess out. */
static uint32_t too_many_clashes(const wq_set *set) { return set->left == 2 ? 1 : set->count - 1; }

static uint32_t fewest_clashes(const wq_option *improvements, size_t count, uint32_t limit) {
    return count ? improvements[count - 1].clashes : limit;
}

/* A guess with no clash, or with one, leaves only singles and a pair, so it meets its bound. */
static wq_bound bound_by_guesses(wq_worker *worker, const wq_set *set, wq_effort effort) {
    int32_t twice = 2 * set->count;
    uint32_t limit = too_many_clashes(set);
    wq_columns secrets = wq_columns_of(worker, set->words, set->count);
    wq_option *found = wq_take(&worker->arena, set->count * sizeof *found);
    size_t count = wq_scan_words(worker, set->words, set->count, &secrets, limit, true, found);
    uint32_t inside = fewest_clashes(found, count, limit);
    if (inside < limit && inside <= 1) return exactly(twice + inside - 1);
    if (effort == WQ_BY_CANDIDATES) return (wq_bound){twice, effort};

    wq_pool pool = wq_allowed(worker, set);
    if (set->count <= worker->search->most_rows) pool = wq_with_rows(worker, set, pool);
    limit = set->left == 2 ? 1 : inside; /* any more, and a candidate does better */
    count = wq_scan_pool(worker, &pool, set, &secrets, limit, true, found);
    uint32_t outside = fewest_clashes(found, count, limit);
    if (outside < limit && outside <= 1) return exactly(twice + outside);
    if (set->left == 2) return exactly(WQ_IMPOSSIBLE);
    return (wq_bound){twice + least(inside - 1, outside), effort};
}

/* Spends one more level of effort on a group. Only totals below `ceiling` matter. */
static wq_bound tighten(wq_worker *worker, const wq_set *set, wq_effort effort, int32_t ceiling) {
    uint8_t *mark = worker->arena.free;
    wq_bound bound;
    if (effort == WQ_EXACT) {
        bound = exactly(solve(worker, set, ceiling));
    } else {
        bound = bound_by_guesses(worker, set, effort);
        if (!worker->watch.stopped)
            wq_remember(worker->search->bounds, set->key, set->count, bound);
    }
    wq_give_back(&worker->arena, mark);
    return bound;
}

static wq_set keyed(const wq_search *search, wq_set set) {
    /* More guesses than candidates are no help, so they share a key. */
    set.key = wq_key_sum(set.rule, wq_key_of(LEFT_FACT, least(set.left, set.count)));
    for (size_t i = 0; i < set.count; i++)
        set.key = wq_key_sum(set.key, search->word_keys[set.words[i]]);
    return set;
}

static wq_set subset(const wq_search *search, const wq_pool *pool, wq_clue clue,
                     const uint32_t *words, size_t count, int left) {
    return keyed(search,
                 (wq_set){words, count, left, pool, clue, wq_rule_after(search, pool->rule, clue)});
}

static int larger_first(const void *a, const void *b) {
    const group *x = a, *y = b;
    return (y->set.count > x->set.count) - (y->set.count < x->set.count);
}

/* Candidates in order of the group that a guess puts them in. */
typedef struct {
    uint32_t *words;
    uint32_t *patterns, *ends; /* by group */
    size_t count;              /* of groups */
} partition;

/* A counting sort: a slot holds its group's size, and then where its next word goes. */
static partition partition_by(wq_worker *worker, const wq_choice *choice, uint32_t guess) {
    const wq_set *set = &choice->set;
    int width = wq_pattern_width(worker->search->length);
    size_t room = (set->count + 1) * sizeof(uint32_t);
    wq_arena *arena = &worker->arena;
    partition parts = {wq_take(arena, room), wq_take(arena, room), wq_take(arena, room), 0};
    uint32_t *slot_of_word = wq_take(arena, room), *slot_of_group = wq_take(arena, room);
    uint32_t *slots = worker->groups.sizes;
    void *patterns = wq_take(arena, choice->secrets.stride * width);
    wq_feedback_of_guess(wq_word(worker->search, guess), &choice->secrets, 0, set->count, patterns);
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
static int64_t split(wq_worker *worker, const wq_choice *choice, uint32_t guess, group *groups,
                     size_t *listed) {
    const wq_search *search = worker->search;
    uint32_t all_green = wq_pattern_count(search->length) - 1;
    partition parts = partition_by(worker, choice, guess);
    int64_t total = choice->set.count;
    int left = choice->set.left - 1;
    for (size_t g = 0, start = 0; g < parts.count; start = parts.ends[g++]) {
        size_t size = parts.ends[g] - start;
        wq_bound bound = bound_by_size(size, left);
        if (parts.patterns[g] != all_green) total += bound.total;
        if (bound.effort == WQ_EXACT) continue;
        wq_clue clue = {guess, parts.patterns[g]};
        groups[(*listed)++] =
            (group){subset(search, &choice->pool, clue, parts.words + start, size, left), bound};
    }
    assert(*listed <= choice->set.count / 3);
    qsort(groups, *listed, sizeof *groups, larger_first);
    return total;
}

/* Tries the cheap bounds of every group first, since those rule out most guesses. */
static int32_t try_guess(wq_worker *worker, const wq_choice *choice, uint32_t guess,
                         int32_t ceiling) {
    uint8_t *mark = worker->arena.free;
    group *groups = wq_take(&worker->arena, choice->set.count / 3 * sizeof *groups);
    size_t count = 0;
    int64_t total = split(worker, choice, guess, groups, &count);
    for (group *g = groups; g < groups + count && total < ceiling; g++) {
        total -= g->bound.total;
        wq_recall(worker->search->bounds, g->set.key, &g->bound);
        total += g->bound.total;
    }
    for (wq_effort effort = WQ_BY_CANDIDATES; effort <= WQ_EXACT; effort++) {
        for (group *g = groups; g < groups + count && total < ceiling; g++) {
            if (g->bound.effort >= effort || worker->watch.stopped) continue;
            total -= g->bound.total;
            g->bound = tighten(worker, &g->set, effort, ceiling - total);
            total += g->bound.total;
        }
    }
    wq_give_back(&worker->arena, mark);
    return least(total, WQ_IMPOSSIBLE);
}

/* A counting sort, which keeps the order of equals. */
static const wq_option *by_clashes(wq_worker *worker, const wq_option *options, size_t count,
                                   size_t limit) {
    wq_option *sorted = wq_take(&worker->arena, count * sizeof *sorted);
    uint32_t *starts = memset(wq_take(&worker->arena, (limit + 2) * sizeof *starts), 0,
                              (limit + 2) * sizeof *starts);
    for (size_t i = 0; i < count; i++) starts[options[i].clashes + 1]++;
    for (size_t clashes = 1; clashes <= limit; clashes++) starts[clashes] += starts[clashes - 1];
    for (size_t i = 0; i < count; i++) sorted[starts[options[i].clashes]++] = options[i];
    return sorted;
}

/* Lists the guesses whose bound is below the ceiling. Being no candidate counts as one more clash,
 * so that each option's bound is 2n - 1 + clashes. */
static void list_options(wq_worker *worker, wq_choice *choice) {
    const wq_set *set = &choice->set;
    int64_t room = choice->ceiling - (2 * (int64_t)set->count - 1);
    uint32_t limit = least(room, too_many_clashes(set));
    wq_option *options =
        wq_take(&worker->arena, (set->count + set->pool->columns.count) * sizeof *options);
    size_t count =
        wq_scan_words(worker, set->words, set->count, &choice->secrets, limit, false, options);
    bool settled = false; /* by a candidate that no other guess can beat */
    for (size_t i = 0; i < count; i++) settled |= options[i].clashes <= 1;
    choice->pool = *set->pool;
    if (!settled) {
        wq_pool pool = wq_allowed(worker, set);
        if (set->count >= worker->search->many) pool = wq_useful(worker, set, pool);
        choice->pool = wq_with_rows(worker, set, pool);
        limit = least(room - 1, too_many_clashes(set));
        size_t outside = wq_scan_pool(worker, &choice->pool, set, &choice->secrets, limit, false,
                                      options + count);
        while (outside--) options[count++].clashes++;
    }
    choice->options = by_clashes(worker, options, count, set->count);
    choice->option_count = count;
}

void wq_open(wq_worker *worker, wq_choice *choice, const wq_set *set, int32_t ceiling) {
    wq_bound known = bound_by_size(set->count, set->left);
    wq_recall(worker->search->bounds, set->key, &known);
    if (known.effort == WQ_EXACT) ceiling = least(ceiling, known.total + 1ll);
    ceiling = least(ceiling, set->count * (int64_t)set->left + 1);
    *choice = (wq_choice){*set, wq_columns_of(worker, set->words, set->count), .floor = known.total,
                          .ceiling = ceiling, .best = wq_best_of(ceiling, 0)};
    if (known.total < ceiling) list_options(worker, choice);
    choice->abandoned = worker->watch.stopped;
}

/* An option must beat the best total so far, or equal it if it comes before that one's option. */
static int32_t ceiling_for(size_t option, uint64_t best) {
    return wq_best_total(best) + (option < wq_best_option(best));
}

static int64_t bound_of(const wq_choice *choice, size_t option) {
    int64_t by_clashes = 2 * (int64_t)choice->set.count - 1 + choice->options[option].clashes;
    return by_clashes > choice->floor ? by_clashes : choice->floor;
}

static void offer(wq_choice *choice, uint64_t offered) {
    uint64_t best = wq_best_so_far(choice);
    while (offered < best && !__atomic_compare_exchange_n(&choice->best, &best, offered, true,
                                                          __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
    }
}

void wq_work(wq_worker *worker, wq_choice *choice) {
    while (!wq_must_stop(&worker->watch, choice->set.count)) {
        size_t option = __atomic_fetch_add(&choice->next, 1, __ATOMIC_RELAXED);
        int32_t ceiling = ceiling_for(option, wq_best_so_far(choice));
        if (option >= choice->option_count || bound_of(choice, option) >= ceiling) return;
        int32_t total = try_guess(worker, choice, choice->options[option].guess, ceiling);
        if (total < ceiling && !worker->watch.stopped) offer(choice, wq_best_of(total, option));
    }
    __atomic_store_n(&choice->abandoned, true, __ATOMIC_RELAXED);
}

int32_t wq_close(wq_search *search, const wq_choice *choice) {
    const wq_set *set = &choice->set;
    if (choice->floor >= choice->ceiling) return choice->floor;
    wq_bound bound = exactly(wq_best_total(choice->best));
    if (bound.total == choice->ceiling) {
        bool none_fits = choice->ceiling > (int64_t)set->count * set->left;
        bound = none_fits ? exactly(WQ_IMPOSSIBLE) : (wq_bound){choice->ceiling, WQ_BY_ALL_GUESSES};
    }
    assert(choice->abandoned || bound.total >= choice->floor);
    if (!choice->abandoned) wq_remember(search->bounds, set->key, set->count, bound);
    return bound.total;
}

static int32_t solve(wq_worker *worker, const wq_set *set, int32_t ceiling) {
    wq_choice choice;
    wq_open(worker, &choice, set, ceiling);
    wq_work(worker, &choice);
    return wq_close(worker->search, &choice);
}

int32_t wq_total_with(wq_worker *worker, const wq_set *set, uint32_t guess, int32_t ceiling) {
    if (set->left < 1) return WQ_IMPOSSIBLE;
    wq_choice choice = {*set, wq_columns_of(worker, set->words, set->count),
                        wq_allowed(worker, set)};
    return try_guess(worker, &choice, guess, ceiling);
}

wq_set wq_set_after(wq_worker *worker, const uint32_t *words, size_t count, const wq_clue *clues,
                    size_t clue_count) {
    const wq_search *search = worker->search;
    const wq_pool *pool = &search->pool;
    wq_set set =
        keyed(search, (wq_set){words, count, search->most_guesses, pool, .rule = pool->rule});
    for (size_t i = 0; i < clue_count; i++) {
        wq_pool *allowed = wq_take(&worker->arena, sizeof *allowed);
        *allowed = wq_allowed(worker, &set);
        set = subset(search, allowed, clues[i], words, count, set.left - 1);
    }
    return set;
}

bool wq_search_init(wq_search *search, const uint32_t *guesses, size_t count, size_t memory) {
    if (search->mode == WQ_ANSWERS_ONLY) count = 0; /* candidates are always tried */
    search->pool.guesses = guesses;
    search->bounds = wq_bounds_new(memory);
    search->word_keys = malloc(search->word_count * sizeof(wq_key));
    for (size_t w = 0; search->word_keys && w < search->word_count; w++)
        search->word_keys[w] = wq_key_of(WORD_FACT, w);
    return wq_columns_init(&search->pool.columns, search->words, search->length, guesses, count,
                           search->avx2) &&
           search->bounds && search->word_keys;
}

void wq_search_free(wq_search *search) {
    wq_columns_free(&search->pool.columns);
    wq_bounds_free(search->bounds);
    free(search->word_keys);
}

bool wq_worker_init(wq_worker *worker, wq_search *search) {
    /* Each guess of a game takes at most the rows, and under 320 other bytes a word. */
    size_t rows =
        wq_pattern_width(search->length) == 1 ? least(WQ_MOST_KEPT_ROWS, search->word_count) : 0;
    size_t level = (wq_padded(search->word_count) + 1024) * (rows + 320);
    *worker = (wq_worker){search};
    return wq_arena_init(&worker->arena, level * (search->most_guesses + 1)) &&
           wq_groups_init(&worker->groups, search->length, search->word_count);
}

void wq_worker_free(wq_worker *worker) {
    free(worker->arena.start);
    wq_groups_free(&worker->groups);
}
