"""Checked reading of rule fields, which arrive as untrusted JSON."""

from collections.abc import Collection, Mapping
from typing import Any

from games.rules.errors import Refusal
from games.rules.translation import gettext as _
from games.rules.words import listed, quoted


def bad_rule(message: str) -> Refusal:
    return Refusal("bad_rules", message)


def known_keys(given: object, allowed: Collection[str], where: str) -> Mapping[str, Any]:
    if not isinstance(given, Mapping):
        message = _("{where} must be an object with fields among {fields}.")
        raise bad_rule(message.format(where=where, fields=listed(allowed)))
    for key in given:
        if key not in allowed:
            message = _("{where} has no field {field}. It has {fields}.")
            raise bad_rule(
                message.format(where=where, field=quoted(str(key)), fields=listed(allowed))
            )
    return given


def whole_number(value: object, name: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        message = _("“{field}” must be a whole number from {low:,} to {high:,}.")
        raise bad_rule(message.format(field=name, low=low, high=high))
    return value


def optional_number(value: object, name: str, low: int, high: int) -> int | None:
    return None if value is None else whole_number(value, name, low, high)


def switch(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise bad_rule(_("“{field}” must be true or false.").format(field=name))
    return value


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        message = _("“{field}” must be {choices}.")
        raise bad_rule(message.format(field=name, choices=listed(choices, "or")))
    return value
