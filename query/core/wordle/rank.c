#include "wordle/rank.h"

#include "base/cpu.h"
#include "wordle/groups.h"

#define NO_LIMIT UINT64_MAX
#define BATCH 256        /* secrets whose patterns are computed at a time */
#define WORDS_AT_ONCE 16 /* of a long bitmap, so that the loops over them use vectors */
#define BITS_FOR_A_WIN 8
#define MOST_WORTH (64 * WQ_CERTAIN) /* on one board */

typedef struct tally {
    wq_groups groups;
    uint32_t *seen; /* the slots whose size is not zero; with weights, each with its first secret */
    uint64_t *shares; /* with weights, each group's chance and its likeliest word's, by slot; all
                         zero between uses */
    size_t secrets;   /* on all the boards */
} tally;

static size_t bitmap_words(const wq_candidates *board) { return (board->secrets.count + 63) / 64; }

static uint64_t *bitmap(const wq_candidates *board, int place, uint8_t letter) {
    return board->unusual +
           (letter * (size_t)(board->secrets.length + 2) + place) * bitmap_words(board);
}

/* Without -mpopcnt the builtin is a library call. This form inlines, and vectorises. */
static inline uint64_t bits_set(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    bits += bits >> 8, bits += bits >> 16, bits += bits >> 32;
    return bits & 0x7f;
}

/* Turns the bitmap of the secrets with a letter in one place into that of the unusual ones. The
 * usual ones are the largest of three sets: with no copy, with one there, or with one elsewhere. */
static void find_unusual(const wq_candidates *board, uint64_t *here, const uint64_t *held,
                         const uint64_t *twice) {
    size_t words = bitmap_words(board), none = board->secrets.count, there = 0, elsewhere = 0;
    for (size_t w = 0; w < words; w++) {
        none -= bits_set(held[w]);
        there += bits_set(here[w] & ~twice[w]);
        elsewhere += bits_set(held[w] & ~here[w] & ~twice[w]);
    }
    for (size_t w = 0; w < words; w++) {
        uint64_t others = there > elsewhere ? held[w] & ~here[w] : here[w];
        uint64_t without =
            ~held[w] & (w + 1 < words ? UINT64_MAX : UINT64_MAX >> -board->secrets.count % 64);
        here[w] = none >= there && none >= elsewhere ? held[w] : without | twice[w] | others;
    }
}

static bool index_letters(wq_candidates *board) {
    const wq_columns *secrets = &board->secrets;
    const int length = secrets->length, held = length, twice = length + 1;
    bool is_used[256] = {false};
    board->unusual = calloc(256 * (length + 2) * bitmap_words(board) + 1, sizeof *board->unusual);
    if (!board->unusual) return false;
    for (int i = 0; i < length; i++) {
        for (size_t s = 0; s < secrets->count; s++) {
            uint8_t letter = secrets->letters[i * secrets->stride + s];
            uint64_t bit = UINT64_C(1) << s % 64;
            bitmap(board, twice, letter)[s / 64] |= bitmap(board, held, letter)[s / 64] & bit;
            bitmap(board, held, letter)[s / 64] |= bit;
            bitmap(board, i, letter)[s / 64] |= bit;
            is_used[letter] = true;
        }
    }
    for (int letter = 0; letter < 256; letter++)
        for (int i = 0; i < length && is_used[letter]; i++)
            find_unusual(board, bitmap(board, i, letter), bitmap(board, held, letter),
                         bitmap(board, twice, letter));
    return true;
}

static uint64_t bits_of(uint64_t share) {
    return share < WQ_CERTAIN ? share * log2((double)WQ_CERTAIN / share) : 0;
}

static bool share_out(wq_candidates *board, const uint32_t *candidates, const double *weights) {
    size_t count = board->secrets.count;
    if (!(board->shares = malloc((2 * count + 1) * sizeof *board->shares))) return false;
    board->bits = board->shares + count;
    double whole = 0;
    for (size_t s = 0; s < count; s++) whole += weights[candidates[s]];
    for (size_t s = 0; s < count; s++) {
        /* Never 0, so that a guess that splits off any candidate beats one that splits off none. */
        board->shares[s] = fmax(weights[candidates[s]] / whole * WQ_CERTAIN, 1);
        board->bits[s] = bits_of(board->shares[s]);
    }
    return true;
}

wq_status wq_ranking_init(wq_ranking *ranking, const wq_wordle *wordle, bool by_entropy,
                          const wq_score *known) {
    ranking->wordle = wordle, ranking->by_entropy = by_entropy, ranking->known = known;
    ranking->is_candidate = calloc(wordle->count + 1, sizeof *ranking->is_candidate);
    return ranking->is_candidate ? WQ_OK : WQ_NO_MEMORY;
}

