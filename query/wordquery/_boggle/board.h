/* A board as the kernels see it, and their scratch space. */
#ifndef WQ_BOARD_H
#define WQ_BOARD_H

#include "watch.h" /* first, as Python.h must be */

#include "sizes.h"
#include "trie.h"

#define WQ_END_OF_TILE 255

/* `tiles` holds each cell's letter codes and then WQ_END_OF_TILE, row by row. A hole has none. */
typedef struct {
    const uint8_t *tiles;
    size_t size;
    uint32_t rows, columns;
} wq_board;

typedef struct {
    uint64_t score, count;
} wq_tally;

typedef enum { WQ_SOLVED, WQ_DAMAGED, WQ_NO_MEMORY, WQ_TOO_REPETITIVE, WQ_STOPPED } wq_outcome;

/* Called for each word, with the cells of its path. Returns false to give up. */
typedef bool (*wq_listener)(void *context, const uint8_t *codes, size_t length,
                            const uint32_t *path, size_t cells);

/* One thread's solver. A zeroed one is ready once the fields above the gap are set. */
typedef struct {
    wq_trie trie;
    size_t min_length;
    uint64_t points[WQ_LONGEST_WORD + 1];
    bool avx2; /* only if the whole trie has been checked, since the vector path does not */
    wq_watch watch;
    uint8_t usual, variant[2]; /* a tile of σ may be this tile, ς; else both are WQ_END_OF_TILE */

    uint8_t *marks;   /* one byte a trie node; all zero between boards */
    uint32_t *marked; /* the nodes to clear */
    size_t marked_count;
    struct wq_frontier *frontier;
} wq_solver;

void wq_solver_free(wq_solver *solver);

/* Searches depth first: any board, with paths. `listener` may be NULL. */
wq_outcome wq_find_words(wq_solver *solver, const wq_board *board, wq_listener listener,
                         void *context, wq_tally *tally);

/* Only counts, with vector instructions where the board allows. */
wq_outcome wq_score_board(wq_solver *solver, const wq_board *board, wq_tally *tally);

/* Scores a line of ASCII letters that can only be one board: "pers/latg/sine/ters", the same with
 * spaces, or a square's letters. `tile_of` gives each character's tile in four bytes, and is 0xFE
 * for one that is no letter. Returns false for any other line, which needs the full parser. */
bool wq_score_line(wq_solver *solver, const uint8_t tile_of[128][4], const char *line, size_t size,
                   wq_tally *tally);

/* For the two kernels. */
bool wq_prepare_marks(wq_solver *solver);
void wq_clear_marks(wq_solver *solver);
bool wq_score_by_frontier(wq_solver *solver, const wq_board *board, wq_tally *tally);

#endif
