"""Reads a sheet of changes: in each row a word, and what to do with it.

The actions are a few fixed words, so their column is found by its cells, with or without a header.
"""

import difflib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from wordquery._base.deadline import SILENT, Progress
from wordquery._base.errors import InputError, LimitError, phrase, printable, quoted, within
from wordquery._store.lexicon import MARKS

from .lists import NumberedRow, read_cells
from .lists.cells import WORD_LABELS, is_wordlike, label, looks_like_title
from .lists.files import Source
from .lists.reading import ListOptions, Reading

ACTIONS = ("add", "answer", "remove", *MARKS)  # in the order that they are applied in
MAX_CHANGES = 100_000
SAMPLE_ROWS = 200
FAULTS_NAMED = 10

_ACTION_LABELS = frozenset(
    "action,actions,change,changes,what to do,to do,todo,do,operation,decision,request,"
    "accion,aktion,azione,acao,actie,akcja,деиствие".split(",")
)
_MEANT = {
    **dict.fromkeys(("allow", "include", "insert", "new"), "add"),
    **dict.fromkeys(("ban", "block", "delete", "drop", "exclude"), "remove"),
}
_CHOICES = f"an action is {', '.join(ACTIONS[:-1])} or {ACTIONS[-1]}"
_NAME_COLUMNS = "put a header above them, with Word and Action"


class Change(NamedTuple):
    sheet: str
    row: int
    text: str  # the word, as it was typed
    action: str

    @property
    def place(self) -> str:
        return _place(self.sheet, self.row)


def read_changes(
    source: Source, options: ListOptions, progress: Progress
) -> tuple[list[Change], Reading]:
    """`options.column` may name the one sheet to read, or the column of words."""
    rows, reading = read_cells(source, options, progress, MAX_CHANGES + 1)
    try:
        if len(rows) > MAX_CHANGES:
            raise LimitError(
                f"it has more rows than the limit of {MAX_CHANGES:,}\n"
                + phrase("  give so many words as plain lists, such as {exclude}")
            )
        return list(_changes(rows, reading)), reading
    except InputError as error:
        raise within(source.shown, error) from None


def refuse_change_sheet(source: Source, options: ListOptions, action: str) -> None:
    """Stop if a plain list, which would do `action` to all its words, asks for other things."""
    try:
        rows, _ = read_cells(source, options, SILENT, SAMPLE_ROWS)
    except InputError:
        return
    sheets = _sheets(rows, spaced=False)
    for sheet in _named(sheets, (options.column or "").partition(":")[0]) or sheets:
        cells = [sheet.action_in(row) for row in sheet.rows if row is not sheet.header]
        asked = [_MEANT.get(cell, cell) for cell in cells if cell in ACTIONS or cell in _MEANT]
        # A column of categories may say "answer" or "offensive".
        is_sheet = sheet.is_labelled or (len(asked) > 1 and not {"add", "remove"}.isdisjoint(asked))
        has_words = any(sum(map(bool, row.cells)) > 1 for row in sheet.rows)
        if is_sheet and has_words and 2 * len(asked) > len(cells) and set(asked) != {action}:
            raise InputError(
                f"{source.shown}: it is a table of words and actions, and as a plain list its "
                "actions would be ignored\n"
                + phrase(
                    "  give it with {changes} (`changes` in the TOML file), "
                    "beside the lists or the {base} that it changes"
                )
            )


def _changes(rows: list[NumberedRow], reading: Reading) -> Iterator[Change]:
    choice, sheets = reading.options.column, _sheets(rows, "spaces" in reading.layout)
    if named := _named(sheets, choice):
        used, choice = named, None
    elif len(sheets) > 1:  # the others may hold instructions, or the choices of a drop-down list
        used = [sheet for sheet in sheets if sheet.holds_changes()] or sheets[:1]
    else:
        used = sheets
    reading.name_unused("sheet", [quoted(sheet.name) for sheet in sheets if sheet not in used])
    faults: list[str] = []
    for sheet in used:
        yield from sheet.changes(choice, reading, faults)
    if faults:
        raise refusal(faults, f"{_CHOICES}, with one word in each row")


def refusal(faults: list[str], remedy: str) -> InputError:
    more = [f"and {len(faults) - FAULTS_NAMED:,} more"] if len(faults) > FAULTS_NAMED else []
    return InputError("\n  ".join([*faults[:FAULTS_NAMED], *more, remedy]))


