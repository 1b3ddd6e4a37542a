"""Walks of the serialized trie."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp

from native cimport (
    WQ_LONGEST_WORD, WQ_NO_NODE, array_of, wq_array, wq_child, wq_first_child, wq_is_word, wq_node,
    wq_node_count, wq_raise_if_stopped, wq_read, wq_trie, wq_trie_node, wq_watch, wq_watch_for,
)


cdef extern from "Python.h":
    enum: PyUnicode_4BYTE_KIND
    str PyUnicode_FromKindAndData(int kind, const void *characters, Py_ssize_t count)
    bint PyUnicode_IS_ASCII(object text)

cdef extern from *:
    ctypedef unsigned long long Places "unsigned __int128"  # a bit a letter, and one for the end
    int __builtin_ctz(unsigned int)

cdef enum:
    NO_CODE = 255
    WORDS_AT_ONCE = 256


@cython.final
cdef class Trie:
    cdef wq_trie trie
    cdef wq_array *dawg
    cdef const uint32_t *units  # once they are all checked
    cdef object array, dawg_array, normalise
    cdef str letters
    cdef bint ascii_is_simple
    cdef uint8_t ascii_codes[128]

    def __cinit__(self, array, dawg, uint32_t masks, str letters not None, normalise,
                  bint ascii_is_simple):
        if not len(letters) <= 32 * masks <= 256:
            raise array.error()
        self.array, self.letters, self.normalise = array, letters, normalise
        self.trie = wq_trie(array_of(array), masks)
        self.dawg, self.dawg_array = NULL if dawg is None else array_of(dawg), dawg
        self.ascii_is_simple = ascii_is_simple  # if so, a table can normalise ASCII text
        for i in range(128):
            letter = normalise(chr(i)) if ascii_is_simple else chr(i)
            self.ascii_codes[i] = letters.find(letter) & NO_CODE

    cdef inline wq_node node(self, uint32_t number) except NULL:
        cdef wq_node node = wq_trie_node(&self.trie, number)
        if not node:
            raise self.array.error()
        return node

    cdef wq_node follow(self, text) except? NULL:
        """Return the node that typed text leads to, or NULL."""
        cdef wq_node node = self.node(0)
        cdef uint32_t child
        cdef uint8_t code
        for letter in self.spelled(text):
            code = self.code(letter)
            child = WQ_NO_NODE if code == NO_CODE else wq_child(node, code)
            if child == WQ_NO_NODE:
                return NULL
            node = self.node(child)
        return node

    cdef inline str spelled(self, text):
        return text if self.ascii_is_simple and _is_ascii(text) else self.normalise(text)

    cdef inline uint8_t code(self, Py_UCS4 letter) except? 0:
        return self.ascii_codes[<int>letter] if letter < 128 else self.letters.find(letter) & NO_CODE

    def __contains__(self, text):
        """_store/trie.py gives the dawg's layout."""
        if not self.dawg or not isinstance(text, str):
            return isinstance(text, str) and self.lookup(text) == "word"
        if not self.units:
            self.dawg_array.read()
            self.units = <const uint32_t *>self.dawg.bytes
        cdef const uint32_t *units = self.units
        cdef size_t at, count = self.dawg.size // 4
        cdef uint32_t unit = units[0] if count else 0
        cdef uint8_t code
        for letter in self.spelled(text):
            code = self.code(letter)
            at = (unit >> 9) + code
            if code == NO_CODE or at >= count or <uint8_t>units[at] != code:
                return False
            unit = units[at]
        return unit & 256 != 0

    def lookup(self, text):
        cdef wq_node node = self.follow(text)
        if not node and text.endswith("Σ"):  # it was read as final, but a prefix may go on
            node = self.follow(text[:-1] + "σ")
        return "none" if not node else "word" if wq_is_word(node) else "prefix"

    def match(self, list places, stars, deadline, Sieve sieve=None):
        if len(places) > WQ_LONGEST_WORD:
            return []
        return _Pattern(self, places, stars).search(deadline, sieve)

    def scan(self, dict tables not None, list places, stars, deadline, Sieve sieve not None):
        if len(places) > WQ_LONGEST_WORD:
            return []
        return _Scan(self, places, stars).search_tables(tables, deadline, sieve)

    def anagram(self, bytes rack, size_t blanks, size_t shortest, bytes alike, deadline,
                Sieve sieve=None):
        return _Rack(self, rack, blanks, shortest, alike).search(deadline, sieve)


cdef inline bint _is_ascii(text) noexcept:
    return type(text) is str and PyUnicode_IS_ASCII(text)


