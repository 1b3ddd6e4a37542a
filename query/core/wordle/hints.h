/* What the files of the hints call in each other.
 *
 *     rank.c     scores guesses, and keeps the best few
 *     ties.c     breaks minimax's ties by looking further ahead
 *     order.c    a position's best guesses, with any work that a build has stored
 *     sure.c     the best guess that is sure to win
 *     hint.c     chooses among those */
#ifndef WQ_HINTS_H
#define WQ_HINTS_H

#include "wordle/sets.h"

#define WQ_FEW_CANDIDATES 24 /* up to here, minimax looks further ahead */
#define WQ_TIES_SEARCHED 12

/* Sorts guesses by an estimate of their total, keeping the order of equals. */
wq_status wq_break_ties(const wq_wordle *wordle, wq_numbers candidates, uint32_t *tied,
                        size_t count, wq_watch *watch);

static inline bool wq_is_one_board(const wq_position *position) {
    return !position->has_several_boards && position->board_count == 1;
}

bool wq_is_position(const wq_position *position);

/* As wq_wordle_rank, for arguments that have been checked. */
wq_status wq_rank(const wq_position *position, wq_numbers guesses, size_t top, wq_buffer *ranked,
                  const wq_caller *caller);

/* Gives the first sure guess in the strategy's order, which starts with those `ranked`. */
wq_status wq_best_sure(const wq_position *position, wq_numbers preferred, wq_numbers ranked,
                       wq_verdict *verdict, const wq_caller *caller);

/* Gives the first of some guesses that is shown to be sure, or WQ_NONE. */
wq_status wq_first_sure(const wq_position *position, wq_numbers ranked, uint32_t *guess,
                        const wq_caller *caller);

#endif
