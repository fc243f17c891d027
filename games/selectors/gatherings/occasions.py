"""Finding occasions, and their games."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import Game, Occasion
from games.selectors.games import all_games


def occasions_between(first: str, last: str) -> QuerySet[Occasion]:
    """Those that have any of these nights, the latest first."""
    return Occasion.objects.filter(first_night__lte=last, last_night__gte=first)


def occasion_on(night: str) -> Occasion | None:
    return occasions_between(night, night).first()


def find_occasion(occasion_id: str) -> Occasion:
    if occasion := Occasion.objects.filter(id=occasion_id).first():
        return occasion
    raise NotFound(_("There is no such occasion. It may have been removed."))


def games_of(occasion: Occasion) -> QuerySet[Game]:
    """Newest first."""
    return all_games().filter(night__range=(occasion.first_night, occasion.last_night))


def games_around(night: str) -> QuerySet[Game]:
    """Those of its occasion, or if it has none, its own."""
    occasion = occasion_on(night)
    return games_of(occasion) if occasion else all_games().filter(night=night)
