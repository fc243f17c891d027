"""A game of which only the result is known: logging it, correcting it and taking it back."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.changelog import Action
from games.errors import Forbidden
from games.models import Device, Game
from games.rules.errors import Refusal
from games.rules.text import within_points_limit
from games.rules.words import listed
from games.selectors.tables import Table
from games.services.changes import commit_if_new, editing
from games.services.facts import seat_fact
from games.services.starting import Seats, start_game


def log_result(
    seats: Seats,
    rules: Mapping[str, Any],
    *,
    totals: Sequence[int | None] | None,
    winners: Collection[int] | None,
    by: Device,
    played_on: str | None = None,
    game_id: str | None = None,
) -> Game:
    """`totals` are in seat order, and `winners` are indexes of seats. With both, those stand."""
    if totals is not None and len(totals) != len(seats):
        message = _("Give one total for each seat: {seats} of them, not {count}.")
        raise Refusal("bad_result", message.format(seats=len(seats), count=len(totals)))
    known = [within_points_limit(total) for total in totals or () if total is not None]
    if not known and not winners:
        raise Refusal("bad_result", _("Say who won, or give the totals."))
    for index in winners or ():
        if not 0 <= index < len(seats):
            message = _("There is no seat {index} to win. The seats are numbered 0 to {last}.")
            raise Refusal("bad_result", message.format(index=index, last=len(seats) - 1))
    result = (totals or [None] * len(seats), set(winners or ()))
    return start_game(seats, rules, by=by, played_on=played_on, game_id=game_id, result=result)


def was_logged(game: Game) -> bool:
    return game.totals_only and game.changes.filter(action="logged").exists()


def take_back_result(game_id: str, *, by: Device) -> None:
    """The one way for a scorer to delete a game. An owner can bring it back."""
    with editing(game_id, deleted_too=True) as table:
        if not was_logged(table.game):
            raise Forbidden(
                _("Only a logged result can be taken back. An owner can delete a game.")
            )
        commit_if_new(table, {"deleted": True}, by=by, action=Action("deleted"))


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
        if not keep_winners and not table.rules.has_steps:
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
