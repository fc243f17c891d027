from django.utils.translation import gettext_noop

from games.rules.points import PointsRules
from games.rules.points.presets import is_named_by_players
from games.web.families.family import Family
from games.web.families.guide_blocks import Section
from games.web.families.points.form import PointsForm
from games.web.families.points.guide import points_guide


class Points(Family):
    rules: PointsRules
    title = gettext_noop("Other games")
    rules_form = PointsForm

    def __init__(self, rules: PointsRules) -> None:
        super().__init__(rules)
        self.takes_a_name = is_named_by_players(rules.preset)

    def guide(self, *, decks_chosen: bool) -> list[Section]:
        return points_guide(self.rules)
