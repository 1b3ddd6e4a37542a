/* Questions about all that lies around a word, or about the whole graph. */
#include <stdlib.h>

#include "ladder/crowd.h"

static inline uint32_t last_of(const queue *q) { return q->nodes[q->size - 1]; }

wq_status wq_ladder_reach(wq_ladder_graph *graph, uint32_t start, const wq_ladder_filter *filter,
                          wq_buffer *by_steps, wq_buffer *farthest, const wq_caller *caller) {
    search *s;
    WQ_TRY(wq_bfs_begin(graph, caller, &s));
    queue *side = &s->sides[FORWARD];
    uint32_t *layer = side->nodes, count = 0;
    for (wq_bfs_from(s, start, WQ_NONE, filter); side->layer < side->size;) {
        layer = side->nodes + side->layer, count = side->size - side->layer;
        goes_on(s, wq_append(by_steps, &count, sizeof count));
        wq_bfs_expand(s, FORWARD);
    }
    wq_bfs_sort(s, layer, count);
    goes_on(s, wq_append(farthest, layer, count * sizeof *layer));
    return wq_bfs_end(s);
}

/* The diameter, by Takes and Kosters' method. If the farthest node from s is e steps away and v is
 * d from s, the farthest from v is between max(d, e - d) and e + d away. So few need a sweep. */

typedef struct {
    uint32_t least, most; /* of the steps from a node to the node farthest from it */
} bounds;

typedef struct {
    search *search;
    bounds *bounds;
    uint32_t diameter; /* so far */
    crowd crowd;
} survey;

static inline uint32_t larger(uint32_t a, uint32_t b) { return a > b ? a : b; }

/* Applies one sweep to the bounds. Returns the outermost or most central node still in doubt. */
static uint32_t tighten(survey *v, const queue *swept, bool outermost) {
    uint32_t farthest = steps_to(v->search, last_of(swept)), diameter = v->diameter;
    bounds *pick = &v->bounds[swept->nodes[0]];
    for (size_t at = 0; at < swept->size; at++) {
        bounds *node = &v->bounds[swept->nodes[at]];
        uint32_t steps = steps_to(v->search, swept->nodes[at]);
        node->least = larger(node->least, larger(steps, farthest - steps));
        if (node->most > farthest + steps) node->most = farthest + steps;
        if (node->most <= diameter) continue;
        bool is_better = outermost ? node->most >= pick->most : node->least < pick->least;
        if (is_better || pick->most <= diameter) pick = node;
    }
    return pick - v->bounds;
}

/* Returns a swept node that has another beyond the diameter, or else settles them all. */
static uint32_t farther_out(survey *v, const queue *swept) {
    crowd *c = &v->crowd;
    uint32_t farther = swept->nodes[0];
    uint64_t found = 0;
    for (size_t at = 0; at < swept->size && !found;) {
        for (c->size = 0; at < swept->size && c->size < CROWD; at++)
            if (v->bounds[swept->nodes[at]].most > v->diameter)
                c->starts[c->size++] = swept->nodes[at];
        found = wq_crowd_with_ends(c, v->search, &(wq_ladder_puzzle){.steps = v->diameter + 1});
        for (int i = 0; i < c->size; i++) {
            if (found >> i & 1)
                farther = c->starts[i];
            else
                v->bounds[c->starts[i]].most = v->diameter;
        }
    }
    return farther;
}

static void find_diameter(survey *v, uint32_t patience, uint32_t ends[2]) {
    search *s = v->search;
    bool outermost = true;
    for (uint32_t node = 0; node < s->graph->size; node++) v->bounds[node].most = STEPS;
    for (uint32_t root = 0; root < s->graph->size; root++) {
        for (uint32_t source = root, sweeps = 0; v->bounds[source].most > v->diameter; sweeps++) {
            const queue *swept = wq_bfs_sweep(s, source, STEPS, NULL);
            if (s->status) return;
            uint32_t far = last_of(swept);
            if (steps_to(s, far) > v->diameter) {
                v->diameter = steps_to(s, far);
                ends[source > far] = source, ends[source < far] = far;
            }
            source = tighten(v, swept, outermost);
            outermost = !outermost;
            if (sweeps >= patience) source = farther_out(v, swept);
            wq_bfs_clear(s);
        }
    }
}

wq_status wq_ladder_diameter(wq_ladder_graph *graph, uint32_t patience, uint32_t ends[2],
                             const wq_caller *caller) {
    if (!is_reversible(graph)) return WQ_BAD_ARGUMENT;
    survey v = {0};
    WQ_TRY(wq_bfs_begin(graph, caller, &v.search));
    ends[0] = ends[1] = WQ_NONE;
    v.bounds = calloc(graph->size + 1, sizeof(bounds));
    if (goes_on(v.search, v.bounds ? WQ_OK : WQ_NO_MEMORY)) find_diameter(&v, patience, ends);
    free(v.bounds), wq_crowd_free(&v.crowd);
    return wq_bfs_end(v.search);
}

