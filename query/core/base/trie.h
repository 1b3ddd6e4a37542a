/* The serialized trie.
 *
 * Finding a child must cost one memory read, whatever the alphabet. So a node's children are side
 * by side, in the order of their letters, and a bitmap says which letters they are:
 *
 *     u32           the number of the first child; the top bit is set if a word ends here
 *     u32[masks]    bit c % 32 of word c / 32 is set if letter code c has a child
 *
 * `masks` is the alphabet's size over 32, rounded up. The root is node 0. */
#ifndef WQ_TRIE_H
#define WQ_TRIE_H

#include "array.h"

#define WQ_WORD_ENDS 0x80000000u
#define WQ_NO_NODE 0u /* the root is nobody's child */

typedef struct {
    wq_array *nodes;
    uint32_t masks;
} wq_trie;

typedef const uint32_t *wq_node;

/* Returns NULL if the store is damaged. */
static inline wq_node wq_trie_node(const wq_trie *trie, uint32_t number) {
    size_t size = sizeof(uint32_t) * (1 + trie->masks);
    return wq_read(trie->nodes, number * size, size);
}

static inline size_t wq_node_count(const wq_trie *trie) {
    return trie->nodes->size / (sizeof(uint32_t) * (1 + trie->masks));
}

static inline bool wq_is_word(wq_node node) { return node[0] & WQ_WORD_ENDS; }

static inline uint32_t wq_first_child(wq_node node) { return node[0] & ~WQ_WORD_ENDS; }

/* Without -mpopcnt the builtin is a library call. Compilers turn this into the instruction where
 * they may use it. */
static inline uint32_t wq_bits_set(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

/* Returns the number of the child for a letter of the alphabet, or WQ_NO_NODE. */
static inline uint32_t wq_child(wq_node node, uint32_t letter) {
    uint32_t mask = node[1 + letter / 32], bit = 1u << letter % 32;
    if (!(mask & bit)) return WQ_NO_NODE;
    uint32_t child = wq_first_child(node) + wq_bits_set(mask & (bit - 1));
    for (uint32_t i = 0; i < letter / 32; i++) child += wq_bits_set(node[1 + i]);
    return child;
}

#endif
