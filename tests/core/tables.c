#include "fuzz.h"

ROUND(tables) {
    size_t length = 1 + below(WQ_LONGEST_WORD), count = below(300);
    uint8_t *words = some_words(length, 1 + below(4), &count), *word = scratch(length);
    wq_table table = {some_array(words, count * length), NULL, length};
    const uint8_t *codes;
    uint32_t number;
    if (ok(wq_word_at(&table, one_in(9) ? SIZE_MAX / (1 + below(9)) : below(count + 1), &codes)))
        memcpy(word, codes, length);
    ok(wq_find(&table, word, &number));
    ok(wq_check(table.codes, below(count * length + 2), one_in(9) ? SIZE_MAX : below(count)));
}
