"""Bids, phases and keys for a whole round, on the pad."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.tests.support.phone import GAPS

CASES = (Path(__file__).parents[2] / "cases" / "games.jsonl").read_text().splitlines()
TEAMS = [["Ida", "Kai"], ["Jo", "Lu"]]


def start(site, **body):
    status, game = site.api("POST", "games", body)
    assert status == 201, game
    return game


def say(phone, **numbers):
    for name, number in numbers.items():
        expect(phone.pad.locator("#round-bids h3")).to_contain_text(name)
        phone.tap(f'.key[data-value="{number}"]')


def row(phone, name):
    return phone.page.locator(".seat-row", has_text=name)


def test_spades_in_teams_from_two_phones(site, device):
    game = start(site, teams=TEAMS, rules={"preset": "spades", "bags": 4})
    ida, lu = (device(site.run("invite").stdout.split()[-1], name) for name in ("Ida", "Lu"))
    expect(row(lu, "Jo & Lu").locator(".you")).to_be_visible()

    # Each phone gives its own team's bids, and then its tricks.
    ida.press("Bids for round 1", "link")
    say(ida, Kai=2, Ida=3)
    expect(row(lu, "Ida & Kai")).to_contain_text("bid 3 + 2")
    lu.press("Bids for round 1", "link")
    say(lu, Jo=5, Lu=0)
    expect(row(ida, "Jo & Lu")).to_contain_text("bid 5 + nil")
    ida.press("Tricks for round 1", "link")
    say(ida, Kai=3, Ida=4)
    ida.press("Save the tricks")
    lu.sees_totals({"Ida & Kai": 52})
    lu.press("Tricks for round 1", "link")
    say(lu, Jo=5)
    expect(lu.pad.locator(".name-tile", has_text="Lu")).to_contain_text("bid nil, took 1")
    lu.press("Save the tricks")
    ida.sees_totals({"Ida & Kai": 52, "Jo & Lu": -49})

    # One phone for all: a tap to open, one a bid, and the last trick count is worked out.
    ida.press("Bids for round 2", "link")
    say(ida, Kai=2, Ida=3)
    ida.press("Bids for round 2", "link")
    say(ida, Lu=3)
    ida.press("Yes, score for others too")
    say(ida, Jo=3)
    expect(ida.pad).to_be_hidden()
    ida.taps = 0
    ida.open_pad()
    say(ida, Kai=3, Lu=3, Ida=4)
    ida.save()
    assert ida.taps == 5
    lu.sees_totals({"Ida & Kai": 4, "Jo & Lu": 11})
    ida.has_sent_all()
    for at, (bids, tricks) in enumerate([([3, 3], [4, 3]), ([3, 3], [3, 3])]):
        site.put(game, 3, at, bids=bids, tricks=tricks)
    ida.sees_round(4)
    assert [site.entries(game, number)[0] for number in (1, 2, 3)] == [52, -48, 61]

    # Ida had really bid 4 in the first round, so the fourth bag comes a round later.
    ida.page.locator('.sheet a[title^="Ida & Kai, round 1:"]').click()
    ida.tap("[data-step=bids]")
    say(ida, Ida=4)
    ida.press("Save the bids")
    expect(row(lu, "Ida & Kai").locator(".total")).to_have_text("74")
    assert [site.entries(game, number)[0] for number in (1, 2, 3)] == [61, 52, -39]


def test_the_dealers_pad_marks_the_even_bid_and_odd_tricks_are_questioned(site, at_table):
    game, phone = at_table(rules={"preset": "oh-hell", "most_cards": 3})
    phone.open_pad()
    say(phone, Ben=1, Cleo=0)
    expect(phone.pad.locator(".key.hooked")).to_have_text("2")
    say(phone, Ann=2)
    expect(phone.pad.locator("#round-bids .notice")).to_contain_text("The dealer must bid more")
    expect(phone.pad.locator("#round-bids h3")).to_contain_text("bid?")
    phone.press("Let the bids add up")
    phone.has_sent_all()

    phone.press("Tricks for round 1", "link")
    say(phone, Ben=2, Cleo=2, Ann=0)
    phone.save()
    expect(phone.pad).to_contain_text("The tricks add up to 4, and this round has 3.")
    phone.tap(phone.pad.locator("#round-bids .name-tile", has_text="Ben"))
    say(phone, Ben=1)
    phone.save()
    phone.sees_round(2)
    phone.has_sent_all()
    assert site.totals(game) == [0, 11, 2]


def test_a_double_tap_bids_once(site, at_table):
    _, phone = at_table(list("ABCDE"), {"preset": "oh-hell"})
    phone.open_pad()
    for gap, following in zip(GAPS, "CDEA", strict=True):
        phone.double_tap(phone.pad.locator('.key[data-value="1"]'), gap)
        expect(phone.pad.locator("#round-bids h3")).to_contain_text(f"\u2068{following}\u2069")


def enter_bids(phone, entries):
    """Whoever is asked answers, until the pad needs no more."""
    names = phone.pad.locator("#round-bids .name-tile bdi")
    asked = phone.pad.locator("#round-bids .name-tile[aria-pressed=true] bdi")
    for step in ("bids", "tricks"):
        phone.open_pad()
        round_the_table = [each[step][at] for at in (0, 1) for each in entries if each[step][at:]]
        numbers = dict(zip(names.all_inner_texts(), round_the_table, strict=True))
        for _ in range(len(numbers) - (step == "tricks")):
            phone.tap(f'.key[data-value="{numbers[asked.inner_text()]}"]')
    phone.save()


def enter_phases(phone, entries):
    phone.open_pad()
    for entry in entries:
        phone.tap_number(entry.get("points", 0))
        if "points" in entry:
            phone.press("Made it" if entry["made_phase"] else "Not this time")


@pytest.mark.parametrize(("case", "rounds"), [(6, 5), (16, 2), (5, 3)])
def test_offline_the_table_reads_as_the_site_will_have_it(site, device, case, rounds):
    case = json.loads(CASES[case])
    rules = case["start"]["rules"]
    rules |= {"spades": {"bags": 2}, "oh-hell": {"hook": False}}.get(rules["preset"], {})
    game, phone = start(site, **case["start"]), device(site.owner_link)
    phone.page.goto(site.url + game["url"])
    phone.context.set_offline(True)
    for number, entries in enumerate(case["rounds"][:rounds], start=1):
        phone.sees_round(number)
        (enter_bids if "bids" in entries[0] else enter_phases)(phone, entries)
    phone.sees_round(rounds + 1)
    unsent = phone.page.locator(".seats").inner_text()

    phone.context.set_offline(False)
    phone.has_sent_all()
    phone.page.reload()
    assert phone.page.locator(".seats").inner_text() == unsent
    assert any(site.totals(game))


def test_a_phase_that_was_made_after_all_is_corrected_with_its_score(site, at_table):
    game, phone = at_table(["Ann", "Ben"], {"preset": "phase-10"})
    enter_phases(phone, [{"points": 35, "made_phase": False}, {"out": True}])
    expect(row(phone, "Ben")).to_contain_text("Phase 2: a set of 3 and a run of 4")
    phone.has_sent_all()
    phone.open_cell(1, "Ann")
    phone.tap_number(35)
    phone.press("Cancel")
    phone.tap_number(35)
    phone.press("Made it")
    expect(row(phone, "Ann")).to_contain_text("Phase 2")
    phone.has_sent_all()
    assert site.entries(game, 1, "made_phase") == [True, True]


def test_a_double_tap_on_a_number_does_not_answer_for_the_phase(site, at_table):
    game, phone = at_table(["Ann", "Ben"], {"preset": "phase-10"})
    phone.open_pad()
    for gap, points in zip(GAPS, (60, 85, 110, 135), strict=True):
        phone.double_tap(phone.pad.locator(f'.key[data-score="{points}"]'), gap)
        phone.press("Cancel")
    assert site.entries(game, 1) == [None, None]


def test_one_key_scores_a_moon_or_the_rest(site, at_table):
    game, phone = at_table(rules={"preset": "hearts"})
    phone.open_row("Ben")
    phone.tap('[data-key="0"]')
    phone.sees_round(2)
    phone.has_sent_all()
    assert site.totals(game) == [26, 0, 26]

    game = site.new_game(["Ann", "Ben", "Cleo"], preset="gin-rummy")
    phone.page.goto(site.url + game["url"])
    phone.open_row("Cleo")
    phone.press("Other number…")
    phone.tap_digits(47)
    phone.tap('[data-key="0"]')
    phone.sees_round(2)
    phone.has_sent_all()
    assert site.totals(game) == [0, 0, 47]


def test_taps_outlast_other_phones_and_only_a_real_clash_is_asked_about(site, device):
    game = start(site, teams=TEAMS, rules={"preset": "spades"})
    phone = device(site.owner_link)
    phone.open_pad()
    say(phone, Jo=4, Kai=3, Lu=2)
    phone.press("Close the pad")
    site.put(game, 1, 0, bids=[1, 5])
    site.put(game, 1, 1, bids=[4, 1])
    expect(row(phone, "Jo & Lu")).to_contain_text("bid 4 + 1")

    phone.open_pad()
    phone.press("Save the bids")
    for team, answer in (("Ida & Kai", "Keep theirs"), ("Jo & Lu", "Use mine")):
        expect(phone.pad.locator(".notice")).to_contain_text(team)
        expect(phone.pad.get_by_role("button", name=answer)).to_be_in_viewport(ratio=1)
        phone.press(answer)
        if answer == "Keep theirs":
            phone.press("Save the bids")
    phone.has_sent_all()
    assert site.entries(game, 1, "bids") == [[1, 5], [4, 2]]

    # A bid that changes meanwhile costs none of the tricks.
    phone.open_pad()
    say(phone, Jo=4, Kai=5, Lu=2)
    site.put(game, 1, 0, bids=[2, 5], revision=1)
    expect(phone.pad.locator(".name-tile", has_text="Ida").last).to_contain_text("bid 2, took 2")
    phone.save()
    phone.sees_round(2)
    phone.has_sent_all()
    assert site.totals(game) == [70, 60]
