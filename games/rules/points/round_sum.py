"""Rounds that share out a fixed number of points, as in Hearts, and the moons that break it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.rules.errors import Question
from games.rules.family import RoundKey
from games.rules.translation import gettext as _

#: Whose score a shot moon changes. With `either`, the shooter chooses.
MOONS = ("others", "shooter", "either", "none")
JACK = -10


@dataclass(frozen=True)
class RoundSum:
    #: Without the jack of diamonds. It is also what a moon is worth.
    points: int
    moon: str
    has_jack: bool

    @property
    def total(self) -> int:
        return self.points + (JACK if self.has_jack else 0)

    def question(self, scores: Sequence[int]) -> list[Question]:
        if sum(scores) == self.total or sorted(scores) in self._moons(len(scores)):
            return []
        message = _("This round adds up to {sum}, not {expected}.")
        numbers = {"sum": sum(scores), "expected": self.total}
        return [Question("round_sum", message.format_map(numbers), numbers)]

    def _moons(self, seats: int) -> Iterator[list[int]]:
        """Both kinds pass, whichever has the key. The jack goes to whoever took it."""
        if self.moon == "none":
            return
        for own, others in ((0, self.points), (-self.points, 0)):
            scores = [own, *[others] * (seats - 1)]
            for taker in range(seats) if self.has_jack else [None]:
                yield sorted(each + (JACK if at == taker else 0) for at, each in enumerate(scores))

    def keys(self) -> Iterator[RoundKey]:
        if self.moon in ("others", "either"):
            label = (
                _("Moon and J♦: others {points}") if self.has_jack else _("Moon: others {points}")
            )
            yield from self._keys(label.format(points=self.points), 0, self.points)
        if self.moon in ("shooter", "either"):
            label = _("Moon and J♦: −{points}") if self.has_jack else _("Moon: −{points}")
            taken_off = self.points - (JACK if self.has_jack else 0)
            yield from self._keys(label.format(points=taken_off), -self.points, 0)

    def _keys(self, label: str, own: int, others: int) -> Iterator[RoundKey]:
        yield RoundKey(label, own + (JACK if self.has_jack else 0), others)
        if self.has_jack:
            # For a moon whose shooter missed the jack, once those two have their scores.
            yield rest_key(others)


def rest_key(points: int) -> RoundKey:
    return RoundKey(_("The rest score {points}").format(points=points), None, points)
