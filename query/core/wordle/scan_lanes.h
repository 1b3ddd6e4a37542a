/* The exact search's loops over every guess. scan.c includes this once for each instruction set,
 * with LANES, TARGET and NAMED defined as for compare_lanes.h.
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
 * store for each row. But it serves LANES guesses at once, and most stop after a few rows.
 *
 * Weights do not fit in a byte, so they are scaled and rounded down. That rules out most guesses,
 * and the rest are counted again one at a time. */
#include "wordle/compare_lanes.h"

#define BYTES NAMED(bytes)

TARGET WQ_INLINE BYTES NAMED(load)(const uint8_t *bytes) {
    BYTES loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

/* Gives 255 in the lanes where they are equal, so subtracting it counts those. */
TARGET WQ_INLINE BYTES NAMED(same)(BYTES a, BYTES b) { return (BYTES)(a == b); }

TARGET WQ_INLINE uint32_t NAMED(lanes_below)(BYTES counts, uint8_t limit) {
    return NAMED(lanes_set)((BYTES)(counts < limit));
}

/* Loads a row or, given the words' length, computes it. Most blocks never need their later rows. */
TARGET WQ_INLINE BYTES NAMED(row)(const wq_rows *rows, size_t s, int length, size_t at) {
    if (!length) return NAMED(load)(rows->of_secret[s] + at);
    BYTES guess[WQ_LONGEST_WORDLE], secret[WQ_LONGEST_WORDLE], fives[3] = {{0}, {0}, {0}};
    for (int i = 0; i < length; i++) {
        guess[i] = NAMED(load)(rows->letters + i * rows->stride + at);
        secret[i] = (BYTES){0} + rows->of_secret[s][i];
    }
    NAMED(compare)(guess, secret, length, fives);
    return fives[0];
}

/* Adds `count` rows to the `known` ones in `earlier`, and their clashes to those in each lane. */
TARGET WQ_INLINE BYTES NAMED(add_rows)(BYTES clashes, BYTES *earlier, size_t known,
                                       const wq_rows *rows, const uint8_t *scaled, int length,
                                       int count, size_t at) {
    BYTES row[ROWS_AT_ONCE], seen[ROWS_AT_ONCE];
    for (int r = 0; r < count; r++) {
        row[r] = NAMED(row)(rows, known + r, length, at), seen[r] = (BYTES){0};
        for (int before = 0; before < r; before++) seen[r] |= NAMED(same)(row[r], row[before]);
    }
    for (size_t e = 0; e < known; e++)
        for (int r = 0; r < count; r++) seen[r] |= NAMED(same)(row[r], earlier[e]);
    for (int r = 0; r < count; r++) {
        earlier[known + r] = row[r];
        if (scaled)
            clashes = NAMED(add_up_to_255)(clashes, seen[r] & scaled[known + r]);
        else
            clashes -= seen[r];
    }
    return clashes;
}

/* Returns the clashes of the LANES guesses from `at`, or stops once all of them have `limit`. */
TARGET WQ_INLINE BYTES NAMED(count)(BYTES *earlier, const wq_rows *rows, const uint8_t *scaled,
                                    int length, size_t at, uint8_t limit) {
    BYTES clashes = {0};
    size_t s = 0, secrets = rows->secrets;
    for (; s + ROWS_AT_ONCE <= secrets; s += ROWS_AT_ONCE) {
        clashes = NAMED(add_rows)(clashes, earlier, s, rows, scaled, length, ROWS_AT_ONCE, at);
        if (!NAMED(lanes_below)(clashes, limit)) return clashes;
    }
    for (; s < secrets; s++)
        clashes = NAMED(add_rows)(clashes, earlier, s, rows, scaled, length, 1, at);
    return clashes;
}

TARGET WQ_INLINE size_t NAMED(scan_by)(const wq_rows *rows, uint8_t *scaled, int length,
                                       int64_t limit, bool only_best, wq_option *out) {
    BYTES earlier[WQ_MOST_ROWS];
    size_t found = 0, guesses = rows->guesses;
    for (size_t at = 0; at < guesses && limit > 0; at += LANES) {
        int64_t scaled_for = limit;
        uint8_t top = scaled ? UINT8_MAX : limit;
        BYTES counts = NAMED(count)(earlier, rows, scaled, length, at, top);
        for (uint32_t below = NAMED(lanes_below)(counts, top); below; below &= below - 1) {
            size_t lane = __builtin_ctz(below);
            int64_t clashes =
                scaled ? weighted_clashes(rows, (uint8_t *)earlier + lane, LANES) : counts[lane];
            if (at + lane >= guesses || clashes >= limit) continue;
            if (only_best) limit = clashes, found = 0;
            out[found++] = (wq_option){at + lane, clashes};
        }
        if (scaled && limit < scaled_for && limit > 0) scale_weights(rows, limit, scaled);
    }
    return found;
}

/* Each case that matters gets a loop of its own. */
TARGET WQ_INLINE size_t NAMED(scan_of)(const wq_rows *rows, uint8_t *scaled, int64_t limit,
                                       bool only_best, wq_option *out) {
    if (!rows->letters) return NAMED(scan_by)(rows, scaled, 0, limit, only_best, out);
    if (rows->length == 5) return NAMED(scan_by)(rows, scaled, 5, limit, only_best, out);
    return NAMED(scan_by)(rows, scaled, rows->length, limit, only_best, out);
}

TARGET static size_t NAMED(scan)(const wq_rows *rows, int64_t limit, bool only_best,
                                 wq_option *out) {
    if (!rows->weighted || limit <= 0) return NAMED(scan_of)(rows, NULL, limit, only_best, out);
    uint8_t scaled[WQ_MOST_ROWS];
    scale_weights(rows, limit, scaled);
    return NAMED(scan_of)(rows, scaled, limit, only_best, out);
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
    uint8_t revealed[WQ_LONGEST_WORDLE] = {0}; /* copies of each yellow's letter */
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
