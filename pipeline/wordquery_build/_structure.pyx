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


@cython.final
cdef class _Rows:
    cdef Bytes held_offsets, held_targets
    cdef const uint32_t *offsets
    cdef const uint32_t *targets
    cdef size_t count, steps

    def __cinit__(self, tuple rows not None):
        self.held_offsets, self.held_targets = Bytes(rows[0]), Bytes(rows[1])
        self.offsets = <const uint32_t *>self.held_offsets.data
        self.targets = <const uint32_t *>self.held_targets.data
        self.count, self.steps = self.held_offsets.size // 4 - 1, self.held_targets.size // 4

    cdef bint lead_below(self, size_t end) noexcept:
        """Return whether the rows share out all the targets, each of which is below `end`."""
        cdef size_t i
        cdef bint sound = self.held_offsets.size >= 4
        if not sound or self.offsets[0] or self.offsets[self.count] != self.steps:
            return False
        for i in range(self.count):
            sound &= self.offsets[i] <= self.offsets[i + 1]
        for i in range(self.steps):
            sound &= self.targets[i] < end
        return sound


def mirror_each_other(one, other, deadline):
    # Going through one's rows in order meets the entries of each of the other's rows in order.
    cdef _Rows rows = _Rows(one), mirror = _Rows(other)
    cdef wq_watch watch = wq_watch_for(deadline)
    cdef size_t row, at
    cdef uint32_t target
    if not (rows.lead_below(mirror.count) and mirror.lead_below(rows.count)):
        return False
    cdef bytearray places = bytearray(mirror.held_offsets.data[:4 * mirror.count])
    cdef uint32_t *place = <uint32_t *><char *>places
    for row in range(rows.count):
        wq_raise_if_stopped(&watch, 1 + rows.offsets[row + 1] - rows.offsets[row])
        for at in range(rows.offsets[row], rows.offsets[row + 1]):
            target = rows.targets[at]
            if at > rows.offsets[row] and target <= rows.targets[at - 1]:
                return False
            if place[target] == mirror.offsets[target + 1] or mirror.targets[place[target]] != row:
                return False
            place[target] += 1
    return rows.steps == mirror.steps


cdef inline bint _is_step(const uint8_t *word, size_t length, const uint8_t *target,
                          size_t target_length) noexcept:
    """Past the first letter that differs, the word must end as the target does."""
    cdef size_t same = 0
    while same < target_length and word[same] == target[same]:
        same += 1
    if same == length:
        return False
    cdef size_t rest = length - same - 1
    return memcmp(word + same + 1, target + target_length - rest, rest) == 0


def are_one_letter_apart(links, words, size_t length, targets, size_t target_length, deadline):
    cdef _Rows rows = _Rows(links)
    cdef Bytes ours = Bytes(words), theirs = Bytes(targets)
    cdef wq_watch watch = wq_watch_for(deadline)
    cdef const uint8_t *target
    cdef size_t row, at
    if length - target_length > 1:
        raise ValueError("the targets must be as long as the words, or one letter shorter")
    if not rows.lead_below(theirs.size // target_length) or rows.count * length != ours.size:
        return False
    for row in range(rows.count):
        wq_raise_if_stopped(&watch, 1 + rows.offsets[row + 1] - rows.offsets[row])
        for at in range(rows.offsets[row], rows.offsets[row + 1]):
            target = theirs.data + rows.targets[at] * target_length
            if not _is_step(ours.data + row * length, length, target, target_length):
                return False
    return True


def are_groups(links, groups, sizes, deadline):
    cdef _Rows rows = _Rows(links)
    cdef Bytes held = Bytes(groups), stored = Bytes(sizes)
    cdef const uint32_t *group = <const uint32_t *>held.data
    cdef bytearray counted = bytearray(stored.size)
    cdef uint32_t *counts = <uint32_t *><char *>counted
    cdef wq_watch watch = wq_watch_for(deadline)
    cdef size_t row, at, found = 0
    if not rows.lead_below(rows.count) or held.size != 4 * rows.count:
        return False
    for row in range(rows.count):
        wq_raise_if_stopped(&watch, 1 + rows.offsets[row + 1] - rows.offsets[row])
        if group[row] >= stored.size // 4:
            return False
        found += counts[group[row]] == 0
        counts[group[row]] += 1
        for at in range(rows.offsets[row], rows.offsets[row + 1]):
            if group[rows.targets[at]] != group[row]:
                return False
    return 4 * found == stored.size and memcmp(counts, stored.data, stored.size) == 0


def counting(size_t end):
    out = bytearray(4 * end)
    cdef uint32_t *numbers = <uint32_t *><char *>out
    for i in range(end):
        numbers[i] = i
    return out
