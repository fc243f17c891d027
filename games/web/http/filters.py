"""Template filters, loaded for every template."""

import datetime
import json
from functools import lru_cache

import segno
from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import dateformat, timezone
from django.utils.dates import MONTHS_3
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.drawing.graphemes import graphemes
from games.rules import words
from games.rules.cards import Cards
from games.web.http.fragments import piece
from games.web.http.polling import scripts_version

_TABS = {
    "referee": "referee",
    "rules": "referee",
    "invite": "invite",
    "devices": "invite",
    "history": "history",
    "nights": "history",
    "stats": "stats",
}

register = template.Library()
register.simple_tag(scripts_version)
register.filter("ordinal", words.ordinal)
register.filter("counted", words.counted)
register.filter("listed", lambda items: words.listed(map(str, items)))


@register.filter
@lru_cache(maxsize=1024)
def initial(name: str) -> str:
    return "".join(graphemes(name)[:1]).upper()


def short_names(names: list[str], width: int) -> list[str]:
    """Column heads of at most `width` letters that still tell these players apart."""

    def clip(name: str) -> str:
        return "".join(graphemes(name)[:width]).strip()

    def by_last_word(name: str) -> str:
        *first, last = name.split()
        return clip(initial(first[0]) + last) if first else clip(name)

    short = [clip(name if len(name) <= width else name.split()[0]) for name in names]
    short = [
        by_last_word(n) if short.count(s) > 1 else s for n, s in zip(names, short, strict=True)
    ]
    return [
        "".join(graphemes(each)[: width - 1]) + str(at) if short.count(each) > 1 else each
        for at, each in enumerate(short, start=1)
    ]


@register.filter
def played(played_on: str) -> str:
    """A date as vague as it is known: `24 December 2019`, `December 2019`, `2019`."""
    if not played_on:
        return _("Date unknown")
    parts = [int(part) for part in played_on.split("-")]
    year, month, day = [*parts, 1, 1][:3]
    # Translators: these are in the notation of Django's date filter.
    formats = (pgettext("a year", "Y"), pgettext("a month", "F Y"), pgettext("a day", "j F Y"))
    return dateformat.format(datetime.date(year, month, day), formats[len(parts) - 1])


@register.filter
def when(moment: datetime.datetime) -> str:
    local = moment.astimezone(timezone.get_default_timezone())
    # Translators: `moment.month` is a number, and `month` its short name.
    pattern = _("{moment.day} {month} {moment:%Y, %H:%M}")
    return pattern.format(moment=local, month=MONTHS_3[local.month].title())


@register.filter
def figure(points: int | None) -> str:
    return "–" if points is None else str(points)


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\u2212") if points else "0"


@register.filter
def figure_cells(values: list[float | None]) -> SafeString:
    """A row of table cells. Hundreds of them are too slow as template nodes."""
    cells = ("" if value is None else f"{round(value, 1):.10g}" for value in values)
    return SafeString("".join(f"<td>{cell}</td>" for cell in cells))


@register.filter
def cards_html(cards: Cards, wild: str | None) -> SafeString:
    """For the live table, which is rendered again at every score."""
    context = {"cards": cards, "wild": wild}
    return piece(
        ("cards", cards, wild), None, lambda: render_to_string("parts/cards.html", context)
    )


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"


@register.filter
def as_json(data: object) -> str:
    """For an element's text, since htmx drops `<script>` tags from what it swaps in."""
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


@register.filter
def qr_code(text: str) -> SafeString:
    """The drawing holds only squares, never the text itself."""
    code = segno.make(text, error="m", micro=False)
    title = _("QR code")
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))


@register.filter
def share_of(part: int, whole: int) -> str:
    return percent(part / whole)


@register.filter
def tab(path: str) -> str:
    """Which of the main tabs a page belongs under."""
    section, *rest = path.strip("/").split("/")
    return "stats" if section == "players" and len(rest) == 1 else _TABS.get(section, "table")


@register.simple_tag
def program() -> str:
    return str(settings.PROGRAM)
