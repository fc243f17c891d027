"""What someone with a share link sees: its one subject, and no way to anything else."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import ShareLink, Status
from games.models.ids import id_from
from games.selectors.games import all_games
from games.selectors.gatherings.occasions import games_of
from games.selectors.versions import current_edition
from games.services.gatherings.nights import tonight
from games.web.http.fragments import Fragment, rendered_once
from games.web.http.guards import public
from games.web.http.links import address_for_others, find_link
from games.web.http.polling import following
from games.web.sharing.shareables import Shareable, find_shareable
from games.web.sharing.views import STATIC

_UNLISTED = {"X-Robots-Tag": "noindex, nofollow"}


def _link(request: HttpRequest, token: str) -> ShareLink:
    if (link := find_link(request, ShareLink, token)) and not link.revoked:
        return link
    raise NotFound(_("This link has been withdrawn, or was never one."))


def _subject(link: ShareLink) -> Shareable:
    return find_shareable(link.game_id, link.night, link.occasion_id)


def _version(link: ShareLink) -> str:
    if link.game_id:
        games = all_games().filter(id=link.game_id)
    elif link.occasion:
        # Any change to its other games renews the edition.
        games = games_of(link.occasion).filter(status=Status.PLAYING)
    else:
        games = all_games().filter(night=link.night)
    # An occasion's leader becomes its champion overnight.
    day = tonight() if link.occasion_id else None
    return id_from(list(games.values_list("id", "revision")), current_edition(), day)


def _live_part(link: ShareLink, version: str) -> Fragment:
    def render_it() -> str:
        shareable = _subject(link)
        context = {**shareable.context, "shareable": shareable, "version": version}
        return render_to_string("sharing/live.html", context)

    return rendered_once(("shared", link.id), version, render_it)


@public("GET")
def link_page(request: HttpRequest, token: str) -> HttpResponse:
    link = _link(request, token)
    address = address_for_others(request) + reverse("shared", args=[token])
    context = {
        "poster": _subject(link).poster,
        "live_part": _live_part(link, _version(link)).html,
        "token": token,
        "address": address,
    }
    page = render(request, "sharing/link_page.html", context)
    return HttpResponse(page.content, headers=_UNLISTED)


@public("GET")
def live(request: HttpRequest, token: str) -> HttpResponse:
    link = _link(request, token)
    return following(request, link.game_id, lambda: _version(link), lambda v: _live_part(link, v))


@public("GET")
def preview(request: HttpRequest, token: str) -> HttpResponse:
    from games.drawing.picture import draw_preview

    link = _link(request, token)
    picture = draw_preview(_subject(link).poster, STATIC / "fonts")
    return HttpResponse(picture, "image/png", headers=_UNLISTED)
