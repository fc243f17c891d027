"""A limit on wrong guesses at links and codes, kept in the database so that processes share it."""

from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.errors import TooManyTries
from games.models import WrongGuess

Found = TypeVar("Found")
WINDOW = timedelta(minutes=10)
MOST_FROM_ONE = 10


def within_rate_limit(
    purpose: str,
    address: str,
    find: Callable[[], Found | None],
    most_from_all: int | None = None,
    *,
    is_shared_address: bool = False,
) -> Found | None:
    """What `find` gives, unless there have been too many misses; then even a right guess waits.

    Not so at a shared address, where one device's misses would shut everyone out.
    """
    since = timezone.now() - WINDOW
    misses = WrongGuess.objects.filter(purpose=purpose, at__gt=since)
    is_barred = misses.filter(address=address).count() >= MOST_FROM_ONE or (
        most_from_all and misses.count() >= most_from_all
    )
    found = find() if is_shared_address or not is_barred else None
    if found is None and is_barred:
        message = _("Too many wrong tries. Wait {minutes} minutes and try again.")
        raise TooManyTries(message.format(minutes=WINDOW.seconds // 60))
    if found is None:
        with transaction.atomic():
            WrongGuess.objects.filter(at__lte=since).delete()
            WrongGuess.objects.create(purpose=purpose, address=address)
    return found
