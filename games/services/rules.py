"""House rules saved under a name, and changing a game's rules once it has begun."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from games.changelog import Action
from games.errors import Conflict
from games.models import Device, HouseRules, Seat
from games.models.ids import id_from
from games.rules.errors import Refusal
from games.rules.family import Rules
from games.rules.presets import describe_rules, read_rules
from games.rules.text import clean_name, name_key
from games.rules.words import with_commas
from games.selectors.tables import Table
from games.services.changes import commit_if_new, editing
from games.services.facts import write_fact
from games.services.revisions import mark_changed
from games.services.scoring.targets import resumption
from games.services.settle import settle


@transaction.atomic
def save_house_rules(name: str, rules: Mapping[str, Any], *, replacing: str = "") -> HouseRules:
    """Other rules of that name are replaced only given the mark that their conflict carried."""
    name = clean_name(name)
    read_rules(rules)
    for old in HouseRules.objects.filter(name_key=name_key(name)):
        old_rules = read_rules(old.rules)
        mark = id_from(old.id, old_rules.as_json(), old.rules.get("decks"))
        is_same = (old_rules, old.rules.get("decks")) == (read_rules(rules), rules.get("decks"))
        if not is_same and replacing != mark:
            message = _("You already have other rules called “{name}” ({rules}).")
            words = with_commas([old_rules.title, *describe_rules(old_rules)])
            raise Conflict(
                message.format(name=old.name, rules=words), code="name_taken", replacing=mark
            )
    saved, _is_new = HouseRules.objects.update_or_create(
        name_key=name_key(name), defaults={"name": name, "rules": rules}
    )
    mark_changed()
    return saved


@transaction.atomic
def forget_house_rules(rules_id: str) -> None:
    HouseRules.objects.filter(id=rules_id).delete()
    mark_changed()


@dataclass(frozen=True)
class Preview:
    changed_fields: list[str]
    rescored: int
    #: Each seat as it is and as it would be.
    seats: list[tuple[Seat, Seat]]
    #: Entries that the new rules would have refused. They are kept and scored.
    misfits: list[str]


def preview_rules(table: Table, given: Mapping[str, Any]) -> Preview:
    rules = _read_for(table, given)
    draft = table.draft()
    facts = {"rules": rules.as_json()}
    for key, value in (facts | resumption(table, facts)).items():
        write_fact(draft, key, value, "")
    trial = settle(draft)
    rescored = [cell for cell, entry in trial.entries.items() if entry is not table.entries[cell]]
    misfits = []
    for number, plays in sorted(trial.sheet.plays.items()):
        for seat_id, play in plays.items():
            if table.entry(number, seat_id).is_hidden:
                continue  # Whether it fits would say what it is.
            try:
                rules.refuse(number, play)
            except Refusal as refusal:
                about = {"number": number, "name": table.name(seat_id), "why": refusal.message}
                misfits.append(_("Round {number}, {name}: {why}").format_map(about))
    seats = list(zip(table.seats, trial.seats, strict=True))
    changed = [rules.field_name(key) for key in _changed_fields(table, rules)]
    return Preview(changed, len(rescored), seats, misfits)


def change_rules(game_id: str, given: Mapping[str, Any], *, by: Device) -> None:
    """Card entries are rescored. Typed numbers stay as typed."""
    with editing(game_id) as table:
        _commit_rules(table, _read_for(table, given), by)


def raise_decks(game_id: str, decks: int, *, by: Device) -> None:
    with editing(game_id) as table:
        decks = max(decks, table.game.rules.get("decks", decks))
        _commit_rules(table, _read_for(table, {**table.game.rules, "decks": decks}), by)


def _commit_rules(table: Table, rules: Rules, by: Device) -> None:
    action = Action(
        "rules_changed", {"preset": rules.preset, "fields": _changed_fields(table, rules)}
    )
    commit_if_new(table, {"rules": rules.as_json()}, by=by, action=action)


def _read_for(table: Table, given: Mapping[str, Any]) -> Rules:
    rules = read_rules(given, len(table.seats))
    if rules.family != table.rules.family:
        message = _("{game} can't become {other} once begun.")
        raise Refusal("bad_rules", message.format(game=table.rules.title, other=rules.title))
    return rules


def _changed_fields(table: Table, rules: Rules) -> list[str]:
    old = table.rules.as_json()
    return [key for key, value in rules.as_json().items() if old.get(key) != value]
