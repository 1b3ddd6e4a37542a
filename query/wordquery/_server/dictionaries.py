"""The dictionaries of one artifacts folder, kept up to date as they are built and removed."""

import asyncio
import gc
from unicodedata import normalize

import wordquery
from wordquery import (
    ArtifactError,
    Dictionary,
    OutOfTimeError,
    UnknownDictionaryError,
    WordQueryError,
)

from .errors import UnservedDictionaryError, log, shown
from .limits import INSTANT_SECONDS


class Dictionaries:
    def __init__(self, folder: str, default_name: str, has_named_default: bool) -> None:
        self.folder, self._default_name = folder, default_name
        self.has_named_default = has_named_default
        self._following: dict[str, Dictionary] = {}
        self._on_loop: dict[str | None, Dictionary] = {}
        self._states: dict[str, str] = {}  # each one's id or error, when it was last refreshed
        self._checking = asyncio.Lock()

    def newest(self, name: str | None, seconds: float | None = None) -> Dictionary:
        """Return the version that is to answer one request. `seconds` is for checking a new one."""
        name = self._default_name if name is None else name
        try:
            if (words := self._following.get(name)) is None:
                words = self._following[name] = wordquery.open(name, self.folder, follow=True)
            return words.pinned(seconds=seconds)
        except (UnknownDictionaryError, ArtifactError) as error:
            names = wordquery.dictionary_names(self.folder)
            exists = normalize("NFC", name) in [normalize("NFC", each) for each in names]
            if exists and isinstance(error, ArtifactError):
                raise
            self._following.pop(name, None)
            choices = f"choose one with dict=: {', '.join(names)}" if names else "there are none"
            raise UnservedDictionaryError(
                f"there is no dictionary {shown(name)} on this server\n  {choices}"
            ) from None

    def newest_on_loop(self, name: str | None) -> Dictionary:
        """As `newest`, but requests that the event loop has already read share one `stat`.

        The loop runs its calls in order, so the entry is gone before any later request starts.
        """
        if (words := self._on_loop.get(name)) is None:
            words = self._on_loop[name] = self.newest(name, INSTANT_SECONDS)
            asyncio.get_running_loop().call_soon(self._on_loop.pop, name)
        return words

    async def catch_up(self, name: str | None) -> None:
        """Wait while a thread checks a rebuilt dictionary, once for all requests that want it."""
        try:
            self.newest_on_loop(name)
        except OutOfTimeError:
            async with self._checking:
                await asyncio.to_thread(self._newest_or_error, name)
        except WordQueryError:
            pass  # the query meets it again, if it needs the dictionary

    def all_readable(self) -> list[Dictionary]:
        versions = (self._newest_or_error(name) for name in wordquery.dictionary_names(self.folder))
        return [each for each in versions if isinstance(each, Dictionary)]

    def refresh(self) -> None:
        """Open new versions and release old ones, even if no request asks for them.

        A worker can keep an old version in place of a damaged one only if it has the old one open.
        """
        states = {}
        for name in {*wordquery.dictionary_names(self.folder), *self._following.copy()}:
            found = self._newest_or_error(name)
            states[name] = found.id if isinstance(found, Dictionary) else found
            if isinstance(found, str) and found != self._states.get(name):
                log.warning("not serving %s: %s", shown(name), found)
        if any(states.get(name) != state for name, state in self._states.items()):
            gc.collect()  # the traceback of a failed request may still refer to an old version
        self._states = states

    def _newest_or_error(self, name: str | None) -> Dictionary | str:
        try:
            return self.newest(name)
        except WordQueryError as error:
            return error.message
