"""One who sat out was given the round's worst score with that player's adjustment in it.

The games concerned are settled again by today's code, as their next change would settle them.
"""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef

from games.analysis.sheet import Sheet
from games.rules.play import Play
from games.rules.presets import stored_rules
from games.services.settle import settle_game

PLAY = ("kind", "cards", "typed", "buys", "adjust", "note", "order", "outcome")


def settle_again(apps: Any, _: Any) -> None:
    entries = apps.get_model("games", "Entry").objects
    adjusted = entries.filter(seat__game=OuterRef("seat__game"), round=OuterRef("round"))
    sat_out = entries.filter(Exists(adjusted.exclude(adjust=0)), kind="sat_out", typed=None)
    games = apps.get_model("games", "Game")._base_manager
    for game_id in set(sat_out.values_list("seat__game", flat=True)):
        cells = entries.filter(seat__game=game_id).exclude(kind="").order_by("round", "seat_id")
        settle(games.get(id=game_id), list(cells))


def settle(game: Any, entries: list[Any]) -> None:
    seats = tuple(game.seats.order_by("position"))
    plays: dict[int, dict[str, Play]] = {}
    for entry in entries:
        play = Play.from_json({name: getattr(entry, name) for name in PLAY})
        plays.setdefault(entry.round, {})[entry.seat_id] = play
    sheet = Sheet(stored_rules(game.rules), seats, plays, {}, game.stopped_after)
    if game.status == "finished" and not sheet.is_over:
        # The penalty was what reached the target. The table did stop there all the same.
        game.stopped_after = sheet.latest
        sheet = Sheet(sheet.rules, seats, plays, {}, game.stopped_after)
    for entry in entries:
        if (points := sheet.points[entry.round][entry.seat_id]) != entry.points:
            entry.points = points
            entry.save(update_fields=["points"])
    for seat in seats:
        seat.player_ids = [seat.player_id]  # As today's seats have, which may be teams.
    settle_game(game, seats, sheet)
    game.revision += 1
    for row in (game, *seats):
        row.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0007_places_and_hidden_hands")]

    operations = [migrations.RunPython(settle_again)]
