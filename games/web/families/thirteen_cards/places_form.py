"""A round as each row's places."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.models import Entry
from games.rules.errors import Refusal
from games.rules.play import Kind, Play
from games.rules.thirteen_cards.house import ROW_BONUSES, ROW_NAMES, ROWS
from games.rules.thirteen_cards.naturals import NATURALS
from games.rules.thirteen_cards.outcomes import FOUL, Outcome
from games.rules.thirteen_cards.rows import BONUS_NAMES
from games.rules.thirteen_cards.rules import ThirteenCardsRules
from games.rules.words import listed, quoted, sentence
from games.selectors.tables import Table
from games.web.families.round_form import RoundForm, Seats


def place_choices(rules: ThirteenCardsRules) -> dict[str, Any]:
    """The `rows`, each with its `bonuses`, and the `naturals`."""
    house = rules.house
    rows = [
        {
            "key": row,
            "name": sentence(name),
            "bonuses": [
                {"key": key, "name": sentence(BONUS_NAMES[key])}
                for key in (ROW_BONUSES[row] if house.payment == "bonuses" else ())
            ],
        }
        for row, name in ROW_NAMES.items()
    ]
    naturals = [
        {"key": key, "name": NATURALS[key].title, "ranked": NATURALS[key].ranked}
        for tier in house.naturals
        for key in tier.hands
    ]
    return {"rows": rows, "naturals": naturals}


class RoundPlacesForm(RoundForm):
    page = "families/thirteen_cards/places.html"
    link = gettext_lazy("Give the places")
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

    @staticmethod
    def page_context(table: Table, seats: Seats) -> dict[str, Any]:
        choices = place_choices(ThirteenCardsRules.require(table.rules))

        def shown(values: dict[str, str]) -> dict[str, Any]:
            rows = [
                row | {"place": values[row["key"]], "made": values[f"made-{row['key']}"]}
                for row in choices["rows"]
            ]
            return {**values, "rows": rows, "natural_place": values["natural-place"]}

        return {
            "seats": [(seat, shown(values)) for seat, values in seats],
            "specials": [
                ("", _("Set in rows")),
                ("foul", _("Foul")),
                *((natural["key"], natural["name"]) for natural in choices["naturals"]),
                ("sat_out", _("Sat out")),
            ],
            "ranks_naturals": any(natural["ranked"] for natural in choices["naturals"]),
        }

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
