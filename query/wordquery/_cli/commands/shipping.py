"""info, verify, diff, remove, pack and unpack."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery import _info
from wordquery._cli.context import Context, Reply
from wordquery._cli.text import counted


def info(context: Context) -> Reply:
    """List the dictionaries, with their sources and sizes.

    wq info
    """
    result = _info.info(context.name, context.artifacts)

    def lines() -> Iterator[str]:
        for each in result.dictionaries:
            yield f"{each.name}: {counted(each.words, 'word')}, id {each.id}"
            yield f"  letters  {each.alphabet}"
            sources = (f"{source['file']} ({source['role']})" for source in each.sources)
            yield f"  sources  {', '.join(sources) or 'not recorded'}"
            yield "  stores   " + ", ".join(
                f"{name} {size / 1e6:.1f} MB" for name, size in each.stores.items()
            )
        yield f"artifacts are in {result.artifacts}"
        if not result.dictionaries:
            yield "none is built yet: the first query builds english, or run `wq build`"

    return Reply(result, lines())


def verify(context: Context) -> Reply:
    """Check every byte of every dictionary, or of one with --dict.

    wq verify
    """
    from wordquery import pipeline

    result = pipeline.verify(context.name, context.artifacts)
    return Reply(result, [f"{name}: ok" for name in result.dictionaries])


def diff(context: Context, old: str, new: str) -> Reply:
    """List the words added and removed between two dictionaries.

    old: A dictionary's name, an artifacts folder or a bundle.
    new: The same.

    wq diff last-release.wq english
    """
    context.not_in_batch("`diff`")
    from wordquery import pipeline

    result = pipeline.diff(old, new, context.name, context.artifacts)
    lines = [*(f"+{word}" for word in result.added), *(f"-{word}" for word in result.removed)]
    return Reply(result, [*lines, f"{len(result.added):,} added, {len(result.removed):,} removed"])


def remove(context: Context, name: str) -> Reply:
    """Delete a dictionary.

    name: Which one.

    wq remove mine
    """
    context.not_in_batch("`remove`")
    from wordquery import pipeline

    return Reply(pipeline.remove(name, context.artifacts), [f"removed {name}"])


def pack(context: Context, *, output: str) -> Reply:
    """Write a dictionary as one compressed, reproducible file.

    output: The bundle to write.

    wq pack -o english.wq
    """
    context.not_in_batch("`pack`")
    from wordquery import pipeline

    result = pipeline.pack(output, context.name, context.artifacts)
    return Reply(result, [f"packed {result.name} (id {result.id}) as {result.path}"])


def unpack(context: Context, file: str, *, name: str | None = None) -> Reply:
    """Check a bundle, then install it.

    file: The bundle.
    name: Install it under this name, not its own.

    wq unpack english.wq --artifacts deployed
    """
    context.not_in_batch("`unpack`")
    from wordquery import pipeline

    result = pipeline.unpack(file, context.name if name is None else name, context.artifacts)
    return Reply(result, [f"installed {result.name} (id {result.id}) in {result.path}"])
