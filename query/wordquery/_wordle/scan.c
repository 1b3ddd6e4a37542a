#include "scan.h"

#include <assert.h>

#include "cpu.h"

#define ROWS_AT_ONCE 4 /* so that each earlier row is loaded less often */

/* lanes_set returns a bit for each lane of a comparison that holds. */

typedef uint8_t bytes_16 __attribute__((vector_size(16)));

WQ_INLINE uint32_t lanes_set_portable(bytes_16 lanes) {
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    for (int i = 0; i < 2; i++)
        halves[i] = (halves[i] & 0x8040201008040201) * 0x0101010101010101 >> 56;
    return halves[0] | halves[1] << 8;
}

#define LANES 16
#define TARGET
#define NAMED(name) name##_portable
#include "scan_lanes.h"

#if WQ_X86
#include <immintrin.h>
#define lanes_set_avx2(lanes) ((uint32_t)_mm256_movemask_epi8((__m256i)(lanes)))
#define LANES 32
#define TARGET WQ_AVX2
#define NAMED(name) name##_avx2
#include "scan_lanes.h"
#else
#define scan_avx2 scan_portable
#define hard_mode_avx2 hard_mode_portable
#endif

size_t wq_scan(const uint8_t *const *rows, size_t secrets, size_t guesses, uint32_t limit,
               bool only_improvements, bool avx2, wq_option *out) {
    return (avx2 ? scan_avx2 : scan_portable)(rows, secrets, guesses, limit, only_improvements,
                                              out);
}

size_t wq_hard_mode_words(const wq_columns *words, const uint8_t *guess, uint32_t pattern,
                          uint32_t *out) {
    uint8_t colours[WQ_MAX_LENGTH];
    for (int i = 0; i < words->length; i++, pattern /= 3) colours[i] = pattern % 3;
    return (words->avx2 ? hard_mode_avx2 : hard_mode_portable)(words, guess, colours, out);
}
