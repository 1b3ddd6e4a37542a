/* Searches a box, by fixing its cells in order.
 *
 * A node is open if the fixed cells have all its tiles. The children of open nodes in the other
 * cells wait, each in the list of its slot. A board that goes on from here scores no more than the
 * open nodes' points and, for each other cell, the bounds that wait in one of its slots. To choose
 * that slot once for all the open nodes is much tighter than to let each choose its own. */
#include <stdlib.h>

#include "tree.h"

/* Merging takes longer than it saves, unless the bound is so many times the bar. */
#define MERGE_ABOVE 2.2

/* The part of a slot's list that a stage has. */
typedef struct {
    uint16_t from, to;
} span;

/* The sums and lists after so many cells are fixed. Only the other cells' slots are kept up. */
typedef struct {
    int32_t sums[WQ_SLOTS];
    span waiting[WQ_SLOTS];
} stage;

struct wq_prover {
    const wq_proof *proof;
    wq_boggle *solver;
    wq_tree tree;
    wq_buffer list_room;
    uint32_t *lists[WQ_SLOTS]; /* of nodes' numbers */
    stage stages[WQ_CELLS + 1];

    /* One search. */
    wq_watch watch;
    uint8_t tiles[WQ_CELLS];
    uint64_t bar, at_most;
    int64_t bar_in_units;
    wq_best_board *best;
    uint8_t best_tiles[WQ_CELLS];
};

static void set_bar(wq_prover *p, uint64_t bar) {
    uint64_t units = bar / p->tree.unit + (bar % p->tree.unit > 0);
    p->bar = bar, p->bar_in_units = bar > p->at_most || units > INT32_MAX ? INT64_MAX : units;
}

static wq_status has_offensive_word(wq_prover *p, const wq_board *board, bool *has) {
    wq_boggle_tally all, clean;
    WQ_TRY(wq_boggle_score(p->solver, board, 0, &all, p->watch.caller));
    WQ_TRY(wq_boggle_score(p->solver, board, WQ_OFFENSIVE, &clean, p->watch.caller));
    *has = clean.count < all.count;
    return WQ_OK;
}

/* Scores the board of `tiles`. A box's boards come in order, so once one has reached the bar, the
 * next must beat it. Of equal boards from two boxes, the earlier in that order stays. */
static wq_status try_board(wq_prover *p) {
    const wq_proof *proof = p->proof;
    wq_best_board found = {.is_found = true};
    for (unsigned cell = 0; cell < proof->cells; cell++)
        found.tiles[proof->place[cell]] = proof->given_as[p->tiles[cell]];
    uint8_t codes[WQ_CELLS * (WQ_LONGEST_PROOF_TILE + 1)];
    wq_board board = {codes, 0, proof->terms.rows, proof->terms.columns};
    for (unsigned place = 0; place < proof->cells; place++) {
        wq_codes tile = proof->terms.tiles[found.tiles[place]];
        memcpy(codes + board.size, tile.bytes, tile.size);
        board.size += tile.size, codes[board.size++] = WQ_END_OF_TILE;
    }
    wq_boggle_tally tally;
    WQ_TRY(wq_boggle_score(p->solver, &board, proof->terms.rank_limit, &tally, p->watch.caller));
    WQ_TRY(wq_step(&p->watch, proof->cells));
    if (tally.score < p->bar) return WQ_OK;
    bool is_offensive = false;
    if (proof->terms.rank_limit) WQ_TRY(has_offensive_word(p, &board, &is_offensive));
    if (is_offensive) return WQ_OK;
    found.score = tally.score;
    set_bar(p, found.score + 1);
    bool is_tie = p->best->is_found && found.score == p->best->score;
    if (is_tie && memcmp(p->tiles, p->best_tiles, proof->cells) > 0) return WQ_OK;
    *p->best = found, memcpy(p->best_tiles, p->tiles, proof->cells);
    return WQ_OK;
}

static int32_t highest_in(const wq_tree *tree, const stage *at, unsigned cell) {
    int32_t highest = 0;
    for (unsigned slot = tree->slot_end[cell + 1]; slot < tree->slot_end[cell]; slot++)
        if (at->sums[slot] > highest) highest = at->sums[slot];
    return highest;
}

