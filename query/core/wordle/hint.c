/* Chooses the hint, and the everyday word to offer beside a rare one. */
#include <stdlib.h>

#include "wordle/hints.h"

#define MOST_TOLD_APART 100 /* past this many candidates, one of them seldom tells all apart */

static wq_status prefer(const wq_position *position, wq_buffer *guesses) {
    if (position->vocabulary != WQ_ANY_WORD)
        return wq_keep_commoner(position->wordle, position->allowed, position->wordle->everyday,
                                position->boards, position->board_count, guesses);
    return wq_append(guesses, position->allowed.at, position->allowed.count * sizeof(uint32_t));
}

wq_status wq_wordle_preferred(const wq_position *position, wq_buffer *guesses) {
    return wq_is_position(position) ? prefer(position, guesses) : WQ_BAD_ARGUMENT;
}

typedef struct {
    double weight;
    uint32_t rank, word;
} chance;

static int likelier_first(const void *a, const void *b) {
    const chance *x = a, *y = b;
    if (x->weight != y->weight) return x->weight > y->weight ? -1 : 1;
    return (x->rank > y->rank) - (x->rank < y->rank);
}

/* Appends the `top` likeliest candidates: by weight, by rank, and then in the strategy's order. */
static wq_status rank_by_chance(const wq_position *position, size_t top, wq_buffer *ranked,
                                const wq_caller *caller) {
    const wq_secrets_left *board = position->boards;
    const uint32_t *ranks = position->wordle->ranks;
    size_t count = board->candidates.count;
    chance *chances = malloc(count * sizeof *chances);
    uint32_t *words = malloc(count * sizeof *words);
    wq_status status = chances && words ? WQ_OK : WQ_NO_MEMORY;
    for (size_t s = 0; s < count && !status; s++) {
        uint32_t word = board->candidates.at[s];
        chances[s] =
            (chance){board->weights ? board->weights[word] : 0, ranks ? ranks[word] : 0, word};
    }
    if (!status) qsort(chances, count, sizeof *chances, likelier_first);
    for (size_t start = 0, end = 0; start < count && start < top && !status; start = end) {
        for (; end < count && !likelier_first(&chances[start], &chances[end]); end++)
            words[end] = chances[end].word;
        status = wq_rank(position, (wq_numbers){words + start, end - start}, top - start, ranked,
                         caller);
    }
    free(chances);
    free(words);
    return status;
}

/* No guess beats a likeliest candidate that leaves only single words. Gives that, or WQ_NONE. */
static wq_status find_perfect(const wq_position *position, uint32_t *guess) {
    const wq_wordle *wordle = position->wordle;
    wq_numbers candidates = position->boards->candidates;
    const double *weights = position->strategy == WQ_ENTROPY ? position->boards->weights : NULL;
    uint32_t likeliest[MOST_TOLD_APART];
    size_t count = 0;
    for (size_t s = 0; s < candidates.count; s++) {
        double gain = weights && count ? weights[candidates.at[s]] - weights[likeliest[0]] : 0;
        if (gain > 0) count = 0;
        if (gain >= 0) likeliest[count++] = candidates.at[s];
    }
    wq_position plain = *position;
    wq_buffer best = {0};
    wq_measures measures = {0};
    plain.strategy = WQ_PLAIN_MINIMAX;
    wq_status status = wq_rank(&plain, (wq_numbers){likeliest, count}, 1, &best, NULL);
    if (!status) *guess = wq_numbers_in(&best).at[0];
    wq_buffer_free(&best);
    if (!status)
        status = wq_wordle_measure(wordle, position->boards, wq_codes_of(wordle, *guess), &measures,
                                   NULL);
    if (measures.worst_case != 1) *guess = WQ_NONE;
    return status;
}

/* Returns a board's last candidate, or WQ_NONE. It must be played, and now it helps the others. */
static uint32_t certain_word(const wq_position *position) {
    for (size_t b = 0; b < position->board_count; b++)
        if (position->boards[b].candidates.count == 1) return position->boards[b].candidates.at[0];
    return WQ_NONE;
}

/* What a hint is made from. The guesses that go `first` come before the others that are `ranked`.
 */
typedef struct {
    wq_buffer preferred, ranked, first;
} parts;

