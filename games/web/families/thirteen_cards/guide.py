"""The guide to Thirteen Cards, worded from its fields and judged by its showdown."""

from collections.abc import Iterator

from games.rules.cards import SUIT_SYMBOLS, SUITS, stored_cards
from games.rules.limits import MIN_PLAYERS
from games.rules.presets import usual_rules
from games.rules.thirteen_cards.hands import Hand, set_hand
from games.rules.thirteen_cards.house import HAND_SIZE, PAYMENTS, ROW_BONUSES, ROWS, WHEELS, House
from games.rules.thirteen_cards.naturals import NATURALS, find_natural
from games.rules.thirteen_cards.rows import rank_row, why_it_wins
from games.rules.thirteen_cards.rules import ThirteenCardsRules
from games.rules.thirteen_cards.showdown import show_down
from games.rules.words import counted, listed, sentence
from games.web.families.guide_blocks import (
    FIRST_DEALER,
    TIES,
    Block,
    Choice,
    Example,
    Fact,
    Grid,
    Group,
    Section,
    house_rules,
    sections,
    yes_or_no,
)
from games.web.http.filters import signed

_SUIT_ORDER = "\u00a0>\u00a0".join(SUIT_SYMBOLS[suit] for suit in SUITS)
_ONE_OF_EACH_ROW = (
    "5H 6H 7H 8H 9H", "QS QH QC QD 4S", "8S 8H 8D KC KD", "AC JC 9C 6C 3C", "6D 7S 8H 9C 10D",
    "7S 7H 7C KD 2S", "JS JD 4H 4C AS", "10H 10C AD 8S 3H", "KS JH 8C 5D 2C",
)  # fmt: skip
#: Each holds as few other naturals as it can, so that it counts as itself in most orders.
NATURAL_HANDS = {
    "suited_dragon": "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS",
    "dragon": "AS 2H 3C 4D 5S 6H 7C 8D 9S 10H JC QD KS",
    "twelve_of_a_colour": "2H 4H 5H 8H JH KH 2D 3D 7D 8D 10D QD 8S",
    "five_pairs_and_trips": "9S 9H 9C 2S 2D 4H 4C 7S 7D JH JC KS KD",
    "all_big": "6S 6H 6C 7D 8S 8H 9C 10D JS QH QC KD KS",
    "all_small": "2S 2H 2C 3D 4S 5H 6C 7D 8S 9H 9C 10D 10S",
    "six_pairs": "2S 2H 5C 5D 7S 7H 9C 9D JS JH KC KD AS",
    "half_big": "6S 6H 6C 7D 8S 9H 10C JD QS KH KC AD AS",
    "half_small": "AS AH AC 2D 3S 4H 5C 6D 7S 8H 9C 10D 10S",
    "three_straights": "2S 3H 4C 4D 5S 6H 7C 8D 9S 10H JC QD KS",
    "three_flushes": "2D 7D KD 3C 5C 9C JC KC 2H 4H 8H 9H QH",
    "straight_flush": "5H 6H 7H 8H 9H 2S 2C 3D 9S JC QS KD KS",
    "four_of_a_kind": "8S 8H 8C 8D 2S 3H 5C 6D 10S JH QC KD KS",
}
_YOURS = "QH QD 3C 9S 9H 9C 4D 4S AS AH AC 6D 6S"
_THEIRS = "KS KD 5H 7S 8D 9D 10C JH 2C 5C 8C JC KC"
_FOUL = "KH KC 4S 8S 8H AD 10C 3D 5S 6D 7C 8D 9H"
_PAYMENTS = {
    "match": "Whoever wins at least two of the three rows collects 1 point from the other.",
    "rows": "Each row pays its winner 1 point.",
    "2-4": "Each row pays its winner 1 point, and whoever wins more rows collects 1 more.",
    "1-6": "Each row pays its winner 1 point, and winning all three collects 3 more.",
    "bonuses": "Each row pays its winner 1 point, or the amount below if won with that hand. "
    "Winning all three rows doubles the sum. At a table of four, doing so against all three "
    "others doubles it again.",
}


def thirteen_cards_guide(rules: ThirteenCardsRules) -> list[Section]:
    usual = usual_rules(rules.preset)
    assert isinstance(usual, ThirteenCardsRules)
    house = rules.house
    return sections(
        {
            "The aim": _aim(rules),
            "House rules": house_rules(_settings(rules), _settings(usual)),
            "At the table": _procedure(rules),
            "Setting a hand": _setting(house),
            "Rows, best first": _ladder(house),
            "Close calls": _close_calls(house),
            "Who pays what": _payment(house, usual.house),
            "A worked showdown": _showdown(house),
            "Naturals, best first": _naturals(house, usual.house) if house.naturals else [],
            "Scoring a round": _entering(house),
        }
    )


