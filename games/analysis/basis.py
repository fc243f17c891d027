"""Which games' scores can be compared: those of the same rules and length."""

import hashlib
import json
from dataclasses import dataclass
from typing import Self

from games.analysis.sheet import Sheet
from games.rules.family import Rules
from games.rules.presets import describe_rules, own_fields
from games.rules.translation import gettext as _
from games.rules.translation import ngettext
from games.rules.words import with_commas


@dataclass(frozen=True, slots=True)
class Basis:
    #: Equal for games that compare. It is never stored.
    key: str
    rules: Rules
    #: None for a game that was played to its target, and 0 when nobody knows.
    rounds: int | None
    # The rules' own, at hand for loops over years of games.
    game_type: str
    high_wins: bool

    @classmethod
    def of(cls, rules: Rules, rounds: int | None) -> Self:
        facts = [rules.game_type, own_fields(rules), rules.as_json().get("target"), rounds]
        key = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:10]
        return cls(key, rules, rounds, rules.game_type, rules.high_wins)

    @property
    def name(self) -> str:
        parts = [self.rules.title]
        if self.rounds is None:
            parts.append(_("to {target}").format(target=self.rules.as_json()["target"]))
        elif self.rounds:
            length = ngettext("{count:,} round", "{count:,} rounds", self.rounds)
            parts.append(length.format(count=self.rounds))
        return with_commas([*parts, *describe_rules(self.rules)])


def rounds_compared(sheet: Sheet) -> int | None:
    """A finished game's `Basis.rounds`."""
    if sheet.rules.reaches_target(sheet.totals.values()):
        return None
    return (sheet.rules.length or 0) if sheet.totals_only else sheet.latest
