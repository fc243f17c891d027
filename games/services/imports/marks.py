"""Telling at once that an import has lost its process, by a lock that ends with the process.

An import on another machine has no file here, and is judged by its silence.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock

from games.models import Import


def _mark(import_id: str) -> Path:
    return Path(settings.DATA_DIR) / f"{import_id}.importing"


def _lock(import_id: str) -> FileLock:
    return FileLock(f"{_mark(import_id)}.lock")


@contextmanager
def marked_as_running(import_id: str) -> Iterator[None]:
    with _lock(import_id):
        _mark(import_id).touch()  # Only now, so that a mark shows that the lock was once held.
        yield
    _remove_marks(import_id)


def has_lost_its_process(import_id: str) -> bool:
    if _mark(import_id).exists():
        with suppress(OSError), _lock(import_id).acquire(blocking=False):  # A timeout is one.
            return True
    return False


def remove_stale_marks() -> None:
    for path in Path(settings.DATA_DIR).glob("*.importing*"):
        import_id = path.name.partition(".")[0]
        if not Import.objects.filter(id=import_id, state=Import.State.RUNNING).exists():
            _remove_marks(import_id)


def _remove_marks(import_id: str) -> None:
    for path in (_mark(import_id), Path(_lock(import_id).lock_file)):
        with suppress(OSError):
            path.unlink()
