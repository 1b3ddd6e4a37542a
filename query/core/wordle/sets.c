/* What one guess does to a set of words. */
#include "wordle/sets.h"

#include <math.h>

#include "base/cpu.h"
#include "wordle/groups.h"
#include "wordle/scan.h"

bool wq_are_words(const wq_wordle *wordle, wq_numbers words) {
    uint32_t highest = 0;
    for (size_t i = 0; i < words.count; i++)
        highest = words.at[i] > highest ? words.at[i] : highest;
    return wordle->length && wordle->length <= WQ_LONGEST_WORDLE &&
           (!words.count || highest < wordle->count);
}

bool wq_is_set(const wq_wordle *wordle, wq_numbers words) {
    bool ascend = true;
    for (size_t i = 1; i < words.count; i++) ascend &= words.at[i - 1] < words.at[i];
    return ascend && wq_are_words(wordle, words);
}

bool wq_is_board(const wq_wordle *wordle, const wq_secrets_left *board) {
    if (!wq_is_set(wordle, board->candidates)) return false;
    double whole = 0;
    for (size_t s = 0; board->weights && s < board->candidates.count; s++) {
        double weight = board->weights[board->candidates.at[s]];
        whole += weight > 0 ? weight : INFINITY;
    }
    return isfinite(whole);
}

/* Greens come first. Then, left to right, a letter is yellow while the secret has a spare. */
uint32_t wq_feedback(const uint8_t *guess, const uint8_t *secret, size_t length) {
    uint32_t pattern = 0, digit = 1, taken = 0;
    if (length > WQ_LONGEST_WORDLE) return WQ_NONE;
    for (size_t i = 0; i < length; i++) taken |= (uint32_t)(guess[i] == secret[i]) << i;
    for (size_t i = 0; i < length; i++, digit *= 3) {
        size_t spare = 0;
        while (spare < length && (secret[spare] != guess[i] || taken >> spare & 1)) spare++;
        if (guess[i] == secret[i])
            pattern += WQ_GREEN * digit;
        else if (spare < length)
            pattern += WQ_YELLOW * digit, taken |= 1u << spare;
    }
    return pattern;
}

static bool columns_of(wq_columns *columns, const wq_wordle *wordle, wq_numbers words,
                       const wq_caller *caller) {
    return wq_columns_init(columns, wordle->codes, wordle->length, words.at, words.count,
                           wq_use_avx2(caller));
}

/* Returns the pattern that each secret gives, for the caller to free; NULL if out of memory. */
static void *patterns_of(const wq_wordle *wordle, wq_numbers secrets, const uint8_t *guess,
                         const wq_caller *caller) {
    wq_columns columns;
    if (!columns_of(&columns, wordle, secrets, caller)) return NULL;
    void *patterns = malloc(wq_padded(secrets.count) * wq_pattern_size(wordle->length) + 1);
    if (patterns) wq_feedback_of_guess(guess, &columns, 0, secrets.count, patterns);
    wq_columns_free(&columns);
    return patterns;
}

/* Returns where to write up to so many numbers at the end of a buffer; NULL if out of memory. */
static uint32_t *room_for(wq_buffer *buffer, size_t count) {
    if (wq_reserve(buffer, (count + 1) * sizeof(uint32_t))) return NULL;
    return (uint32_t *)(buffer->bytes + buffer->size);
}

wq_status wq_wordle_filter(const wq_wordle *wordle, wq_numbers words, const uint8_t *guess,
                           uint32_t pattern, bool hard_mode, wq_buffer *kept,
                           const wq_caller *caller) {
    if (!wq_are_words(wordle, words) || pattern >= wq_pattern_count(wordle->length))
        return WQ_BAD_ARGUMENT;
    uint32_t *out = room_for(kept, words.count);
    size_t count = 0;
    if (hard_mode) {
        wq_columns columns;
        if (!out || !columns_of(&columns, wordle, words, caller)) return WQ_NO_MEMORY;
        count = wq_hard_mode_words(&columns, guess, pattern, out);
        for (size_t i = 0; i < count; i++) out[i] = words.at[out[i]];
        wq_columns_free(&columns);
    } else {
        void *patterns = out ? patterns_of(wordle, words, guess, caller) : NULL;
        if (!patterns) return WQ_NO_MEMORY;
        for (size_t i = 0, width = wq_pattern_size(wordle->length); i < words.count; i++) {
            out[count] = words.at[i];
            count += wq_pattern_at(patterns, width, i) == pattern;
        }
        free(patterns);
    }
    kept->size += count * sizeof *out;
    return WQ_OK;
}

wq_status wq_keep_commoner(const wq_wordle *wordle, wq_numbers words, uint32_t limit,
                           const wq_secrets_left *boards, size_t board_count, wq_buffer *kept) {
    if (!wordle->ranks) return wq_append(kept, words.at, words.count * sizeof *words.at);
    uint32_t *out = room_for(kept, words.count);
    bool *is_candidate = out ? calloc(wordle->count + 1, sizeof *is_candidate) : NULL;
    if (!is_candidate) return WQ_NO_MEMORY;
    for (size_t b = 0; b < board_count; b++)
        for (size_t s = 0; s < boards[b].candidates.count; s++)
            is_candidate[boards[b].candidates.at[s]] = true;
    size_t count = 0;
    for (size_t i = 0; i < words.count; i++) {
        uint32_t word = out[count] = words.at[i];
        count += is_candidate[word] | (wordle->ranks[word] < limit);
    }
    kept->size += count * sizeof *out;
    free(is_candidate);
    return WQ_OK;
}

