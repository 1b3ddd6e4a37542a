#include "ladder/search.h"

#include <stdlib.h>

#define BATCH 256 /* neighbours that are labelled in one go */
#define RUN 64    /* nodes whose rows are fetched in one go */

static search *new_search(wq_ladder_graph *graph) {
    size_t size = graph->size + 1; /* `admit` writes one past a queue's end */
    search *s = calloc(1, sizeof *s);
    if (!s) return NULL;
    s->graph = graph, s->stamp = s->no_steps = 1;
    s->met = calloc(size, 1);
    s->label = calloc(7 * size + BATCH + COPY, sizeof(uint32_t));
    if (!s->met || !s->label) return wq_bfs_free(s), NULL;
    s->note = s->label + size;
    s->sides[FORWARD].nodes = s->label + 2 * size, s->sides[BACKWARD].nodes = s->label + 3 * size;
    s->found.nodes = s->label + 4 * size;
    s->near = s->label + 5 * size;
    return s;
}

void wq_bfs_free(search *s) {
    if (!s) return;
    wq_buffer_free(&s->work);
    free(s->label), free(s->met), free(s);
}

/* A thread that finds the graph's own search in use makes one for itself. */
wq_status wq_bfs_begin(wq_ladder_graph *graph, const wq_caller *caller, search **begun) {
    bool is_free = !__atomic_exchange_n(&graph->is_busy, true, __ATOMIC_ACQUIRE);
    search *s = *begun = is_free && graph->own ? graph->own : new_search(graph);
    if (is_free && !(graph->own = s)) __atomic_store_n(&graph->is_busy, false, __ATOMIC_RELEASE);
    if (!s) return WQ_NO_MEMORY;
    s->status = WQ_OK, s->watch = wq_watch_for(caller), s->is_graphs_own = is_free;
    return WQ_OK;
}

wq_status wq_bfs_end(search *s) {
    wq_status status = s->status;
    if (!s->is_graphs_own) return wq_bfs_free(s), status;
    wq_bfs_clear(s);
    __atomic_store_n(&s->graph->is_busy, false, __ATOMIC_RELEASE);
    return status;
}

/* No label counts more steps than the sides have nodes. A search asks for labels of one step fewer
 * than none and one more than any, so it leaves a gap. */
void wq_bfs_clear(search *s) {
    s->no_steps += s->sides[FORWARD].size + s->sides[BACKWARD].size + 2;
    if (s->no_steps > s->graph->size) { /* so no label counts past twice the size */
        memset(s->label, 0, s->graph->size * sizeof(uint32_t));
        s->no_steps = 1;
    }
    if ((s->stamp += 2) == UINT8_MAX) {
        memset(s->met, 0, s->graph->size);
        s->stamp = 1;
    }
    for (int way = 0; way < 2; way++) s->sides[way].layer = s->sides[way].size = 0;
    s->found.size = s->rank_limit = s->avoids = 0;
}

static inline bool is_met(const search *s, uint32_t node) {
    return (uint8_t)(s->met[node] - s->stamp) < 2;
}

static void label_first(search *s, direction way, uint32_t node, uint32_t label) {
    if (!goes_on(s, node < s->graph->size ? WQ_OK : WQ_BAD_ARGUMENT) || is_met(s, node)) return;
    s->label[node] = label, s->met[node] = s->stamp + way;
    if (label != AVOIDED) push(&s->sides[way], node);
}

void wq_bfs_from(search *s, uint32_t start, uint32_t end, const wq_ladder_filter *filter) {
    label_first(s, FORWARD, start, label_of(s, FROM_START, 0));
    if (end != WQ_NONE) label_first(s, BACKWARD, end, label_of(s, FROM_END, 0));
    if (!filter) return;
    s->rank_limit = filter->rank_limit, s->avoids = filter->avoid_count;
    for (size_t i = 0; i < filter->avoid_count; i++)
        label_first(s, FORWARD, filter->avoid[i], AVOIDED);
}

