/* wordquery's searches: words, ladders, Boggle and Wordle. This is the library's only public
 * header.
 *
 * The library works on codes and numbers. It opens no file, reads no text, starts no thread, keeps
 * no global state, and never aborts. The caller maps the stores (docs/format.md has their layout),
 * and turns letters into codes and back.
 *
 *     code      a letter's place in the dictionary's alphabet, from 0 to 249
 *     number    a word's place in the table of its length, which is alphabetical
 *     rank      how many words of the dictionary are commoner
 *
 * Every function that can fail returns a wq_status, and its results mean nothing unless that is
 * WQ_OK. What a function is given must outlive what it makes from it. Any number of threads may
 * read the same arrays. An object that the library makes is for one thread at a time, unless its
 * comment says otherwise, and its `free` function accepts NULL. */
#ifndef WORDQUERY_H
#define WORDQUERY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WQ_LONGEST_WORD 100 /* letters */
#define WQ_NONE UINT32_MAX  /* in place of a number: no word */
#define WQ_OFFENSIVE UINT32_MAX /* the rank of a word that is marked offensive */

typedef enum {
    WQ_OK,
    WQ_STOPPED,      /* the caller's `should_stop` returned true */
    WQ_NO_MEMORY,    /* an allocation failed */
    WQ_DAMAGED,      /* an array failed its checksum, or holds what no build writes */
    WQ_BAD_ARGUMENT, /* an argument is outside what the function's comment allows */
    WQ_PAST_LIMIT    /* the input is past a limit that the function's comment states */
} wq_status;

/* What a long call needs from its caller. NULL stands for one that is all zeros. */
typedef struct {
    /* Is asked every few milliseconds of work at most, on the thread that made the call. May be
     * NULL. */
    bool (*should_stop)(void *context);
    void *context;
    bool is_portable; /* use no AVX2, even where the processor has it */
} wq_caller;

/* A result whose length is not known beforehand. Start from zeros. Functions append to it. */
typedef struct {
    uint8_t *bytes; /* aligned for any number */
    size_t size, room;
} wq_buffer;

void wq_buffer_free(wq_buffer *buffer);

/* ---- Arrays ---- */

#define WQ_BLOCK 8192       /* bytes that share a checksum */
#define WQ_CHECKSUM_SIZE 16 /* bytes */

/* An array of a store. Each block is compared with its checksum when it is first read, so opening
 * takes constant time, and damage gives an error, never a wrong answer. */
typedef struct {
    const uint8_t *bytes; /* aligned to 8 bytes */
    size_t size;
    const uint8_t *checksums; /* one for each block, as wq_checksums writes them */
    uint8_t *checked;         /* a byte for each block, at first zero */
    bool damaged;             /* set by a read that failed, so that the caller can name the array */
} wq_array;

static inline size_t wq_blocks(size_t size) { return (size + WQ_BLOCK - 1) / WQ_BLOCK; }

/* Writes the checksum of each block. */
void wq_checksums(const uint8_t *bytes, size_t size, uint8_t *checksums);

/* Checks a range of an array, after which the caller may read it. */
wq_status wq_check(wq_array *array, size_t offset, size_t size);

/* ---- Tables of words ---- */

/* The words of one length. */
typedef struct {
    wq_array *codes; /* `length` codes for each word */
    wq_array *ranks; /* a uint32_t for each word; NULL if there are none */
    size_t length;
} wq_table;

/* Gives the number of the word that has these codes, or WQ_NONE. */
wq_status wq_find(const wq_table *table, const uint8_t *codes, uint32_t *number);

/* Points to a word's codes. */
wq_status wq_word_at(const wq_table *table, size_t number, const uint8_t **codes);

#include "boggle/public.h"
#include "ladder/public.h"
#include "wordle/public.h"
/* after it */
#include "wordle/exact/public.h"
#include "words/public.h"

#endif
