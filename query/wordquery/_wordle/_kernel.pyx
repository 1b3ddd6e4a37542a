# distutils: sources = query/wordquery/_wordle/feedback.c query/wordquery/_wordle/rank.c query/wordquery/_wordle/scan.c
"""Feedback, filtering and ranking on a table of words. A set of them is a buffer of u32."""

from libc.math cimport log2
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, qsort
from libc.string cimport memcpy

from feedback cimport *
from native cimport wq_raise_if_stopped, wq_use_avx2, wq_watch, wq_watch_for

from wordquery._base.errors import OutOfTimeError

include "buffers.pxi"


cdef extern from "rank.h" nogil:
    enum: WQ_MAX_BOARDS, WQ_AIM, WQ_GUESS, WQ_FIELDS
    ctypedef struct wq_score:
        uint64_t worst, squares, spread
    ctypedef struct wq_ranked:
        uint64_t fields[WQ_FIELDS]
    ctypedef struct wq_ranking:
        const uint8_t *words
        int length
        const uint8_t *possible
        const uint32_t *ranks
        const wq_score *known
        bint by_entropy
    bint wq_add_board(wq_ranking *, const uint32_t *, size_t, const uint8_t **, const double *, bint)
    void wq_ranking_free(wq_ranking *)
    bint wq_score_all(const wq_ranking *, const uint32_t *, size_t, wq_score *, wq_watch *)
    ptrdiff_t wq_best_guesses(const wq_ranking *, const uint32_t *, size_t, size_t, wq_ranked *,
                              wq_watch *)

AIM, GUESS = WQ_AIM, WQ_GUESS


def numbers(values):
    cdef uint32_t value
    cdef size_t count = 0
    out = bytearray(4 * len(values))
    for value in values:
        (<uint32_t *><char *>out)[count] = value
        count += 1
    return _as_numbers(out, count)


