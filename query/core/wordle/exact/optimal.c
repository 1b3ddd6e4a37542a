#include "optimal.h"

#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "base/cpu.h"

#define SMALL_MEMORY (24 << 20)

static bool are_words(const wq_optimal_options *options, const uint32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!numbers || numbers[i] >= options->word_count) return false;
    return true;
}

static wq_status check_options(const wq_optimal_options *o) {
    if (o->word_count > WQ_OPTIMAL_MOST_WORDS || o->left > WQ_OPTIMAL_MOST_GUESSES)
        return WQ_PAST_LIMIT;
    bool is_sound = o->codes && o->length >= 1 && o->length <= WQ_MAX_LENGTH &&
                    (unsigned)o->mode <= WQ_ANSWERS_ONLY && o->tuning.most_rows <= WQ_MOST_ROWS &&
                    o->candidate_count && o->guess_count <= o->word_count &&
                    are_words(o, o->candidates, o->candidate_count) &&
                    are_words(o, o->guesses, o->guess_count) &&
                    are_words(o, o->opening, o->opening_count);
    return is_sound ? WQ_OK : WQ_BAD_ARGUMENT;
}

/* Checks that the candidates differ, and notes whether all are among the guesses. */
static wq_status check_candidates(wq_optimal *optimal) {
    const wq_optimal_options *options = &optimal->options;
    bool *marks = optimal->setup.marks;
    for (size_t s = 0; s < options->candidate_count; s++) {
        if (marks[options->candidates[s]]) return WQ_BAD_ARGUMENT;
        marks[options->candidates[s]] = true;
    }
    for (size_t g = 0; g < options->guess_count; g++) marks[options->guesses[g]] = false;
    for (size_t s = 0; s < options->candidate_count; s++) {
        if (marks[options->candidates[s]]) optimal->search.pool_has_candidates = false;
        marks[options->candidates[s]] = false;
    }
    return WQ_OK;
}

/* Carries each rounding error along, since weights often add up to exactly a power of two. Returns
 * NaN if one is negative. */
static double sum_of_weights(const wq_optimal_options *options) {
    double sum = 0, lost = 0;
    for (size_t s = 0; s < options->candidate_count; s++) {
        double weight = options->weights[options->candidates[s]], next = sum + weight;
        if (weight < 0) return NAN;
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
static wq_status weigh(wq_optimal *optimal) {
    const wq_optimal_options *options = &optimal->options;
    size_t count = options->candidate_count;
    double sum = sum_of_weights(options);
    if (!(sum > 0 && isfinite(sum))) return WQ_BAD_ARGUMENT;
    wq_total *by_word = wq_take(&optimal->setup, options->word_count * sizeof *by_word);
    uint32_t *candidates = wq_take(&optimal->setup, count * sizeof *candidates);
    priced *order = wq_take(&optimal->setup, count * sizeof *order);
    if (!order) return WQ_NO_MEMORY;
    memset(by_word, 0, options->word_count * sizeof *by_word);
    wq_total turns = wq_most(options->left, 1), unit = INT64_C(1) << bit_length(count * turns);
    int exponent, bits = bit_length(WQ_IMPOSSIBLE / 4 / unit / turns) - 1;
    frexp(sum, &exponent);
    optimal->prices = (wq_prices){by_word, candidates, unit};
    for (size_t s = 0; s < count; s++) {
        uint32_t word = options->candidates[s];
        wq_total whole = llrint(ldexp(options->weights[word], bits - exponent));
        order[s] = (priced){by_word[word] = whole * unit + 1, s};
        optimal->prices.weight += whole;
    }
    qsort(order, count, sizeof *order, heavier_first);
    for (size_t s = 0; s < count; s++) candidates[s] = options->candidates[order[s].place];
    optimal->search.weights = by_word;
    return WQ_OK;
}

/* Plays the rest of the opening on a set, and lists the groups that it leaves. */
static wq_status play_opening(wq_optimal *optimal, const wq_set *set, wq_buffer *groups) {
    size_t turn = optimal->options.left - set->left;
    if (turn < optimal->options.opening_count && set->left) {
        wq_set *sets;
        size_t count = wq_sets_after(&optimal->setup, set, optimal->options.opening[turn], &sets);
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

static wq_status set_up(wq_optimal *optimal, const wq_caller *caller) {
    const wq_optimal_options *options = &optimal->options;
    wq_optimal_tuning tuning = options->tuning;
    if (!tuning.memory && sizeof(void *) < 8) tuning.memory = SMALL_MEMORY;
    optimal->search = (wq_search){.words = options->codes,
                                  .word_count = options->word_count,
                                  .length = options->length,
                                  .most_guesses = options->left,
                                  .mode = options->mode,
                                  .pool_has_candidates = true,
                                  .avx2 = wq_use_avx2(caller),
                                  .most_rows = tuning.most_rows,
                                  .many = tuning.many,
                                  .few = tuning.few};
    if (!wq_search_init(&optimal->search, options->guesses, options->guess_count, tuning.memory) ||
        !wq_worker_init(&optimal->setup, &optimal->search))
        return WQ_NO_MEMORY;
    optimal->setup.watch = wq_watch_for(caller);
    WQ_TRY(check_candidates(optimal));
    optimal->prices = (wq_prices){NULL, options->candidates, WQ_IMPOSSIBLE};
    if (options->weights) WQ_TRY(weigh(optimal));
    optimal->whole = wq_set_after(&optimal->setup, optimal->prices.candidates,
                                  options->candidate_count, NULL, 0);
    optimal->prices.ideal = wq_ideal(&optimal->search, &optimal->whole);
    WQ_TRY(find_groups(optimal));
    wq_begin_turns(optimal);
    return WQ_OK;
}

wq_status wq_optimal_new(const wq_optimal_options *options, wq_optimal **search,
                         const wq_caller *caller) {
    *search = NULL;
    WQ_TRY(check_options(options));
    wq_optimal *optimal = calloc(1, sizeof *optimal);
    if (!optimal) return WQ_NO_MEMORY;
    optimal->options = *options;
    wq_status status = set_up(optimal, caller);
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
        state.guess = optimal->options.opening_count ? optimal->options.opening[0]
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
    if (guess >= optimal->options.word_count) return WQ_BAD_ARGUMENT;
    wq_worker *worker = wq_borrow(optimal, caller);
    if (!worker) return WQ_NO_MEMORY;
    *cost = wq_total_with(worker, &optimal->whole, guess, wq_least(ceiling, WQ_IMPOSSIBLE));
    return wq_hand_back(optimal, worker);
}

wq_prices wq_optimal_prices(const wq_optimal *optimal) { return optimal->prices; }
