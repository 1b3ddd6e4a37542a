/* Bounds the number of groups that a guess makes, from counts of the set's letters alone.
 *
 * Each letter of a guess sorts the candidates into a few classes: green, yellow and grey. Call a
 * class rare if it has at most t words. A word in a rare class adds at most one group. The other
 * words have a common class at every place, so they make at most as many groups as there are ways
 * to choose those. For example, with t = 4 and a hundred candidates:
 *
 *     letter    green    yellow    grey    common classes    rare words
 *     B         3        4         93      1                 7
 *     A         20       30        50      3                 0
 *     T         2        18        80      2                 2
 *
 * So BAT makes at most 1 * 3 * 2 + 9 groups. Any t gives a bound, and a vector tries eight at once.
 * That rules out most guesses, in a time that does not grow with the set. */
#include <string.h>

#include "base/vectors.h"
#include "parts.h"

typedef int16_t by_rarity __attribute__((vector_size(16)));

static const by_rarity MOST_RARE = {1, 2, 4, 7, 11, 16, 24, 36};

/* The classes of one test: a letter at a place, as the guess's first copy of it or a later one. */
struct wq_classes {
    by_rarity common, rare_words;
};

static size_t test_of(int length, uint8_t letter, int place, bool is_repeat) {
    return (letter * length + place) * 2 + is_repeat;
}

bool wq_list_tests(wq_search *search) {
    int length = search->length;
    if (length > WQ_MOST_SIFTED) return true;
    uint16_t *test = search->tests = malloc(search->word_count * length * sizeof *test);
    if (!test) return false;
    const uint8_t *last_holder[256] = {0};
    for (size_t w = 0; w < search->word_count; w++) {
        const uint8_t *word = wq_word(search, w);
        for (int i = 0; i < length; i++) {
            *test++ = test_of(length, word[i], i, last_holder[word[i]] == word);
            last_holder[word[i]] = word;
        }
    }
    for (size_t letter = 0; letter < 256; letter++)
        if (last_holder[letter]) search->letters = letter + 1;
    return true;
}

/* Adds a class. A size that is too high only weakens the bound. */
static wq_classes with(wq_classes classes, size_t size) {
    by_rarity sizes = (by_rarity){0} + (int16_t)wq_least(size, INT16_MAX);
    by_rarity is_common = sizes > MOST_RARE;
    return (wq_classes){classes.common - is_common, classes.rare_words + (sizes & ~is_common)};
}

/* Finds the classes of one letter's tests, given how many of the `count` secrets would make each
 * test as a guess. */
static void classify(wq_classes *classes, const uint32_t *counts, int length, size_t count) {
    size_t holders = 0, repeats = 0;
    for (int i = 0; i < length; i++) {
        holders += counts[test_of(length, 0, i, false)];
        repeats += counts[test_of(length, 0, i, true)];
    }
    for (int i = 0; i < length; i++) {
        size_t first = test_of(length, 0, i, false), later = test_of(length, 0, i, true);
        size_t greens = counts[first] + counts[later];
        wq_classes green = with((wq_classes){0}, greens);
        classes[first] = with(with(green, holders - greens), count - holders);
        /* A later copy asks two things: whether it is green, and whether the secret has that many
         * copies. So it has four classes. */
        classes[later] =
            with(with(with(green, wq_least(greens, repeats)), repeats), count - greens);
    }
}

const wq_classes *wq_classes_of(wq_worker *worker, const wq_set *set) {
    const wq_search *search = worker->search;
    int length = search->length;
    size_t per_letter = test_of(length, 1, 0, false), tests = search->letters * per_letter;
    uint32_t *counts = wq_take(worker, tests * sizeof *counts);
    wq_classes *classes = wq_take(worker, tests * sizeof *classes);
    if (wq_must_stop(&worker->watch, tests + set->count)) return NULL;
    memset(counts, 0, tests * sizeof *counts);
    for (size_t s = 0; s < set->count; s++)
        for (int i = 0; i < length; i++) counts[search->tests[set->words[s] * length + i]]++;
    for (size_t first = 0; first < tests; first += per_letter)
        classify(classes + first, counts + first, length, set->count);
    return classes;
}

WQ_INLINE bool may_reach(const wq_classes *classes, const uint16_t *tests, int length,
                         int16_t groups) {
    wq_classes all = classes[tests[0]];
    for (int i = 1; i < length; i++) {
        all.common *= classes[tests[i]].common;
        all.rare_words += classes[tests[i]].rare_words;
    }
    return !wq_lanes_set((wq_bytes)(all.common + all.rare_words < groups));
}

size_t wq_sift(wq_worker *worker, const wq_classes *classes, size_t groups, wq_numbers *guesses,
               uint32_t kept[WQ_LANES]) {
    size_t count = 0, g = 0, length = worker->search->length;
    int16_t wanted = wq_least(groups, INT16_MAX);
    for (; g < guesses->count && count < WQ_LANES; g++) {
        const uint16_t *tests = worker->search->tests + guesses->at[g] * length;
        kept[count] = guesses->at[g];
        /* Five letters get a loop of their own, which the compiler unrolls. */
        count += length == 5 ? may_reach(classes, tests, 5, wanted)
                             : may_reach(classes, tests, length, wanted);
    }
    guesses->at += g, guesses->count -= g;
    wq_must_stop(&worker->watch, g / 2);
    return count;
}
