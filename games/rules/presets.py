"""Every game on offer, and the one way rules are read."""

import json
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from games.rules import fields
from games.rules.bids import reading as bids
from games.rules.family import Preset, Rules
from games.rules.phases import reading as phases
from games.rules.points import reading as points
from games.rules.rummy import reading as rummy
from games.rules.thirteen_cards import reading as thirteen_cards
from games.rules.translation import gettext as _

DEFAULT_PRESET = "three-thirteen"
#: The table that default decks are sized for when there is no table to ask.
USUAL_TABLE = 3

#: The registry of families. Their presets are offered in this order.
PRESETS: dict[str, Preset] = {
    **rummy.OFFERED,
    **thirteen_cards.OFFERED,
    **bids.OFFERED,
    **phases.OFFERED,
    **points.OFFERED,
}


def read_rules(given: object, players: int = USUAL_TABLE) -> Rules:
    """Rules from `{"preset": …}` plus any fields that override it."""
    if not isinstance(given, Mapping):
        message = _("Rules must be an object, like {example}.")
        raise fields.bad_rule(message.format(example='{"preset": "three-thirteen"}'))
    preset = fields.one_of(given.get("preset", DEFAULT_PRESET), "preset", PRESETS)
    return PRESETS[preset].read({**given, "preset": preset}, players)


def for_any_table(rules: Rules, players: int) -> dict[str, Any]:
    """The rules' fields, without those that were only the default for this table."""
    open_ended = {k: value for k, value in rules.as_json().items() if k not in rules.table_fields}
    return open_ended if read_rules(open_ended, players) == rules else rules.as_json()


def own_fields(rules: Rules) -> dict[str, Any]:
    """Those that change the scoring from the preset's. Some only follow the table's size."""
    usual = usual_rules(rules.preset).as_json()
    return {
        key: value
        for key, value in rules.as_json().items()
        if value != usual[key] and key not in (*rules.table_fields, "name", "length", "target")
    }


def describe_rules(rules: Rules, *, without: Collection[str] = ()) -> list[str]:
    """`own_fields` in a player's words."""
    changed = {key: value for key, value in own_fields(rules).items() if key not in without}
    return rules.describe(changed, usual_rules(rules.preset).as_json())


def usual_rules(preset: str) -> Rules:
    return stored_rules({"preset": preset})


def stored_rules(given: Mapping[str, Any]) -> Rules:
    """As `read_rules`, but shared: most games have the same, which work out card values once."""
    return rules_from_text(json.dumps(given))


@lru_cache(maxsize=64)
def rules_from_text(text: str) -> Rules:
    """The same for their JSON, which is then parsed only once."""
    return read_rules(json.loads(text))
