"""Every game, and one night's."""

from itertools import groupby

from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.models import Night, Role
from games.rules.errors import Refusal
from games.selectors.games import Search, search_choices, search_games
from games.selectors.nights import find_game_night
from games.services.nights import describe_night
from games.web.history.game_cards import game_cards
from games.web.http.forms import ActionForm, Text, number_in
from games.web.http.guards import Request, needs, require

GAMES_A_PAGE = 18


@needs(Role.VIEWER, "GET")
def history(request: Request) -> HttpResponse:
    asked, choices = request.GET, search_choices()
    search = Search(
        players=[player.id for player in choices.players if player.id in asked.getlist("player")],
        exact_table="exact" in asked,
        game_type=asked.get("game", ""),
        year=asked.get("year", ""),
    )
    page = max(1, number_in(asked, "page", 1))
    # One more than a page tells whether there is another, without counting them all.
    games = list(search_games(search)[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE + 1])
    shown = games[:GAMES_A_PAGE]
    dates, cards = {game.night for game in shown} - {""}, game_cards(shown)
    nights = {date: Night(date=date) for date in dates} | Night.objects.in_bulk(dates)
    context = {
        "search": search,
        "choices": choices,
        "nights": [
            (date, nights.get(date), [cards[game.id] for game in same])
            for date, same in groupby(shown, lambda game: game.night or game.played_on)
        ],
        "newer": page - 1,
        "older": page + 1 if len(games) > GAMES_A_PAGE else 0,
    }
    template = "history/history.html"
    return render(request, f"{template}#found" if request.htmx else template, context)


class NightForm(ActionForm):
    title = Text()
    place = Text()
    note = Text()


@needs(Role.VIEWER, "GET", "POST")
def night(request: Request, date: str) -> HttpResponse:
    game_night, error = find_game_night(date), ""
    # What a post leaves out stays as it is.
    form = NightForm(model_to_dict(game_night.night) | request.POST.dict())
    if request.method == "POST":
        require(request.device, Role.SCORER)
        try:
            describe_night(date, **form.values())
        except Refusal as refusal:
            error = refusal.message
        else:
            return redirect("night", date)
    context = {"game_night": game_night, "words": form.typed(), "error": error}
    return render(request, "history/night.html", context, status=422 if error else 200)
