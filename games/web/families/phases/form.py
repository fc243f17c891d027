from django import forms
from django.utils.translation import gettext_lazy

from games.rules.phases.rules import PHASES
from games.web.families.rules_form import RulesForm


class PhasesForm(RulesForm):
    template_name = "families/rules.html"

    phases = forms.IntegerField(
        label=gettext_lazy("Phases to play"),
        min_value=1,
        max_value=len(PHASES),
        help_text=gettext_lazy("Fewer make a shorter game"),
    )
