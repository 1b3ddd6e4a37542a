/* Merges two nodes that wait in the same slot. Their descendants then choose each tile together, so
 * the bound is tighter, and there are fewer nodes to open. What only one of them has is shared. */
#include "tree.h"

static uint32_t bound_of(const wq_tree *tree, const wq_tree_node *child, size_t count) {
    uint32_t other_cells = 0, highest = 0, last_cell = 0;
    for (; count--; child++) {
        uint32_t cell = tree->cell_of_slot[child->slot], same_cell = -(uint32_t)(cell == last_cell);
        other_cells += highest & ~same_cell, highest &= same_cell, last_cell = cell;
        if (child->bound > highest) highest = child->bound;
    }
    return other_cells + highest;
}

/* Returns false if there is no room. */
static bool merge(wq_tree *tree, const wq_tree_node *a, const wq_tree_node *b, wq_tree_node *both) {
    uint32_t points = a->points + b->points;
    if (!a->children || !b->children) {
        const wq_tree_node *parent = a->children ? a : b;
        *both =
            (wq_tree_node){a->bound + b->bound, points, parent->first, parent->children, a->slot};
        return true;
    }
    wq_buffer *all = &tree->nodes;
    size_t size = (a->children + b->children) * sizeof *both;
    if (size > all->room - all->size) return false;
    wq_tree_node *nodes = (wq_tree_node *)all->bytes, *first = nodes + all->size / sizeof *both;
    all->size += size;
    const wq_tree_node *left = nodes + a->first, *left_end = left + a->children;
    const wq_tree_node *right = nodes + b->first, *right_end = right + b->children;
    wq_tree_node *out = first;
    while (left < left_end && right < right_end) {
        if (left->slot == right->slot) {
            if (!merge(tree, left++, right++, out++)) return false;
            continue;
        }
        bool takes_left = left->slot < right->slot;
        *out++ = *(takes_left ? left : right);
        left += takes_left, right += !takes_left;
    }
    while (left < left_end) *out++ = *left++;
    while (right < right_end) *out++ = *right++;
    *both = (wq_tree_node){points + bound_of(tree, first, out - first), points, first - nodes,
                           out - first, a->slot};
    return true;
}

bool wq_merge_nodes(wq_tree *tree, const uint32_t *numbers, size_t count, uint32_t *merged) {
    wq_buffer *all = &tree->nodes;
    wq_tree_node *nodes = (wq_tree_node *)all->bytes, sum = nodes[numbers[0]];
    for (size_t i = 1; i < count; i++) {
        wq_tree_node before = sum;
        if (!merge(tree, &before, nodes + numbers[i], &sum)) return false;
    }
    if (sizeof sum > all->room - all->size) return false;
    nodes[ *merged = all->size / sizeof sum] = sum, all->size += sizeof sum;
    return true;
}
