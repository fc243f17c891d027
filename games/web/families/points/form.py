from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.rules.limits import MAX_POINTS, MAX_ROUNDS
from games.rules.points.rules import UNNAMED
from games.web.families.rules_form import RulesForm


class PointsForm(RulesForm):
    template_name = "families/rules.html"

    name = forms.CharField(
        label=gettext_lazy("Name of the game"),
        required=False,
        help_text=gettext_lazy("Such as Hearts"),
    )
    wins = forms.ChoiceField(
        label=gettext_lazy("Who wins"),
        choices=[("low", gettext_lazy("Lowest total")), ("high", gettext_lazy("Highest total"))],
    )
    target = forms.IntegerField(
        label=gettext_lazy("Ends when a total reaches"),
        required=False,
        min_value=1,
        max_value=MAX_POINTS,
    )
    length = forms.IntegerField(
        label=gettext_lazy("Ends after this many rounds"),
        required=False,
        min_value=1,
        max_value=MAX_ROUNDS,
        help_text=gettext_lazy("With both empty, it goes on until the table ends it"),
    )

    def to_initial(self, rules: dict[str, Any]) -> dict[str, Any]:
        return rules | {"name": ""} if rules["name"] == UNNAMED else rules
