"""The backups that nobody has to remember."""

import sqlite3

from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from scoreboard.backups.contents import fingerprint, has_data
from scoreboard.backups.copies import is_sqlite, save_copy
from scoreboard.backups.files import live_database
from scoreboard.backups.folder import Backup, Reason, automatic_backups, new_path, rotate
from scoreboard.install.failures import FAILURES, because
from scoreboard.install.locks import taking_turns


def back_up_before_upgrade() -> None:
    try:
        if is_sqlite() and connection.introspection.table_names() and has_data(live_database()):
            _back_up(Reason.BEFORE_UPGRADE)
    except FAILURES as failure:
        what = "The database was not upgraded, because backing it up first failed"
        raise CommandError(because(what, failure)) from failure


def back_up_if_due() -> None:
    if is_sqlite():
        with taking_turns("backup"):
            if _is_due():
                _back_up(Reason.DAILY)


def _is_due() -> bool:
    if not (dailies := automatic_backups(Reason.DAILY)):
        return has_data(live_database())
    return dailies[-1].made_at.date() != timezone.localdate() and _changed_since(dailies[-1])


def _changed_since(backup: Backup) -> bool:
    try:
        return fingerprint(backup.path) != fingerprint(live_database())
    except sqlite3.Error:
        return True  # A backup that cannot be read needs a successor.


def _back_up(reason: Reason) -> None:
    save_copy(new_path(reason))
    rotate(reason)
