"""Grids of text to a `Reading`, letting the file as a whole settle what one game cannot."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

from games.formats.document import Options, PastGame, Reading, Remark, Unused
from games.formats.sheets.cells import cell
from games.formats.sheets.dates import ORDERS, Written, either_way, proofs
from games.formats.sheets.draft import Draft
from games.formats.sheets.finish import Finisher
from games.formats.sheets.guess import named_preset
from games.formats.sheets.labels import Role
from games.formats.sheets.page import Page
from games.formats.sheets.running import Verdict, judge
from games.formats.sheets.scan import scan
from games.formats.sheets.scores_with_totals import joined
from games.formats.sheets.shape import shape
from games.formats.sheets.titles import title_date
from games.formats.sheets.written import named_winners
from games.rules.errors import Refusal
from games.rules.text import name_key
from games.rules.words import counted, quoted

_UNNAMED_SHEETS = ("sheet", "tabelle", "feuil", "feuille", "hoja", "blad", "ark", "table")


def read_grids(
    grids: Iterable[tuple[str, list[list[str]]]], options: Options, *, file_name: str = ""
) -> Reading:
    """Each grid comes with its worksheet's name. A file with no games gives an empty reading."""
    reading, finisher = Reading(), Finisher(options)
    dates: list[tuple[PastGame, Written]] = []
    try:
        for name, grid in grids:
            page = Page.of(name, enumerate(grid, start=1), reading)
            for draft, game in _games(page, options, finisher, file_name):
                reading.games.append(game)
                dates += [(game, draft.date)] if draft.date else []
    finally:
        cell.cache_clear()
    reading.assumptions += finisher.assumptions.remarks(len(reading.games))
    reading.doubts += finisher.doubts.remarks(len(reading.games))
    _settle_dates(reading, dates, options.dates)
    _settle_unreadable(reading, options)
    _settle_names(reading.games)
    return reading


def _games(
    page: Page, options: Options, finisher: Finisher, file_name: str
) -> Iterator[tuple[Draft, PastGame]]:
    drafts = scan(page, options)
    _leave_out(drafts, options.leave_out)
    drafts = list(filter(_is_a_game, joined(drafts)))
    if len(drafts) == 1:
        _take_sheet_name(drafts[0], page.name)
    named, high = _named_for_all(page, file_name), _highest_wins(drafts)
    verdicts = list(map(judge, drafts))
    habits = {verdict.is_running for verdict in verdicts if verdict and verdict.is_sure}
    for draft, verdict in zip(drafts, verdicts, strict=True):
        running = _is_running(draft, verdict, habits, options, finisher)
        try:
            game = finisher.game(draft, named, running=running, high=high)
        except Refusal as cause:
            line = draft.page.lines[draft.first]
            raise Refusal(cause.code, f"At {draft.where}: {cause.message}", line=line) from None
        draft.lanes.clear()  # A big file's drafts and games need not all be held at once.
        yield draft, game


def _leave_out(drafts: list[Draft], names: tuple[str, ...]) -> None:
    keys, told = set(map(name_key, names)), set[str]()
    for draft in drafts if keys else ():
        for lane in draft.lanes:
            if (key := name_key(lane.name)) in keys and key not in told:
                told.add(key)
                draft.page.skip_cell(draft.first, lane.name, "It was left out, as not a player.")
        draft.lanes = [lane for lane in draft.lanes if name_key(lane.name) not in keys]


def _is_a_game(draft: Draft) -> bool:
    shape(draft)
    has_rounds = any(each.value is not None for lane in draft.lanes for each in lane.cells)
    draft.totals_only = not has_rounds
    # A sheet ruled for a game that was never played adds up to zeros.
    has_totals = any(lane.total.value for lane in draft.lanes)
    if len(draft.lanes) >= 2 and (has_rounds or has_totals or draft.winner):
        return True
    draft.page.skip_row(draft.first, "A game needs the scores of two players.", draft.last)
    return False


