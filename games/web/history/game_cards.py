"""A game in a list: its title, players and totals."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.models import Game
from games.selectors.games import all_games, with_seats
from games.selectors.versions import Version, current_edition
from games.web.http.fragments import keep_fragment, kept_fragment


def game_cards(games: Sequence[Game]) -> dict[str, SafeString]:
    """By id, without dates. Each is rendered once for its revision, all that `games` need."""
    edition = current_edition()
    versions = {game.id: Version(game.revision, edition) for game in games}
    cards = {game_id: kept_fragment(("card", game_id), at) for game_id, at in versions.items()}
    missing = [game_id for game_id, card in cards.items() if card is None]
    for game in with_seats(all_games().filter(id__in=missing)):
        html = render_to_string("history/card.html", {"game": game})
        cards[game.id] = keep_fragment(("card", game.id), versions[game.id], html)
    return {game_id: card.html if card else SafeString() for game_id, card in cards.items()}
