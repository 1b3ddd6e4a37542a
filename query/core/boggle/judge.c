/* Judges a player's words. It solves the board with a trie of just those words, so that a word is
 * on a board exactly when the solver would find it there. */
#include <stdlib.h>

#include "boggle/solver.h"

#define STEPS_TO_LOOK_UP 20

typedef struct {
    wq_codes codes;
    size_t turn;
    uint8_t twin;
} entry;

typedef struct {
    entry *entries; /* the words that the rules allow, in alphabetical order */
    size_t count;
    wq_buffer list, nodes, found;
    uint8_t *checked;
    wq_boggle *solver;
} referee;

static int compare_codes(wq_codes a, wq_codes b) {
    return wq_compare_words(a.bytes, a.size, b.bytes, b.size);
}

static int in_order(const void *one, const void *other) {
    const entry *a = one, *b = other;
    int order = compare_codes(a->codes, b->codes);
    if (!order) order = a->twin - b->twin;
    return order ? order : (a->turn > b->turn) - (a->turn < b->turn);
}

static wq_status look_up(const wq_boggle_rules *rules, uint32_t rank_limit, wq_codes word,
                         wq_fault *fault) {
    bool is_word;
    uint32_t rank = 0;
    WQ_TRY(wq_words_look_up(rules->words, word, &is_word, &(bool){false}));
    is_word &= word.size && word.size <= WQ_LONGEST_WORD;
    if (is_word && rank_limit)
        WQ_TRY(wq_rank_of_word(&rules->words->tables[word.size], word.bytes, &rank));
    *fault = word.size < rules->min_length      ? WQ_TOO_SHORT
             : !is_word                         ? WQ_NOT_A_WORD
             : rank_limit && rank >= rank_limit ? WQ_TOO_RARE
                                                : WQ_NOT_ON_BOARD;
    return WQ_OK;
}

static bool has_new_codes(const referee *r, size_t i) {
    return !i || compare_codes(r->entries[i - 1].codes, r->entries[i].codes);
}

static wq_status solve(referee *r, const wq_boggle_rules *given, const wq_board *board,
                       size_t *count, const wq_caller *caller) {
    uint64_t counts[WQ_MOST_LETTERS];
    for (size_t i = 0; i < r->count; i++)
        if (has_new_codes(r, i))
            WQ_TRY(wq_append_word(&r->list, r->entries[i].codes.bytes, r->entries[i].codes.size));
    wq_words words = {given->words->letters, given->words->plays_as};
    WQ_TRY(wq_trie_build((wq_codes){r->list.bytes, r->list.size}, words.letters, &r->nodes, counts,
                         caller));
    if (!(r->checked = malloc(wq_blocks(r->nodes.size)))) return WQ_NO_MEMORY;
    memset(r->checked, true, wq_blocks(r->nodes.size));
    words.nodes = &(wq_array){r->nodes.bytes, r->nodes.size, NULL, r->checked};
    wq_boggle_rules rules = {&words};
    memcpy(rules.points, given->points, sizeof rules.points);
    WQ_TRY(wq_boggle_new(&rules, &r->solver));
    return wq_boggle_solve(r->solver, board, 0, 0, &r->found, count, caller);
}

/* Both the entries and the words that were found are in alphabetical order. */
static wq_status accept(const referee *r, size_t count, wq_boggle_ruling *rulings,
                        wq_buffer *paths) {
    const wq_boggle_word *found = (const wq_boggle_word *)r->found.bytes;
    for (size_t i = 0, next = 0; i < r->count && next < count; i++) {
        const entry *word = &r->entries[i];
        if (compare_codes(word->codes, (wq_codes){found[next].codes, found[next].length})) continue;
        if (has_new_codes(r, i) || word->twin != word[-1].twin) {
            rulings[word->turn] = (wq_boggle_ruling){WQ_LEGAL, found[next].score, found[next].cells,
                                                     paths->size / sizeof(uint32_t)};
            WQ_TRY(wq_append(paths, found[next].path, found[next].cells * sizeof(uint32_t)));
        } else {
            rulings[word->turn].fault = WQ_REPEATED;
        }
        next += i + 1 == r->count || has_new_codes(r, i + 1);
    }
    return WQ_OK;
}

wq_status wq_boggle_judge(const wq_boggle *solver, const wq_board *board, uint32_t rank_limit,
                          wq_played words, const uint8_t *twins, wq_boggle_ruling *rulings,
                          wq_buffer *paths, const wq_caller *caller) {
    referee r = {calloc(words.count + 1, sizeof *r.entries)};
    wq_watch watch = wq_watch_for(caller);
    wq_status status = r.entries ? WQ_OK : WQ_NO_MEMORY;
    for (size_t i = 0; i < words.count && status == WQ_OK; i++) {
        rulings[i] = (wq_boggle_ruling){0};
        status = look_up(&solver->rules, rank_limit, words.at[i], &rulings[i].fault);
        if (rulings[i].fault == WQ_NOT_ON_BOARD)
            r.entries[r.count++] = (entry){words.at[i], i, twins ? twins[i] : 0};
        if (wq_must_stop(&watch, STEPS_TO_LOOK_UP)) status = WQ_STOPPED;
    }
    size_t found = 0;
    if (status == WQ_OK && r.count) {
        qsort(r.entries, r.count, sizeof *r.entries, in_order);
        status = solve(&r, &solver->rules, board, &found, caller);
    }
    if (status == WQ_OK) status = accept(&r, found, rulings, paths);
    wq_boggle_free(r.solver);
    wq_buffer_free(&r.list), wq_buffer_free(&r.nodes), wq_buffer_free(&r.found);
    free(r.entries), free(r.checked);
    return status;
}
