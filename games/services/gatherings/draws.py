"""Starting several tables together, and naming them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from games.changelog import Action
from games.errors import Conflict
from games.models import Device, Draw, Player
from games.rules.errors import Refusal
from games.rules.text import clean_name, name_key
from games.selectors.gatherings.draws import as_players, last_draw, tables_since
from games.services.changes import commit_if_new, editing
from games.services.gatherings.nights import tonight, tonight_began
from games.services.starting import Seats, start_game


class NewTable(NamedTuple):
    name: str
    seats: Seats


@transaction.atomic
def start_tables(
    draw_id: str,
    tables: Sequence[NewTable],
    sitting_out: Sequence[Player],
    rules: Mapping[str, Any],
    *,
    choice: str,
    after: str,
    by: Device,
) -> Draw:
    """All of them or none, and once for one id. `after` is the last draw that the page knew of."""
    if started := Draw.objects.filter(id=draw_id).first():
        return started
    if (last := last_draw()) and last.id != after:
        message = _(
            "Other tables have been started since this page was opened, so these are not. "
            "Start again if you want them as well."
        )
        raise Conflict(message, code="drawn_since")
    everyone = [p.id for table in tables for seat in table.seats for p in seat]
    everyone += [player.id for player in sitting_out]
    if len(as_players(everyone)) < len(everyone):
        raise Conflict(_("One of these players has just been merged or deleted. Draw again."))
    names = [clean_name(table.name) for table in tables]
    for name in names:
        if Counter(map(name_key, names))[name_key(name)] > 1:
            message = _("Two tables are called “{name}”. Give each a name of its own.")
            raise Refusal("name_taken", message.format(name=name))
    games = [start_game(table.seats, rules, by=by, table_name=table.name) for table in tables]
    return Draw.objects.create(
        id=draw_id,
        night=tonight().isoformat(),
        choice=choice,
        players=everyone,
        sat_out=[player.id for player in sitting_out],
        games=[game.id for game in games],
    )


def name_table(game_id: str, name: str, *, by: Device) -> None:
    """An empty name takes the name away."""
    name = clean_name(name, optional=True)
    with editing(game_id) as table:
        tables = tables_since(tonight_began())
        others = {name_key(game.table_name) for game in tables if game.id != game_id}
        is_new = name_key(name) not in ("", name_key(table.game.table_name))
        if is_new and table.game in tables and name_key(name) in others:
            message = _("Another table is called “{name}”. Give each a name of its own.")
            raise Refusal("name_taken", message.format(name=name))
        action = Action("table_named", {"name": name}) if name else Action("table_unnamed")
        commit_if_new(table, {"table_name": name}, by=by, action=action)
