/* An array in a mapped store, checked block by block as it is first read.
 *
 * Opening must take constant time, yet damage must neither crash a kernel nor change an answer.
 * So kernels reach mapped bytes only through wq_read, which checks bounds and checksums. */
#ifndef WQ_ARRAY_H
#define WQ_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "wordquery maps little-endian arrays"
#endif

#define WQ_BLOCK 8192

typedef struct {
    uint64_t sum, sum_of_sums;
} wq_checksum;

typedef struct {
    const uint8_t *bytes; /* aligned to 8 bytes */
    size_t size;
    const uint8_t *checksums; /* one wq_checksum a block, not aligned */
    uint8_t *checked;         /* one flag a block; threads that race store the same value */
    bool damaged;             /* set by a failed read, and never cleared */
} wq_array;

/* Fletcher's checksum over 32-bit words, the last one padded with zeros. Any change to one or two
 * words alters it, and it starts from 1 so that a zeroed block and checksum do not agree. */
static inline wq_checksum wq_checksum_of(const uint8_t *bytes, size_t size) {
    uint64_t sum = 1, sum_of_sums = 0;
    uint32_t word;
    size_t at = 0;
    for (; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        sum += word;
        sum_of_sums += sum;
    }
    if (at < size) {
        word = 0;
        memcpy(&word, bytes + at, size - at);
        sum += word;
        sum_of_sums += sum;
    }
    return (wq_checksum){sum, sum_of_sums};
}

static inline bool wq_is_checked(const wq_array *array, size_t offset) {
    return __atomic_load_n(&array->checked[offset / WQ_BLOCK], __ATOMIC_RELAXED);
}

static inline bool wq_check_block(wq_array *array, size_t block) {
    size_t start = block * WQ_BLOCK, left = array->size - start;
    if (wq_is_checked(array, start)) return true;
    wq_checksum found = wq_checksum_of(array->bytes + start, left < WQ_BLOCK ? left : WQ_BLOCK);
    if (memcmp(&found, array->checksums + block * sizeof found, sizeof found) != 0) return false;
    __atomic_store_n(&array->checked[block], 1, __ATOMIC_RELAXED);
    return true;
}

static __attribute__((noinline, unused)) bool wq_check(wq_array *array, size_t offset,
                                                       size_t size) {
    bool sound = offset <= array->size && size <= array->size - offset;
    for (size_t block = offset / WQ_BLOCK; sound && block * WQ_BLOCK < offset + size; block++)
        sound = wq_check_block(array, block);
    if (!sound) array->damaged = true;
    return sound;
}

/* Returns the `size` bytes at `offset`. If they are out of range or fail their checksum, marks the
 * array damaged and returns NULL: the kernel gives up, and its caller raises. */
static inline const void *wq_read(wq_array *array, size_t offset, size_t size) {
    bool usual = size <= WQ_BLOCK && offset < array->size && offset + size < array->size &&
                 wq_is_checked(array, offset) && wq_is_checked(array, offset + size - (size > 0));
    return usual || wq_check(array, offset, size) ? array->bytes + offset : NULL;
}

#endif
