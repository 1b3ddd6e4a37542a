/* The parts of a proof. Each cell has one, two or three choices of tiles: all of them; vowels or
 * consonants; or a group. A part makes one choice in each cell, and its code holds those as digits.
 *
 * A word is listed again for each choice in a cell that it does not use. So more choices cost time,
 * and fewer make trees that are large, and whose bounds are loose. */
#include <stdlib.h>

#include "proof.h"

#define MOST_CELLS_WITH_FREE_CORNERS 9
#define MOST_CELLS_WITH_PLAIN_EDGES 12
#define SYMMETRIES 8

/* A part is stored as a key that sorts the highest bound first: the bound's complement, and then
 * the code. */
#define CODE_BITS 26 /* 3^16 */
#define HIGHEST_BOUND (UINT64_MAX >> CODE_BITS)

static int distance_from_centre(const wq_proof_terms *terms, int place) {
    int rows = terms->rows, columns = terms->columns;
    int down = 2 * (place / columns) - (rows - 1), across = 2 * (place % columns) - (columns - 1);
    return down * down + across * across;
}

static uint8_t choices_at(const wq_proof *proof, unsigned place) {
    unsigned rows = proof->terms.rows, columns = proof->terms.columns;
    unsigned row = place / columns, column = place % columns;
    unsigned sides = (row == 0 || row == rows - 1) + (column == 0 || column == columns - 1);
    if (proof->cells <= MOST_CELLS_WITH_FREE_CORNERS) return sides == 2 ? 1 : 3;
    return sides > (proof->cells > MOST_CELLS_WITH_PLAIN_EDGES) ? 2 : 3;
}

static bool is_near(int a, int b) { return a - b < 2 && b - a < 2; }

/* Most words pass through the centre, so fixing it first lowers the bound most. */
void wq_number_cells(wq_proof *proof) {
    const wq_proof_terms *terms = &proof->terms;
    uint8_t *places = proof->place;
    for (unsigned place = 0, at; place < proof->cells; places[at] = place++)
        for (at = place;
             at && distance_from_centre(terms, place) < distance_from_centre(terms, places[at - 1]);
             at--)
            places[at] = places[at - 1];
    for (unsigned cell = 0, columns = terms->columns; cell < proof->cells; cell++) {
        proof->choices[cell] = choices_at(proof, places[cell]);
        for (unsigned other = 0; other < proof->cells; other++)
            if (other != cell && is_near(places[cell] / columns, places[other] / columns) &&
                is_near(places[cell] % columns, places[other] % columns))
                proof->neighbours[cell] |= 1u << other;
    }
}

typedef struct {
    wq_proof *proof;
    wq_watch *watch;
    wq_ceilings ceilings;
    unsigned symmetries;
    uint8_t image[SYMMETRIES][WQ_CELLS]; /* the cell that each reflection or turn takes one to */
    uint8_t digits[WQ_CELLS];
} lister;

static void find_symmetries(lister *l) {
    const wq_proof *proof = l->proof;
    unsigned rows = proof->terms.rows, columns = proof->terms.columns;
    uint8_t cell_at[WQ_CELLS];
    for (unsigned cell = 0; cell < proof->cells; cell++) cell_at[proof->place[cell]] = cell;
    l->symmetries = rows == columns ? SYMMETRIES : SYMMETRIES / 2;
    for (unsigned n = 0; n < l->symmetries; n++)
        for (unsigned cell = 0; cell < proof->cells; cell++) {
            unsigned row = proof->place[cell] / columns, column = proof->place[cell] % columns;
            if (n & 1) row = rows - 1 - row;
            if (n & 2) column = columns - 1 - column;
            l->image[n][cell] = cell_at[n & 4 ? column * columns + row : row * columns + column];
        }
}

/* Returns whether the digits before `known` show that an image of the part has a lower code. */
static bool has_lower_image(const lister *l, unsigned known) {
    for (unsigned n = 1; n < l->symmetries; n++)
        for (unsigned cell = 0; cell < known && l->image[n][cell] < known; cell++) {
            int difference = l->digits[l->image[n][cell]] - l->digits[cell];
            if (difference < 0) return true;
            if (difference > 0) break;
        }
    return false;
}

