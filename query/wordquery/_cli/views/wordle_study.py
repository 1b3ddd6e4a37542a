"""wordle solve, review, bench, tree and openers, which are about whole games."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._cli.jobs import prepare_job
from wordquery._cli.request import Reply, Request
from wordquery._cli.text import bars, wrapped

from .wordle import reason_lines, tiles, total_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery._cli.request import Path
    from wordquery.results import (
        BenchResult,
        GameResult,
        OpenersResult,
        ReviewResult,
        StrategyTree,
        TreeResult,
        Turn,
    )

MOST_BOARDS_SHOWN = 8


def bench(request: Request, *, secrets: Path | None = None) -> Reply:
    """
    secrets: Play the words in this file instead.
    """
    result: BenchResult = request.run(secrets=secrets and request.words_in_file(secrets))

    def lines() -> Iterator[str]:
        if result.total is not None:
            yield from bars(result.histogram)
            proven = bool(result.proven) and secrets is None
            yield total_line(result, sum(result.histogram.values()), proven)
            if result.failed:
                yield from wrapped(result.failed, f"failed ({len(result.failed):,}): ")
        yield from reason_lines(result, result.games)

    return Reply(result, lines())


def tree(request: Request) -> Reply:
    result: TreeResult = request.run()

    def lines() -> Iterator[str]:
        if result.tree and result.total:
            yield result.tree.guess
            yield from _branches(result.tree, "  ")
            yield f"{total_line(result, result.games, result.proven)}; at most {result.max}"
        yield from reason_lines(result, result.games)

    return Reply(result, lines())


def _branches(tree: StrategyTree, indent: str) -> Iterator[str]:
    for shown, following in tree.next.items():
        yield f"{indent}{shown} {following.guess}"
        yield from _branches(following, indent + "  ")


def openers(request: Request) -> Reply:
    values = request.values
    is_exact = values.get("strategy") == "optimal" or "scheduler" in values
    prepare_job(request, is_saved=is_exact and "words" not in values)
    result: OpenersResult = request.run()

    def lines() -> Iterator[str]:
        for opener in result.openers:
            if opener.total is None:
                yield f"{opener.guess}  no strategy fits the guesses allowed"
            else:
                proven = "  proven" if opener.proven else ""
                mean = opener.total / result.games
                weighted = f"  {opener.expected:.4f} by weight" if opener.expected else ""
                yield f"{opener.guess}  {opener.total:>7,}  {mean:.4f}{weighted}{proven}"
        if result.reason:
            yield result.reason + "; run it again to resume" * bool(values.get("checkpoint"))

    return Reply(result, lines())


def solve(request: Request) -> Reply:
    result: GameResult = request.run()

    def lines() -> Iterator[str]:
        for turn in result.guesses:
            if not isinstance(turn.feedback, str):
                yield _boards_line(turn)
                continue
            left = "solved" if turn.guess == result.secret else f"{turn.remaining:,} left"
            clue = f"{turn.guess}={turn.feedback}"
            yield f"{tiles(request, turn.guess, turn.feedback)}  {clue}  {left}"
        if result.fallback:
            which = "a secret" if "," in result.secret else result.secret
            yield f"{which} is no listed answer, so this fell back on the other words"
        if result.reason:
            yield result.reason

    return Reply(result, lines())


def _boards_line(turn: Turn) -> str:
    boards, solved = len(turn.feedback), sum(not shown.strip("g") for shown in turn.feedback)
    clue = f"{turn.guess}={','.join(turn.feedback)}" if boards <= MOST_BOARDS_SHOWN else turn.guess
    left = f", {turn.remaining:,} left" if turn.remaining else ""
    return f"{clue}  {solved} of {boards} solved{left}"


def review(request: Request) -> Reply:
    result: ReviewResult = request.run()

    def lines() -> Iterator[str]:
        yield f"{'':<{3 * len(request.words.tiles(result.secret))}}  {'left':>6}  skill  luck  best"
        for t in result.turns:
            grades = f"{t.remaining:>6,}  {t.skill:>5}  {t.luck:>4}  {t.best}"
            if t.everyday:
                grades += f" (everyday: {t.everyday}, skill {t.everyday_skill})"
            yield f"{tiles(request, t.guess, t.feedback)}  {grades}"
        if result.reason:
            yield result.reason

    return Reply(result, lines())
