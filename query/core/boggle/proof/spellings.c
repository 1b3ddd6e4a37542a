/* The words that can score, written in tiles and filed by the groups of their tiles.
 *
 * Any grouping is right. A good one makes the bounds tight: where a cell may be a vowel or a
 * consonant, its bound has the best of both for every word. */
#include <stdlib.h>

#include "proof.h"

#define VOWEL_DOUBT 3     /* a vowel must gain a contact for so many uses, which keeps out h */
#define COMMON_PERCENT 60 /* of the consonants in the words, those of the common group */

/* ---- From the tries to tiles ---- */

typedef struct {
    wq_proof *proof;
    wq_watch *watch;
    wq_trie trie;
    uint64_t copies;
    size_t nodes_left;      /* a sound trie has one way to each node */
    uint8_t tile_from[256]; /* by code, the tile that can start with it, or WQ_NO_CODE */
    uint8_t codes[WQ_CELLS * WQ_LONGEST_PROOF_TILE];
    wq_spelling spelling;
} reader;

/* No two tiles may start alike, so a word is written in one way at most. */
static wq_status index_tiles(reader *r) {
    const wq_proof_terms *terms = &r->proof->terms;
    const uint8_t *plays_as = terms->rules.words->plays_as;
    size_t letters = terms->rules.words->letters;
    memset(r->tile_from, WQ_NO_CODE, sizeof r->tile_from);
    for (size_t tile = 0; tile < terms->tile_count; tile++) {
        wq_codes codes = terms->tiles[tile];
        if (codes.size - 1 >= WQ_LONGEST_PROOF_TILE) return WQ_BAD_ARGUMENT;
        for (size_t i = 0; i < codes.size; i++)
            if (codes.bytes[i] >= letters) return WQ_BAD_ARGUMENT;
        for (size_t code = 0, first = codes.bytes[0]; code < letters; code++) {
            bool is_alike = codes.size == 1 && plays_as && plays_as[code] == plays_as[first];
            if (code != first && !is_alike) continue;
            if (r->tile_from[code] != WQ_NO_CODE) return WQ_BAD_ARGUMENT;
            r->tile_from[code] = tile;
        }
    }
    return WQ_OK;
}

static wq_status add_spelling(reader *r) {
    const wq_proof_terms *terms = &r->proof->terms;
    size_t letters = r->spelling.letters;
    if (letters < terms->rules.min_length || !terms->rules.points[letters]) return WQ_OK;
    if (terms->rank_limit) {
        uint32_t rank;
        WQ_TRY(wq_rank_of_word(&terms->rules.words->tables[letters], r->codes, &rank));
        if (rank >= terms->rank_limit) return WQ_OK;
    }
    uint32_t *most = &r->proof->most_points[r->spelling.length];
    if (terms->rules.points[letters] > *most) *most = terms->rules.points[letters];
    wq_buffer *spellings = &r->proof->spellings;
    if (spellings->size / sizeof r->spelling + r->copies > WQ_MOST_PROOF_WORDS)
        return WQ_PAST_LIMIT;
    for (uint64_t copy = 0; copy < r->copies; copy++)
        WQ_TRY(wq_append(spellings, &r->spelling, sizeof r->spelling));
    return wq_step(r->watch, r->copies);
}

static wq_status read_below(reader *r, wq_node node, size_t length, size_t letters);

/* Goes on from a node by the tile that starts with a code, if the trie has all its letters. */
static wq_status read_tile(reader *r, wq_node node, uint8_t code, size_t length, size_t letters) {
    uint8_t tile = r->spelling.tiles[length++] = r->tile_from[code];
    wq_codes codes = r->proof->terms.tiles[tile];
    for (size_t i = 0; i < codes.size; i++) {
        uint32_t child = wq_child(node, r->codes[letters++] = i ? codes.bytes[i] : code);
        if (child == WQ_NO_NODE) return WQ_OK;
        if (!r->nodes_left-- || !(node = wq_trie_node(&r->trie, child)))
            return wq_damaged(r->trie.nodes);
    }
    r->spelling.length = length, r->spelling.letters = letters;
    if (wq_is_word(node)) WQ_TRY(add_spelling(r));
    return length < r->proof->cells ? read_below(r, node, length, letters) : WQ_OK;
}

