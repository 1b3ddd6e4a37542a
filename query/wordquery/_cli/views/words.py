"""lookup, list, match and anagram."""

from __future__ import annotations

from wordquery._cli.request import Reply, Request
from wordquery._cli.text import in_columns, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordquery.results import LookupResult, TilesResult, WordsResult

MOST_IN_ONE_COLUMN = 20


def lookup(request: Request) -> Reply:
    result: LookupResult = request.run()
    return Reply(result, (f"{printable(each.text)}\t{each.status}" for each in result.results))


def tiles(request: Request) -> Reply:
    result: TilesResult = request.run()
    return Reply(result, (printable(" ".join(each.tiles)) for each in result.results))


def listed(request: Request) -> Reply:
    result: WordsResult = request.run()
    if not result.words:
        request.progress.note("no word fits")
    is_long = len(result.words) > MOST_IN_ONE_COLUMN and request.on_terminal
    return Reply(result, in_columns(result.words) if is_long else result.words)
