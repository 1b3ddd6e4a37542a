/* Breadth-first search. The label of a node that a search has met says which end it was reached
 * from, and in how many steps. Each search counts its steps from above those of the one before, so
 * that an old label never equals a new one, and none need be rubbed out.
 *
 * A failure stays in the search's `status`, and what it reads after that is empty or zero. So only
 * loops that could still run long need to look. */
#ifndef WQ_LADDER_SEARCH_H
#define WQ_LADDER_SEARCH_H

#include "base/buffer.h"
#include "base/cpu.h"
#include "base/watch.h"
#include "ladder/graph.h"

enum {
    FROM_START = 1 << 30,
    FROM_END = 1 << 29,
    AVOIDED = 1 << 28, /* a whole label */
    ON_LADDER = 1 << 27,
    STEPS = ON_LADDER - 1
};

#define COPY 16 /* neighbours that are copied in one go */

typedef struct {
    uint32_t *nodes;
    size_t layer, size; /* the last layer is from `layer` to `size` */
} queue;

typedef struct search {
    wq_ladder_graph *graph;
    wq_status status;
    wq_watch watch;
    uint32_t rank_limit; /* unless it is zero, words of this rank or rarer are left out */
    bool is_graphs_own;
    bool is_trusted; /* all the graph's lists have been checked */
    uint64_t checked_steps;
    uint32_t *label;
    uint32_t no_steps; /* what this search's labels count from */
    bool avoids;
    uint32_t *note; /* one number a node, for whichever search is running */
    uint32_t *near; /* the neighbours that were last gathered */
    uint8_t *met;   /* by node, the stamp of the last side to meet it */
    uint8_t stamp;  /* this search's first, so that `met` seldom needs clearing */
    queue sides[2], found;
    wq_buffer work;
} search;

/* Gives a search that has met nothing. It must be passed to wq_bfs_end, which returns its status.
 */
wq_status wq_bfs_begin(wq_ladder_graph *graph, const wq_caller *caller, search **begun);
wq_status wq_bfs_end(search *s);
void wq_bfs_free(search *s);

/* Makes ready for another search. */
void wq_bfs_clear(search *s);

/* Labels a start, an end unless that is WQ_NONE, and what the filter avoids. */
void wq_bfs_from(search *s, uint32_t start, uint32_t end, const wq_ladder_filter *filter);

/* Adds a layer to one side. Any nodes of the other side that it touches go in `found`. */
void wq_bfs_expand(search *s, direction way);

/* Labels all that is within so many steps. The queue lists it, nearest first, and is empty only if
 * the search has failed. */
const queue *wq_bfs_sweep(search *s, uint32_t start, uint32_t most_steps,
                          const wq_ladder_filter *filter);

/* Leaves in `near` the neighbours that have a certain label, and returns how many. */
size_t wq_bfs_labelled(search *s, uint32_t node, direction way, uint32_t label);

/* Returns whether a word's row may be read. */
bool wq_bfs_check_row(search *s, const links *lists, uint32_t number);

/* Returns whether one word's codes are before another's. */
bool wq_bfs_precedes(search *s, uint32_t a, uint32_t b);

/* Puts nodes in that order. It uses `work`. */
void wq_bfs_sort(search *s, uint32_t *nodes, size_t count);

/* Keeps the first failure, and returns whether there has been none. */
static inline bool goes_on(search *s, wq_status status) {
    if (__builtin_expect(status != WQ_OK, 0) && !s->status) s->status = status;
    return !s->status;
}

/* After a failure, sound lists may seem not to be. */
static inline bool found_damage(search *s, wq_array *array) {
    return !s->status && goes_on(s, wq_damaged(array));
}

static inline void count_steps(search *s, size_t steps) {
    if (wq_must_stop(&s->watch, steps)) s->status = WQ_STOPPED;
}

/* Returns some of an array's numbers, or NULL. The first test keeps a 32-bit size from wrapping. */
static inline const uint32_t *read_numbers(search *s, wq_array *array, size_t first, size_t count) {
    bool fits = (uint64_t)first + count <= array->size / 4;
    const uint32_t *numbers = fits ? wq_read(array, 4 * first, 4 * count) : NULL;
    if (!numbers) found_damage(s, array);
    return numbers;
}

static inline uint32_t read_number(search *s, wq_array *array, size_t place) {
    const uint32_t *number = read_numbers(s, array, place, 1);
    return number ? *number : 0;
}

static inline uint32_t rank_of(search *s, uint32_t node) {
    const tier *own = tier_of(s->graph, node);
    return own->words.ranks ? read_number(s, own->words.ranks, node - own->base) : 0;
}

static inline uint32_t steps_to(const search *s, uint32_t node) {
    return (s->label[node] & STEPS) - s->no_steps;
}

static inline uint32_t label_of(const search *s, uint32_t side, uint32_t steps) {
    return side | (s->no_steps + steps);
}

static inline void push(queue *q, uint32_t node) { q->nodes[q->size++] = node; }

/* Adds a node to `found` unless it is there, and notes its place. Returns whether it is new. */
static inline bool find(search *s, uint32_t node) {
    uint32_t place = s->note[node]; /* may be left over from an earlier search */
    if (place < s->found.size && s->found.nodes[place] == node) return false;
    s->note[node] = s->found.size;
    push(&s->found, node);
    return true;
}

/* One move's lists as plain pointers, for rows that have been checked. */
typedef struct {
    const uint32_t *rows, *offsets, *targets;
    size_t target_count;
    uint32_t base;
} view;

static inline view view_of(const links *lists) {
    return (view){lists->rows ? (const uint32_t *)lists->rows->bytes : NULL,
                  (const uint32_t *)lists->offsets->bytes, (const uint32_t *)lists->targets->bytes,
                  lists->targets->size / 4, lists->base};
}

static inline const uint32_t *bounds_of(view lists, uint32_t number) {
    return lists.offsets + (lists.rows ? lists.rows[number] : number);
}

static inline bool may_read(search *s, const links *lists, uint32_t number) {
    return __builtin_expect(s->is_trusted, 1) || wq_bfs_check_row(s, lists, number);
}

/* Writes the nodes in a word's row, and up to a COPY of others. Returns how many are in the row. */
WQ_INLINE size_t copy_row(view lists, uint32_t number, uint32_t *out) {
    const uint32_t *bounds = bounds_of(lists, number), *targets = lists.targets + bounds[0];
    size_t count = bounds[1] - bounds[0], at = 0;
    if (__builtin_expect((size_t)bounds[1] + COPY > lists.target_count, 0)) {
        for (; at < count; at++) out[at] = targets[at] + lists.base;
        return count;
    }
    do { /* Copying too much costs less than a loop whose end cannot be predicted. */
        typedef uint32_t four __attribute__((vector_size(16), aligned(4)));
        for (int i = 0; i < COPY / 4; i++)
            ((four *)(out + at))[i] = ((const four *)(targets + at))[i] + lists.base;
    } while ((at += COPY) < count);
    return count;
}

/* Leaves in `near` the nodes one step away, and returns how many. No row is longer than its tier,
 * and two moves at most lead to one tier, so twice the graph's size is room enough. */
WQ_INLINE size_t neighbours(search *s, uint32_t node, direction way) {
    const tier *own = tier_of(s->graph, node);
    const links *lists = own->links[way], *end = lists + own->moves[way];
    size_t count = 0;
    for (uint32_t number = node - own->base; lists < end && !s->status; lists++)
        if (may_read(s, lists, number)) count += copy_row(view_of(lists), number, s->near + count);
    count_steps(s, 1 + count);
    return count;
}

#endif
