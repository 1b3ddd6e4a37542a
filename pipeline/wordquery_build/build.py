"""The `build` function: decides which dictionaries to build, and where."""

import os
import sys
from collections.abc import Sequence
from typing import Any

from wordquery._base.errors import InputError, UnknownDictionaryError, quoted
from wordquery._base.limits import thread_count
from wordquery._base.progress import Progress
from wordquery._store import locate
from wordquery._store.locate import Path

from .config import PROJECT_CONFIG, Recipe, make_recipe, read_config
from .results import BuildResult
from .runner import update

Paths = Path | Sequence[Path]

BUNDLED_CONFIG = os.path.join(os.path.dirname(__file__), "raw", "dictionaries.toml")


def build(
    files: Paths = (),
    *,
    name: str | None = None,
    artifacts: Path | None = None,
    config: Path | None = None,
    answers: Paths | None = None,
    exclude: Paths | None = None,
    offensive: Paths | None = None,
    case: str | None = None,
    fold_accents: bool = False,
    encoding: str | None = None,
    column: str | int | None = None,
    wordle_lengths: str | Sequence[int] | None = None,
    opener: str | None = None,
    opener_modes: str | Sequence[str] | None = None,
    force: bool = False,
    threads: int | None = None,
) -> BuildResult:
    """Compile the lists into one dictionary. With no lists, build those of a TOML file.

    The arguments are the options of `wq build`.
    """
    settings = {
        "files": files or None,
        "answers": answers,
        "exclude": exclude,
        "offensive": offensive,
        "case": case,
        "fold_accents": fold_accents or None,
        "encoding": encoding,
        "column": column,
        "wordle_lengths": wordle_lengths,
        "opener": opener,
        "opener_modes": opener_modes,
    }
    return run(settings, name, artifacts, config, force, threads, Progress())


def run(
    settings: dict[str, Any],
    name: str | None,
    artifacts: Path | None,
    config: Path | None,
    force: bool,
    threads: int | None,
    progress: Progress,
) -> BuildResult:
    """A setting of None is one that was not given."""
    settings = {key: value for key, value in settings.items() if value is not None}
    folder = locate.artifacts_folder(artifacts)
    if "files" in settings:
        if config is not None:
            raise InputError("give either lists or --config, not both")
        recipes = [make_recipe(name, settings)]
    elif settings:
        raise InputError(
            f"--{next(iter(settings)).replace('_', '-')} needs the lists that it applies to\n"
            "  name them, as in `wq build words.txt`, or make it a key in the TOML file"
        )
    elif config is not None or os.path.exists(PROJECT_CONFIG):
        recipes = _named(read_config(PROJECT_CONFIG if config is None else os.fspath(config)), name)
        folder = locate.named_folder(artifacts) or os.path.abspath(locate.PROJECT_FOLDER)
    else:
        recipes = _named(read_config(BUNDLED_CONFIG), name)
    count = thread_count(threads)
    reports = [update(recipe, folder, force, count, progress) for recipe in recipes]
    return BuildResult(artifacts=folder, dictionaries=reports)


def build_bundled(folder: str) -> None:
    print(f'building the dictionary "{locate.BUNDLED}" in {folder}, once', file=sys.stderr)
    run({}, locate.BUNDLED, folder, BUNDLED_CONFIG, False, None, Progress())


def _named(recipes: list[Recipe], name: str | None) -> list[Recipe]:
    if chosen := [recipe for recipe in recipes if name in (None, recipe.name)]:
        return chosen
    raise UnknownDictionaryError(
        f"the configuration has no dictionary {quoted(name)}\n"
        f"  choose from: {', '.join(recipe.name for recipe in recipes)}; or name the lists to build"
    )
