"""Measures how promptly a query heeds its deadline, in processor time, which load hardly stretches.

A phase is a place in the source from which the deadline is read, with the calls that lead there.
"""

import gc
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import process_time
from unittest.mock import patch

import wordquery
from wordquery import Cancel, LimitError, OutOfTimeError
from wordquery._base import deadline

SOURCE = str(Path(wordquery.__file__).parent)
CALLS_IN_A_PHASE = 3
ATTEMPTS = 3


class Run:
    """Runs a query for some seconds, or cancels it when it first reaches the phase `stop_in`."""

    def __init__(self, query, seconds, stop_in=None):
        self.phases = {}  # when each was first reached
        self.longest = 0, None, None  # stretch with no check, and the phases before and after it
        self._stop_in, self._cancel, self._lock = stop_in, Cancel(), threading.RLock()
        self._last, seconds_left = "the start", deadline.Deadline.seconds_left

        def watched(checked):
            if checked is not deadline.NO_DEADLINE:
                self._reach(_phase())
            return seconds_left(checked)

        gc.freeze()  # or a collection would go through all that earlier tests have left
        with (
            patch.object(deadline, "perf_counter", process_time),
            patch.object(deadline.Deadline, "seconds_left", watched),
        ):
            self._started = self._checked_at = process_time()
            self._due = self._started + seconds
            with suppress(OutOfTimeError, LimitError):
                _answer = query(seconds=seconds, cancel=self._cancel)  # its caller frees it
            self.lateness = process_time() - self._due
            self._reach("the end")
        gc.unfreeze()

    def _reach(self, phase):
        with self._lock:
            now = process_time()
            self.phases.setdefault(phase, now - self._started)
            if now - self._checked_at > self.longest[0]:
                self.longest = now - self._checked_at, self._last, phase
            self._checked_at, self._last = now, phase
            if phase == self._stop_in and not self._cancel.is_set():
                self._due = min(self._due, now)
                self._cancel.set()


def _phase():
    frame, calls = sys._getframe(2), []
    while frame and len(calls) < CALLS_IN_A_PHASE:
        file = frame.f_code.co_filename
        if file.startswith(SOURCE) and file != deadline.__file__:
            calls.append(f"{Path(file).name}:{frame.f_lineno}")
        frame = frame.f_back
    return " < ".join(calls)


def overruns(query, seconds, allowed):
    """Describe a stretch with no check, or an end, that takes longer than is allowed."""
    run = _least(lambda: Run(query, seconds), lambda r: max(r.longest[0], r.lateness), allowed)
    if run.longest[0] > allowed:
        yield "no check for {:.2f} s, between {} and {}".format(*run.longest)
    if run.lateness > allowed:
        yield f"{run.lateness:.2f} s late after {seconds} s"


def slow_to_stop(query, seconds, allowed):
    """Stop the query in each of its phases, and describe those after which it ends too late."""
    for phase in Run(query, seconds).phases.keys() - {"the end"}:
        run = _least(partial(Run, query, seconds, phase), lambda r: r.lateness, allowed)
        if run.lateness > allowed:
            yield f"{run.lateness:.2f} s late when stopped in {phase}"


def _least(attempt, time_of, allowed):
    """Other programs can only add to a time, by taking the cache, so a long one is taken again."""
    runs = [attempt()]
    while time_of(runs[-1]) > allowed and len(runs) < ATTEMPTS:
        runs.append(attempt())
    return min(runs, key=time_of)
