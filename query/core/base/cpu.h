/* The choice between the AVX2 kernels and the portable ones, made at run time. */
#ifndef WQ_CPU_H
#define WQ_CPU_H

#include "wordquery.h"

#define WQ_INLINE static inline __attribute__((always_inline))

#if defined(__x86_64__)
#define WQ_X86 1
#define WQ_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define WQ_SHUFFLES __attribute__((target("ssse3,popcnt")))
#else
#define WQ_X86 0
#define WQ_AVX2
#define WQ_SHUFFLES
#endif

/* Returns whether functions marked WQ_SHUFFLES can run. Only the oldest x86 processors say no. */
static inline bool wq_has_shuffles(void) {
#if WQ_X86
    return __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("popcnt");
#else
    return true;
#endif
}

static inline bool wq_use_avx2(const wq_caller *caller) {
#if WQ_X86
    if (caller && caller->is_portable) return false;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

#endif
