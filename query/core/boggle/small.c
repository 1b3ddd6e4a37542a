/* The AVX2 kernel for scoring boards such as 4 x 4 and 5 x 5, of the alphabet's first 32 letters.
 *
 * It is breadth first, as frontier.c is. But so small a board fits in registers, so a vector can
 * hold eight paths instead of one path's eight moves, which takes about half the time. A level is
 * made in passes. Each is a short loop, so the processor can run many of its turns at once.
 *
 * A set of cells is the bits of a u32: row after row, with at least one bit unused between. */
#include <stdlib.h>

#include "base/cpu.h"
#include "boggle/moves.h"
#include "boggle/solver.h"

#if WQ_X86
#include <immintrin.h>

#define CELL_BITS 5
#define MOST_CELLS (1 << CELL_BITS)
#define MOST_PATHS 8192 /* in a level */
#define ROOM (MOST_PATHS + 16)

typedef wq_eight eight;
typedef uint8_t bytes __attribute__((vector_size(32), aligned(4), may_alias));

#define AT(array, place) (*(eight *)((array) + (place)))
#define TWICE(...) ((bytes){__VA_ARGS__, __VA_ARGS__})

struct wq_small {
    wq_moves by_set;

    /* The paths to make. A position is the parent's first child, shifted, and the cell to add. */
    struct {
        uint32_t position[8 * ROOM], letters[8 * ROOM], used[8 * ROOM];
    } queue;
    /* The paths that are made. `head` and `letters` are the two words of the trie node. */
    uint32_t node[ROOM], head[ROOM], letters[ROOM], used[ROOM], moves[ROOM];
    uint32_t words[ROOM], living[ROOM]; /* the paths that end a word, and those with a move */
    size_t word_count, living_count;
};

typedef struct {
    uint32_t width, groups;
    uint8_t letter[MOST_CELLS];      /* each cell's first, or WQ_END_OF_TILE */
    uint32_t long_tiles;             /* the cells that have more */
    const uint8_t *rest[MOST_CELLS]; /* those letters */
    /* Group g finds the letters of cells g, 8 + g, 16 + g and 24 + g in a lane's four bytes. */
    bytes byte[8], bit[8];
} grid;

/* Gives each byte the entry that it names in its half of the table, or 0 if its top bit is set. */
WQ_AVX2 WQ_INLINE bytes look_up(bytes table, bytes places) {
    return (bytes)_mm256_shuffle_epi8((__m256i)table, (__m256i)places);
}

