#include "fuzz.h"

#define LONGEST 4 /* letters in a word */
#define KINDS 3   /* of letter that words and boards have, wherever they are in the alphabet */
#define NODES (1 + 3 + 9 + 27 + 81)

/* Returns the trie of all strings of the last KINDS letters, most of which are words. `spare` nodes
 * make it large enough for a solver to search it depth first. */
static wq_array *some_trie(size_t letters, size_t spare) {
    size_t width = 1 + (letters + 31) / 32, size = (NODES + spare) * width * sizeof(uint32_t);
    uint32_t *nodes = scratch(size), *node = nodes;
    for (uint32_t number = 0; number < NODES; number++, node += width) {
        node[0] = (KINDS * number + 1) | (uint32_t)!one_in(4) << 31;
        for (size_t code = letters - KINDS; KINDS * number + 1 < NODES && code < letters; code++)
            node[1 + code / 32] |= 1u << code % 32;
    }
    return some_array(nodes, size);
}

static wq_board some_board(size_t letters) {
    uint32_t rows = 1 + below(one_in(4) ? 12 : 5), columns = 1 + below(one_in(4) ? 16 : 5);
    uint8_t *tiles = scratch(4 * rows * columns), *end = tiles;
    for (uint32_t cell = 0; cell < rows * columns; cell++) {
        for (uint32_t size = one_in(6) ? below(4) : 1; size; size--)
            *end++ = one_in(8) ? below(letters) : letters - 1 - below(KINDS);
        *end++ = WQ_END_OF_TILE;
    }
    size_t size = end - tiles;
    tiles = one_in(8) ? some_copy(tiles, size) : memcpy(scratch(size), tiles, size);
    return (wq_board){tiles, size, one_in(30) ? below(UINT32_MAX) : rows, columns - one_in(30)};
}

static wq_table some_table(size_t length, size_t letters) {
    size_t count = 1 + below(40);
    uint8_t *codes = some_words(length, KINDS, &count);
    uint32_t *ranks = scratch(count * sizeof *ranks);
    for (size_t i = 0; i < count * length; i++) codes[i] += letters - KINDS;
    for (size_t word = 0; word < count; word++) ranks[word] = below(9);
    return (wq_table){some_array(codes, count * length), some_array(ranks, count * sizeof *ranks),
                      length + one_in(50)};
}

/* Whatever the arrays held, the words are in order, and on the board. */
static void check_words(const wq_boggle_word *word, size_t count, const wq_board *board) {
    for (size_t i = 0; i < count; i++, word++) {
        if (!word->cells || word->cells > word->length) abort();
        for (size_t step = 0; step < word->cells; step++)
            if (word->path[step] >= board->rows * board->columns) abort();
        size_t shared = !i ? 0 : word[-1].length < word->length ? word[-1].length : word->length;
        if (i && memcmp(word[-1].codes, word->codes, shared) > 0) abort();
    }
}

/* Lines of three rows of three letters, but for a few bytes of any value. */
static void score_some_lines(wq_boggle *solver, size_t letters) {
    size_t size = 12 * (1 + below(4));
    uint8_t *text = scratch(size), *tile_of = scratch(4 * WQ_LINE_CHARACTERS);
    for (size_t at = 0; at < size; at++)
        text[at] = one_in(30) ? below(256) : "abc/abc/abc\n"[at % 12];
    for (size_t character = 'a'; character < WQ_LINE_CHARACTERS; character += 1 + character / 100) {
        memset(tile_of + 4 * character, WQ_END_OF_TILE, 4);
        memset(tile_of + 4 * character, letters - 1 - below(KINDS), below(5));
    }
    ok(wq_boggle_score_lines(solver, (wq_codes){text, size}, tile_of, 0, some_buffer(),
                             some_caller()));
}

