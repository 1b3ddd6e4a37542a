"""What the pipeline's functions return."""

from wordquery._base import Record, Result


class StageReport(Record):
    """Whether a stage ran, and why."""

    name: str
    built: bool
    reason: str
    seconds: float


class FileReport(Record):
    """How one list was read. `unused` names the parts of it that were not looked at for words.

    `unmatched` is the words of a list of bans or marks that the dictionary does not have.
    """

    file: str
    role: str
    encoding: str | None
    layout: str
    column: str | None
    commonness: str | None
    kept: int
    skipped: int
    unused: list[str]
    sample: list[str]
    unmatched: list[str]


class ChangeReport(Record):
    """One row of a sheet of changes. `effect` says what it did, or why it `changed` nothing.

    `text` is the word as it was typed, and `word` as the dictionary spells it, if it can.
    """

    file: str
    sheet: str | None
    row: int
    text: str
    word: str | None
    action: str
    changed: bool
    effect: str


class DictionaryReport(Record):
    """`skipped` counts the entries left out, by reason, and `examples` has a few of each."""

    name: str
    id: str
    words: int
    added: int
    removed: int
    skipped: dict[str, int]
    examples: dict[str, list[str]]
    notes: list[str]
    read: list[FileReport]
    changes: list[ChangeReport]
    stages: list[StageReport]


class BuildResult(Result):
    """The artifacts folder, and a report on each dictionary that was built in it."""

    artifacts: str
    dictionaries: list[DictionaryReport]


class BundleResult(Result):
    """`path` is where the bundle, or the unpacked dictionary, was written."""

    name: str
    id: str
    path: str


class VerifyResult(Result):
    """The dictionaries that were found to be sound."""

    ok: bool
    dictionaries: list[str]


class DiffResult(Result):
    """The words that only the new dictionary has, those that only the old one has, and the rest.

    `changed` is the words on both sides whose `common`, `offensive`, `unfit` or `answer` differs,
    and `changes` has the new value of each that does. `guesses_added` and `guesses_removed` compare
    the words that only Wordle accepts.
    """

    added: list[str]
    removed: list[str]
    changed: list[str]
    changes: dict[str, dict[str, bool]]
    guesses_added: list[str]
    guesses_removed: list[str]


class RemoveResult(Result):
    """The dictionary that was deleted."""

    name: str


class ListedWords(Result):
    """The words of one list, and how many of its entries were not words."""

    words: list[str]
    skipped: int
