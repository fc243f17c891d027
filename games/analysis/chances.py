"""Each player's chance of winning a rummy game, from past rounds. See docs/win-chances.md."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.analysis.results import Result
from games.analysis.sheet import Sheet
from games.rules.play import Kind, Play

FEWEST_GAMES = 5
MOST_GAMES = 500
#: With this many scores in a round, half of a player's draws are their own and half everyone's.
HALF_OWN = 30
ENDINGS = 1000
_MOST_SUMS = 300

#: By round and `Cell.beaten`, then by player.
Scores = dict[tuple[int, bool], dict[str, list[int]]]


class Cell(NamedTuple):
    """A score that is still to come."""

    player: str
    round: int
    #: Whether someone else has already gone out in that round.
    beaten: bool


class PastRounds:
    """The scores made in games under one set of rules. `results` come oldest first."""

    def __init__(self, results: Sequence[Result]) -> None:
        games = [each for each in results if any(line.points for line in each.lines)][-MOST_GAMES:]
        self.games = len(games)
        self._scores: Scores = defaultdict(lambda: defaultdict(list))
        self.draws = cache(partial(_draws, self._scores))
        self.sums = lru_cache(_MOST_SUMS)(partial(_sums, self.draws))
        for game in games:
            players = [line.player for line in game.lines]
            for number, row in enumerate(zip(*(ln.points for ln in game.lines), strict=False), 1):
                self._add(
                    number, [(p, n) for p, n in zip(players, row, strict=True) if n is not None]
                )

    def _add(self, number: int, scores: list[tuple[str, int]]) -> None:
        outs = sum(points <= 0 for _, points in scores)
        for player, points in scores:
            self._scores[number, False][player].append(points)
            if outs > (points <= 0):
                self._scores[number, True][player].append(points)

    def covers(self, number: int) -> bool:
        return (number, False) in self._scores


def _draws(past: Scores, cell: Cell) -> tuple[int, ...]:
    """Its score in each of the imagined endings. The same every time, in every process."""
    scores = past.get((cell.round, cell.beaten)) or past[cell.round, False]
    own = scores.get(cell.player, [])
    everyone = [points for each in scores.values() for points in each]
    from_own = round(ENDINGS * len(own) / (len(own) + HALF_OWN))
    draws = _evenly(own, from_own) + _evenly(everyone, ENDINGS - from_own)
    Random(f"{cell.player} {cell.round}").shuffle(draws)
    return tuple(draws)


def _sums(draws: Callable[[Cell], Sequence[int]], cells: tuple[Cell, ...]) -> tuple[int, ...]:
    """What they add up to in each ending. Most players' are the same from score to score."""
    return tuple(map(sum, zip([0] * ENDINGS, *map(draws, cells), strict=True)))


def _evenly(scores: list[int], count: int) -> list[int]:
    """Evenly spaced picks, which leave less to luck than random ones."""
    ranked = sorted(scores)
    return [ranked[(2 * at + 1) * len(ranked) // (2 * count)] for at in range(count)]


def chances(sheet: Sheet, players: Mapping[str, str], past: PastRounds) -> dict[str, float]:
    """By seat, adding up to 1, without leavers. `players` gives the player of each seat."""
    rounds = range(1, (sheet.length or 0) + 1)
    if past.games < FEWEST_GAMES or not all(map(past.covers, rounds)):
        return {}
    to_come: dict[str, list[Cell]] = {seat.id: [] for seat in sheet.seats}
    for number in rounds:
        scored = sheet.points.get(number, {})
        if waiting := [seat for seat in sheet.seated(number) if scored.get(seat) is None]:
            beaten = bool(sheet.rules.zeros(number, sheet.plays.get(number, {})))
            for seat in waiting:
                to_come[seat].append(Cell(players[seat], number, beaten))

    starts = _likely_starts(sheet, to_come, past)
    finals = {}
    for seat in sheet.seated(len(rounds)):
        so_far = sheet.totals[seat] - sheet.starting_points[seat] + starts[seat]
        finals[seat] = [so_far + rest for rest in past.sums(tuple(to_come[seat]))]
    return _share_wins(finals)


def _likely_starts(
    sheet: Sheet, to_come: Mapping[str, list[Cell]], past: PastRounds
) -> dict[str, int]:
    """A late joiner's start still moves while rounds before their first lack scores."""
    last_arrival = max(seat.first_round for seat in sheet.seats)
    guesses = [
        (cell.round, seat.id, round(fmean(past.draws(cell))))
        for seat in sheet.seats
        for cell in to_come[seat.id]
        if cell.round < last_arrival
    ]
    if not guesses:
        return sheet.starting_points
    plays = {number: dict(row) for number, row in sheet.plays.items()}
    for number, seat, points in guesses:
        plays.setdefault(number, {})[seat] = Play(Kind.POINTS, typed=points)
    return replace(sheet, plays=plays).starting_points


def _share_wins(finals: Mapping[str, list[int]]) -> dict[str, float]:
    """The lowest total wins an ending, and equal totals split it."""
    wins = [0.0] * len(finals)
    for totals in zip(*finals.values(), strict=True):
        lowest = min(totals)
        if (tied := totals.count(lowest)) == 1:
            wins[totals.index(lowest)] += 1
        else:
            for at, total in enumerate(totals):
                wins[at] += (total == lowest) / tied
    return {seat: won / ENDINGS for seat, won in zip(finals, wins, strict=True)}
