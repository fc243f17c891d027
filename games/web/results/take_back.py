"""Taking back a result that was logged by mistake."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from games.errors import Conflict
from games.models import Device, Role
from games.selectors.tables import find_table
from games.services.totals import take_back_result, was_logged
from games.web.http.guards import Request, needs
from games.web.manage.forms import GameForm
from games.web.manage.views import act_on_game, form_page


class TakeBack(GameForm):
    page = "take_back"

    def stored(self) -> dict[str, Any]:
        return {"result": [(seat.player_ids, seat.carried, seat.won) for seat in self.table.seats]}

    def save(self, by: Device) -> None:
        if self.is_stale():
            message = _("Someone has corrected this result meanwhile. Look at it again first.")
            raise Conflict(message, code="stale")
        take_back_result(self.game.id, by=by)

    def next_page(self) -> str:
        return reverse("log-result")


@needs(Role.SCORER, "GET", "POST")
def take_back(request: Request, game_id: str) -> HttpResponse:
    table = find_table(game_id, deleted_too=True)
    if not was_logged(table.game):
        return redirect(table.game)
    if table.game.deleted:
        response: HttpResponse = redirect("log-result")
    elif request.method == "POST":
        response = act_on_game(request, game_id, TakeBack)
    else:
        return form_page(request, TakeBack(None, table))
    if response.has_header("Location"):
        messages.success(request, _("That result is taken back, and counts for nothing."))
    return response
