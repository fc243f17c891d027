"""Turns a workbook into lines of JSON: each worksheet's name, then its rows.

It runs as a process of its own. Calamine lays a worksheet out densely before its size can be
asked, and aborts when memory runs out, so a 2 KB file could otherwise take the server down.
"""

import datetime
import json
import os
import sys
import threading
import time
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from games.rules.limits import MAX_FILE_BYTES

MAX_CELLS = 10_000_000
MAX_MEMORY = 450 * 1024 * 1024
#: Even an empty row costs the reader about as much as this many cells.
_NARROWEST = 5


class Exit(IntEnum):
    DONE = 0
    LOCKED = 10
    TOO_BIG = 11
    TOO_MUCH_TEXT = 12


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        return f"{value + 0:.15g}"  # The digits that a spreadsheet shows, and never -0.
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return str(value)


def _write_rows(path: str, out: TextIO) -> Exit:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    workbook = CalamineWorkbook.from_path(path)
    cells = letters = 0
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        worksheet = workbook.get_sheet_by_index(index)
        print(json.dumps(about.name), file=out)
        if worksheet.end is None:
            continue
        height, width = worksheet.end[0] + 1, worksheet.end[1] + 1
        cells += height * max(width, _NARROWEST)
        if cells > MAX_CELLS:
            return Exit.TOO_BIG
        for values in worksheet.iter_rows():
            # Empty rows above the first cell are given, but not empty columns to its left.
            row = [""] * (width - len(values)) + list(map(cell_text, values))
            while row and not row[-1]:
                row.pop()
            letters += sum(map(len, row))
            if letters > MAX_FILE_BYTES:
                return Exit.TOO_MUCH_TEXT
            print(json.dumps(row), file=out)
        del worksheet  # Before the next is laid out.
    return Exit.DONE


def _memory_in_use() -> int:
    if sys.platform == "linux":
        # Not `getrusage`, whose peak on Linux begins at the parent's.
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE")
    elif sys.platform == "win32":  # noqa: RET505 (mypy follows platforms only through branches)
        import ctypes

        counters = (ctypes.c_uint64 * 9)()  # PROCESS_MEMORY_COUNTERS
        ask = ctypes.windll.kernel32.K32GetProcessMemoryInfo
        ask(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[1])
    else:
        import resource

        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _watch_memory() -> None:
    """A thread can watch, because calamine lets go of the interpreter while it works."""
    while _memory_in_use() <= MAX_MEMORY:
        time.sleep(0.005)
    os._exit(Exit.TOO_BIG)


def main(workbook: str, rows: str) -> Exit:
    from python_calamine import CalamineError, PasswordError

    if sys.platform == "linux":
        import resource

        # A vast request then fails at once, and the abort leaves no core file.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if ceiling == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (2 * MAX_MEMORY, ceiling))
    threading.Thread(target=_watch_memory, daemon=True).start()
    try:
        with Path(rows).open("w", encoding="ascii") as out:
            return _write_rows(workbook, out)
    except PasswordError:
        return Exit.LOCKED
    except MemoryError:
        return Exit.TOO_BIG
    except CalamineError as error:
        if "limit exceeded" in str(error):
            return Exit.TOO_BIG
        raise


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
