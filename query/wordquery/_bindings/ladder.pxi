# Ladder graphs: their searches, which hold the GIL since most take microseconds, and their arrays.

cdef extern from "wordquery.h" nogil:
    enum: WQ_LADDER_ARRAYS, WQ_LADDER_PATIENCE
    ctypedef struct wq_ladder_graph
    ctypedef struct wq_ladder_tier:
        wq_table words
        wq_array *arrays[WQ_LADDER_ARRAYS]
    ctypedef struct wq_ladder_filter:
        const uint32_t *avoid
        size_t avoid_count
        uint32_t rank_limit
    ctypedef struct wq_ladder_step:
        uint32_t layer, source "from", target "to"
    ctypedef struct wq_ladder_obstacle:
        int cause
        uint32_t from_start, from_end
    ctypedef struct wq_ladder_puzzle:
        uint32_t steps, rank_limit, patience
        bint is_unique
    wq_status wq_ladder_build(wq_table *, wq_table *, unsigned, wq_buffer *, const wq_caller *)
    wq_status wq_ladder_verify(wq_ladder_tier *, wq_table *, const wq_caller *)
    wq_status wq_ladder_new(wq_ladder_tier *, size_t, unsigned, wq_ladder_graph **)
    void wq_ladder_free(wq_ladder_graph *)
    wq_status wq_ladder_node(wq_ladder_graph *, const uint8_t *, size_t, uint32_t *)
    wq_status wq_ladder_word(wq_ladder_graph *, uint32_t, const uint8_t **, size_t *)
    wq_status wq_ladder_shortest(wq_ladder_graph *, uint32_t, uint32_t, wq_ladder_filter *,
                                 wq_buffer *, wq_buffer *, wq_buffer *, const wq_caller *)
    wq_status wq_ladder_explain(wq_ladder_graph *, uint32_t, uint32_t, wq_ladder_filter *,
                                wq_ladder_obstacle *, const wq_caller *)
    wq_status wq_ladder_reach(wq_ladder_graph *, uint32_t, wq_ladder_filter *, wq_buffer *,
                              wq_buffer *, const wq_caller *)
    wq_status wq_ladder_diameter(wq_ladder_graph *, uint32_t, uint32_t *, const wq_caller *)
    wq_status wq_ladder_puzzle_ends(wq_ladder_graph *, wq_ladder_puzzle *, const uint32_t *, size_t,
                                    size_t *, wq_buffer *, const wq_caller *)

LADDER_PATIENCE = WQ_LADDER_PATIENCE


cdef wq_ladder_tier _ladder_tier(size_t length, list arrays) except *:
    cdef wq_ladder_tier tier
    tier.words = wq_table(array_of(arrays[0]), array_of(arrays[1]), length)
    for i in range(WQ_LADDER_ARRAYS):
        tier.arrays[i] = array_of(arrays[2 + i])
    return tier


