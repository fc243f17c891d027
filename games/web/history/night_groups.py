"""A list of games under the headings of their nights and occasions."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.models import Game, Night, Occasion
from games.selectors.gatherings.occasions import occasions_between
from games.web.history.game_cards import game_cards


class NightGroup(NamedTuple):
    #: As vague as it is known. Only a whole day has a night.
    date: str
    night: Night | None
    occasion: Occasion | None
    cards: list[SafeString]


def night_groups(games: Sequence[Game]) -> list[NightGroup]:
    dates, cards = {game.night for game in games} - {""}, game_cards(games)
    nights = {date: Night(date=date) for date in dates} | Night.objects.in_bulk(dates)
    spans = list(occasions_between(min(dates), max(dates))) if dates else []
    occasions = {date: span for date in dates for span in spans if span.covers(date)}
    return [
        NightGroup(date, nights.get(date), occasions.get(date), [cards[game.id] for game in same])
        for date, same in groupby(games, lambda game: game.night or game.played_on)
    ]