wq_status wq_wordle_commoner(const wq_wordle *wordle, wq_numbers words, uint32_t limit,
                             wq_buffer *kept) {
    if (!wq_are_words(wordle, words)) return WQ_BAD_ARGUMENT;
    return wq_keep_commoner(wordle, words, limit, NULL, 0, kept);
}

/* The groups that a guess makes, in the order that they are first met. */
typedef struct {
    wq_groups table;
    uint32_t *slot_of; /* by secret */
    uint64_t *met;     /* each group's pattern, and in the low half its slot */
    size_t count;
} grouping;

static void grouping_free(grouping *found) {
    wq_groups_free(&found->table);
    free(found->slot_of);
    free(found->met);
}

static bool group_by(grouping *found, const wq_wordle *wordle, wq_numbers secrets,
                     const uint8_t *guess, const wq_caller *caller) {
    void *patterns = patterns_of(wordle, secrets, guess, caller);
    *found = (grouping){.slot_of = malloc((secrets.count + 1) * sizeof *found->slot_of),
                        .met = malloc((secrets.count + 1) * sizeof *found->met)};
    bool has_room = patterns && found->slot_of && found->met &&
                    wq_groups_init(&found->table, wordle->length, secrets.count);
    for (size_t s = 0, width = wq_pattern_size(wordle->length); has_room && s < secrets.count;
         s++) {
        uint32_t pattern = wq_pattern_at(patterns, width, s);
        uint32_t slot = found->slot_of[s] = wq_slot(&found->table, width, pattern);
        found->met[found->count] = (uint64_t)pattern << 32 | slot;
        found->count += found->table.sizes[slot]++ == 0;
    }
    free(patterns);
    return has_room;
}

/* A counting sort: a slot holds its group's size, and then where its next word goes. */
wq_status wq_wordle_split(const wq_wordle *wordle, wq_numbers secrets, const uint8_t *guess,
                          wq_buffer *groups, wq_buffer *ordered, const wq_caller *caller) {
    if (!wq_are_words(wordle, secrets)) return WQ_BAD_ARGUMENT;
    grouping found;
    uint32_t *out = room_for(ordered, secrets.count);
    bool has_room = group_by(&found, wordle, secrets, guess, caller) && out &&
                    !wq_reserve(groups, found.count * sizeof(wq_group));
    if (has_room) {
        qsort(found.met, found.count, sizeof *found.met, wq_ascending);
        for (size_t g = 0, start = 0; g < found.count; g++) {
            uint32_t *size = &found.table.sizes[(uint32_t)found.met[g]];
            wq_group group = {found.met[g] >> 32, *size};
            wq_append(groups, &group, sizeof group);
            *size = start, start += group.count;
        }
        for (size_t s = 0; s < secrets.count; s++)
            out[found.table.sizes[found.slot_of[s]]++] = secrets.at[s];
        ordered->size += secrets.count * sizeof *out;
    }
    grouping_free(&found);
    return has_room ? WQ_OK : WQ_NO_MEMORY;
}

wq_status wq_wordle_measure(const wq_wordle *wordle, const wq_secrets_left *board,
                            const uint8_t *guess, wq_measures *measures, const wq_caller *caller) {
    if (!wq_is_board(wordle, board)) return WQ_BAD_ARGUMENT;
    wq_numbers secrets = board->candidates;
    grouping found;
    double whole = 0, *sums = NULL;
    if (group_by(&found, wordle, secrets, guess, caller))
        sums = calloc(found.table.mask + 1, sizeof *sums);
    for (size_t s = 0; sums && s < secrets.count; s++) {
        double weight = board->weights ? board->weights[secrets.at[s]] : 1;
        sums[found.slot_of[s]] += weight, whole += weight;
    }
    *measures = (wq_measures){0};
    for (size_t g = 0; sums && g < found.count; g++) {
        uint32_t slot = found.met[g], size = found.table.sizes[slot];
        double chance = sums[slot] / whole;
        if (size > measures->worst_case) measures->worst_case = size;
        measures->expected += chance * size;
        measures->entropy -= chance ? chance * log2(chance) : 0;
    }
    wq_status status = sums ? WQ_OK : WQ_NO_MEMORY;
    grouping_free(&found);
    free(sums);
    return status;
}

wq_status wq_wordle_matrix(const wq_wordle *wordle, wq_numbers secrets, uint8_t *rows,
                           const wq_caller *caller) {
    if (!wq_are_words(wordle, secrets)) return WQ_BAD_ARGUMENT;
    size_t count = wordle->count, width = wq_pattern_size(wordle->length);
    /* It holds every word's number at first. A row is made there, since it needs padding. */
    uint32_t *scratch = malloc((wq_padded(count) + 1) * sizeof *scratch);
    wq_columns guesses = {0};
    for (size_t w = 0; scratch && w < count; w++) scratch[w] = w;
    wq_status status = WQ_NO_MEMORY;
    if (scratch && columns_of(&guesses, wordle, (wq_numbers){scratch, count}, caller))
        status = WQ_OK;
    wq_watch watch = wq_watch_for(caller);
    for (size_t s = 0; s < secrets.count && status == WQ_OK; s++) {
        wq_feedback_of_secret(wq_codes_of(wordle, secrets.at[s]), &guesses, 0, count, scratch);
        memcpy(rows + s * count * width, scratch, count * width);
        status = wq_step(&watch, count / 8);
    }
    wq_columns_free(&guesses);
    free(scratch);
    return status;
}
