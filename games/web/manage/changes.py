"""A game's change log."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.models import Role
from games.selectors.tables import find_table
from games.services.changes import can_undo, undo
from games.web.http.guards import Request, needs

CHANGES_A_PAGE = 100


@needs(Role.VIEWER, "GET")
def changes(request: Request, game_id: str) -> HttpResponse:
    table = find_table(game_id)
    page = Paginator(table.game.changes.all(), CHANGES_A_PAGE).get_page(request.GET.get("page"))
    rows = [(change, can_undo(table, change)) for change in page]
    return render(request, "manage/changes.html", {"game": table.game, "page": page, "rows": rows})


@needs(Role.SCORER, "POST")
def undo_change(request: Request, game_id: str, change_id: str) -> HttpResponse:
    undo(game_id, change_id, by=request.device)
    if find_table(game_id, deleted_too=True).game.deleted:
        return redirect("deleted-games")
    return redirect("changes" if "stay" in request.POST else "table", game_id)
