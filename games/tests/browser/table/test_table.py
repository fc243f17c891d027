"""What the table keeps in sight, and whose it is."""

import pytest
from playwright.sync_api import expect

from games.tests.support.chromium import PHONE
from games.tests.support.tour import EIGHT

TEXT_SIZE = "size => document.documentElement.style.fontSize = size"
IS_ON_TOP = """(target) => {
    const { left, top, right, bottom } = target.getBoundingClientRect();
    const isOnTop = (y) => target.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
}"""


def screen(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def in_sight(target):
    expect(target.page.locator(".shield")).to_have_count(0)
    return target.evaluate(IS_ON_TOP)


def test_a_players_own_phone_marks_their_row_and_asks_once_about_others(site, device):
    game = site.new_game(["Ann", "Ben", "Cleo"])
    phone = device(site.run("invite").stdout.split()[-1], "Ben")
    expect(phone.page.locator(".seat-row:has(.you:visible) bdi")).to_have_text(["Ben"])
    phone.press("Enter my score", "link")
    phone.score("Ben", "out")
    expect(phone.pad).to_be_hidden()

    phone.page.locator("a.seat-row", has_text="Ann").click()
    phone.sees("This is Ben's phone. Score for Ann?")
    phone.press("Cancel")
    expect(phone.pad).to_be_hidden()
    phone.page.locator("a.seat-row", has_text="Cleo").click()
    phone.press("Yes, score for others too")
    phone.score("Cleo", "K 2 5")
    phone.score("Ann", "A 2 5")
    phone.has_sent_all()
    assert site.totals(game) == [8, 0, 17]

    phone.page.reload()
    phone.open_row("Ann")


def test_large_text_shows_ones_own_total_and_the_rest_by_place(site, device):
    game = site.new_game(["Ann", "Ben", "Cleo"])
    phone = device(site.run("invite", "--role", "viewer").stdout.split()[-1], "Ann")
    phone.press("Menu for this game", "link")
    phone.page.get_by_role("button", name="Large text").click()
    site.type_rounds(game, (20, 9, 0))
    expect(phone.page.locator(".own-total > *")).to_have_text(
        ["Ann, you have", "20", "3rd · 20 behind"]
    )
    tops = [row.bounding_box()["y"] for row in phone.page.locator(".seat-row").all()]
    assert tops == sorted(tops, reverse=True)


def test_undo_and_the_main_button_are_in_sight_at_a_crowded_table(site, at_table):
    game, phone = at_table(EIGHT, screen=screen(390, 664))
    site.type_rounds(game, (0, 12, 14, 7, 23, 9, 3, 18))
    phone.sees_round(2)
    assert [in_sight(phone.page.locator(each)) for each in ("#undo", "#score")] == [True, True]


@pytest.mark.parametrize(
    ("preset", "players", "ways"),
    [
        ("three-thirteen", EIGHT, ["Whole hand", "Cards"]),
        ("thirteen-cards-reports", EIGHT[:4], ["Cards", "Points", "Places"]),
    ],
)
def test_save_stays_on_the_screen(at_table, preset, players, ways):
    _, phone = at_table(players, {"preset": preset})
    phone.open_pad()
    for way in ways:
        phone.enter_by(way)
        for width, height in ((390, 664), (664, 390), (844, 340), (320, 568)):
            phone.page.set_viewport_size({"width": width, "height": height})
            for size in ("200%", "100%"):
                phone.page.evaluate(TEXT_SIZE, size)
                assert in_sight(phone.main_button), (way, width, size)


def test_no_message_moves_a_key(at_table):
    _, phone = at_table(rules={"rounds": [{"cards": 7, "wild": "7"}]}, screen=screen(390, 664))
    phone.open_pad()
    key = phone.pad.locator("[data-card=A]")
    before = key.bounding_box()
    phone.tap_cards("9 9 9")
    expect(phone.pad).to_contain_text("make a set")
    assert key.bounding_box() == before
