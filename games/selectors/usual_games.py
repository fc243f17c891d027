"""The games that a family really plays, each by the rules it last used."""

from collections import Counter

from games.models import Game
from games.selectors.games import past_games, with_seats

#: Enough that one odd evening changes nothing, and few enough that a new favourite takes over.
RECENT_GAMES = 40
_GAMES_LOOKED_AT = 500


def usual_games() -> list[Game]:
    """The latest game of each type: the most played lately first, and then the latest."""
    played = list(past_games().values_list("game_type", "id")[:_GAMES_LOOKED_AT])
    lately = Counter(game_type for game_type, _id in played[:RECENT_GAMES])
    latest = dict(reversed(played))
    games = with_seats(past_games().filter(id__in=latest.values()))
    return sorted(games, key=lambda game: -lately[game.game_type])
