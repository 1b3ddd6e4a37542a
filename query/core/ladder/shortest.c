/* All the shortest ladders between two words, or why there are none. */
#include "ladder/search.h"

/* What lies between a node of a shortest ladder and its end. `work` has one for each of `found`. */
typedef struct {
    uint64_t rarity;    /* of the best way on, summed over its words */
    uint64_t following; /* the place in `found` of that way's next node */
    uint64_t count[];   /* of all the ways on, in limbs */
} choice;

static inline choice *choice_at(const search *s, size_t place, size_t limbs) {
    return (choice *)(s->work.bytes + place * (sizeof(choice) + limbs * sizeof(uint64_t)));
}

static inline bool has_room_for_choices(search *s, size_t count, size_t limbs) {
    uint64_t size = (uint64_t)count * (sizeof(choice) + limbs * sizeof(uint64_t));
    s->work.size = 0; /* a buffer that grows keeps all its room's bytes */
    return size <= s->work.room ||
           goes_on(s, size > SIZE_MAX / 4 ? WQ_NO_MEMORY : wq_reserve(&s->work, size));
}

/* Returns whether the sum overflows. */
static inline bool add_limbs(uint64_t *sum, const uint64_t *more, size_t limbs) {
    bool carry = false;
    for (size_t i = 0; i < limbs; i++) {
        carry = __builtin_add_overflow(sum[i], (uint64_t)carry, &sum[i]);
        carry |= __builtin_add_overflow(sum[i], more[i], &sum[i]);
    }
    return carry;
}

/* A build gives every step a step back. */
static void found_one_way_step(search *s, uint32_t node) {
    const tier *own = tier_of(s->graph, node);
    if (own->moves[FORWARD]) found_damage(s, own->links[FORWARD][0].targets);
    goes_on(s, WQ_DAMAGED);
}

/* Grows the side with the smaller frontier until the two touch. Returns the steps, or 0. */
static uint32_t meet(search *s, uint32_t start, uint32_t end, const wq_ladder_filter *filter) {
    goes_on(s, start == end || end == WQ_NONE ? WQ_BAD_ARGUMENT : WQ_OK);
    wq_bfs_from(s, start, end, filter);
    for (uint32_t steps = 0; !s->status; steps++) {
        size_t ahead = s->sides[FORWARD].size - s->sides[FORWARD].layer;
        size_t behind = s->sides[BACKWARD].size - s->sides[BACKWARD].layer;
        if (s->found.size) return steps;
        if (!ahead || !behind) break;
        wq_bfs_expand(s, ahead <= behind ? FORWARD : BACKWARD);
    }
    return 0;
}

/* From where the sides touched, relabels the end's half of each ladder by steps from the start. */
static void trace_on(search *s, uint32_t steps) {
    const queue *found = &s->found;
    for (size_t at = 0; at < found->size; at++) {
        uint32_t node = found->nodes[at];
        if (s->label[node] & FROM_END)
            s->label[node] = label_of(s, FROM_START, steps - steps_to(s, node));
    }
    for (size_t at = 0; at < found->size; at++) {
        uint32_t node = found->nodes[at], taken = steps_to(s, node) + 1;
        size_t count = wq_bfs_labelled(s, node, FORWARD, label_of(s, FROM_END, steps - taken));
        for (size_t i = 0; i < count; i++) {
            s->label[s->near[i]] = label_of(s, FROM_START, taken);
            find(s, s->near[i]);
        }
    }
}

/* Works back from the end, and leaves the nodes of all shortest ladders in `found`. Returns whether
 * a count needs more limbs. */
WQ_INLINE bool count_and_choose(search *s, uint32_t end, size_t limbs) {
    const queue *found = &s->found;
    if (!has_room_for_choices(s, 1, limbs)) return false;
    s->found.size = 0;
    find(s, end);
    memset(s->work.bytes, 0, sizeof(choice) + limbs * sizeof(uint64_t));
    choice_at(s, 0, limbs)->count[0] = 1;
    for (size_t at = 0; at < found->size; at++) {
        uint32_t node = found->nodes[at];
        size_t count = wq_bfs_labelled(s, node, BACKWARD, s->label[node] - 1);
        if (!has_room_for_choices(s, found->size + count, limbs)) return false;
        if (limbs > 1) count_steps(s, count * limbs);
        const choice *here = choice_at(s, at, limbs);
        uint64_t rarity = here->rarity + rank_of(s, node);
        for (size_t i = 0; i < count; i++) {
            bool is_new = find(s, s->near[i]);
            choice *best = choice_at(s, s->note[s->near[i]], limbs);
            if (is_new)
                memcpy(best->count, here->count, limbs * sizeof(uint64_t));
            else if (add_limbs(best->count, here->count, limbs))
                return true;
            if (is_new || rarity < best->rarity ||
                (rarity == best->rarity && wq_bfs_precedes(s, node, found->nodes[best->following])))
                best->rarity = rarity, best->following = at;
        }
    }
    return false;
}

