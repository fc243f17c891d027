"""What the live part of the table shows."""

from typing import Any

from games.models import Status
from games.selectors.chances import win_chances
from games.selectors.games import rematch_of
from games.selectors.tables import Table
from games.services.changes import can_undo
from games.web.entries.pad_data import pad_data
from games.web.families.registry import family_of
from games.web.table.banner import banner
from games.web.table.result import result_context
from games.web.table.sheet_rows import sheet_context, sheet_row


def live_context(table: Table, can_score: bool, through: int) -> dict[str, Any]:
    game, sheet, family = table.game, table.sheet, family_of(table.rules)
    context = sheet_context(table, game.get_absolute_url(), through)
    dealer = sheet.dealer(sheet.current)
    change = table.last_change
    context |= {
        "game": game,
        "can_score": can_score,
        "playing": game.status == Status.PLAYING,
        "banner": banner(table, sheet.current, dealer),
        "dealer_id": dealer,
        "now": sheet_row(table, sheet.current),
        "latest": sheet_row(table, sheet.latest) if sheet.latest else None,
        "waiting": [sheet_row(table, number) for number in sheet.unfinished[-4:]],
        "can_end": sheet.latest and not sheet.unfinished and table.rules.ends_by_agreement,
        "can": family.can,
        "showdown": family.round_detail(table, sheet.latest),
        "next_round": sheet.current + 1 if sheet.latest == sheet.current < sheet.last_open else 0,
        "advice": "" if sheet.latest else table.rules.advice(len(table.seats)),
        "change": change,
        "can_undo": change and "deleted" not in change.after and can_undo(table, change),
    }
    chances = win_chances(table)
    context["chances"] = bool(chances)
    context["players"] = [
        (cell, _chance(chances.get(cell.seat.id))) for cell in context["now"].cells
    ]
    if can_score:
        context["pad"] = pad_data(table, context["earlier"] + 1, context["through"])
    if game.status != Status.PLAYING:
        context |= result_context(table) | {"rematch": rematch_of(game)}
    return context


def _chance(share: float | None) -> str:
    """Never a flat 0 or 100, since past rounds cannot show what is certain."""
    if share is None:
        return ""
    return "under 1%" if share < 0.01 else "over 99%" if share > 0.99 else f"{share:.0%}"
