/* Spells out a slim bundle's words, each of which starts as the one before does. These loops run
 * once, over every letter, and a script would spend longer on being compiled than on them. */
#include "binding.h"

static struct {
    const uint8_t *shared, *endings, *marks, *lengths;
    size_t count;
    uint8_t marks_used;
} listing;

/* `endings` has each word's codes after those that it shares, and then WQ_NO_CODE. This writes the
 * words' lengths, and counts by length those that have none of the `skipped` marks. It returns
 * their sum over all the words, or 0 unless each word comes after the one before. */
double EXPORT(read_listing)(const uint8_t *shared, const uint8_t *marks, size_t count,
                            const uint8_t *endings, size_t size, uint8_t *lengths, uint8_t skipped,
                            uint32_t *counts) {
    uint8_t codes[WQ_LONGEST_WORD];
    size_t at = 0, length = 0;
    uint64_t letters = 0;
    for (size_t entry = 0; entry < count; entry++, at++) {
        size_t start = shared[entry];
        if (at >= size || endings[at] == WQ_NO_CODE || start > length) return 0;
        if (start < length && endings[at] <= codes[start]) return 0;
        for (length = start; at < size && endings[at] != WQ_NO_CODE; at++) {
            if (length == WQ_LONGEST_WORD) return 0;
            codes[length++] = endings[at];
        }
        letters += lengths[entry] = length;
        counts[length] += !(marks[entry] & skipped);
        listing.marks_used |= marks[entry];
    }
    listing.shared = shared, listing.endings = endings, listing.marks = marks;
    listing.lengths = lengths, listing.count = count;
    return at == size ? letters : 0;
}

uint8_t EXPORT(marks_used)(void) { return listing.marks_used; }

/* Turns the word before an entry into its own, and returns the next ending. */
static const uint8_t *spell(size_t entry, const uint8_t *ending, uint8_t *codes) {
    for (codes += listing.shared[entry]; *ending != WQ_NO_CODE;) *codes++ = *ending++;
    return ending + 1;
}

/* Both arrays say where to write, by length, or are NULL for a length that is not wanted. They are
 * moved on as each word's codes and entry are written. */
void EXPORT(fill_tables)(uint8_t skipped, uint8_t **tables, uint32_t **entries) {
    uint8_t codes[WQ_LONGEST_WORD];
    const uint8_t *ending = listing.endings;
    for (size_t entry = 0; entry < listing.count; entry++) {
        size_t length = listing.lengths[entry];
        uint8_t *out = tables[length];
        ending = spell(entry, ending, codes);
        if (!out || listing.marks[entry] & skipped) continue;
        for (size_t at = 0; at < length; at++) out[at] = codes[at];
        tables[length] = out + length, *entries[length]++ = entry;
    }
}

/* Writes a list, as wq_trie_build takes it. */
void EXPORT(fill_list)(uint8_t skipped, uint8_t *list) {
    uint8_t codes[WQ_LONGEST_WORD];
    const uint8_t *ending = listing.endings;
    for (size_t entry = 0; entry < listing.count; entry++) {
        ending = spell(entry, ending, codes);
        if (listing.marks[entry] & skipped) continue;
        for (size_t at = 0; at < listing.lengths[entry]; at++) *list++ = codes[at];
        *list++ = WQ_NO_CODE;
    }
}
