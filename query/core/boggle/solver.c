/* Checks a board, and chooses the kernel that searches it. */
#include "boggle/solver.h"

#include <stdlib.h>

#include "base/cpu.h"

#define TRIE_BYTES_PER_CODE                                              \
    10000 /* checking this much takes less time than vectors save on one \
           */

static wq_status join_variants(wq_boggle *solver, const uint8_t *plays_as, size_t letters) {
    for (int code = 0; code < 256; code++)
        solver->plays_as[code] = solver->next_variant[code] = code;
    for (size_t code = 0; plays_as && code < letters; code++) {
        uint8_t usual = solver->plays_as[code] = plays_as[code];
        if (usual >= letters || plays_as[usual] != usual) return WQ_BAD_ARGUMENT;
        if (usual == code) continue;
        solver->next_variant[code] = solver->next_variant[usual];
        solver->next_variant[usual] = code;
    }
    return WQ_OK;
}

static wq_status set_up(wq_boggle *solver, const wq_boggle_rules *rules) {
    const wq_words *words = rules->words;
    if (!words || !wq_has_trie_and_tables(words)) return WQ_BAD_ARGUMENT;
    solver->rules = *rules, solver->trie = wq_trie_of(words);
    size_t most_nodes = 0;
    for (int n = -1; n < WQ_TWIN_TRIES; n++) {
        wq_array *nodes = solver->trie.nodes = n < 0 ? words->nodes : rules->twins[n];
        if (!nodes) continue;
        size_t count = wq_node_count(&solver->trie);
        if (!count) return wq_damaged(nodes);
        if (count > most_nodes) most_nodes = count;
        solver->tries[solver->trie_count++] = (wq_weighted_trie){nodes, n < 0 ? 1 : 1u << n, false};
    }
    solver->watch = wq_watch_for(NULL);
    solver->marks = calloc(most_nodes, 1); /* only the pages in use become resident */
    solver->marked = malloc((most_nodes + 1) * sizeof *solver->marked);
    if (!solver->marks || !solver->marked) return WQ_NO_MEMORY;
    return join_variants(solver, words->plays_as, words->letters);
}

wq_status wq_boggle_new(const wq_boggle_rules *rules, wq_boggle **solver) {
    *solver = calloc(1, sizeof **solver);
    wq_status status = *solver ? set_up(*solver, rules) : WQ_NO_MEMORY;
    if (status != WQ_OK) wq_boggle_free(*solver), *solver = NULL;
    return status;
}

void wq_boggle_free(wq_boggle *solver) {
    if (!solver) return;
    wq_buffer_free(&solver->finds);
    wq_buffer_free(&solver->spelled);
    wq_frontier_free(solver->frontier);
    free(solver->small);
    free(solver->marks);
    free(solver->marked);
    free(solver);
}

static bool is_board(const wq_board *board, uint8_t letters) {
    if (board->rows - 1 >= WQ_LONGEST_SIDE || board->columns - 1 >= WQ_LONGEST_SIDE) return false;
    size_t cells = 0, codes = 0;
    for (size_t i = 0; i < board->size; i++)
        cells += board->tiles[i] == WQ_END_OF_TILE, codes += board->tiles[i] < letters;
    return cells == board->rows * board->columns && cells + codes == board->size &&
           board->tiles[board->size - 1] == WQ_END_OF_TILE;
}

/* The watch keeps its count of steps, so that a run of quick boards also asks the caller. */
static wq_status begin(wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                       const wq_caller *caller) {
    if (!is_board(board, solver->rules.words->letters)) return WQ_BAD_ARGUMENT;
    solver->watch.caller = caller, solver->watch.stopped = false;
    solver->avx2 = wq_use_avx2(caller);
    solver->columns = board->columns, solver->rank_limit = rank_limit;
    solver->codes_given += board->size;
    solver->has_variants = false;
    for (size_t i = 0; solver->rules.words->plays_as && i < board->size; i++)
        solver->has_variants |= solver->next_variant[board->tiles[i]] != board->tiles[i];
    return WQ_OK;
}

static wq_status check_whole(wq_weighted_trie *trie, wq_watch *watch) {
    for (size_t block = 0; block < wq_blocks(trie->nodes->size); block++) {
        size_t steps = wq_is_checked(trie->nodes, block * WQ_BLOCK) ? 1 : WQ_BLOCK / 16;
        if (!wq_read(trie->nodes, block * WQ_BLOCK, 1)) return WQ_DAMAGED;
        WQ_TRY(wq_step(watch, steps));
    }
    trie->is_checked = true;
    return WQ_OK;
}

/* Runs a kernel afresh, since the one before may have given up part of the way. */
static wq_status run(wq_status kernel(wq_boggle *, const wq_board *), wq_boggle *solver,
                     const wq_board *board) {
    solver->tally = (wq_boggle_tally){0, 0};
    solver->finds.size = solver->spelled.size = 0;
    wq_status status = kernel(solver, board);
    uint8_t *marks = solver->marks;
    const uint32_t *marked = solver->marked;
    for (size_t i = 0, count = solver->marked_count; i < count; i++) marks[marked[i]] = 0;
    solver->marked_count = 0;
    return status;
}

static wq_status search(wq_boggle *solver, wq_weighted_trie *trie, const wq_board *board) {
    solver->trie.nodes = trie->nodes;
    wq_status status = WQ_PAST_LIMIT;
    bool vectors_pay = solver->codes_given * TRIE_BYTES_PER_CODE > trie->nodes->size;
    if (vectors_pay && !solver->has_variants) { /* only paths.c reads a tile in several ways */
        if (!trie->is_checked) WQ_TRY(check_whole(trie, &solver->watch));
        if (solver->avx2 && !solver->is_listing) status = run(wq_score_small, solver, board);
        if (status == WQ_PAST_LIMIT) status = run(wq_search_by_frontier, solver, board);
    }
    return status == WQ_PAST_LIMIT ? run(wq_search_by_paths, solver, board) : status;
}

wq_status wq_boggle_solve(wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          size_t most, wq_buffer *words, size_t *count, const wq_caller *caller) {
    WQ_TRY(begin(solver, board, rank_limit, caller));
    solver->is_listing = true, solver->most_listed = most;
    WQ_TRY(search(solver, &solver->tries[0], board));
    return wq_write_listed(solver, words, count);
}

wq_status wq_boggle_score(wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          wq_boggle_tally *tally, const wq_caller *caller) {
    WQ_TRY(begin(solver, board, rank_limit, caller));
    solver->is_listing = rank_limit; /* a rank is found from a word's codes */
    solver->most_listed = 0;
    *tally = (wq_boggle_tally){0, 0};
    for (wq_weighted_trie *trie = solver->tries; trie < solver->tries + solver->trie_count;
         trie++) {
        WQ_TRY(search(solver, trie, board));
        wq_boggle_tally part = rank_limit ? wq_tally_listed(solver) : solver->tally;
        tally->score += trie->weight * part.score, tally->count += trie->weight * part.count;
    }
    return WQ_OK;
}
