"""boggle, and how one board is shown."""

from __future__ import annotations

import sys

from wordquery import InputError
from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, printable, width_of, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordquery._cli.request import Path
    from wordquery.results import BoggleResult, BoggleWord

    Word = str

MOST_PASTED_BYTES = 8_000_000  # more than the largest board can take


def show_board(request: Request, longest: bool, show: Word | None, svg: Path | None) -> Reply:
    result: BoggleResult = request.run()
    if result.board is None:
        return Reply(result, [f"no puzzle: {result.reason}"])
    wanted = result.longest[:1] if show is None else [request.words.require(show)]
    word = next((word for word in result.words if word.word in wanted), None)
    if show is not None and word is None:
        request.progress.note(f'"{printable(show)}" is not on this board')
        return Reply(result, answered=False)
    if svg is not None:
        result.write_svg(svg, word)
    if longest:
        return Reply(result, result.longest)
    return Reply(result, _lines(request, result, word, show is not None))


def boggle(
    request: Request,
    *,
    longest: bool = False,
    show: Word | None = None,
    svg: Path | None = None,
    batch: Path | None = None,
    threads: int | None = None,
) -> Reply:
    """
    longest: Print only the longest words.
    show: Draw this word's path.
    svg: Draw the board in this file, with the path of --show or of a longest word.
    batch: Score the board on each line of this file, or of standard input for -.
    threads: How many threads to use for --batch. Default: one for each core.
    """
    values = request.values
    if ("board" in values) + ("random" in values) + (batch is not None) > 1:
        raise InputError("give only one of a board, --random and --batch")
    if batch is not None:
        if longest or show or svg:
            raise InputError("--batch prints only scores, so it has no --longest, --show or --svg")
        return _score_batch(request, batch, threads)
    if show is not None or svg is not None:
        if "no_paths" in values:
            raise InputError("--show and --svg draw a path, so leave out --no-paths")
    elif not request.json and not request.on_terminal:  # only a terminal colours a path
        values["no_paths"] = True
    if "random" not in values and values.get("board", ["-"]) == ["-"]:
        values["board"] = _pasted_board(request)
    return show_board(request, longest, show, svg)


def _lines(
    request: Request, result: BoggleResult, word: BoggleWord | None, only_path: bool
) -> Iterator[str]:
    yield from _grid(request, result.board or [], word.path if word else [], numbered=only_path)
    if only_path and word:
        yield f"{word.word}: {counted(word.score, 'point')}"
        return
    if result.seed is not None:
        yield f"{result.written} (seed {result.seed})"
    by_length: dict[int, list[str]] = {}
    for found in result.words:
        by_length.setdefault(found.length or len(found.word), []).append(found.word)
    for length in sorted(by_length):
        yield from wrapped(by_length[length], f"{length:>2}: ")
    longest = f"; longest: {', '.join(result.longest)}" if result.longest else ""
    yield f"{counted(result.count, 'word')}, {counted(result.score, 'point')}{longest}"
    if result.proven:
        yield "proven: no board scores more"
    elif result.at_most is not None:
        resume = "; run it again to resume" * bool(request.values.get("checkpoint"))
        yield f"stopped early: no board scores more than {result.at_most:,}{resume}"


def _grid(
    request: Request, board: list[list[str]], path: list[list[int]], numbered: bool
) -> Iterator[str]:
    shown = {tile: request.words.capitalised(tile) for tile in set().union(*board)}
    width = max(map(width_of, shown.values())) + numbered * len(str(len(path)))

    def padded(text: str) -> str:
        return text + " " * (width - width_of(text))

    plain = {tile: padded(text) for tile, text in shown.items()}
    cells = [list(map(plain.__getitem__, row)) for row in board]
    for step, (row, column) in enumerate(path, 1):
        text = shown[board[row][column]] + str(step) * numbered
        cells[row][column] = request.paint(padded(text), "1;33")
    for line in cells:
        yield ("  " + "  ".join(line)).rstrip()


def _pasted_board(request: Request) -> str:
    request.not_in_batch("a board from standard input")
    from wordquery._cli.inputs import read_text
    from wordquery._core import is_terminal
    from wordquery._system import END_OF_INPUT

    if is_terminal(sys.stdin):
        request.progress.note(f"type the board, one row on each line, then {END_OF_INPUT}")
    return read_text("-", MOST_PASTED_BYTES)


def _score_batch(request: Request, path: str, threads: int | None) -> Reply:
    from wordquery._cli.inputs import chunks

    for unused in ("seed", "no_paths"):
        request.values.pop(unused, None)
    line = '{"score": %d, "count": %d}\n' if request.json else "%d\t%d\n"
    for numbers in request.words.boggle_stream(chunks(path), threads=threads, **request.values):
        print(line * (len(numbers) // 2) % tuple(numbers), end="", flush=True)
    return Reply(None)
