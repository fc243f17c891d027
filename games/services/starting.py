"""Starting a game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.changelog import Action
from games.errors import Conflict
from games.models import Device, Game, Partner, Player, Seat
from games.models.ids import new_id
from games.rules.errors import Refusal
from games.rules.presets import for_any_table, read_rules
from games.rules.text import clean_date, clean_name
from games.selectors.games import past_games, rematch_of
from games.selectors.players import players_by_id
from games.selectors.tables import Draft, Table
from games.services.changes import editing, log_change
from games.services.revisions import mark_changed
from games.services.settle import settle

Seats = Sequence[Sequence[Player]]


@transaction.atomic
def start_game(
    seats: Seats,
    rules: Mapping[str, Any],
    *,
    by: Device,
    dealer: Player | None = None,
    played_on: str | None = None,
    game_id: str | None = None,
    table_name: str = "",
    result: tuple[Sequence[int | None], Collection[int]] | None = None,
) -> Game:
    """Each seat is one player or a team. Given a `game_id`, starting twice makes one game.

    `played_on` defaults to today. With a `result`, which is each seat's total and the indexes of
    the seats that won, the game is finished and has no rounds.
    """
    if game_id and (started := Game.objects.filter(id=game_id).first()):
        return started
    dealer_at, partner_at = next(
        ((at, team.index(dealer)) for at, team in enumerate(seats) if dealer in team), (0, 0)
    )
    seats = _as_they_are_now(seats)
    frozen = read_rules(rules, len(seats))
    frozen.refuse_seats([len(team) for team in seats])
    _refuse_anyone_twice(seats)

    game = Game(
        id=game_id or new_id(),
        rules=frozen.as_json(),
        played_on=timezone.localdate().isoformat() if played_on is None else clean_date(played_on),
        table_name=clean_name(table_name, optional=True),
        totals_only=result is not None,
    )
    last = past_games().values_list("shows_chances", flat=True).first()
    game.shows_chances = last is not False
    rows = [Seat(game=game, position=at) for at in range(len(seats))]
    for row, players in zip(rows, seats, strict=True):
        row.players = players
    if result:
        totals, winners = result
        for row, total in zip(rows, totals, strict=True):
            row.carried, row.won = total, row.position in winners
    else:
        game.dealers = {"1": rows[dealer_at].id}
        game.dealing_partners = {"1": partner_at} if partner_at else {}
    settle(Draft(game, rows, {}))
    game.save(force_insert=True)
    Seat.objects.bulk_create(rows)
    Partner.objects.bulk_create(partner for row in rows for partner in row.partners)
    log_change(game, Action("logged" if result else "started"), {}, {}, by=by)
    mark_changed(history=game.totals_only)
    return game


def _as_they_are_now(seats: Seats) -> Seats:
    """They were read before this transaction, and may have been merged or deleted since."""
    now = players_by_id()
    for player in (player for team in seats for player in team):
        if player.id not in now:
            raise Conflict(_("{name} has just been deleted.").format(name=player.name))
    return [[now[player.id] for player in team] for team in seats]


def _refuse_anyone_twice(seats: Seats) -> None:
    seat_of: dict[Player, int] = {}
    for at, team in enumerate(seats):
        for player in team:
            if player not in seat_of:
                seat_of[player] = at
                continue
            if seat_of[player] == at:
                message = _("{name} is named twice in one team.")
            elif len(team) == len(seats[seat_of[player]]) == 1:
                message = _("{name} can have only one seat.")
            else:
                message = _("{name} is on two teams, and can play for only one.")
            raise Refusal("player_twice", message.format(name=player.name))


def start_rematch(game_id: str, *, by: Device) -> Game:
    """The same table and rules, dealt by the next player. Two who ask get the same game."""
    with editing(game_id) as table:
        if started := rematch_of(table.game):
            return started
        began = sum(seat.first_round == 1 for seat in table.seats)
        game = start_game(
            [seat.players for seat in table.seats if seat.last_round is None],
            for_any_table(table.rules, began),
            by=by,
            dealer=_next_to_deal_first(table),
            table_name=table.game.table_name,
        )
        game.rematch_of = table.game
        game.save(update_fields=["rematch_of"])
        # The other phones at the old table show a way to the new one.
        mark_changed(Game.objects.filter(id=game_id), history=False)
        return game


def _next_to_deal_first(table: Table) -> Player | None:
    players, dealer = table.players, table.dealing_player(1)
    after = players.index(dealer) + 1 if dealer else 0
    staying = {p for seat in table.seats if seat.last_round is None for p in seat.players}
    return next((player for player in players[after:] + players if player in staying), None)
