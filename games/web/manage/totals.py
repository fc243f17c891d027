"""Correcting a game of which only the totals are known."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.models import Device, Role
from games.models.ids import id_from
from games.rules.errors import Refusal
from games.rules.text import read_points
from games.rules.words import listed
from games.selectors.tables import Table, find_table
from games.services.totals import set_totals
from games.web.http.forms import Text, Texts
from games.web.http.guards import Request, needs
from games.web.manage.seat_forms import SeatsForm
from games.web.manage.views import act_on_game, form_page


class SetTotals(SeatsForm):
    """With a field for each seat, named by its id."""

    page = "totals"
    won = Texts()
    # The two answers to "who won, then?". Each posts the digest of what was asked about.
    by_totals = Text()
    keep_winners = Text()

    def __init__(self, data: QueryDict | None, table: Table) -> None:
        super().__init__(data, table)
        self.fields |= {seat.id: Text() for seat in table.seats}

    def stored(self) -> dict[str, Any]:
        seats = self.table.seats
        winners = sorted(seat.id for seat in seats if seat.won)
        return {**self.holders(), **{seat.id: seat.carried for seat in seats}, "won": winners}

    def totals(self) -> dict[str, int | None]:
        texts = {seat.id: self.values()[seat.id].strip() for seat in self.table.seats}
        return {seat: read_points(text) if text else None for seat, text in texts.items()}

    def wanted(self) -> dict[str, Any]:
        ticked = [] if self.values()["by_totals"] else self.values()["won"]
        winners = sorted(seat.id for seat in self.table.seats if seat.id in ticked)
        return {**self.totals(), "won": winners}

    def label(self, key: str) -> str:
        return _("Named as the winner") if key == "won" else self.table.name(key)

    def words(self, key: str, value: Any) -> str:
        return listed(map(self.table.name, value)) if key == "won" else super().words(key, value)

    def digest(self) -> str:
        return id_from(self.totals(), sorted(self.values()["won"]))

    def context(self) -> dict[str, Any]:
        typed = self.typed()
        return {"seats": [(s, typed[s.id], s.id in typed["won"]) for s in self.table.seats]}

    def save(self, by: Device) -> None:
        answer = self.values()["by_totals"] or self.values()["keep_winners"]
        if answer and answer != self.digest():
            raise Refusal("not_seen", _("That can change who wins. Look again, then save."))
        winners = self.wanted()["won"]
        set_totals(self.game.id, self.totals(), winners, by=by, keep_winners=bool(answer))


@needs(Role.SCORER, "GET", "POST")
def totals(request: Request, game_id: str) -> HttpResponse:
    table = find_table(game_id)
    if not table.game.totals_only:
        return redirect(table.game)
    if request.method == "POST":
        return act_on_game(request, game_id, SetTotals)
    return form_page(request, SetTotals(None, table))
