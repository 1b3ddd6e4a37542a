/* The list of a board's words: those within the rank limit, put in alphabetical order. */
#include "boggle/solver.h"

#define CODES_IN_KEY 8
#define STEPS_TO_RANK 10

typedef struct {
    uint64_t key; /* its first codes, which settle most comparisons without another memory read */
    uint32_t at;  /* in `spelled`, of its path, which its codes follow */
    uint8_t length, cells;
} find;

wq_status wq_list_word(wq_boggle *solver, const uint8_t *codes, size_t length, const uint32_t *path,
                       size_t cells) {
    if (solver->most_listed && solver->finds.size / sizeof(find) == solver->most_listed)
        return WQ_OK;
    if (solver->rank_limit) {
        uint32_t rank;
        WQ_TRY(wq_step(&solver->watch, STEPS_TO_RANK));
        WQ_TRY(wq_rank_of_word(&solver->rules.words->tables[length], codes, &rank));
        if (rank >= solver->rank_limit) return WQ_OK;
    }
    wq_buffer *spelled = &solver->spelled;
    size_t size = sizeof(uint32_t) * (cells + (length + 3) / 4);
    if (spelled->size > UINT32_MAX - size || wq_reserve(spelled, size)) return WQ_NO_MEMORY;
    find found = {0, spelled->size, length, cells};
    for (size_t i = 0; i < CODES_IN_KEY; i++)
        found.key = found.key << 8 | (i < length ? codes[i] + 1 : 0);
    uint32_t *out = (uint32_t *)(spelled->bytes + spelled->size), width = solver->columns + 2;
    for (size_t i = 0; i < cells; i++)
        out[i] = (path[i] / width - 1) * solver->columns + path[i] % width - 1;
    memcpy(out + cells, codes, length);
    spelled->size += size;
    return wq_append(&solver->finds, &found, sizeof found);
}

wq_boggle_tally wq_tally_listed(const wq_boggle *solver) {
    const find *finds = (const find *)solver->finds.bytes;
    wq_boggle_tally tally = {0, solver->finds.size / sizeof *finds};
    for (size_t i = 0; i < tally.count; i++) tally.score += solver->rules.points[finds[i].length];
    return tally;
}

static const uint8_t *codes_of(const find *found, const uint8_t *spelled) {
    return spelled + found->at + sizeof(uint32_t) * found->cells;
}

static bool is_before(const find *a, const find *b, const uint8_t *spelled) {
    if (a->key != b->key) return a->key < b->key;
    return wq_compare_words(codes_of(a, spelled), a->length, codes_of(b, spelled), b->length) < 0;
}

/* A merge sort, since qsort cannot be stopped. It leaves the finds of `from` in order in `to`. Both
 * hold the same at first. */
static wq_status sort(wq_boggle *solver, find *from, find *to, size_t count) {
    if (count < 2) return WQ_OK;
    const find *left = from, *middle = from + count / 2, *right = middle, *end = from + count;
    WQ_TRY(sort(solver, to, from, count / 2));
    WQ_TRY(sort(solver, to + count / 2, from + count / 2, count - count / 2));
    while (left < middle && right < end) {
        bool takes_right = is_before(right, left, solver->spelled.bytes);
        *to++ = *(takes_right ? right : left);
        right += takes_right, left += !takes_right;
    }
    while (left < middle) *to++ = *left++;
    while (right < end) *to++ = *right++;
    return wq_step(&solver->watch, count);
}

wq_status wq_write_listed(wq_boggle *solver, wq_buffer *words, size_t *count) {
    size_t size = solver->finds.size;
    words->size = 0, *count = size / sizeof(find);
    if (!size) return WQ_OK;
    WQ_TRY(wq_reserve(&solver->finds, size));
    find *finds = (find *)solver->finds.bytes;
    WQ_TRY(sort(solver, memcpy(finds + *count, finds, size), finds, *count));

    size_t listed = *count * sizeof(wq_boggle_word);
    WQ_TRY(wq_reserve(words, listed + solver->spelled.size));
    words->size = listed + solver->spelled.size;
    uint8_t *spelled = memcpy(words->bytes + listed, solver->spelled.bytes, solver->spelled.size);
    wq_boggle_word *word = (wq_boggle_word *)words->bytes;
    for (const find *found = finds; found < finds + *count; found++)
        *word++ =
            (wq_boggle_word){codes_of(found, spelled), (uint32_t *)(spelled + found->at),
                             found->length, found->cells, solver->rules.points[found->length]};
    return WQ_OK;
}
