# A pattern that leaves the first letters open would make a walk meet most of the trie. Reading the
# tables of words in order is several times quicker.

cdef struct Cursor:
    wq_array *words
    size_t length, next  # the place of the first byte not yet read
    const uint8_t *found


cdef inline bint _precedes(const Cursor *a, const Cursor *b) noexcept:
    cdef int order = memcmp(a.found, b.found, min(a.length, b.length))
    return order < 0 if order else a.length < b.length


@cython.final
cdef class _Scan(_Pattern):
    cdef dict tables
    cdef Cursor cursors[WQ_LONGEST_WORD]  # at each table's next match, the first of them last
    cdef size_t count

    cdef list search_tables(self, dict tables, deadline, Sieve sieve):
        cdef Cursor cursor
        self.tables, self.sieve = tables, sieve
        self.found, self.watch = [], wq_watch_for(deadline)
        for length, words in tables.items():
            if not 0 < length <= WQ_LONGEST_WORD:
                raise ValueError(length)
            self.advance(Cursor(array_of(words), length, 0, NULL))
        while self.count and sieve.room:
            self.count -= 1
            cursor = self.cursors[self.count]
            self.offer(cursor.found, cursor.length)
            self.advance(cursor)
        return self.found

    cdef inline bint is_match(self, const uint8_t *codes, size_t length) noexcept:
        cdef Places reached = 1, stars = self.stars, end = self.end
        if not (self.fits[codes[length - 1]] << 1 | stars) & end:
            return False
        for i in range(length):
            reached = _after(reached, self.fits[codes[i]], stars)
        return reached & end != 0

    cdef int advance(self, Cursor cursor) except -1:
        """Move a cursor to its table's next match, and if there is one, put it among the others."""
        cdef size_t at = self.count
        while cursor.next < cursor.words.size:
            cursor.found = <const uint8_t *>wq_read(cursor.words, cursor.next, cursor.length)
            if not cursor.found:
                raise self.tables[cursor.length].error()
            cursor.next += cursor.length
            wq_raise_if_stopped(&self.watch, 1)
            if self.is_match(cursor.found, cursor.length):
                while at and _precedes(&self.cursors[at - 1], &cursor):
                    self.cursors[at] = self.cursors[at - 1]
                    at -= 1
                self.cursors[at] = cursor
                self.count += 1
                break
        return 0

    cdef int offer(self, const uint8_t *codes, size_t length) except -1:
        for depth in range(length):
            if codes[depth] >= len(self.trie.letters):
                raise self.tables[length].error()
            if not self.sieve.enter(codes[depth], depth):
                return 0
            self.word[depth] = self.trie.letters[codes[depth]]
        if self.sieve.keeps(length):
            self.keep(length)
        return 0
