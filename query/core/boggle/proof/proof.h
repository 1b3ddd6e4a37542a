/* The proof of the best board, by branch and bound. The method of bounding a class of boards with a
 * tree of sums and choices is from Dan Vanderkam's "A Computational Proof of the Highest-Scoring
 * Boggle Board".
 *
 *     spellings.c   writes the words in tiles, and sorts the tiles into groups
 *     parts.c       divides the boards into boxes by those groups, one of each symmetric set
 *     ceilings.c    bounds each of those parts at once, though loosely
 *     terms.c       lists every way that a word can lie on a board of a box
 *     tree.c        joins those in a tree, whose nodes have bounds
 *     merge.c       joins nodes, where a tighter bound repays that
 *     search.c      fixes one cell after another, while the bound reaches the bar
 *
 * In all of them, cells are numbered from the centre outwards, and tiles by group and then from the
 * commonest. */
#ifndef WQ_PROOF_H
#define WQ_PROOF_H

#include "boggle/solver.h"

#define WQ_CELLS WQ_MOST_PROOF_CELLS
#define WQ_GROUPS 3  /* vowels, common consonants, and the other consonants */
#define WQ_PAIRED 11 /* a bit for each pair among so many places fits in 64 */

/* A word that scores, written in tiles. A word with twins is there once more for each. */
typedef struct {
    uint8_t tiles[WQ_CELLS];
    uint64_t equal_pairs; /* the wq_pair of each two places that have the same tile */
    uint32_t pattern;
    uint8_t length, letters; /* they differ if a tile is like Qu */
} wq_spelling;

static inline uint64_t wq_pair(unsigned earlier, unsigned later) {
    return UINT64_C(1) << (later * (later - 1) / 2 + earlier);
}

/* A sequence of groups, as a node of the trie of them all, with its run of the spellings. */
typedef struct {
    uint32_t next[WQ_GROUPS], first, count;
} wq_pattern;

/* The boards in which each cell has a tile from `from` up to `to`, which is not included. */
typedef struct {
    uint8_t from[WQ_CELLS], to[WQ_CELLS];
} wq_box;

struct wq_proof {
    wq_proof_terms terms;

    unsigned cells;
    uint8_t place[WQ_CELLS];       /* row * columns + column */
    uint32_t neighbours[WQ_CELLS]; /* a bit for each */
    uint8_t choices[WQ_CELLS];     /* in how many ways the parts divide its tiles */

    unsigned tiles;
    uint8_t given_as[WQ_MOST_LETTERS]; /* its number in `terms` */
    uint8_t group[WQ_MOST_LETTERS], group_start[WQ_GROUPS + 1];

    wq_buffer spellings, patterns;
    uint32_t most_points[WQ_CELLS + 1]; /* for a word of so many tiles */
    wq_buffer parts;                    /* see parts.c */
    unsigned bound_shift;
};

wq_status wq_spell_words(wq_proof *proof, wq_watch *watch);

/* By its number of vowels and of common consonants, the most that a board can score. */
typedef uint64_t wq_ceilings[WQ_CELLS + 1][WQ_CELLS + 1];
wq_status wq_find_ceilings(const wq_proof *proof, wq_ceilings ceilings, wq_watch *watch);

void wq_number_cells(wq_proof *proof);
wq_status wq_list_parts(wq_proof *proof, wq_watch *watch);
wq_box wq_box_of_part(const wq_proof *proof, size_t part, uint64_t *at_most);

/* Sorts keys by their bits from `low` up to `high`. They end in `*keys`, which may have changed
 * places with `*spare`. */
wq_status wq_sort_keys(uint64_t **keys, uint64_t **spare, size_t count, unsigned low, unsigned high,
                       wq_watch *watch);

/* Makes room in a buffer whose contents are not wanted, so that it is never held twice. */
static inline wq_status wq_make_room(wq_buffer *buffer, size_t size) {
    if (size > buffer->room) wq_buffer_free(buffer);
    buffer->size = 0;
    return wq_reserve(buffer, size);
}

#endif
