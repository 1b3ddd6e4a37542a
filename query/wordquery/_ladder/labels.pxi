# Breadth-first search. A node's label is zero until a search meets it, and then says which end it
# was reached from, and in how many steps.

cdef enum:
    FROM_START = 1 << 30
    FROM_END = 1 << 29
    AVOIDED = 1 << 28
    ON_LADDER = 1 << 27
    STEPS = ON_LADDER - 1

cdef struct Queue:
    uint32_t *nodes
    size_t layer, size  # the last layer is nodes[layer:size]

cdef struct Choice:  # the best way on from a node of a shortest ladder
    uint64_t rarity  # summed over its words
    size_t following  # the next node's place in `found`

cdef inline void push(Queue *queue, uint32_t node) noexcept:
    queue.nodes[queue.size] = node
    queue.size += 1


@cython.final
cdef class Labels(Neighbours):
    cdef uint32_t *label
    cdef uint32_t *note  # one number a node, for whichever search is running
    cdef uint8_t *met  # by node, the stamp of the last side to meet it
    cdef uint8_t stamp  # this search's first, so that `met` seldom needs clearing
    cdef size_t size
    cdef Choice *choices  # by place in `found`
    cdef Queue sides[2]
    cdef Queue found, avoided

    def __cinit__(self, Graph graph):
        cdef size_t room = graph.size
        self.met, self.stamp, self.size = <uint8_t *>_zeros(room, 1), 1, room
        self.label = <uint32_t *>_zeros(7 * room + BATCH + 2 * COPY, sizeof(uint32_t))
        self.choices = <Choice *>_zeros(room, sizeof(Choice))
        self.note, self.near = self.label + room, self.label + 6 * room
        self.sides[0].nodes, self.sides[1].nodes = self.label + 2 * room, self.label + 3 * room
        self.found.nodes, self.avoided.nodes = self.label + 4 * room, self.label + 5 * room

    def __dealloc__(self):
        free(self.label)
        free(self.choices)
        free(self.met)

    cdef void clear(self) noexcept:
        self.unlabel(&self.sides[0])
        self.unlabel(&self.sides[1])
        self.unlabel(&self.avoided)
        self.found.size = 0
        self.stamp += 2
        if self.stamp == 255:
            memset(self.met, 0, self.size)
            self.stamp = 1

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
        cdef uint32_t other_side = FROM_END if way == FORWARD else FROM_START
        cdef size_t at = side.layer, end = side.size, count
        while at < end:
            count = self.of_batch(graph, side.nodes, &at, end, way)
            if self.found.size:  # once the sides touch, no new node is on a shortest ladder
                self.touch(count, other_side)
                continue
            count = self.keep_unmet(count, self.stamp + way)
            if rank_limit:
                count = self.keep_everyday(graph, count, rank_limit)
            self.admit(side, count, next_label, other_side)
        side.layer = end
        return 0

    cdef size_t keep_everyday(self, Graph graph, size_t count, uint32_t rank_limit) except? 0:
        """A word that has a label stays, so a ladder's own ends may be rare."""
        cdef size_t kept = 0
        for i in range(count):
            self.near[kept] = self.near[i]
            kept += self.label[self.near[i]] != 0 or graph.rank(self.near[i]) < rank_limit
        return kept

    cdef inline size_t keep_unmet(self, size_t count, uint8_t stamp) noexcept:
        """Drop from `near` what one side has met before. That is unpredictable, so no branch asks."""
        cdef uint32_t *near = self.near
        cdef uint8_t *met = self.met
        cdef uint32_t node
        cdef size_t kept = 0
        for i in range(count):
            node = near[kept] = near[i]
            kept += met[node] != stamp
            met[node] = stamp
        return kept

    cdef inline void admit(self, Queue *side, size_t count, uint32_t label,
                           uint32_t other_side) noexcept:
        """Queue and label the nodes in `near`. Few of them have a label yet."""
        cdef uint32_t *labels = self.label
        cdef uint32_t *last = side.nodes + side.size
        cdef uint32_t node
        for node in self.near[:count]:
            if not labels[node]:
                last[0], labels[node] = node, label
                last += 1
            elif labels[node] & other_side:
                self.find(node)
        side.size = last - side.nodes

    cdef inline void touch(self, size_t count, uint32_t other_side) noexcept:
        """Find the other side's nodes in `near`."""
        cdef uint32_t *labels = self.label
        cdef uint32_t node
        for node in self.near[:count]:
            if labels[node] & other_side:
                self.find(node)

    cdef inline size_t labelled(self, Graph graph, uint32_t node, Direction way,
                                uint32_t label) except? 0:
        """Leave in `near` the neighbours that have a label, and return how many."""
        cdef size_t count = 0, gathered
        cdef const uint32_t *near = self.of_node(graph, node, way, &gathered)
        for i in range(gathered):
            node = self.near[count] = near[i]
            count += self.label[node] == label
        return count

    cdef Queue *sweep(self, Graph graph, uint32_t start, uint32_t most_steps,
                      uint32_t rank_limit=0) except NULL:
        """Label all that is within so many steps. The queue lists it, nearest first."""
        cdef Queue *side = &self.sides[0]
        self.begin(graph, side, start, FROM_START)
        while side.layer < side.size and self.steps(side.nodes[side.layer]) < most_steps:
            self.expand(graph, FORWARD, rank_limit)
        return side
