/* The exact search's loops over every guess. scan.c includes this once for each instruction set,
 * with LANES, TARGET and NAMED defined as for feedback_lanes.h.
 *
 * A lane is a guess, and a row is a secret. A secret clashes in a lane if an earlier row has the
 * same pattern there. For example, with four lanes, and the patterns written as colours:
 *
 *     guess          BAT    BCH    CAT    DOG
 *     secret BAT     ggg    gbb    bgg    bbb
 *     secret CAT     bgg    byb    ggg    bbb*
 *     secret HAT     bgg*   bby    bgg*   bbb*
 *     clashes (*)    1      0      1      2
 *
 * That takes a comparison for each pair of rows, where counting one guess's groups takes only a
 * store for each row. But it serves LANES guesses at once, and most stop after a few rows. */

typedef uint8_t NAMED(bytes) __attribute__((vector_size(LANES), aligned(1), may_alias));
#define BYTES NAMED(bytes)

TARGET WQ_INLINE BYTES NAMED(load)(const uint8_t *bytes) { return *(const BYTES *)bytes; }

/* Gives 255 in the lanes where they are equal, so subtracting it counts those. */
TARGET WQ_INLINE BYTES NAMED(same)(BYTES a, BYTES b) { return (BYTES)(a == b); }

TARGET WQ_INLINE uint32_t NAMED(lanes_below)(BYTES counts, uint8_t limit) {
    return NAMED(lanes_set)((BYTES)(counts < limit));
}

/* Adds `count` rows to the `known` ones in `earlier`, and returns their clashes in each lane. */
TARGET WQ_INLINE BYTES NAMED(add_rows)(BYTES *earlier, size_t known, const uint8_t *const *rows,
                                       int count, size_t at) {
    BYTES row[ROWS_AT_ONCE], seen[ROWS_AT_ONCE], clashes = {0};
    for (int r = 0; r < count; r++) {
        row[r] = NAMED(load)(rows[known + r] + at), seen[r] = (BYTES){0};
        for (int before = 0; before < r; before++) seen[r] |= NAMED(same)(row[r], row[before]);
    }
    for (size_t e = 0; e < known; e++)
        for (int r = 0; r < count; r++) seen[r] |= NAMED(same)(row[r], earlier[e]);
    for (int r = 0; r < count; r++) earlier[known + r] = row[r], clashes -= seen[r];
    return clashes;
}

/* Returns the clashes of the LANES guesses from `at`, or stops once all of them have `limit`. */
TARGET WQ_INLINE BYTES NAMED(count)(const uint8_t *const *rows, size_t secrets, size_t at,
                                    uint8_t limit) {
    BYTES earlier[WQ_MOST_ROWS], clashes = {0};
    size_t s = 0;
    for (; s + ROWS_AT_ONCE <= secrets; s += ROWS_AT_ONCE) {
        clashes += NAMED(add_rows)(earlier, s, rows, ROWS_AT_ONCE, at);
        if (!NAMED(lanes_below)(clashes, limit)) return clashes;
    }
    for (; s < secrets; s++) clashes += NAMED(add_rows)(earlier, s, rows, 1, at);
    return clashes;
}

TARGET static size_t NAMED(scan)(const uint8_t *const *rows, size_t secrets, size_t guesses,
                                 uint32_t limit, bool only_improvements, wq_option *out) {
    assert(secrets <= WQ_MOST_ROWS && limit <= UINT8_MAX);
    size_t found = 0;
    for (size_t at = 0; at < guesses && limit; at += LANES) {
        BYTES clashes = NAMED(count)(rows, secrets, at, limit);
        for (uint32_t below = NAMED(lanes_below)(clashes, limit); below; below &= below - 1) {
            size_t lane = __builtin_ctz(below);
            if (at + lane >= guesses || clashes[lane] >= limit) continue;
            out[found++] = (wq_option){at + lane, clashes[lane]};
            if (only_improvements) limit = clashes[lane];
        }
    }
    return found;
}

/* Returns how many copies of a letter each of the LANES words from `at` has. */
TARGET WQ_INLINE BYTES NAMED(copies)(const wq_columns *words, size_t at, uint8_t letter) {
    BYTES copies = {0};
    for (int i = 0; i < words->length; i++)
        copies -= (BYTES)(NAMED(load)(words->letters + i * words->stride + at) == letter);
    return copies;
}

TARGET static size_t NAMED(hard_mode)(const wq_columns *words, const uint8_t *guess,
                                      const uint8_t *colours, uint32_t *out) {
    int length = words->length;
    uint8_t revealed[WQ_MAX_LENGTH] = {0}; /* copies of each yellow's letter */
    for (int i = 0; i < length; i++)
        for (int j = 0; j < length && colours[i] == WQ_YELLOW; j++)
            revealed[i] += guess[j] == guess[i] && colours[j] != WQ_GREY;
    size_t found = 0;
    for (size_t at = 0; at < words->count; at += LANES) {
        BYTES allowed = ~(BYTES){0};
        for (int i = 0; i < length; i++) {
            if (colours[i] == WQ_GREEN)
                allowed &=
                    (BYTES)(NAMED(load)(words->letters + i * words->stride + at) == guess[i]);
            else if (colours[i] == WQ_YELLOW)
                allowed &= (BYTES)(NAMED(copies)(words, at, guess[i]) >= revealed[i]);
        }
        for (uint32_t lanes = NAMED(lanes_set)(allowed); lanes; lanes &= lanes - 1) {
            out[found] = at + __builtin_ctz(lanes);
            found += out[found] < words->count;
        }
    }
    return found;
}

#undef BYTES
#undef LANES
#undef TARGET
#undef NAMED
