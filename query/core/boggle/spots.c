#include "boggle/spots.h"

#include <stdlib.h>

#define NO_MOVE WQ_END_OF_TILE
#define TO_THE_RIGHT 4 /* the move that adds 1 to the centre */

typedef uint32_t four_words __attribute__((vector_size(16)));

static const wq_bytes CELL_LANES = {0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255};

static bool make_room(wq_layout *layout, size_t spots) {
    if (spots <= layout->room) return true;
    free(layout->memory);
    uint8_t *memory = layout->memory = malloc((spots + 1) * (sizeof(wq_spot) + 1));
    layout->room = memory ? spots : 0;
    if (!memory) return false;
    layout->spots = (wq_spot *)(memory + -(uintptr_t)memory % sizeof(wq_spot)); /* a cache line */
    layout->letters = (uint8_t *)(layout->spots + spots);
    return true;
}

static void note_first_letters(uint8_t *letters, const wq_board *board) {
    const uint8_t *letter = board->tiles;
    uint32_t rows = board->rows, columns = board->columns;
    memset(letters, WQ_END_OF_TILE, wq_bordered_cells(board) + 1);
    for (uint32_t row = 1; row <= rows; row++) {
        for (uint32_t column = 1; column <= columns; column++) {
            letters[row * (columns + 2) + column] = *letter;
            while (*letter++ != WQ_END_OF_TILE) {
            }
        }
    }
}

/* `wanted` has each move's letter, or NO_MOVE, and then each move's place in the square. */
WQ_SHUFFLES WQ_INLINE void set_moves(wq_spot *spot, uint32_t centre, wq_bytes wanted) {
    const wq_bytes powers = {1, 2, 4, 8, 16, 32, 64, 128};
    wq_bytes exists = (wq_bytes)(wanted != NO_MOVE);
    spot->byte = (wanted / 8 & exists) + (CELL_LANES & 8);
    spot->bit = wq_look_up(powers, wanted % 8) & exists;
    spot->centre = centre;
}

/* Returns what the moves from a cell want. A place is 8 times its row plus its column. */
WQ_SHUFFLES WQ_INLINE wq_bytes around(const uint8_t *cell, size_t width, uint8_t place) {
    const wq_bytes neighbours = {0, 1, 2, 4, 6, 8, 9, 10, 12, 12, 12, 12, 12, 12, 12, 12};
    const wq_bytes down = {0, 0, 0, 0, 0, 0, 0, 0, -8, -8, -8, 0, 0, 8, 8, 8};
    const wq_bytes across = {0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 1, -1, 1, -1, 0, 1};
    uint32_t above, beside, below;
    memcpy(&above, cell - width - 1, 4);
    memcpy(&beside, cell - 1, 4);
    memcpy(&below, cell + width - 1, 4);
    wq_bytes wanted = wq_look_up((wq_bytes)(four_words){above, beside, below, place}, neighbours);
    wq_bytes places = ((wanted + down) & 070) | ((wanted + across) & 007);
    return (wanted & ~CELL_LANES) | (places & CELL_LANES);
}

WQ_SHUFFLES WQ_INLINE wq_bytes within_tile(uint8_t letter, uint8_t place) {
    wq_bytes wanted = (wq_bytes){0} + NO_MOVE;
    wanted[TO_THE_RIGHT] = letter, wanted[8 + TO_THE_RIGHT] = place;
    return wanted;
}

WQ_SHUFFLES static void add_spots(wq_layout layout, wq_board board) {
    uint32_t width = board.columns + 2, count = wq_bordered_cells(&board);
    const uint8_t *letter = board.tiles;
    for (uint32_t row = 1; row <= board.rows; row++) {
        for (uint32_t column = 1; column <= board.columns; column++, letter++) {
            uint32_t cell = row * width + column;
            uint8_t place = row % WQ_SQUARE * WQ_SQUARE + column % WQ_SQUARE;
            for (wq_spot *spot = &layout.spots[cell]; *letter != WQ_END_OF_TILE; letter++) {
                spot->cell = cell, spot->letter = *letter;
                spot->letters_before = (UINT64_C(1) << *letter % 64) - 1;
                if (letter[1] == WQ_END_OF_TILE) {
                    spot->ends_word = WQ_WORD_ENDS, spot->other_cells = ~(UINT64_C(1) << place);
                    set_moves(spot, cell, around(layout.letters + cell, width, place));
                } else {
                    spot->ends_word = 0, spot->other_cells = UINT64_MAX;
                    set_moves(spot, count - 1, within_tile(letter[1], place));
                    spot = &layout.spots[count++];
                }
            }
        }
    }
}

bool wq_lay_out(wq_layout *layout, const wq_board *board) {
    if (!make_room(layout, wq_spot_count(board))) return false;
    note_first_letters(layout->letters, board);
    add_spots(*layout, *board);
    return true;
}
