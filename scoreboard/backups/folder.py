"""The `backups` folder. A file's name says why and when it was made."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.utils import timezone

RECENT, WEEKS, MONTHS = 7, 5, 12

_STAMP = "%Y-%m-%d-%H%M%S"


class Reason(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    DAMAGED = "damaged"
    BY_HAND = "scoreboard"


#: Only these are ever removed.
AUTOMATIC = (Reason.DAILY, Reason.BEFORE_UPGRADE)
_AUTOMATIC_NAME = re.compile(rf"({'|'.join(AUTOMATIC)})-(\d{{4}}-\d\d-\d\d-\d{{6}})\.sqlite3")


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    reason: Reason
    path: Path


def backups_folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def dated_name(reason: Reason, moment: datetime) -> str:
    return f"{reason}-{timezone.localtime(moment):{_STAMP}}.sqlite3"


def new_path(reason: Reason, folder: Path | None = None) -> Path:
    if folder is None:
        folder = backups_folder()
        folder.mkdir(mode=0o700, exist_ok=True)
    moment = timezone.now()
    while (path := folder / dated_name(reason, moment)).exists():
        moment += timedelta(seconds=1)
    return path


def as_automatic(path: Path) -> Backup | None:
    if not (match := _AUTOMATIC_NAME.fullmatch(path.name)):
        return None
    try:
        made_at = datetime.strptime(match[2], _STAMP).replace(
            tzinfo=timezone.get_current_timezone()
        )
    except ValueError:
        return None
    return Backup(made_at, Reason(match[1]), path)


def automatic_backups(*reasons: Reason) -> list[Backup]:
    """Oldest first. Those dated after today, by a wrong clock, must not pass for the newest."""
    found = filter(None, map(as_automatic, backups_folder().glob("*")))
    today = timezone.localdate()
    return sorted(each for each in found if each.reason in reasons and each.made_at.date() <= today)


def rotate(reason: Reason) -> None:
    """Weeks and months without a backup do not count, so a long pause loses nothing."""
    backups = automatic_backups(reason)

    def first_of_each(period: Callable[[datetime], object]) -> list[Backup]:
        return sorted({period(each.made_at): each for each in reversed(backups)}.values())

    kept = {
        *backups[-RECENT:],
        *first_of_each(lambda day: day.isocalendar()[:2])[-WEEKS:],
        *first_of_each(lambda day: (day.year, day.month))[-MONTHS:],
    }
    for backup in set(backups) - kept:
        backup.path.unlink(missing_ok=True)
