"""wordle bench, tree and openers."""

from __future__ import annotations

import os
from collections.abc import Iterator

from wordquery._cli.context import Context, Reply
from wordquery._cli.declaration import shares
from wordquery._cli.text import bars, wrapped
from wordquery._wordle.results import StrategyTree

from .wordle import for_api, game_options, total_line, words_in_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


@shares(game_options)
def bench(context: Context, *, secrets: str | None = None, **options: Any) -> Reply:
    """Play every answer, and draw the histogram of guesses.

    secrets: Play the words in this file instead.

    wq wordle bench --strategy entropy
    """
    words = None if secrets is None else words_in_file(context, secrets)
    result = context.words.wordle_bench(words, **for_api(context, options))

    def lines() -> Iterator[str]:
        if result.total is not None:
            yield from bars(result.histogram)
            proven = bool(result.proven) and secrets is None
            yield total_line(result.total, sum(result.histogram.values()), proven)
            if result.failed:
                yield from wrapped(result.failed, f"failed ({len(result.failed):,}): ")
        if result.reason:
            yield result.reason

    return Reply(result, lines(), answered=result.total is not None)


@shares(game_options)
def tree(context: Context, clues: list[str] | None = None, **options: Any) -> Reply:
    """Write out a whole strategy.

    clues: Start from this position.

    wq wordle tree crane=bbybg --strategy optimal
    """
    result = context.words.wordle_tree(clues or (), **for_api(context, options))

    def lines() -> Iterator[str]:
        if result.tree and result.total:
            yield result.tree.guess
            yield from _branches(result.tree, "  ")
            yield f"{total_line(result.total, result.games, result.proven)}; at most {result.max}"
        if result.reason:
            yield result.reason

    return Reply(result, lines(), answered=result.tree is not None)


def _branches(tree: StrategyTree, indent: str) -> Iterator[str]:
    for shown, following in tree.next.items():
        yield f"{indent}{shown} {following.guess}"
        yield from _branches(following, indent + "  ")


@shares(game_options, without="opener")
def openers(
    context: Context,
    words: list[str] | None = None,
    *,
    top: int | None = None,
    checkpoint: str | None = None,
    scheduler: str | None = None,
    **options: Any,
) -> Reply:
    """Rank first guesses by the total of guesses over all answers.

    words: The openers to compare. Default: all with --strategy optimal, else a shortlist.
    top: How many to rank. Default: those named, else 10.
    checkpoint: Save the exact ranking here as it goes, and resume from it.
    scheduler: Run the exact ranking on this Dask cluster.

    wq wordle openers crane slate raise
    """
    if checkpoint is not None or scheduler is not None:
        context.not_in_batch("--checkpoint or --scheduler")
    is_exact = options["strategy"] == "optimal" or scheduler is not None
    if checkpoint is None and is_exact and not words and not context.in_batch:
        checkpoint = _cache_folder(context)
    result = context.words.wordle_openers(
        words or (),
        top=top,
        checkpoint=checkpoint,
        scheduler=scheduler,
        **for_api(context, options),
    )

    def lines() -> Iterator[str]:
        for opener in result.openers:
            if opener.total is None:
                yield f"{opener.guess}  no strategy fits the guesses allowed"
            else:
                proven = "  proven" if opener.proven else ""
                mean = opener.total / result.games
                yield f"{opener.guess}  {opener.total:>7,}  {mean:.4f}{proven}"
        if not result.finished:
            yield "stopped early: these are the best so far" + (
                "; run it again to resume" * bool(checkpoint)
            )

    return Reply(result, lines(), answered=any(opener.total for opener in result.openers))


def _cache_folder(context: Context) -> str | None:
    base = os.environ.get("XDG_CACHE_HOME", "")
    folder = os.path.join(
        base if os.path.isabs(base) else os.path.expanduser("~/.cache"), "wordquery"
    )
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        context.progress.note(f"note: progress is not saved, as {folder}: {error.strerror}")
        return None
    return folder
