/* Remembers why sets were too hard, so that other guesses fail at once for the same reason.
 *
 * A core is a few words that no strategy finds within some number of guesses: for example, five of
 * ?ILLS with two guesses. No set that holds them is any easier. So with three guesses left, a guess
 * that gives all five the same colours need not be tried.
 *
 * In hard mode a core also notes the letters that had been revealed, and holds wherever those are.
 * Strict mode has no cores, since its guesses depend on more than that. */
#include <string.h>

#include "parts.h"

#define MOST_WORDS 24
#define MOST_WORDS_A_GUESS 7 /* a larger core rules out too few guesses to be worth testing */
#define MOST_CORES (1 << 17)

typedef struct core {
    const struct core *next; /* with the same first word */
    uint32_t revealed;
    uint8_t left, count;
    uint32_t words[];
} core;

/* Cores are only ever added, so threads read them without a lock. */
struct wq_cores {
    size_t count;
    const core *by_first_word[];
};

wq_cores *wq_cores_new(size_t word_count) {
    return calloc(1, sizeof(wq_cores) + word_count * sizeof(core *));
}

void wq_cores_free(wq_cores *cores, size_t word_count) {
    for (size_t w = 0; cores && cores->count && w < word_count; w++)
        for (const core *at = cores->by_first_word[w], *next; at; at = next)
            next = at->next, free((core *)at);
    free(cores);
}

/* Returns what the set's clue requires of later guesses, in terms of one of its words: a bit for
 * each letter that is green, and another for each that is revealed at all. */
static uint32_t revealed_of(const wq_search *search, const wq_set *set, uint32_t number) {
    if (search->mode != WQ_HARD) return 0;
    const uint8_t *word = wq_word(search, number), *guess = wq_word(search, set->clue.guess);
    uint32_t greens = 0, revealed = 0;
    for (uint32_t i = 0, pattern = set->clue.pattern; pattern; i++, pattern /= 3) {
        greens |= (pattern % 3 == WQ_GREEN) << i;
        int copy = 0;
        while (copy < search->length && (word[copy] != guess[i] || revealed >> copy & 1)) copy++;
        revealed |= (pattern % 3 != WQ_GREY) << copy;
    }
    return greens << (WQ_LONGEST_WORDLE + 1) | revealed;
}

static void add(wq_worker *worker, const wq_set *set) {
    const wq_search *search = worker->search;
    wq_cores *cores = search->cores;
    size_t place = __atomic_fetch_add(&cores->count, 1, __ATOMIC_RELAXED);
    if (place >= MOST_CORES) return;
    core *added = malloc(sizeof *added + set->count * sizeof *set->words);
    if (!added) {
        wq_run_out(worker);
        return;
    }
    const core **first = &cores->by_first_word[set->words[0]];
    *added = (core){__atomic_load_n(first, __ATOMIC_RELAXED),
                    revealed_of(search, set, set->words[0]), set->left, set->count};
    memcpy(added->words, set->words, set->count * sizeof *set->words);
    while (!__atomic_compare_exchange_n(first, &added->next, added, true, __ATOMIC_RELEASE,
                                        __ATOMIC_RELAXED)) {
    }
}

/* Goes through the cores in a set, whose words must be marked, that `left` guesses cannot find. */
typedef struct {
    const wq_set *set;
    int left;
    size_t word;
    const core *at;
    size_t steps;
} cursor;

static const core *next_core(const wq_worker *worker, cursor *cursor) {
    const core *const *firsts = worker->search->cores->by_first_word;
    for (const core *at = cursor->at ? cursor->at->next : NULL;; at = at->next) {
        while (!at && cursor->word < cursor->set->count)
            at = __atomic_load_n(&firsts[cursor->set->words[cursor->word++]], __ATOMIC_ACQUIRE);
        if (!at) return NULL;
        int held = 1;
        cursor->steps++;
        while (at->left >= cursor->left && held < at->count && worker->marks[at->words[held]])
            held++;
        if (held == at->count &&
            !(at->revealed & ~revealed_of(worker->search, cursor->set, at->words[0])))
            return cursor->at = at;
    }
}

static size_t core_count(const wq_worker *worker) {
    return __atomic_load_n(&worker->search->cores->count, __ATOMIC_RELAXED);
}

bool wq_has_core(wq_worker *worker, const wq_set *set) {
    if (!core_count(worker)) return false;
    wq_mark(worker, set, true);
    cursor cursor = {set, set->left};
    bool found = next_core(worker, &cursor);
    wq_must_stop(&worker->watch, cursor.steps);
    wq_mark(worker, set, false);
    return found;
}

