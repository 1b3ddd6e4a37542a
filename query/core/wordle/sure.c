/* Finds the best guess from which a win is certain, with a fixed amount of work.
 *
 * The work is counted in the exact search's steps, on one thread, so every machine gives one
 * answer. A step takes about 4 ns. */
#include "base/cpu.h"
#include "wordle/exact/exact.h"
#include "wordle/hints.h"

/* The most steps for one guess. Normal mode is seldom close to being lost. Games with many
 * candidates are seldom settled in any time that a hint can take, so they get least. */
#define STEPS_IN_NORMAL_MODE 10000000
#define STEPS_IN_OTHER_MODES 100000000
#define MANY_CANDIDATES 4096
#define STEPS_FOR_MANY 2000000

#define MOST_IN_AN_EASY_GROUP 32

/* The exact search is set up only when a guess needs it. */
typedef struct {
    const wq_position *position;
    const wq_caller *caller;
    wq_numbers candidates;
    int64_t steps, steps_left; /* for one guess; and for all that are still to be tried */
    bool *is_tried;            /* by word number */
    wq_buffer pool;
    wq_search search;
    wq_worker worker;
} prover;

static prover prover_for(const wq_position *position, const wq_caller *caller) {
    wq_numbers candidates = position->boards->candidates;
    int64_t steps = position->mode == WQ_NORMAL ? STEPS_IN_NORMAL_MODE : STEPS_IN_OTHER_MODES;
    if (candidates.count > MANY_CANDIDATES) steps = STEPS_FOR_MANY;
    if (position->sure_steps) steps = position->sure_steps;
    return (prover){position, caller, candidates, steps, 2 * steps};
}

static wq_status prover_free(prover *proof, wq_status status) {
    wq_worker_free(&proof->worker);
    wq_search_free(&proof->search);
    wq_buffer_free(&proof->pool);
    free(proof->is_tried);
    return status;
}

/* A rare word that has stopped being a candidate is no longer an everyday word, so with
 * WQ_ONLY_EVERYDAY later turns cannot count on it. */
static wq_status set_up(prover *proof) {
    const wq_position *position = proof->position;
    const wq_wordle *wordle = position->wordle;
    wq_numbers pool = position->allowed;
    bool has_candidates = true;
    if (position->vocabulary == WQ_ONLY_EVERYDAY && wordle->ranks) {
        WQ_TRY(wq_wordle_commoner(wordle, pool, wordle->everyday, &proof->pool));
        pool = wq_numbers_in(&proof->pool);
        for (size_t s = 0; s < proof->candidates.count; s++)
            has_candidates &= wordle->ranks[proof->candidates.at[s]] < wordle->everyday;
    }
    proof->search = (wq_search){.words = wordle->codes,
                                .word_count = wordle->count,
                                .length = wordle->length,
                                .most_guesses = position->guesses_left,
                                .mode = position->mode,
                                .pool_has_candidates = has_candidates,
                                .avx2 = wq_use_avx2(proof->caller)};
    bool has_room = (proof->is_tried = calloc(wordle->count, sizeof *proof->is_tried)) &&
                    wq_search_init(&proof->search, pool.at, pool.count, 0) &&
                    wq_worker_init(&proof->worker, &proof->search);
    return has_room ? WQ_OK : WQ_NO_MEMORY;
}

/* Gives the candidates as the exact search's set, which has so many steps. */
static wq_status begin(prover *proof, int64_t steps, wq_set *set) {
    if (!proof->is_tried) WQ_TRY(set_up(proof));
    wq_worker *worker = &proof->worker;
    wq_release(worker);
    worker->watch = wq_watch_for(proof->caller), worker->width = WQ_ANY_STRATEGY;
    *set = wq_set_after(worker, proof->candidates.at, proof->candidates.count, NULL, 0);
    worker->watch.allowance = steps;
    return WQ_OK;
}

/* Running out of steps is no failure. */
static wq_status end(const prover *proof, bool *is_settled) {
    *is_settled = proof->worker.watch.allowance >= 0;
    wq_status status = wq_status_of(&proof->worker);
    return status == WQ_STOPPED && !*is_settled ? WQ_OK : status;
}

/* Gives the place of the first guess that is sure or, if that is not settled, the place reached. */
static wq_status try_in_turn(prover *proof, wq_numbers guesses, size_t *place, bool *is_settled) {
    int64_t steps = proof->steps < proof->steps_left ? proof->steps : proof->steps_left;
    wq_set set;
    WQ_TRY(begin(proof, steps, &set));
    *place = wq_first_fitting(&proof->worker, &set, guesses.at, guesses.count);
    WQ_TRY(end(proof, is_settled));
    proof->steps_left -= steps - (*is_settled ? wq_allowance_left(&proof->worker.watch) : 0);
    return WQ_OK;
}

