#include "fuzz.h"

#define MOST_WORDS 400

static int compare(const void *a, const void *b) { return strcmp(a, b); }

/* Returns a list of words, and fills their tables. Here a word is a string of its codes plus 1. */
static wq_codes some_list(wq_words *words, uint32_t used) {
    size_t count = below(one_in(8) ? MOST_WORDS : 40), longest = one_in(9) ? WQ_LONGEST_WORD : 6;
    char(*all)[WQ_LONGEST_WORD + 1] = scratch((count + 1) * sizeof *all);
    for (size_t word = 0; word < count; word++)
        for (size_t i = 1 + below(longest); i--;) all[word][i] = words->letters - below(used);
    qsort(all, count, sizeof *all, compare);
    uint8_t *list = scratch((count + 1) * sizeof *all), *table = scratch(count * longest + 1);
    uint32_t ranks[MOST_WORDS];
    size_t size = 0;
    for (size_t length = 0; length <= longest; length++) {
        size_t kept = 0;
        for (size_t word = 0; word < count; word++) {
            size_t its = strlen(all[word]);
            if ((word && !strcmp(all[word], all[word - 1])) || (length && its != length)) continue;
            uint8_t *to = length ? table + kept * length : list + size;
            for (size_t i = 0; i < its; i++) to[i] = all[word][i] - 1;
            if (!length) to[its] = WQ_NO_CODE, size += its + 1;
            ranks[kept++] = one_in(9) ? WQ_OFFENSIVE : below(1000);
        }
        if (length && kept)
            words->tables[length] = (wq_table){some_array(table, kept * length),
                                               one_in(9) ? NULL : some_array(ranks, 4 * kept),
                                               one_in(500) ? below(200) : length};
    }
    return (wq_codes){list, size};
}

static wq_codes some_codes(const wq_words *words, uint32_t used, uint32_t rarity) {
    if (!one_in(rarity)) return (wq_codes){NULL, 0};
    size_t size = below(one_in(20) ? 300 : 7);
    uint8_t *codes = scratch(size);
    for (size_t i = 0; i < size; i++)
        codes[i] = one_in(2) ? words->letters - 1 - below(used) : WQ_CHOICE + below(4);
    return (wq_codes){some_copy(codes, size), size};
}

ROUND(words) {
    uint8_t plays_as[256];
    for (size_t code = 0; code < 256; code++) plays_as[code] = code & ~1;
    wq_words words = {1 + below(one_in(4) ? WQ_MOST_LETTERS : 30),
                      one_in(3) ? some_copy(plays_as, 256) : NULL};
    uint32_t used = 1 + below(words.letters < 5 ? words.letters : 5);
    uint64_t *counts = scratch(words.letters * sizeof *counts);
    wq_codes list = some_list(&words, used);
    wq_codes damaged = {some_copy(list.bytes, list.size), list.size};
    wq_buffer *nodes = some_buffer(), *dawg = some_buffer();
    ok(wq_trie_build(damaged, words.letters, some_buffer(), counts, some_caller()));
    if (!ok(wq_trie_build(list, words.letters, nodes, counts, NULL))) return;
    if (ok(wq_dawg_build(some_copy(nodes->bytes, nodes->size), nodes->size, words.letters, dawg,
                         some_caller())))
        words.dawg = some_array(dawg->bytes, dawg->size);
    words.nodes = some_array(nodes->bytes, nodes->size);
    ok(wq_trie_check(&words, counts, some_caller()));
    if (one_in(20)) words.letters = below(300);

    for (int turn = 0; turn < 4; turn++) {
        bool is_word, is_prefix;
        wq_codes typed = some_codes(&words, used, 1);
        ok(wq_words_has(&words, typed, one_in(4) ? scratch(256) : NULL, &is_word));
        ok(wq_words_look_up(&words, typed, &is_word, &is_prefix));
        if (!turn) ok(wq_words_suggest(&words, typed, some_buffer(), some_caller()));
        wq_word_query query = {some_codes(&words, used, 2),
                               some_codes(&words, used, 6),
                               some_codes(&words, used, 4),
                               one_in(2),
                               some_codes(&words, used, 6),
                               some_codes(&words, used, 6),
                               below(3),
                               one_in(4) ? below(200) : 0,
                               one_in(3) ? below(1000) : 0,
                               below(one_in(20) ? 9 : 3),
                               below(5)};
        ok(wq_words_search(&words, &query, some_buffer(), some_caller()));
    }
}
