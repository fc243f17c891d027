"""Saving, checking and moving scores."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from games.changelog import Action, Arguments, logged_score
from games.errors import Conflict, NotFound, Unconfirmed
from games.models import Device, Entry
from games.rules.errors import Question, Refusal
from games.rules.play import Play
from games.rules.text import within_points_limit
from games.selectors.documents import entry_document, round_document
from games.selectors.tables import Table
from games.services.changes import commit, editing, run_idempotently
from games.services.facts import entry_fact


@dataclass(frozen=True)
class Write:
    seat_id: str
    #: The cell's revision as the writer saw it.
    revision: int
    #: None clears the cell.
    play: Play | None
    #: True answers every question; codes answer only the questions that were shown.
    confirmed: bool | Collection[str] = False

    @property
    def from_a_screen(self) -> bool:
        return not isinstance(self.confirmed, bool)


def save_entry(game_id: str, number: int, write: Write, *, op: str, by: Device) -> dict[str, Any]:
    def act() -> dict[str, Any]:
        saved = _save(table, number, [write], by)
        reply = entry_document(saved, saved.entry(number, write.seat_id))
        return reply | {"game_revision": saved.game.revision}

    with editing(game_id) as table:
        return run_idempotently(table, op, f"{number}:{write.seat_id}", act)


def save_round(
    game_id: str, number: int, writes: Sequence[Write], *, op: str, by: Device
) -> dict[str, Any]:
    """All of the entries or none."""
    if not writes or len({write.seat_id for write in writes}) < len(writes):
        raise Refusal(
            "bad_entry", _("A round takes one or more entries, and one at most for a seat.")
        )
    with editing(game_id) as table:
        return run_idempotently(
            table, op, str(number), lambda: round_document(_save(table, number, writes, by), number)
        )


def check(table: Table, number: int, write: Write) -> list[Question]:
    """Raise the refusal, or return the questions, that saving would meet."""
    refuse_closed_cell(table, number, write.seat_id)
    return _judge(table, number, [write], _round_after(table, number, [write]))


def _judge(
    table: Table, number: int, writes: Sequence[Write], plays: dict[str, Play]
) -> list[Question]:
    """`plays` is the round as it would be after `writes`."""
    for write in writes:
        if write.play:
            table.rules.refuse(number, write.play)
    entered = [table.name(write.seat_id) for write in writes if write.play]
    if not entered:
        return []
    table.rules.refuse_round(plays)
    by_name = {seat.player.name: plays[seat.id] for seat in table.seats if seat.id in plays}
    complete = len(plays) == len(table.sheet.seated(number))
    for points in table.rules.score(number, plays, complete=complete).values():
        within_points_limit(points or 0)
    questions = table.rules.question(number, entered, by_name, complete=complete)
    for write in writes:
        if write.play and write.from_a_screen:
            questions += table.rules.remarks(number, write.play)
    return questions


def refuse_closed_cell(table: Table, number: int, seat_id: str) -> None:
    sheet, name = table.sheet, table.name(seat_id)
    if not 1 <= number <= sheet.last_open:
        message = _("This game has no round {number}: it goes up to round {last}.")
        raise NotFound(message.format(number=number, last=sheet.last_open))
    if seat_id not in sheet.seated(number):
        message = _("{name} was not at the table in round {number}.")
        raise Refusal("not_seated", message.format(name=name, number=number))


def _save(table: Table, number: int, writes: Sequence[Write], by: Device) -> Table:
    for write in writes:
        refuse_closed_cell(table, number, write.seat_id)
        _refuse_stale(table, table.entry(number, write.seat_id), write.revision)
    plays = _round_after(table, number, writes)
    questions = _judge(table, number, writes, plays)
    if unanswered := [q for q in questions if not any(_answers(w, q) for w in writes)]:
        raise Unconfirmed(unanswered)

    facts: dict[str, Any] = {}
    for write in writes:
        facts |= entry_fact(number, write.seat_id, plays.get(write.seat_id))
    return commit(table, facts, by=by, action=lambda saved: _scored(table, saved, number, writes))


def _answers(write: Write, question: Question) -> bool:
    confirmed = write.confirmed
    return confirmed if isinstance(confirmed, bool) else question.code in confirmed


def _round_after(table: Table, number: int, writes: Sequence[Write]) -> dict[str, Play]:
    plays = dict(table.sheet.plays.get(number, {}))
    zeros = table.rules.zeros(number, plays)
    for write in writes:
        last = max([0, *(play.order for play in plays.values())])
        old = plays.pop(write.seat_id, None)
        if write.play:
            # Adding a note to the first one out must not send them to the back of the queue.
            order = old.order if old and write.seat_id in zeros else last + 1
            plays[write.seat_id] = replace(write.play, order=order)
    return plays


def _refuse_stale(table: Table, entry: Entry, revision: int) -> None:
    if entry.revision == revision:
        return
    message = _("{name}'s round {number} is blank on the scoreboard, at revision 0.")
    if entry.revision:
        message = _("{who} changed {name}'s round {number} to {score} first.")
    name, score = table.name(entry.seat_id), entry.describe() or _("blank")
    raise Conflict(
        message.format(who=entry.changed_by, name=name, number=entry.round, score=score),
        current=entry_document(table, entry) | {"text": score},
    )


def _scored(was: Table, now: Table, number: int, writes: Sequence[Write]) -> Action:
    def score(table: Table, seat_id: str) -> Arguments | None:
        entry = table.entry(number, seat_id)
        return logged_score(entry.play, entry.points)

    cells = [
        {"name": now.name(seat_id), "now": score(now, seat_id), "was": score(was, seat_id)}
        for seat_id in (write.seat_id for write in writes)
    ]
    return Action("scored", {"number": number, "cells": cells})


def move_entry(
    game_id: str,
    number: int,
    source: tuple[str, int],
    target: tuple[str, int],
    *,
    op: str,
    by: Device,
) -> None:
    """Give a score to another player, who gives theirs back if they have one.

    `source` and `target` are each a seat id and the cell's revision as the writer saw it.
    """

    def act() -> dict[str, Any]:
        for seat_id, revision in (source, target):
            refuse_closed_cell(table, number, seat_id)
            _refuse_stale(table, table.entry(number, seat_id), revision)
        giver, taker = source[0], target[0]
        given, returned = table.entry(number, giver).play, table.entry(number, taker).play
        if given is None or giver == taker:
            raise Refusal("nothing_to_move", _("Pick a score, and another player to give it to."))
        about = {"number": number, "giver": table.name(giver), "taker": table.name(taker)}
        action = Action("scores_swapped" if returned else "score_moved", about)
        facts = entry_fact(number, giver, returned) | entry_fact(number, taker, given)
        commit(table, facts, by=by, action=action)
        return {}

    with editing(game_id) as table:
        run_idempotently(table, op, f"move:{number}", act)


def make_first_out(game_id: str, number: int, seat_id: str, *, by: Device) -> None:
    with editing(game_id) as table:
        plays, name = table.sheet.plays.get(number, {}), table.name(seat_id)
        if seat_id not in table.rules.zeros(number, plays):
            message = _("{name} did not reach zero in round {number}.")
            raise Refusal("not_out", message.format(name=name, number=number))
        if table.rules.first_out(number, plays) != seat_id:
            earliest = min([0, *(play.order for play in plays.values())])
            facts = entry_fact(number, seat_id, replace(plays[seat_id], order=earliest - 1))
            commit(
                table, facts, by=by, action=Action("out_first", {"number": number, "name": name})
            )
