/* A board as the kernels see it, and their scratch space. */
#ifndef WQ_BOARD_H
#define WQ_BOARD_H

#include "watch.h" /* first, as Python.h must be */

#include "sizes.h"
#include "trie.h"

#define WQ_END_OF_TILE 255
#define WQ_QUICK_CHARACTERS 0x800 /* those of one or two bytes in UTF-8 */

/* `tiles` holds each cell's letter codes and then WQ_END_OF_TILE, row by row. A hole has none. */
typedef struct {
    const uint8_t *tiles;
    size_t size;
    uint32_t rows, columns;
} wq_board;

static inline size_t wq_bordered_cells(const wq_board *board) {
    return (board->rows + 2) * (size_t)(board->columns + 2);
}

typedef struct {
    uint64_t score, count;
} wq_tally;

typedef enum {
    WQ_SOLVED,
    WQ_DAMAGED,
    WQ_NO_MEMORY,
    WQ_TOO_REPETITIVE,
    WQ_STOPPED,
    WQ_UNSUITED /* to a vector kernel, so the next kernel is tried */
} wq_outcome;

/* Is called for each word, perhaps twice, with the cells of its first path. A cell's number is on
 * the board with a border: (row + 1) * (columns + 2) + column + 1. Returns false if out of memory.
 */
typedef bool (*wq_hear)(void *context, const uint8_t *codes, size_t length, const uint32_t *path,
                        size_t cells);

typedef struct {
    wq_hear hear;
    void *context;
} wq_listener;

/* One thread's solver. A zeroed one is ready once the fields above the gap are set. */
typedef struct {
    wq_trie trie;
    size_t min_length;
    uint64_t points[WQ_LONGEST_WORD + 1];
    bool is_checked; /* the whole trie, so that the vector kernels may read it unchecked */
    bool avx2;
    wq_watch watch;
    uint8_t usual, variant[2]; /* a tile of σ may be this tile, ς; else both are WQ_END_OF_TILE */

    uint8_t *marks;   /* one byte a trie node; all zero between boards */
    uint32_t *marked; /* the bytes to clear */
    size_t marked_count;
    struct wq_frontier *frontier;
    struct wq_small *small;
} wq_solver;

void wq_solver_free(wq_solver *solver);

/* Searches with whichever kernel suits the board. `listener` may be NULL. */
wq_outcome wq_solve(wq_solver *solver, const wq_board *board, const wq_listener *listener,
                    wq_tally *tally);

/* Scores a line of UTF-8 letters that can only be one board: "pers/latg/sine/ters", the same with
 * spaces, or a square's letters. `tile_of` gives each character's tile in four bytes, and is 0xFE
 * for one that is no letter. Returns false for any other line, which needs the full parser. */
bool wq_score_line(wq_solver *solver, const uint8_t tile_of[WQ_QUICK_CHARACTERS][4],
                   const char *line, size_t size, wq_tally *tally);

/* The kernels, fastest first: small.c, frontier.c and paths.c. Each leaves its marks set. */
wq_outcome wq_score_small(wq_solver *solver, const wq_board *board, wq_tally *tally);
wq_outcome wq_search_by_frontier(wq_solver *solver, const wq_board *board,
                                 const wq_listener *listener, wq_tally *tally);
wq_outcome wq_search_by_paths(wq_solver *solver, const wq_board *board, const wq_listener *listener,
                              wq_tally *tally);
void wq_frontier_free(struct wq_frontier *frontier);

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
static inline void wq_add_words(wq_solver *solver, wq_tally *tally, size_t count, size_t length) {
    solver->marked_count += count;
    tally->count += count;
    tally->score += count * solver->points[length];
}

#endif
