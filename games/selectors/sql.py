"""For the reads that every poll and save makes. Through the ORM, both miss their targets."""

from typing import Any

from django.db import connection


def rows_of(statement: str, *values: str | bool) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())
