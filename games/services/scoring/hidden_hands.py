"""Asking before a hand that waits for its showdown is lost."""

from collections.abc import Iterator, Sequence

from django.utils.translation import ngettext

from games.rules.errors import Question
from games.rules.play import Kind, Play
from games.rules.words import listed
from games.selectors.tables import Table
from games.services.scoring.writes import Write


def question_lost_hands(table: Table, number: int, writes: Sequence[Write]) -> Iterator[Question]:
    """Nobody can look at a hidden hand, so nobody would notice that it was gone."""
    lost = [write for write in writes if table.entry(number, write.seat_id).is_hidden]
    if lost:
        names = listed(table.name(write.seat_id) for write in lost)
        message = ngettext(
            "{names} has already entered a hand, which is hidden until the showdown.",
            "{names} have already entered hands, which are hidden until the showdown.",
            len(lost),
        )
        answer = _answer([write.play for write in lost])
        yield Question("hidden_hand", message.format(names=names), answer=answer.format(name=names))


def _answer(plays: Sequence[Play | None]) -> str:
    kinds, count = {play and play.kind for play in plays}, len(plays)
    if kinds == {None}:
        return ngettext("Clear {name}'s hidden hand", "Clear the hidden hands of {name}", count)
    if Kind.POINTS in kinds:
        return ngettext(
            "Drop {name}'s hidden hand and save the points",
            "Drop the hidden hands of {name} and save the points",
            count,
        )
    if Kind.PLACES in kinds:
        return ngettext(
            "Drop {name}'s hidden hand and save the places",
            "Drop the hidden hands of {name} and save the places",
            count,
        )
    if kinds == {Kind.SAT_OUT}:
        return ngettext(
            "Drop the hidden hand and sit {name} out",
            "Drop the hidden hands and sit {name} out",
            count,
        )
    return ngettext("Replace {name}'s hidden hand", "Replace the hidden hands of {name}", count)
