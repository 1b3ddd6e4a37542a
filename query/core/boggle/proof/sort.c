/* A radix sort, from the least digit. It is several times as fast as qsort, and can be stopped. */
#include "proof.h"

#define MOST_DIGIT_BITS 11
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
    uint32_t places[1 << MOST_DIGIT_BITS];
    for (unsigned shift = low; shift < high; shift += width) {
        uint64_t *from = *keys, *to = *spare;
        memset(places, 0, sizeof *places << width);
        for (size_t i = 0; i < count; i++) places[from[i] >> shift & mask]++;
        for (uint32_t digit = 0, before = 0; digit <= mask; digit++) {
            uint32_t here = places[digit];
            places[digit] = before, before += here;
        }
        for (size_t i = 0; i < count; i++) to[places[from[i] >> shift & mask]++] = from[i];
        *keys = to, *spare = from;
        WQ_TRY(wq_step(watch, count));
    }
    return WQ_OK;
}