wq_status wq_add_board(wq_ranking *ranking, const wq_secrets_left *secrets, const uint8_t **rows,
                       bool avx2) {
    const wq_wordle *wordle = ranking->wordle;
    wq_numbers words = secrets->candidates;
    wq_candidates *board = &ranking->boards[ranking->board_count++];
    *board = (wq_candidates){.rows = rows};
    for (size_t s = 0; s < words.count; s++) ranking->is_candidate[words.at[s]] = true;
    if (ranking->known) return WQ_OK;
    if (!(board->spread = calloc(words.count + 1, sizeof *board->spread))) return WQ_NO_MEMORY;
    for (size_t size = 2; size <= words.count && ranking->by_entropy; size++)
        board->spread[size] = wq_spread_of(size);
    bool has_room = wq_columns_init(&board->secrets, wordle->codes, wordle->length, words.at,
                                    words.count, avx2) &&
                    (ranking->by_entropy || index_letters(board)) &&
                    (!secrets->weights || share_out(board, words.at, secrets->weights));
    return has_room ? WQ_OK : WQ_NO_MEMORY;
}

void wq_ranking_free(wq_ranking *ranking) {
    for (int b = 0; b < ranking->board_count; b++) {
        wq_columns_free(&ranking->boards[b].secrets);
        free(ranking->boards[b].rows);
        free(ranking->boards[b].unusual);
        free(ranking->boards[b].spread);
        free(ranking->boards[b].shares);
    }
    free(ranking->is_candidate);
}

static void tally_free(tally *tally) {
    wq_groups_free(&tally->groups);
    free(tally->seen);
    free(tally->shares);
}

static bool tally_init(tally *tally, const wq_ranking *ranking) {
    size_t most = 0;
    for (int b = 0; b < ranking->board_count; b++) most += ranking->boards[b].secrets.count;
    *tally = (struct tally){.seen = malloc(2 * (most + 1) * sizeof(uint32_t)), .secrets = most};
    bool is_weighted = ranking->board_count && ranking->boards[0].shares;
    if (wq_groups_init(&tally->groups, ranking->wordle->length, most) && tally->seen &&
        (!is_weighted ||
         (tally->shares = calloc(tally->groups.mask + 1, 2 * sizeof *tally->shares))))
        return true;
    tally_free(tally);
    return false;
}

WQ_INLINE uint64_t count_unusual(const wq_candidates *board, const uint8_t *guess, size_t first,
                                 size_t words) {
    uint64_t unusual[WORDS_AT_ONCE] = {0}, count = 0;
    for (int i = 0; i < board->secrets.length; i++)
        for (size_t w = 0; w < words; w++) unusual[w] |= bitmap(board, i, guess[i])[first + w];
    for (size_t w = 0; w < words; w++) count += bits_set(unusual[w]);
    return count;
}

/* Returns the size of a part of one group, which bitmaps count 64 secrets at a time. A guess's
 * pattern follows from its greens, and from how many of each of its letters the secret has. */
static uint64_t usual_secrets(const wq_candidates *board, const uint8_t *guess) {
    uint64_t usual = board->secrets.count;
    size_t words = bitmap_words(board), w = 0;
    for (; w + WORDS_AT_ONCE <= words; w += WORDS_AT_ONCE)
        usual -= count_unusual(board, guess, w, WORDS_AT_ONCE);
    for (; w < words; w++) usual -= count_unusual(board, guess, w, 1);
    return usual;
}

/* Counts the groups, stopping at the first to pass `limit`. Returns how many it has seen. */
WQ_INLINE size_t count_groups(const wq_candidates *board, const uint8_t *word, uint32_t guess,
                              int width, uint64_t limit, tally *tally) {
    uint32_t computed[BATCH], *seen = tally->seen;
    const wq_groups table = tally->groups;
    size_t groups = 0, count = board->secrets.count;
    for (size_t first = 0; first < count; first += BATCH) {
        size_t batch = count - first < BATCH ? count - first : BATCH;
        if (!board->rows) wq_feedback_of_guess(word, &board->secrets, first, batch, computed);
        for (size_t i = 0; i < batch; i++) {
            uint32_t pattern = board->rows ? wq_pattern_at(board->rows[first + i], width, guess)
                                           : wq_pattern_at(computed, width, i);
            uint32_t slot = wq_slot(&table, width, pattern), size = ++table.sizes[slot];
            seen[groups] = slot;
            groups += size == 1;
            if (size > limit) return groups;
        }
    }
    return groups;
}

/* Adds a board with weights to the score. Most groups are single words, whose bits are known. */
WQ_INLINE void add_weighted(const wq_candidates *board, const uint8_t *word, int width,
                            tally *tally, wq_score *total) {
    uint32_t computed[BATCH], all_green = wq_pattern_count(board->secrets.length) - 1;
    const wq_groups table = tally->groups;
    size_t groups = 0, count = board->secrets.count;
    uint64_t worth = 0;
    for (size_t first = 0; first < count; first += BATCH) {
        size_t batch = count - first < BATCH ? count - first : BATCH;
        wq_feedback_of_guess(word, &board->secrets, first, batch, computed);
        for (size_t i = 0; i < batch; i++) {
            uint32_t pattern = wq_pattern_at(computed, width, i),
                     slot = wq_slot(&table, width, pattern);
            tally->seen[2 * groups] = slot, tally->seen[2 * groups + 1] = first + i;
            groups += ++table.sizes[slot] == 1;
            uint64_t share = board->shares[first + i], *group = tally->shares + 2 * slot;
            group[0] += share, group[1] = share > group[1] ? share : group[1];
            if (pattern == all_green) worth += BITS_FOR_A_WIN * share;
        }
    }
    for (const uint32_t *seen = tally->seen; seen < tally->seen + 2 * groups; seen += 2) {
        uint64_t size = table.sizes[seen[0]], *group = tally->shares + 2 * seen[0];
        worth += size == 1 ? board->bits[seen[1]] : bits_of(group[0]);
        worth += BITS_FOR_A_WIN * group[1];
        table.sizes[seen[0]] = group[0] = group[1] = 0;
        total->worst = size > total->worst ? size : total->worst;
        total->squares += size * size;
    }
    total->spread += MOST_WORTH - worth;
}

