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


cdef bytearray _sorted(const Finds *finds):
    """Return a pointer to each."""
    out = bytearray(finds.count * sizeof(Find *))
    cdef const Find **order = <const Find **><char *>out
    cdef size_t at = 0
    for i in range(finds.count):
        order[i] = <const Find *>(finds.memory + at)
        at += order[i].size
    qsort(order, finds.count, sizeof(Find *), _compare)
    return out


cdef dict _as_dict(const Finds *finds, str letters, const wq_board *board, bint with_paths,
                   wq_watch *watch):
    """Return each word's path, alphabetically. The paths share their [row, column] lists."""
    cdef uint32_t cell, width = board.columns + 2
    cdef list places = [None] * ((board.rows + 2) * width * with_paths), path
    cdef list numbers = list(range(-1, max(board.rows, board.columns)))
    cdef Py_UCS4 word[WQ_LONGEST_WORD]
    cdef const Find *find
    order, found = _sorted(finds), {}
    for i in range(finds.count):
        find = (<const Find **><char *>order)[i]
        wq_raise_if_stopped(watch, 10 * find.cells)
        path = [None] * (find.cells * with_paths)
        for step in range(len(path)):
            cell = _path(find)[step]
            if places[cell] is None:
                places[cell] = [numbers[cell // width], numbers[cell % width]]
            path[step] = places[cell]
        for at in range(find.length):
            word[at] = letters[_codes(find)[at]]
        found[PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, word, find.length)] = path
    return found
