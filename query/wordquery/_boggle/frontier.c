/* The vector kernel. It scores a board breadth first, one letter at a time.
 *
 * A depth-first search spends most of its time on mispredicted branches and on waiting for one trie
 * node after another. Here a path is a state in a queue, one vector tests all eight neighbours of
 * its last cell, and those that continue a word are queued with no branch.
 *
 * Each letter of a tile is a spot, and a tile's later letters follow only from its first. So a
 * state's depth is always its word's length. A state is a trie node, a spot and the cells used.
 *
 * For example, take the words CAT and COT on this board, whose cells are numbered beside it:
 *
 *     C A     0 1
 *     O T     2 3
 *
 * Only C starts a word, so the first queue is {node "c", spot 0, used 0001}. To expand it:
 *
 *     lane                             0      1      2      3 to 7
 *     spot 0's neighbours              A      O      T      none
 *     a child of "c", and unused?      yes    yes    no     no
 *     children of "c" before it        0      1      2      -
 *
 * The last row, added to the first child's number, is each new node. The lanes that said yes are
 * moved to the front and stored, so the next queue is {"ca", 1, 0011} and {"co", 2, 0101}. */
#include "board.h"
#include "cpu.h"

#if WQ_X86
#include <immintrin.h>

#define MOST_CELLS 32 /* the cells in use are the bits of a u32 */
#define SPOT_BITS 6   /* a state's position is its trie node, shifted, and its spot */
#define MOST_SPOTS (1 << SPOT_BITS)
#define MOST_STATES (1 << 15)

/* What follows a spot, a lane each. A lane with no letter is unused. */
typedef struct {
    uint32_t letter_bit[8], cell_bit[8], spot[8];
    uint32_t ends_word; /* WQ_WORD_ENDS at a tile's last letter */
} __attribute__((aligned(128))) moves;

typedef struct {
    uint32_t position[MOST_STATES + 8], used[MOST_STATES + 8];
} queue;

struct wq_frontier {
    moves moves[MOST_SPOTS];
    __m256i packing[256];   /* for each set of lanes, the permutation that brings them first */
    moves grid[MOST_CELLS]; /* the neighbours on a board of this shape, without their letters */
    uint32_t rows, columns;
    queue queues[2];
    uint32_t words[MOST_STATES];
};

static struct wq_frontier *new_frontier(void) {
    struct wq_frontier *frontier = aligned_alloc(128, sizeof *frontier);
    if (!frontier) return NULL;
    frontier->rows = 0;
    for (int lanes = 0; lanes < 256; lanes++) {
        uint32_t order[8] = {0}, count = 0;
        for (int lane = 0; lane < 8; lane++)
            if (lanes >> lane & 1) order[count++] = lane;
        memcpy(&frontier->packing[lanes], order, sizeof order);
    }
    return frontier;
}

static void shape_grid(struct wq_frontier *frontier, int rows, int columns) {
    frontier->rows = rows, frontier->columns = columns;
    for (int cell = 0; cell < rows * columns; cell++) {
        moves *from = &frontier->grid[cell];
        *from = (moves){.ends_word = WQ_WORD_ENDS};
        for (int other = 0, lane = 0; other < rows * columns; other++) {
            if (other == cell || abs(other / columns - cell / columns) > 1 ||
                abs(other % columns - cell % columns) > 1)
                continue;
            from->spot[lane] = other;
            from->cell_bit[lane++] = 1u << other;
        }
    }
}

/* Fills in the moves, with a cell's first letter as the spot of the same number. Returns false if
 * there are too many letters, or one is outside the first word of a node's bitmap. */
WQ_AVX2 static bool lay_out(struct wq_frontier *frontier, const wq_board *board,
                            uint32_t first_bit[]) {
    uint32_t cells = board->rows * board->columns, spots = cells, last_spot[MOST_CELLS];
    const uint8_t *letter = board->tiles;
    for (uint32_t cell = 0; cell < cells; cell++, letter++) {
        first_bit[cell] = 0, last_spot[cell] = cell;
        for (; *letter != WQ_END_OF_TILE; letter++) {
            if (*letter >= 32 || spots == MOST_SPOTS) return false;
            if (!first_bit[cell]) {
                first_bit[cell] = 1u << *letter;
            } else {
                frontier->moves[last_spot[cell]] =
                    (moves){.letter_bit = {1u << *letter}, .spot = {spots}};
                last_spot[cell] = spots++;
            }
        }
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        moves *from = &frontier->moves[last_spot[cell]];
        *from = frontier->grid[cell];
        for (int lane = 0; lane < 8; lane++)
            from->letter_bit[lane] = first_bit[from->spot[lane]] & -(from->cell_bit[lane] != 0);
    }
    return true;
}

/* Looks up each half of each byte in a table, and adds up a lane's four bytes. */
WQ_AVX2 WQ_INLINE __m256i bits_in_each_lane(__m256i bits) {
    const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1, 1,
                                           2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const __m256i nibble = _mm256_set1_epi8(15);
    __m256i bytes =
        _mm256_add_epi8(_mm256_shuffle_epi8(table, bits & nibble),
                        _mm256_shuffle_epi8(table, _mm256_srli_epi16(bits, 4) & nibble));
    return _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)),
                             _mm256_set1_epi16(1));
}

WQ_AVX2 WQ_INLINE __m256i load(const uint32_t lanes[8]) {
    return _mm256_load_si256((const __m256i *)lanes);
}

