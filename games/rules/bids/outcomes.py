"""What the players of one seat bid in a round, and the tricks that they took."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self

from games.rules.errors import Refusal
from games.rules.translation import gettext as _
from games.rules.words import quoted

BLIND: Literal["blind"] = "blind"
#: A number of tricks, or a nil that was bid before looking.
Bid = int | Literal["blind"]

_STORED = re.compile(r"bids((?: (?:[0-9]{1,2}|blind))+)(?: tricks((?: [0-9]{1,2})+))?")


def tricks_bid(bid: Bid) -> int:
    return 0 if bid == BLIND else bid


def added(values: Iterable[object]) -> str:
    """`4 + 3`, one for each player."""
    return " + ".join(map(str, values))


@dataclass(frozen=True)
class Bids:
    #: Both have one for each player of the seat.
    bids: tuple[Bid, ...]
    #: Empty until the hand has been played.
    tricks: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.bids:
            raise Refusal("bids_needed", _("Enter the bids first."))
        if self.tricks and len(self.tricks) != len(self.bids):
            message = _("Give the tricks of each player who bid: {bids} in all, not {tricks}.")
            raise Refusal("bad_bids", message.format(bids=len(self.bids), tricks=len(self.tricks)))
        if min(*map(tricks_bid, self.bids), *self.tricks, 0) < 0:
            raise Refusal("bad_bids", _("Bids and tricks can't be below 0."))

    @classmethod
    def from_text(cls, text: str) -> Self:
        found = _STORED.fullmatch(text)
        if not found:
            message = _("{text} is not bids and tricks.")
            raise Refusal("bad_bids", message.format(text=quoted(text)))
        bids: list[Bid] = [BLIND if word == BLIND else int(word) for word in found[1].split()]
        return cls(tuple(bids), tuple(map(int, (found[2] or "").split())))

    def __str__(self) -> str:
        """As it is stored: `bids 4 blind`, `bids 4 0 tricks 5 1`."""
        taken = ("tricks", *self.tricks) if self.tricks else ()
        return " ".join(map(str, ("bids", *self.bids, *taken)))

    def as_json(self) -> dict[str, Any]:
        return {"bids": list(self.bids), "tricks": list(self.tricks) or None}

    def describe(self) -> str:
        # Only Spades has partners, so a 0 beside another bid is a nil.
        names: dict[Bid, str] = {BLIND: _("blind nil"), 0: _("nil") if self.bids[1:] else "0"}
        bids = added(names.get(bid, bid) for bid in self.bids)
        words = _("bid {bids}, took {tricks}") if self.tricks else _("bid {bids}")
        return words.format(bids=bids, tricks=added(self.tricks))
