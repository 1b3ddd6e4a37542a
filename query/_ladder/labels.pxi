# Breadth-first search. A node's label is zero until a search meets it, and then says which end it
# was reached from, and in how many steps.

cdef enum:
    FROM_START = 1 << 30
    FROM_END = 1 << 29
    AVOIDED = 1 << 28
    STEPS = AVOIDED - 1
    NODES_BETWEEN_SIGNALS = 1 << 12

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
    cdef uint32_t *near  # the neighbours of the node in hand
    cdef Queue sides[2]
    cdef Queue found, avoided

    def __cinit__(self, Graph graph):
        cdef size_t room = graph.size + 1  # `expand` writes one past the end of a queue
        self.label = <uint32_t *>_zeros(7 * room, sizeof(uint32_t))
        self.note, self.near = self.label + room, self.label + 2 * room
        self.sides[0].nodes, self.sides[1].nodes = self.label + 3 * room, self.label + 4 * room
        self.found.nodes, self.avoided.nodes = self.label + 5 * room, self.label + 6 * room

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

    cdef int expand(self, Graph graph, Direction way, uint32_t rank_limit) except -1:
        """Add a layer to one side. Nodes of the old layer that touch the other side go in `found`.

        If `rank_limit` is not zero, words of that rank or rarer are left out.
        """
        cdef Queue *side = &self.sides[<int>way]
        cdef uint32_t *labels = self.label
        cdef uint32_t *nodes = side.nodes
        cdef uint32_t other_side = FROM_END if way == FORWARD else FROM_START
        cdef uint32_t next_label = labels[nodes[side.layer]] + 1, node, label, touched
        cdef size_t size = side.size, at
        for at in range(side.layer, side.size):
            if at % NODES_BETWEEN_SIGNALS == NODES_BETWEEN_SIGNALS - 1:
                PyErr_CheckSignals()
            touched = 0
            for i in range(graph.neighbours(nodes[at], way, self.near)):
                node = self.near[i]
                label = labels[node]
                touched |= label
                if rank_limit and graph.rank(node) >= rank_limit:
                    continue
                # Whether a node is new is unpredictable, so this queues it without a branch.
                nodes[size] = node
                size += label == 0
                labels[node] = label | next_label & -<uint32_t>(label == 0)
            if touched & other_side:
                push(&self.found, nodes[at])
        side.layer, side.size = side.size, size
        return 0

    cdef Queue *sweep(self, Graph graph, uint32_t start, uint32_t most_steps) except NULL:
        """Label all that is within so many steps. The queue lists it, nearest first."""
        cdef Queue *side = &self.sides[0]
        self.begin(graph, side, start, FROM_START)
        while side.layer < side.size and self.steps(side.nodes[side.layer]) < most_steps:
            self.expand(graph, FORWARD, 0)
        return side
