# Wordle's feedback and hints. A set of words is a buffer of u32 numbers.

from wordquery._base.errors import OutOfTimeError


cdef extern from "wordquery.h" nogil:
    enum: WQ_LONGEST_WORDLE, WQ_MOST_BOARDS, WQ_SHORTLIST
    ctypedef struct wq_numbers:
        const uint32_t *at
        size_t count
    ctypedef struct wq_wordle:
        const uint8_t *codes
        size_t count, length
        const uint32_t *ranks
        uint32_t everyday
    ctypedef struct wq_group:
        uint32_t pattern, count
    ctypedef struct wq_secrets_left:
        wq_numbers candidates
        const double *weights
    ctypedef struct wq_measures:
        uint32_t worst_case
        double expected, entropy
    ctypedef struct wq_score:
        pass
    ctypedef int wq_sureness
    ctypedef struct wq_verdict:
        wq_sureness sureness
        uint32_t guess
    ctypedef struct wq_position:
        const wq_wordle *wordle
        const wq_secrets_left *boards
        size_t board_count, most_rows
        bint has_several_boards
        wq_numbers allowed, answers
        uint32_t guesses_left
        int mode, strategy, vocabulary
        int64_t sure_steps
        const wq_score *opening
        wq_array *matrix
        const wq_verdict *verdict
    size_t wq_pattern_size(size_t)
    wq_status wq_wordle_filter(wq_wordle *, wq_numbers, uint8_t *, uint32_t, bint, wq_buffer *, wq_caller *)
    wq_status wq_wordle_commoner(wq_wordle *, wq_numbers, uint32_t, wq_buffer *)
    wq_status wq_wordle_split(wq_wordle *, wq_numbers, uint8_t *, wq_buffer *, wq_buffer *, wq_caller *)
    wq_status wq_wordle_measure(wq_wordle *, wq_secrets_left *, uint8_t *, wq_measures *, wq_caller *)
    wq_status wq_wordle_matrix(wq_wordle *, wq_numbers, uint8_t *, wq_caller *)
    wq_status wq_wordle_scores(wq_wordle *, wq_numbers, wq_numbers, wq_score *, wq_caller *)
    wq_status wq_wordle_preferred(wq_position *, wq_buffer *)
    wq_status wq_wordle_rank(wq_position *, wq_numbers, size_t, wq_buffer *, wq_caller *)
    wq_status wq_wordle_hint(wq_position *, wq_numbers, size_t, wq_buffer *, wq_verdict *, wq_caller *)
    wq_status wq_wordle_is_sure(wq_position *, wq_numbers, wq_sureness *, wq_caller *)
    wq_status wq_wordle_everyday(wq_position *, bint, uint32_t *, wq_caller *)

SHORTLIST = WQ_SHORTLIST
cdef tuple SURENESS = (None, True, False)  # like the next three, in the order of the core's enum
cdef tuple WORDLE_MODES = ("normal", "hard", "strict", "answers-only")
cdef tuple STRATEGIES = ("minimax", "entropy", "plain minimax")
cdef tuple VOCABULARIES = ("any", "everyday first", "everyday")


def numbers(values):
    cdef Py_ssize_t i
    out = PyBytes_FromStringAndSize(NULL, 4 * len(values))
    for i, value in zip(range(len(values)), values):
        (<uint32_t *><char *>out)[i] = value
    return memoryview(out).cast("I")


