"""When the disk or the database fails a request: say which, and what to do about it."""

import errno
import logging
import os
import sqlite3
from collections.abc import Callable
from typing import Any, NamedTuple

from django import db
from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.rules.errors import Refusal
from games.web.http.errors import refusal_page

logger = logging.getLogger(__name__)


class Cause(NamedTuple):
    status: int
    message: str


FULL = Cause(
    507,
    gettext_noop("The scoreboard's disk is full. Free some space on that computer and try again."),
)
UNWRITTEN = Cause(
    507,
    gettext_noop(
        "The scoreboard's disk is full or failing. "
        "Free some space on that computer, or check its disk, and try again."
    ),
)
READ_ONLY = Cause(
    503,
    gettext_noop(
        "The scoreboard's data folder is read-only or out of reach. "
        "Make it writable on that computer and try again."
    ),
)
LOCKED = Cause(
    503,
    gettext_noop(
        "The scoreboard's database is busy. Try again in a moment; "
        "if it stays busy, close any other program that has it open."
    ),
)
DAMAGED = Cause(
    503,
    gettext_noop(
        "The scoreboard's database is damaged. "
        "Stop the scoreboard and put a backup back with its restore command."
    ),
)
SILENT = Cause(
    503,
    gettext_noop(
        "The scoreboard's database does not answer. "
        "Check that it is running and its disk is attached, and try again."
    ),
)
STANDBY = Cause(
    503, gettext_noop("The scoreboard's database is read-only. Make it writable and try again.")
)

_BY_ERRNO = {errno.ENOSPC: FULL, errno.EDQUOT: FULL, errno.EFBIG: UNWRITTEN, errno.EROFS: READ_ONLY}
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    # A quota, or a network drive with no room, shows as one of these two.
    sqlite3.SQLITE_IOERR_WRITE: UNWRITTEN,
    sqlite3.SQLITE_IOERR_FSYNC: UNWRITTEN,
    sqlite3.SQLITE_IOERR: SILENT,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
#: PostgreSQL's full disk, read-only transaction, lock timeout, deadlock and statement timeout.
_BY_SQLSTATE = {"53100": FULL, "25006": STANDBY, "55P03": LOCKED, "40P01": LOCKED, "57014": LOCKED}


def cause_of(failure: BaseException) -> Cause | None:
    """None for a fault in the program, which must not pass for one that waiting will cure."""
    if isinstance(failure, OSError):
        return _cause_in_files(failure)
    if code := getattr(failure.__cause__ or failure, "sqlite_errorcode", 0):
        return _BY_SQLITE_CODE.get(code) or _BY_SQLITE_CODE.get(code & 0xFF)
    is_cut_off = isinstance(failure, db.OperationalError | db.InterfaceError)
    state = getattr(failure.__cause__, "sqlstate", "")
    return _BY_SQLSTATE.get(state, SILENT if is_cut_off else None)


def _cause_in_files(failure: OSError) -> Cause | None:
    if isinstance(failure, PermissionError):
        return READ_ONLY if str(failure.filename).startswith(str(settings.DATA_DIR)) else None
    # How `tempfile` puts it when no folder will take a byte.
    if str(failure.strerror).startswith("No usable temporary directory"):
        return UNWRITTEN
    return _BY_ERRNO.get(failure.errno or 0)


def cannot_save(request: HttpRequest, failure: BaseException) -> HttpResponse | None:
    if (cause := cause_of(failure)) is None:
        return None
    logger.error("%s (%s)", cause.message, " ".join(str(failure).split()))
    if not db.connection.in_atomic_block:
        db.connection.close()
    return refusal_page(request, Refusal("cannot_save", _(cause.message)), cause.status)


class StorageFailures:
    """Middleware, so that it covers the pages and the API alike."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, failure: Exception) -> HttpResponse | None:
        return cannot_save(request, failure)


@receiver(connection_created)
def _keep_no_read_only_connection(connection: BaseDatabaseWrapper, **_signal: Any) -> None:
    """SQLite opens a file that it may not write as read-only, and would never look again."""
    if connection.vendor == "sqlite" and not os.access(connection.settings_dict["NAME"], os.W_OK):
        connection.close_at = 0
