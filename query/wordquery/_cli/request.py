"""What a view is given, and what it gives back."""

from __future__ import annotations

import os
import sys
import time

import wordquery
from wordquery import InputError
from wordquery._core import is_terminal, shows_styles

from .text import counted, for_us

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    from .text import TerminalProgress
    from .usage import Usage

    T = TypeVar("T")
    Path = str  # the annotation that makes an option a file


class Reply:
    """`lines` is the text for people. Make it a generator, so that `--json` never pays for it."""

    def __init__(self, result: Any, lines: Iterable[str] = (), answered: bool = True) -> None:
        self.result, self.lines = result, lines
        self.answered = answered and (result is None or result.answered)


class Session:
    """What all the commands of one run of `wq` share."""

    def __init__(
        self, progress: TerminalProgress, is_batch: bool = False, follow: bool = False
    ) -> None:
        self.progress, self.is_batch, self.was_interrupted = progress, is_batch, False
        self._follow = follow
        self._opened: dict[tuple[str | None, str | None], wordquery.Dictionary] = {}

    def dictionary(self, name: str | None, artifacts: str | None) -> wordquery.Dictionary:
        """Return the dictionary that was first opened, however it was named then."""
        if (name, artifacts) not in self._opened:
            words = wordquery.open(name, artifacts, follow=self._follow)
            if self.is_batch:
                found_at = words.name, os.path.realpath(words.artifacts)
                words = self._opened[words.name, artifacts] = self._opened.setdefault(
                    found_at, words
                )
            self._opened[name, artifacts] = words
        return self._opened[name, artifacts]


class Request:
    """One command. `values` holds what was typed, by the names of the API's parameters."""

    def __init__(self, session: Session, usage: Usage, values: dict[str, Any]) -> None:
        self.session, self.progress, self.values = session, session.progress, values
        self.name: str | None = values.pop("dict_", None)
        self.artifacts: str | None = values.pop("artifacts_", None)
        self.json: bool = values.pop("json", False) or session.is_batch
        self._usage, self._started = usage, 0.0
        self._words: wordquery.Dictionary | None = None

    def reply(self) -> Reply:
        usage, values = self._usage, self.values
        if not usage.command.is_query:
            self.not_in_batch(f"`{usage.command.name}`")
        for parameter in usage.arguments + usage.options:
            if parameter.name in values and parameter.is_local:
                self.not_in_batch(parameter.flag or f"`{usage.command.name}`")
            may_name_files = parameter.label == "WORDS" and not parameter.is_played
            if parameter.name in values and parameter.flag and may_name_files:
                values[parameter.name] = self._with_files_read(values[parameter.name])
        own = {name: values.pop(name) for name in usage.view_options if name in values}
        reply: Reply = usage.view(self, **own)
        return reply

    def run(self, **changes: Any) -> Any:
        """Call the command's function or method, and return its result."""
        command, values = self._usage.command, self.values | changes
        if command.takes("self"):
            values["self"] = self.words
        if command.takes("artifacts"):
            values = {"name": self.name, "artifacts": self.artifacts} | values
        values |= self.run_options()
        if command.is_search and not self.session.is_batch:
            result = self.until_ctrl_c(lambda cancel: command.function(**values, cancel=cancel))
        else:
            if not command.takes("progress"):
                del values["progress"]
            result = command.function(**values)
        if getattr(result, "reason", None):
            result.reason = for_us(result.reason)
        return result

    def run_options(self) -> dict[str, Any]:
        """Return the progress, and what is left of --seconds after any earlier calls."""
        if "seconds" not in self.values or not self._started:
            self._started = time.monotonic()
            return {"progress": self.progress}
        left = self.values["seconds"] - (time.monotonic() - self._started)
        return {"progress": self.progress, "seconds": max(left, 1e-9)}

    def default(self, name: str) -> Any:
        return next(option.default for option in self._usage.options if option.name == name)

    def until_ctrl_c(self, search: Callable[[wordquery.Cancel], T]) -> T:
        """Run a search, which the first Ctrl-C stops with its best so far."""
        signal = __import__("_signal")  # `signal` imports `enum`, which is slow
        cancel, before = wordquery.Cancel(), signal.getsignal(signal.SIGINT)
        if before is not signal.default_int_handler:
            return search(cancel)

        def stop(*_: object) -> None:
            self.session.was_interrupted = True
            cancel.set()
            signal.signal(signal.SIGINT, before)

        signal.signal(signal.SIGINT, stop)
        try:
            return search(cancel)
        finally:
            signal.signal(signal.SIGINT, before)

    @property
    def words(self) -> wordquery.Dictionary:
        """One version, however many calls the view makes."""
        if self._words is None:
            self._words = self.session.dictionary(self.name, self.artifacts).pinned()
        return self._words

    @property
    def on_terminal(self) -> bool:
        return is_terminal(sys.stdout)

    def paint(self, text: str, style: str) -> str:
        """Return the text in an ANSI style, such as "1;32", if colour is wanted."""
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return f"\033[{style}m{text}\033[0m" if wanted and shows_styles(sys.stdout) else text

    def not_in_batch(self, what: str) -> None:
        """Anything that writes, or reads a file or standard input, calls this first."""
        if self.session.is_batch:
            raise InputError(f"{what} is not allowed in a batch, which runs only read-only queries")

    def words_in_file(self, path: str) -> list[str]:
        self.not_in_batch("reading a file")
        has_words = self._usage.command.takes("self")
        name, folder = (self.words.name, self.words.artifacts) if has_words else (None, None)
        found = wordquery.pipeline.read_words(path, name, folder)
        if found.skipped:
            lines = counted(found.skipped, "line")
            self.progress.note(f"note: skipped {lines} of {path} that held no word")
        return found.words

    def _with_files_read(self, texts: list[str]) -> list[str]:
        return [w for t in texts for w in (self.words_in_file(t[1:]) if t[:1] == "@" else [t])]