static wq_status read_below(reader *r, wq_node node, size_t length, size_t letters) {
    for (uint32_t i = 0; i < r->trie.masks; i++)
        for (uint32_t mask = node[1 + i]; mask; mask &= mask - 1) {
            uint8_t code = 32 * i + __builtin_ctz(mask);
            WQ_TRY(wq_step(r->watch, 1));
            if (r->tile_from[code] != WQ_NO_CODE) WQ_TRY(read_tile(r, node, code, length, letters));
        }
    return WQ_OK;
}

static wq_status read_words(wq_proof *proof, wq_watch *watch) {
    const wq_boggle_rules *rules = &proof->terms.rules;
    reader r = {proof, watch, .trie = wq_trie_of(rules->words)};
    WQ_TRY(index_tiles(&r));
    for (int n = -1; n < WQ_TWIN_TRIES; n++) {
        if (n >= 0 && !(r.trie.nodes = rules->twins[n])) continue;
        r.copies = n < 0 ? 1 : 1u << n, r.nodes_left = wq_node_count(&r.trie);
        wq_node root = wq_trie_node(&r.trie, 0);
        WQ_TRY(root ? read_below(&r, root, 0, 0) : wq_damaged(r.trie.nodes));
    }
    return WQ_OK;
}

/* ---- Groups ---- */

/* By a tile's number in the terms. */
typedef struct {
    int64_t uses[WQ_MOST_LETTERS];
    int32_t contacts[WQ_MOST_LETTERS][WQ_MOST_LETTERS]; /* how often two are next to each other */
    bool is_vowel[WQ_MOST_LETTERS];
} census;

static wq_status take_census(census *c, const wq_spelling *word, size_t count, wq_watch *watch) {
    for (; count--; word++) {
        for (size_t i = 0; i < word->length; i++) {
            uint8_t tile = word->tiles[i], before = word->tiles[i ? i - 1 : 0];
            c->uses[tile]++;
            if (before != tile) c->contacts[tile][before]++, c->contacts[before][tile]++;
        }
        WQ_TRY(wq_step(watch, 1));
    }
    return WQ_OK;
}

/* Vowels and consonants tend to take turns, in any language. So this moves to the other side the
 * tile that gains most contacts across by it, until none gains (after Sukhotin). */
static void find_vowels(census *c, size_t tiles) {
    for (size_t moves = 0; moves < 2 * tiles; moves++) {
        int64_t most = 0;
        size_t moved = 0;
        for (size_t tile = 0; tile < tiles; tile++) {
            int64_t gain = 0;
            for (size_t other = 0; other < tiles; other++)
                gain +=
                    c->contacts[tile][other] * (c->is_vowel[tile] == c->is_vowel[other] ? 1 : -1);
            gain += (c->is_vowel[tile] ? 1 : -1) * c->uses[tile] / VOWEL_DOUBT;
            if (gain > most) most = gain, moved = tile;
        }
        if (!most) return;
        c->is_vowel[moved] ^= true;
    }
}

static bool goes_before(const census *c, uint8_t a, uint8_t b) {
    return c->is_vowel[a] != c->is_vowel[b] ? c->is_vowel[a] : c->uses[a] > c->uses[b];
}

/* A tile that no word has is left out, since any other does as well. That does not hold under a
 * rank limit, where the other may make an offensive word. */
static void order_tiles(wq_proof *proof, const census *c) {
    bool keeps_all = proof->terms.rank_limit || !proof->spellings.size;
    for (size_t given = 0; given < proof->terms.tile_count; given++) {
        if (!c->uses[given] && !keeps_all) continue;
        size_t at = proof->tiles++;
        for (; at && goes_before(c, given, proof->given_as[at - 1]); at--)
            proof->given_as[at] = proof->given_as[at - 1];
        proof->given_as[at] = given;
    }
}

