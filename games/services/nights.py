from django.db import transaction

from games.models import Game, Night
from games.rules.text import clean_name, clean_note
from games.services.revisions import mark_changed


@transaction.atomic
def describe_night(date: str, *, title: str, place: str, note: str) -> None:
    Night(
        date=date,
        title=clean_name(title, optional=True),
        place=clean_name(place, optional=True),
        note=clean_note(note),
    ).save()
    mark_changed(Game.objects.filter(night=date))  # The title heads each of its results.
