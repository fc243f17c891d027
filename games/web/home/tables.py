"""A game in play, as Home tells it."""

from dataclasses import dataclass

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game, Player, Seat
from games.rules.presets import stored_rules
from games.rules.words import ordinal
from games.web.history.outcome import by_place, names_of


@dataclass(frozen=True)
class OpenTable:
    game: Game
    #: Whose device this is.
    player: Player | None
    is_tonights: bool

    @property
    def own_seat(self) -> Seat | None:
        seats = (seat for seat in self.game.seats.all() if seat.last_round is None)
        return next((seat for seat in seats if seat.player == self.player), None)

    @property
    def where(self) -> str:
        length = stored_rules(self.game.rules).length
        words = _("round {number} of {last}") if length else _("round {number}")
        return words.format(number=self.game.current_round, last=length)

    @property
    def has_begun(self) -> bool:
        return self.game.current_round > 1

    @property
    def lead(self) -> SafeString:
        ranked = [seat for seat in by_place(self.game) if seat.place]
        leaders = [seat for seat in ranked if seat.place == 1]
        if not self.has_begun or not leaders:
            names = names_of(list(self.game.seats.all()))
            return escape(_("{names} have just begun.").format(names=names))
        if leaders == ranked:
            return escape(_("{names} are level.").format(names=names_of(leaders)))
        chasers = [seat for seat in ranked if seat.place == len(leaders) + 1]
        words = ngettext(
            "{leaders} leads {chasers} by {gap}.",
            "{leaders} lead {chasers} by {gap}.",
            len(leaders),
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
