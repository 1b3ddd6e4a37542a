/* Lists a box's terms. It walks the board and the trie of patterns together, and lays all the words
 * of a pattern on a path at once. */
#include "tree.h"

#define NOT_IN_BOX WQ_EXTRA_MASK /* in place of a field; no word has so many extra letters */

typedef struct {
    wq_tree *tree;
    const wq_proof *proof;
    wq_watch *watch;
    size_t count;
    uint8_t path[WQ_CELLS];
    uint64_t fields[WQ_CELLS][WQ_MOST_LETTERS]; /* by cell and tile */
} walk;

/* Two places on a path are exchangeable if exchanging their cells gives a path that comes earlier.
 * If a word has the same tile in both, that path has the same term, and this one is not needed. */
typedef struct {
    uint32_t near;  /* a bit for the last place, and for each other whose cell touches its own */
    uint64_t pairs; /* the wq_pair of those that are exchangeable */
    uint64_t unsettled; /* those among them that have the last place, which a next one must touch */
} exchanges;

/* Returns those of the path that has one more place, which is `last`. */
static exchanges extend(const walk *w, exchanges before, unsigned last) {
    uint32_t near = 1u << last, higher = 0, neighbours = w->proof->neighbours[w->path[last]];
    for (unsigned place = 0; place < last; place++) {
        near |= (neighbours >> w->path[place] & 1) << place;
        higher |= (w->path[place] > w->path[last]) << place;
    }
    uint64_t pairs = before.pairs, unsettled = 0;
    if (last && last <= WQ_PAIRED) pairs &= ~before.unsettled | near * wq_pair(0, last - 1);
    /* The last cell must touch those on both sides of the other, and that one the last but one. */
    if (last < WQ_PAIRED)
        unsettled = (higher & (near << 1 | 1) & near >> 1 & before.near) * wq_pair(0, last);
    return (exchanges){near, pairs | unsettled, unsettled};
}

static wq_status lay_words(walk *w, const wq_pattern *pattern, unsigned length,
                           uint64_t exchangeable) {
    wq_buffer *terms = &w->tree->terms[length];
    WQ_TRY(wq_reserve(terms, pattern->count * sizeof(uint64_t)));
    uint64_t *start = (uint64_t *)(terms->bytes + terms->size), *key = start;
    const uint64_t *fields[WQ_CELLS];
    for (unsigned i = 0; i < length; i++) fields[i] = w->fields[w->path[i]];
    const wq_spelling *word = (const wq_spelling *)w->proof->spellings.bytes + pattern->first;
    for (const wq_spelling *end = word + pattern->count; word < end; word++) {
        uint64_t laid = word->letters - length;
        for (unsigned i = 0; i < length; i++) laid |= fields[i][word->tiles[i]];
        *key = laid;
        key += ((laid & WQ_EXTRA_MASK) != NOT_IN_BOX) & !(word->equal_pairs & exchangeable);
    }
    terms->size += (key - start) * sizeof *key;
    if ((w->count += key - start) > w->tree->most_terms) return WQ_PAST_LIMIT;
    return wq_step(w->watch, pattern->count);
}

/* Adds a cell to a path of some length, whose groups are a pattern. */
static wq_status visit(walk *w, unsigned cell, const wq_pattern *before, unsigned length,
                       uint32_t unused, exchanges so_far) {
    const wq_proof *proof = w->proof;
    const wq_box *box = &w->tree->box;
    w->path[length] = cell, unused &= ~(1u << cell);
    so_far = extend(w, so_far, length++);
    for (unsigned group = proof->group[box->from[cell]]; group <= proof->group[box->to[cell] - 1];
         group++) {
        if (!before->next[group]) continue;
        const wq_pattern *pattern = (const wq_pattern *)proof->patterns.bytes + before->next[group];
        WQ_TRY(pattern->count ? lay_words(w, pattern, length, so_far.pairs) : wq_step(w->watch, 1));
        for (uint32_t next = proof->neighbours[cell] & unused; next; next &= next - 1)
            WQ_TRY(visit(w, __builtin_ctz(next), pattern, length, unused, so_far));
    }
    return WQ_OK;
}

/* Each list keeps the room that it needed for any box, so together they might outgrow the limit. */
static void empty_lists(wq_tree *tree) {
    size_t room = 0;
    for (unsigned length = 0; length <= WQ_CELLS; length++)
        room += tree->terms[length].room, tree->terms[length].size = 0;
    if (room <= 3 * WQ_MOST_TERMS * sizeof(uint64_t)) return;
    for (unsigned length = 0; length <= WQ_CELLS; length++) wq_buffer_free(&tree->terms[length]);
}

wq_status wq_list_terms(wq_tree *tree, wq_watch *watch) {
    const wq_proof *proof = tree->proof;
    walk w;
    w.tree = tree, w.proof = proof, w.watch = watch, w.count = 0;
    for (unsigned cell = 0; cell < proof->cells; cell++)
        for (unsigned tile = 0, from = tree->box.from[cell]; tile < proof->tiles; tile++)
            w.fields[cell][tile] = tile < from || tile >= tree->box.to[cell]
                                       ? NOT_IN_BOX
                                       : (uint64_t)(tile - from + 1) << tree->shift[cell];
    empty_lists(tree);
    for (unsigned cell = 0; cell < proof->cells; cell++)
        WQ_TRY(visit(&w, cell, (const wq_pattern *)proof->patterns.bytes, 0, UINT32_MAX,
                     (exchanges){0}));
    return WQ_OK;
}
