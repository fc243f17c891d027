"""Who plays with whom, as a set-up screen has it. `setup/teams.html` is its control."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models import Player
from games.models.ids import id_from
from games.rules.family import Rules
from games.rules.teams import round_the_table, sitting_opposite, team_name
from games.selectors.games import past_games, with_seats
from games.web.http.forms import ActionForm, Text, Texts

ALONE, PAIRS = "alone", "pairs"
_FEWEST_FOR_TEAMS, _MOST_BIG_TEAMS = 3, 4


class Picked(NamedTuple):
    """The control's fields, as they were posted."""

    #: The game that it was drawn for. Another game begins from its own usual teams.
    preset: str = ""
    #: `ALONE`, `PAIRS` or a number of teams; empty for the usual.
    way: str = ""
    #: The `Teams.mark` that it was drawn with.
    mark: str = ""
    #: Each player's team, from 1, in seat order.
    numbers: Sequence[str] = ()


class TeamsForm(ActionForm):
    teams_preset = Text()
    teams = Text()
    teams_mark = Text()
    team_of = Texts()

    def picked_teams(self) -> Picked:
        values = self.values()
        way, numbers = values["teams"], values["team_of"]
        return Picked(values["teams_preset"], way, values["teams_mark"], numbers)


class Way(NamedTuple):
    value: str
    label: str
    is_chosen: bool


@dataclass(frozen=True)
class Teams:
    #: In their order round the table.
    seated: Sequence[Player]
    rules: Rules
    picked: Picked

    @cached_property
    def _counts(self) -> dict[str, int]:
        """How many seats each way of playing makes."""
        size = len(self.seated)
        pairs = (size + 1) // 2 if size >= _FEWEST_FOR_TEAMS else size
        bigger = range(2, min(pairs, _MOST_BIG_TEAMS + 1))
        return {ALONE: size, PAIRS: pairs} | {str(count): count for count in bigger}

    @cached_property
    def _last_seats(self) -> list[list[Player]]:
        """When this game was last played."""
        game = with_seats(past_games().filter(game_type=self.rules.game_type)).first()
        seats = game.seats.all() if game else ()
        return [list(seat.players) for seat in seats if seat.last_round is None]

    @property
    def _last_time(self) -> list[list[Player]]:
        """The same, if the same people sit in the same order now."""
        return self._last_seats if round_the_table(self._last_seats) == list(self.seated) else []

    @cached_property
    def _usual_way(self) -> str:
        size, usual = len(self.seated), self.rules.usual_teams
        if self._last_time:
            count = len(self._last_time)
            return next((way for way, seats in self._counts.items() if seats == count), PAIRS)
        if any(len(seat) > 1 for seat in self._last_seats):
            usual = usual or len(self._last_seats)
        if usual and size < _FEWEST_FOR_TEAMS:
            return PAIRS  # More are likely to sit down.
        # Three at Spades or Euchre play each for themselves.
        count = usual if usual and size % usual == 0 else size
        return next((way for way, seats in self._counts.items() if seats == count), ALONE)

    @cached_property
    def _asked_way(self) -> str:
        if self.picked.preset != self.rules.preset:
            return ""
        way = self.picked.way
        if way in self._counts:
            return way
        # Two teams of three become pairs when two of the six get up.
        return PAIRS if way.isdigit() else ""

    @property
    def mark(self) -> str:
        """Changes whenever the control must be drawn afresh. Empty where there is none."""
        if not self.rules.has_teams:
            return ""
        return id_from(self.rules.preset, [player.id for player in self.seated], self._asked_way)

    @property
    def is_as_drawn(self) -> bool:
        return self.mark == self.picked.mark

    @cached_property
    def _teams(self) -> list[list[Player]]:
        """By number, with any that have been emptied."""
        if not self.rules.has_teams:
            return [[player] for player in self.seated]
        teams = [] if self._asked_way else self._last_time
        teams = teams or sitting_opposite(self.seated, self._counts[self._way])
        numbers, moved = [str(at + 1) for at in range(len(teams))], self.picked.numbers
        if self.is_as_drawn and len(moved) == len(self.seated) and set(moved) <= set(numbers):
            placed = list(zip(self.seated, moved, strict=True))
            return [[player for player, team in placed if team == number] for number in numbers]
        return teams

    @property
    def _way(self) -> str:
        return self._asked_way or self._usual_way

    @property
    def seats(self) -> list[list[Player]]:
        return [team for team in self._teams if team]

    @property
    def has_partners(self) -> bool:
        return len(self.seats) < len(self.seated)

    def ways(self) -> list[Way]:
        """Until one is tapped, the chosen one is posted as the usual, which follows the seats."""
        labels = {ALONE: _("Each alone"), PAIRS: _("In pairs")}
        return [
            Way(
                "" if way == self._way and not self._asked_way else way,
                labels.get(way) or _("{count} teams").format(count=count),
                way == self._way,
            )
            for way, count in self._counts.items()
        ]

    def line(self) -> str:
        if not self.has_partners:
            return _("Those who sit opposite are partners.") if self._way != ALONE else ""
        first, *others = (team_name(player.name for player in team) for team in self.seats)
        if len(others) == 1:
            return _("{team} against {other}").format(team=first, other=others[0])
        return " · ".join([first, *others])

    def numbers(self) -> range:
        return range(1, len(self._teams) + 1)

    def placed(self) -> list[tuple[Player, int]]:
        """Each player with their team's number."""
        teams = list(enumerate(self._teams, start=1))
        return [(player, n) for player in self.seated for n, team in teams if player in team]
