"""Ratings by openskill's Plackett-Luce model, which takes any table size and ties."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean

from games.analysis.results import Result

START = 1000
_POINTS_A_MU = 40

#: Each placed player's mu and sigma after one game.
Step = dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Ratings:
    results: Sequence[Result] = ()
    steps: list[Step] = field(default_factory=list)

    def history(self) -> dict[str, list[tuple[Result, int]]]:
        """Each player's rating after each of their games."""
        found: dict[str, list[tuple[Result, int]]] = {}
        for result, step in zip(self.results, self.steps, strict=True):
            for player, (mu, _) in step.items():
                found.setdefault(player, []).append(
                    (result, round(START + _POINTS_A_MU * (mu - 25)))
                )
        return found


def rate(results: Sequence[Result], earlier: Ratings | None = None) -> Ratings:
    """`results` come oldest first. Those that `earlier` also began with are not rated again."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    unrated = model.mu, model.sigma
    steps: list[Step] = []
    now: Step = {}
    if earlier:
        for old, new, step in zip(earlier.results, results, earlier.steps, strict=False):
            if old is not new:
                break
            steps.append(step)
            now |= step
    for result in results[len(steps) :]:
        placed, step = [lines for lines in result.seats if lines[0].place is not None], {}
        if len(placed) > 1:
            teams = [
                {line.player: now.get(line.player, unrated) for line in lines} for lines in placed
            ]
            rated = model.rate(
                [[model.rating(*_as_one(team))] for team in teams],
                ranks=[float(lines[0].place or 0) for lines in placed],
            )
            for team, [after] in zip(teams, rated, strict=True):
                step |= _shared_out(team, after.mu, after.sigma)
        steps.append(step)
        now |= step
    return Ratings(results, steps)


def _as_one(team: Step) -> tuple[float, float]:
    """Its players' mean. The model would add them up, and take any three to be better than two."""
    if len(team) == 1:
        return next(iter(team.values()))
    mus, sigmas = zip(*team.values(), strict=True)
    return fmean(mus), sqrt(fmean(sigma**2 for sigma in sigmas))


def _shared_out(team: Step, new_mu: float, new_sigma: float) -> Step:
    """The partner of whom less is known moves further."""
    if len(team) == 1:
        return dict.fromkeys(team, (new_mu, new_sigma))
    old_mu, old_sigma = _as_one(team)
    return {
        player: (mu + (new_mu - old_mu) * (sigma / old_sigma) ** 2, sigma * new_sigma / old_sigma)
        for player, (mu, sigma) in team.items()
    }
