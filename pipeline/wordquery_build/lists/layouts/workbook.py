"""Excel and OpenDocument workbooks. Each sheet is a table."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from wordquery._base.errors import InputError, LimitError, printable

from ..cells import Row
from ..document import Document
from ..files import EXPORT, is_workbook
from ..reading import ListOptions
from ..text import visible
from . import workbook_process
from .parts import Part, Parts, choose

Sheet = tuple[str, bool, list[Row]]  # its name, whether it is hidden, and its rows


def detect(document: Document, options: ListOptions) -> Parts | None:
    if not is_workbook(document.source):
        return None
    sheets = _sheets(document.source.data)
    parts = [
        Part(name, partial(_visible_rows, rows), is_hidden=is_hidden)
        for name, is_hidden, rows in sheets
        if any(rows)
    ]
    return choose("workbook", "sheet", parts, options.column)


def _sheets(data: bytes) -> list[Sheet]:
    done = subprocess.run(
        [sys.executable, "-P", workbook_process.__file__],
        input=data,
        capture_output=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )
    if done.returncode == workbook_process.TOO_LARGE or b"memory allocation" in done.stderr:
        raise LimitError(
            f"this workbook's sheets are over the limit of {workbook_process.MAX_CELLS:,} cells, "
            f"empty ones included, or {workbook_process.MAX_MEMORY >> 20:,} MB of memory\n"
            f"  {EXPORT}"
        )
    if done.returncode != 0:
        problem = done.stderr.decode("utf-8", "replace").strip().rpartition("\n")[2]
        raise InputError(
            f"cannot read this document as a spreadsheet: {printable(problem[:200])}\n  {EXPORT}"
        )
    sheets: list[Sheet] = json.loads(done.stdout)
    return sheets


def _visible_rows(rows: list[Row]) -> Iterator[Row]:
    return ([cell if cell.isalnum() else visible(cell) for cell in row] for row in rows)
