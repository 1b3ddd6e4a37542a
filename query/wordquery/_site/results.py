"""What exporting a site returns."""

from __future__ import annotations

from wordquery._base import Record, Result

__all__ = ["DailyGame", "SiteResult"]


class DailyGame(Record):
    """How many `days` of one kind of puzzle are published, and the `first` and `last`, if any.

    `left_out` has the past dates whose puzzle the dictionary no longer lets anyone play.
    """

    kind: str
    days: int
    first: str | None
    last: str | None
    left_out: list[str]


class SiteResult(Result):
    """A site's folder, how many `files` and `bytes` it has, and its dictionaries, default first."""

    path: str
    files: int
    bytes: int
    dictionaries: list[str]
    daily: list[DailyGame]
