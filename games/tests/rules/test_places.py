"""A round by places pays exactly what its cards would."""

import random
from collections import Counter

import pytest

from games.rules.cards import RANKS, SUITS, Card
from games.rules.play import Kind, Play
from games.rules.presets import read_rules
from games.rules.thirteen_cards.hands import PACK, split_rows
from games.rules.thirteen_cards.house import PAYMENTS, ROW_BONUSES, ROWS, WHEELS
from games.rules.thirteen_cards.naturals import NATURALS, find_natural
from games.rules.thirteen_cards.outcomes import Outcome
from games.rules.thirteen_cards.presets import PRESETS
from games.rules.thirteen_cards.rows import rank_row
from games.tests.support.tables import refused

NAMES = ("Ann", "Ben", "Cleo", "Dev")


def deal(chance):
    """Four hands from one deck. A fair shuffle would hardly ever give a tie or a bonus."""
    ranks, suits = chance.sample(RANKS, 13), chance.sample(SUITS, 4)
    style = chance.choice(["fair", "by rank", "by suit", "runs", "alike", "two alike"])
    if style == "fair":
        stock = chance.sample(PACK.cards(), 52)
    elif style == "by rank":
        stock = [Card(rank, suit) for rank in ranks for suit in suits]
    elif style == "by suit":
        stock = [Card(rank, suit) for suit in suits for rank in RANKS]
    elif style == "runs":
        cut, order = chance.randrange(5, 9), sorted(suits, key=lambda suit: suit in "HD")
        low, high = (
            [[Card(r, s) for r in part] for s in order] for part in (RANKS[:cut], RANKS[cut:])
        )
        runs = [low[0], low[2], low[1], low[3], high[0], high[2], high[1], high[3]]
        stock = [card for run in runs for card in run]
    else:
        dealt = {rank: chance.sample(SUITS, 4) for rank in RANKS}
        if style == "alike":
            stock = [Card(rank, dealt[rank][at]) for at in range(4) for rank in ranks]
        else:
            pairs = [(rank, half) for rank in ranks for half in (0, 2)]
            stock = [
                Card(rank, dealt[rank][half + twin])
                for part in (pairs[:13], pairs[13:])
                for twin in (0, 1)
                for rank, half in part
            ]
    for _ in range(chance.choice([0, 0, 1, 3, 8])):
        one, other = chance.randrange(52), chance.randrange(52)
        stock[one], stock[other] = stock[other], stock[one]
    return [tuple(stock[at : at + 13]) for at in range(0, 52, 13)]


def played(house, cards, chance):
    if find_natural(house, cards) and chance.random() < 0.4:
        return Play(Kind.HAND, cards)
    front, *fives = split_rows(cards)
    if chance.random() < 0.9:
        fives.sort(key=lambda row: rank_row(house, row))
    return Play(Kind.ROWS, front + fives[0] + fives[1])


def called_out(rules, plays, chance):
    """What a table that had compared these cards would enter."""
    hands = {name: rules.hand(play) for name, play in plays.items()}
    legal = [hand for hand in hands.values() if hand.ranks and not hand.foul]
    count = chance.choice([list, set])  # After a tie: 1, 1, 3 or 1, 1, 2.

    def place(value, values):
        return 1 + len(count(other for other in values if other > value))

    outcomes = {}
    for name, hand in hands.items():
        if held := hand.natural:
            same = [h.natural.height for h in hands.values() if (h.natural or "-")[0] == held.name]
            needed = NATURALS[held.name].ranked and len(same) > 1
            outcome = Outcome.declared(held.name, place(held.height, same) if needed else None)
        elif hand.foul:
            outcome = Outcome()
        else:
            places, made = {}, {}
            for at, (row, rank) in enumerate(zip(ROWS, hand.ranks, strict=True)):
                places[row] = place(rank, [each.ranks[at] for each in legal])
                made[row] = rank.category if rank.category in ROW_BONUSES[row] else None
            outcome = Outcome.placed(places, made)
        outcomes[name] = Play.from_json(Play(Kind.PLACES, outcome=outcome).as_json())
    return outcomes


def features(plays, rules):
    outcomes = [play.outcome for play in plays.values()]
    placed = [each for each in outcomes if each.places]
    for at, row in enumerate(ROWS):
        if len({each.places[at] for each in placed}) < len(placed):
            yield "tie"
        yield from (f"{row} {each.made[at]}" for each in placed if each.made[at])
    yield from ("foul" for each in outcomes if each == Outcome())
    yield from ("natural" for each in outcomes if each.natural)
    yield from ("ranked natural" for each in outcomes if each.natural_place == 2)
    showdown = rules.showdown(plays, complete=True)
    yield from ("table swept" for name in plays if showdown.swept_the_table(name))


