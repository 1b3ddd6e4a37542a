/* The depth-first search. It walks the board and the trie together.
 *
 * A board of a few repeated letters has astronomically many paths with the same spelling. So a trie
 * node is marked spent once every word below it is found or needs letters that the board lacks. */
#include <stdlib.h>

#include "boggle/solver.h"

#define BASE_STEPS 500000000 /* some seconds' work, and far more than any real board takes */
#define STEPS_PER_CELL 10000
#define STEPS_AT_ONCE 1024

enum { FOUND = 1, SPENT = 2 };

typedef struct {
    wq_boggle *solver;
    const uint8_t **tiles; /* by cell, with a border; NULL for a hole or a tile in use */
    ptrdiff_t width;       /* with the border */
    uint32_t supply[256];  /* by `plays_as`, the letters that the word so far has not used */
    uint8_t word[WQ_LONGEST_WORD];
    uint32_t path[WQ_LONGEST_WORD];
    size_t node_count;
    int64_t steps_left;
    wq_status status;
} search;

static void mark(wq_boggle *solver, uint32_t node, uint8_t flag) {
    if (!solver->marks[node]) solver->marked[solver->marked_count++] = node;
    solver->marks[node] |= flag;
}

static void check_limits(search *s) {
    if (s->steps_left <= 0) s->status = WQ_PAST_LIMIT;
    if (wq_must_stop(&s->solver->watch, STEPS_AT_ONCE)) s->status = WQ_STOPPED;
}

static uint32_t *supply_of(search *s, uint8_t letter) {
    return &s->supply[s->solver->plays_as[letter]];
}

static bool is_spent(search *s, wq_node node) {
    uint32_t child = wq_first_child(node);
    for (uint32_t i = 0; i < s->solver->trie.masks; i++)
        for (uint32_t mask = node[1 + i]; mask; mask &= mask - 1, child++)
            if (*supply_of(s, 32 * i + __builtin_ctz(mask)) &&
                (child >= s->node_count || !(s->solver->marks[child] & SPENT)))
                return false;
    return true;
}

static void found(search *s, uint32_t node, size_t length, size_t cells) {
    mark(s->solver, node, FOUND);
    s->solver->tally.score += s->solver->rules.points[length];
    s->solver->tally.count++;
    if (s->solver->is_listing) s->status = wq_list_word(s->solver, s->word, length, s->path, cells);
}

static void visit(search *s, ptrdiff_t cell, const uint8_t *letter, wq_node node, size_t length,
                  size_t cells);

static void visit_variants(search *s, ptrdiff_t cell, wq_node node, size_t length, size_t cells) {
    const uint8_t *tile = s->tiles[cell], *next = s->solver->next_variant;
    if (tile[1] != WQ_END_OF_TILE) return;
    for (uint8_t code = next[*tile]; code != *tile; code = next[code])
        visit(s, cell, (uint8_t[]){code, WQ_END_OF_TILE}, node, length, cells);
}

static inline void visit_if_it_fits(search *s, ptrdiff_t cell, wq_node node, size_t length,
                                    size_t cells) {
    const uint8_t *tile = s->tiles[cell];
    if (!tile) return;
    if (node[1 + *tile / 32] >> *tile % 32 & 1) visit(s, cell, tile, node, length, cells);
    if (s->solver->has_variants) visit_variants(s, cell, node, length, cells);
}

/* Adds a cell's letters to a word of `length` letters on `cells` cells, which has reached `node`.
 */
static void visit(search *s, ptrdiff_t cell, const uint8_t *letter, wq_node node, size_t length,
                  size_t cells) {
    const uint8_t *tile = s->tiles[cell];
    uint32_t number = WQ_NO_NODE;
    for (; *letter != WQ_END_OF_TILE; letter++) {
        if (length == WQ_LONGEST_WORD || (number = wq_child(node, *letter)) == WQ_NO_NODE) return;
        if (number >= s->node_count || !(node = wq_trie_node(&s->solver->trie, number)))
            s->status = wq_damaged(s->solver->trie.nodes);
        if (--s->steps_left % STEPS_AT_ONCE == 0) check_limits(s);
        if (s->status != WQ_OK) return;
        s->word[length++] = *letter;
    }
    uint8_t marks = s->solver->marks[number];
    if (marks & SPENT) return;
    s->path[cells++] = cell;
    if (wq_is_word(node) && length >= s->solver->rules.min_length && !(marks & FOUND))
        found(s, number, length, cells);

    s->tiles[cell] = NULL;
    for (letter = tile; *letter != WQ_END_OF_TILE; letter++) --*supply_of(s, *letter);
    for (ptrdiff_t row = cell - s->width; row <= cell + s->width; row += s->width) {
        for (ptrdiff_t next = row - 1; next <= row + 1; next++)
            visit_if_it_fits(s, next, node, length, cells);
    }
    if (is_spent(s, node)) mark(s->solver, number, SPENT);
    for (letter = tile; *letter != WQ_END_OF_TILE; letter++) ++*supply_of(s, *letter);
    s->tiles[cell] = tile;
}

static void lay_out(search *s, const wq_board *board) {
    const uint8_t *letter = board->tiles;
    for (uint32_t row = 1; row <= board->rows; row++) {
        for (uint32_t column = 1; column <= board->columns; column++, letter++) {
            if (*letter != WQ_END_OF_TILE) s->tiles[row * s->width + column] = letter;
            for (; *letter != WQ_END_OF_TILE; letter++) ++*supply_of(s, *letter);
        }
    }
}

wq_status wq_search_by_paths(wq_boggle *solver, const wq_board *board) {
    size_t cells = wq_bordered_cells(board);
    wq_node root = wq_trie_node(&solver->trie, 0);
    if (!root) return WQ_DAMAGED;
    search s = {solver, calloc(cells, sizeof *s.tiles), board->columns + 2,
                .node_count = wq_node_count(&solver->trie),
                .steps_left = BASE_STEPS + STEPS_PER_CELL * (int64_t)cells};
    if (!s.tiles) return WQ_NO_MEMORY;
    lay_out(&s, board);
    for (size_t cell = 0; cell < cells && s.status == WQ_OK; cell++)
        visit_if_it_fits(&s, cell, root, 0, 0);
    free(s.tiles);
    return s.status;
}
