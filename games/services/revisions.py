"""The one way to say that something changed. Caches and open pages follow nothing else."""

from datetime import UTC, datetime

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from games.models import Edition, Game
from games.models.ids import new_id

#: A new era begins at a multiple of this, which tells a phone to forget what it saved before.
#: `game.js` knows it.
REVISIONS_AN_ERA = 1_000_000
# Eras follow the clock, for when no database is left to say which was the last.
_FIRST_ERA = datetime(2025, 1, 1, tzinfo=UTC)
_LEAST_ERAS_APART = 1_000

#: Sent once a change is committed.
revision_moved = Signal()


def mark_changed(games: QuerySet[Game] | None = None, *, history: bool = True) -> None:
    """Call in the transaction of any write that changes how a page reads.

    `games` are those whose own pages do. `history` may be False only when nothing else can differ
    but the list of games in play: it spares every process working out its stats again.
    """
    if games is not None:
        if history:
            # A finished game shows the way to its rematch.
            earlier = games.order_by().values("rematch_of")
            Game.all_objects.filter(id__in=earlier).exclude(id__in=games).update(
                revision=F("revision") + 1
            )
        games.update(revision=F("revision") + 1)
    if history:
        Edition.objects.update_or_create(id=1, defaults={"mark": new_id()})
    transaction.on_commit(lambda: revision_moved.send(None))


def least_revision() -> int:
    """For a game that comes back from an archive, under an id that phones may remember."""
    return max(Edition.objects.values_list("least_revision", flat=True), default=0)


def highest_revision() -> int:
    return int(Game.all_objects.aggregate(highest=Max("revision"))["highest"] or 0)


def begin_era(after: int = 0) -> int:
    """Call before games are removed for good. Returns a revision that no phone has reached."""
    last = max(after, highest_revision(), least_revision()) // REVISIONS_AN_ERA
    era = max(last + _LEAST_ERAS_APART, int((timezone.now() - _FIRST_ERA).total_seconds()))
    Edition.objects.update_or_create(id=1, defaults={"least_revision": era * REVISIONS_AN_ERA})
    return era * REVISIONS_AN_ERA
