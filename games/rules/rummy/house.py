"""The rummy fields that hold for a whole game, and one round's deal under them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from games.rules.cards import JOKER, RANKS, STARS, SUITS, Card
from games.rules.limits import MAX_HAND
from games.rules.pack import Pack
from games.rules.translation import Translated, gettext_noop

DECKS = {"standard": (RANKS, SUITS), "five-suit": (RANKS[2:], (*SUITS, STARS))}
WILD_LIMITS = Translated(
    {
        "any": gettext_noop("Any number, even all wild"),
        "not_all": gettext_noop("At least one real card"),
        "half": gettext_noop("At most half"),
        "one": gettext_noop("At most one"),
    }
)
MIN_MELD = 3
CARDS_A_BUY = 2


@dataclass(frozen=True)
class House:
    deck: str
    decks: int
    jokers: int
    ace_high: bool
    values: Mapping[str, int | None] = field(hash=False)
    wilds_per_meld: str
    cap_sets: bool
    melds_in_hand: bool
    lay_off: bool
    buys: bool
    out_bonus: int

    @cached_property
    def pack(self) -> Pack:
        return Pack(*DECKS[self.deck], decks=self.decks, jokers=self.jokers)

    @property
    def longest_run(self) -> int:
        return len(self.pack.ranks)

    @property
    def largest_set(self) -> int:
        return len(self.pack.suits) * self.decks if self.cap_sets else MAX_HAND

    def most_wilds(self, naturals: int) -> int:
        """How many wilds a meld with this many natural cards may hold."""
        if self.wilds_per_meld == "one":
            return 1
        if self.wilds_per_meld == "half":
            return naturals
        return MAX_HAND if naturals or self.wilds_per_meld == "any" else 0


@dataclass(frozen=True)
class Deal:
    """Everything needed to judge one hand in one round."""

    house: House
    cards: int
    wild: str | None
    times: int = 1

    @cached_property
    def values(self) -> dict[str, int]:
        """What a leftover of each rank costs this round, multiplier included."""
        given = self.house.values
        values = {rank: given[rank] or 0 for rank in RANKS} | {JOKER: given["joker"] or 0}
        if self.wild and given["wild"] is not None:
            values[self.wild] = given["wild"]
        return {rank: value * self.times for rank, value in values.items()}

    def is_wild(self, card: Card) -> bool:
        return card.rank in (JOKER, self.wild)

    def points(self, cards: Iterable[Card]) -> int:
        values = self.values
        return sum(values[card.rank] for card in cards)

    def hand_size(self, buys: int) -> int:
        return self.cards + CARDS_A_BUY * buys
