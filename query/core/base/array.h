/* Searches reach mapped bytes only through wq_read, which checks bounds and checksums. */
#ifndef WQ_ARRAY_H
#define WQ_ARRAY_H

#include "wordquery.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "wordquery maps little-endian arrays"
#endif

/* Threads that race to check a block store the same flag. */
static inline bool wq_is_checked(const wq_array *array, size_t offset) {
    return __atomic_load_n(&array->checked[offset / WQ_BLOCK], __ATOMIC_RELAXED);
}

/* Marks an array whose checksums are right, but whose values no build writes. */
static inline wq_status wq_damaged(wq_array *array) {
    __atomic_store_n(&array->damaged, true, __ATOMIC_RELAXED);
    return WQ_DAMAGED;
}

/* Returns the `size` bytes at `offset`, or NULL if they are out of range or fail their checksum. */
static inline const void *wq_read(wq_array *array, size_t offset, size_t size) {
    bool usual = size <= WQ_BLOCK && offset < array->size && offset + size < array->size &&
                 wq_is_checked(array, offset) && wq_is_checked(array, offset + size - (size > 0));
    if (__builtin_expect(usual, 1) || wq_check(array, offset, size) == WQ_OK)
        return array->bytes + offset;
    return NULL;
}

#endif
