"""Everything about a game that is not a score: seats, dealer, date, and how it ends."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.analysis.sheet import STARTS
from games.errors import status_of
from games.models import Player, Role
from games.rules.errors import Refusal
from games.selectors.games import deleted_games, with_seats
from games.selectors.tables import find_table
from games.services import games, seating
from games.web.http.guards import Request, needs
from games.web.manage.forms import ACTIONS


@needs(Role.SCORER, "GET", "POST")
def manage(request: Request, game_id: str, act: str = "") -> HttpResponse:
    """The first release's pages post to the bare address, and name the action in a field."""
    error, status = "", 200
    if request.method == "POST":
        try:
            form_class = ACTIONS.get(act or request.POST.get("act", ""))
            if form_class is None:
                raise Refusal("bad_request", _("Pick one of the buttons on this page."))
            form_class(request.POST).save(game_id, request.device)
        except Refusal as refusal:
            error, status = refusal.message, status_of(refusal)
        else:
            return redirect(form_class.leads_to, game_id)
    table = find_table(game_id)
    sheet, ids = table.sheet, [seat.id for seat in table.seats]
    context = {
        "game": table.game,
        "current": sheet.current,
        "seats": [
            (seat, _swapped(ids, at, at - 1), _swapped(ids, at, (at + 1) % len(ids)))
            for at, seat in enumerate(table.seats)
        ],
        "rounds": range(sheet.current, max(0, sheet.current - 100), -1),
        "dealer_id": sheet.dealer(sheet.current),
        "join_rounds": range(seating.latest_first_round(table), max(0, sheet.current - 100), -1),
        "starts": {key: STARTS[key] for key in table.rules.late_starts},
        "others": Player.objects.filter(archived=False).exclude(seats__game=table.game),
        "last_whole_round": games.last_whole_round(table),
        "half_round": sheet.latest in sheet.unfinished,
        "error": error,
        "posted": request.POST,
    }
    return render(request, "manage/manage.html", context, status=status)


def _swapped(ids: list[str], one: int, other: int) -> str:
    order = list(ids)
    order[one], order[other] = order[other], order[one]
    return " ".join(order)


@needs(Role.OWNER, "POST")
def delete(request: Request, game_id: str) -> HttpResponse:
    games.set_deleted(game_id, True, by=request.device)
    messages.success(request, _("The game is deleted. You can undo that here at any time."))
    return redirect("deleted-games")


@needs(Role.OWNER, "POST")
def restore(request: Request, game_id: str) -> HttpResponse:
    games.set_deleted(game_id, False, by=request.device)
    return redirect("table", game_id)


@needs(Role.OWNER, "GET")
def deleted(request: Request) -> HttpResponse:
    return render(request, "manage/deleted.html", {"games": with_seats(deleted_games())[:200]})
