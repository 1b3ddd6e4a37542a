"""A program that reads a workbook on standard input, and writes its sheets' rows as JSON.

calamine allocates the whole rectangle between a sheet's furthest cells, so a file of 5 kB can ask
for gigabytes, and it aborts when refused. So it runs apart from the build, with a memory limit.
"""

import io
import json
import os
import sys

from wordquery._system import limit_memory

MAX_MEMORY = 1 << 30
MAX_CELLS = 20_000_000
LONGEST_CELL = 500
TOO_LARGE = 3


def main() -> int:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    limit_memory(MAX_MEMORY, give_up=lambda: os._exit(TOO_LARGE))
    sheets, cells = [], 0
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for about in workbook.sheets_metadata:
            sheet = workbook.get_sheet_by_name(about.name)
            if sheet.end is None:
                continue
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
            if cells > MAX_CELLS:
                return TOO_LARGE
            # Columns keep their numbers, as they do when the sheet is saved as CSV.
            margin = [""] * (sheet.end[1] + 1 - sheet.width)
            rows = [
                margin + list(map(_text, row)) if row.count("") < len(row) else []
                for row in sheet.iter_rows()
            ]
            sheets.append((about.name, about.visible != SheetVisibleEnum.Visible, rows))
        sys.stdout.write(json.dumps(sheets))
    except MemoryError:
        return TOO_LARGE
    except CalamineError as error:
        print(error, file=sys.stderr)
        return TOO_LARGE if "limit exceeded" in str(error) else 1
    return 0


def _text(value: object) -> str:
    if isinstance(value, bool):  # a spreadsheet turns the words "true" and "false" into these
        return str(value).lower()
    if isinstance(value, float):  # with an exponent, 1.234 cannot be taken for 1,234
        return str(int(value)) if value.is_integer() else f"{value:.15e}"
    return str(value)[:LONGEST_CELL]


if __name__ == "__main__":
    sys.exit(main())
