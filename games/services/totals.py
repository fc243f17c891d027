"""Correcting an old game of which only the totals are known."""

from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext as _

from games.changelog import Action
from games.models import Device
from games.rules.errors import Refusal
from games.rules.words import listed
from games.selectors.tables import Table
from games.services.changes import commit_if_new, editing
from games.services.facts import seat_fact


def set_totals(
    game_id: str,
    totals: Mapping[str, int | None],
    winners: Collection[str],
    *,
    by: Device,
    keep_winners: bool = False,
) -> None:
    """Both go by seat id. With no winner named, the totals decide.

    A winner who was named before, and whom new totals contradict, needs `keep_winners`.
    """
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
        if not keep_winners:
            _question_old_winners(table, totals, winners)
        commit_if_new(table, facts, by=by, action=Action("totals", {"seats": moved}))


def _question_old_winners(
    table: Table, totals: Mapping[str, int | None], winners: Collection[str]
) -> None:
    named = [seat for seat in table.seats if seat.id in winners]
    known = {seat: total for seat in table.seats if (total := totals.get(seat.id)) is not None}
    is_changed = any(totals.get(seat.id) != seat.carried for seat in table.seats)
    if not (is_changed and known and any(seat.won for seat in named)):
        return
    best = [seat for seat, total in known.items() if total == table.rules.best(known.values())]
    # A winner whose own total nobody knew is contradicted by nothing.
    if best == named or not any(seat in known or seat.carried is not None for seat in named):
        return
    names = {"named": listed(map(str, named)), "best": listed(map(str, best))}
    message = _("“Won” is ticked for {named}, but these totals put {best} first. Who won?")
    raise Refusal("winner_contradicted", message.format_map(names), **names)
