from django.utils.translation import gettext_noop

from games.rules.points import PointsRules
from games.web.families.family import Family
from games.web.families.guide_blocks import Section
from games.web.families.points.form import PointsForm
from games.web.families.points.guide import points_guide


class Points(Family):
    rules: PointsRules
    title = gettext_noop("Other games")
    rules_form = PointsForm
    takes_a_name = True

    def guide(self, *, decks_chosen: bool) -> list[Section]:
        return points_guide(self.rules)
