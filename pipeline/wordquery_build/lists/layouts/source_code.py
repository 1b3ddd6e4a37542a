"""Arrays in JavaScript, Python, Java and the like. The code is scanned as text, and never run.

Those languages agree on enough: quoted strings, brackets, commas, and a name before `=` or `:`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wordquery._base.errors import InputError, phrase

from ..cells import is_number, is_wordlike, list_in, share, words_in_runs
from ..document import TABLE_SUFFIXES, Document
from ..reading import EVERY_CELL, QUOTED, WHOLE_LINE, ListOptions
from ..text import CHUNK
from .parts import Part, Parts, choose
from .values import MOST_NESTING, array_part, keys_part

LEAST_ROWS = 5
STRAYS = "strings"  # the name for the words in quotes that are in no array

_SUFFIXES = tuple(
    f".{suffix}"
    for suffix in "js mjs cjs jsx ts tsx py java kt scala c h cpp hpp cs go rs swift rb php lua "
    "dart r toml sql elm hs clj exs lisp jl nim zig vue ps1".split()
)
# Words without quotes: `%w[cat dog]`, `qw(cat dog)`, and the arrays of shells and of Lisp.
_BARE = r"(?:[%~][wWi]|\bqw\s?)[\[({]|[=']\((?=(?:\s*+[^\W\d_]++){5})"
_ARRAY = re.compile(
    r"""\A#!/|(?:\A\s*|= ?[\w .<>&!\[\](]{0,60})[\[({]\s*(["'])(?:(?!\1).){1,100}\1\s*,|""" + _BARE
)
# A lone ' is a lifetime in Rust, so that kind of string must close. The bound keeps that linear.
_TOKEN = re.compile(
    rf"(?P<bare> (?:{_BARE}) [^\])}}]* [\])}}]? ) |"
    r"""
    (?P<comment> (?://|\#|--\ ).* | /\*(?s:.*?)(?:\*/|\Z) )
  | (?P<long> \"\"\"(?s:.*?)(?:\"\"\"|\Z) | '''(?s:.*?)(?:'''|\Z) | `[^`]*`? )
  | (?P<string> "[^"\\\n]*(?:\\.[^"\\\n]*)*"? | (?<!&)'[^'\\\n]*(?:(?:\\.|'')[^'\\\n]*){0,100}' )
  | (?P<split> \.split\b )
  | (?P<number> -?\d[\w.]*(?:(?<=[eE])-\d+)? )
  | (?P<name> \w+ )
  | (?P<assign> =>|:=|<-|[:=] )
  | (?P<open> [\[({] ) | (?P<close> [\])}] ) | (?P<comma> [,;] ) | (?P<line> \n )
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(?:u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))")


@dataclass
class _Bracket:
    """What has been read since an opening bracket."""

    is_round: bool = False
    items: list[Any] = field(default_factory=list)
    pairs: dict[str, Any] = field(default_factory=dict)
    quoted_keys: int = 0
    key: str | None = None  # of the item being read
    value: Any = None
    last_name: str = ""

    def add(self, value: Any) -> None:
        if value in ([], {}):  # as in `String[] words` or `f()`
            return
        if self.value is not None:
            self.end_item()
        self.value = value

    def assign(self) -> None:
        """Only the first sign counts, so that `words: string[] = ...` is named `words`."""
        if self.key is not None and self.value is not None:
            self.end_item()
        if self.key is None and isinstance(self.value, str):
            self.key, self.value = self.value, None
            self.quoted_keys += 1
        elif self.key is None:
            self.end_item()
            self.key = self.last_name

    def end_item(self) -> None:
        if self.key is not None and self.key not in self.pairs:
            self.pairs[self.key] = self.value
        elif self.value is not None:
            self.items.append({self.key: self.value} if self.key else self.value)
        self.key = self.value = None

    def closed(self) -> Any:
        """Return a list or a dict. Round brackets around one, as in `set([...])`, add nothing."""
        self.end_item()
        if self.pairs and not self.items:
            return _Object(self.pairs) if self.quoted_keys else self.pairs
        if self.is_round and len(self.items) == 1 and not self.pairs:
            return self.items[0] if isinstance(self.items[0], list | dict) else self.items
        return [*self.items, self.pairs] if self.pairs else self.items


class _Object(dict[str, Any]):
    """An object with quoted keys, which may be words. Other keys are the names of variables."""


@dataclass
class SourceCode(Parts):
    code: str = ""

    @property
    def remedy(self) -> str:
        copy = "copy its words to a file of their own, and build from that"
        if self._has_no_array and not self._in_runs:
            return phrase("use {column=} if each word has its own quotes; or {}", QUOTED, copy)
        return super().remedy or copy

    def loose_words(self) -> list[str]:
        """With no array to go by, any name in the code may be one of the words."""
        if self._has_no_array and not self._in_runs:
            return re.findall(r"\b[^\W\d_]{2,}\b", self._without_comments)
        return self._in_runs

    @property
    def _has_no_array(self) -> bool:
        return [part.name for part, _ in self.used] == [STRAYS]

    @cached_property
    def _in_runs(self) -> list[str]:
        unused = {cell for part in self.unused for row in part.rows() for cell in row}
        return [word for word in words_in_runs(self._without_comments) if word not in unused]

    @cached_property
    def _without_comments(self) -> str:
        return _TOKEN.sub(lambda token: ";" if token["comment"] else token[0], self.code)


def detect_by_suffix(document: Document, options: ListOptions) -> Parts | None:
    """A suffix may name a human language, as in words.cs, so the text must look like code."""
    if options.column == QUOTED:
        return _layout(document, options)
    if not document.has_suffix(*_SUFFIXES) or not re.search(
        r"""["`=]|%[wi]|(?<!\w)'""", document.text
    ):
        return None
    return _layout(document, options)


def detect_by_content(document: Document, options: ListOptions) -> Parts | None:
    if document.has_suffix(*TABLE_SUFFIXES) or not _ARRAY.search(document.unfenced[:CHUNK]):
        return None
    return _layout(document, options)


def _layout(document: Document, options: ListOptions) -> Parts | None:
    if options.column == WHOLE_LINE:
        return None
    text, is_forced = document.unfenced, options.column == QUOTED
    strays: list[str] = []
    # Backticks in SQL are around the names of tables and columns.
    is_sql = re.search(r"(?i)insert into", text[:CHUNK])
    parts = list(_parts(_parse(text.replace("`", "") if is_sql else text), "unnamed", strays))
    if len(strays) > sum(part.size for part in parts):
        parts.append(array_part(STRAYS, strays))
    if not parts:
        raise InputError(
            "this is source code with no array of words\n"
            + phrase("  list one word a line; if it does, use {column=line}")
        )
    try:
        chosen = choose("source code", "array", parts, None if is_forced else options.column)
    except InputError:
        if not is_forced:
            raise
        chosen = choose("source code", "array", parts, EVERY_CELL)
    rest = "the code around the words"
    return SourceCode(chosen.name, chosen.noun, chosen.used, chosen.unused, rest, text)


def _parse(text: str) -> Any:
    """Return the code as nested lists and dicts of its strings and numbers."""
    stack = [_Bracket()]
    for token in _TOKEN.finditer(text):
        kind, found, top = token.lastgroup, token[0], stack[-1]
        if kind in ("string", "long"):
            quote = found[:3] if found[:3] in ('"""', "'''") else found[0]
            top.add(_unescaped(found[len(quote) :].removesuffix(quote)))
        elif kind == "bare":
            if found.startswith("="):
                top.assign()
            top.add(re.split(r"[\[({]", found, maxsplit=1)[1].rstrip("])}").split())
        elif kind == "number":
            top.add(found)
        elif kind == "name":
            top.last_name = found
        elif kind == "assign":
            top.assign()
        elif kind == "comma" or (kind == "line" and top.value is not None):
            top.end_item()
        elif kind == "split" and isinstance(top.value, str):
            top.value = re.findall(r"[^\s,;|]+", top.value)
        elif kind == "open":
            if len(stack) > MOST_NESTING:
                raise InputError("this code nests too deeply\n  list one word a line")
            stack.append(_Bracket(is_round=found == "("))
        elif kind == "close" and len(stack) > 1:
            _close(stack)
    while len(stack) > 1:
        _close(stack)
    return stack[0].closed()


def _close(stack: list[_Bracket]) -> None:
    inner = stack.pop()
    stack[-1].add(inner.closed())


def _unescaped(string: str) -> str:
    def character(escape: re.Match[str]) -> str:
        if code := escape[1] or escape[2] or escape[3]:
            return chr(int(code, 16))
        return " " if escape[4] in "nrt" else escape[4]

    return _ESCAPE.sub(character, string) if "\\" in string else string


def _parts(value: Any, name: str, strays: list[str]) -> Iterator[Part]:
    """Yield the collections that hold words, and put the words outside them in `strays`."""
    if isinstance(value, str) and (words := list_in(value)):
        yield array_part(name, words)
    elif isinstance(value, str):
        strays += [value] if is_wordlike(value) else []
    elif (part := _as_part(value, name)) and part.size:
        yield part
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _parts(item, key or name, strays)
    elif isinstance(value, list):
        rows = _rows_among(value)
        if rows and (part := array_part(name, rows)).size:
            yield part
            used = set(map(id, rows))
            value = [item for item in value if id(item) not in used]
        for item in value:
            yield from _parts(item, name, strays)


def _rows_among(items: list[Any]) -> list[Any]:
    """Return the rows, if most items are like SQL's `(1, 'cat')` or the call `add("cat", 5)`."""
    rows = [
        item
        for item in items
        if isinstance(item, list) and all(isinstance(cell, str) for cell in item)
    ]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    rows = [row for row in rows if len(row) == width > 1]
    return rows if len(rows) >= max(LEAST_ROWS, len(items) / 2) else []


def _as_part(value: Any, name: str) -> Part | None:
    if not isinstance(value, list | dict) or len(value) < 2:
        return None
    if isinstance(value, dict):
        values = list(value.values())
        is_counted = all(isinstance(item, str) and is_number(item) for item in values)
        is_flat = not any(isinstance(item, list) for item in values)
        is_keyed = is_counted or (isinstance(value, _Object) and is_flat)
        return keys_part(name, value) if is_keyed else None
    is_list = share(lambda item: isinstance(item, str), value) > 0.5 and all(map(_is_cell, value))
    return array_part(name, value) if is_list or _is_table(value) else None


def _is_cell(value: Any) -> bool:
    return not isinstance(value, list | dict) or len(value) < 2


def _is_table(items: list[Any]) -> bool:
    if all(isinstance(item, dict) for item in items):
        shared = set(items[0]) & set(items[-1])
        return "word" in shared or (bool(shared) and all(map(_is_cell, items[0].values())))
    return all(isinstance(row, list) and len(row) > 1 and all(map(_is_cell, row)) for row in items)
