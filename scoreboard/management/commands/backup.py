import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.management.folders import try_writing_in
from scoreboard.backups.copies import require_sqlite, save_copy
from scoreboard.backups.files import journals_of, live_database
from scoreboard.backups.folder import Reason, as_automatic, new_path


class Command(BaseCommand):
    help = "Save a checked copy of the database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", metavar="FILE", help="a new file, or a folder; default: backups/"
        )

    def handle(self, *, file: str | None, **_: Any) -> None:
        require_sqlite()
        target = _target(file) if file else new_path(Reason.BY_HAND)
        save_copy(target)
        self.stdout.write(f"Saved a checked copy at {target}")


def _target(file: str) -> Path:
    path, live = Path(file).expanduser().resolve(), live_database()
    # A missing folder is not made: it may be a drive that is not plugged in.
    folder = path if path.is_dir() or file.endswith(("/", os.sep)) else path.parent
    if not folder.is_dir():
        raise CommandError(f"There is no folder at {folder}.")
    try:
        try_writing_in(folder)
    except OSError as error:
        raise CommandError(
            f"Can't write to {folder} ({error.strerror}); choose another folder."
        ) from error
    if path == folder:
        return new_path(Reason.BY_HAND, folder)
    if path in (live, *journals_of(live)):
        raise CommandError(f"{path} belongs to the database in use; choose another name.")
    if as_automatic(path):
        raise CommandError(
            f"{path.name} would be taken for an automatic backup and removed; choose another name."
        )
    return path
