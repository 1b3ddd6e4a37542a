/* Finds the steps between words, in time proportional to the words and the steps. */
#include <stdlib.h>

#include "base/buffer.h"
#include "base/watch.h"
#include "ladder/graph.h"

/* A hash table from keys of one size to the latest word that has each. */
typedef struct {
    uint32_t *slots;
    size_t slot_count, key_size;
    const uint8_t *keys;
} key_index;

typedef struct {
    const uint8_t *words, *shorter;
    uint32_t count, shorter_count;
    size_t length;
    key_index index;
    uint8_t *keys;       /* a copy of the words, to alter */
    uint32_t *by_letter; /* a number for each letter of each word */
    wq_buffer *arrays;
    wq_watch watch;
} builder;

/* Compressed rows, filled in two passes over the same pairs: one to count, one to write. */
typedef struct {
    uint32_t *offsets;
    uint32_t *targets; /* NULL in the first pass */
    uint64_t total;
} rows;

/* Returns an array of so many numbers, with room for one more, or NULL. */
static uint32_t *allot(wq_buffer *array, size_t count) {
    if (wq_reserve(array, (count + 1) * sizeof(uint32_t))) return NULL;
    array->size = count * sizeof(uint32_t);
    return (uint32_t *)array->bytes;
}

static inline void add(rows *r, uint32_t row, uint32_t target) {
    if (r->targets)
        r->targets[r->offsets[row + 1]++] = target;
    else
        r->offsets[row + 2]++, r->total++;
}

/* Fills the array of offsets, and the array of targets after it, with the pairs that `pass` adds.
 */
static inline wq_status fill_rows(builder *b, int array, size_t count,
                                  wq_status (*pass)(builder *, rows *)) {
    rows r = {.offsets = allot(&b->arrays[array], count + 1)};
    if (!r.offsets) return WQ_NO_MEMORY;
    memset(r.offsets, 0, (count + 2) * sizeof(uint32_t));
    WQ_TRY(pass(b, &r));
    if (r.total > WQ_MOST_LADDER_STEPS) return WQ_PAST_LIMIT;
    for (size_t row = 2; row < count + 2; row++) r.offsets[row] += r.offsets[row - 1];
    r.targets = allot(&b->arrays[array + 1], r.total);
    return r.targets ? pass(b, &r) : WQ_NO_MEMORY;
}

static inline const uint32_t *built(const builder *b, int array) {
    return (const uint32_t *)b->arrays[array].bytes;
}

/* A quarter of the slots at most are taken, so that searches are short. */
static void reset(key_index *index, const uint8_t *keys, size_t count, size_t key_size) {
    *index = (key_index){index->slots, 4 * count + 1, key_size, keys};
    memset(index->slots, 0xFF, index->slot_count * sizeof(uint32_t));
}

/* Returns where a key's search starts, and begins to fetch that slot: it is seldom cached. */
static inline size_t home_of(const key_index *index, const uint8_t *key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < index->key_size; i++) hash = hash * 257 + key[i];
    hash = (hash ^ hash >> 29) * 0x9E3779B97F4A7C15u;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15u;
    size_t at = (hash >> 32) * index->slot_count >> 32;
    __builtin_prefetch(index->slots + at);
    return at;
}

static inline uint32_t *slot_of(const key_index *index, const uint8_t *key, size_t at) {
    size_t size = index->key_size;
    while (index->slots[at] != WQ_NONE && memcmp(index->keys + index->slots[at] * size, key, size))
        at = at + 1 < index->slot_count ? at + 1 : 0;
    return index->slots + at;
}

/* Enters a word, and returns the one that had its key before, or WQ_NONE. */
static inline uint32_t enter(key_index *index, uint32_t word) {
    const uint8_t *key = index->keys + word * index->key_size;
    uint32_t *slot = slot_of(index, key, home_of(index, key)), before = *slot;
    *slot = word;
    return before;
}

