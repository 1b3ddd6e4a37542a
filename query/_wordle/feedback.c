#include "feedback.h"

#include "cpu.h"

#define LANES 16
#define TARGET
#define NAMED(name) name##_portable
#include "feedback_lanes.h"

#if WQ_X86
#define LANES 32
#define TARGET WQ_AVX2
#define NAMED(name) name##_avx2
#include "feedback_lanes.h"
#else
#define feedback_avx2 feedback_portable
#endif

bool wq_columns_init(wq_columns *columns, const uint8_t *words, int length, const uint32_t *picks,
                     size_t count, bool avx2) {
    size_t stride = wq_padded(count);
    *columns = (wq_columns){calloc(stride * length + 1, 1), count, stride, length, avx2};
    if (!columns->letters) return false;
    for (size_t w = 0; w < count; w++) {
        const uint8_t *word = words + (size_t)length * (picks ? picks[w] : w);
        for (int i = 0; i < length; i++) columns->letters[i * stride + w] = word[i];
    }
    return true;
}

void wq_columns_free(wq_columns *columns) {
    free(columns->letters);
    columns->letters = NULL;
}

void wq_feedback_of_guess(const uint8_t *guess, const wq_columns *secrets, size_t first,
                          size_t count, void *patterns) {
    (secrets->avx2 ? feedback_avx2 : feedback_portable)(guess, true, secrets, first, count, patterns);
}

void wq_feedback_of_secret(const uint8_t *secret, const wq_columns *guesses, size_t first,
                           size_t count, void *patterns) {
    (guesses->avx2 ? feedback_avx2 : feedback_portable)(secret, false, guesses, first, count, patterns);
}

bool wq_allowed_in_hard_mode(const uint8_t *word, const uint8_t *guess, uint32_t pattern, int length) {
    uint32_t claimed = 0, yellows = 0; /* positions */
    for (int i = 0; i < length; i++, pattern /= 3) {
        if (pattern % 3 == 2 && word[i] != guess[i]) return false;
        claimed |= (pattern % 3 == 2) << i;
        yellows |= (pattern % 3 == 1) << i;
    }
    for (; yellows; yellows &= yellows - 1) {
        int at = 0;
        while (at < length && (claimed >> at & 1 || word[at] != guess[__builtin_ctz(yellows)])) at++;
        if (at == length) return false;
        claimed |= 1u << at;
    }
    return true;
}
