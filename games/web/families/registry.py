"""The registry of families, on the web side. `rules.presets` has the other."""

from collections.abc import Mapping
from typing import Any

from games.rules.family import Rules
from games.rules.presets import PRESETS
from games.web.families.bids.family import BidGames
from games.web.families.family import Family
from games.web.families.phases.family import Phases
from games.web.families.points.family import Points
from games.web.families.rules_form import RulesForm
from games.web.families.rummy.family import Rummy
from games.web.families.thirteen_cards.family import ThirteenCards

#: By `Rules.family`.
FAMILIES: dict[str, type[Family]] = {
    "rummy": Rummy,
    "thirteen-cards": ThirteenCards,
    "bids": BidGames,
    "phases": Phases,
    "points": Points,
}


def family_of(rules: Rules) -> Family:
    return FAMILIES[rules.family](rules)


def rules_form(rules: Mapping[str, Any], data: Mapping[str, Any] | None = None) -> RulesForm:
    return FAMILIES[PRESETS[rules["preset"]].family].rules_form(rules, data)
