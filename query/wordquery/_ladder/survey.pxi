# Questions about all that lies around a word, or about the whole graph.

def reach(Graph graph not None, uint32_t start, avoid, uint32_t rank_limit, deadline):
    cdef Labels labels = graph.borrow(deadline)
    for node in avoid:
        labels.begin(graph, &labels.avoided, node, AVOIDED)
    cdef Queue *queue = labels.sweep(graph, start, STEPS, rank_limit)
    cdef uint32_t most = labels.steps(queue.nodes[queue.size - 1]), steps
    by_steps, farthest = [0] * (most + 1), []
    for at in range(queue.size):
        steps = labels.steps(queue.nodes[at])
        by_steps[steps] += 1
        if steps == most:
            farthest.append(graph.word(queue.nodes[at]))
    graph.give_back(labels)
    return by_steps, sorted(farthest, key=graph.letters_of)


cdef struct Bounds:
    uint32_t least, most  # of the steps from a node to the node farthest from it


def farthest_pair(Graph graph not None, deadline):
    # Takes and Kosters' method. If the farthest node from s is e steps away and v is d from s, the
    # farthest from v is between max(d, e - d) and e + d away. So few nodes need a sweep.
    cdef Labels labels = graph.borrow(deadline)
    cdef Bounds *bounds = <Bounds *>_zeros(graph.size, sizeof(Bounds))
    cdef Queue *queue
    cdef uint32_t root, source, far, diameter = 0
    cdef bint outermost = True
    cdef Crowd crowd = None
    cdef size_t sweeps, patience = SINGLE_SWEEPS
    pair = None
    try:
        for root in range(graph.size):
            bounds[root].most = STEPS
        for root in range(graph.size):
            source, sweeps = root, 0
            while bounds[source].most > diameter:
                queue = labels.sweep(graph, source, STEPS)
                far = queue.nodes[queue.size - 1]
                if labels.steps(far) > diameter:
                    diameter, pair = labels.steps(far), (source, far)
                source = _tighten(labels, queue, bounds, diameter, outermost)
                outermost, sweeps = not outermost, sweeps + 1
                if sweeps > patience:
                    crowd = crowd or Crowd(graph, labels)
                    source = _farther_out(crowd, queue, bounds, diameter)
                labels.clear()
    finally:
        free(bounds)
    graph.give_back(labels)
    return pair


cdef uint32_t _tighten(Labels labels, Queue *queue, Bounds *bounds, uint32_t diameter,
                       bint outermost) noexcept:
    """Apply one sweep to the bounds. Return the outermost or most central node still in doubt."""
    cdef uint32_t farthest = labels.steps(queue.nodes[queue.size - 1]), steps
    cdef Bounds *pick = &bounds[queue.nodes[0]]
    cdef Bounds *node
    for at in range(queue.size):
        node, steps = &bounds[queue.nodes[at]], labels.steps(queue.nodes[at])
        node.least = max(node.least, steps, farthest - steps)
        node.most = min(node.most, farthest + steps)
        if node.most > diameter and (
            pick.most <= diameter
            or (node.most >= pick.most if outermost else node.least < pick.least)
        ):
            pick = node
    return pick - bounds


cdef uint32_t _farther_out(Crowd crowd, Queue *queue, Bounds *bounds, uint32_t diameter) except? 0:
    """Return a node of the queue with another more than `diameter` away, or else settle them all."""
    cdef uint32_t farther = queue.nodes[0]
    cdef uint64_t found = 0
    cdef size_t at = 0
    while at < queue.size and not found:
        crowd.size = 0
        while at < queue.size and crowd.size < CROWD:
            if bounds[queue.nodes[at]].most > diameter:
                crowd.join(queue.nodes[at])
            at += 1
        found = crowd.with_ends(diameter + 1, False, 0) if crowd.size else 0
        for i in range(crowd.size):
            if found >> i & 1:
                farther = crowd.starts[i]
            else:
                bounds[crowd.starts[i]].most = diameter
    return farther


cdef enum:  # what a node's note says about the shortest ladders that lead to it
    ONE_WAY = 1
    SEVERAL_WAYS = 2
    EVERYDAY_WAY = 4


def puzzle_ends(Graph graph not None, starts, uint32_t steps, bint unique, uint32_t rank_limit,
                deadline):
    cdef Labels labels = graph.borrow(deadline)
    cdef Queue *queue
    cdef uint32_t start, farthest
    cdef bytearray hopeless = bytearray(graph.size)
    cdef Crowd crowd = None
    cdef size_t sweeps = 0, patience = SINGLE_SWEEPS
    cdef uint32_t unscreened = 0
    answer = None
    for start in starts:
        if hopeless[start] or graph.rank(start) >= rank_limit:
            continue
        queue = labels.sweep(graph, start, steps)
        farthest = labels.steps(queue.nodes[queue.size - 1])
        if farthest < steps:
            for at in range(queue.size):  # by the bound in `farthest_pair`
                hopeless[queue.nodes[at]] |= farthest + labels.steps(queue.nodes[at]) < steps
        elif ends := _fitting_ends(graph, labels, queue, unique, rank_limit):
            answer = start, ends
            break
        labels.clear()
        sweeps += 1
        for _ in range(sweeps - patience if sweeps > patience else 0):  # ever more, as hope fades
            crowd = crowd or Crowd(graph, labels)
            unscreened = _screen(crowd, hopeless, unscreened, steps, unique, rank_limit)
    graph.give_back(labels)
    return answer


cdef uint32_t _screen(Crowd crowd, bytearray hopeless, uint32_t node, uint32_t steps, bint unique,
                      uint32_t rank_limit) except? 0:
    """Mark the starts with no puzzle among a crowd from `node` on. Return the node after them."""
    crowd.size = 0
    while node < crowd.graph.size and crowd.size < CROWD:
        if not hopeless[node] and crowd.graph.rank(node) < rank_limit:
            crowd.join(node)
        node += 1
    cdef uint64_t found = crowd.with_ends(steps, unique, rank_limit) if crowd.size else 0
    for i in range(crowd.size):
        hopeless[crowd.starts[i]] = ~found >> i & 1
    return node


cdef list _fitting_ends(Graph graph, Labels labels, Queue *queue, bint unique, uint32_t rank_limit):
    cdef uint32_t node, note
    labels.note[queue.nodes[0]] = ONE_WAY | EVERYDAY_WAY
    ends = []
    for at in range(1, queue.size):
        node, note = queue.nodes[at], 0
        for i in range(labels.labelled(graph, node, BACKWARD, labels.label[node] - 1)):
            note |= labels.note[labels.near[i]] | (SEVERAL_WAYS if note else 0)
        if graph.rank(node) >= rank_limit:
            note &= ~EVERYDAY_WAY
        labels.note[node] = note
        if at >= queue.layer and note & EVERYDAY_WAY and not (unique and note & SEVERAL_WAYS):
            ends.append(node)
    return ends
