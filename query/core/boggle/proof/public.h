/* These move to wordquery.h. */
#include "wordquery.h"

#ifndef WQ_MOST_PROOF_CELLS
/* ---- The best Boggle board ----
 *
 * A proof divides all the boards of a size into parts, and leaves out those that only reflect or
 * turn another. The parts may be searched in any order, on any thread or machine. */

#define WQ_MOST_PROOF_CELLS 16
#define WQ_LONGEST_PROOF_TILE 4     /* codes */
#define WQ_MOST_PROOF_WORDS 8000000 /* that score and fit on the board, twins included */

typedef struct {
    wq_boggle_rules rules;
    /* As for wq_boggle_score. Unless it is 0, boards with an offensive word are passed over. */
    uint32_t rank_limit;
    uint32_t rows, columns;
    const wq_codes *tiles; /* what a cell may hold; no two start with letters that play alike */
    size_t tile_count;     /* from 1 to WQ_MOST_LETTERS */
    size_t most_terms;     /* if not 0, lowers a prover's memory to about 90 bytes for each */
} wq_proof_terms;

/* Any number of threads may use one. */
typedef struct wq_proof wq_proof;

/* Gives WQ_PAST_LIMIT past WQ_MOST_PROOF_CELLS or WQ_MOST_PROOF_WORDS. */
wq_status wq_proof_new(const wq_proof_terms *terms, wq_proof **proof, const wq_caller *caller);
void wq_proof_free(wq_proof *proof);

/* Returns how many parts there are. */
size_t wq_proof_parts(const wq_proof *proof);

typedef struct {
    uint64_t at_most;                    /* no board of this part or a later one scores more */
    wq_codes cells[WQ_MOST_PROOF_CELLS]; /* row by row, the numbers of the tiles that each has */
} wq_part;

wq_status wq_proof_part(const wq_proof *proof, size_t number, wq_part *part);

/* One thread's memory for searching parts, which grows to less than 900 MB. */
typedef struct wq_prover wq_prover;

wq_status wq_prover_new(const wq_proof *proof, wq_prover **prover);
void wq_prover_free(wq_prover *prover);

typedef struct {
    bool is_found;
    uint64_t score;
    uint8_t tiles[WQ_MOST_PROOF_CELLS]; /* their numbers, row by row */
} wq_best_board;

/* Finds the best board of a part, if it scores `bar` or more. A higher bar is quicker. Which of
 * several equal boards it finds depends neither on the bar nor on `most_terms`. It gives WQ_PAST_LIMIT where
 * wq_boggle_score does. */
wq_status wq_prover_search(wq_prover *prover, size_t part, uint64_t bar, wq_best_board *best,
                           const wq_caller *caller);

#endif
