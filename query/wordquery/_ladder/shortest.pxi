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
        _trace_on(graph, labels, steps)
        answer = _count_and_choose(graph, labels, start, end)
        if layers is not None:
            layers += _layers(graph, labels, start, steps)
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


cdef int _trace_on(Graph graph, Labels labels, uint32_t steps) except -1:
    """From where the sides touched, relabel the end's half of each ladder by steps from the start."""
    cdef Queue *queue = &labels.found
    cdef uint32_t node, taken
    cdef size_t at = 0
    for i in range(queue.size):
        node = queue.nodes[i]
        if labels.label[node] & FROM_END:
            labels.label[node] = FROM_START | steps - labels.steps(node)
    while at < queue.size:
        node = queue.nodes[at]
        taken = labels.steps(node) + 1
        for j in range(labels.labelled(graph, node, FORWARD, FROM_END | steps - taken)):
            labels.label[labels.near[j]] = FROM_START | taken
            labels.find(labels.near[j])  # only once, even if a row repeats it
        at += 1
    return 0


cdef tuple _count_and_choose(Graph graph, Labels labels, uint32_t start, uint32_t end):
    """Work back from the end, and leave the nodes of all shortest ladders in `found`.

    The counts are Python integers, so they cannot overflow.
    """
    cdef Queue *queue = &labels.found
    cdef size_t at = 0, place
    cdef uint32_t node
    cdef uint64_t rarity
    cdef Choice *best
    cdef list counts = [1]
    queue.size = 0
    labels.find(end)
    labels.choices[0] = Choice(0, 0)
    while at < queue.size:
        node, count = queue.nodes[at], counts[at]
        rarity = labels.choices[at].rarity + graph.rank(node)
        for i in range(labels.labelled(graph, node, BACKWARD, labels.label[node] - 1)):
            labels.find(labels.near[i])
            place = labels.note[labels.near[i]]
            best = &labels.choices[place]
            if place == <size_t>len(counts):
                counts.append(count)
                best[0] = Choice(rarity, at)
                continue
            counts[place] += count
            if rarity < best.rarity or (
                rarity == best.rarity and graph.precedes(node, queue.nodes[best.following])
            ):
                best[0] = Choice(rarity, at)
        at += 1
    at -= 1
    if queue.nodes[at] != start:  # a step has no step back
        graph.damaged()
    count, path = counts[at], [None] * (labels.steps(end) + 1)
    for step in range(len(path)):
        path[step] = graph.word(queue.nodes[at])
        at = labels.choices[at].following
    return count, path


cdef list _layers(Graph graph, Labels labels, uint32_t start, uint32_t steps):
    """Work forward through the nodes that `_count_and_choose` found."""
    cdef Queue *queue = &labels.found
    cdef uint32_t node
    cdef size_t at = 0
    for i in range(queue.size):
        labels.label[queue.nodes[i]] |= ON_LADDER
    layers = [{} for _ in range(steps)]
    queue.size = 0
    labels.find(start)
    while at < queue.size and labels.steps(queue.nodes[at]) < steps:
        node, following = queue.nodes[at], []
        for i in range(labels.labelled(graph, node, FORWARD, labels.label[node] + 1)):
            labels.find(labels.near[i])
            following.append(graph.word(labels.near[i]))
        if not following:
            graph.damaged()
        layers[labels.steps(node)][graph.word(node)] = sorted(following, key=graph.letters_of)
        at += 1
    return layers
