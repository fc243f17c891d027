"""What one player entered for one round, before it is turned into points."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol, Self, TypeVar

from games.rules.bids.outcomes import Bids
from games.rules.cards import Cards, show_cards, stored_cards, write_cards
from games.rules.phases.outcomes import PhaseResult
from games.rules.thirteen_cards import outcomes as thirteen_cards
from games.rules.translation import gettext as _
from games.rules.words import with_commas

_MOST_CARDS_CORRECTED = 5


class Kind(StrEnum):
    OUT = "out"
    LEFTOVERS = "leftovers"
    HAND = "hand"
    ROWS = "rows"
    PLACES = "places"
    BIDS = "bids"
    POINTS = "points"
    SAT_OUT = "sat_out"


def is_corrected_from(cards: str, seen: str) -> bool:
    """Of two hands as stored. With more than a row's worth changed, a hand is a new one."""
    return bool(seen) and len(set(cards.split()) - set(seen.split())) <= _MOST_CARDS_CORRECTED


class Outcome(Protocol):
    """The part of a play that only its own family can read. `str` gives it as it is stored."""

    def as_json(self) -> dict[str, Any]:
        """The fields of an entry in the API."""

    def describe(self) -> str: ...


#: The registry of outcomes, by the word that their text begins with. Places begin with none.
_READERS: dict[str, Callable[[str], Outcome]] = {
    "bids": Bids.from_text,
    "phase": PhaseResult.from_text,
}
_Own = TypeVar("_Own", bound=Outcome)


def stored_outcome(text: str) -> Outcome | None:
    read = _READERS.get(text.partition(" ")[0], thirteen_cards.Outcome.from_text)
    return read(text) if text else None


@dataclass(frozen=True)
class Play:
    kind: Kind
    cards: Cards = ()
    #: The typed number. For one who sat out, None means the score that the rules give.
    typed: int | None = None
    buys: int = 0
    adjust: int = 0
    note: str = ""
    #: Its turn among the round's entries. Of several zeros, the earliest went out first.
    order: int = 0
    outcome: Outcome | None = None

    def outcome_as(self, own: type[_Own]) -> _Own | None:
        return self.outcome if isinstance(self.outcome, own) else None

    @property
    def as_written(self) -> bool:
        """A number from an old sheet, which has no turn and which no rule adds to or doubts."""
        return self.kind is Kind.POINTS and self.order == 0

    @property
    def is_whole_hand(self) -> bool:
        return self.kind in (Kind.ROWS, Kind.HAND)

    def as_json(self) -> dict[str, Any]:
        """With no key for an outcome that it lacks: undo compares this with what was logged."""
        said = {**vars(self), "kind": self.kind.value, "cards": write_cards(self.cards)}
        outcome = said.pop("outcome")
        return said | {"outcome": str(outcome)} if outcome else said

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        read = {"kind": Kind(data["kind"]), "cards": stored_cards(data["cards"])}
        return cls(**{**data, **read, "outcome": stored_outcome(data.get("outcome", ""))})

    def describe(self) -> str:
        """A few words for the change log: `K K 4`, `went out`, `12, adjusted +20`."""
        if self.kind is Kind.OUT:
            text = _("went out")
        elif self.kind is Kind.SAT_OUT and self.typed is None:
            text = _("sat out")
        elif self.kind is Kind.SAT_OUT:
            text = _("sat out for {points}").format(points=self.typed)
        elif self.outcome and self.typed is not None:
            text = with_commas([str(self.typed), self.outcome.describe()])
        elif self.outcome:
            text = self.outcome.describe()
        elif self.is_whole_hand:
            text = _("a hand")  # Never its cards, which may still be secret.
        else:
            text = show_cards(self.cards) or str(self.typed)
        if self.adjust:
            return _("{entry}, adjusted {points:+}").format(entry=text, points=self.adjust)
        return text

    def describe_with(self, points: int | None) -> str:
        """`24 (K K 4)`, `12`, `0 (went out)`."""
        how = self.describe()
        begins_with_them = self.outcome and self.typed == points and not self.adjust
        if points is None or how == str(points) or begins_with_them:
            return how
        return _("{points} ({entry})").format(points=points, entry=how)
