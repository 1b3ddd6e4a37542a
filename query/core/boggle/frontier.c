/* The vector kernel for boards of any size, on x86 and Arm. It searches a board breadth first, one
 * letter at a time.
 *
 * A depth-first search spends most of its time on mispredicted branches and on waiting for one trie
 * node after another. Here a path is a state in a queue, one vector tests all eight moves from its
 * last spot, and those that continue a word are queued with no branch.
 *
 * The states of one length are a level. A link says how to make a state: it is the place of a
 * parent in the level before, and the spot to add. For example, take the words CAT and COT:
 *
 *     C A
 *     O T
 *
 * Only C starts a word, so the first level is the state "c". Three of its moves exist:
 *
 *     move                      A      O      T
 *     a child of "c"?           yes    yes    no
 *     the cell is free?         yes    yes    yes
 *
 * A table turns that set of moves into the links {0, A} and {0, O}, which one store queues.
 *
 * Links are in the order of their paths, so a word is first met by the path that a depth-first
 * search would give. */
#include <stdlib.h>

#include "boggle/moves.h"
#include "boggle/spots.h"

#define SPOT_BITS 19
#define MOST_SPOTS (1 << SPOT_BITS)
#define MOST_IN_LEVEL (1 << (32 - SPOT_BITS))
#define MOST_STATES (1 << 15)
#define CELLS_AT_ONCE 64    /* to start from; few enough that their states stay in the cache */
#define STEPS_PER_CELL 4096 /* ten times a dense board's; past it, skipping repeats may pay */

typedef uint64_t two_sets __attribute__((vector_size(16)));

typedef struct {
    uint64_t letters, free_cells; /* the first 64 letters that may follow, and the cells */
    uint32_t first_child, node;
} __attribute__((aligned(16))) state;

struct wq_frontier {
    wq_moves moves;
    state states[MOST_STATES];
    uint32_t links[MOST_STATES + 8 * MOST_IN_LEVEL + 8]; /* each has its state's number */
    const state *words[MOST_IN_LEVEL];                   /* those of the last level */
    size_t levels[WQ_LONGEST_WORD + 3];                  /* by length, the first state's number */
    wq_layout layout;
};

typedef struct {
    wq_boggle *solver;
    struct wq_frontier *frontier;
    bool cells_share_bits;
    uint64_t steps;
} search;

static inline uint32_t spot_of(uint32_t link) { return link % MOST_SPOTS; }

static inline uint32_t parent_of(uint32_t link) { return link / MOST_SPOTS; }

/* Returns 64 letters of a node's bitmap, from letter 64 * `part`. */
WQ_INLINE uint64_t letters_of(wq_node node, size_t masks, size_t part) {
    uint64_t letters = 0;
    if (2 * part < masks) memcpy(&letters, node + 1 + 2 * part, 2 * part + 1 < masks ? 8 : 4);
    return letters;
}

/* Returns how many children a state's node has before a spot's letter. */
WQ_SHUFFLES WQ_INLINE uint32_t children_before(const state *from, const wq_spot *spot,
                                               const uint32_t *nodes, size_t masks) {
    if (masks <= 2) return __builtin_popcountll(from->letters & spot->letters_before);
    uint32_t count = 0;
    for (size_t part = 0; 2 * part < masks; part++) {
        uint64_t before = -(uint64_t)(part < spot->letter / 64);
        before |= spot->letters_before & -(uint64_t)(part == spot->letter / 64);
        count += __builtin_popcountll(letters_of(nodes + from->node * (1 + masks), masks, part) &
                                      before);
    }
    return count;
}

/* Returns a bit for each move whose letter continues no word or whose cell is not free. */
WQ_SHUFFLES WQ_INLINE size_t closed_moves(const wq_spot *spot, two_sets letters_and_cells,
                                          wq_node node, size_t masks) {
    wq_bytes found = wq_look_up((wq_bytes)letters_and_cells, spot->byte);
    if (masks > 2) {
        two_sets first = {letters_of(node, masks, 0), letters_of(node, masks, 1)};
        two_sets second = {letters_of(node, masks, 2), letters_of(node, masks, 3)};
        wq_bytes letters = wq_look_up((wq_bytes)first, spot->byte % 16);
        wq_bytes in_second = masks > 4 ? (wq_bytes)(spot->byte >= 16) : (wq_bytes){0};
        letters ^= (letters ^ wq_look_up((wq_bytes)second, spot->byte % 16)) & in_second;
        found = (wq_bytes)(two_sets){((two_sets)letters)[0], ((two_sets)found)[1]};
    }
    size_t closed = wq_lanes_set((wq_bytes)((found & spot->bit) == 0));
    return closed % 256 | closed / 256;
}

