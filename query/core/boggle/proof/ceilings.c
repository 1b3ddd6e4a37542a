/* A bound that needs no tree, for the parts that have not been searched. It knows only how many
 * tiles of each group a board has, which is the board's mix.
 *
 * A set of cells spells only anagrams of each other. So the words of some mix score no more than
 * their largest family of anagrams would on every set of cells with that mix, and no more than they
 * all do. */
#include <stdlib.h>

#include "proof.h"

#define MIX_BITS 13
#define HASH_BITS 40

enum { SIDE = WQ_CELLS + 1, MIXES = SIDE * SIDE * SIDE };
static const unsigned MIX_STEP[WQ_GROUPS] = {SIDE * SIDE, SIDE, 1};

typedef struct {
    uint64_t total[MIXES];                 /* the points of all its words */
    uint32_t points[MIXES], family[MIXES]; /* the most for a word, and the most anagrams */
} word_mixes;

static uint64_t tile_hash(uint64_t tile) {
    uint64_t mixed = (tile + 1) * UINT64_C(0x9E3779B97F4A7C15);
    return (mixed ^ mixed >> 29) * UINT64_C(0xBF58476D1CE4E5B9) >> (64 - HASH_BITS + 4);
}

/* Anagrams get the same key. If others do too, the bound is only looser. */
static wq_status count_words(const wq_proof *proof, word_mixes *words, uint64_t *keys, size_t count,
                             wq_watch *watch) {
    const wq_spelling *word = (const wq_spelling *)proof->spellings.bytes;
    for (size_t n = 0; n < count; n++, word++) {
        uint64_t mix = 0, hash = 0;
        for (size_t i = 0; i < word->length; i++)
            mix += MIX_STEP[proof->group[word->tiles[i]]], hash += tile_hash(word->tiles[i]);
        keys[n] = mix << HASH_BITS | hash;
        uint32_t points = proof->terms.rules.points[word->letters];
        words->total[mix] += points;
        if (points > words->points[mix]) words->points[mix] = points;
        WQ_TRY(wq_step(watch, 1));
    }
    uint64_t *spare = keys + count;
    WQ_TRY(wq_sort_keys(&keys, &spare, count, 0, HASH_BITS + MIX_BITS, watch));
    for (size_t n = 0, run = 0; n < count; n++) {
        uint32_t *family = &words->family[keys[n] >> HASH_BITS];
        run = n && keys[n] == keys[n - 1] ? run + 1 : 1;
        if (run > *family) *family = run;
    }
    return WQ_OK;
}

/* `sets` counts the ways to choose so many cells of each group. */
static uint64_t ceiling_of(const word_mixes *words, unsigned vowels, unsigned common,
                           unsigned rare) {
    uint64_t ceiling = 0;
    for (uint64_t a = 0, sets_a = 1; a <= vowels; sets_a = sets_a * (vowels - a) / (a + 1), a++)
        for (uint64_t b = 0, sets_b = sets_a; b <= common;
             sets_b = sets_b * (common - b) / (b + 1), b++)
            for (uint64_t c = 0, sets = sets_b; c <= rare;
                 sets = sets * (rare - c) / (c + 1), c++) {
                size_t mix = a * MIX_STEP[0] + b * MIX_STEP[1] + c;
                uint64_t most = sets * words->family[mix];
                if (most > WQ_MOST_PROOF_WORDS) most = WQ_MOST_PROOF_WORDS;
                most *= words->points[mix];
                ceiling += most < words->total[mix] ? most : words->total[mix];
            }
    return ceiling;
}

wq_status wq_find_ceilings(const wq_proof *proof, wq_ceilings ceilings, wq_watch *watch) {
    size_t count = proof->spellings.size / sizeof(wq_spelling);
    word_mixes *words = calloc(1, sizeof *words);
    uint64_t *keys = malloc((2 * count + 1) * sizeof *keys);
    wq_status status = words && keys ? count_words(proof, words, keys, count, watch) : WQ_NO_MEMORY;
    for (unsigned vowels = 0; status == WQ_OK && vowels <= proof->cells; vowels++)
        for (unsigned common = 0; vowels + common <= proof->cells; common++)
            ceilings[vowels][common] =
                ceiling_of(words, vowels, common, proof->cells - vowels - common);
    free(words);
    free(keys);
    return status;
}
