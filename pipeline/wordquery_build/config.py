"""What to build: one dictionary's recipe, and the TOML file that holds several."""

import difflib
import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wordquery._base import MAX_WORD_LENGTH, MAX_WORDS
from wordquery._base.errors import (
    InputError,
    check_choice,
    check_range,
    phrase,
    printable,
    quoted,
    within,
)
from wordquery._base.spelling import CASES, Spelling, read_choices, split_words
from wordquery._store.lexicon import MARKS
from wordquery._store.locate import BUNDLED, check_name, composed
from wordquery._wordle import MODES, check_length

from .frequencies import WORDFREQ
from .languages import LANGUAGES, code_pages_of, spelling_of
from .lists.decoding import check_encoding
from .lists.files import STDIN
from .lists.reading import ListOptions
from .options import BuildOptions

PROJECT_CONFIG = os.path.join("raw", "dictionaries.toml")
BUNDLED_CONFIG = os.path.join(os.path.dirname(__file__), "raw", "dictionaries.toml")
ADDING_ROLES = ("files", "answers", "guesses")  # lists that add words
ROLES = (*ADDING_ROLES, "exclude", *MARKS, "changes", "frequencies", "weights")

_KINDS = {"files": "Paths"} | {
    key: str(kind).removesuffix(" | None") for key, kind in BuildOptions.__annotations__.items()
}
_CHOICES = {"case": CASES, "opener_modes": MODES, "language": tuple(LANGUAGES)}


class ListFile(NamedTuple):
    """A list, with the options that are its own."""

    path: str
    column: str | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class Recipe:
    """The build's options for one dictionary, checked. None leaves one to the base or default."""

    name: str
    folder: str = ""  # where a bundle's path starts from
    base: str | None = None
    files: tuple[ListFile, ...] = ()
    answers: tuple[ListFile, ...] = ()
    guesses: tuple[ListFile, ...] = ()
    exclude: tuple[ListFile, ...] = ()
    offensive: tuple[ListFile, ...] = ()
    unfit: tuple[ListFile, ...] = ()
    changes: tuple[ListFile, ...] = ()
    frequencies: tuple[ListFile, ...] = ()
    weights: tuple[ListFile, ...] = ()
    lengths: tuple[int, ...] | None = None
    everyday: int | None = None
    case: str | None = None
    fold_accents: bool = False
    language: str | None = None
    map: tuple[tuple[str, str], ...] = ()
    keep_letters: str = ""
    tiles: tuple[str, ...] = ()
    join: bool = False
    inflect: bool = False
    encoding: str | None = None
    column: str | None = None
    wordle_lengths: tuple[int, ...] | None = None
    opener: str | None = None
    opener_modes: tuple[str, ...] | None = None

    def spelling(self, base: Spelling | None = None) -> Spelling:
        """Return the base's spelling itself, unless the options add to it."""
        rules = self.language, dict(self.map), self.keep_letters, self.tiles
        keep_case = self.case == "keep" if self.case else bool(base and base.keep_case)
        if base and keep_case == base.keep_case and not (self.fold_accents or any(rules)):
            return base
        return spelling_of(keep_case, self.fold_accents, *rules, base)

    def list_options(self, spelling: Spelling) -> ListOptions:
        return ListOptions(
            spelling=spelling,
            skip_capitals=self.case == "skip",
            code_pages=code_pages_of(spelling),
            encoding=self.encoding,
            column=self.column,
            inflect=self.inflect,
            join=self.join,
        )

    def is_built_on(self, other: "Recipe") -> bool:
        return self.base is not None and composed(self.base) == composed(other.name)

    def lists(self) -> list[tuple[str, ListFile]]:
        """Return each list with its role, in the order that they are applied in."""
        return [(role, file) for role in ROLES for file in getattr(self, role)]

    def without_places(self) -> "Recipe":
        """Return all that decides the words, but for what the lists and the base hold."""
        lists: dict[str, Any] = {
            role: tuple(file._replace(path="") for file in getattr(self, role)) for role in ROLES
        }
        return replace(self, name="", base=None, folder="", **lists)


def make_recipe(name: str | None, settings: dict[str, Any], folder: str = "") -> Recipe:
    """Check settings from the command, from Python or from TOML. Paths are relative to `folder`."""
    values = {}
    for written, value in settings.items():
        key = written.replace("-", "_")
        try:
            values[key] = _read_setting(key, value, folder)
        except InputError as error:
            raise within(printable(written), error) from None
    if not values.get("files") and "base" not in values:
        raise InputError('files: no list is named\n  add one, as in files = ["words.txt"]')
    if name is None and not values.get("files"):
        raise InputError(phrase("the new dictionary has no name\n  give it one with {name}"))
    name = _default_name(values["files"][0].path) if name is None else name
    recipe = Recipe(name, folder, **values)
    check_name(recipe.name)
    if recipe.base is None:
        recipe.spelling()  # to refuse rules that contradict each other
    elif recipe.is_built_on(recipe) and recipe.name != BUNDLED:
        raise InputError(
            f"base: {quoted(recipe.name)} cannot be its own base\n"
            "  give the new dictionary another name"
        )
    if sum(file.path == STDIN for _, file in recipe.lists()) > 1:
        raise InputError('standard input ("-") can be only one of the lists')
    return recipe


