#include "wordle/scan.h"

#include <string.h>

#include "base/vectors.h"

#define ROWS_AT_ONCE 4 /* so that each earlier row is loaded less often */

/* Scales each weight so that `limit` is 255, and rounds it down. */
static void scale_weights(const wq_rows *rows, int64_t limit, uint8_t *scaled) {
    double factor = 255.0 / limit * (1 - 1e-12);
    for (size_t s = 0; s < rows->secrets; s++)
        scaled[s] = rows->weights[s] >= limit ? 255 : (uint8_t)(rows->weights[s] * factor);
}

static int64_t weighted_clashes(const wq_rows *rows, const uint8_t *patterns, size_t step) {
    int8_t seen[256] = {0};
    int64_t clashes = 0;
    for (size_t s = 0; s < rows->secrets; s++, patterns += step) {
        clashes += rows->weights[s] & seen[*patterns];
        seen[*patterns] = -1;
    }
    return clashes;
}

#define lanes_set_portable wq_lanes_set
#define add_up_to_255_portable wq_add_up_to_255
#define LANES 16
#define TARGET
#define NAMED(name) name##_portable
#include "wordle/scan_lanes.h"

#if WQ_X86
#define lanes_set_avx2(lanes) ((uint32_t)_mm256_movemask_epi8((__m256i)(lanes)))
#define add_up_to_255_avx2(a, b) ((bytes_avx2)_mm256_adds_epu8((__m256i)(a), (__m256i)(b)))
#define LANES 32
#define TARGET WQ_AVX2
#define NAMED(name) name##_avx2
#include "wordle/scan_lanes.h"
#else
#define scan_avx2 scan_portable
#define hard_mode_avx2 hard_mode_portable
#endif

size_t wq_scan(const wq_rows *rows, int64_t limit, bool only_best, bool avx2, wq_option *out) {
    return (avx2 ? scan_avx2 : scan_portable)(rows, limit, only_best, out);
}

size_t wq_hard_mode_words(const wq_columns *words, const uint8_t *guess, uint32_t pattern,
                          uint32_t *out) {
    uint8_t colours[WQ_LONGEST_WORDLE];
    for (int i = 0; i < words->length; i++, pattern /= 3) colours[i] = pattern % 3;
    return (words->avx2 ? hard_mode_avx2 : hard_mode_portable)(words, guess, colours, out);
}
