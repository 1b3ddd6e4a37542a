# The search for optimal Wordle, for Python's threads to run.

from posix.time cimport nanosleep


cdef extern from "wordquery.h" nogil:
    const int64_t WQ_IMPOSSIBLE
    ctypedef enum wq_mode:
        WQ_NORMAL, WQ_HARD, WQ_STRICT, WQ_ANSWERS_ONLY
    ctypedef struct wq_optimal_tuning:
        size_t memory, most_rows, many, few, first_width, turns
    ctypedef struct wq_optimal_options:
        const uint8_t *codes
        size_t word_count, length
        const uint32_t *candidates
        const uint32_t *guesses
        const uint32_t *opening
        size_t candidate_count, guess_count, opening_count
        const double *weights
        size_t left
        wq_mode mode
        void (*wait)() noexcept nogil
        wq_optimal_tuning tuning
    ctypedef struct wq_optimal:
        pass
    ctypedef struct wq_optimal_state:
        int64_t cost, at_least
        uint32_t guess
        bint is_proven
        size_t groups, groups_proven, trials, trials_begun
    ctypedef struct wq_prices:
        const int64_t *by_word
        const uint32_t *candidates
        int64_t unit, weight, ideal
    wq_status wq_optimal_new(const wq_optimal_options *, wq_optimal **, const wq_caller *)
    void wq_optimal_free(wq_optimal *)
    wq_status wq_optimal_work(wq_optimal *, const wq_caller *)
    wq_optimal_state wq_optimal_so_far(wq_optimal *)
    wq_status wq_optimal_plan(wq_optimal *, wq_buffer *, const wq_caller *)
    wq_status wq_optimal_cost_with(wq_optimal *, uint32_t, int64_t, int64_t *, const wq_caller *)
    wq_prices wq_optimal_prices(const wq_optimal *)

IMPOSSIBLE = WQ_IMPOSSIBLE

cdef dict MODES = {
    "normal": WQ_NORMAL, "hard": WQ_HARD, "strict": WQ_STRICT, "answers-only": WQ_ANSWERS_ONLY
}


cdef void _wait_for_a_thread() noexcept nogil:
    cdef timespec moment = timespec(0, 100_000)
    nanosleep(&moment, NULL)


@cython.final
cdef class OptimalSearch:
    cdef wq_optimal *search
    cdef wq_optimal_options options
    cdef tuple held

    def __cinit__(self, bytes codes not None, size_t length, str mode, bytes guesses not None,
                  bytes candidates not None, size_t left, bytes weights not None,
                  bytes opening not None, wq_optimal_tuning tuning):
        cdef size_t count = len(codes) // length
        cdef Call call
        if weights and <size_t>len(weights) != count * sizeof(double):
            raise ValueError("there is not one weight for each word")
        self.held = codes, guesses, candidates, weights, opening
        cdef wq_optimal_options *options = &self.options
        options.codes, options.word_count, options.length = codes, count, length
        options.guesses, options.guess_count = <uint32_t *><char *>guesses, len(guesses) // 4
        options.candidates = <uint32_t *><char *>candidates
        options.candidate_count = len(candidates) // 4
        options.opening, options.opening_count = <uint32_t *><char *>opening, len(opening) // 4
        options.left, options.mode, options.tuning = left, MODES[mode], tuning
        options.wait = _wait_for_a_thread
        if weights:
            options.weights = <double *><char *>weights
        with_vectors(&call, None)
        call.caller.should_stop = NULL
        check(wq_optimal_new(options, &self.search, &call.caller))

    def __dealloc__(self):
        wq_optimal_free(self.search)

    def work(self, deadline):
        cdef Call call
        cdef const wq_caller *caller = until(&call, deadline)
        with nogil:
            status = wq_optimal_work(self.search, caller)
        check(status)

    def so_far(self):
        return wq_optimal_so_far(self.search)

    def plan(self, deadline):
        cdef Buffer moves = Buffer()
        cdef Call call
        cdef const wq_caller *caller = until(&call, deadline)
        with nogil:
            status = wq_optimal_plan(self.search, &moves.held, caller)
        check(status)
        return memoryview(moves).cast("I")

    def cost_with(self, uint32_t guess, int64_t ceiling, deadline):
        cdef int64_t cost = 0
        cdef Call call
        cdef const wq_caller *caller = until(&call, deadline)
        with nogil:
            status = wq_optimal_cost_with(self.search, guess, ceiling, &cost, caller)
        check(status)
        return cost

    def prices(self):
        cdef wq_prices prices = wq_optimal_prices(self.search)
        by_word = (<char *>prices.by_word)[:8 * self.options.word_count] if prices.by_word else b""
        candidates = (<char *>prices.candidates)[:4 * self.options.candidate_count]
        return by_word, candidates, prices.unit, prices.weight, prices.ideal


# The search for sure wins.

