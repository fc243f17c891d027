"""Typed dates. One in the future is nearly always a slip, so every page asks first."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.errors import Unconfirmed
from games.rules.errors import Question, Refusal
from games.rules.text import clean_date
from games.rules.words import quoted
from games.selectors.history import today
from games.web.http.filters import played

_ISO = re.compile("[0-9]{4}(-[0-9]{2}){0,2}")


def typed_date(text: str) -> str:
    """In ISO order. Empty stays empty."""
    # It brings the whole importer with it, which most processes never need.
    from games.formats.sheets.dates import read_date

    text = text.strip()
    if not text or _ISO.fullmatch(text):
        return clean_date(text)
    if played_on := read_date(text, None):
        return played_on
    message = _("{text} is not a date. Try 24 Dec 2019, or 2019.")
    raise Refusal("bad_date", message.format(text=quoted(text)))


def future_date_question(dates: Iterable[str]) -> Question | None:
    """For `parts/future_date.html`, whose box posts the latest date as `future_date`."""
    day = today()
    if not (ahead := [date for date in dates if date > day]):
        return None
    message = _("{date} is in the future. Correct it, or say that it is right.")
    if len(ahead) > 1:
        message = ngettext(
            "{count:,} game is dated in the future, as late as {date}. "
            "Correct it, or say that it is right.",
            "{count:,} games are dated in the future, as late as {date}. "
            "Correct them, or say that they are right.",
            len(ahead),
        )
    message = message.format(date=played(max(ahead)), count=len(ahead))
    return Question("future_date", message, {"date": max(ahead), "count": len(ahead)})


def question_future_dates(dates: Iterable[str], confirmed: str) -> None:
    """`confirmed` is what was posted as `future_date`."""
    question = future_date_question(dates)
    if question and question.details["date"] != confirmed:
        raise Unconfirmed([question])


def asked_in(refusal: Refusal | None) -> Question | None:
    """The question about a date, if that is why a form came back."""
    questions = refusal.questions if isinstance(refusal, Unconfirmed) else []
    return next((each for each in questions if each.code == "future_date"), None)
