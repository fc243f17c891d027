"""Throwaway PostgreSQL databases, on a server that someone has named for the tests on purpose."""

import hashlib
import os
from urllib.parse import urlsplit

#: The address of any database there, as a user who may create others. Empty means SQLite.
POSTGRES = os.environ.get("SCOREBOARD_TEST_POSTGRES", "")


def name_for(folder):
    """Sites on one data folder share a database, as they do with SQLite."""
    return "scoreboard_test_" + hashlib.sha256(f"{os.getpid()} {folder}".encode()).hexdigest()[:16]


def url_of(name):
    parts = urlsplit(POSTGRES)
    address = f"{parts.scheme}://{parts.netloc}/{name}"
    return f"{address}?{parts.query}" if parts.query else address


def on_the_server(statement, *values):
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


def create_if_missing(name):
    """Whether it was missing."""
    if on_the_server("SELECT 1 FROM pg_database WHERE datname = %s", name):
        return False
    on_the_server(f"CREATE DATABASE {name}")
    return True


def drop(name):
    on_the_server(f"DROP DATABASE {name} WITH (FORCE)")
