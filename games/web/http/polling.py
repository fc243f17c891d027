"""Answering a live page that asks whether anything is new."""

from collections.abc import Callable

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.errors import NotFound
from games.selectors.versions import ANY_GAME, watched_versions
from games.web.http.fragments import Fragment

#: On a 204: what a server that is able to wait should watch, and its version now.
HOLD_HEADER = "X-Hold"
#: Added by such a server, to tell the page that it may ask again at once.
HELD_HEADER = "X-Held"


def scripts_version() -> str:
    return getattr(staticfiles_storage, "manifest_hash", "")


def refuse_old_scripts(request: HttpRequest) -> None:
    """A page left open through an upgrade would misread the new table. On a 404 it reloads."""
    if "HX-Request" in request.headers and request.GET.get("scripts", "") != scripts_version():
        raise NotFound(_("This page is from before an upgrade. Reload it."))


def following(
    request: HttpRequest,
    game_id: str | None,
    version: Callable[[], str],
    part: Callable[[str], Fragment],
) -> HttpResponse:
    """For a page with a version of its own, which follows one game or, with None, any."""
    refuse_old_scripts(request)
    watched = game_id or ANY_GAME
    # Read first, so that a change after the page's version was read cannot be slept through.
    watched_version = watched_versions([watched]).get(watched, "gone")
    now = version()
    if request.GET.get("v") == now:
        return nothing_yet(request, watched, watched_version)
    return part(now).response(request)


def nothing_yet(request: HttpRequest, watched: str, version: str) -> HttpResponse:
    """A page that is unsure of its connection asks for an answer `now`."""
    hold = {} if "now" in request.GET else {HOLD_HEADER: f"{watched} {version}"}
    return HttpResponse(status=204, headers=hold)
