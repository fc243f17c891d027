"""Stored games as the neutral document, read a few at a time so that no writer waits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import QuerySet

from games.formats.document import (
    LoggedChange,
    PastGame,
    PastSeat,
    Records,
    ScoredGame,
    Signature,
)
from games.models import Change, Entry, Game, HouseRules, Night, Occasion, Player, Seat
from games.models.games import stored_play
from games.rules.presets import stored_rules
from games.selectors.players import household_name
from games.selectors.tables import seats_with_players
from games.selectors.versions import revisions

_GAMES_A_QUERY = 100
_PLAY = ("kind", "cards", "typed", "buys", "adjust", "note", "order", "outcome")
_OCCASION = ("id", "title", "first_night", "last_night", "place", "note")
_SIGNATURE = ("revision", "changed_by", "changed_at", "shown")


def household_lists() -> dict[str, Any]:
    players = Player.objects.order_by("id")
    return {
        "family_name": household_name(),
        "players": list(
            players.values("id", "name", "colour", "archived", "merged_into", "merged_seats")
        ),
        "house_rules": list(HouseRules.objects.order_by("id").values("id", "name", "rules")),
        "nights": list(Night.objects.order_by("date").values("date", "title", "place", "note")),
        "occasions": list(Occasion.objects.order_by("first_night").values(*_OCCASION)),
    }


def scored_games(games: QuerySet[Game], *, with_changes: bool = False) -> Iterator[ScoredGame]:
    """Oldest first, and each all of one revision."""
    ids = list(games.order_by("played_on", "started_at", "id").values_list("id", flat=True))
    for start in range(0, len(ids), _GAMES_A_QUERY):
        wanted = ids[start : start + _GAMES_A_QUERY]
        found: dict[str, ScoredGame] = {}
        unread = wanted
        while unread:
            rows = list(Game.objects.filter(id__in=unread).defer("summary"))
            read = {each.id: each for each in _read(rows, with_changes)}
            now = revisions(list(read))
            unread = [game.id for game in rows if now.get(game.id) != game.revision]
            found |= {game_id: each for game_id, each in read.items() if game_id not in unread}
        yield from (found[game_id] for game_id in wanted if game_id in found)


def _read(games: Sequence[Game], with_changes: bool) -> Iterator[ScoredGame]:
    seats, entries, changes = defaultdict(list), defaultdict(list), defaultdict(list)
    for seat in seats_with_players().filter(game__in=games):
        seats[seat.game_id].append(seat)
    columns = ("seat__game_id", "seat_id", "round", "points", *_PLAY, *_SIGNATURE)
    for game_id, *row in Entry.objects.filter(seat__game__in=games).values_list(*columns):
        entries[game_id].append(row)
    logged = Change.objects.filter(game__in=games if with_changes else ()).order_by(
        "revision", "id"
    )
    for game_id, *change in logged.values_list("game_id", *LoggedChange._fields):
        changes[game_id].append(LoggedChange(*change))
    places = dict(
        Night.objects.filter(date__in={game.night for game in games}).values_list("date", "place")
    )
    for game in games:
        scored = _scored(game, seats[game.id], entries[game.id], changes[game.id])
        scored.game.place = places.get(game.night, "")
        yield scored


def _past_seat(seat: Seat) -> PastSeat:
    name, *partners = (player.name for player in seat.players)
    rounds = seat.first_round, seat.last_round
    return PastSeat(name, *rounds, seat.start, seat.carried, seat.won, tuple(partners))


def _scored(
    game: Game, seats: list[Seat], entries: list[list[Any]], changes: list[LoggedChange]
) -> ScoredGame:
    index = {seat.id: at for at, seat in enumerate(seats)}
    records = Records(
        game.id,
        list(index),
        game.revision,
        game.deleted,
        game.shelved,
        game.shows_chances,
        game.rematch_of_id,
        game.source_key,
        changes=changes,
    )
    past = PastGame(
        stored_rules(game.rules),
        [_past_seat(seat) for seat in seats],
        played_on=game.played_on,
        started_at=game.started_at,
        dealers={int(n): index[seat] for n, seat in game.dealers.items() if seat in index},
        stopped_after=game.stopped_after,
        abandoned=game.abandoned,
        totals_only=game.totals_only,
        note=game.note,
        source_id=game.id,
        records=records,
        table_name=game.table_name,
        dealing_partners={int(number): at for number, at in game.dealing_partners.items()},
    )
    points: dict[int, dict[int, int | None]] = {}
    for seat_id, number, score, *row in sorted(entries, key=lambda row: row[1]):
        if (at := index.get(seat_id)) is None:
            continue  # Seated since the seats were read; the game's revision shows that.
        records.signatures[number, at] = Signature(*row[len(_PLAY) :])
        if play := stored_play(*row[: len(_PLAY)]):
            past.plays.setdefault(number, {})[at] = play
            points.setdefault(number, {})[at] = score
    starts = [seat.starting_points for seat in seats]
    totals = [seat.total or 0 for seat in seats]
    return ScoredGame(game.id, past, game.status, points, starts, totals, [s.place for s in seats])
