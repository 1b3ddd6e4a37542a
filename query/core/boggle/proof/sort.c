/* A radix sort, from the least digit. It is several times as fast as qsort, and can be stopped. */
#include "proof.h"

#define MOST_DIGIT_BITS 13
#define FEWEST_DIGIT_BITS 6

/* Few keys do not repay the counters of a wide digit. */
static unsigned digit_bits(size_t count, unsigned bits) {
    unsigned most = FEWEST_DIGIT_BITS;
    while (most < MOST_DIGIT_BITS && count >> most) most++;
    unsigned passes = (bits + most - 1) / most;
    return (bits + passes - 1) / passes;
}

wq_status wq_sort_keys(uint64_t **keys, uint64_t **spare, size_t count, unsigned low, unsigned high,
                       wq_watch *watch) {
    if (count < 2) return WQ_OK;
    unsigned width = digit_bits(count, high - low), mask = (1u << width) - 1;
    uint32_t counts[1 << MOST_DIGIT_BITS], places[1 << MOST_DIGIT_BITS];
    memset(counts, 0, sizeof *counts << width);
    for (size_t i = 0; i < count; i++) counts[(*keys)[i] >> low & mask]++;
    for (unsigned shift = low; shift < high; shift += width) {
        for (uint32_t digit = 0, before = 0; digit <= mask; digit++)
            places[digit] = before, before += counts[digit], counts[digit] = 0;
        uint64_t *from = *keys, *to = *spare;
        for (size_t i = 0; i < count; i++) {
            uint64_t key = from[i], digits = key >> shift;
            to[places[digits & mask]++] = key;
            counts[digits >> width & mask]++; /* for the next pass */
        }
        *keys = to, *spare = from;
        WQ_TRY(wq_step(watch, count));
    }
    return WQ_OK;
}
