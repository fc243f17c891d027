"""Thirteen Cards by places, from the pad's post, the plain form and the API."""

import html

import pytest

from games.models import Game
from games.models.ids import new_id
from games.services.games import end_early
from games.services.rules import change_rules
from games.tests.support.files import exported, forget_everything, imported
from games.tests.support.hands import by_places, rows_of
from games.tests.support.screens import JSON, asked, move_fields, press, round_fields
from games.tests.support.tables import Scorer, assert_settled, refused
from games.web.families.registry import family_of

#: What the cards of `HANDS` come to.
PAID = {"Ann": 72, "Ben": 0, "Cleo": -30, "Dev": -42}
PLACES = {
    "Ann": {"front": 1, "middle": 1, "back": 1, "made-back": "four_of_a_kind"},
    "Ben": {"front": 2, "middle": 2, "back": 2, "made-back": "four_of_a_kind"},
    "Cleo": {"front": 3, "middle": 3, "back": 3},
    "Dev": {"special": "foul"},
}


@pytest.fixture
def game(new_game):
    return new_game("Ann Ben Cleo Dev", preset="thirteen-cards-reports")


def post(phone, game, seats, **more):
    return phone.post(f"{game.url}/rounds/1/places", round_fields(game, 1, seats) | more, **JSON)


def put(api, game, seats, **more):
    entries = [{"seat": game.seat(name), "revision": 0, **seats[name]} for name in seats]
    return api("put", f"games/{game.id}/rounds/1", {"op": new_id(), "entries": entries, **more})


def row(place):
    return dict.fromkeys(("front", "middle", "back"), place)


def test_the_pad_saves_a_round_and_gets_its_cells_back(game, owner):
    ann, _, cleo, dev = post(owner, game, PLACES).json()["entries"]
    assert game.totals == PAID
    assert (ann["kind"], ann["places"], ann["made"]) == (
        "places",
        row(1),
        {"back": "four_of_a_kind"},
    )
    assert (dev["kind"], dev["foul"], "places" in dev, "made" in cleo) == (
        "places",
        True,
        False,
        False,
    )
    assert_settled(game.table)


def test_the_showdown_and_the_log_say_who_pays_and_why(game, owner):
    post(owner, game, PLACES)
    page = html.unescape(owner.get(f"{game.url}/rounds/1").text)
    assert "Cleo pays Ann 24, swept" in page
    assert "1st with four of a kind beats 3rd, with a bonus" in page
    assert "Foul:</b> its rows were out of order" in page
    logged = game.game.changes.first().summary
    assert "Ann: 72 (1st, 1st, 1st with four of a kind)" in logged
    assert "Dev: -42 (foul)" in logged


def test_undo_move_clear_and_new_rules_follow_the_places(game, owner):
    post(owner, game, PLACES)
    game.undo()
    assert set(game.totals.values()) == {0}
    game.undo()
    owner.post(game.cell_url(1, "Ann") + "/move", move_fields(game, 1, "Ann", "Dev"))
    assert game.totals == PAID | {"Ann": -42, "Dev": 72}
    change_rules(game.id, {"preset": "thirteen-cards-reports", "payment": "match"}, by=game.by)
    assert game.totals == {"Ann": -3, "Ben": 1, "Cleo": -1, "Dev": 3}
    game.enter(1, "Ben", None)
    assert set(game.totals.values()) == {0}
    refused("mixed_round", game.enter, 1, "Ben", rows_of("Ben"))
    assert post(owner, game, PLACES, clear="1").status_code == 200
    assert not game.table.sheet.plays


def test_a_natural_that_the_rules_drop_is_a_foul(new_game):
    game = new_game("Ann Ben", preset="thirteen-cards-reports")
    assert game.rounds([by_places("dragon"), by_places("1 1 1")]).totals["Ann"] == 13
    change_rules(game.id, {"preset": "thirteen-cards"}, by=game.by)
    assert game.totals["Ann"] == -1


def test_the_stats_count_it(game, owner):
    post(owner, game, PLACES)
    end_early(game.id, by=game.by)
    counts = [line[-1] for line in game.game.summary["lines"]]
    assert (counts[0]["sweeps"], counts[3]["fouls"], counts[2]["hands"]) == (3, 1, 1)


@pytest.mark.parametrize("ending", ["json", "csv", pytest.param("xlsx", marks=pytest.mark.process)])
def test_it_is_exported_and_imported(game, owner, ending):
    post(owner, game, PLACES)
    file = exported(ending)
    forget_everything()
    imported(file)
    again = Scorer(Game.objects.get().id, None)
    assert again.totals == PAID
    assert again.entry(1, "Dev").kind == ("places" if ending == "json" else "points")


