"""Starting a game, and the ways it stops."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.changelog import Action
from games.errors import Conflict
from games.models import Device, Game, Player, Seat, Status
from games.models.ids import new_id
from games.rules.errors import Refusal
from games.rules.presets import for_any_table, read_rules
from games.rules.text import clean_date, clean_note
from games.selectors.games import past_games, rematch_of
from games.selectors.players import players_by_id
from games.selectors.tables import Draft, Table
from games.services.changes import commit_if_new, editing, log_change
from games.services.revisions import mark_changed
from games.services.settle import settle


@transaction.atomic
def start_game(
    players: Sequence[Player],
    rules: Mapping[str, Any],
    *,
    by: Device,
    dealer: Player | None = None,
    played_on: str | None = None,
    game_id: str | None = None,
) -> Game:
    """`played_on` defaults to today. Given a `game_id`, starting twice makes one game."""
    if game_id and (started := Game.objects.filter(id=game_id).first()):
        return started
    dealer_at = players.index(dealer) if dealer in players else 0
    players = _as_they_are_now(players)
    frozen = read_rules(rules, len(players))
    frozen.refuse_table(len(players))
    for position, player in enumerate(players):
        if player in players[:position]:
            message = _("{name} can have only one seat.")
            raise Refusal("player_twice", message.format(name=player.name))

    game = Game(
        id=game_id or new_id(),
        rules=frozen.as_json(),
        played_on=timezone.localdate().isoformat() if played_on is None else clean_date(played_on),
    )
    last = past_games().values_list("shows_chances", flat=True).first()
    game.shows_chances = last is not False
    seats = [Seat(game=game, player=player, position=at) for at, player in enumerate(players)]
    game.dealers = {"1": seats[dealer_at].id}
    settle(Draft(game, seats, {}))
    game.save(force_insert=True)
    Seat.objects.bulk_create(seats)
    log_change(game, Action("started"), {}, {}, by=by)
    mark_changed(history=False)
    return game


def _as_they_are_now(players: Sequence[Player]) -> list[Player]:
    """They were read before this transaction, and may have been merged or deleted since."""
    now = players_by_id()
    for player in players:
        if player.id not in now:
            raise Conflict(_("{name} has just been deleted.").format(name=player.name))
    return [now[player.id] for player in players]


def start_rematch(game_id: str, *, by: Device) -> Game:
    """The same table and rules, dealt by the next player. Two who ask get the same game."""
    with editing(game_id) as table:
        if started := rematch_of(table.game):
            return started
        staying = [seat for seat in table.seats if seat.last_round is None]
        first_dealer = next((s for s in table.seats if s.id == table.sheet.dealer(1)), staying[-1])
        dealer = next((s for s in staying if s.position > first_dealer.position), staying[0])
        began = sum(seat.first_round == 1 for seat in table.seats)
        rules = for_any_table(table.rules, began)
        game = start_game([seat.player for seat in staying], rules, by=by, dealer=dealer.player)
        game.rematch_of = table.game
        game.save(update_fields=["rematch_of"])
        # The other phones at the old table show a way to the new one.
        mark_changed(Game.objects.filter(id=game_id), history=False)
        return game


def last_whole_round(table: Table) -> int:
    """Where ending the game now would stop it."""
    sheet = table.sheet
    return sheet.latest - 1 if sheet.latest in sheet.unfinished else sheet.latest


def end_early(game_id: str, *, by: Device, after: int | None = None) -> None:
    """Given the round that a page named, it ends after that one or not at all."""
    with editing(game_id) as table:
        if after is not None:
            _refuse_other_ending(table, after)
        if table.game.status != Status.PLAYING:
            return
        last = last_whole_round(table)
        if last < 1:
            raise Refusal(
                "nothing_played", _("No round is complete yet. Abandon the game instead.")
            )
        if gaps := [number for number in table.sheet.unfinished if number <= last]:
            message = _("Round {number} still lacks a score. Fill it in first.")
            raise Refusal("scores_missing", message.format(number=gaps[0]))
        commit_if_new(
            table, {"stopped_after": last}, by=by, action=Action("ended", {"number": last})
        )


def _refuse_other_ending(table: Table, after: int) -> None:
    last, status = last_whole_round(table), table.game.status
    if status == Status.ABANDONED:
        message = _("You asked to end after round {asked}, but the game has been abandoned since.")
    elif last == after:
        return
    elif status == Status.FINISHED:
        message = _("You asked to end after round {asked}, but it has ended after round {last}.")
    elif last > after:
        message = _(
            "You asked to end after round {asked}, but round {last} has been scored since. "
            "The game is still on."
        )
    else:
        message = _(
            "You asked to end after round {asked}, but that round now lacks a score. "
            "The game is still on."
        )
    raise Conflict(message.format(asked=after, last=last))


def abandon_game(game_id: str, *, by: Device) -> None:
    with editing(game_id) as table:
        commit_if_new(table, {"abandoned": True}, by=by, action=Action("abandoned"))


def resume_game(game_id: str, *, by: Device) -> None:
    with editing(game_id) as table:
        facts = {"abandoned": False, "stopped_after": None}
        commit_if_new(table, facts, by=by, action=Action("resumed"))


def set_deleted(game_id: str, deleted: bool, *, by: Device) -> None:
    with editing(game_id, deleted_too=True) as table:
        action = Action("deleted" if deleted else "restored")
        commit_if_new(table, {"deleted": deleted}, by=by, action=action)


def set_date(game_id: str, played_on: str, *, by: Device) -> None:
    played_on = clean_date(played_on)
    with editing(game_id) as table:
        action = Action("date_set", {"date": played_on}) if played_on else Action("date_removed")
        commit_if_new(table, {"played_on": played_on}, by=by, action=action)


def set_note(game_id: str, note: str, *, by: Device) -> None:
    note = clean_note(note)
    with editing(game_id) as table:
        action = Action("note_set" if note else "note_removed")
        commit_if_new(table, {"note": note}, by=by, action=action)


def show_chances(game_id: str, shown: bool, *, by: Device) -> None:
    """New games follow the last one."""
    with editing(game_id) as table:
        action = Action("chances_shown" if shown else "chances_hidden")
        commit_if_new(table, {"shows_chances": shown}, by=by, action=action)
