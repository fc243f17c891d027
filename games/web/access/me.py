"""Whose device this is, and how large its text is."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from games.models import Player, Role
from games.rules.errors import Refusal
from games.rules.text import name_key
from games.selectors.games import games_in_play
from games.selectors.players import players_at_tables, table_of
from games.services.access.devices import choose_text_size, rename_device
from games.web.http.forms import ActionForm, NameForm, Text
from games.web.http.guards import Request, needs


def first_page(name: str) -> str:
    """That player's table, or else Home. With no name, the game in play if there is just one."""
    games = [table_of(name)] if name else list(games_in_play()[:2])
    return games[0].get_absolute_url() if len(games) == 1 and games[0] else "home"


def _way_back(request: Request) -> str:
    back = request.GET.get("next", "")
    return back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else ""


@needs(Role.VIEWER, "GET", "POST")
def me(request: Request) -> HttpResponse:
    device, typed, error = request.device, "", ""
    if request.method == "POST":
        typed = NameForm(request.POST).values()["name"]
        try:
            rename_device(device, typed)
        except Refusal as refusal:
            error = refusal.message
        else:
            return redirect(_way_back(request) or first_page(device.name))
    playing = players_at_tables()
    others = [player for player in Player.objects.filter(archived=False) if player not in playing]
    own = next((each for each in playing + others if each.name_key == name_key(device.name)), None)
    context = {
        "playing": playing,
        "others": others,
        "own": own,
        "typed": typed if error or own else device.name,
        "error": error,
    }
    return render(request, "access/me.html", context, status=422 if error else 200)


class TextSizeForm(ActionForm):
    size = Text()


@needs(Role.VIEWER, "POST")
def text_size(request: Request) -> HttpResponse:
    choose_text_size(request.device, large=TextSizeForm(request.POST).values()["size"] == "large")
    return redirect(_way_back(request) or "more")