/* For each position, makes a ring through the words that agree everywhere else. */
static wq_status make_rings(builder *b) {
    for (size_t position = 0; position < b->length; position++) {
        uint32_t *ring = b->by_letter + position * b->count;
        memcpy(b->keys, b->words, b->count * b->length);
        for (size_t word = 0; word < b->count; word++) b->keys[word * b->length + position] = 0;
        reset(&b->index, b->keys, b->count, b->length);
        for (uint32_t word = 0; word < b->count; word++) {
            WQ_TRY(wq_step(&b->watch, 1));
            uint32_t before = enter(&b->index, word);
            ring[word] = word;
            if (before != WQ_NONE) ring[word] = ring[before], ring[before] = word;
        }
    }
    return WQ_OK;
}

/* Each word is added in order, and as the target, so that every row ascends. */
static wq_status add_changes(builder *b, rows *r) {
    for (uint32_t word = 0; word < b->count && r->total <= WQ_MOST_LADDER_STEPS; word++) {
        size_t steps = b->length;
        for (size_t position = 0; position < b->length; position++) {
            const uint32_t *ring = b->by_letter + position * b->count;
            for (uint32_t other = ring[word]; other != word; other = ring[other], steps++)
                add(r, other, word);
        }
        WQ_TRY(wq_step(&b->watch, steps));
    }
    return WQ_OK;
}

static wq_status find_components(builder *b) {
    const uint32_t *offsets = built(b, WQ_CHANGE_OFFSETS), *targets = built(b, WQ_CHANGE_TARGETS);
    uint32_t *labels = allot(&b->arrays[WQ_COMPONENTS], b->count), *queue = b->by_letter;
    if (!labels) return WQ_NO_MEMORY;
    memset(labels, 0xFF, b->count * sizeof(uint32_t));
    for (uint32_t root = 0, group = 0; root < b->count; root++) {
        if (labels[root] != WQ_NONE) continue;
        uint32_t size = 0;
        labels[queue[size++] = root] = group;
        for (uint32_t done = 0; done < size; done++) {
            uint32_t first = offsets[queue[done]], end = offsets[queue[done] + 1];
            WQ_TRY(wq_step(&b->watch, 1 + end - first));
            for (uint32_t at = first; at < end; at++)
                if (labels[targets[at]] == WQ_NONE) labels[queue[size++] = targets[at]] = group;
        }
        WQ_TRY(wq_append(&b->arrays[WQ_COMPONENT_SIZES], &size, sizeof size));
        group++;
    }
    return WQ_OK;
}

static wq_status build_changes(builder *b) {
    WQ_TRY(make_rings(b));
    WQ_TRY(fill_rows(b, WQ_CHANGE_OFFSETS, b->count, add_changes));
    return find_components(b);
}

static inline void copy_sorted(uint8_t *sorted, const uint8_t *letters, size_t length) {
    for (size_t i = 0, at; i < length; i++) {
        for (at = i; at && sorted[at - 1] > letters[i]; at--) sorted[at] = sorted[at - 1];
        sorted[at] = letters[i];
    }
}

static wq_status add_anagrams(builder *b, rows *r) {
    for (uint32_t word = 0; word < b->count; word++) add(r, built(b, WQ_ANAGRAM_ROWS)[word], word);
    return wq_step(&b->watch, b->count);
}

static wq_status build_anagrams(builder *b) {
    uint32_t *group = allot(&b->arrays[WQ_ANAGRAM_ROWS], b->count), groups = 0;
    if (!group) return WQ_NO_MEMORY;
    reset(&b->index, b->keys, b->count, b->length);
    for (uint32_t word = 0; word < b->count; word++) {
        WQ_TRY(wq_step(&b->watch, b->length));
        copy_sorted(b->keys + word * b->length, b->words + word * b->length, b->length);
        uint32_t before = enter(&b->index, word);
        group[word] = before == WQ_NONE ? groups++ : group[before];
    }
    return fill_rows(b, WQ_ANAGRAM_OFFSETS, groups, add_anagrams);
}

