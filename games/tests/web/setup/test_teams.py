"""Making teams on the set-up screen, without scripts."""

import pytest

from games.models import Game
from games.services.people.players import find_or_add_player
from games.tests.support.open_form import OpenForm, said

SIX = "Ida Jo Kai Lu Mo Nan"


@pytest.fixture
def set_up(owner):
    def page(choice, names="Ida Jo Kai Lu"):
        players = [find_or_add_player(name).id for name in names.split()]
        return OpenForm(owner, owner.post("/games/new", {"choice": choice, "players": players}))

    return page


def started(form, **typed):
    reply = form.press("Start the game", **typed)
    assert reply.status_code == 302, said(reply)
    return [seat.name for seat in Game.objects.get(id=reply.url.split("/")[-1]).seats.all()]


@pytest.mark.parametrize(
    ("choice", "names", "way", "seats"),
    [
        ("spades", "Ida Jo Kai Lu", None, ["Ida & Kai", "Jo & Lu"]),
        ("spades", "Ida Jo Kai Lu", "alone", ["Ida", "Jo", "Kai", "Lu"]),
        ("spades", "Ida Jo Kai", None, ["Ida", "Jo", "Kai"]),
        ("spades", "Ida Jo", None, ["Ida", "Jo"]),
        ("spades", SIX, None, ["Ida & Kai & Mo", "Jo & Lu & Nan"]),
        ("points", "Ida Jo Kai Lu", None, ["Ida", "Jo", "Kai", "Lu"]),
        ("points", SIX, "pairs", ["Ida & Lu", "Jo & Mo", "Kai & Nan"]),
        ("points", "Ida Jo Kai Lu Mo", "2", ["Ida & Kai & Mo", "Jo & Lu"]),
        ("points", "Ida Jo Kai Lu", "nonsense", ["Ida", "Jo", "Kai", "Lu"]),
        ("three-thirteen", "Ida Jo Kai Lu", "pairs", ["Ida", "Jo", "Kai", "Lu"]),
    ],
)
def test_one_tap_pairs_those_who_sit_opposite(set_up, choice, names, way, seats):
    assert started(set_up(choice, names), **({"teams": way} if way else {})) == seats


def test_only_a_game_with_teams_shows_them(set_up):
    assert "Ida & Kai against Jo & Lu" in said(set_up("spades").reply)
    assert "pairs" not in said(set_up("three-thirteen").reply)


def test_any_teams_can_be_made_and_are_the_usual_next_time(set_up, owner):
    form = set_up("spades")
    refusal = form.press("Start the game", team_of=["2"] * 4)
    assert (refusal.status_code, "One team can't play alone" in said(refusal)) == (422, True)
    uneven = ["Ida", "Jo & Kai & Lu"]
    assert started(OpenForm(owner, refusal), team_of=["1", "2", "2", "2"]) == uneven
    assert started(OpenForm(owner, "/games/new")) == uneven


def test_the_usual_table_keeps_its_order_for_a_game_without_teams(set_up, owner):
    started(set_up("spades"))
    page = OpenForm(owner, "/games/new")
    page = OpenForm(owner, page.press("Show the teams", choice="three-thirteen"))
    assert started(page) == ["Ida", "Jo", "Kai", "Lu"]


def test_teams_that_were_made_for_other_players_are_made_again(set_up):
    form = set_up("spades")
    players = [find_or_add_player(name).id for name in ("Ida", "Jo", "Kai", "Mo")]
    assert started(form, players=players, team_of=list("1122")) == ["Ida & Kai", "Jo & Mo"]


def test_start_pressed_twice_makes_one_game(set_up):
    form = set_up("spades")
    assert started(form, team_of=list("1122")) == started(form, team_of=list("1122"))
    assert Game.objects.count() == 1


def test_a_game_that_was_played_in_teams_is_offered_in_teams(set_up):
    started(set_up("points"), teams="pairs")
    started(set_up("three-thirteen"))
    assert started(set_up("points", "Mo Jo Kai Lu")) == ["Mo & Kai", "Jo & Lu"]
