"""What the family calls itself."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.errors import Conflict
from games.models import Household
from games.rules.text import clean_name
from games.selectors.players import household_name
from games.services.revisions import mark_changed


@transaction.atomic
def name_household(name: str, *, was: str) -> None:
    """`was` is the name that the page showed. An empty `name` takes the name away."""
    name, now = clean_name(name, optional=True), household_name()
    if now not in (was, name, ""):
        message = _("Someone has just named the family “{name}”. Save again to replace that.")
        raise Conflict(message.format(name=now))
    Household.objects.all().delete()
    if name:
        Household.objects.create(id=1, name=name)
    mark_changed()
