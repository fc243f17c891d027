"""The latest evening that has a result, for Home."""

import datetime
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game
from games.selectors.games import ended_games, with_seats
from games.selectors.nights import about_night
from games.selectors.stats import is_personal_best
from games.web.http.filters import played

MOST_GAMES = 8


@dataclass(frozen=True)
class LastNight:
    #: Empty for old games whose day is unknown.
    date: str
    title: str
    detail: str
    #: The latest first, each with a remark or none.
    games: list[tuple[Game, str]]


def last_night(tonight: datetime.date) -> LastNight | None:
    latest = ended_games().values_list("night", "played_on").first()
    if latest is None:
        return None
    date, played_on = latest
    same = ended_games().filter(night=date)
    same = same if date else same.filter(played_on=played_on)
    count = same.count()
    words = [
        about_night(date).title if date else "",
        _when(date, tonight) or played(date or played_on),
        ngettext("{count:,} game", "{count:,} games", count).format(count=count),
    ]
    title, *detail = filter(None, words)
    games = [
        (game, _("a personal best") if is_personal_best(game.id, game.game_type) else "")
        for game in with_seats(same)[:MOST_GAMES]
    ]
    return LastNight(date, title, " · ".join(detail), games)


def _when(date: str, tonight: datetime.date) -> str:
    yesterday = tonight - datetime.timedelta(days=1)
    return {tonight.isoformat(): _("Today"), yesterday.isoformat(): _("Yesterday")}.get(date, "")
