#include "array.h"

#include <string.h>

typedef struct {
    uint64_t sum, sum_of_sums;
} checksum;

/* Fletcher's checksum over 32-bit words, the last one padded with zeros. Any change to one or two
 * words alters it, and it starts from 1 so that a zeroed block and checksum do not agree. */
static checksum checksum_of_block(const uint8_t *bytes, size_t size, size_t block) {
    size_t at = block * WQ_BLOCK, end = size - at < WQ_BLOCK ? size : at + WQ_BLOCK;
    uint64_t sum = 1, sum_of_sums = 0;
    uint32_t word;
    for (; at + sizeof word <= end; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        sum += word;
        sum_of_sums += sum;
    }
    if (at < end) {
        word = 0;
        memcpy(&word, bytes + at, end - at);
        sum += word;
        sum_of_sums += sum;
    }
    return (checksum){sum, sum_of_sums};
}

void wq_checksums(const uint8_t *bytes, size_t size, uint8_t *checksums) {
    for (size_t block = 0; block < wq_blocks(size); block++) {
        checksum found = checksum_of_block(bytes, size, block);
        memcpy(checksums + block * WQ_CHECKSUM_SIZE, &found, WQ_CHECKSUM_SIZE);
    }
}

wq_status wq_check(wq_array *array, size_t offset, size_t size) {
    if (offset > array->size || size > array->size - offset) return wq_damaged(array);
    for (size_t block = offset / WQ_BLOCK; block * WQ_BLOCK < offset + size; block++) {
        if (wq_is_checked(array, block * WQ_BLOCK)) continue;
        checksum found = checksum_of_block(array->bytes, array->size, block);
        if (memcmp(&found, array->checksums + block * WQ_CHECKSUM_SIZE, WQ_CHECKSUM_SIZE) != 0)
            return wq_damaged(array);
        __atomic_store_n(&array->checked[block], 1, __ATOMIC_RELAXED);
    }
    return WQ_OK;
}
