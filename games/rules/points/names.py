"""Which game a name means. Points kept under a preset's name count with that preset."""

import re

from games.rules.text import name_key

#: What the game type of any other name begins with.
BY_NAME = "points:"

#: With only their letters and digits. A new one needs a migration of the stored `game_type`.
_SPELLINGS = {
    "hearts": ("hearts",),
    "gin-rummy": ("ginrummy", "gin", "ginrum"),
    "rummy-500": ("rummy500", "500rummy", "500rum", "rum500", "fivehundredrummy"),
    "canasta": ("canasta",),
    "euchre": ("euchre",),
    "spades": ("spades",),
    "oh-hell": ("ohhell", "ohheck", "ohpshaw"),
    "phase-10": ("phase10", "phaseten"),
}
_PRESETS = {spelling: preset for preset, each in _SPELLINGS.items() for spelling in each}


def game_type_of(name: str) -> str:
    key = name_key(name)
    return _PRESETS.get(re.sub(r"[\W_]", "", key), BY_NAME + key)
