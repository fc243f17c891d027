"""Imports, and their games."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import Game, Import


def finished_imports() -> QuerySet[Import]:
    return Import.objects.filter(state=Import.State.DONE)


def find_import(import_id: str) -> Import:
    if job := Import.objects.filter(id=import_id).first():
        return job
    raise NotFound(_("There is no such import."))


def games_of(job: Import) -> QuerySet[Game]:
    return Game.objects.filter(imported=job)


def changed_since(job: Import) -> int:
    """How many of its games have been scored in or corrected."""
    return games_of(job).filter(changes__at__gt=job.at).distinct().count()


def begun_import(import_id: str) -> Import | None:
    """The one that a form began under its own id, unless that failed and may be tried again."""
    job = Import.objects.filter(id=import_id).first()
    stands = job and (job.is_running or job.state in (Import.State.DONE, Import.State.UNDONE))
    return job if stands else None
