"""The loops of structure.py. They trust no stored number, and take time in step with the arrays."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp

from native cimport (
    WQ_LONGEST_WORD, wq_first_child, wq_is_word, wq_raise_if_stopped, wq_watch, wq_watch_for,
)

include "buffers.pxi"

cdef extern from *:
    int __builtin_ctz(unsigned int)


@cython.final
cdef class _TrieWalk:
    """A depth-first walk meets the words of each length in the order of their table."""

    cdef const uint32_t *nodes
    cdef size_t masks, count, visited
    cdef const uint8_t *next_word[WQ_LONGEST_WORD + 1]
    cdef size_t words_left[WQ_LONGEST_WORD + 1]
    cdef uint8_t word[WQ_LONGEST_WORD]
    cdef uint64_t letter_counts[256]
    cdef wq_watch watch

    cdef bint take_word(self, size_t length) noexcept:
        if not self.words_left[length] or memcmp(self.next_word[length], self.word, length):
            return False
        self.next_word[length] += length
        self.words_left[length] -= 1
        for i in range(length):
            self.letter_counts[self.word[i]] += 1
        return True

    cdef bint visit(self, size_t number, size_t depth) except -1:
        self.visited += 1
        if number >= self.count or self.visited > self.count:
            return False
        wq_raise_if_stopped(&self.watch, 1)
        cdef const uint32_t *node = self.nodes + number * (1 + self.masks)
        cdef size_t i, child = wq_first_child(node)
        cdef uint32_t mask
        if wq_is_word(node) and not self.take_word(depth):
            return False
        for i in range(self.masks):
            mask = node[1 + i]
            while mask:
                if depth == WQ_LONGEST_WORD:
                    return False
                self.word[depth] = 32 * i + __builtin_ctz(mask)
                if not self.visit(child, depth + 1):
                    return False
                mask &= mask - 1
                child += 1
        return wq_is_word(node) or child > wq_first_child(node)


def trie_letter_counts(nodes, size_t masks, list words not None, deadline):
    cdef Bytes table, held = Bytes(nodes)
    cdef _TrieWalk walk = _TrieWalk()
    cdef size_t length
    if masks > 8 or len(words) > WQ_LONGEST_WORD + 1 or held.size % (4 + 4 * masks):
        return None
    walk.nodes, walk.masks = <const uint32_t *>held.data, masks
    walk.count, walk.watch = held.size // (4 + 4 * masks), wq_watch_for(deadline)
    tables = [Bytes(codes) for codes in words]
    for length in range(1, <size_t>len(tables)):
        table = tables[length]
        walk.next_word[length], walk.words_left[length] = table.data, table.size // length
    if not walk.visit(0, 0) or walk.visited < walk.count or any(walk.words_left):
        return None
    return walk.letter_counts
