#include "wordle/feedback.h"

#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"

#define LANES 16
#define TARGET
#define NAMED(name) name##_portable
#include "wordle/feedback_lanes.h"

#if WQ_X86
#define LANES 32
#define TARGET WQ_AVX2
#define NAMED(name) name##_avx2
#include "wordle/feedback_lanes.h"
#else
#define feedback_avx2 feedback_portable
#endif

wq_columns wq_columns_in(uint8_t *room, const uint8_t *words, int length, const uint32_t *picks,
                         size_t count, bool avx2) {
    size_t stride = wq_padded(count);
    for (int i = 0; i < length && count; i++) {
        uint8_t *restrict column = room + i * stride;
        memset(column + stride - WQ_LANES, 0, WQ_LANES);
        for (size_t w = 0; w < count; w++) column[w] = words[(size_t)length * picks[w] + i];
    }
    return (wq_columns){room, count, stride, length, avx2};
}

bool wq_columns_init(wq_columns *columns, const uint8_t *words, int length, const uint32_t *picks,
                     size_t count, bool avx2) {
    uint8_t *room = malloc(wq_padded(count) * length + 1);
    *columns = wq_columns_in(room, words, length, picks, room ? count : 0, avx2);
    return room != NULL;
}

void wq_columns_free(wq_columns *columns) {
    free(columns->letters);
    columns->letters = NULL;
}

void wq_feedback_of_guess(const uint8_t *guess, const wq_columns *secrets, size_t first,
                          size_t count, void *patterns) {
    (secrets->avx2 ? feedback_avx2 : feedback_portable)(guess, true, secrets, first, count,
                                                        patterns);
}

void wq_feedback_of_secret(const uint8_t *secret, const wq_columns *guesses, size_t first,
                           size_t count, void *patterns) {
    (guesses->avx2 ? feedback_avx2 : feedback_portable)(secret, false, guesses, first, count,
                                                        patterns);
}
