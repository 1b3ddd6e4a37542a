/* Feedback for one word against many. feedback.c includes this once for each instruction set. */
#include "wordle/compare_lanes.h"

typedef uint16_t NAMED(shorts) __attribute__((vector_size(LANES * 2)));
typedef uint32_t NAMED(longs) __attribute__((vector_size(LANES * 4)));

TARGET WQ_INLINE void NAMED(store)(const NAMED(bytes) fives[3], int width, uint8_t *out) {
    if (width == 1) {
        memcpy(out, &fives[0], LANES);
    } else if (width == 2) {
        NAMED(shorts)
        wide = __builtin_convertvector(fives[0], NAMED(shorts)) +
               __builtin_convertvector(fives[1], NAMED(shorts)) * 243;
        memcpy(out, &wide, sizeof wide);
    } else {
        NAMED(longs)
        wide = __builtin_convertvector(fives[0], NAMED(longs)) +
               __builtin_convertvector(fives[1], NAMED(longs)) * 243 +
               __builtin_convertvector(fives[2], NAMED(longs)) * (243 * 243);
        memcpy(out, &wide, sizeof wide);
    }
}

TARGET WQ_INLINE void NAMED(sweep)(const uint8_t *word, bool is_guess, const uint8_t *letters,
                                   size_t stride, int length, size_t count, uint8_t *out) {
    int width = wq_pattern_size(length);
    NAMED(bytes) one[WQ_LONGEST_WORDLE], many[WQ_LONGEST_WORDLE];
    for (int i = 0; i < length; i++) one[i] = (NAMED(bytes)){0} + word[i];
    for (size_t at = 0; at < count; at += LANES) {
        NAMED(bytes) fives[3] = {{0}, {0}, {0}};
        for (int i = 0; i < length; i++) memcpy(&many[i], letters + i * stride + at, LANES);
        NAMED(compare)(is_guess ? one : many, is_guess ? many : one, length, fives);
        NAMED(store)(fives, width, out + at * width);
    }
}

/* Five letters get loops of their own, which the compiler unrolls into registers. */
TARGET static void NAMED(feedback)(const uint8_t *word, bool is_guess, const wq_columns *others,
                                   size_t first, size_t count, uint8_t *out) {
    const uint8_t *letters = others->letters + first;
    if (others->length != 5)
        NAMED(sweep)(word, is_guess, letters, others->stride, others->length, count, out);
    else if (is_guess)
        NAMED(sweep)(word, true, letters, others->stride, 5, count, out);
    else
        NAMED(sweep)(word, false, letters, others->stride, 5, count, out);
}

#undef LANES
#undef TARGET
#undef NAMED
