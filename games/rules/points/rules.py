"""A game of plain points' answers to the questions that every family is asked."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from games.rules.family import Rules
from games.rules.play import Kind
from games.rules.text import name_key
from games.rules.translation import Translated, gettext_noop
from games.rules.translation import gettext as _

#: Stored as the name of a game that was given none.
UNNAMED = gettext_noop("Points")


@dataclass(frozen=True)
class PointsRules(Rules):
    family = "points"
    field_names = Translated(
        {
            "name": gettext_noop("the name"),
            "wins": gettext_noop("who wins"),
            "length": gettext_noop("the number of rounds"),
            "target": gettext_noop("the target"),
        }
    )

    preset: str = "points"
    name: str = UNNAMED
    wins: str = "low"
    length: int | None = None
    target: int | None = None

    @property
    def title(self) -> str:
        return _(UNNAMED) if self.name == UNNAMED else self.name

    @property
    def game_type(self) -> str:
        return f"{self.preset}:{name_key(self.name)}"

    @property
    def high_wins(self) -> bool:
        return self.wins == "high"

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return (Kind.POINTS, Kind.SAT_OUT)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def describe(self, changed: Mapping[str, Any], usual: Mapping[str, Any]) -> list[str]:
        words = _("highest wins") if self.high_wins else _("lowest wins")
        return [words] if "wins" in changed else []

    @property
    def ends_by_agreement(self) -> bool:
        return self.length is None and self.target is None

    def reaches_target(self, totals: Iterable[int]) -> bool:
        return self.target is not None and any(total >= self.target for total in totals)
