#include "board.h"

#include <stdlib.h>

#define LONGEST_LINE 1000 /* too short for a board that is over the limit */
#define NO_LETTER 0xFE

static bool prepare_marks(wq_solver *solver) {
    size_t nodes = wq_node_count(&solver->trie) + 1; /* only the pages in use become resident */
    if (!solver->marks) solver->marks = calloc(nodes, 1);
    if (!solver->marked) solver->marked = malloc(nodes * sizeof *solver->marked);
    return solver->marks && solver->marked;
}

static void clear_marks(wq_solver *solver) {
    uint8_t *marks = solver->marks;
    const uint32_t *marked = solver->marked;
    for (size_t i = 0, count = solver->marked_count; i < count; i++) marks[marked[i]] = 0;
    solver->marked_count = 0;
}

void wq_solver_free(wq_solver *solver) {
    free(solver->marks);
    free(solver->marked);
    free(solver->small);
    wq_frontier_free(solver->frontier);
}

/* Only the depth-first search can read one tile as either of two letters. */
static bool allows_vectors(const wq_solver *solver, const wq_board *board) {
    return solver->is_checked && wq_node_count(&solver->trie) > 0 &&
           (solver->usual == WQ_END_OF_TILE || !memchr(board->tiles, solver->usual, board->size));
}

wq_outcome wq_solve(wq_solver *solver, const wq_board *board, const wq_listener *listener,
                    wq_tally *tally) {
    if (!prepare_marks(solver)) return WQ_NO_MEMORY;
    bool vectors = allows_vectors(solver, board);
    wq_outcome outcome = WQ_UNSUITED;
    if (vectors && solver->avx2 && !listener) outcome = wq_score_small(solver, board, tally);
    clear_marks(solver);
    if (vectors && outcome == WQ_UNSUITED)
        outcome = wq_search_by_frontier(solver, board, listener, tally);
    clear_marks(solver);
    if (outcome == WQ_UNSUITED) outcome = wq_search_by_paths(solver, board, listener, tally);
    clear_marks(solver);
    return outcome;
}

bool wq_score_line(wq_solver *solver, const uint8_t tile_of[WQ_QUICK_CHARACTERS][4],
                   const char *line, size_t size, wq_tally *tally) {
    uint8_t tiles[4 * LONGEST_LINE];
    wq_board board = {tiles, 0, 1, 0};
    uint32_t cells = 0;
    char separator = 0;
    if (size > LONGEST_LINE) return false;
    for (size_t i = 0; i < size; i++) {
        uint32_t character = (uint8_t)line[i];
        if (character == '/' || character == ' ') {
            if (!separator) separator = character, board.columns = cells;
            if (character != (uint8_t)separator || cells != board.rows++ * board.columns)
                return false;
            continue;
        }
        if (character > 127) { /* only the first byte of two may start a letter */
            if (character < 0xC2 || character > 0xDF || ++i == size || (line[i] & 0xC0) != 0x80)
                return false;
            character = (character & 0x1F) << 6 | (line[i] & 0x3F);
        }
        if (tile_of[character][0] == NO_LETTER) return false;
        memcpy(tiles + board.size, tile_of[character], 4);
        while (tiles[board.size++] != WQ_END_OF_TILE) {
        }
        cells++;
    }
    while (!separator && board.rows * board.rows < cells) board.columns = ++board.rows;
    /* Rows of one or two letters could be tiles with spaces between them. */
    if (board.columns < 3 || cells != board.rows * board.columns) return false;
    return wq_solve(solver, &board, NULL, tally) == WQ_SOLVED;
}