cdef inline wq_numbers _numbers_in(Bytes held) noexcept nogil:
    return wq_numbers(<const uint32_t *>held.data, held.size // 4)


cdef _as_numbers(Buffer found):
    """A copy, since the buffer may have far more room than it uses."""
    return memoryview(found.held.bytes[:found.held.size] if found.held.size else b"").cast("I")


@cython.final
cdef class WordCodes:
    cdef wq_wordle wordle
    cdef list held
    cdef readonly size_t length, width, count
    cdef readonly object everything

    def __cinit__(self, codes, size_t length, ranks=None, uint32_t everyday=0):
        if not 0 < length <= WQ_LONGEST_WORDLE:
            raise ValueError(length)
        cdef Bytes held = Bytes(codes)
        self.length, self.width = length, wq_pattern_size(length)
        self.count, self.held = held.size // length, [held]
        ranked = <const uint32_t *>self.per_word(ranks, 4, self.held)
        self.wordle = wq_wordle(held.data, self.count, length, ranked, everyday)
        every = PyBytes_FromStringAndSize(NULL, 4 * self.count)
        for i in range(self.count):
            (<uint32_t *><char *>every)[i] = i
        self.everything = memoryview(every).cast("I")

    cdef const void *per_word(self, values, size_t size, list holder) except? NULL:
        if values is None:
            return NULL
        holder.append(held := Bytes(values))
        if (<Bytes>held).size != size * self.count:
            raise ValueError("an array does not have one value for each word")
        return (<Bytes>held).data

    cdef uint8_t *guess(self, bytes codes) except NULL:
        if <size_t>len(codes) != self.length:
            raise ValueError(codes)
        return codes

    def codes_of(self, size_t number):
        if number >= self.count:
            raise IndexError(number)
        return (self.wordle.codes + number * self.length)[:self.length]

    def fitting(self, picks, bytes guess not None, uint32_t pattern, bint hard_mode=False):
        held, kept, call = Bytes(picks), Buffer(), with_vectors(None)
        check(wq_wordle_filter(&self.wordle, _numbers_in(held), self.guess(guess), pattern,
                               hard_mode, &kept.held, &call.caller))
        return _as_numbers(kept)

    def ranked_below(self, picks, uint32_t limit):
        held, kept = Bytes(picks), Buffer()
        check(wq_wordle_commoner(&self.wordle, _numbers_in(held), limit, &kept.held))
        return _as_numbers(kept)

    def split(self, picks, bytes guess not None):
        cdef size_t start = 0
        held, groups, ordered, call = Bytes(picks), Buffer(), Buffer(), with_vectors(None)
        check(wq_wordle_split(&self.wordle, _numbers_in(held), self.guess(guess), &groups.held,
                              &ordered.held, &call.caller))
        secrets, found = _as_numbers(ordered), {}
        for group in (<wq_group *>groups.held.bytes)[:groups.held.size // sizeof(wq_group)]:
            found[group.pattern] = secrets[start:start + group.count]
            start += group.count
        return found

    def measure(self, picks, bytes guess not None, weights=None):
        cdef wq_measures found
        held, holder, call = Bytes(picks), [], with_vectors(None)
        board = wq_secrets_left(_numbers_in(held), <const double *>self.per_word(weights, 8, holder))
        check(wq_wordle_measure(&self.wordle, &board, self.guess(guess), &found, &call.caller))
        return found.worst_case, found.expected, found.entropy

    def fill_matrix(self, picks, matrix, deadline):
        held, rows, call = Bytes(picks), Bytes(matrix, True), with_vectors(deadline)
        secrets = _numbers_in(held)
        if rows.size != secrets.count * self.count * self.width:
            raise ValueError("the matrix has the wrong size")
        with nogil:
            check(wq_wordle_matrix(&self.wordle, secrets, rows.data, &call.caller))

    def scores(self, picks, guessed, deadline):
        held, held_guesses, call = Bytes(picks), Bytes(guessed), with_vectors(deadline)
        secrets, guesses = _numbers_in(held), _numbers_in(held_guesses)
        out = PyBytes_FromStringAndSize(NULL, guesses.count * sizeof(wq_score))
        scores = <wq_score *><char *>out
        with nogil:
            check(wq_wordle_scores(&self.wordle, secrets, guesses, scores, &call.caller))
        return out


@cython.final
cdef class Chooser:
    cdef wq_position position
    cdef wq_secrets_left boards[WQ_MOST_BOARDS]
    cdef wq_verdict verdict
    cdef WordCodes words
    cdef Array matrix
    cdef list held

    def __cinit__(self, WordCodes words not None, boards, allowed, strategy, uint32_t left=0,
                  mode="normal", vocabulary="any", bint has_several_boards=False, int64_t steps=0):
        if len(boards) > WQ_MOST_BOARDS:
            raise ValueError("too many boards")
        cdef wq_position *position = &self.position
        self.words, self.held = words, []
        for b, (candidates, weights) in enumerate(boards):
            self.boards[b].candidates = self.hold(candidates)
            self.boards[b].weights = <const double *>words.per_word(weights, 8, self.held)
        position.wordle, position.boards, position.board_count = &words.wordle, self.boards, len(boards)
        position.allowed, position.has_several_boards = self.hold(allowed), has_several_boards
        position.guesses_left, position.sure_steps = left, steps
        position.mode, position.strategy = WORDLE_MODES.index(mode), STRATEGIES.index(strategy)
        position.vocabulary = VOCABULARIES.index(vocabulary)

    cdef wq_numbers hold(self, picks) except *:
        self.held.append(Bytes(picks))
        return _numbers_in(self.held[-1])

    def reuse(self, answers, opening, Array matrix=None, size_t most_rows=0, verdict=None):
        self.position.answers, self.position.most_rows = self.hold(answers), most_rows
        self.position.opening = <const wq_score *>self.words.per_word(opening, sizeof(wq_score), self.held)
        self.matrix, self.position.matrix = matrix, array_of(matrix)
        if verdict is not None:
            self.verdict.guess = WQ_NONE if verdict[0] is None else verdict[0]
            self.verdict.sureness = SURENESS.index(verdict[1])
            self.position.verdict = &self.verdict

    cdef best_so_far(self, wq_status status, Buffer ranked):
        try:
            check(status, (self.matrix,))
        except OutOfTimeError:
            pass
        return _as_numbers(ranked).tolist()

    def preferred(self):
        found = Buffer()
        check(wq_wordle_preferred(&self.position, &found.held))
        return _as_numbers(found)

    def rank(self, picks, size_t top, deadline):
        held, ranked, call = Bytes(picks), Buffer(), with_vectors(deadline)
        with nogil:
            status = wq_wordle_rank(&self.position, _numbers_in(held), top, &ranked.held, &call.caller)
        return self.best_so_far(status, ranked)

    def hint(self, size_t top, deadline, shortlist=b""):
        cdef wq_verdict verdict
        held, ranked, call = Bytes(shortlist), Buffer(), with_vectors(deadline)
        with nogil:
            status = wq_wordle_hint(&self.position, _numbers_in(held), top, &ranked.held, &verdict,
                                    &call.caller)
        return self.best_so_far(status, ranked), SURENESS[verdict.sureness]

    def is_sure(self, opening, deadline):
        cdef wq_sureness sureness
        held, call = Bytes(numbers(opening)), with_vectors(deadline)
        with nogil:
            check(wq_wordle_is_sure(&self.position, _numbers_in(held), &sureness, &call.caller))
        return SURENESS[sureness]

    def everyday(self, bint must_be_sure, deadline):
        cdef uint32_t guess
        call = with_vectors(deadline)
        with nogil:
            status = wq_wordle_everyday(&self.position, must_be_sure, &guess, &call.caller)
        check(status, (self.matrix,))
        return None if guess == WQ_NONE else guess