def _title(category: str) -> str:
    return sentence(category.replace("_", " "))


def _settings(rules: ThirteenCardsRules) -> dict[str, object]:
    house = rules.house
    naturals = {
        NATURALS[name].title: f"{counted(tier.points, 'point')}, tier {number}"
        for number, tier in enumerate(house.naturals, start=1)
        for name in tier.hands
    }
    return {
        "Rounds": rules.length or "Until the table stops",
        "A-2-3-4-5": WHEELS[house.wheel],
        "Suits break ties": yes_or_no(house.suits_break_ties),
        "Payment": PAYMENTS[house.payment],
        **{each.title: naturals.get(each.title, "Not a natural") for each in NATURALS.values()},
    }


def _aim(rules: ThirteenCardsRules) -> Iterator[Block]:
    yield Fact(
        f"Split {HAND_SIZE} cards into three poker hands, called rows, that beat the rows of the "
        "other players."
    )
    end = f"after {counted(rules.length, 'round')}" if rules.length else "when the table stops"
    yield Fact(f"The game ends {end}, and the highest total wins. {TIES}", brief=True)


def _procedure(rules: ThirteenCardsRules) -> Iterator[Block]:
    yield Fact(
        f"{MIN_PLAYERS} to {rules.max_players} play, with one deck and no jokers. Deal "
        f"{HAND_SIZE} cards each. Everyone sets their rows in secret, then all show together.",
        brief=True,
    )
    yield FIRST_DEALER
    yield Fact("Someone who sits a round out scores 0, and a late joiner starts from 0.")


def _pictured(caption: str, hand: Hand) -> Example:
    groups = [Group(cards, sentence(row), sentence(rank.name)) for row, cards, rank in hand.rows]
    verdict = f"Foul: {hand.foul}" if hand.foul else "A legal hand"
    return Example(caption, groups, verdict, allowed=not hand.foul)


def _setting(house: House) -> Iterator[Block]:
    rows = listed(f"a {row} of {size}" for row, size in ROWS.items())
    yield Fact(
        f"Make {rows}. The front must not outrank the middle, nor the middle the back.", brief=True
    )
    yield Fact(
        "Breaking that order is a foul, which loses all three rows to every legal hand. Two fouls "
        "draw.",
        brief=True,
    )
    yield Fact(
        "Equal rows are no foul, and suits never make one. A front that matches the first three "
        "ranks of the middle counts as the lower."
    )
    yield _pictured("Stronger towards the back", set_hand(house, stored_cards(_YOURS)))
    yield _pictured("Too much in front", set_hand(house, stored_cards(_FOUL)))


def _ladder(house: House) -> Iterator[Block]:
    rows = sorted(map(stored_cards, _ONE_OF_EACH_ROW), key=lambda row: rank_row(house, row))
    for cards in reversed(rows):
        rank = rank_row(house, cards)
        yield Example(_title(rank.category), [Group(cards, note=sentence(rank.name))], brief=True)
    yield Fact(
        "A straight is five ranks in order, and a flush is five cards of one suit. A full house "
        "is three of a kind with a pair."
    )
    yield Fact("A front can only be three of a kind, a pair or a high card.", brief=True)


def _compared(house: House, caption: str, *texts: str) -> Example:
    rows = [stored_cards(text) for text in texts]
    ranks = [rank_row(house, row) for row in rows]
    why = why_it_wins(max(ranks), min(ranks))
    if max(ranks) == min(ranks):
        return Example(caption, [Group(row) for row in rows], f"A tie: {why}")
    groups = [
        Group(row, note="Wins" if rank == max(ranks) else "Loses")
        for row, rank in zip(rows, ranks, strict=True)
    ]
    return Example(caption, groups, sentence(why))


