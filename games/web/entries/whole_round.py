"""Entering all of a round together: as points, or in a family's own way."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import Conflict, status_of
from games.models import Entry, Role
from games.models.ids import id_from, new_id
from games.rules.errors import Refusal
from games.selectors.tables import Table, find_table
from games.services.entries import save_round
from games.web.entries.questions import turned_back
from games.web.families.registry import family_of
from games.web.families.round_form import RoundForm, RoundPointsForm
from games.web.http.errors import wants_json
from games.web.http.guards import Request, needs
from games.web.table.rounds import round_heading


@needs(Role.SCORER, "GET", "POST")
def type_points(request: Request, game_id: str, number: int) -> HttpResponse:
    return _enter(request, find_table(game_id), number, RoundPointsForm)


@needs(Role.SCORER, "GET", "POST")
def in_own_way(request: Request, game_id: str, number: int, way: str) -> HttpResponse:
    table = find_table(game_id)
    if form_class := family_of(table.rules).round_forms.get(way):
        return _enter(request, table, number, form_class)
    if request.method != "POST":
        return redirect(table.game)
    message = _("{game} is not scored by {way}.")
    raise Refusal("wrong_kind", message.format(game=table.rules.title, way=way))


def _enter(
    request: Request, table: Table, number: int, form_class: type[RoundForm]
) -> HttpResponse:
    context, refusal = round_heading(table, number), None
    if request.method == "POST":
        form = form_class(request.POST, table, number)
        try:
            op, writes = form.values()["op"], form.writes()
            # Going back and sending something else is a new operation, not a retry of the first.
            op = op if wants_json(request) else id_from(op, [write.play for write in writes])
            saved = save_round(table.game.id, number, writes, op=op, by=request.device)
        except Refusal as problem:
            if wants_json(request):
                raise
            refusal, table = problem, find_table(table.game.id)
        else:
            return JsonResponse(saved) if wants_json(request) else redirect(table.game)

    entries = [table.entry(number, seat_id) for seat_id in table.sheet.seated(number)]
    revisions = {f"revision-{entry.seat_id}": entry.revision for entry in entries}
    typed = request.POST.dict() | (revisions if isinstance(refusal, Conflict) else {})
    seats = [(table.seat(entry.seat_id), _values(form_class, entry, typed)) for entry in entries]
    shown = form_class.page_context(table, seats)
    context |= shown | {"op": new_id(), "has_scores": any(entry.kind for entry in entries)}
    if refusal:
        context |= turned_back(request, refusal, revisions)
    return render(request, form_class.page, context, status=status_of(refusal) if refusal else 200)


def _values(form_class: type[RoundForm], entry: Entry, typed: Mapping[str, Any]) -> dict[str, str]:
    """One seat's fields: as they were sent, or else as saved."""
    saved = form_class.saved_values(entry) | {"revision": entry.revision}
    return {
        name: str(typed.get(f"{name}-{entry.seat_id}", saved.get(name, "")))
        for name in (*form_class.seat_fields, "revision")
    }
