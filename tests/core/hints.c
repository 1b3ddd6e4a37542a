#include "fuzz.h"

/* Returns some of the first `count` numbers, which is seldom none. */
static wq_numbers some_numbers(size_t count, uint32_t rarity) {
    uint32_t *all = scratch((count + 1) * sizeof *all);
    size_t kept = 0;
    for (size_t number = 0; number < count; number++)
        if (one_in(rarity) || (!kept && number == count - 1)) all[kept++] = number;
    size_t size = kept * sizeof *all;
    return (wq_numbers){one_in(8) ? some_copy(all, size) : memcpy(scratch(size), all, size), kept};
}

static wq_secrets_left some_board(const wq_wordle *wordle, bool is_weighted) {
    double *weights = scratch(wordle->count * sizeof *weights);
    for (size_t word = 0; word < wordle->count; word++) weights[word] = 1 + below(3);
    return (wq_secrets_left){
        some_numbers(wordle->count, 1 + below(4)),
        is_weighted ? some_copy(weights, wordle->count * sizeof *weights) : NULL};
}

static void add_stored_work(wq_position *position) {
    const wq_wordle *wordle = position->wordle;
    wq_numbers answers = position->answers = position->boards->candidates;
    size_t size = answers.count * wordle->count * wq_pattern_size(wordle->length);
    uint8_t *rows = scratch(size);
    wq_score *scores = scratch(wordle->count * sizeof *scores);
    if (ok(wq_wordle_matrix(wordle, answers, rows, some_caller())))
        position->matrix = some_array(rows, size), position->most_rows = below(200);
    if (one_in(2) &&
        ok(wq_wordle_scores(wordle, answers, position->allowed, scores, some_caller())))
        position->opening = some_copy(scores, wordle->count * sizeof *scores);
}

ROUND(hints) {
    size_t length = one_in(3) ? 1 + below(WQ_LONGEST_WORDLE) : 3 + below(3),
           count = 1 + below(one_in(20) ? 600 : 100);
    uint8_t *codes = some_words(length, 2 + below(8), &count), *guess = scratch(length);
    uint32_t *ranks = scratch(count * sizeof *ranks), found;
    for (size_t word = 0; word < count; word++) ranks[word] = one_in(9) ? WQ_OFFENSIVE : below(9);
    for (size_t i = 0; i < length; i++) guess[i] = one_in(5) ? 255 : below(4);
    wq_wordle wordle = {some_copy(codes, count * length), count, length, one_in(3) ? NULL : ranks,
                        4};
    bool is_weighted = one_in(4);
    wq_secrets_left boards[] = {some_board(&wordle, is_weighted), some_board(&wordle, is_weighted)};
    wq_numbers some = boards->candidates;
    uint32_t pattern = one_in(4) ? below(UINT32_MAX) : wq_feedback(guess, codes, length);
    wq_measures measures;
    ok(wq_wordle_filter(&wordle, some, guess, pattern, one_in(2), some_buffer(), some_caller()));
    ok(wq_wordle_commoner(&wordle, some, below(9), some_buffer()));
    ok(wq_wordle_split(&wordle, some, guess, some_buffer(), some_buffer(), some_caller()));
    ok(wq_wordle_measure(&wordle, boards, guess, &measures, some_caller()));
    wq_table table = {some_array(codes, count * length), NULL, length};
    wq_wordle_game game = {{codes, length - one_in(30)},
                           one_in(4) ? NULL : &table,
                           one_in(9) ? scratch(256) : NULL,
                           below(4),
                           below(5)};
    ok(wq_wordle_judge(&game, some_moves(codes, count, length), some_buffer(),
                       &(wq_wordle_ruling){0}, some_caller()));

    wq_position position = {
        &wordle,  boards,   1 + one_in(4), one_in(6), some_numbers(count, 1 + one_in(4)),
        below(6), below(4), below(3),      below(3),  .sure_steps = one_in(4) ? 1 : 0};
    wq_verdict verdict, stored = {below(3), below(count + 1)};
    if (one_in(3)) add_stored_work(&position);
    if (one_in(8)) position.verdict = &stored;
    wq_numbers shortlist = one_in(4) ? some_numbers(count, 9) : (wq_numbers){0};
    ok(wq_wordle_preferred(&position, some_buffer()));
    ok(wq_wordle_rank(&position, position.allowed, below(20), some_buffer(), some_caller()));
    ok(wq_wordle_hint(&position, shortlist, 1 << below(8), some_buffer(), &verdict, some_caller()));
    ok(wq_wordle_is_sure(&position, some_numbers(count, count), &verdict.sureness, some_caller()));
    ok(wq_wordle_everyday(&position, one_in(2), &found, some_caller()));
}
