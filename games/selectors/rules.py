"""The rules that a page can be asked about."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import Game, HouseRules
from games.rules.family import Rules
from games.rules.presets import PRESETS, describe_rules, stored_rules, usual_rules
from games.rules.words import with_commas
from games.selectors.cache import Cache
from games.selectors.games import past_games, with_seats
from games.selectors.history import today
from games.selectors.versions import current_edition


@dataclass(frozen=True)
class NamedRules:
    #: A preset's key, or the id of saved house rules or of a game.
    choice: str
    name: str
    rules: Rules
    game: Game | None = None
    #: Whether `decks` is a count that somebody settled on, rather than a default for the table.
    decks_chosen: bool = False


def _of_preset(key: str) -> NamedRules:
    return NamedRules(key, PRESETS[key].title, usual_rules(key))


def _of_saved(saved: HouseRules) -> NamedRules:
    chosen = saved.rules.get("decks") is not None
    return NamedRules(saved.id, saved.name, stored_rules(saved.rules), decks_chosen=chosen)


def all_rules() -> list[NamedRules]:
    """The family's own first, then the presets."""
    return [*map(_of_saved, HouseRules.objects.all()), *map(_of_preset, PRESETS)]


def find_rules(choice: str) -> NamedRules:
    if choice in PRESETS:
        return _of_preset(choice)
    if choice.isalnum():
        for saved in HouseRules.objects.filter(id=choice):
            return _of_saved(saved)
        for game in Game.objects.filter(id=choice, deleted=False):
            return NamedRules(choice, game.title, stored_rules(game.rules), game, decks_chosen=True)
    raise NotFound(_("There are no such rules."))


def saved_as(rules: Rules, among: Iterable[HouseRules]) -> HouseRules | None:
    """Decks follow the table's size, so they only choose between saved rules that are alike."""
    fields = rules.as_json()
    decks = {"decks": fields["decks"]} if "decks" in fields else {}
    alike = [each for each in among if stored_rules(each.rules).as_json() | decks == fields]
    fitting = (each for each in alike if each.rules.get("decks") in (None, fields.get("decks")))
    return next(fitting, alike[0] if alike else None)


def house_rules_line(rules: Rules) -> str:
    """Their saved name, or how they differ from the preset. Not who wins, nor when it ends."""
    saved = saved_as(rules, HouseRules.objects.all())
    if saved and saved.name != rules.title:
        return saved.name
    return with_commas(describe_rules(rules, without=["wins"]))


#: Enough that one odd evening changes nothing, and few enough that a new favourite takes over.
RECENT_GAMES = 40

_latest_of_each: Cache[dict[str, str]] = Cache(room=1)


def usual_games() -> list[Game]:
    """The latest game of each type, however old: the most played lately first, then the latest."""
    played = past_games().values_list("game_type", "id")
    recent = list(played[:RECENT_GAMES])
    # Only starting a game leaves the edition as it is, and that game is among the recent ones.
    latest = _latest_of_each.get_or_make(
        "all", (current_edition(), today()), lambda: dict(reversed(list(played)))
    ) | dict(reversed(recent))
    lately = Counter(game_type for game_type, _id in recent)
    games = with_seats(past_games().filter(id__in=latest.values()))
    return sorted(games, key=lambda game: -lately[game.game_type])
