"""Seats of several players: their names, and where each of them sits."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Member = TypeVar("Member")


def team_name(names: Iterable[str]) -> str:
    """The same in every language, since the API and the change log carry it."""
    return " & ".join(names)


def round_the_table(teams: Sequence[Sequence[Member]]) -> list[Member]:
    """Partners sit apart: everyone's first player, then everyone's second."""
    laps = range(max(map(len, teams), default=0))
    return [team[lap] for lap in laps for team in teams if lap < len(team)]


def sitting_opposite(players: Sequence[Member], teams: int) -> list[list[Member]]:
    """The reverse of `round_the_table`."""
    return [list(players[at::teams]) for at in range(teams)]
