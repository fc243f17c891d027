"""A night's games."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import Game, Night
from games.selectors.games import all_games, with_seats
from games.selectors.stats import Row, stats_for


@dataclass(frozen=True)
class GameNight:
    night: Night
    #: In the order they were played.
    games: list[Game]
    #: Its standings, from the games that are finished.
    rows: list[Row]


def about_night(date: str) -> Night:
    """Blank and unsaved when nobody has written about it."""
    return Night.objects.filter(date=date).first() or Night(date=date)


def find_game_night(date: str) -> GameNight:
    games = list(with_seats(all_games().filter(night=date)).reverse())
    if not games:
        raise NotFound(_("No games were played that night."))
    return GameNight(about_night(date), games, stats_for(period=date).rows)