/* Returns whether the candidates can be guessed one by one, at once or after one of them. */
static bool is_easy(const wq_wordle *wordle, wq_numbers group, size_t left) {
    if (group.count <= left) return true;
    for (size_t g = 0; g < group.count && group.count <= MOST_IN_AN_EASY_GROUP; g++) {
        const uint8_t *guess = wq_codes_of(wordle, group.at[g]);
        uint32_t patterns[MOST_IN_AN_EASY_GROUP];
        size_t alike = 0, s = 0;
        for (; s < group.count; s++) {
            patterns[s] = wq_feedback(guess, wq_codes_of(wordle, group.at[s]), wordle->length);
            for (size_t earlier = alike = 0; earlier <= s; earlier++)
                alike += patterns[earlier] == patterns[s];
            if (alike >= left) break;
        }
        if (s == group.count) return true;
    }
    return false;
}

/* Most hints leave only easy groups, which takes less time to see than a search does to set up. */
static wq_status try_without_search(const prover *proof, uint32_t guess, bool *is_sure) {
    const wq_wordle *wordle = proof->position->wordle;
    wq_buffer groups = {0}, ordered = {0};
    wq_status status = wq_wordle_split(wordle, proof->candidates, wq_codes_of(wordle, guess),
                                       &groups, &ordered, proof->caller);
    wq_numbers group = {wq_numbers_in(&ordered).at, 0};
    size_t left = proof->position->guesses_left;
    *is_sure = left > 0;
    for (size_t g = 0; g < groups.size / sizeof(wq_group) && *is_sure; g++) {
        group = (wq_numbers){group.at + group.count, ((const wq_group *)groups.bytes)[g].count};
        *is_sure = group.at[0] == guess || is_easy(wordle, group, left - 1);
    }
    wq_buffer_free(&groups);
    wq_buffer_free(&ordered);
    return status;
}

static wq_status try_one(prover *proof, uint32_t guess, wq_sureness *sureness) {
    bool is_sure;
    WQ_TRY(try_without_search(proof, guess, &is_sure));
    *sureness = is_sure ? WQ_SURE : WQ_NOT_SURE;
    if (is_sure || proof->position->guesses_left < 2) return WQ_OK;
    size_t place;
    bool is_settled;
    WQ_TRY(try_in_turn(proof, (wq_numbers){&guess, 1}, &place, &is_settled));
    proof->is_tried[guess] = true;
    *sureness = !is_settled ? WQ_UNSETTLED : place == 0 ? WQ_SURE : WQ_NOT_SURE;
    return WQ_OK;
}

/* Gives the first that is shown to be sure, if any. One that takes too long is passed over. */
static wq_status try_each(prover *proof, wq_numbers ranked, uint32_t *guess) {
    if (!proof->is_tried) WQ_TRY(set_up(proof));
    uint32_t *untried = malloc((ranked.count + 1) * sizeof *untried);
    if (!untried) return WQ_NO_MEMORY;
    wq_numbers waiting = {untried, 0};
    for (size_t i = 0; i < ranked.count; i++) {
        untried[waiting.count] = ranked.at[i];
        waiting.count += !proof->is_tried[ranked.at[i]];
        proof->is_tried[ranked.at[i]] = true;
    }
    wq_status status = WQ_OK;
    for (bool is_settled = false; waiting.count && proof->steps_left > 0 && !is_settled;) {
        size_t place;
        if ((status = try_in_turn(proof, waiting, &place, &is_settled))) break;
        if (is_settled && place < waiting.count) *guess = waiting.at[place];
        place += !place; /* only the first had all the steps to itself */
        waiting = (wq_numbers){waiting.at + place, waiting.count - place};
    }
    free(untried);
    return status;
}

static wq_status try_best(prover *proof, wq_numbers guesses, size_t top, uint32_t *guess) {
    wq_buffer ranked = {0};
    wq_status status = wq_rank(proof->position, guesses, top, &ranked, proof->caller);
    if (!status) status = try_each(proof, wq_numbers_in(&ranked), guess);
    wq_buffer_free(&ranked);
    return status;
}

