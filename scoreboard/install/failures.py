"""What the disk or the database can do wrong, and how to say it."""

import sqlite3

from django import db
from django.core.management import CommandError

FAILURES = (CommandError, OSError, sqlite3.Error, db.Error)


def sentence(failure: Exception) -> str:
    """A file's name may hold anything, and a terminal would obey some of it."""
    return "".join(each if each.isprintable() else " " for each in _words(failure))


def _words(failure: Exception) -> str:
    if isinstance(failure, OSError):
        return f"Can't use {failure.filename or 'a file'}: {failure.strerror or failure}."
    if isinstance(failure, sqlite3.Error | db.Error):
        advice = "; put a backup back with the restore command" if is_damage(failure) else ""
        return f"The database can't be used: {' '.join(str(failure).split())}{advice}."
    return str(failure)


def is_damage(failure: Exception) -> bool:
    """As against a full disk or a lock, which say nothing about the file."""
    code = getattr(failure.__cause__ or failure, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def because(what: str, failure: Exception) -> str:
    """Both as one sentence."""
    why = sentence(failure)
    return f"{what}: {why[:1].lower()}{why[1:]}"
