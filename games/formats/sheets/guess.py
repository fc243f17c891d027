"""Which rules a game was played by, where nobody has said."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from games.formats.sheets.dates import find_date
from games.formats.sheets.draft import Draft
from games.rules.cards import RANKS
from games.rules.family import Rules
from games.rules.presets import read_rules

USUAL_LENGTHS = {11: "three-thirteen", 13: "wild-rummy"}
_NAMES = {
    "five-suits": r"(?:five|5) ?(?:crowns?|suits)",
    "wild-rummy": r"wild ?rummy",
    "thirteen-cards": r"(?:thirteen|13) ?cards\b|chinese poker|pusoy|十三[水张張]",
    "three-thirteen-fives": r"in fives",
    "three-thirteen": r"(?<![\d/-])3 ?(?:[-–/]|to|thru) ?13(?!\d)|\b313\b|three(?: to)?.?thirteen",
}


class Guess(NamedTuple):
    rules: Rules
    #: Completes “Read as 3-13, because …”.
    why: str


def named_preset(title: str) -> str | None:
    title = title[:1000].lower().replace("_", " ")
    if date := find_date(title):
        title = title.replace(date.text, " ")
    title = re.sub(r"(?<=[a-z])-|-(?=[a-z])", " ", title)
    return next((preset for preset, name in _NAMES.items() if re.search(name, title)), None)


def guess_rules(draft: Draft, rows: list[list[int]], named: str | None, *, high: bool) -> Guess:
    """`rows` are the scores of each round played, or the totals; `named` is from a heading."""
    players = len(draft.lanes)
    rounds = 0 if draft.totals_only else max(len(rows), len(draft.labels))
    wilds = _wilds(draft)
    is_zero_sum = _mostly_add_up_to_zero(rows, players)
    if named := named_preset(draft.title) or named:
        rules = _rules(named, players, wilds if named != "thirteen-cards" else ())
        if players <= rules.max_players and (
            is_zero_sum if rules.round_total == 0 else len(rows) <= (rules.length or 0)
        ):
            return Guess(rules, "a title names it")
    scores = [score for row in rows for score in row if score]
    in_fives = len(scores) >= 10 and not any(score % 5 for score in scores)
    three_thirteen = "three-thirteen-fives" if in_fives else "three-thirteen"
    if wilds and len(rows) <= max(len(wilds), 11):
        preset = "wild-rummy" if wilds[0] <= 2 or min(wilds) < 3 else three_thirteen
        return Guess(_rules(preset, players, wilds), "of how the rounds are labelled")
    if is_zero_sum and players <= _rules("thirteen-cards", players).max_players:
        return Guess(_rules("thirteen-cards", players), "the scores add up to zero")
    if rounds in USUAL_LENGTHS and not draft.is_open_ended and not high:
        preset = three_thirteen if rounds == 11 else USUAL_LENGTHS[rounds]
        return Guess(_rules(preset, players), f"there are {rounds} rounds")
    return Guess(plain_points(high=high), "nothing on the sheet says which game it is")


def _mostly_add_up_to_zero(rows: list[list[int]], players: int) -> bool:
    """Not all, since one slip would turn a game that high wins into one that low wins."""
    sums = [sum(row) for row in rows if len(row) > 1 and any(row)]
    if len(sums) > 1 and 1 < len(rows[-1]) < players and any(rows[-1]):
        sums.pop()  # The last round may be half written.
    return 2 * sums.count(0) > len(sums)


def plain_points(*, high: bool) -> Rules:
    return _points("high" if high else "low")


@lru_cache
def _points(wins: str) -> Rules:
    return read_rules({"preset": "points", "wins": wins})


def _wilds(draft: Draft) -> tuple[int, ...]:
    """Each round's wild rank, from 1 for aces, if that is what the labels are; 14 is none."""
    labels = [label for label in draft.labels if label]
    numbers = tuple(label.number for label in labels)
    if not labels or len(labels) < len(draft.labels) or not all(1 <= n <= 14 for n in numbers):
        return ()
    from_three = len(numbers) > 1 and numbers == tuple(range(3, 3 + len(numbers)))
    up_and_down = numbers[:11] == tuple(range(3, 14))
    return numbers if any(label.is_rank for label in labels) or from_three or up_and_down else ()


@lru_cache(maxsize=256)
def _rules(preset: str, players: int, wilds: tuple[int, ...] = ()) -> Rules:
    """The preset, with its rounds fitted to the labels unless they are just its first ones."""
    usual = read_rules({"preset": preset}, players)
    own = [usual.round(number).wild for number in range(1, (usual.length or 0) + 1)]
    ranks = [RANKS[wild - 1] if wild <= len(RANKS) else None for wild in wilds]
    if ranks == own[: len(ranks)]:
        return usual
    if preset != "wild-rummy" and min(wilds) < 3:
        return _rules("wild-rummy", players, wilds)
    rounds: list[Mapping[str, Any]] = [
        {"cards": 7 if preset == "wild-rummy" else wild, "wild": rank}
        for wild, rank in zip(wilds, ranks, strict=True)
    ]
    return read_rules({"preset": preset, "rounds": rounds}, players)
