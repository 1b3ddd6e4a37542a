/* The exact search's loops over every guess. scan.c includes this once for each instruction set,
 * with LANES, TARGET and NAMED defined as for feedback_lanes.h. */

typedef uint8_t NAMED(bytes) __attribute__((vector_size(LANES), aligned(1), may_alias));
#define BYTES NAMED(bytes)

/* Returns the clashes of LANES guesses, or stops early once all of them have `limit`.
 * A comparison gives 255 where it holds, so subtracting it counts. */
TARGET WQ_INLINE BYTES NAMED(count)(const uint8_t *const *rows, size_t secrets, size_t at,
                                    uint8_t limit) {
    BYTES earlier[WQ_MOST_ROWS], clashes = {0};
    size_t s = 0;
    for (; s + 4 <= secrets; s += 4) { /* four at a time, to load each earlier pattern less often */
        BYTES a = *(BYTES *)(rows[s] + at), b = *(BYTES *)(rows[s + 1] + at);
        BYTES c = *(BYTES *)(rows[s + 2] + at), d = *(BYTES *)(rows[s + 3] + at);
        BYTES a_seen = {0}, b_seen = (BYTES)(b == a), c_seen = (BYTES)((c == a) | (c == b));
        BYTES d_seen = (BYTES)((d == a) | (d == b) | (d == c));
        for (size_t e = 0; e < s; e++) {
            a_seen |= (BYTES)(a == earlier[e]);
            b_seen |= (BYTES)(b == earlier[e]);
            c_seen |= (BYTES)(c == earlier[e]);
            d_seen |= (BYTES)(d == earlier[e]);
        }
        earlier[s] = a, earlier[s + 1] = b, earlier[s + 2] = c, earlier[s + 3] = d;
        clashes -= a_seen + b_seen + c_seen + d_seen;
        if (!NAMED(lanes_set)((BYTES)(clashes < limit))) return clashes;
    }
    for (; s < secrets; s++) {
        BYTES seen = {0};
        earlier[s] = *(BYTES *)(rows[s] + at);
        for (size_t e = 0; e < s; e++) seen |= (BYTES)(earlier[s] == earlier[e]);
        clashes -= seen;
    }
    return clashes;
}

TARGET static size_t NAMED(scan)(const uint8_t *const *rows, size_t secrets, size_t guesses,
                                 uint32_t limit, bool only_improvements, wq_option *out) {
    size_t found = 0;
    for (size_t at = 0; at < guesses && limit; at += LANES) {
        BYTES clashes = NAMED(count)(rows, secrets, at, limit);
        for (uint32_t below = NAMED(lanes_set)((BYTES)(clashes < (uint8_t)limit)); below;
             below &= below - 1) {
            size_t lane = __builtin_ctz(below);
            if (at + lane >= guesses || clashes[lane] >= limit) continue;
            out[found++] = (wq_option){at + lane, clashes[lane]};
            if (only_improvements) limit = clashes[lane];
        }
    }
    return found;
}

TARGET static size_t NAMED(hard_mode)(const wq_columns *words, const uint8_t *guess,
                                      const uint8_t *colours, uint32_t *out) {
    int length = words->length;
    uint8_t revealed[WQ_MAX_LENGTH] = {0}; /* copies of each yellow's letter */
    for (int i = 0; i < length; i++)
        for (int j = 0; j < length && colours[i] == 1; j++)
            revealed[i] += guess[j] == guess[i] && colours[j];
    size_t found = 0;
    for (size_t at = 0; at < words->count; at += LANES) {
        const uint8_t *letters = words->letters + at;
        BYTES allowed = ~(BYTES){0};
        for (int i = 0; i < length; i++) {
            if (colours[i] == 2)
                allowed &= (BYTES)(*(BYTES *)(letters + i * words->stride) == guess[i]);
            if (colours[i] != 1) continue;
            BYTES copies = {0};
            for (int j = 0; j < length; j++)
                copies -= (BYTES)(*(BYTES *)(letters + j * words->stride) == guess[i]);
            allowed &= (BYTES)(copies >= revealed[i]);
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
