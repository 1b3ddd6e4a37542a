"""boggle and puzzle boggle."""

from __future__ import annotations

import sys

from wordquery._base.errors import InputError, quoted
from wordquery._boggle.rules import MOST_CHARACTERS, write_board
from wordquery._cli.context import Context, Reply
from wordquery._cli.declaration import shares
from wordquery._cli.text import counted, shown_tile, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from wordquery._boggle.game import BoggleResult, BoggleWord


def board_options(
    *,
    min_length: int | None = None,
    scoring: str = "classic",
    plain_q: bool = False,
    longest: bool = False,
    show: str | None = None,
    svg: str | None = None,
    seed: int | None = None,
) -> None:
    """
    min_length: The shortest word that counts. Default: 3, or 4 with big scoring.
    scoring: classic, big or wordhunt.
    plain_q: Read q as Q, not as the Qu tile.
    longest: Print only the longest words.
    show: Draw this word's path.
    svg: Draw the board in this file, with the path of --show or of a longest word.
    seed: Get the same random board again.
    """


@shares(board_options)
def boggle(
    context: Context,
    board: list[str] | None = None,
    *,
    random: str | None = None,
    batch: str | None = None,
    threads: int | None = None,
    **options: Any,
) -> Reply:
    """Find every word on a Boggle board.

    board: Its rows, or a square's letters; else standard input. [th] is one tile and . a hole.
    random: Roll a board of rows x columns, such as 4x4.
    batch: Score a board a line from this file, or - for standard input.
    threads: How many to use for --batch. Default: one a core.

    wq boggle pers latg sine ters
    wq boggle pers/latg/sine/ters --show replastering
    wq boggle --random 5x5 --seed 7
    """
    if bool(board) + (random is not None) + (batch is not None) > 1:
        raise InputError("give only one of a board, --random and --batch")
    view, seed = _View(context, options), options.pop("seed")
    if batch is not None:
        if view.longest or view.show or view.svg:
            raise InputError("--batch prints only scores, so it has no --longest, --show or --svg")
        return _score_batch(context, batch, threads, options)
    if random is not None:
        return view.reply(context.words.boggle_random(random, seed=seed, **options))
    rows = board if board and board != ["-"] else _pasted_board(context)
    return view.reply(context.words.boggle(rows, **options))


@shares(board_options)
def puzzle(
    context: Context,
    *,
    size: str = "4x4",
    min_score: int = 0,
    with_: str | None = None,
    best: bool = False,
    seconds: float | None = None,
    **options: Any,
) -> Reply:
    """Find a board with a required word, a minimum score, or the highest score.

    size: Rows x columns.
    min_score: The least that it must score.
    with_: A word that must be on it.
    best: Search for the highest score, for as long as --seconds allows.
    seconds: How long to search. Default: 30 with --best, else 5.

    wq puzzle boggle --min-score 500 --with puzzle
    wq puzzle boggle --size 3x3 --best --seconds 1
    """
    view = _View(context, options)
    result = context.words.puzzle_boggle(
        size, min_score=min_score, with_word=with_, best=best, seconds=seconds, **options
    )
    if result.board is None:
        return Reply(result, [f"no puzzle: {result.reason}"], answered=False)
    return view.reply(result)


class _View:
    """Takes the options that say how to show a board."""

    def __init__(self, context: Context, options: dict[str, Any]) -> None:
        self.context = context
        self.longest, self.show, self.svg = map(options.pop, ("longest", "show", "svg"))
        if self.svg is not None:
            context.not_in_batch("--svg")

    def reply(self, result: BoggleResult) -> Reply:
        word = self._word_to_draw(result)
        if self.show is not None and word is None:
            self.context.progress.note(f"{quoted(self.show)} is not on this board")
            return Reply(result, answered=False)
        if self.svg is not None:
            from wordquery._base.files import write_lines
            from wordquery._cli.pictures import board_picture

            caption = f"{word.word}: {counted(word.score, 'point')}" if word else "no words"
            write_lines(
                self.svg, board_picture(result.board or [], word.path if word else [], caption)
            )
        return Reply(result, result.longest if self.longest else self._lines(result, word))

    def _word_to_draw(self, result: BoggleResult) -> BoggleWord | None:
        words, wanted = self.context.words, result.longest[:1]
        if self.show is not None:
            wanted = [words._snapshot.lexicon.normalise(self.show)]
            if self.show not in words:
                raise words._search.unknown(wanted[0])
        return next((word for word in result.words if word.word in wanted), None)

    def _lines(self, result: BoggleResult, word: BoggleWord | None) -> Iterator[str]:
        board = result.board or []
        if self.show is not None and word:
            yield from self._grid(board, word.path, numbered=True)
            yield f"{word.word}: {counted(word.score, 'point')}"
            return
        yield from self._grid(board, word.path if word else [], numbered=False)
        if result.seed is not None:
            yield f"{write_board(board)} (seed {result.seed})"
        by_length: dict[int, list[str]] = {}
        for found in result.words:
            by_length.setdefault(len(found.word), []).append(found.word)
        for length in sorted(by_length):
            yield from wrapped(by_length[length], f"{length:>2}: ")
        longest = f"; longest: {', '.join(result.longest)}" if result.longest else ""
        yield f"{counted(result.count, 'word')}, {counted(result.score, 'point')}{longest}"

    def _grid(self, board: list[list[str]], path: list[list[int]], numbered: bool) -> Iterator[str]:
        steps = {(row, column): str(number) for number, (row, column) in enumerate(path, 1)}
        width = max(len(tile) for row in board for tile in row) + numbered * len(str(len(path)))
        for r, row in enumerate(board):
            cells = []
            for c, tile in enumerate(row):
                cell = (shown_tile(tile) + (steps.get((r, c), "") if numbered else "")).ljust(width)
                cells.append(self.context.paint(cell, "1;33") if (r, c) in steps else cell)
            yield ("  " + "  ".join(cells)).rstrip()


def _pasted_board(context: Context) -> str:
    context.not_in_batch("a board from standard input")
    from wordquery._cli.inputs import read_text

    if sys.stdin.isatty():
        context.progress.note("type the board, one row a line, then Ctrl-D")
    return read_text("-", 4 * MOST_CHARACTERS)


def _score_batch(context: Context, path: str, threads: int | None, rules: dict[str, Any]) -> Reply:
    context.not_in_batch("--batch")
    from wordquery._boggle.batch import BatchScorer
    from wordquery._cli.inputs import chunks

    line = '{"score": %d, "count": %d}\n' if context.json else "%d\t%d\n"
    batch = BatchScorer(context.words._boggle(**rules), threads)
    for numbers in batch.tallies(chunks(path), "line", skip_blank=True):
        print(line * (len(numbers) // 2) % tuple(numbers), end="", flush=True)
    return Reply(None)
