/* What the exact search has proved about sets of candidates, shared by its threads.
 *
 * A set is known by a 128-bit hash. The chance that two of a search's sets share one is below
 * 2^-60 even after a billion of them. Memory is bounded: a full table forgets small sets first. */
#ifndef WQ_BOUNDS_H
#define WQ_BOUNDS_H

#include "wordquery.h"

typedef struct {
    uint64_t low, high;
} wq_key;

/* How much work lies behind a bound. Each effort gives a bound at least as high as the last. */
typedef enum { WQ_BY_SIZE, WQ_BY_CANDIDATES, WQ_BY_ALL_GUESSES, WQ_EXACT } wq_effort;

/* Guesses, summed over a set of secrets. With weights, each counts for its secret's weight. Every
 * real total is less than half of WQ_IMPOSSIBLE. */
typedef wq_cost wq_total;

typedef struct {
    wq_total total; /* no strategy needs less */
    wq_effort effort;
    uint32_t guess; /* one that reaches an exact total */
} wq_bound;

typedef struct wq_bounds wq_bounds;

wq_bounds *wq_bounds_new(size_t most_bytes);
void wq_bounds_free(wq_bounds *bounds);

/* Leaves `bound` alone if nothing is known. */
void wq_recall(wq_bounds *bounds, wq_key key, wq_bound *bound);
void wq_remember(wq_bounds *bounds, wq_key key, size_t set_size, wq_bound bound);

/* Locks are held for moments, so it tries for a while before it gives up. */
static inline bool wq_try_lock(bool *locked) {
    for (int tries = 0; tries < 2000; tries++)
        if (!__atomic_load_n(locked, __ATOMIC_RELAXED) &&
            !__atomic_exchange_n(locked, true, __ATOMIC_ACQUIRE))
            return true;
    return false;
}

static inline void wq_unlock(bool *locked) { __atomic_store_n(locked, false, __ATOMIC_RELEASE); }

static inline uint64_t wq_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/* A key is a sum over facts, so their order does not matter. `kind` keeps sorts of fact apart. */
static inline wq_key wq_key_of(uint64_t kind, uint64_t fact) {
    uint64_t seed = (kind << 58 | fact) * 0x9E3779B97F4A7C15;
    return (wq_key){wq_mix(seed + 1), wq_mix(seed ^ 0x5851F42D4C957F2D)};
}

static inline wq_key wq_key_sum(wq_key a, wq_key b) {
    return (wq_key){a.low + b.low, a.high + b.high};
}

static inline bool wq_same_key(wq_key a, wq_key b) { return a.low == b.low && a.high == b.high; }

#endif
