# distutils: sources = query/wordquery/_wordle/exact/exact.c query/wordquery/_wordle/exact/pool.c query/wordquery/_wordle/exact/useful.c query/wordquery/_wordle/exact/bounds.c query/wordquery/_wordle/scan.c query/wordquery/_wordle/feedback.c
"""The exact search, for Python's threads to run. Sets of words are buffers of u32 numbers."""

cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from native cimport wq_raise_if_stopped, wq_use_avx2, wq_watch, wq_watch_for

include "buffers.pxi"


cdef extern from "exact.h" nogil:
    enum: WQ_IMPOSSIBLE, WQ_MOST_ROWS
    ctypedef enum wq_mode:
        WQ_NORMAL, WQ_HARD, WQ_STRICT, WQ_ANSWERS_ONLY
    ctypedef struct wq_clue:
        uint32_t guess, pattern
    ctypedef struct wq_option:
        uint32_t guess
    ctypedef struct wq_search:
        const uint8_t *words
        size_t word_count
        int length, most_guesses
        wq_mode mode
        bint avx2
        size_t most_rows, many
    ctypedef struct wq_worker:
        wq_watch watch
    ctypedef struct wq_set:
        pass
    ctypedef struct wq_choice:
        const wq_option *options
        size_t option_count
        int32_t ceiling
        bint abandoned
    uint64_t wq_best_so_far(const wq_choice *)
    size_t wq_options_begun(const wq_choice *)
    int32_t wq_best_total(uint64_t)
    uint32_t wq_best_option(uint64_t)
    bint wq_search_init(wq_search *, const uint32_t *, size_t, size_t)
    void wq_search_free(wq_search *)
    bint wq_worker_init(wq_worker *, wq_search *)
    void wq_worker_free(wq_worker *)
    wq_set wq_set_after(wq_worker *, const uint32_t *, size_t, const wq_clue *, size_t)
    void wq_release(wq_worker *)
    void wq_open(wq_worker *, wq_choice *, const wq_set *, int32_t)
    void wq_work(wq_worker *, wq_choice *)
    int32_t wq_close(wq_search *, const wq_choice *)
    int32_t wq_total_with(wq_worker *, const wq_set *, uint32_t, int32_t)

cdef enum:
    MOST_CLUES = 64

IMPOSSIBLE, MOST_ROWS = WQ_IMPOSSIBLE, WQ_MOST_ROWS

cdef dict MODES = {
    "normal": WQ_NORMAL, "hard": WQ_HARD, "strict": WQ_STRICT, "answers-only": WQ_ANSWERS_ONLY
}


cdef class _Worker:
    cdef wq_worker worker

    def __dealloc__(self):
        wq_worker_free(&self.worker)


cdef class Prover:
    cdef wq_search search
    cdef Bytes codes, guesses
    cdef list idle

    def __cinit__(self, codes, int length, str mode, guesses, int most_guesses, size_t memory,
                  size_t most_rows, size_t many):
        if not 0 <= most_guesses <= MOST_CLUES or most_rows > WQ_MOST_ROWS:
            raise ValueError("a limit is too high")
        self.codes, self.idle = Bytes(codes), []
        self.search.words, self.search.word_count = self.codes.data, self.codes.size // length
        self.search.length, self.search.mode, self.search.avx2 = length, MODES[mode], wq_use_avx2()
        self.search.most_guesses, self.search.most_rows = most_guesses, most_rows
        self.search.many = many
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

    cdef _Worker borrow(self, deadline):
        """Reusing a worker reuses its pages, which cost more to fault in than to fill."""
        cdef _Worker worker
        try:
            worker = self.idle.pop()
        except IndexError:
            worker = _Worker()
            if not wq_worker_init(&worker.worker, &self.search):
                raise MemoryError
        worker.worker.watch = wq_watch_for(deadline)
        return worker

    cdef give_back(self, _Worker worker):
        wq_release(&worker.worker)
        self.idle.append(worker)

    def total_with(self, candidates, size_t guess, int32_t ceiling, deadline):
        cdef Bytes words = self.numbers(candidates)
        cdef uint32_t first = self.checked(guess)
        cdef _Worker worker = self.borrow(deadline)
        cdef wq_set set
        cdef int32_t total
        with nogil:
            set = wq_set_after(&worker.worker, <uint32_t *>words.data, words.size // 4, NULL, 0)
            total = wq_total_with(&worker.worker, &set, first, ceiling)
        wq_raise_if_stopped(&worker.worker.watch, 0)
        self.give_back(worker)
        return total


cdef class Choice:
    cdef wq_choice choice
    cdef Prover prover
    cdef Bytes words
    cdef _Worker home  # holds the options, until the last thread leaves
    cdef int threads
    cdef tuple winner
    cdef readonly bint is_proven

    def __cinit__(self, Prover prover not None, candidates, list clues not None, deadline):
        cdef wq_clue path[MOST_CLUES]
        cdef size_t count = len(clues)
        cdef wq_set set
        if count > <size_t>prover.search.most_guesses:
            raise ValueError("more clues than guesses")
        for i, (guess, pattern) in enumerate(clues):
            path[i] = wq_clue(prover.checked(guess), pattern)
        self.prover, self.words = prover, prover.numbers(candidates)
        self.home, words = prover.borrow(deadline), <uint32_t *>self.words.data
        with nogil:
            set = wq_set_after(&self.home.worker, words, self.words.size // 4, path, count)
            wq_open(&self.home.worker, &self.choice, &set, WQ_IMPOSSIBLE)
        wq_raise_if_stopped(&self.home.worker.watch, 0)

    def progress(self):
        cdef size_t count = self.choice.option_count
        return min(wq_options_begun(&self.choice), count), count

    @cython.critical_section
    def best(self):
        return self.winner if self.home is None else self.leader()

    cdef tuple leader(self):
        cdef uint64_t best = wq_best_so_far(&self.choice)
        if wq_best_total(best) >= self.choice.ceiling:
            return None
        return self.choice.options[wq_best_option(best)].guess, wq_best_total(best)

    def work(self, deadline):
        cdef _Worker worker = self.prover.borrow(deadline)
        with cython.critical_section(self):
            if self.home is None:
                self.prover.give_back(worker)
                return
            self.threads += 1
        try:
            with nogil:
                wq_work(&worker.worker, &self.choice)
            wq_raise_if_stopped(&worker.worker.watch, 0)
        finally:
            self.prover.give_back(worker)
            self.leave()

    @cython.critical_section
    cdef leave(self):
        self.threads -= 1
        if self.threads == 0:
            wq_close(&self.prover.search, &self.choice)
            self.winner, self.is_proven = self.leader(), not self.choice.abandoned
            home, self.home = self.home, None
            self.prover.give_back(home)
