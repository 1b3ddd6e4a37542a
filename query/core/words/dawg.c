/* Builds the dawg: the trie with its equal branches merged, as a double array.
 *
 * Boggle knows a word by its node, so the trie cannot share endings. The dawg does, which makes it
 * small enough to stay in the cache. A unit is a base (23 bits), whether a word ends there (1 bit)
 * and a letter (8 bits). Unit 0 is the root. The unit that follows for a letter is at the base plus
 * its code, if the letter there is the same. */
#include <stdlib.h>

#include "words/words.h"

#define MOST_UNITS (1 << 23)
#define WINDOW 32 /* for each number of a node: how far from the end a gap is still looked for */

typedef struct {
    const uint32_t *nodes;
    size_t stride, node_count, nodes_left;
    wq_watch watch;
    uint32_t *units;
    size_t gap, end, room;
    uint8_t *child_count; /* by base */
    uint32_t *bases;      /* a hash table, by the units of a node's children */
    size_t slots;
    uint32_t children[WQ_LONGEST_WORD + 1][256]; /* of the node at each depth */
} merger;

static inline bool holds(const merger *m, size_t base, const uint32_t *children, size_t count) {
    if (m->child_count[base] != count) return false;
    for (size_t i = 0; i < count; i++)
        if (m->units[base + (uint8_t)children[i]] != children[i]) return false;
    return true;
}

static inline bool has_room(const merger *m, size_t base, const uint32_t *children, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (m->units[base + (uint8_t)children[i]]) return false;
    return !m->child_count[base];
}

/* Puts some units at the first base that has room for them. Returns it, or 0 if the dawg is full.
 * Every base from `end` on has room, so 512 spare units cover what is read here. */
static uint32_t place(merger *m, const uint32_t *children, size_t count) {
    size_t window = WINDOW * m->stride, first = (uint8_t)children[0];
    if (m->gap + window < m->end) m->gap = m->end - window;
    while (m->units[m->gap]) m->gap++;
    size_t base = m->gap > first ? m->gap - first : 1;
    while (!has_room(m, base, children, count)) base++;
    size_t end = base + (uint8_t)children[count - 1] + 1;
    if (end > m->end) m->end = end;
    if (m->end + 512 > m->room) return 0;
    m->child_count[base] = count;
    for (size_t i = 0; i < count; i++) m->units[base + (uint8_t)children[i]] = children[i];
    return base;
}

/* Returns the base of the placed node that has just these children, placing one if need be. */
static inline uint32_t base_of(merger *m, const uint32_t *children, size_t count) {
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) hash = (hash + children[i]) * 0x9E3779B97F4A7C15u;
    size_t slot = (hash >> 32) * m->slots >> 32;
    while (m->bases[slot] && !holds(m, m->bases[slot], children, count))
        slot = slot + 1 < m->slots ? slot + 1 : 0;
    if (!m->bases[slot]) m->bases[slot] = place(m, children, count);
    return m->bases[slot];
}

/* Places all that is below a node, and adds its base and its flag to the unit that leads to it. */
static wq_status merge(merger *m, size_t number, size_t depth, uint32_t *unit) {
    if (number >= m->node_count || depth > WQ_LONGEST_WORD || !m->nodes_left--) return WQ_DAMAGED;
    WQ_TRY(wq_step(&m->watch, 1));
    wq_node node = m->nodes + number * m->stride;
    uint32_t *children = m->children[depth], count = 0, base = 0;
    for (size_t i = 0; i < m->stride - 1; i++)
        for (uint32_t mask = node[1 + i]; mask; mask &= mask - 1, count++) {
            if ((children[count] = 32 * i + __builtin_ctz(mask)) >= WQ_MOST_LETTERS)
                return WQ_DAMAGED;
            WQ_TRY(merge(m, wq_first_child(node) + count, depth + 1, &children[count]));
        }
    if (count && !(base = base_of(m, children, count))) return WQ_PAST_LIMIT;
    *unit |= base << 9 | wq_is_word(node) << 8;
    return WQ_OK;
}

static wq_status merge_all(merger *m, wq_buffer *dawg) {
    uint32_t root = WQ_NO_CODE;
    if (!m->units || !m->child_count || !m->bases) return WQ_NO_MEMORY;
    WQ_TRY(merge(m, 0, 0, &root));
    m->units[0] = root;
    for (size_t at = 0; at < m->end; at++)
        if (!m->units[at]) m->units[at] = WQ_NO_CODE;
    return wq_append(dawg, m->units, m->end * sizeof *m->units);
}

wq_status wq_dawg_build(const uint32_t *nodes, size_t size, size_t letters, wq_buffer *dawg,
                        const wq_caller *caller) {
    if (!wq_is_alphabet(letters) || dawg->size) return WQ_BAD_ARGUMENT;
    merger *m = calloc(1, sizeof *m);
    if (!m) return WQ_NO_MEMORY;
    m->nodes = nodes, m->stride = 1 + wq_masks_for(letters), m->watch = wq_watch_for(caller);
    size_t count = m->node_count = m->nodes_left = size / (m->stride * sizeof *nodes);
    m->gap = m->end = 1;
    m->room =
        count + 4 < MOST_UNITS / 256 ? 256 * (count + 4) : MOST_UNITS; /* 256 a node at most */
    m->slots = (count < MOST_UNITS ? count : MOST_UNITS) * 5 / 4 + 1;
    m->units = calloc(m->room, sizeof *m->units); /* only the pages in use become resident */
    m->child_count = calloc(m->room, 1);
    m->bases = calloc(m->slots, sizeof *m->bases);
    wq_status status = merge_all(m, dawg);
    free(m->units), free(m->child_count), free(m->bases), free(m);
    return status;
}
