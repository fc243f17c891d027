"""A round by places: whether its outcomes can stand together, and the hands they stand for."""

from collections.abc import Iterator, Mapping
from itertools import combinations, permutations
from typing import NamedTuple

from games.rules.errors import Question, Refusal
from games.rules.thirteen_cards.hands import Hand
from games.rules.thirteen_cards.house import ROW_NAMES, ROWS, House
from games.rules.thirteen_cards.naturals import NATURALS, Held, held_as
from games.rules.thirteen_cards.outcomes import Outcome, describe_place
from games.rules.thirteen_cards.rows import BONUS_NAMES, CATEGORIES, Rank
from games.rules.translation import gettext as _
from games.rules.words import listed, ordinal

#: By seat, or by name where there are messages.
Outcomes = Mapping[str, Outcome]


class PlacedRow(Rank):
    """Compares as the row did. Of its cards, only a category that earns a bonus is known."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return describe_place(-self.heights[0], self.category if self.strength else "")

    def why_it_beats(self, loser: Rank) -> str:
        if self == loser:
            return _("both {row}").format(row=self.name)
        return _("{winner} beats {loser}").format(winner=self.name, loser=loser.name)


class _Row(NamedTuple):
    player: str
    place: int
    made: str

    @property
    def strength(self) -> int:
        return CATEGORIES.index(self.made) if self.made else 0


def _rows(outcomes: Outcomes, row: str) -> list[_Row]:
    """Rows that tie are of one category, so a bonus marked on either holds for both."""
    at = list(ROWS).index(row)
    given = [
        _Row(key, each.places[at], each.made[at]) for key, each in outcomes.items() if each.places
    ]
    made = {each.place: each.made for each in given if each.made}
    return [each._replace(made=each.made or made.get(each.place, "")) for each in given]


def placed_hands(house: House, outcomes: Outcomes) -> dict[str, Hand]:
    ranks: dict[str, list[Rank]] = {key: [] for key in outcomes}
    for row in ROWS:
        for each in _rows(outcomes, row):
            ranks[each.player].append(PlacedRow(each.strength, (-each.place,), 0))
    return {
        key: Hand((), tuple(ranks[key]), _held(house, each), not (each.places or each.natural))
        for key, each in outcomes.items()
    }


def _held(house: House, outcome: Outcome) -> Held | None:
    if not (outcome.natural and NATURALS[outcome.natural].ranked):
        return held_as(house, outcome.natural, ())
    return held_as(house, outcome.natural, (-(outcome.natural_place or 1),))


def refuse_outcome(house: House, outcome: Outcome) -> None:
    if outcome.natural and _held(house, outcome) is None:
        message = _("{natural} is not a natural in this game's rules.")
        raise Refusal("no_natural", message.format(natural=NATURALS[outcome.natural].title))


def refuse_outcomes(outcomes: Outcomes) -> None:
    """Those that do not say who beat whom, or say it both ways."""
    for row in ROWS:
        rows = _rows(outcomes, row)
        _refuse_gaps(row, rows, fouls=list(outcomes.values()).count(Outcome()))
        for one, other in permutations(rows, 2):
            if one.place <= other.place and one.strength < other.strength:
                message = _(
                    "{name} has {hand} in the {row}, so {other} needs at least that to be placed "
                    "as high. Check the places, and which rows are bonus hands."
                ).format(
                    name=other.player,
                    hand=BONUS_NAMES[other.made],
                    row=ROW_NAMES[row],
                    other=one.player,
                )
                raise Refusal("bad_places", message)
    for natural, rivals in _rivals(outcomes).items():
        if None in rivals.values():
            message = _("{names} declared the same natural, {natural}. Say whose is higher.")
            raise Refusal(
                "natural_place_needed",
                message.format(names=listed(rivals), natural=NATURALS[natural].title.lower()),
            )


def _refuse_gaps(row: str, rows: list[_Row], fouls: int) -> None:
    """After a tie, 1, 1, 2 and 1, 1, 3 are both fine. So is a gap where a foul's row stood."""
    for each in sorted(rows, key=lambda each: each.place):
        better = sum(other.place < each.place for other in rows)
        if each.place > better + fouls + 1:
            message = _("In the {row}, {name} is {place} but nobody is {missing}.").format(
                row=ROW_NAMES[row],
                name=each.player,
                place=ordinal(each.place),
                missing=ordinal(better + 1),
            )
            raise Refusal("bad_places", message)


def _rivals(outcomes: Outcomes) -> dict[str, dict[str, int | None]]:
    """By natural: the places of two or more who declared it, where they do not simply draw."""
    declared: dict[str, dict[str, int | None]] = {}
    for name, each in outcomes.items():
        if each.natural and NATURALS[each.natural].ranked:
            declared.setdefault(each.natural, {})[name] = each.natural_place
    return {natural: rivals for natural, rivals in declared.items() if len(rivals) > 1}


def question_outcomes(house: House, outcomes: Outcomes) -> Iterator[Question]:
    """Those that can be paid, though no deal gives them."""
    ties = [
        (one.player, other.player, one.made, BONUS_NAMES[one.made])
        for row in ROWS
        for one, other in combinations(_rows(outcomes, row), 2)
        if one.made and one.place == other.place
    ] + [
        (one, other, natural, NATURALS[natural].title.lower())
        for natural, rivals in _rivals(outcomes).items()
        for one, other in combinations(rivals, 2)
        if rivals[one] == rivals[other]
    ]
    for one, other, category, hand in ties:
        if category != "straight_flush" or house.suits_break_ties:
            message = _("{one} and {other} can't tie with {hand}: one must be higher.")
            yield Question(
                "impossible_tie",
                message.format(one=one, other=other, hand=hand),
                answer=_("Save it as a tie"),
            )
    for middle, back in zip(_rows(outcomes, "middle"), _rows(outcomes, "back"), strict=True):
        # A full house at the back earns nothing, so it is never marked.
        if middle.made not in ("", "full_house") and back.strength < middle.strength:
            message = _(
                "{name} has {hand} in the middle, so the back must be at least that, "
                "or the hand is a foul."
            )
            yield Question(
                "back_too_low",
                message.format(name=middle.player, hand=BONUS_NAMES[middle.made]),
                answer=_("Save it as a legal hand"),
            )
