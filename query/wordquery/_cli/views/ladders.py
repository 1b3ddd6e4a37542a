"""ladder, reach and graph."""

from __future__ import annotations

from wordquery import InputError
from wordquery._cli.request import Reply, Request
from wordquery._cli.text import bars, counted, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from wordquery._cli.request import Path
    from wordquery.results import GraphResult, LadderResult, ReachResult


def ladder(request: Request, *, svg: Path | None = None) -> Reply:
    """
    svg: Draw all the shortest ladders in this file.
    """
    values = request.values
    is_streamed = not request.json and values.pop("all", False)
    result: LadderResult = request.run(layers=values.get("layers") or svg is not None)
    if svg is not None and result.path:
        result.write_svg(svg)
    if svg is not None and not values.get("layers"):
        del result.layers
    if result.path is None:
        return Reply(result, [f"no ladder: {result.reason}"])
    if not is_streamed:
        return Reply(result, [marked(request, result.path), summary(result)])
    limit = values.pop("limit", request.default("limit"))
    if limit < 0:
        raise InputError(f"limit must be at least 0, not {limit}")
    shown = min(limit or result.count, result.count)
    values.pop("layers", None)
    values |= request.run_options()
    del values["progress"]  # it has had its notes
    ladders = request.words.ladders(**values)

    def lines() -> Iterator[str]:
        yield from (marked(request, path) for _, path in zip(range(shown), ladders, strict=False))
        cut = f" (the first {shown:,} shown)" if 1 < shown < result.count else ""
        yield summary(result) + cut

    return Reply(result, lines())


def reach(request: Request) -> Reply:
    result: ReachResult = request.run()

    def lines() -> Iterator[str]:
        yield f"{result.word} reaches {counted(result.reachable, 'other word')}"
        if result.reachable:
            yield from bars(dict(enumerate(result.by_steps[1:], 1)))
            yield from wrapped(
                result.farthest, f"farthest, at {counted(result.max_steps, 'step')}: "
            )
            yield marked(request, result.path)

    return Reply(result, lines())


def graph(request: Request) -> Reply:
    result: GraphResult = request.run()

    def lines() -> Iterator[str]:
        for key in ("words", "edges", "components", "largest", "isolated", "diameter"):
            yield f"{key:<11}{result[key]:>9,}"
        if result.path:
            yield marked(request, result.path)

    return Reply(result, lines())


def summary(result: LadderResult) -> str:
    return f"{counted(result.steps or 0, 'step')}; {counted(result.count, 'shortest ladder')}"


def marked(request: Request, path: Sequence[str]) -> str:
    """On a terminal, mark each word's new letters: in colour or, failing that, in brackets."""
    if not request.on_terminal:
        return " -> ".join(path)
    shown = [path[0]]
    for index, word in enumerate(path[1:]):
        first, end = _difference(_pieces(request, path[index]), _pieces(request, word))
        new = request.paint(word[first:end], "1;4;33")
        shown.append(word[:first] + (f"[{new}]" if new == word[first:end] else new) + word[end:])
    return " -> ".join(shown)


def _pieces(request: Request, word: str) -> Sequence[str]:
    """Return a word's tiles or, if it is printed in syllables, those."""
    tiles = request.words.tiles(word)
    return tiles if len("".join(tiles)) == len(word) else word


def _difference(before: Sequence[str], word: Sequence[str]) -> tuple[int, int]:
    """Return the span of characters that is left when what they share at each end is removed."""
    shortest, first, last = min(len(before), len(word)), 0, 0
    while first < shortest and before[first] == word[first]:
        first += 1
    while last < shortest - first and before[-1 - last] == word[-1 - last]:
        last += 1
    return len("".join(word[:first])), len("".join(word[: len(word) - last]))
