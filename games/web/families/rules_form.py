"""What the forms for each family's rules have in common."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules.errors import Refusal
from games.rules.limits import MAX_POINTS, MAX_ROUNDS
from games.rules.presets import read_rules, usual_rules

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

#: Translated now, or when it is shown.
Words: TypeAlias = "_StrOrPromise"


class RulesForm(forms.Form):
    """A field named as a rule field is read and filled with no further code."""

    use_required_attribute = False

    def __init__(self, rules: Mapping[str, Any], data: Mapping[str, Any] | None = None) -> None:
        """`rules` are those to start from, and may leave out what the preset gives."""
        self.start = rules
        self.preset = rules["preset"]
        self.usual = usual_rules(self.preset).as_json()
        read = read_rules(rules)
        full = read.as_json() | {key: rules.get(key) for key in read.table_fields}
        super().__init__(data, initial=self.to_initial(full), prefix="rules", label_suffix="")

    def to_initial(self, rules: dict[str, Any]) -> dict[str, Any]:
        return rules

    def to_rules(self) -> dict[str, Any]:
        same_named = {key: value for key, value in self.cleaned_data.items() if key in self.usual}
        return {"preset": self.preset, **same_named}

    def rules(self) -> dict[str, Any]:
        """The rules as filled in, or a refusal that names the first field at fault."""
        for name, errors in self.errors.items():
            message = _("{field}: {fault}").format(field=self.fields[name].label, fault=errors[0])
            raise Refusal("bad_rules", message)
        rules = self.to_rules()
        read_rules(rules)
        return rules


def switch_field(label: Words, help_text: Words = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def target_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=gettext_lazy("Ends when a total reaches"),
        required=False,
        min_value=1,
        max_value=MAX_POINTS,
    )


def length_field() -> forms.IntegerField:
    """It goes after `target_field`."""
    return forms.IntegerField(
        label=gettext_lazy("Ends after this many rounds"),
        required=False,
        min_value=1,
        max_value=MAX_ROUNDS,
        help_text=gettext_lazy("With both empty, it goes on until the table ends it"),
    )
