"""Changing a game's rules once it has begun: fill in, see the effect, then confirm."""

from collections.abc import Mapping
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import status_of
from games.models import Role
from games.models.ids import id_from
from games.rules.errors import Refusal
from games.rules.presets import PRESETS, read_rules
from games.selectors.tables import Table, find_table
from games.services.changes import editing
from games.services.rules import change_rules, preview_rules, raise_decks
from games.web.families.registry import rules_form
from games.web.families.rules_form import RulesForm
from games.web.http.edits import EditForm
from games.web.http.errors import wants_json
from games.web.http.forms import Text, posted
from games.web.http.guards import Request, needs
from games.web.setup.forms import RaiseDecks


class RuleChange(EditForm):
    """Beside a family's form, which holds the rules themselves."""

    #: The digest of the rules that were previewed.
    apply = Text()

    def __init__(self, data: QueryDict | None, table: Table, preset: str) -> None:
        super().__init__(data)
        self.table, self.in_force = table, rules_form(table.game.rules)
        self.filled = rules_form({"preset": preset} if preset else table.game.rules, data)

    def _fields_for(self, rules: Mapping[str, Any]) -> dict[str, Any]:
        """The values of the form's fields, which have labels that a player knows."""
        initial = rules_form(rules).initial
        return {
            "preset": rules["preset"],
            **{key: initial.get(key) for key in self.in_force.fields},
        }

    def stored(self) -> dict[str, Any]:
        return self._fields_for(self.table.game.rules)

    def wanted(self) -> dict[str, Any]:
        return self._fields_for(read_rules(self.filled.rules(), len(self.table.seats)).as_json())

    def label(self, key: str) -> str:
        return _("Game") if key == "preset" else str(self.in_force[key].label)

    def words(self, key: str, value: Any) -> str:
        if key == "preset":
            return PRESETS[value].title
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        choices = dict(getattr(self.in_force.fields[key], "choices", ()))
        return super().words(key, choices.get(value, value))

    def rules_to_draw(self) -> RulesForm:
        """After a conflict, the rules that were left alone are as the other person set them."""
        if not self.differences:
            return self.filled
        merged = rules_form(self.filled.rules())
        merged.initial = {**merged.initial, **self.left_alone()}
        return merged


@needs(Role.SCORER, "GET", "POST")
def change(request: Request, game_id: str) -> HttpResponse:
    table = find_table(game_id)
    relatives = {key: each for key, each in PRESETS.items() if each.family == table.rules.family}
    preset = asked if (asked := request.GET.get("preset", "")) in relatives else ""
    edit = RuleChange(posted(request), table, preset)
    context: dict[str, Any] = {"game": table.game, "relatives": relatives}
    status = 200
    try:
        if edit.is_bound:
            with editing(game_id) as table:
                edit = RuleChange(request.POST, table, preset)
                rules = edit.filled.rules()
                edit.refuse_if_stale()
                # What is applied is what was previewed, even if the form was touched in between.
                context["previewed"] = id_from(rules)
                if is_applied := edit.values()["apply"] == context["previewed"]:
                    change_rules(game_id, rules, by=request.device)
            if is_applied:
                messages.success(request, _("The rules are changed and the cards rescored."))
                return redirect(table.game)
            context["preview"] = preview_rules(table, rules)
    except Refusal as refusal:
        context["error"], status = refusal.message, status_of(refusal)
    context |= {"edit": edit, "form": edit.rules_to_draw()}
    return render(request, "setup/change_rules.html", context, status=status)


@needs(Role.SCORER, "POST")
def decks(request: Request, game_id: str) -> HttpResponse:
    raise_decks(game_id, RaiseDecks(request.POST).values()["decks"], by=request.device)
    return JsonResponse({}) if wants_json(request) else redirect("table", game_id)
