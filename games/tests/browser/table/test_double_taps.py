"""The second half of a double tap does nothing, whatever has come to lie under it."""

import pytest
from playwright.sync_api import expect

from games.tests.support.hands import HANDS
from games.tests.support.phone import GAPS

SEVEN_CARDS = {"rounds": [{"cards": 7, "wild": "7"}] * 11}
pytestmark = pytest.mark.parametrize("gap", GAPS)


def changes(site, game, phone):
    phone.has_sent_all()
    return site.api("GET", f"games/{game['id']}")[1]["revision"] - game["revision"]


def test_on_the_pad_and_on_undo(site, at_table, gap):
    game, phone = at_table(rules=SEVEN_CARDS)
    page = phone.page
    site.type_rounds(game, *[(0, 5, 9)] * 8)
    phone.sees_round(9)

    phone.double_tap(page.locator("#score"), gap)
    phone.is_asked_about("Ann")
    phone.double_tap(phone.main_button, gap)  # Went out.
    phone.is_asked_about("Ben")
    phone.tap_cards("K 4")
    phone.double_tap(phone.main_button, gap)
    phone.is_asked_about("Cleo")
    phone.tap_cards("2 3")
    phone.double_tap(phone.pad.get_by_label("Take back the 2"), gap)
    phone.double_tap(phone.main_button, gap)
    phone.sees_round(10)
    expect(phone.pad).to_be_hidden()
    assert (changes(site, game, phone), site.entries(game, 9)) == (8 + 3, [0, 14, 3])

    # With an old round's cells behind the keys.
    phone.open_cell(10, "Ann")
    phone.enter_by("Number")
    for points in (12, 0, 22):
        phone.double_tap(phone.pad.locator(f'[data-score="{points}"]'), gap)
    phone.sees_round(11)
    expect(phone.pad).to_be_hidden()
    assert (changes(site, game, phone), site.entries(game, 10)) == (8 + 6, [12, 0, 22])

    phone.double_tap(page.locator("#undo"), gap)
    expect(page.locator("#undo")).to_have_text("Redo")
    assert (changes(site, game, phone), site.entries(game, 10)) == (8 + 7, [12, 0, None])


def test_a_question_is_not_answered_unread(site, at_table, gap):
    game, phone = at_table()
    phone.open_pad()
    phone.tap_cards("9 K")
    phone.double_tap(phone.main_button, gap)
    expect(phone.pad).to_contain_text("Is a card missing?")
    phone.is_asked_about("Ann")
    assert site.entries(game, 1) == [None] * 3


def test_on_thirteen_cards(site, at_table, gap):
    game, phone = at_table(list(HANDS)[:2], {"preset": "thirteen-cards"})
    phone.open_pad()
    for row in ("front", "middle", "back"):
        phone.double_tap(phone.pad.locator(f"[data-row={row}] .name-tile").first, gap)
    phone.double_tap(phone.main_button, gap)
    phone.sees_totals({"Ann": 1, "Ben": -1})
    expect(phone.pad).to_be_hidden()

    phone.open_pad()
    phone.enter_by("Cards")
    phone.double_tap(phone.pad.locator("[data-card=AS]"), gap)
    expect(phone.pad.locator(".tray button.card")).to_have_count(1)
    assert changes(site, game, phone) == 1
