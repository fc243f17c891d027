"""For the reads that every waiting phone makes. With the ORM, 1,000 viewers miss their target."""

from typing import Any

from django.db import connection


def rows_of(statement: str, *values: str | bool) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())