static void write_best(search *s, uint32_t start, uint32_t end, wq_buffer *path, wq_buffer *count) {
    size_t limbs = 1;
    if (count_and_choose(s, end, 1)) /* apart, so that the usual case has no loops over limbs */
        for (limbs = 2; count_and_choose(s, end, limbs);) limbs *= 2;
    size_t at = s->found.size - 1;
    if (s->found.nodes[at] != start) found_one_way_step(s, start);
    if (s->status) return;
    goes_on(s, wq_append(count, choice_at(s, at, limbs)->count, limbs * sizeof(uint64_t)));
    for (uint32_t step = 0; step <= steps_to(s, end); step++) {
        goes_on(s, wq_append(path, &s->found.nodes[at], sizeof(uint32_t)));
        at = choice_at(s, at, limbs)->following;
    }
}

/* Works forward through the nodes that `count_and_choose` found. */
static void write_steps(search *s, uint32_t start, uint32_t end, wq_buffer *steps) {
    queue *found = &s->found;
    for (size_t at = 0; at < found->size; at++) s->label[found->nodes[at]] |= ON_LADDER;
    found->size = 0;
    find(s, start);
    for (size_t at = 0; at < found->size && found->nodes[at] != end && !s->status; at++) {
        uint32_t node = found->nodes[at];
        size_t count = wq_bfs_labelled(s, node, FORWARD, s->label[node] + 1);
        if (!count) found_one_way_step(s, node);
        for (size_t i = 0; i < count; i++) find(s, s->near[i]);
        wq_bfs_sort(s, s->near, count);
        for (size_t i = 0; i < count; i++) {
            wq_ladder_step step = {steps_to(s, node), node, s->near[i]};
            goes_on(s, wq_append(steps, &step, sizeof step));
        }
    }
}

wq_status wq_ladder_shortest(wq_ladder_graph *graph, uint32_t start, uint32_t end,
                             const wq_ladder_filter *filter, wq_buffer *path, wq_buffer *count,
                             wq_buffer *steps, const wq_caller *caller) {
    search *s;
    WQ_TRY(wq_bfs_begin(graph, caller, &s));
    uint32_t length = meet(s, start, end, filter);
    if (length) {
        trace_on(s, length);
        write_best(s, start, end, path, count);
        if (steps && !s->status) write_steps(s, start, end, steps);
    }
    return wq_bfs_end(s);
}

static bool are_joined(search *s, uint32_t start, uint32_t end, const wq_ladder_filter *filter) {
    bool joined = meet(s, start, end, filter);
    wq_bfs_clear(s);
    return joined;
}

static uint32_t count_reached(search *s, uint32_t node) {
    const tier *own = tier_of(s->graph, node);
    if (s->graph->moves == WQ_CHANGE && own->components && own->component_sizes)
        return read_number(s, own->component_sizes,
                           read_number(s, own->components, node - own->base));
    uint32_t count = wq_bfs_sweep(s, node, STEPS, NULL)->size;
    wq_bfs_clear(s);
    return count;
}

wq_status wq_ladder_explain(wq_ladder_graph *graph, uint32_t start, uint32_t end,
                            const wq_ladder_filter *filter, wq_ladder_obstacle *obstacle,
                            const wq_caller *caller) {
    if (start >= graph->size || end >= graph->size) return WQ_BAD_ARGUMENT;
    search *s;
    WQ_TRY(wq_bfs_begin(graph, caller, &s));
    wq_ladder_filter any_rank = filter ? *filter : (wq_ladder_filter){0};
    any_rank.rank_limit = 0;
    *obstacle = (wq_ladder_obstacle){0};
    if (filter && filter->rank_limit && are_joined(s, start, end, &any_rank)) {
        obstacle->cause = WQ_NEEDS_RARE_WORD;
    } else if (any_rank.avoid_count && are_joined(s, start, end, NULL)) {
        obstacle->cause = WQ_NEEDS_AVOIDED_WORD;
    } else {
        obstacle->cause = is_reversible(graph) ? WQ_SEPARATE_GROUPS : WQ_OUT_OF_REACH;
        obstacle->from_start = count_reached(s, start);
        obstacle->from_end = count_reached(s, end);
    }
    return wq_bfs_end(s);
}
