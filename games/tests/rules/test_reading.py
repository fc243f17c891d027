"""Cards, numbers, names and dates as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.cards import RANKS, Card, read_cards, show_cards, stored_cards, write_cards
from games.rules.errors import Refusal
from games.rules.text import clean_date, clean_name, name_key, read_points
from games.tests.support.tables import refused


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("10h TH th 10♥ ♥10 10♡ 10♥️ h10", "10H " * 8),
        ("k k 4", "K K 4"),
        ("Queen of Spades, seven; JOKER jk", "QS 7 JK JK"),
        ("ace of hearts two of clubs.", "AH 2C"),
        ("queen spades king", "QS K"),
        ("10 ♥ 4 ♠", "10H 4S"),
        ("♥ 10 ♠ 4", "10H 4S"),
        ("7★ ★7 kx", "7X 7X KX"),
        ("★", "JK"),
        ("as ad", "AS AD"),
        ("  ", ""),
    ],
)
def test_cards_are_read_as_typed_or_dictated(typed, written):
    assert write_cards(read_cards(typed)) == written.strip()


@pytest.mark.parametrize("word", ["1Z", "11", "sevens", "♥", "jkh", "kk"])
def test_a_word_that_is_no_card_is_named(word):
    assert word in refused("unreadable_card", read_cards, f"4S, {word}").message


cards = st.builds(Card, st.sampled_from(RANKS), st.sampled_from(["", *"SHCDX"]))


@given(st.lists(cards | st.just(Card("JK"))).map(tuple))
def test_written_and_shown_cards_read_back_the_same(hand):
    assert read_cards(write_cards(hand)) == stored_cards(write_cards(hand)) == hand
    assert read_cards(show_cards(hand)) == hand


@given(st.text() | st.text("0123456789ajqkthsdxof ,♥★+-"))
def test_any_text_is_read_or_refused(text):
    for read, result in ((read_cards, tuple), (read_points, int), (clean_name, str)):
        try:
            assert isinstance(read(text), result)
        except Refusal as refusal:
            message = refusal.message
            assert message.encode()


@pytest.mark.parametrize(
    ("typed", "points"), [("12", 12), ("5+7", 12), (" 5 + 7 - 2", 10), ("−20", -20), ("１２", 12)]
)
def test_numbers_and_sums(typed, points):
    assert read_points(typed) == points


@pytest.mark.parametrize("typed", ["", "5+", "1 2", "1.5", "ten", "2*3"])
def test_what_is_no_number_is_refused(typed):
    refused("unreadable_number", read_points, typed)


def test_limits_are_named():
    assert "1,000,000" in refused("over_limit", read_points, "999999+2").message
    assert "60" in refused("over_limit", clean_name, "x" * 61).message


@pytest.mark.parametrize(
    ("one", "other"), [("ann ", "Ann"), ("ÉMILE", "e\u0301mile"), ("Aunt  Bea", "ａunt bea")]
)
def test_two_spellings_are_one_person(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


@pytest.mark.parametrize("name", ["祖母", "👩‍👩‍👧", "مريم", "<b>&"])
def test_any_script_is_a_name(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("name", ["", " ", "\u200b", "\u200d"])
def test_an_invisible_name_is_none(name):
    refused("name_needed", clean_name, name)


def test_dates_may_be_vague_but_not_impossible():
    assert [clean_date(each) for each in ("2019-12-24", "2019-12", " 2019", "")] == [
        "2019-12-24",
        "2019-12",
        "2019",
        "",
    ]
    for wrong in ("2019-02-30", "24/12/2019", "0000", "2019-00"):
        refused("bad_date", clean_date, wrong)
