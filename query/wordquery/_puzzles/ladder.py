"""Ladder puzzles. Steps and uniqueness count every word, so no rare word is a short cut."""

from __future__ import annotations

from array import array
from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from itertools import islice, pairwise
from operator import ne
from typing import Any, ClassVar

from wordquery._base import MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.errors import check_range, quoted
from wordquery._base.options import RunOptions
from wordquery._base.random import Random
from wordquery._ladder import Ladders, nodes_of
from wordquery._ladder.results import LadderResult, Layer
from wordquery._ladder.study import neighbours, statistics
from wordquery._store.snapshot import Snapshot

from .setter import SAMPLE_SEED, SAMPLE_SIZE, Setter, Stored

KEPT_PER_DETOUR = 0.25  # a detour is a step beyond one for each letter in which the ends differ
KEPT_ENDING_ONE_IN = 25  # of a calendar's ladders may keep any one last letter
MOST_PUT_OFF = 100  # in a row, since at some sizes nearly every ladder keeps its last letter

Pair = tuple[str, str]


class LadderSetter(Setter[LadderResult]):
    KIND = "ladder"
    TERMS: ClassVar = {**Setter.TERMS, "length": int, "steps": int, "unique": bool}
    KEYS: ClassVar = {"start": str, "end": str, "steps": int, "path": [str], "count": int}

    def __init__(self, snapshot: Snapshot, terms: Mapping[str, Any], run: RunOptions) -> None:
        super().__init__(snapshot, terms, run)
        self._length, self._steps = terms["length"], terms["steps"]
        check_range("length", self._length, 1, MAX_WORD_LENGTH)
        check_range("steps", self._steps, 1, MAX_WORDS)
        self._unique = bool(terms["unique"])
        self.terms |= {"length": self._length, "steps": self._steps, "unique": self._unique}
        self._ladders = Ladders(snapshot, for_puzzles=True)
        self._graph = self._ladders.graph(self._length)
        self._avoided_nodes = nodes_of(self._graph, self.avoided)

    def puzzles(
        self,
        random: Random,
        is_wanted: Callable[[LadderResult], bool],
        others: Collection[Any] | None,
    ) -> Iterator[LadderResult]:
        kept = Counter(self._kept_ending(pair) for pair in self.deadline.over(others or ()))
        pairs = (pair for pair in self._pairs(random) if self.avoided.isdisjoint(pair))
        for pair in pairs if others is None else self._varied(pairs, kept):
            puzzle = self._solved(*pair)
            if puzzle.path and is_wanted(puzzle):
                kept[self._kept_ending(pair)] += 1
                yield puzzle

    def _kept_ending(self, words: Collection[str]) -> bytes | None:
        """Return the code of the last letter of a ladder's two words, if it is the same."""
        endings = {self.lexicon.alphabet.encode(word)[-1:] for word in words}
        return endings.pop() if len(endings) == 1 else None

    def _varied(self, pairs: Iterator[Pair], kept: Counter[bytes | None]) -> Iterator[Pair]:
        """Put off the pairs whose ending the calendar has kept too often.

        Such a ladder is mostly a shorter one with an inflection, such as English -s, on each word.
        """
        put_off: deque[Pair] = deque()
        in_a_row = 0
        for pair in pairs:
            ending = self._kept_ending(pair)
            if ending is None or (kept[ending] + 1) * KEPT_ENDING_ONE_IN <= kept.total() + 1:
                in_a_row = 0
                yield pair
                continue
            put_off.append(pair)
            if (in_a_row := in_a_row + 1) > MOST_PUT_OFF:
                yield put_off.popleft()
        yield from self.deadline.over(put_off)

    def _ends(self, order: Iterable[int]) -> Iterator[tuple[int, array[int]]]:
        """Yield each start that has a puzzle, with all its ends."""
        terms = self._steps, self._unique, self.rank_limit, self.deadline
        starts = array("I", order)
        place, ends = self._graph.puzzle_ends(starts, 0, *terms)
        while ends:
            self.deadline.check()
            yield starts[place], array("I", ends)
            place, ends = self._graph.puzzle_ends(starts, place + 1, *terms)

    def _pairs(self, random: Random) -> Iterator[Pair]:
        """Yield the ends of every puzzle, both ways round. The starting words take turns."""
        order = list(range(self._graph.size))
        random.shuffle(order, self.deadline)
        turns = self._ends(order)
        while True:
            unfinished = []
            for start, ends in self.deadline.over(turns):
                yield self._graph.word(start), self._graph.word(ends.pop(random.below(len(ends))))
                if ends:
                    unfinished.append((start, ends))
            if not unfinished:
                return
            turns = iter(unfinished)

    def count_if_short(self, count: int) -> int | None:
        if self.avoided or self.difficulty:
            return None
        both_ways = 0
        for _, ends in self._ends(range(self._graph.size)):
            if (both_ways := both_ways + len(ends)) >= 2 * count:
                return None
        return both_ways // 2

    def _solved(self, start: str, end: str) -> LadderResult:
        """Its `path` is None unless a shortest ladder has only words that a puzzle may use."""
        puzzle = self._ladders.solve(start, end, {}, self.deadline)
        path = self._everyday_path(start, end, self._avoided_nodes)
        puzzle.path = path if path and len(path) - 1 == puzzle.steps else None
        return puzzle

    def _everyday_path(
        self, start: str, end: str, avoided: bytes, layers: list[Layer] | None = None
    ) -> list[str] | None:
        first, last = self._graph.node(start), self._graph.node(end)
        if first is None or last is None:  # the table is out of order
            raise self.lexicon.table(self._length).array.error()
        found = self._graph.shortest(first, last, avoided, self.rank_limit, layers, self.deadline)
        return found[0] if found else None

    def why_none(self, with_advice: bool = False) -> str:
        reason, advice = self._obstacle()
        return f"{reason}; {advice}" if with_advice else reason

    def _obstacle(self) -> tuple[str, str]:
        """Return why there is no puzzle, and what to change."""
        length, steps = self._length, self._steps
        if (self.avoided or self.difficulty) and next(self.sample(), None):
            return (
                "no ladder of this size has that difficulty, and none of the avoided words",
                "allow any difficulty, or avoid fewer words",
            )
        graph = statistics(self._ladders, length, self.deadline)
        if not graph.words:
            return f"the dictionary has no {length}-letter words", "choose another length"
        if steps > graph.diameter:
            return (
                f"no shortest ladder of {length}-letter words has more than {graph.diameter} steps",
                "ask for fewer steps, or another length",
            )
        words = "everyday words" if self.lexicon.has_commonness else "words"
        ladder = f"{'exactly one' if self._unique else 'a'} shortest ladder"
        return (
            f"no two {length}-letter words have {ladder} of {steps} steps in {words}",
            "ask for fewer steps, or another length",
        )

    def no_puzzle(self, reason: str) -> LadderResult:
        return LadderResult(None, None, None, 0, reason)

    def identity(self, puzzle: Stored) -> Hashable:
        return frozenset([puzzle["start"], puzzle["end"]])

    def sample(self) -> Iterator[LadderResult]:
        for start, end in islice(self._pairs(Random(SAMPLE_SEED)), SAMPLE_SIZE):
            yield LadderResult(start, end, None, 0)

    def effort(self, puzzle: LadderResult) -> float:
        """Return minus the sum, over the shortest everyday ladders, of how easy each is to see.

        That is the product of its inner words' familiarity, and it falls with every detour.
        """
        lexicon, start, end = self.lexicon, puzzle["start"], puzzle["end"]
        layers: list[Layer] = []
        self._everyday_path(start, end, b"", layers)
        ease = {start: 1.0}  # of all the ways to reach a word
        for layer in layers:
            for word, following in self.deadline.over(layer.items()):
                onward = ease.get(word, 0) * (
                    1 if word == start else self.familiarity(lexicon.rank(word))
                )
                for other in following:
                    ease[other] = ease.get(other, 0) + onward
        detours = len(layers) - sum(map(ne, *map(lexicon.alphabet.encode, (start, end))))
        return -ease.get(end, 0) * KEPT_PER_DETOUR**detours

    def review(self, stored: Stored) -> tuple[str | None, LadderResult | None]:
        start, end = stored["start"], stored["end"]
        if reason := self._why_unfit([start, end]):
            return reason, None
        if start == end:
            return "it starts and ends with the same word", None
        now = self._solved(start, end)
        reason = self._why_unfit(stored["path"]) or self._why_wrong(stored, now)
        if now.steps != self._steps or now.path is None or (self._unique and now.count > 1):
            return reason or "it does not meet the calendar's terms", None
        return reason, now

    def _why_unfit(self, words: list[str]) -> str | None:
        for word in words:
            if self.lexicon.length(word) != self._length:
                return f"{quoted(word)} does not have {self._length} letters"
            if reason := self.why_unfit(word, self.lexicon):
                return reason
        return None

    def _why_wrong(self, stored: Stored, now: LadderResult) -> str | None:
        path = stored["path"]
        if now.steps is None:
            return "no ladder joins its words"
        if now.steps != stored["steps"]:
            return f"the steps of its shortest ladder are {now.steps}, not {stored['steps']}"
        if now.count != stored["count"]:
            return f"its count of shortest ladders is {now.count:,}, not {stored['count']:,}"
        is_whole = len(path) == now.steps + 1 and (path[0], path[-1]) == (now.start, now.end)
        if not is_whole or any(b not in neighbours(self._ladders, a) for a, b in pairwise(path)):
            return "its path is not a shortest ladder"
        return None
