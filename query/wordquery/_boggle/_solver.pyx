# distutils: sources = query/wordquery/_boggle/board.c query/wordquery/_boggle/paths.c query/wordquery/_boggle/frontier.c query/wordquery/_boggle/spots.c query/wordquery/_boggle/small.c
"""The Boggle kernels. board.h says how tiles are encoded."""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, qsort, realloc
from libc.string cimport memchr, memcmp, memcpy

from native cimport (
    WQ_LONGEST_WORD, array_of, wq_raise_if_stopped, wq_trie, wq_use_avx2, wq_watch, wq_watch_for,
)

from wordquery._base.errors import LimitError


cdef extern from "Python.h":
    enum: PyUnicode_4BYTE_KIND
    str PyUnicode_FromKindAndData(int kind, const void *characters, Py_ssize_t count)

cdef extern from "board.h" nogil:
    enum: WQ_END_OF_TILE, WQ_QUICK_CHARACTERS
    ctypedef enum wq_outcome:
        WQ_SOLVED, WQ_DAMAGED, WQ_NO_MEMORY, WQ_TOO_REPETITIVE, WQ_STOPPED
    ctypedef struct wq_board:
        const uint8_t *tiles
        size_t size
        uint32_t rows, columns
    ctypedef struct wq_tally:
        uint64_t score, count
    ctypedef struct wq_solver:
        wq_trie trie
        size_t min_length
        uint64_t points[WQ_LONGEST_WORD + 1]
        bint is_checked, avx2
        wq_watch watch
        uint8_t usual
        uint8_t variant[2]
    ctypedef bint c_bool "bool"
    ctypedef void *wq_hear
    ctypedef struct wq_listener:
        wq_hear hear
        void *context
    void wq_solver_free(wq_solver *)
    wq_outcome wq_solve(wq_solver *, const wq_board *, const wq_listener *, wq_tally *)
    bint wq_score_line(wq_solver *, const uint8_t (*)[4], const char *, size_t, wq_tally *)

include "finds.pxi"

QUICK_CHARACTERS = WQ_QUICK_CHARACTERS


@cython.final
cdef class Solver:
    cdef wq_solver solver
    cdef object array
    cdef str letters

    def __cinit__(self, array, uint32_t masks, str letters not None, size_t min_length, points,
                  bytes alike):
        if not len(letters) <= 32 * masks <= 256:
            raise array.error()
        self.array, self.letters = array, letters
        self.solver.trie, self.solver.min_length = wq_trie(array_of(array), masks), min_length
        self.solver.usual, self.solver.variant[0] = alike or (WQ_END_OF_TILE, WQ_END_OF_TILE)
        self.solver.variant[1] = WQ_END_OF_TILE
        for length in range(WQ_LONGEST_WORD + 1):
            self.solver.points[length] = points[min(length, len(points) - 1)]

    def __dealloc__(self):
        wq_solver_free(&self.solver)

    def allow_vectors(self):
        self.array.read()
        self.solver.is_checked, self.solver.avx2 = True, wq_use_avx2()

    cdef wq_board board(self, bytes tiles, uint32_t columns) except *:
        cdef uint8_t code
        cdef uint32_t cells = 0, letters = len(self.letters)
        for code in tiles:
            cells += code == WQ_END_OF_TILE
            if letters <= code < WQ_END_OF_TILE:
                raise ValueError("a code is not in the alphabet")
        if not cells or cells % columns:
            raise ValueError("the tiles do not fill the rows")
        return wq_board(tiles, len(tiles), cells // columns, columns)

    cdef check(self, wq_outcome outcome):
        wq_raise_if_stopped(&self.solver.watch, 0)
        if outcome == WQ_DAMAGED:
            raise self.array.error()
        if outcome == WQ_NO_MEMORY:
            raise MemoryError
        if outcome == WQ_TOO_REPETITIVE:
            raise LimitError(
                "this board spells the dictionary's long, repetitive words in more ways than the "
                "limit allows\n  use a smaller board, or one with more kinds of letter"
            )

    def words(self, bytes tiles not None, uint32_t columns, bint with_paths, deadline):
        cdef wq_board board = self.board(tiles, columns)
        self.solver.watch = wq_watch_for(deadline)
        cdef wq_tally tally
        cdef Found found = Found()
        cdef wq_listener listener = wq_listener(<wq_hear>_add_find, &found.finds)
        self.check(wq_solve(&self.solver, &board, &listener, &tally))
        found.count = tally.count
        found.arrange(self.letters, &board, with_paths)
        return found

    def score(self, bytes tiles not None, uint32_t columns, deadline):
        cdef wq_board board = self.board(tiles, columns)
        self.solver.watch = wq_watch_for(deadline)
        cdef wq_tally tally
        cdef wq_outcome outcome
        with nogil:
            outcome = wq_solve(&self.solver, &board, NULL, &tally)
        self.check(outcome)
        return tally.score, tally.count

    def score_lines(self, bytes text not None, bytes tile_of not None, deadline):
        if len(tile_of) != 4 * WQ_QUICK_CHARACTERS:
            raise ValueError("there must be four bytes for each character")
        cdef size_t size, line, lines = text.count(b"\n")
        cdef const char *start = text
        cdef const char *end = start + len(text)
        cdef const char *table = tile_of
        cdef wq_tally tally
        out = bytearray(lines * sizeof(wq_tally))
        cdef char *tallies = out
        self.solver.watch = wq_watch_for(deadline)
        with nogil:
            for line in range(lines):
                size = <const char *>memchr(start, b"\n", end - start) - start
                if not wq_score_line(&self.solver, <const uint8_t (*)[4]>table, start,
                                     size - (size > 0 and start[size - 1] == b"\r"), &tally):
                    tally = wq_tally(<uint64_t>-1, <uint64_t>-1)
                memcpy(tallies + line * sizeof(tally), &tally, sizeof(tally))
                start += size + 1
                wq_raise_if_stopped(&self.solver.watch, 1)
        return memoryview(out).cast("q").tolist()