typedef uint8_t lanes __attribute__((vector_size(16), aligned(1), may_alias));

/* Sixteen guesses, of which at least one is kept. */
typedef struct {
    lanes kept;
    size_t first;
} block;

static bool is_zero(lanes bytes) {
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return !(halves[0] | halves[1]);
}

/* Drops the guesses that do not split a core, and empty blocks. Returns whether it dropped any. */
static bool drop_unless_split(const core *hard, const wq_pool *pool, block *blocks, size_t *count) {
    const uint8_t *rows[MOST_WORDS];
    for (int w = 0; w < hard->count; w++) rows[w] = wq_row(pool, hard->words[w]);
    lanes dropped = {0};
    size_t left = 0;
    for (const block *at = blocks; at < blocks + *count; at++) {
        lanes first = *(const lanes *)(rows[0] + at->first), together = at->kept;
        for (int w = 1; w < hard->count; w++)
            together &= (lanes)(*(const lanes *)(rows[w] + at->first) == first);
        dropped |= together;
        blocks[left] = (block){at->kept & ~together, at->first};
        left += !is_zero(blocks[left].kept);
    }
    *count = left;
    return !is_zero(dropped);
}

wq_pool wq_splitting_cores(wq_worker *worker, const wq_set *set, wq_pool pool) {
    if (!pool.rows || !core_count(worker)) return pool;
    size_t count = (pool.columns.count + sizeof(lanes) - 1) / sizeof(lanes), kept = 0;
    block *blocks = wq_take(worker, count * sizeof *blocks);
    if (!blocks) return pool;
    for (size_t b = 0; b < count; b++) blocks[b] = (block){~(lanes){0}, b * sizeof(lanes)};
    cursor cursor = {set, set->left - 1};
    bool dropped_any = false;
    wq_mark(worker, set, true);
    while (count && next_core(worker, &cursor) && !wq_must_stop(&worker->watch, count))
        dropped_any |= drop_unless_split(cursor.at, &pool, blocks, &count);
    wq_must_stop(&worker->watch, cursor.steps);
    wq_mark(worker, set, false);
    if (!dropped_any) return pool;
    uint32_t *guesses = wq_take(worker, count * sizeof(lanes) * sizeof *guesses);
    if (!guesses) return pool;
    for (const block *at = blocks; at < blocks + count; at++) {
        for (size_t g = at->first; g < at->first + sizeof(lanes) && g < pool.columns.count; g++) {
            guesses[kept] = pool.guesses[g];
            kept += at->kept[g - at->first] != 0;
        }
    }
    return (wq_pool){guesses, wq_columns_of(worker, guesses, kept), pool.rule};
}

static wq_set part_of(const wq_search *search, wq_set set, const bool *kept, uint32_t *words) {
    size_t count = 0;
    for (size_t s = 0; s < set.count; s++)
        if (kept[s]) words[count++] = set.words[s];
    set.words = words, set.count = count;
    return wq_keyed(search, set);
}

/* Starts from the words that are most alike, and drops each that the rest are too hard without. */
void wq_learn_core(wq_worker *worker, const wq_set *set) {
    const wq_search *search = worker->search;
    if (search->mode == WQ_STRICT || !search->pool_has_candidates ||
        core_count(worker) >= MOST_CORES || set->count > WQ_MOST_FOR_FAMILIES)
        return;
    size_t count = wq_least(set->count, MOST_WORDS);
    const uint64_t *places = wq_by_family_size(worker, set);
    bool *kept = wq_take(worker, set->count);
    if (!kept) return;
    memset(kept, 0, set->count);
    places += set->count - count;
    for (size_t i = 0; i < count; i++) kept[(uint32_t)places[i]] = true;
    uint32_t words[MOST_WORDS];
    wq_set part = part_of(search, *set, kept, words);
    if (wq_fits(worker, &part)) return;
    for (size_t i = 0; i < count && !worker->watch.stopped; i++) {
        kept[(uint32_t)places[i]] = false;
        part = part_of(search, *set, kept, words);
        kept[(uint32_t)places[i]] = wq_fits(worker, &part);
    }
    part = part_of(search, *set, kept, words);
    if (!worker->watch.stopped && part.count <= MOST_WORDS_A_GUESS * (set->left - 1u))
        add(worker, &part);
}
