"""Correcting an old game of which only the totals are known."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.errors import status_of
from games.models import Role
from games.rules.errors import Refusal
from games.selectors.tables import find_table
from games.web.http.forms import posted
from games.web.http.guards import Request, needs
from games.web.manage.forms import SetTotals


@needs(Role.SCORER, "GET", "POST")
def totals(request: Request, game_id: str) -> HttpResponse:
    table, error, status = find_table(game_id), "", 200
    if not table.game.totals_only:
        return redirect(table.game)
    form = SetTotals(posted(request), table.seats)
    if form.is_bound:
        try:
            form.save(game_id, request.device)
        except Refusal as refusal:
            error, status = refusal.message, status_of(refusal)
        else:
            return redirect(table.game)
    typed = form.typed()
    seats = [(seat, typed[seat.id], seat.id in typed["won"]) for seat in table.seats]
    context = {"game": table.game, "seats": seats, "error": error}
    return render(request, "manage/totals.html", context, status=status)
