"""The four kinds of Thirteen Cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.rules.family import Named
from games.rules.translation import gettext_noop


@dataclass(frozen=True)
class ThirteenCardsPreset(Named):
    fields: Mapping[str, Any]


def _fields(payment: str, *tiers: tuple[int, str], suits: bool = False) -> dict[str, Any]:
    return {
        "length": None,
        "wheel": "second",
        "suits_break_ties": suits,
        "payment": payment,
        "naturals": [{"hands": names.split(), "points": points} for points, names in tiers],
    }


PRESETS = {
    "thirteen-cards": ThirteenCardsPreset(
        gettext_noop("Thirteen Cards"), gettext_noop("Win two rows of three"), _fields("match")
    ),
    "thirteen-cards-free": ThirteenCardsPreset(
        gettext_noop("Thirteen Cards: Free"),
        gettext_noop("With two naturals"),
        _fields("match", (1, "straight_flush"), (1, "four_of_a_kind")),
    ),
    "thirteen-cards-reports": ThirteenCardsPreset(
        gettext_noop("Thirteen Cards: Reports"),
        gettext_noop("Bonuses, suits and dragons"),
        _fields(
            "bonuses",
            (52, "suited_dragon"),
            (13, "dragon"),
            (3, "six_pairs three_straights three_flushes"),
            suits=True,
        ),
    ),
    "thirteen-cards-hundred-changes": ThirteenCardsPreset(
        gettext_noop("Thirteen Cards: Hundred Changes"),
        gettext_noop("Bonuses and eleven naturals"),
        _fields(
            "bonuses",
            (13, "twelve_of_a_colour dragon five_pairs_and_trips"),
            (6, "all_big all_small six_pairs"),
            (3, "half_big half_small three_straights three_flushes"),
            (2, "straight_flush"),
        ),
    ),
}
