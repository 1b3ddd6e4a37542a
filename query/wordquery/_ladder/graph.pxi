# The mapped adjacency lists, seen as one graph. The words of each length form a tier, and a node is
# a word's number plus the size of the tiers before it.

cdef enum Direction:
    FORWARD
    BACKWARD

cdef enum:
    MAX_MOVES = 4

cdef struct Links:
    wq_array *offsets
    wq_array *targets
    wq_array *rows  # NULL where a word's row is its number
    uint32_t base  # of the tier that the targets are in

cdef struct Tier:
    uint32_t base, length
    wq_array *codes
    wq_array *ranks  # NULL where the list does not say
    int moves[2]
    Links links[2][MAX_MOVES]


@cython.final
cdef class Graph:
    cdef Tier *tiers
    cdef Py_ssize_t tier_count
    cdef list tables, arrays
    cdef readonly uint32_t size
    cdef list spare
    cdef object letters_of

    def __cinit__(self, list tables, list ranks, letters_of):
        self.tiers = <Tier *>_zeros(len(tables), sizeof(Tier))
        self.tier_count, self.arrays, self.spare = len(tables), [], []
        self.letters_of = letters_of
        self.tables = tables
        for i, table in enumerate(tables):
            self.tiers[i].base, self.tiers[i].length = self.size, table.length
            self.tiers[i].codes = self.hold(table.array)
            self.tiers[i].ranks = self.hold(ranks[i])
            self.size += len(table)

    def __dealloc__(self):
        free(self.tiers)

    cdef wq_array *hold(self, array) except? NULL:
        if array is None:
            return NULL
        self.arrays.append(array)
        return array_of(array)

    def link(self, bint backward, size_t source, size_t target, offsets, targets, rows):
        cdef Tier *tier = &self.tiers[source]
        tier.links[backward][tier.moves[backward]] = Links(
            self.hold(offsets), self.hold(targets), self.hold(rows), self.tiers[target].base
        )
        tier.moves[backward] += 1

    def node(self, str word):
        cdef size_t length = len(self.letters_of(word)) if self.tier_count > 1 else 0
        for i in range(self.tier_count):
            if self.tiers[i].length == length or self.tier_count == 1:
                number = self.tables[i].find(word)
                return None if number is None else self.tiers[i].base + <uint32_t>number
        return None

    cpdef str word(self, uint32_t node):
        cdef Tier *tier = self.tier(node)
        return self.tables[tier - self.tiers].word(node - tier.base)

    cdef inline Tier *tier(self, uint32_t node) noexcept:
        cdef Tier *tier = self.tiers + self.tier_count - 1
        while tier.base > node:
            tier -= 1
        return tier

    cdef int damaged(self) except -1:
        for array in self.arrays:
            array.raise_if_damaged()
        raise self.arrays[-1].error()

    cdef inline const uint32_t *read(self, wq_array *array, size_t first, size_t count) except NULL:
        cdef const void *numbers = wq_read(array, 4 * first, 4 * count)
        if not numbers:
            self.damaged()
        return <const uint32_t *>numbers

    cdef Py_ssize_t gather(self, uint32_t node, Direction way, uint32_t *out) except -1:
        """Write the nodes one step away, and return how many.

        `out` has room for every node.
        """
        cdef Tier *tier = self.tier(node)
        cdef Links *links
        cdef const uint32_t *bounds
        cdef const uint32_t *targets
        cdef uint32_t row, count, base
        cdef size_t i, written = 0
        for move in range(tier.moves[<int>way]):
            links = &tier.links[<int>way][move]
            row = self.read(links.rows, node - tier.base, 1)[0] if links.rows else node - tier.base
            bounds = self.read(links.offsets, row, 2)
            count, base = bounds[1] - bounds[0], links.base
            targets = self.read(links.targets, bounds[0], count)
            if written + count > self.size:
                self.damaged()
            for i in range(count):
                out[written + i] = targets[i] + base
            written += count
        self.check(out, written)
        return written

    cdef inline int check(self, const uint32_t *nodes, size_t count) except -1:
        cdef uint32_t outside = 0, size = self.size
        for i in range(count):
            outside |= nodes[i] >= size
        return self.damaged() if outside else 0

    cdef inline uint32_t rank(self, uint32_t node) except? 0:
        cdef Tier *tier = self.tier(node)
        return self.read(tier.ranks, node - tier.base, 1)[0] if tier.ranks else 0

    cdef bint precedes(self, uint32_t a, uint32_t b) except -1:
        """Return whether one word is alphabetically before another."""
        if self.tier(a) == self.tier(b):
            return a < b
        return self.letters_of(self.word(a)) < self.letters_of(self.word(b))

    cdef Labels borrow(self, deadline):
        """Return clean scratch space. A search that raises never gives it back dirty."""
        cdef Labels labels
        try:
            labels = self.spare.pop()
        except IndexError:
            labels = Labels(self)
        labels.watch = wq_watch_for(deadline)
        return labels

    cdef give_back(self, Labels labels):
        labels.clear()
        if not self.spare:
            self.spare.append(labels)


cdef void *_zeros(size_t count, size_t size) except NULL:
    cdef void *memory = calloc(count + 1, size)
    if not memory:
        raise MemoryError
    return memory