/* Writes the shorter word that each deletion leaves, or WQ_NONE. */
static void find_deletions(const key_index *index, const uint8_t *word, uint32_t *found) {
    uint8_t keys[WQ_LONGEST_WORD][WQ_LONGEST_WORD];
    size_t homes[WQ_LONGEST_WORD], length = index->key_size + 1;
    for (size_t gap = 0; gap < length; gap++) {
        memcpy(keys[gap], word, gap);
        memcpy(keys[gap] + gap, word + gap + 1, length - gap - 1);
        homes[gap] = home_of(index, keys[gap]);
    }
    for (size_t gap = 0; gap < length; gap++) {
        bool is_repeat = gap && word[gap] == word[gap - 1]; /* either copy leaves the same word */
        found[gap] = is_repeat ? WQ_NONE : *slot_of(index, keys[gap], homes[gap]);
    }
}

static wq_status add_inserts(builder *b, rows *r) {
    const uint32_t *found = b->by_letter;
    for (uint32_t word = 0; word < b->count; word++) {
        WQ_TRY(wq_step(&b->watch, b->length));
        for (const uint32_t *end = found + b->length; found < end; found++)
            if (*found != WQ_NONE) add(r, *found, word);
    }
    return WQ_OK;
}

static wq_status add_deletes(builder *b, rows *r) {
    const uint32_t *offsets = built(b, WQ_INSERT_OFFSETS), *targets = built(b, WQ_INSERT_TARGETS);
    for (uint32_t word = 0; word < b->shorter_count; word++) {
        WQ_TRY(wq_step(&b->watch, 1 + offsets[word + 1] - offsets[word]));
        for (uint32_t at = offsets[word]; at < offsets[word + 1]; at++) add(r, targets[at], word);
    }
    return WQ_OK;
}

static wq_status build_deletions(builder *b) {
    reset(&b->index, b->shorter, b->shorter_count, b->length - 1);
    for (uint32_t word = 0; word < b->shorter_count; word++) {
        WQ_TRY(wq_step(&b->watch, 1));
        enter(&b->index, word);
    }
    for (size_t word = 0; word < b->count; word++) {
        WQ_TRY(wq_step(&b->watch, b->length));
        find_deletions(&b->index, b->words + word * b->length, b->by_letter + word * b->length);
    }
    WQ_TRY(fill_rows(b, WQ_INSERT_OFFSETS, b->shorter_count, add_inserts));
    return fill_rows(b, WQ_DELETE_OFFSETS, b->count, add_deletes);
}

static wq_status build(builder *b, unsigned moves) {
    if (!b->index.slots || !b->keys || !b->by_letter) return WQ_NO_MEMORY;
    if (moves & WQ_CHANGE) WQ_TRY(build_changes(b));
    if (moves & WQ_ANAGRAM) WQ_TRY(build_anagrams(b));
    return moves & (WQ_INSERT | WQ_DELETE) && b->shorter ? build_deletions(b) : WQ_OK;
}

static wq_status read_words(const wq_table *table, const uint8_t **words, uint32_t *count) {
    if (word_count(table) > MOST_NODES) return WQ_PAST_LIMIT;
    *words = table->codes->size ? table->codes->bytes : (const uint8_t *)"";
    *count = word_count(table);
    return wq_check(table->codes, 0, table->codes->size);
}

wq_status wq_ladder_build(const wq_table *words, const wq_table *shorter, unsigned moves,
                          wq_buffer arrays[WQ_LADDER_ARRAYS], const wq_caller *caller) {
    if (!are_tables(words, shorter) || moves > ALL_MOVES) return WQ_BAD_ARGUMENT;
    for (int i = 0; i < WQ_LADDER_ARRAYS; i++)
        if (arrays[i].size) return WQ_BAD_ARGUMENT;
    builder b = {.length = words->length, .arrays = arrays, .watch = wq_watch_for(caller)};
    WQ_TRY(read_words(words, &b.words, &b.count));
    if (shorter) WQ_TRY(read_words(shorter, &b.shorter, &b.shorter_count));
    size_t most = b.count > b.shorter_count ? b.count : b.shorter_count;
    b.index.slots = malloc((4 * most + 1) * sizeof(uint32_t));
    b.keys = malloc(b.count * b.length + 1);
    b.by_letter = calloc(b.count * b.length + 1, sizeof(uint32_t));
    wq_status status = build(&b, moves);
    free(b.index.slots), free(b.keys), free(b.by_letter);
    return status;
}
