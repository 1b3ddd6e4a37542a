/* Builds the trie straight from the sorted words, orders its nodes for the cache, and checks it. */
#include <stdlib.h>

#include "words/words.h"

#define DEPTHS (WQ_LONGEST_WORD + 2)
#define TOP_LEVELS 5

typedef struct {
    const uint8_t *word, *end;
    size_t length, shared; /* with the word before */
} cursor;

typedef struct {
    wq_codes list;
    wq_watch watch;
    size_t stride, count;  /* the numbers in a node, and the nodes */
    size_t unused[DEPTHS]; /* at each depth, the next node's number */
    uint32_t *by_depth, *nodes;
} builder;

static cursor start_of(wq_codes list) { return (cursor){list.bytes, list.bytes + list.size, 0, 0}; }

/* Moves to the next word, if there is one. The list ends with WQ_NO_CODE, which stops each loop. */
static inline bool advance(cursor *c) {
    const uint8_t *last = c->word;
    size_t last_length = c->length;
    c->word += last_length + (last_length > 0);
    if (c->word == c->end) return false;
    for (c->shared = 0; c->shared < last_length && c->word[c->shared] == last[c->shared];)
        c->shared++;
    for (c->length = c->shared; c->word[c->length] != WQ_NO_CODE;) c->length++;
    return true;
}

/* Each word adds one node for each letter past what it shares with the word before. Sorted order is
 * also the order of the nodes at each depth, so counting those first tells where each goes. */
static wq_status count_nodes(builder *b) {
    for (cursor c = start_of(b->list), last = c; advance(&c); last = c) {
        WQ_TRY(wq_step(&b->watch, 1));
        if (c.length == c.shared || c.length > WQ_LONGEST_WORD ||
            (c.shared < last.length && c.word[c.shared] < last.word[c.shared]))
            return WQ_BAD_ARGUMENT;
        for (size_t depth = c.shared + 1; depth <= c.length; depth++) b->unused[depth]++;
    }
    b->count = b->unused[0] = 1;
    for (size_t depth = 1; depth < DEPTHS; depth++) {
        size_t here = b->unused[depth];
        b->unused[depth] = b->count, b->count += here;
    }
    return b->count < WQ_WORD_ENDS ? WQ_OK : WQ_NO_MEMORY;
}

static wq_status fill_by_depth(builder *b) {
    uint32_t *nodes = b->by_depth;
    size_t stride = b->stride, *unused = b->unused;
    nodes[0] = 1;
    for (cursor c = start_of(b->list); advance(&c);) {
        WQ_TRY(wq_step(&b->watch, 1));
        for (size_t depth = c.shared + 1; depth <= c.length; depth++) {
            uint8_t letter = c.word[depth - 1];
            nodes[stride * (unused[depth - 1] - 1) + 1 + letter / 32] |= 1u << letter % 32;
            nodes[stride * unused[depth]++] = unused[depth + 1];
        }
        nodes[stride * (unused[c.length] - 1)] |= WQ_WORD_ENDS;
    }
    return WQ_OK;
}

/* Appends the children of a node that has been copied, and points it at them. */
static inline void add_children(builder *b, size_t number) {
    uint32_t *node = b->nodes + number * b->stride;
    size_t children = 0;
    for (size_t i = 1; i < b->stride; i++) children += wq_bits_set(node[i]);
    memcpy(b->nodes + b->count * b->stride, b->by_depth + wq_first_child(node) * b->stride,
           sizeof *node * b->stride * children);
    node[0] = (node[0] & WQ_WORD_ENDS) | b->count;
    b->count += children;
}

static void add_descendants(builder *b, size_t number) {
    size_t first = b->count;
    add_children(b, number);
    for (size_t child = first, end = b->count; child < end; child++) add_descendants(b, child);
}

/* Every walk uses the top levels, so they stay together. Below them, depth-first order puts the
 * rest of a word in one or two cache lines. */