ROUND(boggle) {
    size_t letters = KINDS + below(one_in(2) ? 29 : 248), count;
    uint8_t *plays_as = scratch(256);
    for (int code = 0; code < 256; code++) plays_as[code] = code;
    plays_as[letters - 2] = letters - 1;
    wq_words dictionary = {.letters = one_in(50) ? below(300) : letters};
    wq_boggle_rules rules = {&dictionary, .min_length = below(4)};
    dictionary.plays_as = one_in(4) ? some_copy(plays_as, 256) : NULL;
    dictionary.nodes = some_trie(letters, one_in(8) ? 20000 : 0);
    if (one_in(3)) rules.twins[below(WQ_TWIN_TRIES)] = some_trie(letters, below(9));
    for (size_t length = 1; length <= LONGEST; length++) {
        rules.points[length] = below(UINT32_MAX);
        if (one_in(2)) dictionary.tables[length] = some_table(length, letters);
    }
    wq_boggle *solver;
    wq_boggle_tally tally;
    wq_buffer *words = some_buffer();
    bool is_made = ok(wq_boggle_new(&rules, &solver));
    for (int boards = 0; is_made && boards < 3; boards++) {
        wq_board board = some_board(letters);
        uint32_t rank_limit = one_in(3) ? below(9) : 0;
        if (ok(wq_boggle_solve(solver, &board, rank_limit, one_in(4) ? below(5) : 0, words, &count,
                               some_caller())))
            check_words((const wq_boggle_word *)words->bytes, count, &board);
        ok(wq_boggle_score(solver, &board, rank_limit, &tally, some_caller()));
        wq_table some = some_table(1 + below(LONGEST), letters);
        wq_played played =
            some_moves(some.codes->bytes, some.codes->size / some.length, some.length);
        ok(wq_boggle_judge(
            solver, &board, rank_limit, played, one_in(2) ? scratch(played.count) : NULL,
            scratch(played.count * sizeof(wq_boggle_ruling)), some_buffer(), some_caller()));
    }
    if (is_made && one_in(4)) score_some_lines(solver, letters);
    wq_boggle_free(solver);
}

/* Whatever the arrays held, a board that is found is one of its part, and reaches the bar. */
static void check_best(const wq_best_board *best, const wq_part *part, size_t cells, uint64_t bar) {
    if (best->score < bar) abort();
    for (size_t cell = 0; cell < cells; cell++)
        if (!memchr(part->cells[cell].bytes, best->tiles[cell], part->cells[cell].size)) abort();
}

ROUND(proof) {
    size_t letters = KINDS + below(one_in(2) ? 29 : 248),
           kinds = letters > KINDS ? KINDS + 1 : KINDS;
    uint8_t *plays_as = scratch(256);
    for (int code = 0; code < 256; code++) plays_as[code] = code;
    plays_as[letters - 2] = letters - 1;
    wq_words dictionary = {.letters = one_in(50) ? below(300) : letters};
    dictionary.plays_as = one_in(8) ? some_copy(plays_as, 256) : NULL;
    dictionary.nodes = some_trie(letters, 0);
    wq_proof_terms terms = {{&dictionary, .min_length = below(4)}, one_in(3) ? below(9) : 0};
    terms.rows = one_in(30) ? below(UINT32_MAX) : 1 + below(2), terms.columns = 1 + below(3);
    if (one_in(3))
        terms.rules.twins[below(one_in(8) ? 2 : 1) * 30 + below(2)] = some_trie(letters, 0);
    for (size_t length = 1; length <= LONGEST; length++) {
        terms.rules.points[length] = below(one_in(2) ? 5 : UINT32_MAX);
        if (one_in(2)) dictionary.tables[length] = some_table(length, letters);
    }
    terms.tile_count = one_in(30) ? 0 : 1 + below(kinds);
    wq_codes *tiles = scratch(terms.tile_count * sizeof *tiles);
    for (size_t tile = 0; tile < terms.tile_count; tile++) {
        size_t size = one_in(6) ? below(WQ_LONGEST_PROOF_TILE + 2) : 1;
        uint8_t *codes = scratch(size);
        for (size_t i = 0; i < size; i++) codes[i] = letters - 1 - (i ? below(KINDS) : tile);
        tiles[tile] = (wq_codes){some_copy(codes, size), size};
    }
    terms.tiles = tiles, terms.most_terms = one_in(2) ? below(200) : 0;

    wq_proof *proof;
    wq_prover *prover = NULL;
    bool is_made =
        ok(wq_proof_new(&terms, &proof, some_caller())) && ok(wq_prover_new(proof, &prover));
    for (int searches = 0; is_made && searches < 3; searches++) {
        size_t number = below(wq_proof_parts(proof) + one_in(8));
        wq_part part = {0};
        wq_best_board best;
        uint64_t bar = ok(wq_proof_part(proof, number, &part)) ? part.at_most >> below(9) : 0;
        if (one_in(30)) bar = UINT64_MAX;
        if (ok(wq_prover_search(prover, number, bar, &best, some_caller())) && best.is_found)
            check_best(&best, &part, terms.rows * terms.columns, bar);
    }
    wq_prover_free(prover);
    wq_proof_free(proof);
}
