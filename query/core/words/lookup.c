/* Whether some codes are a word, and which words they nearly are. */
#include "words/words.h"

#define LONGEST_WITH_TWO_SLIPS 16 /* the patterns to try grow with the square of the length */

static inline uint8_t code_at(wq_codes text, const uint8_t *code_of, size_t at) {
    return code_of ? code_of[text.bytes[at]] : text.bytes[at];
}

static wq_status walk(const wq_words *words, wq_codes codes, const uint8_t *code_of, bool *is_word,
                      bool *is_prefix) {
    if (!wq_has_trie(words)) return WQ_BAD_ARGUMENT;
    wq_trie trie = wq_trie_of(words);
    wq_node node = wq_trie_node(&trie, 0);
    *is_word = *is_prefix = false;
    for (size_t i = 0; node && i < codes.size; i++) {
        uint8_t code = code_at(codes, code_of, i);
        uint32_t child = code < words->letters ? wq_child(node, code) : WQ_NO_NODE;
        if (child == WQ_NO_NODE) return WQ_OK;
        node = wq_trie_node(&trie, child);
    }
    if (!node) return WQ_DAMAGED;
    *is_word = wq_is_word(node), *is_prefix = true;
    return WQ_OK;
}

wq_status wq_words_look_up(const wq_words *words, wq_codes codes, bool *is_word, bool *is_prefix) {
    return walk(words, codes, NULL, is_word, is_prefix);
}

/* dawg.c gives the layout. */
wq_status wq_words_has(wq_words *words, wq_codes codes, const uint8_t *code_of, bool *is_word) {
    if (!words->dawg) return walk(words, codes, code_of, is_word, &(bool){false});
    if (!__atomic_load_n(&words->is_dawg_checked, __ATOMIC_RELAXED)) {
        WQ_TRY(wq_check(words->dawg, 0, words->dawg->size));
        __atomic_store_n(&words->is_dawg_checked, true, __ATOMIC_RELAXED);
    }
    const uint32_t *units = (const uint32_t *)words->dawg->bytes;
    size_t count = words->dawg->size / sizeof *units;
    uint32_t unit = count ? units[0] : 0;
    *is_word = false;
    for (size_t i = 0; i < codes.size; i++) {
        uint8_t code = code_at(codes, code_of, i);
        size_t at = (unit >> 9) + code;
        if (code == WQ_NO_CODE || at >= count || (uint8_t)(unit = units[at]) != code) return WQ_OK;
    }
    *is_word = unit >> 8 & 1;
    return WQ_OK;
}

typedef struct {
    uint8_t codes[WQ_LONGEST_WORD + 2]; /* each slip may add one */
    size_t length;
} spelling;

typedef struct {
    spelling word;
    uint64_t unlikelihood;
} suggestion;

typedef struct {
    const wq_words *words;
    wq_trie trie;
    wq_watch watch;
    spelling typed;
    suggestion best[WQ_SUGGESTIONS + 1];
    size_t count;
} suggester;

static int compare(const suggestion *a, const suggestion *b) {
    if (a->unlikelihood != b->unlikelihood) return a->unlikelihood < b->unlikelihood ? -1 : 1;
    return wq_compare_words(a->word.codes, a->word.length, b->word.codes, b->word.length);
}

/* People seldom get the length wrong, and after that, the first letter. */
static wq_status offer(suggester *s, const spelling *word) {
    uint32_t rank;
    WQ_TRY(wq_rank_of_word(&s->words->tables[word->length], word->codes, &rank));
    if (rank == WQ_OFFENSIVE) return WQ_OK;
    uint64_t faults = 2 * (word->length != s->typed.length) + (*word->codes != *s->typed.codes);
    suggestion offered = {*word, faults << 32 | rank};
    size_t place = 0;
    while (place < s->count && compare(&s->best[place], &offered) < 0) place++;
    if (place < s->count && compare(&s->best[place], &offered) == 0) return WQ_OK;
    memmove(s->best + place + 1, s->best + place, (s->count - place) * sizeof offered);
    s->best[place] = offered;
    s->count += s->count < WQ_SUGGESTIONS;
    return WQ_OK;
}

/* Offers the words that fill the blanks from `at` on, which is the depth of the node. */
static wq_status fill_blanks(suggester *s, spelling *word, size_t at, uint32_t number) {
    wq_node node = wq_trie_node(&s->trie, number);
    if (!node) return WQ_DAMAGED;
    WQ_TRY(wq_step(&s->watch, 1));
    if (at == word->length) return wq_is_word(node) ? offer(s, word) : WQ_OK;
    uint8_t code = word->codes[at];
    size_t first = code == WQ_BLANK ? 0 : code, last = code == WQ_BLANK ? WQ_MOST_LETTERS : code;
    for (size_t letter = first; letter <= last && letter < s->words->letters; letter++) {
        uint32_t child = wq_child(node, letter);
        word->codes[at] = letter;
        if (child != WQ_NO_NODE) WQ_TRY(fill_blanks(s, word, at + 1, child));
    }
    word->codes[at] = code;
    return WQ_OK;
}

/* A slip changes, adds or drops a letter, or swaps two. */
static wq_status try_slips(suggester *s, spelling word, int slips) {
    if (!slips)
        return word.length && word.length <= WQ_LONGEST_WORD ? fill_blanks(s, &word, 0, 0) : WQ_OK;
    for (size_t at = 0; at <= word.length; at++) {
        spelling added = word, changed = word, dropped = word, swapped = word;
        memcpy(added.codes + at + 1, word.codes + at, word.length - at);
        added.codes[at] = changed.codes[at] = WQ_BLANK, added.length++;
        WQ_TRY(try_slips(s, added, slips - 1));
        if (at == word.length) break;
        memcpy(dropped.codes + at, word.codes + at + 1, --dropped.length - at);
        WQ_TRY(try_slips(s, changed, slips - 1));
        WQ_TRY(try_slips(s, dropped, slips - 1));
        swapped.codes[at] = word.codes[at + 1], swapped.codes[at + 1] = word.codes[at];
        if (at + 1 < word.length) WQ_TRY(try_slips(s, swapped, slips - 1));
    }
    return WQ_OK;
}

wq_status wq_words_suggest(const wq_words *words, wq_codes typed, wq_buffer *list,
                           const wq_caller *caller) {
    if (!wq_has_trie_and_tables(words)) return WQ_BAD_ARGUMENT;
    if (typed.size > WQ_LONGEST_WORD) return WQ_OK;
    suggester s = {.words = words, .trie = wq_trie_of(words), .watch = wq_watch_for(caller)};
    s.typed = (spelling){{WQ_NO_CODE}, typed.size};
    for (size_t i = 0; i < typed.size; i++)
        s.typed.codes[i] = typed.bytes[i] < words->letters ? typed.bytes[i] : WQ_NO_CODE;
    WQ_TRY(try_slips(&s, s.typed, 1));
    if (!s.count && typed.size <= LONGEST_WITH_TWO_SLIPS) WQ_TRY(try_slips(&s, s.typed, 2));
    for (size_t i = 0; i < s.count; i++)
        WQ_TRY(wq_append_word(list, s.best[i].word.codes, s.best[i].word.length));
    return WQ_OK;
}
