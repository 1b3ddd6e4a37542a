/* The stored adjacency lists, seen as one graph. */
#ifndef WQ_LADDER_GRAPH_H
#define WQ_LADDER_GRAPH_H

#include "base/array.h"

#define MOVE_COUNT 4
#define ALL_MOVES ((1u << MOVE_COUNT) - 1)
#define MOST_NODES ((1u << 26) - 1) /* so that a label has room for any number of steps */

typedef enum { FORWARD, BACKWARD } direction;

/* One move's lists, from one tier. */
typedef struct {
    wq_array *offsets, *targets;
    wq_array *rows;       /* NULL where a word's row is its number */
    uint32_t base, count; /* of the tier that the targets are in */
} links;

typedef struct {
    wq_table words;
    uint32_t base, count; /* its first node, and how many it has */
    size_t moves[2];      /* by direction, as `links` is */
    links links[2][MOVE_COUNT];
    wq_array *components, *component_sizes;
} tier;

struct wq_ladder_graph {
    uint32_t size;
    unsigned moves;
    uint64_t step_count; /* in all its lists */
    struct search *own;  /* kept for the next search, or NULL */
    bool is_busy;        /* a thread is using `own` */
    size_t tier_count;
    tier tiers[];
};

static inline bool is_table(const wq_table *words) {
    return words && words->codes && words->length && words->length <= WQ_LONGEST_WORD;
}

/* `shorter` is NULL, or has words of one letter fewer. */
static inline bool are_tables(const wq_table *words, const wq_table *shorter) {
    return is_table(words) &&
           (!shorter || (is_table(shorter) && shorter->length + 1 == words->length));
}

static inline size_t word_count(const wq_table *words) {
    return words->codes->size / words->length;
}

static inline bool is_reversible(const wq_ladder_graph *graph) {
    return !(graph->moves & WQ_INSERT) == !(graph->moves & WQ_DELETE);
}

static inline const tier *tier_of(const wq_ladder_graph *graph, uint32_t node) {
    const tier *found = graph->tiers + graph->tier_count - 1;
    while (found->base > node) found--;
    return found;
}

#endif