def _close_calls(house: House) -> Iterator[Block]:
    yield Fact(
        "Between rows of one kind the higher ranks win, aces high, and then the spare cards.",
        brief=True,
    )
    yield _compared(house, "The same pair", "9S 9H KC", "9C 9D JS")
    if house.suits_break_ties:
        yield Fact(
            f"If every rank matches, suits decide: {_SUIT_ORDER}. Use the suit of a "
            "flush, the top card of a straight, or the best suit in the highest pair. High-card "
            "rows still tie.",
            brief=True,
        )
    else:
        yield Fact("If every rank matches, the row is a tie, whatever the suits.", brief=True)
    yield _compared(house, "The same ranks", "9S 9D KC", "9H 9C KD")
    by_ace = (
        ", and its ace decides a tie" if house.suits_break_ties and house.wheel != "none" else ""
    )
    yield Fact(f"A-2-3-4-5 is {WHEELS[house.wheel].lower()}{by_ace}.", brief=True)
    if house.wheel == "second":
        yield Choice("only 10-J-Q-K-A beats it among straights, so 2-3-4-5-6 is the lowest.")
    yield _compared(house, "Ace to five", "AS 2H 3C 4D 5S", "9H 10C JD QS KH")


def _payment(house: House, usual: House) -> Iterator[Block]:
    yield Fact(
        "Settle with each other player in turn: front against front, middle against middle, back "
        "against back. What one wins the other pays, so a round adds up to 0.",
        brief=True,
    )
    yield Fact(_PAYMENTS[house.payment], brief=True)
    if house.payment == "bonuses":
        rows = [
            (f"{_title(category)} in the {row}", points)
            for row, bonuses in ROW_BONUSES.items()
            for category, points in bonuses.items()
        ]
        yield Grid(("Row won with", "Points"), rows)
        yield Fact("A foul pays these bonuses, and the doubling, like any other beaten hand.")
    if house.payment == usual.payment or house.payment == "match":
        yield Choice("paying this way. Tables differ, and a house rule can pick another.")


def _showdown(house: House) -> Iterator[Block]:
    hands = {"You": _YOURS, "Your opponent": _THEIRS}
    showdown = show_down(house, {who: set_hand(house, stored_cards(h)) for who, h in hands.items()})
    for who, hand in showdown.hands.items():
        yield _pictured(who, hand)
    (meeting,) = showdown.meetings
    outcomes = {1: "Won", 0: "Tied", -1: "Lost"}
    rows = [
        (line.label, f"{outcomes[line.side]}: {line.why}", signed(line.side * line.points))
        for line in meeting.lines
    ]
    yield Grid(("For you", "Why", "Points"), rows, brief=False, wordy=True)
    yours, theirs = map(signed, showdown.points.values())
    yield Fact(f"You score {yours}, and your opponent {theirs}.")


def _entering(house: House) -> Iterator[Block]:
    yield Fact(
        "The quickest way is by places. Compare the rows yourselves, then give the order of the "
        "fronts, the middles and the backs. Equal rows share a place, and a foul takes none."
    )
    if house.payment == "bonuses":
        yield Fact("Mark every row that is a bonus hand, even one that did not come first.")
    if house.naturals:
        yield Fact("For a natural, name it instead of giving places.")
    yield Fact(
        "Or each player enters their cards, which stay hidden until all are in. Both ways pay the "
        "same. A round is all cards, all places or all typed points."
    )


def _naturals(house: House, usual: House) -> Iterator[Block]:
    named = [name for tier in house.naturals for name in tier.hands]
    yield Fact(
        "A natural is a hand that wins as dealt. Declare it instead of setting rows, and collect "
        "its points, never doubled, from every set hand and every natural of a lower tier.",
        brief=True,
    )
    yield Fact(
        "Cards that hold several count as the best one, and setting them in rows gives it up. The "
        "other players still settle with each other."
    )
    by_suit = " (then suit)" if house.suits_break_ties else ""
    exceptions = {
        "suited_dragon": f"two suited dragons go by suit ({_SUIT_ORDER})",
        "straight_flush": f"two straight flushes go by height{by_suit}",
        "four_of_a_kind": "two fours of a kind go by height",
    }
    but = listed(text for name, text in exceptions.items() if name in named)
    yield Fact(f"Naturals of one tier draw{', except that ' + but if but else ''}.", brief=True)
    rows = [
        (NATURALS[name].title, NATURALS[name].meaning, number, tier.points)
        for number, tier in enumerate(house.naturals, start=1)
        for name in tier.hands
    ]
    yield Grid(("Natural", "The hand holds", "Tier", "Points"), rows, wordy=True)
    if house.naturals == usual.naturals:
        yield Choice("the points, and the tier of any natural that published rules leave unranked.")
    if "twelve_of_a_colour" in named:
        yield Choice("thirteen of one colour counts as twelve.")
    for name in named:
        cards = stored_cards(NATURAL_HANDS[name])
        held = find_natural(house, cards)
        assert held is not None
        better = "" if held.name == name else f", as it also counts as {held.title.lower()}"
        yield Example(NATURALS[name].title, [Group(cards)], counted(held.points, "point") + better)
