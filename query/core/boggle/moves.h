/* Tables that let a vector kernel queue any set of a cell's eight moves with one store. */
#ifndef WQ_MOVES_H
#define WQ_MOVES_H

#include <stddef.h>
#include <stdint.h>

typedef uint32_t wq_eight __attribute__((vector_size(32), aligned(4), may_alias));

/* By a set of moves, which are in the order of the cells that they lead to. A zeroed one is empty.
 */
typedef struct {
    wq_eight offsets[256]; /* what each adds to a cell's number, in the first lanes */
    wq_eight members[256]; /* their own numbers, likewise */
    size_t sizes[256];
    uint32_t width;
} wq_moves;

enum { WQ_BY_OPEN_MOVES = 0, WQ_BY_CLOSED_MOVES = 255 };

/* Fills in the tables for rows of this width, unless they already are. `by` says which moves' bits
 * are set in an index; the entries are always of the open ones. */
static inline void wq_set_width(wq_moves *moves, uint32_t width, int by) {
    if (moves->width == width) return;
    for (int open = 0; open < 256; open++) {
        size_t size = 0;
        for (int move = 0; move < 8; move++) {
            int place = move + (move >= 4); /* in the 3 x 3 square around the cell */
            moves->offsets[open ^ by][size] = (place / 3 - 1) * width + place % 3 - 1;
            moves->members[open ^ by][size] = move;
            size += open >> move & 1;
        }
        moves->sizes[open ^ by] = size;
    }
    moves->width = width;
}

#endif
