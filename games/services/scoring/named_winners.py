"""A winner is named for one ending of a game, and is forgotten if the game goes on."""

from collections.abc import Collection
from typing import Any

from games.selectors.tables import Table
from games.services.facts import Facts, seat_fact, seats_scored, write_fact


def winner_facts(table: Table, winners: Collection[str]) -> dict[str, Any]:
    """For the seats that would change."""
    facts: dict[str, Any] = {}
    for seat in table.seats:
        if seat.won != (seat.id in winners):
            facts |= seat_fact(seat, won=not seat.won)
    return facts


def forgotten_winners(table: Table, facts: Facts) -> dict[str, Any]:
    """More facts, where these take the game back into play."""
    if table.game.totals_only or not any(seat.won for seat in table.seats):
        return {}
    draft = table.draft()
    for key, value in facts.items():
        write_fact(draft, key, value, "")
    after = draft.as_table().sheet
    # A cell that was only cleared is about to be typed again.
    if after.at_its_end or (after.unfinished and seats_scored(facts)):
        return {}
    return winner_facts(table, ())
