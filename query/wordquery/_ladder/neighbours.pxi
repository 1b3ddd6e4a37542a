# How one search reads the graph. It checks each read, until that has cost as much as checking a
# whole graph of one tier and one move would. It then does so, and reads the lists directly.

cdef enum:
    BATCH = 256  # neighbours that are labelled in one go
    COPY = 16  # neighbours that are copied in one go
    CHECKS_IN_A_READ = 8  # so many targets are checked whole in the time of one checked read
    ROWS_CHECKED_AT_ONCE = 4096


cdef class Neighbours:
    cdef uint32_t *near  # room for those of every node, a BATCH and two COPYs
    cdef wq_watch watch
    cdef size_t checked_reads, target_count
    cdef const uint32_t *offsets  # NULL until they are checked whole
    cdef const uint32_t *targets  # the one move is its own reverse, so these serve both ways

    @cython.final
    cdef Py_ssize_t read_checking(self, Graph graph, uint32_t node, Direction way,
                                  uint32_t *out) except -1:
        cdef size_t count = graph.gather(node, way, out)
        cdef Links *links = &graph.tiers.links[<int>way][0]
        self.checked_reads += 1 + count
        if graph.tier_count == 1 and graph.tiers.moves[<int>way] == 1 and not links.rows:
            if not self.offsets and CHECKS_IN_A_READ * self.checked_reads > links.targets.size // 4:
                self.check_whole(graph, links)
        return count

    @cython.final
    cdef int check_whole(self, Graph graph, Links *links) except -1:
        cdef size_t first, rows, count, row
        cdef const uint32_t *bounds
        for first in range(0, graph.size, ROWS_CHECKED_AT_ONCE):
            rows = min(graph.size - first, <size_t>ROWS_CHECKED_AT_ONCE)
            bounds = graph.read(links.offsets, first, rows + 1)
            for row in range(rows):
                if not bounds[row] <= bounds[row + 1] <= <size_t>bounds[row] + graph.size:
                    graph.damaged()
            count = bounds[rows] - bounds[0]
            graph.check(graph.read(links.targets, bounds[0], count), count)
            wq_raise_if_stopped(&self.watch, rows + count)
        self.offsets = <const uint32_t *>links.offsets.bytes
        self.targets, self.target_count = <const uint32_t *>links.targets.bytes, links.targets.size // 4
        return 0

    @cython.final
    cdef inline const uint32_t *of_node(self, Graph graph, uint32_t node, Direction way,
                                        size_t *count) except NULL:
        """Return the nodes one step away, which may be in `near`."""
        cdef const uint32_t *found = self.near
        if self.offsets:
            count[0] = self.offsets[node + 1] - self.offsets[node]
            found = self.targets + self.offsets[node]
        else:
            count[0] = self.read_checking(graph, node, way, self.near)
        wq_raise_if_stopped(&self.watch, 1 + count[0])
        return found

    @cython.final
    cdef inline Py_ssize_t of_batch(self, Graph graph, const uint32_t *nodes, size_t *at, size_t end,
                                    Direction way) except -1:
        """Leave in `near` the neighbours of the nodes from `at` on, until there are a BATCH."""
        cdef const uint32_t *offsets = self.offsets
        cdef const uint32_t *targets = self.targets
        cdef uint32_t *out = self.near
        cdef size_t i = at[0], written = 0, first, count, target_count = self.target_count
        while i < end and written < BATCH:
            if not offsets:
                count = self.read_checking(graph, nodes[i], way, out + written)
            else:
                first = offsets[nodes[i]]
                count = offsets[nodes[i] + 1] - first
                if count <= 2 * COPY and first + 2 * COPY <= target_count:
                    # Copying too much costs less than a loop whose end cannot be predicted.
                    memcpy(out + written, targets + first, 4 * COPY)
                    if count > COPY:
                        memcpy(out + written + COPY, targets + first + COPY, 4 * COPY)
                else:
                    memcpy(out + written, targets + first, 4 * count)
            written += count
            i += 1
        wq_raise_if_stopped(&self.watch, i - at[0] + written)
        at[0] = i
        return written
