"""How one hand fared at a table that compared its rows itself, and entered no cards."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from games.rules.errors import Refusal
from games.rules.thirteen_cards.house import FULL_TABLE, ROW_BONUSES, ROW_NAMES, ROWS
from games.rules.thirteen_cards.naturals import NATURALS
from games.rules.thirteen_cards.rows import BONUS_NAMES
from games.rules.translation import gettext as _
from games.rules.words import listed, ordinal, quoted, with_commas

FOUL = "foul"
_ROW = r"([0-9])(?::([a-z_]+))?"
_PLACES = re.compile(" ".join([_ROW] * len(ROWS)))
_NATURAL = re.compile(r"([a-z_]+)(?: ([0-9]))?")


@dataclass(frozen=True)
class Outcome:
    """Three places, a natural, or with neither, a foul."""

    #: Front, middle and back among the legal set hands. 1 is the best.
    places: tuple[int, ...] = ()
    #: Beside `places`: the category of a row that can earn a bonus, or empty.
    made: tuple[str, ...] = ()
    natural: str = ""
    #: Among those who declared the same natural, where such hands do not draw.
    natural_place: int | None = None

    @classmethod
    def placed(cls, places: Mapping[str, int], made: Mapping[str, str | None]) -> Self:
        for row in ROWS:
            _refuse_place(places[row])
            if (category := made.get(row)) and category not in ROW_BONUSES[row]:
                message = _("In the {row}, only {hands} earns a bonus, not {given}.").format(
                    row=ROW_NAMES[row],
                    hands=listed((BONUS_NAMES[each] for each in ROW_BONUSES[row]), "or"),
                    given=BONUS_NAMES.get(category) or quoted(category),
                )
                raise Refusal("no_bonus", message)
        return cls(tuple(places[row] for row in ROWS), tuple(made.get(row) or "" for row in ROWS))

    @classmethod
    def declared(cls, natural: str, place: int | None = None) -> Self:
        if natural not in NATURALS:
            message = _("There is no natural called {name}.").format(name=quoted(natural))
            raise Refusal("no_natural", message)
        if place is not None:
            _refuse_place(place)
        return cls(natural=natural, natural_place=place)

    @classmethod
    def from_text(cls, text: str) -> Self:
        if text == FOUL:
            return cls()
        if found := _PLACES.fullmatch(text):
            places, made = map(int, found.groups()[::2]), found.groups()[1::2]
            return cls.placed(
                dict(zip(ROWS, places, strict=True)), dict(zip(ROWS, made, strict=True))
            )
        if found := _NATURAL.fullmatch(text):
            return cls.declared(found[1], int(found[2]) if found[2] else None)
        message = _("{text} is not three places, a foul or a natural.")
        raise Refusal("bad_places", message.format(text=quoted(text)))

    def __str__(self) -> str:
        """As it is stored: `1 3 2:four_of_a_kind`, `foul`, `dragon`, `straight_flush 2`."""
        if self.natural:
            return f"{self.natural} {self.natural_place or ''}".strip()
        rows = zip(self.places, self.made, strict=True)
        return " ".join(f"{place}:{made}" if made else str(place) for place, made in rows) or FOUL

    def as_json(self) -> dict[str, Any]:
        """The fields of an entry in the API."""
        if self.natural:
            ranked = {"natural_place": self.natural_place} if self.natural_place else {}
            return {"natural": self.natural, **ranked}
        if not self.places:
            return {"foul": True}
        made = {row: category for row, category in zip(ROWS, self.made, strict=True) if category}
        places = dict(zip(ROWS, self.places, strict=True))
        return {"places": places, **({"made": made} if made else {})}

    def describe(self) -> str:
        if self.natural:
            return NATURALS[self.natural].title.lower()
        rows = map(describe_place, self.places, self.made)
        return with_commas(rows) or _("foul")


def describe_place(place: int, made: str) -> str:
    """`2nd`, `1st with full house`."""
    if not made:
        return ordinal(place)
    return _("{place} with {hand}").format(place=ordinal(place), hand=BONUS_NAMES[made])


def _refuse_place(place: int) -> None:
    if not 1 <= place <= FULL_TABLE:
        message = _("A place is a number from 1, the best, to {most}.")
        raise Refusal("bad_places", message.format(most=FULL_TABLE))
