/* Grows a box's tree from its leaves, a level at a time.
 *
 * The nodes of a level have keys of the same number of tiles, in order. A parent's key is its
 * child's without the last tile, so the parents are in order too, and one pass merges them with the
 * sorted terms of that length. */
#include "tree.h"

#define END_OF_KEYS UINT64_MAX
#define MOST_SUM (UINT64_C(1) << 30) /* before rounding, which adds less than 1 for each term */

static wq_status lay_out_keys(wq_tree *tree) {
    unsigned cells = tree->proof->cells;
    tree->bits = WQ_EXTRA_BITS, tree->slot_end[cells] = 0;
    for (unsigned cell = cells; cell--;) {
        unsigned tiles = tree->box.to[cell] - tree->box.from[cell];
        if (tiles > WQ_MOST_TILES) return WQ_PAST_LIMIT;
        unsigned slots = (tiles + WQ_SLOT_RUN - 1) / WQ_SLOT_RUN * WQ_SLOT_RUN;
        tree->shift[cell] = tree->bits, tree->bits += 32 - __builtin_clz(tiles);
        tree->slot_end[cell] = tree->slot_end[cell + 1] + slots;
        memset(tree->cell_of_slot + tree->slot_end[cell + 1], cell, slots);
    }
    return tree->bits > WQ_KEY_BITS ? WQ_PAST_LIMIT : WQ_OK;
}

static size_t key_count(const wq_buffer *keys) { return keys->size / sizeof(uint64_t); }

static void choose_unit(wq_tree *tree) {
    uint64_t sum = 0;
    for (unsigned length = 1; length <= WQ_CELLS; length++)
        sum += (uint64_t)tree->proof->most_points[length] * key_count(&tree->terms[length]);
    tree->unit = sum / MOST_SUM + 1;
}

/* Sorts the terms of a length, and ends their list. */
static wq_status sort_terms(wq_tree *tree, unsigned length, uint64_t **keys, wq_watch *watch) {
    wq_buffer *terms = &tree->terms[length];
    WQ_TRY(wq_reserve(terms, sizeof **keys));
    WQ_TRY(wq_make_room(&tree->spare, terms->size + sizeof **keys));
    uint64_t *spare = (uint64_t *)tree->spare.bytes;
    *keys = (uint64_t *)terms->bytes;
    WQ_TRY(wq_sort_keys(keys, &spare, key_count(terms), WQ_EXTRA_BITS, tree->bits, watch));
    (*keys)[key_count(terms)] = END_OF_KEYS;
    return WQ_OK;
}

static inline uint64_t all_if(bool condition) { return -(uint64_t)condition; }

/* Makes the nodes of a level, with their keys, and returns how many. Each step takes a term or a
 * child, and writes the node so far. Which it takes cannot be predicted, so it does not branch. */
static size_t join_level(const wq_tree *tree, const uint64_t *terms,
                         const uint32_t *points_by_extra, size_t steps, size_t first_child,
                         wq_tree_node *nodes, uint64_t *keys) {
    const wq_tree_node *children = (const wq_tree_node *)tree->nodes.bytes + first_child;
    const uint64_t *parents = (const uint64_t *)tree->below.bytes;
    uint64_t last_key = END_OF_KEYS;
    size_t child = 0, at = SIZE_MAX;
    uint32_t points = 0, other_cells = 0, highest = 0, count = 0, last_cell = 0;
    while (steps--) {
        bool is_child = parents[child] <= *terms;
        uint64_t key = (parents[child] < *terms ? parents[child] : *terms);
        uint32_t word_points = points_by_extra[key & WQ_EXTRA_MASK] & ~all_if(is_child);
        uint32_t bound = children[child].bound & all_if(is_child);
        uint32_t cell = tree->cell_of_slot[children[child].slot];
        child += is_child, terms += !is_child, key &= ~(uint64_t)WQ_EXTRA_MASK;

        uint32_t same_node = all_if(key == last_key), same_cell = all_if(cell == last_cell);
        at += key != last_key, last_key = key, last_cell = cell;
        other_cells = (other_cells + (highest & ~same_cell)) & same_node;
        highest &= same_node & same_cell;
        if (bound > highest) highest = bound;
        points = (points & same_node) + word_points, count = (count & same_node) + is_child;
        keys[at] = key;
        nodes[at] = (wq_tree_node){points + other_cells + highest, points,
                                   first_child + child - count, count, 0};
    }
    return at + 1;
}