def ranked_below(picks, ranks, uint32_t limit, kept=b""):
    cdef Bytes held = Bytes(picks), held_ranks = Bytes(ranks), held_kept = Bytes(kept)
    cdef const uint32_t *rank_of = <const uint32_t *>held_ranks.data
    cdef const uint32_t *keep = <const uint32_t *>held_kept.data
    cdef const uint32_t *last = keep + held_kept.size // 4
    cdef uint32_t pick
    cdef size_t count = 0
    out = bytearray(held.size)
    for i in range(held.size // 4):
        pick = (<const uint32_t *>held.data)[i]
        if pick >= held_ranks.size // 4:
            raise IndexError(pick)
        while keep < last and keep[0] < pick:
            keep += 1
        (<uint32_t *><char *>out)[count] = pick
        count += rank_of[pick] < limit or (keep < last and keep[0] == pick)
    return _as_numbers(out, count)


def places_in(ascending, picks):
    cdef Bytes held = Bytes(ascending), held_picks = Bytes(picks)
    cdef const uint32_t *values = <const uint32_t *>held.data
    cdef size_t at = 0
    places = []
    for i in range(held_picks.size // 4):
        while at < held.size // 4 and values[at] < (<const uint32_t *>held_picks.data)[i]:
            at += 1
        places.append(at)
    return places


cdef _as_numbers(bytearray data, size_t count):
    return memoryview((<char *>data)[:4 * count]).cast("I")


cdef int _ascending(const void *one, const void *other) noexcept nogil:
    cdef uint64_t a = (<const uint64_t *>one)[0], b = (<const uint64_t *>other)[0]
    return (a > b) - (a < b)


cdef class _Picks:
    """Word numbers that are known to be in range."""

    cdef Bytes held
    cdef const uint32_t *at
    cdef size_t count

    def __cinit__(self, WordCodes words, picks):
        cdef uint32_t highest = 0
        self.held = Bytes(picks)
        self.at, self.count = <const uint32_t *>self.held.data, self.held.size // 4
        for i in range(self.count):
            highest = max(highest, self.at[i])
        if self.count and highest >= words.count:
            raise IndexError(highest)


cdef class _Columns:
    cdef wq_columns columns

    def __cinit__(self, WordCodes words, _Picks picks):
        if not wq_columns_init(
            &self.columns, words.held.data, words.length, picks.at, picks.count, wq_use_avx2()
        ):
            raise MemoryError

    def __dealloc__(self):
        wq_columns_free(&self.columns)


cdef class WordCodes:
    cdef Bytes held
    cdef readonly int length, width
    cdef readonly size_t count
    cdef readonly object codes, everything

    def __cinit__(self, codes, int length):
        if not 0 < length <= WQ_MAX_LENGTH:
            raise ValueError(length)
        self.codes, self.length, self.width = codes, length, wq_pattern_width(length)
        self.held = Bytes(codes)
        self.count = self.held.size // length
        out = bytearray(4 * self.count)
        for i in range(self.count):
            (<uint32_t *><char *>out)[i] = i
        self.everything = _as_numbers(out, self.count)

    cdef const uint8_t *word(self, size_t number) noexcept nogil:
        return self.held.data + number * self.length

    def codes_of(self, size_t number):
        if number >= self.count:
            raise IndexError(number)
        return self.word(number)[:self.length]

    cdef bytearray patterns(self, bytes guess, _Picks secrets):
        if len(guess) != self.length:
            raise ValueError(guess)
        cdef _Columns columns = _Columns(self, secrets)
        out = bytearray(wq_padded(secrets.count) * self.width)
        wq_feedback_of_guess(guess, &columns.columns, 0, secrets.count, <char *>out)
        return out

    def fitting(self, picks, bytes guess not None, uint32_t pattern):
        cdef _Picks words = _Picks(self, picks)
        cdef size_t count = 0
        patterns, out = self.patterns(guess, words), bytearray(4 * words.count)
        for i in range(words.count):
            (<uint32_t *><char *>out)[count] = words.at[i]
            count += wq_pattern_at(<char *>patterns, self.width, i) == pattern
        return picks if count == words.count else _as_numbers(out, count)

    def hard_mode(self, picks, bytes guess not None, uint32_t pattern):
        if len(guess) != self.length:
            raise ValueError(guess)
        cdef _Picks words = _Picks(self, picks)
        cdef _Columns columns = _Columns(self, words)
        out = bytearray(4 * words.count + 4)
        cdef uint32_t *places = <uint32_t *><char *>out
        cdef size_t count = wq_hard_mode_words(&columns.columns, guess, pattern, places)
        for i in range(count):
            places[i] = words.at[places[i]]
        return _as_numbers(out, count)

    def split(self, picks, bytes guess not None):
        cdef _Picks secrets = _Picks(self, picks)
        cdef size_t i, start = 0, count = secrets.count
        patterns = self.patterns(guess, secrets)
        room, out = bytearray(8 * count), bytearray(4 * count)
        cdef uint64_t *keys = <uint64_t *><char *>room  # a pattern, then a place among the picks
        for i in range(count):
            keys[i] = <uint64_t>wq_pattern_at(<char *>patterns, self.width, i) << 32 | i
        qsort(keys, count, sizeof(uint64_t), _ascending)
        for i in range(count):
            (<uint32_t *><char *>out)[i] = secrets.at[<uint32_t>keys[i]]
        ordered, groups = _as_numbers(out, count), {}
        for i in range(1, count + 1):
            if i == count or keys[i] >> 32 != keys[start] >> 32:
                groups[keys[start] >> 32], start = ordered[start:i], i
        return groups

    def measure(self, picks, bytes guess not None, weights=None):
        cdef _Picks secrets = _Picks(self, picks)
        cdef Bytes held = Bytes(b"" if weights is None else weights)
        cdef uint32_t slot, worst = 0
        cdef double weight, chance, whole = 0, expected = 0, entropy = 0
        cdef size_t count = 0
        cdef wq_groups groups
        if weights is not None and held.size != sizeof(double) * self.count:
            raise ValueError("an array does not have one value for each word")
        patterns, room = self.patterns(guess, secrets), bytearray(4 * secrets.count + 4)
        cdef uint32_t *seen = <uint32_t *><char *>room
        if not wq_groups_init(&groups, self.length, secrets.count):
            raise MemoryError
        cdef double *sums = <double *>calloc(groups.mask + 1, sizeof(double))
        for i in range(secrets.count if sums else 0):
            slot = wq_slot(&groups, self.width, wq_pattern_at(<char *>patterns, self.width, i))
            seen[count] = slot
            count += groups.sizes[slot] == 0
            groups.sizes[slot] += 1
            weight = (<double *>held.data)[secrets.at[i]] if held.size else 1
            sums[slot] += weight
            whole += weight
        for i in range(count):
            chance, worst = sums[seen[i]] / whole, max(worst, groups.sizes[seen[i]])
            expected += chance * groups.sizes[seen[i]]
            entropy -= chance * log2(chance) if chance else 0
        wq_groups_free(&groups)
        if not sums:
            raise MemoryError
        free(sums)
        return worst, expected, entropy

    def fill_matrix(self, picks, matrix):
        cdef _Picks secrets = _Picks(self, picks)
        cdef _Columns guesses = _Columns(self, _Picks(self, self.everything))
        cdef Bytes out = Bytes(matrix, True)
        cdef Bytes row = Bytes(bytearray(wq_padded(self.count) * self.width))
        cdef size_t i, size = self.count * self.width
        if out.size != secrets.count * size:
            raise ValueError("the matrix has the wrong size")
        with nogil:
            for i in range(secrets.count):
                secret = self.word(secrets.at[i])
                wq_feedback_of_secret(secret, &guesses.columns, 0, self.count, row.data)
                memcpy(out.data + i * size, row.data, size)


cdef class Ranking:
    cdef wq_ranking ranking
    cdef WordCodes words
    cdef bytearray possible
    cdef list held

    def __cinit__(self, WordCodes words not None, list boards, bint by_entropy=False, ranks=None,
                  rows=None, known=None, weights=None):
        if len(boards) > WQ_MAX_BOARDS:
            raise ValueError("too many boards")
        self.words, self.held, self.possible = words, [], bytearray(words.count)
        self.ranking.words, self.ranking.length = words.held.data, words.length
        self.ranking.possible, self.ranking.by_entropy = self.possible, by_entropy
        self.ranking.ranks = <const uint32_t *>self.per_word(ranks, sizeof(uint32_t))
        self.ranking.known = <const wq_score *>self.per_word(known, sizeof(wq_score))
        for b, candidates in enumerate(boards):
            self.add_board(_Picks(words, candidates), rows and rows[b], weights and weights[b])

    def __dealloc__(self):
        wq_ranking_free(&self.ranking)

    cdef const uint8_t *per_word(self, values, size_t size) except? NULL:
        if values is None:
            return NULL
        cdef Bytes held = Bytes(values)
        if held.size != size * self.words.count:
            raise ValueError("an array does not have one value for each word")
        self.held.append(held)
        return held.data

    cdef add_board(self, _Picks candidates, list rows, weights):
        cdef const double *by_word = <const double *>self.per_word(weights, sizeof(double))
        cdef const uint8_t **pointers = NULL
        cdef size_t count = candidates.count
        if rows is not None and not (pointers := <const uint8_t **>malloc(8 * count + 8)):
            raise MemoryError
        if not wq_add_board(&self.ranking, candidates.at, count, pointers, by_word, wq_use_avx2()):
            raise MemoryError
        for i in range(candidates.count):
            self.possible[candidates.at[i]] = True
            if pointers:
                pointers[i] = self.per_word(rows[i], self.words.width)

    def scores(self, picks, deadline):
        cdef wq_watch watch = wq_watch_for(deadline)
        cdef _Picks guesses = _Picks(self.words, picks)
        cdef bint done
        out = bytearray(guesses.count * sizeof(wq_score))
        cdef wq_score *scores = <wq_score *><char *>out
        with nogil:
            done = wq_score_all(&self.ranking, guesses.at, guesses.count, scores, &watch)
        wq_raise_if_stopped(&watch, 0)
        if not done:
            raise MemoryError
        return out

    def best(self, picks, size_t top, deadline):
        cdef wq_watch watch = wq_watch_for(deadline)
        cdef _Picks guesses = _Picks(self.words, picks)
        cdef ptrdiff_t count
        top = min(top, guesses.count) or 1
        out = bytearray(top * sizeof(wq_ranked))
        cdef wq_ranked *best = <wq_ranked *><char *>out
        with nogil:
            count = wq_best_guesses(&self.ranking, guesses.at, guesses.count, top, best, &watch)
        try:
            wq_raise_if_stopped(&watch, 0)
        except OutOfTimeError:
            pass
        if count < 0:
            raise MemoryError
        return sorted([tuple(best[i].fields) for i in range(count)])
