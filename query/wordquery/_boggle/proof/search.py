"""Anneals for a good board, and then searches all the others for a better one."""

import os
from contextlib import suppress
from typing import NamedTuple

from wordquery._base.deadline import NO_DEADLINE, SILENT
from wordquery._base.errors import InputError, LimitError, OutOfTimeError, phrase
from wordquery._base.jobs import Job
from wordquery._base.jobs.checkpoint import Checkpoint
from wordquery._base.jobs.running import run
from wordquery._base.options import RunOptions, thread_count
from wordquery._base.random import Random
from wordquery._boggle import in_rows
from wordquery._boggle.game import Boggle
from wordquery._boggle.puzzle import Goal, PuzzleSearch, Tiles
from wordquery._boggle.results import BoggleResult
from wordquery._core import MOST_PROOF_CELLS
from wordquery._store.lexicon import OFFENSIVE
from wordquery._store.trie import NODES, TWINS

from .ledger import Ledger
from .problem import Found, Problem, Terms

# Rounds of annealing, for up to so many cells. A larger board has more peaks, and a longer proof.
ROUNDS = {6: 1, 9: 3, 12: 8, MOST_PROOF_CELLS: 40}
TERMS_FOR_A_SERVICE = 1_000_000  # in one tree, which then takes under 100 MB


class Where(NamedTuple):
    """Where a proof runs, and where it is saved."""

    threads: int | None
    checkpoint: str | os.PathLike[str] | None
    scheduler: str | None


def check_goal(goal: Goal) -> None:
    if goal.rows * goal.columns > MOST_PROOF_CELLS:
        raise LimitError(
            f"a proof takes boards of at most {MOST_PROOF_CELLS} cells, and "
            f"{goal.rows}x{goal.columns} has {goal.rows * goal.columns:,}\n"
            + phrase("  give a smaller {size}, or leave out {prove} for the best that it can find")
        )
    if goal.word is not None or goal.avoided or goal.min_score:
        raise InputError(
            phrase("{prove} searches all boards\n  leave out {with_word}, {avoid} and {min_score}")
        )


class Proof:
    def __init__(self, boggle: Boggle, goal: Goal, random: Random, options: RunOptions) -> None:
        self._boggle, self._goal, self._deadline = boggle, goal, boggle.deadline
        self._progress = options.get("progress") or SILENT
        # A service that limits the size of its answers cannot spare a gigabyte for one.
        self._most_terms = TERMS_FOR_A_SERVICE if options.get("max_bytes") else 0
        self._seed, self._annealing = random.seed, PuzzleSearch(boggle, goal, random, options)
        self._solver, self._tiles = boggle.solver(), tiles_by_codes(boggle)

    def find(self, where: Where) -> BoggleResult | None:
        """Return the best board so far. There is none if time is up, or all are offensive."""
        threads = thread_count(where.threads)
        try:
            terms = terms_of(self._boggle, self._goal.rows, self._goal.columns)
            problem = Problem(terms, self._most_terms, self._deadline.share(1 / 2))
        except OutOfTimeError:
            return self._result(self._annealed(), self._points_of_all_words(), proven=False)
        with Checkpoint(where.checkpoint, problem, "boggle", "proof") as checkpoint:
            ledger = Ledger(problem.parts, checkpoint, self._seed)

            def report() -> None:
                best = f"best {ledger.best.score:,}, " if ledger.best else ""
                detail = f"{best}at most {ledger.at_most:,}"
                self._progress.update("parts", ledger.done, ledger.count, detail)

            with suppress(OutOfTimeError):
                self._begin(ledger)
                if ledger.done:
                    saved = f"{ledger.done:,} of {ledger.count:,} parts saved"
                    self._progress.note(f"resuming from {checkpoint.path}: {saved}")
                job = Job(problem, ledger, report, self._progress.note)
                run(job, threads, where.scheduler, self._deadline)
        report()
        return self._result(ledger.best, ledger.at_most, proven=ledger.done == ledger.count)

    def _begin(self, ledger: Ledger) -> None:
        ledger.read_boards(self._scored, self._deadline)
        if not ledger.has_start and (found := self._annealed()):
            ledger.start_from(found, is_final=not self._deadline.has_passed())
        ledger.read_bounds(self._deadline)

    def _annealed(self) -> Found | None:
        cells = self._goal.rows * self._goal.columns
        tiles = self._annealing.best_of(next(n for most, n in ROUNDS.items() if cells <= most))
        numbers = {codes: number for number, codes in enumerate(self._tiles)}
        with suppress(OutOfTimeError):  # a die may have a letter that the dictionary lacks
            return self._scored([numbers.get(self._boggle.encode_tile(t), 0) for t in tiles])
        return None

    def _scored(self, numbers: list[int]) -> Found | None:
        """Return a board with its score, unless it is not one that the proof may give."""
        goal, codes, limit = self._goal, list(self._tiles), self._boggle.rank_limit
        if len(numbers) != goal.rows * goal.columns or max(numbers) >= len(codes):
            return None
        grid = b"".join(codes[number] for number in numbers), goal.rows, goal.columns
        deadline = self._deadline.with_grace()
        every, clean, counted = (
            self._solver.score(*grid, each, deadline) for each in (0, limit and OFFENSIVE, limit)
        )
        return Found(counted[0], bytes(numbers)) if counted and every == clean else None

    def _result(self, best: Found | None, at_most: int, proven: bool) -> BoggleResult | None:
        if best is None:
            return None
        texts = list(self._tiles.values())
        tiles: Tiles = [texts[number] for number in best.tiles]
        # So small a board is solved at once, and a stopped proof must not lose it.
        result = self._boggle.solve(in_rows(tiles, self._goal.columns), NO_DEADLINE)
        result.proven, result.at_most = proven, at_most
        if not proven:
            result.reason = "stopped early: this is the best board so far"
        return result

    def _points_of_all_words(self) -> int:
        lexicon, rules = self._boggle.lexicon, self._boggle.rules
        return sum(rules.score(n) * (lexicon.count(n) + lexicon.twins) for n in lexicon.lengths())


def terms_of(boggle: Boggle, rows: int, columns: int) -> Terms:
    lexicon, store = boggle.lexicon, boggle.snapshot.stores["trie"]
    return Terms(
        rows=rows,
        columns=columns,
        tiles=tuple(codes[:-1] for codes in tiles_by_codes(boggle)),
        min_length=boggle.rules.min_length,
        points=boggle.rules.points,
        rank_limit=boggle.rank_limit,
        letters=len(lexicon.alphabet),
        plays_as=lexicon.plays_as,
        nodes=bytes(store.array(NODES).read()),
        twins={
            weight: bytes(store.array(TWINS.format(weight)).read())
            for weight in boggle.meta.get("twins", ())
        },
        tables={
            length: (bytes(lexicon.table(length).array.read()), bytes(ranks.read()))
            for length in boggle.deadline.over(lexicon.lengths() if boggle.rank_limit else ())
            if (ranks := lexicon.ranks(length)) is not None
        },
    )


def tiles_by_codes(boggle: Boggle) -> dict[bytes, str]:
    """Return the dictionary's tiles. Letters that play alike are one, and Qu needs a u."""
    tiles = {boggle.encode_tile(tile): tile for tile in boggle.rules.tiles([*boggle.lexicon.tiles])}
    if not (usable := {codes: tile for codes, tile in tiles.items() if codes[:-1]}):
        raise InputError(phrase("the dictionary's only letter is q\n  add {plain_q}"))
    return usable
