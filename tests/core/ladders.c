#include "fuzz.h"

#define MOST_TIERS 4

static wq_array *sound_array(const uint8_t *bytes, size_t size) {
    wq_array *array = scratch(sizeof *array);
    *array = (wq_array){bytes, size, .checked = scratch(wq_blocks(size))};
    memset(array->checked, 1, wq_blocks(size));
    return array;
}

/* Builds the lists from sound words, and then perhaps damages both. */
static bool make_tier(wq_ladder_tier *tier, wq_table *sound, bool has_shorter, size_t length) {
    size_t count = below(one_in(30) ? 700 : 60);
    uint8_t *codes = some_words(length, length > 5 ? 2 : 2 + below(7), &count);
    uint32_t *ranks = scratch(count * sizeof *ranks);
    for (size_t word = 0; word < count; word++) ranks[word] = below(9);
    *sound = (wq_table){sound_array(codes, count * length), NULL, length};
    tier->words = (wq_table){some_array(codes, count * length),
                             one_in(3) ? NULL : some_array(ranks, count * sizeof *ranks), length};
    wq_buffer built[WQ_LADDER_ARRAYS] = {0};
    bool is_built =
        ok(wq_ladder_build(one_in(9) ? &tier->words : sound, has_shorter ? sound - 1 : NULL,
                           one_in(40) ? below(20) : 15, built, some_caller()));
    for (int i = 0; i < WQ_LADDER_ARRAYS; i++) {
        bool is_given = is_built && !one_in(300);
        tier->arrays[i] = is_given ? some_array(built[i].bytes, built[i].size) : NULL;
        wq_buffer_free(&built[i]);
    }
    ok(wq_ladder_verify(tier, has_shorter ? &tier[-1].words : NULL, some_caller()));
    return is_built;
}

static uint32_t some_node(uint32_t size) { return one_in(60) ? below(3) - 1 + size : below(size); }

static void ask(wq_ladder_graph *graph, uint32_t size, const wq_table *words) {
    uint32_t start = some_node(size), end = some_node(size), nodes[80], found[2];
    for (int i = 0; i < 80; i++) nodes[i] = i < 3 ? some_node(size) : below(size);
    wq_ladder_filter barred = {nodes, below(5), below(10)}, *filter = one_in(2) ? &barred : NULL;
    const uint8_t *codes;
    size_t length, place = one_in(9) ? below(90) : 0;
    if (ok(wq_ladder_word(graph, start, &codes, &length)))
        ok(wq_ladder_node(graph, codes, length - one_in(9), found));
    wq_ladder_game game = {end, below(10), {nodes, below(5)}};
    wq_played played =
        some_moves(words->codes->bytes, words->codes->size / words->length, words->length);
    ok(wq_ladder_judge(graph, &game, played, &(wq_ladder_ruling){0}, some_caller()));
    ok(wq_ladder_shortest(graph, start, end, filter, some_buffer(), some_buffer(),
                          one_in(2) ? some_buffer() : NULL, some_caller()));
    ok(wq_ladder_explain(graph, start, end, filter, &(wq_ladder_obstacle){0}, some_caller()));
    ok(wq_ladder_reach(graph, start, filter, some_buffer(), some_buffer(), some_caller()));
    if (!one_in(4)) return;
    wq_ladder_puzzle puzzle = {below(8), below(11), below(3), one_in(2)};
    ok(wq_ladder_puzzle_ends(graph, &puzzle, nodes, 80, &place, some_buffer(), some_caller()));
    ok(wq_ladder_diameter(graph, one_in(2) ? 0 : WQ_LADDER_PATIENCE, found, some_caller()));
}

ROUND(ladders) {
    wq_ladder_tier tiers[MOST_TIERS];
    wq_table sound[MOST_TIERS];
    size_t count = below(MOST_TIERS + 1), length = one_in(30) ? 91 : below(5), size = 0;
    for (size_t i = 0; i < count; i++) {
        bool has_shorter = i && !one_in(9);
        length += has_shorter || !i ? 1 : 2;
        if (!make_tier(&tiers[i], &sound[i], has_shorter, length)) return;
        size += tiers[i].words.codes->size / length;
    }
    wq_ladder_graph *graph;
    wq_table none = {sound_array(NULL, 0), NULL, 1};
    if (ok(wq_ladder_new(tiers, count, one_in(3) ? WQ_CHANGE : below(17), &graph)))
        for (int i = 0; i < 6; i++) ask(graph, size, count ? sound : &none);
    wq_ladder_free(graph);
}
