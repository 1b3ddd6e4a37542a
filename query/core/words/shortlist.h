/* Puts words in order as they are found, and holds few more than are asked for. They must come
 * alphabetically, each with a key. The least key is first, and a stable sort breaks ties. */
#ifndef WQ_SHORTLIST_H
#define WQ_SHORTLIST_H

#include "words/words.h"

typedef struct {
    wq_buffer list;
    wq_buffer entries; /* each word's key and place in the list, if they are to be sorted */
    bool is_sorted;    /* if not, every key is 0 */
    size_t count, limit;
    uint64_t bar; /* a word can only get in with a key below this */
} wq_shortlist;

wq_status wq_shortlist_add(wq_shortlist *s, const uint8_t *codes, size_t length, uint32_t key,
                           wq_watch *watch);

/* Leaves the list in order, and no longer than the limit. */
wq_status wq_shortlist_trim(wq_shortlist *s, wq_watch *watch);

#endif
