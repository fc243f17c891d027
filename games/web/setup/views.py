"""Setting up a game."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import status_of
from games.models import HouseRules, Role
from games.rules.errors import Refusal
from games.rules.presets import PRESETS
from games.services.rules import forget_house_rules
from games.web.http.guards import Request, needs
from games.web.setup.forms import BUTTONS, SetUp
from games.web.setup.new_game import NewGame

_PARTS = ("roster", "rules", "advice")


@needs(Role.SCORER, "GET", "POST")
def new_game(request: Request) -> HttpResponse:
    """htmx swaps in only the part that a control changes."""
    if request.method != "POST":
        return _page(request, NewGame.like_last_time())
    form = BUTTONS.get(request.POST.get("act", ""), SetUp)(request.POST)
    setup = form.new_game()
    try:
        game = form.act(setup, request)
    except Refusal as refusal:
        return _page(request, setup, refusal)
    return redirect(game) if game else _page(request, setup)


def _page(request: Request, setup: NewGame, refusal: Refusal | None = None) -> HttpResponse:
    context = {
        "setup": setup,
        "presets": PRESETS,
        "house_rules": [(each, PRESETS[each.rules["preset"]]) for each in HouseRules.objects.all()],
        "error": refusal.message if refusal else "",
    }
    part = f"#{request.htmx.target}" if request.htmx.target in _PARTS else ""
    status = status_of(refusal) if refusal else 200
    return render(request, f"setup/new_game.html{part}", context, status=status)


@needs(Role.OWNER, "POST")
def forget_rules(request: Request, rules_id: str) -> HttpResponse:
    forget_house_rules(rules_id)
    messages.success(
        request, _("Those house rules are gone. Games played by them keep their own copy.")
    )
    return redirect("new-game")
