"""Who sits where, who deals, who comes late and who leaves."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.analysis.sheet import STARTS
from games.changelog import Action
from games.errors import Conflict
from games.models import Device, Player, Seat, Status
from games.rules.errors import Refusal
from games.rules.family import MoreDecks
from games.rules.limits import MIN_PLAYERS
from games.selectors.tables import Table
from games.services.changes import commit, commit_if_new, editing
from games.services.entries import refuse_closed_cell
from games.services.facts import no_seat_fact, seat_fact
from games.services.people.players import find_or_add_player


def join_late(
    game_id: str, name: str, *, first_round: int, start: str, after: str | None = None, by: Device
) -> None:
    """The newcomer sits on the left of the seat `after`, or last."""
    with editing(game_id) as table:
        player = find_or_add_player(name)
        action = Action("joined", {"name": player.name, "number": first_round})
        if table.seat_named(player.name):
            if _was_last_to_join(table, player, first_round):
                return
            raise Conflict(_("{name} is already in this game.").format(name=player.name))
        latest = latest_first_round(table)
        if not 1 <= first_round <= latest or start not in STARTS:
            message = _("Pick a round from 1 to {last} and where the total starts.")
            raise Refusal("bad_join", message.format(last=latest))
        start = start if start in table.rules.late_starts else table.rules.late_starts[0]
        seat = Seat(game=table.game, player=player, first_round=first_round, start=start)
        order = list(table.seats)
        order.insert(order.index(table.seat(after)) + 1 if after else len(order), seat)
        commit(table, _positions(order), by=by, action=action)


def _was_last_to_join(table: Table, player: Player, first_round: int) -> bool:
    """Then this is the same form, sent twice."""
    last = table.game.changes.filter(action="joined", undoes=False).first()
    seat = table.seat_named(player.name)
    return bool(
        last
        and seat
        and last.arguments == {"name": player.name, "number": first_round}
        and (seat.first_round, seat.last_round) == (first_round, None)
    )


def more_decks(table: Table) -> MoreDecks | None:
    """What late joiners call for. Where the cards will do, it is said only as they sit down."""
    if table.game.status != Status.PLAYING:
        return None
    staying = [seat for seat in table.seats if seat.last_round is None]
    # Every redraw of the table asks, and nearly always this spares it the query below.
    if table.rules.more_decks(MIN_PLAYERS, len(staying)) is None:
        return None
    # Only the log tells one who joined in the first round from those who began.
    joins = table.game.changes.filter(action="joined").values_list("before", flat=True)
    joined = {key for before in joins for key, was in before.items() if was is None}
    began = sum(s.first_round == 1 and not joined & seat_fact(s).keys() for s in table.seats)
    if len(staying) <= began:
        return None
    more = table.rules.more_decks(max(began, MIN_PLAYERS), len(staying))
    just_joined = table.sheet.current <= max(seat.first_round for seat in staying)
    return more if more and (more.runs_out or just_joined) else None


def deck_advice(table: Table) -> str:
    """Empty when all is well."""
    return more.advice if (more := more_decks(table)) else ""


def join_team(game_id: str, name: str, seat_id: str, *, by: Device) -> None:
    """The newcomer shares that seat's scores, those so far too."""
    with editing(game_id) as table:
        player, seat = find_or_add_player(name), table.seat(seat_id)
        if seat.partners and seat.players[-1] == player:
            return  # The same form, sent twice.
        action = Action("partner_joined", {"name": player.name, "team": seat.name})
        commit(
            table, seat_fact(seat, player_ids=[*seat.player_ids, player.id]), by=by, action=action
        )


def leave_team(game_id: str, seat_id: str, player_id: str, *, by: Device) -> None:
    """The others play on with the team's scores, and the game no longer counts for this one."""
    with editing(game_id) as table:
        seat = table.seat(seat_id)
        if not seat.has(player_id):
            return
        if not seat.partners:
            message = _("Nothing is changed: {name} no longer has a partner to play on.")
            raise Conflict(message.format(name=seat))
        name = seat.players[seat.player_ids.index(player_id)].name
        facts = seat_fact(seat, player_ids=[each for each in seat.player_ids if each != player_id])
        commit(
            table, facts, by=by, action=Action("partner_left", {"name": name, "team": seat.name})
        )


