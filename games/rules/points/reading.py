"""From given fields to checked rules for a game of plain points."""

from collections.abc import Mapping
from typing import Any

from games.rules import fields
from games.rules.family import Preset
from games.rules.limits import MAX_POINTS, MAX_ROUNDS
from games.rules.points.rules import UNNAMED, PointsRules
from games.rules.text import clean_name
from games.rules.translation import gettext as _
from games.rules.translation import gettext_noop


def read_points_rules(given: Mapping[str, Any], players: int) -> PointsRules:
    defaults = PointsRules().as_json()
    data = {**defaults, **fields.known_keys(given, defaults, _("The points game"))}
    if not isinstance(data["name"], str):
        raise fields.bad_rule(_("“name” must be text."))
    return PointsRules(
        name=clean_name(data["name"], optional=True) or UNNAMED,
        wins=fields.one_of(data["wins"], "wins", ("low", "high")),
        length=fields.optional_number(data["length"], "length", 1, MAX_ROUNDS),
        target=fields.optional_number(data["target"], "target", 1, MAX_POINTS),
    )


OFFERED = {
    "points": Preset(
        gettext_noop("Any other game"),
        gettext_noop("Just type the points"),
        PointsRules.family,
        read_points_rules,
    )
}
