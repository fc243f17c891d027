"""What the forms of all actions share. A form names its fields; a service judges their values."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from games.rules.errors import Refusal


class Text(forms.CharField):
    """As typed, and empty when it was left out."""

    def __init__(self) -> None:
        super().__init__(required=False, strip=False)


class Texts(forms.Field):
    """Every value that was posted under one name."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)


class WholeNumber(forms.Field):
    """From zero up; `default` when the field is missing or empty."""

    def __init__(self, default: int | None = None) -> None:
        super().__init__()
        self.default = default

    def to_python(self, value: Any) -> int:
        text = "" if value is None else str(value).strip()
        if text.isascii() and text.isdigit() and len(text) < 10:
            return int(text)
        if not text and self.default is not None:
            return self.default
        raise forms.ValidationError(
            _("“{field}” must be a whole number, zero or more."), "bad_number"
        )


class ActionForm(forms.Form):
    def values(self) -> dict[str, Any]:
        """Or a refusal that names the first field at fault."""
        for name, (error, *_others) in self.errors.as_data().items():
            raise Refusal(error.code or "invalid", error.messages[0].replace("{field}", name))
        return self.cleaned_data

    def typed(self) -> dict[str, Any]:
        """What to draw the fields with: as posted, or else their initial values."""
        return {field.name: "" if field.value() is None else field.value() for field in self}


class NameForm(ActionForm):
    name = Text()


def posted(request: HttpRequest) -> QueryDict | None:
    """None for a GET, which leaves a form unbound."""
    return request.POST if request.method == "POST" else None


def number_in(query: Mapping[str, Any], name: str, default: int) -> int:
    """One number from an address."""
    form = ActionForm(query)
    form.fields[name] = WholeNumber(default)
    return int(form.values()[name])
