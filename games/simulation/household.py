"""A made-up family, and its years of game nights."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import cycle
from random import Random

from games.formats.document import PastGame
from games.rules.presets import DEFAULT_PRESET
from games.simulation.games import Bot, Simulator, rules_for

REGULARS = (
    Bot("Nana", 0.95), Bot("Maya", 0.85), Bot("Tom", 0.75),
    Bot("Priya", 0.8), Bot("Leo", 0.6), Bot("Zoë", 0.68),
)  # fmt: skip
_GUEST_NAMES = (
    "Ravi", "June", "Omar", "Ines", "Felix", "Hana", "Walt",
    "Bea", "Kofi", "Edie", "Sam", "Greta", "Yusuf", "Cleo",
)  # fmt: skip
_GUESTS = tuple(Bot(name, 0.55 + at * 0.03) for at, name in enumerate(_GUEST_NAMES))
_TABLE_SIZES = (2, 3, 3, 4, 4, 4, 4, 5, 5, 6)
_FAVOURITES = {DEFAULT_PRESET: 14, "wild-rummy": 3, "thirteen-cards": 4}
_IN_PAIRS = ("spades", "", "", "", "spades", "", "", "", "euchre", "", "", "")
_YEARS = timedelta(days=4 * 365)
_LATE_NIGHTS = 0.25
#: Rounds played for each deal and table size before they are reused.
_POOL = 150


def household_games(
    games: int, *, players: int | None, preset: str | None, seed: int, today: date
) -> Iterator[PastGame]:
    """Oldest first, the last of them yesterday evening. Left open, table and game vary."""
    random = Random(seed)
    simulator = Simulator(random, pool=_POOL)
    rules = rules_for(preset or DEFAULT_PRESET, 2)
    for starts in _nights(games, today, random):
        size = players or min(
            max(random.choice(_TABLE_SIZES), rules.min_players), rules.max_players
        )
        bots = random.sample((REGULARS + _GUESTS)[: max(size, len(REGULARS))], size)
        for start in starts:
            yield _begun(simulator.game(preset or _favourite(size, random), bots), start)


def with_team_games(games: Iterable[PastGame], *, seed: int) -> Iterator[PastGame]:
    """Now and then, a table of four plays in pairs instead."""
    simulator, bots = Simulator(Random(seed)), {bot.name: bot for bot in REGULARS + _GUESTS}
    turns = cycle(_IN_PAIRS)
    for game in games:
        if len(game.seats) == 4 and game.started_at and (preset := next(turns)):
            in_pairs = simulator.game(preset, [bots[seat.name] for seat in game.seats])
            yield _begun(in_pairs, game.started_at)
        else:
            yield game


def game_in_play(*, seed: int, now: datetime) -> PastGame:
    """3-13 with five rounds scored, and the sixth half entered."""
    game = Simulator(Random(seed)).game(DEFAULT_PRESET, REGULARS[:4])
    plays = {number: game.plays[number] for number in range(1, 6)}
    plays[6] = {seat: play for seat, play in game.plays[6].items() if play.order <= 2}
    return _begun(replace(game, plays=plays), now - timedelta(minutes=25))


def _begun(game: PastGame, start: datetime) -> PastGame:
    return replace(game, started_at=start, played_on=start.date().isoformat())


def _favourite(players: int, random: Random) -> str:
    fitting = [each for each in _FAVOURITES if players <= rules_for(each, 2).max_players]
    return random.choices(fitting, [_FAVOURITES[each] for each in fitting])[0]


def _nights(games: int, today: date, random: Random) -> Iterator[list[datetime]]:
    """When each night's games began."""
    counts: list[int] = []
    while games:
        counts.append(min(games, random.randint(1, 3)))
        games -= counts[-1]
    earlier = random.sample(range(2, max(_YEARS.days, len(counts) + 1)), len(counts) - 1)
    for days_ago, count in zip([*sorted(earlier, reverse=True), 1], counts, strict=True):
        # Last night ends early, so that no game lies in the future just after midnight.
        late = days_ago > 1 and random.random() < _LATE_NIGHTS
        first = time(23 if late else 19, random.randrange(60))
        start = datetime.combine(today - timedelta(days=days_ago), first)
        yield [start + timedelta(minutes=65 * at) for at in range(count)]
