"""What the pad asks while a score is being entered. Nothing here saves anything."""

from typing import Any

from django.http import HttpResponse, JsonResponse

from games.errors import error_json
from games.models import Role
from games.rules.errors import Refusal
from games.rules.play import Kind
from games.selectors.tables import find_table
from games.services.entries import check, refuse_closed_cell
from games.web.entries.forms import EntryForm
from games.web.families.registry import family_of
from games.web.http.guards import Request, needs


@needs(Role.SCORER, "POST")
def check_entry(request: Request, game_id: str, number: int, seat_id: str) -> HttpResponse:
    """How the cards so far read, with the questions or the refusal that saving would meet."""
    table, form = find_table(game_id), EntryForm(request.POST)
    family, typed = family_of(table.rules), form.typed()
    reply: dict[str, Any] = {}
    try:
        reply |= family.read_so_far(typed["kind"], typed["text"])
        write = form.write(table.rules, seat_id)
        reply["cards"] = list(map(str, write.play.cards if write.play else ()))
        reply["warnings"] = [each.as_json() for each in check(table, number, write)]
        if write.play and write.play.kind is Kind.HAND:
            reply |= family.best_use(number, write.play)
    except Refusal as refusal:
        reply |= error_json(refusal)
    return JsonResponse(reply)


@needs(Role.SCORER, "POST")
def remaining(request: Request, game_id: str, number: int, seat_id: str) -> HttpResponse:
    """With every other hand in, the cards that the last one must hold."""
    table = find_table(game_id)
    refuse_closed_cell(table, number, seat_id)
    cards = family_of(table.rules).last_hand(table, number, seat_id, request.device)
    return JsonResponse({"cards": list(map(str, cards))})
