"""The lines of Log a result: one for each player, some for new names, and one for each team."""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.errors import Conflict
from games.models import Player
from games.rules.errors import Refusal
from games.rules.limits import MAX_PLAYERS
from games.rules.teams import sitting_opposite
from games.rules.words import listed
from games.selectors.players import players_by_id
from games.services.people.players import find_or_add_player

TEAMS = range(1, MAX_PLAYERS // 2 + 1)
#: Blank lines for new names. The page shows one at a time.
_NEW_NAMES = 12


@dataclass(frozen=True)
class Line:
    """As typed."""

    #: A player's id, or `new3`, or `team2`. Its fields are named after it.
    key: str
    name: str
    total: str
    won: bool
    ticked: bool = False
    teams: tuple[int, ...] = ()
    player: Player | None = None

    @property
    def has_result(self) -> bool:
        return bool(self.total.strip()) or self.won

    @property
    def is_listed(self) -> bool:
        """Typing a new name is as good as a tick."""
        return self.ticked if self.player else bool(self.name.strip())

    def person(self) -> Player:
        if not self.name.strip():
            raise Refusal("name_needed", _("A line for someone new has no name yet."))
        return self.player or find_or_add_player(self.name)


class Lines:
    def __init__(self, data: QueryDict, roster: list[Player]) -> None:
        self._data, known = data, players_by_id()
        # Someone may have been archived, merged or deleted since the page was drawn.
        drawn = {key: known.get(key) for key in data.get("roster", "").split()}
        on_offer = {player.id: player for player in roster}
        missing = [self._line(key, "", None) for key, player in drawn.items() if player is None]
        others = [self._line(k, p.name, p) for k, p in drawn.items() if p and k not in on_offer]
        self._lost_someone = any(map(_is_touched, missing))
        self.players = [self._line(key, each.name, each) for key, each in on_offer.items()]
        self.players += filter(_is_touched, others)
        self.new = [
            self._line(f"new{at}", data.get(f"name-new{at}", ""), None) for at in range(_NEW_NAMES)
        ]
        self.teams = [
            self._line(f"team{n}", _("Team {number}").format(number=n), None) for n in TEAMS
        ]

    def _line(self, key: str, name: str, player: Player | None) -> Line:
        data = self._data
        return Line(
            key,
            name,
            data.get(f"total-{key}", ""),
            key in data.getlist("won"),
            key in data.getlist("plays"),
            tuple(number for number in TEAMS if key in data.getlist(f"team{number}")),
            player,
        )

    def _in_seat_order(self) -> list[Line]:
        if self._lost_someone:
            raise Conflict(_("One of these players has just been deleted. Check who played."))
        order = {key: at for at, key in enumerate(self._data.get("order", "").split())}
        return sorted([*self.players, *self.new], key=lambda line: order.get(line.key, len(order)))

    def each_alone(self) -> list[tuple[list[Player], Line]]:
        """Each seat's players, and the line that holds its result."""
        playing = [line for line in self._in_seat_order() if line.is_listed or line.has_result]
        return [([line.person()], line) for line in playing]

    def in_teams(self, usual: int) -> list[tuple[list[Player], Line]]:
        """The same. Where nobody has been given a team, partners sit opposite."""
        playing = [line for line in self._in_seat_order() if line.is_listed or line.teams]
        members = [[line for line in playing if number in line.teams] for number in TEAMS]
        if not any(members):
            members[:usual] = sitting_opposite(playing, usual)
        elif loose := [line.name for line in playing if not line.teams]:
            raise Refusal("no_team", _("Pick a team for {names}.").format(names=listed(loose)))
        seats = list(zip(members, self.teams, strict=True))
        for team, line in seats:
            if playing and line.has_result and not team:
                message = _("{team} has a result but no players.")
                raise Refusal("empty_team", message.format(team=line.name))
        return [([each.person() for each in team], line) for team, line in seats if team]


def _is_touched(line: Line) -> bool:
    return line.ticked or line.has_result or bool(line.teams)
