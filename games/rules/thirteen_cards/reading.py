"""From a preset and its overrides to checked Thirteen Cards rules."""

from collections.abc import Mapping
from typing import Any

from games.rules import fields, limits
from games.rules.family import Preset
from games.rules.thirteen_cards.house import PAYMENTS, WHEELS, House, Tier
from games.rules.thirteen_cards.naturals import NATURALS
from games.rules.thirteen_cards.presets import PRESETS
from games.rules.thirteen_cards.rules import ThirteenCardsRules
from games.rules.translation import gettext as _


def read_thirteen_cards_rules(given: Mapping[str, Any], players: int) -> ThirteenCardsRules:
    preset = PRESETS[given["preset"]]
    data = {**preset.fields, **fields.known_keys(given, ["preset", *preset.fields], preset.title)}
    house = House(
        wheel=fields.one_of(data["wheel"], "wheel", WHEELS),
        suits_break_ties=fields.switch(data["suits_break_ties"], "suits_break_ties"),
        payment=fields.one_of(data["payment"], "payment", PAYMENTS),
        naturals=_tiers(data["naturals"]),
    )
    length = fields.optional_number(data["length"], "length", 1, limits.MAX_ROUNDS)
    return ThirteenCardsRules(data["preset"], house, length)


def _tiers(given: object) -> tuple[Tier, ...]:
    if not isinstance(given, list):
        message = _("“naturals” must be a list, like {example}.")
        raise fields.bad_rule(message.format(example='[{"hands": ["dragon"], "points": 13}]'))
    tiers, named = [], set()
    for each in given:
        data = fields.known_keys(each, ("hands", "points"), _("A tier of naturals"))
        hands = data.get("hands")
        if not isinstance(hands, list) or not hands:
            raise fields.bad_rule(_("A tier's “hands” must be a list of one or more naturals."))
        for name in hands:
            if fields.one_of(name, "hands", NATURALS) in named:
                raise fields.bad_rule(_("“naturals” names {natural} twice.").format(natural=name))
            named.add(name)
        points = fields.whole_number(data.get("points"), "points", 0, limits.MAX_CARD_VALUE)
        tiers.append(Tier(tuple(hands), points))
    return tuple(tiers)


OFFERED = {
    key: Preset(
        each.english_title, each.english_blurb, ThirteenCardsRules.family, read_thirteen_cards_rules
    )
    for key, each in PRESETS.items()
}
