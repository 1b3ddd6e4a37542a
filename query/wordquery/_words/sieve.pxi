# The filters that any walk of the trie can take.

@cython.final
cdef class Sieve:
    """It serves one walk, and keeps the rank of each word that passes if it was given `tables`."""

    cdef bint allowed[256]
    cdef uint8_t pile[256]
    cdef uint8_t codes[WQ_LONGEST_WORD]  # of the word so far
    cdef size_t passed[WQ_LONGEST_WORD + 1]  # by length, the number of the last word looked up
    cdef wq_array *words_of[WQ_LONGEST_WORD + 1]
    cdef wq_array *ranks_of[WQ_LONGEST_WORD + 1]
    cdef size_t longest
    cdef public size_t shortest, room
    cdef public uint64_t rank_limit
    cdef object take
    cdef bytes wanted
    cdef _Pattern pattern
    cdef dict tables
    cdef readonly list ranks

    def __cinit__(self, size_t shortest, size_t longest, bytes only not None,
                  bytes contains not None, bytes alike not None, fits, dict tables not None,
                  uint64_t rank_limit, size_t room, take):
        cdef uint8_t code
        cdef size_t length
        self.shortest, self.longest, self.room = shortest, longest, room
        self.take = take
        _fill_piles(self.pile, alike)
        for code in only:
            self.allowed[self.pile[code]] = True
        self.wanted = bytes(sorted([self.pile[code] for code in contains]))
        if fits is not None:
            if len(fits[0]) > WQ_LONGEST_WORD:
                self.room = 0
            else:
                self.pattern = _Pattern(None, *fits)
        self.tables, self.rank_limit, self.ranks = tables, rank_limit, []
        for length, (words, ranks) in tables.items():
            if length <= WQ_LONGEST_WORD:
                self.words_of[length], self.ranks_of[length] = array_of(words), array_of(ranks)

    cdef inline bint enter(self, uint8_t code, size_t depth) noexcept:
        self.codes[depth] = code
        return (
            self.room != 0 and depth < self.longest and self.allowed[self.pile[code]]
            and (self.pattern is None or self.pattern.enter(code, depth))
        )

    cdef inline bint keeps(self, size_t length) except -1:
        if length < self.shortest or not self.holds_wanted(length):
            return False
        if self.pattern is not None and not self.pattern.accepts(length):
            return False
        cdef uint32_t rank
        if self.words_of[length]:
            rank = self.rank(length)
            if self.rank_limit and rank >= self.rank_limit:
                return False
            self.ranks.append(rank)
        elif self.tables:
            return False
        self.room -= 1
        return True

    cdef bint holds_wanted(self, size_t length) noexcept:
        """`wanted` is sorted, so a letter that is wanted twice is sought again after the first."""
        cdef const uint8_t *wanted = self.wanted
        cdef size_t at = 0, i
        for i in range(<size_t>len(self.wanted)):
            at = at + 1 if i and wanted[i] == wanted[i - 1] else 0
            while at < length and self.pile[self.codes[at]] != wanted[i]:
                at += 1
            if at >= length:
                return False
        return True

    cdef uint32_t rank(self, size_t length) except? 0:
        """A walk meets words in their table's order, so each is sought onward from the last."""
        cdef size_t number = self.passed[length], step = 1
        while self.is_reached(length, number + step):
            number += step
            step *= 2
        while step > 1:
            step //= 2
            number += step * self.is_reached(length, number + step)
        self.passed[length] = number
        cdef const void *rank = wq_read(self.ranks_of[length], 4 * number, 4)
        if not rank:
            raise self.tables[length][1].error()
        return (<const uint32_t *>rank)[0]

    cdef inline bint is_reached(self, size_t length, size_t number) except -1:
        """Return whether the table has a word of this number, and it is not after ours."""
        if (number + 1) * length > self.words_of[length].size:
            return False
        cdef const void *word = wq_read(self.words_of[length], number * length, length)
        if not word:
            raise self.tables[length][0].error()
        return memcmp(word, self.codes, length) <= 0


cdef void _fill_piles(uint8_t *pile, bytes alike) noexcept:
    """Say under which code each is counted: its own, or the first of those that are alike."""
    cdef uint8_t code
    for i in range(256):
        pile[i] = i
    for code in alike:
        pile[code] = alike[0]