def _sheets(rows: list[NumberedRow], spaced: bool) -> list["_Sheet"]:
    parts = groupby(rows, lambda row: row.part)
    return [_Sheet(name, list(some), spaced) for name, some in parts]


def _named(sheets: list["_Sheet"], name: str | None) -> list["_Sheet"]:
    return [sheet for sheet in sheets if name and sheet.name.lower() == name.lower()]


@dataclass(eq=False)
class _Sheet:
    name: str
    rows: list[NumberedRow]
    spaced: bool  # so a phrase is several cells

    def __post_init__(self) -> None:
        top = self.rows[:SAMPLE_ROWS]
        self.header = next((row for row in top if _labelled(row)), None)
        self.actions = _labelled(self.header)[0] if self.header else _likeliest_actions(top)
        self.is_labelled = self.header is not None
        self.header = self.header or self._other_header(top)

    def action_in(self, row: NumberedRow) -> str:
        return label(_cell(row, self.actions))

    def holds_changes(self) -> bool:
        """A sheet that is named as an action asks for changes too, though in no usable form."""
        rows = (row for row in self.rows if self.action_in(row) in ACTIONS)
        has_words = any(sum(map(is_wordlike, row.cells)) > 1 for row in rows)
        return has_words or self.is_labelled or label(self.name) in (*ACTIONS, *_MEANT)

    def changes(self, choice: str | None, reading: Reading, faults: list[str]) -> Iterator[Change]:
        """Yield the rows that are sound, and add what is wrong with the others to `faults`."""
        if not self.is_labelled and not any(map(_meant, map(self.action_in, self.rows))):
            raise InputError(
                f"{self._whole} has no column of actions\n  put one beside the words: {_CHOICES}; "
                + phrase("or give plain lists of words as files, or with {exclude}")
            )
        body = self._body(reading)
        words = self._word_column(body, choice)
        reading.column = printable(self._column_name(words))
        filled = {index for row in body for index, cell in enumerate(row.cells) if cell}
        names = map(self._column_name, sorted(filled - {words, self.actions}))
        reading.name_unused("column", [n if n.isdecimal() else quoted(n) for n in names])
        for row in body:
            text, action = _cell(row, words), self.action_in(row)
            if fault := self._fault(row, words):
                faults.append(f"{_place(self.name, row.number)}: {fault}")
            elif action in ACTIONS:
                yield Change(self.name, row.number, text, action)
            else:
                reading.skip("heading" if text else "no_word", _joined(row))

    @property
    def _whole(self) -> str:
        return f"the sheet {quoted(self.name)}" if self.name else "it"

    def _other_header(self, top: list[NumberedRow]) -> NumberedRow | None:
        """Return a row above the first action that names one of the two columns."""
        for row in top:
            if _meant(action := self.action_in(row)):
                break
            labels = [label(cell) for cell in row.cells if cell]
            is_title = len(labels) < 2 or (self.spaced and len(labels) > 2)
            if action and not is_title and (action in _ACTION_LABELS or WORD_LABELS & {*labels}):
                return row
        return None

    def _body(self, reading: Reading) -> list[NumberedRow]:
        """Return the rows without titles and headers. Sorting may move a header among them."""
        body: list[NumberedRow] = []
        for index, row in enumerate(self.rows):
            is_header = self.header and _joined(row).lower() == _joined(self.header).lower()
            if is_header or (not body and self._is_title(row, index)):
                reading.skip("heading", _joined(row))
            else:
                body.append(row)
        return body

    def _is_title(self, row: NumberedRow, index: int) -> bool:
        cells = [cell for cell in row.cells if cell]
        is_sentence = self.spaced and len(cells) > 2 and cells[0][0].isupper()
        if _meant(self.action_in(row)):
            return is_sentence and self.header is not None and row.number < self.header.number
        if self.header:
            return row.number < self.header.number
        if len(cells) == 1 and is_wordlike(cells[0]):
            column, below = row.cells.index(cells[0]), self.rows[index + 1 :][:SAMPLE_ROWS]
            return looks_like_title(cells[0], [_cell(each, column) for each in below])
        if len(cells) == 1:
            return not _is_change_in_one_cell(cells[0])
        return is_sentence or (_has_letters(cells[0]) and not is_wordlike(cells[0]))

    def _column_name(self, index: int) -> str:
        return (self.header and _cell(self.header, index)[:40]) or str(index + 1)

    def _word_column(self, body: list[NumberedRow], choice: str | None) -> int:
        labels = [label(cell) for cell in self.header.cells] if self.header else []
        width = max(len(row.cells) for row in self.rows[:SAMPLE_ROWS])
        others = [index for index in range(width) if index != self.actions]
        if choice:
            for index in others:
                if choice == str(index + 1) or labels[index : index + 1] == [label(choice)]:
                    return index
            raise InputError(
                f"there is no sheet or column of words {quoted(choice)}\n  leave out `column`"
            )
        named = [index for index in others if WORD_LABELS & {*labels[index : index + 1]}]
        if named:
            return min(named, key=lambda index: labels[index] != "word")
        columns = {index: [_cell(row, index) for row in body[:SAMPLE_ROWS]] for index in others}
        filled = [index for index in others if any(map(_has_letters, columns[index]))]
        variety = {index: len({*filter(is_wordlike, columns[index])}) for index in filled}
        wordy = [i for i in filled if 2 * variety[i] > max(variety.values())] or filled
        # Notes come after the word and its action.
        if len(wordy) == 1 or (wordy and wordy[0] == filled[0] and self.actions < wordy[1]):
            return wordy[0]
        if not body:
            return 0
        if not wordy:
            raise InputError(f"{self._whole} has no column of words\n  put one beside the actions")
        raise InputError(
            f"cannot tell which column holds the words in {quoted(_joined(body[0]))}\n"
            f"  {_NAME_COLUMNS}"
        )

    def _fault(self, row: NumberedRow, words: int) -> str | None:
        text, typed, action = _cell(row, words), _cell(row, self.actions), self.action_in(row)
        rest = [cell for index, cell in enumerate(row.cells) if index not in (words, self.actions)]
        for before, cell in () if self.spaced else pairwise(rest):
            if label(cell) in ("add", "remove") and is_wordlike(before):
                return f"{quoted(f'{before} {cell}')} is outside the columns of words and actions"
        if not typed or not _has_letters(text + typed):  # the latter is a ruled line
            is_change = is_wordlike(text) or _is_change_in_one_cell(_joined(row))
            return f"{quoted(text or _joined(row))} has no action" if is_change else None
        if action not in ACTIONS:
            hint = f"; did you mean {meant}?" if (meant := _meant(action)) else ""
            return f"{quoted(typed)}, beside {quoted(text)}, is not an action{hint}"
        may_run_on = self.spaced and not (self.header and _cell(self.header, words + 1))
        if may_run_on and words > self.actions and is_wordlike(_cell(row, words + 1)):
            return f"{quoted(' '.join(row.cells[words:]))} is several words"
        if any(map(_has_letters, re.split(r"[,;/\n]", text)[1:])):
            return f"{quoted(text)} is several words"
        return None


