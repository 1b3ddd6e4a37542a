# Breadth-first search. A node's label is zero until a search meets it, and then says which end it
# was reached from, and in how many steps.

cdef enum:
    FROM_START = 1 << 30
    FROM_END = 1 << 29
    AVOIDED = 1 << 28
    STEPS = AVOIDED - 1
    BATCH = 1024  # neighbours that are labelled in one go

cdef struct Queue:
    uint32_t *nodes
    size_t layer, size  # the last layer is nodes[layer:size]

cdef inline void push(Queue *queue, uint32_t node) noexcept:
    queue.nodes[queue.size] = node
    queue.size += 1


@cython.final
cdef class Labels:
    cdef uint32_t *label
    cdef uint32_t *note  # one number a node, for whichever search is running
    cdef uint32_t *near  # the neighbours in hand
    cdef Queue sides[2]
    cdef Queue found, avoided
    cdef wq_watch watch

    def __cinit__(self, Graph graph):
        cdef size_t room = graph.size + 1  # `admit` writes one past the end of a queue
        self.label = <uint32_t *>_zeros(7 * room + BATCH + SHORT_ROW, sizeof(uint32_t))
        self.note, self.near = self.label + room, self.label + 6 * room
        self.sides[0].nodes, self.sides[1].nodes = self.label + 2 * room, self.label + 3 * room
        self.found.nodes, self.avoided.nodes = self.label + 4 * room, self.label + 5 * room

    def __dealloc__(self):
        free(self.label)

    cdef void clear(self) noexcept:
        self.unlabel(&self.sides[0])
        self.unlabel(&self.sides[1])
        self.unlabel(&self.avoided)
        self.found.size = 0

    cdef inline void unlabel(self, Queue *queue) noexcept:
        for i in range(queue.size):
            self.label[queue.nodes[i]] = 0
        queue.layer = queue.size = 0

    cdef inline uint32_t steps(self, uint32_t node) noexcept:
        return self.label[node] & STEPS

    cdef int begin(self, Graph graph, Queue *queue, uint32_t node, uint32_t label) except -1:
        if node >= graph.size:
            raise IndexError(node)
        if not self.label[node]:
            self.label[node] = label
            push(queue, node)
        return 0

    cdef inline void find(self, uint32_t node) noexcept:
        """Add a node to `found` unless it is there, and note its place."""
        cdef uint32_t place = self.note[node]  # may be left over from an earlier search
        if place >= self.found.size or self.found.nodes[place] != node:
            self.note[node] = self.found.size
            push(&self.found, node)

    cdef int expand(self, Graph graph, Direction way, uint32_t rank_limit) except -1:
        """Add a layer to one side. Any nodes of the other side that it touches go in `found`.

        If `rank_limit` is not zero, words of that rank or rarer are left out.
        """
        cdef Queue *side = &self.sides[<int>way]
        cdef uint32_t next_label = self.label[side.nodes[side.layer]] + 1
        cdef size_t at = side.layer, end = side.size, count
        while at < end:
            count = 0
            while at < end and count < BATCH:
                count += graph.gather(side.nodes[at], way, self.near + count)
                at += 1
            wq_raise_if_stopped(&self.watch, 1 + count)
            graph.check(self.near, count)
            if rank_limit:
                count = self.keep_everyday(graph, count, rank_limit)
            self.admit(side, count, next_label, FROM_END if way == FORWARD else FROM_START)
        side.layer = end
        return 0

    cdef size_t keep_everyday(self, Graph graph, size_t count, uint32_t rank_limit) except? 0:
        """A word that has a label stays, so a ladder's own ends may be rare."""
        cdef size_t kept = 0
        for i in range(count):
            self.near[kept] = self.near[i]
            kept += self.label[self.near[i]] != 0 or graph.rank(self.near[i]) < rank_limit
        return kept

    cdef void admit(self, Queue *side, size_t count, uint32_t label, uint32_t other_side) noexcept:
        """Queue the new nodes in `near`. Once the sides touch, none is on a shortest ladder."""
        cdef uint32_t *labels = self.label
        cdef uint32_t *last = side.nodes + side.size
        cdef uint32_t *near = self.near
        cdef uint32_t node, old
        cdef size_t i = 0, labelling = 0 if self.found.size else count
        while i < labelling:
            node = near[i]
            old = labels[node]
            if old & other_side:
                break
            # Whether a node is new is unpredictable, so this queues it without a branch.
            last[0] = node
            last += old == 0
            labels[node] = old | label & -<uint32_t>(old == 0)
            i += 1
        side.size = last - side.nodes
        for i in range(i, count):
            if labels[near[i]] & other_side:
                self.find(near[i])

    cdef inline size_t labelled(self, Graph graph, uint32_t node, Direction way,
                                uint32_t label) except? 0:
        """Leave in `near` the neighbours that have a label, and return how many."""
        cdef size_t count = 0, gathered = graph.gather(node, way, self.near)
        wq_raise_if_stopped(&self.watch, 1 + gathered)
        graph.check(self.near, gathered)
        for i in range(gathered):
            self.near[count] = self.near[i]
            count += self.label[self.near[i]] == label
        return count

    cdef Queue *sweep(self, Graph graph, uint32_t start, uint32_t most_steps,
                      uint32_t rank_limit=0) except NULL:
        """Label all that is within so many steps. The queue lists it, nearest first."""
        cdef Queue *side = &self.sides[0]
        self.begin(graph, side, start, FROM_START)
        while side.layer < side.size and self.steps(side.nodes[side.layer]) < most_steps:
            self.expand(graph, FORWARD, rank_limit)
        return side
