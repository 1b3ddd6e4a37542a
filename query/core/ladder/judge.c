/* Judges a player's ladder, and finds the way on from it. */
#include <stdlib.h>

#include "ladder/search.h"

typedef struct {
    wq_ladder_graph *graph;
    const wq_ladder_game *game;
    const wq_caller *caller;
    uint32_t *barred; /* the nodes that have been played, and then the unfit ones */
    size_t played;
    wq_buffer path, count, steps;
} referee;

static bool is_step(search *s, uint32_t from, uint32_t to) {
    size_t count = neighbours(s, from, FORWARD);
    for (size_t i = 0; i < count; i++)
        if (s->near[i] == to) return true;
    return false;
}

/* Adds the word to those played, unless it has a fault. */
static wq_fault play(referee *r, search *s, wq_codes word, size_t first_length) {
    uint32_t last = r->barred[r->played - 1], node;
    if (last == r->game->end) return WQ_GAME_OVER;
    if (word.size != first_length && !(r->graph->moves & (WQ_INSERT | WQ_DELETE)))
        return WQ_WRONG_LENGTH;
    if (!goes_on(s, wq_ladder_node(r->graph, word.bytes, word.size, &node)) || node == WQ_NONE)
        return WQ_NOT_A_WORD;
    if (!find(s, node)) return WQ_REPEATED;
    if (!is_step(s, last, node)) return WQ_NOT_A_STEP;
    r->barred[r->played++] = node;
    return WQ_LEGAL;
}

static wq_status play_all(referee *r, wq_played words, wq_fault *fault) {
    WQ_TRY(wq_ladder_node(r->graph, words.at->bytes, words.at->size, r->barred));
    if (*r->barred == WQ_NONE) return WQ_BAD_ARGUMENT;
    search *s;
    WQ_TRY(wq_bfs_begin(r->graph, r->caller, &s));
    find(s, r->barred[r->played++]);
    while (r->played < words.count && !*fault && !s->status)
        *fault = play(r, s, words.at[r->played], words.at->size);
    return wq_bfs_end(s);
}

/* Gives the fewest steps to the end, or WQ_NONE, and leaves those of all such ladders. */
static wq_status measure(referee *r, uint32_t from, wq_ladder_filter filter, wq_buffer *steps,
                         uint32_t *fewest) {
    *fewest = r->path.size = r->count.size = r->steps.size = 0;
    if (from == r->game->end) return WQ_OK;
    WQ_TRY(wq_ladder_shortest(r->graph, from, r->game->end, &filter, &r->path, &r->count, steps,
                              r->caller));
    *fewest = r->path.size ? r->path.size / sizeof(uint32_t) - 1 : WQ_NONE;
    return WQ_OK;
}

static wq_status commonest_next(referee *r, uint32_t *hint) {
    search *s;
    WQ_TRY(wq_bfs_begin(r->graph, r->caller, &s));
    const wq_ladder_step *step = (const wq_ladder_step *)r->steps.bytes;
    for (size_t i = 0; i < r->steps.size / sizeof *step && !step[i].layer; i++)
        if (!i || rank_of(s, step[i].to) < rank_of(s, *hint)) *hint = step[i].to;
    return wq_bfs_end(s);
}

static wq_status advise(referee *r, wq_ladder_ruling *ruling) {
    const wq_ladder_game *game = r->game;
    uint32_t last = r->barred[r->played - 1], fewest;
    for (size_t i = 0; i < game->unfit.count; i++) r->barred[r->played + i] = game->unfit.at[i];
    const wq_ladder_filter best_first[] = {
        {r->barred, r->played + game->unfit.count, game->everyday},
        {r->barred, r->played, game->everyday},
        {r->barred, r->played, WQ_OFFENSIVE},
        {r->barred, r->played, 0}};
    WQ_TRY(measure(r, *r->barred, (wq_ladder_filter){0}, NULL, &ruling->par));
    WQ_TRY(measure(r, last, best_first[3], NULL, &ruling->left));
    for (int i = 0; i < 4 && ruling->left && ruling->left != WQ_NONE; i++) {
        WQ_TRY(measure(r, last, best_first[i], &r->steps, &fewest));
        if (fewest == ruling->left) return commonest_next(r, &ruling->hint);
    }
    return WQ_OK;
}

wq_status wq_ladder_judge(wq_ladder_graph *graph, const wq_ladder_game *game, wq_played words,
                          wq_ladder_ruling *ruling, const wq_caller *caller) {
    if (!words.count || game->end >= graph->size) return WQ_BAD_ARGUMENT;
    referee r = {graph, game, caller, calloc(words.count + game->unfit.count, sizeof *r.barred)};
    *ruling = (wq_ladder_ruling){.hint = WQ_NONE};
    wq_status status = r.barred ? play_all(&r, words, &ruling->fault) : WQ_NO_MEMORY;
    ruling->legal = r.played;
    if (status == WQ_OK) status = advise(&r, ruling);
    free(r.barred), wq_buffer_free(&r.path), wq_buffer_free(&r.count), wq_buffer_free(&r.steps);
    return status;
}
