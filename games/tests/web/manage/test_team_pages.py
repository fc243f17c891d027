"""The pages for seats, where a seat is a team."""

import pytest

from games.services import seating
from games.services.people.players import find_or_add_player as player
from games.tests.support.open_form import OpenForm, said

GIVE = "Give them the seat and its scores"


@pytest.fixture
def pairs(new_game):
    return new_game("Ida+Kai Jo+Lu", preset="points").rounds((5, 1))


@pytest.fixture
def page(pairs, owner):
    return lambda name: OpenForm(owner, f"{pairs.url}/manage/{name}")


def test_two_partners_swap_teams_once(pairs, page):
    page("give_seat").press_twice(GIVE, seat=f"{pairs.seat('Kai')}-1", player=player("Jo").id)
    assert pairs.totals == {"Ida & Jo": 5, "Kai & Lu": 1}


def test_a_place_that_changed_hands_meanwhile_is_a_conflict(pairs, page):
    form, seat = page("give_seat"), pairs.seat("Kai")
    seating.give_seat(pairs.id, seat, player("Mo"), member=1, by=pairs.by)
    assert form.press(GIVE, seat=f"{seat}-1", name="Nan").status_code == 409
    assert form.press(GIVE, seat=f"{seat}-7", name="Nan").status_code == 409
    assert list(pairs.totals) == ["Ida & Mo", "Jo & Lu"]


def test_one_person_joins_a_team_and_another_leaves_theirs(pairs, page):
    page("join").press_twice("Add to the game", name="Mo", team=pairs.seat("Jo"))
    stale = page("leave")
    page("leave").press_twice("Only Ida leaves")
    assert pairs.totals == {"Kai": 5, "Jo & Lu & Mo": 1}
    assert "Kai no longer has a partner" in said(stale.press("Only Kai leaves"))


def test_either_partner_can_be_named_dealer(pairs, page):
    page("dealer").press_twice("Save the dealer", seat=f"{pairs.seat('Lu')}-1")
    assert pairs.dealers(4) == ["Ida", "Lu", "Ida", "Jo"]
    assert page("dealer").value("seat") == f"{pairs.seat('Lu')}-1"
