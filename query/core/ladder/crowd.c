#include "ladder/crowd.h"

#include <stdlib.h>

/* The starts whose shortest ladders reach a node in this layer. */
typedef struct ways {
    uint64_t some, several, everyday;
} ways;

typedef struct visit {
    uint64_t seen;
    ways next;
    bool is_listed;
} visit;

static bool has_memory(crowd *c, search *s) {
    size_t size = s->graph->size;
    if (c->visits) return true;
    c->visits = calloc(size, sizeof(visit)), c->ways = calloc(size, sizeof(ways));
    c->layer.nodes = calloc(3 * size, sizeof(uint32_t));
    if (!c->visits || !c->ways || !c->layer.nodes) return goes_on(s, WQ_NO_MEMORY);
    c->listed.nodes = c->layer.nodes + size, c->met.nodes = c->layer.nodes + 2 * size;
    return true;
}

void wq_crowd_free(crowd *c) { free(c->visits), free(c->ways), free(c->layer.nodes); }

static inline void add_ways(ways *sum, ways more) {
    sum->several |= more.several | (sum->some & more.some);
    sum->everyday |= more.everyday;
    sum->some |= more.some;
}

static inline void enlist(crowd *c, uint32_t node) {
    if (c->visits[node].is_listed) return;
    c->visits[node].is_listed = true;
    push(&c->listed, node);
}

/* Adds the ways to a node of the layer to those of its neighbours. */
static void look_ahead(crowd *c, search *s, uint32_t node) {
    ways own = c->ways[node];
    for (const uint32_t *near = s->near, *end = near + neighbours(s, node, FORWARD); near < end;
         near++) {
        add_ways(&c->visits[*near].next, own);
        enlist(c, *near);
    }
}

/* Finds the ways to a node from its neighbours, until no more can change the answer. */
static void look_back(crowd *c, search *s, uint32_t node, uint64_t everyone, bool is_unique) {
    uint64_t unseen = everyone & ~c->visits[node].seen;
    size_t count = unseen ? neighbours(s, node, FORWARD) : 0;
    ways found = {0, is_unique ? 0 : everyone, 0};
    for (size_t i = 0; i < count && unseen & ~(found.several & found.everyday); i++)
        add_ways(&found, c->ways[s->near[i]]);
    c->visits[node].next = found;
    enlist(c, node);
}

/* Makes the listed nodes that were reached the layer. */
static void advance(crowd *c, search *s, uint32_t rank_limit) {
    for (size_t at = 0; at < c->layer.size; at++) c->ways[c->layer.nodes[at]] = (ways){0};
    c->layer.size = 0;
    for (size_t at = 0; at < c->listed.size; at++) {
        uint32_t node = c->listed.nodes[at];
        visit *own = &c->visits[node];
        ways next = own->next;
        uint64_t fresh = next.some & ~own->seen;
        own->next = (ways){0}, own->is_listed = false;
        if (!fresh) continue;
        if (!own->seen) push(&c->met, node);
        push(&c->layer, node);
        own->seen |= fresh;
        bool is_rare = rank_limit && rank_of(s, node) >= rank_limit;
        c->ways[node] = (ways){fresh, next.several & fresh, is_rare ? 0 : next.everyday & fresh};
    }
    c->listed.size = 0;
}

uint64_t wq_crowd_with_ends(crowd *c, search *s, const wq_ladder_puzzle *puzzle) {
    if (!c->size || s->status || !has_memory(c, s)) return 0;
    uint64_t everyone = UINT64_MAX >> (CROWD - c->size), found = 0;
    for (int i = 0; i < c->size; i++) {
        c->visits[c->starts[i]].next = (ways){(uint64_t)1 << i, 0, (uint64_t)1 << i};
        enlist(c, c->starts[i]);
    }
    advance(c, s, puzzle->rank_limit);
    for (uint32_t step = 0; step < puzzle->steps && c->layer.size; step++) {
        if (2 * c->layer.size < s->graph->size)
            for (size_t at = 0; at < c->layer.size; at++) look_ahead(c, s, c->layer.nodes[at]);
        else
            for (uint32_t node = 0; node < s->graph->size; node++)
                look_back(c, s, node, everyone, puzzle->is_unique);
        advance(c, s, puzzle->rank_limit);
    }
    for (size_t at = 0; at < c->layer.size; at++) {
        ways last = c->ways[c->layer.nodes[at]];
        found |= last.everyday & ~(puzzle->is_unique ? last.several : 0);
    }
    advance(c, s, 0); /* to an empty layer */
    for (size_t at = 0; at < c->met.size; at++) c->visits[c->met.nodes[at]].seen = 0;
    c->met.size = 0;
    return found;
}
