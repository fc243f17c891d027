"""How a game stands or ended, in the few words that a list has room for."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game, Seat, Status
from games.rules.presets import stored_rules
from games.rules.words import listed


@dataclass(frozen=True)
class Outcome:
    #: By place once it is finished, and until then in seat order.
    seats: list[Seat]
    winners: list[Seat]
    headline: str
    detail: str


def by_place(game: Game) -> list[Seat]:
    return sorted(game.seats.all(), key=lambda seat: (seat.place is None, seat.place))


def names_of(seats: list[Seat]) -> str:
    return listed(seat.player.name for seat in seats)


def outcome_of(game: Game) -> Outcome:
    ranked = by_place(game)
    winners = [seat for seat in ranked if seat.place == 1]
    if game.status != Status.FINISHED or not winners:
        return Outcome(list(game.seats.all()), [], game.title, _why_no_winner(game))
    headline = ngettext("{names} wins {game}", "{names} win {game}", len(winners))
    headline = headline.format(names=names_of(winners), game=game.title)
    return Outcome(ranked, winners, headline, _margin(game, ranked, winners))


def _why_no_winner(game: Game) -> str:
    if game.status != Status.PLAYING:
        return _("Abandoned") if game.status == Status.ABANDONED else _("Nobody won")
    if game.shelved:
        return _("Unfinished")
    return _("In round {number}").format(number=game.current_round)


def _margin(game: Game, ranked: list[Seat], winners: list[Seat]) -> str:
    """Nothing where an old sheet lacks totals, or names a winner against them."""
    placed = [seat for seat in ranked if seat.place]
    totals = [seat.total for seat in placed if seat.total is not None]
    if len(totals) < len(placed) or {*totals[: len(winners)]} != {
        stored_rules(game.rules).best(totals)
    }:
        return ""
    if winners[1:]:
        return _("{total} each").format(total=totals[0])
    lead = abs(totals[1] - totals[0]) if totals[1:] else 0
    return _("{total}, by {lead}").format(total=totals[0], lead=lead) if lead else ""
