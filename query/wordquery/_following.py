"""A dictionary that follows rebuilds. It is a class of its own, so that others pay nothing."""

from __future__ import annotations

from ._base.deadline import NO_DEADLINE, Deadline
from ._base.errors import UnknownDictionaryError
from ._base.options import RunOptions, begin
from ._dictionary import Dictionary, _build_bundled, _Games
from ._store.follower import Follower
from ._store.snapshot import Snapshot, find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Unpack


class FollowingDictionary(Dictionary):
    """Each query asks `_open` for a version once, and so uses only that one."""

    def __init__(self, first: Snapshot) -> None:
        self.name, self.artifacts, self._id = first.name, first.folder, first.manifest["id"]
        self._follower: Follower | None = Follower(first)
        self._games, self._members = None, False  # so `in` asks for the newest each time

    @property
    def id(self) -> str:  # type: ignore[override]
        """The id of the version that a query would use now, or once closed of the last one used."""
        return self._open().snapshot.manifest["id"] if self._follower else self._id

    def close(self) -> None:
        self._follower = self._games = None

    def pinned(self, **options: Unpack[RunOptions]) -> Dictionary:
        return Dictionary(self._open(begin(options)))

    def _open(self, deadline: Deadline = NO_DEADLINE) -> _Games:
        if (follower := self._follower) is None:
            self._games = None  # a query in another thread may have set it since `close`
            return super()._open()
        try:
            snapshot = follower.newest(deadline)
        except UnknownDictionaryError:
            self._games = None
            raise
        if (games := self._games) is None or games.snapshot is not snapshot:
            games = self._games = _Games(snapshot)
            self._id = snapshot.manifest["id"]
        return games

    def __reduce__(self) -> tuple[object, ...]:
        return _follow_again, (self._open().snapshot.folder, self.name)

    def __repr__(self) -> str:
        return f"<wordquery.Dictionary {self.name!r}, following>"


def _follow_again(folder: str, name: str) -> Dictionary:
    return FollowingDictionary(find(name, folder, _build_bundled))