/* Returns a bit for each lane whose letter continues a word and whose cell is not in use. */
WQ_AVX2 WQ_INLINE uint32_t open_lanes(const moves *next, __m256i children, __m256i used) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i no_child = _mm256_cmpeq_epi32(children & load(next->letter_bit), zero);
    __m256i unused = _mm256_cmpeq_epi32(used & load(next->cell_bit), zero);
    return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_andnot_si256(no_child, unused)));
}

/* Returns the position that each lane's move leads to, as wq_child would find its node. */
WQ_AVX2 WQ_INLINE __m256i next_positions(const moves *next, wq_node node, __m256i children) {
    __m256i earlier_letters = _mm256_sub_epi32(load(next->letter_bit), _mm256_set1_epi32(1));
    __m256i child =
        _mm256_add_epi32(_mm256_set1_epi32(node[0]), bits_in_each_lane(children & earlier_letters));
    return _mm256_slli_epi32(child, SPOT_BITS) | load(next->spot); /* drops WQ_WORD_ENDS too */
}

/* Stores all eight lanes, the chosen ones first. The next store overwrites the others. */
WQ_AVX2 WQ_INLINE void store_packed(uint32_t *out, __m256i lanes, __m256i packing) {
    _mm256_storeu_si256((__m256i *)out, _mm256_permutevar8x32_epi32(lanes, packing));
}

WQ_INLINE bool ends_a_word(wq_node node, const moves *next) {
    return (node[0] & next->ends_word) != 0;
}

/* Queues every state that is one letter longer, and lists the trie nodes of the words among those
 * given. Returns how many states there are now, or more than MOST_STATES if they do not fit. */
WQ_AVX2 static size_t expand(struct wq_frontier *frontier, const wq_trie *trie, const queue *from,
                             size_t count, queue *to, size_t *word_count) {
    const uint32_t *nodes = (const uint32_t *)trie->nodes->bytes;
    size_t stride = 1 + trie->masks, queued = 0, words = 0;
    uint32_t last_node = wq_node_count(trie) - 1;
    assert(count <= MOST_STATES);
    for (size_t i = 0; i < count && queued <= MOST_STATES; i++) {
        uint32_t number = from->position[i] >> SPOT_BITS;
        const moves *next = &frontier->moves[from->position[i] % MOST_SPOTS];
        number = number < last_node ? number : last_node; /* whatever the store holds */
        wq_node node = nodes + number * stride;
        frontier->words[words] = number;
        words += ends_a_word(node, next);

        __m256i children = _mm256_set1_epi32(node[1]), used = _mm256_set1_epi32(from->used[i]);
        uint32_t lanes = open_lanes(next, children, used);
        __m256i packing = frontier->packing[lanes];
        store_packed(to->position + queued, next_positions(next, node, children), packing);
        store_packed(to->used + queued, used | load(next->cell_bit), packing);
        queued += __builtin_popcount(lanes);
    }
    *word_count = words;
    return queued;
}

/* Queues a state for each cell that starts a word, and returns how many there are. */
WQ_AVX2 static size_t first_states(wq_node root, const uint32_t first_bit[], uint32_t cells,
                                   queue *to) {
    size_t count = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (!(root[1] & first_bit[cell])) continue;
        to->position[count] = wq_child(root, __builtin_ctz(first_bit[cell])) << SPOT_BITS | cell;
        to->used[count++] = 1u << cell;
    }
    return count;
}

/* Returns how many of the listed words are new. */
static size_t count_new(wq_solver *solver, const uint32_t *words, size_t count) {
    uint8_t *marks = solver->marks;
    uint32_t *marked = solver->marked;
    size_t before = solver->marked_count, total = before;
    for (size_t i = 0; i < count; i++) {
        uint32_t word = words[i];
        marked[total] = word;
        total += !marks[word];
        marks[word] = 1;
    }
    solver->marked_count = total;
    return total - before;
}

WQ_AVX2 bool wq_score_by_frontier(wq_solver *solver, const wq_board *board, wq_tally *tally) {
    uint32_t cells = board->rows * board->columns, first_bit[MOST_CELLS];
    size_t nodes = wq_node_count(&solver->trie);
    if (cells > MOST_CELLS || !nodes || nodes >> (32 - SPOT_BITS) || !wq_prepare_marks(solver))
        return false;
    if (!solver->frontier && !(solver->frontier = new_frontier())) return false;
    struct wq_frontier *frontier = solver->frontier;
    if (frontier->rows != board->rows || frontier->columns != board->columns)
        shape_grid(frontier, board->rows, board->columns);
    if (!lay_out(frontier, board, first_bit)) return false;

    wq_node root = (wq_node)solver->trie.nodes->bytes;
    size_t count = first_states(root, first_bit, cells, &frontier->queues[1]), words, steps = 0;
    *tally = (wq_tally){0, 0};
    for (size_t length = 1; count && count <= MOST_STATES; length++) {
        assert(length <= MOST_SPOTS);
        steps += count;
        count = expand(frontier, &solver->trie, &frontier->queues[length % 2], count,
                       &frontier->queues[1 - length % 2], &words);
        words = length < solver->min_length ? 0 : count_new(solver, frontier->words, words);
        tally->count += words;
        tally->score += words * solver->points[length];
    }
    wq_clear_marks(solver);
    return !wq_must_stop(&solver->watch, steps) && count == 0;
}

#else

bool wq_score_by_frontier(wq_solver *solver, const wq_board *board, wq_tally *tally) {
    return false;
}

#endif
