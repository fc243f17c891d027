"""A game in play, as Home tells it."""

from dataclasses import dataclass

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game, Player, Seat, Status
from games.rules.presets import stored_rules
from games.rules.words import ordinal, with_commas
from games.web.history.outcome import by_place, goes_by_totals, names_of, outcome_of, players_in


@dataclass(frozen=True)
class OpenTable:
    game: Game
    #: Whose device this is.
    player: Player | None
    is_tonights: bool

    @property
    def own_seat(self) -> Seat | None:
        seats = (seat for seat in self.game.seats.all() if seat.last_round is None)
        return next((seat for seat in seats if self.player in seat.players), None)

    @property
    def where(self) -> str:
        if self.game.status != Status.PLAYING:
            return _("finished")
        length = stored_rules(self.game.rules).length
        words = _("round {number} of {last}") if length else _("round {number}")
        return words.format(number=self.game.current_round, last=length)

    @property
    def has_begun(self) -> bool:
        return self.game.current_round > 1 or self.game.status != Status.PLAYING

    @property
    def seating(self) -> str:
        return with_commas(seat.name for seat in self.game.seats.all() if seat.last_round is None)

    @property
    def lead(self) -> SafeString:
        if self.game.status != Status.PLAYING:
            return escape(outcome_of(self.game).headline)
        ranked = [seat for seat in by_place(self.game) if seat.place]
        leaders = [seat for seat in ranked if seat.place == 1]
        if not self.has_begun or not leaders:
            names = names_of(list(self.game.seats.all()))
            return escape(_("{names} have just begun.").format(names=names))
        if leaders == ranked:
            return escape(_("{names} are level.").format(names=names_of(leaders)))
        chasers = [seat for seat in ranked if seat.place == len(leaders) + 1]
        count = len(players_in(leaders))
        words = ngettext("{leaders} leads {chasers}.", "{leaders} lead {chasers}.", count)
        if goes_by_totals(self.game):
            words = ngettext(
                "{leaders} leads {chasers} by {gap}.", "{leaders} lead {chasers} by {gap}.", count
            )
        return format_html(
            words,
            leaders=format_html("<strong><bdi>{}</bdi></strong>", names_of(leaders)),
            chasers=format_html("<bdi>{}</bdi>", names_of(chasers)),
            gap=abs((chasers[0].total or 0) - (leaders[0].total or 0)),
        )

    @property
    def own_place(self) -> str:
        seat = self.own_seat
        if not (seat and seat.place and self.has_begun):
            return ""
        is_shared = sum(each.place == seat.place for each in self.game.seats.all()) > 1
        words = _("You are joint {place}.") if is_shared else _("You are {place}.")
        return words.format(place=ordinal(seat.place))
