"""From given fields to checked rules for a game of typed points."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from games.rules import fields
from games.rules.family import Preset
from games.rules.limits import MAX_PLAYERS, MAX_POINTS, MAX_ROUNDS
from games.rules.points.presets import PRESETS
from games.rules.points.round_sum import MOONS
from games.rules.points.rules import PointsRules
from games.rules.text import clean_name
from games.rules.translation import gettext as _

MAX_KEYS = 6
MAX_ROUND_SUM = 1_000


def _name(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise fields.bad_rule(_("“name” must be text."))
    return clean_name(value, optional=True)


def _keys(value: object, field: str) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) > MAX_KEYS:
        message = _("“{field}” must be a list of up to {most} numbers, like [1, 2, 4].")
        raise fields.bad_rule(message.format(field=field, most=MAX_KEYS))
    return tuple(sorted({fields.whole_number(each, field, 1, MAX_POINTS) for each in value}))


def _teams(value: object, field: str) -> int:
    teams = fields.whole_number(value, field, 0, MAX_PLAYERS // 2)
    if teams == 1:
        raise fields.bad_rule(_("“teams” must be 0 for none, or at least 2."))
    return teams


_READERS: dict[str, Callable[[object, str], Any]] = {
    "name": _name,
    "wins": partial(fields.one_of, choices=("low", "high")),
    "length": partial(fields.optional_number, low=1, high=MAX_ROUNDS),
    "target": partial(fields.optional_number, low=1, high=MAX_POINTS),
    "round_sum": partial(fields.optional_number, low=1, high=MAX_ROUND_SUM),
    "moon": partial(fields.one_of, choices=MOONS),
    "jack_of_diamonds": fields.switch,
    "passing": fields.switch,
    "rest_zero": fields.switch,
    "keys": _keys,
    "teams": _teams,
}


def read_points_rules(given: Mapping[str, Any], players: int) -> PointsRules:
    preset = given.get("preset", "points")
    usual = PRESETS[preset].fields
    where = _("The points game") if preset == "points" else PRESETS[preset].title
    fields.known_keys(given, ("preset", *usual), where)
    read = {key: _READERS[key](given.get(key, value), key) for key, value in usual.items()}
    return PointsRules(preset, **read | {"name": read["name"] or usual["name"]})


OFFERED = {
    key: Preset(each.english_title, each.english_blurb, PointsRules.family, read_points_rules)
    for key, each in PRESETS.items()
}
