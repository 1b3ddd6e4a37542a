# cython: cdivision = True
"""Finds the steps between words, in time proportional to the words and the steps."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memset

from native cimport WQ_LONGEST_WORD

from wordquery._base.errors import LimitError

cdef extern from *:
    void __builtin_prefetch(const void *address)

cdef enum:
    MOST_STEPS = 1_000_000_000

cdef uint32_t NONE = 0xFFFFFFFF


@cython.final
cdef class Numbers:
    cdef bytearray data
    cdef uint32_t *at
    cdef size_t count

    def __cinit__(self, size_t count, bytearray data=None):
        self.data = bytearray(4 * count) if data is None else data
        self.at, self.count = <uint32_t *><char *>self.data, count


cdef class Rows:
    """Compressed rows, filled in two passes over the same pairs: one to count, one to write."""

    cdef Numbers offsets, targets
    cdef uint64_t total

    def __cinit__(self, size_t rows):
        self.offsets = Numbers(rows + 2)

    cdef inline void add(self, uint32_t row, uint32_t target) noexcept:
        if self.targets is None:
            self.offsets.at[row + 2] += 1
            self.total += 1
        else:
            self.targets.at[self.offsets.at[row + 1]] = target
            self.offsets.at[row + 1] += 1

    cdef start_writing(self):
        if self.total > MOST_STEPS:
            raise LimitError(f"one length has more ladder steps than the limit, {MOST_STEPS:,}")
        for row in range(2, self.offsets.count):
            self.offsets.at[row] += self.offsets.at[row - 1]
        self.targets = Numbers(self.total)

    cdef tuple result(self):
        return self.offsets.data[:-4], self.targets.data


@cython.final
cdef class Index:
    """A hash table from keys of one size to the latest word that has each."""

    cdef Numbers slots
    cdef const uint8_t *keys
    cdef size_t size

    def __cinit__(self, size_t count):
        self.slots = Numbers(4 * count + 1)

    cdef void reset(self, const uint8_t *keys, size_t size) noexcept:
        self.keys, self.size = keys, size
        memset(self.slots.at, 0xFF, 4 * self.slots.count)

    cdef inline size_t home(self, const uint8_t *key) noexcept:
        """Return where a key's search starts, and begin to fetch that slot: it is seldom cached."""
        cdef uint64_t hashed = 0
        for i in range(self.size):
            hashed = hashed * 257 + key[i]
        hashed = (hashed ^ hashed >> 29) * 0x9E3779B97F4A7C15ULL
        hashed = (hashed ^ hashed >> 32) * 0x9E3779B97F4A7C15ULL
        cdef size_t at = (hashed >> 32) * self.slots.count >> 32
        __builtin_prefetch(self.slots.at + at)
        return at

    cdef inline uint32_t *slot(self, const uint8_t *key, size_t at) noexcept:
        while self.slots.at[at] != NONE:
            if memcmp(self.keys + self.slots.at[at] * self.size, key, self.size) == 0:
                break
            at = at + 1 if at + 1 < self.slots.count else 0
        return self.slots.at + at

    cdef inline uint32_t replace(self, uint32_t word) noexcept:
        """Enter a word, and return the one that had its key before, or NONE."""
        cdef const uint8_t *key = self.keys + word * self.size
        cdef uint32_t *slot = self.slot(key, self.home(key))
        cdef uint32_t before = slot[0]
        slot[0] = word
        return before


def changes(bytes words not None, size_t length):
    cdef uint32_t count = len(words) // length, word, other, before
    cdef size_t position
    # For each position, a ring through the words that agree everywhere else.
    cdef Numbers rings = Numbers(length * count)
    cdef uint32_t *ring
    cdef Index index = Index(count)
    cdef bytearray blanked = bytearray(words)
    cdef uint8_t *keys = blanked
    for position in range(length):
        PyErr_CheckSignals()
        ring = rings.at + position * count
        index.reset(keys, length)
        for word in range(count):
            keys[word * length + position] = 0
            ring[word], before = word, index.replace(word)
            if before != NONE:
                ring[word], ring[before] = ring[before], word
        memcpy(keys, <const char *>words, len(words))

    cdef Rows rows = Rows(count)
    for writing in range(2):
        if writing:
            rows.start_writing()
        for word in range(count):  # in order, and as the target, so that every row ascends
            for position in range(length):
                other = rings.at[position * count + word]
                while other != word:
                    rows.add(other, word)
                    other = rings.at[position * count + other]
    return rows.result()


