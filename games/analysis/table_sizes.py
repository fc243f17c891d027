"""How a crowd divides into tables."""

from collections.abc import Collection

#: Players at a table, where the game leaves it open.
COMFORTABLE = 5


def even_sizes(people: int, tables: int, allowed: Collection[int]) -> list[int]:
    """Within one of each other, the larger first, seating all who fit. Empty if too few."""
    size = max((size for size in allowed if size * tables <= people), default=0)
    if not size:
        return []
    larger = min(people - size * tables, tables) if size + 1 in allowed else 0
    return [size + 1] * larger + [size] * (tables - larger)


def most_tables(people: int, allowed: Collection[int]) -> int:
    return people // min(allowed)


def usual_tables(people: int, allowed: Collection[int], ideal: int = COMFORTABLE) -> int:
    """Several if it can be, with nobody out who would fill a table, at sizes nearest `ideal`."""

    def drawbacks(tables: int) -> tuple[bool, bool, float, int]:
        seated = sum(even_sizes(people, tables, allowed))
        out, distance = people - seated, abs(seated / tables - ideal)
        # Where sizes go one by one, nobody need sit out at all.
        needless = out >= (1 if min(allowed) + 1 in allowed else min(allowed))
        return needless, tables == 1, distance, out

    return min(range(1, most_tables(people, allowed) + 1), key=drawbacks, default=0)