def _labelled(row: NumberedRow) -> list[int]:
    """Return the columns that a header names as actions, if it names one of words too."""
    labels = [label(cell) for cell in row.cells]
    if WORD_LABELS.isdisjoint(labels) or not set(labels).isdisjoint(("add", "remove")):
        return []
    found = [index for index, name in enumerate(labels) if name in _ACTION_LABELS]
    return sorted(found, key=lambda index: labels[index] != "action")


def _likeliest_actions(rows: list[NumberedRow]) -> int:
    """A word or a note may be an action too, so a tie goes to the second column of text."""
    cells = [(index, label(cell)) for row in rows for index, cell in enumerate(row.cells)]
    known = Counter(index for index, name in cells if name in ACTIONS)
    near = Counter(index for index, name in cells if not known and _meant(name))
    text = sorted({index for index, name in cells if _has_letters(name)})
    return max(text[1:2] + text, key=(known or near).__getitem__, default=1)


def _meant(name: str) -> str | None:
    """Return the action that a cell's label is, or is close to."""
    if name in ACTIONS:
        return name
    return _MEANT.get(name) or next(iter(difflib.get_close_matches(name, ACTIONS, 1, 0.75)), None)


def _is_change_in_one_cell(text: str) -> bool:
    parts = label(text).split()
    return len(parts) == 2 and not set(parts).isdisjoint(ACTIONS)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _cell(row: NumberedRow, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""


def _joined(row: NumberedRow) -> str:
    return " ".join(filter(None, row.cells))


def _place(sheet: str, row: int) -> str:
    return f"row {row:,}" + (f" of {quoted(sheet)}" if sheet else "")