def components(bytearray offsets_data not None, bytearray targets_data not None):
    cdef uint32_t count = len(offsets_data) // 4 - 1, root, word, other, size, done
    cdef Numbers offsets = Numbers(count + 1, offsets_data), targets = Numbers(0, targets_data)
    cdef Numbers labels = Numbers(count), sizes = Numbers(count), queue = Numbers(count)
    cdef uint32_t groups = 0
    memset(labels.at, 0xFF, 4 * count)
    for root in range(count):
        if labels.at[root] != NONE:
            continue
        labels.at[root], queue.at[0], size, done = groups, root, 1, 0
        while done < size:
            word, done = queue.at[done], done + 1
            for i in range(offsets.at[word], offsets.at[word + 1]):
                other = targets.at[i]
                if labels.at[other] == NONE:
                    labels.at[other], queue.at[size], size = groups, other, size + 1
        sizes.at[groups], groups = size, groups + 1
    return labels.data, sizes.data[:4 * groups]


def anagrams(bytes words not None, size_t length):
    cdef uint32_t count = len(words) // length, word, before, groups = 0
    cdef bytearray sorted_words = bytearray(words)
    cdef uint8_t *keys = sorted_words
    cdef Numbers group = Numbers(count)
    cdef Index index = Index(count)
    index.reset(keys, length)
    for word in range(count):
        _sort(keys + word * length, length)
        before = index.replace(word)
        group.at[word] = groups if before == NONE else group.at[before]
        groups += before == NONE

    cdef Rows rows = Rows(groups)
    for writing in range(2):
        if writing:
            rows.start_writing()
        for word in range(count):
            rows.add(group.at[word], word)
    return group.data, rows.result()


cdef inline void _sort(uint8_t *letters, size_t length) noexcept:
    cdef size_t i, at
    cdef uint8_t letter
    for i in range(1, length):
        letter, at = letters[i], i
        while at and letters[at - 1] > letter:
            letters[at], at = letters[at - 1], at - 1
        letters[at] = letter


def deletions(bytes words not None, bytes shorter not None, size_t length):
    cdef uint32_t count = len(words) // length, shorter_count = len(shorter) // (length - 1), word
    cdef Index index = Index(shorter_count)
    index.reset(shorter, length - 1)
    for word in range(shorter_count):
        index.replace(word)

    cdef Numbers found = Numbers(length * count)  # the word left by each deletion, or NONE
    cdef uint8_t keys[WQ_LONGEST_WORD][WQ_LONGEST_WORD]
    cdef size_t homes[WQ_LONGEST_WORD]
    cdef const uint8_t *letters
    cdef size_t position
    for word in range(count):
        letters = <const uint8_t *>words + word * length
        for position in range(length):
            memcpy(keys[position], letters, position)
            memcpy(keys[position] + position, letters + position + 1, length - position - 1)
            homes[position] = index.home(keys[position])
        for position in range(length):
            found.at[word * length + position] = index.slot(keys[position], homes[position])[0]
            if position and letters[position] == letters[position - 1]:
                found.at[word * length + position] = NONE  # either copy leaves the same word

    cdef Rows inserts = Rows(shorter_count), deletes = Rows(count)
    for writing in range(2):
        if writing:
            inserts.start_writing()
        for position in range(found.count):
            if found.at[position] != NONE:
                inserts.add(found.at[position], position // length)
    for writing in range(2):
        if writing:
            deletes.start_writing()
        for word in range(shorter_count):
            for position in range(inserts.offsets.at[word], inserts.offsets.at[word + 1]):
                deletes.add(inserts.targets.at[position], word)
    return deletes.result(), inserts.result()
