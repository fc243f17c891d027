"""The games that the set-up screen offers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game, HouseRules
from games.rules.family import Rules
from games.rules.presets import PRESETS, describe_rules, for_any_table, stored_rules, usual_rules
from games.rules.words import sentence, with_commas
from games.selectors.rules import saved_as, usual_games
from games.web.families.registry import family_of
from games.web.http.filters import initial

#: Beside the one that is chosen.
_ONE_TAP_AWAY = 2


@dataclass(frozen=True)
class Offer:
    #: A preset's key, or the id of saved house rules or of a game to play again.
    choice: str
    rules: Rules
    saved_name: str = ""

    @property
    def needs_a_name(self) -> bool:
        return family_of(self.rules).takes_a_name and self.rules == usual_rules(self.rules.preset)

    @property
    def title(self) -> str:
        return PRESETS[self.rules.preset].title if self.needs_a_name else self.rules.title

    @property
    def line(self) -> str:
        """`Christmas rules: aces high, 2 jokers a deck`."""
        fields, own = self.rules.as_json(), describe_rules(self.rules)
        if fields.get("target"):
            own.append(_("to {target}").format(target=fields["target"]))
        if fields.get("length"):
            rounds = ngettext("{count:,} round", "{count:,} rounds", fields["length"])
            own.append(rounds.format(count=fields["length"]))
        name = "" if self.saved_name == self.rules.title else self.saved_name
        if name and own:
            return _("{name}: {rules}").format(name=name, rules=with_commas(own))
        return name or sentence(with_commas(own)) or PRESETS[self.rules.preset].blurb

    @property
    def badge(self) -> str:
        first = self.rules.round(1)
        return "+" if self.needs_a_name else first.wild or str(first.cards or initial(self.title))


def rules_to_replay(game: Game) -> dict[str, Any]:
    began = sum(seat.first_round == 1 for seat in game.seats.all())
    return for_any_table(stored_rules(game.rules), began)


def rules_of(choice: str) -> Mapping[str, Any] | None:
    """None once they have been deleted."""
    if choice in PRESETS:
        return {"preset": choice}
    for saved in HouseRules.objects.filter(id=choice):
        return dict(saved.rules)
    return next(map(rules_to_replay, Game.objects.filter(id=choice)), None)


def named(choice: str, rules: Rules, saved: Sequence[HouseRules]) -> Offer:
    """Under the name that they are saved by, as long as they are unchanged."""
    same = saved_as(rules, sorted(saved, key=lambda each: each.id != choice))
    return Offer(choice, rules, same.name if same else "")


class Offers:
    def __init__(self) -> None:
        self.house_rules = list(HouseRules.objects.all())
        self.usual = [self._again(game) for game in usual_games()]
        self.saved = [Offer(h.id, stored_rules(h.rules), h.name) for h in self.house_rules]
        self.presets = [Offer(key, usual_rules(key)) for key in PRESETS]

    def _again(self, game: Game) -> Offer:
        rules = stored_rules(rules_to_replay(game))
        for saved in self.house_rules:
            if stored_rules(saved.rules) == rules:
                return Offer(saved.id, rules, saved.name)
        is_plain = rules == usual_rules(rules.preset)
        return named(rules.preset if is_plain else game.id, rules, self.house_rules)

    def own(self) -> list[Offer]:
        """The family's own rules, named or not."""
        own = {offer.choice: offer for offer in [*self.usual, *self.saved]}
        return [offer for choice, offer in own.items() if choice not in PRESETS]

    def beside(self, chosen: Rules) -> list[Offer]:
        """The other usual games. While there are few, the first preset of each other family."""
        others = [offer for offer in self.usual if offer.rules.game_type != chosen.game_type]
        for offer in self.presets:
            if offer.rules.family not in {chosen.family, *(each.rules.family for each in others)}:
                others.append(offer)
        return others[:_ONE_TAP_AWAY]
