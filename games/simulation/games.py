"""Whole games, put together from simulated rounds."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from games.formats.document import PastGame, PastSeat
from games.rules.family import Rules
from games.rules.play import Play
from games.rules.presets import read_rules
from games.rules.rummy.rules import RummyRules
from games.rules.thirteen_cards.rules import ThirteenCardsRules
from games.simulation.hearts import HEARTS, play_hearts
from games.simulation.rummy import play_rummy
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


def _rummy(rules: Rules, number: int, skills: list[float], random: Random) -> list[Play]:
    return play_rummy(RummyRules.require(rules).deal(number), skills, random)


def _thirteen_cards(rules: Rules, number: int, skills: list[float], random: Random) -> list[Play]:
    return play_thirteen_cards(ThirteenCardsRules.require(rules).house, skills, random)


def _typed_points(rules: Rules, number: int, skills: list[float], random: Random) -> list[Play]:
    return play_hearts(skills, random)


#: The families whose cards the bots can play. In any other they type points.
_PLAYERS = {RummyRules.family: _rummy, ThirteenCardsRules.family: _thirteen_cards}


class Simulator:
    """Given `pool`, it plays only so many rounds of each deal and table size, then reuses them."""

    def __init__(self, random: Random, *, pool: int | None = None) -> None:
        self.random, self.pool = random, pool
        #: Each round's plays run from the least skilled player's to the most skilled's.
        self._played: dict[tuple[object, ...], list[list[Play]]] = {}

    def game(self, preset: str, bots: Sequence[Bot]) -> PastGame:
        rules, dealer = rules_for(preset, len(bots)), self.random.randrange(len(bots))
        game = PastGame(rules, [PastSeat(bot.name) for bot in bots], dealers={1: dealer})
        if rules.ends_by_agreement:
            game.stopped_after = AGREED_ROUNDS
        totals = [0] * len(bots)
        for number in count(1):
            plays = game.plays[number] = self._round(rules, number, bots, dealer + number)
            totals = [total + (plays[at].typed or 0) for at, total in enumerate(totals)]
            if number in (rules.length, game.stopped_after) or rules.reaches_target(totals):
                break
        return game

    def _round(self, rules: Rules, number: int, bots: Sequence[Bot], lead: int) -> dict[int, Play]:
        size, dealt = len(bots), rules.round(number)
        by_skill = sorted(range(size), key=lambda seat: bots[seat].skill)
        played = self._played.setdefault((rules.preset, size, dealt.cards, dealt.wild), [])
        if len(played) == self.pool:
            return dict(zip(by_skill, self.random.choice(played), strict=True))
        turns = [(lead + later) % size for later in range(size)]
        play_round = _PLAYERS.get(rules.family, _typed_points)
        in_turn = play_round(rules, number, [bots[seat].skill for seat in turns], self.random)
        plays = dict(zip(turns, in_turn, strict=True))
        if self.pool:
            played.append([plays[seat] for seat in by_skill])
        return plays
