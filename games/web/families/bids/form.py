from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.rules.bids.reading import BIGGEST_DEAL, MOST_BAGS
from games.rules.limits import MAX_CARD_VALUE
from games.web.families.rules_form import RulesForm, length_field, switch_field, target_field


class BidsForm(RulesForm):
    """Each game shows the fields that its rules have."""

    template_name = "families/rules.html"

    target = target_field()
    length = length_field()
    nil = forms.IntegerField(
        label=gettext_lazy("A nil is worth"),
        min_value=0,
        max_value=MAX_CARD_VALUE,
        help_text=gettext_lazy("A blind nil is worth twice that"),
    )
    bags = forms.IntegerField(
        label=gettext_lazy("Bags that cost 100"),
        required=False,
        min_value=1,
        max_value=MOST_BAGS,
        help_text=gettext_lazy("Leave it empty for no penalty"),
    )
    most_cards = forms.IntegerField(
        label=gettext_lazy("Cards in the first deal"),
        required=False,
        min_value=1,
        max_value=BIGGEST_DEAL,
        help_text=gettext_lazy("Left empty: 10, or 8 for six players and 7 for seven"),
    )
    exact_bonus = forms.IntegerField(
        label=gettext_lazy("Bonus for an exact bid"), min_value=0, max_value=MAX_CARD_VALUE
    )
    missed_scores_nothing = switch_field(gettext_lazy("A missed bid scores nothing"))
    hook = switch_field(gettext_lazy("Bids may not add up to the cards dealt"))

    def __init__(self, rules: Mapping[str, Any], data: Mapping[str, Any] | None = None) -> None:
        super().__init__(rules, data)
        self.fields = {name: field for name, field in self.fields.items() if name in self.usual}
