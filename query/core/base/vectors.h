/* Vectors of 16 bytes. The compiler's vector extensions give arithmetic and comparisons on every
 * processor. These are the few operations that they lack. */
#ifndef WQ_VECTORS_H
#define WQ_VECTORS_H

#include <stdint.h>

#include "cpu.h"

#if WQ_X86
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

typedef uint8_t wq_bytes __attribute__((vector_size(16)));

/* Returns a bit for each lane in which a comparison holds. */
WQ_INLINE uint32_t wq_lanes_set(wq_bytes lanes) {
#if WQ_X86
    return _mm_movemask_epi8((__m128i)lanes);
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)lanes);
#else
    lanes &= (wq_bytes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
#if defined(__ARM_NEON)
    return vaddvq_u16((uint16x8_t)vzip1q_u8(lanes, vextq_u8(lanes, lanes, 8)));
#else
    uint32_t set = 0;
    for (int lane = 0; lane < 8; lane++) set |= lanes[lane] | lanes[8 + lane] << 8;
    return set;
#endif
#endif
}

WQ_INLINE wq_bytes wq_add_up_to_255(wq_bytes a, wq_bytes b) {
#if WQ_X86
    return (wq_bytes)_mm_adds_epu8((__m128i)a, (__m128i)b);
#elif defined(__ARM_NEON)
    return vqaddq_u8(a, b);
#elif defined(__wasm_simd128__)
    return (wq_bytes)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
#else
    return (a + b) | (wq_bytes)(a + b < b);
#endif
}

/* Gives each lane the byte of the table that it names, from 0 to 15. */
WQ_SHUFFLES WQ_INLINE wq_bytes wq_look_up(wq_bytes table, wq_bytes places) {
#if WQ_X86
    return (wq_bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)places);
#elif defined(__ARM_NEON)
    return vqtbl1q_u8(table, places);
#elif defined(__wasm_simd128__)
    return (wq_bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)places);
#else
    for (int lane = 0; lane < 16; lane++) places[lane] = table[places[lane] % 16];
    return places;
#endif
}

#endif