/* Drops what the filter bars from `near`. A ladder's own ends are met first, and so may be rare. */
static size_t keep_allowed(search *s, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t node = s->near[kept] = s->near[i];
        kept += is_met(s, node) ? s->label[node] != AVOIDED
                                : !s->rank_limit || rank_of(s, node) < s->rank_limit;
    }
    return kept;
}

/* Queues and labels the nodes in `near` that neither side has met, up to the first that the other
 * side has. Returns how many nodes were before that. Whether this side has met a node is
 * unpredictable, so no branch asks. */
static size_t admit(search *s, direction way, size_t count, uint32_t label) {
    queue *side = &s->sides[way];
    const uint32_t *near = s->near;
    uint32_t *first = side->nodes + side->size, *labels = s->label;
    uint8_t *met = s->met, own = s->stamp + way, other = s->stamp + !way;
    size_t at = 0, added = 0;
#pragma GCC unroll 2
    for (; at < count; at++) {
        uint32_t node = first[added] = near[at];
        uint8_t stamp = met[node];
        if (__builtin_expect(stamp == other, 0)) break;
        added += stamp != own;
        met[node] = own;
    }
    for (size_t i = 0; i < added; i++) labels[first[i]] = label;
    side->size += added;
    return at;
}

/* Finds the other side's nodes in a part of `near`. */
static void touch(search *s, direction way, size_t from, size_t count) {
    const uint8_t *met = s->met, other = s->stamp + !way;
    for (const uint32_t *node = s->near + from, *end = s->near + count; node < end; node++)
        if (__builtin_expect(met[*node] == other, 0)) find(s, *node);
}

/* Takes one move from some nodes of one tier, whose first node is `base`. */
static void follow(search *s, direction way, uint32_t label, const links *lists,
                   const uint32_t *nodes, size_t size, uint32_t base) {
    uint32_t *near = s->near;
    view plain = view_of(lists);
    for (size_t at = 0; at < size; at++) { /* rows are seldom cached, so all are fetched at once */
        if (!may_read(s, lists, nodes[at] - base)) return;
        __builtin_prefetch(plain.targets + *bounds_of(plain, nodes[at] - base));
    }
    for (size_t at = 0; at < size && !s->status;) {
        size_t count = 0;
        while (at < size && count < BATCH)
            count += copy_row(plain, nodes[at++] - base, near + count);
        count_steps(s, count);
        if (s->rank_limit || s->avoids) count = keep_allowed(s, count);
        /* Once the sides touch, no new node is on a shortest ladder. */
        touch(s, way, s->found.size ? 0 : admit(s, way, count, label), count);
    }
}

/* Nodes of one tier come in runs, since one move from one tier leads to only one. */
void wq_bfs_expand(search *s, direction way) {
    queue *side = &s->sides[way];
    const uint32_t *next = side->nodes + side->layer, *end = side->nodes + side->size;
    uint32_t label = s->label[*next] + 1;
    side->layer = side->size;
    for (size_t run; next < end && !s->status; next += run) {
        const tier *own = tier_of(s->graph, *next);
        size_t most = end - next < RUN ? end - next : RUN;
        run = s->graph->tier_count == 1 ? most : 1;
        while (run < most && next[run] - own->base < own->count) run++;
        count_steps(s, run);
        for (size_t move = 0; move < own->moves[way]; move++)
            follow(s, way, label, &own->links[way][move], next, run, own->base);
    }
}

const queue *wq_bfs_sweep(search *s, uint32_t start, uint32_t most_steps,
                          const wq_ladder_filter *filter) {
    const queue *side = &s->sides[FORWARD];
    wq_bfs_from(s, start, WQ_NONE, filter);
    for (uint32_t steps = 0; steps < most_steps && side->layer < side->size; steps++)
        wq_bfs_expand(s, FORWARD);
    return side;
}

size_t wq_bfs_labelled(search *s, uint32_t node, direction way, uint32_t label) {
    size_t count = neighbours(s, node, way), kept = 0;
    uint32_t *near = s->near, *labels = s->label;
    for (size_t i = 0; i < count; i++) {
        node = near[kept] = near[i];
        kept += labels[node] == label;
    }
    return kept;
}
