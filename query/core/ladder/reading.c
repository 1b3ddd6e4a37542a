/* How a search reads the graph. It checks each row that it reads, until that has cost as much as
 * checking them all would. It then does so, and later searches check nothing. */
#include <stdlib.h>

#include "ladder/search.h"

#define CHECKS_IN_A_READ 8 /* so many targets are checked whole in the time of one checked read */
#define ROWS_CHECKED_AT_ONCE 4096

static bool are_below(search *s, wq_array *array, size_t first, size_t count, size_t end) {
    const uint32_t *numbers = read_numbers(s, array, first, count), limit = end;
    uint32_t outside = 0;
    for (size_t i = 0; numbers && i < count; i++) outside |= numbers[i] >= limit;
    return numbers && (!outside || found_damage(s, array));
}

/* Checks that some rows hold only words of their tier, and no more than it has. */
WQ_INLINE bool check_rows(search *s, const links *lists, size_t first, size_t count) {
    const uint32_t *bounds = read_numbers(s, lists->offsets, first, count + 1);
    if (!bounds) return false;
    for (size_t row = 0; row < count; row++)
        if (bounds[row] > bounds[row + 1] || bounds[row + 1] - bounds[row] > lists->count)
            return found_damage(s, lists->offsets);
    s->checked_steps += count + bounds[count] - bounds[0];
    return are_below(s, lists->targets, bounds[0], bounds[count] - bounds[0], lists->count);
}

static void check_all_rows(search *s, const links *lists, size_t words) {
    size_t rows = words;
    if (lists->rows) {
        rows = lists->offsets->size < 4 ? 0 : lists->offsets->size / 4 - 1;
        are_below(s, lists->rows, 0, words, rows);
    }
    for (size_t first = 0; first < rows && !s->status; first += ROWS_CHECKED_AT_ONCE) {
        uint64_t before = s->checked_steps;
        size_t left = rows - first;
        check_rows(s, lists, first, left < ROWS_CHECKED_AT_ONCE ? left : ROWS_CHECKED_AT_ONCE);
        count_steps(s, s->checked_steps - before);
    }
}

/* Where every move can be undone, the same lists serve both ways. */
static bool check_graph(search *s) {
    const wq_ladder_graph *graph = s->graph;
    for (const tier *each = graph->tiers; each < graph->tiers + graph->tier_count; each++)
        for (int way = 0; way < (is_reversible(graph) ? 1 : 2); way++)
            for (size_t move = 0; move < each->moves[way]; move++)
                check_all_rows(s, &each->links[way][move], each->count);
    return s->is_trusted = !s->status;
}

bool wq_bfs_check_row(search *s, const links *lists, uint32_t number) {
    if (CHECKS_IN_A_READ * s->checked_steps > s->graph->step_count + s->graph->size)
        return !s->status && check_graph(s);
    uint32_t row = lists->rows ? read_number(s, lists->rows, number) : number;
    return !s->status && check_rows(s, lists, row, 1);
}

typedef struct {
    const uint8_t *codes;
    size_t length;
    uint32_t node;
} word;

static bool read_word(search *s, uint32_t node, word *out) {
    out->node = node;
    return goes_on(s, wq_ladder_word(s->graph, node, &out->codes, &out->length));
}

static int compare_words(const void *one, const void *other) {
    const word *a = one, *b = other;
    int order = memcmp(a->codes, b->codes, a->length < b->length ? a->length : b->length);
    return order ? order : (int)a->length - (int)b->length;
}

bool wq_bfs_precedes(search *s, uint32_t a, uint32_t b) {
    if (tier_of(s->graph, a) == tier_of(s->graph, b)) return a < b;
    word one, other;
    return read_word(s, a, &one) && read_word(s, b, &other) && compare_words(&one, &other) < 0;
}

void wq_bfs_sort(search *s, uint32_t *nodes, size_t count) {
    if (count < 2) return;
    s->work.size = 0;
    word each;
    for (size_t i = 0; i < count; i++)
        if (!read_word(s, nodes[i], &each) || !goes_on(s, wq_append(&s->work, &each, sizeof each)))
            return;
    word *words = (word *)s->work.bytes;
    qsort(words, count, sizeof(word), compare_words);
    for (size_t i = 0; i < count; i++) nodes[i] = words[i].node;
}
