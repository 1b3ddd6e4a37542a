/* Every bound here comes from one fact. Of n candidates, at most one is found by the next guess and
 * the rest need two or more: 2n - 1. So a guess that makes k groups needs at least n + 2n - k, or
 * one less if it is a candidate. With c = n - k clashes, that is 2n + c, or 2n + c - 1. */
#include <stdlib.h>
#include <string.h>

#include "pool.h"

enum { WORD_FACT, LEFT_FACT };

#define NO_OPTION UINT32_MAX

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
    wq_option *found = wq_take(worker, set->count * sizeof *found);
    size_t count = wq_scan_words(worker, set->words, set->count, &secrets, limit, true, found);
    uint32_t inside = fewest_clashes(found, count, limit);
    if (inside < limit && inside <= 1) return exactly(twice + inside - 1);
    if (effort == WQ_BY_CANDIDATES) return (wq_bound){twice, effort};

    wq_pool pool = wq_pool_for(worker, set);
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
        if (!wq_stopped(worker->game))
            wq_remember(worker->game->bounds, set->key, set->count, bound);
    }
    worker->arena.free = mark;
    return bound;
}

static wq_set keyed(const wq_game *game, wq_set set) {
    /* More guesses than candidates are no help, so they share a key. */
    set.key = wq_key_sum(set.rule, wq_key_of(LEFT_FACT, least(set.left, set.count)));
    for (size_t i = 0; i < set.count; i++)
        set.key = wq_key_sum(set.key, game->word_keys[set.words[i]]);
    return set;
}

static wq_set subset(const wq_game *game, const wq_pool *pool, wq_clue clue, const uint32_t *words,
                     size_t count, int left) {
    return keyed(game,
                 (wq_set){words, count, left, pool, clue, wq_rule_after(game, pool->rule, clue)});
}

static int larger_first(const void *a, const void *b) {
    const group *x = a, *y = b;
    return (y->set.count > x->set.count) - (y->set.count < x->set.count);
}

/* Splits a choice's candidates by a guess, and lists the groups of three or more, largest first.
 * Returns the bound that the groups' sizes give. */
static int64_t split(wq_worker *worker, const wq_choice *choice, uint32_t guess, group *groups,
                     size_t *listed) {
    const wq_game *game = worker->game;
    const wq_set *set = &choice->set;
    int width = wq_pattern_width(game->length);
    uint32_t all_green = wq_pattern_count(game->length) - 1, *sizes = worker->sizes;
    void *patterns = wq_take(worker, choice->secrets.stride * width);
    uint32_t *seen = wq_take(worker, (set->count + 1) * sizeof *seen);
    uint32_t *words = wq_take(worker, set->count * sizeof *words);
    wq_feedback_of_guess(wq_word(game, guess), &choice->secrets, 0, set->count, patterns);

    size_t count = 0;
    for (size_t i = 0; i < set->count; i++) {
        seen[count] = wq_pattern_at(patterns, width, i);
        count += sizes[seen[count]]++ == 0;
    }
    for (size_t g = 0, start = 0; g < count; g++) { /* sizes become where each group goes on */
        start += sizes[seen[g]];
        sizes[seen[g]] = start - sizes[seen[g]];
    }
    for (size_t i = 0; i < set->count; i++)
        words[sizes[wq_pattern_at(patterns, width, i)]++] = set->words[i];

    int64_t total = set->count;
    for (size_t g = 0, start = 0; g < count; g++) {
        size_t size = sizes[seen[g]] - start;
        sizes[seen[g]] = 0;
        wq_bound bound = bound_by_size(size, set->left - 1);
        if (seen[g] != all_green) total += bound.total;
        if (bound.effort != WQ_EXACT) {
            wq_clue clue = {guess, seen[g]};
            groups[(*listed)++] = (group){
                subset(game, &choice->pool, clue, words + start, size, set->left - 1), bound};
        }
        start += size;
    }
    qsort(groups, *listed, sizeof *groups, larger_first);
    return total;
}

/* Raises every group's bound by cheap means before any by dear ones, since most guesses fail. */
static int32_t try_guess(wq_worker *worker, const wq_choice *choice, uint32_t guess,
                         int32_t ceiling) {
    uint8_t *mark = worker->arena.free;
    group *groups = wq_take(worker, choice->set.count / 3 * sizeof *groups);
    size_t count = 0;
    int64_t total = split(worker, choice, guess, groups, &count);
    for (group *g = groups; g < groups + count && total < ceiling; g++) {
        total -= g->bound.total;
        wq_recall(worker->game->bounds, g->set.key, &g->bound);
        total += g->bound.total;
    }
    for (wq_effort effort = WQ_BY_CANDIDATES; effort <= WQ_EXACT; effort++) {
        for (group *g = groups; g < groups + count && total < ceiling; g++) {
            if (g->bound.effort >= effort) continue;
            total -= g->bound.total;
            g->bound = tighten(worker, &g->set, effort, ceiling - total);
            total += g->bound.total;
        }
    }
    worker->arena.free = mark;
    return least(total, WQ_IMPOSSIBLE);
}