/* Returns the bound of what waits in the cells from `first` on. */
static int32_t bound_from(const wq_tree *tree, const stage *at, unsigned first) {
    int32_t bound = 0;
    for (unsigned cell = first; cell < tree->proof->cells; cell++)
        bound += highest_in(tree, at, cell);
    return bound;
}

/* Adds the children of some nodes to the sums, and returns the nodes' points. */
static int32_t add_sums(const wq_tree_node *nodes, const uint32_t *opened, size_t count,
                        int32_t *restrict sums) {
    int32_t points = 0;
    for (size_t i = 0; i < count; i++) {
        const wq_tree_node *node = nodes + opened[i], *child = nodes + node->first;
        for (const wq_tree_node *end = child + node->children; child < end; child++)
            sums[child->slot] += child->bound;
        points += node->points;
    }
    return points;
}

static void add_to_lists(wq_prover *p, const uint32_t *opened, size_t count, span *waiting) {
    const wq_tree_node *nodes = (const wq_tree_node *)p->tree.nodes.bytes;
    for (size_t i = 0; i < count; i++) {
        const wq_tree_node *node = nodes + opened[i];
        for (uint32_t child = node->first, end = child + node->children; child < end; child++)
            p->lists[nodes[child].slot][waiting[nodes[child].slot].to++] = child;
    }
}

/* Puts one node in place of each list, after its end, since the earlier stages still need it. The
 * cell that is fixed next is left as it is: each of its lists is opened only once. */
static wq_status merge_lists(wq_prover *p, unsigned next_cell) {
    stage *at = &p->stages[next_cell];
    unsigned slots = next_cell < p->proof->cells ? p->tree.slot_end[next_cell + 1] : 0;
    for (unsigned slot = 0; slot < slots; slot++) {
        span *waiting = &at->waiting[slot];
        uint32_t *list = p->lists[slot];
        size_t count = waiting->to - waiting->from, size = p->tree.nodes.size;
        if (count < 2) continue;
        if (!wq_merge_nodes(&p->tree, list + waiting->from, count, list + waiting->to)) break;
        at->sums[slot] = ((const wq_tree_node *)p->tree.nodes.bytes)[list[waiting->to]].bound;
        waiting->from = waiting->to++;
        WQ_TRY(wq_step(&p->watch, (p->tree.nodes.size - size) / sizeof(wq_tree_node)));
    }
    return WQ_OK;
}

/* Tries each tile in a cell. `points` are those of the open nodes. */
static wq_status fix_cell(wq_prover *p, unsigned cell, int32_t points) {
    const wq_tree *tree = &p->tree;
    if (cell == p->proof->cells) return try_board(p);
    const wq_tree_node *nodes = (const wq_tree_node *)tree->nodes.bytes;
    stage *now = &p->stages[cell], *next = now + 1;
    unsigned later_slots = tree->slot_end[cell + 1], slot = later_slots;
    int32_t without = points + bound_from(tree, now, cell + 1);
    for (unsigned tile = tree->box.from[cell]; tile < tree->box.to[cell]; tile++, slot++) {
        if (without + now->sums[slot] < p->bar_in_units) continue;
        const uint32_t *opened = p->lists[slot] + now->waiting[slot].from;
        size_t count = now->waiting[slot].to - now->waiting[slot].from;
        WQ_TRY(wq_step(&p->watch, 1 + count));
        memcpy(next->sums, now->sums, later_slots * sizeof *now->sums);
        int32_t with = points + add_sums(nodes, opened, count, next->sums);
        int32_t bound = with + bound_from(tree, next, cell + 1);
        if (bound < p->bar_in_units) continue;
        memcpy(next->waiting, now->waiting, later_slots * sizeof *now->waiting);
        add_to_lists(p, opened, count, next->waiting);
        p->tiles[cell] = tile;
        size_t size = tree->nodes.size;
        if (bound > MERGE_ABOVE * p->bar_in_units) WQ_TRY(merge_lists(p, cell + 1));
        WQ_TRY(fix_cell(p, cell + 1, with));
        p->tree.nodes.size = size;
    }
    return WQ_OK;
}

