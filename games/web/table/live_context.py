"""What the live part of the table shows."""

from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Status
from games.rules.family import Rules
from games.selectors.chances import win_chances
from games.selectors.games import rematch_of
from games.selectors.rules import house_rules_line
from games.selectors.tables import Table
from games.services.changes import can_undo
from games.services.facts import seats_scored
from games.services.seating import deck_advice
from games.web.entries.pad_data import pad_data
from games.web.families.registry import family_of
from games.web.http.fragments import piece
from games.web.table.banner import banner
from games.web.table.player_rows import player_rows
from games.web.table.result import result_context
from games.web.table.sheet_rows import sheet_context, sheet_row


def live_context(table: Table, can_score: bool, through: int) -> dict[str, Any]:
    game, sheet, family = table.game, table.sheet, family_of(table.rules)
    context = sheet_context(table, game.get_absolute_url(), through)
    change, now = table.last_change, sheet_row(table, sheet.current)
    latest = now if sheet.latest == sheet.current else None
    if sheet.latest and not latest:
        latest = sheet_row(table, sheet.latest)
    context |= {
        "game": game,
        "can_score": can_score,
        "playing": game.status == Status.PLAYING,
        "banner": banner(table, sheet.current, sheet.dealer(sheet.current)),
        "now": now,
        "latest": latest,
        "next_cell": next((cell for cell in now.cells if cell.seat in now.missing), None),
        "players": player_rows(table, now, latest, win_chances(table)),
        "waiting": [
            now if number == sheet.current else sheet_row(table, number)
            for number in sheet.unfinished[-4:]
        ],
        "can_end": sheet.latest and not sheet.unfinished and table.rules.ends_by_agreement,
        "showdown": family.round_detail(table, sheet.latest),
        "shows_cards": latest and any(cell.entry.cards for cell in latest.cells),
        "advice": "" if sheet.latest else table.rules.advice(len(table.seats)),
        "deck_advice": sheet.latest and deck_advice(table),
        "change": change,
        "changed_seats": seats_scored(change.after) if change else [],
        "can_undo": change and "deleted" not in change.after and can_undo(table, change),
    }
    if can_score:
        context["pad"] = pad_data(table, context["earlier"] + 1, context["through"])
    if game.status != Status.PLAYING:
        context |= result_context(table) | {"rematch": rematch_of(game)}
    return context


def terms(table: Table, edition: str) -> SafeString:
    """Which game this is, who wins it, and its house rules. Naming those renews the edition."""
    shown = table.game.table_name, table.rules
    return piece(("terms", table.game.id), (shown, edition), lambda: escape(_terms(*shown)))


def _terms(table_name: str, rules: Rules) -> str:
    target = _("ends at {points}").format(points=rules.target) if rules.target else ""
    title = rules.title if rules.title != rules.headline(1) else ""
    return " · ".join(
        filter(None, (table_name, title, house_rules_line(rules), rules.who_wins, target))
    )
