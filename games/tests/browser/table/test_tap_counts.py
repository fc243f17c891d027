"""Fewer taps than a pencil takes strokes. Opening the pad counts."""

from playwright.sync_api import expect

SIX = ["Ruth", "Walt", "Mia", "Dan", "Carol", "Lin"]
NINE_CARDS = {"rounds": [{"cards": 9, "wild": "9"}] * 3}


def choose_numbers(phone):
    """Once: the phone remembers, through a reload too."""
    phone.open_pad()
    phone.enter_by("Number")
    phone.press("Close the pad")
    phone.page.reload()
    phone.taps = 0


def saved(site, game, phone, number=1):
    expect(phone.pad).to_be_hidden()
    phone.has_sent_all()
    return site.entries(game, number)


def test_six_numbers_in_seat_order(site, at_table):
    game, phone = at_table(SIX, NINE_CARDS)
    choose_numbers(phone)
    scores = [21, 9, 0, 39, 14, 14]
    phone.open_pad()
    for points in scores:
        phone.tap_number(points)
    assert (saved(site, game, phone), phone.taps) == (scores, 7)


def test_six_numbers_called_in_any_order(site, at_table):
    game, phone = at_table(SIX, NINE_CARDS)
    choose_numbers(phone)
    called = {"Lin": 30, "Carol": 14, "Dan": 4, "Mia": 0, "Walt": 9, "Ruth": 21}
    phone.open_pad()
    for name, points in called.items():
        phone.tap(phone.tile(name))
        phone.tap_number(points)
    assert (saved(site, game, phone), phone.taps) == ([called[name] for name in SIX], 13)


def test_leftover_cards_in_any_order(site, at_table):
    game, phone = at_table(SIX, NINE_CARDS)
    called = {"Dan": "10 2", "Mia": "", "Lin": "K K 4", "Ruth": "A", "Carol": "7 3", "Walt": "Q"}
    phone.open_row("Dan")
    for name, cards in called.items():
        if name != "Dan":
            phone.tap(phone.tile(name))
        phone.tap_cards(cards)
        if not cards:
            phone.score(name, "out")
    expect(phone.pad.locator(".name-tile b")).to_have_text(["1", "10", "0", "12", "10", "24"])
    phone.save()
    assert saved(site, game, phone) == [1, 10, 0, 12, 10, 24]
    assert phone.taps == len(" ".join(called.values()).split()) + len(SIX) + 2


def test_in_fives_the_keys_are_multiples_of_five(site, at_table):
    game, phone = at_table(["Ann", "Ben"], {"preset": "three-thirteen-fives", **NINE_CARDS})
    choose_numbers(phone)
    phone.open_pad()
    expect(phone.pad.locator("[data-score]")).to_have_text(
        ["Went out", *map(str, range(5, 200, 5))]
    )
    phone.tap_number(65)
    phone.tap_number(0)
    assert (saved(site, game, phone), phone.taps) == ([65, 0], 3)


def test_thirteen_cards_for_four_by_places(site, at_table):
    game, phone = at_table(SIX[:4], {"preset": "thirteen-cards", "payment": "rows"})
    phone.open_pad()
    phone.tap_places(front="Dan Ruth Mia", middle="Dan Walt Ruth", back="Dan Mia")
    expect(phone.main_button).to_have_text("Back: tap who was 3rd")
    phone.tap_places(back="Walt")
    phone.save()
    # First to last in a row pay +3, +1, -1 and -3.
    assert (saved(site, game, phone), phone.taps) == ([-3, -3, -3, 9], 11)
