"""Who sits where, so that people meet those whom they have not met yet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, combinations
from random import Random
from typing import NamedTuple

from games.rules.teams import Member, round_the_table, sitting_opposite

#: Its seats in order, each with its players.
Seating = Sequence[Sequence[str]]

#: How many swaps a draw weighs. It is a count and not a time, so that a seed gives one draw.
_SWAPS = 25_000
_SWAPS_A_PAIR = 400
#: Makes one repeat of a kind outweigh all of the lesser kinds.
_OUTWEIGHS = 1 << 24


class Repeats(NamedTuple):
    """Each pair counts once for every earlier time. The first matters most."""

    neighbours: int
    partners: int
    tablemates: int


def in_seats(circle: Sequence[Member], teams: int) -> list[list[Member]]:
    """With no teams, each has a seat of their own."""
    return sitting_opposite(circle, teams or len(circle))


def _meetings(seating: Seating) -> Iterator[tuple[int, frozenset[str]]]:
    """Each pair, with the index in `Repeats` of each way in which they meet."""
    circle = round_the_table(seating)
    beside = {frozenset((circle[at - 1], player)) for at, player in enumerate(circle)}
    yield from ((0, pair) for pair in beside if len(pair) == 2)
    yield from ((1, frozenset(pair)) for seat in seating for pair in combinations(seat, 2))
    yield from ((2, frozenset(pair)) for pair in combinations(circle, 2))


def repeats(tables: Iterable[Seating], earlier: Iterable[Seating]) -> Repeats:
    met, counts = Counter(chain.from_iterable(map(_meetings, earlier))), [0, 0, 0]
    for kind, pair in chain.from_iterable(map(_meetings, tables)):
        counts[kind] += met[kind, pair]
    return Repeats(*counts)


def mix(
    players: Sequence[str],
    sizes: Sequence[int],
    earlier: Iterable[Seating],
    chance: Random,
    teams: int = 0,
) -> list[Seating]:
    """Tables of these sizes, with the fewest `repeats` that a bounded search finds."""

    def tables_of(order: Sequence[str]) -> list[Seating]:
        ends = zip(sizes, accumulate(sizes), strict=True)
        return [in_seats(order[end - size : end], teams) for size, end in ends]

    search = _Search(players, tables_of(players), earlier)
    return tables_of([players[each] for each in search.best_order(chance)])


class _Search:
    """Swaps two people while that helps, then shakes the best order so far and goes again."""

    def __init__(
        self, players: Sequence[str], tables: Iterable[Seating], earlier: Iterable[Seating]
    ) -> None:
        """Chairs are numbered as the players are, who sit in that order in `tables`."""
        number, count = {player: at for at, player in enumerate(players)}, len(players)
        costs = [[[0] * count for _ in players] for _ in Repeats._fields]
        for kind, pair in chain.from_iterable(map(_meetings, earlier)):
            if pair <= number.keys():
                one, other = (number[player] for player in pair)
                costs[kind][one][other] += _OUTWEIGHS ** (2 - kind)
                costs[kind][other][one] = costs[kind][one][other]
        #: For each chair, the chairs that it meets, with what each two people would cost there.
        self.meets: list[list[tuple[int, list[list[int]]]]] = [[] for _ in players]
        for kind, pair in chain.from_iterable(map(_meetings, tables)):
            one, other = (number[player] for player in pair)
            self.meets[one].append((other, costs[kind]))
            self.meets[other].append((one, costs[kind]))

    def _cost_at(self, chair: int, order: Sequence[int]) -> int:
        person, total = order[chair], 0
        for other, costs in self.meets[chair]:
            total += costs[person][order[other]]
        return total

    def _swap(self, order: list[int], one: int, other: int) -> int:
        """Returns what that added to the cost."""
        before = self._cost_at(one, order) + self._cost_at(other, order)
        order[one], order[other] = order[other], order[one]
        return self._cost_at(one, order) + self._cost_at(other, order) - before

    def best_order(self, chance: Random) -> list[int]:
        chairs = range(len(self.meets))
        swaps = list(combinations(chairs, 2))
        order = chance.sample(chairs, len(chairs))
        cost = sum(self._cost_at(chair, order) for chair in chairs) // 2
        best, least, left = order[:], cost, min(_SWAPS, _SWAPS_A_PAIR * len(swaps))
        while least and left > 0:
            chance.shuffle(swaps)
            began_at, left = cost, left - len(swaps)
            for one, other in swaps:
                if (added := self._swap(order, one, other)) <= 0:
                    cost += added
                else:
                    order[one], order[other] = order[other], order[one]
            if cost <= least:
                best, least = order[:], cost
            if cost == began_at:
                order, cost = best[:], least
                for one, other in swaps[: chance.randint(2, 5)]:
                    cost += self._swap(order, one, other)
        return best
