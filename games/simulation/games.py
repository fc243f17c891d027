"""Whole games, put together from simulated rounds."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from games.analysis.sheet import Sheet
from games.formats.document import PastGame, PastSeat
from games.rules.bids.rules import BidsRules
from games.rules.family import Rules
from games.rules.phases.rules import PhaseRules
from games.rules.play import Play
from games.rules.presets import read_rules
from games.rules.rummy.rules import RummyRules
from games.rules.teams import sitting_opposite
from games.rules.thirteen_cards.rules import ThirteenCardsRules
from games.simulation.hearts import HEARTS, play_hearts
from games.simulation.rummy import play_rummy
from games.simulation.scores import play_bids, play_phase, play_to_target
from games.simulation.thirteen_cards import play_thirteen_cards

#: Where a game that the table ends is ended.
AGREED_ROUNDS = 8


class Bot(NamedTuple):
    name: str
    #: The chance of making the careful choice.
    skill: float


@cache
def rules_for(preset: str, players: int) -> Rules:
    return read_rules({"preset": preset, **(HEARTS if preset == "points" else {})}, players)


#: The skills of each seat's players.
Skills = list[list[float]]


def _rummy(rules: Rules, number: int, skills: Skills, random: Random) -> list[Play]:
    return play_rummy(RummyRules.require(rules).deal(number), _means(skills), random)


def _thirteen_cards(rules: Rules, number: int, skills: Skills, random: Random) -> list[Play]:
    return play_thirteen_cards(ThirteenCardsRules.require(rules).house, _means(skills), random)


def _bids(rules: Rules, number: int, skills: Skills, random: Random) -> list[Play]:
    assert isinstance(rules, BidsRules)
    return play_bids(rules, number, skills, random)


def _phases(rules: Rules, number: int, skills: Skills, random: Random) -> list[Play]:
    return play_phase(_means(skills), random)


def _typed_points(rules: Rules, number: int, skills: Skills, random: Random) -> list[Play]:
    if rules.high_wins:
        return play_to_target(rules, _means(skills), random)
    return play_hearts(_means(skills), random)


def _means(skills: Skills) -> list[float]:
    return [sum(team) / len(team) for team in skills]


#: In any other family the bots type points.
_PLAYERS = {
    RummyRules.family: _rummy,
    ThirteenCardsRules.family: _thirteen_cards,
    BidsRules.family: _bids,
    PhaseRules.family: _phases,
}


class _Seat(NamedTuple):
    """As a `Sheet` takes it."""

    id: str
    first_round: int = 1
    last_round: int | None = None
    start: str = "zero"
    carried: int | None = None
    won: bool = False


def _has_reached_goal(game: PastGame) -> bool:
    if not game.rules.outcomes:  # The typed numbers are all there is, and a sheet is slow.
        rows = game.plays.values()
        totals = (sum(row[at].typed or 0 for row in rows) for at in range(len(game.seats)))
        return game.rules.reaches_target(totals)
    seats = tuple(_Seat(str(at)) for at in range(len(game.seats)))
    plays = {n: {str(at): play for at, play in row.items()} for n, row in game.plays.items()}
    return Sheet(game.rules, seats, plays).reached_goal


class Simulator:
    """Given `pool`, it plays only so many rounds of each deal and table size, then reuses them."""

    def __init__(self, random: Random, *, pool: int | None = None) -> None:
        self.random, self.pool = random, pool
        #: Each round's plays run from the least skilled player's to the most skilled's.
        self._played: dict[tuple[object, ...], list[list[Play]]] = {}

    def game(self, preset: str, bots: Sequence[Bot]) -> PastGame:
        """In the game's usual teams, where the bots make even ones."""
        usual = rules_for(preset, len(bots)).usual_teams
        teams = sitting_opposite(bots, usual if usual and len(bots) % usual == 0 else len(bots))
        rules, dealer = rules_for(preset, len(teams)), self.random.randrange(len(teams))
        seats = [PastSeat(bot.name, partners=tuple(b.name for b in rest)) for bot, *rest in teams]
        game = PastGame(rules, seats, dealers={1: dealer})
        if rules.ends_by_agreement:
            game.stopped_after = AGREED_ROUNDS
        skills = [[bot.skill for bot in team] for team in teams]
        for number in count(1):
            game.plays[number] = self._round(rules, number, skills, dealer + number)
            if number in (rules.length, game.stopped_after) or (
                rules.goal and _has_reached_goal(game)
            ):
                break
        return game

    def _round(self, rules: Rules, number: int, skills: Skills, lead: int) -> dict[int, Play]:
        size, dealt = len(skills), rules.round(number)
        by_skill = sorted(range(size), key=lambda seat: sum(skills[seat]))
        alike = rules.preset, size, len(skills[0]), dealt.cards, dealt.wild
        played = self._played.setdefault(alike, [])
        if len(played) == self.pool:
            return dict(zip(by_skill, self.random.choice(played), strict=True))
        turns = [(lead + later) % size for later in range(size)]
        play_round = _PLAYERS.get(rules.family, _typed_points)
        in_turn = play_round(rules, number, [skills[seat] for seat in turns], self.random)
        plays = dict(zip(turns, in_turn, strict=True))
        if self.pool:
            played.append([plays[seat] for seat in by_skill])
        return plays
