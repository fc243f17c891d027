"""Finding occasions."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import Occasion


def occasions_between(first: str, last: str) -> QuerySet[Occasion]:
    """Those that have any of these nights, the latest first."""
    return Occasion.objects.filter(first_night__lte=last, last_night__gte=first)


def occasion_on(night: str) -> Occasion | None:
    return occasions_between(night, night).first()


def find_occasion(occasion_id: str) -> Occasion:
    if occasion := Occasion.objects.filter(id=occasion_id).first():
        return occasion
    raise NotFound(_("There is no such occasion. It may have been removed."))
