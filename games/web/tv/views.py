"""The wild rank and the standings, large enough to read from the sofa."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse

from games.errors import status_of
from games.models import Game, Role
from games.models.ids import new_id
from games.rules.errors import Refusal
from games.selectors.games import all_games, game_to_follow
from games.selectors.tables import find_table
from games.selectors.versions import current_edition
from games.services.access.pairing import CODE_LIFE, offer_code, pair
from games.web.http.forms import ActionForm, Text
from games.web.http.fragments import Fragment, rendered_once
from games.web.http.guards import Request, needs, public, sign_in
from games.web.http.links import address_for_others, address_of_caller
from games.web.http.polling import following
from games.web.table.live_context import live_context


class CodeForm(ActionForm):
    code = Text()
    ticket = Text()


def _code_page(request: HttpRequest, error: str = "", status: int = 403) -> HttpResponse:
    return render(
        request, "tv/enter_code.html", {"error": error, "ticket": new_id()}, status=status
    )


def _version(game: Game | None) -> str:
    return f"{game.id} {game.revision} {current_edition()}" if game else ""


def _live_part(game: Game | None) -> Fragment:
    version = _version(game)

    def render_it() -> str:
        context = live_context(find_table(game.id), False, 0) if game else {}
        return render_to_string("tv/live.html", {**context, "version": version})

    return rendered_once(("tv", game and game.id), version, render_it)


@needs(Role.VIEWER, "GET", otherwise=_code_page)
def tv(request: Request) -> HttpResponse:
    game = game_to_follow(request.GET.get("game", ""))
    return render(request, "tv/tv.html", {"live_part": _live_part(game).html})


@needs(Role.VIEWER, "GET")
def live(request: Request) -> HttpResponse:
    def game() -> Game | None:
        return game_to_follow(request.GET.get("game", ""))

    return following(request, None, lambda: _version(game()), lambda _now: _live_part(game()))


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
    posted = request.method == "POST"
    context = {
        "game": game,
        "code": offer_code(game.id if game else None, by=request.device) if posted else "",
        "minutes": CODE_LIFE.seconds // 60,
        "address": address_for_others(request).removeprefix("http://") + reverse("tv"),
    }
    return render(request, "tv/get_code.html", context)
