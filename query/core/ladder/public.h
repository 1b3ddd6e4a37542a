/* ---- Ladders ---- */

/* A set of moves is a sum of these. */
enum { WQ_CHANGE = 1, WQ_INSERT = 2, WQ_DELETE = 4, WQ_ANAGRAM = 8 };

/* The arrays of the ladder store that go with the words of length L. */
enum {
    /* For WQ_CHANGE: change/L/offsets, change/L/targets, components/L and sizes/L */
    WQ_CHANGE_OFFSETS,
    WQ_CHANGE_TARGETS,
    WQ_COMPONENTS,
    WQ_COMPONENT_SIZES,
    /* For WQ_ANAGRAM: anagram/L/... */
    WQ_ANAGRAM_ROWS,
    WQ_ANAGRAM_OFFSETS,
    WQ_ANAGRAM_TARGETS,
    /* For WQ_INSERT or WQ_DELETE, if any word has length L-1: delete/L/... and insert/L-1/... */
    WQ_DELETE_OFFSETS,
    WQ_DELETE_TARGETS,
    WQ_INSERT_OFFSETS,
    WQ_INSERT_TARGETS,
    WQ_LADDER_ARRAYS
};

/* The words of one length, and the steps between them. */
typedef struct {
    wq_table words;
    wq_array *arrays[WQ_LADDER_ARRAYS]; /* may be NULL where the moves do not need one */
} wq_ladder_tier;

#define WQ_MOST_LADDER_STEPS 1000000000 /* of one move and length */

/* Builds the arrays that some moves need, in buffers that are empty. `shorter` has the words of one
 * letter fewer, or is NULL. Gives WQ_PAST_LIMIT past WQ_MOST_LADDER_STEPS. */
wq_status wq_ladder_build(const wq_table *words, const wq_table *shorter, unsigned moves,
                          wq_buffer arrays[WQ_LADDER_ARRAYS], const wq_caller *caller);

/* Reads the arrays of all moves, and gives WQ_DAMAGED unless each step has a step back, changes
 * what its move allows, and keeps to its component. It does not look for missing steps. */
wq_status wq_ladder_verify(const wq_ladder_tier *tier, const wq_table *shorter,
                           const wq_caller *caller);

/* The words of some tiers, joined by some moves. Any number of threads may search one graph. A
 * word's `node` is its number plus the words in the tiers before its own, and is a uint32_t. */
typedef struct wq_ladder_graph wq_ladder_graph;

/* The tiers are copied, and their lengths must ascend. One is enough unless a move changes the
 * length. Gives WQ_PAST_LIMIT for 2^26 words or more. */
wq_status wq_ladder_new(const wq_ladder_tier *tiers, size_t count, unsigned moves,
                        wq_ladder_graph **graph);
void wq_ladder_free(wq_ladder_graph *graph);

/* Gives the node of a word, or WQ_NONE. */
wq_status wq_ladder_node(const wq_ladder_graph *graph, const uint8_t *codes, size_t length,
                         uint32_t *node);

/* Points to a node's codes. */
wq_status wq_ladder_word(const wq_ladder_graph *graph, uint32_t node, const uint8_t **codes,
                         size_t *length);

/* The words that a ladder may not pass through. It may start or end with one. NULL bars none. */
typedef struct {
    const uint32_t *avoid; /* nodes */
    size_t avoid_count;
    uint32_t rank_limit; /* this rank and all above it; 0 for none */
} wq_ladder_filter;

/* One step of a shortest ladder, with how many steps come before it. */
typedef struct {
    uint32_t layer, from, to;
} wq_ladder_step;

/* Finds the shortest ladders between two different nodes. If there are none, it appends nothing.
 *
 *     path     the nodes of the one with the least sum of ranks; of several, the first by codes
 *     count    how many there are, as one or more uint64_t, the least significant first
 *     steps    unless NULL, each wq_ladder_step of them all, by layer. Those from one node are
 *              together, in the order of their words' codes. */
wq_status wq_ladder_shortest(wq_ladder_graph *graph, uint32_t start, uint32_t end,
                             const wq_ladder_filter *filter, wq_buffer *path, wq_buffer *count,
                             wq_buffer *steps, const wq_caller *caller);

typedef struct {
    enum {
        WQ_NEEDS_RARE_WORD,    /* there is a ladder without the rank limit */
        WQ_NEEDS_AVOIDED_WORD, /* there is one only without `avoid` */
        WQ_OUT_OF_REACH,       /* there is none, and some move cannot be undone */
        WQ_SEPARATE_GROUPS
    } cause;
    uint32_t from_start, from_end; /* for the last two: the words that each reaches, with itself */
} wq_ladder_obstacle;

/* Says why wq_ladder_shortest found no ladder. */
wq_status wq_ladder_explain(wq_ladder_graph *graph, uint32_t start, uint32_t end,
                            const wq_ladder_filter *filter, wq_ladder_obstacle *obstacle,
                            const wq_caller *caller);

/* Appends a uint32_t for how many words are 0, 1, 2... steps from a node, and the nodes of the
 * farthest, in the order of their codes. */
wq_status wq_ladder_reach(wq_ladder_graph *graph, uint32_t start, const wq_ladder_filter *filter,
                          wq_buffer *by_steps, wq_buffer *farthest, const wq_caller *caller);

/* The last two searches need both of WQ_INSERT and WQ_DELETE, or neither. They search from one word
 * at a time, and from 64 at once when `patience` such searches have not been enough. */
#define WQ_LADDER_PATIENCE 32

/* Gives the ends of a longest shortest ladder, the lower node first, or WQ_NONE for no ladder. */
wq_status wq_ladder_diameter(wq_ladder_graph *graph, uint32_t patience, uint32_t ends[2],
                             const wq_caller *caller);

/* What a puzzle's two words must have between them. Steps and ladders are counted over all words.
 */
typedef struct {
    uint32_t steps;      /* of a shortest ladder; at least 1 */
    uint32_t rank_limit; /* some shortest ladder has only ranks below this, at its ends too */
    uint32_t patience;
    bool is_unique; /* there is only one shortest ladder */
} wq_ladder_puzzle;

/* Moves `*place` on to the first of the starts from there that has a puzzle, and appends the nodes
 * of all its ends. If none has, `*place` becomes `count`. */
wq_status wq_ladder_puzzle_ends(wq_ladder_graph *graph, const wq_ladder_puzzle *puzzle,
                                const uint32_t *starts, size_t count, size_t *place,
                                wq_buffer *ends, const wq_caller *caller);
