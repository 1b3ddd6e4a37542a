/* The sorted table of the words of one length. */
#include <string.h>

#include "base/array.h"

static inline bool is_at_most(const uint8_t *a, const uint8_t *b, size_t length) {
    bool at_most = true;
    while (length--) at_most = a[length] < b[length] + at_most;
    return at_most;
}

wq_status wq_word_at(const wq_table *table, size_t number, const uint8_t **codes) {
    *codes = wq_read(table->codes, number * table->length, table->length);
    return *codes ? WQ_OK : WQ_DAMAGED;
}

wq_status wq_find(const wq_table *table, const uint8_t *codes, uint32_t *number) {
    if (!table->length) return WQ_BAD_ARGUMENT;
    size_t length = table->length, low = 0, count = table->codes->size / length;
    const uint8_t *word;
    *number = WQ_NONE;
    if (!count) return WQ_OK;
    while (count > 1) { /* with no branch on the comparison, which cannot be predicted */
        size_t half = count / 2;
        if (!(word = wq_read(table->codes, (low + half) * length, length))) return WQ_DAMAGED;
        low += half * is_at_most(word, codes, length);
        count -= half;
    }
    if (!(word = wq_read(table->codes, low * length, length))) return WQ_DAMAGED;
    if (memcmp(word, codes, length) == 0) *number = low;
    return WQ_OK;
}
