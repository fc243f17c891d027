"""Hands that win without being set."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from games.rules.cards import RANKS, SUITS, Card, Cards
from games.rules.thirteen_cards.house import House
from games.rules.thirteen_cards.rows import HEIGHTS, SUIT_HEIGHTS, rank_row
from games.rules.translation import gettext as _
from games.rules.translation import gettext_noop

#: None when the cards do not hold it; else what settles a meeting with another of its kind.
Height = tuple[int, ...] | None
_LADDER = (*RANKS, "A")


class Natural(NamedTuple):
    english_title: str
    english_meaning: str
    height: Callable[[House, Cards], Height]
    #: Whether two of them go by height, rather than draw.
    ranked: bool = False

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def meaning(self) -> str:
        return _(self.english_meaning)


class Held(NamedTuple):
    name: str
    #: 0 is the best.
    tier: int
    points: int
    height: tuple[int, ...]

    @property
    def title(self) -> str:
        return NATURALS[self.name].title


def _draws(holds: Callable[[Cards], bool]) -> Callable[[House, Cards], Height]:
    return lambda house, cards: () if holds(cards) else None


def _ranks(cards: Cards) -> Counter[str]:
    return Counter(card.rank for card in cards)


def _exactly(first: str, last: str) -> Callable[[Cards], bool]:
    start = _LADDER.index(first)
    wanted = set(_LADDER[start : _LADDER.index(last, start + 1) + 1])
    return lambda cards: set(_ranks(cards)) == wanted


def _pairs(cards: Cards) -> int:
    return sum(count // 2 for count in _ranks(cards).values())


def _five_pairs_and_trips(cards: Cards) -> bool:
    return _pairs(cards) == 6 and 3 in _ranks(cards).values()


def _sequences(length: int) -> list[tuple[str, ...]]:
    return [_LADDER[start : start + length] for start in range(len(_LADDER) - length + 1)]


def _three_straights(cards: Cards) -> bool:
    ranks = sorted(card.rank for card in cards)
    fives = combinations_with_replacement(_sequences(5), 2)
    return any(
        sorted(three + middle + back) == ranks
        for three, (middle, back) in product(_sequences(3), fives)
    )


def _three_flushes(cards: Cards) -> bool:
    counts = sorted(Counter(card.suit for card in cards).values())
    return counts in ([3, 5, 5], [5, 8], [3, 10], [13])


def _twelve_of_a_colour(cards: Cards) -> bool:
    return sum(card.suit in "HD" for card in cards) in (0, 1, 12, 13)


def _suited_dragon(house: House, cards: Cards) -> Height:
    suits = {card.suit for card in cards}
    return (SUIT_HEIGHTS[suits.pop()],) if len(suits) == 1 else None


def _straight_flush(house: House, cards: Cards) -> Height:
    rows = (tuple(Card(rank, suit) for rank in five) for five in _sequences(5) for suit in SUITS)
    ranked = [rank_row(house, row) for row in rows if set(row) <= set(cards)]
    heights = [(*each.heights, each.suit) for each in ranked if each.category == "straight_flush"]
    return max(heights, default=None)


def _four_of_a_kind(house: House, cards: Cards) -> Height:
    return max(((HEIGHTS[rank],) for rank, n in _ranks(cards).items() if n == 4), default=None)


NATURALS = {
    "suited_dragon": Natural(
        gettext_noop("Suited dragon"),
        gettext_noop("One of each rank, all in one suit"),
        _suited_dragon,
        ranked=True,
    ),
    "dragon": Natural(
        gettext_noop("Dragon"), gettext_noop("One of each rank"), _draws(_exactly("A", "K"))
    ),
    "twelve_of_a_colour": Natural(
        gettext_noop("Twelve of a colour"),
        gettext_noop("Twelve or thirteen cards of one colour"),
        _draws(_twelve_of_a_colour),
    ),
    "five_pairs_and_trips": Natural(
        gettext_noop("Five pairs and trips"),
        gettext_noop("Three of a kind and five pairs; four of a kind is two pairs"),
        _draws(_five_pairs_and_trips),
    ),
    "all_big": Natural(
        gettext_noop("All big"),
        gettext_noop("Every rank from 6 to K, and no other"),
        _draws(_exactly("6", "K")),
    ),
    "all_small": Natural(
        gettext_noop("All small"),
        gettext_noop("Every rank from 2 to 10, and no other"),
        _draws(_exactly("2", "10")),
    ),
    "six_pairs": Natural(
        gettext_noop("Six pairs"),
        gettext_noop("Six pairs and any card; four of a kind is two pairs"),
        _draws(lambda cards: _pairs(cards) == 6),
    ),
    "half_big": Natural(
        gettext_noop("Half big"),
        gettext_noop("Every rank from 6 to A, and no other"),
        _draws(_exactly("6", "A")),
    ),
    "half_small": Natural(
        gettext_noop("Half small"),
        gettext_noop("Every rank from A to 10, and no other"),
        _draws(_exactly("A", "10")),
    ),
    "three_straights": Natural(
        gettext_noop("Three straights"),
        gettext_noop("Sequences of 3, 5 and 5, aces low or high"),
        _draws(_three_straights),
    ),
    "three_flushes": Natural(
        gettext_noop("Three flushes"),
        gettext_noop("Groups of 3, 5 and 5, each in one suit"),
        _draws(_three_flushes),
    ),
    "straight_flush": Natural(
        gettext_noop("Straight flush"),
        gettext_noop("One anywhere in the hand"),
        _straight_flush,
        ranked=True,
    ),
    "four_of_a_kind": Natural(
        gettext_noop("Four of a kind"),
        gettext_noop("One anywhere in the hand"),
        _four_of_a_kind,
        ranked=True,
    ),
}


def find_natural(house: House, cards: Cards) -> Held | None:
    """The best one that these 13 cards hold: by tier, then the first named."""
    for at, tier in enumerate(house.naturals):
        for name in tier.hands:
            if (height := NATURALS[name].height(house, cards)) is not None:
                return Held(name, at, tier.points, height)
    return None


def held_as(house: House, name: str, height: tuple[int, ...]) -> Held | None:
    """On the table's word. None if these rules have no such natural."""
    for at, tier in enumerate(house.naturals):
        if name in tier.hands:
            return Held(name, at, tier.points, height)
    return None


def outranks(one: Held, other: Held) -> bool:
    if one.tier != other.tier:
        return one.tier < other.tier
    return one.name == other.name and one.height > other.height