/* Makes a level's states from their links, and queues the next level's links. Returns how many of
 * the states end a word. */
WQ_SHUFFLES WQ_INLINE size_t expand(struct wq_frontier *frontier, const wq_trie *trie, size_t masks,
                                    size_t length) {
    const uint32_t *nodes = (const uint32_t *)trie->nodes->bytes;
    const uint32_t last_node = trie->nodes->size / (4 * (1 + masks)) - 1;
    const wq_spot *spots = frontier->layout.spots;
    const size_t *level = frontier->levels + length;
    const state *parents = frontier->states + level[-1], **word = frontier->words;
    const uint32_t *link = frontier->links + level[0], *end = frontier->links + level[1];
    uint32_t *queued = frontier->links + level[1];
    wq_eight as_parent = {0};
    for (state *made = frontier->states + level[0]; link < end; link++, made++) {
        const state *parent = &parents[parent_of(*link)];
        const wq_spot *spot = &spots[spot_of(*link)];
        uint32_t number = parent->first_child + children_before(parent, spot, nodes, masks);
        number = number < last_node ? number : last_node; /* whatever the store holds */
        wq_node node = nodes + number * (1 + masks);
        uint32_t head = node[0], first_child = head & ~WQ_WORD_ENDS;
        __builtin_prefetch(nodes + first_child * (1 + masks));
        if (masks > 1) __builtin_prefetch(nodes + first_child * (1 + masks) + 16); /* a line on */
        two_sets sets = {letters_of(node, masks, 0), parent->free_cells & spot->other_cells};
        size_t closed = closed_moves(spot, sets, node, masks);
        memcpy(made, &sets, sizeof sets);
        made->first_child = first_child, made->node = number;

        *word = made;
        word += (head & spot->ends_word) / WQ_WORD_ENDS;
        *(wq_eight *)queued = as_parent + spot->centre + frontier->moves.offsets[closed];
        queued += frontier->moves.sizes[closed];
        as_parent += MOST_SPOTS;
    }
    frontier->levels[length + 2] = queued - frontier->links;
    return word - frontier->words;
}

/* Each size of node gets a loop of its own. */
WQ_SHUFFLES WQ_INLINE size_t expand_by_size(struct wq_frontier *frontier, const wq_trie *trie,
                                            size_t length) {
    switch (trie->masks) {
        case 1:
            return expand(frontier, trie, 1, length);
        case 2:
            return expand(frontier, trie, 2, length);
        case 3:
            return expand(frontier, trie, 3, length);
        case 4:
            return expand(frontier, trie, 4, length);
        case 5:
            return expand(frontier, trie, 5, length);
        case 6:
            return expand(frontier, trie, 6, length);
        case 7:
            return expand(frontier, trie, 7, length);
        default:
            return expand(frontier, trie, 8, length);
    }
}

/* Lists the spots of the path that a link ends. */
static void trace(const struct wq_frontier *frontier, uint32_t link, size_t length,
                  const wq_spot *path[]) {
    while (length--) {
        path[length] = &frontier->layout.spots[spot_of(link)];
        link = frontier->links[frontier->levels[length] + parent_of(link)];
    }
}

/* Cells that share a bit are 8 apart, so the bits serve until a path has 8 spots. From there on,
 * every cell counts as free, and then the links that return to one are dropped. */
static void free_all_cells(struct wq_frontier *frontier, size_t length) {
    for (size_t i = frontier->levels[length]; i < frontier->levels[length + 1]; i++)
        frontier->states[i].free_cells = UINT64_MAX;
}

static void drop_returns(struct wq_frontier *frontier, size_t length) {
    const wq_spot *path[WQ_LONGEST_WORD + 1];
    size_t kept = frontier->levels[length];
    for (size_t i = kept; i < frontier->levels[length + 1]; i++) {
        bool returns = false;
        trace(frontier, frontier->links[i], length, path);
        for (size_t at = 0; at + 1 < length; at++)
            returns |= path[at]->ends_word && path[at]->cell == path[length - 1]->cell;
        frontier->links[kept] = frontier->links[i];
        kept += !returns;
    }
    frontier->levels[length + 1] = kept;
}

/* Keeps the listed words that are new, and returns how many. */
WQ_INLINE size_t keep_new(wq_boggle *solver, const state **words, size_t count) {
    uint8_t *marks = solver->marks;
    uint32_t *marked = solver->marked + solver->marked_count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        words[kept] = words[i];
        kept += wq_mark_bit(marks, marked + kept, words[i]->node);
    }
    return kept;
}