static void group_tiles(wq_proof *proof, const census *c) {
    int64_t consonants = 0, commoner = 0;
    for (size_t given = 0; given < proof->terms.tile_count; given++)
        consonants += c->is_vowel[given] ? 0 : c->uses[given];
    for (size_t tile = 0; tile < proof->tiles; tile++) {
        uint8_t given = proof->given_as[tile];
        if (!c->is_vowel[given]) {
            proof->group[tile] = 100 * commoner < COMMON_PERCENT * consonants ? 1 : 2;
            commoner += c->uses[given];
        }
        for (size_t later = proof->group[tile] + 1; later <= WQ_GROUPS; later++)
            proof->group_start[later] = tile + 1;
    }
}

static wq_status choose_groups(wq_proof *proof, wq_watch *watch) {
    census *c = calloc(1, sizeof *c);
    if (!c) return WQ_NO_MEMORY;
    wq_status status = take_census(c, (const wq_spelling *)proof->spellings.bytes,
                                   proof->spellings.size / sizeof(wq_spelling), watch);
    if (status == WQ_OK) {
        find_vowels(c, proof->terms.tile_count);
        order_tiles(proof, c);
        group_tiles(proof, c);
    }
    free(c);
    return status;
}

/* ---- Patterns ---- */

static wq_pattern *pattern_at(const wq_proof *proof, size_t number) {
    return (wq_pattern *)proof->patterns.bytes + number;
}

/* Gives a spelling the proof's numbers for its tiles, and counts it in its pattern. */
static wq_status enter(wq_proof *proof, wq_spelling *word, const uint8_t *number_of) {
    uint32_t at = 0;
    for (size_t i = 0; i < word->length; i++) {
        uint8_t tile = word->tiles[i] = number_of[word->tiles[i]], group = proof->group[tile];
        for (size_t earlier = 0; earlier < i && i < WQ_PAIRED; earlier++)
            word->equal_pairs |= word->tiles[earlier] == tile ? wq_pair(earlier, i) : 0;
        if (!pattern_at(proof, at)->next[group]) {
            pattern_at(proof, at)->next[group] = proof->patterns.size / sizeof(wq_pattern);
            WQ_TRY(wq_append(&proof->patterns, &(wq_pattern){0}, sizeof(wq_pattern)));
        }
        at = pattern_at(proof, at)->next[group];
    }
    pattern_at(proof, word->pattern = at)->count++;
    return WQ_OK;
}

/* Sorts the spellings by pattern, in place. Each exchange puts one at the end of its run so far. */
static wq_status file_by_pattern(wq_proof *proof, wq_watch *watch) {
    size_t patterns = proof->patterns.size / sizeof(wq_pattern), count = 0;
    for (wq_pattern *p = pattern_at(proof, 0); p < pattern_at(proof, patterns); p++)
        p->first = count, count += p->count, p->count = 0;
    wq_spelling *words = (wq_spelling *)proof->spellings.bytes;
    for (size_t at = 0; at < count;) {
        wq_spelling word = words[at];
        wq_pattern *p = pattern_at(proof, word.pattern);
        if (at - p->first < p->count) {
            at++;
            continue;
        }
        size_t place = p->first + p->count++;
        words[at] = words[place], words[place] = word;
        WQ_TRY(wq_step(watch, 1));
    }
    return WQ_OK;
}

wq_status wq_spell_words(wq_proof *proof, wq_watch *watch) {
    WQ_TRY(read_words(proof, watch));
    WQ_TRY(choose_groups(proof, watch));
    uint8_t number_of[WQ_MOST_LETTERS];
    for (size_t tile = 0; tile < proof->tiles; tile++) number_of[proof->given_as[tile]] = tile;
    WQ_TRY(wq_append(&proof->patterns, &(wq_pattern){0}, sizeof(wq_pattern)));
    for (size_t i = 0; i < proof->spellings.size / sizeof(wq_spelling); i++) {
        WQ_TRY(enter(proof, (wq_spelling *)proof->spellings.bytes + i, number_of));
        WQ_TRY(wq_step(watch, 2));
    }
    return file_by_pattern(proof, watch);
}