/* A slot's list has at most one node for each set of the cells before its own, and one for each
 * merge. */
static size_t list_room(const wq_tree *tree, unsigned slot) {
    return (1u << tree->cell_of_slot[slot]) + WQ_CELLS;
}

static wq_status make_lists(wq_prover *p) {
    const wq_tree *tree = &p->tree;
    size_t room = 0;
    for (unsigned slot = 0; slot < tree->slot_end[0]; slot++) room += list_room(tree, slot);
    WQ_TRY(wq_make_room(&p->list_room, room * sizeof **p->lists));
    uint32_t *list = (uint32_t *)p->list_room.bytes;
    for (unsigned slot = 0; slot < tree->slot_end[0]; slot++)
        p->lists[slot] = list, list += list_room(tree, slot);
    return WQ_OK;
}

static wq_status search_tree(wq_prover *p) {
    const wq_tree_node *nodes = (const wq_tree_node *)p->tree.nodes.bytes, *root = &p->tree.root;
    set_bar(p, p->bar);
    WQ_TRY(make_lists(p));
    stage *first = memset(p->stages, 0, sizeof *first);
    for (uint32_t child = root->first; child < root->first + root->children; child++) {
        unsigned slot = nodes[child].slot;
        first->sums[slot] = nodes[child].bound, p->lists[slot][first->waiting[slot].to++] = child;
    }
    return fix_cell(p, 0, 0);
}

/* Chooses where to divide a box whose tree is too large, or returns false if it is one board. A cut
 * between groups is best, since the terms of each side are then listed with no waste. */
static bool find_cut(const wq_proof *proof, const wq_box *box, unsigned *cell, unsigned *tile) {
    int most = 0;
    for (unsigned each = 0; each < proof->cells; each++) {
        unsigned from = box->from[each], to = box->to[each];
        unsigned group_end = proof->group_start[proof->group[from] + 1];
        int need = to - from > WQ_MOST_TILES ? 3 : group_end < to ? 2 : to - from > 1;
        if (need <= most) continue;
        most = need, *cell = each, *tile = group_end < to ? group_end : (from + to) / 2;
    }
    return most;
}

static wq_status search_box(wq_prover *p, wq_box box) {
    if (p->best->is_found) p->bar = p->best->score;
    if (p->bar > p->at_most) return WQ_OK;
    wq_status status = wq_grow_tree(&p->tree, &box, &p->watch);
    if (status != WQ_PAST_LIMIT) return status == WQ_OK ? search_tree(p) : status;
    unsigned cell = 0, tile = 0;
    if (!find_cut(p->proof, &box, &cell, &tile)) {
        memcpy(p->tiles, box.from, sizeof p->tiles);
        return try_board(p);
    }
    wq_box rest = box;
    box.to[cell] = rest.from[cell] = tile;
    WQ_TRY(search_box(p, box));
    return search_box(p, rest);
}

wq_status wq_prover_search(wq_prover *prover, size_t part, uint64_t bar, wq_best_board *best,
                           const wq_caller *caller) {
    if (part >= wq_proof_parts(prover->proof)) return WQ_BAD_ARGUMENT;
    *best = (wq_best_board){0};
    prover->watch = wq_watch_for(caller), prover->bar = bar, prover->best = best;
    return search_box(prover, wq_box_of_part(prover->proof, part, &prover->at_most));
}

wq_status wq_prover_new(const wq_proof *proof, wq_prover **prover) {
    wq_prover *p = *prover = calloc(1, sizeof *p);
    if (!p) return WQ_NO_MEMORY;
    size_t most = proof->terms.most_terms;
    p->proof = p->tree.proof = proof, p->tree.unit = 1;
    p->tree.most_terms = most && most < WQ_MOST_TERMS ? most : WQ_MOST_TERMS;
    wq_status status = wq_boggle_new(&proof->terms.rules, &p->solver);
    if (status != WQ_OK) wq_prover_free(p), *prover = NULL;
    return status;
}

void wq_prover_free(wq_prover *prover) {
    if (!prover) return;
    wq_boggle_free(prover->solver);
    wq_tree_free(&prover->tree);
    wq_buffer_free(&prover->list_room);
    free(prover);
}
