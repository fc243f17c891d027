import pytest

from games.rules.points.presets import PRESETS
from games.rules.presets import read_rules
from games.tests.support.open_form import OpenForm, said
from games.web.families.registry import rules_form


@pytest.mark.parametrize(
    ("preset", "own_fields"),
    [
        ("points", "name"),
        ("hearts", "round_sum moon jack_of_diamonds passing"),
        ("gin-rummy", "rest_zero"),
        ("rummy-500", ""),
        ("euchre", "keys"),
    ],
)
def test_a_form_has_only_its_own_games_fields(preset, own_fields):
    fields = rules_form({"preset": preset}).fields
    assert set(fields) == {"wins", "target", "length", *own_fields.split()}


@pytest.mark.parametrize("preset", PRESETS)
def test_an_untouched_form_changes_nothing(owner, new_game, preset):
    game = new_game(preset=preset, name="Ours")
    reply = OpenForm(owner, f"{game.url}/rules/change").press("Preview the effect")
    assert "These are the rules already in force." in said(reply)


def test_keys_are_typed_as_a_list():
    typed = {"rules-wins": "high", "rules-keys": "1,2  5"}
    assert read_rules(rules_form({"preset": "euchre"}, typed).rules()).keys == (1, 2, 5)
    errors = rules_form({"preset": "euchre"}, typed | {"rules-keys": "1, two"}).errors
    assert "like 1, 2, 4" in errors["keys"][0]


def test_plain_points_can_become_hearts_once_begun(owner, new_game):
    game = new_game(preset="points").rounds((13, 9, 4))
    preview = OpenForm(owner, f"{game.url}/rules/change?preset=hearts").press("Preview the effect")
    OpenForm(owner, preview).press("Change the rules")
    assert (game.game.game_type, game.totals["Ann"]) == ("hearts", 13)
    game.undo()
    assert game.game.game_type == "points:points"


def test_the_rules_page_follows_the_house_rules(owner, new_game):
    assert "everyone else scores 26" in said(owner.get("/rules/hearts"))
    game = new_game(preset="hearts", moon="shooter", jack_of_diamonds=True, passing=False)
    page = said(owner.get(f"/rules/{game.id}"))
    assert "you score −26" in page
    assert "does not add up to 16" in page
    assert "passes three cards" not in page


def test_typed_hearts_and_the_preset_share_a_leaderboard(api, new_game):
    new_game(preset="points", name="hearts", target=100).rounds((104, 20, 30))
    new_game(preset="hearts").rounds((104, 40, 50))
    board = api("get", "leaderboard?preset=hearts").json()
    assert board["compared_under"] == "Hearts, to 100"
    assert {"name": "Ben", "wins": 2, "average": 30}.items() <= board["items"][0].items()
    assert api("get", "leaderboard?preset=points").json()["items"][0]["games"] == 1
