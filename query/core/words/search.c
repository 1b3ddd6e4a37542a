/* Patterns, anagrams and filters. Both a walk of the trie and a scan of the tables meet words in
 * alphabetical order, and put them through the same sieve. */
#include "words/shortlist.h"

/* A bit for each place in a pattern, and one for its end. Tracking all the places that a word could
 * have reached means that it is read once, however many stars there are. */
__extension__ typedef unsigned __int128 places;

typedef struct {
    places fits[256]; /* by code */
    places stars;     /* the places that a star comes before */
    places end;       /* 0 if no word is long enough */
    size_t length;
} pattern;

typedef struct {
    const wq_words *words;
    const wq_word_query *query;
    wq_trie trie;
    wq_watch watch;
    wq_shortlist found;
    pattern patterns[2];
    uint8_t plays_as[256];
    bool is_allowed[256], needs_ranks;
    ptrdiff_t tiles[256]; /* left in the rack; below zero, the blanks that stand for the letter */
    uint8_t wanted[256];  /* how often the word must have each */
    size_t blanks, shortest, longest;
    uint8_t word[WQ_LONGEST_WORD];
    size_t passed[WQ_LONGEST_WORD + 1]; /* by length, the number of the last word looked up */
    size_t nodes_left;                  /* a tree's nodes are each met once at most */
} search;

/* Returns the places that one more letter reaches. */
static inline places after(const pattern *p, places reached, uint8_t code) {
    return (reached & p->fits[code]) << 1 | (reached & p->stars);
}

static void read_pattern(pattern *p, wq_codes written, size_t letters) {
    bool is_in_choice = false;
    p->stars = !written.bytes, p->end = 1;
    for (size_t i = 0; written.bytes && i < written.size && p->end; i++) {
        uint8_t code = written.bytes[i];
        is_in_choice ^= code == WQ_CHOICE;
        if (code == WQ_STAR) p->stars |= p->end;
        if (code < letters) p->fits[code] |= p->end;
        for (size_t any = 0; code == WQ_BLANK && any < letters; any++) p->fits[any] |= p->end;
        if (code != WQ_STAR && !is_in_choice)
            p->end = ++p->length > WQ_LONGEST_WORD ? 0 : p->end << 1;
    }
}

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static void read_query(search *s, const wq_words *words, const wq_word_query *q) {
    s->words = words, s->query = q, s->trie = wq_trie_of(words);
    read_pattern(&s->patterns[0], q->pattern, words->letters);
    read_pattern(&s->patterns[1], q->fits, words->letters);
    bool is_listed[256] = {false};
    for (size_t i = 0; i < 256; i++) s->plays_as[i] = words->plays_as ? words->plays_as[i] : i;
    for (size_t i = 0; i < q->only.size; i++) is_listed[s->plays_as[q->only.bytes[i]]] = true;
    for (size_t i = 0; i < 256; i++) s->is_allowed[i] = !q->only.bytes || is_listed[s->plays_as[i]];
    for (size_t i = 0; i < q->contains.size; i++) s->wanted[s->plays_as[q->contains.bytes[i]]]++;
    for (size_t i = 0; i < q->rack.size; i++) s->tiles[s->plays_as[q->rack.bytes[i]]]++;
    s->blanks = q->rack.bytes ? s->tiles[WQ_BLANK] : WQ_LONGEST_WORD;
    /* No word is as long as a `contains` whose counts do not fit a byte. */
    s->shortest = larger(larger(q->shortest, q->contains.size), q->is_partial ? 0 : q->rack.size);
    s->shortest = larger(s->shortest, larger(s->patterns[0].length, s->patterns[1].length));
    s->longest = q->longest && q->longest < WQ_LONGEST_WORD ? q->longest : WQ_LONGEST_WORD;
    s->needs_ranks = q->rank_limit || q->order == WQ_COMMONEST_FIRST;
    s->found.is_sorted = q->order != WQ_ALPHABETICAL;
    s->found.limit = q->limit ? q->limit : SIZE_MAX;
    s->found.bar = s->shortest > s->longest || s->wanted[WQ_NO_CODE] ? 0 : UINT64_MAX;
}

/* ---- The sieve ---- */

