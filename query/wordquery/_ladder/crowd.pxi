# Breadth-first search from 64 starts at once, with a bit for each. It answers one question, for
# graphs so even that a sweep from one node says little about the others.

SINGLE_SWEEPS = 32  # that may be in vain before a crowd takes over

cdef enum:
    CROWD = 64

cdef struct Ways:  # the starts whose shortest ladders reach a node in this layer
    uint64_t some, several, everyday

cdef struct Visit:
    uint64_t seen
    Ways next
    bint is_listed


cdef inline void _add(Ways *ways, const Ways *more) noexcept:
    ways.several |= more.several | ways.some & more.some
    ways.everyday |= more.everyday
    ways.some |= more.some


@cython.final
cdef class Crowd:
    """Every move of its graph must be its own reverse."""

    cdef Graph graph
    cdef Labels labels
    cdef Visit *visits
    cdef Ways *ways  # zero outside the layer
    cdef uint32_t *room
    cdef Queue layer, listed, met  # `listed` holds every node that may be in the next layer
    cdef uint32_t starts[CROWD]
    cdef int size

    def __cinit__(self, Graph graph, Labels labels):
        self.graph, self.labels = graph, labels
        self.visits = <Visit *>_zeros(graph.size, sizeof(Visit))
        self.ways = <Ways *>_zeros(graph.size, sizeof(Ways))
        self.room = <uint32_t *>_zeros(3 * <size_t>graph.size, sizeof(uint32_t))
        self.layer.nodes, self.listed.nodes = self.room, self.room + graph.size
        self.met.nodes = self.room + 2 * <size_t>graph.size

    def __dealloc__(self):
        free(self.visits)
        free(self.ways)
        free(self.room)

    cdef inline void join(self, uint32_t start) noexcept:
        self.starts[self.size] = start
        self.size += 1

    cdef uint64_t with_ends(self, uint32_t steps, bint unique, uint32_t rank_limit) except? 0:
        """Return a bit for each start that `puzzle_ends` would accept. A limit of 0 is none."""
        cdef uint64_t everyone = ~<uint64_t>0 >> CROWD - self.size, found = 0
        cdef Ways *ways
        for i in range(self.size):
            self.visits[self.starts[i]].next = Ways(<uint64_t>1 << i, 0, <uint64_t>1 << i)
            self.enlist(self.starts[i])
        self.advance(rank_limit)
        while steps and self.layer.size:
            if 2 * self.layer.size < self.graph.size:
                for at in range(self.layer.size):
                    self.look_ahead(self.layer.nodes[at])
            else:
                for node in range(self.graph.size):
                    self.look_back(node, everyone, unique)
            self.advance(rank_limit)
            steps -= 1
        for at in range(self.layer.size):
            ways = &self.ways[self.layer.nodes[at]]
            found |= ways.everyday & ~(ways.several if unique else 0)
        self.advance(0)  # to an empty layer
        for at in range(self.met.size):
            self.visits[self.met.nodes[at]].seen = 0
        self.met.size = 0
        return found

    cdef inline void enlist(self, uint32_t node) noexcept:
        if not self.visits[node].is_listed:
            self.visits[node].is_listed = True
            push(&self.listed, node)

    cdef int look_ahead(self, uint32_t node) except -1:
        """Add the ways to a node of the layer to those of its neighbours."""
        cdef size_t count
        cdef const uint32_t *near = self.labels.of_node(self.graph, node, FORWARD, &count)
        for i in range(count):
            _add(&self.visits[near[i]].next, &self.ways[node])
            self.enlist(near[i])
        return 0

    cdef int look_back(self, uint32_t node, uint64_t everyone, bint unique) except -1:
        """Find the ways to a node from its neighbours, until no more can change the answer."""
        cdef uint64_t unseen = everyone & ~self.visits[node].seen
        cdef size_t count = 0
        cdef const uint32_t *near = NULL
        if unseen:
            near = self.labels.of_node(self.graph, node, FORWARD, &count)
        cdef Ways found = Ways(0, 0 if unique else everyone, 0)
        for i in range(count):
            _add(&found, &self.ways[near[i]])
            if not unseen & ~(found.several & found.everyday):
                break
        self.visits[node].next = found
        self.enlist(node)
        return 0

    cdef int advance(self, uint32_t rank_limit) except -1:
        """Make the listed nodes that were reached the layer."""
        cdef uint32_t node
        cdef uint64_t fresh
        cdef Ways ways
        cdef Visit *visit
        for at in range(self.layer.size):
            self.ways[self.layer.nodes[at]] = Ways(0, 0, 0)
        self.layer.size = 0
        for at in range(self.listed.size):
            node = self.listed.nodes[at]
            visit = &self.visits[node]
            fresh, ways = visit.next.some & ~visit.seen, visit.next
            visit.next, visit.is_listed = Ways(0, 0, 0), False
            if not fresh:
                continue
            if not visit.seen:
                push(&self.met, node)
            push(&self.layer, node)
            visit.seen |= fresh
            self.ways[node] = Ways(fresh, ways.several & fresh, ways.everyday & fresh)
            if rank_limit and self.graph.rank(node) >= rank_limit:
                self.ways[node].everyday = 0
        self.listed.size = 0
        return 0
