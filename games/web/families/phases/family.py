from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.rules.phases.rules import LOW_CARD, PHASES, PhaseRules
from games.selectors.tables import Table
from games.web.families.family import Can, Family
from games.web.families.guide_blocks import Section
from games.web.families.phases.form import PhasesForm
from games.web.families.phases.guide import phases_guide


class Phases(Family):
    rules: PhaseRules

    title = gettext_noop("Phase 10")
    rules_form = PhasesForm
    can = (Can.ADJUST, Can.SIT_OUT_AT_WORST, Can.GO_OUT, Can.STEP)
    figures_template = "families/phases/figures.html"

    def guide(self, *, decks_chosen: bool) -> list[Section]:
        return phases_guide(self.rules)

    def seat_notes(self, table: Table) -> dict[str, str]:
        names = self._names()
        return {
            seat: names[min(made, self.rules.phases)]
            for seat, made in table.sheet.steps[-1].items()
        }

    def pad_data(self) -> dict[str, Any]:
        return {"steps": self._names(), "step": LOW_CARD}

    def _names(self) -> list[str]:
        """By the number of phases made."""
        words = _("Phase {number}: {cards}")
        names = [
            words.format(number=at + 1, cards=_(PHASES[at])) for at in range(self.rules.phases)
        ]
        return [*names, _("Every phase made")]
