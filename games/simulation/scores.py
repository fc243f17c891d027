"""Likely scores for the games whose cards the bots do not play."""

from collections.abc import Sequence
from random import Random

from games.rules.bids.outcomes import Bids
from games.rules.bids.rules import BidsRules
from games.rules.family import Rules
from games.rules.phases.outcomes import PhaseResult
from games.rules.phases.rules import LOW_CARD
from games.rules.play import Kind, Play

#: About how many good rounds reach a target.
_ROUNDS_TO_TARGET = 5


def play_bids(
    rules: BidsRules, number: int, skills: Sequence[Sequence[float]], random: Random
) -> list[Play]:
    """`skills` has each seat's players. The better one is, the nearer the bid is to the tricks."""
    most = rules.tricks_in(number)
    players = [(seat, at) for seat, team in enumerate(skills) for at in range(len(team))]
    taken = random.choices(players, k=most)
    plays = []
    for seat, team in enumerate(skills):
        tricks = tuple(taken.count((seat, at)) for at in range(len(team)))
        bids: list[int] = []
        for count, skill in zip(tricks, team, strict=True):
            guess = count if random.random() < skill else count + random.choice((-2, -1, -1, 1))
            bids.append(min(max(guess, 0), most - sum(bids)))
        plays.append(Play(Kind.BIDS, outcome=Bids(tuple(bids), tricks), order=seat + 1))
    return plays


def play_phase(skills: Sequence[float], random: Random) -> list[Play]:
    [out] = random.choices(range(len(skills)), skills)
    plays = []
    for seat, skill in enumerate(skills):
        made = random.random() < skill * 0.8
        left = LOW_CARD * (random.randint(1, 6) if made else random.randint(10, 20))
        play = Play(Kind.POINTS, typed=left, outcome=PhaseResult(made), order=seat + 1)
        plays.append(Play(Kind.OUT, order=seat + 1) if seat == out else play)
    return plays


def play_to_target(rules: Rules, skills: Sequence[float], random: Random) -> list[Play]:
    """For a game that the highest total wins. Where it has keys, only one side scores."""
    good = (rules.target or 100) // _ROUNDS_TO_TARGET
    scores = [round(random.uniform(0.2, 1.8) * skill * good) for skill in skills]
    if keys := rules.round_keys():
        best, key = scores.index(max(scores)), random.choice(keys[:2])
        scores = [(key.own or own) if at == best else key.others for at, own in enumerate(scores)]
    return [Play(Kind.POINTS, typed=score, order=at + 1) for at, score in enumerate(scores)]
