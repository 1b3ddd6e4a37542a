#include "optimal.h"

#include <math.h>
#include <string.h>

#include "base/cpu.h"
#include "wordle/sets.h"

#define SMALL_MEMORY (24 << 20)

/* Both ascend. */
static bool holds_all(wq_numbers words, wq_numbers wanted) {
    size_t found = 0;
    for (size_t i = 0; i < words.count && found < wanted.count; i++)
        found += words.at[i] == wanted.at[found];
    return found == wanted.count;
}

/* Carries each rounding error along, since weights often add up to exactly a power of two. */
static double sum_of_weights(const wq_secrets_left *board) {
    double sum = 0, lost = 0;
    for (size_t s = 0; s < board->candidates.count; s++) {
        double weight = board->weights[board->candidates.at[s]], next = sum + weight;
        lost += sum >= weight ? sum - next + weight : weight - next + sum;
        sum = next;
    }
    return sum + lost;
}

static int bit_length(uint64_t number) { return 64 - __builtin_clzll(number); }

typedef struct {
    wq_total price;
    uint32_t place;
} priced;

static int heavier_first(const void *a, const void *b) {
    const priced *x = a, *y = b;
    return x->price != y->price ? wq_order(y->price, x->price) : wq_order(x->place, y->place);
}

/* A guess costs its secret's weight, as a whole number of units, and 1 more. No plain total reaches
 * the unit, so a cost holds both. Scaling by a power of two leaves whole numbers in exact
 * proportion. Checkpoints hold a hash of the prices, so they must never change. */
static wq_status weigh(wq_optimal *optimal, const wq_secrets_left *board) {
    size_t count = board->candidates.count, words = optimal->search.word_count;
    double sum = sum_of_weights(board);
    if (!isfinite(sum)) return WQ_BAD_ARGUMENT;
    wq_total *by_word = wq_take(&optimal->setup, words * sizeof *by_word);
    uint32_t *candidates = wq_take(&optimal->setup, count * sizeof *candidates);
    priced *order = wq_take(&optimal->setup, count * sizeof *order);
    if (!order) return WQ_NO_MEMORY;
    memset(by_word, 0, words * sizeof *by_word);
    wq_total turns = wq_most(optimal->search.most_guesses, 1), unit = INT64_C(1)
                                                                      << bit_length(count * turns);
    int exponent, bits = bit_length(WQ_IMPOSSIBLE / 4 / unit / turns) - 1;
    frexp(sum, &exponent);
    optimal->prices = (wq_prices){by_word, candidates, unit};
    for (size_t s = 0; s < count; s++) {
        uint32_t word = board->candidates.at[s];
        wq_total whole = nearbyint(ldexp(board->weights[word], bits - exponent));
        order[s] = (priced){by_word[word] = whole * unit + 1, s};
        optimal->prices.weight += whole;
    }
    qsort(order, count, sizeof *order, heavier_first);
    for (size_t s = 0; s < count; s++) candidates[s] = board->candidates.at[order[s].place];
    optimal->search.weights = by_word;
    return WQ_OK;
}

/* Plays the rest of the opening on a set, and lists the groups that it leaves. */
static wq_status play_opening(wq_optimal *optimal, const wq_set *set, wq_buffer *groups) {
    size_t turn = optimal->search.most_guesses - set->left;
    if (turn < optimal->options.opening.count && set->left) {
        wq_set *sets;
        size_t count =
            wq_sets_after(&optimal->setup, set, optimal->options.opening.at[turn], &sets);
        optimal->fixed_cost = wq_sum(optimal->fixed_cost, set->weight);
        for (size_t i = 0; i < count; i++) WQ_TRY(play_opening(optimal, &sets[i], groups));
        return wq_status_of(&optimal->setup);
    }
    wq_bound bound = wq_bound_by_size(&optimal->search, set);
    if (bound.effort == WQ_EXACT) {
        optimal->fixed_cost = wq_sum(optimal->fixed_cost, bound.total);
        return WQ_OK;
    }
    wq_branch group = {*set,
                       bound.total,
                       WQ_IMPOSSIBLE,
                       WQ_NONE,
                       .plan_cost = WQ_IMPOSSIBLE,
                       .cost_when_read = WQ_IMPOSSIBLE};
    return wq_append(groups, &group, sizeof group);
}

