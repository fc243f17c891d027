"""How far a game and the history have moved on. `services.revisions` moves them."""

from collections.abc import Collection
from typing import NamedTuple
from zlib import crc32

from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import Game, Status
from games.selectors.sql import rows_of

#: In place of a game's id, for pages that follow more than one game.
ANY_GAME = "any"


class Version(NamedTuple):
    """Whatever changes a game, or what its pages say of other games, changes this."""

    revision: int
    edition: str

    def __str__(self) -> str:
        return f"{self.revision}:{self.edition}"


def current_edition() -> str:
    return "".join(mark for (mark,) in rows_of("SELECT mark FROM games_edition"))


def version_of(game_id: str, *, deleted_too: bool = False) -> Version:
    for revision, edition, deleted in rows_of(
        "SELECT revision, (SELECT mark FROM games_edition), deleted"
        " FROM games_game WHERE id = %s AND NOT hidden",
        game_id,
    ):
        if deleted and not deleted_too:
            raise NotFound(_("That game was deleted."))
        return Version(revision, edition or "")
    raise NotFound(_("There is no such game."))


def revisions(game_ids: Collection[str]) -> dict[str, int]:
    wanted = f"id IN ({', '.join(['%s'] * len(game_ids))}) AND NOT hidden"
    return dict(rows_of(f"SELECT id, revision FROM games_game WHERE {wanted}", *game_ids))


def watched_versions(watched: Collection[str]) -> dict[str, str]:
    """As text, by game id or `ANY_GAME`. A game that is gone has none."""
    found, edition = revisions(watched), current_edition()
    if ANY_GAME in watched:
        # Any change to another game renews the edition.
        playing = Game.objects.filter(status=Status.PLAYING, shelved=False).order_by("id")
        found[ANY_GAME] = crc32(repr(list(playing.values_list("id", "revision"))).encode())
    return {key: str(Version(revision, edition)) for key, revision in found.items()}