cdef extern from "wordle/exact/exact.h" nogil:
    ctypedef struct wq_watch:
        int64_t allowance
        bint stopped
    wq_watch wq_watch_for(const wq_caller *)
    int64_t wq_allowance_left(const wq_watch *)
    enum: WQ_MOST_ROWS, WQ_EXACT
    ctypedef int64_t wq_total
    const size_t WQ_ANY_STRATEGY
    ctypedef struct wq_clue:
        uint32_t guess, pattern
    ctypedef struct wq_bound:
        wq_total total
        int effort
        uint32_t guess
    ctypedef struct wq_trial:
        uint32_t guess
    ctypedef struct wq_best:
        wq_total total
        size_t trial
    ctypedef struct wq_search:
        const uint8_t *words
        size_t word_count
        const wq_total *weights
        int length, most_guesses
        wq_mode mode
        bint pool_has_candidates, avx2
        size_t most_rows, many, few
    ctypedef struct wq_worker:
        wq_watch watch
        size_t width
    ctypedef struct wq_set:
        pass
    bint wq_search_init(wq_search *, const uint32_t *, size_t, size_t)
    void wq_search_free(wq_search *)
    bint wq_worker_init(wq_worker *, wq_search *)
    void wq_worker_free(wq_worker *)
    wq_set wq_set_after(wq_worker *, const uint32_t *, size_t, const wq_clue *, size_t)
    wq_status wq_status_of(const wq_worker *)
    void wq_release(wq_worker *)
    wq_bound wq_any_strategy(wq_worker *, const wq_set *)
    size_t wq_first_fitting(wq_worker *, const wq_set *, const uint32_t *, size_t)

cdef extern from "base/cpu.h":
    bint wq_use_avx2(const wq_caller *)

cdef enum:
    MOST_CLUES = 64


cdef class _Worker:
    cdef wq_worker worker
    cdef Call call

    def __dealloc__(self):
        wq_worker_free(&self.worker)


cdef class Prover:
    cdef wq_search search
    cdef Bytes codes, guesses, weights
    cdef list idle

    def __cinit__(self, codes, int length, str mode, guesses, weights, int most_guesses,
                  size_t memory=0, size_t most_rows=0, size_t many=0,
                  size_t few=0, bint has_candidates=True):
        if not 0 <= most_guesses <= MOST_CLUES or most_rows > WQ_MOST_ROWS:
            raise ValueError("a limit is too high")
        self.codes, self.idle = Bytes(codes), []
        self.search.words, self.search.word_count = self.codes.data, self.codes.size // length
        cdef Call call
        self.search.length, self.search.mode = length, MODES[mode]
        self.search.avx2 = wq_use_avx2(with_vectors(&call, None))
        self.search.most_guesses, self.search.most_rows = most_guesses, most_rows
        self.search.many, self.search.few = many, few
        self.search.pool_has_candidates = has_candidates
        if weights:
            self.weights = Bytes(weights)
            if self.weights.size != self.search.word_count * sizeof(wq_total):
                raise ValueError("there is not one weight for each word")
            self.search.weights = <wq_total *>self.weights.data
        self.guesses = self.numbers(guesses)
        pool = <uint32_t *>self.guesses.data
        if not wq_search_init(&self.search, pool, self.guesses.size // 4, memory):
            raise MemoryError

    def __dealloc__(self):
        wq_search_free(&self.search)

    cdef uint32_t checked(self, size_t number) except? 0:
        if number >= self.search.word_count:
            raise IndexError(number)
        return number

    cdef Bytes numbers(self, words):
        """The arena has room for each word once."""
        cdef Bytes held = Bytes(words)
        if held.size // 4 > self.search.word_count:
            raise ValueError("a set has more words than the table")
        for i in range(held.size // 4):
            self.checked((<uint32_t *>held.data)[i])
        return held

    cdef _Worker borrow(self, deadline, size_t width):
        """Reusing a worker reuses its pages, which cost more to fault in than to fill."""
        cdef _Worker worker
        try:
            worker = self.idle.pop()
        except IndexError:
            worker = _Worker()
            if not wq_worker_init(&worker.worker, &self.search):
                raise MemoryError
        worker.worker.watch, worker.worker.width = wq_watch_for(until(&worker.call, deadline)), width
        return worker

    cdef give_back(self, _Worker worker):
        wq_release(&worker.worker)
        self.idle.append(worker)

    cdef int reach(self, _Worker worker, Bytes words, list clues, wq_set *set) except -1:
        cdef wq_clue path[MOST_CLUES]
        cdef size_t count = len(clues)
        if count > <size_t>self.search.most_guesses or not words.size:
            raise ValueError("more clues than guesses, or no candidates")
        for i, (guess, pattern) in enumerate(clues):
            path[i] = wq_clue(self.checked(guess), pattern)
        with nogil:
            set[0] = wq_set_after(&worker.worker, <uint32_t *>words.data, words.size // 4, path, count)
        return check(wq_status_of(&worker.worker))

    def first_fitting(self, candidates, guesses, int64_t steps, deadline):
        cdef Bytes words = self.numbers(candidates), tried = self.numbers(guesses)
        cdef _Worker worker = self.borrow(deadline, WQ_ANY_STRATEGY)
        cdef wq_set set
        cdef size_t place
        self.reach(worker, words, [], &set)
        worker.worker.watch.allowance = steps
        with nogil:
            place = wq_first_fitting(&worker.worker, &set, <uint32_t *>tried.data, tried.size // 4)
        return self.steps_left(worker), place

    def any_fitting(self, candidates, int64_t steps, deadline):
        cdef Bytes words = self.numbers(candidates)
        cdef _Worker worker = self.borrow(deadline, WQ_ANY_STRATEGY)
        cdef wq_set set
        cdef wq_bound bound
        self.reach(worker, words, [], &set)
        worker.worker.watch.allowance = steps
        with nogil:
            bound = wq_any_strategy(&worker.worker, &set)
        return self.steps_left(worker), bound.guess if bound.total < WQ_IMPOSSIBLE else None

    cdef steps_left(self, _Worker worker):
        """Gives the worker back. Returns None if its allowance ran out."""
        left = None
        if worker.worker.watch.allowance >= 0:
            check(wq_status_of(&worker.worker))
            left = wq_allowance_left(&worker.worker.watch)
        self.give_back(worker)
        return left
