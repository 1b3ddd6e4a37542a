/* What the files of this folder share. */
#ifndef WQ_WORDS_H
#define WQ_WORDS_H

#include "base/buffer.h"
#include "base/trie.h"
#include "base/watch.h"

static inline bool wq_is_alphabet(size_t letters) { return letters && letters <= WQ_MOST_LETTERS; }

static inline uint32_t wq_masks_for(size_t letters) { return (letters + 31) / 32; }

static inline wq_trie wq_trie_of(const wq_words *words) {
    return (wq_trie){words->nodes, wq_masks_for(words->letters)};
}

static inline bool wq_has_trie(const wq_words *words) {
    return wq_is_alphabet(words->letters) && words->nodes;
}

static inline bool wq_has_trie_and_tables(const wq_words *words) {
    for (size_t length = 1; length <= WQ_LONGEST_WORD; length++)
        if (words->tables[length].codes && words->tables[length].length != length) return false;
    return wq_has_trie(words);
}

/* Gives 0 if there are no ranks. */
static inline wq_status wq_rank_in_table(const wq_table *table, size_t number, uint32_t *rank) {
    const uint32_t zero = 0, *at = table->ranks ? wq_read(table->ranks, 4 * number, 4) : &zero;
    if (!at) return WQ_DAMAGED;
    *rank = *at;
    return WQ_OK;
}

static inline wq_status wq_rank_of_word(const wq_table *table, const uint8_t *codes,
                                        uint32_t *rank) {
    uint32_t number = WQ_NONE;
    if (table->codes && table->ranks) WQ_TRY(wq_find(table, codes, &number));
    *rank = 0;
    return number == WQ_NONE ? WQ_OK : wq_rank_in_table(table, number, rank);
}

static inline int wq_compare_words(const uint8_t *a, size_t a_length, const uint8_t *b,
                                   size_t b_length) {
    int order = memcmp(a, b, a_length < b_length ? a_length : b_length);
    return order ? order : (a_length > b_length) - (a_length < b_length);
}

static inline wq_status wq_append_word(wq_buffer *list, const uint8_t *codes, size_t length) {
    if (list->room - list->size <= length) WQ_TRY(wq_reserve(list, length + 1));
    uint8_t *word = memcpy(list->bytes + list->size, codes, length);
    word[length] = WQ_NO_CODE, list->size += length + 1;
    return WQ_OK;
}

#endif
