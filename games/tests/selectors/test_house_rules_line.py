import pytest

from games.rules.presets import describe_rules, read_rules
from games.rules.rummy.schedule import read_rounds
from games.selectors.rules import house_rules_line
from games.selectors.versions import current_edition
from games.services.rules import forget_house_rules, save_house_rules


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ({"decks": 5}, ""),
        ({"ace_high": True, "jokers": 2}, "aces high, 2 jokers a deck"),
        ({"ace_high": True, "values": {"A": 15}}, "aces high at 15"),
        (
            {"values": {"J": 11, "Q": 12, "K": 13, "joker": 25, "wild": 25}},
            "faces cost 11, 12 and 13, jokers and wilds cost 25",
        ),
        ({"values": dict.fromkeys("2345", 1)}, "our own card values"),
        ({"rounds": read_rounds("3:3 4:4 14")}, "threes to fours, a last round of 14 cards"),
        ({"rounds": read_rounds("9:3 4:K")}, "our own rounds"),
        ({"buys": True, "out_bonus": -5}, "buys allowed, 5 off for going out first"),
        (
            {"preset": "five-suits", "jokers": 0, "values": {"wild": None}},
            "no jokers, wilds cost their own rank",
        ),
        ({"preset": "thirteen-cards", "payment": "rows", "length": 4}, "a point a row"),
        ({"preset": "thirteen-cards-reports", "naturals": []}, "no naturals"),
        ({"preset": "points", "name": "Spades", "wins": "high", "target": 500}, ""),
    ],
)
def test_differences_are_in_a_players_words(db, rules, line):
    assert house_rules_line(read_rules(rules)) == line


def test_the_stats_say_who_wins():
    assert describe_rules(read_rules({"preset": "points", "wins": "high"})) == ["highest wins"]


def test_saved_rules_go_by_their_name_at_any_table(db, django_assert_num_queries):
    editions = {current_edition()}
    saved = save_house_rules("Christmas rules", {"preset": "three-thirteen", "jokers": 2})
    editions.add(current_edition())
    for players in (2, 8):
        with django_assert_num_queries(1):
            assert house_rules_line(read_rules({"jokers": 2}, players)) == "Christmas rules"
    assert house_rules_line(read_rules({"jokers": 1})) == "1 joker a deck"
    forget_house_rules(saved.id)
    assert house_rules_line(read_rules({"jokers": 2})) == "2 jokers a deck"
    assert len({*editions, current_edition()}) == 3
