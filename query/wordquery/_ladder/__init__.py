"""Shortest ladders, and all that one word reaches."""

from __future__ import annotations

from wordquery._base import MAX_LISTED_LADDERS
from wordquery._base.deadline import Deadline
from wordquery._base.errors import InputError, LimitError, check_range, phrase, quoted
from wordquery._base.spelling import read_choices, split_words
from wordquery._core import WordGraph
from wordquery._store import ladder as layout
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.snapshot import Snapshot

from .results import LadderResult, Layer, ReachResult

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordquery._base.options import Choices, LadderOptions, StepOptions

    Moves = tuple[str, ...]

CHANGE = ("change",)


class Ladders:
    def __init__(self, snapshot: Snapshot, for_puzzles: bool = False) -> None:
        self._snapshot = snapshot
        self.lexicon, self.store = snapshot.lexicon, snapshot.stores["ladder"]
        self._ranks = self.lexicon.puzzle_ranks if for_puzzles else self.lexicon.ranks
        self._graphs: dict[tuple[int, Moves], WordGraph] = {}
        self._unfit: dict[WordGraph, bytes] = {}

    def solve(
        self,
        start: str,
        end: str,
        options: LadderOptions,
        deadline: Deadline,
        layers: list[Layer] | None = None,
    ) -> LadderResult:
        """Return a shortest ladder. If `layers` is a list, fill it with those of all of them."""
        moves = read_steps(options["moves"]) if "moves" in options else CHANGE
        start, end = self.lexicon.normalise(start), self.lexicon.normalise(end)
        length = len(self.lexicon.alphabet.encode(start))
        graph = self._graphs.get((length, moves)) or self.graph(length, moves)
        first, last = graph.node(start), graph.node(end)
        if first is None or last is None:
            raise self.missing(start if first is None else end, start)
        if first == last:
            raise InputError(f"the words are identical: {quoted(start)}\n  give two different ones")
        avoided, rank_limit = b"", 0
        if options:
            deadline.check()
            if (via := options.get("via")) is not None:
                via = self.lexicon.normalise(via)
                return self._solve_via(start, via, end, options, deadline, layers)
            if "avoid" in options:
                avoided = self._avoided(graph, options, [start, end], deadline)
            rank_limit = self._snapshot.rank_limit(options)
        if found := graph.shortest(first, last, avoided, rank_limit, layers, deadline):
            return LadderResult(start, end, found[0], found[1])
        reason = _why_none(graph, first, last, avoided, rank_limit, deadline)
        return LadderResult(start, end, None, 0, reason)

    def _solve_via(
        self,
        start: str,
        via: str,
        end: str,
        options: LadderOptions,
        deadline: Deadline,
        layers: list[Layer] | None,
    ) -> LadderResult:
        direct = _reusable(options)
        direct["via"] = None
        one = self.solve(start, via, direct, deadline, layers)
        direct["progress"] = None  # it has had its notes
        other = self.solve(via, end, direct, deadline, layers)
        if not (one.path and other.path):
            return LadderResult(start, end, None, 0, one.reason or other.reason)
        return LadderResult(start, end, one.path + other.path[1:], one.count * other.count)

    def solve_all(
        self,
        start: str,
        end: str,
        options: LadderOptions,
        deadline: Deadline,
        limit: int,
        with_paths: bool,
        with_layers: bool,
    ) -> LadderResult:
        check_range("limit", limit, 0)
        layers: list[Layer] = []
        result = self.solve(start, end, options, deadline, layers)
        if with_paths:
            if (wanted := min(result.count, limit or result.count)) > MAX_LISTED_LADDERS:
                raise LimitError(
                    f"there are {result.count:,} shortest ladders, and the limit for one list is "
                    f"{MAX_LISTED_LADDERS:,}\n"
                    + phrase("  give a smaller {limit}, or stream them as text")
                )
            result.paths = deadline.gather(_paths(layers, wanted))
        if with_layers:
            result.layers = layers if result.path else []
        return result

    def stream(
        self, start: str, end: str, options: LadderOptions, deadline: Deadline
    ) -> Iterator[list[str]]:
        layers: list[Layer] = []
        count = self.solve(start, end, options, deadline, layers).count
        return iter(deadline.over(_paths(layers, count)))

    def reach(self, word: str, given: StepOptions, deadline: Deadline) -> ReachResult:
        word, options = self.lexicon.normalise(word), _reusable(given)
        moves = read_steps(options.get("moves", CHANGE))
        graph = self.graph(self.lexicon.length(word), moves)
        if (node := graph.node(word)) is None:
            raise self.missing(word, word)
        avoided = self._avoided(graph, options, [word], deadline)
        rank_limit = self._snapshot.rank_limit(options)
        by_steps, farthest = graph.reach(node, avoided, rank_limit, deadline)
        alone, options["progress"] = len(by_steps) == 1, None
        path = None if alone else self.solve(word, farthest[0], options, deadline).path
        return ReachResult(
            word=word,
            reachable=sum(by_steps) - 1,
            max_steps=len(by_steps) - 1,
            farthest=[] if alone else farthest,
            path=path or [word],
            by_steps=by_steps,
        )

    def graph(self, length: int, moves: Moves = CHANGE) -> WordGraph:
        """Return the graph of all the words that these moves could reach from this length."""
        key = (0 if moves is not CHANGE and _changes_length(moves) else length, moves)
        if (graph := self._graphs.get(key)) is None:
            lengths = [n for n in self.lexicon.lengths() if key[0] in (0, n)]
            tiers = {
                n: layout.read_tier(self.store, self.lexicon, n, moves, self._ranks(n))
                for n in lengths
            }
            graph = WordGraph(self.lexicon.alphabet, tiers, layout.bits_of(moves))
            if lengths:
                self._graphs[key] = graph
        return graph

    def unfit_nodes(self, length: int, moves: Moves) -> bytes:
        if (graph := self.graph(length, moves)) not in self._unfit:
            lexicon = self.lexicon
            lengths = lexicon.lengths() if _changes_length(moves) else [length]
            marked = [lexicon.table(n).words(lexicon.marked("unfit", n)) for n in lengths]
            self._unfit[graph] = nodes_of(graph, (word for words in marked for word in words))
        return self._unfit[graph]

    def missing(self, word: str, start: str) -> InputError:
        """Return why a word is not in the start's graph. A typing slip can change its length."""
        length = self.lexicon.length
        if self.lexicon.has(word):
            return InputError(
                f"{quoted(start)} and {quoted(word)} differ in length: {length(start)} and "
                f"{length(word)} letters\n"
                + phrase("  to change the length, add {moves=change,insert,delete}")
            )
        from wordquery._words import WordSearch

        return WordSearch(self._snapshot).unknown(word)

    def _avoided(
        self, graph: WordGraph, options: StepOptions, ends: list[str], deadline: Deadline
    ) -> bytes:
        typed = deadline.over(split_words(options.get("avoid") or ()))
        words = list(map(self.lexicon.normalise, typed))
        for word in ends:
            if word in words:
                raise InputError(f"the ladder cannot both use and avoid {quoted(word)}")
        if progress := options.get("progress"):
            unknown = [word for word in deadline.over(words) if not self.lexicon.has(word)]
            if unknown:
                more = f", nor are {len(unknown) - 1:,} others" if unknown[1:] else ""
                progress.note(
                    phrase("note: {} in {avoid} is not a word{}", quoted(unknown[0]), more)
                )
        return nodes_of(graph, deadline.over(words))