static wq_status reorder(builder *b, wq_buffer *out) {
    WQ_TRY(wq_reserve(out, b->count * b->stride * sizeof *b->nodes));
    out->size = b->count * b->stride * sizeof *b->nodes;
    b->nodes = memcpy(out->bytes, b->by_depth, b->stride * sizeof *b->nodes), b->count = 1;
    size_t number = 0;
    for (int level = 0; level <= TOP_LEVELS; level++)
        for (size_t end = b->count; number < end; number++) {
            size_t before = b->count;
            level < TOP_LEVELS ? add_children(b, number) : add_descendants(b, number);
            WQ_TRY(wq_step(&b->watch, 1 + b->count - before));
        }
    return WQ_OK;
}

wq_status wq_trie_build(wq_codes list, size_t letters, wq_buffer *nodes, uint64_t *counts,
                        const wq_caller *caller) {
    if (!wq_is_alphabet(letters) || nodes->size || !list.bytes ||
        (list.size && list.bytes[list.size - 1] != WQ_NO_CODE))
        return WQ_BAD_ARGUMENT;
    uint64_t of_code[256] = {0};
    for (size_t i = 0; i < list.size; i++) of_code[list.bytes[i]]++;
    for (size_t code = letters; code < WQ_NO_CODE; code++)
        if (of_code[code]) return WQ_BAD_ARGUMENT;
    memcpy(counts, of_code, letters * sizeof *counts);
    builder b = {.list = list, .watch = wq_watch_for(caller), .stride = 1 + wq_masks_for(letters)};
    WQ_TRY(count_nodes(&b));
    if (!(b.by_depth = calloc(b.count, b.stride * sizeof *b.by_depth))) return WQ_NO_MEMORY;
    wq_status status = fill_by_depth(&b);
    if (status == WQ_OK) status = reorder(&b, nodes);
    free(b.by_depth);
    return status;
}

/* ---- The check: a depth-first walk meets each length's words in the order of their table ---- */

typedef struct {
    const wq_words *words;
    wq_trie trie;
    wq_watch watch;
    uint64_t *counts;
    size_t nodes_left, bytes_met[WQ_LONGEST_WORD + 1]; /* of each table */
    uint8_t word[WQ_LONGEST_WORD];
} checker;

static bool is_next_word(checker *c, size_t length) {
    wq_array *table = length ? c->words->tables[length].codes : NULL;
    if (!table || table->size - c->bytes_met[length] < length) return false;
    const uint8_t *next = wq_read(table, c->bytes_met[length], length);
    c->bytes_met[length] += length;
    for (size_t i = 0; i < length; i++) c->counts[c->word[i]]++;
    return next && memcmp(next, c->word, length) == 0;
}

static wq_status check_below(checker *c, uint32_t number, size_t depth) {
    wq_node node = wq_trie_node(&c->trie, number);
    if (!node || !c->nodes_left--) return WQ_DAMAGED;
    WQ_TRY(wq_step(&c->watch, 1));
    if (wq_is_word(node) && !is_next_word(c, depth)) return WQ_DAMAGED;
    uint32_t child = wq_first_child(node);
    for (uint32_t i = 0; i < c->trie.masks; i++)
        for (uint32_t mask = node[1 + i]; mask; mask &= mask - 1) {
            uint8_t code = 32 * i + __builtin_ctz(mask);
            if (depth == WQ_LONGEST_WORD || code >= c->words->letters) return WQ_DAMAGED;
            c->word[depth] = code;
            WQ_TRY(check_below(c, child++, depth + 1));
        }
    return wq_is_word(node) || child > wq_first_child(node) ? WQ_OK : WQ_DAMAGED;
}

wq_status wq_trie_check(const wq_words *words, uint64_t *counts, const wq_caller *caller) {
    if (!wq_has_trie_and_tables(words)) return WQ_BAD_ARGUMENT;
    checker c = {words, wq_trie_of(words), wq_watch_for(caller), .counts = counts};
    c.nodes_left = wq_node_count(&c.trie);
    memset(counts, 0, words->letters * sizeof *counts);
    WQ_TRY(check_below(&c, 0, 0));
    for (size_t length = 1; length <= WQ_LONGEST_WORD; length++) {
        const wq_array *table = words->tables[length].codes;
        if (table && c.bytes_met[length] != table->size) return WQ_DAMAGED;
    }
    bool is_whole = words->nodes->size % (sizeof(uint32_t) * (1 + c.trie.masks)) == 0;
    return is_whole && !c.nodes_left ? WQ_OK : WQ_DAMAGED;
}
