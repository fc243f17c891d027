"""Pictured rummy examples: drawn from the game's own pack, and judged by its solver."""

from collections.abc import Iterator

from games.rules.cards import JOKER, Card, Cards, stored_cards
from games.rules.rummy.house import MIN_MELD, Deal
from games.rules.rummy.rules import RummyRules
from games.rules.rummy.solver import arrange
from games.rules.words import counted, listed, sentence
from games.web.families.guide_blocks import Example, Fact, Group

#: Any longer, and cards that are no single meld might still split into two.
_LONGEST_EXAMPLE = 2 * MIN_MELD - 1


def example_round(rules: RummyRules) -> int:
    """The nearest to a plain round of seven cards, with a wild rank that is far from the ace."""
    return min(
        rules.rounds,
        key=lambda each: (
            each.wild is None,
            abs((each.cards or 0) - 7),
            each.wild != "7",
            each.times,
        ),
    ).number


def _plain_ranks(deal: Deal) -> tuple[str, tuple[str, ...]]:
    """A rank for sets and three for a run, none of them wild, all in either kind of deck."""
    run = ("8", "9", "10") if deal.wild in ("3", "4", "5") else ("3", "4", "5")
    return "J" if deal.wild == "Q" else "Q", run


def _wild_cards(deal: Deal) -> Cards:
    """No hearts, so that beside the examples' hearts these can never stand for themselves."""
    of_rank = [Card(deal.wild, suit) for suit in "SC"] if deal.wild else []
    jokers = [Card(JOKER)] * deal.house.pack.copies(Card(JOKER))
    return (*of_rank[:1], *jokers[:1], *of_rank[1:], *jokers[1:])


def _judged(deal: Deal, caption: str, cards: Cards, *, brief: bool = False) -> Example:
    best = arrange(deal, cards)
    if best.leftovers:
        return Example(caption, [Group(cards)], "Not a meld", False, deal.wild, brief)
    (meld,) = best.melds
    roles = dict.fromkeys(role.face for role in meld.stands_for if role)
    note = f"Wild for {listed(roles)}" if roles else ""
    group = Group(meld.cards if roles else cards, note=note)
    return Example(caption, [group], f"A {meld.kind}", True, deal.wild, brief)


def plain_melds(rules: RummyRules) -> Iterator[Example]:
    deal = rules.deal(example_round(rules))
    pack = deal.house.pack
    rank, (low, middle, high) = _plain_ranks(deal)
    briefly = {
        "One rank": f"{rank}S {rank}H {rank}C",
        "One suit, in order": f"{low}H {middle}H {high}H",
    }
    others = {"In order, but mixed suits": f"{low}H {middle}C {high}H"}
    if pack.decks > 1:
        others["Twins from two decks"] = f"{rank}C {rank}C {rank}D"
        others["A rank repeated"] = f"{low}H {middle}H {middle}H {high}H"
    if "A" in pack.ranks:
        others["Ace before the two"] = "AS 2S 3S"
        others["Ace after the king"] = "QD KD AD"
        others["Round the corner"] = "KC AC 2C"
    for caption, text in (briefly | others).items():
        cards = stored_cards(text)
        if not any(map(deal.is_wild, cards)):
            yield _judged(deal, caption, cards, brief=caption in briefly)


def wild_melds(rules: RummyRules) -> Iterator[Example | Fact]:
    number = example_round(rules)
    deal, house = rules.deal(number), rules.house
    rank, (low, _, high) = _plain_ranks(deal)
    wilds, of_rank = _wild_cards(deal), tuple(Card(rank, suit) for suit in "HDSCX")
    yield Fact(f"Take round {number}, when {rules.headline(number).lower()}:")
    yield _judged(deal, "A wild in a gap", (Card(low, "H"), wilds[0], Card(high, "H")), brief=True)
    yield _judged(deal, "A pair and a wild", (*of_rank[:2], wilds[0]))
    if len(wilds) > 1:
        yield _judged(deal, "A pair and two wilds", (*of_rank[:2], *wilds[:2]))
        yield _judged(deal, "One card and two wilds", (of_rank[0], *wilds[:2]))
    if house.pack.copies(Card(JOKER)) >= MIN_MELD:
        yield _judged(deal, "Only jokers", (Card(JOKER),) * MIN_MELD)
    if house.largest_set < _LONGEST_EXAMPLE:
        caption = f"A whole rank and a wild, with {counted(house.decks, 'deck')}"
        yield _judged(deal, caption, (*of_rank[: house.largest_set], wilds[0]))


def _hand(deal: Deal) -> Cards:
    """A full hand: a run if there is room, then a set, and strays that fit with nothing."""
    rank, (low, middle, high) = _plain_ranks(deal)
    hand: Cards = ()
    if deal.cards > MIN_MELD:
        hand += (Card(low, "H"), (*_wild_cards(deal), Card(middle, "H"))[0], Card(high, "H"))
    if deal.cards > 2 * MIN_MELD + 1:
        hand += stored_cards(f"{rank}S {rank}H {rank}C")
    varied = stored_cards("KS 9D 6C JD 4S 10C 8S 3D 5C")
    for card in (*varied, *deal.house.pack.cards()):
        if len(hand) == deal.cards:
            break
        if card in hand or deal.is_wild(card):
            continue
        if arrange(deal, (*hand, card)).points == arrange(deal, hand).points + deal.points([card]):
            hand += (card,)
    return hand


def _counted_up(deal: Deal, label: str, cards: Cards) -> Group:
    return Group(cards, label, " + ".join(str(deal.points([card])) for card in cards))


def scored_hands(rules: RummyRules) -> Iterator[Example]:
    number = example_round(rules)
    deal = rules.deal(number)
    hand = _hand(deal)
    best = arrange(deal, hand)
    groups = [Group(meld.cards, sentence(meld.kind), "0") for meld in best.melds]
    if best.leftovers:
        groups.append(_counted_up(deal, "Left over", best.leftovers))
    times = f", values ×{deal.times}" if deal.times > 1 else ""
    when = f"Round {number} ({rules.headline(number).lower()}{times})"
    ending = "after the last turn" if deal.house.melds_in_hand else "with any melds laid down"
    yield Example(
        f"{when}, {ending}", groups, counted(best.points, "point"), wild=deal.wild, brief=True
    )
    if best.melds and not deal.house.melds_in_hand:
        yield Example(
            "The same cards, with nothing laid down",
            [_counted_up(deal, "In hand", hand)],
            counted(deal.points(hand), "point"),
            wild=deal.wild,
        )
