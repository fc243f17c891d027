"""A table that plays on with no connection, on one phone or on several."""

import pytest
from playwright.sync_api import expect

FOUR = ["Ann", "Ben", "Cleo", "Dev"]
POINTS = {"preset": "points"}


def cut_off(*phones):
    for phone in phones:
        phone.page.wait_for_load_state()
        phone.context.set_offline(True)
        expect(phone.page.locator("#connection")).to_contain_text("Not live")


def reconnect(*phones):
    for phone in phones:
        phone.context.set_offline(False)
        phone.has_sent_all()


def score(phone, **scores):
    for name, points in scores.items():
        phone.is_asked_about(name)
        phone.tap_number(points)


def test_two_phones_each_score_half_the_table_for_rounds_and_merge(site, device, at_table):
    game, left = at_table(FOUR, POINTS)
    right = device(site.run("invite").stdout.split()[-1])
    cut_off(left, right)

    for phone, (one, other) in ((left, FOUR[:2]), (right, FOUR[2:])):
        phone.open_row(one)
        score(phone, **{one: 1, other: 2})
        # The next score for the same player is asked about, and does not replace the last.
        phone.tap(phone.tile(one))
        phone.press("Score round 2")
        score(phone, **{one: 10, other: 20})
        expect(phone.pad).to_be_hidden()
        phone.press("Score round 3", "link")
        score(phone, **{one: 3, other: 4})
        phone.sees_round(3)
        phone.sees_totals({one: 14, other: 26})

    reconnect(right, left)
    for phone in (left, right):
        phone.sees_round(4)
        phone.sees_totals({"Ann": 14, "Ben": 26, "Cleo": 14, "Dev": 26})
    assert site.entries(game, 2) == [10, 20, 10, 20]


def test_a_players_own_phone_goes_on_to_the_next_round(site, device):
    game = site.new_game(["Ann", "Ben"], **POINTS)
    phone = device(site.run("invite").stdout.split()[-1], "Ben")
    cut_off(phone)
    for words, points in (("Enter my score", 5), ("Enter my score for round 2", 7)):
        phone.press(words, "link")
        score(phone, Ben=points)
    reconnect(phone)
    assert [site.entries(game, number) for number in (1, 2)] == [[None, 5], [None, 7]]


def test_a_score_that_another_phone_gave_too_is_no_conflict(site, at_table):
    game, phone = at_table(["Ann", "Ben"])
    cut_off(phone)
    phone.open_pad()
    phone.score("Ann", "K K 4")
    phone.score("Ben", "out")
    site.type_rounds(game, (24, 0))
    reconnect(phone)
    assert site.totals(game) == [24, 0]


def test_play_stops_at_the_target_and_the_last_score_can_be_undone(site, at_table):
    game, phone = at_table(["Ann", "Ben"], POINTS | {"target": 50})
    site.type_rounds(game, (30, 0))
    phone.sees_round(2)
    cut_off(phone)
    phone.open_pad()
    score(phone, Ann=25, Ben=1)
    phone.sees("That was the last round")
    expect(phone.page.locator("#score, #go-on").locator("visible=true")).to_have_count(0)

    phone.press("Undo")
    phone.press("Score round 2", "link")
    score(phone, Ben=2)
    reconnect(phone)
    phone.sees("Ben wins")
    assert site.totals(game) == [55, 2]


def test_links_and_buttons_leave_the_phone_on_the_table(site, at_table):
    game, phone = at_table(["Ann", "Ben"])
    site.type_rounds(game, (0, 12))
    phone.sees_round(2)
    site.stop()
    notice = phone.page.locator("#unreachable")
    for name, role in (("History", "link"), ("Undo", "button"), ("Menu for this game", "link")):
        phone.press(name, role)
        expect(notice).to_be_visible()
        notice.click()

    phone.open_cell(1, "Ben")
    phone.press("More")
    phone.press("Move it to another player", "link")
    expect(phone.pad.locator("#unreachable")).to_be_visible()
    assert phone.page.url == site.url + game["url"]


@pytest.mark.parametrize("failure", ["a fault", "no answer"])
def test_one_score_that_keeps_failing_holds_up_no_other(site, at_table, failure):
    game, phone = at_table(FOUR[:3], POINTS)
    fault = {"error": {"code": "server_error", "message": "The scoreboard ran into a fault."}}

    def fail(route):
        if failure == "no answer":
            return route.abort()
        return route.fulfill(status=500, json=fault, headers={"X-Scoreboard": "1"})

    phone.page.route(f"**/rounds/1/seats/{game['seats'][0]['id']}", fail)
    phone.open_pad()
    score(phone, Ann=1, Ben=2, Cleo=3)
    expect(phone.page.locator(".sheet .not-sent")).to_have_count(1)
    expect(phone.page.locator("#unsent")).to_contain_text("1 score not sent yet")
    assert site.totals(game) == [0, 2, 3]
    phone.page.unroute_all()
    phone.has_sent_all()
    assert site.totals(game) == [1, 2, 3]


#: A round's entries in seat order: cards, "out" or "sat", and any adjustment after a comma.
ROUNDS = [
    ("out", "out", "out"),
    ("K 4", "out", "out"),
    ("out", "9, +20", "sat"),
    ("A", "out", "Q J"),
    ("sat, -5", "2", "out, +3"),
]


@pytest.mark.parametrize("bonus", [0, -5])
def test_the_phone_adds_up_and_words_the_table_as_the_site_does(site, at_table, bonus):
    rules = {"rounds": [{"cards": 7, "wild": "7"}] * 6, "out_bonus": bonus}
    _, phone = at_table(rules=rules)
    rows = phone.page.locator(".seat-row :is(.standing, .this-round, .total), .seat-row.leads bdi")
    for number, entries in enumerate(ROUNDS, start=1):
        cut_off(phone)
        phone.open_pad()
        for entry in entries:
            words, _, adjust = entry.partition(", ")
            phone.tap_cards("" if words in ("out", "sat") else words)
            phone.press("More")
            phone.page.get_by_label("Adjust by").fill(adjust)
            phone.tap("[data-do=sit-out]" if words == "sat" else phone.main_button)
        phone.sees_round(number + 1)
        by_the_phone = rows.all_text_contents()
        reconnect(phone)
        expect(phone.page.locator(".provisional")).to_have_count(0)
        assert by_the_phone == rows.all_text_contents(), number