def _take_sheet_name(draft: Draft, name: str) -> None:
    if name.lower().rstrip("0123456789 ") in _UNNAMED_SHEETS:
        return
    draft.date = draft.date or title_date(name)
    written = cell(name)
    if written.name or written.role is Role.GAME:
        draft.title = draft.title or written.text


def _named_for_all(page: Page, file_name: str) -> str | None:
    """From the worksheet's top lines, unless they are the title of one dated game."""
    top = []
    for at in range(min(3, len(page))):
        if sum(each.is_figure for each in page.cells(at)) > 1:
            break
        date = title_date(page.text(at))
        top += [] if date and len(date.read(None)) > 4 else [page.text(at)]
    return next(filter(None, map(named_preset, chain(top, (page.name, file_name)))), None)


def _highest_wins(drafts: list[Draft]) -> bool:
    """As most of the written winners have it."""
    votes = 0
    for draft in drafts:
        if draft.winner and (named := named_winners(draft)):
            totals = [
                lane.total.value or sum(each.value or 0 for each in lane.cells)
                for lane in draft.lanes
            ]
            votes += (totals[named[0]] == max(totals)) - (totals[named[0]] == min(totals))
    return votes > 0


def _is_running(
    draft: Draft, verdict: Verdict | None, habits: set[bool], options: Options, finisher: Finisher
) -> bool:
    if verdict is None:
        return False
    if options.scores in ("rounds", "running"):
        return options.scores == "running"
    running = verdict.is_running
    if not verdict.is_sure and len(habits) == 1:
        (running,) = habits
    elif not verdict.is_sure:
        text = "these could be round scores or running totals. Say which they are."
        finisher.doubts.add("scores", text, draft.where)
        return running
    text = "running totals" if running else "round scores"
    finisher.assumptions.add("scores", f"the numbers were read as {text}.", draft.where)
    return running


def _settle_dates(
    reading: Reading, dates: list[tuple[PastGame, Written]], order: str | None
) -> None:
    open_date = next((written for _, written in dates if written.is_ambiguous), None)
    if open_date and order not in ORDERS:
        found = proofs(written for _, written in dates)
        if len(found) == 1:
            ((order, proof),) = found.items()
            text = f"Dates were read {ORDERS[order]}, as {quoted(proof.text)} must be."
            reading.assumptions.append(Remark("dates", text))
        else:
            order = "mdy" if "/" in open_date.text else "dmy"
            mixed = "This file has dates in both orders. " * bool(found)
            reading.doubts.append(Remark("dates", mixed + either_way(open_date)))
    for game, written in dates:
        game.played_on = written.read(order)
        if not game.played_on:
            why = "There is no such day, so the game has no date."
            reading.unused.append(Unused(game.found_at, written.text, why))


def _settle_unreadable(reading: Reading, options: Options) -> None:
    left_out = set(map(name_key, options.leave_out))
    cells = [each for each, name in reading.unreadable.items() if name_key(name) not in left_out]
    reading.unused[:0] = cells
    if cells and not options.blank_unreadable:
        first, *more = cells
        text = f"At {first.where}: {quoted(first.text)} is not a score"
        others = f" The same goes for {counted(len(more), 'more cell')}." * bool(more)
        mend = "Write a whole number there, like 12, -5 or 5+7, or leave it blank."
        reading.doubts.append(Remark("blank_unreadable", f"{text}. {mend}{others}"))


def _settle_names(games: list[PastGame]) -> None:
    """One spelling for each player: the first with both capitals and small letters."""
    keys = {name: name_key(name) for name in {s.name: 0 for g in games for s in g.seats}}
    best: dict[str, str] = {}
    for name in sorted(keys, key=_is_odd):
        best.setdefault(keys[name], name)
    for game in games:
        for seat in game.seats:
            seat.name = best[keys[seat.name]]


def _is_odd(name: str) -> bool:
    return name.islower() or name.isupper() or not unicodedata.is_normalized("NFKC", name)