/* The ends of puzzles. */

/* What a node's note says about the shortest ladders that lead to it. */
enum { ONE_WAY = 1, SEVERAL_WAYS = 2, EVERYDAY_WAY = 4 };

typedef struct {
    search *search;
    const wq_ladder_puzzle *puzzle;
    bool *is_hopeless;   /* by node: it is known to start no puzzle */
    uint32_t unscreened; /* the first node that no crowd has come to */
    crowd crowd;
} hunt;

static bool may_start(hunt *h, uint32_t node) {
    return !h->is_hopeless[node] && rank_of(h->search, node) < h->puzzle->rank_limit;
}

/* Marks the starts with no puzzle among the next crowd. */
static void screen(hunt *h) {
    crowd *c = &h->crowd;
    for (c->size = 0; h->unscreened < h->search->graph->size && c->size < CROWD; h->unscreened++)
        if (may_start(h, h->unscreened)) c->starts[c->size++] = h->unscreened;
    uint64_t found = wq_crowd_with_ends(c, h->search, h->puzzle);
    for (int i = 0; i < c->size; i++) h->is_hopeless[c->starts[i]] = !(found >> i & 1);
}

/* Each node passes its note on, so the last and largest layer's rows are never read. */
static void write_fitting_ends(hunt *h, const queue *swept, wq_buffer *ends) {
    search *s = h->search;
    uint32_t *notes = s->note, barred = h->puzzle->is_unique ? SEVERAL_WAYS : 0;
    for (size_t at = 0; at < swept->size; at++) notes[swept->nodes[at]] = 0;
    notes[swept->nodes[0]] = ONE_WAY | EVERYDAY_WAY;
    for (size_t at = 0; at < swept->size; at++) {
        uint32_t node = swept->nodes[at], note = notes[node];
        if (rank_of(s, node) >= h->puzzle->rank_limit) note &= ~EVERYDAY_WAY;
        if (at < swept->layer) {
            size_t count = wq_bfs_labelled(s, node, FORWARD, s->label[node] + 1);
            for (size_t i = 0; i < count; i++)
                notes[s->near[i]] |= note | (notes[s->near[i]] ? SEVERAL_WAYS : 0);
        } else if ((note & (EVERYDAY_WAY | barred)) == EVERYDAY_WAY) {
            goes_on(s, wq_append(ends, &node, sizeof node));
        }
    }
}

/* Returns whether a start has any ends. */
static bool try_start(hunt *h, uint32_t start, wq_buffer *ends) {
    search *s = h->search;
    const queue *swept = wq_bfs_sweep(s, start, h->puzzle->steps, NULL);
    if (s->status) return false;
    uint32_t farthest = steps_to(s, last_of(swept)), steps = h->puzzle->steps;
    size_t before = ends->size;
    if (farthest == steps)
        write_fitting_ends(h, swept, ends);
    else
        for (size_t at = 0; at < swept->size; at++) /* by the bound that finds the diameter */
            h->is_hopeless[swept->nodes[at]] |= farthest + steps_to(s, swept->nodes[at]) < steps;
    wq_bfs_clear(s);
    return ends->size > before;
}

wq_status wq_ladder_puzzle_ends(wq_ladder_graph *graph, const wq_ladder_puzzle *puzzle,
                                const uint32_t *starts, size_t count, size_t *place,
                                wq_buffer *ends, const wq_caller *caller) {
    if (!is_reversible(graph) || !puzzle->steps || *place > count) return WQ_BAD_ARGUMENT;
    hunt h = {.puzzle = puzzle};
    WQ_TRY(wq_bfs_begin(graph, caller, &h.search));
    h.is_hopeless = calloc(graph->size + 1, sizeof(bool));
    goes_on(h.search, h.is_hopeless ? WQ_OK : WQ_NO_MEMORY);
    for (size_t failures = 0; *place < count; ++*place) {
        uint32_t start = starts[*place];
        count_steps(h.search, 1);
        if (!goes_on(h.search, start < graph->size ? WQ_OK : WQ_BAD_ARGUMENT)) break;
        if (!may_start(&h, start)) continue;
        if (try_start(&h, start, ends)) break;
        /* Once patience runs out, each failure screens one more crowd than the one before. */
        for (size_t i = ++failures; i > puzzle->patience && h.unscreened < graph->size; i--)
            screen(&h);
    }
    free(h.is_hopeless), wq_crowd_free(&h.crowd);
    return wq_bfs_end(h.search);
}
