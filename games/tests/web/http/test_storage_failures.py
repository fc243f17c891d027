"""The causes that a test cannot bring about on a real disk."""

import errno
import sqlite3
from contextlib import closing

import pytest
from django import db

from games.web.http import storage_failures


def from_postgres(kind, state):
    failure = kind()
    failure.__cause__ = type("Error", (Exception,), {"sqlstate": state})()
    return failure


def from_sqlite(*statements):
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as caught:
        database.executescript(";".join(statements))
    failure = db.OperationalError()
    failure.__cause__ = caught.value
    return failure


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (from_sqlite("PRAGMA max_page_count=1", "CREATE TABLE t (x)"), storage_failures.FULL),
        (OSError(errno.ENOSPC, ""), storage_failures.FULL),
        (OSError(errno.EROFS, ""), storage_failures.READ_ONLY),
        (from_postgres(db.OperationalError, "53100"), storage_failures.FULL),
        (from_postgres(db.InternalError, "25006"), storage_failures.STANDBY),
        (from_postgres(db.OperationalError, "40P01"), storage_failures.LOCKED),
        (from_postgres(db.OperationalError, None), storage_failures.SILENT),
        (db.InterfaceError(), storage_failures.SILENT),
        (from_sqlite("SELECT * FROM nowhere"), None),
        (from_postgres(db.IntegrityError, "23505"), None),
        (PermissionError(errno.EACCES, "", "font.ttf"), None),
        (KeyError(), None),
    ],
)
def test_only_the_disk_and_the_database_are_blamed(failure, cause):
    assert storage_failures.cause_of(failure) == cause
