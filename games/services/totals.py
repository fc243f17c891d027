"""Correcting an old game of which only the totals are known."""

from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext as _

from games.changelog import Action
from games.models import Device
from games.rules.errors import Refusal
from games.services.changes import commit_if_new, editing
from games.services.facts import seat_fact


def set_totals(
    game_id: str, totals: Mapping[str, int | None], winners: Collection[str], *, by: Device
) -> None:
    """Both go by seat id. With no winner named, the totals decide."""
    with editing(game_id) as table:
        if not table.game.totals_only:
            raise Refusal("has_rounds", _("This game's totals follow from its rounds."))
        facts: dict[str, Any] = {}
        moved: list[dict[str, Any]] = []
        for seat in table.seats:
            total, won = totals.get(seat.id), seat.id in winners
            facts |= seat_fact(seat, carried=total, won=won)
            if total != seat.carried:
                moved.append({"name": str(seat), "now": total, "was": seat.carried})
            if won != seat.won:
                moved.append({"name": str(seat), "won": won})
        if not any(fact["won"] or fact["carried"] is not None for fact in facts.values()):
            raise Refusal("empty_entry", _("Type a total, or tick a winner."))
        commit_if_new(table, facts, by=by, action=Action("totals", {"seats": moved}))
