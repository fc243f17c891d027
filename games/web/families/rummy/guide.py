"""The guide to a rummy game, worded from its fields."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from games.rules.cards import RANK_NAMES, SUIT_NAMES, rank_plural
from games.rules.family import Round
from games.rules.limits import MIN_PLAYERS
from games.rules.presets import read_rules, usual_rules
from games.rules.rummy.house import CARDS_A_BUY, MIN_MELD, WILD_LIMITS, House
from games.rules.rummy.rules import RummyRules
from games.rules.words import counted, listed, sentence
from games.web.families.guide_blocks import (
    FIRST_DEALER,
    SITTING_OUT,
    TIES,
    Block,
    Choice,
    Fact,
    Grid,
    Section,
    house_rules,
    sections,
    yes_or_no,
)
from games.web.families.rummy import examples
from games.web.http.filters import signed

_WILD_LIMITS = {
    "any": "A meld may hold any number of wilds, and may be all wild.",
    "not_all": "A meld needs at least one card that is not wild.",
    "half": "No more than half of a meld may be wild.",
    "one": "A meld may hold only one wild.",
}


def rummy_guide(rules: RummyRules, *, decks_chosen: bool) -> list[Section]:
    usual = usual_rules(rules.preset)
    assert isinstance(usual, RummyRules)
    return sections(
        {
            "The aim": _aim(rules),
            "House rules": house_rules(_settings(rules), _settings(usual)),
            "Decks": _decks(rules, decks_chosen),
            "The rounds": _rounds(rules),
            "At the table": _turns(rules.house),
            "Sets and runs": _melds(rules, decks_chosen),
            "Wild cards": _wilds(rules) if _has_wilds(rules) else [],
            "Going out": _going_out(rules),
            "Card values": _values(rules),
            "Scoring a round": _scoring(rules),
        }
    )


def _has_wild_rank(rules: RummyRules) -> bool:
    return any(each.wild for each in rules.rounds)


def _has_wilds(rules: RummyRules) -> bool:
    return _has_wild_rank(rules) or bool(rules.house.jokers)


def _aim(rules: RummyRules) -> Iterator[Block]:
    yield Fact(
        "Draw and discard until your cards fit into sets and runs, which are called melds. "
        "Cards you are caught with cost points."
    )
    yield Fact(f"The lowest total after {counted(rules.length, 'round')} wins. {TIES}", brief=True)


def _settings(rules: RummyRules) -> dict[str, object]:
    def dealt(each: Round) -> str:
        wild = f"{rank_plural(each.wild)} wild" if each.wild else "no wild rank"
        return f"{each.cards} cards, {wild}"

    house, values = rules.house, rules.house.values
    return {
        "Rounds": rules.length,
        "First round": dealt(rules.rounds[0]),
        "Last round": dealt(rules.rounds[-1]),
        "Multiplied rounds": sum(each.times > 1 for each in rules.rounds),
        "Suits": len(house.pack.suits),
        "Jokers a deck": house.jokers,
        "Q-K-A is a run": yes_or_no(house.ace_high),
        **{sentence(f"{rank_plural(rank)} cost"): values[rank] for rank in house.pack.ranks},
        **({"Jokers cost": values["joker"]} if house.jokers else {}),
        "The wild rank costs": "Its usual value" if values["wild"] is None else values["wild"],
        "Wilds in a meld": WILD_LIMITS[house.wilds_per_meld],
        "Sets have a size limit": yes_or_no(house.cap_sets),
        "Melds in hand are free": yes_or_no(house.melds_in_hand),
        "Laying off": yes_or_no(house.lay_off),
        "Buys": yes_or_no(house.buys),
        "Going out first scores": signed(house.out_bonus),
    }


def _decks(rules: RummyRules, chosen: bool) -> Iterator[Block]:
    pack = rules.house.pack
    jokers = counted(pack.jokers, "joker") if pack.jokers else "no jokers"
    yield Fact(
        f"One deck is {pack.deck_size} cards: {RANK_NAMES[pack.ranks[0]]} to "
        f"{RANK_NAMES[pack.ranks[-1]]} in {listed(SUIT_NAMES[suit] for suit in pack.suits)}, "
        f"with {jokers}.",
        brief=True,
    )
    if pack.jokers == 2:
        yield Choice("two jokers to a deck, when jokers are in play.")
    if chosen:
        yield Fact(f"Play with {counted(pack.decks, 'deck')}.", brief=True)
        return
    rows = []
    tables = range(MIN_PLAYERS, rules.max_players + 1)
    for decks, group in groupby(tables, key=lambda players: _decks_for(rules, players)):
        fewest, *more = group
        rows.append((f"{fewest} to {more[-1]}" if more else str(fewest), decks))
    yield Grid(("Players", "Decks"), rows)
    yield Choice("the counts for big tables, and an extra deck wherever a deal would run short.")


def _decks_for(rules: RummyRules, players: int) -> int:
    sized = read_rules({**rules.as_json(), "decks": None}, players)
    assert isinstance(sized, RummyRules)
    return sized.house.decks


def _rounds(rules: RummyRules) -> Iterator[Block]:
    multiplied = any(each.times > 1 for each in rules.rounds)
    no_rank = "Jokers only" if rules.house.jokers else "Nothing"
    heads = ("Round", "Cards each", "Wild", "Points")[: 3 + multiplied]
    rows = [
        (
            each.number,
            each.cards,
            sentence(rank_plural(each.wild)) if each.wild else no_rank,
            f"×{each.times}" if each.times > 1 else "Usual",
        )[: len(heads)]
        for each in rules.rounds
    ]
    yield Grid(heads, rows)


def _turns(house: House) -> Iterator[Block]:
    yield FIRST_DEALER
    yield Fact(
        "Deal the round's cards. The rest go face down as the stock, with one card turned over "
        "beside it to start the discard pile."
    )
    yield Fact(
        "Play starts on the dealer's left. On your turn, take the top card of the stock or of the "
        "discard pile, then discard one.",
        brief=True,
    )
    if house.buys:
        yield Fact(
            "Out of turn, you may buy the top discard: take it with a card from the stock, so "
            f"your hand grows by {CARDS_A_BUY}. Play then carries on where it was. If two want "
            "it, it goes to the one due to play sooner.",
            brief=True,
        )
    if not house.melds_in_hand:
        yield Fact(
            "On your turn you may lay melds on the table. You may hold them back instead, but "
            "only the ones on the table are safe.",
            brief=True,
        )
    if house.lay_off:
        yield Fact(
            "You may lay off, adding your cards to melds that others have on the table"
            + ("." if house.melds_in_hand else ", once you have a meld down yourself."),
            brief=True,
        )
    else:
        yield Fact("You cannot add cards to another player's melds.")
    yield Fact("If the stock runs out, leave the top discard and shuffle the rest into a new one.")


def _melds(rules: RummyRules, decks_chosen: bool) -> Iterator[Block]:
    house = rules.house
    yield Fact(f"A set is {MIN_MELD} or more cards of one rank, in any suits.", brief=True)
    if house.cap_sets:
        each_deck = f"{len(house.pack.suits)} cards for each deck in play"
        most = f"{house.largest_set} cards" if decks_chosen else each_deck
        yield Fact(f"A set holds at most {most}, wilds included.", brief=True)
    yield Fact(
        f"A run is {MIN_MELD} or more cards of one suit in order, with no rank repeated, so "
        f"{house.longest_run} at most.",
        brief=True,
    )
    if "A" in house.pack.ranks:
        aces = (
            "An ace is low or high: A-2-3 and Q-K-A are runs, but K-A-2 is not."
            if house.ace_high
            else "An ace is always low: A-2-3 is a run, but Q-K-A and K-A-2 are not."
        )
        yield Fact(aces, brief=True)
    yield Fact("No card can serve in two melds.")
    yield from examples.plain_melds(rules)


def _wilds(rules: RummyRules) -> Iterator[Block]:
    house = rules.house
    wilds = ["every card of the round's wild rank"] if _has_wild_rank(rules) else []
    if house.jokers:
        wilds.append("every joker")
    yield Fact(
        f"{sentence(listed(wilds))} is wild: it can stand for any card. Wilds are shown in gold.",
        brief=True,
    )
    yield Fact(_WILD_LIMITS[house.wilds_per_meld], brief=True)
    if house.wilds_per_meld == "any":
        yield Choice("a meld made only of wilds counts.")
    elif _has_wild_rank(rules):
        yield Fact("A card of the wild rank that is played as itself does not count as a wild.")
    if not house.melds_in_hand:
        yield Fact("If you hold the card that a wild on the table stands for, you may swap them.")
    yield from examples.wild_melds(rules)


def _going_out(rules: RummyRules) -> Iterator[Block]:
    house = rules.house
    if house.melds_in_hand:
        yield Fact(
            "Go out by melding every card but one and discarding that one. Everyone else then has "
            "one last turn, and may reach zero too.",
            brief=True,
        )
    else:
        not_wild = ", which must not be a wild" if _has_wilds(rules) else ""
        yield Fact(
            f"Go out by laying down every card but one and discarding that one{not_wild}. The "
            "round stops there, with no last turns.",
            brief=True,
        )
        if not_wild:
            yield Choice("a wild may be discarded earlier in a round. Some tables never allow it.")
        yield Fact(
            "With one card left, you must draw from the stock. Unless that takes you out, keep "
            "the new card and discard the old one."
        )
    if house.out_bonus:
        yield Fact(f"The first player out scores {signed(house.out_bonus)}.", brief=True)
    else:
        yield Fact("Going out scores 0.")


def _values(rules: RummyRules) -> Iterator[Block]:
    house, values = rules.house, rules.house.values
    rows = list(_rank_values(house))
    if _has_wild_rank(rules):
        wild = values["wild"]
        rows.append(("The round's wild rank", "Its usual value" if wild is None else wild))
    if house.jokers:
        rows.append(("Joker", values["joker"]))
    yield Grid(("Card left over", "Points"), rows)
    if _has_wild_rank(rules) and values["wild"] is None:
        yield Choice("being wild does not change what a card costs.")
    if house.jokers and values["joker"] == values["wild"]:
        yield Choice("a joker costs the same as any other wild.")


def _rank_values(house: House) -> Iterator[tuple[str, object]]:
    """Neighbouring ranks share a row when they cost the same, or all cost their face value."""
    ranks, values = house.pack.ranks, house.values
    while ranks:
        alike = next(list(group) for _, group in groupby(ranks, key=values.get))
        face = list(takewhile(lambda rank: rank == str(values[rank]), ranks))
        row = max(alike, face, key=len)
        label = f"{row[0]} to {row[-1]}" if len(row) > 3 else ", ".join(row)
        yield label, values[row[0]] if row is alike else "Face value"
        ranks = ranks[len(row) :]


def _scoring(rules: RummyRules) -> Iterator[Block]:
    yield Fact(
        "Melds cost nothing, even those still in your hand. Add up the cards left over."
        if rules.house.melds_in_hand
        else "Add up every card still in your hand, even those that would make a meld.",
        brief=True,
    )
    if any(each.times > 1 for each in rules.rounds):
        yield Fact("In a round marked × in the table of rounds, multiply the sum.", brief=True)
    yield from examples.scored_hands(rules)
    yield SITTING_OUT