@pytest.mark.parametrize("payment", PAYMENTS)
@pytest.mark.parametrize("preset", PRESETS)
def test_places_pay_what_the_cards_would(preset, payment):
    chance, met = random.Random(f"{preset} {payment}"), Counter()
    for _ in range(400):
        house = {"wheel": chance.choice(list(WHEELS)), "suits_break_ties": chance.random() < 0.4}
        rules = read_rules({"preset": preset, "payment": payment, **house})
        dealt = zip(NAMES[: chance.choice([2, 3, 4, 4])], deal(chance), strict=False)
        cards = {name: played(rules.house, hand, chance) for name, hand in dealt}
        places = called_out(rules, cards, chance)

        for play in places.values():
            rules.refuse(1, play)
        rules.refuse_round(places, places, complete=True)
        assert rules.question(1, places, places, complete=True) == []
        assert rules.score(1, places, complete=True) == rules.score(1, cards, complete=True)
        assert sorted(rules.tally(1, places)) == sorted(rules.tally(1, cards))
        met.update(features(places, rules))
    wanted = {"tie", "foul", "table swept"}
    wanted |= {f"{row} {category}" for row in ROWS for category in ROW_BONUSES[row]}
    wanted |= {"natural", "ranked natural"} if rules.house.naturals else set()
    assert wanted <= set(met)


def round_of(*texts):
    outcomes = map(Outcome.from_text, texts)
    return dict(zip(NAMES, (Play(Kind.PLACES, outcome=each) for each in outcomes), strict=False))


REPORTS = read_rules({"preset": "thirteen-cards-reports", "suits_break_ties": False})
FREE = read_rules({"preset": "thirteen-cards-free"})


def test_a_foul_may_leave_a_gap_in_the_places():
    plays = round_of("1 2 1", "foul", "3 3 2")
    FREE.refuse_round(plays, plays, complete=True)
    assert FREE.score(1, plays, complete=True) == {"Ann": 2, "Ben": -2, "Cleo": 0}


def test_a_bonus_on_one_of_two_tied_rows_holds_for_both():
    plays = round_of("1 2 1:straight_flush", "2 1 1", "foul")
    assert REPORTS.score(1, plays, complete=True) == {"Ann": 14, "Ben": 14, "Cleo": -28}


@pytest.mark.parametrize(
    ("texts", "code", "cause"),
    [
        (("2 1 1", "2 2 2"), "bad_places", "In the front, Ann is 2nd but nobody is 1st"),
        (
            ("1 1 1", "straight_flush", "2 2 3"),
            "bad_places",
            "In the back, Cleo is 3rd but nobody is 2nd",
        ),
        (("1 1 1", "2 2 2:four_of_a_kind"), "bad_places", "Ben has four of a kind in the back"),
        (("1 1 1:four_of_a_kind", "2 2 1:straight_flush"), "bad_places", "Ann needs at least"),
        (("four_of_a_kind", "four_of_a_kind 1"), "natural_place_needed", "Ann and Ben declared"),
    ],
)
def test_an_impossible_round_is_refused_with_its_cause(texts, code, cause):
    plays = round_of(*texts)
    assert cause in refused(code, FREE.refuse_round, plays, plays, complete=True).message


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("0 1 1", "bad_places", "from 1, the best, to 4"),
        ("1:full_house 1 1", "no_bonus", "only three of a kind earns a bonus, not full house"),
        ("unicorn", "no_natural", "no natural called “unicorn”"),
        ("dragon", "no_natural", "Dragon is not a natural in this game's rules"),
        ("1 1", "bad_places", "not three places"),
    ],
)
def test_an_impossible_hand_is_refused_with_its_cause(text, code, cause):
    assert cause in refused(code, lambda: FREE.refuse(1, round_of(text)["Ann"])).message


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        (("1:three_of_a_kind 1 1", "1 2 2"), "impossible_tie"),
        (("four_of_a_kind 1", "four_of_a_kind 1"), "impossible_tie"),
        (("1 1:four_of_a_kind 1", "2 2 2"), "back_too_low"),
    ],
)
def test_what_can_be_paid_but_not_dealt_is_questioned(texts, code):
    plays = round_of(*texts)
    assert [each.code for each in FREE.question(1, plays, plays, complete=True)] == [code]
