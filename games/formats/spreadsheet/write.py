"""Writing the exported table as CSV or xlsx, a row at a time, with text that stays text."""

import codecs
import csv
import datetime
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice
from typing import Any, BinaryIO

from games.formats.document import ScoredGame
from games.formats.spreadsheet.layout import HEADINGS, Cell, Column, table_rows

#: With the headings, Excel's limit.
ROWS_IN_A_WORKSHEET = 1_048_575
_WIDTHS: dict[str, int] = {
    Column.DATE: 12,
    Column.GAME: 20,
    Column.PLAYER: 18,
    Column.ID: 20,
    Column.DETAILS: 40,
    Column.STARTED: 34,
    Column.RULES: 24,
    Column.WHERE: 18,
    Column.NOTE: 50,
}
_DATE_AT = HEADINGS.index(Column.DATE)
_WORD = re.compile(r"[^\W\d_]+")
_NUMBER_LIKE = re.compile(r"[\w\s.,:/%$€£¥()+'-]+")
_TRUTHS = re.compile(
    "true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|vero|waar|onwaar", re.IGNORECASE
)
# An xlsx spells awkward characters like _x000D_, so text of that shape needs spelling too.
_XLSX_ESCAPES = re.compile("_(?=x[0-9A-Fa-f]{1,4}_)|[\x00-\x08\x0b-\x1f]")


@lru_cache(maxsize=1024)
def _might_be_converted(text: str) -> bool:
    """Whether a spreadsheet could take it for a formula, a number, a date or a truth value."""
    first = unicodedata.normalize("NFKC", text[:1])
    if first.startswith(tuple("=+-@'#")) or first.isspace() or _TRUTHS.fullmatch(text):
        return True
    has_digit = any(map(str.isdigit, text))
    return has_digit and bool(_NUMBER_LIKE.fullmatch(text)) and len(_WORD.findall(text)) <= 2


_TYPED_AT = [
    HEADINGS.index(c) for c in (Column.GAME, Column.PLAYER, Column.TABLE, Column.WHERE, Column.NOTE)
]


def write_csv(games: Iterable[ScoredGame], file: BinaryIO) -> None:
    file.write(codecs.BOM_UTF8)  # Without it, Excel garbles every accent.
    writer = csv.writer(codecs.getwriter("utf-8")(file))
    writer.writerow(HEADINGS)
    for row in table_rows(games, "csv"):
        for at in _TYPED_AT:
            if isinstance(text := row[at], str) and _might_be_converted(text):
                row[at] = f"'{text}"
        writer.writerow(row)


def write_xlsx(games: Iterable[ScoredGame], file: BinaryIO) -> None:
    from openpyxl import Workbook

    workbook = Workbook(write_only=True)
    rows = table_rows(games, "xlsx")
    _add_worksheet(workbook, "Games", islice(rows, ROWS_IN_A_WORKSHEET))
    for row in rows:
        more = chain([row], islice(rows, ROWS_IN_A_WORKSHEET - 1))
        _add_worksheet(workbook, f"Games {len(workbook.sheetnames) + 1}", more)
    workbook.save(file)


def _add_worksheet(workbook: Any, title: str, rows: Iterable[list[Cell]]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    worksheet = workbook.create_sheet(title)
    worksheet.freeze_panes = "D2"  # The headings, and whose row it is.
    headings = [WriteOnlyCell(worksheet, heading) for heading in HEADINGS]
    for number, (heading, cell) in enumerate(zip(HEADINGS, headings, strict=True), start=1):
        cell.font = Font(name="Calibri", size=11, bold=True)
        width = _WIDTHS.get(heading, len(heading) + 4)
        worksheet.column_dimensions[get_column_letter(number)].width = width
    worksheet.append(headings)
    count = 1
    for row in rows:
        cells: list[object] = [None if value == "" else value for value in row]
        cells[_DATE_AT] = _date_cell(str(row[_DATE_AT]))
        for at in _TYPED_AT:
            if text := str(row[at] or ""):
                cells[at] = spelt = _XLSX_ESCAPES.sub(lambda m: f"_x{ord(m[0]):04X}_", text)
                if _might_be_converted(text):
                    cells[at] = cell = WriteOnlyCell(worksheet, spelt)
                    cell.data_type, cell.quotePrefix = "s", True
        worksheet.append(cells)
        count += 1
    worksheet.auto_filter.ref = f"A1:{get_column_letter(len(HEADINGS))}{count}"


def _date_cell(text: str) -> datetime.date | str | None:
    """Excel's calendar begins in 1900, and gets that year wrong."""
    if text[-1:].isdigit() and len(text) == len("2019-12-24") and text >= "1901":
        return datetime.date.fromisoformat(text)
    return text or None