WQ_AVX2 WQ_INLINE eight bits_set(eight sets) {
    const bytes in_nibble = TWICE(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    bytes counts =
        look_up(in_nibble, (bytes)sets & 15) + look_up(in_nibble, (bytes)(sets >> 4) & 15);
    __m256i pairs = _mm256_maddubs_epi16((__m256i)counts, _mm256_set1_epi8(1));
    return (eight)_mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

/* Returns false if the board does not fit, or has a letter past the first 32. */
WQ_AVX2 static bool lay_out(grid *grid, const wq_board *board) {
    bool row_is_byte = board->rows <= 4 && board->columns < 8; /* which needs fewer groups */
    grid->width = row_is_byte ? 8 : board->columns + 1;
    grid->groups = row_is_byte ? board->columns : 8;
    if (board->rows * grid->width > MOST_CELLS || grid->width > MOST_CELLS / 2) return false;
    memset(grid->letter, WQ_END_OF_TILE, MOST_CELLS);
    grid->long_tiles = 0;
    const uint8_t *letter = board->tiles;
    for (uint32_t row = 0; row < board->rows; row++) {
        for (uint32_t column = 0; column < board->columns; column++, letter++) {
            uint32_t cell = row * grid->width + column;
            grid->letter[cell] = *letter, grid->rest[cell] = letter + 1;
            for (; *letter != WQ_END_OF_TILE; letter++) {
                if (*letter >= 32) return false;
                if (letter[1] != WQ_END_OF_TILE) grid->long_tiles |= 1u << cell;
            }
        }
    }
    for (uint32_t g = 0; g < grid->groups; g++) {
        const uint8_t *of = grid->letter + g;
        bytes letters =
            (bytes)((eight){0} + (of[0] | of[8] << 8 | of[16] << 16 | (uint32_t)of[24] << 24));
        grid->byte[g] = letters / 8 + TWICE(0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12);
        grid->bit[g] =
            look_up(TWICE(1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128), letters);
    }
    return true;
}

/* Queues the cells that start a word, and returns how many there are. */
static size_t begin(struct wq_small *small, const grid *grid, wq_node root) {
    size_t count = 0;
    for (uint32_t cell = 0; cell < MOST_CELLS; cell++) {
        small->queue.position[count] = root[0] << CELL_BITS | cell; /* drops WQ_WORD_ENDS too */
        small->queue.letters[count] = root[1], small->queue.used[count] = 0;
        count += (grid->letter[cell] != WQ_END_OF_TILE) & root[1] >> grid->letter[cell] % 32;
    }
    return count;
}

/* Finds each queued path's node, as wq_child would. */
WQ_AVX2 WQ_INLINE void find_nodes(struct wq_small *small, const grid *grid, size_t count,
                                  uint32_t last_node) {
    const __m128i *halves = (const __m128i *)grid->letter;
    bytes first = (bytes)_mm256_broadcastsi128_si256(_mm_loadu_si128(halves));
    bytes second = (bytes)_mm256_broadcastsi128_si256(_mm_loadu_si128(halves + 1));
    for (size_t i = 0; i < count; i += 8) {
        eight position = AT(small->queue.position, i), cell = position % MOST_CELLS;
        /* Top bits blank a lane's other three bytes, and the half that the cell is not in. */
        eight letter = (eight)(look_up(first, (bytes)(cell + 0x80808070)) |
                               look_up(second, (bytes)((cell - 16) | 0x80808000)));
        eight earlier =
            (eight)_mm256_sllv_epi32((__m256i)AT(small->queue.letters, i), (__m256i)(32 - letter));
        eight node = position / MOST_CELLS + bits_set(earlier);
        AT(small->node, i) = (eight)_mm256_min_epu32((__m256i)node, _mm256_set1_epi32(last_node));
        AT(small->used, i) = AT(small->queue.used, i) | 1 << cell;
    }
}

WQ_INLINE int64_t two_words(const uint32_t *nodes, size_t masks, uint32_t number) {
    int64_t words;
    memcpy(&words, nodes + number * (1 + masks), sizeof words);
    return words;
}

/* Plain loads are faster than AVX2's gather. */
WQ_AVX2 WQ_INLINE void read_nodes(struct wq_small *small, const uint32_t *nodes, size_t masks,
                                  size_t count) {
    for (size_t i = 0; i < count; i += 8) {
        int64_t read[8];
        for (int lane = 0; lane < 8; lane++)
            read[lane] = two_words(nodes, masks, small->node[i + lane]);
        __m256 some = (__m256)_mm256_setr_epi64x(read[0], read[1], read[4], read[5]);
        __m256 others = (__m256)_mm256_setr_epi64x(read[2], read[3], read[6], read[7]);
        AT(small->head, i) = (eight)_mm256_shuffle_ps(some, others, _MM_SHUFFLE(2, 0, 2, 0));
        AT(small->letters, i) = (eight)_mm256_shuffle_ps(some, others, _MM_SHUFFLE(3, 1, 3, 1));
    }
    AT(small->head, count) = AT(small->letters, count) = (eight){0}; /* lanes past the last path */
}

/* Follows the later letters of tiles such as Qu. A path that they end has no word and no letters.
 */
static void finish_tiles(struct wq_small *small, const grid *grid, const wq_trie *trie,
                         size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t cell = small->queue.position[i] % MOST_CELLS;
        if (!(grid->long_tiles >> cell & 1)) continue;
        for (const uint8_t *letter = grid->rest[cell]; *letter != WQ_END_OF_TILE; letter++) {
            uint32_t child = wq_child((uint32_t[]){small->head[i], small->letters[i]}, *letter);
            wq_node node = child == WQ_NO_NODE ? NULL : wq_trie_node(trie, child);
            small->node[i] = child;
            small->head[i] = node ? node[0] : 0, small->letters[i] = node ? node[1] : 0;
        }
    }
}

/* Returns the cells whose letter is not among a lane's letters. */
WQ_AVX2 WQ_INLINE eight cells_without(const grid *grid, uint32_t groups, eight letters) {
    bytes cells = ~(bytes){0};
    while (groups--) {
        bytes found = look_up((bytes)letters, grid->byte[groups]) & grid->bit[groups];
        cells = cells + cells - (bytes)(found == 0); /* a comparison that holds gives -1 */
    }
    return (eight)cells;
}

/* Returns the moves from a cell that lead to any of some cells, in the order of moves.h. */
WQ_AVX2 WQ_INLINE eight moves_to(eight cells, eight cell, uint32_t width) {
    eight before = cells << (31 - cell), after = cells >> cell; /* with the cell at either end */
    eight above = before >> (30 - width) & 7, left = before >> 27 & 8;
    eight right = after << 3 & 16, below = (after >> (width - 1) & 7) << 5;
    return above | left | right | below;
}

/* Adds to a list the lanes whose top bit is set, as numbers from `first`. Returns its new size.
 * Each store has eight lanes, the wanted ones first, and the next overwrites the others. */
WQ_AVX2 WQ_INLINE size_t list_lanes(const struct wq_small *small, uint32_t *list, size_t size,
                                    eight lanes, uint32_t first) {
    size_t set = _mm256_movemask_ps((__m256)lanes);
    AT(list, size) = small->by_set.members[set] + first;
    return size + small->by_set.sizes[set];
}

/* Finds each path's moves, turns its head into a position, and makes the two lists. */
WQ_AVX2 WQ_INLINE void find_moves(struct wq_small *small, const grid *grid, uint32_t groups,
                                  size_t count) {
    size_t words = 0, living = 0;
    uint32_t width = grid->width;
    for (size_t i = 0; i < count; i += 8) {
        eight head = AT(small->head, i), cell = AT(small->queue.position, i) % MOST_CELLS;
        eight closed = cells_without(grid, groups, AT(small->letters, i)) | AT(small->used, i);
        eight moves = AT(small->moves, i) = moves_to(~closed, cell, width);
        AT(small->head, i) = head << CELL_BITS | cell;
        words = list_lanes(small, small->words, words, head, i);
        living = list_lanes(small, small->living, living, -moves, i);
    }
    small->word_count = words, small->living_count = living;
}

WQ_AVX2 WQ_INLINE size_t queue_moves(struct wq_small *small) {
    size_t queued = 0;
    for (size_t i = 0, count = small->living_count; i < count; i++) {
        size_t path = small->living[i], moves = small->moves[path];
        AT(small->queue.position, queued) = small->head[path] + small->by_set.offsets[moves];
        AT(small->queue.letters, queued) = small->letters[path] + (eight){0};
        AT(small->queue.used, queued) = small->used[path] + (eight){0};
        queued += small->by_set.sizes[moves];
    }
    return queued;
}

WQ_AVX2 WQ_INLINE void count_words(wq_boggle *solver, size_t count, size_t length) {
    const struct wq_small *small = solver->small;
    if (length < solver->rules.min_length) return;
    uint8_t *marks = solver->marks;
    uint32_t *marked = solver->marked + solver->marked_count;
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += wq_mark_bit(marks, marked + found, small->node[small->words[i]]);
    wq_add_words(solver, found, length);
}

/* The same where tiles have several letters, so that a level's words differ in length. */
static void count_long_words(wq_boggle *solver, const grid *grid, size_t count, size_t cells) {
    const struct wq_small *small = solver->small;
    for (size_t i = 0; i < count; i++) {
        size_t path = small->words[i], length = cells;
        for (uint32_t tiles = small->used[path] & grid->long_tiles; tiles; tiles &= tiles - 1)
            for (const uint8_t *letter = grid->rest[__builtin_ctz(tiles)];
                 *letter != WQ_END_OF_TILE; letter++)
                length++;
        if (length < solver->rules.min_length || length > WQ_LONGEST_WORD) continue;
        bool is_new =
            wq_mark_bit(solver->marks, solver->marked + solver->marked_count, small->node[path]);
        wq_add_words(solver, is_new, length);
    }
}

WQ_AVX2 wq_status wq_score_small(wq_boggle *solver, const wq_board *board) {
    const wq_trie *trie = &solver->trie;
    const uint32_t *nodes = (const uint32_t *)trie->nodes->bytes;
    size_t node_count = wq_node_count(trie), steps = 0;
    grid grid;
    if (node_count >> (32 - CELL_BITS) || !lay_out(&grid, board)) return WQ_PAST_LIMIT;
    if (!solver->small) solver->small = calloc(1, sizeof *solver->small);
    struct wq_small *small = solver->small;
    if (!small) return WQ_NO_MEMORY;
    wq_set_width(&small->by_set, grid.width, WQ_BY_OPEN_MOVES);
    for (size_t cells = 1, count = begin(small, &grid, nodes); count; cells++) {
        if (count > MOST_PATHS) return WQ_PAST_LIMIT;
        steps += count;
        find_nodes(small, &grid, count, node_count - 1);
        if (trie->masks == 1)
            read_nodes(small, nodes, 1, count);
        else
            read_nodes(small, nodes, trie->masks, count);
        if (grid.long_tiles) finish_tiles(small, &grid, trie, count);
        if (grid.groups == 4)
            find_moves(small, &grid, 4, count);
        else if (grid.groups == 8)
            find_moves(small, &grid, 8, count);
        else
            find_moves(small, &grid, grid.groups, count);
        count = queue_moves(small);
        if (grid.long_tiles)
            count_long_words(solver, &grid, small->word_count, cells);
        else
            count_words(solver, small->word_count, cells);
    }
    return wq_step(&solver->watch, steps);
}

#else

wq_status wq_score_small(wq_boggle *solver, const wq_board *board) {
    (void)solver, (void)board;
    return WQ_PAST_LIMIT;
}

#endif
