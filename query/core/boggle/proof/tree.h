/* The tree of a box.
 *
 * A term is a word on a path: some cells, each with a tile. A board scores no more than the terms
 * that it has, and less if it has a word twice.
 *
 * A term's cells are taken in their own order, not the word's, and the tree is the trie of that. So
 * anagrams share a node. A node's bound is its own points and, for each later cell, the highest
 * bound among its children in that cell, since a cell has one tile. */
#ifndef WQ_TREE_H
#define WQ_TREE_H

#include "proof.h"

/* A term's key has a field for each cell, the first cell's highest. A field is 0 for a cell that is
 * not used, and otherwise counts the box's tiles there from 1. Below the fields is how many more
 * letters than tiles the word has. */
#define WQ_EXTRA_BITS 6
#define WQ_EXTRA_MASK 63
#define WQ_KEY_BITS 63 /* so that every key is below UINT64_MAX, which ends a list */

#define WQ_MOST_TILES 63 /* in one cell of a tree */
#define WQ_SLOT_RUN 4    /* a cell's slots are filled up to a multiple of this, for vectors */
#define WQ_SLOTS (WQ_CELLS * (WQ_MOST_TILES + 1))

#define WQ_MOST_TERMS 10000000
#define WQ_NODES_PER_TERM 2.5

typedef struct {
    uint32_t bound, points; /* in the tree's units */
    uint32_t first;         /* its children are side by side, by slot */
    uint16_t children, slot;
} wq_tree_node;

typedef struct {
    const wq_proof *proof;
    wq_box box;
    size_t most_terms;

    unsigned bits;
    uint8_t shift[WQ_CELLS];

    /* A slot is a tile in a cell. They ascend as keys do, so those of the last cell are first, and
     * a cell's are from slot_end[cell + 1] up to slot_end[cell]. */
    uint16_t slot_end[WQ_CELLS + 1];
    uint8_t cell_of_slot[WQ_SLOTS];

    wq_buffer terms[WQ_CELLS + 1]; /* keys, by their number of tiles */
    wq_buffer spare, level, below; /* more keys */
    wq_buffer nodes;
    wq_tree_node root;
    uint64_t unit; /* of points. They are rounded up to it, so that any sum fits in 31 bits. */
} wq_tree;

/* Both give WQ_PAST_LIMIT for a box that is too large. The second calls the first. */
wq_status wq_list_terms(wq_tree *tree, wq_watch *watch);
wq_status wq_grow_tree(wq_tree *tree, const wq_box *box, wq_watch *watch);

/* Adds a node that stands for several of one slot, and gives its number. Returns false if the tree
 * has no room. To take away what it added, put back the size of `nodes`. */
bool wq_merge_nodes(wq_tree *tree, const uint32_t *numbers, size_t count, uint32_t *merged);

void wq_tree_free(wq_tree *tree);

#endif
