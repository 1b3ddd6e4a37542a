"""The stated limits. docs/limits.md lists them for users."""

from __future__ import annotations

import os

from .errors import check_range

MAX_WORD_LENGTH = 100
MAX_TYPED = 20_000
MAX_ALPHABET = 250
MAX_WORDS = 20_000_000
MAX_LIST_BYTES = 512 << 20
MAX_BUNDLE_BYTES = 8 << 30
MAX_LISTED_LADDERS = 1_000_000
MAX_BOARD_SIDE = 500
MAX_PUZZLES = 100_000
MAX_CALENDAR_CELLS = 200_000
MAX_CALENDAR_BYTES = 128 << 20
MIN_WORDLE_LENGTH = 2
MAX_WORDLE_LENGTH = 15
MAX_WORDLE_BOARDS = 32
MAX_GUESSES = 40
MAX_CLUES = 2000
MATRIX_BUDGET = 128_000_000
MAX_MATRIX_BYTES = 4_000_000_000
MAX_THREADS = 256


def thread_count(threads: int | None) -> int:
    """Return the number asked for, or one thread for each core that this process may use."""
    if threads is not None:
        check_range("threads", threads, 1, MAX_THREADS)
        return threads
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), MAX_THREADS)
    return min(os.cpu_count() or 1, MAX_THREADS)