#define NO_KEY UINT64_MAX /* which is below no bar */

static inline bool has_wanted(const search *s, const uint8_t *word, size_t length) {
    for (size_t i = 0; i < s->query->contains.size; i++) {
        uint8_t letter = s->plays_as[s->query->contains.bytes[i]], count = 0;
        for (size_t at = 0; at < length; at++) count += s->plays_as[word[at]] == letter;
        if (count < s->wanted[letter]) return false;
    }
    return true;
}

/* Gives a word's key in the shortlist. Its number matters only if ranks do. */
static inline wq_status key_of(const search *s, size_t length, size_t number, uint64_t *key) {
    const wq_word_query *q = s->query;
    uint32_t rank = 0;
    if (s->needs_ranks) WQ_TRY(wq_rank_in_table(&s->words->tables[length], number, &rank));
    *key = q->rank_limit && rank >= q->rank_limit ? NO_KEY
           : q->order == WQ_COMMONEST_FIRST       ? rank
           : q->order == WQ_LONGEST_FIRST         ? WQ_LONGEST_WORD - length
                                                  : 0;
    return WQ_OK;
}

/* ---- The walk ---- */

/* Words come in their table's order, so each is sought onward from the last, in steps that double
 * until one is too long, and then halve. */
static wq_status find_number(search *s, size_t length) {
    const wq_table *table = &s->words->tables[length];
    if (!table->codes) return wq_damaged(s->trie.nodes);
    size_t count = table->codes->size / length, *number = &s->passed[length];
    bool is_growing = true;
    for (size_t step = 1; step; step = is_growing ? 2 * step : step / 2) {
        const uint8_t *word = NULL;
        if (*number + step < count) WQ_TRY(wq_word_at(table, *number + step, &word));
        bool is_reached = word && memcmp(word, s->word, length) <= 0;
        *number += step * is_reached, is_growing &= is_reached;
    }
    return WQ_OK;
}

static wq_status offer(search *s, size_t length) {
    uint64_t key;
    if (length < s->shortest || !has_wanted(s, s->word, length)) return WQ_OK;
    if (s->needs_ranks) WQ_TRY(find_number(s, length));
    WQ_TRY(key_of(s, length, s->passed[length], &key));
    return key < s->found.bar ? wq_shortlist_add(&s->found, s->word, length, key, &s->watch)
                              : WQ_OK;
}

/* A real tile is spent where there is one, since a blank can do all that the tile could later. */
static wq_status walk(search *s, uint32_t number, size_t depth, places first, places second) {
    wq_node node = wq_trie_node(&s->trie, number);
    if (!node) return WQ_DAMAGED;
    if (!s->nodes_left-- || (!depth && wq_is_word(node))) return wq_damaged(s->trie.nodes);
    WQ_TRY(wq_step(&s->watch, 1));
    if (wq_is_word(node) && first & s->patterns[0].end && second & s->patterns[1].end)
        WQ_TRY(offer(s, depth));
    uint32_t child = wq_first_child(node);
    for (uint32_t i = 0; i < s->trie.masks && depth < s->longest; i++)
        for (uint32_t mask = node[1 + i]; mask && s->found.bar; mask &= mask - 1, child++) {
            uint8_t code = 32 * i + __builtin_ctz(mask);
            ptrdiff_t *tiles = &s->tiles[s->plays_as[code]];
            bool is_blank = *tiles <= 0;
            if (is_blank > s->blanks || !s->is_allowed[code]) continue;
            places next = after(&s->patterns[0], first, code), other;
            if (!next || !(other = after(&s->patterns[1], second, code))) continue;
            if (code >= s->words->letters) return wq_damaged(s->trie.nodes);
            s->word[depth] = code, s->blanks -= is_blank, --*tiles;
            WQ_TRY(walk(s, child, depth + 1, next, other));
            s->blanks += is_blank, ++*tiles;
        }
    return WQ_OK;
}

/* ---- The scan ---- */

typedef struct {
    const uint8_t *word;
    size_t length, next; /* the number of the first word not yet read */
    uint64_t key;
} cursor;

typedef struct {
    cursor at[WQ_LONGEST_WORD]; /* at each table's next match, the first of them last */
    size_t count;
} cursors;

