"""Every error that a caller can meet. A message says what was wrong, then what to do."""

from __future__ import annotations

import os


class WordQueryError(Exception):
    """The base of all errors. `kind` and `exit_code` are what the command reports."""

    kind = "error"
    exit_code = 2

    @property
    def message(self) -> str:
        """As `str(error)`, but it keeps the options that it mentions as data."""
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else str(self)

    @property
    def options(self) -> list[dict[str, object]]:
        """Each option that the message mentions: its `name`, and any `value` and `command`."""
        return getattr(self.message, "options", [])

    def as_dict(self, terms: str = "python") -> dict[str, dict[str, object]]:
        """Return the error's JSON document. The terms are those of `worded`."""
        fields: dict[str, object] = {"kind": self.kind, "message": worded(self, terms)}
        if self.options:
            fields["options"] = self.options
        if hasattr(self, "suggestions"):
            fields["suggestions"] = list(self.suggestions)
        return {"error": fields}


class InputError(WordQueryError, ValueError):
    """A word, board, clue, option or list that cannot be used as given."""

    kind = "bad_input"


class UnknownWordError(InputError):
    """A word that is not in the dictionary. `suggestions` are near words that are."""

    kind = "unknown_word"
    suggestions: tuple[str, ...] = ()


class UnknownDictionaryError(InputError):
    """A name that is not among the dictionaries of an artifacts folder."""

    kind = "unknown_dictionary"


class LimitError(InputError):
    """Input past one of the stated limits."""

    kind = "limit"


class OutOfTimeError(WordQueryError):
    """A query whose `seconds` ran out, or that was cancelled, before it had an answer."""

    kind = "timeout"


class ArtifactError(WordQueryError):
    """Artifacts that are missing or cannot be written."""

    kind = "artifacts"
    exit_code = 3


class DamagedError(ArtifactError):
    """A store, manifest or bundle whose bytes are not the ones that were written."""

    kind = "damaged"


class NewerFormatError(ArtifactError):
    """Artifacts written by a later release, in a format that this one cannot read."""

    kind = "newer_format"


def phrase(template: str, *texts: str) -> str:
    """Return a message that mentions options, which are written as `messages.py` shows.

    Each `{}` takes the next text, as does a `{name=}` for its value. Users' text goes only there.
    """
    from .messages import Message

    return Message.filled(template, texts)


def worded(message: object, terms: str) -> str:
    """Return an error, a `reason` or a note in the terms of "python", "command" or "http"."""
    check_choice("the terms", terms, ("python", "command", "http"))
    text = message.message if isinstance(message, WordQueryError) else message
    return text.worded(terms) if hasattr(text, "worded") else str(text)


def within(place: str, error: WordQueryError) -> WordQueryError:
    """Return the same error, with the file or line that it is about."""
    return type(error)(f"{place}: " + error.message)


def with_repair(problem: str) -> str:
    return phrase("{}\n  repair it with {build().force!}, or {unpack()} its bundle again", problem)


def quoted(text: object) -> str:
    """Return a user's text for a message: in quotes, short, and with no control characters."""
    shown = str(text)
    if len(shown) > 80:
        shown = shown[:77] + "..."
    return f'"{printable(shown)}"'


def printable(text: str) -> str:
    """Return the text with escapes for whatever a terminal would act on or hide."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} cannot be {quoted(value)}\n  choose from: {', '.join(choices)}")


def check_range(name: str, value: object, least: int, most: int | None = None) -> None:
    if isinstance(value, bool) or not isinstance(value, int):
        raise InputError(f"{name} must be a whole number, not {quoted(value)}")
    if value < least:
        raise InputError(f"{name} must be at least {least:,}, not {value:,}")
    if most is not None and value > most:
        raise LimitError(f"{name} must be at most {most:,}, not {value:,}")


def check_seconds(seconds: float) -> None:
    is_real = hasattr(seconds, "__round__")  # `numbers.Real` would cost an import
    if not (is_real and 0 < (seconds if isinstance(seconds, int) else float(seconds)) < 1e300):
        raise InputError(f"seconds must be a number above 0, not {quoted(seconds)}")


def check_path(path: object) -> str:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(text, str) or not text or "\0" in text:
        raise InputError(f"{quoted(path)} is not a path")
    return text


def too_repetitive() -> LimitError:
    return LimitError(
        "this board spells the dictionary's long, repetitive words in more ways than the "
        "limit allows\n  use a smaller board, or one with more kinds of letter"
    )
