"""The record book. Of equal feats the earliest holds the record."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from games.analysis.leaderboard import Standing
from games.analysis.results import Line, Result
from games.rules.cards import rank_plural
from games.rules.translation import gettext as _


class Feat(NamedTuple):
    #: Lower is more remarkable.
    rank: float
    value: int
    #: One, or the partners who did it together.
    players: tuple[str, ...]
    result: Result
    #: For a feat of one round.
    round_number: int = 0

    @property
    def detail(self) -> str:
        if not self.round_number:
            return ""
        about = self.result.basis.rules.round(self.round_number)
        if about.wild:
            return _("in the {ranks}").format(ranks=rank_plural(about.wild))
        return _("in round {number}").format(number=about.number)


def _holders(result: Result, line: Line) -> tuple[str, ...]:
    return result.players_in(line.seat) if result.has_teams else (line.player,)


def _games(result: Result, sign: int) -> Iterator[Feat]:
    for line in result.columns:
        if line.whole:
            yield Feat(sign * result.cost(line.total), line.total, _holders(result, line), result)


def _worst_rounds(result: Result) -> Iterator[Feat]:
    for line in result.columns:
        if line.place and (played := [points for points in line.points if points is not None]):
            worst = min(played) if result.basis.high_wins else max(played)
            number = line.points.index(worst) + 1
            yield Feat(-result.cost(worst), worst, _holders(result, line), result, number)


def _most(result: Result, name: str) -> Iterator[Feat]:
    for line in result.columns:
        if line.place and (count := line.counts.get(name)):
            yield Feat(-count, count, _holders(result, line), result)


def _closest(result: Result) -> Iterator[Feat]:
    if margin := result.margin:
        winner = next(line for line in result.lines if line.won)
        yield Feat(margin, margin, _holders(result, winner), result)


#: By key: the record's name, what its value counts, and a game's entries for it.
RECORDS: dict[str, tuple[str, str, Callable[[Result], Iterable[Feat]]]] = {
    "best_game": ("Best game", "point", lambda result: _games(result, 1)),
    "worst_game": ("Worst game", "point", lambda result: _games(result, -1)),
    "worst_round": ("Worst round", "point", _worst_rounds),
    "comeback": ("Biggest comeback", "point", lambda result: _most(result, "comeback")),
    "closest": ("Closest finish", "point", _closest),
    "most_outs": ("Most times out", "round", lambda result: _most(result, "out")),
}


def record(key: str, results: Iterable[Result]) -> Feat | None:
    """`results` come oldest first and must all have one basis."""
    feats = (feat for result in results for feat in RECORDS[key][2](result))
    return min(feats, key=lambda feat: feat.rank, default=None)


def longest_streak(rows: Sequence[Standing], results: Sequence[Result]) -> Feat | None:
    """Wins in a row, among the games that the player finished. One win is no streak."""
    order = {result.id: at for at, result in enumerate(results)}
    feats = [
        Feat(-row.longest_streak, row.longest_streak, (row.player,), row.streak_game)
        for row in rows
        if row.longest_streak > 1 and row.streak_game
    ]
    best = min(feats, key=lambda feat: (feat.rank, order[feat.result.id]), default=None)
    if best is None:
        return None
    as_long = {f.players[0] for f in feats if f.rank == best.rank and f.result is best.result}
    winner = next(line for line in best.result.lines if line.player == best.players[0])
    return best._replace(players=tuple(p for p in _holders(best.result, winner) if p in as_long))
