"""Thirteen Cards fields, with a tier and points for each natural."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules.errors import Refusal
from games.rules.limits import MAX_CARD_VALUE, MAX_ROUNDS
from games.rules.thirteen_cards.house import PAYMENTS, WHEELS
from games.rules.thirteen_cards.naturals import NATURALS
from games.web.families.rules_form import RulesForm, switch_field


class ThirteenCardsForm(RulesForm):
    template_name = "families/thirteen_cards/rules.html"

    payment = forms.ChoiceField(
        label=gettext_lazy("One player pays another"), choices=PAYMENTS.items
    )
    wheel = forms.ChoiceField(label=gettext_lazy("A-2-3-4-5 is"), choices=WHEELS.items)
    length = forms.IntegerField(
        label=gettext_lazy("Rounds"),
        required=False,
        min_value=1,
        max_value=MAX_ROUNDS,
        help_text=gettext_lazy("Leave it empty to play until the table ends it"),
    )
    suits_break_ties = switch_field(
        gettext_lazy("Suits break ties"), gettext_lazy("Spades, hearts, clubs, diamonds")
    )

    def __init__(self, rules: Mapping[str, Any], data: Mapping[str, Any] | None = None) -> None:
        super().__init__(rules, data)
        self.plain = list(self.fields)
        # Within a tier the first named counts, so the order in force is kept.
        in_force = [name for tier in self.initial["naturals"] for name in tier["hands"]]
        self.order = list(dict.fromkeys([*in_force, *NATURALS]))
        for name, natural in NATURALS.items():
            for part, words, low, high in (
                ("tier", _("{natural}, tier"), 1, len(NATURALS)),
                ("points", _("{natural}, points"), 0, MAX_CARD_VALUE),
            ):
                label = words.format(natural=natural.title)
                field = forms.IntegerField(
                    label=label, required=False, min_value=low, max_value=high
                )
                field.widget.attrs["aria-label"] = label
                self.fields[f"{part}_{name}"] = field

    def to_initial(self, rules: dict[str, Any]) -> dict[str, Any]:
        for number, tier in enumerate(rules["naturals"], start=1):
            for name in tier["hands"]:
                rules |= {f"tier_{name}": number, f"points_{name}": tier["points"]}
        return rules

    def to_rules(self) -> dict[str, Any]:
        """Naturals of one tier that are given different points become tiers of their own."""
        tiers: dict[tuple[int, int], list[str]] = {}
        for name in self.order:
            tier, points = self.cleaned_data[f"tier_{name}"], self.cleaned_data[f"points_{name}"]
            if points is not None and tier is None:
                message = _("{natural} has points, so it needs a tier.")
                raise Refusal("bad_rules", message.format(natural=NATURALS[name].title))
            if points is not None:
                tiers.setdefault((tier, -points), []).append(name)
        naturals = [{"hands": tiers[key], "points": -key[1]} for key in sorted(tiers)]
        return super().to_rules() | {"naturals": naturals}

    def plain_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.plain]

    def naturals(self) -> Iterator[tuple[Any, forms.BoundField, forms.BoundField]]:
        for name in self.order:
            yield NATURALS[name], self[f"tier_{name}"], self[f"points_{name}"]