/* The last choice has all the groups that are left. */
static unsigned end_of_choice(const wq_proof *proof, unsigned cell, unsigned digit) {
    return digit + 1 == proof->choices[cell] ? WQ_GROUPS : digit + 1;
}

/* Returns the highest ceiling of the mixes that the part's boards may have. */
static uint64_t bound_of(const lister *l) {
    unsigned only[WQ_GROUPS] = {0}, free_cells = 0, cells = l->proof->cells;
    for (unsigned cell = 0; cell < cells; cell++) {
        unsigned digit = l->digits[cell], groups = end_of_choice(l->proof, cell, digit) - digit;
        only[digit] += groups == 1, free_cells += groups == WQ_GROUPS;
    }
    uint64_t bound = 0;
    for (unsigned vowels = only[0]; vowels <= only[0] + free_cells; vowels++)
        for (unsigned common = only[1]; vowels + common + only[2] <= cells; common++)
            if (l->ceilings[vowels][common] > bound) bound = l->ceilings[vowels][common];
    return bound;
}

static wq_status list_from(lister *l, unsigned cell, uint64_t code) {
    wq_proof *proof = l->proof;
    WQ_TRY(wq_step(l->watch, 1));
    if (has_lower_image(l, cell)) return WQ_OK;
    if (cell == proof->cells) {
        uint64_t unit = UINT64_C(1) << proof->bound_shift, bound = (bound_of(l) + unit - 1) / unit;
        uint64_t key = (HIGHEST_BOUND - bound) << CODE_BITS | code;
        return wq_append(&proof->parts, &key, sizeof key);
    }
    for (unsigned digit = 0; digit < proof->choices[cell]; digit++) {
        l->digits[cell] = digit;
        if (proof->group_start[digit] < proof->group_start[end_of_choice(proof, cell, digit)])
            WQ_TRY(list_from(l, cell + 1, code * proof->choices[cell] + digit));
    }
    return WQ_OK;
}

wq_status wq_list_parts(wq_proof *proof, wq_watch *watch) {
    lister l = {.proof = proof, .watch = watch};
    WQ_TRY(wq_find_ceilings(proof, l.ceilings, watch));
    uint64_t bits = 0;
    for (unsigned vowels = 0; vowels <= WQ_CELLS; vowels++)
        for (unsigned common = 0; common <= WQ_CELLS; common++) bits |= l.ceilings[vowels][common];
    while (bits >> proof->bound_shift >= HIGHEST_BOUND) proof->bound_shift++;
    find_symmetries(&l);
    WQ_TRY(list_from(&l, 0, 0));

    wq_buffer *parts = &proof->parts;
    WQ_TRY(wq_reserve(parts, parts->size));
    size_t count = wq_proof_parts(proof);
    uint64_t *keys = (uint64_t *)parts->bytes, *spare = keys + count;
    WQ_TRY(wq_sort_keys(&keys, &spare, count, CODE_BITS, 64, watch));
    memmove(parts->bytes, keys, parts->size);
    return WQ_OK;
}

size_t wq_proof_parts(const wq_proof *proof) { return proof->parts.size / sizeof(uint64_t); }

wq_box wq_box_of_part(const wq_proof *proof, size_t part, uint64_t *at_most) {
    uint64_t key = ((const uint64_t *)proof->parts.bytes)[part];
    *at_most = (HIGHEST_BOUND - (key >> CODE_BITS)) << proof->bound_shift;
    wq_box box = {0};
    for (unsigned cell = proof->cells, code = key % (1u << CODE_BITS); cell--;) {
        unsigned digit = code % proof->choices[cell];
        box.from[cell] = proof->group_start[digit];
        box.to[cell] = proof->group_start[end_of_choice(proof, cell, digit)];
        code /= proof->choices[cell];
    }
    return box;
}
