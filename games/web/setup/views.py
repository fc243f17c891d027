"""Setting up a game."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import status_of
from games.models import Role
from games.rules.errors import Refusal
from games.rules.text import name_key
from games.selectors.players import players_by_name
from games.services.rules import forget_house_rules
from games.web.http.guards import Request, needs
from games.web.setup.forms import BUTTONS, SetUp
from games.web.setup.new_game import NewGame
from games.web.setup.offers import Offers

_PARTS = ("game", "roster", "advice")


@needs(Role.SCORER, "GET", "POST")
def new_game(request: Request) -> HttpResponse:
    """htmx swaps in only the part that a control changes."""
    if request.method != "POST":
        offers = Offers()
        return _page(request, NewGame.as_usual(offers), offers=offers)
    form = BUTTONS.get(request.POST.get("act", ""), SetUp)(request.POST)
    setup = form.new_game()
    try:
        game = form.act(setup, request)
    except Refusal as refusal:
        return _page(request, setup, refusal)
    return redirect(game) if game else _page(request, setup)


def _page(
    request: Request, setup: NewGame, refusal: Refusal | None = None, offers: Offers | None = None
) -> HttpResponse:
    part = request.htmx.target if request.htmx.target in _PARTS else ""
    own_name = request.device.name
    context: dict[str, Any] = {
        "setup": setup,
        "part": part,
        "error": refusal.message if refusal else setup.seating_news if part != "game" else "",
        "replacing": refusal.details.get("replacing") if refusal else None,
        "own_name": own_name if name_key(own_name) not in players_by_name() else "",
    }
    if part in ("", "game"):
        offers = offers or Offers()
        context |= {
            "offers": offers,
            "beside": offers.beside(setup.chosen.rules),
            "saved": next((each for each in offers.saved if each.choice == setup.choice), None),
        }
    template = f"setup/new_game.html#{part}" if part else "setup/new_game.html"
    return render(request, template, context, status=status_of(refusal) if refusal else 200)


@needs(Role.OWNER, "POST")
def forget_rules(request: Request, rules_id: str) -> HttpResponse:
    forget_house_rules(rules_id)
    messages.success(
        request, _("Those house rules are gone. Games played by them keep their own copy.")
    )
    return redirect("new-game")