/* A counting sort, which keeps the order of equals. */
static const wq_option *by_clashes(wq_worker *worker, const wq_option *options, size_t count,
                                   size_t limit) {
    wq_option *sorted = wq_take(worker, count * sizeof *sorted);
    uint32_t *starts =
        memset(wq_take(worker, (limit + 2) * sizeof *starts), 0, (limit + 2) * sizeof *starts);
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
    wq_option *options = wq_take(worker, (set->count + set->pool->columns.count) * sizeof *options);
    size_t count =
        wq_scan_words(worker, set->words, set->count, &choice->secrets, limit, false, options);
    bool settled = false; /* by a candidate that no other guess can beat */
    for (size_t i = 0; i < count; i++) settled |= options[i].clashes <= 1;
    choice->pool = *set->pool;
    if (!settled) {
        choice->pool = wq_pool_for(worker, set);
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
    wq_recall(worker->game->bounds, set->key, &known);
    if (known.effort == WQ_EXACT) ceiling = least(ceiling, known.total + 1ll);
    ceiling = least(ceiling, set->count * (int64_t)set->left + 1);
    *choice = (wq_choice){*set, wq_columns_of(worker, set->words, set->count), .floor = known.total,
                          .ceiling = ceiling, .best = (uint64_t)ceiling << 32};
    if (known.total < ceiling) list_options(worker, choice);
}

void wq_work(wq_worker *worker, wq_choice *choice) {
    while (!wq_stopped(worker->game)) {
        size_t at = __atomic_fetch_add(&choice->next, 1, __ATOMIC_RELAXED);
        uint64_t best = __atomic_load_n(&choice->best, __ATOMIC_RELAXED);
        int32_t ceiling = (best >> 32) + (at < (uint32_t)best);
        if (at >= choice->option_count || choice->floor >= ceiling) return;
        if (2 * (int64_t)choice->set.count - 1 + choice->options[at].clashes >= ceiling) return;
        int32_t total = try_guess(worker, choice, choice->options[at].guess, ceiling);
        uint64_t mine = (uint64_t)total << 32 | at;
        while (total < ceiling && mine < best && !wq_stopped(worker->game))
            __atomic_compare_exchange_n(&choice->best, &best, mine, true, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED);
    }
}

int32_t wq_close(wq_game *game, const wq_choice *choice) {
    const wq_set *set = &choice->set;
    if (choice->floor >= choice->ceiling) return choice->floor;
    wq_bound bound = exactly(choice->best >> 32);
    if (bound.total == choice->ceiling) {
        bool none_fits = choice->ceiling > (int64_t)set->count * set->left;
        bound = none_fits ? exactly(WQ_IMPOSSIBLE) : (wq_bound){choice->ceiling, WQ_BY_ALL_GUESSES};
    }
    if (!wq_stopped(game)) wq_remember(game->bounds, set->key, set->count, bound);
    return bound.total;
}

static int32_t solve(wq_worker *worker, const wq_set *set, int32_t ceiling) {
    wq_choice choice;
    wq_open(worker, &choice, set, ceiling);
    wq_work(worker, &choice);
    return wq_close(worker->game, &choice);
}

int32_t wq_total_with(wq_worker *worker, const wq_set *set, uint32_t guess, int32_t ceiling) {
    if (set->left < 1) return WQ_IMPOSSIBLE;
    wq_choice choice = {*set, wq_columns_of(worker, set->words, set->count),
                        wq_pool_for(worker, set)};
    return try_guess(worker, &choice, guess, ceiling);
}

wq_set wq_set_after(wq_worker *worker, const uint32_t *words, size_t count, const wq_clue *clues,
                    size_t clue_count) {
    const wq_game *game = worker->game;
    const wq_pool *pool = &game->pool;
    wq_set set = keyed(game, (wq_set){words, count, game->most_guesses, pool, .rule = pool->rule});
    for (size_t i = 0; i < clue_count; i++) {
        wq_pool *allowed = wq_take(worker, sizeof *allowed);
        *allowed = wq_allowed(worker, &set);
        set = subset(game, allowed, clues[i], words, count, set.left - 1);
    }
    return set;
}

bool wq_game_init(wq_game *game, const uint32_t *guesses, size_t count, size_t memory) {
    if (game->mode == WQ_ANSWERS_ONLY) count = 0; /* candidates are always tried */
    game->pool.guesses = guesses;
    game->bounds = wq_bounds_new(memory);
    game->word_keys = malloc(game->word_count * sizeof(wq_key));
    for (size_t w = 0; game->word_keys && w < game->word_count; w++)
        game->word_keys[w] = wq_key_of(WORD_FACT, w);
    return wq_columns_init(&game->pool.columns, game->words, game->length, guesses, count,
                           game->avx2) &&
           game->bounds && game->word_keys;
}

void wq_game_free(wq_game *game) {
    wq_columns_free(&game->pool.columns);
    wq_bounds_free(game->bounds);
    free(game->word_keys);
}

bool wq_worker_init(wq_worker *worker, wq_game *game) {
    /* Each guess of a game takes at most the rows, and under 160 other bytes a word. Only the pages
     * that are used become resident. */
    size_t level = (wq_padded(game->word_count) + 1024) * (WQ_MOST_ROWS + 160);
    uint8_t *arena = aligned_alloc(WQ_LANES, level * (game->most_guesses + 1));
    *worker =
        (wq_worker){game, {arena, arena}, calloc(wq_pattern_count(game->length), sizeof(uint32_t))};
    return arena && worker->sizes;
}

void wq_worker_free(wq_worker *worker) {
    free(worker->arena.start);
    free(worker->sizes);
}
