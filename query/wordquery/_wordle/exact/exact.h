/* The least total of guesses over a set of candidates: branch and bound, after Alex Selby's method.
 *
 * exact.c is the search, pool.c finds the guesses worth trying, and bounds.c is the memory. */
#ifndef WQ_EXACT_H
#define WQ_EXACT_H

#include "bounds.h"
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
    wq_key rule;           /* stands for the clues that chose them */
    const uint8_t *rows;   /* their patterns on some secrets, a row each; may be NULL */
    const uint8_t *row_of; /* by word number */
} wq_pool;

/* What all the threads of a search share. */
typedef struct {
    const uint8_t *words;
    size_t word_count;
    int length, most_guesses;
    wq_mode mode;
    bool avx2, stopped; /* once stopped, the search unwinds and its results mean nothing */
    wq_pool pool;
    wq_key *word_keys;
    wq_bounds *bounds;
} wq_game;

/* Memory that is taken and given back like a stack. Its size covers the deepest search. */
typedef struct {
    uint8_t *start, *free;
} wq_arena;

/* One thread's scratch space. */
typedef struct {
    wq_game *game;
    wq_arena arena;
    uint32_t *sizes; /* by pattern; all zero between uses */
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
    uint64_t best; /* total << 32 | option, so that ties go to the first however threads race */
} wq_choice;

/* These return false if out of memory. The matching free is safe on zeroed or failed structs. */
bool wq_game_init(wq_game *game, const uint32_t *guesses, size_t count, size_t memory);
void wq_game_free(wq_game *game);
bool wq_worker_init(wq_worker *worker, wq_game *game);
void wq_worker_free(wq_worker *worker);

/* Returns the set that some clues leave. It lives in the worker's arena, until wq_release. */
wq_set wq_set_after(wq_worker *worker, const uint32_t *words, size_t count, const wq_clue *clues,
                    size_t clue_count);
static inline void wq_release(wq_worker *worker) { worker->arena.free = worker->arena.start; }

/* The choice lives in the arena of the worker that opens it. Any workers may then work on it, and
 * when all have returned, closing it gives its total: exact if below the ceiling. */
void wq_open(wq_worker *worker, wq_choice *choice, const wq_set *set, int32_t ceiling);
void wq_work(wq_worker *worker, wq_choice *choice);
int32_t wq_close(wq_game *game, const wq_choice *choice);

/* Returns the total when one guess comes first: exact if below the ceiling. */
int32_t wq_total_with(wq_worker *worker, const wq_set *set, uint32_t guess, int32_t ceiling);

#endif
