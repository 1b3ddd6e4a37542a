"""Sets one puzzle, or a calendar of them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from itertools import islice
from typing import Any, cast

from wordquery._base import MAX_PUZZLES
from wordquery._base.errors import InputError, check_path, check_range, phrase, printable, quoted
from wordquery._base.options import PuzzleOptions, RunOptions, accept, whole
from wordquery._base.random import Random
from wordquery._base.spelling import split_words
from wordquery._store.snapshot import Snapshot

from . import VERSION
from .results import CalendarResult, words_of
from .setter import P, Setter
from .size import Size

LIST_SUFFIXES = (".json", ".txt", ".csv")
GUESSABLE_SEEDS = 1 << 40
MANY_AVOIDED = 100  # so many words are likely to be another calendar's
UNMARKED = "read every puzzle yourself, and add {force!}{}"


def set_puzzles(
    kind: type[Setter[P]],
    snapshot: Snapshot,
    terms: Mapping[str, Any],
    seed: int | None,
    options: PuzzleOptions,
    family: Any = PuzzleOptions,
) -> P | CalendarResult:
    """`terms` holds the arguments that only this kind of puzzle has."""
    accept(options, family)
    terms, seed = {name: whole(value) for name, value in terms.items()}, whole(seed)
    run = cast(RunOptions, {k: v for k, v in options.items() if k in RunOptions.__annotations__})
    terms = {**options, **terms, "avoid": _avoided(options.get("avoid") or ())}
    if (count := options.get("count")) is not None:
        terms["clean"] = options.get("clean") or snapshot.lexicon.has_marks
        return _calendar(kind(snapshot, terms, run), count, seed, options)
    if options.get("start") is not None or options.get("output") is not None:
        raise InputError(phrase("{start} and {output} are for a calendar\n  add {count}"))
    random = Random(seed)
    return kind(snapshot, terms, run).one(random)


def _avoided(given: Any) -> list[str]:
    calendar = vars(given) if isinstance(given, CalendarResult) else given
    if isinstance(calendar, Mapping) and {"kind", "puzzles"} <= calendar.keys():
        return words_of(calendar["kind"], calendar["puzzles"] or ())
    words = split_words(given)
    if name := next((word for word in words if word.lower().endswith(LIST_SUFFIXES)), None):
        raise InputError(
            f"{quoted(name)} is not a word to avoid\n"
            + phrase(
                "  to avoid the words of that file, give the command {avoid@=}", printable(name)
            )
        )
    return words


def _calendar(
    setter: Setter[P], count: int, seed: int | None, options: PuzzleOptions
) -> CalendarResult:
    from wordquery._base.files import would_replace

    from . import stored
    from .seeds import KeyedRandom

    start, output, force = options.get("start"), options.get("output"), options.get("force")
    check_range("count", count, 1, MAX_PUZZLES)
    setter.check_count(count)
    dates = [] if start is None else stored.days_from(start, count)
    path = None if output is None else check_path(output)
    taken_path = path if path and not force and would_replace(path) else None
    if taken_path and seed is None:  # with a seed, it may turn out to hold the same calendar
        raise stored.exists_error(taken_path)
    if not force:
        also = f", which also replaces {printable(taken_path)}" if taken_path else ""
        setter.snapshot.require_marks(UNMARKED, also)
    random = KeyedRandom(seed, setter.KIND)
    calendar = fill(setter, count, random, set(), dates, Size(count))
    if calendar.puzzles and path:
        stored.create(path, vars(calendar), bool(force))
        if seed is not None and seed < GUESSABLE_SEEDS:
            setter.progress.note(
                "note: players could guess this seed, and compute every puzzle; "
                + phrase("leave out {seed} for a calendar that you publish")
            )
    return calendar


def fill(
    setter: Setter[P],
    count: int,
    random: Random,
    taken: set[Hashable],
    dates: list[str],
    size: Size,
) -> CalendarResult:
    """Return a calendar of puzzles that are not yet taken, or the reason that there are too few."""
    calendar = CalendarResult(
        version=VERSION,
        kind=setter.KIND,
        name=setter.snapshot.name,
        dictionary=setter.snapshot.manifest["id"],
        seed=random.seed,
        terms=setter.terms,
        puzzles=None,
    )
    puzzles: list[Any] = []
    is_first, room = not taken, setter.deadline.room()
    if (available := setter.count_if_short(count) if is_first else None) is None:
        for puzzle in islice(setter.new_puzzles(random, taken), count):
            if dates:
                puzzle.date = dates[len(puzzles)]
            room.take(puzzle)
            size.add(puzzle)
            puzzles.append(puzzle)
            setter.progress.update("puzzles", len(puzzles), count)
        available = len(puzzles)
    if available == count:
        calendar.puzzles = puzzles
    elif available or not is_first:
        calendar.available = available
        calendar.reason = setter.why_too_few(available, count, is_first)
    else:
        calendar.available, calendar.reason = 0, setter.why_none(with_advice=True)
    if calendar.reason and is_first and len(setter.avoided) >= MANY_AVOIDED:
        calendar.reason += "; to go on from a calendar, extend it instead of avoiding its words"
    return calendar
