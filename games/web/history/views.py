"""Every game, and one night's."""

from typing import Any

from django.db import transaction
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.analysis.game_types import current_type
from games.errors import status_of
from games.models import Night, Role
from games.rules.errors import Refusal
from games.rules.text import clean_name, clean_note
from games.selectors.games import Search, search_choices, search_games
from games.selectors.gatherings.nights import about_night, find_game_night
from games.selectors.gatherings.occasions import occasion_on
from games.services.gatherings.nights import describe_night
from games.web.history.night_groups import night_groups
from games.web.history.standings import night_standings
from games.web.http.edits import EditForm
from games.web.http.forms import Text, number_in
from games.web.http.guards import Request, needs, require

GAMES_A_PAGE = 18


@needs(Role.VIEWER, "GET")
def history(request: Request) -> HttpResponse:
    asked, choices = request.GET, search_choices()
    search = Search(
        players=[player.id for player in choices.players if player.id in asked.getlist("player")],
        exact_table="exact" in asked,
        game_type=current_type(asked.get("game", "")),
        year=asked.get("year", ""),
    )
    page = max(1, number_in(asked, "page", 1))
    # One more than a page tells whether there is another, without counting them all.
    games = list(search_games(search)[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE + 1])
    context = {
        "search": search,
        "choices": choices,
        "nights": night_groups(games[:GAMES_A_PAGE]),
        "newer": page - 1,
        "older": page + 1 if len(games) > GAMES_A_PAGE else 0,
    }
    template = "history/history.html"
    return render(request, f"{template}#found" if request.htmx else template, context)


class NightForm(EditForm):
    title = Text()
    place = Text()
    note = Text()

    def __init__(self, data: QueryDict | None, night: Night) -> None:
        self.night = night
        # What a post leaves out stays as it is.
        super().__init__(None if data is None else self.stored() | data.dict())

    def stored(self) -> dict[str, Any]:
        return {"title": self.night.title, "place": self.night.place, "note": self.night.note}

    def wanted(self) -> dict[str, Any]:
        values = self.values()
        names = {key: clean_name(values[key], optional=True) for key in ("title", "place")}
        return names | {"note": clean_note(values["note"])}

    def label(self, key: str) -> str:
        return {"title": _("Title"), "place": _("Place"), "note": _("Note")}[key]


@needs(Role.VIEWER, "GET", "POST")
def night(request: Request, date: str) -> HttpResponse:
    game_night, error, status = find_game_night(date), "", 200
    form = NightForm(None, game_night.night)
    if request.method == "POST":
        require(request.device, Role.SCORER)
        try:
            with transaction.atomic():
                form = NightForm(request.POST, about_night(date))
                form.refuse_if_stale()
                describe_night(date, **form.wanted())
        except Refusal as refusal:
            error, status = refusal.message, status_of(refusal)
        else:
            return redirect("night", date)
    context = {
        "game_night": game_night,
        "standings": night_standings(game_night),
        "occasion": occasion_on(date),
        "form": form,
        "words": form.typed(),
        "error": error,
    }
    return render(request, "history/night.html", context, status=status)
