"""The public functions that need no open dictionary."""

from __future__ import annotations

from ._base.commands import DECLARED, Command, declare
from ._base.deadline import SILENT, Progress
from ._base.options import RunOptions, begin
from ._base.spelling import Spelling
from ._dictionary import Dictionary, _build_bundled, _Games
from ._store import locate
from ._store.snapshot import find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Unpack

    from ._base.options import Date, Path, Paths, Texts, Word
    from ._puzzles.opened import Chooser
    from ._puzzles.results import CalendarResult, CheckResult
    from ._site.results import SiteResult
    from ._store.info import InfoResult
    from ._wordle.results import ScoreResult


def open(
    name: str | None = None, artifacts: Path | None = None, *, follow: bool = False
) -> Dictionary:
    """Open a compiled dictionary. The defaults are those of `--dict` and `--artifacts`.

    With `follow`, each query uses the newest published version, and only that one.
    """
    snapshot = find(name, artifacts, _build_bundled)
    if not follow:
        return Dictionary(_Games(snapshot))
    from ._following import FollowingDictionary

    return FollowingDictionary(snapshot)


def commands(start: str = "") -> dict[str, Command]:
    """Return the commands that functions and methods declare, or those whose names start so."""
    if not start or not any(name.startswith(start) for name in DECLARED):
        from . import pipeline  # noqa: F401 (importing it declares the builder's)
    return {name: command for name, command in DECLARED.items() if name.startswith(start)}


def artifacts_folder(artifacts: Path | None = None) -> str:
    """Return the absolute path of the folder that queries would use. It need not exist."""
    return locate.artifacts_folder(artifacts)


def dictionary_names(artifacts: Path | None = None) -> list[str]:
    """Return the names of the dictionaries in an artifacts folder, without opening any."""
    return locate.names(locate.artifacts_folder(artifacts))


@declare("info", "Dictionaries", without="name")
def info(
    name: str | None = None, artifacts: Path | None = None, **options: Unpack[RunOptions]
) -> InfoResult:
    """List the dictionaries, with their sources and sizes.

    wq info
    """
    from ._store.info import describe_folder

    begin(options).check()
    return describe_folder(name, artifacts)


@declare("wordle score", "Games", "guess secret", without="name")
def wordle_score(
    guess: Word,
    secret: Word,
    name: str | None = None,
    artifacts: Path | None = None,
    **options: Unpack[RunOptions],
) -> ScoreResult:
    """Give a guess's colours.

    It follows the dictionary's letter rules, and also works with no dictionary.

    guess: The word played.
    secret: The word to be found.

    wq wordle score paper apple
    """
    from ._wordle import score

    begin(options).check()
    spelling = Spelling()
    if locate.wanted_name(name) is not None or locate.default(locate.artifacts_folder(artifacts)):
        spelling = find(name, artifacts, _build_bundled).lexicon.spelling
    return score(guess, secret, spelling)


@declare("puzzle check", "Games", "file", without="name", is_query=False)
def puzzle_check(
    file: Path,
    name: str | None = None,
    artifacts: Path | None = None,
    *,
    mend: bool = False,
    force: bool = False,
    **options: Unpack[RunOptions],
) -> CheckResult:
    """Find the puzzles of a calendar that its dictionary now makes wrong or unfit.

    It uses the dictionary that the file names, unless you give --dict. It skips past dates.

    file: A calendar that --count set.
    mend: Solve those again or replace them, and rewrite the file. A day that has begun stays.
    force: Mend even if much would change, or tomorrow has begun elsewhere. Solve today's again.

    wq puzzle check ladders.json --mend
    """
    from ._puzzles.check import check

    return check(file, _calendars_dictionary(name, artifacts), mend, force, options)


@declare("puzzle extend", "Games", "file", without="name", is_query=False)
def puzzle_extend(
    file: Path,
    count: int,
    name: str | None = None,
    artifacts: Path | None = None,
    *,
    force: bool = False,
    **options: Unpack[RunOptions],
) -> CalendarResult:
    """Add puzzles to a calendar, on its terms and on the following dates, with no repeat.

    It uses the dictionary that the file names, unless you give --dict.

    file: A calendar that --count set.
    count: How many to add.
    force: Go on although the dictionary marks nothing as offensive, or lacks most of the words.

    wq puzzle extend ladders.json --count 365
    """
    from ._puzzles.extend import extend

    return extend(file, _calendars_dictionary(name, artifacts), count, force, options)


def _calendars_dictionary(name: str | None, artifacts: Path | None) -> Chooser:
    from ._puzzles.opened import dictionary_of

    return lambda calendar: find(
        dictionary_of(calendar, artifacts) if name is None else name, artifacts, _build_bundled
    )


@declare("site", "Other programs", "folder", without="name", is_query=False)
def site(
    folder: Path,
    name: Texts | None = None,
    artifacts: Path | None = None,
    *,
    title: str = "wordquery",
    calendar: Paths | None = None,
    until: Date | None = None,
    progress: Progress = SILENT,
) -> SiteResult:
    """Write the page, the engine and dictionaries to a folder that any static host can serve.

    folder: A new or empty folder, or one that holds a site. Files that you added to it are kept.
    title: The site's name.
    calendar: A calendar with dates, whose puzzles become daily games; repeat it for more.
    until: The last day to publish, as a date or as +DAYS from today. Anyone can read those days.

    wq site public
    wq site public --title "Daily words" --calendar secrets.json --until +2
    """
    from ._site.export import Shelf, export

    shelf = Shelf(name, artifacts, lambda each: find(each, artifacts, _build_bundled))
    return export(folder, shelf, title, calendar, until, progress)


def feedback(guess: Word, secret: Word) -> tuple[int, ...]:
    """Return 2 (green), 1 (yellow) or 0 (grey) for each letter of the guess, ignoring case.

    >>> feedback("paper", "apple")
    (1, 1, 2, 1, 0)
    """
    from ._wordle import score

    return tuple(map("byg".index, score(guess, secret, Spelling()).feedback))


def get_best_guess(
    possible_words: Iterable[str], dictionary: Iterable[str], **options: Unpack[RunOptions]
) -> str:
    """Return the guess whose worst feedback leaves the fewest possible words, ignoring case.

    The guess is one of `possible_words`, or a word of their length from `dictionary`.
    """
    from ._wordle.apps.plain import best_of_lists

    return best_of_lists(possible_words, dictionary, begin(options))
