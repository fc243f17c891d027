"""The standings of a night or an occasion, which go by places at tables of any size."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

#: Everyone's average begins with this many middling games. One lucky game then counts for less
#: than a good weekend, while more games lift nobody above their own average or the middle.
STARTING_GAMES = 2
_MIDDLING = Fraction(1, 2)


class Side(NamedTuple):
    """One player, or partners, and where they finished."""

    players: Collection[str]
    place: int


class Finish(NamedTuple):
    place: int
    #: How many sides finished the game, and how many of the others share this place.
    sides: int
    level_with: int

    @property
    def share(self) -> Fraction:
        """Of the rivals, those who finished behind, with a tie as half."""
        behind = self.sides - self.place - self.level_with
        return (behind + Fraction(self.level_with, 2)) / (self.sides - 1)


@dataclass(frozen=True)
class Placing:
    player: str
    place: int
    #: From 0 to 1.
    score: Fraction
    #: In the order they were played.
    finishes: Sequence[Finish]


def placings(games: Iterable[Sequence[Side]]) -> list[Placing]:
    """The best first. Equal scores share a place."""
    finishes = defaultdict(list)
    for sides in games:
        for player, finish in _finishes(sides):
            finishes[player].append(finish)
    scores = {player: _score(played) for player, played in finishes.items()}
    ranked = sorted(scores.values(), reverse=True)
    rows = [
        Placing(player, ranked.index(score) + 1, score, tuple(finishes[player]))
        for player, score in scores.items()
    ]
    return sorted(rows, key=lambda row: row.place)


def _finishes(sides: Sequence[Side]) -> Iterator[tuple[str, Finish]]:
    """None where everyone else left, since that is no win over anyone."""
    places = sorted(side.place for side in sides)
    for side in sides if len(sides) > 1 else ():
        finish = Finish(places.index(side.place) + 1, len(sides), places.count(side.place) - 1)
        yield from ((player, finish) for player in side.players)


def _score(finishes: Sequence[Finish]) -> Fraction:
    shares = sum((finish.share for finish in finishes), STARTING_GAMES * _MIDDLING)
    return shares / (len(finishes) + STARTING_GAMES)


def out_of_100(scores: Sequence[Fraction]) -> list[str]:
    """With as many decimals as it takes for different scores to read differently."""
    for decimals in range(4):
        figures = [f"{float(score) * 100:.{decimals}f}" for score in scores]
        if len(set(figures)) == len(set(scores)):
            break
    return figures
