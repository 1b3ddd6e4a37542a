/* What the files of the exact search call in each other. */
#ifndef WQ_PARTS_H
#define WQ_PARTS_H

#include "exact.h"

/* Families only save time, and finding them in a larger set would overrun a deadline. */
#define WQ_MOST_FOR_FAMILIES 32768

/* The kinds of fact that a set's key is the sum of. */
enum { WORD_FACT, LEFT_FACT, GREEN_FACT, REVEALED_FACT, CLUE_FACT, WIDTH_FACT };

static inline wq_total wq_least(wq_total a, wq_total b) { return a < b ? a : b; }
static inline wq_total wq_most(wq_total a, wq_total b) { return a > b ? a : b; }

/* For qsort. Every order here is total, so that steps are counted alike with any C library. */
static inline int wq_order(int64_t a, int64_t b) { return (a > b) - (a < b); }

static inline void wq_run_out(wq_worker *worker) {
    worker->arena.failed = worker->watch.stopped = true;
    worker->watch.steps_left = -1;
}

/* Returns NULL if out of memory, and so do all later calls. So only the last of several needs a
 * check, and none does if wq_must_stop comes before its use. */
static inline void *wq_take(wq_worker *worker, size_t size) {
    void *taken = wq_arena_take(&worker->arena, size);
    if (!taken) wq_run_out(worker);
    return taken;
}

static inline const uint8_t *wq_word(const wq_search *search, uint32_t number) {
    return search->words + (size_t)number * search->length;
}

static inline wq_total wq_weight(const wq_search *search, uint32_t number) {
    return search->weights ? search->weights[number] : 1;
}

static inline wq_total wq_heaviest(const wq_search *search, const wq_set *set) {
    return wq_weight(search, set->words[0]);
}

/* The total if the heaviest candidate tells all the others apart. None is less. */
static inline wq_total wq_ideal(const wq_search *search, const wq_set *set) {
    return 2 * set->weight - wq_heaviest(search, set);
}

/* With two guesses left the first must tell all the candidates apart. Otherwise it must only tell
 * some apart. Returns the clashes that rule a guess out. */
static inline wq_total wq_too_many_clashes(const wq_search *search, const wq_set *set) {
    return set->left == 2 ? 1 : set->weight - wq_heaviest(search, set);
}

static inline void wq_mark(wq_worker *worker, const wq_set *set, bool value) {
    for (size_t s = 0; s < set->count; s++) worker->marks[set->words[s]] = value;
}

/* exact.c */

/* Returns the set with its key and its weight. */
wq_set wq_keyed(const wq_search *search, wq_set set);

/* Returns the set that a clue leaves, given the guesses that were allowed before it. */
wq_set wq_subset(const wq_search *search, const wq_pool *pool, wq_clue clue, const uint32_t *words,
                 size_t count, int left);

/* Candidates in order of the group that a guess puts them in. */
typedef struct {
    uint32_t *words;
    uint32_t *patterns, *ends; /* by group */
    size_t count;              /* of groups */
} wq_partition;

wq_partition wq_partition_by(wq_worker *worker, const wq_set *set, const wq_columns *secrets,
                             uint32_t guess);

/* Returns whether any strategy fits the guesses left. */
static inline bool wq_fits(wq_worker *worker, const wq_set *set) {
    return wq_any_strategy(worker, set).total < WQ_IMPOSSIBLE;
}

/* estimate.c */

wq_bound wq_bound_by_size(const wq_search *search, const wq_set *set);
wq_bound wq_bound_by_candidates(wq_worker *worker, const wq_set *set);
wq_bound wq_bound_by_guesses(wq_worker *worker, const wq_set *set, wq_total ceiling);

/* Returns a candidate that splits the set well: the best of all, or of a sample of a large set. */
uint32_t wq_best_candidate(wq_worker *worker, const wq_set *set);

/* families.c */

bool wq_is_family(const wq_search *search, const wq_set *set);

/* Returns each word's place in the set, in the low 32 bits. Words in large families come last. */
const uint64_t *wq_by_family_size(wq_worker *worker, const wq_set *set);

/* Gives a choice its largest families. */
void wq_find_families(wq_worker *worker, wq_choice *choice);

/* Returns whether a guess leaves together a part of one of those that no strategy fits. */
bool wq_leaves_hard_family(wq_worker *worker, const wq_choice *choice, uint32_t guess);

/* options.c */

/* Gives a choice its pool, and a trial for each guess whose bound is below its ceiling. A
 * rough list may keep guesses that others outdo. It gives the same total, but may break a tie
 * another way. */
void wq_list_trials(wq_worker *worker, wq_choice *choice, bool is_rough);

/* pool.c */

wq_columns wq_columns_of(wq_worker *worker, const uint32_t *words, size_t count);

/* Returns the key of the guesses allowed after a clue, given that of those allowed before it. */
wq_key wq_rule_after(const wq_search *search, wq_key rule, wq_clue clue);

/* Returns the guesses allowed after the set's clue. */
wq_pool wq_allowed(wq_worker *worker, const wq_set *set);

/* Returns the pool with rows for scanning the set and its subsets, if there is room for them. */
wq_pool wq_with_rows(wq_worker *worker, const wq_set *set, wq_pool pool);

static inline const uint8_t *wq_row(const wq_pool *pool, uint32_t secret) {
    return pool->rows + pool->row_of[secret] * pool->columns.stride;
}

/* A set, ready for guesses to be scanned on it. */
typedef struct {
    const wq_set *set;
    wq_columns columns;
    const wq_total *weights; /* in the set's order; NULL to count each clash as 1 */
    void *patterns;          /* room for a guess's */
} wq_secrets;

wq_secrets wq_secrets_of(wq_worker *worker, const wq_set *set);

/* Returns one guess's clashes, or any number from `limit` up if it has that many. */
wq_total wq_clashes(wq_worker *worker, const wq_secrets *secrets, uint32_t guess, wq_total limit);

/* As wq_scan, with word numbers in `out`. */
size_t wq_scan_pool(wq_worker *worker, const wq_pool *pool, const wq_secrets *secrets,
                    wq_total limit, bool only_best, wq_option *out);

/* sieve.c */

#define WQ_MOST_SIFTED 5 /* letters in a word; as for a scan by rows */

typedef struct wq_classes wq_classes;

/* Gives a search its tests. Returns false if out of memory. */
bool wq_list_tests(wq_search *search);

const wq_classes *wq_classes_of(wq_worker *worker, const wq_set *set);

/* Takes guesses from the front of a list, and keeps those that may make this many groups, until
 * `kept` is full. Returns how many it kept. */
size_t wq_sift(wq_worker *worker, const wq_classes *classes, size_t groups, wq_numbers *guesses,
               uint32_t kept[WQ_LANES]);

/* useful.c */

/* Returns the pool without the guesses that another is at least as good as, and with rows. */
wq_pool wq_useful(wq_worker *worker, const wq_set *set, wq_pool pool);

/* cores.c */

wq_cores *wq_cores_new(size_t word_count);
void wq_cores_free(wq_cores *cores, size_t word_count);

/* Returns whether a known core shows that no strategy fits the set. */
bool wq_has_core(wq_worker *worker, const wq_set *set);

/* Looks for a core in a set that no strategy fits. */
void wq_learn_core(wq_worker *worker, const wq_set *set);

/* Returns the pool without guesses that leave a core of the set in one group. That needs rows. */
wq_pool wq_splitting_cores(wq_worker *worker, const wq_set *set, wq_pool pool);

#endif
