"""The words that head every scoring screen."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.analysis.sheet import plays_in
from games.selectors.tables import Table


def banner(table: Table, number: int, dealer_id: str | None) -> dict[str, Any]:
    about, length = table.rules.round(number), table.sheet.length
    where = _("Round {number} of {last}") if length and number <= length else _("Round {number}")
    lines = [where.format(number=number, last=length)]
    if about.times > 1:
        lines.append(_("counts ×{times}").format(times=about.times))
    if about.wild:
        badge_word = pgettext("under the wild rank", "wild")
    elif about.cards:
        badge_word = pgettext("under the number dealt", "cards")
    else:
        badge_word = pgettext("under a round's number", "round")
    people = sum(len(seat.players) for seat in table.seats if plays_in(seat, number))
    return {
        "wild": about.wild,
        "badge": about.wild or about.cards or number,
        "badge_word": badge_word,
        "where": " · ".join(lines),
        "headline": table.rules.headline_for(number, people),
        "dealing": _dealing(_dealer(table, number, dealer_id), about.cards),
    }


def _dealer(table: Table, number: int, seat_id: str | None) -> str:
    """Which of a team deals takes going through every round, so it is asked only for a team."""
    if seat_id is None:
        return ""
    seat = table.seat(seat_id)
    return table.dealer_name(number) if seat.partners else seat.name


def _dealing(name: str, cards: int | None) -> str:
    if name:
        words = _("{name} deals {cards}") if cards else _("{name} deals")
    else:
        words = _("Deal {cards} cards each") if cards else ""
    return words.format(name=name, cards=cards)