static int smaller_first(const void *a, const void *b) {
    const wq_branch *x = *(wq_branch *const *)a, *y = *(wq_branch *const *)b;
    return x->set.count != y->set.count ? wq_order(x->set.count, y->set.count) : wq_order(x - y, 0);
}

static wq_status find_groups(wq_optimal *optimal) {
    wq_buffer groups = {0};
    wq_status status = play_opening(optimal, &optimal->whole, &groups);
    size_t count = optimal->group_count = groups.size / sizeof(wq_branch);
    optimal->groups = (wq_branch *)groups.bytes;
    WQ_TRY(status);
    wq_branch **order = optimal->smallest_first = wq_take(&optimal->setup, count * sizeof *order);
    if (!order) return WQ_NO_MEMORY;
    for (size_t g = 0; g < count; g++) order[g] = &optimal->groups[g];
    qsort(order, count, sizeof *order, smaller_first);
    return WQ_OK;
}

static wq_status set_up(wq_optimal *optimal, const wq_position *position, const wq_caller *caller) {
    const wq_secrets_left *board = position->boards;
    wq_optimal_tuning tuning = optimal->options.tuning;
    if (!tuning.memory && sizeof(void *) < 8) tuning.memory = SMALL_MEMORY;
    WQ_TRY(wq_wordle_preferred(position, &optimal->guesses));
    wq_numbers guesses = wq_numbers_in(&optimal->guesses);
    optimal->search = (wq_search){.words = position->wordle->codes,
                                  .word_count = position->wordle->count,
                                  .length = position->wordle->length,
                                  .most_guesses = position->guesses_left,
                                  .mode = position->mode,
                                  .pool_has_candidates = holds_all(guesses, board->candidates),
                                  .avx2 = wq_use_avx2(caller),
                                  .most_rows = tuning.most_rows,
                                  .many = tuning.many,
                                  .few = tuning.few};
    if (!wq_search_init(&optimal->search, guesses.at, guesses.count, tuning.memory) ||
        !wq_worker_init(&optimal->setup, &optimal->search))
        return WQ_NO_MEMORY;
    optimal->setup.watch = wq_watch_for(caller);
    optimal->prices = (wq_prices){NULL, board->candidates.at, WQ_IMPOSSIBLE};
    if (board->weights) WQ_TRY(weigh(optimal, board));
    optimal->whole =
        wq_set_after(&optimal->setup, optimal->prices.candidates, board->candidates.count, NULL, 0);
    optimal->prices.ideal = wq_ideal(&optimal->search, &optimal->whole);
    WQ_TRY(find_groups(optimal));
    wq_begin_turns(optimal);
    return WQ_OK;
}

wq_status wq_optimal_new(const wq_position *position, const wq_optimal_options *options,
                         wq_optimal **search, const wq_caller *caller) {
    *search = NULL;
    if (position->board_count != 1 || !wq_are_words(position->wordle, options->opening) ||
        options->tuning.most_rows > WQ_MOST_ROWS)
        return WQ_BAD_ARGUMENT;
    if (position->wordle->count > WQ_OPTIMAL_MOST_WORDS) return WQ_PAST_LIMIT;
    wq_optimal *optimal = calloc(1, sizeof *optimal);
    if (!optimal) return WQ_NO_MEMORY;
    optimal->options = *options;
    wq_status status = set_up(optimal, position, caller);
    if (status == WQ_OK)
        *search = optimal;
    else
        wq_optimal_free(optimal);
    return status;
}

static void free_pooled(wq_pooled *pooled) {
    wq_worker_free(&pooled->worker);
    free(pooled);
}

