"""Any bytes at all give a reading or a refusal that says why."""

import contextlib
import gzip
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.errors import Refusal
from games.tests.formats.exported import exported, read, rows_of, saved
from games.tests.formats.test_spreadsheet import GAMES
from games.tests.formats.test_workbooks import CASES, fixture, rewritten

BG_STATS = (CASES / "sheets" / "bgstats.json").read_bytes()
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def zipped(name, content=""):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as package:
        package.writestr(name, content)
    return file.getvalue()


def empty_workbook():
    openpyxl.Workbook().save(file := io.BytesIO())
    return file.getvalue()


REFUSED = {
    "nothing": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "empty workbook": (empty_workbook(), "empty"),
    "pdf": (b"%PDF-1.7\n", "PDF"),
    "png": (b"\x89PNG\r\n\x1a\n", "picture"),
    "jpeg": (b"\xff\xd8\xff\xe0", "picture"),
    "heic": (b"\0\0\0\x18ftypheic", "picture"),
    "zip": (zipped("scores.csv"), "Unpack it"),
    "gzip": (gzip.compress(b"Ann,Ben"), "Unpack it"),
    "docx": (zipped("word/document.xml"), "Word"),
    "doc": (OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "Word"),
    "odt": (zipped("mimetype", "application/vnd.oasis.opendocument.text"), "text document"),
    "numbers": (zipped("Index/Document.iwa"), "Numbers"),
    "backup": (b"SQLite format 3\0", "restore it"),
    "web page": (b"<!DOCTYPE html><table>", "web page"),
    **{f"locked {k}": (fixture(f"locked.{k}"), "password") for k in ("xlsx", "xls", "ods")},
    **{f"cut {k}": (fixture(f"cells.{k}")[:2000], "damaged") for k in ("xlsx", "xls", "ods")},
    "cut json": (BG_STATS[:500], "cut short at line"),
    "deep json": (b"[" * 100_000, "nested too deeply"),
    "long number": (b'{"a": ' + b"9" * 5000 + b"}", "too long"),
    "foreign json": (b'{"plays": []}', "neither"),
    "json list": (b'[{"name": "Ann"}]', "neither"),
}


@pytest.mark.process
@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_cause(case):
    data, cause = REFUSED[case]
    with pytest.raises(Refusal, match=cause):
        read(data)


def test_a_sheet_may_begin_with_a_bracket():
    assert len(read(b"[Christmas]\n" + (CASES / "sheets" / "clean.csv").read_bytes()).games) == 1


def test_json_may_be_in_any_usual_encoding():
    assert len(read(BG_STATS.decode().encode("utf-16")).games) == 3


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def survives(data):
    with contextlib.suppress(Refusal):
        read(data)


SPLICES = st.lists(
    st.tuples(st.floats(0, 1), st.binary(min_size=1, max_size=4)), min_size=1, max_size=6
)


def mutated(data, splices):
    changed = bytearray(data)
    for fraction, patch in splices:
        at = int(fraction * len(data))
        changed[at : at + len(patch)] = patch
    return bytes(changed)


@pytest.mark.process
@seeded(200)
@given(
    st.sampled_from([b"", b"{", b"PK\3\4", b"\xff\xfe", b"Family Scoreboard format,"]), st.binary()
)
def test_no_bytes_crash(start, rest):
    survives(start + rest)


@seeded(100)
@given(st.sampled_from([BG_STATS, exported(GAMES)]), SPLICES)
def test_no_mutated_text_crashes(data, splices):
    survives(mutated(data, splices))


@pytest.mark.process
@seeded(25)
@given(st.sampled_from(["cells.xlsx", "cells.xls", "cells.ods"]), SPLICES)
def test_no_mutated_workbook_crashes(name, splices):
    survives(mutated(fixture(name), splices))


@pytest.mark.process
@seeded(15)
@given(st.sampled_from(["cells.xlsx", "cells.ods"]), SPLICES)
def test_no_mutated_worksheet_crashes(name, splices):
    parts = ("content.xml", "xl/worksheets/sheet1.xml")
    survives(rewritten(fixture(name), dict.fromkeys(parts, lambda xml: mutated(xml, splices))))


@seeded(150)
@given(st.data())
def test_no_edited_cell_crashes(data):
    rows = rows_of(exported(GAMES))
    for _ in range(4):
        row = data.draw(st.sampled_from(rows))
        cell = data.draw(st.text(max_size=8) | st.integers().map(str))
        row[data.draw(st.sampled_from(list(row)))] = cell
    survives(saved(rows))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("\ud800\0"),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@seeded(200)
@given(st.data())
def test_no_wrong_type_in_bg_stats_crashes(data):
    export = json.loads(BG_STATS)
    export["plays"][0]["scoresheet"] = json.loads(export["plays"][0]["scoresheet"])
    places = list(slots(export))
    for _ in range(4):
        holder, key = places[data.draw(st.integers(0, len(places) - 1))]
        holder[key] = data.draw(ANY_JSON)
    survives(json.dumps(export).encode())
