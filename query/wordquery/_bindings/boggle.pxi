# Boggle's solver, and the proof of the best board.

cdef extern from "wordquery.h" nogil:
    enum: WQ_TWIN_TRIES, WQ_LINE_CHARACTERS
    ctypedef struct wq_boggle
    ctypedef struct wq_board:
        const uint8_t *tiles
        size_t size
        uint32_t rows, columns
    ctypedef struct wq_boggle_rules:
        const wq_words *words
        wq_array *twins[WQ_TWIN_TRIES]
        size_t min_length
        uint32_t points[WQ_LONGEST_WORD + 1]
    ctypedef struct wq_boggle_word:
        const uint8_t *codes
        const uint32_t *path
        uint32_t length, cells, score
    ctypedef struct wq_boggle_tally:
        uint64_t score, count
    wq_status wq_boggle_new(const wq_boggle_rules *, wq_boggle **)
    void wq_boggle_free(wq_boggle *)
    wq_status wq_boggle_solve(wq_boggle *, const wq_board *, uint32_t, size_t, wq_buffer *, size_t *,
                              const wq_caller *)
    wq_status wq_boggle_score(wq_boggle *, const wq_board *, uint32_t, wq_boggle_tally *,
                              const wq_caller *)
    wq_status wq_boggle_score_lines(wq_boggle *, wq_codes, const uint8_t *, uint32_t, wq_buffer *,
                                    const wq_caller *)


@cython.final
cdef class BoggleSolver:
    cdef wq_boggle *solver
    cdef wq_boggle_rules rules
    cdef Trie trie
    cdef list arrays

    def __cinit__(self, Trie trie not None, dict twins, size_t min_length, points):
        cdef wq_boggle_rules *rules = &self.rules
        self.trie, self.arrays = trie, [*twins.values(), *trie.arrays]
        rules.words, rules.min_length = &trie.words, min_length
        for weight, nodes in twins.items():
            rules.twins[weight.bit_length() - 1] = array_of(nodes)
        for at in range(WQ_LONGEST_WORD + 1):
            rules.points[at] = points[min(at, len(points) - 1)]
        check(wq_boggle_new(rules, &self.solver), self.arrays)

    def __dealloc__(self):
        wq_boggle_free(self.solver)

    cdef int check(self, wq_status status) except -1:
        if status == WQ_PAST_LIMIT:
            raise too_repetitive()
        return check(status, self.arrays)

    def words(self, bytes tiles not None, uint32_t rows, uint32_t columns, uint32_t rank_limit,
              bint with_paths, deadline, size_t most=0):
        cdef Call call = with_vectors(deadline)
        cdef wq_board board = wq_board(tiles, len(tiles), rows, columns)
        cdef BoggleWords found = BoggleWords.__new__(BoggleWords)
        found.words = Buffer()
        with nogil:
            status = wq_boggle_solve(self.solver, &board, rank_limit, most, &found.words.held,
                                     &found.count, &call.caller)
        self.check(status)
        found.alphabet, found.columns = self.trie.alphabet, columns
        found.places = [None] * (rows * columns * with_paths)
        found.numbers = list(range(max(rows, columns)))
        return found

    def score(self, bytes tiles not None, uint32_t rows, uint32_t columns, uint32_t rank_limit,
              deadline):
        cdef Call call = with_vectors(deadline)
        cdef wq_board board = wq_board(tiles, len(tiles), rows, columns)
        cdef wq_boggle_tally tally
        with nogil:
            status = wq_boggle_score(self.solver, &board, rank_limit, &tally, &call.caller)
        self.check(status)
        return tally.score, tally.count

    def score_lines(self, bytes text not None, bytes tile_of not None, uint32_t rank_limit,
                    deadline):
        if len(tile_of) != 4 * WQ_LINE_CHARACTERS:
            raise ValueError("there must be four bytes for each character")
        cdef const uint8_t *table = tile_of
        lines, tallies, call = _words_codes(text), Buffer(), with_vectors(deadline)
        with nogil:
            check(wq_boggle_score_lines(self.solver, lines, table, rank_limit, &tallies.held,
                                        &call.caller))
        return memoryview(tallies).cast("q").tolist()


