"""What the pipeline's functions return."""

from wordquery._base.result import Result


class StageReport(Result):
    name: str
    built: bool
    reason: str
    seconds: float


class DictionaryReport(Result):
    """`skipped` counts the entries left out, by reason, and `examples` has a few of each."""

    name: str
    id: str
    words: int
    added: int
    removed: int
    skipped: dict[str, int]
    examples: dict[str, list[str]]
    notes: list[str]
    stages: list[StageReport]


class BuildResult(Result):
    artifacts: str
    dictionaries: list[DictionaryReport]


class BundleResult(Result):
    """`path` is where the bundle, or the unpacked dictionary, was written."""

    name: str
    id: str
    path: str


class VerifyResult(Result):
    ok: bool
    dictionaries: list[str]


class DiffResult(Result):
    added: list[str]
    removed: list[str]


class RemoveResult(Result):
    name: str
