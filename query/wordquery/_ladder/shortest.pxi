# All the shortest ladders between two words.

def shortest(Graph graph not None, uint32_t start, uint32_t end, avoid, uint32_t rank_limit,
             list layers, deadline):
    cdef Labels labels = graph.borrow(deadline)
    labels.begin(graph, &labels.sides[0], start, FROM_START)
    labels.begin(graph, &labels.sides[1], end, FROM_END)
    for node in avoid:
        labels.begin(graph, &labels.avoided, node, AVOIDED)
    answer = None
    cdef uint32_t steps = _meet(graph, labels, rank_limit)
    if steps:
        _trace_back(graph, labels, steps)
        _collect(graph, labels, start)
        if labels.found.nodes[labels.found.size - 1] != end:  # a step has no step back
            graph.damaged()
        answer = _count_and_choose(graph, labels)
        if layers is not None:
            layers += _layers(graph, labels, steps)
    graph.give_back(labels)
    return answer


cdef uint32_t _meet(Graph graph, Labels labels, uint32_t rank_limit) except? 0:
    """Grow the side with the smaller frontier until the two touch. Return the steps, or 0."""
    cdef Queue *sides = labels.sides
    cdef size_t ahead, behind
    cdef uint32_t steps = 0
    while not labels.found.size:
        ahead, behind = sides[0].size - sides[0].layer, sides[1].size - sides[1].layer
        if not ahead or not behind:
            return 0
        labels.expand(graph, FORWARD if ahead <= behind else BACKWARD, rank_limit)
        steps += 1
    return steps


cdef int _trace_back(Graph graph, Labels labels, uint32_t steps) except -1:
    """From where the sides touched, relabel the start's half of each ladder by steps to the end."""
    cdef Queue *queue = &labels.found
    cdef uint32_t node, left
    cdef size_t at = 0
    for i in range(queue.size):
        node = queue.nodes[i]
        if labels.label[node] & FROM_START:
            labels.label[node] = FROM_END | steps - labels.steps(node)
    while at < queue.size:
        left = labels.steps(queue.nodes[at]) + 1
        node = queue.nodes[at]
        for j in range(labels.labelled(graph, node, BACKWARD, FROM_START | steps - left)):
            labels.label[labels.near[j]] = FROM_END | left
            labels.find(labels.near[j])  # only once, even if a row repeats it
        at += 1
    return 0


cdef inline size_t _successors(Graph graph, Labels labels, uint32_t node) except? 0:
    """Leave in `near` the neighbours that are one step closer to the end, and return how many."""
    return labels.labelled(graph, node, FORWARD, labels.label[node] - 1)


cdef int _collect(Graph graph, Labels labels, uint32_t start) except -1:
    """List the nodes of all shortest ladders in `found`, in order of steps."""
    cdef Queue *queue = &labels.found
    cdef size_t at = 0
    queue.size = 0
    push(queue, start)
    while at < queue.size:
        for i in range(_successors(graph, labels, queue.nodes[at])):
            labels.find(labels.near[i])
        at += 1
    return 0


cdef struct Choice:
    uint64_t rarity  # summed over the best ladder from here
    uint32_t following


cdef tuple _count_and_choose(Graph graph, Labels labels):
    """Work back from the end. The counts are Python integers, so they cannot overflow."""
    cdef Queue *queue = &labels.found
    cdef Py_ssize_t at, last = queue.size - 1
    cdef uint32_t node
    cdef uint64_t rarity
    cdef Choice best
    cdef list counts = [1] * (last + 1)
    cdef Choice *choices = <Choice *>_zeros(queue.size, sizeof(Choice))
    try:
        for at in range(last - 1, -1, -1):
            count, best = 0, Choice(<uint64_t>-1, queue.nodes[last])
            for i in range(_successors(graph, labels, queue.nodes[at])):
                node = labels.near[i]
                count += counts[labels.note[node]]
                rarity = choices[labels.note[node]].rarity + graph.rank(node)
                if rarity < best.rarity or (
                    rarity == best.rarity and graph.precedes(node, best.following)
                ):
                    best = Choice(rarity, node)
            if not count:
                graph.damaged()
            counts[at], choices[at] = count, best
        at, path = 0, [graph.word(queue.nodes[0])]
        while at < last:
            path.append(graph.word(choices[at].following))
            at = labels.note[choices[at].following]
        return counts[0], path
    finally:
        free(choices)


cdef list _layers(Graph graph, Labels labels, uint32_t steps):
    cdef Queue *queue = &labels.found
    cdef uint32_t node
    layers = [{} for _ in range(steps)]
    for at in range(queue.size - 1):
        node = queue.nodes[at]
        following = [graph.word(labels.near[i]) for i in range(_successors(graph, labels, node))]
        following.sort(key=graph.letters_of)
        layers[steps - labels.steps(node)][graph.word(node)] = following
    return layers
