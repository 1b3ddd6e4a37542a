"""ladder, reach, graph and puzzle ladder."""

from __future__ import annotations

from wordquery._base.errors import quoted
from wordquery._base.spelling import split_words
from wordquery._cli.context import Context, Reply
from wordquery._cli.text import bars, counted, wrapped
from wordquery._ladder.ladders import paths, shown_count, with_paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordquery._ladder.results import LadderResult


def ladder(
    context: Context,
    start: str,
    end: str,
    *,
    all_: bool = False,
    limit: int = 1000,
    avoid: list[str] | None = None,
    via: str | None = None,
    common: bool = False,
    moves: str = "change",
    svg: str | None = None,
) -> Reply:
    """Find a shortest word ladder, and count how many there are.

    start: The first word.
    end: The last word.
    all_: List every shortest ladder, alphabetically.
    limit: The most that --all lists; 0 for no limit.
    avoid: Words to keep out of the ladder, with commas between.
    via: Join two shortest ladders at this word.
    common: Use only everyday words between the ends.
    moves: The steps allowed, from change, insert, delete and anagram.
    svg: Draw all the shortest ladders in this file.

    wq ladder ruby gold
    wq ladder cold warm --all --avoid cord
    wq ladder cat horse --moves change,insert,delete
    """
    if svg is not None:
        context.not_in_batch("--svg")
    query = start, end, avoid or (), via, common, moves
    if all_ or svg is not None:
        result, steps = context.words._ladders.with_steps(*query)
    else:
        result, steps = context.words._ladders.solve(*query), []
    for word in split_words(avoid or ()):
        if word not in context.words:
            context.progress.note(
                f"note: {quoted(word)} is not a word, so there is no need to avoid it"
            )
    if svg is not None and result.path:
        from wordquery._base.files import write_lines
        from wordquery._cli.pictures import ladder_picture

        write_lines(svg, ladder_picture(steps, result.path, _summary(result)))
    if not all_:
        return _reply(context, result, [result.path or []], 1)
    if context.json:
        result = with_paths(result, steps, limit)
    shown = shown_count(result, limit)
    return _reply(context, result, paths(steps, shown), shown)


def reach(
    context: Context, word: str, *, avoid: list[str] | None = None, moves: str = "change"
) -> Reply:
    """Count all that ladders reach from a word, and find the farthest.

    word: Where to start.
    avoid: Words that ladders may not use, with commas between.
    moves: The steps allowed, from change, insert, delete and anagram.

    wq reach ruby
    """
    result = context.words.reach(word, avoid=avoid or (), moves=moves)

    def lines() -> Iterator[str]:
        yield f"{result.word} reaches {counted(result.reachable, 'other word')}"
        if result.reachable:
            yield from bars(dict(enumerate(result.by_steps[1:], 1)))
            yield from wrapped(
                result.farthest, f"farthest, at {counted(result.max_steps, 'step')}: "
            )
            yield _marked(context, result.path)

    return Reply(result, lines())


def graph(context: Context, *, length: int, export: str | None = None) -> Reply:
    """Describe the ladder graph of one word length.

    length: The number of letters.
    export: Write the graph to a .graphml, .dot or .csv file.

    wq graph --length 4
    wq graph --length 3 --export three.graphml
    """
    if export is not None:
        context.not_in_batch("--export")
    result = context.words.graph(length, export=export)

    def lines() -> Iterator[str]:
        for key in ("words", "edges", "components", "largest", "isolated", "diameter"):
            yield f"{key:<11}{result[key]:>9,}"
        if result.path:
            yield _marked(context, result.path)

    return Reply(result, lines(), answered=result.words > 0)


def puzzle(
    context: Context,
    *,
    length: int = 4,
    steps: int = 5,
    unique: bool = False,
    seed: int | None = None,
) -> Reply:
    """Set a ladder of everyday words.

    length: The number of letters.
    steps: The steps in its shortest answer.
    unique: Allow only one shortest answer.
    seed: Set the same puzzle again.

    wq puzzle ladder --length 5 --steps 6 --unique
    """
    result = context.words.puzzle_ladder(length, steps, unique=unique, seed=seed)
    if result.path is None:
        return Reply(result, [f"no puzzle: {result.reason}"], answered=False)
    question = (
        f"Turn {result.start} into {result.end} in {counted(steps, 'step')}. (seed {result.seed})"
    )
    return Reply(result, [question, "", _marked(context, result.path), _summary(result)])


def _reply(
    context: Context, result: LadderResult, ladders: Iterable[list[str]], shown: int
) -> Reply:
    def lines() -> Iterator[str]:
        yield from (_marked(context, path) for path in ladders)
        yield _summary(result) + (
            f" (the first {shown:,} shown)" if 1 < shown < result.count else ""
        )

    if result.path is None:
        return Reply(result, [f"no ladder: {result.reason}"], answered=False)
    return Reply(result, lines())


def _summary(result: LadderResult) -> str:
    return f"{counted(result.steps or 0, 'step')}; {counted(result.count, 'shortest ladder')}"


def _marked(context: Context, path: list[str]) -> str:
    """On a terminal, mark each word's new letters: in colour or, failing that, in brackets."""
    if not context.on_terminal:
        return " -> ".join(path)
    shown = path[:1]
    for index, word in enumerate(path[1:]):
        first, end = _difference(path[index], word)
        new = context.paint(word[first:end], "1;4;33")
        shown.append(word[:first] + (f"[{new}]" if new == word[first:end] else new) + word[end:])
    return " -> ".join(shown)


def _difference(before: str, word: str) -> tuple[int, int]:
    """Return the span of the word that is left when what they share at each end is removed."""
    shortest, first, last = min(len(before), len(word)), 0, 0
    while first < shortest and before[first] == word[first]:
        first += 1
    while last < shortest - first and before[-1 - last] == word[-1 - last]:
        last += 1
    return first, len(word) - last
