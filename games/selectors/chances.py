"""Win chances for a game in play."""

from collections.abc import Mapping

from games.analysis.basis import Basis
from games.analysis.chances import PastRounds, chances
from games.models import Status
from games.selectors.cache import Cache
from games.selectors.history import History, history
from games.selectors.tables import Table
from games.selectors.versions import Version

_chances: Cache[Mapping[str, float]] = Cache(room=200)


def win_chances(table: Table) -> Mapping[str, float]:
    """By seat id, without leavers. Empty when none should be shown."""
    game, rules = table.game, table.rules
    if not (rules.has_win_chances and game.status == Status.PLAYING and game.shows_chances):
        return {}
    known = history()
    # Scorers and viewers are shown the same ones.
    version = Version(game.revision, known.edition)
    return _chances.get_or_make(game.id, version, lambda: _work_out(table, known))


def _work_out(table: Table, known: History) -> Mapping[str, float]:
    basis = Basis.of(table.rules, table.rules.length).key
    past = known.remembered(
        ("past rounds", basis),
        lambda: PastRounds([result for result in known.results if result.basis.key == basis]),
    )
    return chances(table.sheet, {seat.id: seat.player_id for seat in table.seats}, past)
