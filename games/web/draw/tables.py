"""Tonight's tables: who sits where, the way to one's own, and a table's name."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import status_of
from games.models import Game, Player, Role, Status
from games.rules.errors import Refusal
from games.rules.text import clean_name, name_key
from games.selectors.gatherings.draws import as_players, last_draw, staying_players, tables_since
from games.selectors.players import players_by_name
from games.selectors.tables import find_table
from games.services.changes import editing
from games.services.gatherings.draws import name_table
from games.services.gatherings.nights import tonight, tonight_began
from games.web.home.tables import OpenTable
from games.web.http.edits import EditForm
from games.web.http.forms import Text
from games.web.http.guards import Request, needs


def _tonights(request: Request) -> list[OpenTable]:
    player = players_by_name().get(name_key(request.device.name))
    return [OpenTable(game, player, is_tonights=True) for game in tables_since(tonight_began())]


def _own(tables: list[OpenTable]) -> Game | None:
    games = [each.game for each in tables if each.own_seat and each.game.status == Status.PLAYING]
    return max(games, key=lambda game: game.started_at, default=None)


def _sitting_out(games: list[Game]) -> list[Player]:
    """Those whom tonight's last draw left out, and who have not found a seat since."""
    draw = last_draw()
    if draw is None or draw.night != tonight().isoformat():
        return []
    since = [game for game in games if game.id in draw.games or game.started_at > draw.drawn_at]
    seated = {player for game in since for player in staying_players(game)}
    return [player for player in as_players(draw.sat_out) if player not in seated]


@needs(Role.VIEWER, "GET")
def tables(request: Request) -> HttpResponse:
    found = _tonights(request)
    context = {
        "tables": found,
        "own": _own(found),
        "sitting_out": _sitting_out([table.game for table in found]),
        "night": next((table.game.night for table in found if table.game.night), ""),
    }
    return render(request, "draw/tables.html", context)


@needs(Role.VIEWER, "GET")
def own_table(request: Request) -> HttpResponse:
    return redirect(_own(_tonights(request)) or "tables")


class TableNameForm(EditForm):
    name = Text()

    def __init__(self, data: QueryDict | None, game: Game) -> None:
        self.game = game
        super().__init__(data)

    def stored(self) -> dict[str, Any]:
        return {"name": self.game.table_name}

    def wanted(self) -> dict[str, Any]:
        return {"name": clean_name(self.values()["name"], optional=True)}

    def label(self, key: str) -> str:
        return _("The table's name")


@needs(Role.SCORER, "GET", "POST")
def table_name(request: Request, game_id: str) -> HttpResponse:
    form, error, status = TableNameForm(None, find_table(game_id).game), "", 200
    if request.method == "POST":
        try:
            with editing(game_id) as table:
                form = TableNameForm(request.POST, table.game)
                form.refuse_if_stale()
                name_table(game_id, form.wanted()["name"], by=request.device)
        except Refusal as refusal:
            error, status = refusal.message, status_of(refusal)
        else:
            return redirect("tables" if "all" in request.GET else form.game)
    context = {"game": form.game, "form": form, "typed": form.typed(), "error": error}
    return render(request, "draw/table_name.html", context, status=status)
