/* Finds the families in a set: words such as ?IGHT, which differ in only one place.
 *
 * A guess singles out a few of a family and leaves the rest together, so families are what makes a
 * set take many guesses. They are also small and recur, so what is proved of them is soon known. */
#include <string.h>

#include "parts.h"

#define SLOTS_FOR_A_WORD 32 /* at least. Families that share a slot are taken for one. */

static size_t slot_of(const wq_search *search, uint32_t number, int odd_place, size_t slots) {
    uint64_t others = odd_place;
    for (int i = 0; i < search->length; i++)
        others = others * 257 + (i == odd_place ? 0 : wq_word(search, number)[i]);
    return wq_mix(others) & (slots - 1);
}

/* Returns the size of the family in each slot. */
static uint8_t *sizes_by_slot(wq_worker *worker, const wq_set *set, size_t *slots) {
    const wq_search *search = worker->search;
    for (*slots = 1; *slots < SLOTS_FOR_A_WORD * set->count;) *slots *= 2;
    uint8_t *sizes = wq_take(worker, *slots);
    if (!sizes) return NULL;
    memset(sizes, 0, *slots);
    for (size_t s = 0; s < set->count; s++) {
        for (int i = 0; i < search->length; i++) {
            uint8_t *size = &sizes[slot_of(search, set->words[s], i, *slots)];
            *size += *size < UINT8_MAX;
        }
    }
    return sizes;
}

bool wq_is_family(const wq_search *search, const wq_set *set) {
    const uint8_t *first = wq_word(search, set->words[0]);
    uint32_t places = 0;
    for (size_t s = 1; s < set->count && !(places & (places - 1)); s++)
        for (int i = 0; i < search->length; i++)
            places |= (wq_word(search, set->words[s])[i] != first[i]) << i;
    return !(places & (places - 1));
}

const uint64_t *wq_by_family_size(wq_worker *worker, const wq_set *set) {
    size_t slots;
    const uint8_t *sizes = sizes_by_slot(worker, set, &slots);
    uint64_t *places = wq_take(worker, set->count * sizeof *places);
    if (!places) return NULL;
    for (size_t s = 0; s < set->count; s++) {
        places[s] = s;
        for (int i = 0; i < worker->search->length; i++) {
            uint64_t size = sizes[slot_of(worker->search, set->words[s], i, slots)];
            places[s] += size * size << 32;
        }
    }
    qsort(places, set->count, sizeof *places, wq_ascending);
    return places;
}

void wq_find_families(wq_worker *worker, wq_choice *choice) {
    const wq_set *set = &choice->set;
    size_t slots, family_slots[WQ_MOST_FAMILIES], count = 0, of_size[UINT8_MAX + 1] = {0};
    uint8_t *sizes = sizes_by_slot(worker, set, &slots);
    wq_family *families = wq_take(worker, WQ_MOST_FAMILIES * sizeof *families);
    if (!families) return;
    for (size_t slot = 0; slot < slots; slot++) of_size[sizes[slot]]++;
    /* A family that is smaller than the guesses left can be played out one word at a time. */
    int least = UINT8_MAX + 1;
    for (size_t sum = 0; least > set->left && (sum += of_size[least - 1]) <= WQ_MOST_FAMILIES;)
        least--;
    for (size_t s = 0; s < set->count; s++) {
        for (int i = 0; i < worker->search->length; i++) {
            size_t slot = slot_of(worker->search, set->words[s], i, slots), f = 0;
            if (sizes[slot] < least) continue;
            while (f < count && family_slots[f] != slot) f++;
            if (f == count) family_slots[count++] = slot, families[f].count = 0;
            wq_family *family = &families[f];
            bool is_in = family->count && family->words[family->count - 1] == set->words[s];
            if (family->count < WQ_LANES && !is_in) family->words[family->count++] = set->words[s];
        }
    }
    for (size_t f = 0; f < count; f++)
        families[f].columns = wq_columns_of(worker, families[f].words, families[f].count);
    choice->families = families, choice->family_count = count;
}

bool wq_leaves_hard_family(wq_worker *worker, const wq_choice *choice, uint32_t guess) {
    const wq_search *search = worker->search;
    int width = wq_pattern_size(search->length), left = choice->set.left - 1;
    for (size_t f = 0; f < choice->family_count; f++) {
        const wq_family *family = &choice->families[f];
        uint32_t patterns[WQ_LANES], words[WQ_LANES], common = 0;
        wq_feedback_of_guess(wq_word(search, guess), &family->columns, 0, family->count, patterns);
        for (size_t s = 0, lead = 0; s < family->count; s++) { /* a vote finds the majority */
            uint32_t pattern = wq_pattern_at(patterns, width, s);
            if (!lead) common = pattern;
            lead += pattern == common ? 1 : -1;
        }
        size_t count = 0;
        for (size_t s = 0; s < family->count; s++) {
            words[count] = family->words[s];
            count += wq_pattern_at(patterns, width, s) == common;
        }
        if (wq_must_stop(&worker->watch, WQ_LANES)) return false;
        if (count <= (size_t)left) continue;
        wq_set rest =
            wq_subset(search, &choice->pool, (wq_clue){guess, common}, words, count, left);
        if (!wq_fits(worker, &rest)) return !worker->watch.stopped;
    }
    return false;
}
