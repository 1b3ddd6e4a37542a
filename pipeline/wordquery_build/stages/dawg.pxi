# The trie with its equal branches merged, as a double array. _store/trie.py gives the layout.

cdef enum:
    EMPTY = 255  # a unit whose letter is no code
    MOST_UNITS = 1 << 23
    WINDOW = 32  # for each word of a node: how far from the end a gap is still looked for


@cython.final
cdef class Merger:
    cdef const uint32_t *nodes
    cdef size_t stride, gap, end, room, slots
    cdef uint32_t *units
    cdef uint8_t *child_count  # by base
    cdef wq_watch watch
    cdef uint32_t *bases  # a hash table, by the units of a node's children

    def __cinit__(self, size_t nodes):
        self.room = min(256 * (nodes + 4), <size_t>MOST_UNITS)  # a node adds at most 256
        self.units = <uint32_t *>calloc(self.room, 4)  # only the pages in use become resident
        self.child_count = <uint8_t *>calloc(self.room, 1)
        self.slots = min(nodes, <size_t>MOST_UNITS) * 5 // 4 + 1
        self.bases = <uint32_t *>calloc(self.slots, 4)
        if not self.units or not self.child_count or not self.bases:
            raise MemoryError
        self.gap = self.end = 1

    def __dealloc__(self):
        free(self.units)
        free(self.child_count)
        free(self.bases)

    cdef uint32_t unit(self, size_t number, uint8_t letter) except? 0:
        """Return the unit that leads to a node, once all below it are placed."""
        cdef const uint32_t *node = self.nodes + number * self.stride
        cdef uint32_t children[256]
        cdef uint32_t mask, i, count = 0
        wq_raise_if_stopped(&self.watch, 1)
        for i in range(self.stride - 1):
            mask = node[1 + i]
            while mask:
                children[count] = self.unit(wq_first_child(node) + count, 32 * i + __builtin_ctz(mask))
                mask &= mask - 1
                count += 1
        return self.base_of(children, count) << 9 | wq_is_word(node) << 8 | letter

    cdef inline uint32_t base_of(self, const uint32_t *children, size_t count) except? 0:
        """Return the base of the placed node that has just these children, placing one if need be."""
        if not count:
            return 0
        cdef uint64_t hashed = 0
        for i in range(count):
            hashed = (hashed + children[i]) * 0x9E3779B97F4A7C15ULL
        cdef size_t slot = (hashed >> 32) * self.slots >> 32
        while self.bases[slot] and not self.holds(self.bases[slot], children, count):
            slot = slot + 1 if slot + 1 < self.slots else 0
        if not self.bases[slot]:
            self.bases[slot] = self.place(children, count)
        return self.bases[slot]

    cdef inline bint holds(self, size_t base, const uint32_t *children, size_t count) noexcept:
        if self.child_count[base] != count:
            return False
        for i in range(count):
            if self.units[base + <uint8_t>children[i]] != children[i]:
                return False
        return True

    cdef size_t place(self, const uint32_t *children, size_t count) except 0:
        """Put some units at the first base that has room for them, and return it."""
        cdef size_t window = WINDOW * self.stride
        self.gap = max(self.gap + window, self.end) - window
        while self.units[self.gap]:
            self.gap += 1
        cdef size_t first = <uint8_t>children[0], base = max(self.gap, first + 1) - first
        while not self.has_room(base, children, count):
            base += 1
        self.end = max(self.end, base + <uint8_t>children[count - 1] + 1)
        if self.end + 512 > self.room:
            raise OverflowError
        self.child_count[base] = count
        for i in range(count):
            self.units[base + <uint8_t>children[i]] = children[i]
        return base

    cdef inline bint has_room(self, size_t base, const uint32_t *children, size_t count) noexcept:
        for i in range(count):
            if self.units[base + <uint8_t>children[i]]:
                return False
        return not self.child_count[base]


def dawg_units(nodes, size_t masks, deadline):
    cdef Bytes source = Bytes(nodes)
    cdef Merger merger = Merger(source.size // (4 * (1 + masks)))
    merger.nodes, merger.stride = <const uint32_t *>source.data, 1 + masks
    merger.watch = wq_watch_for(deadline)
    try:
        merger.units[0] = merger.unit(0, EMPTY)
    except OverflowError:
        return None
    for at in range(merger.end):
        if not merger.units[at]:
            merger.units[at] = EMPTY
    return (<char *>merger.units)[:4 * merger.end]
