"""Two people who enter the same score agree, whichever of them was first."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.rules.errors import Refusal
from games.rules.family import Rules
from games.rules.limits import MAX_NOTE
from games.rules.play import Kind, Play
from games.selectors.tables import Table
from games.services.scoring.writes import Write, by_name, is_complete, points_of, round_after


def agreed_cells(table: Table, number: int, writes: Sequence[Write]) -> dict[str, Play | None]:
    """By seat, for each write that changes no score: what its cell should hold, from both."""
    held = table.sheet.plays.get(number, {})
    given = {write.seat_id: write.play for write in writes}
    blank: dict[str, Play | None] = {
        seat: None for seat, play in given.items() if not play and seat not in held
    }
    pairs = {
        seat: (held[seat], play)
        for seat, play in given.items()
        if play and seat in held and len(_both_notes(held[seat], play)) <= MAX_NOTE
    }
    repeats = {seat: pair for seat, pair in pairs.items() if _is_repeat(table.rules, *pair)}
    # Beside a hidden hand, whether the points match would tell a guesser something of its cards.
    if not any(table.entry(number, seat).is_hidden for seat in held):
        alike = repeats | _same_points(table, number, writes, pairs)
        for pick in (_fuller, _first):
            kept = {seat: pick(*pair) for seat, pair in alike.items()}
            if _scores_as_written(table, number, writes, kept):
                return blank | kept
    return blank | {seat: _first(*pair) for seat, pair in repeats.items()}


def _is_repeat(rules: Rules, old: Play, new: Play) -> bool:
    def essence(play: Play) -> Play:
        return replace(play, cards=rules.in_order(play), note="", order=0)

    return essence(old) == essence(new) or rules.continues(new, old)


def _same_points(
    table: Table, number: int, writes: Sequence[Write], pairs: Mapping[str, tuple[Play, Play]]
) -> dict[str, tuple[Play, Play]]:
    now, then = table.sheet.points.get(number, {}), _points_after(table, number, writes)

    def may_move(play: Play) -> bool:
        follows_the_worst = play.kind is Kind.SAT_OUT and play.typed is None
        return follows_the_worst and bool(table.sheet.missing(number))

    return {
        seat: pair
        for seat, pair in pairs.items()
        if now[seat] is not None
        and now[seat] == then.get(seat)
        and not any(map(may_move, pair))
        and table.rules.agree(*pair)
    }


def _points_after(table: Table, number: int, writes: Sequence[Write]) -> dict[str, int | None]:
    return points_of(table, number, round_after(table, number, writes))


def _scores_as_written(
    table: Table, number: int, writes: Sequence[Write], kept: Mapping[str, Play]
) -> bool:
    """One cell's kind can decide another's points, or whether the round stands at all."""
    others = [write for write in writes if write.seat_id not in kept]
    plays = round_after(table, number, others, kept)
    try:
        entered = [table.name(write.seat_id) for write in writes if write.play]
        complete = is_complete(table, number, plays)
        table.rules.refuse_round(entered, by_name(table, plays), complete=complete)
    except Refusal:
        return False
    return points_of(table, number, plays) == _points_after(table, number, writes)


def _first(old: Play, new: Play) -> Play:
    return replace(old, note=_both_notes(old, new))


def _fuller(old: Play, new: Play) -> Play:
    """Cards say more than the number that they come to."""

    def detail(play: Play) -> tuple[bool, ...]:
        return bool(play.adjust), play.is_whole_hand, bool(play.cards or play.outcome)

    best = new if detail(new) > detail(old) else old
    return replace(best, note=_both_notes(old, new), order=old.order)


def _both_notes(old: Play, new: Play) -> str:
    if new.note in old.note or old.note in new.note:
        return max(old.note, new.note, key=len)
    return f"{old.note} / {new.note}"
