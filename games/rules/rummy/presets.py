"""The rummy presets and the one-tap switches that change them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from games.rules.cards import RANKS
from games.rules.family import Named
from games.rules.translation import gettext_noop

FACE_VALUES = {rank: min(number, 10) for number, rank in enumerate(RANKS, start=1)}
COUNTED_FACES = {"J": 11, "Q": 12, "K": 13}

_THREE_THIRTEEN: dict[str, Any] = {
    "rounds": [{"cards": cards, "wild": RANKS[cards - 1]} for cards in range(3, 14)],
    "deck": "standard",
    "decks": None,
    "jokers": 0,
    "ace_high": False,
    "values": {**FACE_VALUES, "joker": 20, "wild": None},
    "wilds_per_meld": "any",
    "cap_sets": False,
    "melds_in_hand": True,
    "lay_off": False,
    "buys": False,
    "out_bonus": 0,
}


@dataclass(frozen=True)
class RummyPreset(Named):
    fields: Mapping[str, Any]
    decks_for: Callable[[int], int]
    #: The house rules that the set-up screen shows first.
    switches: tuple[str, ...]


PRESETS = {
    "three-thirteen": RummyPreset(
        gettext_noop("3-13"),
        gettext_noop("11 rounds, threes wild up to kings"),
        _THREE_THIRTEEN,
        lambda players: 1 + players // 3,
        ("aces_high", "counted_faces", "jokers_in_play", "final_fourteen"),
    ),
    "three-thirteen-fives": RummyPreset(
        gettext_noop("3-13, scored in fives"),
        gettext_noop("Cards cost 5, 10, 15 or 20"),
        _THREE_THIRTEEN
        | {
            "ace_high": True,
            "values": {rank: 5 if value < 10 else 10 for rank, value in FACE_VALUES.items()}
            | {"A": 15, "joker": 20, "wild": 20},
        },
        lambda players: min(3, (players + 3) // 4),
        ("buys", "jokers_in_play", "final_fourteen"),
    ),
    "wild-rummy": RummyPreset(
        gettext_noop("Wild Rummy"),
        gettext_noop("13 rounds of 7 cards, aces wild first"),
        _THREE_THIRTEEN
        | {
            "rounds": [{"cards": 7, "wild": rank} for rank in RANKS],
            "values": {**FACE_VALUES, "joker": 25, "wild": 25},
            "cap_sets": True,
            "lay_off": True,
            "melds_in_hand": False,
        },
        lambda players: 1 if players <= 6 else 2,
        ("hand_size", "jokers_in_play"),
    ),
    "five-suits": RummyPreset(
        gettext_noop("Five suits"),
        gettext_noop("For a Five Crowns deck"),
        _THREE_THIRTEEN
        | {
            "deck": "five-suit",
            "jokers": 3,
            "values": {**FACE_VALUES, **COUNTED_FACES, "joker": 50, "wild": 20},
        },
        lambda players: 2,
        ("final_fourteen",),
    ),
}
