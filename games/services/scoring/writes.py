"""One cell as someone wants it, and the round that results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from games.rules.errors import Question
from games.rules.play import Play
from games.selectors.tables import Table

#: True answers every question; a screen sends the codes of only those that it showed.
Confirmed = bool | Collection[str]


@dataclass(frozen=True)
class Write:
    seat_id: str
    #: The cell's revision as the writer saw it.
    revision: int
    #: None clears the cell.
    play: Play | None
    confirmed: Confirmed = False

    @property
    def from_a_screen(self) -> bool:
        return not isinstance(self.confirmed, bool)


def answers(confirmed: Confirmed, question: Question) -> bool:
    if isinstance(confirmed, bool):
        return confirmed
    return question.code in confirmed or bool(question.other and question.other.code in confirmed)


def round_after(
    table: Table, number: int, writes: Sequence[Write], kept: Mapping[str, Play] | None = None
) -> dict[str, Play]:
    """`kept` replaces plays of the round as it stands, each in its own turn."""
    plays = {**table.sheet.plays.get(number, {}), **(kept or {})}
    zeros = table.rules.zeros(number, plays)
    for write in writes:
        last = max([0, *(play.order for play in plays.values())])
        old = plays.pop(write.seat_id, None)
        if write.play:
            # Adding a note to the first one out must not send them to the back of the queue.
            order = old.order if old and write.seat_id in zeros else last + 1
            plays[write.seat_id] = replace(write.play, order=order)
    return plays


def is_complete(table: Table, number: int, plays: Mapping[str, Play]) -> bool:
    return len(plays) == len(table.sheet.seated(number))


def points_of(table: Table, number: int, plays: Mapping[str, Play]) -> dict[str, int | None]:
    sheet = table.sheet
    own = table.rules.score(number, plays, complete=is_complete(table, number, plays))
    return table.rules.carry_over(
        dict(sorted({**sheet.plays, number: plays}.items())), {**sheet.own_points, number: own}
    )[number]


def by_name(table: Table, plays: Mapping[str, Play]) -> dict[str, Play]:
    """In seat order, for the rules' messages."""
    return {seat.name: plays[seat.id] for seat in table.seats if seat.id in plays}
