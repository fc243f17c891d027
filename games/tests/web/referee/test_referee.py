import re

import pytest

from games.tests.support.open_form import said


@pytest.mark.parametrize(
    ("rows", "verdict", "labels"),
    [
        (["2S 3D 5C", "", "AS AD 4C", ""], "Row 3 wins", ["1", "3"]),
        (["", "2S 3D 5C", " ", "2H 3C 5D"], "Rows 2 and 4 tie", ["2", "4"]),
    ],
)
def test_a_row_goes_by_the_number_of_its_box(owner, rows, verdict, labels):
    reply = owner.get("/referee", {"ask": "rows", "row": rows})
    assert verdict in said(reply)
    assert re.findall(r"<b>Row (\d)", reply.text) == labels


@pytest.mark.parametrize(
    ("cards", "melds", "words"),
    [
        ("9S 9D 9H 4C 5C KD 2H", 1, ["21 points, once you lay down", "these cards cost 48 points"]),
        ("9S 9D 9H 4C 5C AD 7C KD", 2, ["You can go out", "Discard the K", "cost 68 points"]),
        ("9S 9D 9H", 1, ["Everything melds", "cost 27 points"]),
        ("9S 4D", 0, ["13 points Nothing melds"]),
        ("2S 3S 4S 5S 6S 7S 8S 9S 10S", 0, ["or 8 before the discard; that is 9"]),
    ],
)
def test_wild_rummy_shows_the_melds_and_what_they_cost_in_hand(owner, cards, melds, words):
    reply = owner.get("/referee", {"ask": "hand", "rules": "wild-rummy", "cards": cards})
    assert reply.text.count('class="meld"') == melds
    assert [each for each in words if each not in said(reply)] == []


def test_the_api_still_gives_the_plain_sum(api):
    asked = {"rules": {"preset": "wild-rummy"}, "round": 1, "cards": "9S 9D 9H"}
    reply = api("post", "referee/hand", asked).json()
    assert (reply["points"], reply["melds"]) == (27, [])
