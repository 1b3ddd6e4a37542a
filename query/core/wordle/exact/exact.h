/* The least total of guesses over a set of candidates: branch and bound, after Alex Selby's method.
 *
 *     exact.c       the search
 *     estimate.c    lower bounds that take no search
 *     options.c     the guesses to try on a set, in order
 *     pool.c        the guesses that are allowed, and how evenly each splits a set
 *     sieve.c       rules out most of those by counting letters
 *     useful.c      drops guesses that others outdo
 *     families.c    finds words that differ in one place, and drops guesses that leave too many
 *     cores.c       drops guesses that keep together words known to be too hard
 *     bounds.c      remembers what is proved
 *
 * optimal.h has the search for a whole strategy. */
#ifndef WQ_EXACT_H
#define WQ_EXACT_H

#include "arena.h"
#include "base/watch.h"
#include "bounds.h"
#include "wordle/groups.h"
#include "wordle/scan.h"

#define WQ_ANY_STRATEGY SIZE_MAX /* as a width: try every guess, but only until one fits */

typedef struct {
    uint32_t guess, pattern;
} wq_clue;

/* The guesses allowed at some point of a game. */
typedef struct wq_pool {
    const uint32_t *guesses;
    wq_columns columns;
    wq_key rule;            /* stands for the clues that chose them */
    const uint8_t *rows;    /* their patterns on some secrets, a row each; may be NULL */
    const uint16_t *row_of; /* by word number */
    int live_letters;       /* of the set that it was last thinned for; 0 if it never was */
    /* In hard mode, a part of it that gives the same estimates; may be NULL. */
    const struct wq_pool *finest;
} wq_pool;

typedef struct wq_cores wq_cores;

/* What all the threads of a search share. */
typedef struct {
    const uint8_t *words;
    size_t word_count;
    const wq_total *weights; /* by word number, above 0 for every candidate; NULL if all are 1 */
    int length, most_guesses;
    wq_mode mode;
    /* A set's own candidates may always be guessed. If the pool lacks some, a larger set allows
     * more guesses, and so may be easier than a part of it. */
    bool pool_has_candidates;
    bool avx2;
    size_t most_rows; /* the largest set that is scanned by rows; up to WQ_MOST_ROWS */
    size_t many;      /* the smallest set whose pool is thinned */
    size_t few;       /* the largest set on which a narrow search tries every guess */
    size_t row_bytes; /* rows only save time, so they are made only this far into an arena */
    wq_pool pool;
    wq_key *word_keys;
    uint16_t *tests; /* for each letter of each word; see sieve.c */
    size_t letters;  /* one more than the highest code */
    wq_bounds *bounds;
    wq_cores *cores;
} wq_search;

/* One thread's scratch space. Once its watch has stopped, the totals that it returns mean nothing,
 * and it shares none of them. Running out of memory stops it too, for good.
 *
 * With a width it makes a narrow search, which tries only that many guesses on each large set. The
 * totals that it finds belong to real strategies, but its bounds hold only for that width. */
typedef struct {
    wq_search *search;
    wq_arena arena;
    wq_groups groups;
    wq_watch watch;
    size_t width; /* 0 to try every guess */
    bool *marks;  /* by word number; all false between uses */
} wq_worker;

/* Candidates, heaviest first, and how the game reached them. */
typedef struct {
    const uint32_t *words;
    size_t count;
    int left;            /* guesses */
    const wq_pool *pool; /* the guesses allowed before the last clue */
    wq_clue clue;
    wq_key rule, key;
    wq_total weight;
} wq_set;

#define WQ_MOST_FAMILIES 64

typedef struct {
    uint32_t words[WQ_LANES];
    size_t count;
    wq_columns columns;
} wq_family;

/* A guess to try, and a bound on its total that rises as it is tried. */
typedef struct {
    uint32_t guess;
    wq_total bound;
} wq_trial;

/* The least total so far. A tie goes to the earlier trial, so that the winner does not depend on
 * how threads race. */
typedef struct {
    wq_total total;
    size_t trial;
} wq_best;

/* A set whose guesses are being tried. Several threads may work on one. */
typedef struct {
    wq_set set;
    wq_columns secrets;
    wq_pool pool;
    wq_trial *trials;
    size_t trial_count;
    const wq_family *families;
    size_t family_count;
    wq_key key;              /* the set's, or another in a narrow search */
    wq_total floor, ceiling; /* a lower bound on the total, and the total to beat */
    size_t next;             /* the first trial that no worker has claimed */
    ptrdiff_t width_left;    /* trials left to search, not counting those that a family rules out */
    wq_best best;
    bool locked;    /* guards `best` */
    bool abandoned; /* a worker was stopped, so some guess may not have been tried */
} wq_choice;

/* These may be called while workers change the choice. */
wq_best wq_best_so_far(wq_choice *choice);
wq_total wq_least_possible(const wq_choice *choice);

/* These return false if out of memory. The matching free is safe on zeroed or failed structs. A
 * zero for `memory`, `most_rows`, `many` or `few` gives its default. */
bool wq_search_init(wq_search *search, const uint32_t *guesses, size_t count, size_t memory);
void wq_search_free(wq_search *search);
bool wq_worker_init(wq_worker *worker, wq_search *search);
void wq_worker_free(wq_worker *worker);

static inline wq_status wq_status_of(const wq_worker *worker) {
    return worker->arena.failed ? WQ_NO_MEMORY : worker->watch.stopped ? WQ_STOPPED : WQ_OK;
}

/* Returns the set that some clues leave. It lives in the worker's arena, until wq_release. */
wq_set wq_set_after(wq_worker *worker, const uint32_t *words, size_t count, const wq_clue *clues,
                    size_t clue_count);
static inline void wq_release(wq_worker *worker) { wq_give_back(&worker->arena, 0); }

/* Returns what is known of a set without any work. In a narrow search, that is for its width. */
wq_bound wq_known(const wq_worker *worker, const wq_set *set);

/* The choice lives in the arena of the worker that opens it. Any workers of the same width may then
 * work on it, and when all have returned, closing it gives its total: exact if below the ceiling.
 */
void wq_open(wq_worker *worker, wq_choice *choice, const wq_set *set, wq_total ceiling);
void wq_work(wq_worker *worker, wq_choice *choice);
bool wq_try_next(wq_worker *worker, wq_choice *choice); /* one step of that; false at its end */
wq_bound wq_close(wq_search *search, const wq_choice *choice);

/* Returns the total when one guess comes first: exact if below the ceiling. */
wq_total wq_total_with(wq_worker *worker, const wq_set *set, uint32_t guess, wq_total ceiling);

/* Returns the first guess of some strategy that fits the guesses left, and a total that it does not
 * exceed; or WQ_IMPOSSIBLE if there is none. */
wq_bound wq_any_strategy(wq_worker *worker, const wq_set *set);

/* Returns the place of the first of these guesses that some strategy begins with, or `count`. If
 * the worker is stopped, that is the place that it had reached. Its width must be WQ_ANY_STRATEGY.
 */
size_t wq_first_fitting(wq_worker *worker, const wq_set *set, const uint32_t *guesses,
                        size_t count);

#endif
