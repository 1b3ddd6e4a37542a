/* Takes a number of secrets and then words, of which the first are the secrets. Prints the most
 * groups that the sieve thinks each word may make. */
#include <stdio.h>
#include <string.h>

#include "wordle/exact/parts.h"

#define MOST_WORDS 1000

static bool passes(wq_worker *worker, const wq_classes *classes, uint32_t guess, size_t groups) {
    uint32_t kept[WQ_LANES];
    return wq_sift(worker, classes, groups, &(wq_numbers){&guess, 1}, kept);
}

int main(int argc, char **argv) {
    uint8_t words[MOST_WORDS * WQ_MOST_SIFTED];
    uint32_t numbers[MOST_WORDS];
    wq_search search = {words, argc - 2, .length = strlen(argv[2])};
    wq_worker worker = {&search, .watch = wq_watch_for(NULL)};
    if (search.word_count > MOST_WORDS) return 1;
    for (size_t w = 0; w < search.word_count; w++)
        memcpy(words + w * search.length, argv[2 + w], search.length), numbers[w] = w;
    if (!wq_list_tests(&search) || !wq_arena_grow(&worker.arena, 0)) return 1;
    const wq_classes *classes = wq_classes_of(&worker, &(wq_set){numbers, atoi(argv[1])});
    for (uint32_t guess = 0; guess < search.word_count; guess++) {
        size_t groups = 0;
        while (passes(&worker, classes, guess, groups + 1)) groups++;
        printf("%zu\n", groups);
    }
    wq_arena_free(&worker.arena);
    free(search.tests);
}
