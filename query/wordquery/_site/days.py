"""Chooses the days of a calendar that a site publishes, and what each one's file holds.

A file gets only the keys that are named here. The others can give puzzles away, as the seed and the
words to avoid do, or may be an editor's private notes.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from wordquery._base.deadline import Progress
from wordquery._base.errors import InputError, phrase, printable, quoted
from wordquery._boggle.game import Boggle
from wordquery._ladder import Ladders
from wordquery._puzzles import stored
from wordquery._puzzles.boggle import RULES
from wordquery._puzzles.check import LEAVE, check_calendar
from wordquery._puzzles.opened import OpenCalendar
from wordquery._puzzles.setter import Stored
from wordquery._store.lexicon import OFFENSIVE
from wordquery._wordle import DEFAULT_GUESSES

from .results import DailyGame

KEYS = {
    "ladder": ("start", "end", "steps", "path", "count"),
    "boggle": ("board", "score", "count"),
    "wordle": ("secret",),
}
TERMS = {"ladder": ("common", "clean"), "boggle": RULES, "wordle": ("length", "common", "clean")}
FIXED_TERMS = {"wordle": {"max_guesses": DEFAULT_GUESSES}}

Day = dict[str, Any]


@dataclass
class Daily:
    """The days of one kind of puzzle, from one calendar or several."""

    kind: str
    dictionary: str  # the name of the one that its latest calendar uses
    days: dict[str, Day] = field(default_factory=dict)  # by date, in order
    left_out: list[str] = field(default_factory=list)

    def result(self) -> DailyGame:
        first, last = min(self.days, default=None), max(self.days, default=None)
        return DailyGame(
            kind=self.kind, days=len(self.days), first=first, last=last, left_out=self.left_out
        )


def last_day(until: object) -> str:
    if isinstance(until, str) and re.fullmatch(r"\+[0-9]{1,6}", until):
        return str(date.today() + timedelta(int(until)))
    try:
        return str(stored.read_date(until))
    except InputError:
        raise InputError(
            f"{quoted(until)} is neither a date nor a number of days from today\n"
            + phrase("  give {until=2031-01-31}, or {until=+2}")
        ) from None


def daily_games(calendars: list[OpenCalendar], until: str, progress: Progress) -> list[Daily]:
    games: dict[str, Daily] = {}
    for kind in dict.fromkeys(calendar.setter.KIND for calendar in calendars):
        by_date = _by_date([each for each in calendars if kind == each.setter.KIND])
        end = max(by_date)
        games[kind] = game = Daily(kind, by_date[end][0].snapshot.name)
        for when, (calendar, puzzle) in by_date.items():
            if when > until:
                break
            if (solution := _as_it_now_is(calendar, puzzle)) is None:
                game.left_out.append(when)
            else:
                game.days[when] = _day(calendar, puzzle, solution)
        if game.left_out:
            progress.note(
                f"note: left out the past {kind} puzzles that the dictionary no longer allows: "
                + ", ".join(game.left_out)
            )
        if end < until:
            progress.note(
                f"note: {printable(by_date[end][0].path)} ends on {end}; "
                + phrase("add days with {puzzle extend()}")
            )
    return list(games.values())


def require_sound(calendar: OpenCalendar) -> None:
    shown = printable(calendar.path)
    if not calendar.puzzles or "date" not in calendar.puzzles[0]:
        raise InputError(
            f"{shown} has no puzzles with dates\n"
            + phrase("  set a calendar with {puzzle ladder.start DATE}")
        )
    if changed := check_calendar(calendar, mend=False, force=False).changed:
        first = changed[0]
        if first.remedy == LEAVE:
            advice = phrase(
                "  its day has begun. If it needs only a new solution, use "
                "{puzzle check(FILE).mend!} with {force!}\n"
                "  otherwise edit or delete it in the file, or undo the change"
            )
        else:
            advice = phrase("  mend it with {puzzle check(FILE).mend!}")
        more = f", and {len(changed) - 1:,} more" if len(changed) > 1 else ""
        raise InputError(
            f"{shown} has a puzzle that is now wrong or unfit ({first.date}: {first.reason})"
            f"{more}\n" + advice
        )


def _by_date(calendars: list[OpenCalendar]) -> dict[str, tuple[OpenCalendar, Stored]]:
    found: dict[str, tuple[OpenCalendar, Stored]] = {}
    for calendar in calendars:
        for puzzle in calendar.puzzles:
            if (when := puzzle["date"]) in found:
                paths = dict.fromkeys(printable(c.path) for c in (found[when][0], calendar))
                raise InputError(
                    f"there are two {calendar.setter.KIND} puzzles for {when}, in "
                    f"{' and '.join(paths)}\n  a site has one of each kind a day, so leave one out"
                )
            found[when] = calendar, puzzle
    return dict(sorted(found.items()))


def _day(calendar: OpenCalendar, puzzle: Stored, solution: Stored) -> Day:
    kind, terms = calendar.setter.KIND, calendar.setter.terms
    return {
        "kind": kind,
        "date": puzzle["date"],
        "dict": calendar.snapshot.name,
        "dictionary": calendar.snapshot.manifest["id"],
        "difficulty": puzzle["difficulty"],
        **{key: solution[key] for key in KEYS[kind]},
        "terms": {name: terms[name] for name in TERMS[kind]} | FIXED_TERMS.get(kind, {}),
    }


def _as_it_now_is(calendar: OpenCalendar, puzzle: Stored) -> Stored | None:
    """A check passes over past days, but players go back to them with today's dictionary.

    One that has drifted from its terms stays, with its figures corrected, while it can be played.
    """
    if puzzle["date"] >= str(date.today()):
        return puzzle
    try:
        return SOLVERS[calendar.setter.KIND](calendar, puzzle)
    except InputError:
        return None


def _ladder(calendar: OpenCalendar, puzzle: Stored) -> Stored | None:
    setter, ends = calendar.setter, (puzzle["start"], puzzle["end"])
    if setter.review(puzzle)[0] is None:
        return puzzle
    ladders = Ladders(calendar.snapshot)
    now = ladders.solve(*ends, {}, setter.deadline)
    clean = ladders.solve(*ends, {"clean": setter.lexicon.has_marks}, setter.deadline)
    if not clean.steps or clean.steps != now.steps or _has_offensive(calendar, *ends):
        return None
    return now.as_dict() | {"path": clean.path}


def _boggle(calendar: OpenCalendar, puzzle: Stored) -> Stored | None:
    rules: Any = {name: calendar.setter.terms[name] for name in RULES}
    game = Boggle(calendar.snapshot, rules)
    now = game.solve(game.read(puzzle["board"]), calendar.setter.deadline)
    return {key: now[key] for key in KEYS["boggle"]} if now.count else None


def _wordle(calendar: OpenCalendar, puzzle: Stored) -> Stored | None:
    secret = puzzle["secret"]
    is_word = calendar.snapshot.lexicon.for_wordle().has(secret)
    return puzzle if is_word and not _has_offensive(calendar, secret) else None


def _has_offensive(calendar: OpenCalendar, *words: str) -> bool:
    return OFFENSIVE in map(calendar.snapshot.lexicon.for_wordle().rank, words)


SOLVERS = {"ladder": _ladder, "boggle": _boggle, "wordle": _wordle}
