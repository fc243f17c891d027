"""Leaving a draft's lanes with one cell a round, and its written totals set apart."""

from itertools import pairwise

from games.formats.sheets.cells import BLANK, Cell
from games.formats.sheets.columns import filled_length
from games.formats.sheets.draft import Draft, Lane
from games.formats.sheets.guess import USUAL_LENGTHS
from games.formats.sheets.labels import Label
from games.formats.sheets.scores_with_totals import Cells, pair_lanes, split_both


def shape(draft: Draft) -> None:
    pair_lanes(draft)
    if draft.totals_only or not draft.lanes:
        return
    length = max(len(draft.labels), *(len(lane.cells) for lane in draft.lanes))
    for lane in draft.lanes:
        lane.cells += [BLANK] * (length - len(lane.cells))
    if not any(lane.running for lane in draft.lanes):
        split_both(draft)
    if all(lane.total is BLANK and not lane.running for lane in draft.lanes):
        _take_totals(draft)
    _follow_labels(draft)


def _take_totals(draft: Draft) -> None:
    """Totals that nothing names, below the rounds or above them."""
    lanes, labels = draft.lanes, draft.labels
    length = max(filled_length(lane.cells) for lane in lanes)
    for at in (length - 1, 0) if length >= 3 else ():
        if at < len(labels) and labels[at]:
            continue
        rest = [count for count in range(len(lanes[0].cells)) if count != at]
        # Among labelled rounds, a last row without a label is a total however wrong it is.
        is_apart = bool(labels) and at > 0 and all(labels[:at]) and len(labels) > 5
        if is_apart or _are_totals([(x.cells[at], [x.cells[n] for n in rest]) for x in lanes]):
            for lane in lanes:
                lane.total = lane.cells.pop(at)
                _take_leavers_total(lane)
            draft.keep_rounds(rest)
            return


def _are_totals(lanes: list[tuple[Cell, Cells]]) -> bool:
    written = [
        (total.value, [each.value for each in cells if each.value is not None])
        for total, cells in lanes
        if total.value is not None
    ]
    rounds = max((len(scores) for _, scores in written), default=0)
    if not any(total for total, _ in written):
        return False
    # A total of zero matches a row of zeros, and proves nothing.
    written = [(total, scores) for total, scores in written if total or any(scores)]
    exact = sum(total == sum(scores) for total, scores in written)
    if exact == len(written) and (len(written) > 1 or rounds >= 5):
        return True
    if all(all(a <= b for a, b in pairwise([*scores, total])) for total, scores in written):
        # Running totals, whose last row may be written again.
        return rounds in USUAL_LENGTHS and all([t] == scores[-1:] for t, scores in written)
    if rounds < 4 or rounds + 1 in USUAL_LENGTHS:
        return False
    near = sum(abs(total - sum(scores)) <= abs(total) / 4 for total, scores in written)
    if near == len(written):
        return exact > 0 or (rounds >= 6 and near > 1)
    return 2 * exact > len(written) or (2 * exact == len(written) and rounds in USUAL_LENGTHS)


def _take_leavers_total(lane: Lane) -> None:
    """In a notebook, a short line's total comes straight after its last score."""
    values = [each.value or 0 for each in lane.cells[: filled_length(lane.cells)]]
    if lane.total is BLANK and len(values) > 3 and 0 != values[-1] == sum(values[:-1]):
        lane.total, lane.cells[len(values) - 1] = lane.cells[len(values) - 1], BLANK


def _follow_labels(draft: Draft) -> None:
    """Put the newest round last, and keep a place for a round that the sheet skips."""
    numbers = [label.number for label in draft.labels if label]
    if len(numbers) < 3 or any(len(lane.cells) != len(numbers) for lane in draft.lanes):
        return
    places = {number: at for at, number in enumerate(numbers)}
    wanted = range(min(numbers), max(numbers) + 1)
    is_rank = any(label.is_rank for label in draft.labels if label)
    if len(places) < len(numbers) or len(wanted) - len(numbers) > min(2, len(numbers) // 4):
        return
    if numbers == list(wanted) or (numbers != sorted(numbers) and (is_rank or wanted[0] != 1)):
        return
    for lane in draft.lanes:
        lane.cells = [lane.cells[places[n]] if n in places else BLANK for n in wanted]
        lane.running = []
    draft.labels, draft.dealers = [Label(number, is_rank) for number in wanted], []
