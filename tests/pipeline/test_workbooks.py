import io

import openpyxl
import pandas
import pytest

from list_support import as_bytes, read, zipped
from wordquery import InputError, LimitError
from wordquery_build.lists import files, read_cells
from wordquery_build.lists.reading import ListOptions

ANIMALS = [["Word", "Count"], ["cat", 700], ["dog", 1.234], ["x-ray", 5], ["café", 12]]
PLANTS = [["Word", "Count"], ["oak", 3], ["elm", 2], ["ash", 1]]


def workbook(sheets, engine="openpyxl"):
    data = io.BytesIO()
    with pandas.ExcelWriter(data, engine=engine) as writer:
        for name, rows in sheets.items():
            pandas.DataFrame(rows).to_excel(writer, sheet_name=name, header=False, index=False)
    return data.getvalue()


def with_cells(**cells):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for place, value in cells.items():
        book.active[place] = value
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("engine", ["openpyxl", "odf"])
@pytest.mark.parametrize(
    "rows",
    [
        [["cat"], ["dog"], ["ice cream"], ["owl"]],
        [["word"], ["cat"], ["dog"]],
        [["My list", None], [None, None], ["Rank", "Word"], [1, "cat"], [2, "dog"]],
    ],
)
def test_a_sheet_reads_like_the_same_csv(engine, rows):
    text = "".join(",".join(str(cell or "") for cell in row) + "\n" for row in rows)
    found, expected = read(workbook({"One": rows}, engine), "book"), read(text, "book.csv")
    assert "cat" in found.words
    assert (found.words, found.reading.skipped) == (expected.words, expected.reading.skipped)


def test_numbers_and_truth_values_keep_their_meaning():
    found = read(workbook({"One": [*ANIMALS, [True, 2]]}))
    assert found.words == {"cat": 700, "dog": 1.234, "café": 12, "true": 2}


def test_columns_are_numbered_as_on_the_sheet():
    data = with_cells(C3="cat", D3="chat", C4="dog", D4="chien")
    assert list(read(data, column="4").words) == ["chat", "chien"]


def test_a_sheet_of_notes_is_named_as_unused():
    found = read(workbook({"About": [["Made by me"]], "Blank": [], "Animals": ANIMALS}))
    assert (found.reading.column, found.reading.unused) == ("Animals:Word", ['sheet "About"'])


def test_two_sheets_of_words_need_a_choice():
    data = workbook({"Animals": ANIMALS, "Plants": PLANTS})
    with pytest.raises(InputError, match=r"several sheets.*\n.*`column`"):
        read(data)
    for choice in ("Plants", "plants:word", "Plants:1"):
        assert read(data, column=choice).words == {"oak": 3, "elm": 2, "ash": 1}
    assert read(data, column="all:word").words.keys() == {"cat", "dog", "café", "oak", "elm", "ash"}


@pytest.mark.parametrize("corner", ["U1000000", "CA1000000", "XFD1048576"])
def test_a_small_file_with_a_huge_sheet_is_refused(corner):
    with pytest.raises(LimitError, match="cells"):
        read(with_cells(A1="cat", **{corner: "dog"}))


def test_a_workbook_is_not_unpacked_past_the_limit(monkeypatch):
    monkeypatch.setattr(files, "MAX_LIST_BYTES", 1 << 20)
    with pytest.raises(LimitError):
        read(zipped({"xl/workbook.xml": "", "xl/sharedStrings.xml": " " * 2**21}))


@pytest.mark.parametrize(
    "data",
    [
        with_cells(A2="Word", B2="Action", A4="cat", B4="add", A5="dog", B5="remove"),
        *(f"# mine\nWord{s}Action\n\ncat{s}add\ndog{s}remove\n" for s in ",;\t| "),
        '\n"Word","Action"\n,\n"cat","add"\n"dog","remove"\n',
    ],
    ids=lambda data: repr(data[:12]) if isinstance(data, str) else "workbook",
)
def test_rows_of_cells_are_numbered_as_a_spreadsheet_shows_them(data):
    rows, _ = read_cells(files.Source("sheet", as_bytes(data)), ListOptions())
    assert [(row.number, row.cells) for row in rows] == [
        (2, ["Word", "Action"]),
        (4, ["cat", "add"]),
        (5, ["dog", "remove"]),
    ]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_by_name(state):
    book, data = (
        openpyxl.load_workbook(io.BytesIO(workbook({"New": PLANTS, "Old": ANIMALS}))),
        io.BytesIO(),
    )
    book["Old"].sheet_state = state
    book.save(data)
    for column in (None, "all:word"):
        found = read(data.getvalue(), column=column)
        assert (list(found.words), found.reading.unused) == (["oak", "elm", "ash"], ['sheet "Old"'])
    assert "cat" in read(data.getvalue(), column="Old").words
