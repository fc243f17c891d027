"""One cell of the sheet. The pad posts here for JSON; the plain form works without JavaScript."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from games.errors import Conflict, Unconfirmed, status_of
from games.models import Role
from games.models.ids import id_from, new_id
from games.rules.errors import Refusal
from games.selectors.tables import Table, find_table
from games.services import entries
from games.services.facts import entry_key
from games.web.entries.forms import EntryForm, MoveForm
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
        return _page(request, find_table(game_id), number, seat_id, refusal)
    return redirect("table", game_id)


def _page(
    request: Request, table: Table, number: int, seat_id: str, refusal: Refusal | None = None
) -> HttpResponse:
    seat, saved = table.seat(seat_id), table.entry(number, seat_id)
    if not saved.kind:
        entries.refuse_closed_cell(table, number, seat_id)
    row = sheet_row(table, number)
    kinds = table.rules.modes
    shown: dict[str, Any] = {
        "kind": "" if saved.is_hidden else saved.kind,
        "text": ""
        if saved.is_hidden
        else saved.cards or ("" if saved.typed is None else saved.typed),
        "buys": saved.buys or "",
        "adjust": saved.adjust or "",
        "note": saved.note,
        "revision": saved.revision,
        **request.POST.dict(),
    }
    if isinstance(refusal, Conflict):
        shown["revision"] = saved.revision
    questions = refusal.questions if isinstance(refusal, Unconfirmed) else []
    context = {
        "game": table.game,
        "seat": seat,
        "number": number,
        "banner": banner(table, number, table.sheet.dealer(number)),
        "rules": table.rules,
        "family": family_of(table.rules),
        "row": row,
        "saved": saved,
        "saved_text": saved.describe(),
        "shown": shown,
        "kinds": kinds,
        "ticked": shown["kind"] if shown["kind"] in kinds else next(iter(kinds)),
        "op": new_id(),
        "error": refusal.message if refusal else "",
        "conflict": isinstance(refusal, Conflict),
        "confirm": " ".join([shown.get("confirm", ""), *(q.code for q in questions)]).strip(),
        "changes": table.game.changes.filter(after__has_key=entry_key(number, seat_id))[:20],
    }
    return render(
        request, "entries/entry.html", context, status=status_of(refusal) if refusal else 200
    )


@needs(Role.SCORER, "POST")
def move(request: Request, game_id: str, number: int, seat_id: str) -> HttpResponse:
    form = MoveForm(request.POST)
    values = form.values()
    entries.move_entry(
        game_id,
        number,
        (seat_id, values["revision"]),
        (values["to"], values[form.target_revision]),
        op=id_from(values["op"], values["to"]),
        by=request.device,
    )
    return redirect("table", game_id)


@needs(Role.SCORER, "POST")
def first_out(request: Request, game_id: str, number: int, seat_id: str) -> HttpResponse:
    entries.make_first_out(game_id, number, seat_id, by=request.device)
    return redirect("table", game_id)