/* If the worst case is over `limit`, the score says so and is otherwise incomplete. */
static wq_score score(const wq_ranking *ranking, uint32_t guess, uint64_t limit, tally *tally) {
    if (ranking->known) return ranking->known[guess];
    const uint8_t *word = wq_codes_of(ranking->wordle, guess);
    int width = wq_pattern_size(ranking->wordle->length);
    wq_score total = {0, 0, 0};
    for (int b = 0; b < ranking->board_count && total.worst <= limit; b++) {
        const wq_candidates *board = &ranking->boards[b];
        if (board->shares) {
            width == 1 ? add_weighted(board, word, 1, tally, &total)
                       : add_weighted(board, word, width, tally, &total);
            continue;
        }
        if (limit != NO_LIMIT && usual_secrets(board, word) > limit)
            return (wq_score){NO_LIMIT, 0, 0};
        size_t groups = width == 1   ? count_groups(board, word, guess, 1, limit, tally)
                        : width == 2 ? count_groups(board, word, guess, 2, limit, tally)
                                     : count_groups(board, word, guess, 4, limit, tally);
        for (size_t g = 0; g < groups; g++) {
            uint64_t size = tally->groups.sizes[tally->seen[g]];
            tally->groups.sizes[tally->seen[g]] = 0;
            total.worst = size > total.worst ? size : total.worst;
            total.squares += size * size;
            total.spread += board->spread[size];
        }
    }
    return total;
}

wq_status wq_score_all(const wq_ranking *ranking, wq_numbers guesses, wq_score *out,
                       wq_watch *watch) {
    tally tally;
    if (!tally_init(&tally, ranking)) return WQ_NO_MEMORY;
    for (size_t i = 0; i < guesses.count && !wq_must_stop(watch, tally.secrets); i++)
        out[i] = score(ranking, guesses.at[i], NO_LIMIT, &tally);
    tally_free(&tally);
    return wq_step(watch, 0);
}

static wq_ranked ranked(const wq_ranking *ranking, uint32_t guess, wq_score score) {
    return (wq_ranked){{[WQ_AIM] = ranking->by_entropy ? score.spread : score.worst,
                        [WQ_NO_CANDIDATE] = !ranking->is_candidate[guess],
                        [WQ_SQUARES] = score.squares,
                        [WQ_RARITY] = ranking->wordle->ranks ? ranking->wordle->ranks[guess] : 0,
                        [WQ_GUESS] = guess}};
}

static bool worse(const wq_ranked *a, const wq_ranked *b) {
    for (int i = 0; i < WQ_FIELDS; i++)
        if (a->fields[i] != b->fields[i]) return a->fields[i] > b->fields[i];
    return false;
}

/* The best guesses so far are a heap, with the worst of them on top. */
static void sift_down(wq_ranked *heap, size_t size, size_t at) {
    wq_ranked moving = heap[at];
    for (size_t child; (child = 2 * at + 1) < size; at = child) {
        child += child + 1 < size && worse(&heap[child + 1], &heap[child]);
        if (!worse(&heap[child], &moving)) break;
        heap[at] = heap[child];
    }
    heap[at] = moving;
}

static int better_first(const void *a, const void *b) { return worse(a, b) - worse(b, a); }

wq_status wq_best_guesses(const wq_ranking *ranking, wq_numbers guesses, size_t top,
                          wq_ranked *best, size_t *count, wq_watch *watch) {
    tally tally;
    if (!tally_init(&tally, ranking)) return WQ_NO_MEMORY;
    size_t steps = ranking->known ? 1 : tally.secrets, i = 0;
    for (bool goes_on = true; i < guesses.count && goes_on; i++) {
        uint32_t guess = guesses.at[i];
        uint64_t limit = i < top || ranking->by_entropy ? NO_LIMIT : best[0].fields[WQ_AIM];
        wq_ranked next = ranked(ranking, guess, score(ranking, guess, limit, &tally));
        if (i < top) {
            best[i] = next;
            if (i + 1 == top)
                for (size_t at = top / 2; at--;) sift_down(best, top, at);
        } else if (worse(&best[0], &next)) {
            best[0] = next;
            sift_down(best, top, 0);
        }
        goes_on = !wq_must_stop(watch, steps);
    }
    tally_free(&tally);
    qsort(best, *count = i < top ? i : top, sizeof *best, better_first);
    return wq_step(watch, 0);
}
