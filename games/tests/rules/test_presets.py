import json

import pytest

from games.rules.presets import PRESETS, for_any_table, read_rules
from games.rules.rummy.schedule import Schedule, read_rounds, recognise, write_rounds
from games.tests.support.tables import refused


@pytest.mark.parametrize("preset", PRESETS)
def test_frozen_rules_read_back_the_same_at_any_table(preset):
    rules = read_rules({"preset": preset}, 4)
    assert read_rules(json.loads(json.dumps(rules.as_json())), 2) == rules


@pytest.mark.parametrize(
    ("preset", "decks_by_players"),
    [
        ("three-thirteen", {2: 1, 3: 2, 5: 2, 6: 3, 8: 3, 9: 4, 20: 7}),
        ("three-thirteen-fives", {2: 1, 3: 1, 4: 2, 5: 2, 7: 2, 8: 3, 9: 3, 12: 4}),
        ("wild-rummy", {2: 1, 6: 1, 7: 2}),
        ("five-suits", {2: 2, 8: 2, 9: 3}),
    ],
)
def test_decks_suit_the_table(preset, decks_by_players):
    found = {n: read_rules({"preset": preset}, n).house.decks for n in decks_by_players}
    assert found == decks_by_players


def test_set_up_says_why_it_takes_more_decks_than_usual():
    assert read_rules({"preset": "three-thirteen-fives"}, 4).advice(4) == (
        "Shuffle 2 decks with no jokers. "
        "The usual 1 deck would run out: the biggest deal for 4 needs 54 cards."
    )
    assert "too few" in read_rules({"decks": 1}).advice(5)


def test_only_a_chosen_deck_count_carries_over():
    assert "decks" not in for_any_table(read_rules({}, 4), 4)
    assert for_any_table(read_rules({"decks": 3}, 4), 4)["decks"] == 3


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"preset": "bridge"}, "preset"),
        ({"preset": []}, "preset"),
        ({"aces_high": True}, "aces_high"),
        ({"jokers": 5}, "0 to 4"),
        ({"jokers": True}, "jokers"),
        ({"decks": 11}, "1 to 10"),
        ({"ace_high": "yes"}, "true or false"),
        ({"values": {"B": 1}}, "B"),
        ({"values": {"A": None}}, "values.A"),
        ({"rounds": []}, "5,000"),
        ({"rounds": [{"cards": 16}]}, "3 to 15"),
        ({"deck": "five-suit", "rounds": [{"cards": 3, "wild": "A"}]}, "has no A"),
        ({"out_bonus": 5}, "out_bonus"),
        ({"preset": "points", "jokers": 2}, "jokers"),
        ({"preset": "points", "wins": "most"}, "low or high"),
    ],
)
def test_bad_rules_name_the_field(rules, named):
    assert named in refused("bad_rules", read_rules, rules).message


@pytest.mark.parametrize(
    ("schedule", "written"),
    [
        (Schedule(3, 5), "5:5, 6:6, 7:7"),
        (Schedule(1, 2, up_and_down=True), "3:3, 4:4, 4:4, 3:3"),
        (Schedule(8, 9, double_faces=True, final_fourteen=True), "10:10, 11:Jx2, 14"),
    ],
)
def test_schedules_are_laid_out_and_recognised(schedule, written):
    usual = read_rules({}).as_json()["rounds"]
    rounds = schedule.rounds(usual)
    assert write_rounds(rounds) == written
    assert recognise(rounds, usual) == schedule
    assert read_rules({"rounds": read_rounds(written)}).as_json()["rounds"] == rounds
