"""Read-only links to one game, one night or one occasion."""

from django.db import transaction

from games.models import Device, ShareLink
from games.models.access import digest_of
from games.services.access.tokens import link_token


def share_token(link: ShareLink) -> str:
    return link_token("share", link.id)


def standing_link(
    game_id: str | None, night: str, occasion_id: str | None = None
) -> ShareLink | None:
    """None too for one made under another secret key, which works but cannot be shown again."""
    links = ShareLink.objects.filter(
        game_id=game_id, night=night, occasion_id=occasion_id, revoked=False
    )
    return next((link for link in links if link.digest == digest_of(share_token(link))), None)


@transaction.atomic
def share(
    game_id: str | None, night: str, occasion_id: str | None = None, *, by: Device
) -> ShareLink:
    if link := standing_link(game_id, night, occasion_id):
        return link
    link = ShareLink(game_id=game_id, night=night, occasion_id=occasion_id, made_by=str(by))
    link.digest = digest_of(share_token(link))
    link.save(force_insert=True)
    return link


def revoke_share(link_id: str) -> None:
    ShareLink.objects.filter(id=link_id).update(revoked=True)
