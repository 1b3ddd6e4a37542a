/* A position's guesses, in the strategy's order. */
#include <stdlib.h>

#include "base/array.h"
#include "base/cpu.h"
#include "wordle/hints.h"
#include "wordle/rank.h"

bool wq_is_position(const wq_position *position) {
    bool is_sound = position->board_count && position->board_count <= WQ_MOST_BOARDS &&
                    position->guesses_left <= WQ_MOST_GUESSES &&
                    (unsigned)position->mode <= WQ_ANSWERS_ONLY &&
                    wq_is_set(position->wordle, position->allowed);
    for (size_t b = 0; is_sound && b < position->board_count; b++) {
        const wq_secrets_left *board = &position->boards[b];
        is_sound = board->candidates.count && wq_is_board(position->wordle, board) &&
                   !board->weights == !position->boards->weights;
    }
    return is_sound;
}

static bool has_every_answer(const wq_position *position) {
    wq_numbers answers = position->answers, candidates = position->boards->candidates;
    return wq_is_one_board(position) && candidates.count == answers.count &&
           memcmp(candidates.at, answers.at, answers.count * sizeof *answers.at) == 0;
}

/* Gives the candidates' rows of the matrix, or NULL if they are too many or not all answers. */
static wq_status read_rows(const wq_position *position, wq_numbers candidates,
                           const uint8_t ***rows) {
    wq_numbers answers = position->answers;
    size_t size = position->wordle->count * wq_pattern_size(position->wordle->length);
    if (!position->matrix || candidates.count > position->most_rows) return WQ_OK;
    if (!(*rows = malloc(candidates.count * sizeof **rows))) return WQ_NO_MEMORY;
    wq_status status = WQ_OK;
    size_t s = 0;
    for (size_t row = 0; row < answers.count && s < candidates.count && !status; row++) {
        if (answers.at[row] != candidates.at[s]) continue;
        if (!((*rows)[s++] = wq_read(position->matrix, row * size, size))) status = WQ_DAMAGED;
    }
    if (status || s < candidates.count) free(*rows), *rows = NULL;
    return status;
}

/* Minimax takes no weights, and skips so much of a row that it is quicker to compute. */
static wq_status prepare(wq_ranking *ranking, const wq_position *position, bool *uses_store,
                         const wq_caller *caller) {
    bool by_entropy = position->strategy == WQ_ENTROPY, is_weighted = position->boards->weights;
    bool may_use_store = *uses_store && !is_weighted;
    const wq_score *known = may_use_store && has_every_answer(position) ? position->opening : NULL;
    *uses_store = known;
    WQ_TRY(wq_ranking_init(ranking, position->wordle, by_entropy, known));
    for (size_t b = 0; b < position->board_count; b++) {
        wq_secrets_left board = position->boards[b];
        const uint8_t **rows = NULL;
        if (may_use_store && by_entropy && !known)
            WQ_TRY(read_rows(position, board.candidates, &rows));
        if (!by_entropy) board.weights = NULL;
        *uses_store |= rows != NULL;
        WQ_TRY(wq_add_board(ranking, &board, rows, wq_use_avx2(caller)));
    }
    return WQ_OK;
}

/* Returns whether a guess may win, or tells some candidates apart. */
static bool tells_anything(const wq_position *position, uint32_t guess) {
    const wq_wordle *wordle = position->wordle;
    const uint8_t *word = wq_codes_of(wordle, guess);
    for (size_t b = 0; b < position->board_count; b++) {
        wq_numbers secrets = position->boards[b].candidates;
        uint32_t first = wq_feedback(word, wq_codes_of(wordle, secrets.at[0]), wordle->length);
        if (secrets.count == 1 && secrets.at[0] == guess) return true;
        for (size_t s = 1; s < secrets.count; s++)
            if (wq_feedback(word, wq_codes_of(wordle, secrets.at[s]), wordle->length) != first)
                return true;
    }
    return false;
}

/* Nonsense in a store could favour a guess that tells nothing, and then a game would never end. So
 * if the best is such a guess, this does without the store. */
static wq_status best_of(const wq_position *position, wq_numbers guesses, size_t top,
                         wq_ranked *best, size_t *count, wq_watch *watch) {
    for (bool uses_store = true;; uses_store = false) {
        wq_ranking ranking = {0};
        wq_status status = prepare(&ranking, position, &uses_store, watch->caller);
        if (!status) status = wq_best_guesses(&ranking, guesses, top, best, count, watch);
        wq_ranking_free(&ranking);
        if (status || !uses_store || tells_anything(position, best->fields[WQ_GUESS]))
            return status;
    }
}

wq_status wq_rank(const wq_position *position, wq_numbers guesses, size_t top, wq_buffer *ranked,
                  const wq_caller *caller) {
    wq_numbers candidates = position->boards->candidates;
    bool looks_ahead = position->strategy == WQ_MINIMAX && position->board_count == 1 &&
                       candidates.count > 2 && candidates.count <= WQ_FEW_CANDIDATES;
    size_t wanted = looks_ahead && top < WQ_TIES_SEARCHED ? WQ_TIES_SEARCHED : top, count = 0;
    if (wanted > guesses.count) wanted = guesses.count;
    if (!wanted || !top) return WQ_OK;
    WQ_TRY(wq_reserve(ranked, wanted * sizeof(uint32_t)));
    wq_ranked *best = malloc(wanted * sizeof *best);
    if (!best) return WQ_NO_MEMORY;
    wq_watch watch = wq_watch_for(caller);
    wq_status status = best_of(position, guesses, wanted, best, &count, &watch);
    uint32_t *out = (uint32_t *)(ranked->bytes + ranked->size);
    size_t tied = 0;
    for (size_t i = 0; i < count; i++) {
        out[i] = best[i].fields[WQ_GUESS];
        tied += i < WQ_TIES_SEARCHED && best[i].fields[WQ_AIM] == best->fields[WQ_AIM];
    }
    free(best);
    if (!status && looks_ahead)
        status = wq_break_ties(position->wordle, candidates, out, tied, &watch);
    ranked->size += (count < top ? count : top) * sizeof *out;
    return status;
}

wq_status wq_wordle_rank(const wq_position *position, wq_numbers guesses, size_t top,
                         wq_buffer *ranked, const wq_caller *caller) {
    if (!wq_is_position(position) || !wq_are_words(position->wordle, guesses))
        return WQ_BAD_ARGUMENT;
    return wq_rank(position, guesses, top, ranked, caller);
}

wq_status wq_wordle_scores(const wq_wordle *wordle, wq_numbers secrets, wq_numbers guesses,
                           wq_score *scores, const wq_caller *caller) {
    if (!wq_are_words(wordle, secrets) || !wq_are_words(wordle, guesses)) return WQ_BAD_ARGUMENT;
    wq_ranking ranking = {0};
    wq_watch watch = wq_watch_for(caller);
    wq_status status = wq_ranking_init(&ranking, wordle, true, NULL);
    if (!status)
        status =
            wq_add_board(&ranking, &(wq_secrets_left){secrets, NULL}, NULL, wq_use_avx2(caller));
    if (!status) status = wq_score_all(&ranking, guesses, scores, &watch);
    wq_ranking_free(&ranking);
    return status;
}
