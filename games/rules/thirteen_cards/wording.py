"""A family's own Thirteen Cards rules, as a player would say them."""

from collections.abc import Iterator, Mapping
from typing import Any

from games.rules.translation import gettext as _
from games.rules.translation import gettext_noop

#: By field and value.
_CHOICES: dict[str, dict[Any, str]] = {
    "wheel": {
        "second": gettext_noop("A-2-3-4-5 is the second highest straight"),
        "lowest": gettext_noop("A-2-3-4-5 is the lowest straight"),
        "none": gettext_noop("A-2-3-4-5 is no straight"),
    },
    "suits_break_ties": {
        True: gettext_noop("suits break ties"),
        False: gettext_noop("suits break no ties"),
    },
    "payment": {
        "match": gettext_noop("a point for two rows of three"),
        "rows": gettext_noop("a point a row"),
        "2-4": gettext_noop("a point a row and 1 for most rows"),
        "1-6": gettext_noop("a point a row and 3 for a sweep"),
        "bonuses": gettext_noop("bonuses for strong rows"),
    },
}


def describe(changed: Mapping[str, Any]) -> Iterator[str]:
    for key, value in changed.items():
        if key == "naturals":
            yield _("our own naturals") if value else _("no naturals")
        else:
            yield _(_CHOICES[key][value])
