# distutils: sources = query/wordquery/_wordle/exact/exact.c query/wordquery/_wordle/exact/pool.c query/wordquery/_wordle/exact/bounds.c query/wordquery/_wordle/scan.c query/wordquery/_wordle/feedback.c
"""The exact search, for Python's threads to run. Sets of words are buffers of u32 numbers."""

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from native cimport wq_use_avx2

include "buffers.pxi"


cdef extern from "exact.h" nogil:
    enum: WQ_IMPOSSIBLE
    ctypedef int wq_mode
    ctypedef struct wq_clue:
        uint32_t guess, pattern
    ctypedef struct wq_option:
        uint32_t guess
    ctypedef struct wq_game:
        const uint8_t *words
        size_t word_count
        int length, most_guesses
        wq_mode mode
        bint avx2, stopped
    ctypedef struct wq_worker:
        pass
    ctypedef struct wq_set:
        pass
    ctypedef struct wq_choice:
        const wq_option *options
        size_t option_count, next
        int32_t ceiling
        uint64_t best
    bint wq_game_init(wq_game *, const uint32_t *, size_t, size_t)
    void wq_game_free(wq_game *)
    bint wq_worker_init(wq_worker *, wq_game *)
    void wq_worker_free(wq_worker *)
    wq_set wq_set_after(wq_worker *, const uint32_t *, size_t, const wq_clue *, size_t)
    void wq_release(wq_worker *)
    void wq_open(wq_worker *, wq_choice *, const wq_set *, int32_t)
    void wq_work(wq_worker *, wq_choice *)
    int32_t wq_close(wq_game *, const wq_choice *)
    int32_t wq_total_with(wq_worker *, const wq_set *, uint32_t, int32_t)

cdef enum:
    MOST_CLUES = 64

IMPOSSIBLE = WQ_IMPOSSIBLE


cdef class _Worker:
    cdef wq_worker worker

    def __dealloc__(self):
        wq_worker_free(&self.worker)


cdef class Game:
    cdef wq_game game
    cdef Bytes codes, guesses
    cdef list idle

    def __cinit__(self, codes, int length, int mode, guesses, int most_guesses, size_t memory):
        if not 0 <= most_guesses <= MOST_CLUES:
            raise ValueError(most_guesses)
        self.codes, self.idle = Bytes(codes), []
        self.game.words, self.game.word_count = self.codes.data, self.codes.size // length
        self.game.length, self.game.mode, self.game.avx2 = length, <wq_mode>mode, wq_use_avx2()
        self.game.most_guesses = most_guesses
        self.guesses = self.numbers(guesses)
        pool = <uint32_t *>self.guesses.data
        if not wq_game_init(&self.game, pool, self.guesses.size // 4, memory):
            raise MemoryError

    def __dealloc__(self):
        wq_game_free(&self.game)

    @property
    def stopped(self):
        return self.game.stopped

    @stopped.setter
    def stopped(self, bint stopped):
        self.game.stopped = stopped

    cdef uint32_t checked(self, size_t number) except? 0:
        if number >= self.game.word_count:
            raise IndexError(number)
        return number

    cdef Bytes numbers(self, words):
        cdef Bytes held = Bytes(words)
        for i in range(held.size // 4):
            self.checked((<uint32_t *>held.data)[i])
        return held

    cdef _Worker borrow(self):
        """Reusing a worker reuses its pages, which cost more to fault in than to fill."""
        if self.idle:
            return self.idle.pop()
        cdef _Worker worker = _Worker()
        if not wq_worker_init(&worker.worker, &self.game):
            raise MemoryError
        return worker

    cdef give_back(self, _Worker worker):
        wq_release(&worker.worker)
        self.idle.append(worker)

    def total_with(self, candidates, size_t guess, int32_t ceiling):
        cdef Bytes words = self.numbers(candidates)
        cdef uint32_t first = self.checked(guess)
        cdef _Worker worker = self.borrow()
        cdef wq_set set
        cdef int32_t total
        with nogil:
            set = wq_set_after(&worker.worker, <uint32_t *>words.data, words.size // 4, NULL, 0)
            total = wq_total_with(&worker.worker, &set, first, ceiling)
        self.give_back(worker)
        return total


cdef class Choice:
    cdef wq_choice choice
    cdef Game game
    cdef Bytes words
    cdef _Worker home  # holds the choice's memory, until the last thread leaves
    cdef int threads
    cdef readonly object guess, total

    def __cinit__(self, Game game not None, candidates, list clues not None):
        cdef wq_clue path[MOST_CLUES]
        cdef size_t count = len(clues)
        cdef wq_set set
        if count > <size_t>game.game.most_guesses:
            raise ValueError("more clues than guesses")
        for i, (guess, pattern) in enumerate(clues):
            path[i] = wq_clue(game.checked(guess), pattern)
        self.game, self.words, self.home = game, game.numbers(candidates), game.borrow()
        words = <uint32_t *>self.words.data
        with nogil:
            set = wq_set_after(&self.home.worker, words, self.words.size // 4, path, count)
            wq_open(&self.home.worker, &self.choice, &set, WQ_IMPOSSIBLE)

    @property
    def progress(self):
        cdef size_t count = self.choice.option_count
        cdef int32_t best = self.choice.best >> 32
        return min(self.choice.next, count), count, best if best < self.choice.ceiling else None

    def work(self):
        if self.home is None:
            return
        cdef _Worker worker = self.game.borrow()
        self.threads += 1
        with nogil:
            wq_work(&worker.worker, &self.choice)
        self.threads -= 1
        self.game.give_back(worker)
        if self.threads == 0:
            if wq_close(&self.game.game, &self.choice) < self.choice.ceiling and self.progress[2]:
                self.guess = self.choice.options[<uint32_t>self.choice.best].guess
                self.total = self.choice.best >> 32
            home, self.home = self.home, None
            self.game.give_back(home)
