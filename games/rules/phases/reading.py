"""From given fields to checked rules for Phase 10."""

from collections.abc import Mapping
from typing import Any

from games.rules import fields
from games.rules.family import Preset
from games.rules.phases.rules import PHASES, TITLE, PhaseRules
from games.rules.translation import gettext as _
from games.rules.translation import gettext_noop


def read_phase_rules(given: Mapping[str, Any], players: int) -> PhaseRules:
    defaults = PhaseRules().as_json()
    data = {**defaults, **fields.known_keys(given, defaults, _(TITLE))}
    return PhaseRules(phases=fields.whole_number(data["phases"], "phases", 1, len(PHASES)))


OFFERED = {
    "phase-10": Preset(
        TITLE, gettext_noop("First through the phases wins"), PhaseRules.family, read_phase_rules
    )
}
