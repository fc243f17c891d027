"""Changing a game's rules once it has begun: fill in, see the effect, then confirm."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import status_of
from games.models import Role
from games.models.ids import id_from
from games.rules.errors import Refusal
from games.rules.presets import PRESETS
from games.selectors.tables import find_table
from games.services.rules import change_rules, preview_rules, raise_decks
from games.web.families.registry import rules_form
from games.web.http.errors import wants_json
from games.web.http.forms import posted
from games.web.http.guards import Request, needs
from games.web.setup.forms import RaiseDecks


@needs(Role.SCORER, "GET", "POST")
def change(request: Request, game_id: str) -> HttpResponse:
    table = find_table(game_id)
    relatives = {key: each for key, each in PRESETS.items() if each.family == table.rules.family}
    preset = request.GET.get("preset", "")
    start = {"preset": preset} if preset in relatives else table.game.rules
    form = rules_form(start, posted(request))
    context: dict[str, Any] = {"game": table.game, "form": form, "relatives": relatives}
    status = 200
    try:
        if form.is_bound:
            rules = form.rules()
            # What is applied is what was previewed, even if the form was touched in between.
            context["previewed"] = id_from(rules)
            if request.POST.get("apply") == context["previewed"]:
                change_rules(game_id, rules, by=request.device)
                messages.success(request, _("The rules are changed and the cards rescored."))
                return redirect(table.game)
            context["preview"] = preview_rules(table, rules)
    except Refusal as refusal:
        context["error"], status = refusal.message, status_of(refusal)
    return render(request, "setup/change_rules.html", context, status=status)


@needs(Role.SCORER, "POST")
def decks(request: Request, game_id: str) -> HttpResponse:
    raise_decks(game_id, RaiseDecks(request.POST).values()["decks"], by=request.device)
    return JsonResponse({}) if wants_json(request) else redirect("table", game_id)
