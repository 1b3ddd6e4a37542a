/* Reads strategies out of the search.
 *
 * Each group's best strategy is written down as soon as it is found, from the guesses that are
 * remembered, so that a search which is stopped has an answer at once. Which of two equal guesses
 * is remembered depends on how threads raced. So a proven strategy is read again, with a new search
 * of each set, which the remembered bounds make quick. */
#include "base/buffer.h"
#include "optimal.h"

#define STEPS_FOR_A_WORD 32

static int by_pattern(const void *a, const void *b) {
    return wq_order(((const wq_set *)a)->clue.pattern, ((const wq_set *)b)->clue.pattern);
}

size_t wq_sets_after(wq_worker *worker, const wq_set *set, uint32_t guess, wq_set **sets) {
    const wq_search *search = worker->search;
    wq_columns secrets = wq_columns_of(worker, set->words, set->count);
    wq_partition parts = wq_partition_by(worker, set, &secrets, guess);
    wq_pool *pool = wq_take(worker, sizeof *pool);
    *sets = wq_take(worker, parts.count * sizeof **sets);
    if (wq_must_stop(&worker->watch, STEPS_FOR_A_WORD * set->count)) return 0;
    /* Only a set that is searched needs guesses. */
    *pool = set->count > 2 ? wq_allowed(worker, set) : *set->pool;
    size_t count = 0;
    for (size_t g = 0, start = 0; g < parts.count; start = parts.ends[g++]) {
        if (parts.patterns[g] == wq_pattern_count(search->length) - 1) continue;
        (*sets)[count++] = wq_subset(search, pool, (wq_clue){guess, parts.patterns[g]},
                                     parts.words + start, parts.ends[g] - start, set->left - 1);
    }
    qsort(*sets, count, sizeof **sets, by_pattern);
    return count;
}

typedef struct {
    wq_optimal *optimal;
    wq_worker *worker;
    wq_buffer *moves;
    bool is_proven;
    wq_total cost;     /* of the moves so far */
    size_t next_group; /* of those that the opening leaves */
} reader;

/* Returns WQ_NONE if a narrow search forgot its guess, and cannot find one again. */
static uint32_t guess_for(reader *self, const wq_set *set) {
    wq_worker *worker = self->worker;
    wq_bound bound = wq_known(worker, set);
    if (set->count > 2 && (self->is_proven || bound.effort != WQ_EXACT)) {
        size_t mark = worker->arena.used;
        wq_choice choice;
        wq_open(worker, &choice, set, WQ_IMPOSSIBLE);
        wq_work(worker, &choice);
        bound = wq_close(worker->search, &choice);
        wq_give_back(&worker->arena, mark);
    }
    return bound.effort == WQ_EXACT && bound.total < WQ_IMPOSSIBLE ? bound.guess : WQ_NONE;
}

static void add(reader *self, const void *moves, size_t size) {
    if (wq_append(self->moves, moves, size)) wq_run_out(self->worker);
}

static void read_set(reader *self, const wq_set *set);

/* Writes a guess, and all that follows it. */
static void follow(reader *self, const wq_set *set, uint32_t guess) {
    wq_worker *worker = self->worker;
    wq_move move = {worker->search->most_guesses - set->left, set->clue.pattern, set->count, guess};
    add(self, &move, sizeof move);
    self->cost = wq_sum(self->cost, guess == WQ_NONE ? WQ_IMPOSSIBLE : set->weight);
    if (guess == WQ_NONE || (set->count == 1 && guess == set->words[0])) return;
    size_t mark = worker->arena.used;
    wq_set *sets;
    size_t count = wq_sets_after(worker, set, guess, &sets);
    for (size_t i = 0; i < count && !worker->watch.stopped; i++) read_set(self, &sets[i]);
    wq_give_back(&worker->arena, mark);
}

static void read_group(reader *self, wq_branch *group) {
    wq_lock(self->optimal);
    bool is_kept = !self->is_proven && group->plan.size;
    uint32_t guess = self->is_proven ? group->guess : WQ_NONE;
    if (is_kept) add(self, group->plan.bytes, group->plan.size);
    wq_unlock(&self->optimal->locked);
    if (!is_kept) follow(self, &group->set, guess);
}

static void read_set(reader *self, const wq_set *set) {
    wq_numbers opening = self->optimal->options.opening;
    size_t turn = self->worker->search->most_guesses - set->left;
    if (turn < opening.count)
        follow(self, set, set->left ? opening.at[turn] : WQ_NONE);
    else if (turn == opening.count && set->count > 2 && set->left >= 2)
        read_group(self, &self->optimal->groups[self->next_group++]);
    else
        follow(self, set, guess_for(self, set));
}

void wq_keep_plan(wq_optimal *optimal, wq_worker *worker, wq_branch *group) {
    wq_lock(optimal);
    wq_update_group(optimal, group);
    bool is_new = group->cost < group->cost_when_read;
    uint32_t guess = group->guess;
    size_t width = worker->width, found_by = group->found_by;
    group->cost_when_read = group->cost;
    wq_unlock(&optimal->locked);
    if (!is_new) return;

    wq_buffer moves = {0};
    reader self = {optimal, worker, &moves};
    worker->width = found_by;
    follow(&self, &group->set, guess);
    worker->width = width;

    wq_lock(optimal);
    if (worker->watch.stopped) {
        group->cost_when_read = WQ_IMPOSSIBLE;
    } else if (self.cost < group->plan_cost) {
        wq_buffer worse = group->plan;
        group->plan = moves, group->plan_cost = self.cost, moves = worse;
    }
    wq_unlock(&optimal->locked);
    wq_buffer_free(&moves);
}

wq_status wq_optimal_plan(wq_optimal *optimal, wq_buffer *moves, const wq_caller *caller) {
    wq_optimal_state state = wq_optimal_so_far(optimal);
    bool is_proven = state.is_proven && state.cost < WQ_IMPOSSIBLE;
    reader self = {optimal, wq_borrow(optimal, is_proven ? caller : NULL), moves, is_proven};
    if (!self.worker) return WQ_NO_MEMORY;
    read_set(&self, &optimal->whole);
    return wq_hand_back(optimal, self.worker);
}
