"""Taking games out as a file."""

from collections.abc import Callable
from tempfile import TemporaryFile
from typing import BinaryIO

from django.conf import settings
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.models import Role
from games.selectors.tables import find_table
from games.services.exports import FORMATS, export_archive, export_table
from games.web.http.downloads import Download
from games.web.http.guards import Request, needs


@needs(Role.VIEWER, "GET")
def export(request: Request) -> HttpResponse:
    return render(request, "imports/export.html")


@needs(Role.OWNER, "GET")
def archive(request: Request) -> FileResponse:
    return _download(f"scoreboard-{timezone.localdate()}", "json", export_archive)


@needs(Role.VIEWER, "GET")
def table(request: Request, ending: str, game_id: str | None = None) -> FileResponse:
    name = f"scoreboard-{timezone.localdate()}"
    if game_id:
        name = f"game-{find_table(game_id).game.played_on or 'scores'}"
    return _download(name, ending, lambda file: export_table(ending, file, game_id))


def _download(name: str, ending: str, write: Callable[[BinaryIO], None]) -> FileResponse:
    """Written in full first, so that a failure is an error page and never a short file."""
    file = TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 The response closes it.
    try:
        write(file)  # type: ignore[arg-type, unused-ignore]  # Windows wraps the file.
        file.seek(0)
    except BaseException:
        file.close()
        raise
    return Download(file, f"{name}.{ending}", FORMATS[ending])