cdef class _Walk:
    """A depth-first walk, which meets words in alphabetical order. Subclasses steer it."""

    cdef Trie trie
    cdef Sieve sieve
    cdef list found
    cdef Py_UCS4 word[WQ_LONGEST_WORD]
    cdef wq_watch watch
    cdef size_t nodes_left  # a tree's nodes are each met once at most

    cdef bint enter(self, uint8_t code, size_t depth) noexcept:
        """Return whether the word may go on with this letter."""
        return True

    cdef void leave(self, uint8_t code) noexcept:
        pass

    cdef bint accepts(self, size_t depth) noexcept:
        return True

    cdef list search(self, deadline, Sieve sieve):
        self.found, self.sieve, self.watch = [], sieve, wq_watch_for(deadline)
        self.nodes_left = wq_node_count(&self.trie.trie)
        if wq_is_word(self.trie.node(0)):  # no word is empty
            raise self.trie.array.error()
        self.visit(self.trie.node(0), 0)
        return self.found

    cdef int keep(self, size_t length) except -1:
        self.found.append(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, self.word, length))
        if self.sieve is not None and len(self.found) == WORDS_AT_ONCE:
            self.sieve.take(self.found, self.sieve)
            self.found = []
        return 0

    cdef int visit(self, wq_node node, size_t depth) except -1:
        cdef uint32_t mask, i, child = wq_first_child(node)
        cdef uint8_t code
        if not self.nodes_left:
            raise self.trie.array.error()
        self.nodes_left -= 1
        wq_raise_if_stopped(&self.watch, 1)
        if wq_is_word(node) and self.accepts(depth) and (
            self.sieve is None or self.sieve.keeps(depth)
        ):
            self.keep(depth)
        for i in range(self.trie.trie.masks if depth < WQ_LONGEST_WORD else 0):
            mask = node[1 + i]
            while mask:
                code = 32 * i + __builtin_ctz(mask)
                if (self.sieve is None or self.sieve.enter(code, depth)) and self.enter(code, depth):
                    if code >= len(self.trie.letters):
                        raise self.trie.array.error()
                    self.word[depth] = self.trie.letters[code]
                    self.visit(self.trie.node(child), depth + 1)
                    self.leave(code)
                mask &= mask - 1
                child += 1
        return 0


cdef inline Places _after(Places reached, Places fits, Places stars) noexcept:
    """Return the places that one more letter reaches, given those that it fits."""
    return (reached & fits) << 1 | reached & stars


cdef class _Pattern(_Walk):
    """Tracks every place in the pattern that the word so far could have reached, as one bit each.

    So each node is visited once, however many stars there are.
    """

    cdef Places fits[256]
    cdef Places reached[WQ_LONGEST_WORD + 1]
    cdef Places stars, end

    def __cinit__(self, Trie trie, list places, stars):
        cdef Places one = 1
        cdef Py_ssize_t place
        cdef uint8_t code
        self.trie = trie
        for place in range(len(places)):
            for code in <bytes?>places[place]:
                self.fits[code] |= one << place
        for place in stars:
            self.stars |= one << place
        self.reached[0] = one
        self.end = one << <size_t>len(places)

    cdef bint enter(self, uint8_t code, size_t depth) noexcept:
        self.reached[depth + 1] = _after(self.reached[depth], self.fits[code], self.stars)
        return self.reached[depth + 1] != 0

    cdef bint accepts(self, size_t depth) noexcept:
        return self.reached[depth] & self.end != 0


cdef class _Rack(_Walk):
    """Spends a real tile where there is one, since a blank can do all that the tile could later."""

    cdef Py_ssize_t tiles[256]  # below zero, the blanks that stand for the letter
    cdef uint8_t pile[256]  # where a code's tiles are counted
    cdef size_t blanks, shortest

    def __cinit__(self, Trie trie, bytes rack, size_t blanks, size_t shortest, bytes alike):
        cdef uint8_t code
        self.trie, self.blanks, self.shortest = trie, blanks, shortest
        _fill_piles(self.pile, alike)
        for code in rack:
            self.tiles[self.pile[code]] += 1

    cdef bint enter(self, uint8_t code, size_t depth) noexcept:
        code = self.pile[code]
        if self.tiles[code] <= 0:
            if not self.blanks:
                return False
            self.blanks -= 1
        self.tiles[code] -= 1
        return True

    cdef void leave(self, uint8_t code) noexcept:
        code = self.pile[code]
        self.tiles[code] += 1
        self.blanks += self.tiles[code] <= 0

    cdef bint accepts(self, size_t depth) noexcept:
        return depth >= self.shortest


include "sieve.pxi"
include "scan.pxi"
