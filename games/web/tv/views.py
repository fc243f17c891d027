"""The wild rank and the standings, large enough to read from the sofa."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.errors import status_of
from games.models import Role
from games.models.ids import new_id
from games.rules.errors import Refusal
from games.selectors.games import all_games
from games.selectors.gatherings.draws import tables_since
from games.services.access.pairing import CODE_LIFE, offer_code, pair
from games.services.gatherings.nights import tonight_began
from games.web.http.forms import ActionForm, Text
from games.web.http.guards import Request, needs, public, sign_in
from games.web.http.links import address_for_others, address_of_caller
from games.web.http.polling import following
from games.web.tv.screens import screen_for


class CodeForm(ActionForm):
    code = Text()
    ticket = Text()


def _code_page(request: HttpRequest, error: str = "", status: int = 403) -> HttpResponse:
    return render(
        request, "tv/enter_code.html", {"error": error, "ticket": new_id()}, status=status
    )


@needs(Role.VIEWER, "GET", otherwise=_code_page)
def tv(request: Request) -> HttpResponse:
    screen = screen_for(request.GET.get("game", ""))
    return render(request, "tv/tv.html", {"live_part": screen.live_part(screen.version).html})


@needs(Role.VIEWER, "GET")
def live(request: Request) -> HttpResponse:
    screen = cache(lambda: screen_for(request.GET.get("game", "")))
    return following(request, None, lambda: screen().version, lambda now: screen().live_part(now))


@public("POST")
def enter_code(request: HttpRequest) -> HttpResponse:
    try:
        values = CodeForm(request.POST).values()
        token, game_id = pair(values["code"], address_of_caller(request), values["ticket"])
    except Refusal as refusal:
        return _code_page(request, refusal.message, status_of(refusal))
    response = redirect(reverse("tv") + (f"?game={game_id}" if game_id else ""))
    sign_in(response, token)
    return response


@needs(Role.SCORER, "GET", "POST")
def get_code(request: Request) -> HttpResponse:
    game = all_games().filter(id=request.GET.get("game", "")).first()
    tables = tables_since(tonight_began())
    posted = request.method == "POST"
    context = {
        "game": game,
        "tables": tables if len(tables) > 1 else [],
        "code": offer_code(game.id if game else None, by=request.device) if posted else "",
        "minutes": CODE_LIFE.seconds // 60,
        "address": address_for_others(request).removeprefix("http://") + reverse("tv"),
    }
    return render(request, "tv/get_code.html", context)
