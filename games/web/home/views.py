from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Game, Role
from games.selectors.games import deleted_games, ended_games, games_in_play, with_seats
from games.web.access.joining import welcome_or_stranger
from games.web.http.guards import Request, needs, public

RECENT_GAMES = 8
MOST_IN_PLAY = 50


@needs(Role.VIEWER, "GET", otherwise=welcome_or_stranger)
def home(request: Request) -> HttpResponse:
    context = {
        "in_play": with_seats(games_in_play())[:MOST_IN_PLAY],
        "recent": with_seats(ended_games())[:RECENT_GAMES],
        "any_deleted": request.device.is_owner and deleted_games().exists(),
    }
    return render(request, "home/home.html", context)


@public("GET")
def health(request: HttpRequest) -> HttpResponse:
    try:
        Game.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.", "text/plain", status=503)
    return HttpResponse("ok", "text/plain")
