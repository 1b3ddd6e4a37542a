/* The search for a whole strategy. Its opening splits the candidates into groups, which are solved
 * apart.
 *
 *     optimal.c    sets it up, and reports on it
 *     turns.c      shares the groups among threads, and alternates narrow searches with the full
 * one plan.c       reads strategies out */
#ifndef WQ_OPTIMAL_H
#define WQ_OPTIMAL_H

#include "parts.h"

typedef struct wq_pooled {
    wq_worker worker;
    struct wq_pooled *next;
} wq_pooled;

/* Three or more candidates. Their least cost is from `at_least` to `cost`. */
typedef struct {
    wq_set set;
    wq_total at_least, cost;
    uint32_t guess;  /* that reaches the cost */
    size_t found_by; /* the width of the search that found it; 0 for the full one */
    bool is_proven;

    wq_buffer plan; /* the wq_moves of the best strategy that has been written down */
    wq_total plan_cost, cost_when_read;

    wq_choice choice; /* this turn's; open while `home` holds its trials */
    wq_worker *home;
    size_t threads;
    bool is_opening;
} wq_branch;

typedef struct {
    size_t number;
    size_t width;                  /* 0 for the full search, and only that proves anything */
    int64_t allowance, most_steps; /* that each thread may take, and that one has taken */
    wq_total cost_before;
    size_t claimed, threads;
    bool is_cut_short; /* read without the lock */
} wq_turn;

struct wq_optimal {
    wq_optimal_options options;
    wq_buffer guesses;
    wq_search search;
    wq_prices prices;
    wq_worker setup; /* its arena holds the prices and the groups' sets */
    wq_set whole;
    wq_total fixed_cost; /* of the opening, and of the singles and pairs that it leaves */
    wq_branch *groups;   /* in the order of a plan */
    wq_branch **smallest_first;
    size_t group_count;

    bool locked; /* guards what follows, and all of a group but its set and its choice */
    wq_turn turn;
    size_t turns_ended;
    bool is_over;
    wq_pooled *idle;
};

static inline void wq_wait(const wq_optimal *optimal) {
    if (optimal->options.wait) optimal->options.wait();
}

static inline void wq_lock(wq_optimal *optimal) {
    while (!wq_try_lock(&optimal->locked)) wq_wait(optimal);
}

static inline wq_total wq_sum(wq_total a, wq_total b) { return wq_least(a + b, WQ_IMPOSSIBLE); }

/* optimal.c */

/* Returns a worker for the full search, or NULL if out of memory. */
wq_worker *wq_borrow(wq_optimal *optimal, const wq_caller *caller);

/* Takes it back, and returns its status. */
wq_status wq_hand_back(wq_optimal *optimal, wq_worker *worker);

/* These two need the lock. The first takes in what an open choice has found so far. */
void wq_update_group(const wq_optimal *optimal, wq_branch *group);
wq_optimal_state wq_state_of(const wq_optimal *optimal);

/* turns.c */

void wq_begin_turns(wq_optimal *optimal);

/* plan.c */

/* Lists the sets that a guess leaves, in order of their patterns. They live in the arena. */
size_t wq_sets_after(wq_worker *worker, const wq_set *set, uint32_t guess, wq_set **sets);

/* Writes down an open group's strategy, if it has a better one than before. */
void wq_keep_plan(wq_optimal *optimal, wq_worker *worker, wq_branch *group);

#endif
