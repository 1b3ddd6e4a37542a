# The search for optimal Wordle, for Python's threads to run.

cdef extern from "wordquery.h" nogil:
    const int64_t WQ_IMPOSSIBLE
    ctypedef struct wq_optimal_tuning:
        size_t memory, most_rows, many, few, first_width, turns
    ctypedef struct wq_optimal_options:
        wq_numbers opening
        void (*wait)() noexcept nogil
        wq_optimal_tuning tuning
    ctypedef struct wq_optimal
    ctypedef struct wq_optimal_state:
        int64_t cost, at_least
        uint32_t guess
        bint is_proven
        size_t groups, groups_proven, trials, trials_begun
    ctypedef struct wq_prices:
        const int64_t *by_word
        const uint32_t *candidates
        int64_t unit, weight, ideal
    wq_status wq_optimal_new(wq_position *, wq_optimal_options *, wq_optimal **, wq_caller *)
    void wq_optimal_free(wq_optimal *)
    wq_status wq_optimal_work(wq_optimal *, const wq_caller *)
    wq_optimal_state wq_optimal_so_far(wq_optimal *)
    wq_status wq_optimal_plan(wq_optimal *, wq_buffer *, const wq_caller *)
    wq_status wq_optimal_cost_with(wq_optimal *, uint32_t, int64_t, int64_t *, const wq_caller *)
    wq_prices wq_optimal_prices(const wq_optimal *)

IMPOSSIBLE = WQ_IMPOSSIBLE


@cython.final
cdef class OptimalSearch:
    cdef wq_optimal *search
    cdef Chooser chooser

    def __cinit__(self, Chooser chooser not None, opening, wq_optimal_tuning tuning):
        cdef wq_optimal_options options
        self.chooser, options.opening = chooser, chooser.hold(numbers(opening))
        options.wait, options.tuning = wq_pause, tuning
        call = with_vectors(None)  # a stopped query still wants its bound and its fallback
        check(wq_optimal_new(&chooser.position, &options, &self.search, &call.caller))

    def __dealloc__(self):
        wq_optimal_free(self.search)

    def work(self, deadline):
        cdef Call call = until(deadline)
        with nogil:
            check(wq_optimal_work(self.search, &call.caller))

    def so_far(self):
        return wq_optimal_so_far(self.search)

    def plan(self, deadline):
        cdef Buffer moves = Buffer()
        cdef Call call = until(deadline)
        with nogil:
            check(wq_optimal_plan(self.search, &moves.held, &call.caller))
        return memoryview(moves).cast("I")

    def cost_with(self, uint32_t guess, int64_t ceiling, deadline):
        cdef int64_t cost = 0
        cdef Call call = until(deadline)
        with nogil:
            check(wq_optimal_cost_with(self.search, guess, ceiling, &cost, &call.caller))
        return cost

    def prices(self):
        cdef wq_prices prices = wq_optimal_prices(self.search)
        cdef size_t words = self.chooser.words.count, count = self.chooser.boards[0].candidates.count
        by_word = (<char *>prices.by_word)[:8 * words] if prices.by_word else b""
        candidates = (<char *>prices.candidates)[:4 * count]
        return by_word, candidates, prices.unit, prices.weight, prices.ideal
