"""Naming a span of days. No game is touched: each belongs to the occasion that has its night."""

import datetime
from typing import Any

from django.db import transaction
from django.utils import dateformat
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.models import Occasion
from games.rules.errors import Refusal
from games.rules.text import clean_name, clean_note
from games.rules.words import quoted
from games.selectors.gatherings.occasions import occasions_between
from games.services.revisions import mark_changed

#: A longer one is a slip in the year, and would leave no room for any other.
MOST_DAYS = 366


def clean_occasion(
    *, title: str, first_night: str, last_night: str, place: str = "", note: str = ""
) -> dict[str, Any]:
    """Its fields as they would be stored. With no last day it has only the one."""
    if not (title := clean_name(title, optional=True)):
        raise Refusal("name_needed", _("Give the occasion a name first."))
    if not first_night.strip():
        raise Refusal("bad_date", _("Say on which day it begins."))
    first = _day(first_night)
    last = _day(last_night) if last_night.strip() else first
    if last < first:
        message = _("It would end on {last}, before it begins on {first}.")
        raise Refusal("ends_before_start", message.format(first=_said(first), last=_said(last)))
    if (days := (last - first).days + 1) > MOST_DAYS:
        message = _("An occasion can last a year at most; this has {days:,} days. Check the years.")
        raise Refusal("over_limit", message.format(days=days))
    return {
        "title": title,
        "first_night": first.isoformat(),
        "last_night": last.isoformat(),
        "place": clean_name(place, optional=True),
        "note": clean_note(note),
    }


def _day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        message = _("{text} is not a day of the calendar. Write it like 2019-12-24.")
        raise Refusal("bad_date", message.format(text=quoted(text.strip()))) from None


def _said(day: datetime.date) -> str:
    return dateformat.format(day, pgettext("a day", "j F Y"))


@transaction.atomic
def save_occasion(occasion_id: str, **fields: str) -> Occasion:
    """A new one, or new words and days for the one with this id."""
    fields = clean_occasion(**fields)
    occasion = Occasion(id=occasion_id, **fields)
    others = occasions_between(occasion.first_night, occasion.last_night).exclude(id=occasion_id)
    if other := others.last():
        message = _(
            "These days overlap “{title}”, which runs from {first} to {last}. "
            "A day can belong to only one occasion."
        )
        first, last = _said(_day(other.first_night)), _said(_day(other.last_night))
        raise Refusal("overlap", message.format(title=other.title, first=first, last=last))
    Occasion.objects.update_or_create(id=occasion_id, defaults=fields)
    mark_changed()
    return occasion


@transaction.atomic
def remove_occasion(occasion_id: str) -> None:
    Occasion.objects.filter(id=occasion_id).delete()
    mark_changed()
