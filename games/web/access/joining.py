"""The two ways in: the first owner at the host machine, and an invite."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render

from games.addresses import is_loopback
from games.errors import status_of
from games.models import Invite, Role
from games.rules.errors import Refusal
from games.selectors.access import find_invite, has_had_an_owner
from games.selectors.games import games_in_play
from games.services.access.devices import claim_first_ownership, redeem_invite
from games.web.http.errors import stranger_page
from games.web.http.forms import NameForm
from games.web.http.guards import device_of, public, sign_in
from games.web.http.links import find_link

_FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_PLATFORMS = ("iPhone", "iPad", "Android", "Chromebook", "Mac", "Windows", "Linux")


def may_set_up(request: HttpRequest) -> bool:
    """A proxy on this machine makes everyone look local, so any sign of one rules it out."""
    return (
        not settings.SCOREBOARD_URL
        and is_loopback(request.META.get("REMOTE_ADDR", ""))
        and is_loopback(split_domain_port(request.get_host())[0])
        and not any(header.lower().startswith(_FORWARDING) for header in request.headers)
        and not has_had_an_owner()
    )


def welcome_or_stranger(request: HttpRequest) -> HttpResponse:
    return redirect("welcome") if may_set_up(request) else stranger_page(request)


@public("GET", "POST")
def welcome(request: HttpRequest) -> HttpResponse:
    if not may_set_up(request):
        return redirect("home") if device_of(request) else stranger_page(request)
    return _admit(
        request,
        Role.OWNER,
        lambda name, platform: claim_first_ownership(name=name, platform=platform),
    )


@public("GET", "POST")
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the invite, because chat apps fetch every link they see."""
    device = device_of(request)
    invite = find_invite(token) if find_link(request, Invite, token, device) else None
    if device and (invite is None or device.is_at_least(invite.role)):
        return _first_page()
    if invite is None:
        return render(request, "access/stranger.html", {"dead_link": True}, status=404)
    return _admit(
        request,
        invite.role,
        lambda name, platform: redeem_invite(token, name=name, platform=platform, replacing=device),
        name=device.name if device else "",
    )


def _admit(
    request: HttpRequest, role: str, admit: Callable[[str, str], str], name: str = ""
) -> HttpResponse:
    context = {"role": role, "first": role == Role.OWNER and not has_had_an_owner(), "name": name}
    if request.method != "POST":
        return render(request, "access/join.html", context)
    name = NameForm(request.POST).values()["name"]
    agent = request.headers.get("User-Agent", "").replace("CrOS", "Chromebook")
    try:
        token = admit(
            name, next((platform for platform in _PLATFORMS if platform in agent), "Browser")
        )
    except Refusal as refusal:
        context |= {"name": name, "error": refusal.message}
        return render(request, "access/join.html", context, status=status_of(refusal))
    response = redirect("new-game") if context["first"] and not games_in_play() else _first_page()
    sign_in(response, token)
    return response


def _first_page() -> HttpResponse:
    playing = list(games_in_play()[:2])
    return redirect(playing[0] if len(playing) == 1 else "home")