static wq_status list_word(const search *s, const state *word, size_t length) {
    const wq_spot *path[WQ_LONGEST_WORD];
    uint8_t codes[WQ_LONGEST_WORD];
    uint32_t cells[WQ_LONGEST_WORD], count = 0;
    trace(s->frontier, s->frontier->links[word - s->frontier->states], length, path);
    for (size_t at = 0; at < length; at++) {
        codes[at] = path[at]->letter, cells[count] = path[at]->cell;
        count += path[at]->ends_word != 0;
    }
    return wq_list_word(s->solver, codes, length, cells, count);
}

/* Queues a link for each of some cells that starts a word. State 0 is their parent. */
WQ_INLINE void begin(struct wq_frontier *frontier, const wq_trie *trie, uint32_t cell,
                     uint32_t end) {
    wq_node root = (wq_node)trie->nodes->bytes;
    size_t count = 1;
    for (; cell < end; cell++) {
        uint8_t letter = frontier->layout.letters[cell];
        frontier->links[count] = cell;
        count += letter != WQ_END_OF_TILE && root[1 + letter / 32] >> letter % 32 & 1;
    }
    frontier->states[0] =
        (state){letters_of(root, trie->masks, 0), UINT64_MAX, wq_first_child(root), 0};
    frontier->levels[1] = 1, frontier->levels[2] = count;
}

/* Finds the words that start at some cells. If their states do not fit, it has found the shorter
 * ones, and may be called again for fewer cells. */
WQ_SHUFFLES WQ_INLINE wq_status search_from(search *s, uint32_t cell, uint32_t end) {
    struct wq_frontier *frontier = s->frontier;
    const wq_trie *trie = &s->solver->trie;
    begin(frontier, trie, cell, end);
    for (size_t length = 1; length <= WQ_LONGEST_WORD; length++) {
        size_t level_end = frontier->levels[length + 1],
               size = level_end - frontier->levels[length];
        if (!size) break;
        if (size > MOST_IN_LEVEL || level_end > MOST_STATES) return WQ_PAST_LIMIT;
        s->steps += size;
        bool bits_fail = s->cells_share_bits && length >= WQ_SQUARE;
        if (bits_fail) free_all_cells(frontier, length - 1);
        size_t words = expand_by_size(frontier, trie, length);
        if (bits_fail) drop_returns(frontier, length + 1);
        if (length < s->solver->rules.min_length) continue;
        words = keep_new(s->solver, frontier->words, words);
        wq_add_words(s->solver, words, length);
        for (size_t i = 0; s->solver->is_listing && i < words; i++)
            WQ_TRY(list_word(s, frontier->words[i], length));
    }
    return WQ_OK;
}

WQ_SHUFFLES static wq_status search_portable(search *s, uint32_t cell, uint32_t end) {
    return search_from(s, cell, end);
}

WQ_AVX2 static wq_status search_avx2(search *s, uint32_t cell, uint32_t end) {
    return search_from(s, cell, end);
}

static wq_status search_all(search *s, uint32_t cells) {
    for (uint32_t cell = 0, at_once = CELLS_AT_ONCE; cell < cells;) {
        uint32_t end = cell + at_once < cells ? cell + at_once : cells;
        uint64_t steps_before = s->steps;
        wq_status status = (s->solver->avx2 ? search_avx2 : search_portable)(s, cell, end);
        if (status != WQ_OK && status != WQ_PAST_LIMIT) return status;
        WQ_TRY(wq_step(&s->solver->watch, 1 + s->steps - steps_before));
        if (s->steps > (uint64_t)STEPS_PER_CELL * (end + CELLS_AT_ONCE)) return WQ_PAST_LIMIT;
        if (status == WQ_OK)
            cell = end;
        else if (at_once > 1)
            at_once /= 2;
        else
            return status;
    }
    return WQ_OK;
}

wq_status wq_search_by_frontier(wq_boggle *solver, const wq_board *board) {
    if (wq_spot_count(board) > MOST_SPOTS || !wq_has_shuffles()) return WQ_PAST_LIMIT;
    if (!solver->frontier) solver->frontier = calloc(1, sizeof *solver->frontier);
    struct wq_frontier *frontier = solver->frontier;
    if (!frontier || !wq_lay_out(&frontier->layout, board)) return WQ_NO_MEMORY;
    wq_set_width(&frontier->moves, board->columns + 2, WQ_BY_CLOSED_MOVES);
    search s = {solver, frontier, board->rows > WQ_SQUARE || board->columns > WQ_SQUARE, 0};
    return search_all(&s, wq_bordered_cells(board));
}

void wq_frontier_free(struct wq_frontier *frontier) {
    if (frontier) free(frontier->layout.memory);
    free(frontier);
}
