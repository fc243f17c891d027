"""Replays held-out simulated games, and exits non-zero unless win chances beat both baselines."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, median
from time import perf_counter
from typing import NamedTuple

from games.analysis.basis import Basis
from games.analysis.chances import FEWEST_GAMES, PastRounds, chances
from games.analysis.results import Result, summarise
from games.analysis.sheet import Sheet
from games.simulation.games import Simulator
from games.simulation.household import REGULARS

PRESETS = ("three-thirteen", "wild-rummy")
HISTORIES = (FEWEST_GAMES, 20, 100)
#: Each has a history of its own, so that one lucky history cannot decide the result.
FAMILIES = 4
HELD_OUT = 100
PLAYERS = {bot.name: bot.name for bot in REGULARS}

Shares = dict[str, float]


@dataclass(frozen=True)
class Seat:
    id: str
    first_round: int = 1
    last_round: int | None = None
    start: str = "zero"
    carried: int | None = None
    won: bool = False


class Forecast(NamedTuple):
    chances: Shares
    leader: Shares
    equal: Shares
    outcome: Shares
    seconds: float


def play(preset: str, random: Random) -> Sheet:
    """With no pool, so that no round of a held-out game is also in a history."""
    game = Simulator(random).game(preset, random.sample(REGULARS, random.randint(2, 6)))
    names = [seat.name for seat in game.seats]
    plays = {n: {names[at]: play for at, play in row.items()} for n, row in game.plays.items()}
    return Sheet(game.rules, tuple(map(Seat, names)), plays)


def result_of(sheet: Sheet) -> Result:
    basis = Basis.of(sheet.rules, sheet.latest)
    return Result.from_summary(summarise(sheet, PLAYERS), basis, "", "", "")


def leaders(sheet: Sheet) -> Shares:
    firsts = [seat for seat, place in sheet.places.items() if place == 1]
    return {seat: (seat in firsts) / len(firsts) for seat in sheet.places}


def replay(game: Sheet, past: PastRounds) -> Iterator[Forecast]:
    """After each round but the last."""
    equal = {seat.id: 1 / len(game.seats) for seat in game.seats}
    for through in range(1, game.latest):
        sheet = replace(game, plays={n: game.plays[n] for n in range(1, through + 1)})
        leader = leaders(sheet)
        began = perf_counter()
        forecast = chances(sheet, PLAYERS, past)
        yield Forecast(forecast, leader, equal, leaders(game), perf_counter() - began)


def brier(forecast: Shares, outcome: Shares) -> float:
    return sum((forecast[seat] - won) ** 2 for seat, won in outcome.items())


def print_reliability(forecasts: list[Forecast]) -> None:
    bands: dict[int, list[tuple[float, float]]] = {}
    for each in forecasts:
        for seat, chance in each.chances.items():
            bands.setdefault(min(int(chance * 10), 9), []).append((chance, each.outcome[seat]))
    print(f"\n{'band':<10}{'forecasts':>10}{'said':>8}{'won':>8}")
    for band, pairs in sorted(bands.items()):
        said, won = map(fmean, zip(*pairs, strict=True))
        print(f"{f'{band * 10}-{band * 10 + 10}%':<10}{len(pairs):>10,}{said:>8.1%}{won:>8.1%}")


def main() -> None:
    found: dict[tuple[str, int], list[Forecast]] = {}
    for preset in PRESETS:
        for family in range(FAMILIES):
            random = Random(f"{preset} {family}")
            results = [result_of(play(preset, random)) for _ in range(max(HISTORIES))]
            held_out = [play(preset, random) for _ in range(HELD_OUT)]
            for games in HISTORIES:
                past = PastRounds(results[:games])
                forecasts = (each for game in held_out for each in replay(game, past))
                found.setdefault((preset, games), []).extend(forecasts)

    print(f"Brier scores over {FAMILIES * HELD_OUT} held-out simulated games; lower is better")
    print(f"{'rules':<16}{'history':>8}{'chances':>9}{'leader':>9}{'equal':>9}")
    beaten = False
    for (preset, games), rows in found.items():
        ours = fmean(brier(each.chances, each.outcome) for each in rows)
        leader = fmean(brier(each.leader, each.outcome) for each in rows)
        equal = fmean(brier(each.equal, each.outcome) for each in rows)
        print(f"{preset:<16}{games:>8}{ours:>9.3f}{leader:>9.3f}{equal:>9.3f}")
        beaten |= ours >= min(leader, equal)
    everything = [each for rows in found.values() for each in rows]
    print_reliability(everything)
    seconds = median(each.seconds for each in everything if len(each.outcome) == 6)
    print(f"\nOne forecast for six players, median: {seconds * 1000:.2f} ms")
    sys.exit(beaten)


if __name__ == "__main__":
    main()