/* Tries the preferred words, then if they may be used the rare ones, and last the offensive. */
static wq_status try_all(prover *proof, wq_numbers preferred, uint32_t *guess) {
    const wq_position *position = proof->position;
    WQ_TRY(try_best(proof, preferred, preferred.count, guess));
    if (*guess != WQ_NONE || position->vocabulary != WQ_EVERYDAY_FIRST) return WQ_OK;
    wq_buffer inoffensive = {0};
    wq_status status = wq_keep_commoner(position->wordle, position->allowed, WQ_OFFENSIVE,
                                        position->boards, 1, &inoffensive);
    if (!status) status = try_best(proof, wq_numbers_in(&inoffensive), SIZE_MAX, guess);
    wq_buffer_free(&inoffensive);
    if (status || *guess != WQ_NONE) return status;
    return try_best(proof, position->allowed, SIZE_MAX, guess);
}

/* The best few are tried first. Then one search shows whether any guess is sure, since to refute
 * them all in turn is slow. Its guess is the answer if no better one is found. */
static wq_status find_best(prover *proof, wq_numbers preferred, wq_numbers ranked,
                           wq_verdict *verdict) {
    if (!ranked.count) return WQ_OK;
    wq_sureness sureness;
    WQ_TRY(try_one(proof, ranked.at[0], &sureness));
    if (sureness != WQ_SURE && proof->position->guesses_left < 2)
        return verdict->sureness = WQ_NOT_SURE, WQ_OK;
    uint32_t guess = sureness == WQ_SURE ? ranked.at[0] : WQ_NONE;
    if (guess == WQ_NONE && ranked.count < WQ_SHORTLIST)
        WQ_TRY(try_best(proof, preferred, WQ_SHORTLIST, &guess));
    else if (guess == WQ_NONE)
        WQ_TRY(try_each(proof, (wq_numbers){ranked.at, WQ_SHORTLIST}, &guess));
    if (guess == WQ_NONE) {
        wq_set set;
        bool is_settled;
        WQ_TRY(begin(proof, 2 * proof->steps, &set));
        wq_bound some = wq_any_strategy(&proof->worker, &set);
        WQ_TRY(end(proof, &is_settled));
        if (!is_settled) return WQ_OK;
        if (some.total >= WQ_IMPOSSIBLE) return verdict->sureness = WQ_NOT_SURE, WQ_OK;
        proof->steps_left = proof->steps;
        WQ_TRY(try_all(proof, preferred, &guess));
        if (guess == WQ_NONE) guess = some.guess;
    }
    *verdict = (wq_verdict){WQ_SURE, guess};
    return WQ_OK;
}

wq_status wq_best_sure(const wq_position *position, wq_numbers preferred, wq_numbers ranked,
                       wq_verdict *verdict, const wq_caller *caller) {
    prover proof = prover_for(position, caller);
    return prover_free(&proof, find_best(&proof, preferred, ranked, verdict));
}

wq_status wq_first_sure(const wq_position *position, wq_numbers ranked, uint32_t *guess,
                        const wq_caller *caller) {
    *guess = WQ_NONE;
    if (position->guesses_left < 2) return WQ_OK; /* only the hint itself can win */
    prover proof = prover_for(position, caller);
    return prover_free(&proof, try_each(&proof, ranked, guess));
}

static wq_status is_sure(const wq_position *position, wq_numbers guesses, wq_sureness *sureness,
                         const wq_caller *caller) {
    if (guesses.count == 1 || position->guesses_left < 2) {
        prover proof = prover_for(position, caller);
        return prover_free(&proof, try_one(&proof, guesses.at[0], sureness));
    }
    wq_buffer groups = {0}, ordered = {0};
    wq_status status =
        wq_wordle_split(position->wordle, position->boards->candidates,
                        wq_codes_of(position->wordle, guesses.at[0]), &groups, &ordered, caller);
    wq_secrets_left board = {{wq_numbers_in(&ordered).at, 0}, NULL};
    wq_position after = *position;
    after.boards = &board, after.guesses_left--;
    *sureness = WQ_SURE;
    for (size_t g = 0; g < groups.size / sizeof(wq_group) && !status && *sureness == WQ_SURE; g++) {
        board.candidates.at += board.candidates.count;
        board.candidates.count = ((const wq_group *)groups.bytes)[g].count;
        if (board.candidates.at[0] != guesses.at[0])
            status =
                is_sure(&after, (wq_numbers){guesses.at + 1, guesses.count - 1}, sureness, caller);
    }
    wq_buffer_free(&groups);
    wq_buffer_free(&ordered);
    return status;
}

wq_status wq_wordle_is_sure(const wq_position *position, wq_numbers guesses, wq_sureness *sureness,
                            const wq_caller *caller) {
    if (!wq_is_position(position) || position->board_count > 1 || !guesses.count ||
        !wq_are_words(position->wordle, guesses) ||
        (guesses.count > 1 && position->mode != WQ_NORMAL))
        return WQ_BAD_ARGUMENT;
    return is_sure(position, guesses, sureness, caller);
}
