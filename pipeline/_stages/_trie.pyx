"""Lays out a trie breadth-first, straight from the sorted words.

Each word adds one node for each letter past what it shares with the word before. Sorted order is
also the order of the nodes at each depth, so counting those first tells where every node goes.
"""

from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from native cimport WQ_WORD_ENDS

cdef enum:
    END_OF_WORD = 255
    DEPTHS = 256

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


def trie_nodes(bytes words not None, size_t masks):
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
