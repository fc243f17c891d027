"""Games and rounds as the API gives them."""

from collections.abc import Iterable
from typing import Any

from games.models import Entry, Game, Seat
from games.selectors.tables import Table


def game_summary(game: Game, seats: Iterable[Seat]) -> dict[str, Any]:
    return {
        "id": game.id,
        "url": game.get_absolute_url(),
        "status": game.status,
        "played_on": game.played_on or None,
        "rules": game.rules,
        "revision": game.revision,
        "seats": [
            {
                "id": seat.id,
                "name": seat.name,
                "players": [player.name for player in seat.players],
                "total": seat.total,
                "place": seat.place,
                "first_round": seat.first_round,
                "last_round": seat.last_round,
                "starting_points": seat.starting_points,
            }
            for seat in seats
        ],
    }


def game_document(table: Table) -> dict[str, Any]:
    """With every round of a game of fixed length, and the rounds so far of any other."""
    sheet = table.sheet
    dealers = sheet.dealers(0 if sheet.totals_only else sheet.length or sheet.current)
    rounds = [_round(table, number, dealer) for number, dealer in enumerate(dealers, start=1)]
    summary = game_summary(table.game, table.seats)
    for seat in summary["seats"]:
        seat |= table.rules.seat_fields(sheet.plays_of(seat["id"]))
    return {**summary, "rounds": rounds}


def round_document(table: Table, number: int) -> dict[str, Any]:
    return _round(table, number, table.sheet.dealer(number))


def _round(table: Table, number: int, dealer: str | None) -> dict[str, Any]:
    about = table.rules.round(number)
    return {
        "number": number,
        "cards": about.cards,
        "wild": about.wild,
        "times": about.times,
        "dealer": dealer,
        "entries": [
            entry_document(table, table.entry(number, seat)) for seat in table.sheet.seated(number)
        ],
    }


def entry_document(table: Table, entry: Entry) -> dict[str, Any]:
    play, waits = entry.play, entry.cards and entry.points is None
    clash = table.sheet.clashes(entry.round).get(entry.seat_id, ()) if waits else ()
    return {
        "seat": entry.seat_id,
        "points": entry.points,
        "revision": entry.revision,
        "kind": "hidden" if entry.is_hidden else entry.kind or None,
        "cards": [] if entry.is_hidden else entry.cards.split(),
        "clash": [str(card) for card in clash],
        "typed": entry.typed,
        "buys": entry.buys,
        "adjust": entry.adjust,
        "note": entry.note,
        **(table.rules.entry_fields(play) if play else {}),
    }
