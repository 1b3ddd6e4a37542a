"""An open dictionary, with a method for each query. Each imports its game on first use."""

from __future__ import annotations

from ._base.cached import cached
from ._base.errors import ArtifactError, InputError, UnknownDictionaryError, quoted
from ._base.progress import Progress
from ._store._mapped import Container
from ._store.snapshot import Snapshot, find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Self, Unpack

    from ._boggle.batch import BoardScore
    from ._boggle.game import Boggle, BoggleResult
    from ._boggle.rules import Written
    from ._info import DictionaryInfo
    from ._ladder.ladders import Ladders, Words
    from ._ladder.results import GraphResult, LadderResult, ReachResult
    from ._store.locate import Path
    from ._wordle import results
    from ._wordle.game import Game, Options
    from ._wordle.position import Lists
    from ._words._trie import Trie
    from ._words.search import WordSearch, WordsResult


def open(name: str | None = None, artifacts: Path | None = None) -> Dictionary:
    """Open a compiled dictionary. The defaults are those of `--dict` and `--artifacts`."""
    return Dictionary(find(name, artifacts, _build_bundled))


def _build_bundled(folder: str) -> None:
    from wordquery_build.build import build_bundled

    build_bundled(folder)


class Dictionary(Container):
    """One version of a compiled dictionary. `wordquery.open` makes one.

    It may be shared by threads, used after `fork`, and pickled. Keyword arguments are the command's
    options, and results have the keys of its JSON as attributes.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self.name: str = snapshot.name
        self.id: str = snapshot.manifest["id"]
        self.artifacts: str = snapshot.folder
        self._snapshot = snapshot
        self._progress = Progress()

    def close(self) -> None:
        """Let go of the stores. Queries that are already running finish first."""
        self.__dict__ = {key: vars(self)[key] for key in ("name", "id", "artifacts", "_progress")}
        self._members = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[object, ...]:
        return _reopen, (self._snapshot.folder, self.name, self.id)

    def __repr__(self) -> str:
        return f"<wordquery.Dictionary {self.name!r} {self.id}>"

    def info(self) -> DictionaryInfo:
        from ._info import describe

        return describe(self._snapshot)

    # Words

    def __len__(self) -> int:
        return self._snapshot.manifest["words"]

    def __iter__(self) -> Iterator[str]:
        return iter(self.list().words)

    def lookup(self, text: str) -> str:
        """Return "word", "prefix" or "none"."""
        return self._trie.lookup(text)

    def list(self, length: int | None = None, prefix: str = "") -> WordsResult:
        return self._search.listed(length, prefix)

    def match(self, pattern: str) -> WordsResult:
        """Find the words that fit a pattern of letters, `?`, `*`, `[aeiou]` and `[^aeiou]`."""
        return self._search.match(pattern)

    def anagram(self, letters: str, *, partial: bool = False) -> WordsResult:
        """Find the words that use all the letters, or with `partial` some. `?` is a blank."""
        return self._search.anagram(letters, partial)

    # Ladders

    def ladder(
        self,
        start: str,
        end: str,
        *,
        all: bool = False,
        limit: int = 1000,
        avoid: Words = (),
        via: str | None = None,
        common: bool = False,
        moves: Words = "change",
    ) -> LadderResult:
        """Find a shortest ladder. With `all`, `paths` lists up to `limit` of them (0 for all)."""
        if all:
            from ._ladder.ladders import with_paths

            result, steps = self._ladders.with_steps(start, end, avoid, via, common, moves)
            return with_paths(result, steps, limit)
        return self._ladders.solve(start, end, avoid, via, common, moves)

    def ladders(
        self,
        start: str,
        end: str,
        *,
        avoid: Words = (),
        via: str | None = None,
        common: bool = False,
        moves: Words = "change",
    ) -> Iterator[Sequence[str]]:
        """Yield every shortest ladder, alphabetically, one at a time."""
        from ._ladder.ladders import paths

        return paths(self._ladders.with_steps(start, end, avoid, via, common, moves)[1])

    def reach(self, word: str, *, avoid: Words = (), moves: Words = "change") -> ReachResult:
        return self._ladders.reach(word, avoid, moves)

    def graph(self, length: int, *, export: Path | None = None) -> GraphResult:
        """Describe the words of one length. `export` is a .graphml, .dot or .csv file to write."""
        from ._ladder.export import export_graph
        from ._ladder.study import statistics

        if export is not None:
            export_graph(self._ladders, length, export)
        return statistics(self._ladders, length)

    def puzzle_ladder(
        self, length: int = 4, steps: int = 5, *, unique: bool = False, seed: int | None = None
    ) -> LadderResult:
        from ._ladder.study import puzzle

        return puzzle(self._ladders, length, steps, unique, seed)

    # Boggle

    def boggle(
        self,
        board: Written,
        *,
        min_length: int | None = None,
        scoring: str = "classic",
        plain_q: bool = False,
    ) -> BoggleResult:
        """Find every word on a board: text, a list of rows, or a list of rows of tiles."""
        game = self._boggle(min_length, scoring, plain_q)
        return game.solve(game.read(board))

    def boggle_random(
        self,
        size: str | Sequence[int] = "4x4",
        *,
        seed: int | None = None,
        min_length: int | None = None,
        scoring: str = "classic",
        plain_q: bool = False,
    ) -> BoggleResult:
        from ._boggle.dice import solve_random

        return solve_random(self._boggle(min_length, scoring, plain_q), size, seed)

    def boggle_batch(
        self,
        boards: Iterable[str],
        *,
        threads: int | None = None,
        min_length: int | None = None,
        scoring: str = "classic",
        plain_q: bool = False,
    ) -> Iterator[BoardScore]:
        """Yield each board's `score` and `count`, in order."""
        from ._boggle.batch import BatchScorer

        return BatchScorer(self._boggle(min_length, scoring, plain_q), threads).scores(boards)

    def puzzle_boggle(
        self,
        size: str | Sequence[int] = "4x4",
        *,
        min_score: int = 0,
        with_word: str | None = None,
        best: bool = False,
        seconds: float | None = None,
        seed: int | None = None,
        min_length: int | None = None,
        scoring: str = "classic",
        plain_q: bool = False,
    ) -> BoggleResult:
        from ._boggle.puzzle import PuzzleSearch

        setter = PuzzleSearch(
            self._boggle(min_length, scoring, plain_q), size, seed, self._progress
        )
        return setter.find(min_score, with_word, best, seconds)

    # Wordle. `options` are length, strategy, hard, strict, answers_only, avoid, opener,
    # max_guesses, seconds and threads.

    def wordle(
        self, clues: Words = (), *, top: int = 5, **options: Unpack[Options]
    ) -> results.WordleResult:
        """Find the best next guess after clues such as "crane=bbybg"."""
        from ._wordle.advice import advise

        game = self._game(**options)
        return advise(game, game.position(game.read(clues)), top)

    def wordle_solve(self, secret: str, **options: Unpack[Options]) -> results.GameResult:
        from ._wordle.analysis import solve

        return solve(self._game(**options), secret)

    def wordle_bench(
        self, secrets: Words | None = None, **options: Unpack[Options]
    ) -> results.BenchResult:
        """Play every answer, or these secrets, to the end."""
        from ._wordle.analysis import bench

        return bench(self._game(**options), secrets)

    def wordle_tree(self, clues: Words = (), **options: Unpack[Options]) -> results.TreeResult:
        from ._wordle.analysis import tree

        game = self._game(**options)
        return tree(game, game.read(clues))

    def wordle_openers(
        self,
        words: Words = (),
        *,
        top: int | None = None,
        checkpoint: Path | None = None,
        scheduler: str | None = None,
        **options: Unpack[Options],
    ) -> results.OpenersResult:
        from ._wordle.openers import rank_openers

        if checkpoint or scheduler:
            options.setdefault("strategy", "optimal")
        return rank_openers(self._game(**options), words, top, checkpoint, scheduler)

    def wordle_review(
        self, guesses: Words, secret: str, **options: Unpack[Options]
    ) -> results.ReviewResult:
        from ._wordle.review import review

        return review(self._game(**options), guesses, secret)

    @cached
    def _snapshot(self) -> Snapshot:
        """The instance's own attribute hides this until it is closed."""
        raise InputError(f"the dictionary {quoted(self.name)} is closed\n  open it again")

    @cached
    def _search(self) -> WordSearch:
        from ._words.search import WordSearch

        return WordSearch(self._snapshot)

    @cached
    def _trie(self) -> Trie:
        return self._search.trie

    @cached
    def _ladders(self) -> Ladders:
        from ._ladder.ladders import Ladders

        return Ladders(self._snapshot)

    @cached
    def _wordle_lists(self) -> dict[int, Lists]:
        return {}

    def _boggle(self, min_length: int | None, scoring: str, plain_q: bool) -> Boggle:
        from ._boggle.game import Boggle
        from ._boggle.rules import Rules

        return Boggle(self._snapshot, Rules(min_length, scoring, plain_q))

    def _game(self, **options: Unpack[Options]) -> Game:
        from ._wordle.game import Game

        return Game(self._snapshot, self._wordle_lists, self._progress, **options)


def _reopen(folder: str, name: str, id: str) -> Dictionary:
    try:
        dictionary = open(name, folder)
    except UnknownDictionaryError:
        dictionary = None
    if dictionary is None or dictionary.id != id:
        raise ArtifactError(
            f"version {id} of the dictionary {quoted(name)} is no longer in {folder}\n"
            "  open the dictionary again, and pass on the new one"
        )
    return dictionary
