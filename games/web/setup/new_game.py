"""The set-up screen's state: which game, who sits where, who deals."""

from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import gettext as _

from games.models import HouseRules, Player
from games.models.ids import new_id
from games.rules.errors import Refusal
from games.rules.limits import MIN_PLAYERS
from games.rules.presets import (
    DEFAULT_PRESET,
    PRESETS,
    USUAL_TABLE,
    for_any_table,
    read_rules,
    stored_rules,
)
from games.selectors.games import last_game
from games.web.families.registry import rules_form
from games.web.families.rules_form import RulesForm


@dataclass
class NewGame:
    #: A preset's key, or the id of saved house rules.
    choice: str
    form: RulesForm
    seated: list[Player]
    dealer_id: str = ""
    #: Tells a second press of Start from a second game.
    ticket: str = ""
    #: Typed, and not yet added or saved.
    new_name: str = ""
    rules_name: str = ""

    @classmethod
    def like_last_time(cls) -> Self:
        game = last_game()
        if game is None:
            return cls(DEFAULT_PRESET, rules_form({"preset": DEFAULT_PRESET}), [], ticket=new_id())
        seats = list(game.seats.all())
        began = sum(seat.first_round == 1 for seat in seats)
        frozen = stored_rules(game.rules)
        named = (h.id for h in HouseRules.objects.all() if read_rules(h.rules, began) == frozen)
        stayed = [s.player for s in seats if s.last_round is None and not s.player.archived]
        form = rules_form(for_any_table(frozen, began))
        return cls(next(named, frozen.preset), form, stayed, ticket=new_id())

    def rules(self) -> dict[str, Any]:
        return self.form.rules() if self.form.is_bound else rules_of(self.choice)

    def seat(self, player: Player) -> None:
        if player not in self.seated:
            self.seated.append(player)

    @property
    def dealer(self) -> Player | None:
        named = (player for player in self.seated if player.id == self.dealer_id)
        return next(named, self.seated[0] if self.seated else None)

    def roster(self) -> list[Player]:
        others = Player.objects.filter(archived=False)
        return self.seated + [player for player in others if player not in self.seated]

    def advice(self) -> str:
        size = len(self.seated) if len(self.seated) >= MIN_PLAYERS else USUAL_TABLE
        try:
            rules = self.form.rules() if self.form.is_bound else self.form.start
            return read_rules(rules, size).advice(size)
        except Refusal as refusal:
            return refusal.message


def rules_of(choice: str) -> dict[str, Any]:
    if choice in PRESETS:
        return {"preset": choice}
    for saved in HouseRules.objects.all():
        if saved.id == choice:
            return dict(saved.rules)
    raise Refusal("bad_rules", _("Those house rules have been deleted. Pick another game."))
