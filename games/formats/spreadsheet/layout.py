"""The table that CSV and xlsx exports share: a row for each player in each game.

Every later release must read this. Columns are found by their headings and rows by their game and
seat, so either may be moved. Raise `VERSION` if a column changes its meaning.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from enum import StrEnum

from games.formats.document import ScoredGame
from games.formats.spreadsheet.details import write_details
from games.rules.family import Rules
from games.rules.play import Kind

#: 2 has teams, winners named in games with rounds, and `Column.DETAILS`.
VERSION = 2
#: A longer game goes on in further rows, so that one marathon can't widen the whole table.
ROUNDS_ACROSS = 20
ROUND_HEADINGS = tuple(f"Round {number}" for number in range(1, ROUNDS_ACROSS + 1))
#: Rules too long for one of Excel's cells are deflated, and marked with this.
PACKED = "packed "
_LONGEST_CELL = 32_000

Cell = str | int | None


class Column(StrEnum):
    """A word before a value, as in `on 2019-12-24`, keeps a spreadsheet from rewriting it."""

    DATE = "Date"
    GAME = "Game"
    PLAYER = "Player"
    PLACE = "Place"
    TOTAL = "Total"
    ROUNDS = "Rounds in this row"
    STATUS = "Status"
    SEAT = "Seat"
    #: Partners have the same seat, and the same scores, on a row each.
    MEMBER = "Number in team"
    START = "Starting points"
    JOINED = "Joined in round"
    LEFT = "Left after round"
    SAT_OUT = "Sat out"
    DETAILS = "Bids, tricks and phases"
    DEALER = "Named dealer"
    STOPPED = "Ended after round"
    TOTALS_ONLY = "Totals only"
    WON = "Named winner"
    ID = "Game ID"
    FORMAT = "Family Scoreboard format"
    # The rest are written once for a game, on its first row.
    EXPORTED_DATE = "Date as exported"
    STARTED = "Started"
    RULES = "Rules"
    TABLE = "Table"
    WHERE = "Where"
    NOTE = "Note"


_COLUMNS = [column.value for column in Column]
_SCORES_AT = _COLUMNS.index(Column.ROUNDS)
HEADINGS = (*_COLUMNS[:_SCORES_AT], *ROUND_HEADINGS, *_COLUMNS[_SCORES_AT:])


def table_rows(games: Iterable[ScoredGame], ending: str) -> Iterator[list[Cell]]:
    """Each beside `HEADINGS`."""
    rules, rules_text = None, ""
    for scored in games:
        game = scored.game
        if game.rules != rules:
            rules, rules_text = game.rules, _rules_text(game.rules)
        always: dict[str, Cell] = {
            # Excel would take 2019-12 for the first of the month, and 3-13 for a day in March.
            Column.DATE: re.sub(r"^\d{4}-\d\d$", r"\g<0>-??", game.played_on),
            Column.GAME: game.rules.title.replace("3-13", "3–13"),
            Column.STATUS: str(scored.status),
            Column.STOPPED: game.stopped_after,
            Column.TOTALS_ONLY: "yes" if game.totals_only else None,
            Column.ID: f"game-{scored.id}",
            Column.FORMAT: f"{ending} {VERSION}",
        }
        once: dict[str, Cell] = {
            Column.EXPORTED_DATE: game.played_on and f"on {game.played_on}",
            Column.STARTED: f"at {game.started_at.isoformat()}" if game.started_at else None,
            Column.RULES: rules_text,
            Column.TABLE: game.table_name,
            Column.WHERE: game.place,
            Column.NOTE: game.note,
        }
        for at, seat in enumerate(game.seats):
            for member in range(len(seat.names)):
                for row in _player_rows(scored, at, member):
                    yield list(map((always | once | row).get, HEADINGS))
                    once = {}


def _player_rows(scored: ScoredGame, at: int, member: int) -> Iterator[dict[str, Cell]]:
    game, seat = scored.game, scored.game.seats[at]
    late = seat.first_round > 1
    # On the player's first row alone, so that adding up a column counts each game once.
    result: dict[str, Cell] = {
        Column.PLACE: scored.places[at],
        Column.TOTAL: seat.carried if game.totals_only else scored.totals[at],
        Column.JOINED: seat.first_round if late else None,
        Column.LEFT: seat.last_round,
        Column.WON: "yes" if seat.won else None,
    }
    if not game.totals_only and (late or seat.carried is not None):
        result[Column.START] = scored.starts[at]
    deals = [
        number
        for number, dealer in sorted(game.dealers.items())
        if (dealer, game.dealing_partners.get(number, 0) % len(seat.names)) == (at, member)
    ]
    for first in range(1, max([1, *game.plays, *game.dealers]) + 1, ROUNDS_ACROSS):
        numbers = range(first, first + ROUNDS_ACROSS)
        plays = {n: game.plays[n][at] for n in numbers if at in game.plays.get(n, ())}
        yield {
            **result,
            **{ROUND_HEADINGS[n - first]: scored.points[n][at] for n in plays},
            Column.PLAYER: seat.names[member],
            Column.SEAT: at + 1,
            Column.MEMBER: member + 1 if seat.partners else None,
            Column.ROUNDS: f"rounds {first} to {numbers[-1]}" if first > 1 else None,
            Column.SAT_OUT: _rounds([n for n, play in plays.items() if play.kind is Kind.SAT_OUT]),
            Column.DETAILS: write_details(game.rules, plays),
            Column.DEALER: _rounds([n for n in deals if n in numbers]),
        }
        result = {}


def _rounds(numbers: list[int]) -> str | None:
    if not numbers:
        return None
    return f"round{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def _rules_text(rules: Rules) -> str:
    text = json.dumps(rules.as_json(), separators=(",", ":"))
    if len(text) <= _LONGEST_CELL:
        return text
    return PACKED + base64.b64encode(zlib.compress(text.encode(), 9)).decode()
