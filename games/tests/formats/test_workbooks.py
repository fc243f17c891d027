"""xlsx, xls and ods files, ordinary and oversized."""

import io
import json
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest

from games.formats import workbooks
from games.formats.document import Options
from games.formats.reading import read_file
from games.formats.workbooks import read_workbook
from games.rules.errors import Refusal
from games.tests.formats.exported import scored

pytestmark = pytest.mark.process

CASES = Path(__file__).parents[1] / "cases"
every_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])


def fixture(name):
    return (CASES / "workbooks" / name).read_bytes()


def rewritten(data, changes):
    """A zip with each named part passed through its function."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, changes.get(name, bytes)(old.read(name)), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def ods_with(rows, before):
    changes = {"content.xml": lambda xml: xml.replace(before, rows + before, 1)}
    return rewritten(fixture("cells.ods"), changes)


def ods_rows(rows, columns, filled):
    value = ' office:value-type="float" office:value="1"' if filled else ""
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell{value} '
        f'table:number-columns-repeated="{columns}"/></table:table-row>'
    ).encode()


@every_kind
def test_cells_become_text_where_they_stand(kind):
    assert read_workbook(fixture(f"cells.{kind}"), kind) == [
        (
            "Cells",
            [
                [],
                ["", "12", "-5", "2.5", "007"],
                ["", "2019-12-24", "2019-12-24", "TRUE", "FALSE"],
                ["", "7", "", "Zoë"],
            ],
        ),
        ("Empty", []),
    ]


@every_kind
def test_the_samples_as_worksheets(kind):
    expected = json.loads((CASES / "sheets" / "expected.json").read_bytes())
    samples = ("clean.csv", "excel-semicolons.csv", "players-as-rows.csv", "one-row-a-score.csv")
    reading = read_file(fixture(f"samples.{kind}"), "misnamed.csv", Options())
    assert [
        {
            "played_on": game.played_on or None,
            "totals": {s.name: n for s, n in zip(game.seats, scored(game).totals, strict=True)},
        }
        for game in reading.games
    ] == [game for sample in samples for game in expected[sample]["games"]]


def test_a_million_empty_rows_at_the_end_are_ordinary():
    data = ods_with(ods_rows(1_048_570, 1024, filled=False), before=b"</table:table>")
    assert read_workbook(data, "ods") == read_workbook(fixture("cells.ods"), "ods")


@pytest.mark.parametrize(
    "rows",
    [
        ods_rows(1_000_000, 1024, filled=True),
        ods_rows(9_000, 9_000, filled=True),
        ods_rows(1_000_000, 1, filled=False) + ods_rows(1, 1000, filled=True),
    ],
    ids=["vast", "large", "far away"],
)
def test_repeated_ods_cells_are_refused(rows):
    with pytest.raises(Refusal, match="10,000,000 cells"):
        read_workbook(ods_with(rows, before=b"<table:table-row "), "ods")


@pytest.mark.parametrize("cells", [("A1", "XFD1048576"), ("A1", "T1000000"), ("XFD1048576",)])
def test_a_far_away_cell_is_refused(cells):
    workbook = openpyxl.Workbook()
    for cell in cells:
        workbook.active[cell] = 1
    workbook.save(file := io.BytesIO())
    with pytest.raises(Refusal, match="10,000,000 cells"):
        read_workbook(file.getvalue(), "xlsx")


def test_a_long_text_shared_by_many_cells_is_refused():
    rows = b'<row><c t="s"><v>0</v></c></row>' * 20_000 + b"</sheetData>"
    changes = {
        "xl/sharedStrings.xml": lambda xml: xml.replace(b"007", b"x" * 1_000_000),
        "xl/worksheets/sheet1.xml": lambda xml: xml.replace(b"</sheetData>", rows),
    }
    with pytest.raises(Refusal, match="450 MB to open"):
        read_workbook(rewritten(fixture("cells.xlsx"), changes), "xlsx")


@pytest.mark.parametrize("honest", [True, False])
def test_a_file_that_unpacks_huge_is_refused(monkeypatch, honest):
    monkeypatch.setattr(workbooks, "MAX_FILE_BYTES", 2**20)
    data = rewritten(fixture("cells.xlsx"), {"xl/styles.xml": lambda xml: xml.ljust(3_000_000)})
    if not honest:
        data = data.replace(struct.pack("<I", 3_000_000), struct.pack("<I", 100))
    with pytest.raises(Refusal, match="unpack to at most 1 MB"):
        read_workbook(data, "xlsx")


def test_a_workbook_that_never_opens_is_given_up(monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_SECONDS", 0)
    with pytest.raises(Refusal, match="seconds to open"):
        read_workbook(fixture("cells.xls"), "xls")
