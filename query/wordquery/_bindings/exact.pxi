# The exact search, for Python's threads to run. Sets of words are buffers of u32 numbers.

cdef extern from "wordle/exact/exact.h" nogil:
    ctypedef struct wq_watch:
        int64_t allowance
        bint stopped
    wq_watch wq_watch_for(const wq_caller *)
    int64_t wq_allowance_left(const wq_watch *)
    enum: WQ_MOST_ROWS, WQ_EXACT
    ctypedef int64_t wq_total
    const wq_total WQ_IMPOSSIBLE
    const size_t WQ_ANY_STRATEGY
    ctypedef enum wq_mode:
        WQ_NORMAL, WQ_HARD, WQ_STRICT, WQ_ANSWERS_ONLY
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
    ctypedef struct wq_choice:
        wq_trial *trials
        size_t trial_count
        wq_total ceiling
        bint abandoned
    wq_best wq_best_so_far(wq_choice *)
    wq_total wq_least_possible(const wq_choice *)
    size_t wq_trials_begun(const wq_choice *)
    bint wq_search_init(wq_search *, const uint32_t *, size_t, size_t)
    void wq_search_free(wq_search *)
    bint wq_worker_init(wq_worker *, wq_search *)
    void wq_worker_free(wq_worker *)
    wq_set wq_set_after(wq_worker *, const uint32_t *, size_t, const wq_clue *, size_t)
    void wq_release(wq_worker *)
    wq_bound wq_known(const wq_worker *, const wq_set *)
    void wq_open(wq_worker *, wq_choice *, const wq_set *, wq_total)
    void wq_work(wq_worker *, wq_choice *)
    wq_bound wq_close(wq_search *, const wq_choice *)
    wq_total wq_total_with(wq_worker *, const wq_set *, uint32_t, wq_total)
    wq_bound wq_any_strategy(wq_worker *, const wq_set *)
    size_t wq_first_fitting(wq_worker *, const wq_set *, const uint32_t *, size_t)

cdef extern from "base/cpu.h":
    bint wq_use_avx2(const wq_caller *)

cdef enum:
    MOST_CLUES = 64

IMPOSSIBLE, MOST_ROWS = WQ_IMPOSSIBLE, WQ_MOST_ROWS
MEMORY = 256 << 20  # for remembered bounds
MANY = 100  # from this many candidates, dropping useless guesses saves more time than it takes
FEW = 24  # up to this many candidates, a narrow search tries every guess

cdef dict MODES = {
    "normal": WQ_NORMAL, "hard": WQ_HARD, "strict": WQ_STRICT, "answers-only": WQ_ANSWERS_ONLY
}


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
                  size_t memory=MEMORY, size_t most_rows=MOST_ROWS, size_t many=MANY,
                  size_t few=FEW, bint has_candidates=True):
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
        return check(WQ_STOPPED if worker.worker.watch.stopped else WQ_OK)

    def total_with(self, candidates, size_t guess, wq_total ceiling, deadline):
        cdef Bytes words = self.numbers(candidates)
        cdef uint32_t first = self.checked(guess)
        cdef _Worker worker = self.borrow(deadline, 0)
        cdef wq_set set
        cdef wq_total total
        self.reach(worker, words, [], &set)
        with nogil:
            total = wq_total_with(&worker.worker, &set, first, ceiling)
        check(WQ_STOPPED if worker.worker.watch.stopped else WQ_OK)
        self.give_back(worker)
        return total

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
            check(WQ_STOPPED if worker.worker.watch.stopped else WQ_OK)
            left = wq_allowance_left(&worker.worker.watch)
        self.give_back(worker)
        return left

    def remembered_guess(self, candidates, list clues not None, size_t width, deadline):
        cdef Bytes words = self.numbers(candidates)
        cdef _Worker worker = self.borrow(deadline, width)
        cdef wq_set set
        self.reach(worker, words, clues, &set)
        cdef wq_bound known = wq_known(&worker.worker, &set)
        self.give_back(worker)
        return known.guess if known.effort == WQ_EXACT and known.total < WQ_IMPOSSIBLE else None


cdef class Choice:
    cdef wq_choice choice
    cdef Prover prover
    cdef Bytes words
    cdef _Worker home  # holds the trials, until the last thread leaves
    cdef int threads
    cdef size_t width
    cdef tuple winner
    cdef wq_total least
    cdef readonly bint is_finished

    def __cinit__(self, Prover prover not None, candidates, list clues not None, wq_total ceiling,
                  size_t width, deadline):
        cdef wq_set set
        self.prover, self.words, self.width = prover, prover.numbers(candidates), width
        self.home = prover.borrow(deadline, width)
        prover.reach(self.home, self.words, clues, &set)
        with nogil:
            wq_open(&self.home.worker, &self.choice, &set, ceiling)
        check(WQ_STOPPED if self.home.worker.watch.stopped else WQ_OK)

    def progress(self):
        return wq_trials_begun(&self.choice), self.choice.trial_count

    @cython.critical_section
    def best(self):
        return self.winner if self.home is None else self.leader()

    @cython.critical_section
    def at_least(self):
        return self.least if self.home is None else wq_least_possible(&self.choice)

    cdef tuple leader(self):
        cdef wq_best best = wq_best_so_far(&self.choice)
        if best.total >= self.choice.ceiling:
            return None
        return self.choice.trials[best.trial].guess, best.total

    def work(self, deadline):
        cdef _Worker worker = self.prover.borrow(deadline, self.width)
        with cython.critical_section(self):
            if self.home is None:
                self.prover.give_back(worker)
                return
            self.threads += 1
        try:
            with nogil:
                wq_work(&worker.worker, &self.choice)
            check(WQ_STOPPED if worker.worker.watch.stopped else WQ_OK)
        finally:
            self.prover.give_back(worker)
            self.leave()

    @cython.critical_section
    cdef leave(self):
        self.threads -= 1
        if self.threads == 0:
            total = wq_close(&self.prover.search, &self.choice).total
            self.winner, self.is_finished = self.leader(), not self.choice.abandoned
            self.least = total if self.is_finished else wq_least_possible(&self.choice)
            home, self.home = self.home, None
            self.prover.give_back(home)
