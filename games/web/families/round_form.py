"""A whole round, from the pad or a plain form. Unsent ones outlive upgrades: keep the fields."""

from typing import Any, ClassVar

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.models import Entry, Seat
from games.rules.errors import Refusal
from games.rules.play import Kind, Play
from games.rules.text import read_points
from games.selectors.tables import Table
from games.services.entries import Write
from games.web.families.rules_form import Words
from games.web.http.forms import ActionForm, Text, WholeNumber

Seats = list[tuple[Seat, dict[str, str]]]


class RoundForm(ActionForm):
    """Fields for each seat whose revision was sent, each named with the seat's id after a dash."""

    seat_fields: ClassVar[tuple[str, ...]]
    #: The template for those without JavaScript, and the words of the link to it.
    page: ClassVar[str]
    link: ClassVar[Words]
    op = Text()
    #: The codes of the questions that were shown, between spaces.
    confirm = Text()

    def __init__(self, data: QueryDict, table: Table, number: int) -> None:
        super().__init__(data)
        self.table, self.number = table, number
        self.seat_ids = [seat.id for seat in table.seats if f"revision-{seat.id}" in data]
        for seat_id in self.seat_ids:
            self.fields[f"revision-{seat_id}"] = WholeNumber()
            for name in self.seat_fields:
                self.fields[f"{name}-{seat_id}"] = Text()

    @staticmethod
    def saved_values(entry: Entry) -> dict[str, Any]:
        """What a seat's fields show of its cell."""
        raise NotImplementedError

    @staticmethod
    def page_context(table: Table, seats: Seats) -> dict[str, Any]:
        raise NotImplementedError

    def plays(self) -> dict[str, Play]:
        """A seat that is left out stays as it is."""
        raise NotImplementedError

    def writes(self) -> list[Write]:
        values = self.values()
        plays = dict.fromkeys(self.seat_ids) if "clear" in self.data else self.plays()
        return [
            Write(seat, values[f"revision-{seat}"], play, values["confirm"].split())
            for seat, play in plays.items()
        ]

    def text(self, name: str, seat_id: str) -> str:
        return str(self.values()[f"{name}-{seat_id}"]).strip()


class RoundPointsForm(RoundForm):
    page = "entries/points.html"
    link = gettext_lazy("Type the points")
    #: The page sets `sat-out` for one who did. With no points typed, they stay out.
    seat_fields = ("points", "sat-out")

    @staticmethod
    def saved_values(entry: Entry) -> dict[str, Any]:
        if entry.kind == Kind.SAT_OUT:
            return {"sat-out": "yes"}
        return {} if entry.points is None else {"points": entry.points}

    @staticmethod
    def page_context(table: Table, seats: Seats) -> dict[str, Any]:
        return {"seats": [(seat, shown | {"sat_out": shown["sat-out"]}) for seat, shown in seats]}

    def plays(self) -> dict[str, Play]:
        """One player's points may be left empty, to be worked out from the others'."""
        texts = {seat: self.text("points", seat) for seat in self.seat_ids}
        playing = [seat for seat, text in texts.items() if text or not self.text("sat-out", seat)]
        points = {seat: read_points(text) for seat, text in texts.items() if text}
        if len(playing) - len(points) > 1:
            raise Refusal(
                "empty_entry", _("Type the points of all but one. The last is worked out.")
            )
        rest = -sum(points.values())
        return {seat: Play(Kind.POINTS, typed=points.get(seat, rest)) for seat in playing}