def player_at(seat: Seat, member: int) -> Player:
    """`member` counts a seat's players from 0."""
    if member >= len(seat.players):
        raise Conflict(_("The players have changed since this page was opened. Try again."))
    return seat.players[member]


def give_seat(game_id: str, seat_id: str, player: Player, *, member: int = 0, by: Device) -> None:
    """The scores stay with the seat. A player who has another place here swaps with the giver."""
    with editing(game_id) as table:
        seat = table.seat(seat_id)
        giver = player_at(seat, member)
        if giver.id == player.id:
            return
        other, swap = table.seat_of(player.id), {giver.id: player.id, player.id: giver.id}
        facts: dict[str, Any] = {}
        for each in filter(None, (seat, other)):
            facts |= seat_fact(each, player_ids=[swap.get(one, one) for one in each.player_ids])
        code = "seats_swapped" if other else "seat_given"
        commit(
            table, facts, by=by, action=Action(code, {"giver": giver.name, "taker": player.name})
        )


def latest_first_round(table: Table) -> int:
    sheet = table.sheet
    return min(sheet.current + 1, sheet.length or sheet.current + 1)


def leave_early(game_id: str, seat_id: str, *, by: Device) -> None:
    """Their rounds so far are kept. One who has no score yet just gives up the seat."""
    with editing(game_id) as table:
        seat = table.seat(seat_id)
        if seat.last_round is not None:
            return
        if sum(each.last_round is None for each in table.seats) <= MIN_PLAYERS:
            message = _("One player can't go on alone. End the game instead.")
            if table.has_teams:
                message = _("One team can't go on alone. End the game instead.")
            raise Refusal("table_size", message)
        name = seat.name
        if last := last_scored(table, seat):
            facts = seat_fact(seat, last_round=last)
            commit(table, facts, by=by, action=Action("left", {"name": name, "number": last}))
        else:
            facts = no_seat_fact(seat) | _dealers_without(table, seat)
            commit(table, facts, by=by, action=Action("left_unscored", {"name": name}))


def last_scored(table: Table, seat: Seat) -> int:
    """The round that they would leave after; 0 before their first score."""
    return max((n for n, plays in table.sheet.plays.items() if seat.id in plays), default=0)


def _dealers_without(table: Table, seat: Seat) -> dict[str, Any]:
    if seat.id not in table.game.dealers.values():
        return {}
    heir = table.seats[(table.seats.index(seat) + 1) % len(table.seats)]
    dealers = table.game.dealers.items()
    return {
        "dealers": {number: heir.id if named == seat.id else named for number, named in dealers}
    }


def come_back(game_id: str, seat_id: str, *, by: Device) -> None:
    """The rounds they missed then wait for a score, such as "sat out"."""
    with editing(game_id) as table:
        seat = table.seat(seat_id)
        facts = seat_fact(seat, last_round=None)
        commit_if_new(table, facts, by=by, action=Action("came_back", {"name": seat.name}))


def reorder_seats(game_id: str, seat_ids: Sequence[str], *, by: Device) -> None:
    with editing(game_id) as table:
        if sorted(seat_ids) != sorted(seat.id for seat in table.seats):
            raise Conflict(_("The players have changed since this page was opened. Try again."))
        order = [table.seat(seat_id) for seat_id in seat_ids]
        action = Action("seats_ordered", {"names": [seat.name for seat in order]})
        commit_if_new(table, _positions(order), by=by, action=action)


def _positions(order: Sequence[Seat]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for position, seat in enumerate(order):
        if seat.position != position:
            facts |= seat_fact(seat, position=position)
    return facts


def set_dealer(game_id: str, number: int, seat_id: str, *, member: int = 0, by: Device) -> None:
    """The deal passes left from this player in the rounds that follow."""
    with editing(game_id) as table:
        refuse_closed_cell(table, number, seat_id)
        game, dealer = table.game, player_at(table.seat(seat_id), member)

        def earlier(named: dict[str, Any]) -> dict[str, Any]:
            return {key: value for key, value in named.items() if int(key) < number}

        facts = {"dealers": earlier(game.dealers) | {str(number): seat_id}}
        if table.has_teams or game.dealing_partners:
            named = {str(number): member} if member else {}
            facts["dealing_partners"] = earlier(game.dealing_partners) | named
        action = Action("dealer", {"name": dealer.name, "number": number})
        commit_if_new(table, facts, by=by, action=action)