@cython.final
cdef class BoggleWords:
    cdef Buffer words
    cdef size_t count, columns
    cdef Alphabet alphabet
    cdef list places, numbers

    def __len__(self):
        return self.count

    def __getitem__(self, size_t index):
        if index >= self.count:
            raise IndexError
        cdef const wq_boggle_word *word = <const wq_boggle_word *>self.words.held.bytes + index
        cdef list path = [None] * (word.cells if self.places else 0)
        cdef size_t cell, columns = self.columns
        for step in range(len(path)):
            cell = word.path[step]
            if self.places[cell] is None:
                self.places[cell] = [self.numbers[cell // columns], self.numbers[cell % columns]]
            path[step] = self.places[cell]
        return self.alphabet.spell(word.codes, word.length), word.score, path, word.length


cdef extern from "wordquery.h" nogil:
    enum: WQ_MOST_LETTERS, WQ_MOST_PROOF_CELLS, WQ_MOST_PROOF_WORDS
    ctypedef struct wq_proof
    ctypedef struct wq_prover
    ctypedef struct wq_proof_terms:
        wq_boggle_rules rules
        uint32_t rank_limit, rows, columns
        const wq_codes *tiles
        size_t tile_count, most_terms
    ctypedef struct wq_part:
        uint64_t at_most
        wq_codes cells[WQ_MOST_PROOF_CELLS]
    ctypedef struct wq_best_board:
        bint is_found
        uint64_t score
        uint8_t tiles[WQ_MOST_PROOF_CELLS]
    wq_status wq_proof_new(const wq_proof_terms *, wq_proof **, const wq_caller *)
    void wq_proof_free(wq_proof *)
    size_t wq_proof_parts(const wq_proof *)
    wq_status wq_proof_part(const wq_proof *, size_t, wq_part *)
    wq_status wq_prover_new(const wq_proof *, wq_prover **)
    void wq_prover_free(wq_prover *)
    wq_status wq_prover_search(wq_prover *, size_t, uint64_t, wq_best_board *, const wq_caller *)

MOST_PROOF_CELLS, MOST_PROOF_WORDS = WQ_MOST_PROOF_CELLS, WQ_MOST_PROOF_WORDS


@cython.final
cdef class BoggleProof:
    cdef wq_proof *proof
    cdef wq_codes codes[WQ_MOST_LETTERS]
    cdef BoggleSolver solver
    cdef tuple tiles
    cdef size_t cells

    def __cinit__(self, BoggleSolver solver not None, uint32_t rank_limit, uint32_t rows,
                  uint32_t columns, tuple tiles not None, size_t most_terms, deadline):
        cdef wq_proof_terms terms
        cdef Call call = until(deadline)
        self.solver, self.tiles, self.cells = solver, tiles, rows * columns
        for number, tile in enumerate(tiles[:WQ_MOST_LETTERS]):
            self.codes[number] = _words_codes(tile)
        terms.rules, terms.rank_limit, terms.most_terms = solver.rules, rank_limit, most_terms
        terms.rows, terms.columns = rows, columns
        terms.tiles, terms.tile_count = self.codes, len(tiles)
        with nogil:
            status = wq_proof_new(&terms, &self.proof, &call.caller)
        if status == WQ_PAST_LIMIT:
            raise OverflowError
        check(status, solver.arrays)

    def __dealloc__(self):
        wq_proof_free(self.proof)

    def __len__(self):
        return wq_proof_parts(self.proof)

    def at_most(self, size_t number):
        cdef wq_part part
        check(wq_proof_part(self.proof, number, &part))
        return part.at_most

    def tiles_by_cell(self, size_t number):
        cdef wq_part part
        check(wq_proof_part(self.proof, number, &part))
        return [part.cells[at].bytes[:part.cells[at].size] for at in range(self.cells)]


@cython.final
cdef class BoggleProver:
    cdef wq_prover *prover
    cdef BoggleProof proof

    def __cinit__(self, BoggleProof proof not None):
        self.proof = proof
        check(wq_prover_new(proof.proof, &self.prover), proof.solver.arrays)

    def __dealloc__(self):
        wq_prover_free(self.prover)

    def search(self, size_t part, uint64_t bar, deadline):
        cdef wq_best_board best
        cdef Call call = with_vectors(deadline)
        with nogil:
            status = wq_prover_search(self.prover, part, bar, &best, &call.caller)
        self.proof.solver.check(status)
        return (best.score, best.tiles[:self.proof.cells]) if best.is_found else None
