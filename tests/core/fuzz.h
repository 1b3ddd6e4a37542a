/* Drives the core's public header with seeded random input: sound and damaged arrays, odd
 * arguments, stops at any time, and allocations that fail. The core may give any status, but must
 * not crash, hang or leak. Each game's file has one round of that. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdlib.h>
#include <string.h>

#include "wordquery.h"

/* Declares a game's round, and has the program run it. */
#define ROUND(name)                                                                       \
    static void name(void);                                                               \
    __attribute__((constructor)) static void add_##name(void) { add_round(#name, name); } \
    static void name(void)

void add_round(const char *name, void (*round)(void));

/* Returns a random number from 0 to one less than `end`. */
uint32_t below(uint32_t end);

static inline bool one_in(uint32_t count) { return below(count) == 0; }

/* Returns zeroed memory of exactly this size, which lasts until the round ends. */
void *scratch(size_t size);

/* Returns a buffer that is freed when the round ends. */
wq_buffer *some_buffer(void);

/* Returns up to `*count` different words of one length, in order, and gives how many. */
uint8_t *some_words(size_t length, uint32_t letters, size_t *count);

/* Returns a copy of some bytes. In about half the rounds, a few of them may be wrong. */
void *some_copy(const void *bytes, size_t size);

/* The same as an array, which may also be cut short or have a wrong checksum. */
wq_array *some_array(const void *bytes, size_t size);

/* Returns a few moves, most of which are some of `count` words of one length. */
wq_played some_moves(const uint8_t *words, size_t count, size_t length);

/* Returns a caller that may stop soon, and always does before long; with either kind of vectors. */
const wq_caller *some_caller(void);

/* Counts a status, and returns whether it is WQ_OK. */
bool ok(wq_status status);

#endif
