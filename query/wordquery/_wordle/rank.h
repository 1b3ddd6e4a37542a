/* Scores guesses by how they split the candidates, and keeps the best few. */
#ifndef WQ_RANK_H
#define WQ_RANK_H

#include "watch.h" /* first, as Python.h must be */

#include "feedback.h"

#define WQ_MAX_BOARDS 32
#define WQ_SPREAD_UNIT (1 << 24)

#define WQ_CERTAIN (UINT64_C(1) << 44)

/* Over the groups that a guess makes: the largest size, the sum of size squared, and the sum of
 * size * log2(size) in WQ_SPREAD_UNITs. Whole numbers make ties exact in any order of addition.
 *
 * With weights, the spread is a constant less the guess's worth: its information in bits, and a
 * bonus for each of its chances of winning: at once, and by the guess after it. */
typedef struct {
    uint64_t worst, squares, spread;
} wq_score;

/* The order of guesses: the first of these fields that differs decides, and less is better. The
 * aim is the worst case or, by entropy, the spread. */
enum { WQ_AIM, WQ_NO_CANDIDATE, WQ_SQUARES, WQ_RARITY, WQ_GUESS, WQ_FIELDS };

typedef struct {
    uint64_t fields[WQ_FIELDS];
} wq_ranked;

typedef struct {
    wq_columns secrets;
    const uint8_t **rows; /* each secret's row of the stored matrix; NULL to compute instead */
    uint64_t *unusual;    /* for minimax: bitmaps of secrets, by letter and place */
    uint64_t *spread;     /* the spread of one group, by its size */
    uint64_t *shares;     /* each secret's chance, in WQ_CERTAINs; NULL if they are not weighted */
    uint64_t *bits;       /* with them, the information that each gives as a group of its own */
} wq_candidates;

/* The candidates on every board. Threads may share one. */
typedef struct {
    const uint8_t *words;
    int length, board_count;
    wq_candidates boards[WQ_MAX_BOARDS];
    const uint8_t *possible; /* a flag for each word */
    const uint32_t *ranks;   /* may be NULL */
    const wq_score *known;   /* every word's score from the build; may be NULL */
    bool by_entropy;
} wq_ranking;

/* Takes ownership of `rows`. `weights` is by word number, and may be NULL. Like the functions
 * below, this returns false or -1 if out of memory. */
bool wq_add_board(wq_ranking *ranking, const uint32_t *candidates, size_t count,
                  const uint8_t **rows, const double *weights, bool avx2);
void wq_ranking_free(wq_ranking *ranking);

bool wq_score_all(const wq_ranking *ranking, const uint32_t *guesses, size_t count, wq_score *out,
                  wq_watch *watch);

/* Writes the `top` best guesses, in no order, and returns how many there are. If the watch
 * stops it, they are the best of those that it has reached. */
ptrdiff_t wq_best_guesses(const wq_ranking *ranking, const uint32_t *guesses, size_t count,
                          size_t top, wq_ranked *best, wq_watch *watch);

#endif
