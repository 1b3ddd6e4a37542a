"""Builds the trie's nodes straight from the sorted words, then orders them for the cache."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from native cimport (
    WQ_LONGEST_WORD, WQ_WORD_ENDS, wq_bits_set, wq_first_child, wq_is_word, wq_raise_if_stopped,
    wq_watch, wq_watch_for,
)

cdef extern from *:
    int __builtin_ctz(unsigned int)

include "buffers.pxi"
include "dawg.pxi"

cdef enum:
    END_OF_WORD = 255
    DEPTHS = WQ_LONGEST_WORD + 2
    TOP_LEVELS = 5

cdef struct Cursor:
    const uint8_t *word
    const uint8_t *end
    size_t length, shared


cdef inline bint advance(Cursor *cursor) noexcept:
    """Move to the next word, and find how many letters it shares with the last."""
    cdef const uint8_t *last = cursor.word
    cdef size_t last_length = cursor.length
    cursor.word += last_length + (last_length > 0)
    if cursor.word >= cursor.end:
        return False
    cursor.shared = 0
    while cursor.shared < last_length and cursor.word[cursor.shared] == last[cursor.shared]:
        cursor.shared += 1
    cursor.length = cursor.shared
    while cursor.word[cursor.length] != END_OF_WORD:
        cursor.length += 1
    return True


cdef bytearray breadth_first(bytes words, size_t masks):
    """Each word adds one node for each letter past what it shares with the word before.

    Sorted order is also the order of the nodes at each depth, so counting those first tells where
    every node goes.
    """
    cdef size_t unused[DEPTHS]  # at each depth, the next node's number
    cdef size_t depth, count = 1, stride = 1 + masks
    cdef Cursor start = Cursor(words, <const uint8_t *>words + len(words), 0, 0), cursor = start
    memset(unused, 0, sizeof(unused))
    while advance(&cursor):
        for depth in range(cursor.shared + 1, cursor.length + 1):
            unused[depth] += 1
    for depth in range(1, <size_t>DEPTHS):
        unused[depth], count = count, count + unused[depth]

    out = bytearray(4 * stride * count)
    cdef uint32_t *nodes = <uint32_t *><char *>out
    cdef uint32_t *parent
    cdef uint8_t letter
    nodes[0] = unused[0] = 1
    cursor = start
    while advance(&cursor):
        for depth in range(cursor.shared + 1, cursor.length + 1):
            parent, letter = nodes + stride * (unused[depth - 1] - 1), cursor.word[depth - 1]
            parent[1 + letter // 32] |= <uint32_t>1 << letter % 32
            nodes[stride * unused[depth]] = unused[depth + 1]
            unused[depth] += 1
        nodes[stride * (unused[cursor.length] - 1)] |= WQ_WORD_ENDS
    return out


cdef struct Copy:
    const uint32_t *source
    uint32_t *nodes
    size_t stride, count


cdef inline void add_children(Copy *copy, size_t number) noexcept:
    """Append the children of a node that has been copied, and point it at them."""
    cdef uint32_t *node = copy.nodes + number * copy.stride
    cdef size_t children = 0, size = copy.stride
    for i in range(1, size):
        children += wq_bits_set(node[i])
    cdef const uint32_t *first = copy.source + wq_first_child(node) * size
    memcpy(copy.nodes + copy.count * size, first, 4 * size * children)
    node[0] = node[0] & WQ_WORD_ENDS | copy.count
    copy.count += children


cdef void add_descendants(Copy *copy, size_t number) noexcept:
    cdef size_t first = copy.count
    add_children(copy, number)
    for child in range(first, copy.count):
        add_descendants(copy, child)


def trie_nodes(bytes words not None, size_t masks):
    # Every walk uses the top levels, so they stay together. Below them, depth-first order puts the
    # rest of a word in one or two cache lines.
    source = breadth_first(words, masks)
    out = bytearray(source)
    cdef Copy copy = Copy(<uint32_t *><char *>source, <uint32_t *><char *>out, 1 + masks, 1)
    cdef size_t first = 0, end, number
    for _ in range(TOP_LEVELS):
        end = copy.count
        for number in range(first, end):
            add_children(&copy, number)
        first = end
    for number in range(first, copy.count):
        add_descendants(&copy, number)
    return out


def letter_counts(bytes words not None, size_t letters):
    cdef size_t counts[256]
    cdef uint8_t code
    memset(counts, 0, sizeof(counts))
    for code in words:
        counts[code] += 1
    return [counts[code] for code in range(letters)]