void wq_optimal_free(wq_optimal *optimal) {
    if (!optimal) return;
    for (wq_pooled *idle; (idle = optimal->idle); free_pooled(idle)) optimal->idle = idle->next;
    for (size_t g = 0; g < optimal->group_count; g++) wq_buffer_free(&optimal->groups[g].plan);
    free(optimal->groups);
    wq_worker_free(&optimal->setup);
    wq_search_free(&optimal->search);
    wq_buffer_free(&optimal->guesses);
    free(optimal);
}

wq_worker *wq_borrow(wq_optimal *optimal, const wq_caller *caller) {
    wq_lock(optimal);
    wq_pooled *pooled = optimal->idle;
    if (pooled) optimal->idle = pooled->next;
    wq_unlock(&optimal->locked);
    if (!pooled) {
        if (!(pooled = malloc(sizeof *pooled))) return NULL;
        if (!wq_worker_init(&pooled->worker, &optimal->search)) return free_pooled(pooled), NULL;
    }
    pooled->worker.watch = wq_watch_for(caller), pooled->worker.width = 0;
    return &pooled->worker;
}

wq_status wq_hand_back(wq_optimal *optimal, wq_worker *worker) {
    wq_pooled *pooled = (wq_pooled *)worker;
    wq_status status = wq_status_of(worker);
    if (status == WQ_NO_MEMORY) return free_pooled(pooled), status;
    wq_release(worker);
    wq_lock(optimal);
    pooled->next = optimal->idle, optimal->idle = pooled;
    wq_unlock(&optimal->locked);
    return status;
}

void wq_update_group(const wq_optimal *optimal, wq_branch *group) {
    wq_choice *choice = &group->choice;
    wq_best best = wq_best_so_far(choice);
    if (best.total < choice->ceiling) {
        group->cost = best.total, group->guess = choice->trials[best.trial].guess;
        group->found_by = optimal->turn.width;
    }
    if (!optimal->turn.width) group->at_least = wq_most(group->at_least, wq_least_possible(choice));
}

wq_optimal_state wq_state_of(const wq_optimal *optimal) {
    wq_optimal_state state = {optimal->fixed_cost, optimal->fixed_cost, WQ_NONE,
                              .groups = optimal->group_count};
    for (size_t g = 0; g < state.groups; g++) {
        wq_branch *group = &optimal->groups[g];
        if (group->home) wq_update_group(optimal, group);
        state.cost = wq_sum(state.cost, group->cost);
        state.at_least = wq_sum(state.at_least, group->at_least);
        state.groups_proven += group->is_proven;
        if (group->home && state.groups == 1) {
            state.trials = group->choice.trial_count;
            state.trials_begun = __atomic_load_n(&group->choice.next, __ATOMIC_RELAXED);
        }
    }
    state.is_proven = state.groups_proven == state.groups || state.at_least == WQ_IMPOSSIBLE;
    if (state.cost < WQ_IMPOSSIBLE)
        state.guess = optimal->options.opening.count ? optimal->options.opening.at[0]
                      : state.groups                 ? optimal->groups[0].guess
                                                     : optimal->whole.words[0];
    return state;
}

wq_optimal_state wq_optimal_so_far(wq_optimal *optimal) {
    wq_lock(optimal);
    wq_optimal_state state = wq_state_of(optimal);
    wq_unlock(&optimal->locked);
    return state;
}

wq_status wq_optimal_cost_with(wq_optimal *optimal, uint32_t guess, wq_cost ceiling, wq_cost *cost,
                               const wq_caller *caller) {
    if (guess >= optimal->search.word_count) return WQ_BAD_ARGUMENT;
    wq_worker *worker = wq_borrow(optimal, caller);
    if (!worker) return WQ_NO_MEMORY;
    *cost = wq_total_with(worker, &optimal->whole, guess, wq_least(ceiling, WQ_IMPOSSIBLE));
    return wq_hand_back(optimal, worker);
}

wq_prices wq_optimal_prices(const wq_optimal *optimal) { return optimal->prices; }