def nodes_of(graph: WordGraph, words: Iterable[str]) -> bytes:
    """Return the nodes of those words that the graph has, as its searches take them."""
    nodes = map(graph.node, words)
    return b"".join([node.to_bytes(4, "little") for node in nodes if node is not None])


def _why_none(
    graph: WordGraph, first: int, last: int, avoided: bytes, rank_limit: int, deadline: Deadline
) -> str:
    cause, here, there = graph.explain(first, last, avoided, rank_limit, deadline)
    start, end = graph.word(first), graph.word(last)
    if cause in ("rare", "avoided"):
        rare = "offensive" if rank_limit == OFFENSIVE else "not an everyday one"
        barred = rare if cause == "rare" else "avoided"
        return f'every ladder from "{start}" to "{end}" needs a word that is {barred}'
    if cause == "one way":
        return f'these moves reach {here - 1:,} words from "{start}", but not "{end}"'
    if here == 1 or there == 1:
        return f'"{start if here == 1 else end}" has no neighbours'
    return f'"{start}" and "{end}" lie in separate groups, of {here:,} and {there:,} words'


def _reusable(options: StepOptions) -> LadderOptions:
    """Return options that can be read twice, though the caller gave an iterator."""
    moves = read_steps(options.get("moves", CHANGE))
    avoid = split_words(options.get("avoid") or ())
    return {**options, "avoid": avoid, "moves": moves}  # type: ignore[typeddict-item]


def _paths(layers: list[Layer], most: int) -> Iterator[list[str]]:
    """Yield the ladders through the layers, alphabetically."""
    path: list[str] = []
    choices = [iter(layers[0])] if layers else []
    while choices and most > 0:
        word = next(choices[-1], None)
        path[len(choices) - 1 :] = [word] if word else []
        if word is None:
            choices.pop()
        elif len(path) > len(layers):
            most -= 1
            yield path.copy()
        else:
            choices.append(iter(layers[len(path) - 1][word]))


def read_steps(moves: Choices) -> Moves:
    return read_choices("a move", moves, tuple(layout.MOVES))


def _changes_length(moves: Moves) -> bool:
    return "insert" in moves or "delete" in moves
