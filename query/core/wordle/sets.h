/* Sets of words, as the files of the hints pass them to each other. */
#ifndef WQ_SETS_H
#define WQ_SETS_H

#include "base/buffer.h"
#include "base/watch.h"

static inline const uint8_t *wq_codes_of(const wq_wordle *wordle, uint32_t number) {
    return wordle->codes + number * wordle->length;
}

static inline wq_numbers wq_numbers_in(const wq_buffer *buffer) {
    return (wq_numbers){(const uint32_t *)buffer->bytes, buffer->size / sizeof(uint32_t)};
}

static inline wq_status wq_append_number(wq_buffer *buffer, uint32_t number) {
    return wq_append(buffer, &number, sizeof number);
}

/* Returns whether the table's length is one of Wordle's, and it has all these words. */
bool wq_are_words(const wq_wordle *wordle, wq_numbers words);

/* The same, if they also ascend. */
bool wq_is_set(const wq_wordle *wordle, wq_numbers words);

bool wq_is_board(const wq_wordle *wordle, const wq_secrets_left *board);

/* As wq_wordle_commoner, for arguments that have been checked. It also keeps any candidate. */
wq_status wq_keep_commoner(const wq_wordle *wordle, wq_numbers words, uint32_t limit,
                           const wq_secrets_left *boards, size_t board_count, wq_buffer *kept);

#endif