cdef inline wq_ladder_filter _ladder_filter(bytes avoid, uint32_t rank_limit) except *:
    return wq_ladder_filter(<const uint32_t *><const char *>avoid, len(avoid) // 4, rank_limit)


@cython.final
cdef class WordGraph:
    cdef wq_ladder_graph *graph
    cdef Alphabet alphabet
    cdef list arrays
    cdef readonly size_t size

    def __cinit__(self, Alphabet alphabet not None, dict tiers not None, unsigned moves):
        cdef wq_ladder_tier given[WQ_LONGEST_WORD]
        self.alphabet, self.arrays = alphabet, []
        for i, (length, arrays) in zip(range(WQ_LONGEST_WORD), tiers.items()):
            given[i] = _ladder_tier(length, arrays)
            self.arrays += arrays
            self.size += len(arrays[0]) // length
        check(wq_ladder_new(given, min(len(tiers), WQ_LONGEST_WORD), moves, &self.graph))

    def __dealloc__(self):
        wq_ladder_free(self.graph)

    def node(self, str word not None):
        cdef uint32_t node
        codes = self.alphabet.encode(word)
        check(wq_ladder_node(self.graph, codes, len(codes), &node), self.arrays)
        return None if node == WQ_NONE else node

    cpdef str word(self, uint32_t node):
        cdef const uint8_t *codes
        cdef size_t length
        check(wq_ladder_word(self.graph, node, &codes, &length), self.arrays)
        return self.alphabet.spell(codes, length)

    cdef list words(self, Buffer nodes):
        cdef list words = [None] * <Py_ssize_t>(nodes.held.size // 4)
        for i in range(len(words)):
            words[i] = self.word((<uint32_t *>nodes.held.bytes)[i])
        return words

    def shortest(self, uint32_t start, uint32_t end, bytes avoid, uint32_t rank_limit, list layers,
                 deadline):
        cdef Call call = until(deadline)
        cdef wq_ladder_filter barred = _ladder_filter(avoid, rank_limit)
        cdef Buffer path = Buffer.__new__(Buffer), count = Buffer.__new__(Buffer)
        cdef Buffer steps = None if layers is None else Buffer()
        check(wq_ladder_shortest(self.graph, start, end, &barred, &path.held, &count.held,
                                 NULL if steps is None else &steps.held, &call.caller), self.arrays)
        if not path.held.size:
            return None
        if steps is not None:
            layers += self.layers(steps, path.held.size // 4 - 1, deadline)
        if count.held.size == 8:
            return self.words(path), (<uint64_t *>count.held.bytes)[0]
        return self.words(path), int.from_bytes(count, "little")

    cdef list layers(self, Buffer found, size_t count, deadline):
        cdef wq_ladder_step *steps = <wq_ladder_step *>found.held.bytes
        cdef list following = None, layers = [{} for _ in range(count)]
        for i in range(found.held.size // sizeof(wq_ladder_step)):
            if i % 4096 == 4095:
                deadline.check()
            if not i or steps[i].source != steps[i - 1].source:
                layers[steps[i].layer][self.word(steps[i].source)] = following = []
            following.append(self.word(steps[i].target))
        return layers

    def explain(self, uint32_t start, uint32_t end, bytes avoid, uint32_t rank_limit, deadline):
        cdef Call call = until(deadline)
        cdef wq_ladder_filter barred = _ladder_filter(avoid, rank_limit)
        cdef wq_ladder_obstacle found
        check(wq_ladder_explain(self.graph, start, end, &barred, &found, &call.caller), self.arrays)
        cause = ("rare", "avoided", "one way", "apart")[found.cause]
        return cause, found.from_start, found.from_end

    def reach(self, uint32_t start, bytes avoid, uint32_t rank_limit, deadline):
        cdef Call call = until(deadline)
        cdef wq_ladder_filter barred = _ladder_filter(avoid, rank_limit)
        cdef Buffer by_steps = Buffer(), farthest = Buffer()
        check(wq_ladder_reach(self.graph, start, &barred, &by_steps.held, &farthest.held,
                              &call.caller), self.arrays)
        return memoryview(by_steps).cast("I").tolist(), self.words(farthest)

    def farthest_pair(self, deadline):
        cdef Call call = until(deadline)
        cdef uint32_t ends[2]
        check(wq_ladder_diameter(self.graph, LADDER_PATIENCE, ends, &call.caller), self.arrays)
        return None if ends[0] == WQ_NONE else (self.word(ends[0]), self.word(ends[1]))

    def puzzle_ends(self, starts, size_t place, uint32_t steps, bint unique, uint32_t rank_limit,
                    deadline):
        cdef Call call = until(deadline)
        cdef wq_ladder_puzzle puzzle = wq_ladder_puzzle(steps, rank_limit, LADDER_PATIENCE, unique)
        cdef Bytes held = Bytes(starts)
        cdef Buffer ends = Buffer()
        check(wq_ladder_puzzle_ends(self.graph, &puzzle, <uint32_t *>held.data, held.size // 4,
                                    &place, &ends.held, &call.caller), self.arrays)
        return place, bytes(ends)


def build_ladder(size_t length, Array words, Array shorter, unsigned moves, deadline):
    cdef Call call = until(deadline)
    cdef wq_table ours = wq_table(array_of(words), NULL, length)
    cdef wq_table theirs = wq_table(array_of(shorter), NULL, length - 1)
    cdef wq_buffer built[WQ_LADDER_ARRAYS]
    memset(built, 0, sizeof(built))
    arrays = [Buffer() for _ in range(WQ_LADDER_ARRAYS)]
    with nogil:
        status = wq_ladder_build(&ours, &theirs if theirs.codes else NULL, moves, built, &call.caller)
    for i in range(WQ_LADDER_ARRAYS):
        (<Buffer>arrays[i]).held = built[i]
    return None if status == WQ_PAST_LIMIT else check(status, [words, shorter]) or arrays


def is_sound_ladder(size_t length, list arrays not None, Array shorter, deadline):
    cdef Call call = until(deadline)
    cdef wq_ladder_tier tier = _ladder_tier(length, arrays)
    cdef wq_table theirs = wq_table(array_of(shorter), NULL, length - 1)
    status = wq_ladder_verify(&tier, &theirs if theirs.codes else NULL, &call.caller)
    return status != WQ_DAMAGED and not check(status)
