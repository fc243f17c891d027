"""One cell of the sheet. The pad posts here for JSON; the plain form works without JavaScript."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from games.errors import Conflict, Unconfirmed, status_of
from games.models import Entry, Role
from games.models.ids import id_from, new_id
from games.rules.errors import Refusal
from games.rules.play import Kind
from games.selectors.tables import Table, find_table
from games.services import entries
from games.services.facts import entry_key
from games.services.scoring.writes import points_of, round_after
from games.web.entries.forms import EntryForm, MoveForm
from games.web.entries.questions import turned_back
from games.web.families.registry import family_of
from games.web.http.errors import wants_json
from games.web.http.guards import Request, needs, require
from games.web.table.banner import banner
from games.web.table.sheet_rows import sheet_row


@needs(Role.VIEWER, "GET", "POST")
def entry(request: Request, game_id: str, number: int, seat_id: str) -> HttpResponse:
    if request.method != "POST":
        return _page(request, find_table(game_id), number, seat_id)
    require(request.device, Role.SCORER)
    form = EntryForm(request.POST)
    try:
        op, write = form.values()["op"], form.write(find_table(game_id).rules, seat_id)
        if wants_json(request):
            saved = entries.save_entry(game_id, number, write, op=op, by=request.device)
            return JsonResponse(saved)
        # Going back and sending something else is a new operation, not a retry of the first.
        entries.save_entry(game_id, number, write, op=id_from(op, write.play), by=request.device)
    except Refusal as refusal:
        if wants_json(request):
            raise
        table = find_table(game_id)
        context = _turned_back(request, table, number, seat_id, form, refusal)
        return _page(request, table, number, seat_id, context, status_of(refusal))
    return redirect("table", game_id)


def _turned_back(
    request: Request, table: Table, number: int, seat_id: str, form: EntryForm, refusal: Refusal
) -> dict[str, Any]:
    points = None
    if isinstance(refusal, Unconfirmed):
        plays = round_after(table, number, [form.write(table.rules, seat_id)])
        points = points_of(table, number, plays).get(seat_id)
    revisions = {"revision": table.entry(number, seat_id).revision}
    typed = request.POST.dict() | (revisions if isinstance(refusal, Conflict) else {})
    return turned_back(request, refusal, revisions, points) | {"typed": typed}


def _page(
    request: Request,
    table: Table,
    number: int,
    seat_id: str,
    refused: dict[str, Any] | None = None,
    status: int = 200,
) -> HttpResponse:
    seat, saved, refused = table.seat(seat_id), table.entry(number, seat_id), refused or {}
    if not saved.kind and not refused.get("question"):
        entries.refuse_closed_cell(table, number, seat_id)
    typed, kinds = refused.get("typed", {}), table.rules.modes
    shown, family = _fields(saved, typed), family_of(table.rules)
    if shown["kind"] not in kinds:
        # What is typed over a number, or over sitting out, is most likely a number.
        was_number = saved.kind in (Kind.POINTS, Kind.SAT_OUT) and Kind.POINTS in kinds
        shown["kind"] = Kind.POINTS if was_number else next(iter(kinds))
    context = {
        "game": table.game,
        "seat": seat,
        "number": number,
        "banner": banner(table, number, table.sheet.dealer(number)),
        "rules": table.rules,
        "family": family,
        "row": sheet_row(table, number),
        "saved": saved,
        "saved_text": saved.describe(),
        "shown": shown,
        "kinds": kinds,
        "round_links": {way: form.link for way, form in family.round_forms.items()},
        "op": new_id(),
        "changes": table.game.changes.filter(after__has_key=entry_key(number, seat_id))[:20],
        **refused,
    }
    return render(request, "entries/entry.html", context, status=status)


def _fields(saved: Entry, typed: dict[str, Any]) -> dict[str, Any]:
    """Sitting out has a form of its own, so that neither takes the other's number."""
    number = "" if saved.typed is None else saved.typed
    sat_out, typed = saved.kind == Kind.SAT_OUT, dict(typed)
    if typed.get("kind") == Kind.SAT_OUT:
        typed["sat_out_points"] = typed.pop("text", "")
    return {
        "kind": "" if saved.is_hidden else saved.kind,
        "text": "" if saved.is_hidden or sat_out else saved.cards or number,
        "sat_out_points": number if sat_out else "",
        "buys": saved.buys or "",
        "adjust": saved.adjust or "",
        "note": saved.note,
        "outcome": saved.outcome,
        "revision": saved.revision,
        **typed,
    }


@needs(Role.SCORER, "POST")
def move(request: Request, game_id: str, number: int, seat_id: str) -> HttpResponse:
    form = MoveForm(request.POST)
    values = form.values()
    try:
        entries.move_entry(
            game_id,
            number,
            (seat_id, values["revision"]),
            (values["to"], values[form.target_revision]),
            op=id_from(values["op"], values["to"]),
            by=request.device,
            confirmed=values["confirm"].split(),
        )
    except Unconfirmed as asked:
        if wants_json(request):
            raise
        context = turned_back(request, asked, {})
        return _page(request, find_table(game_id), number, seat_id, context, status_of(asked))
    return redirect("table", game_id)


@needs(Role.SCORER, "POST")
def first_out(request: Request, game_id: str, number: int, seat_id: str) -> HttpResponse:
    entries.make_first_out(game_id, number, seat_id, by=request.device)
    return redirect("table", game_id)
