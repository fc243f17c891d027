"""Phase 10's answers to the questions that every family is asked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from types import MappingProxyType
from typing import Any

from games.rules.errors import Question
from games.rules.family import Count, Rounds, Rules, played_only
from games.rules.phases.outcomes import PhaseResult
from games.rules.play import Kind, Play
from games.rules.translation import Translated, gettext_noop, ngettext
from games.rules.translation import gettext as _

TITLE = gettext_noop("Phase 10")
PHASES = (
    gettext_noop("two sets of 3"),
    gettext_noop("a set of 3 and a run of 4"),
    gettext_noop("a set of 4 and a run of 4"),
    gettext_noop("a run of 7"),
    gettext_noop("a run of 8"),
    gettext_noop("a run of 9"),
    gettext_noop("two sets of 4"),
    gettext_noop("seven of one colour"),
    gettext_noop("a set of 5 and a set of 2"),
    gettext_noop("a set of 5 and a set of 3"),
)
#: Every card costs a multiple of this.
LOW_CARD = 5


@dataclass(frozen=True)
class PhaseRules(Rules):
    family = "phases"
    has_steps = True
    outcomes = MappingProxyType({Kind.POINTS: PhaseResult})
    field_names = Translated({"phases": gettext_noop("the number of phases")})

    preset: str = "phase-10"
    phases: int = len(PHASES)
    length = None

    @property
    def title(self) -> str:
        return _(TITLE)

    @property
    def high_wins(self) -> bool:
        return False

    @property
    def who_wins(self) -> str:
        return _("most phases wins, then lowest total")

    @property
    def may_name_winner(self) -> bool:
        """A paper sheet has the points, and seldom the phases."""
        return True

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return (Kind.OUT, Kind.POINTS, Kind.SAT_OUT)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def describe(self, changed: Mapping[str, Any], usual: Mapping[str, Any]) -> list[str]:
        words = ngettext("{count} phase", "{count} phases", self.phases)
        return [words.format(count=self.phases)] if changed else []

    def advice(self, players: int) -> str:
        return _("Shuffle the Phase 10 deck, and deal 10 each.")

    def entry_fields(self, play: Play) -> dict[str, Any]:
        return PhaseResult(bool(self.steps(play))).as_json()

    def seat_fields(self, plays: Sequence[Play]) -> dict[str, Any]:
        return {"phases_made": min(sum(map(self.steps, plays)), self.phases)}

    def question(
        self, number: int, entered: Iterable[str], plays: Mapping[str, Play], *, complete: bool
    ) -> list[Question]:
        typed = [plays[name].typed or 0 for name in entered if plays[name].kind is Kind.POINTS]
        message = _("No cards add up to {points}: each costs 5, 10, 15 or 25.")
        return [
            Question("impossible_points", message.format(points=points))
            for points in typed
            if points % LOW_CARD or points < 0
        ]

    def agree(self, one: Play, other: Play) -> bool:
        return self.steps(one) == self.steps(other)

    def steps(self, play: Play) -> int:
        return int(play.kind is Kind.OUT or play.outcome == PhaseResult(made=True))

    def zeros(self, number: int, plays: Mapping[str, Play]) -> list[str]:
        out = [key for key, play in plays.items() if play.kind is Kind.OUT]
        return sorted(out, key=lambda key: plays[key].order)

    @property
    def goal(self) -> str:
        return _("the last phase")

    def at_goal(self, totals: Mapping[str, int], steps: Mapping[str, int]) -> list[str]:
        return [seat for seat in totals if steps[seat] >= self.phases]

    def tally_game(self, rounds: Rounds) -> Iterator[Count]:
        made: Counter[str] = Counter()
        for plays in rounds.values():
            for seat, play in played_only(plays).items():
                if play.as_written and not play.outcome:
                    continue  # An old sheet does not say.
                names = (
                    ["phases_made"] if self.steps(play) else ["stuck", f"stuck:{made[seat] + 1}"]
                )
                made[seat] += self.steps(play)
                yield from (Count(seat, None, name) for name in ["phase_rounds", *names])
