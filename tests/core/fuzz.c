/* Usage: fuzz ROUNDS [FIRST_SEED]. Prints how often each game gave each status. */
#include "fuzz.h"

#include <stdio.h>

#define MOST_GAMES 16
#define STATUSES (WQ_PAST_LIMIT + 1)
#define MOST_ASKS 40

typedef struct block {
    struct block *next;
    void *memory;
    bool is_buffer;
} block;

static struct {
    const char *name;
    void (*round)(void);
} games[MOST_GAMES];
static size_t game_count, counts[STATUSES];
static uint64_t state;
static block *blocks;
static bool is_damaging;
static int64_t allocations_left; /* until one fails; below zero for none */

void add_round(const char *name, void (*round)(void)) {
    games[game_count].name = name;
    games[game_count++].round = round;
}

uint32_t below(uint32_t end) {
    state = state * UINT64_C(6364136223846793005) + 1442695040888963407;
    return (state >> 32) * end >> 32;
}

/* The core is compiled to call these in place of the usual ones. */
void *core_malloc(size_t size) { return allocations_left-- ? malloc(size) : NULL; }
void *core_calloc(size_t count, size_t size) {
    return allocations_left-- ? calloc(count, size) : NULL;
}
void *core_realloc(void *old, size_t size) {
    return allocations_left-- ? realloc(old, size) : NULL;
}
void *core_aligned_alloc(size_t alignment, size_t size) {
    return allocations_left-- ? aligned_alloc(alignment, size) : NULL;
}

void *scratch(size_t size) {
    block *added = malloc(sizeof *added);
    *added = (block){blocks, calloc(size, 1), false};
    return (blocks = added)->memory;
}

wq_buffer *some_buffer(void) {
    wq_buffer *buffer = scratch(sizeof *buffer);
    blocks->is_buffer = true;
    return buffer;
}

uint8_t *some_words(size_t length, uint32_t letters, size_t *count) {
    uint8_t *words = scratch((*count + 1) * length), *word = scratch(length);
    size_t made = 0;
    for (size_t tried = 0; tried < *count; tried++) {
        size_t place = 0;
        for (size_t i = 0; i < length; i++) word[i] = below(letters);
        while (place < made && memcmp(words + place * length, word, length) < 0) place++;
        if (place < made && memcmp(words + place * length, word, length) == 0) continue;
        memmove(words + (place + 1) * length, words + place * length, (made++ - place) * length);
        memcpy(words + place * length, word, length);
    }
    *count = made;
    return memcpy(scratch(made * length), words, made * length);
}

void *some_copy(const void *bytes, size_t size) {
    uint8_t *copy = scratch(size);
    if (size) memcpy(copy, bytes, size);
    for (uint32_t harms = is_damaging && size && one_in(2) ? 1 + below(6) : 0; harms; harms--)
        copy[below(size)] = one_in(3) ? 255 : below(one_in(2) ? 256 : 4);
    return copy;
}

wq_array *some_array(const void *bytes, size_t size) {
    if (is_damaging && one_in(12)) size = below(size + 1);
    uint8_t *copy = some_copy(bytes, size), *sums = scratch(wq_blocks(size) * WQ_CHECKSUM_SIZE);
    wq_checksums(copy, size, sums);
    if (is_damaging && size && one_in(12)) sums[below(wq_blocks(size) * WQ_CHECKSUM_SIZE)] ^= 1;
    wq_array *array = scratch(sizeof *array);
    *array = (wq_array){copy, size, sums, scratch(wq_blocks(size)), false};
    return array;
}

static bool has_asked_enough(void *asks_left) { return (*(int *)asks_left)-- <= 0; }

const wq_caller *some_caller(void) {
    int *asks_left = scratch(sizeof *asks_left);
    wq_caller *caller = scratch(sizeof *caller);
    *asks_left = one_in(4) ? below(3) : MOST_ASKS;
    *caller = (wq_caller){has_asked_enough, asks_left, one_in(2)};
    return caller;
}

bool ok(wq_status status) {
    if ((unsigned)status >= STATUSES) abort();
    counts[status]++;
    return status == WQ_OK;
}

static void run(void (*round)(void), uint64_t seed) {
    state = seed * UINT64_C(0x9E3779B97F4A7C15);
    is_damaging = one_in(2);
    allocations_left = one_in(4) ? (int64_t)below(1 << below(10)) : -1;
    round();
    for (block *next; blocks; blocks = next) {
        next = blocks->next;
        if (blocks->is_buffer) wq_buffer_free(blocks->memory);
        free(blocks->memory);
        free(blocks);
    }
}

int main(int count, char **arguments) {
    uint64_t rounds = atoi(arguments[1]), first = count > 2 ? atoi(arguments[2]) : 1;
    for (size_t g = 0; g < game_count; g++) {
        memset(counts, 0, sizeof counts);
        for (uint64_t seed = first; seed < first + rounds; seed++) run(games[g].round, seed);
        printf("%s", games[g].name);
        for (int status = 0; status < STATUSES; status++) printf(" %zu", counts[status]);
        printf("\n");
        fflush(stdout);
    }
}

wq_played some_moves(const uint8_t *words, size_t count, size_t length) {
    size_t played = below(7);
    wq_codes *moves = scratch(played * sizeof *moves);
    for (size_t i = 0; i < played; i++) {
        size_t size = count && !one_in(6) ? length : below(one_in(9) ? 200 : 6);
        uint8_t *codes = scratch(size);
        for (size_t at = 0; at < size; at++) codes[at] = below(one_in(4) ? 256 : 3);
        if (count && size == length) memcpy(codes, words + below(count) * length, size);
        moves[i] = (wq_codes){codes, size};
    }
    return (wq_played){moves, played};
}
