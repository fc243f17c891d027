"""Logging a game that was not scored here. Taps are counted from Home; typing is not."""

import pytest
from playwright.sync_api import expect

FOUR = ["Ruth", "Walt", "Mia", "Dan"]


@pytest.fixture
def scorer(site, device):
    """At a site whose last game had other players than these four."""
    site.new_game([*FOUR, "Carol"], preset="five-suits")
    site.new_game(["Carol", "Lin"])
    return device(device(site.owner_link).invite_link(site), "Ruth")


def tap(phone, name, role="checkbox"):
    phone.taps += 1
    phone.press(name, role)


def open_from_home(site, phone):
    phone.page.goto(site.url)
    phone.taps = 0
    tap(phone, "Log a result", "link")


def log(site, phone, button="Log the result"):
    """Each seat's name, total and place, as stored."""
    tap(phone, button, "button")
    expect(phone.page.locator("#live")).to_be_visible()
    game = site.api("GET", f"games/{phone.page.url.rpartition('/')[2]}")[1]
    return [(seat["name"], seat["total"], seat["place"]) for seat in game["seats"]]


def test_a_board_game_by_its_winner_and_next_time_by_its_totals(site, scorer):
    open_from_home(site, scorer)
    tap(scorer, "+ Another game", "radio")
    scorer.page.keyboard.type("Catan")
    for name in FOUR:
        tap(scorer, name)
    tap(scorer, "Mia won")
    assert log(site, scorer) == [(name, None, 1 if name == "Mia" else 2) for name in FOUR]
    assert scorer.taps == 8
    scorer.sees("Mia wins")

    # Only its first totals are asked which end wins.
    for button, taps in (("The highest", 8), ("Log the result", 7)):
        open_from_home(site, scorer)
        tap(scorer, "Catan", "radio")
        for name, total in zip(FOUR, (10, 7, 8, 4), strict=True):
            tap(scorer, f"Total for {name}", "spinbutton")
            scorer.page.keyboard.type(str(total))
        if button == "The highest":
            tap(scorer, "Log the result", "button")
        places = [("Ruth", 10, 1), ("Walt", 7, 3), ("Mia", 8, 2), ("Dan", 4, 4)]
        assert (log(site, scorer, button), scorer.taps) == (places, taps)

    scorer.page.go_back()
    expect(scorer.page.get_by_label("Total for Walt")).to_have_value("7")
    expect(scorer.page.get_by_role("radio", name="Catan")).to_be_checked()
    assert log(site, scorer)[0] == ("Ruth", 10, 1)
    assert site.api("GET", "games")[1]["count"] == 5


def test_a_game_in_teams_that_the_family_has_never_played(site, scorer):
    open_from_home(site, scorer)
    scorer.taps += 1
    scorer.page.get_by_text("All games…").click()
    tap(scorer, "Euchre", "radio")
    for name in FOUR:
        tap(scorer, name)
    scorer.sees("Walt & Dan")
    tap(scorer, "Team 2 won")
    assert log(site, scorer) == [("Ruth & Mia", None, 2), ("Walt & Dan", None, 1)]
    assert scorer.taps == 9
