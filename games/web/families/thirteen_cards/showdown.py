"""A Thirteen Cards showdown, with players in place of seat ids."""

from typing import Any

from games.rules.thirteen_cards.rules import ThirteenCardsRules
from games.rules.thirteen_cards.showdown import Meeting
from games.selectors.tables import Table
from games.web.families.parts import Part


def showdown_part(
    rules: ThirteenCardsRules, table: Table, number: int, spelled_out: bool
) -> Part | None:
    sheet = table.sheet
    played = sheet.plays.get(number, {})
    plays = {seat.id: played[seat.id] for seat in table.seats if seat.id in played}
    showdown = rules.showdown(plays, complete=not sheet.missing(number))
    if showdown is None:
        return None
    points = showdown.points
    shown = {
        "hands": [
            {
                "seat": table.seat(seat_id),
                "hand": hand,
                "points": points[seat_id],
                "swept_the_table": showdown.swept_the_table(seat_id),
            }
            for seat_id, hand in showdown.hands.items()
        ],
        "meetings": [_meeting(table, meeting) for meeting in showdown.meetings],
    }
    return Part(
        "families/thirteen_cards/showdown.html", {"showdown": shown, "spelled_out": spelled_out}
    )


def _meeting(table: Table, meeting: Meeting) -> dict[str, Any]:
    first, second = table.name(meeting.first), table.name(meeting.second)
    winners = {1: first, -1: second, 0: ""}
    payer, payee = (second, first) if meeting.net > 0 else (first, second)
    return {
        "outcome": f"{payer} pays {payee} {abs(meeting.net)}"
        if meeting.net
        else f"{first} and {second} draw",
        "swept": meeting.sweeper is not None,
        "lines": [(line, winners[line.side]) for line in meeting.lines],
    }
