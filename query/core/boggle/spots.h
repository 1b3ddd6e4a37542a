/* A board laid out for frontier.c.
 *
 * Each letter of a tile is a spot, and a tile's later letters follow only from its first. So a
 * path has as many spots as its word has letters. A cell's first letter is the spot with the
 * cell's number, on the board with a border.
 *
 * The cells that a path has left free are the bits of a u64, one for each place in an 8 x 8 square.
 * A larger board repeats that square, so there a bit stands for many cells. */
#ifndef WQ_SPOTS_H
#define WQ_SPOTS_H

#include "boggle/solver.h"
#include "base/vectors.h"

#define WQ_SQUARE 8

/* A spot has eight moves, in the order of the cells around a centre. Move m is open if two bits are
 * set: its letter's in the trie node, which lane m finds, and its cell's among the free ones, which
 * lane 8 + m finds. */
typedef struct {
    wq_bytes byte, bit;      /* where those bits are; `bit` is 0 for a move that does not exist */
    uint64_t other_cells;    /* the bits that stay free: all but its own, once its tile is whole */
    uint64_t letters_before; /* among the 64 letters that its own is one of */
    uint32_t centre;
    uint32_t ends_word; /* WQ_WORD_ENDS at a tile's last letter, and otherwise 0 */
    uint32_t cell, letter;
} wq_spot;

/* A zeroed one is empty. */
typedef struct {
    void *memory;
    wq_spot *spots;
    uint8_t *letters; /* each cell's first, or WQ_END_OF_TILE for a hole or the border */
    size_t room;
} wq_layout;

static inline size_t wq_spot_count(const wq_board *board) {
    size_t tiles = (size_t)board->rows * board->columns;
    return wq_bordered_cells(board) + board->size - tiles; /* at most */
}

/* Returns false if out of memory. */
bool wq_lay_out(wq_layout *layout, const wq_board *board);

#endif
