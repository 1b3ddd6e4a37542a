#include "fuzz.h"

static wq_numbers some_set(size_t count, uint32_t rarity) {
    uint32_t *all = scratch(count * sizeof *all);
    size_t kept = 0;
    for (size_t number = 0; number < count; number++)
        if (one_in(rarity) || (!kept && number == count - 1)) all[kept++] = number;
    size_t size = kept * sizeof *all;
    return (wq_numbers){one_in(8) ? some_copy(all, size) : memcpy(scratch(size), all, size), kept};
}

/* A proven plan costs what the search says, also after stops and failed allocations. */
static void check_plan(wq_optimal *search) {
    wq_optimal_state state = wq_optimal_so_far(search);
    wq_prices prices = wq_optimal_prices(search);
    wq_buffer *plan = some_buffer();
    if (state.at_least > state.cost || state.at_least < prices.ideal) abort();
    if (!ok(wq_optimal_plan(search, plan, some_caller()))) return;
    const wq_move *moves = (const wq_move *)plan->bytes;
    wq_cost total = 0;
    for (size_t m = 0; m < plan->size / sizeof *moves; m++) total += moves[m].secrets;
    if (state.is_proven && state.cost < WQ_IMPOSSIBLE && total != state.cost % prices.unit) abort();
}

ROUND(optimal) {
    size_t length = one_in(3) ? 1 + below(WQ_LONGEST_WORDLE) : 3 + below(3),
           count = 1 + below(one_in(20) ? 600 : 100);
    uint8_t *codes = some_words(length, 2 + below(8), &count);
    double *weights = scratch(count * sizeof *weights);
    for (size_t word = 0; word < count; word++) weights[word] = 1 + below(30);
    wq_wordle wordle = {one_in(4) ? some_copy(codes, count * length) : codes, count, length};
    wq_secrets_left board = {some_set(count, 1 + below(4)),
                             one_in(3) ? some_copy(weights, count * sizeof *weights) : NULL};
    wq_position position = {&wordle,  &board,  1, false, some_set(count, 1 + one_in(4)),
                            below(9), below(4)};
    wq_optimal_options options = {one_in(2) ? some_set(count, count) : (wq_numbers){0},
                                  .tuning = {one_in(4), one_in(2) ? below(260) : 0, below(3),
                                             below(3), below(3), one_in(4) ? below(5) : 0}};
    wq_optimal *search;
    if (!ok(wq_optimal_new(&position, &options, &search, some_caller()))) return;
    wq_cost cost, ceiling = one_in(2) ? INT64_MAX : (wq_cost)below(400) - 9;
    if (one_in(2))
        ok(wq_optimal_cost_with(search, below(count + 1), ceiling, &cost, some_caller()));
    for (int tries = 0; tries < 2; tries++) {
        ok(wq_optimal_work(search, some_caller()));
        if (wordle.codes == codes)
            check_plan(search);
        else
            ok(wq_optimal_plan(search, some_buffer(), some_caller()));
    }
    wq_optimal_free(search);
}
