#include "bounds.h"

#include <stdlib.h>

#define SHARDS 64 /* each has its own lock, and grows alone */
#define WAYS 4    /* the entries that one key may use */
#define FIRST_BUCKETS 16

typedef struct {
    wq_key key;
    wq_total total;
    uint32_t guess;
    uint16_t effort, set_size; /* a size of 0 marks a free entry */
} entry;

typedef struct {
    entry *entries;
    size_t buckets, used;
    bool locked;
    char own_cache_line[64];
} shard;

struct wq_bounds {
    shard shards[SHARDS];
    size_t most_buckets;
};

wq_bounds *wq_bounds_new(size_t most_bytes) {
    wq_bounds *bounds = calloc(1, sizeof *bounds);
    if (!bounds) return NULL;
    bounds->most_buckets = most_bytes / (SHARDS * WAYS * sizeof(entry));
    for (shard *s = bounds->shards; s < bounds->shards + SHARDS; s++) {
        s->buckets = FIRST_BUCKETS;
        if (!(s->entries = calloc(s->buckets * WAYS, sizeof(entry)))) {
            wq_bounds_free(bounds);
            return NULL;
        }
    }
    return bounds;
}

void wq_bounds_free(wq_bounds *bounds) {
    for (int s = 0; bounds && s < SHARDS; s++) free(bounds->shards[s].entries);
    free(bounds);
}

/* Returns NULL if another thread keeps the lock. Bounds only save time, so nobody waits for one. */
static shard *lock(wq_bounds *bounds, wq_key key) {
    shard *s = &bounds->shards[key.high % SHARDS];
    return wq_try_lock(&s->locked) ? s : NULL;
}

/* Returns the key's entry, or else the one that is cheapest to lose. */
static entry *place_of(const shard *s, wq_key key) {
    entry *bucket = s->entries + (key.low & (s->buckets - 1)) * WAYS, *smallest = bucket;
    for (entry *e = bucket; e < bucket + WAYS; e++) {
        if (wq_same_key(e->key, key)) return e;
        if (e->set_size < smallest->set_size) smallest = e;
    }
    return smallest;
}

/* Without the memory to grow, a shard just stays as it is. */
static void grow(shard *s) {
    entry *old = s->entries, *larger = calloc(2 * s->buckets * WAYS, sizeof(entry));
    if (!larger) return;
    size_t count = s->buckets * WAYS;
    s->entries = larger;
    s->buckets *= 2;
    for (entry *e = old; e < old + count; e++)
        if (e->set_size) *place_of(s, e->key) = *e;
    free(old);
}

void wq_recall(wq_bounds *bounds, wq_key key, wq_bound *bound) {
    shard *s = lock(bounds, key);
    if (!s) return;
    const entry *e = place_of(s, key);
    if (e->set_size && wq_same_key(e->key, key)) *bound = (wq_bound){e->total, e->effort, e->guess};
    wq_unlock(&s->locked);
}

void wq_remember(wq_bounds *bounds, wq_key key, size_t set_size, wq_bound bound) {
    shard *s = lock(bounds, key);
    if (!s) return;
    if (2 * s->used > s->buckets * WAYS && 2 * s->buckets <= bounds->most_buckets) grow(s);
    entry *e = place_of(s, key);
    s->used += !e->set_size;
    if (!wq_same_key(e->key, key))
        *e = (entry){key, .set_size = set_size < UINT16_MAX ? set_size : UINT16_MAX};
    if (e->effort != WQ_EXACT) {
        if (bound.total > e->total || bound.effort == WQ_EXACT) e->total = bound.total;
        if (bound.effort > e->effort) e->effort = bound.effort, e->guess = bound.guess;
    }
    wq_unlock(&s->locked);
}
