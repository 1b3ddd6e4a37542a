/* Checks one length's lists. It trusts no stored number, and takes time in step with the arrays. */
#include <stdlib.h>
#include <string.h>

#include "base/watch.h"
#include "ladder/graph.h"

#define REQUIRE(condition) WQ_TRY((condition) ? WQ_OK : WQ_DAMAGED)

typedef struct {
    const uint32_t *at;
    size_t count;
} numbers;

typedef struct {
    const uint32_t *offsets, *targets;
    size_t count, steps;
} rows;

typedef struct {
    const wq_ladder_tier *tier;
    uint32_t *scratch; /* a number for each word of this length or the shorter */
    wq_watch watch;
} checker;

static wq_status read_whole(const checker *c, int which, numbers *out) {
    wq_array *array = c->tier->arrays[which];
    if (!array) return WQ_BAD_ARGUMENT;
    REQUIRE(array->size % 4 == 0);
    *out = (numbers){(const uint32_t *)array->bytes, array->size / 4};
    return wq_check(array, 0, array->size);
}

/* Reads an array of offsets and the targets after it. The rows must share out all the targets, each
 * of which must be below `end`. */
static wq_status read_rows(const checker *c, int which, size_t end, rows *out) {
    numbers offsets, targets;
    WQ_TRY(read_whole(c, which, &offsets));
    WQ_TRY(read_whole(c, which + 1, &targets));
    REQUIRE(offsets.count && !offsets.at[0] && offsets.at[offsets.count - 1] == targets.count);
    uint32_t faults = 0, limit = end;
    for (size_t i = 1; i < offsets.count; i++) faults |= offsets.at[i - 1] > offsets.at[i];
    for (size_t i = 0; i < targets.count; i++) faults |= targets.at[i] >= limit;
    *out = (rows){offsets.at, targets.at, offsets.count - 1, targets.count};
    return faults ? WQ_DAMAGED : WQ_OK;
}

static inline wq_status step_over(checker *c, const rows *r, size_t row) {
    return wq_step(&c->watch, 1 + r->offsets[row + 1] - r->offsets[row]);
}

/* Going through one's rows in order must meet the entries of each of the other's rows in order. */
static wq_status mirror_each_other(checker *c, const rows *one, const rows *other) {
    uint32_t *place = memcpy(c->scratch, other->offsets, other->count * sizeof(uint32_t));
    for (size_t row = 0; row < one->count; row++) {
        WQ_TRY(step_over(c, one, row));
        for (size_t at = one->offsets[row]; at < one->offsets[row + 1]; at++) {
            uint32_t target = one->targets[at];
            REQUIRE(at == one->offsets[row] || target > one->targets[at - 1]);
            REQUIRE(place[target] < other->offsets[target + 1]);
            REQUIRE(other->targets[place[target]++] == row);
        }
    }
    return one->steps == other->steps ? WQ_OK : WQ_DAMAGED;
}

/* Past the first letter that differs, the word must end as the target does. */
static inline bool is_step(const uint8_t *word, size_t length, const uint8_t *target,
                           size_t target_length) {
    size_t same = 0;
    while (same < target_length && word[same] == target[same]) same++;
    if (same == length) return false;
    size_t rest = length - same - 1;
    return memcmp(word + same + 1, target + target_length - rest, rest) == 0;
}

static wq_status are_one_letter_apart(checker *c, const rows *r, const wq_table *targets) {
    const wq_table *words = &c->tier->words;
    WQ_TRY(wq_check(words->codes, 0, words->codes->size));
    WQ_TRY(wq_check(targets->codes, 0, targets->codes->size));
    for (size_t row = 0; row < r->count; row++) {
        WQ_TRY(step_over(c, r, row));
        const uint8_t *word = words->codes->bytes + row * words->length;
        for (size_t at = r->offsets[row]; at < r->offsets[row + 1]; at++) {
            const uint8_t *target = targets->codes->bytes + r->targets[at] * targets->length;
            REQUIRE(is_step(word, words->length, target, targets->length));
        }
    }
    return WQ_OK;
}

static wq_status keep_to_components(checker *c, const rows *r) {
    numbers groups, sizes;
    WQ_TRY(read_whole(c, WQ_COMPONENTS, &groups));
    WQ_TRY(read_whole(c, WQ_COMPONENT_SIZES, &sizes));
    REQUIRE(groups.count == r->count && sizes.count <= r->count);
    uint32_t *counts = memset(c->scratch, 0, sizes.count * sizeof(uint32_t));
    for (size_t row = 0; row < r->count; row++) {
        WQ_TRY(step_over(c, r, row));
        REQUIRE(groups.at[row] < sizes.count);
        counts[groups.at[row]]++;
        for (size_t at = r->offsets[row]; at < r->offsets[row + 1]; at++)
            REQUIRE(groups.at[r->targets[at]] == groups.at[row]);
    }
    for (size_t i = 0; i < sizes.count; i++) REQUIRE(counts[i] && counts[i] == sizes.at[i]);
    return WQ_OK;
}

static wq_status check_changes(checker *c, size_t count) {
    rows changes;
    WQ_TRY(read_rows(c, WQ_CHANGE_OFFSETS, count, &changes));
    REQUIRE(changes.count == count);
    WQ_TRY(mirror_each_other(c, &changes, &changes));
    WQ_TRY(are_one_letter_apart(c, &changes, &c->tier->words));
    return keep_to_components(c, &changes);
}

/* Each group lists words that lead to it, ascending. If it lists as many as there are, it has all.
 */
static wq_status check_anagrams(checker *c, size_t count) {
    numbers group_of;
    rows groups;
    WQ_TRY(read_whole(c, WQ_ANAGRAM_ROWS, &group_of));
    WQ_TRY(read_rows(c, WQ_ANAGRAM_OFFSETS, count, &groups));
    REQUIRE(group_of.count == count && groups.steps == count);
    for (size_t row = 0; row < groups.count; row++) {
        WQ_TRY(step_over(c, &groups, row));
        for (size_t at = groups.offsets[row]; at < groups.offsets[row + 1]; at++) {
            REQUIRE(at == groups.offsets[row] || groups.targets[at] > groups.targets[at - 1]);
            REQUIRE(group_of.at[groups.targets[at]] == row);
        }
    }
    return WQ_OK;
}

static wq_status check_deletions(checker *c, size_t count, const wq_table *shorter) {
    rows deletes, inserts;
    WQ_TRY(read_rows(c, WQ_DELETE_OFFSETS, word_count(shorter), &deletes));
    WQ_TRY(read_rows(c, WQ_INSERT_OFFSETS, count, &inserts));
    REQUIRE(deletes.count == count && inserts.count == word_count(shorter));
    WQ_TRY(mirror_each_other(c, &deletes, &inserts));
    return are_one_letter_apart(c, &deletes, shorter);
}

wq_status wq_ladder_verify(const wq_ladder_tier *tier, const wq_table *shorter,
                           const wq_caller *caller) {
    if (!are_tables(&tier->words, shorter)) return WQ_BAD_ARGUMENT;
    size_t count = word_count(&tier->words), fewer = shorter ? word_count(shorter) : 0;
    if (count > MOST_NODES || fewer > MOST_NODES) return WQ_PAST_LIMIT;
    checker c = {tier, calloc(count + fewer + 1, sizeof(uint32_t)), wq_watch_for(caller)};
    wq_status status = c.scratch ? check_changes(&c, count) : WQ_NO_MEMORY;
    if (!status) status = check_anagrams(&c, count);
    if (!status && shorter) status = check_deletions(&c, count, shorter);
    free(c.scratch);
    return status;
}
