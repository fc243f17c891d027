from django import forms

from games.rules.limits import MAX_POINTS, MAX_ROUNDS
from games.web.families.rules_form import RulesForm


class PointsForm(RulesForm):
    template_name = "families/rules.html"

    name = forms.CharField(label="Name of the game", required=False, help_text="Such as Hearts")
    wins = forms.ChoiceField(
        label="Who wins", choices=[("low", "Lowest total"), ("high", "Highest total")]
    )
    target = forms.IntegerField(
        label="Ends when a total reaches", required=False, min_value=1, max_value=MAX_POINTS
    )
    length = forms.IntegerField(
        label="Ends after this many rounds",
        required=False,
        min_value=1,
        max_value=MAX_ROUNDS,
        help_text="With both empty, it goes on until the table ends it",
    )
