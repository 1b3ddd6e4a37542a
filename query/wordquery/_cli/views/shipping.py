"""info, verify, diff, remove, pack and unpack."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery.pipeline import BundleResult, DiffResult, RemoveResult, VerifyResult
    from wordquery.results import InfoResult

FACTS = {"common": "an everyday word", "answer": "an answer", "unfit": "unfit for puzzles"}


def info(request: Request) -> Reply:
    result: InfoResult = request.run()
    if request.session.is_batch:  # which keeps to the versions that it has opened
        kept = request.session.dictionary
        result.dictionaries = [kept(d.name, request.artifacts).info() for d in result.dictionaries]

    def lines() -> Iterator[str]:
        for each in result.dictionaries:
            yield f"{each.name}: {counted(each.words, 'word')}, id {each.id}"
            gap = " " * (len(each.tiles) < len(each.alphabet))
            language = f" ({each.language})" if each.language else ""
            yield f"  letters  {gap.join(each.tiles)}{language}"
            sources = (f"{source['file']} ({source['role']})" for source in each.sources)
            yield f"  sources  {', '.join(sources) or 'not recorded'}"
            yield "  stores   " + ", ".join(
                f"{name} {size / 1e6:.1f} MB" for name, size in each.stores.items()
            )
        yield f"artifacts are in {result.artifacts}"
        if not result.dictionaries:
            yield "none is built yet: the first query builds english, or run `wq build`"

    return Reply(result, map(printable, lines()))


def verify(request: Request) -> Reply:
    result: VerifyResult = request.run()
    return Reply(result, [printable(f"{name}: ok") for name in result.dictionaries])


def diff(request: Request) -> Reply:
    result: DiffResult = request.run()
    lines = [*(f"+{word}" for word in result.added), *(f"-{word}" for word in result.removed)]
    summary = f"{len(result.added):,} added, {len(result.removed):,} removed"
    for word, facts in result.changes.items():
        now = (f"{'now' if facts[fact] else 'no longer'} {FACTS.get(fact, fact)}" for fact in facts)
        lines.append(f"~{word}\t{', '.join(now)}")
    if result.changed:
        summary += f", {len(result.changed):,} changed"
    added, removed = result.guesses_added, result.guesses_removed
    lines += [f"+{word}\tonly in Wordle" for word in added]
    lines += [f"-{word}\tonly in Wordle" for word in removed]
    if added or removed:
        summary += f"; only in Wordle, {len(added):,} added, {len(removed):,} removed"
    return Reply(result, [*lines, summary])


def remove(request: Request) -> Reply:
    result: RemoveResult = request.run()
    return Reply(result, [f"removed {result.name}"])


def pack(request: Request) -> Reply:
    result: BundleResult = request.run()
    return Reply(result, [printable(f"packed {result.name} (id {result.id}) as {result.path}")])


def unpack(request: Request) -> Reply:
    result: BundleResult = request.run()
    return Reply(result, [printable(f"installed {result.name} (id {result.id}) in {result.path}")])
