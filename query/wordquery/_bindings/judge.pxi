# The rulings on a player's moves. Each comes back as the numbers of the core's struct.

cdef extern from "wordquery.h" nogil:
    ctypedef struct wq_played:
        const wq_codes *at
        size_t count
    ctypedef struct wq_ladder_game:
        uint32_t end, everyday
        wq_numbers unfit
    ctypedef struct wq_wordle_game:
        wq_codes secret
        const wq_table *words
        const uint8_t *plays_as
        int mode
        uint32_t max_guesses
    ctypedef struct wq_ladder_ruling:
        uint32_t fault, legal, par, left, hint
    ctypedef struct wq_boggle_ruling:
        uint32_t fault, score, cells, path
    ctypedef struct wq_wordle_ruling:
        uint32_t fault, legal, is_over, earlier, place, revealed
    wq_status wq_ladder_judge(wq_ladder_graph *, wq_ladder_game *, wq_played, wq_ladder_ruling *, wq_caller *)
    wq_status wq_boggle_judge(wq_boggle *, wq_board *, uint32_t, wq_played, uint8_t *, wq_boggle_ruling *,
                              wq_buffer *, wq_caller *)
    wq_status wq_wordle_judge(wq_wordle_game *, wq_played, wq_buffer *, wq_wordle_ruling *, wq_caller *)


cdef wq_played _played(tuple words, bytearray room) except *:
    room += bytes(len(words) * sizeof(wq_codes))
    for i in range(len(words)):
        (<wq_codes *><char *>room)[i] = _words_codes(words[i])
    return wq_played(<wq_codes *><char *>room, len(words))


def judge_ladder(WordGraph graph not None, tuple words, uint32_t end, uint32_t everyday, unfit, deadline):
    cdef wq_ladder_ruling r
    held, room, call = Bytes(unfit), bytearray(), until(deadline)
    game = wq_ladder_game(end, everyday, _numbers_in(held))
    check(wq_ladder_judge(graph.graph, &game, _played(words, room), &r, &call.caller), graph.arrays)
    return r.fault, r.legal, *[None if n == WQ_NONE else n for n in (r.par, r.left, r.hint)]


def judge_boggle(BoggleSolver solver not None, bytes tiles not None, uint32_t rows, uint32_t columns,
                 uint32_t rank_limit, tuple words, bytes twins not None, deadline):
    if len(twins) != len(words):
        raise ValueError("there must be a twin's number for each word")
    room, rulings, paths = bytearray(), bytearray(len(words) * sizeof(wq_boggle_ruling)), Buffer()
    board, played, call = wq_board(tiles, len(tiles), rows, columns), _played(words, room), with_vectors(deadline)
    cdef uint8_t *which = twins
    cdef wq_boggle_ruling *out = <wq_boggle_ruling *><char *>rulings
    with nogil:
        status = wq_boggle_judge(solver.solver, &board, rank_limit, played, which, out, &paths.held, &call.caller)
    solver.check(status)
    cells = _as_numbers(paths).tolist()
    return [(r.fault, r.score, cells[r.path:r.path + r.cells]) for r in out[:played.count]]


def judge_wordle(bytes secret not None, WordTable words, bytes plays_as, mode, uint32_t max_guesses,
                 tuple guesses, deadline):
    cdef wq_wordle_ruling r
    cdef wq_wordle_game game
    game.secret, game.words = _words_codes(secret), NULL if words is None else &words.table
    game.plays_as = <uint8_t *>plays_as if plays_as and len(plays_as) == 256 else NULL
    game.mode, game.max_guesses = WORDLE_MODES.index(mode), max_guesses
    room, patterns, call = bytearray(), Buffer(), until(deadline)
    check(wq_wordle_judge(&game, _played(guesses, room), &patterns.held, &r, &call.caller),
          () if words is None else (words.array,))
    return r.fault, _as_numbers(patterns).tolist(), bool(r.is_over), (r.earlier, r.place, r.revealed)
