"""The owner's page about backups, and the download."""

import shutil
import tempfile
from contextlib import ExitStack

from django.conf import settings
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone

from games.models import Role
from games.web.http.downloads import Download
from games.web.http.guards import Request, needs
from scoreboard.backups.copies import checked_copy, is_sqlite
from scoreboard.backups.folder import (
    AUTOMATIC,
    Reason,
    automatic_backups,
    backups_folder,
    dated_name,
)
from scoreboard.install.failures import FAILURES, because


@needs(Role.OWNER, "GET", "POST")
def backups(request: Request) -> HttpResponseBase:
    if request.method != "POST" or not is_sqlite():
        return _page(request)
    try:
        return _download()
    except FAILURES as failure:
        return _page(request, because("The download failed", failure))


def _page(request: Request, error: str = "") -> HttpResponse:
    context = {
        "is_sqlite": is_sqlite(),
        "backups": automatic_backups(*AUTOMATIC),
        "folder": backups_folder(),
        "error": error,
    }
    return render(request, "backups/backups.html", context, status=409 if error else 200)


def _download() -> Download:
    with ExitStack() as on_failure:
        # The system removes this one when the response closes it, however the download ends.
        file = on_failure.enter_context(tempfile.TemporaryFile(dir=settings.DATA_DIR))
        with checked_copy() as copy, copy.open("rb") as source:
            shutil.copyfileobj(source, file)
        file.seek(0)
        on_failure.pop_all()
    return Download(file, dated_name(Reason.BY_HAND, timezone.now()), "application/vnd.sqlite3")
