"""A whole round, from the pad or a plain form. Unsent ones outlive upgrades: keep the fields."""

from typing import Any, ClassVar

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.models import Entry
from games.rules.errors import Refusal
from games.rules.play import Kind, Play
from games.rules.text import read_points
from games.rules.thirteen_cards.house import ROW_NAMES, ROWS
from games.rules.thirteen_cards.outcomes import FOUL, Outcome
from games.rules.words import listed, quoted
from games.selectors.tables import Table
from games.services.entries import Write
from games.web.http.forms import ActionForm, Text, WholeNumber


class RoundForm(ActionForm):
    """Fields for each seat whose revision was sent, each named with the seat's id after a dash."""

    seat_fields: ClassVar[tuple[str, ...]]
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
    #: The page sets `sat-out` for one who did. With no points typed, they stay out.
    seat_fields = ("points", "sat-out")

    @staticmethod
    def saved_values(entry: Entry) -> dict[str, Any]:
        if entry.kind == Kind.SAT_OUT:
            return {"sat-out": "yes"}
        return {} if entry.points is None else {"points": entry.points}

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


class RoundPlacesForm(RoundForm):
    #: `special` is empty, "foul", "sat_out" or a natural, and outweighs any places beside it.
    seat_fields = (*ROWS, *(f"made-{row}" for row in ROWS), "special", "natural-place")

    @staticmethod
    def saved_values(entry: Entry) -> dict[str, Any]:
        outcome = entry.play and entry.play.outcome_as(Outcome)
        if not outcome:
            return {"special": Kind.SAT_OUT} if entry.kind == Kind.SAT_OUT else {}
        if not outcome.places:
            place = outcome.natural_place or ""
            return {"special": outcome.natural or FOUL, "natural-place": place}
        made = {f"made-{row}": each for row, each in zip(ROWS, outcome.made, strict=True)}
        return {**dict(zip(ROWS, outcome.places, strict=True)), **made}

    def plays(self) -> dict[str, Play]:
        placed = [seat for seat in self.seat_ids if not self.text("special", seat)]
        rows = {row: self._row(row, placed) for row in ROWS}
        plays = {}
        for seat in self.seat_ids:
            entry, special = self.table.entry(self.number, seat), self.text("special", seat)
            if special != Kind.SAT_OUT:
                outcome = self._outcome(seat, special, rows)
                plays[seat] = Play(Kind.PLACES, note=entry.note, outcome=outcome)
            elif entry.kind != Kind.SAT_OUT:
                plays[seat] = Play(Kind.SAT_OUT, note=entry.note)
        return plays

    def _outcome(self, seat: str, special: str, rows: dict[str, dict[str, int]]) -> Outcome:
        if special == FOUL:
            return Outcome()
        if special:
            return Outcome.declared(special, self._place("natural-place", seat))
        made = {row: self.text(f"made-{row}", seat) for row in ROWS}
        return Outcome.placed({row: rows[row][seat] for row in ROWS}, made)

    def _row(self, row: str, seats: list[str]) -> dict[str, int]:
        """One player's place may be left empty: it is the first that is free."""
        given = {seat: place for seat in seats if (place := self._place(row, seat)) is not None}
        unplaced = [seat for seat in seats if seat not in given]
        if len(unplaced) > 1:
            message = _("The {row} has no place for {names}. Give all but one; that is worked out.")
            names = listed(map(self.table.name, unplaced))
            raise Refusal("empty_entry", message.format(row=ROW_NAMES[row], names=names))
        taken = sorted(given.values())
        free = next((at for at, place in enumerate(taken, start=1) if place > at), len(taken) + 1)
        return given | dict.fromkeys(unplaced, free)

    def _place(self, name: str, seat: str) -> int | None:
        text = self.text(name, seat)
        if text and not (text.isascii() and text.isdigit() and len(text) < 10):
            message = _("{name}'s place must be a number, 1 for the best, not {text}.")
            name = self.table.name(seat)
            raise Refusal("bad_places", message.format(name=name, text=quoted(text)))
        return int(text) if text else None
