/* ---- Optimal Wordle ---- */

/* What the search minimises. Without weights, it is the guesses that all the candidates take, added
 * up. With them, that total is `cost % unit`, and breaks ties in the weighted mean of guesses,
 * which is `cost / unit` over `weight`. See wq_prices. */
typedef int64_t wq_cost;

#define WQ_IMPOSSIBLE (INT64_C(1) << 61) /* the cost where no strategy fits the guesses left */
#define WQ_OPTIMAL_MOST_WORDS (1 << 24)

/* These change only how the search goes about its work. Zero gives each default. */
typedef struct {
    /* Bytes for what has been proved: 256 MB, or 24 MB where pointers have 32 bits. Each thread may
     * use 3/8 as much for patterns. Memory is taken only as it is needed. */
    size_t memory;
    size_t most_rows;   /* the largest set that is scanned with vectors; up to 255 */
    size_t many;        /* the smallest set on which useless guesses are dropped */
    size_t few;         /* the largest set on which a narrow search tries every guess */
    size_t first_width; /* go straight to narrow searches, from this width */
    size_t turns;       /* give up after so many turns */
} wq_optimal_tuning;

typedef struct {
    wq_numbers opening; /* the guesses that must come first, if any */
    /* Is called when a thread must wait for another, and should sleep for a fraction of a
     * millisecond. If it is NULL, the thread spins. A thread that is alone never waits. */
    void (*wait)(void);
    wq_optimal_tuning tuning;
} wq_optimal_options;

/* A search for the cheapest strategy. Any number of threads may use it at once. */
typedef struct wq_optimal wq_optimal;

/* The position has one board, and up to WQ_OPTIMAL_MOST_WORDS. The search uses its preferred words,
 * and ignores its strategy. */
wq_status wq_optimal_new(const wq_position *position, const wq_optimal_options *options,
                         wq_optimal **search, const wq_caller *caller);
void wq_optimal_free(wq_optimal *search);

/* Searches until the outcome is proven, which does not depend on how many threads do so. After
 * WQ_STOPPED or WQ_NO_MEMORY, all that was found still holds, and another call goes on from it. */
wq_status wq_optimal_work(wq_optimal *search, const wq_caller *caller);

typedef struct {
    wq_cost cost;     /* of the best strategy so far, or WQ_IMPOSSIBLE */
    wq_cost at_least; /* no strategy costs less */
    uint32_t guess;   /* the first of that strategy, or WQ_NONE */
    bool is_proven;
    size_t groups, groups_proven; /* of three or more candidates, that the opening leaves */
    size_t trials, trials_begun;  /* guesses, while just one such group is being searched */
} wq_optimal_state;

wq_optimal_state wq_optimal_so_far(wq_optimal *search);

/* A guess in a strategy. The moves that follow it come next, in order of their patterns. */
typedef struct {
    uint32_t turn;    /* 0 for the first guess */
    uint32_t pattern; /* that the guess before it got; 0 for the first guess */
    uint32_t secrets; /* how many candidates reach it */
    uint32_t guess;   /* WQ_NONE if no strategy is known for them */
} wq_move;

/* Appends the wq_moves of the best strategy. Before that is proven, it takes no search and cannot
 * be stopped, and gives the best that has been written down for each group. */
wq_status wq_optimal_plan(wq_optimal *search, wq_buffer *moves, const wq_caller *caller);

/* Gives the least cost with this guess first, in place of the opening. If that is not below the
 * ceiling, it gives a lower bound that is not either. Calls share what they prove. */
wq_status wq_optimal_cost_with(wq_optimal *search, uint32_t guess, wq_cost ceiling, wq_cost *cost,
                               const wq_caller *caller);

/* How weights became whole numbers. */
typedef struct {
    const wq_cost *by_word;     /* what each guess costs if it is the secret; NULL if all are 1 */
    const uint32_t *candidates; /* heaviest first */
    wq_cost unit, weight;
    wq_cost ideal; /* the cost if the heaviest candidate tells all the others apart */
} wq_prices;

wq_prices wq_optimal_prices(const wq_optimal *search);
