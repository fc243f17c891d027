"""From given fields to checked rules for a game with bids."""

from collections.abc import Mapping
from typing import Any

from games.rules import fields
from games.rules.bids import oh_hell, spades
from games.rules.bids.oh_hell import OhHellRules
from games.rules.bids.rules import BidsRules
from games.rules.bids.spades import SpadesRules
from games.rules.family import Preset
from games.rules.limits import MAX_CARD_VALUE, MAX_POINTS, MAX_ROUNDS
from games.rules.translation import gettext as _
from games.rules.translation import gettext_noop

MOST_BAGS = 100
BIGGEST_DEAL = oh_hell.DECK // OhHellRules.min_players


def read_spades(given: Mapping[str, Any], players: int) -> SpadesRules:
    defaults = SpadesRules().as_json()
    data = {**defaults, **fields.known_keys(given, defaults, _(spades.TITLE))}
    return SpadesRules(
        length=fields.optional_number(data["length"], "length", 1, MAX_ROUNDS),
        target=fields.optional_number(data["target"], "target", 1, MAX_POINTS),
        nil=fields.whole_number(data["nil"], "nil", 0, MAX_CARD_VALUE),
        bags=fields.optional_number(data["bags"], "bags", 1, MOST_BAGS),
    )


def read_oh_hell(given: Mapping[str, Any], players: int) -> OhHellRules:
    defaults = OhHellRules().as_json() | {"most_cards": None}
    data = {**defaults, **fields.known_keys(given, defaults, _(oh_hell.TITLE))}
    most_cards = fields.optional_number(data["most_cards"], "most_cards", 1, BIGGEST_DEAL)
    return OhHellRules(
        most_cards=most_cards or oh_hell.usual_deal(min(players, OhHellRules.max_players)),
        exact_bonus=fields.whole_number(data["exact_bonus"], "exact_bonus", 0, MAX_CARD_VALUE),
        missed_scores_nothing=fields.switch(data["missed_scores_nothing"], "missed_scores_nothing"),
        hook=fields.switch(data["hook"], "hook"),
    )


OFFERED = {
    "spades": Preset(
        spades.TITLE, gettext_noop("Partners, bids and bags"), BidsRules.family, read_spades
    ),
    "oh-hell": Preset(
        oh_hell.TITLE, gettext_noop("Take exactly what you bid"), BidsRules.family, read_oh_hell
    ),
}
