"""Sheets that hold both round scores and running totals, and games in two tables."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, product

from games.formats.sheets.cells import BLANK, Cell
from games.formats.sheets.columns import filled_length
from games.formats.sheets.draft import Draft, Lane
from games.rules.text import name_key

Cells = list[Cell]
#: The share of running totals that must add up. Pencil sums have slips in them.
_AGREEMENT = 0.75
#: Ways to write both in one lane, each giving the scores and the running totals.
_BOTH: tuple[Callable[[list[int]], tuple[list[int], list[int]]], ...] = (
    lambda at: (at[::2], at[1::2]),
    lambda at: (at[:1] + at[1::2], at[::2]),  # The first score is its own total.
    lambda at: (at[: len(at) // 2], at[len(at) // 2 :]),
    lambda at: (at[1::2], at[::2]),
)


def runs_with(pairs: Sequence[tuple[Cells, Cells]], least: int = 2) -> bool:
    """Whether, in each pair, the second is the running total of the first."""
    right = wrong = 0
    for scores, running in pairs:
        before = None
        for score, total in zip(scores, running, strict=False):
            if total.value is None:
                before = None if before is None else before + (score.value or 0)
                continue
            if before is not None and total.value != before + (score.value or 0):
                wrong += 1
            elif before and score.value:
                right += 1
            before = total.value
    return right >= least and right >= _AGREEMENT * (right + wrong)


def joined(drafts: list[Draft]) -> Iterator[Draft]:
    """Two tables are one game if the second goes on from the first, or holds its running totals."""
    last = None
    for draft in drafts:
        if last is None or not _join(last, draft):
            yield from [last] if last else []
            last = draft
    yield from [last] if last else []


def _join(game: Draft, more: Draft) -> bool:
    if game.totals_only or more.totals_only or more.date not in (None, game.date):
        return False
    if more.key != game.key:
        return False
    if [name_key(x.name) for x in game.lanes] != [name_key(x.name) for x in more.lanes]:
        return False
    lanes = list(zip(game.lanes, more.lanes, strict=True))
    end, start = game.labels[-1] if game.labels else None, more.labels[0] if more.labels else None
    if end and start and start.number == end.number + 1 and not (more.title or more.date):
        for one, other in lanes:
            one.cells += [BLANK] * (len(game.labels) - len(one.cells)) + other.cells
            one.total = other.total
        game.labels += more.labels
    elif runs_with([(one.cells, other.cells) for one, other in lanes], least=3):
        for one, other in lanes:
            one.running = other.cells
    elif runs_with([(other.cells, one.cells) for one, other in lanes], least=3):
        for one, other in lanes:
            one.cells, one.running, one.total = other.cells, one.cells, other.total
    else:
        return False
    game.winner = game.winner or more.winner
    game.notes += filter(None, (more.title, *more.notes))
    if more.page is game.page:
        game.last = more.last
    return True


def pair_lanes(draft: Draft) -> None:
    kept: list[Lane] = []
    owners: dict[str, Lane] = {}
    for lane in sorted(draft.lanes, key=lambda lane: lane.is_spare):
        owner = owners.setdefault(name_key(lane.name), lane)
        if owner is not lane and runs_with([(owner.cells, lane.cells)], least=1):
            owner.running = lane.cells
            owner.total = lane.total if owner.total is BLANK else owner.total
        elif owner is not lane and runs_with([(lane.cells, owner.cells)], least=1):
            owner.cells, owner.running = lane.cells, owner.cells
        elif lane.is_spare and owner is not lane and _same_sum(owner, lane):
            owner.running = lane.cells
        elif lane.is_spare:
            if text := " ".join(each.text for each in [*lane.cells[:40], lane.total]).strip():
                draft.page.skip_cell(draft.first, text, "These are not one player's scores.")
        elif any(each.value is not None for each in (*lane.cells, lane.total)) or draft.totals_only:
            kept.append(lane)
        else:
            draft.remarks.append(f"{lane.name[:60]} has no scores, and was taken not to play.")
    draft.lanes = kept


def _same_sum(owner: Lane, spare: Lane) -> bool:
    """For a game too short, or too full of zeros, to prove running totals step by step."""
    totals = [each.value for each in spare.cells if each.value is not None]
    return totals[-1:] == [sum(each.value or 0 for each in owner.cells)]


def split_both(draft: Draft) -> None:
    lanes = draft.lanes
    filled = max(filled_length(lane.cells) for lane in lanes)
    # With or without a total at the end, and with or without the rounds never played.
    lengths = [n for n in dict.fromkeys((filled, filled - 1, len(lanes[0].cells))) if n >= 4]
    ways = []
    for length, form in product(lengths, _BOTH):
        scores, running = form(list(range(length)))
        if len(scores) == len(running):
            pairs = [([x.cells[n] for n in scores], [x.cells[n] for n in running]) for x in lanes]
            ways.append((length, scores, pairs))
    for fits, (length, scores, pairs) in product((_run_exactly, _run_mostly), ways):
        if fits(pairs):
            for lane, pair in zip(lanes, pairs, strict=True):
                lane.total = lane.cells[length] if length < filled else lane.total
                lane.cells, lane.running = pair
            draft.keep_rounds(scores)
            return


def _run_exactly(pairs: Sequence[tuple[Cells, Cells]]) -> bool:
    """With no slip at all, even a short game full of zeros is proof enough."""
    for scores, running in pairs:
        totals = accumulate(each.value or 0 for each in scores)
        if any(each.value != total for each, total in zip(running, totals, strict=True)):
            return False
    scored = sum(bool(each.value) for scores, _ in pairs for each in scores[1:])
    return len(pairs[0][0]) >= 3 and scored >= 2


def _run_mostly(pairs: Sequence[tuple[Cells, Cells]]) -> bool:
    return runs_with(pairs, least=4)
