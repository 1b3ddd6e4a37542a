#include <stdlib.h>

#include "ladder/search.h"

/* Adds a move's lists, forward if the graph has that move, and backward if it has its reverse. */
static bool add_links(wq_ladder_graph *graph, tier *from, const tier *to, unsigned move,
                      wq_array *const *lists) {
    unsigned reverse = move == WQ_INSERT ? WQ_DELETE : move == WQ_DELETE ? WQ_INSERT : move;
    if (!(graph->moves & (move | reverse))) return true;
    links added = {lists[0], lists[1], move == WQ_ANAGRAM ? lists[-1] : NULL, to->base, to->count};
    if (!added.offsets || !added.targets || (move == WQ_ANAGRAM && !added.rows)) return false;
    if (graph->moves & reverse) from->links[BACKWARD][from->moves[BACKWARD]++] = added;
    if (graph->moves & move) from->links[FORWARD][from->moves[FORWARD]++] = added;
    graph->step_count += added.targets->size / sizeof(uint32_t);
    return true;
}

/* The order of the moves is that of the words in each layer of an answer. */
static wq_status add_tier(wq_ladder_graph *graph, const wq_ladder_tier *given) {
    tier *added = &graph->tiers[graph->tier_count], *last = graph->tier_count ? added - 1 : NULL;
    wq_array *const *arrays = given->arrays;
    if (!is_table(&given->words) || (last && last->words.length >= given->words.length))
        return WQ_BAD_ARGUMENT;
    if (word_count(&given->words) > MOST_NODES - graph->size) return WQ_PAST_LIMIT;
    *added =
        (tier){given->words, graph->size, word_count(&given->words),
               .components = arrays[WQ_COMPONENTS], .component_sizes = arrays[WQ_COMPONENT_SIZES]};
    graph->size += added->count;
    graph->tier_count++;
    bool is_whole = add_links(graph, added, added, WQ_ANAGRAM, arrays + WQ_ANAGRAM_OFFSETS) &&
                    add_links(graph, added, added, WQ_CHANGE, arrays + WQ_CHANGE_OFFSETS);
    if (last && last->words.length + 1 == added->words.length)
        is_whole &= add_links(graph, added, last, WQ_DELETE, arrays + WQ_DELETE_OFFSETS) &&
                    add_links(graph, last, added, WQ_INSERT, arrays + WQ_INSERT_OFFSETS);
    return is_whole ? WQ_OK : WQ_BAD_ARGUMENT;
}

wq_status wq_ladder_new(const wq_ladder_tier *tiers, size_t count, unsigned moves,
                        wq_ladder_graph **made) {
    *made = NULL;
    if (count > WQ_LONGEST_WORD || moves > ALL_MOVES) return WQ_BAD_ARGUMENT;
    wq_ladder_graph *graph = calloc(1, sizeof *graph + count * sizeof(tier));
    if (!graph) return WQ_NO_MEMORY;
    graph->moves = moves;
    wq_status status = WQ_OK;
    for (size_t i = 0; i < count && !status; i++) status = add_tier(graph, &tiers[i]);
    if (status)
        free(graph);
    else
        *made = graph;
    return status;
}

void wq_ladder_free(wq_ladder_graph *graph) {
    if (graph) wq_bfs_free(graph->own);
    free(graph);
}

wq_status wq_ladder_node(const wq_ladder_graph *graph, const uint8_t *codes, size_t length,
                         uint32_t *node) {
    *node = WQ_NONE;
    for (const tier *each = graph->tiers; each < graph->tiers + graph->tier_count; each++) {
        if (each->words.length != length) continue;
        WQ_TRY(wq_find(&each->words, codes, node));
        if (*node != WQ_NONE) *node += each->base;
    }
    return WQ_OK;
}

wq_status wq_ladder_word(const wq_ladder_graph *graph, uint32_t node, const uint8_t **codes,
                         size_t *length) {
    if (node >= graph->size) return WQ_BAD_ARGUMENT;
    const tier *own = tier_of(graph, node);
    *length = own->words.length;
    return wq_word_at(&own->words, node - own->base, codes);
}
