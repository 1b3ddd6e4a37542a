"""The `build` function: decides which dictionaries to build, and where."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Unpack

from wordquery._base.commands import declare
from wordquery._base.deadline import SILENT, Progress
from wordquery._base.errors import (
    InputError,
    UnknownDictionaryError,
    check_path,
    phrase,
    printable,
    quoted,
)
from wordquery._base.files import is_calendar
from wordquery._base.messages import Message
from wordquery._base.options import accept, thread_count, whole
from wordquery._base.spelling import Spelling
from wordquery._store import locate
from wordquery._store.snapshot import Snapshot

from .config import BUNDLED_CONFIG, PROJECT_CONFIG, Recipe, in_order, make_recipe, read_config
from .inputs import Inputs
from .languages import code_pages_of
from .lists import read_list
from .lists.files import load
from .lists.reading import ListOptions
from .options import BuildOptions
from .results import BuildResult, ListedWords
from .runner import preview, update

if TYPE_CHECKING:
    from wordquery._base.options import Path, Paths


@declare("build", "Dictionaries", "files", is_query=False)
def build(
    files: Paths = (),
    *,
    name: str | None = None,
    artifacts: Path | None = None,
    config: Path | None = None,
    force: bool = False,
    dry_run: bool = False,
    threads: int | None = None,
    progress: Progress = SILENT,
    **options: Unpack[BuildOptions],
) -> BuildResult:
    """Compile word lists into a dictionary, redoing only what changed.

    With no files, it builds every dictionary in raw/dictionaries.toml, or else the bundled one.

    files: Word lists to merge; - is standard input.
    name: The dictionary's name. Default: the first file's.
    config: Another TOML file of dictionaries.
    force: Run every stage, changed or not.
    dry_run: Read the lists and report on them, with a sample of the words. Write nothing.
    threads: How many threads to use. Default: one for each core.

    wq build
    wq build guesses.txt --answers answers.txt --name wordle
    wq build added.txt --base english --exclude banned.txt --name site
    """
    accept(options, BuildOptions)
    given: dict[str, Any] = {"files": files or None, **options}
    settings = {
        key: value for key, value in given.items() if value is not None and value is not False
    }
    folder = locate.artifacts_folder(artifacts)
    if "files" in settings or "base" in settings:
        if config is not None:
            raise InputError(phrase("give either lists or {config}, not both"))
        recipes = [make_recipe(name, settings)]
    elif settings:
        raise InputError(
            Message.of(["", next(iter(settings)), " needs the lists that it applies to\n"])
            + phrase("  name them, as in {build(words.txt)}, or make it a key in the TOML file")
        )
    elif config is not None or os.path.exists(PROJECT_CONFIG):
        recipes = _named(
            read_config(PROJECT_CONFIG if config is None else check_path(config)), name
        )
        folder = locate.named_folder(artifacts) or locate.project_folder()
    else:
        recipes = _named(read_config(BUNDLED_CONFIG), name)
    count = thread_count(whole(threads))
    reports, bases = [], dict[str, Inputs]()
    for recipe in recipes:
        inputs = Inputs(recipe, folder, bases)
        if any(other.is_built_on(recipe) for other in recipes):
            bases[locate.composed(recipe.name)] = inputs
        if dry_run:
            reports.append(preview(inputs, folder, force, progress))
        else:
            reports.append(update(inputs, folder, force, count, progress))
    return BuildResult(artifacts=folder, dictionaries=reports)


def build_bundled(folder: str) -> None:
    with suppress(OSError):
        print(
            f'building the dictionary "{locate.BUNDLED}" in {printable(folder)}, once',
            file=sys.stderr,
        )
    build(name=locate.BUNDLED, artifacts=folder, config=BUNDLED_CONFIG)


def read_words(path: Path, name: str | None = None, artifacts: Path | None = None) -> ListedWords:
    """Return the words of a list in any form that a build reads, or of a calendar's puzzles.

    Capitals are kept, unless `name` is a dictionary with letter rules, which then apply.
    """
    source = load(check_path(path))
    if is_calendar(source.data):
        from wordquery._puzzles.opened import words_in

        return ListedWords(words=words_in(source.path, source.data), skipped=0)
    spelling = Spelling(keep_case=True)
    if name is not None:
        folder = locate.artifacts_folder(artifacts)
        lexicon = Snapshot(folder, locate.choose(folder, name)).lexicon
        spelling = lexicon.spelling if lexicon.has_rules else spelling
    options = ListOptions(spelling, code_pages=code_pages_of(spelling))
    found = read_list(source, options)
    skipped = found.reading.skipped
    return ListedWords(
        words=list(map(spelling.shown, found.words)), skipped=skipped.total() - skipped["heading"]
    )


def _named(recipes: list[Recipe], name: str | None) -> list[Recipe]:
    wanted = locate.composed(name) if isinstance(name, str) else name
    if chosen := [each for each in recipes if wanted in (None, locate.composed(each.name))]:
        return in_order(chosen, recipes)
    raise UnknownDictionaryError(
        f"the configuration has no dictionary {quoted(name)}\n"
        f"  choose from: {', '.join(recipe.name for recipe in recipes)}; or name the lists to build"
    )
