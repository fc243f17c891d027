"""Letting a TV in. It cannot scan, so it types a short code."""

import re
import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Device, Pairing, Role
from games.rules.errors import Refusal
from games.services.access.devices import add_device
from games.services.access.rate_limits import within_rate_limit
from games.services.access.tokens import link_token

CODE_LIFE = timedelta(minutes=5)
# Six digits are few, so guesses from all addresses count together as well.
MOST_GUESSES = 30


@transaction.atomic
def offer_code(game_id: str | None, *, by: Device) -> str:
    """A device has one code at a time."""
    Pairing.objects.filter(made_by=by).delete()
    code = f"{secrets.randbelow(10**6):06}"
    fields = {"made_by": by, "game_id": game_id, "expires_at": timezone.now() + CODE_LIFE}
    Pairing.objects.update_or_create(digest=link_token("pairing", code), defaults=fields)
    return code


def pair(code: str, address: str) -> tuple[str, str | None]:
    """A viewer's secret, and the game to show. A code works once."""

    def take() -> Pairing | None:
        waiting = Pairing.objects.filter(
            digest=link_token("pairing", re.sub("[^0-9]", "", code)),
            expires_at__gt=timezone.now(),
            made_by__revoked=False,
        )
        pairing = waiting.first()
        return pairing if waiting.delete()[0] else None

    if (pairing := within_rate_limit("pairing", address, take, MOST_GUESSES)) is None:
        raise Refusal(
            "bad_code", _("That code is wrong or has expired. Get a new one on the phone.")
        )
    return add_device(Role.VIEWER, name="", platform="TV")[1], pairing.game_id
