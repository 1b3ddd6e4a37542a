#include "words/shortlist.h"

#include <stdlib.h>

#define SPARE_WORDS 256 /* so that a small limit does not mean a sort for every few words */

typedef struct {
    uint32_t key, start;
} entry;

/* A radix sort, which is stable and, unlike qsort, can be stopped. Its four passes end where the
 * entries began. */
static wq_status sort(entry *from, entry *to, size_t count, wq_watch *watch) {
    for (int shift = 0; shift < 32; shift += 8) {
        size_t next[257] = {0};
        for (size_t i = 0; i < count; i++) next[1 + (uint8_t)(from[i].key >> shift)]++;
        for (size_t byte = 1; byte < 256; byte++) next[byte] += next[byte - 1];
        for (size_t i = 0; i < count; i++) {
            WQ_TRY(wq_step(watch, 1));
            to[next[(uint8_t)(from[i].key >> shift)]++] = from[i];
        }
        entry *sorted = to;
        to = from, from = sorted;
    }
    return WQ_OK;
}

static wq_status copy_words(wq_shortlist *s, wq_buffer *copy, wq_watch *watch) {
    entry *entries = (entry *)s->entries.bytes;
    for (size_t i = 0; i < s->count; i++) {
        const uint8_t *word = s->list.bytes + entries[i].start, *end = word;
        while (*end != WQ_NO_CODE) end++;
        entries[i].start = copy->size;
        WQ_TRY(wq_append(copy, word, end + 1 - word));
        WQ_TRY(wq_step(watch, 1));
    }
    return WQ_OK;
}

wq_status wq_shortlist_trim(wq_shortlist *s, wq_watch *watch) {
    if (!s->is_sorted || !s->count) return WQ_OK;
    entry *entries = (entry *)s->entries.bytes, *spare = malloc(s->entries.size);
    wq_status status = spare ? sort(entries, spare, s->count, watch) : WQ_NO_MEMORY;
    free(spare);
    WQ_TRY(status);
    if (s->count >= s->limit) {
        s->count = s->limit, s->bar = entries[s->limit - 1].key;
        s->entries.size = s->count * sizeof(entry);
    }
    wq_buffer copy = {0};
    status = copy_words(s, &copy, watch);
    wq_buffer_free(&s->list);
    s->list = copy;
    return status;
}

wq_status wq_shortlist_add(wq_shortlist *s, const uint8_t *codes, size_t length, uint32_t key,
                           wq_watch *watch) {
    entry added = {key, s->list.size};
    if (added.start != s->list.size) return WQ_NO_MEMORY;
    WQ_TRY(wq_append_word(&s->list, codes, length));
    s->count++;
    if (!s->is_sorted) {
        if (s->count == s->limit) s->bar = 0;
        return WQ_OK;
    }
    WQ_TRY(wq_append(&s->entries, &added, sizeof added));
    bool is_full = s->count > s->limit && s->count - s->limit > s->limit / 2 + SPARE_WORDS;
    return is_full ? wq_shortlist_trim(s, watch) : WQ_OK;
}
