"""Which devices and invites are good."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Device, Invite, Role
from games.models.access import digest_of


def active_devices() -> QuerySet[Device]:
    return Device.objects.filter(revoked=False)


def find_device(token: str, *, is_token: bool = False) -> Device | None:
    """In SQL, as every request asks this. Through the ORM a crowd of phones misses its target."""
    wanted = "SELECT * FROM games_device WHERE digest = %s AND is_token = %s AND NOT revoked"
    return next(iter(Device.objects.raw(wanted, [digest_of(token), is_token])), None)


def open_invites() -> QuerySet[Invite]:
    unspent = ~Q(role=Role.OWNER) | Q(uses=0)
    return Invite.objects.filter(unspent, revoked=False, expires_at__gt=timezone.now())


def find_invite(token: str) -> Invite | None:
    return open_invites().filter(digest=digest_of(token)).first()


def has_had_an_owner() -> bool:
    """Revoked owners count, or revoking the last would reopen set-up. API tokens do not."""
    return Device.objects.filter(role=Role.OWNER, is_token=False).exists()