def test_the_api_takes_made_inside_places_or_beside_it(game, api):
    made = {"made": {"back": "four_of_a_kind"}}
    seats = {
        "Ann": {"places": row(1) | made},
        "Ben": {"places": row(2), **made},
        "Cleo": {"places": row(3)},
        "Dev": {"foul": True},
    }
    entries = put(api, game, seats).json()["entries"]
    assert [entry["points"] for entry in entries] == list(PAID.values())
    assert entries[0]["made"] == entries[1]["made"] == made["made"]
    assert api("get", f"games/{game.id}").json()["rounds"][0]["entries"] == entries


def test_the_higher_of_two_like_naturals_collects(new_game, api):
    game = new_game(preset="thirteen-cards-free")
    seats = {
        "Ann": {"natural": "four_of_a_kind", "natural_place": 2},
        "Ben": {"natural": "four_of_a_kind", "natural_place": 1},
        "Cleo": {"places": row(1)},
    }
    assert put(api, game, seats).json()["entries"][0]["natural_place"] == 2
    assert game.totals == {"Ann": 0, "Ben": 2, "Cleo": -2}


@pytest.mark.parametrize(
    ("ann", "code"),
    [
        (None, "incomplete_round"),
        ({"points": 0}, "mixed_round"),
        ({"places": row(3)}, "bad_places"),
        ({"places": row(0)}, "bad_places"),
        ({"places": {"front": 1}}, "invalid"),
        ({"places": row(2), "foul": True}, "bad_entry"),
        ({"foul": True, "made": {"back": "four_of_a_kind"}}, "bad_entry"),
        ({"foul": True, "natural_place": 1}, "bad_entry"),
        ({"places": row(1), "made": {"back": "flush"}}, "no_bonus"),
        ({"natural": "all_big"}, "no_natural"),
        ({"foul": True, "adjust": 2}, "not_zero_sum"),
    ],
)
def test_the_api_refuses_a_bad_round_whole(new_game, api, ann, code):
    game = new_game("Ann Ben", preset="thirteen-cards-reports")
    reply = put(api, game, {"Ben": {"places": row(1)}} | ({"Ann": ann} if ann else {}))
    assert (reply.status_code, reply.json()["error"]["code"]) == (422, code)
    assert not game.table.entries


def test_no_other_game_takes_places(new_game, api, owner):
    game = new_game("Ann Ben")
    assert put(api, game, {"Ann": {"foul": True}}).json()["error"]["code"] == "wrong_kind"
    assert "not scored by places" in post(owner, game, {"Ann": {"special": "foul"}}).text
    assert owner.get(f"{game.url}/rounds/1/places").url == game.url


def test_a_question_about_places_is_answered_by_its_code(new_game, owner):
    game = new_game("Ann Ben", preset="thirteen-cards-reports")
    seats = {"Ann": row(1) | {"made-front": "three_of_a_kind"}, "Ben": row(1)}
    question = asked(post(owner, game, seats))
    assert question["answer"] == "Save it as a tie"
    assert post(owner, game, seats, confirm=question["code"]).status_code == 200


def test_the_plain_form_keeps_what_was_typed_and_works_out_the_last_place(game, owner):
    game.enter(1, "Dev", "sat")
    ann, ben = (
        {f"{key}-{game.seat(name)}": n for key, n in row(n).items()}
        for name, n in (("Ann", 3), ("Ben", 1))
    )
    page = press(owner, owner.get(f"{game.url}/rounds/1/places"), "Save the round", **ann)
    assert "The front has no place for Ben and Cleo" in page.text
    assert press(owner, page, "Save the round", **ben).status_code == 302
    assert game.totals == {"Ann": -12, "Ben": 12, "Cleo": 0, "Dev": 0}
    assert (game.entry(1, "Cleo").outcome, game.entry(1, "Dev").revision) == ("2 2 2", 1)


def test_the_pad_is_told_the_bonuses_and_naturals(game, new_game):
    choices = family_of(game.table.rules).pad_data()["places"]
    bonus = {"key": "three_of_a_kind", "name": "Three of a kind"}
    assert choices["rows"][0] == {"key": "front", "name": "Front", "bonuses": [bonus]}
    assert [each["ranked"] for each in choices["naturals"]] == [True, False, False, False, False]
    plain = family_of(new_game(preset="thirteen-cards").table.rules).pad_data()["places"]
    assert ([each["bonuses"] for each in plain["rows"]], plain["naturals"]) == ([[], [], []], [])
