# The words that a search finds. They are sorted before they become Python objects, so that those
# lie in memory in the order that everything later reads them.

cdef struct Find:
    uint8_t length, cells
    uint16_t size  # in u32s. The codes come next, and the path's cells are last.

cdef struct Finds:
    uint32_t *memory
    size_t used, room, count


cdef inline uint8_t *_codes(const Find *find) noexcept nogil:
    return <uint8_t *>(find + 1)


cdef inline uint32_t *_path(const Find *find) noexcept nogil:
    return <uint32_t *>find + find.size - find.cells


cdef inline const Find *_next(const Find *find) noexcept nogil:
    return <const Find *>(<const uint32_t *>find + find.size)


cdef c_bool _add_find(void *context, const uint8_t *codes, size_t length, const uint32_t *path,
                      size_t cells) noexcept nogil:
    cdef Finds *finds = <Finds *>context
    cdef size_t size = 1 + (length + 3) // 4 + cells
    cdef void *larger
    if finds.used + size > finds.room:
        larger = realloc(finds.memory, 4 * (2 * finds.room + 1024))
        if not larger:
            return False
        finds.memory, finds.room = <uint32_t *>larger, 2 * finds.room + 1024
    cdef Find *find = <Find *>(finds.memory + finds.used)
    find[0] = Find(length, cells, size)
    memcpy(_codes(find), codes, length)
    memcpy(_path(find), path, 4 * cells)
    finds.used += size
    finds.count += 1
    return True


cdef int _compare(const void *one, const void *other) noexcept nogil:
    cdef const Find *a = (<const Find **>one)[0]
    cdef const Find *b = (<const Find **>other)[0]
    return memcmp(_codes(a), _codes(b), min(a.length, b.length)) or a.length - b.length


@cython.final
cdef class Found:
    cdef readonly size_t count
    cdef Finds finds
    cdef const Find **order
    cdef size_t ends[256]  # in `order`, of the words with each first letter
    cdef size_t sorted_to
    cdef uint32_t width
    cdef str letters
    cdef list places, numbers

    def __dealloc__(self):
        free(self.finds.memory)
        free(self.order)

    cdef int arrange(self, str letters, const wq_board *board, bint with_paths) except -1:
        """Order them by first letter alone, since one sort of them all could not be stopped."""
        cdef const Find *find = <const Find *>self.finds.memory
        cdef size_t code, start = 0
        self.letters, self.width = letters, board.columns + 2
        self.places = [None] * ((board.rows + 2) * self.width * with_paths)
        self.numbers = list(range(-1, max(board.rows, board.columns)))
        self.order = <const Find **>realloc(NULL, (self.finds.count + 1) * sizeof(Find *))
        if not self.order:
            raise MemoryError
        for _ in range(self.finds.count):
            self.ends[_codes(find)[0]] += 1
            find = _next(find)
        for code in range(256):
            self.ends[code], start = start, start + self.ends[code]
        find = <const Find *>self.finds.memory
        for _ in range(self.finds.count):
            self.order[self.ends[_codes(find)[0]]] = find
            self.ends[_codes(find)[0]] += 1
            find = _next(find)
        return 0

    cdef const Find *find(self, size_t at) noexcept:
        """Return NULL if the word comes again, as when one kernel gave up and another began.

        `at` must go up one at a time.
        """
        if at == self.sorted_to:
            self.sorted_to = self.ends[_codes(self.order[at])[0]]
            qsort(self.order + at, self.sorted_to - at, sizeof(Find *), _compare)
        if at + 1 < self.sorted_to and not _compare(self.order + at, self.order + at + 1):
            return NULL
        return self.order[at]

    cdef str word(self, const Find *find):
        cdef Py_UCS4 word[WQ_LONGEST_WORD]
        for at in range(find.length):
            word[at] = self.letters[_codes(find)[at]]
        return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, word, find.length)

    cdef list path(self, const Find *find):
        """The paths share their [row, column] lists."""
        cdef list path = [None] * (find.cells if self.places else 0)
        cdef uint32_t cell, width = self.width
        for step in range(len(path)):
            cell = _path(find)[step]
            if self.places[cell] is None:
                self.places[cell] = [self.numbers[cell // width], self.numbers[cell % width]]
            path[step] = self.places[cell]
        return path

    def __iter__(self):
        cdef const Find *find
        cdef size_t at
        for at in range(self.finds.count):
            find = self.find(at)
            if find:
                yield self.word(find)

    def items(self):
        cdef const Find *find
        cdef size_t at
        for at in range(self.finds.count):
            find = self.find(at)
            if find:
                yield self.word(find), self.path(find)