static wq_status find_parts(const wq_position *position, wq_numbers shortlist, size_t top,
                            parts *found, wq_verdict *verdict, const wq_caller *caller) {
    size_t count = position->boards->candidates.count;
    if (wq_is_one_board(position) && position->guesses_left == 1) {
        verdict->sureness = count == 1 ? WQ_SURE : WQ_NOT_SURE;
        WQ_TRY(rank_by_chance(position, top, &found->first, caller));
        if (count >= top) return WQ_OK;
    } else if (wq_is_one_board(position) && top == 1 && count <= MOST_TOLD_APART) {
        uint32_t guess;
        WQ_TRY(find_perfect(position, &guess));
        if (guess != WQ_NONE && position->guesses_left) *verdict = (wq_verdict){WQ_SURE, guess};
        if (verdict->guess != WQ_NONE) return wq_append_number(&found->first, guess);
    } else if (!wq_is_one_board(position) && certain_word(position) != WQ_NONE) {
        WQ_TRY(wq_append_number(&found->first, certain_word(position)));
        if (top == 1) return WQ_OK;
    }
    WQ_TRY(prefer(position, &found->preferred));
    wq_numbers preferred = wq_numbers_in(&found->preferred);
    /* Entropy takes no longer to rank a few more, which the search for a sure guess may need. */
    if (position->strategy == WQ_ENTROPY && top < WQ_SHORTLIST) top = WQ_SHORTLIST;
    WQ_TRY(wq_rank(position, shortlist.count ? shortlist : preferred, top, &found->ranked, caller));
    if (!wq_is_one_board(position) || position->guesses_left == 1) return WQ_OK;
    if (position->verdict)
        *verdict = *position->verdict;
    else
        WQ_TRY(wq_best_sure(position, preferred, wq_numbers_in(&found->ranked), verdict, caller));
    return verdict->guess == WQ_NONE ? WQ_OK : wq_append_number(&found->first, verdict->guess);
}

static wq_status join(const wq_wordle *wordle, const parts *found, size_t top, wq_buffer *out) {
    wq_numbers lists[] = {wq_numbers_in(&found->first), wq_numbers_in(&found->ranked)};
    bool *is_taken = calloc(wordle->count, sizeof *is_taken);
    wq_status status = is_taken ? WQ_OK : WQ_NO_MEMORY;
    for (const wq_numbers *list = lists; list < lists + 2; list++) {
        for (size_t i = 0; i < list->count && top && !status; i++) {
            if (is_taken[list->at[i]]) continue;
            is_taken[list->at[i]] = true, top--;
            status = wq_append_number(out, list->at[i]);
        }
    }
    free(is_taken);
    return status;
}

wq_status wq_wordle_hint(const wq_position *position, wq_numbers shortlist, size_t top,
                         wq_buffer *ranked, wq_verdict *verdict, const wq_caller *caller) {
    const wq_verdict *stored = position->verdict;
    if (!wq_is_position(position) || !wq_are_words(position->wordle, shortlist) || !top ||
        (stored && stored->guess != WQ_NONE && stored->guess >= position->wordle->count))
        return WQ_BAD_ARGUMENT;
    parts found = {0};
    *verdict = (wq_verdict){WQ_UNSETTLED, WQ_NONE};
    wq_status status = find_parts(position, shortlist, top, &found, verdict, caller);
    if (status == WQ_OK || status == WQ_STOPPED)
        status = join(position->wordle, &found, top, ranked) ? WQ_NO_MEMORY : status;
    wq_buffer_free(&found.preferred);
    wq_buffer_free(&found.ranked);
    wq_buffer_free(&found.first);
    return status;
}

static wq_status find_everyday(const wq_position *position, bool must_be_sure, parts *found,
                               uint32_t *guess, const wq_caller *caller) {
    const wq_wordle *wordle = position->wordle;
    bool is_last = wq_is_one_board(position) && position->guesses_left == 1;
    wq_numbers words = is_last ? position->boards->candidates : position->allowed;
    WQ_TRY(wq_wordle_commoner(wordle, words, wordle->everyday, &found->preferred));
    WQ_TRY(wq_rank(position, wq_numbers_in(&found->preferred), must_be_sure ? WQ_SHORTLIST : 1,
                   &found->ranked, caller));
    wq_numbers ranked = wq_numbers_in(&found->ranked);
    uint32_t best = ranked.count ? ranked.at[0] : WQ_NONE;
    if (must_be_sure) WQ_TRY(wq_first_sure(position, ranked, &best, caller));
    for (size_t b = 0; b < position->board_count && best != WQ_NONE; b++) {
        wq_measures measures;
        WQ_TRY(wq_wordle_measure(wordle, &position->boards[b], wq_codes_of(wordle, best), &measures,
                                 caller));
        if (measures.worst_case < position->boards[b].candidates.count) *guess = best;
    }
    return WQ_OK;
}

wq_status wq_wordle_everyday(const wq_position *position, bool must_be_sure, uint32_t *guess,
                             const wq_caller *caller) {
    if (!wq_is_position(position) || (must_be_sure && !wq_is_one_board(position)))
        return WQ_BAD_ARGUMENT;
    parts found = {0};
    *guess = WQ_NONE;
    wq_status status = find_everyday(position, must_be_sure, &found, guess, caller);
    wq_buffer_free(&found.preferred);
    wq_buffer_free(&found.ranked);
    return status;
}