/* Gives each node its slot, and turns its key into its parent's. */
static void label_level(const wq_tree *tree, wq_tree_node *nodes, uint64_t *keys, size_t count) {
    struct {
        uint64_t field;
        uint32_t shift, slot_before;
    } by_bit[64];
    for (unsigned cell = 0, end = tree->bits; cell < tree->proof->cells; end = tree->shift[cell++])
        for (unsigned bit = tree->shift[cell]; bit < end; bit++) {
            by_bit[bit].field = (UINT64_C(1) << end) - 1;
            by_bit[bit].shift = tree->shift[cell];
            by_bit[bit].slot_before = tree->slot_end[cell + 1] - 1;
        }
    for (size_t i = 0; i < count; i++) {
        unsigned bit = __builtin_ctzll(keys[i]);
        uint64_t last = keys[i] & by_bit[bit].field;
        nodes[i].slot = by_bit[bit].slot_before + (last >> by_bit[bit].shift);
        keys[i] -= last;
    }
}

/* Adds the level above the last one, whose parents' keys are in `below`. */
static wq_status add_level(wq_tree *tree, unsigned length, wq_watch *watch) {
    size_t children = key_count(&tree->below), steps = children + key_count(&tree->terms[length]);
    wq_buffer *all = &tree->nodes;
    if ((steps + 1) * sizeof(wq_tree_node) > all->room - all->size) return WQ_PAST_LIMIT;
    uint64_t *terms;
    WQ_TRY(sort_terms(tree, length, &terms, watch));
    WQ_TRY(wq_make_room(&tree->level, (steps + 1) * sizeof(uint64_t)));
    uint32_t points[WQ_EXTRA_MASK + 1];
    for (unsigned extra = 0; extra <= WQ_EXTRA_MASK; extra++)
        points[extra] =
            (tree->proof->terms.rules.points[length + extra] + tree->unit - 1) / tree->unit;

    wq_tree_node *nodes = (wq_tree_node *)(all->bytes + all->size);
    uint64_t *keys = (uint64_t *)tree->level.bytes;
    *nodes = (wq_tree_node){0}; /* it is read after the last child, and is the root of no terms */
    size_t first_child = all->size / sizeof *nodes - children;
    size_t count = join_level(tree, terms, points, steps, first_child, nodes, keys);
    if (length)
        label_level(tree, nodes, keys, count);
    else
        tree->root = *nodes;
    keys[count] = END_OF_KEYS;
    all->size += count * sizeof *nodes, tree->level.size = count * sizeof *keys;
    wq_buffer done = tree->below;
    tree->below = tree->level, tree->level = done;
    return wq_step(watch, steps);
}

wq_status wq_grow_tree(wq_tree *tree, const wq_box *box, wq_watch *watch) {
    tree->box = *box;
    WQ_TRY(lay_out_keys(tree));
    WQ_TRY(wq_list_terms(tree, watch));
    choose_unit(tree);
    size_t nodes = 2, most = 2 + tree->most_terms * WQ_NODES_PER_TERM;
    for (unsigned length = 1; length <= WQ_CELLS; length++)
        nodes += (length + 1) * key_count(&tree->terms[length]);
    WQ_TRY(wq_make_room(&tree->nodes, (nodes < most ? nodes : most) * sizeof(wq_tree_node)));
    WQ_TRY(wq_make_room(&tree->below, sizeof(uint64_t)));
    *(uint64_t *)tree->below.bytes = END_OF_KEYS;
    for (unsigned length = tree->proof->cells + 1; length--;)
        WQ_TRY(add_level(tree, length, watch));
    return WQ_OK;
}

void wq_tree_free(wq_tree *tree) {
    for (unsigned length = 0; length <= WQ_CELLS; length++) wq_buffer_free(&tree->terms[length]);
    wq_buffer_free(&tree->spare);
    wq_buffer_free(&tree->level);
    wq_buffer_free(&tree->below);
    wq_buffer_free(&tree->nodes);
}