static inline bool is_match(const pattern *p, const uint8_t *word, size_t length) {
    if (!((p->fits[word[length - 1]] << 1 | p->stars) & p->end)) return false;
    places reached = 1;
    for (size_t i = 0; i < length; i++) reached = after(p, reached, word[i]);
    return reached & p->end;
}

static bool precedes(const cursor *a, const cursor *b) {
    return wq_compare_words(a->word, a->length, b->word, b->length) < 0;
}

/* Moves a cursor to its table's next match, and if there is one, puts it among the others. */
static wq_status advance(search *s, cursors *all, cursor c) {
    wq_array *codes = s->words->tables[c.length].codes;
    for (size_t count = codes->size / c.length; c.next < count;) {
        WQ_TRY(wq_step(&s->watch, 1));
        WQ_TRY(key_of(s, c.length, c.next++, &c.key));
        if (c.key >= s->found.bar) continue;
        if (!(c.word = wq_read(codes, (c.next - 1) * c.length, c.length))) return WQ_DAMAGED;
        if (!is_match(s->patterns, c.word, c.length) || !has_wanted(s, c.word, c.length)) continue;
        for (size_t i = 0; i < c.length; i++)
            if (c.word[i] >= s->words->letters) return wq_damaged(codes);
        size_t place = all->count++;
        for (; place && precedes(&all->at[place - 1], &c); place--)
            all->at[place] = all->at[place - 1];
        all->at[place] = c;
        break;
    }
    return WQ_OK;
}

static wq_status scan(search *s) {
    cursors all = {.count = 0};
    size_t longest = s->patterns->stars ? s->longest : s->patterns->length;
    for (size_t length = larger(s->shortest, 1); length <= longest; length++)
        if (s->words->tables[length].codes) WQ_TRY(advance(s, &all, (cursor){.length = length}));
    while (all.count) {
        cursor c = all.at[--all.count];
        if (c.key < s->found.bar)
            WQ_TRY(wq_shortlist_add(&s->found, c.word, c.length, c.key, &s->watch));
        if (!s->found.bar) break;
        WQ_TRY(advance(s, &all, c));
    }
    return WQ_OK;
}

/* A walk is quicker if it can leave most of the trie out. Otherwise reading the tables is, unless
 * every word matches and needs no rank, when merging them would be all the work. */
static bool is_worth_walking(const search *s) {
    const wq_word_query *q = s->query;
    const pattern *p = s->patterns;
    if (q->rack.bytes || q->only.bytes || q->fits.bytes || q->longest) return true;
    for (size_t place = 0; place < 2 && place < p->length && !(p->stars >> place & 1); place++) {
        size_t fitting = 0;
        for (size_t code = 0; code < s->words->letters; code++)
            fitting += p->fits[code] >> place & 1;
        if (2 * fitting <= s->words->letters) return true;
    }
    return !p->length && !s->needs_ranks;
}

static wq_status run(search *s, wq_buffer *list) {
    if (!s->found.bar) return WQ_OK;
    s->nodes_left = wq_node_count(&s->trie);
    WQ_TRY(is_worth_walking(s) ? walk(s, 0, 0, 1, 1) : scan(s));
    WQ_TRY(wq_shortlist_trim(&s->found, &s->watch));
    if (list->bytes) return wq_append(list, s->found.list.bytes, s->found.list.size);
    *list = s->found.list, s->found.list = (wq_buffer){0};
    return WQ_OK;
}

static bool is_sound(wq_codes codes) { return codes.bytes || !codes.size; }

wq_status wq_words_search(const wq_words *words, const wq_word_query *query, wq_buffer *list,
                          const wq_caller *caller) {
    if (!wq_has_trie_and_tables(words) || (unsigned)query->order > WQ_LONGEST_FIRST ||
        !is_sound(query->rack) || !is_sound(query->only) || !is_sound(query->contains))
        return WQ_BAD_ARGUMENT;
    search s = {.watch = wq_watch_for(caller)};
    read_query(&s, words, query);
    wq_status status = run(&s, list);
    wq_buffer_free(&s.found.list);
    wq_buffer_free(&s.found.entries);
    return status;
}
