"""A stale New game could seat a player who had been merged into another.

The seat goes to who they became, as the merge would have given it. Where that one sits in the same
game, they can't be one person: the merged player comes back, archived, with the stray seats alone.
"""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import F


def line_of(player_id: str, merged_into: dict[str, str]) -> list[str]:
    """They and everyone they became, in order."""
    line = [player_id]
    while line[-1] in merged_into:
        line.append(merged_into[line[-1]])
    return line


def mend_seats(apps: Any, _: Any) -> None:
    players, seats, games = (
        apps.get_model("games", name)._base_manager for name in ("Player", "Seat", "Game")
    )
    merged_into = dict(players.exclude(merged_into=None).values_list("id", "merged_into"))
    strays = list(seats.exclude(player__merged_into=None).order_by("id"))
    apart = set()
    for seat in strays:
        table = seats.filter(game=seat.game_id).values_list("player", flat=True)
        people = Counter(line_of(each, merged_into)[-1] for each in table)
        if people[line_of(seat.player_id, merged_into)[-1]] > 1:
            apart.add(seat.player_id)
    for player_id in sorted(apart):
        kept = merged_into.pop(player_id)
        # Their other names stay with the player who has those names' games.
        players.filter(merged_into=player_id).update(merged_into=kept)
        merged_into = {key: kept if to == player_id else to for key, to in merged_into.items()}
        players.filter(id=player_id).update(merged_into=None, merged_seats=[])

    for seat in strays:
        *spares, kept = line_of(seat.player_id, merged_into)
        for spare in players.filter(id__in=spares):
            players.filter(id=spare.id).update(merged_seats=[*spare.merged_seats, seat.id])
        seats.filter(id=seat.id).update(player=kept)
        game = games.get(id=seat.game_id)
        for line in game.summary["lines"] if game.summary else ():
            line[0] = kept if line[0] == seat.player_id else line[0]
        game.revision = F("revision") + 1
        game.save(update_fields=["summary", "revision"])


class Migration(migrations.Migration):
    dependencies = [("games", "0008_sitting_out_inherits_nothing")]

    operations = [migrations.RunPython(mend_seats)]