def read_config(path: str) -> list[Recipe]:
    try:
        with open(path, "rb") as file:
            tables = tomllib.loads(file.read().decode("utf-8-sig"))
    except OSError as error:
        raise InputError(
            f"cannot read the configuration {printable(path)}: {error.strerror}"
        ) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    if not tables:
        raise InputError(
            f'{path} has no dictionaries\n  add one: [name], then files = ["words.txt"]'
        )
    recipes = []
    for name, table in tables.items():
        if not isinstance(table, dict):
            raise InputError(f"{path}: the key {quoted(name)} must be under a dictionary's [name]")
        try:
            recipes.append(make_recipe(name, table, os.path.dirname(os.path.abspath(path))))
        except InputError as error:
            raise type(error)(f"{path}: [{printable(name)}] " + error.message) from None
    return recipes


def in_order(wanted: list[Recipe], recipes: list[Recipe]) -> list[Recipe]:
    """Return the wanted recipes, each after those of its bases that are among `recipes`."""
    by_name = {composed(recipe.name): recipe for recipe in recipes if recipe.name != BUNDLED}
    ordered: dict[str, Recipe] = {}
    for recipe in wanted:
        chain = [recipe]
        while base := by_name.get(composed(chain[-1].base or "")):
            if base in chain:
                cycle = " -> ".join(each.name for each in [*chain[chain.index(base) :], base])
                raise InputError(
                    f"base: these dictionaries are built on each other: {cycle}\n"
                    "  take the base from one of them"
                )
            chain.append(base)
        ordered |= {each.name: each for each in reversed(chain)}
    return list(ordered.values())


def _read_setting(key: str, value: Any, folder: str) -> Any:
    if key not in _KINDS:
        near = difflib.get_close_matches(key, _KINDS, n=1)
        hint = f"did you mean: {near[0]}?" if near else f"the keys are: {', '.join(_KINDS)}"
        raise InputError(f"there is no such key\n  {hint}")
    items = value if isinstance(value, list | tuple) else [value]
    match _KINDS[key]:
        case "Paths":
            return tuple(_list_file(item, folder) for item in items)
        case "Path":
            return _path(value, "")
        case "int":
            check_range("it", value, 1, MAX_WORDS)
            return value
        case "bool":
            return _typed(value, bool, "true or false")
        case "Tiles":
            return tuple(split_words(value))
        case "Pairs":
            return _pairs(value)
        case "Lengths":
            return _wordle_lengths(value) if key == "wordle_lengths" else _word_lengths(value)
        case "Choices":
            return read_choices(
                "it", [_typed(t, str, "a list of names") for t in items], _CHOICES[key]
            )
        case "str | int":
            return str(value if type(value) is int else _typed(value, str, "a name or a number"))
    _typed(value, str, "text")
    if key == "language":
        value = value.lower()
    if key in _CHOICES:
        check_choice("it", value, _CHOICES[key])
    if key == "encoding":
        check_encoding(value)
    return value


def _typed(value: Any, kind: type, wanted: str) -> Any:
    if not isinstance(value, kind):
        raise InputError(f"it must be {wanted}, not {quoted(value)}")
    return value


def _list_file(value: Any, folder: str) -> ListFile:
    if not isinstance(value, Mapping):
        return ListFile(_path(value, folder))
    if "path" not in value or not value.keys() <= {*ListFile._fields}:
        raise InputError(
            "a list's table needs path, and may have column and encoding, but this one has "
            f"{', '.join(map(quoted, value)) or 'nothing'}\n"
            '  write it as in { path = "words.xlsx", column = "Add" }'
        )
    own = {key: _read_setting(key, value[key], folder) for key in value if key != "path"}
    return ListFile(_path(value["path"], folder), **own)


def _path(value: Any, folder: str) -> str:
    path: str = _typed(os.fspath(value) if isinstance(value, os.PathLike) else value, str, "a path")
    is_file = path != STDIN and not path.startswith(WORDFREQ)
    return os.path.join(folder, os.path.expanduser(path)) if is_file else path


def _pairs(value: Any) -> tuple[tuple[str, str], ...]:
    if isinstance(value, Mapping):
        return tuple((_typed(k, str, "text"), _typed(v, str, "text")) for k, v in value.items())
    parts = [text.partition("=") for text in split_words(value)]
    if not all(equals for _, equals, _ in parts):
        raise InputError(f"it must be pairs such as ä=ae,ß=ss, not {quoted(value)}")
    return tuple((key, replacement) for key, _, replacement in parts)


def _word_lengths(value: Any) -> tuple[int, ...]:
    if not (lengths := _numbers(value)):
        raise InputError(f"it must be numbers such as 4,5, not {quoted(value)}")
    for length in lengths:
        check_range("a length", length, 1, MAX_WORD_LENGTH)
    return lengths


def _wordle_lengths(value: Any) -> tuple[int, ...]:
    if _items(value) == ["none"]:
        return ()
    if (lengths := _numbers(value)) is None:
        raise InputError(f'it must be numbers such as 5,6, or "none", not {quoted(value)}')
    for length in lengths:
        check_length(length)
    return lengths


def _items(value: Any) -> list[str]:
    return split_words(
        map(str, value if isinstance(value, list | tuple | set | range) else [value])
    )


def _numbers(value: Any) -> tuple[int, ...] | None:
    texts = _items(value)
    are_numbers = all(text.isdecimal() and len(text) < 5 for text in texts)
    return tuple(sorted(set(map(int, texts)))) if are_numbers else None


def _default_name(path: str) -> str:
    if path == STDIN:
        raise InputError(
            phrase("a list from standard input has no name\n  give it one with {name}")
        )
    stem, suffix = os.path.splitext(os.path.basename(path.rstrip("/" + os.sep)))
    return os.path.splitext(stem)[0] if suffix.lower() in (".gz", ".bz2", ".xz", ".zip") else stem
