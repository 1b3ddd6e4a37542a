/* What Boggle's kernels share: the rules, the search that is under way, and scratch space. */
#ifndef WQ_SOLVER_H
#define WQ_SOLVER_H

#include "words/words.h"

typedef struct {
    wq_array *nodes;
    uint64_t weight; /* how many words each of its own stands for */
    bool is_checked; /* the whole of it, so that the vector kernels may read it unchecked */
} wq_weighted_trie;

struct wq_boggle {
    wq_boggle_rules rules;
    uint8_t plays_as[256];
    uint8_t next_variant[256]; /* the codes that play as one form a ring; most are alone in it */
    wq_weighted_trie tries[1 + WQ_TWIN_TRIES];
    size_t trie_count;
    uint64_t codes_given; /* in all its boards so far */

    /* One search, of one of the tries. */
    wq_trie trie;
    wq_watch watch;
    bool avx2, has_variants, is_listing;
    uint32_t columns, rank_limit;
    size_t most_listed;    /* 0 for no limit */
    wq_boggle_tally tally; /* of every word, whatever its rank */
    wq_buffer finds;       /* those of words.c */
    wq_buffer spelled;     /* their paths and codes */

    uint8_t *marks;   /* one byte a trie node; all zero between searches */
    uint32_t *marked; /* the bytes to clear */
    size_t marked_count;
    struct wq_frontier *frontier;
    struct wq_small *small;
};

/* Kernels number a cell on the board with a border: (row + 1) * (columns + 2) + column + 1. */
static inline size_t wq_bordered_cells(const wq_board *board) {
    return (board->rows + 2) * (size_t)(board->columns + 2);
}

/* The kernels, fastest first: small.c, frontier.c and paths.c. Each adds to the tally, leaves its
 * marks set, and gives WQ_PAST_LIMIT for a board that it does not suit. */
wq_status wq_score_small(wq_boggle *solver, const wq_board *board);
wq_status wq_search_by_frontier(wq_boggle *solver, const wq_board *board);
wq_status wq_search_by_paths(wq_boggle *solver, const wq_board *board);
void wq_frontier_free(struct wq_frontier *frontier);

/* While `is_listing`, a kernel gives this each word with its first path. */
wq_status wq_list_word(wq_boggle *solver, const uint8_t *codes, size_t length, const uint32_t *path,
                       size_t cells);
wq_boggle_tally wq_tally_listed(const wq_boggle *solver);
wq_status wq_write_listed(wq_boggle *solver, wq_buffer *words, size_t *count);

/* The rest is for the vector kernels. */

/* Marks a word as found, notes its byte, and returns whether it is new. A mark is one bit here, so
 * that those of the short words fit in the nearest cache. */
static inline bool wq_mark_bit(uint8_t *marks, uint32_t *note, uint32_t node) {
    uint32_t bits = marks[node / 8];
    marks[node / 8] = bits | 1 << node % 8;
    *note = node / 8;
    return ~bits >> node % 8 & 1;
}

/* Counts new words, whose notes follow the solver's `marked`. */
static inline void wq_add_words(wq_boggle *solver, size_t count, size_t length) {
    solver->marked_count += count;
    solver->tally.count += count;
    solver->tally.score += (uint64_t)count * solver->rules.points[length];
}

#endif
