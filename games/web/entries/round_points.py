"""Typing all of a round's points together."""

from typing import Any

from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render

from games.errors import Conflict, status_of
from games.models import Role, Seat
from games.models.ids import id_from, new_id
from games.rules.errors import Refusal
from games.rules.play import Kind
from games.selectors.tables import Table, find_table
from games.services.entries import save_round
from games.web.entries.forms import RoundPointsForm
from games.web.http.errors import wants_json
from games.web.http.guards import Request, needs
from games.web.table.rounds import round_heading


@needs(Role.SCORER, "GET", "POST")
def type_points(request: Request, game_id: str, number: int) -> HttpResponse:
    table, refusal = find_table(game_id), None
    context = round_heading(table, number)
    if request.method == "POST":
        form = RoundPointsForm(request.POST, table)
        try:
            op, writes = form.values()["op"], form.writes()
            op = op if wants_json(request) else id_from(op, writes)
            saved = save_round(game_id, number, writes, op=op, by=request.device)
        except Refusal as problem:
            if wants_json(request):
                raise
            refusal, table = problem, find_table(game_id)
        else:
            return JsonResponse(saved) if wants_json(request) else redirect(table.game)
    context |= {
        "op": new_id(),
        "fields": [
            _field(request.POST, table, number, table.seat(seat_id), refusal)
            for seat_id in table.sheet.seated(number)
            if table.entry(number, seat_id).kind != Kind.SAT_OUT
        ],
        "error": refusal and refusal.message,
    }
    return render(
        request, "entries/points.html", context, status=status_of(refusal) if refusal else 200
    )


def _field(
    data: QueryDict, table: Table, number: int, seat: Seat, refusal: Refusal | None
) -> dict[str, Any]:
    entry = table.entry(number, seat.id)
    seen = data.get(f"revision-{seat.id}", entry.revision)
    return {
        "seat": seat,
        "text": data.get(f"points-{seat.id}", "" if entry.points is None else entry.points),
        "revision": entry.revision if isinstance(refusal, Conflict) else seen,
    }
