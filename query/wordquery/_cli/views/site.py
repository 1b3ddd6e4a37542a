"""site."""

from __future__ import annotations

from collections.abc import Iterator

from wordquery._cli.request import Reply, Request
from wordquery._cli.text import counted, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery.results import SiteResult

    Texts = list[str]


def site(request: Request, *, dict_: Texts | None = None) -> Reply:
    """
    dict_: A dictionary to publish; repeat it for more. Default: the calendars', or the usual one.
    """
    result: SiteResult = request.run()

    def lines() -> Iterator[str]:
        names, size = ", ".join(result.dictionaries), f"{result.bytes / 1000:,.0f} KB"
        yield f"wrote a site of {size} to {result.path}, with {names}"
        for game in result.daily:
            dates = f", {game.first} to {game.last}" if game.days else ""
            yield f"  {game.kind}: {counted(game.days, 'day')}{dates}"

    return Reply(result, map(printable, lines()))
