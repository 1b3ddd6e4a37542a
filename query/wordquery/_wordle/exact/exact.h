/* The least total of guesses over a set of candidates: branch and bound, after Alex Selby's method.
 *
 * exact.c is the search, pool.c and useful.c find the guesses worth trying, and bounds.c is the
 * memory. */
#ifndef WQ_EXACT_H
#define WQ_EXACT_H

#include "watch.h" /* first, as Python.h must be */

#include "arena.h"
#include "bounds.h"
#include "groups.h"
#include "scan.h"

#define WQ_IMPOSSIBLE INT32_MAX /* the total where no strategy fits the guesses left */

typedef enum { WQ_NORMAL, WQ_HARD, WQ_STRICT, WQ_ANSWERS_ONLY } wq_mode;

typedef struct {
    uint32_t guess, pattern;
} wq_clue;

/* The guesses allowed at some point of a game. */
typedef struct {
    const uint32_t *guesses;
    wq_columns columns;
    wq_key rule;            /* stands for the clues that chose them */
    const uint8_t *rows;    /* their patterns on some secrets, a row each; may be NULL */
    const uint16_t *row_of; /* by word number */
    int live_letters;       /* of the set that it was last thinned for; 0 if it never was */
} wq_pool;

/* What all the threads of a search share. */
typedef struct {
    const uint8_t *words;
    size_t word_count;
    int length, most_guesses;
    wq_mode mode;
    bool avx2;
    size_t most_rows; /* the largest set that is scanned by rows; up to WQ_MOST_ROWS */
    size_t many;      /* the smallest set whose pool is thinned */
    wq_pool pool;
    wq_key *word_keys;
    wq_bounds *bounds;
} wq_search;

/* One thread's scratch space. Once its watch has stopped, the totals that it returns mean nothing,
 * and it shares none of them. */
typedef struct {
    wq_search *search;
    wq_arena arena;
    wq_groups groups;
    wq_watch watch;
} wq_worker;

/* Candidates, and how the game reached them. */
typedef struct {
    const uint32_t *words;
    size_t count;
    int left;            /* guesses */
    const wq_pool *pool; /* the guesses allowed before the last clue */
    wq_clue clue;
    wq_key rule, key;
} wq_set;

/* A set whose guesses are being tried. Several threads may work on one. */
typedef struct {
    wq_set set;
    wq_columns secrets;
    wq_pool pool;
    const wq_option *options; /* in order of their bounds */
    size_t option_count;
    int32_t floor, ceiling; /* the total is at least the one; only totals below the other matter */
    size_t next;
    uint64_t best;  /* a total and its option, in one word so that it changes atomically */
    bool abandoned; /* a worker was stopped, so some option may not have been tried */
} wq_choice;

/* Of two such words the less is the better, and a tie in total goes to the earlier option. So the
 * winner does not depend on how threads race. */
static inline uint64_t wq_best_of(int32_t total, uint32_t option) {
    return (uint64_t)total << 32 | option;
}
static inline int32_t wq_best_total(uint64_t best) { return best >> 32; }
static inline uint32_t wq_best_option(uint64_t best) { return best; }

/* These may be read while workers change them. */
static inline uint64_t wq_best_so_far(const wq_choice *choice) {
    return __atomic_load_n(&choice->best, __ATOMIC_RELAXED);
}
static inline size_t wq_options_begun(const wq_choice *choice) {
    return __atomic_load_n(&choice->next, __ATOMIC_RELAXED);
}

/* These return false if out of memory. The matching free is safe on zeroed or failed structs. */
bool wq_search_init(wq_search *search, const uint32_t *guesses, size_t count, size_t memory);
void wq_search_free(wq_search *search);
bool wq_worker_init(wq_worker *worker, wq_search *search);
void wq_worker_free(wq_worker *worker);

/* Returns the set that some clues leave. It lives in the worker's arena, until wq_release. */
wq_set wq_set_after(wq_worker *worker, const uint32_t *words, size_t count, const wq_clue *clues,
                    size_t clue_count);
static inline void wq_release(wq_worker *worker) {
    wq_give_back(&worker->arena, worker->arena.start);
}

/* The choice lives in the arena of the worker that opens it. Any workers may then work on it, and
 * when all have returned, closing it gives its total: exact if below the ceiling. */
void wq_open(wq_worker *worker, wq_choice *choice, const wq_set *set, int32_t ceiling);
void wq_work(wq_worker *worker, wq_choice *choice);
int32_t wq_close(wq_search *search, const wq_choice *choice);

/* Returns the total when one guess comes first: exact if below the ceiling. */
int32_t wq_total_with(wq_worker *worker, const wq_set *set, uint32_t guess, int32_t ceiling);

#endif
