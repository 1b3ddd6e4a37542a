/* Scores guesses by how they split the candidates, and keeps the best few. */
#ifndef WQ_RANK_H
#define WQ_RANK_H

#include <math.h>

#include "wordle/feedback.h"
#include "wordle/sets.h"

#define WQ_CERTAIN (UINT64_C(1) << 44)

/* Returns one group's part of a wq_score's spread. With weights, the spread is instead a constant
 * less the guess's worth: its information in bits, and a bonus for each of its chances of winning:
 * at once, and by the guess after it. */
static inline uint64_t wq_spread_of(size_t size) { return llround(size * log2(size) * (1 << 24)); }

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

/* The candidates on every board. */
typedef struct {
    const wq_wordle *wordle;
    int board_count;
    wq_candidates boards[WQ_MOST_BOARDS];
    bool *is_candidate;    /* by word number */
    const wq_score *known; /* every word's score from the build; may be NULL */
    bool by_entropy;
} wq_ranking;

wq_status wq_ranking_init(wq_ranking *ranking, const wq_wordle *wordle, bool by_entropy,
                          const wq_score *known);

/* Takes ownership of `rows`, which may be NULL. */
wq_status wq_add_board(wq_ranking *ranking, const wq_secrets_left *secrets, const uint8_t **rows,
                       bool avx2);

/* It is safe on a zeroed ranking, or after a failure. */
void wq_ranking_free(wq_ranking *ranking);

wq_status wq_score_all(const wq_ranking *ranking, wq_numbers guesses, wq_score *out,
                       wq_watch *watch);

/* Writes the `top` best guesses, best first, and gives how many there are. If the watch stops it,
 * they are the best of those that it has reached. */
wq_status wq_best_guesses(const wq_ranking *ranking, wq_numbers guesses, size_t top,
                          wq_ranked *best, size_t *count, wq_watch *watch);

#endif
