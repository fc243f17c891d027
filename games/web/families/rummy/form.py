"""Every rummy field, and the one-tap switches that set several of them."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, fields
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules import limits
from games.rules.cards import RANKS, rank_plural
from games.rules.rummy import schedule
from games.rules.rummy.house import WILD_LIMITS
from games.rules.rummy.presets import COUNTED_FACES, PRESETS
from games.rules.words import sentence
from games.web.families.rules_form import RulesForm, Words, switch_field

_VALUE = "value_"
_SCHEDULE_FIELDS = [field.name for field in fields(schedule.Schedule)]
#: Switches that are no field of their own: the page sets these fields when one is tapped.
SHORTCUTS: dict[str, tuple[Words, Words, dict[str, Any]]] = {
    "aces_high": (
        gettext_lazy("Aces high"),
        gettext_lazy("Q-K-A is a run, and an ace costs 15"),
        {"ace_high": True, "value_A": 15},
    ),
    "counted_faces": (
        gettext_lazy("Faces 11·12·13"),
        gettext_lazy("Instead of 10 each"),
        {_VALUE + rank: points for rank, points in COUNTED_FACES.items()},
    ),
    "jokers_in_play": (
        gettext_lazy("Jokers in play"),
        gettext_lazy("Two a deck, always wild"),
        {"jokers": 2},
    ),
}


def _number(label: Words, low: int, high: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=low, max_value=high, **options)


class RummyForm(RulesForm):
    template_name = "families/rummy/rules.html"

    hand_size = _number(
        gettext_lazy("Cards dealt"),
        limits.MIN_DEAL,
        13,
        help_text=gettext_lazy("Two players may deal up to 13"),
    )
    first = forms.TypedChoiceField(label=gettext_lazy("First round"), coerce=int)
    last = forms.TypedChoiceField(label=gettext_lazy("Last round"), coerce=int)
    final_fourteen = switch_field(
        gettext_lazy("14-card final round"), gettext_lazy("With no wild rank")
    )
    up_and_down = switch_field(gettext_lazy("Up and back down"), gettext_lazy("Every round twice"))
    double_faces = switch_field(gettext_lazy("Jacks, queens and kings rounds count double"))
    own_rounds = forms.CharField(
        label=gettext_lazy("Or your own rounds"),
        required=False,
        help_text=gettext_lazy(
            "7:A is 7 cards with aces wild, 11:Jx2 counts double, and 14 has no wild. "
            "A list of these replaces the choices above"
        ),
    )

    deck = forms.ChoiceField(
        label=gettext_lazy("Deck"),
        choices=[("standard", gettext_lazy("Standard")), ("five-suit", gettext_lazy("Five suits"))],
    )
    decks = _number(
        gettext_lazy("Decks"),
        1,
        limits.MAX_DECKS,
        required=False,
        help_text=gettext_lazy("Leave it empty to suit the table"),
    )
    jokers = _number(gettext_lazy("Jokers a deck"), 0, 4)
    wilds_per_meld = forms.ChoiceField(
        label=gettext_lazy("Wilds in a meld"), choices=WILD_LIMITS.items
    )
    out_bonus = _number(
        gettext_lazy("Going out first scores"),
        -limits.MAX_CARD_VALUE,
        0,
        help_text=gettext_lazy("0, or less"),
    )
    ace_high = switch_field(gettext_lazy("Q-K-A is a run"))
    buys = switch_field(
        gettext_lazy("Buys"), gettext_lazy("Take a discard out of turn, with a card from the stock")
    )
    melds_in_hand = switch_field(gettext_lazy("Melds still in hand are free"))
    lay_off = switch_field(gettext_lazy("Lay off on others' melds"))
    cap_sets = switch_field(
        gettext_lazy("Limit the size of sets"),
        gettext_lazy("No more cards than the decks hold of that rank"),
    )

    def __init__(self, rules: Mapping[str, Any], data: Mapping[str, Any] | None = None) -> None:
        super().__init__(rules, data)
        self.first_switches = PRESETS[self.preset].switches
        if "hand_size" not in self.first_switches:
            del self.fields["hand_size"]
        rounds = [
            (number, sentence(_("{ranks} wild").format(ranks=rank_plural(each["wild"]))))
            for number, each in enumerate(self.usual["rounds"], start=1)
        ]
        for name in ("first", "last"):
            self.fields[name].choices = rounds  # type: ignore[attr-defined]
        labels = {rank: rank for rank in RANKS} | {"joker": _("Joker"), "wild": _("Wild")}
        for key, label in labels.items():
            self.fields[_VALUE + key] = _number(
                label, 0, limits.MAX_CARD_VALUE, required=key != "wild"
            )

    def to_initial(self, rules: dict[str, Any]) -> dict[str, Any]:
        usual = self.usual["rounds"]
        known = schedule.recognise(rules["rounds"], usual)
        choices = known or schedule.Schedule(1, len(usual), usual[0]["cards"])
        return {
            **rules,
            **asdict(choices),
            "own_rounds": "" if known else schedule.write_rounds(rules["rounds"]),
            **{_VALUE + key: points for key, points in rules["values"].items()},
        }

    def to_rules(self) -> dict[str, Any]:
        data = self.cleaned_data
        choices = schedule.Schedule(**{key: data[key] for key in _SCHEDULE_FIELDS if key in data})
        return super().to_rules() | {
            "rounds": schedule.read_rounds(data["own_rounds"])
            or choices.rounds(self.usual["rounds"]),
            "values": {key: data[_VALUE + key] for key in self.usual["values"]},
        }

    def switches(self) -> Iterator[dict[str, Any]]:
        """Those shown first, each a form field or a shortcut."""
        usual = self.to_initial(self.usual)
        for name in self.first_switches:
            if name in self.fields:
                yield {"field": self[name]}
                continue
            label, help_text, sets = SHORTCUTS[name]
            values = {self.add_prefix(key): [usual[key], on] for key, on in sets.items()}
            yield {"label": label, "help_text": help_text, "off_and_on": json.dumps(values)}

    def more(self) -> dict[str, list[forms.BoundField]]:
        """The other fields under their headings. A new one lands under the last."""
        rest = [field for field in self if field.name not in self.first_switches]
        values = [field for field in rest if field.name.startswith(_VALUE)]
        rounds = [field for field in rest if field.name in (*_SCHEDULE_FIELDS, "own_rounds")]
        play = [field for field in rest if field not in values + rounds]
        return {"rounds": rounds, "values": values, "play": play}
