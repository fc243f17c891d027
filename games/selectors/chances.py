"""Win chances for a game in play."""

from games.analysis.basis import Basis
from games.analysis.chances import PastRounds, chances
from games.models import Status
from games.selectors.history import history
from games.selectors.tables import Table


def win_chances(table: Table) -> dict[str, float]:
    """By seat id, without leavers. Empty when none should be shown."""
    game, rules = table.game, table.rules
    if not (rules.has_win_chances and game.status == Status.PLAYING and game.shows_chances):
        return {}
    known, basis = history(), Basis.of(rules, rules.length).key
    past = known.remembered(
        ("past rounds", basis),
        lambda: PastRounds([result for result in known.results if result.basis.key == basis]),
    )
    return chances(table.sheet, {seat.id: seat.player_id for seat in table.seats}, past)
